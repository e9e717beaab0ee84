#include "model/catan/design/balance.h"
#include "model/catan/design/generate.h"
#include "tests/support/small_maps.h"

#include <fmt/format.h>

#include <ctime>

using namespace tilewright;
using namespace tilewright::catan;

namespace {

/// Processor time, which other programs on the machine do not add to.
double secondsOf(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// Shuffles the terrains, the tokens and the harbours, as players do.
Scenario shuffled(Scenario scenario, Random& random) {
    std::vector<Hex> hexes(scenario.hexes.begin(), scenario.hexes.end());
    std::vector<Terrain> terrains;
    std::vector<Number> tokens;
    for (const Hex& hex : hexes) {
        if (isLand(hex.terrain)) {
            terrains.push_back(hex.terrain);
        }
        if (hex.number) {
            tokens.push_back(*hex.number);
        }
    }
    random.shuffle(terrains);
    random.shuffle(tokens);
    auto terrain = terrains.begin();
    auto token = tokens.begin();
    for (Hex& hex : hexes) {
        hex.terrain = isLand(hex.terrain) ? *terrain++ : hex.terrain;
        hex.number = takesNumber(hex.terrain) ? std::optional(*token++) : std::nullopt;
    }
    for (std::size_t left = scenario.harbours.size(); left > 1; --left) {
        std::swap(scenario.harbours[left - 1].trade, scenario.harbours[random.below(left)].trade);
    }
    scenario.hexes = HexMap(std::move(hexes));
    return scenario;
}

} // namespace

int main() {
    const Scenario classic = testing::catanTemplate("classic-island");
    Random random(1);
    std::vector<double> deals(100'000);
    std::ranges::generate(deals, [&] { return scoreOf(shuffled(classic, random)).total(); });
    std::ranges::sort(deals);
    fmt::print("100,000 random deals of the classic island: best {:.2f}, median {:.2f}\n", deals.front(),
               deals[deals.size() / 2]);

    std::vector<double> scores;
    std::vector<double> times;
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        const Scenario start = shuffled(classic, random);
        times.push_back(secondsOf([&] { scores.push_back(balance(start, {seed})->after.total()); }));
    }
    std::ranges::sort(scores);
    std::ranges::sort(times);
    fmt::print("Balancing 100 such deals: median {:.2f}, worst {:.2f}; median {:.3f} s, slowest {:.3f} s\n", scores[50],
               scores.back(), times[50], times.back());

    for (const int land : {100, 1'000, 10'000}) {
        Scenario map;
        const double making = secondsOf([&] { map = generate({.players = 6, .land = land}).value(); });
        const double balancing = secondsOf([&] { balance(map, {2}).value(); });
        fmt::print("{:>6} land hexes: generate {:.2f} s, balance {:.2f} s\n", land, making, balancing);
    }
    return scores.back() < deals.front() && times.back() < 0.2 ? 0 : 1;
}
