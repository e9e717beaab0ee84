#pragma once

#include "model/common/engine/bot.h"
#include "model/common/engine/search.h"

#include <limits>
#include <optional>

namespace tilewright::engine {

/// The bots round one table. They keep no memory of a game, so they serve every game of its rulebook, on one thread.
/// Each game supplies `randomMove` and `greedyBotFor`.
template <Game G>
class Bots {
public:
    /// By seat. The last one fills the seats that are left.
    Bots(const G& game, const std::vector<Bot>& seated, int effort = usualEffort) : effort_(effort) {
        for (std::size_t seat = 0; seat < mostSeats; ++seat) {
            seated_[seat] = seat < seated.size() ? seated[seat] : seated.back();
        }
        if (std::ranges::count(seated, Bot::Random) < std::ssize(seated)) {
            greedy_.emplace(greedyBotFor(game));
        }
    }

    /// The index of the deciding player's move.
    std::size_t choose(const G& game, Random& random) { return chooseAs(seated_[game.decider()], game, random); }

    /// Whoever sits there. At a table of random bots alone, it is a random move.
    std::size_t chooseAs(Bot bot, const G& game, Random& random) {
        return bot == Bot::Random || !greedy_ ? randomMove(game, random) : think(bot, game, random);
    }

    /// Cuts a search short.
    std::stop_token stop;

private:
    [[gnu::noinline]] std::size_t think(Bot bot, const G& game, Random& random) {
        auto& greedy = *greedy_;
        return bot == Bot::Greedy
                   ? greedy.choose(game, random)
                   : (search_ ? *search_ : search_.emplace(game, effort_)).choose(game, greedy, random, stop);
    }

    int effort_;
    BySeat<Bot> seated_{};
    std::optional<decltype(greedyBotFor(std::declval<const G&>()))> greedy_;
    std::optional<Search<G>> search_;
};

/// Lets chance and bots play until the game is over or its last turn has been played.
template <Game G>
struct Playout {
    Bots<G>& bots;
    /// With two streams, two versions of a scenario see the same dice for as long as they can.
    Random& chance;
    Random& whims;
    int lastTurn = std::numeric_limits<int>::max();
    Listener<typename G::Event>* listener = nullptr;

    /// `mayPlay` is shown each move before it is made, and stops the game by refusing one.
    [[gnu::flatten]] void run(G& game, const auto& mayPlay) const {
        while (!game.isOver() && game.turn() <= lastTurn) {
            const std::size_t index = game.isChance() ? game.sample(chance) : bots.choose(game, whims);
            if (!mayPlay(game.moves()[index])) {
                return;
            }
            game.playListed(index, listener);
        }
    }

    void run(G& game) const {
        run(game, [](const auto&) { return true; });
    }

    /// Gives the moves too.
    std::vector<typename G::Move> record(G& game) const {
        std::vector<typename G::Move> moves;
        run(game, [&](const auto& move) {
            moves.push_back(move);
            return true;
        });
        return moves;
    }
};

} // namespace tilewright::engine
