#include "views/print/carcassonne/tile_box.h"

#include "views/art/carcassonne/tile_back.h"
#include "views/art/carcassonne/tile_painter.h"
#include "views/art/strokes.h"
#include "views/print/sheets/backs.h"

namespace tilewright::print {
namespace {

constexpr QPointF tileCorner(-art::tileSize / 2, -art::tileSize / 2);

QRectF tileSquare(double bleed = 0) {
    return Outline::square(art::tileSize).grownBy(bleed).bounds();
}

QPointF centreOf(carcassonne::Cell cell) {
    return QPointF(cell.x, cell.y) * art::tileSize;
}

} // namespace

TileBox::TileBox(const carcassonne::Scenario& printed, const carcassonne::Library& known, const Settings& chosen)
    : scenario(printed), library(known), settings(chosen), preparation(prepare(printed, known)),
      symbols(availableSymbols(printed, known)),
      pictureFiles_(std::make_shared<carcassonne::Library>(
          carcassonne::Library{.pictures = known.pictures, .emblems = known.emblems, .arrows = known.arrows})) {
    for (const carcassonne::PreparedTile& each : preparation.tiles) {
        byId_.try_emplace(each.tile->id, &each);
    }
}

carcassonne::Preparation TileBox::withSetAside() const {
    carcassonne::Preparation printed = preparation;
    for (carcassonne::PreparedTile& each : printed.tiles) {
        if (settings.setAsideTiles && !isOfficial(each)) {
            each.count = std::max(each.count, each.tile->count);
        }
    }
    return printed;
}

const carcassonne::PreparedTile* TileBox::find(const carcassonne::TileId& id) const {
    const auto found = byId_.find(id);
    return found == byId_.end() ? nullptr : found->second;
}

const Illustration& TileBox::pictureOf(const Shared<carcassonne::Tile>& tile, int copy, carcassonne::Rotation rotation,
                                       double bleed) {
    const auto [entry, isNew] = pictures_.try_emplace({&*tile, copy, rotation, bleed});
    if (isNew) {
        const carcassonne::PreparedTile* partner = tile->pair ? find(*tile->pair) : nullptr;
        const auto other = partner ? std::optional(partner->tile) : std::nullopt;
        const art::TileLook look{
            .copy = copy, .bleed = bleed, .rotation = rotation, .lowInk = settings.lowInk, .art = scenario.about.art};
        entry->second =
            shared({[look, other, face = tile, files = pictureFiles_](QPainter& painter) {
                        art::TileLook whole = look;
                        whole.library = files.get();
                        whole.otherHalf = other ? &**other : nullptr;
                        drawItems(painter, {{[&](QPainter& onto) { drawTile(onto, *face, whole); }, tileCorner}});
                    },
                    tileSquare(bleed)});
    }
    return entry->second;
}

Illustration TileBox::framed(const Shared<carcassonne::Tile>& tile, carcassonne::Rotation rotation, int copy) {
    const Drawing line = [](QPainter& painter) {
        painter.strokePath(art::closedPath(tileSquare()), QPen(art::palette::ink, 0.3));
    };
    return {grouped({{pictureOf(tile, copy, rotation).drawing}, {line}}), tileSquare()};
}

Illustration TileBox::backPicture(double bleed) const {
    if (scenario.about.backTone && !scenario.back && !settings.lowInk) {
        return {plainBack(Outline::square(art::tileSize).grownBy(bleed), *scenario.about.backTone), tileSquare(bleed)};
    }
    const Drawing back = [bleed, lowInk = settings.lowInk, own = scenario.back, files = pictureFiles_](QPainter& onto) {
        art::drawTileBack(onto, own, {.bleed = bleed, .lowInk = lowInk, .library = files.get()});
    };
    return shared({grouped({{back, tileCorner}}), tileSquare(bleed)});
}

Illustration TileBox::pictureOf(const carcassonne::AnyMark& mark) const {
    const QRectF frame(0, 0, 10, 10);
    return {[=, lowInk = settings.lowInk, files = pictureFiles_](QPainter& onto) {
                art::drawMark(onto, mark, frame, lowInk, files.get());
            },
            frame};
}

Illustration TileBox::pictureOf(const carcassonne::Look& piece, int seat) const {
    // Followers keep their colours even in low ink, since nothing else tells whose they are.
    const art::PieceLook look{seat, settings.lowInk && !piece.inSeatColour};
    return {[=](QPainter& painter) { art::drawTablePiece(painter, piece, look); }, art::boundsOf(piece)};
}

Tableau TileBox::tableauOf(const std::vector<carcassonne::LaidTile>& layout) {
    Tableau tableau;
    for (const carcassonne::LaidTile& laid : layout) {
        if (const carcassonne::PreparedTile* tile = find(laid.tile)) {
            tableau.things.push_back({framed(tile->tile, laid.rotation), centreOf(laid.at)});
            tableau.extent |= tileSquare(0.2).translated(centreOf(laid.at));
        }
    }
    return tableau;
}

} // namespace tilewright::print
