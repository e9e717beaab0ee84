#pragma once

#include "model/carcassonne/play/state.h"
#include "model/common/game_words.h"

#include <optional>

/// Play in words. No text ends with a full stop.
namespace tilewright::carcassonne {

/// "the road at 2,0 (east)". The side is named only where the tile has two of the kind.
Text partName(const State& state, Node node);
/// "a road of 5 tiles with a Lord".
Text worthInWords(const State& state, const Worth& worth);

/// What is asked now: "Player 1: place the tile".
Text prompt(const State& state);

/// A legal move of this position, as a command: "Put a follower on the road at 2,0 (east)".
Text describe(const State& state, const Move& move);

/// "Player 1 scores 15 for a road of 5 tiles with a Lord". The state may be any later one of the same game.
Text describe(const State& state, const Event& event);

/// Only the reason of a score.
Text reasonFor(const State& state, const Event& score);

/// The wording of a move or an event: a pattern, and one of `blank` for each argument.
auto worded(const char* pattern, auto... blanks) {
    return [=]([[maybe_unused]] const State& state, [[maybe_unused]] const auto& subject) {
        return Text(pattern, blanks(state, subject)...);
    };
}

/// Each names one bound value.
namespace blank {

inline constexpr auto piece = [](const State& state, const auto& of) { return state.rules->pieces[of.piece].name; };
inline constexpr auto perch = [](const State& state, const auto& of) { return state.rules->perches[of.perch].name; };
inline constexpr auto player = [](const State&, const auto& of) { return playerName(of.seat); };
inline constexpr auto cell = [](const State&, const auto& of) { return Text("{}", *std::optional<Cell>(of.at)); };
inline constexpr auto tile = [](const State& state, const auto& of) {
    return Text("{}", *(*state.rules)[of.tile].tile);
};
Text part(const State& state, const Move& move);
/// With its owner and its place.
Text figure(const State& state, const Move& move);
Text tileInHand(const State& state, const Move& move);

} // namespace blank

} // namespace tilewright::carcassonne
