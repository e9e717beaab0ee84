#include "views/art/catan/own_look.h"

#include "model/common/per_thread.h"
#include "model/common/random.h"
#include "model/pixels/pixels.h"
#include "views/art/catan/geometry.h"
#include "views/art/lettering.h"
#include "views/art/strokes.h"

#include <QImage>

#include <map>

namespace tilewright::art {
namespace {

constexpr double pictureRim = 1.6;

/// The middle of the picture, cut to the hex, since SVG output cannot clip.
QImage cutToHex(const std::string& bytes) {
    const QImage whole = pixelsOf(bytes);
    if (whole.isNull()) {
        return {};
    }
    const QRectF hex = hexagon(-pictureRim).boundingRect();
    const double scale = std::clamp(std::min(whole.width() / hex.width(), whole.height() / hex.height()), 4.0, 12.0);
    QImage cut((hex.size() * scale).toSize(), QImage::Format_ARGB32_Premultiplied);
    cut.fill(Qt::transparent);
    const QImage covering = whole.scaled(cut.size(), Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    QPainter painter(&cut);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrushOrigin(cut.rect().center() - covering.rect().center());
    const QTransform toPixels = QTransform::fromTranslate(cut.width() / 2.0, cut.height() / 2.0).scale(scale, scale);
    painter.fillPath(closedPath(toPixels.map(hexagon(-pictureRim))), covering);
    return cut;
}

/// Text that is at most `widest` wide, in smaller letters if need be.
QPainterPath fittedLettering(const std::string& text, double height, double widest) {
    return letteringWithin(QString::fromStdString(text), Typeface::BodyBold, height, widest);
}

QRectF plateUnder(const QPainterPath& letters, double height) {
    const double width = std::max(height, letters.boundingRect().width() + 0.7 * height);
    return {-width / 2, -height / 2, width, height};
}

void drawPlate(QPainter& painter, const QPainterPath& letters, double height, const QColor& fill, const QColor& ink) {
    QPainterPath plate;
    plate.addRoundedRect(plateUnder(letters, height), height / 2, height / 2);
    painter.fillPath(plate, fill);
    painter.strokePath(plate, roundPen(ink, 0.35));
    painter.fillPath(letters, ink);
}

constexpr double labelHeight = 11;

QPainterPath lettersOf(const RegionLabel& label) {
    return fittedLettering(label.text, 5, 70);
}

} // namespace

bool drawOwnPicture(QPainter& painter, const catan::OwnTerrain& terrain) {
    if (terrain.picture->empty()) {
        return false;
    }
    // Each entry holds on to its bytes, so their address stays theirs.
    constexpr std::size_t mostKept = 64;
    auto& kept = perThread([] { return std::map<const std::string*, std::pair<Shared<std::string>, QImage>>(); });
    if (!kept.contains(&*terrain.picture)) {
        if (kept.size() == mostKept) {
            kept.clear();
        }
        kept[&*terrain.picture] = {terrain.picture, cutToHex(*terrain.picture)};
    }
    const QImage& image = kept[&*terrain.picture].second;
    if (image.isNull()) {
        return false;
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(hexagon(-pictureRim).boundingRect(), image);
    painter.strokePath(closedPath(hexagon(-pictureRim)), roundPen(palette::ink, 0.3));
    return true;
}

void drawOwnName(QPainter& painter, const catan::OwnTerrain& terrain) {
    const PainterScope scope(painter);
    painter.translate(0, 25);
    drawPlate(painter, fittedLettering(terrain.title(), 3.6, 44), 7.5, palette::parchment, palette::ink);
}

void drawFog(QPainter& painter, FogBank fog, bool lowInk) {
    painter.fillPath(closedPath(hexagon()), lowInk ? QColor(Qt::white) : QColor(0xcf, 0xd8, 0xe0, 215));
    Random random(static_cast<std::uint64_t>(fog.variety));
    for (const QPointF place :
         {QPointF(-3, -24), QPointF(-16, -7), QPointF(16, -3), QPointF(-11, 13), QPointF(7, 26)}) {
        const QPointF at = place + QPointF{random.between(-3, 3), random.between(-2, 2)};
        QPainterPath cloud;
        cloud.addRoundedRect(QRectF(at - QPointF(14, 2), QSizeF(28, 7)), 3.5, 3.5);
        for (const double across : {-6.5, 0.0, 6.5}) {
            cloud |= disc(random.between(4, across == 0 ? 7.5 : 5.5), at + QPointF(across, -2.5));
        }
        if (!lowInk) {
            painter.fillPath(cloud.translated(1, 1.6), faded(palette::slate, 0.2F));
            painter.fillPath(cloud, QColor(0xf4, 0xf7, 0xfa));
        }
        painter.strokePath(cloud, roundPen(faded(palette::slate, 0.55F), 0.3));
    }
    painter.strokePath(closedPath(hexagon(-0.2)), roundPen(faded(palette::slate, 0.6F), 0.4));
}

QColor regionColour(int region) {
    constexpr std::array<QColor, 6> colours{{{0x7b, 0x2f, 0xb5},
                                             {0xc4, 0x1e, 0x5c},
                                             {0x12, 0x3f, 0x9e},
                                             {0xb8, 0x4a, 0x00},
                                             {0x00, 0x66, 0x5c},
                                             {0x3b, 0x2c, 0x20}}};
    return colours[static_cast<std::size_t>(region) % colours.size()];
}

void drawRegionMark(QPainter& painter, RegionBorder border) {
    // Each region keeps its own distance from the edge, so that borders that coincide all show.
    const double inset = 1.6 + 2.2 * (border.region % 3);
    const double half = hexRadius / 2 - inset / 2;
    const QPointF middle = towards(degreesOf(border.side) + 180, inset);
    const QPointF along = towards(degreesOf(border.side) + 90, half);
    painter.setPen(roundPen(faded(Qt::white, 0.85F), 2.8));
    painter.drawLine(middle - along, middle + along);
    painter.setPen(roundPen(regionColour(border.region), 1.7));
    painter.drawLine(middle - along, middle + along);
}

void drawRegionMark(QPainter& painter, const RegionLabel& label) {
    drawPlate(painter, lettersOf(label), labelHeight, regionColour(label.region), Qt::white);
}

QRectF boundsOfLabel(const RegionLabel& label) {
    return plateUnder(lettersOf(label), labelHeight).adjusted(-0.5, -0.5, 0.5, 0.5);
}

} // namespace tilewright::art
