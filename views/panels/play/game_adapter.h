#pragma once

#include "model/common/engine/playout.h"
#include "model/common/engine/replay.h"
#include "views/panels/play/game_on_table.h"

namespace tilewright::views {

/// Puts either game on the table. What is left for each game to say is how its seats and its log look.
template <engine::Recorded G>
class GameAdapter : public GameOnTable {
public:
    using Move = typename G::Move;
    using Event = typename G::Event;

    explicit GameAdapter(const G& start) : game_(start) {}

    const G& game() const { return game_; }
    const auto& state() const { return game_.state(); }

    int seats() const final { return game_.seats(); }
    Mover mover() const final {
        return game_.isOver() ? Mover::Nobody : game_.isChance() ? Mover::Chance : Mover::Seat;
    }
    int seat() const final { return game_.decider(); }
    bool allows(const AnyMove& move) const final { return game_.allows(std::get<Move>(move)); }
    AnyMove chanceMove(Random& random) const final { return game_.moves()[game_.sample(random)]; }

    std::optional<AnyMove> formality() const final {
        return game_.moves().size() == 1 && !isAlwaysAsked() ? std::optional<AnyMove>(game_.moves()[0]) : std::nullopt;
    }

    AnyMove botMove(Controller bot, Random& random) const final {
        engine::Bots bots(game_, {bot == Controller::GreedyBot   ? engine::Bot::Greedy
                                  : bot == Controller::SearchBot ? engine::Bot::Search
                                                                 : engine::Bot::Random});
        return game_.moves()[bots.choose(game_, random)];
    }

    void play(const AnyMove& move, std::vector<LogLine>* log) final {
        const auto write = [log](const std::optional<LogLine>& line) {
            if (log != nullptr && line && !line->text.isEmpty()) {
                log->push_back(*line);
            }
        };
        write(note(std::get<Move>(move)));
        engine::EventLog<Event> heard;
        game_.play(std::get<Move>(move), &heard);
        for (const Event& event : heard.events) {
            write(note(event));
        }
    }

    AnyExample record(std::span<const AnyMove> moves) const final {
        std::vector<Move> played;
        for (const AnyMove& move : moves) {
            played.push_back(std::get<Move>(move));
        }
        return exampleOf(game_, played);
    }

    Replayed replay(const AnyExample& example) const final {
        return movesOf(engine::replay(game_, std::get<typename G::Example>(example)));
    }

    static Replayed movesOf(const engine::Replay<G>& played) {
        const std::optional<engine::Misplay>& misplay = played.misplay;
        return {{played.moves.begin(), played.moves.end()},
                misplay ? translated(Text("turn {}: {}", misplay->turn, misplay->reason)) : QString()};
    }

protected:
    /// Whether the table waits here even if there is only one move.
    virtual bool isAlwaysAsked() const = 0;
    /// A move that is about to be made, and then each event that it set off. Both give their line for the log.
    virtual std::optional<LogLine> note(const Move& /*move*/) { return std::nullopt; }
    virtual LogLine note(const Event& event) = 0;

private:
    G game_;
};

} // namespace tilewright::views
