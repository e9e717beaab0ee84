#include "views/art/catan/tokens.h"

#include "model/common/random.h"
#include "views/art/catan/geometry.h"
#include "views/art/lettering.h"
#include "views/art/motif.h"
#include "views/art/strokes.h"

#include <algorithm>

namespace tilewright::art {
namespace {

constexpr QColor deepWater{0x1f, 0x4d, 0x6e};

/// Shrinks the text if it would be wider than `width`.
QPainterPath fitted(const QString& text, double height, double width, QPointF at, Typeface face = Typeface::BodyBold) {
    const QPainterPath path = lettering(text, face, height);
    const double scale = std::min(1.0, width / path.boundingRect().width());
    return QTransform::fromScale(scale, scale).map(path).translated(at);
}

/// A number with its pips below, `height` tall and centred on `at`.
void drawNumber(QPainter& painter, catan::Number number, QPointF at, double height, const QColor& usual) {
    const QColor colour = number.isRed() ? palette::crimson : usual;
    const QPainterPath digits = fitted(QString::number(number.value), height * (number.isRed() ? 1.1 : 1), 17, at,
                                       number.isRed() ? Typeface::BodyBold : Typeface::Body);
    // Outlining thickens the strokes, so that the light face still reads from across a table.
    painter.setPen(QPen(colour, height * 0.045, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    painter.drawPath(digits);
    QPainterPath dots;
    const double dot = height * 0.092;
    if (number.value == 6 || number.value == 9) {
        dots.addEllipse(digits.boundingRect().bottomRight() + QPointF(dot * 1.4, -dot), dot, dot);
    }
    for (int pip = 0; pip < number.pips(); ++pip) {
        dots.addEllipse(at + QPointF((pip - (number.pips() - 1) / 2.0) * dot * 2.8, height * 0.84), dot, dot);
    }
    painter.fillPath(dots, colour);
}

QPainterPath plateOf(const TokenFinish& finish, double reach, double rounding = 0) {
    QPainterPath square;
    square.addRoundedRect(-reach, -reach, 2 * reach, 2 * reach, rounding, rounding);
    return finish.square ? square : disc(reach);
}

void drawPier(QPainter& painter, QPointF from, QPointF to, const TokenFinish& finish) {
    const PainterScope scope(painter);
    const QLineF line(from, to);
    painter.translate(from);
    painter.rotate(-line.angle());
    const QRectF deck(1, -2, line.length() - 1, 4);
    QPainterPath posts;
    QPainterPath planks;
    for (int plank = 1; plank * 1.6 < deck.width(); ++plank) {
        const double x = deck.left() + plank * 1.6;
        planks.moveTo(x, deck.top());
        planks.lineTo(x, deck.bottom());
        if (plank % 4 == 1) {
            posts.addEllipse({x, deck.top()}, 0.7, 0.7);
            posts.addEllipse({x, deck.bottom()}, 0.7, 0.7);
        }
    }
    if (finish.style == ArtStyle::Painted && !finish.lowInk) {
        const QPointF shadow = QTransform().rotate(line.angle()).map(QPointF(0.45, 0.35));
        for (const double reach : {1, 2}) {
            painter.fillPath(closedPath(deck.translated(shadow * reach)), QColor(0x16, 0x24, 0x2c, 40));
        }
        painter.fillRect(deck, QColor(0x5e, 0x4c, 0x38));
        Random random(static_cast<std::uint64_t>(qRound(line.angle())));
        for (int plank = 0; plank + 1 < deck.width(); ++plank) {
            const double over = random.between(0, 0.25);
            painter.fillRect(QRectF(deck.left() + plank, deck.top() - over, 0.86, deck.height() + 0.25),
                             QColor(0xa8, 0x8e, 0x68).lighter(88 + random.below(24)));
        }
        painter.fillPath(posts, QColor(0x66, 0x50, 0x38));
        return;
    }
    fillOutlined(painter, closedPath(deck), finish.lowInk ? QColor(Qt::white) : QColor(0xc9, 0x9c, 0x62));
    painter.strokePath(planks, roundPen(palette::timber, 0.2));
    fillOutlined(painter, posts, palette::timber, 0.2);
}

} // namespace

void drawBlankToken(QPainter& painter, const QColor& rim, const TokenFinish& finish, const QColor& face) {
    const QColor edge = finish.lowInk ? Qt::white : rim;
    if (finish.bleed) {
        painter.fillPath(plateOf(finish, tokenSize / 2 + *finish.bleed), edge);
    } else {
        fillOutlined(painter, plateOf(finish, tokenSize / 2 - 0.15), edge);
    }
    if (finish.lowInk) {
        painter.strokePath(plateOf(finish, tokenSize / 2 - 1.3, 2.5), QPen(rim, 0.3));
    } else {
        painter.fillPath(plateOf(finish, tokenSize / 2 - 1.3, 2.5), face);
    }
}

void drawToken(QPainter& painter, NumberToken token, const TokenFinish& finish) {
    drawBlankToken(painter, palette::sand, finish);
    drawNumber(painter, token.number, {0, token.number.isValid() ? -1.7 : 0}, 9.6, palette::ink);
}

void drawToken(QPainter& painter, FishToken token, const TokenFinish& finish) {
    drawBlankToken(painter, deepWater.lighter(150), finish, QColor(0xea, 0xf6, 0xf6));
    drawMotif(painter, "fish", {-0.2, -4.4}, 1.05, finish.lowInk);
    drawNumber(painter, token.number, {0, 1.7}, 7.2, deepWater);
}

void drawToken(QPainter& painter, HarbourToken token, const TokenFinish& finish) {
    static constexpr std::array<std::pair<const char*, double>, countOf<catan::Trade>> icons{
        {{"logs", 1.3}, {"bricks", 1.45}, {"sheep", 1.7}, {"sheaf", 1.15}, {"ore", 1.5}, {"anchor", 1.15}}};
    static constexpr std::array<QColor, countOf<catan::Trade>> rims{palette::pine,  palette::roof,  palette::meadow,
                                                                    palette::wheat, palette::slate, deepWater};
    drawBlankToken(painter, rims[indexOf(token.trade)], finish);
    const auto& [motif, scale] = icons[indexOf(token.trade)];
    drawMotif(painter, motif, {0, 0.4}, scale, finish.lowInk);
    painter.fillPath(fitted(token.trade == catan::Trade::Any ? "3:1" : "2:1", 5.4, 14, {0, 5.5}), palette::ink);
}

void drawToken(QPainter& painter, LavaCorners corners, const TokenFinish& finish) {
    const QColor colour = finish.lowInk ? Qt::white : palette::lava;
    for (int mark = 0; mark < 6; ++mark) {
        const double degrees = degreesOf(stepped(corners.cornerOne, mark));
        const QPointF at = towards(degrees, 34.5);
        const QPolygonF pointer{towards(degrees, 42), at + towards(degrees + 90, 3), at + towards(degrees - 90, 3)};
        fillOutlined(painter, closedPath(pointer), colour);
        fillOutlined(painter, disc(4.1, at), colour);
        painter.fillPath(disc(3.3, at), finish.lowInk ? colour : palette::ivory);
        painter.fillPath(fitted(QString::number(mark + 1), 4.1, 6, at), palette::ink);
    }
}

void drawToken(QPainter& painter, Piers piers, const TokenFinish& finish) {
    const double seaward = degreesOf(piers.seaward);
    for (const int turn : {-90, 90}) {
        drawPier(painter, towards(seaward + turn, hexRadius / 2),
                 towards(seaward, harbourReach - 3) + towards(seaward + turn, 5), finish);
    }
}

void drawToken(QPainter& painter, Shoal shoal, const TokenFinish& finish) {
    const double seaward = degreesOf(shoal.seaward);
    const double spread = shoal.headland ? 120 : 60;
    const QPointF near = towards(seaward, 5.5);
    const QPointF far = towards(seaward, 19);
    const QPointF left = towards(seaward - spread, hexRadius - (shoal.headland ? 0 : 7));
    const QPointF right = towards(seaward + spread, hexRadius - (shoal.headland ? 0 : 7));
    painter.setPen(finish.lowInk ? roundPen(deepWater, 0.3) : roundPen(palette::foam, 0.6));
    painter.setBrush(faded(deepWater, finish.lowInk ? 0 : 0.6F));
    painter.drawPolygon(QPolygonF{near, near + left, far + left * 0.8, far, far + right * 0.8, near + right});
    const QPointF middle = (near + far) / 2;
    for (const QPointF arm : {left, right}) {
        drawMotif(painter, "fish", middle + arm * 0.45 + QPointF(0, 1.6), 0.8, finish.lowInk);
        drawMotif(painter, "fish", middle + arm * 0.72 + QPointF(0, 1.3), 0.65, finish.lowInk);
    }
    painter.translate(towards(seaward, 15));
    painter.scale(0.8, 0.8);
    drawToken(painter, FishToken{shoal.number}, finish);
}

void drawToken(QPainter& painter, Tally tally, const TokenFinish&) {
    fillOutlined(painter, disc(5), palette::crimson);
    painter.fillPath(fitted(QString::number(tally.count), 5, 8, {}), palette::ivory);
}

} // namespace tilewright::art
