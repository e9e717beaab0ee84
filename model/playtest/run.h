#pragma once

#include "model/playtest/trial.h"

#include <functional>

namespace tilewright::playtest {

/// A trial's games, with all that is needed to read them.
struct Results {
    Settings settings;
    std::vector<Measure> measures;
    std::vector<Unplayed> unplayed;
    Tally tally;

    struct ItemEstimate {
        const Measure& measure;
        Estimate estimate;
    };

    /// The items that have an estimate. Their intervals hold together with `jointly`, and otherwise one by one.
    std::vector<ItemEstimate> figuresOf(Quantity quantity, bool jointly = false) const;
    std::optional<Estimate> figureOf(Quantity quantity, std::string_view item) const;
    /// For a quantity without items.
    std::optional<Estimate> operator[](Quantity quantity) const { return figureOf(quantity, {}); }
    /// What was counted for each item.
    std::vector<long long> amountsOf(Quantity quantity) const;
    long long totalOf(Quantity quantity) const;
    long long finished() const { return totalOf(Quantity::Finished); }
    /// How many of those a rule ended before anyone had reached the target.
    long long endedShort() const { return totalOf(Quantity::EndedShort); }
};

/// Before any game is played.
Results noResultsOf(const Trial& trial);

int coreCount();

/// Plays all of a trial's games, or as many as there is time for before `stop`. When all are played, the results do
/// not depend on the number of threads. `show` is given those so far now and then, and at the end.
Results playAll(const Trial& trial, int threads, const std::stop_token& stop = {},
                const std::function<void(const Results&)>& show = {});

} // namespace tilewright::playtest
