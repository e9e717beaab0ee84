#include "model/files/used_part.h"

#include "model/carcassonne/editing/mark_edits.h"

#include <algorithm>

namespace tilewright::files {

UsedPart::UsedPart(const carcassonne::Scenario& user, const carcassonne::Library& library) {
    for (const carcassonne::LaidTile& laid : user.layout) {
        namedTiles_.insert(laid.tile);
    }
    for (const Shared<carcassonne::Example>& example : user.examples) {
        for (const carcassonne::RecordedTurn& turn : example->turns) {
            namedTiles_.insert(turn.tile);
        }
    }
    const std::vector<carcassonne::AvailableTile> tiles = availableTiles(user, library);
    const auto travels = [&](const carcassonne::AvailableTile& each) {
        return each.set == nullptr || uses(*each.tile);
    };
    for (const carcassonne::AvailableTile& each : tiles) {
        if (each.tile->pair && travels(each)) {
            namedTiles_.insert(*each.tile->pair);
        }
    }
    for (const carcassonne::AvailableTile& each : tiles) {
        for (const carcassonne::AnyMark& mark : travels(each) ? allMarksOf(*each.tile) : carcassonne::Marks()) {
            if (const auto* symbol = std::get_if<carcassonne::SymbolId>(&mark)) {
                symbols_.insert(symbol->text);
            }
        }
    }
}

carcassonne::Scenario UsedPart::of(const carcassonne::Scenario& set, bool isPack) const {
    carcassonne::Scenario used{
        .about = {.title = set.about.title, .author = set.about.author, .licence = set.about.licence}};
    std::ranges::copy_if(set.sets, std::back_inserter(used.sets),
                         [&](const auto& name) { return isPack || name.isFile(); });
    if (isPack) {
        used.own = set.own;
        used.settings = set.settings;
        used.modules = set.modules;
        used.layout = set.layout;
        used.about.rules = set.about.rules;
    }
    std::ranges::copy_if(set.symbols, std::back_inserter(used.symbols), [&](const carcassonne::Symbol& symbol) {
        return isPack || symbols_.contains(symbol.id.text);
    });
    for (const Shared<carcassonne::Tile>& tile : set.tiles) {
        if (isPack || uses(*tile)) {
            used.tiles.push_back(tile);
        }
    }
    const auto isShown = [&](const Shared<carcassonne::EdgeKind>& kind) {
        return std::ranges::any_of(used.tiles, [&](const Shared<carcassonne::Tile>& tile) {
            return std::ranges::count(tile->features, kind->id, &carcassonne::Feature::ownId) > 0;
        });
    };
    std::ranges::copy_if(set.edgeKinds, std::back_inserter(used.edgeKinds), isShown);
    const auto isAboutAUsedTile = [&](const carcassonne::Place& place) {
        const auto* id = std::get_if<carcassonne::TileId>(&place);
        return id != nullptr && std::ranges::any_of(used.tiles, [&](const auto& tile) { return tile->id == *id; });
    };
    std::ranges::copy_if(set.waivers, std::back_inserter(used.waivers), [&](const Waiver<carcassonne::Place>& waiver) {
        return waiver.at.empty() || std::ranges::any_of(waiver.at, isAboutAUsedTile);
    });
    return used;
}

} // namespace tilewright::files
