#pragma once

#include "model/common/engine/game.h"
#include "model/common/text.h"

#include <optional>

namespace tilewright::engine {

/// Where a recorded game breaks the rules.
struct Misplay {
    /// From 1. A set-up counts towards the first turn.
    int turn = 1;
    Text reason;
    /// The index of the example's move or turn.
    std::size_t entry = 0;
};

/// A game as its list of moves.
template <Game G>
struct Replay {
    explicit Replay(const G& opening) : start(opening), game(opening) {}

    /// The move must be allowed.
    void play(const typename G::Move& move) { game.play(moves.emplace_back(move), nullptr); }

    /// Goes through the moves again, and gives `visit` the game after each with the events that it set off.
    void retell(const auto& visit) const {
        G again = start;
        for (const auto& move : moves) {
            EventLog<typename G::Event> log;
            again.play(move, &log);
            visit(std::as_const(again), log.events);
        }
    }

    G start;
    /// After the last legal move.
    G game;
    std::vector<typename G::Move> moves;
    std::optional<Misplay> misplay;
};

/// A game that files can hold. An example is a list of entries, each of which stands for one or more moves.
template <typename G>
concept Recorded = Game<G> && requires(const G start, std::span<const typename G::Move> moves,
                                       typename G::Example example, Replay<G> replay, std::size_t entry) {
    { exampleOf(start, moves) } -> std::same_as<typename G::Example>;
    entriesOf(example).resize(entry);
    { playEntry(replay, example, entry) } -> std::same_as<std::optional<Misplay>>;
};

/// Plays an example as far as it is legal.
template <Recorded G>
Replay<G> replay(const G& start, const typename G::Example& example) {
    Replay<G> played(start);
    for (std::size_t entry = 0; entry < entriesOf(example).size() && !played.misplay; ++entry) {
        if ((played.misplay = playEntry(played, example, entry))) {
            played.misplay->entry = entry;
        }
    }
    return played;
}

} // namespace tilewright::engine
