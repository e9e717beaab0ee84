#include "model/catan/editing/edits.h"

#include "model/catan/editing/marking.h"
#include "model/catan/modules/districts/districts.h"
#include "model/catan/modules/fishermen/fishermen.h"
#include "model/catan/regions.h"

#include <algorithm>

namespace tilewright::catan {
namespace {

Hex repainted(Hex hex, const HexKind& kind) {
    const Terrain terrain = kind.terrain;
    hex.setKind(kind);
    hex.cornerOne = CornerName::N;
    hex.lake = LakeKind::First;
    if (!takesNumber(terrain)) {
        hex.number.reset();
    }
    if (!fishermen::mayHoldFish(hex)) {
        hex.fish.reset();
    }
    if (hex.camp && !districts::mayHoldCamp(terrain)) {
        hex.camp = false;
        hex.barbarians = 0;
    }
    return hex;
}

} // namespace

void paint(Scenario& scenario, const Cells& cells, const HexKind& kind, Numbering numbering) {
    std::vector<Cell> unnumbered;
    for (const Cell cell : cells) {
        const Hex* old = scenario.hexes.find(cell);
        if (old != nullptr && old->kind() == kind) {
            continue;
        }
        const Hex hex = repainted(old != nullptr ? *old : Hex{cell}, kind);
        scenario.hexes.put(hex);
        if (numbering == Numbering::Deal && takesNumber(hex.terrain) && !hex.number && regionsLetPay(scenario, cell)) {
            unnumbered.push_back(cell);
        }
    }
    for (const Cell cell : unnumbered) {
        renumbering(cell)(scenario);
    }
}

void ringWithSea(Scenario& scenario) {
    Cells shore;
    for (const Hex& hex : scenario.hexes) {
        for (const Cell next : neighbours(hex.at)) {
            if (isLand(hex.terrain) && scenario.hexes.find(next) == nullptr) {
                shore.insert(next);
            }
        }
    }
    paint(scenario, shore, Terrain::Sea, Numbering::LeaveBlank);
}

void swapHexes(Scenario& scenario, Cell a, Cell b) {
    const HexMap before = scenario.hexes;
    for (const auto& [from, to] : {std::pair(a, b), std::pair(b, a)}) {
        if (const Hex* found = before.find(from)) {
            Hex hex = *found;
            hex.at = to;
            scenario.hexes.put(hex);
        } else {
            scenario.hexes.erase(to);
        }
    }
    for (std::optional<Cell>* figure : {&scenario.robber, &scenario.pirate}) {
        if (*figure == a || *figure == b) {
            *figure = *figure == a ? b : a;
        }
    }
    for (Marker& marker : scenario.markers) {
        if (marker.place == Place(a) || marker.place == Place(b)) {
            // A step that moved would break its track.
            const rules::Thing* thing = placeableThing(scenario, marker.thing);
            if (thing == nullptr || thing->nature != rules::Nature::Track) {
                marker.place = marker.place == Place(a) ? b : a;
            }
        }
    }
}

void swapNumbers(Scenario& scenario, Cell a, Cell b) {
    const HexMap before = scenario.hexes;
    const Hex* first = before.find(a);
    const Hex* second = before.find(b);
    if (first != nullptr && second != nullptr && canBeNumbered(*first) && canBeNumbered(*second)) {
        scenario.hexes.edit(a, [&](Hex& hex) { setNumber(hex, numberOn(*second)); });
        scenario.hexes.edit(b, [&](Hex& hex) { setNumber(hex, numberOn(*first)); });
    }
}

std::optional<Number> numberOn(const Hex& hex) {
    return hex.number ? hex.number : hex.fish;
}

bool canBeNumbered(const Hex& hex) {
    return takesNumber(hex.terrain) || numberOn(hex);
}

void setNumber(Hex& hex, std::optional<Number> number) {
    (takesNumber(hex.terrain) || hex.number ? hex.number : hex.fish) = number;
}

void setCamp(Scenario& scenario, Cell cell, bool present) {
    scenario.hexes.edit(cell, [&](Hex& hex) {
        if (hex.camp != present) {
            hex.camp = present;
            hex.barbarians = present ? scenario.options[districts::campBarbarians] : 0;
        }
    });
}

Number suggestFishNumber(const Scenario& scenario) {
    return std::ranges::min(fishermen::groundNumbers, {}, [&](Number number) {
        return std::ranges::count(scenario.hexes, number, &Hex::fish) +
               std::ranges::count(scenario.fishingGrounds, number, &FishingGround::number);
    });
}

bool holdsThings(const Scenario& scenario, const Place& place) {
    Scenario bare = scenario;
    removeThings(bare, place);
    return bare != scenario;
}

void removeThings(Scenario& scenario, const Place& place) {
    std::erase_if(scenario.pieces, [&](const Piece& piece) { return piece.place == place; });
    std::erase_if(scenario.harbours, [&](const Harbour& harbour) { return Place(harbour.edge) == place; });
    std::erase_if(scenario.fishingGrounds, [&](const FishingGround& ground) { return Place(ground.corner) == place; });
    std::erase_if(scenario.noStart, [&](Corner corner) { return Place(corner) == place; });
    std::erase_if(scenario.markers, [&](const Marker& marker) { return marker.place == place; });
    std::erase_if(scenario.labels, [&](const Label& label) { return label.place == place; });
    if (const Cell* cell = std::get_if<Cell>(&place)) {
        scenario.hexes.edit(*cell, [](Hex& hex) {
            hex.fish.reset();
            hex.camp = false;
            hex.barbarians = 0;
        });
        for (std::optional<Cell>* figure : {&scenario.robber, &scenario.pirate}) {
            if (*figure == *cell) {
                figure->reset();
            }
        }
    }
}

} // namespace tilewright::catan
