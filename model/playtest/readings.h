#pragma once

#include "model/playtest/quantity.h"

#include <span>
#include <vector>

namespace tilewright::playtest {

/// What a trial measures, and what the game in progress has shown of each.
class Readings {
public:
    const std::vector<Measure>& measures() const { return measures_; }

    /// A quantity's items must be declared one after another.
    void declare(Measure measure);
    void declare(std::initializer_list<Quantity> quantities);
    /// Each of the quantities gets all of these items.
    void declare(std::initializer_list<Quantity> quantities, std::span<const Measure> items);
    /// One item for each seat.
    void declareSeats(Quantity quantity, std::size_t seats);
    /// The first item for each seat, then the second, and so on.
    void declareBySeat(Quantity quantity, std::size_t seats, std::span<const Measure> items);

    /// It starts as 0 of 0, which does not count. One that was not declared is dropped.
    Reading& reading(Quantity quantity, std::size_t item = 0) {
        return firsts_[quantity] ? readings_[*firsts_[quantity] + item] : dropped_;
    }
    std::span<Reading> readingsOf(Quantity quantity);
    /// In the order of the measures.
    std::span<Reading> allReadings() { return readings_; }
    /// Makes all the readings of these quantities count as one game's.
    void countOnce(std::initializer_list<Quantity> quantities);

private:
    std::vector<Measure> measures_;
    EnumMap<Quantity, std::optional<std::size_t>> firsts_;
    EnumMap<Quantity, std::size_t> sizes_;
    std::vector<Reading> readings_;
    Reading dropped_;
};

} // namespace tilewright::playtest
