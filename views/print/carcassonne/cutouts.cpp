#include "views/art/carcassonne/tile_painter.h"
#include "views/print/carcassonne/tile_box.h"
#include "views/print/own_components.h"
#include "views/print/sheets/backs.h"
#include "views/print/sheets/counters.h"
#include "views/print/sheets/figures.h"

namespace tilewright::print {
namespace {

/// Copies of a tile differ in their scenery, but each different one adds to the file.
constexpr int sceneries = 3;

/// The base game's pieces usually come with the game itself.
bool isPrinted(const carcassonne::PieceRule& piece, const Settings& settings) {
    return !piece.box || settings.printsWoodenPieces() ||
           (!settings.onlyMissing && piece.box != carcassonne::Module::Base);
}

/// Players' tokens have no footing, and their models, such as tower blocks, are stacked or built on.
bool standsUp(const carcassonne::Accessory& each) {
    using carcassonne::Role;
    const carcassonne::PieceRule& piece = *each.piece;
    return piece.isFigure() || (piece.role == Role::Marker && !piece.footing.empty()) ||
           (piece.role == Role::Model && !each.perPlayer && !piece.look.liesFlat);
}

QString notPlayedAdvice() {
    return QObject::tr("Some of these pieces are set aside in this scenario, and are played with other expansions.");
}

std::vector<Cutout> cutoutsOf(const TileBox& box, const carcassonne::Accessory& each) {
    constexpr double size = 0.64;
    const carcassonne::PieceRule& piece = *each.piece;
    if (!piece.faces.empty()) {
        return faceCounters(each.name, piece.faces, size, box.settings, [&](std::optional<Icon> icon) {
            carcassonne::Look look = piece.look;
            look.emblem = icon ? Emblem{icon} : look.emblem;
            return box.pictureOf(look);
        });
    }
    std::vector<Cutout> cutouts;
    for (int seat = 0; seat < (each.perPlayer ? box.scenario.players.most : 1); ++seat) {
        const QColor rim = each.perPlayer
                               ? art::palette::players[static_cast<std::size_t>(seat) % art::palette::players.size()]
                               : art::palette::sand;
        const QString name = capitalised(each.perPlayer ? Text("{} {}", piece.name, seat + 1) : each.name);
        const CounterFace face{rim, box.pictureOf(piece.look, seat), name};
        cutouts.push_back(
            (standsUp(each) ? figureOf : counterOf)(name, each.count, size, box.settings, face, std::nullopt));
    }
    return cutouts;
}

} // namespace

std::vector<Cutout> tileCutouts(TileBox& box) {
    const Settings& settings = box.settings;
    const double side = faceWidth(settings.tileSize, settings);
    const double scale = side / art::tileSize;
    const double bleed = settings.bleed / scale;
    const Drawing back = grouped({{box.backPicture(bleed).drawing, {}, scale}});
    std::vector<Cutout> cutouts;
    const auto add = [&](const Shared<carcassonne::Tile>& tile, int copies, const QStringList& advice = {}) {
        for (int copy = 0; copy < std::min(copies, sceneries); ++copy) {
            cutouts.push_back({QString::fromStdString(nameOf(*tile)), Outline::square(side),
                               (copies - copy + sceneries - 1) / sceneries,
                               grouped({{box.pictureOf(tile, copy, {}, bleed).drawing, {}, scale}})});
            cutouts.back().advice = advice;
            giveBack(cutouts.back(), back, settings);
        }
    };
    const carcassonne::Preparation printed = box.withSetAside();
    for (const carcassonne::PreparedTile& each : printed.tiles) {
        add(each.tile, settings.onlyMissing && isOfficial(each) ? 0 : each.count,
            each.isSetAside() ? QStringList(notPlayedAdvice()) : QStringList());
    }
    for (const carcassonne::Accessory& each : accessoriesOf(box.inPlay)) {
        if (each.piece->tile && isPrinted(*each.piece, settings)) {
            add(*each.piece->tile, each.count * box.scenario.players.most);
        }
    }
    return cutouts;
}

std::vector<Cutout> tokenCutouts(TileBox& box) {
    const carcassonne::Preparation printed = box.withSetAside();
    const carcassonne::InPlay game(box.scenario, printed);
    std::vector<Cutout> cutouts;
    for (const carcassonne::Accessory& each : accessoriesOf(game)) {
        if (each.piece->tile || !isPrinted(*each.piece, box.settings)) {
            continue;
        }
        for (Cutout& cutout : cutoutsOf(box, each)) {
            if (!box.inPlay.hasPiece(each.piece->key)) {
                cutout.advice << notPlayedAdvice();
            }
            cutouts.push_back(std::move(cutout));
        }
    }
    return cutouts;
}

} // namespace tilewright::print
