#pragma once

#include "model/common/engine/seats.h"
#include "model/common/random.h"

#include <bitset>
#include <concepts>
#include <span>
#include <vector>

/// What Catan and Carcassonne have in common, so that whatever only plays them is written once.
namespace tilewright::engine {

/// Hears all that a move sets off, in order, hidden things included.
template <typename Event>
class Listener {
public:
    virtual ~Listener() = default;
    virtual void hear(const Event& event) = 0;

    /// By their ids: the kinds of event that a game may keep to itself, to save time.
    std::bitset<256> ignored;
};

/// Keeps what it hears.
template <typename Event>
struct EventLog : Listener<Event> {
    std::vector<Event> events;

    void hear(const Event& event) override { events.push_back(event); }
};

/// A game in progress, as a value: copy it to undo or to look ahead. Until it is over it waits for a player or chance.
template <typename G>
concept Game = std::copyable<G> && requires(G game, const G seen, const typename G::Move move, std::size_t index,
                                            Seat seat, Random random, Listener<typename G::Event>* listener) {
    { seen.seats() } -> std::same_as<int>;
    // From 1, and 0 during a set-up. A turn is one seat's.
    { seen.turn() } -> std::same_as<int>;
    { seen.isOver() } -> std::same_as<bool>;
    { seen.isChance() } -> std::same_as<bool>;
    // Who makes the next move, or for whom chance makes it.
    { seen.decider() } -> std::same_as<Seat>;
    // Empty only once the game is over, and good until the next move.
    { seen.moves() } -> std::convertible_to<std::span<const typename G::Move>>;
    // A move with an amount, such as a bid, may be allowed with amounts that are not listed.
    { seen.allows(move) } -> std::same_as<bool>;
    // The index of a move: by the odds for chance, and otherwise evenly.
    { seen.sample(random) } -> std::same_as<std::size_t>;
    // In how many ways chance makes the move at an index.
    { seen.weightAt(index) } -> std::same_as<int>;
    // Refuses a move that is not allowed, and then changes nothing.
    { game.play(move, listener) } -> std::same_as<bool>;
    game.playListed(index, listener);
    // Deals anew what the seat cannot see, so that a bot can look ahead without peeking.
    game.resample(seat, random);
    // Hidden points included.
    { seen.pointsOf(seat) } -> std::same_as<int>;
    // Empty until the game is over.
    { seen.winners() } -> std::same_as<SeatSet>;
};

template <Game G>
std::vector<int> pointsOf(const G& game) {
    std::vector<int> points;
    for (const Seat seat : SeatSet::firstOf(static_cast<std::size_t>(game.seats()))) {
        points.push_back(game.pointsOf(seat));
    }
    return points;
}

} // namespace tilewright::engine
