#include "model/catan/design/balance.h"

#include "model/catan/checks/check.h"
#include "model/catan/design/boxes.h"
#include "model/catan/design/number_set.h"
#include "model/catan/placement.h"
#include "model/catan/regions.h"
#include "model/common/random.h"

namespace tilewright::catan {
namespace {

using Index = Board::Index;

/// Simulated annealing over swaps. It counts steps, not time, so a seed gives the same map on every machine.
class Annealer {
public:
    Annealer(const Scenario& scenario, const Board& board, const Freedom& freedom, const BalanceRequest& request)
        : board_(board), freedom_(freedom), scorer_(scenario, board), random_(request.seed), effort_(request.effort),
          // One swap changes a large map's score less, so the heat that it needs is less too.
          heat_(60.0 / static_cast<double>(freedom.tiles().size() + 1)), best_(scorer_.deal()),
          bestTotal_(scorer_.score().total()) {}

    Deal run(Dealing dealing) && {
        if (dealing == Dealing::Nudged) {
            return nudged();
        }
        bestTotal_ = dealing == Dealing::Afresh ? std::numeric_limits<double>::max() : bestTotal_;
        if (!freedom_.tiles().empty()) {
            spread();
        }
        refine();
        return std::move(best_);
    }

private:
    /// Two hexes as they were before a swap, or two harbours.
    struct Swap {
        Index first = 0;
        Index second = 0;
        std::optional<std::pair<Hex, Hex>> hexes;
    };

    /// Evens out all that depends only on neighbours, which is cheap at any size.
    void spread() {
        const double steps = effort_ * std::max(20'000.0, 150.0 * static_cast<double>(freedom_.tiles().size()));
        double total = scorer_.localScore().total();
        for (int step = 0; step < steps; ++step) {
            const auto swap = swapHexes(random_.pick(freedom_.tiles()));
            if (!swap) {
                continue;
            }
            if (const double next = scorer_.localScore().total(); next <= total + slack(step / steps, 1)) {
                total = next;
            } else {
                undo(*swap);
            }
        }
    }

    /// Brings in harbours and seats. Each look at the seats is a pass over the map, so those are rationed.
    void refine() {
        const double steps = effort_ * 120'000;
        const double passes = effort_ * std::max(300.0, 1.5e6 / static_cast<double>(board_.nodes().size()));
        double total = scorer_.score().total();
        keepIfBest(total);
        for (int step = 0; step < steps && passes_ < passes; ++step) {
            const auto swap = swapAny();
            if (!swap) {
                continue;
            }
            if (const auto next = totalWithin(total + slack(std::max(step / steps, passes_ / passes), 0.8))) {
                total = *next;
                keepIfBest(total);
            } else {
                undo(*swap);
            }
        }
    }

    Deal nudged() {
        constexpr int mostTries = 200;
        constexpr double harmOfANudge = 2.5;
        const double limit = bestTotal_ + harmOfANudge;
        for (int tries = 0; tries < mostTries; ++tries) {
            const auto swap = swapAny();
            if (swap && totalWithin(limit)) {
                break;
            }
            if (swap) {
                undo(*swap);
            }
        }
        return scorer_.deal();
    }

    std::optional<Swap> swapAny() {
        return freedom_.tiles().empty() || random_.below(8) == 0 ? swapHarbours() : swapHexes(tileThatMatters());
    }

    /// How much worse a swap may be and still be kept.
    double slack(double progress, double warmth) {
        return random_.between(0, warmth * heat_ * (1 - progress) * (1 - progress));
    }

    /// The total, unless it is above the limit. The dear measures are taken only while the cheap ones leave room.
    std::optional<double> totalWithin(double limit) {
        Score score = scorer_.localScore();
        if (score.total() <= limit) {
            score.measures[Measure::Harbours] = scorer_.harbourMeasure();
        }
        if (score.total() > limit) {
            return std::nullopt;
        }
        ++passes_;
        score.measures[Measure::Seats] = scorer_.seatMeasure();
        return score.total() <= limit ? std::optional(score.total()) : std::nullopt;
    }

    void keepIfBest(double total) {
        if (total < bestTotal_) {
            bestTotal_ = total;
            best_ = scorer_.deal();
        }
    }

    /// Often one of the hexes that the seats open on, since on a large map few others change their standing.
    Index tileThatMatters() {
        if (!scorer_.openings().empty() && random_.below(2) == 0) {
            const Few<Index, 3>& tiles = board_.nodes()[random_.pick(scorer_.openings())].tiles;
            const Index tile = tiles.begin()[random_.below(tiles.size())];
            if (std::ranges::binary_search(freedom_.tiles(), tile)) {
                return tile;
            }
        }
        return random_.pick(freedom_.tiles());
    }

    std::optional<Swap> swapHarbours() {
        if (freedom_.harbours.size() < 2) {
            return std::nullopt;
        }
        const Swap swap{static_cast<Index>(random_.pick(freedom_.harbours)),
                        static_cast<Index>(random_.pick(freedom_.harbours))};
        scorer_.swapTrades(swap.first, swap.second);
        return swap;
    }

    enum class Part : std::uint8_t { Both, Number, Terrain };

    /// A desert takes no number, so it changes places only with all that the other hex has.
    Part partToSwap(const Hex& one, const Hex& other) {
        return !one.number || !other.number ? Part::Both
               : freedom_.numbers.empty()   ? Part::Terrain
               : freedom_.terrains.empty()  ? Part::Number
                                            : static_cast<Part>(random_.below(3));
    }

    /// Swaps the terrain, the number or both with some other hex. Nothing if that would change nothing or break a rule.
    std::optional<Swap> swapHexes(Index first) {
        const Index second = random_.pick(freedom_.tiles());
        const std::pair before(scorer_.deal().hexes[first], scorer_.deal().hexes[second]);
        auto [one, other] = before;
        const Part part = partToSwap(one, other);
        if (part != Part::Number) {
            if (!freedom_.terrainIsFree[first] || !freedom_.terrainIsFree[second] ||
                (part == Part::Both && freedom_.numbers.empty() && one.number != other.number)) {
                return std::nullopt;
            }
            std::swap(one.terrain, other.terrain);
            std::swap(one.own, other.own);
            std::swap(one.cornerOne, other.cornerOne);
        }
        if (part != Part::Terrain) {
            std::swap(one.number, other.number);
        }
        if (one == before.first) {
            return std::nullopt;
        }
        scorer_.replace(first, one);
        scorer_.replace(second, other);
        const Swap swap{first, second, before};
        if (clashes(one) || clashes(other)) {
            undo(swap);
            return std::nullopt;
        }
        return swap;
    }

    bool clashes(const Hex& hex) const {
        return hex.terrain == Terrain::Volcano && scorer_.volcanoesNumbered(*hex.number) > 1;
    }

    void undo(const Swap& swap) {
        if (swap.hexes) {
            scorer_.replace(swap.first, swap.hexes->first);
            scorer_.replace(swap.second, swap.hexes->second);
        } else {
            scorer_.swapTrades(swap.first, swap.second);
        }
    }

    const Board& board_;
    const Freedom& freedom_;
    Scorer scorer_;
    Random random_;
    double effort_;
    double heat_;
    int passes_ = 0;
    Deal best_;
    double bestTotal_;
};

std::optional<Text> obstacle(const Scenario& scenario, const Board& board, const Freedom& freedom, Movables movable) {
    int land = 0;
    int locked = 0;
    int volcanoes = 0;
    for (const Board::Tile& tile : board.tiles()) {
        land += isLand(tile.hex.terrain) ? 1 : 0;
        locked += isLand(tile.hex.terrain) && tile.hex.locked ? 1 : 0;
        volcanoes += tile.hex.terrain == Terrain::Volcano ? 1 : 0;
    }
    if (land == 0) {
        return Text("The map has no land to balance");
    }
    if (locked == land) {
        return Text("Every land hex is locked, so there is nothing to rearrange");
    }
    if (!movable.contains(Movable::Terrain) && !movable.contains(Movable::Numbers)) {
        if (!movable.contains(Movable::Harbours)) {
            return Text("Nothing may move: choose terrain, numbers or harbours");
        }
        return freedom.harbours.size() < 2 ? std::optional(Text("Fewer than two harbours can move")) : std::nullopt;
    }
    if (freedom.tiles().size() < 2) {
        return Text("Fewer than two land hexes can move: the others are locked, lakes, volcanoes, under own things, "
                    "closed by a region, dealt from a pool, named in a waiver or wrongly numbered");
    }
    const bool mayShare = std::ranges::any_of(
        scenario.waivers, [](const Waiver<Place>& waiver) { return folded(waiver.rule) == "volcano-same-number"; });
    return mayShare || freedom.numbers.empty() ? std::nullopt : tooManyVolcanoes(volcanoes);
}

std::ptrdiff_t errorsIn(const Scenario& scenario) {
    return std::ranges::count_if(check(scenario, {}), &Problem<Scenario>::makesIllegal);
}

/// A robber who was put on a desert goes with the nearest one.
void followDesert(const Scenario& before, Scenario& after) {
    if (!before.robber || !before.hexes.is(*before.robber, Terrain::Desert)) {
        return;
    }
    int nearest = std::numeric_limits<int>::max();
    for (const Hex& hex : after.hexes) {
        if (hex.terrain == Terrain::Desert && (hex.at == *before.robber || regionsAllowRobber(before, hex.at)) &&
            distance(hex.at, *before.robber) < nearest) {
            nearest = distance(hex.at, *before.robber);
            after.robber = hex.at;
        }
    }
}

} // namespace

std::optional<Text> tooManyVolcanoes(int volcanoes) {
    if (volcanoes <= std::ssize(validNumbers)) {
        return std::nullopt;
    }
    return Text("{} volcanoes need {} different numbers, and there are only {}", volcanoes, volcanoes,
                validNumbers.size());
}

tl::expected<Balanced, Text> balance(const Scenario& scenario, const BalanceRequest& request) {
    auto fitted = request.within ? fittedTo(*request.within, scenario, request.movable) : scenario;
    if (!fitted) {
        return tl::unexpected(fitted.error());
    }
    Scenario& result = *fitted;
    const Board board(result.hexes);
    const Freedom freedom(result, board, request.movable);
    if (const auto reason = obstacle(result, board, freedom, request.movable)) {
        return tl::unexpected(*reason);
    }
    const Deal deal = Annealer(result, board, freedom, request).run(request.dealing);
    for (const Index tile : freedom.tiles()) {
        result.hexes.edit(deal.hexes[tile].at, [&](Hex& hex) { hex = deal.hexes[tile]; });
    }
    for (std::size_t harbour = 0; harbour < deal.trades.size(); ++harbour) {
        result.harbours[harbour].trade = deal.trades[harbour];
    }
    followDesert(scenario, result);
    if (!scenario.setUps.empty() && errorsIn(result) > errorsIn(scenario)) {
        return tl::unexpected(Text("This deal would break the set-up for another number of players; try another seed"));
    }
    return Balanced{result, scoreOf(scenario), scoreOf(result), whatIsLopsided(result)};
}

} // namespace tilewright::catan
