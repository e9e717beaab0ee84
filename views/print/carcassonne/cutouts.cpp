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
        cutouts.back().pile.seat = each.perPlayer ? seat + 1 : 0;
    }
    return cutouts;
}

class TileCutter {
public:
    explicit TileCutter(TileBox& box)
        : box_(box), side_(faceWidth(box.settings.tileSize, box.settings)), scale_(side_ / art::tileSize),
          bleed_(box.settings.bleed / scale_), back_(grouped({{box.backPicture(bleed_).drawing, {}, scale_}})) {}

    Cutout cutoutOf(const Shared<carcassonne::Tile>& tile, int scenery) const {
        Cutout cutout{.name = translatedOwn(nameOf(*tile)),
                      .outline = Outline::square(side_),
                      .front = grouped({{box_.pictureOf(tile, scenery, {}, bleed_).drawing, {}, scale_}}),
                      .isCard = true};
        giveBack(cutout, back_, box_.settings);
        return cutout;
    }

private:
    TileBox& box_;
    double side_;
    double scale_;
    double bleed_;
    Drawing back_;
};

} // namespace

std::vector<Cutout> tileCutouts(TileBox& box) {
    const Settings& settings = box.settings;
    const TileCutter cutter(box);
    std::vector<Cutout> cutouts;
    const auto add = [&](const Shared<carcassonne::Tile>& tile, int copies, const Pile& pile,
                         const QStringList& advice) {
        for (int copy = 0; copy < std::min(copies, sceneries); ++copy) {
            Cutout& cutout = cutouts.emplace_back(cutter.cutoutOf(tile, copy));
            cutout.copies = (copies - copy + sceneries - 1) / sceneries;
            cutout.advice = advice + cutout.advice;
            cutout.pile = pile;
        }
    };
    const carcassonne::Preparation printed = box.withSetAside();
    for (const carcassonne::PreparedTile& each : printed.tiles) {
        const bool isSpread = settings.format == Format::Tabletop && box.find(each.tile->id)->tile == each.tile;
        const auto laid =
            isSpread ? std::ranges::count(printed.layout, each.tile->id, &carcassonne::LaidTile::tile) : 0;
        const Pile pile =
            each.isSetAside() ? Pile{QObject::tr("Set aside")} : Pile{capitalised(Text(each.stack.word.label)), true};
        add(each.tile, settings.onlyMissing && isOfficial(each) ? 0 : each.count - static_cast<int>(laid), pile,
            each.isSetAside() ? QStringList(notPlayedAdvice()) : QStringList());
    }
    for (const carcassonne::Accessory& each : accessoriesOf(box.inPlay)) {
        if (each.piece->tile && isPrinted(*each.piece, settings)) {
            add(*each.piece->tile, each.count * box.scenario.players.most, {}, {});
        }
    }
    return cutouts;
}

void spreadStart(Spread& spread, TileBox& box) {
    spread.seats = box.scenario.players.most;
    spread.keepsScore = true;
    spread.grid = box.settings.tileSize;
    const TileCutter cutter(box);
    for (const carcassonne::LaidTile& laid : box.preparation.layout) {
        const carcassonne::PreparedTile* tile = box.find(laid.tile);
        if (tile != nullptr && box.settings.parts.contains(Part::Tiles) &&
            !(box.settings.onlyMissing && isOfficial(*tile))) {
            spread.laid.push_back({.piece = std::make_shared<Cutout>(cutter.cutoutOf(tile->tile, 0)),
                                   .at = QPointF(laid.at.x, laid.at.y) * spread.grid,
                                   .degrees = 90.0 * static_cast<double>(indexOf(laid.rotation))});
        }
    }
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
