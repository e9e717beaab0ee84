#include "views/catan/table/island_icons.h"

#include "views/art/catan/looks.h"
#include "views/art/catan/standing_pieces.h"
#include "views/art/lettering.h"
#include "views/art/strokes.h"
#include "views/panels/icons.h"

namespace tilewright::views {
namespace {

const QRectF iconSquare(-6, -6, 12, 12);

void drawGood(QPainter& painter, const catan::GoodFacts& good) {
    if (good.supply) {
        const QColor colour = art::colourOf(good.tint);
        painter.setPen(art::roundPen(colour.darker(130), 0.5));
        // White goes under the tint, so that a card is as bright in a dark window.
        for (const QColor& coat : {QColor(Qt::white), art::faded(colour, good.remark.empty() ? 0.45F : 0.9F)}) {
            painter.setBrush(coat);
            painter.drawRoundedRect(iconSquare.adjusted(0.4, 0.4, -0.4, -0.4), 2.2, 2.2);
        }
    }
    const QSizeF size = art::boundsOf(good.look).size();
    const double scale = (good.remark.empty() ? 10.4 : 9) / std::max(size.width(), size.height());
    painter.scale(scale, scale);
    art::drawLook(painter, good.look, 0, {}, false, spokenWords(good.name));
}

void drawTerm(QPainter& painter, const catan::GoodFacts& good, int change) {
    const art::PainterScope scope(painter);
    painter.setPen(art::roundPen(Qt::white, 0.4));
    painter.setBrush(change < 0 ? art::palette::crimson : legalColour.darker(125));
    painter.drawRoundedRect(QRectF(-17.5, -4, 11, 8), 4, 4);
    const QString count = QString(change < 0 ? "−%1" : "+%1").arg(std::abs(change));
    painter.fillPath(art::lettering(count, art::Typeface::BodyBold, count.size() > 2 ? 3.2 : 4.4).translated(-12, 0),
                     Qt::white);
    drawGood(painter, good);
}

} // namespace

QIcon iconOf(const catan::GoodFacts& good) {
    return paintedIcon(iconSquare, [good](QPainter& painter) { drawGood(painter, good); });
}

QIcon iconOf(const catan::Look& look, int player, const std::string& name) {
    return paintedIcon(art::boundsOf(look),
                       [=](QPainter& painter) { art::drawLook(painter, look, player, {}, false, name); });
}

TermsPicture pictureOfTerms(const catan::Contents& contents, const catan::Goods& going, const catan::Goods& coming) {
    constexpr int pitch = 26;
    std::vector<std::pair<catan::GoodFacts, int>> terms;
    for (const auto& [goods, sign] : {std::pair(&going, -1), {&coming, 1}}) {
        for (const catan::Good good : contents.goods.ids()) {
            if ((*goods)[good] > 0) {
                terms.emplace_back(contents.goods[good], sign * (*goods)[good]);
            }
        }
    }
    // More than two wrap, so that they stay large enough to read.
    const int count = static_cast<int>(terms.size());
    const QRectF bounds(QPointF(-18, -6.5), QSize(pitch * std::min(count, 2), 13 * ((count + 1) / 2)));
    const auto draw = [terms](QPainter& painter) {
        for (int index = 0; const auto& [good, change] : terms) {
            const art::PainterScope scope(painter);
            painter.translate(QPoint(pitch * (index % 2), 13 * (index / 2)));
            drawTerm(painter, good, change);
            ++index;
        }
    };
    return {paintedIcon(bounds, draw), (bounds.size() * 2).toSize()};
}

QIcon diceIcon(int red, int yellow) {
    return paintedIcon({-5.5, -5.5, yellow == 0 ? 11.0 : 22.0, 11},
                       [=](QPainter& painter) { art::drawDice(painter, red, yellow); });
}

} // namespace tilewright::views
