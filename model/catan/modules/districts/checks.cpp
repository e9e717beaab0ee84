#include "model/catan/modules/districts/districts.h"

#include <set>

namespace tilewright::catan::districts {
namespace {

constexpr Rule campOnWater{"camp-on-water", Severity::Error, "Barbarians may wade, but they camp on dry land."};
constexpr Rule tooManyCamps{"camp-limit", Severity::Error, "The rules cap the number of camps."};
constexpr Rule campBesideBuilding{"camp-beside-building", Severity::Error,
                                  "A camp goes only on a hex that no building or district uses."};
constexpr Rule tooManyBarbarians{"barbarian-limit", Severity::Error, "The rules cap the barbarians on one hex."};
constexpr Rule campTerrain{"camp-terrain", Severity::Warning,
                           "A camp on a desert or gold field leaves the resource hexes open for the start."};
constexpr Rule campUnmanned{"camp-barbarians", Severity::Note, "A camp normally starts with its full guard."};
constexpr Rule campCount{"camp-count", Severity::Warning,
                         "The camps set how fast barbarians spread, so their number should follow the players'."};
constexpr Rule targetLow{"target-low", Severity::Warning,
                         "Districts give no points, so in a short game they never pay for themselves."};
constexpr Rule robberUnused{"robber-unused", Severity::Warning, "With districts, barbarians take the robber's place."};
constexpr Rule districtMisplaced{"district-misplaced", Severity::Error,
                                 "Districts spread from a player's city over resource hexes and sea."};
constexpr Rule districtLimit{"district-limit", Severity::Error,
                             "A player has few districts, and at most one on a hex."};

void offerRemoval(Problem<Scenario>& problem, Cell camp) {
    problem.at(camp).fixedBy(Text("Remove the camp at {}", camp), editOfHex(camp, [](Hex& hex) {
                                 hex.camp = false;
                                 hex.barbarians = 0;
                             }));
}

void offerBarbarians(Problem<Scenario>& problem, Cell cell, int count) {
    problem.at(cell).fixedBy(Text("Make it {}", count), editOfHex(cell, [count](Hex& hex) { hex.barbarians = count; }));
}

void checkCamp(const Hex& hex, const Options& chosen, Findings& findings) {
    if (!mayHoldCamp(hex.terrain)) {
        offerRemoval(findings.add(campOnWater, Text("The camp at {} stands in the {}", hex.at, hex.terrain)), hex.at);
        return;
    }
    if (!suitsCamp(hex.terrain)) {
        findings.add(campTerrain, Text("The camp at {} is on {}, not on a desert or gold field", hex.at, hex.terrain))
            .at(hex.at)
            .fixedBy(Text("Make it a desert"), editOfHex(hex.at, [](Hex& fixed) {
                         fixed.setKind({Terrain::Desert});
                         fixed.number.reset();
                     }));
    }
    if (const int guard = std::min(chosen[campBarbarians], chosen[barbarianLimit]); hex.barbarians < guard) {
        const Text message("The camp at {} starts with {} of its {} barbarians", hex.at, hex.barbarians, guard);
        offerBarbarians(findings.add(campUnmanned, message), hex.at, guard);
    }
}

void checkHexes(const Layout& layout, Findings& findings) {
    const Options& chosen = layout.scenario.options;
    const Range allowed{0, chosen[barbarianLimit]};
    int camps = 0;
    for (const Hex* hex : layout.hexes) {
        if (!hex->camp && hex->barbarians == 0) {
            continue;
        }
        if (!layout.scenario.uses(Module::Districts)) {
            const Text thing(hex->camp ? "The camp at {}" : "The band of barbarians at {}", hex->at);
            reportMissing(findings, Module::Districts, thing).at(hex->at);
        }
        if (!allowed.contains(hex->barbarians)) {
            const Text message("The hex at {} holds {} barbarians, but has room for {}", hex->at, hex->barbarians,
                               allowed.highest);
            offerBarbarians(findings.add(tooManyBarbarians, message), hex->at,
                            std::clamp(hex->barbarians, allowed.lowest, allowed.highest));
        }
        if (!hex->camp) {
            continue;
        }
        checkCamp(*hex, chosen, findings);
        if (++camps > chosen[campLimit]) {
            const Text message("The camp at {} is over the limit of {} camps", hex->at, chosen[campLimit]);
            offerRemoval(findings.add(tooManyCamps, message), hex->at);
        }
    }
}

std::vector<Cell> cellsAt(const Place& place) {
    if (const auto* corner = std::get_if<Corner>(&place)) {
        const auto cells = cellsOf(*corner);
        return {cells.begin(), cells.end()};
    }
    if (const auto* edge = std::get_if<Edge>(&place)) {
        return {cellsOf(*edge)[0], cellsOf(*edge)[1]};
    }
    return {std::get<Cell>(place)};
}

void checkBesideBarbarians(const Scenario& scenario, const Listed<Piece>& piece, Findings& findings) {
    const PieceKind kind = piece.value.kind;
    const bool isBuilt = isBuilding(kind) || kind == PieceKind::Road || kind == PieceKind::Ship;
    for (const Cell cell : cellsAt(piece.value.place)) {
        const Hex* hex = scenario.hexes.find(cell);
        if (hex == nullptr) {
            continue;
        }
        if (hex->camp && (isBuilding(kind) || kind == PieceKind::District)) {
            const Text message("{} touches the camp at {}", describe(piece.value), cell);
            reportPiece(findings, campBesideBuilding, piece, message).at(cell).on(itemAt(cell));
        } else if (isBuilt && barsBuilding(*hex, scenario.options)) {
            const Text message("{} is beside the barbarians at {}, where nothing is built", describe(piece.value),
                               cell);
            reportPiece(findings, pieceTerrain, piece, message).at(cell).on(itemAt(cell));
        }
    }
}

using Holding = std::pair<int, Cell>;

/// The districts that a chain of their owner's districts joins to one of that player's cities.
std::set<Holding> rootedDistricts(const std::vector<Piece>& pieces) {
    std::set<Holding> built;
    std::vector<Holding> offered;
    for (const Piece& piece : pieces) {
        if (piece.kind == PieceKind::District && std::holds_alternative<Cell>(piece.place)) {
            built.emplace(piece.player, std::get<Cell>(piece.place));
        } else if (foundsDistricts(piece.kind)) {
            for (const Cell cell : cellsAt(piece.place)) {
                offered.emplace_back(piece.player, cell);
            }
        }
    }
    std::set<Holding> rooted;
    while (!offered.empty()) {
        const Holding holding = offered.back();
        offered.pop_back();
        if (built.contains(holding) && rooted.insert(holding).second) {
            for (const Cell next : neighbours(holding.second)) {
                offered.emplace_back(holding.first, next);
            }
        }
    }
    return rooted;
}

void checkDistricts(const Layout& layout, Findings& findings) {
    const Scenario& scenario = layout.scenario;
    const std::set<Holding> rooted = rootedDistricts(scenario.pieces);
    std::set<Holding> seen;
    std::map<std::pair<int, bool>, int> used;
    for (const Listed<Piece>& district : layout.pieces) {
        const Piece& piece = district.value;
        if (piece.kind != PieceKind::District) {
            continue;
        }
        const Text name = describe(piece);
        if (!scenario.uses(Module::Districts)) {
            reportMissing(findings, Module::Districts, name).at(piece.place).on(district.item);
        }
        const Cell* cell = std::get_if<Cell>(&piece.place);
        const Hex* hex = cell != nullptr ? scenario.hexes.find(*cell) : nullptr;
        if (hex == nullptr || !mayHoldDistrict(hex->terrain)) {
            reportPiece(findings, districtMisplaced, district, Text("{} is not on a resource hex or sea", name));
            continue;
        }
        if (!rooted.contains({piece.player, *cell})) {
            reportPiece(findings, districtMisplaced, district,
                        Text("{} is joined to none of that player's cities, even through other districts", name));
        }
        const bool isHarbour = hex->terrain == Terrain::Sea;
        const int limit = scenario.options[isHarbour ? harbourDistricts : resourceDistricts];
        if (!seen.emplace(piece.player, *cell).second) {
            reportPiece(findings, districtLimit, district, Text("{} is that player's second on the hex", name));
        } else if (++used[{piece.player, isHarbour}] > limit) {
            reportPiece(findings, districtLimit, district,
                        Text(isHarbour ? "{} is over the limit of {} at sea" : "{} is over the limit of {} on land",
                             name, limit));
        }
    }
}

} // namespace

void checkPlacement(const Layout& layout, Findings& findings) {
    const Scenario& scenario = layout.scenario;
    checkHexes(layout, findings);
    checkDistricts(layout, findings);
    for (const Listed<Piece>& piece : layout.pieces) {
        checkBesideBarbarians(scenario, piece, findings);
    }
    if (scenario.robber && scenario.uses(Module::Districts)) {
        findings
            .add(robberUnused, Text("The robber starts at {}, but districts are played without him", *scenario.robber))
            .at(*scenario.robber)
            .on(ItemPath("robber"))
            .fixedBy(Text("Remove the robber"), [](Scenario& fixed) { fixed.robber.reset(); });
    }
}

void checkAdvice(const Layout& layout, Findings& findings) {
    const Scenario& scenario = layout.scenario;
    std::vector<Place> camps;
    for (const Hex* hex : layout.hexes) {
        if (hex->camp) {
            camps.emplace_back(hex->at);
        }
    }
    if (const int advised = advisedCamps(scenario.players.most, scenario.options); std::ssize(camps) != advised) {
        const Text message("The map has {}; the advice for {} is {}",
                           Text::counted(std::ssize(camps), "{} camp", "{} camps"),
                           Text::counted(scenario.players.most, "{} player", "{} players"), advised);
        findings.add(campCount, message).on(ItemPath("players")).places = camps;
    }
    if (const int advised = scenario.options[advisedTarget]; scenario.victoryPoints < advised) {
        findings
            .add(targetLow, Text("A target of {} points is low for districts; {} or more is advised",
                                 scenario.victoryPoints, advised))
            .on(ItemPath("victory_points"))
            .fixedBy(Text("Play to {}", advised), [advised](Scenario& fixed) { fixed.victoryPoints = advised; });
    }
}

} // namespace tilewright::catan::districts
