#include "model/catan/modules/fishermen/fish.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <vector>

namespace tilewright::catan::fishermen {
namespace {

/// To a bot, against a card.
constexpr double tokenWorth = 0.45;

/// A fishing ground, a fishing hex or a lake.
struct Fishery {
    /// The hexes on which it can be stopped.
    Few<HexId, 2> waters;
    Few<CornerId, 6> corners;
    /// A lake is listed under each of its numbers, and pays once at the start.
    bool isRepeat = false;
};

/// The tokens that a fishery pays one building.
int catchOf(const State& state, const Fishery& fishery, const Site& site) {
    const int tokens = site.yield;
    for (const HexId hex : fishery.waters) {
        if (const std::optional<Happening> why = withholdingOf(state, site.owner, hex)) {
            state.tell({.what = *why, .seat = site.owner, .at = hex, .amount = tokens});
            return 0;
        }
    }
    return tokens;
}

class Fisheries {
public:
    explicit Fisheries(Rulebook& book) : fish_(book.need<Fish>()) {
        for (const HexId hex : book.hexes.ids()) {
            addHex(book, hex);
        }
        for (const FishingGround& ground : book.scenario.fishingGrounds) {
            addGround(book, ground);
        }
        std::map<CornerId, int> pips;
        for (const Number number : validNumbers) {
            for (const Fishery& fishery : byNumber_[static_cast<std::size_t>(number.value)]) {
                std::ranges::for_each(fishery.corners, [&](CornerId corner) { pips[corner] += number.pips(); });
            }
        }
        for (const auto& [corner, sum] : pips) {
            book.corners[corner].extraYield += tokenWorth * sum;
        }
        book.taskRoom += book.scenario.fishingGrounds.size();
        book.hooks.payStart.add(method<&Fisheries::payStart>(this));
        book.hooks.onHarvest.add(method<&Fisheries::land>(this));
    }

private:
    void add(Number number, const Fishery& fishery) {
        if (number.isValid()) {
            byNumber_[static_cast<std::size_t>(number.value)].push_back(fishery);
        }
    }

    void addHex(const Rulebook& book, HexId id) {
        const Hex& hex = book.hexes[id].hex;
        Fishery fishery;
        fishery.waters.add(id);
        for (const CornerId corner : book.hexes[id].corners) {
            fishery.corners.add(corner);
        }
        if (hex.terrain == Terrain::Lake) {
            for (const Number number : numbersOf(hex.lake)) {
                add(number, fishery);
                fishery.isRepeat = true;
            }
        } else if (hex.fish && mayHoldFish(hex)) {
            add(*hex.fish, fishery);
        }
    }

    void addGround(const Rulebook& book, const FishingGround& ground) {
        if (!mayHoldGround(book.scenario.hexes, ground.corner)) {
            return;
        }
        Fishery fishery;
        for (const HexId hex : book.corners[book.spotOf(ground.corner).corner()].hexes) {
            if (!isLand(book.hexes[hex].hex.terrain)) {
                fishery.waters.add(hex);
            }
        }
        for (const Corner corner : cornersPaidBy(book.scenario.hexes, ground)) {
            fishery.corners.add(book.spotOf(corner).corner());
        }
        add(ground.number, fishery);
    }

    void payStart(State& state, Seat seat, CornerId corner) const {
        for (const std::vector<Fishery>& fisheries : byNumber_) {
            for (const Fishery& fishery : fisheries) {
                if (std::ranges::count(fishery.corners, corner) > 0 && !fishery.isRepeat) {
                    fish_.payOne(state, seat);
                }
            }
        }
    }

    void land(State& state) const {
        BySeat<int> caught{};
        for (const Fishery& fishery : byNumber_[state.now.roll()]) {
            for (const CornerId corner : fishery.corners) {
                if (const Site& site = state.sites[corner]; site.hasBuilding) {
                    caught[site.owner] += catchOf(state, fishery, site);
                }
            }
        }
        int needed = 0;
        for (const Seat seat : state.seats()) {
            needed += std::min(caught[seat], fish_.roomOf(state, seat));
        }
        if (needed <= supplyOf(state, fish_.deck)) {
            inTurnOrder(state, [&](Seat seat) { fish_.pay(state, seat, caught[seat]); });
        }
    }

    const Fish& fish_;
    std::array<std::vector<Fishery>, 13> byNumber_;
};

} // namespace

void installFisheries(Rulebook& book) {
    book.need<Fisheries>();
}

} // namespace tilewright::catan::fishermen
