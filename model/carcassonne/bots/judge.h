#pragma once

#include "model/carcassonne/bots/outlook.h"
#include "model/carcassonne/play/game.h"

#include <deque>
#include <utility>
#include <vector>

namespace tilewright::carcassonne {

/// Where only some moves are tried, they are spread evenly up to the last, which is the pass if there is one.
constexpr std::size_t spreadIndex(std::size_t nth, std::size_t tried, std::size_t all) {
    return (nth + 1) * all / tried - 1;
}

/// Tries moves out on a copy, for the rules' ratings to call on. Each lead is the decider's.
class Judge {
public:
    /// It serves any game under this one's rules. Those and the weights must outlive it.
    Judge(const Game& game, const Weights& weights)
        : trial_(game.block()), sequel_(game.block()), desk_{Odds(weights, game.seats())} {}

    /// The game must not change while its moves are rated.
    void consider(const Game& game);
    const State& state() const { return **position_; }
    Survey& survey() { return survey_; }
    /// As the game stands.
    double leadOf(Seat seat) { return outlookOf(state()).leadOf(seat); }
    double rate(const Move& move);

    /// After the move itself, but none of the steps that follow it.
    double leadAfter(const Move& move);
    /// The same, if the best follower then goes on the new tile.
    double leadWithBestFollower(const Move& move);
    /// The same, if the best move of the task that it sets off is then made.
    double leadWithBestSequel(const Move& move);
    /// The same, once the tasks of these steps that it sets off are played too: chance by its odds, and each player's
    /// choice as suits them best. It looks a few moves ahead at most.
    double leadAfterTasks(const Move& move, std::span<const Step> followed);
    /// What placing this tile now would gain.
    double gainFromTile(TileKind tile);

private:
    /// Good until the next is taken.
    Outlook outlookOf(const State& later);
    State& tryOut(const Move& move);
    double bestWithFollower();
    BySeat<double> leadsFrom(std::size_t depth, std::span<const Step> followed, int effort);

    const StateBlock* position_ = nullptr;
    StateBlock trial_;
    StateBlock sequel_;
    Fits fits_;
    Survey survey_;
    Outlook::Desk desk_;
    Moves moves_;
    struct Ply {
        StateBlock state;
        Moves moves;
    };
    std::deque<Ply> plies_;
    /// Those worked out for this position.
    std::vector<std::pair<TileKind, double>> gains_;
};

} // namespace tilewright::carcassonne
