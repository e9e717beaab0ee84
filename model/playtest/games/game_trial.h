#pragma once

#include "model/common/engine/playout.h"
#include "model/common/engine/replay.h"
#include "model/playtest/games/additions_meter.h"
#include "model/playtest/trial.h"

#include <set>

namespace tilewright::playtest {

/// For a table whose entries have a key and a name.
std::vector<Measure> itemsFor(const auto& entries) {
    std::vector<Measure> items;
    for (const auto& entry : entries) {
        items.push_back({.item = entry.key, .label = entry.name, .isChosen = true});
    }
    return items;
}

/// The part of a trial that plays. Each game's own part listens, and reads the outcome.
template <engine::Recorded G>
class GameTrial : public Trial, protected engine::Listener<typename G::Event> {
protected:
    using Move = typename G::Move;

    GameTrial(const G& start, const Settings& settings)
        : Trial(settings), start_(start), game_(start), additions_(*this, seats()),
          bots_(start, settings.bots, settings.effort) {}

    /// Another start for this game, where each is dealt its own board.
    virtual std::optional<G> deal(Random& /*chance*/) const { return std::nullopt; }
    /// The designer's rule that a move uses or answers.
    virtual std::optional<rules::RuleIndex> ruleUsedBy(const Move& move) const = 0;
    /// An index into the kinds that `declareChoices` was given.
    virtual std::size_t kindOf(const Move& move) const = 0;

    /// For second opinions. Each of the designer's rules is a kind of move too.
    void declareChoices(std::vector<Measure> kinds, const rules::Program* program) {
        firstRule_ = kinds.size();
        for (const rules::PlayedRule& rule :
             program != nullptr ? program->rules : std::span<const rules::PlayedRule>()) {
            kinds.push_back({.item = "rule/" + rule.id, .label = rule.label});
        }
        if (settings().secondOpinions > 0) {
            declare({Quantity::Agreement});
            declare({Quantity::GreedyTakes, Quantity::SearchTakes}, kinds);
        }
    }

    /// Plays one game in `game_`, and shows `watch` each move before it is made.
    void playGame(Luck& luck, const std::stop_token& stop, const auto& watch) {
        const engine::Playout<G> playout = playoutFor(luck, this);
        const bool hasActions = additions_.hasActions();
        bots_.stop = stop;
        opinionsLeft_ = luck.doubts ? mostOpinions : 0;
        playout.run(game_, [&](const Move& move) {
            watch(move);
            if (game_.isChance()) {
                // Chance moves in every turn, which is often enough.
                return !stop.stop_requested();
            }
            if ((hasActions || opinionsLeft_ > 0) && game_.moves().size() > 1) {
                readChoice(move, luck);
            }
            return true;
        });
    }

    G start_;
    G game_;
    AdditionsMeter additions_;

private:
    static constexpr int mostOpinions = 6;
    /// Choices between a designer's rule and something else are looked into more often.
    static constexpr int opinionOneIn = 80;
    static constexpr int opinionOnRuleOneIn = 12;

    [[gnu::noinline]] void readChoice(const Move& chosen, Luck& luck) {
        const std::optional<rules::RuleIndex> used = ruleUsedBy(chosen);
        const auto isOther = [&](const Move& move) { return ruleUsedBy(move) != used; };
        const bool isAboutRule = std::ranges::any_of(game_.moves(), isOther);
        for (const Move& move : isAboutRule ? game_.moves() : std::span<const Move>()) {
            if (const std::optional<rules::RuleIndex> rule = ruleUsedBy(move)) {
                additions_.countOffer(*rule, game_.turn(), rule == used);
            }
        }
        if (opinionsLeft_ > 0 && settings().botAt(game_.decider()) != Bot::Random &&
            luck.doubts->below(isAboutRule ? opinionOnRuleOneIn : opinionOneIn) == 0) {
            --opinionsLeft_;
            askBothBots(*luck.doubts);
        }
    }

    /// What the decider does in this turn if it begins so. Then an order of moves that makes no difference is none.
    std::vector<Move> turnAfter(engine::Bots<G>& bots, std::size_t index, Random random) const {
        constexpr int mostMoves = 200;
        std::vector<Move> made;
        G line = game_;
        for (int moves = 0; moves < mostMoves; ++moves) {
            if (!line.isChance() && line.decider() == game_.decider()) {
                made.push_back(line.moves()[index]);
            }
            line.playListed(index);
            if (line.isOver() || line.turn() != game_.turn() || game_.turn() == 0) {
                break;
            }
            index = line.isChance() ? line.sample(random) : bots.chooseAs(Bot::Greedy, line, random);
        }
        return made;
    }

    std::size_t choiceOf(const Move& move) const {
        const std::optional<rules::RuleIndex> rule = ruleUsedBy(move);
        return rule ? firstRule_ + *rule : kindOf(move);
    }

    void askBothBots(Random& random) {
        // Both get the same luck, so that a tie or a draw does not set them apart.
        const auto turnOf = [&, whims = random](Bot bot) {
            Random own = whims;
            engine::Bots bots(game_, {bot}, settings().effort);
            bots.stop = bots_.stop;
            return turnAfter(bots, bots.choose(game_, own), whims);
        };
        const auto greedy = turnOf(Bot::Greedy);
        const auto search = turnOf(Bot::Search);
        reading(Quantity::Agreement) += {std::ranges::is_permutation(greedy, search) ? 1 : 0, 1};
        std::set<std::size_t> offered;
        for (const Move& move : game_.moves()) {
            offered.insert(choiceOf(move));
        }
        for (const std::size_t kind : offered.size() > 1 ? offered : std::set<std::size_t>()) {
            const auto isKind = [&](const Move& move) { return choiceOf(move) == kind; };
            reading(Quantity::GreedyTakes, kind) += {std::ranges::any_of(greedy, isKind) ? 1 : 0, 1};
            reading(Quantity::SearchTakes, kind) += {std::ranges::any_of(search, isKind) ? 1 : 0, 1};
        }
    }

    engine::Playout<G> playoutFor(Luck& luck, engine::Listener<typename G::Event>* listener) {
        if (const std::optional<G> dealt = deal(luck.chance)) {
            game_ = *dealt;
            bots_ = engine::Bots(game_, settings().bots, settings().effort);
        } else {
            game_ = start_;
        }
        bots_.stop = {};
        return {bots_, luck.chance, luck.bots, settings().maxTurns, listener};
    }

    AnyExample recordOut(Luck luck) final {
        const engine::Playout<G> playout = playoutFor(luck, nullptr);
        const G start = game_;
        return exampleOf(start, playout.record(game_));
    }

    engine::Bots<G> bots_;
    std::size_t firstRule_ = 0;
    int opinionsLeft_ = 0;
};

} // namespace tilewright::playtest
