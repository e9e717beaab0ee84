#include "views/art/catan/looks.h"

#include "model/common/overloaded.h"
#include "views/art/catan/own_markers.h"
#include "views/art/catan/pieces.h"
#include "views/art/motif.h"
#include "views/art/strokes.h"

#include <map>
#include <variant>

namespace tilewright::art {

QColor colourOf(catan::Tint tint) {
    using enum catan::Tint;
    static const std::map<catan::Tint, QColor> colours{{Pine, palette::pine},
                                                       {Roof, palette::roof},
                                                       {Meadow, palette::meadow},
                                                       {Wheat, palette::wheat},
                                                       {Slate, palette::slate},
                                                       {Leaf, palette::leaf},
                                                       {Water, palette::water},
                                                       {Gold, {0xf2, 0xc2, 0x30}},
                                                       {Earth, palette::earth},
                                                       {Navy, palette::water.darker(130)},
                                                       {Wine, palette::crimson.darker(120)},
                                                       {Parchment, palette::parchment}};
    return colours.at(tint);
}

void drawLook(QPainter& painter, const catan::Look& look, int player, std::optional<catan::Side> side, bool lowInk,
              const std::string& name) {
    const auto drawCentred = [&](const catan::Motif& motif) {
        const QString file = QString::fromStdString(motif.name);
        drawMotif(painter, file, -motifBounds(file).center(), 1, lowInk);
    };
    std::visit(Overloaded{[](std::monostate) {},
                          [&](catan::PieceKind kind) { draw(painter, PlayerPiece{kind, player, side}, 0, lowInk); },
                          drawCentred,
                          [&](const Emblem& emblem) {
                              player == 0 ? drawSign(painter, {emblem, name}, counterRadius, lowInk)
                                          : drawMarker(painter, {.sign = {emblem, name}, .player = player}, lowInk);
                          }},
               look);
}

QRectF boundsOf(const catan::Look& look) {
    if (const auto* kind = std::get_if<catan::PieceKind>(&look)) {
        return outlineOf({*kind}).boundingRect().adjusted(-1, -1, 2, 2);
    }
    if (const auto* motif = std::get_if<catan::Motif>(&look)) {
        const QRectF bounds = motifBounds(QString::fromStdString(motif->name));
        return bounds.translated(-bounds.center());
    }
    return disc(counterRadius + 1.5).boundingRect();
}

} // namespace tilewright::art
