#include "model/playtest/run.h"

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

std::optional<Estimate> Results::operator[](Quantity quantity) const {
    const std::vector<ItemEstimate> figures = figuresOf(quantity);
    return figures.empty() ? std::nullopt : std::optional(figures.front().estimate);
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

Run::Run(const Trial& trial, int threads)
    : results_{trial.settings(),
               trial.measures(),
               trial.unplayed(),
               {.gauges = std::vector<Gauge>(trial.measures().size())}},
      working_(std::clamp(threads, 1, trial.settings().games)) {
    for (int left = working_; left > 0; --left) {
        threads_.emplace_back([this, own = trial.clone()] { work(*own); });
    }
}

Run::~Run() {
    cancel();
}

void Run::work(Trial& trial) {
    const std::stop_token stop = stop_.get_token();
    for (bool more = true; more;) {
        Tally share;
        const auto due = std::chrono::steady_clock::now() + sharingInterval;
        while (more && std::chrono::steady_clock::now() < due) {
            const GameNumber game = next_++;
            more = game < trial.settings().games && !stop.stop_requested();
            if (more) {
                trial.play(game, share, stop);
            }
        }
        const std::scoped_lock lock(mutex_);
        results_.tally.merge(share);
        working_ -= more ? 0 : 1;
    }
    ended_.notify_all();
}

Results Run::results() const {
    const std::scoped_lock lock(mutex_);
    return results_;
}

int Run::gamesPlayed() const {
    const std::scoped_lock lock(mutex_);
    return results_.tally.games;
}

bool Run::waitFor(std::chrono::milliseconds time) const {
    std::unique_lock lock(mutex_);
    return ended_.wait_for(lock, time, [this] { return working_ == 0; });
}

int coreCount() {
    return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
}

Results playAll(const Trial& trial, int threads, const std::stop_token& stop) {
    Run run(trial, threads);
    const std::stop_callback passOn(stop, [&] { run.cancel(); });
    while (!run.waitFor(std::chrono::hours(1))) {
    }
    return run.results();
}

} // namespace tilewright::playtest
