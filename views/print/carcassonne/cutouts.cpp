#include "views/art/carcassonne/tile_painter.h"
#include "views/print/carcassonne/tile_box.h"
#include "views/print/own_components.h"
#include "views/print/sheets/counters.h"

namespace tilewright::print {
namespace {

/// Copies of a tile differ in their scenery, but each different one adds to the file.
constexpr int sceneries = 3;

/// The base game's pieces come with the game itself.
bool isPrinted(const carcassonne::PieceRule& piece, const Settings& settings) {
    return !piece.box || (!settings.onlyMissing && piece.box != carcassonne::Module::Base);
}

} // namespace

std::vector<Cutout> tileCutouts(TileBox& box) {
    const Settings& settings = box.settings;
    const double scale = settings.tileSize / art::tileSize;
    const double bleed = settings.bleed / scale;
    const Drawing back = grouped({{box.backPicture(bleed).drawing, {}, scale}});
    std::vector<Cutout> cutouts;
    const auto add = [&](const Shared<carcassonne::Tile>& tile, int copies) {
        for (int copy = 0; copy < std::min(copies, sceneries); ++copy) {
            cutouts.push_back({QString::fromStdString(nameOf(*tile)), Outline::square(settings.tileSize),
                               (copies - copy + sceneries - 1) / sceneries,
                               grouped({{box.pictureOf(tile, copy, {}, bleed).drawing, {}, scale}}), back});
        }
    };
    for (const carcassonne::PreparedTile& each : box.preparation.tiles) {
        add(each.tile, settings.onlyMissing && isOfficial(each) ? 0 : each.count);
    }
    for (const carcassonne::Accessory& each : accessoriesOf(box.inPlay)) {
        if (each.piece->tile && isPrinted(*each.piece, settings)) {
            add(*each.piece->tile, each.count * box.scenario.players.most);
        }
    }
    return cutouts;
}

std::vector<Cutout> tokenCutouts(TileBox& box) {
    constexpr double size = 0.64;
    std::vector<Cutout> cutouts;
    for (const carcassonne::Accessory& each : accessoriesOf(box.inPlay)) {
        if (each.piece->tile || !isPrinted(*each.piece, box.settings)) {
            continue;
        }
        const auto pictureOf = [&](std::optional<Icon> icon) {
            carcassonne::Look look = each.piece->look;
            look.emblem = icon ? Emblem{icon} : look.emblem;
            return box.pictureOf(look);
        };
        std::ranges::move(faceCounters(each.name, each.piece->faces, size, box.settings, pictureOf),
                          std::back_inserter(cutouts));
        for (int seat = 0; each.piece->faces.empty() && seat < (each.perPlayer ? box.scenario.players.most : 1);
             ++seat) {
            const QColor rim =
                each.perPlayer ? art::palette::players[static_cast<std::size_t>(seat) % art::palette::players.size()]
                               : art::palette::sand;
            const QString name = capitalised(each.perPlayer ? Text("{} {}", each.name, seat + 1) : each.name);
            cutouts.push_back(
                counterOf(name, each.count, size, box.settings, {rim, box.pictureOf(each.piece->look, seat), name}));
        }
    }
    return cutouts;
}

} // namespace tilewright::print
