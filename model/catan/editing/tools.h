#pragma once

#include "model/catan/editing/edits.h"
#include "model/common/problem.h"

/// What each tool does to a scenario. The canvas shows and commits the very same Outcome.
namespace tilewright::catan {

enum class Tool {
    Select,
    Brush,
    Fill,
    Line,
    Hexagon,
    Eyedropper,
    Erase,
    Lock,
    Region,
    Harbour,
    Camp,
    Barbarians,
    Fish,
    FishingGround,
    Robber,
    Pirate,
    Piece,
    NoStart,
    Marker,
    Label,
};

constexpr auto wordsFor(Tool) {
    return std::to_array<Word>({{"select", "select"},
                                {"brush", "brush"},
                                {"fill", "fill"},
                                {"line", "line"},
                                {"hexagon", "hexagon"},
                                {"eyedropper", "eyedropper"},
                                {"erase", "erase"},
                                {"lock", "lock"},
                                {"region", "region"},
                                {"harbour", "harbour"},
                                {"camp", "camp"},
                                {"barbarians", "barbarians"},
                                {"fish", "fish"},
                                {"fishing-ground", "fishing ground"},
                                {"robber", "robber"},
                                {"pirate", "pirate"},
                                {"piece", "starting piece"},
                                {"no-start", "no start"},
                                {"marker", "own thing"},
                                {"label", "label"}});
}

constexpr bool edits(Tool tool) {
    return tool != Tool::Select && tool != Tool::Eyedropper;
}

/// Whether the brush size applies.
constexpr bool hasSize(Tool tool) {
    return tool == Tool::Brush || tool == Tool::Line || tool == Tool::Erase || tool == Tool::Lock ||
           tool == Tool::Region;
}

constexpr bool paintsTerrain(Tool tool) {
    return tool >= Tool::Brush && tool <= Tool::Hexagon;
}

/// One click puts a thing down, or takes it away again.
constexpr bool placesThing(Tool tool) {
    return tool >= Tool::Harbour;
}

/// Redrawn from its start as the pointer moves, where the others leave a trail.
constexpr bool drawsShape(Tool tool) {
    return tool == Tool::Line || tool == Tool::Hexagon;
}

struct ToolSettings {
    Tool tool = Tool::Brush;
    Terrain terrain = Terrain::Forest;
    /// Rings of hexes round the one that is pointed at.
    int radius = 0;
    Numbering numbering = Numbering::Deal;
    Symmetry symmetry = Symmetry::None;
    Cell symmetryCentre;
    Trade trade = Trade::Any;
    PieceKind piece = PieceKind::Settlement;
    int player = 1;
    /// The id of the scenario's own terrain that is painted in place of `terrain`. Empty for none.
    std::string ownTerrain;
    /// The index of the region that is painted. One that the scenario lacks is a new region.
    std::size_t region = 0;
    /// The id of the designer's thing that is put down, and whose it is. 0 is nobody's.
    std::string thing;
    int owner = 0;
    std::string label;

    bool operator==(const ToolSettings&) const = default;
};

/// What the painting tools put down.
HexKind kindPainted(const ToolSettings& settings, const Scenario& scenario);

/// In the order of Place's alternatives.
enum class PlaceKind { Cell, Edge, Corner };

/// What the tool is pointed at. The eraser and the label take any kind of place.
PlaceKind aimOf(const ToolSettings& settings, const Scenario& scenario);

struct Objection {
    Severity severity;
    Text reason;
};

struct Outcome {
    Scenario scenario;
    /// The places that it touches, with their symmetric images.
    std::vector<Place> places;
    /// The worst problem that it causes.
    std::optional<Objection> objection;
    /// Then `scenario` shows what was attempted, and must not be committed.
    bool refused = false;
};

/// A click at a place, which may be the start of a drag.
Outcome click(const Scenario& scenario, const ToolSettings& settings, const Place& place);

/// A drag. `scenario` is the one at `from`: before the drag for a shape, and at the last position for a trail.
Outcome drag(const Scenario& scenario, const ToolSettings& settings, Cell from, Cell to);

/// Numbers the hexes and fishing grounds at these places. Nothing clears a hex's number.
Outcome typeNumber(const Scenario& scenario, const std::vector<Place>& places, std::optional<Number> number);

/// Writes a number on one of the scenario's markers. 0 clears it.
Outcome numberMarker(const Scenario& scenario, std::size_t index, int number);

/// Switches on the modules that the difference needs, and finds the worst problem that it brings.
std::optional<Objection> settle(const Scenario& before, Scenario& after);

} // namespace tilewright::catan
