#pragma once

#include "model/playtest/trial.h"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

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
    /// For a quantity without items.
    std::optional<Estimate> operator[](Quantity quantity) const;
    /// What was counted for each item.
    std::vector<long long> amountsOf(Quantity quantity) const;
    long long finished() const { return amountsOf(Quantity::Finished).front(); }
    /// How many of those a rule ended before anyone had reached the target.
    long long endedShort() const {
        const std::vector<long long> amounts = amountsOf(Quantity::EndedShort);
        return amounts.empty() ? 0 : amounts.front();
    }
};

/// The games of one trial, played on other threads from the moment that this is made. Destroying it stops them.
class Run {
public:
    Run(const Trial& trial, int threads);
    ~Run();

    /// The games so far. When all are played, it does not depend on the number of threads.
    Results results() const;
    int gamesPlayed() const;

    /// False if games are still being played after this time.
    bool waitFor(std::chrono::milliseconds time) const;
    void cancel() { stop_.request_stop(); }

private:
    void work(Trial& trial);

    mutable std::mutex mutex_;
    mutable std::condition_variable ended_;
    Results results_;
    int working_;
    std::atomic<GameNumber> next_ = 0;
    std::stop_source stop_;
    std::vector<std::jthread> threads_;
};

int coreCount();

/// Plays all of a trial's games, or as many as there is time for before `stop`.
Results playAll(const Trial& trial, int threads, const std::stop_token& stop = {});

} // namespace tilewright::playtest
