#pragma once

#include "model/playtest/quantity.h"

#include <vector>

namespace tilewright::playtest {

/// Games are numbered from 0, and a number with the settings' seed gives the whole game again.
using GameNumber = int;

/// What any number of games came to. It is the same in whatever order they were played and merged.
struct Tally {
    struct Record {
        GameNumber game = 0;
        /// Turns or points, whichever makes it notable.
        int size = 0;

        bool operator==(const Record&) const = default;
    };

    int games = 0;
    /// One for each of the trial's measures.
    std::vector<Gauge> gauges;
    EnumMap<Spread, Counts> spreads;
    EnumMap<Stall, int> stalls;
    EnumMap<Notable, std::optional<Record>> records;

    /// Keeps the larger, or of equals the earlier.
    void note(Notable notable, Record record);
    void merge(const Tally& other);

    bool operator==(const Tally&) const = default;
};

} // namespace tilewright::playtest
