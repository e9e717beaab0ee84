#include "views/carcassonne/rules/tile_expansions.h"

#include "model/carcassonne/editing/mark_edits.h"
#include "model/carcassonne/editing/set_edits.h"
#include "model/carcassonne/mark_facts.h"
#include "model/carcassonne/modules/modules.h"
#include "model/files/library.h"
#include "views/art/carcassonne/pieces.h"
#include "views/art/carcassonne/tile_pixmaps.h"
#include "views/panels/rules/expansion_maker.h"

namespace tilewright::views {
namespace {

using TileMaker = ExpansionMaker<carcassonne::Scenario>;

/// The first that has a mark or a symbol, and one from the middle of the set.
std::vector<Shared<carcassonne::Tile>> tilesToShow(std::vector<Shared<carcassonne::Tile>> tiles) {
    std::ranges::stable_partition(tiles, [](const auto& tile) { return !allMarksOf(*tile).empty(); });
    return tiles.size() <= 2 ? tiles : std::vector{tiles.front(), tiles[tiles.size() / 3]};
}

Vignette vignetteOfTile(const Document& document, const Shared<carcassonne::Tile>& tile,
                        const carcassonne::Scenario* from = nullptr) {
    return [&document, tile, from](QPainter& painter, const QRectF& square) {
        const carcassonne::Library library =
            from != nullptr ? files::libraryFor(files::ScenarioFile{*from}, {}).forCarcassonne : carcassonne::Library();
        art::drawCachedTile(painter, square, *tile, {.library = &library, .art = aboutOf(document.scenario()).art});
    };
}

std::vector<Vignette> pictureOfModule(const Document& document, carcassonne::Module module,
                                      const carcassonne::TileSet* set) {
    using enum carcassonne::Module;
    std::vector<Vignette> picture;
    if (set != nullptr) {
        std::ranges::transform(tilesToShow(set->tiles), std::back_inserter(picture),
                               [&](const auto& tile) { return vignetteOfTile(document, tile); });
    } else if (module == ArrowsAndPairs) {
        picture.push_back(vignetteOfTile(document, carcassonne::Tile{.quest = carcassonne::Side::E}));
    }
    for (const carcassonne::Mark mark : every<carcassonne::Mark>) {
        if (factsOf(mark).module == module) {
            picture.emplace_back(
                [mark](QPainter& painter, const QRectF& square) { art::drawMark(painter, mark, square); });
        }
    }
    if (picture.empty()) {
        picture.push_back(vignetteOf({module == DualDragon || module == DragonRiders ? Icon::Dragon : Icon::Scroll}));
    }
    return picture;
}

Expansion tileModule(const Document& document, const TileMaker& maker, carcassonne::Module module) {
    const carcassonne::SetName name{std::string(keyOf(module))};
    const carcassonne::TileSet* set = files::carcassonneLibrary().find(name);
    if (set == nullptr) {
        return maker.ofModule(module, pictureOfModule(document, module, nullptr));
    }
    const auto mix = [name](carcassonne::Scenario& next, bool on) { mixIn(next, name, on); };
    Expansion made = maker.ofModule(module, pictureOfModule(document, module, set), mix);
    made.options = [maker, name, mix, options = made.options] {
        const QString label = QObject::tr("With its tiles");
        std::vector<Property> rows{
            {label, Property::Switch{std::ranges::count(maker.scenario().sets, name) > 0, maker.changing(label, mix)},
             QObject::tr("Tiles and rules can be used without each other.")}};
        std::ranges::move(options(), std::back_inserter(rows));
        return rows;
    };
    return made;
}

Expansion tilePack(const Document& document, const TileMaker& maker, const std::string& id,
                   const carcassonne::Scenario& pack) {
    std::vector<Shared<carcassonne::Tile>> tiles = pack.tiles;
    for (const carcassonne::SetName& name : pack.sets) {
        const carcassonne::TileSet* set = files::carcassonneLibrary().find(name);
        if (tiles.empty() && set != nullptr && name.text != keyOf(carcassonne::Module::Base)) {
            tiles = set->tiles;
        }
    }
    std::vector<Vignette> picture;
    for (const auto& tile : tilesToShow(tiles)) {
        if (picture.empty() ||
            std::ranges::all_of(pack.own.things, [](const auto& thing) { return thing->emblem.empty(); })) {
            picture.push_back(vignetteOfTile(document, tile, &pack));
        }
    }
    const carcassonne::SetName name{id, true};
    return maker.ofPack(
        id, pack, picture, [name](const carcassonne::Scenario& now) { return std::ranges::count(now.sets, name) > 0; },
        [name](carcassonne::Scenario& next, bool on) { mixIn(next, name, on); });
}

} // namespace

std::vector<Expansion> tileExpansions(Document& document) {
    const TileMaker maker(document);
    std::vector<Expansion> all;
    std::vector<Expansion> unplayed;
    for (const carcassonne::Module module : everyModule<carcassonne::Module>()) {
        Expansion made = tileModule(document, maker, module);
        if (!ruleModule(module).isCompanion) {
            all.push_back(std::move(made));
            continue;
        }
        // Its pack switches it on too, and has a card of its own.
        made.card.origin = QObject::tr("Companion module");
        made.isOn = [maker, module] { return maker.scenario().modules.contains(module); };
        unplayed.push_back(std::move(made));
    }
    for (const auto& [id, pack] : TileMaker::bundledPacks(Game::Carcassonne)) {
        all.push_back(tilePack(document, maker, id, pack));
    }
    std::ranges::move(unplayed, std::back_inserter(all));
    return all;
}

} // namespace tilewright::views
