#include "model/catan/set_ups.h"

#include "model/catan/board.h"
#include "model/catan/regions.h"

namespace tilewright::catan {
namespace {

/// Calls `visit(ofScenario, ofSetUp)` for each part that a set-up replaces whole.
void forEachReplacement(const auto& visit) {
    visit(&Scenario::victoryPoints, &SetUp::victoryPoints);
    visit(&Scenario::harbours, &SetUp::harbours);
    visit(&Scenario::fishingGrounds, &SetUp::fishingGrounds);
    visit(&Scenario::pieces, &SetUp::pieces);
    visit(&Scenario::noStart, &SetUp::noStart);
    visit(&Scenario::regions, &SetUp::regions);
    visit(&Scenario::markers, &SetUp::markers);
    visit(&Scenario::labels, &SetUp::labels);
}

const SetUp* setUpFor(const Scenario& scenario, int players) {
    const auto found = std::ranges::find_if(scenario.setUps, [&](const SetUp& setUp) {
        return Range{setUp.players.fewest, setUp.players.most}.contains(players);
    });
    return found == scenario.setUps.end() ? nullptr : &*found;
}

std::vector<Hex> hexesOfOneGame(const Scenario& plain) {
    std::vector<Hex> hexes;
    HexMap kept = plain.hexes;
    for (const Shared<Region>& region : plain.regions) {
        for (const Cell cell : PoolPlaces(plain, *region).hexes) {
            kept.erase(cell);
        }
        for (const HexKind& kind : region->pool.hexes) {
            hexes.emplace_back(Hex{{static_cast<int>(hexes.size()), 0}}).setKind(kind);
        }
    }
    for (const Hex* hex : distinctHexes(kept)) {
        hexes.push_back(*hex);
    }
    return hexes;
}

} // namespace

Scenario withSetUp(const Scenario& scenario, const SetUp& setUp) {
    Scenario plain = scenario;
    plain.setUps.clear();
    plain.players = setUp.players;
    for (const Cell cell : setUp.without) {
        plain.hexes.erase(cell);
        plain.robber = plain.robber == cell ? std::nullopt : plain.robber;
    }
    for (const Hex* hex : distinctHexes(setUp.hexes)) {
        plain.hexes.put(*hex);
    }
    forEachReplacement([&](auto own, auto replacement) { plain.*own = (setUp.*replacement).value_or(plain.*own); });
    plain.robber = setUp.robber ? setUp.robber : plain.robber;
    plain.pirate = setUp.pirate ? setUp.pirate : plain.pirate;
    return plain;
}

Scenario forPlayers(const Scenario& scenario, int players) {
    const SetUp* setUp = setUpFor(scenario, players);
    Scenario plain = withSetUp(scenario, setUp != nullptr ? *setUp : SetUp());
    const bool isTaken = Range{scenario.players.fewest, scenario.players.most}.contains(players);
    plain.players = isTaken ? PlayerRange{players, players} : scenario.players;
    return plain;
}

std::optional<Scenario> mainSetUp(const Scenario& scenario) {
    std::optional<PlayerRange> left;
    for (int players = scenario.players.fewest; players <= scenario.players.most; ++players) {
        if (setUpFor(scenario, players) == nullptr) {
            left = {left ? left->fewest : players, players};
        }
    }
    return left ? std::optional(withSetUp(scenario, {*left})) : std::nullopt;
}

std::vector<Scenario> everySetUp(const Scenario& scenario) {
    std::vector<Scenario> all;
    for (int players = scenario.players.fewest; players <= scenario.players.most; ++players) {
        if (!all.empty() && setUpFor(scenario, players) == setUpFor(scenario, players - 1)) {
            all.back().players.most = players;
        } else {
            all.push_back(forPlayers(scenario, players));
        }
    }
    return all;
}

void storeSetUp(Scenario& scenario, std::size_t index, const Scenario& edited) {
    SetUp setUp{edited.players};
    for (const Hex* hex : distinctHexes(edited.hexes)) {
        if (const Hex* main = scenario.hexes.find(hex->at); main == nullptr || *main != *hex) {
            setUp.hexes.put(*hex);
        }
    }
    for (const Hex* hex : distinctHexes(scenario.hexes)) {
        if (edited.hexes.find(hex->at) == nullptr) {
            setUp.without.push_back(hex->at);
        }
    }
    setUp.robber = edited.robber != scenario.robber ? edited.robber : std::nullopt;
    setUp.pirate = edited.pirate != scenario.pirate ? edited.pirate : std::nullopt;

    Scenario next = edited;
    forEachReplacement([&](auto own, auto replacement) {
        if (edited.*own != scenario.*own) {
            setUp.*replacement = edited.*own;
        }
        next.*own = scenario.*own;
    });
    next.players = {std::min(scenario.players.fewest, setUp.players.fewest),
                    std::max(scenario.players.most, setUp.players.most)};
    next.hexes = scenario.hexes;
    next.robber = scenario.robber;
    next.pirate = scenario.pirate;
    next.setUps = scenario.setUps;
    next.setUps[index] = std::move(setUp);
    scenario = std::move(next);
}

std::vector<Hex> hexesNeeded(const Scenario& scenario) {
    std::vector<Hex> all;
    std::map<std::pair<Terrain, std::string>, int> most;
    for (const Scenario& plain : everySetUp(scenario)) {
        std::map<std::pair<Terrain, std::string>, int> used;
        for (const Hex& hex : hexesOfOneGame(plain)) {
            if (const std::pair kind(hex.terrain, hex.own ? (*hex.own)->id : ""); ++used[kind] > most[kind]) {
                ++most[kind];
                all.push_back(hex);
            }
        }
    }
    return all;
}

Text nameOfPlayers(PlayerRange players) {
    return players.fewest == players.most ? Text::counted(players.most, "{} player", "{} players")
                                          : Text("{} to {} players", players.fewest, players.most);
}

} // namespace tilewright::catan
