#include "views/catan/table/island_icons.h"

#include "views/art/motif.h"
#include "views/art/strokes.h"
#include "views/panels/icons.h"

namespace tilewright::views {
namespace {

using catan::Good;

const QRectF iconSquare(-6, -6, 12, 12);

void drawFitted(QPainter& painter, const QString& motif, double size) {
    const QRectF bounds = art::motifBounds(motif);
    const double scale = size / std::max(bounds.width(), bounds.height());
    art::drawMotif(painter, motif, -bounds.center() * scale, scale);
}

void drawPaper(QPainter& painter) {
    art::fillOutlined(painter, art::closedPath(QRectF(-3, -4, 6, 8)), art::palette::parchment, 0.5);
    for (const double y : {-2.0, 0.0, 2.0}) {
        painter.drawLine(QLineF(-1.6, y, 1.6, y));
    }
}

void drawCoin(QPainter& painter, const QColor& metal, double radius) {
    art::fillOutlined(painter, art::disc(radius), metal, 0.5);
    painter.strokePath(art::disc(radius * 0.62), art::roundPen(metal.darker(150), 0.6));
}

void drawGood(QPainter& painter, Good good) {
    if (good == Good::Gold) {
        drawCoin(painter, colourOf(good), 5);
        return;
    }
    painter.setPen(art::roundPen(colourOf(good).darker(130), 0.5));
    painter.setBrush(art::faded(colourOf(good), good < Good::Paper ? 0.45F : 0.9F));
    painter.drawRoundedRect(iconSquare.adjusted(0.4, 0.4, -0.4, -0.4), 2.2, 2.2);
    if (good == Good::Paper) {
        drawPaper(painter);
    } else if (good == Good::Coin) {
        drawCoin(painter, QColor(0xdd, 0xe1, 0xe6), 3.8);
    } else {
        constexpr std::array motifs{"logs", "bricks", "sheep", "sheaf", "ore", "", "carcassonne/cloth"};
        drawFitted(painter, motifs[indexOf(good)], 10.4);
    }
}

void drawDie(QPainter& painter, QPointF centre, int pips, const QColor& face, const QColor& ink) {
    painter.setPen(art::roundPen(face.darker(170), 0.4));
    painter.setBrush(face);
    painter.drawRoundedRect(QRectF(centre - QPointF(5, 5), QSizeF(10, 10)), 2, 2);
    constexpr std::array<QPointF, 3> pairs{{{2.6, -2.6}, {2.6, 2.6}, {2.6, 0}}};
    for (int pair = 0; pair < pips / 2; ++pair) {
        painter.fillPath(art::disc(1.05, centre + pairs[static_cast<std::size_t>(pair)]), ink);
        painter.fillPath(art::disc(1.05, centre - pairs[static_cast<std::size_t>(pair)]), ink);
    }
    if (pips % 2 == 1) {
        painter.fillPath(art::disc(1.05, centre), ink);
    }
}

} // namespace

QColor colourOf(Good good) {
    namespace palette = art::palette;
    return std::array{palette::pine, palette::roof,  palette::meadow, palette::wheat,          palette::slate,
                      palette::leaf, palette::wheat, palette::water,  QColor(0xf2, 0xc2, 0x30)}[indexOf(good)];
}

QIcon iconOf(Good good) {
    return paintedIcon(iconSquare, [good](QPainter& painter) { drawGood(painter, good); });
}

QIcon fishIcon() {
    return paintedIcon(iconSquare, [](QPainter& painter) { drawFitted(painter, "fish", 12); });
}

void drawDice(QPainter& painter, int red, int yellow) {
    drawDie(painter, {}, red, art::palette::crimson, Qt::white);
    if (yellow != 0) {
        drawDie(painter, {11, 0}, yellow, colourOf(Good::Gold), art::palette::ink);
    }
}

QIcon diceIcon(int red, int yellow) {
    return paintedIcon({-5.5, -5.5, yellow == 0 ? 11.0 : 22.0, 11},
                       [=](QPainter& painter) { drawDice(painter, red, yellow); });
}

} // namespace tilewright::views
