#pragma once

#include "model/common/limits.h"
#include "model/common/text.h"
#include "model/common/words.h"

#include <cstdint>
#include <optional>
#include <string>

namespace tilewright::engine {

/// What a referee does in one step. The first two are about what players hold, and the others about pieces.
enum class Ruling : std::uint8_t { Give, Take, Put, Move, Remove };

constexpr auto wordsFor(Ruling) {
    return std::to_array<Word>(
        {{"give", "give"}, {"take", "take"}, {"put", "put"}, {"move", "move"}, {"remove", "remove"}});
}

constexpr bool isAboutPieces(Ruling ruling) {
    return ruling >= Ruling::Put;
}
constexpr bool liftsPiece(Ruling ruling) {
    return ruling == Ruling::Move || ruling == Ruling::Remove;
}
constexpr bool setsPieceDown(Ruling ruling) {
    return ruling == Ruling::Put || ruling == Ruling::Move;
}

/// How much one step may give or take.
inline constexpr Range rulingCounts{1, 9'999};

/// A referee's step as a file holds it, apart from its player and its places. Any other move has no ruling.
struct RecordedRuling {
    std::optional<Ruling> ruling;
    std::string what;
    int count = 1;

    explicit operator bool() const { return ruling.has_value(); }
    bool operator==(const RecordedRuling&) const = default;
};

inline Text refereeStepCount(int steps) {
    return Text::counted(steps, "{} referee step", "{} referee steps");
}

/// What is said of an example that has any.
inline Text refereeNote(int steps) {
    return Text("This example has {}, made by hand and not by the rules in play.", refereeStepCount(steps));
}

} // namespace tilewright::engine
