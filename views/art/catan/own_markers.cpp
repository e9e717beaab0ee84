#include "views/art/catan/own_markers.h"

#include "views/art/catan/geometry.h"
#include "views/art/catan/own_look.h"
#include "views/art/catan/pieces.h"
#include "views/art/catan/tokens.h"
#include "views/art/emblem.h"
#include "views/art/lettering.h"
#include "views/art/strokes.h"

#include <algorithm>

namespace tilewright::art {
namespace {

using Form = OwnMarker::Form;

constexpr double siteRadius = 12;
constexpr double stepRadius = 5;
constexpr double largeScale = 1.45;
constexpr double nameHeight = 7.4;
constexpr double widestName = 108;
constexpr double nameHalo = 2.4;

QColor colourOfTrack(int track, int player) {
    // The regions' colours, from the other end, so that a first track and a first region differ.
    return player > 0 ? colourOfPlayer(player) : regionColour(5 - track % 6);
}

void drawTag(QPainter& painter, const QString& text, QPointF at, double radius, const QColor& ground) {
    const QPainterPath letters = letteringWithin(text, Typeface::BodyBold, 1.05 * radius, 2.4 * radius);
    const double half = std::max(radius, letters.boundingRect().width() / 2 + 0.3 * radius);
    QPainterPath plate;
    plate.addRoundedRect(QRectF(at.x() - half, at.y() - radius, 2 * half, 2 * radius), radius, radius);
    fillOutlined(painter, plate, ground, 0.35);
    painter.fillPath(letters.translated(at), inkOn(ground));
}

void drawCounter(QPainter& painter, const OwnMarker& marker, bool lowInk) {
    const bool isDown = marker.form == Form::FaceDown;
    const QColor plain = lowInk ? QColor(Qt::white) : isDown ? palette::timber : palette::wheat;
    const QColor rim = marker.player > 0 ? colourOfPlayer(marker.player) : plain;
    const int layers = std::min(marker.count, 3);
    if (!lowInk) {
        painter.fillPath(disc(counterRadius, {1.1, 0.7 + 1.1 * layers}), faded(palette::ink, 0.3F));
    }
    for (int layer = layers; layer > 0; --layer) {
        fillOutlined(painter, disc(counterRadius, {0, 1.1 * layer}), lowInk ? rim : rim.darker(135));
    }
    fillOutlined(painter, disc(counterRadius), rim, 0.4);
    const double face = counterRadius - (marker.player > 0 ? 2.3 : 1.3);
    if (isDown) {
        // A back is dark, studded, and shows only which deck it is from.
        for (int stud = 0; stud < 12; ++stud) {
            painter.fillPath(disc(0.55, towards(30 * stud, counterRadius - 1.5)),
                             lowInk ? palette::ink : palette::wheat);
        }
        fillOutlined(painter, disc(6.5), lowInk ? QColor(Qt::white) : palette::sand, 0.2);
    } else {
        fillOutlined(painter, disc(face), lowInk ? QColor(Qt::white) : palette::ivory, 0.2);
    }
    drawSign(painter, marker.sign, isDown ? 6.5 : face, lowInk);
}

/// Flat, and without a shadow, as the map's own print.
void drawSite(QPainter& painter, const OwnMarker& marker, bool lowInk) {
    painter.fillPath(disc(siteRadius), lowInk ? QColor(Qt::white) : faded(palette::parchment, 0.86F));
    QPen border(marker.player > 0 ? colourOfPlayer(marker.player) : palette::timber, marker.player > 0 ? 1.5 : 0.55);
    border.setCapStyle(Qt::FlatCap);
    border.setDashPattern({2.2 / border.widthF(), 1.2 / border.widthF()});
    painter.strokePath(disc(siteRadius - 0.8), border);
    const PainterScope scope(painter);
    painter.translate(marker.number > 0 ? QPointF(-1, -1.4) : QPointF());
    drawSign(painter, marker.sign, siteRadius - (marker.number > 0 ? 1.8 : 0.6), lowInk);
}

/// A card with a round top, which stands in a wooden foot.
void drawFigure(QPainter& painter, const OwnMarker& marker, bool lowInk) {
    const auto foot = [](double x, double y) {
        QPainterPath oval;
        oval.addEllipse(QPointF(x, y), 10, 3.4);
        return oval;
    };
    const auto card = [](double half, double top) {
        QPainterPath arch({-half, 8.5});
        arch.arcTo(QRectF(-half, top, 2 * half, 2 * half), 180, -180);
        arch.lineTo(half, 8.5);
        arch.closeSubpath();
        return arch;
    };
    const QColor wood = lowInk ? QColor(Qt::white) : palette::slate;
    if (!lowInk) {
        painter.fillPath(foot(2.6, 11.4), faded(palette::ink, 0.3F));
    }
    fillOutlined(painter, foot(0, 10.2), lowInk ? wood : wood.darker(140), 0.4);
    fillOutlined(painter, foot(0, 8.4), lowInk ? wood : wood.lighter(125), 0.4);
    fillOutlined(painter, card(8.6, -13.5), wood, 0.4);
    fillOutlined(painter, card(7.5, -12.4), lowInk ? wood : palette::ivory, 0.2);
    const PainterScope scope(painter);
    painter.translate(0, -1.2);
    drawSign(painter, marker.sign, 8.6, lowInk);
}

void drawNumberOn(QPainter& painter, const OwnMarker& marker, double radius, bool lowInk) {
    if (const catan::Number roll{marker.number}; marker.form == Form::Site && roll.isValid()) {
        const PainterScope scope(painter);
        painter.translate(towards(135, radius + 0.5));
        painter.scale(0.72, 0.72);
        drawToken(painter, NumberToken{roll}, {.lowInk = lowInk});
    } else {
        drawTag(painter, QString::number(marker.number), towards(135, radius), 5,
                lowInk ? QColor(Qt::white) : palette::ivory);
    }
}

double plainRadiusOf(Form form) {
    return form == Form::Step ? stepRadius : form == Form::Site || form == Form::Figure ? siteRadius : counterRadius;
}

QPainterPath lettersOf(const PlaceName& name) {
    const QString text = QString::fromStdString(spokenWords(Text::own(name.text)));
    return QTransform().shear(-0.17, 0).map(letteringWithin(text, Typeface::Heading, nameHeight, widestName));
}

} // namespace

OwnMarker markerLookOf(const rules::Thing* thing, const catan::Marker& marker) {
    using rules::Nature;
    const Nature nature = thing != nullptr ? thing->nature : Nature::Token;
    return {.form = nature == Nature::Deck && marker.number == 0 ? Form::FaceDown
                    : nature == Nature::Site                     ? Form::Site
                    : nature == Nature::Figure                   ? Form::Figure
                    : nature == Nature::Track                    ? Form::Step
                                                                 : Form::Token,
            .sign = thing != nullptr ? Sign{thing->emblem, nameOf(*thing)} : Sign{.name = "?"},
            .number = marker.number,
            .count = marker.count,
            .player = marker.player};
}

double radiusOf(const OwnMarker& marker) {
    return plainRadiusOf(marker.form) * (marker.isLarge ? largeScale : 1);
}

void drawSign(QPainter& painter, const Sign& sign, double radius, bool lowInk) {
    if (sign.emblem.icon || !imageOf(sign.emblem.picture).isNull()) {
        drawEmblem(painter, sign.emblem, disc(0.78 * radius).boundingRect(), lowInk);
    } else {
        painter.fillPath(letteringWithin(initialsOf(sign.name), Typeface::Heading, 0.9 * radius, 1.5 * radius),
                         palette::ink);
    }
}

void drawMarker(QPainter& painter, const OwnMarker& marker, bool lowInk) {
    const PainterScope scope(painter);
    const double radius = plainRadiusOf(marker.form);
    painter.scale(radiusOf(marker) / radius, radiusOf(marker) / radius);
    if (marker.form == Form::Step) {
        painter.fillPath(disc(radius + 0.8), Qt::white);
        drawTag(painter, QString::number(marker.number), {}, radius, colourOfTrack(marker.track, marker.player));
    } else {
        const auto drawBody = marker.form == Form::Site     ? drawSite
                              : marker.form == Form::Figure ? drawFigure
                                                            : drawCounter;
        drawBody(painter, marker, lowInk);
        if (marker.number > 0) {
            drawNumberOn(painter, marker, radius, lowInk);
        }
        if (marker.count > 1) {
            drawTag(painter, "×" + QString::number(marker.count), towards(40, radius - 0.5), 4.4,
                    lowInk ? QColor(Qt::white) : palette::ink);
        }
    }
    // The seat's number tells the players apart without colour.
    if (const bool isStep = marker.form == Form::Step; marker.player > 0 && (!isStep || marker.number == 1)) {
        drawTag(painter, QString::number(marker.player), towards(225, radius + (isStep ? 1 : -1.3)), isStep ? 2.3 : 3,
                colourOfPlayer(marker.player));
    }
}

void drawArrow(QPainter& painter, TrackArrow arrow) {
    painter.rotate(arrow.degrees);
    const double tip = -arrow.length / 2.0;
    const QPainterPath shape = closedPath(QList<QPointF>{
        {0, tip}, {4.2, tip + 8}, {1.3, tip + 6.8}, {0.8, -tip}, {-0.8, -tip}, {-1.3, tip + 6.8}, {-4.2, tip + 8}});
    const QColor colour = colourOfTrack(arrow.track, arrow.player);
    painter.strokePath(shape, roundPen(inkOn(colour), 1.2));
    painter.fillPath(shape, colour);
}

void drawPlaceName(QPainter& painter, const PlaceName& name, bool lowInk) {
    const QPainterPath letters = lettersOf(name);
    painter.strokePath(letters, roundPen(lowInk ? QColor(Qt::white) : palette::ivory, nameHalo));
    painter.fillPath(letters, palette::ink);
}

QRectF boundsOfName(const PlaceName& name) {
    const QRectF letters = lettersOf(name).boundingRect();
    const QPointF far(std::max(-letters.left(), letters.right()) + nameHalo,
                      std::max(-letters.top(), letters.bottom()) + nameHalo);
    return {-far, far};
}

double roughWidthOf(const PlaceName& name) {
    return std::min(widestName, 0.75 * nameHeight * static_cast<double>(name.text.size()));
}

} // namespace tilewright::art
