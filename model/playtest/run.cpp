#include "model/playtest/run.h"

#include <atomic>
#include <future>
#include <mutex>
#include <numeric>
#include <thread>

namespace tilewright::playtest {
namespace {

constexpr std::chrono::milliseconds sharingInterval{100};

} // namespace

std::vector<Results::ItemEstimate> Results::figuresOf(Quantity quantity, bool jointly) const {
    const auto items = static_cast<std::size_t>(std::ranges::count(measures, quantity, &Measure::quantity));
    const Confidence confidence = Confidence::forClaims(jointly ? items : 1);
    std::vector<ItemEstimate> figures;
    for (std::size_t index = 0; index < measures.size(); ++index) {
        if (measures[index].quantity == quantity) {
            if (const std::optional<Estimate> estimate = tally.gauges[index].estimate(unitOf(quantity), confidence)) {
                figures.push_back({measures[index], *estimate});
            }
        }
    }
    return figures;
}

std::optional<Estimate> Results::figureOf(Quantity quantity, std::string_view item) const {
    const auto found = std::ranges::find_if(
        measures, [&](const Measure& measure) { return measure.quantity == quantity && measure.item == item; });
    return found == measures.end()
               ? std::nullopt
               : tally.gauges[static_cast<std::size_t>(found - measures.begin())].estimate(unitOf(quantity));
}

std::vector<long long> Results::amountsOf(Quantity quantity) const {
    std::vector<long long> amounts;
    for (std::size_t index = 0; index < measures.size(); ++index) {
        if (measures[index].quantity == quantity) {
            amounts.push_back(tally.gauges[index].amount());
        }
    }
    return amounts;
}

long long Results::totalOf(Quantity quantity) const {
    const std::vector<long long> amounts = amountsOf(quantity);
    return std::accumulate(amounts.begin(), amounts.end(), 0LL);
}

Results noResultsOf(const Trial& trial) {
    return {
        trial.settings(), trial.measures(), trial.unplayed(), {.gauges = std::vector<Gauge>(trial.measures().size())}};
}

int coreCount() {
    return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
}

Results playAll(const Trial& trial, int threads, const std::stop_token& stop,
                const std::function<void(const Results&)>& show) {
    Results results = noResultsOf(trial);
    std::mutex mutex;
    std::atomic<GameNumber> next = 0;
    const auto work = [&](const std::unique_ptr<Trial>& own) {
        for (bool more = true; more;) {
            Tally share;
            const auto due = std::chrono::steady_clock::now() + sharingInterval;
            while (more && std::chrono::steady_clock::now() < due) {
                const GameNumber game = next++;
                more = game < trial.settings().games && !stop.stop_requested();
                if (more) {
                    own->play(game, share, stop);
                }
            }
            const std::scoped_lock lock(mutex);
            results.tally.merge(share);
        }
    };
    std::vector<std::future<void>> workers;
    for (int left = std::clamp(threads, 1, trial.settings().games); left > 0; --left) {
        workers.push_back(std::async(std::launch::async, work, trial.clone()));
    }
    for (std::future<void>& worker : workers) {
        while (show && worker.wait_for(sharingInterval) != std::future_status::ready) {
            const std::scoped_lock lock(mutex);
            show(results);
        }
        worker.get();
    }
    if (show) {
        show(results);
    }
    return results;
}

} // namespace tilewright::playtest
