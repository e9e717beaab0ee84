#include "model/catan/editing/tools.h"

#include "model/catan/checks/check.h"
#include "model/catan/editing/clip.h"
#include "model/catan/editing/marking.h"
#include "model/catan/modules/districts/districts.h"
#include "model/catan/regions.h"

#include <algorithm>

namespace tilewright::catan {
namespace {

/// Beyond this a slip of the mouse on a far zoomed-out map would make millions of hexes.
constexpr int largestHexagon = 60;

std::vector<Problem<Scenario>> problemsNotIn(const Scenario& before, const Scenario& after) {
    std::vector<Problem<Scenario>> problems = checkPlacement(after);
    std::erase_if(problems,
                  [](const auto& problem) { return problem.waived || problem.rule.severity == Severity::Note; });
    if (!problems.empty()) {
        std::set<std::pair<std::string_view, std::vector<Place>>> old;
        for (Problem<Scenario>& problem : checkPlacement(before)) {
            old.emplace(problem.rule.id, std::move(problem.places));
        }
        std::erase_if(problems, [&](const auto& problem) { return old.contains({problem.rule.id, problem.places}); });
    }
    return problems;
}

template <typename Spot>
std::set<Spot> withImages(const std::set<Spot>& spots, const ToolSettings& settings) {
    std::set<Spot> all;
    for (const Motion& motion : motionsOf(settings.symmetry, settings.symmetryCentre)) {
        for (const Spot& spot : spots) {
            all.insert(motion(spot));
        }
    }
    return all;
}

Cells cellsUnder(const Scenario& scenario, const ToolSettings& settings, Cell from, Cell to) {
    Cells cells;
    if (settings.tool == Tool::Fill) {
        for (const Cell start : withImages(Cells{to}, settings)) {
            cells.merge(patchAt(scenario.hexes, start));
        }
        return cells;
    }
    if (settings.tool == Tool::Hexagon) {
        return withImages(hexagonAround(from, std::min(distance(from, to), largestHexagon)), settings);
    }
    for (const Cell centre : lineBetween(from, to)) {
        cells.merge(hexagonAround(centre, settings.radius));
    }
    return withImages(cells, settings);
}

Outcome refusal(const Scenario& scenario, const Place& place, Text reason) {
    return {scenario, {place}, Objection{Severity::Error, std::move(reason)}, true};
}

/// Takes the thing away if it is there, and otherwise puts it in place of those that are `inTheWay`.
template <typename Thing>
void toggle(std::vector<Thing>& things, const Thing& thing, const auto& inTheWay) {
    if (std::erase(things, thing) == 0) {
        std::erase_if(things, inTheWay);
        things.push_back(thing);
    }
}

bool displaces(const Piece& placed, const Piece& other) {
    const bool besideEachOther = (placed.kind == PieceKind::Wall) != (other.kind == PieceKind::Wall) ||
                                 (placed.kind == PieceKind::District && placed.player != other.player) ||
                                 (std::holds_alternative<Edge>(placed.place) &&
                                  (placed.kind == PieceKind::Knight) != (other.kind == PieceKind::Knight));
    return placed.place == other.place && !besideEachOther;
}

void toggleOnHex(Scenario& scenario, Tool tool, Cell cell) {
    const Hex hex = *scenario.hexes.find(cell);
    if (tool == Tool::Camp) {
        setCamp(scenario, cell, !hex.camp);
    } else if (tool == Tool::Barbarians) {
        const int count = hex.barbarians < scenario.options[districts::barbarianLimit] ? hex.barbarians + 1 : 0;
        scenario.hexes.edit(cell, [&](Hex& edited) { edited.barbarians = count; });
    } else {
        const auto fish = hex.fish ? std::nullopt : std::optional(suggestFishNumber(scenario));
        scenario.hexes.edit(cell, [&](Hex& edited) { edited.fish = fish; });
    }
}

bool isLockedHex(const Scenario& scenario, const Place& place) {
    const Cell* cell = std::get_if<Cell>(&place);
    const Hex* hex = cell != nullptr ? scenario.hexes.find(*cell) : nullptr;
    return hex != nullptr && hex->locked;
}

constexpr bool needsHex(Tool tool) {
    return tool == Tool::Camp || tool == Tool::Barbarians || tool == Tool::Fish;
}

void placeThing(Scenario& scenario, const ToolSettings& settings, const Place& place) {
    const Tool tool = settings.tool;
    if (needsHex(tool)) {
        if (scenario.hexes.find(std::get<Cell>(place)) != nullptr && !isLockedHex(scenario, place)) {
            toggleOnHex(scenario, tool, std::get<Cell>(place));
        }
    } else if (tool == Tool::Harbour) {
        const Harbour harbour{std::get<Edge>(place), settings.trade};
        toggle(scenario.harbours, harbour, [&](const Harbour& other) { return other.edge == harbour.edge; });
    } else if (tool == Tool::FishingGround) {
        const Corner corner = std::get<Corner>(place);
        if (std::erase_if(scenario.fishingGrounds,
                          [&](const FishingGround& other) { return other.corner == corner; }) == 0) {
            scenario.fishingGrounds.push_back({corner, suggestFishNumber(scenario)});
        }
    } else if (tool == Tool::Piece) {
        const Piece piece{settings.player, settings.piece, place};
        toggle(scenario.pieces, piece, [&](const Piece& other) { return displaces(piece, other); });
    } else if (tool == Tool::Label) {
        toggle(scenario.labels, {settings.label, place}, [&](const Label& other) { return other.place == place; });
    } else if (tool == Tool::NoStart) {
        toggle(scenario.noStart, std::get<Corner>(place), [](Corner) { return false; });
    } else {
        std::optional<Cell>& figure = tool == Tool::Robber ? scenario.robber : scenario.pirate;
        figure = figure == std::get<Cell>(place) ? std::nullopt : std::optional(std::get<Cell>(place));
    }
}

Outcome clickToPlace(const Scenario& scenario, const ToolSettings& settings, const Place& place) {
    if (needsHex(settings.tool) && scenario.hexes.find(std::get<Cell>(place)) == nullptr) {
        return refusal(scenario, place, Text("there is no hex here; paint one first"));
    }
    if (needsHex(settings.tool) && isLockedHex(scenario, place)) {
        return refusal(scenario, place, Text("this hex is locked"));
    }
    const rules::Thing* thing = settings.tool == Tool::Marker ? placeableThing(scenario, settings.thing) : nullptr;
    if (settings.tool == Tool::Marker && thing == nullptr) {
        return refusal(scenario, place, Text("pick one of your own things in the palette, or make a new one"));
    }
    if (settings.tool == Tool::Label && settings.label.empty()) {
        return refusal(scenario, place, Text("type the label's words in the palette first"));
    }
    const bool isOneOfAKind = settings.tool == Tool::Robber || settings.tool == Tool::Pirate ||
                              (thing != nullptr && thing->nature == rules::Nature::Figure);
    const std::set<Place> places = isOneOfAKind ? std::set{place} : withImages(std::set{place}, settings);
    Outcome outcome{scenario, {places.begin(), places.end()}};
    if (thing != nullptr) {
        toggleMarkers(outcome.scenario, *thing, places, settings.owner);
    } else {
        std::ranges::for_each(places, [&](const Place& image) { placeThing(outcome.scenario, settings, image); });
    }
    outcome.objection = settle(scenario, outcome.scenario);
    // Taking a piece away is always allowed, even if it strands another.
    const bool removes = outcome.scenario.pieces.size() < scenario.pieces.size() ||
                         outcome.scenario.markers.size() < scenario.markers.size();
    outcome.refused = !removes && outcome.objection && outcome.objection->severity == Severity::Error;
    return outcome;
}

/// A click that does something other than its tool's usual work on cells.
std::optional<Outcome> specialClick(const Scenario& scenario, const ToolSettings& settings, const Place& place) {
    const std::set<Place> images = withImages(std::set{place}, settings);
    Outcome outcome{scenario, {images.begin(), images.end()}};
    const Cell* cell = std::get_if<Cell>(&place);
    if (settings.tool == Tool::Erase && (cell == nullptr || (settings.radius == 0 && holdsThings(scenario, place)))) {
        for (const Place& image : images) {
            if (!isLockedHex(scenario, image)) {
                removeThings(outcome.scenario, image);
            }
        }
        return outcome;
    }
    if (settings.tool == Tool::Brush && scenario.hexes.is(*cell, Terrain::Volcano) && !isLockedHex(scenario, place) &&
        scenario.hexes.find(*cell)->kind() == kindPainted(settings, scenario)) {
        outcome.scenario.hexes.edit(*cell, [](Hex& hex) { hex.cornerOne = stepped(hex.cornerOne, 1); });
        outcome.places = {place};
        return outcome;
    }
    return std::nullopt;
}

/// A click puts a hex into the region or takes it out, and a drag spreads what the click did.
void paintRegion(Scenario& scenario, std::size_t index, Cells cells, Cell from, Cell to) {
    std::erase_if(cells, [&](Cell cell) { return scenario.hexes.find(cell) == nullptr; });
    if (cells.empty()) {
        return;
    }
    if (index >= scenario.regions.size()) {
        index = scenario.regions.size();
        scenario.regions.emplace_back(Region{newRegionName(scenario)});
    }
    scenario.regions[index].edit([&](Region& region) {
        const bool adds = scenario.hexes.find(from) == nullptr || region.contains(from) == (from != to);
        setMembers(region, {cells.begin(), cells.end()}, adds);
    });
}

} // namespace

HexKind kindPainted(const ToolSettings& settings, const Scenario& scenario) {
    for (const Shared<OwnTerrain>& own : scenario.terrains) {
        if (own->id == settings.ownTerrain) {
            return {own->playsAs, own};
        }
    }
    return {settings.terrain};
}

PlaceKind aimOf(const ToolSettings& settings, const Scenario& scenario) {
    if (settings.tool == Tool::Marker) {
        constexpr EnumMap<rules::Footing, PlaceKind> kinds{{PlaceKind::Cell, PlaceKind::Edge, PlaceKind::Corner}};
        const rules::Thing* thing = placeableThing(scenario, settings.thing);
        return thing != nullptr ? kinds[thing->footing] : PlaceKind::Cell;
    }
    if (settings.tool == Tool::Harbour) {
        return PlaceKind::Edge;
    }
    if (settings.tool == Tool::FishingGround || settings.tool == Tool::NoStart) {
        return PlaceKind::Corner;
    }
    if (settings.tool != Tool::Piece || settings.piece == PieceKind::District) {
        return PlaceKind::Cell;
    }
    // With districts, walls stand on them and knights on edges.
    const bool withDistricts = scenario.uses(Module::Districts);
    if (settings.piece == PieceKind::Wall && withDistricts) {
        return PlaceKind::Cell;
    }
    const bool onEdge = settings.piece == PieceKind::Road || settings.piece == PieceKind::Ship ||
                        (settings.piece == PieceKind::Knight && withDistricts);
    return onEdge ? PlaceKind::Edge : PlaceKind::Corner;
}

Outcome click(const Scenario& scenario, const ToolSettings& settings, const Place& place) {
    if (placesThing(settings.tool)) {
        return clickToPlace(scenario, settings, place);
    }
    const Cell* cell = std::get_if<Cell>(&place);
    if (settings.tool == Tool::Region) {
        return drag(scenario, settings, *cell, *cell);
    }
    if (settings.tool != Tool::Lock && (settings.radius == 0 || !hasSize(settings.tool)) &&
        isLockedHex(scenario, place)) {
        return refusal(scenario, place, Text("this hex is locked"));
    }
    if (std::optional<Outcome> special = specialClick(scenario, settings, place)) {
        return std::move(*special);
    }
    Outcome outcome = drag(scenario, settings, *cell, *cell);
    if (settings.tool == Tool::Fill && outcome.places.empty()) {
        return refusal(scenario, place, Text("this empty space has no end; fill a patch of terrain or a hole"));
    }
    if (settings.tool != Tool::Lock) {
        outcome.objection = settle(scenario, outcome.scenario);
    }
    return outcome;
}

Outcome drag(const Scenario& scenario, const ToolSettings& settings, Cell from, Cell to) {
    Cells cells = cellsUnder(scenario, settings, from, to);
    Outcome outcome{scenario};
    if (settings.tool == Tool::Region) {
        paintRegion(outcome.scenario, settings.region, cells, from, to);
    } else if (settings.tool == Tool::Lock) {
        // A click flips the lock, and a drag spreads what it made.
        const Hex* start = scenario.hexes.find(from);
        const bool locks = start == nullptr || start->locked == (from != to);
        for (const Cell cell : cells) {
            outcome.scenario.hexes.edit(cell, [&](Hex& hex) { hex.locked = locks; });
        }
    } else if (cells = withoutLocked(scenario.hexes, std::move(cells)); settings.tool == Tool::Erase) {
        remove(outcome.scenario, cells);
    } else {
        paint(outcome.scenario, cells, kindPainted(settings, scenario), settings.numbering);
    }
    outcome.places.assign(cells.begin(), cells.end());
    return outcome;
}

Outcome typeNumber(const Scenario& scenario, const std::vector<Place>& places, std::optional<Number> number) {
    Outcome outcome{scenario};
    Text reason("point at a hex that takes a number");
    for (const Place& place : places) {
        const Cell* cell = std::get_if<Cell>(&place);
        const Hex* hex = cell != nullptr ? scenario.hexes.find(*cell) : nullptr;
        if (hex != nullptr && hex->locked) {
            reason = Text("this hex is locked");
        } else if (hex != nullptr && canBeNumbered(*hex)) {
            outcome.scenario.hexes.edit(*cell, [&](Hex& edited) { setNumber(edited, number); });
            outcome.places.push_back(place);
        }
        for (FishingGround& ground : outcome.scenario.fishingGrounds) {
            if (number && Place(ground.corner) == place) {
                ground.number = *number;
                outcome.places.push_back(place);
            }
        }
    }
    if (outcome.places.empty() || (number && !number->isValid())) {
        outcome.refused = true;
        outcome.objection = {Severity::Error, outcome.places.empty() ? reason : Text("a {} pays nobody", *number)};
    } else if (number) {
        outcome.objection = settle(scenario, outcome.scenario);
    }
    return outcome;
}

Outcome numberMarker(const Scenario& scenario, std::size_t index, int number) {
    const Marker& marker = scenario.markers.at(index);
    const rules::Thing* thing = placeableThing(scenario, marker.thing);
    if (number != 0 && thing != nullptr && thing->nature == rules::Nature::Deck) {
        return refusal(scenario, marker.place, Text("this one is dealt face down, so it shows no number"));
    }
    if (!markerNumbers.contains(number)) {
        return refusal(scenario, marker.place, Text("a marker's number goes from 1 to {}", markerNumbers.highest));
    }
    Outcome outcome{scenario, {marker.place}};
    outcome.scenario.markers[index].number = number;
    outcome.objection = settle(scenario, outcome.scenario);
    return outcome;
}

std::optional<Objection> settle(const Scenario& before, Scenario& after) {
    std::vector<Problem<Scenario>> problems = problemsNotIn(before, after);
    const EnumSet<Module> modules = after.modules;
    for (const Problem<Scenario>& problem : problems) {
        if (problem.rule.id == moduleMissing.id && problem.fix) {
            problem.fix->apply(after);
        }
    }
    if (after.modules != modules) {
        problems = problemsNotIn(before, after);
    }
    if (problems.empty()) {
        return std::nullopt;
    }
    return Objection{problems.front().rule.severity, problems.front().message};
}

} // namespace tilewright::catan
