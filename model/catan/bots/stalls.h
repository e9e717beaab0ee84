#pragma once

#include "model/common/words.h"

#include <cstdint>

namespace tilewright::catan::play {

class State;

/// The likely reason that a game has not ended.
enum class Stall : std::uint8_t {
    StillGoing,
    EmptyBank,
    NoIncome,
    MissingResource,
    OutOfPieces,
    Overrun,
    NoRoom,
    BoxedIn,
    Setbacks
};

constexpr auto wordsFor(Stall) {
    return std::to_array<Word>(
        {{"still_going", "the game was still moving, so the limit is too low"},
         {"empty_bank", "the bank had too few cards for a building"},
         {"no_income", "the leader's buildings yielded nothing"},
         {"missing_resource", "nobody produced one of the resources"},
         {"out_of_pieces", "the leader had no building left to place, and too few of the other points"},
         {"overrun", "barbarians held the leader's land"},
         {"no_room", "the leader's islands had no free corner left, and no other was in reach"},
         {"boxed_in", "the leader had no way, or too few roads and ships, to a free corner"},
         {"setbacks", "the leader could build, but lost cards or buildings as fast as they came"}});
}

/// Why the leader of a game that has long stood still gets no further. It is never `StillGoing`.
Stall stallOf(const State& state);

} // namespace tilewright::catan::play
