#include "model/playtest/design/tune.h"

#include "model/catan/bots/greedy.h"
#include "model/catan/checks/check.h"
#include "model/catan/design/balance.h"
#include "model/catan/games.h"
#include "model/catan/regions.h"

#include <cmath>
#include <numeric>

namespace tilewright::playtest {
namespace {

/// By seat: how far its share of the wins is above an even one.
using Tilt = std::vector<double>;

double worstOf(const Tilt& tilt) {
    return std::max(std::ranges::max(tilt), -std::ranges::min(tilt));
}

Tilt sumOf(Tilt one, const Tilt& other, double times = 1) {
    std::ranges::transform(one, other, one.begin(), [=](double left, double right) { return left + times * right; });
    return one;
}

/// What the network makes of the bots' openings. It is rough, but costs as much as a few games.
Tilt forecastFor(const catan::Scenario& map, int players) {
    constexpr int openings = 32;
    constexpr int openingsOfADeal = 8;
    Tilt tilt(static_cast<std::size_t>(players), -1.0 / players);
    std::optional<catan::play::Game> start;
    const catan::play::GreedyBot bot;
    for (int opening = 0; opening < openings; ++opening) {
        if (opening == 0 || (opening % openingsOfADeal == 0 && isDealt(map))) {
            start = catan::play::newGame(map, {.players = players, .deal = opening});
        }
        catan::play::Game game = *start;
        engine::Bots bots(game, {Bot::Greedy});
        Random random(mixedSeed(1, opening));
        engine::Playout<catan::play::Game>{bots, random, random, 0}.run(game);
        const engine::BySeat<float> chances = bot.chancesIn(game);
        for (std::size_t seat = 0; seat < tilt.size(); ++seat) {
            tilt[seat] += chances[seat] / openings;
        }
    }
    return tilt;
}

struct Arrangement {
    catan::Scenario map;
    Tilt forecast;
    /// No swap may take its unevenness on paper beyond this.
    double mostUneven = 0;
    /// The designer's own is given up less readily.
    double tolerance = 0.004;
    std::vector<long long> wins;
    int games = 0;

    double finished() const { return static_cast<double>(std::accumulate(wins.begin(), wins.end(), 0LL)); }
    double even() const { return 1 / static_cast<double>(forecast.size()); }
    /// The standard error of one seat's share.
    double error() const { return std::sqrt(even() * (1 - even()) / std::max(finished(), 0.1)); }

    Tilt tilt() const {
        Tilt shares(forecast.size());
        std::ranges::transform(wins, shares.begin(), [&](long long won) {
            return static_cast<double>(won) / std::max(finished(), 1.0) - even();
        });
        return shares;
    }

    /// How far beyond its tolerance it may well be.
    double doubt() const { return worstOf(tilt()) + 1.5 * error() - tolerance; }
    bool isEven() const { return worstOf(tilt()) < tolerance + 0.004; }
    bool isUneven() const { return worstOf(tilt()) > tolerance + 1.6 * error(); }
};

/// Plays one arrangement until it proves uneven, and then swaps hexes of the best so far until the forecast, corrected
/// by the games played, is even.
class Tuner {
public:
    Tuner(const catan::Library& library, const TuneRequest& request, std::stop_token stop,
          std::function<void(int)> show)
        : library_(library), request_(request), stop_(std::move(stop)), show_(std::move(show)),
          random_(~request.settings.seed) {}

    tl::expected<Tuned, Obstacles> run(const catan::Scenario& scenario) {
        const auto movable = rearranged(scenario, catan::Dealing::Nudged);
        const auto before = movable ? play(scenario, request_.settings.games / 10, request_.settings.seed)
                                    : tl::unexpected(Obstacles{{movable.error()}, true});
        if (!before || 2 * before->finished() < before->tally.games) {
            return tl::unexpected(
                before ? Obstacles{{Text("most of its games never end, so there are no wins to even out")}, true}
                       : before.error());
        }
        problems_ = check(scenario, library_).size();
        tried_.push_back({scenario, forecastFor(scenario, request_.settings.players), movable->before.total() + leeway,
                          ownTolerance});
        const int finalGames = request_.settings.games / 5;
        search(request_.settings.games - finalGames);
        const catan::Scenario chosen = best().map;
        const auto after = play(chosen, finalGames, request_.settings.seed);
        return after.map([&](const Results& results) {
            return Tuned{chosen,
                         *before,
                         results,
                         played_,
                         static_cast<int>(tried_.size()),
                         differences(scenario.hexes, chosen.hexes),
                         differences(scenario.harbours, chosen.harbours)};
        });
    }

private:
    static constexpr double leeway = 5;
    static constexpr double ownTolerance = 0.007;

    static int differences(const auto& before, const auto& after) {
        return std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus(), std::not_equal_to());
    }

    tl::expected<catan::Balanced, Text> rearranged(const catan::Scenario& map, catan::Dealing dealing) {
        return balance(map, {.seed = random_.next(), .effort = 0.3, .movable = request_.movable, .dealing = dealing});
    }

    tl::expected<Results, Obstacles> play(const catan::Scenario& map, int games, std::uint64_t seed) {
        Settings settings = request_.settings;
        settings.games = games;
        settings.seed = seed;
        return trialOf(map, library_, settings).map([&](const std::unique_ptr<Trial>& trial) {
            const Results results = playAll(*trial, request_.threads, stop_, [&](const Results& soFar) {
                if (show_) {
                    show_(played_ + soFar.tally.games);
                }
            });
            played_ += games;
            return results;
        });
    }

    /// A swap can spoil a recorded example, or put equal numbers side by side.
    bool addsNoProblem(const catan::Scenario& map) const {
        const auto problems = check(map, library_);
        return isLegal(problems) && problems.size() <= problems_;
    }

    Arrangement& best() { return *std::ranges::min_element(tried_, {}, &Arrangement::doubt); }

    /// Until so many games have been played in all.
    void search(int limit) {
        constexpr int fewestInARound = 100;
        constexpr int mostMisses = 20;
        const int budget = limit - played_;
        std::size_t current = 0;
        for (int misses = 0; played_ < limit && misses < mostMisses && !stop_.stop_requested();) {
            const int games =
                std::min(std::max({std::min(tried_[current].games / 2, budget / 32), budget / 160, fewestInARound}),
                         limit - played_);
            const bool isFit = playMore(tried_[current], games);
            if (isFit && !tried_[current].isUneven()) {
                if (3 * tried_[current].games >= budget && tried_[current].isEven()) {
                    return;
                }
            } else if (std::optional<Arrangement> next = propose()) {
                current = tried_.size();
                tried_.push_back(std::move(*next));
                misses = isFit ? 0 : misses + 1;
            } else {
                ++misses;
            }
        }
    }

    /// False for an arrangement whose games stall, which is then as good as untried.
    bool playMore(Arrangement& arrangement, int games) {
        const auto results = play(arrangement.map, games, random_.next());
        if (!results || 2 * results->finished() < games) {
            return false;
        }
        const std::vector<long long> wins = results->amountsOf(Quantity::Wins);
        arrangement.wins.resize(wins.size());
        std::ranges::transform(arrangement.wins, wins, arrangement.wins.begin(), std::plus());
        arrangement.games += games;
        return true;
    }

    /// The forecast, with what forecasts have missed in the arrangements that were played: the more alike, the more
    /// each counts.
    Tilt expectedOf(const catan::Scenario& map, const Tilt& forecast) const {
        constexpr double driftOfAHex = 0.007;
        Tilt surprise(forecast.size());
        double weights = 0;
        for (const Arrangement& each : tried_) {
            const double shift = worstOf(sumOf(forecast, each.forecast, -1));
            const double weight = 1 / (each.error() * each.error() + shift * shift +
                                       driftOfAHex * driftOfAHex * differences(map.hexes, each.map.hexes));
            surprise = sumOf(surprise, sumOf(each.tilt(), each.forecast, -1), weight);
            weights += weight;
        }
        return sumOf(forecast, surprise, 1 / weights);
    }

    bool isNew(const catan::Scenario& map) const { return std::ranges::count(tried_, map, &Arrangement::map) == 0; }

    /// How far from even it is expected to be. One that has been tried is of no use.
    double missOf(const Arrangement& arrangement) const {
        return isNew(arrangement.map) ? worstOf(expectedOf(arrangement.map, arrangement.forecast)) : 1;
    }

    Arrangement improved(Arrangement next) {
        constexpr int mostSwapsTried = 60;
        constexpr double leastGain = 0.002;
        constexpr double nearEnough = 0.006;
        double miss = missOf(next);
        for (int swaps = 0; swaps < mostSwapsTried && miss > nearEnough && !stop_.stop_requested(); ++swaps) {
            const auto swapped = rearranged(next.map, catan::Dealing::Nudged);
            if (swapped && swapped->after.total() <= next.mostUneven) {
                const Arrangement other{swapped->scenario, forecastFor(swapped->scenario, request_.settings.players),
                                        next.mostUneven};
                if (const double nearer = missOf(other); nearer < miss - leastGain && addsNoProblem(other.map)) {
                    next = other;
                    miss = nearer;
                }
            }
        }
        return next;
    }

    std::optional<Arrangement> propose() {
        constexpr double tooFar = 0.012;
        constexpr double farOff = 0.04;
        const Arrangement& parent = best();
        Arrangement next = improved({parent.map, parent.forecast, parent.mostUneven});
        // A few swaps keep the designer's map, so a new deal is for when they lead nowhere.
        const bool isDue = tried_.size() % 4 == 0 && tried_.size() > 4 && parent.doubt() > farOff;
        if (isDue || (missOf(next) > tooFar && tried_.size() > 2) || !isNew(next.map)) {
            if (const auto fresh = rearranged(parent.map, catan::Dealing::Afresh);
                fresh && addsNoProblem(fresh->scenario)) {
                const Arrangement other =
                    improved({fresh->scenario, forecastFor(fresh->scenario, request_.settings.players),
                              fresh->after.total() + leeway});
                next = isDue || missOf(other) < missOf(next) ? other : next;
            }
        }
        return isNew(next.map) ? std::optional(next) : std::nullopt;
    }

    const catan::Library& library_;
    const TuneRequest& request_;
    std::stop_token stop_;
    std::function<void(int)> show_;
    Random random_;
    int played_ = 0;
    std::size_t problems_ = 0;
    std::vector<Arrangement> tried_;
};

} // namespace

tl::expected<Tuned, Obstacles> tune(const catan::Scenario& scenario, const catan::Library& library,
                                    const TuneRequest& request, const std::stop_token& stop,
                                    const std::function<void(int)>& show) {
    return Tuner(library, request, stop, show).run(scenario);
}

} // namespace tilewright::playtest
