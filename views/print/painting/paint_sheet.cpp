#include "views/print/painting/paint_sheet.h"

#include "views/art/carcassonne/plan/ground.h"
#include "views/art/carcassonne/tile_layers.h"
#include "views/art/lettering.h"
#include "views/art/strokes.h"
#include "views/print/output/svg.h"

#include <QBuffer>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <algorithm>

namespace tilewright::print {
namespace {

using carcassonne::Side;

constexpr double sheetBleed = 3;
constexpr double safeInset = 3;
constexpr QPointF faceCorner(paintSheetMargin, paintSheetMargin);
constexpr QColor guideColour{0xd6, 0x1f, 0x8c};

/// A corner mark is a black square with a white one in it.
constexpr double cornerMarkSize = 3;
constexpr double cornerMarkInset = 2.25;

std::array<QPointF, 4> cornerMarks() {
    constexpr double beyond = paintSheetSize - cornerMarkInset;
    return {
        {{cornerMarkInset, cornerMarkInset}, {beyond, cornerMarkInset}, {beyond, beyond}, {cornerMarkInset, beyond}}};
}

/// Draws as if each side in turn were north.
void forEachSide(QPainter& painter, const std::function<void(Side)>& draw) {
    for (const Side side : every<Side>) {
        const art::PainterScope scope(painter);
        painter.setWorldTransform(art::orientationOf({.rotation = static_cast<carcassonne::Rotation>(side)}), true);
        draw(side);
    }
}

/// Where the road or river on a side has to cross it, as lines between two depths.
void drawCrossing(QPainter& painter, const carcassonne::Tile& tile, Side side, double from, double to) {
    using enum carcassonne::FeatureKind;
    if (const carcassonne::FeatureKind kind = kindOn(tile, side); kind == Road || kind == River) {
        for (const double hand : {-0.5, 0.5}) {
            const double x = art::tileSize / 2 + hand * (kind == Road ? art::tiles::roadWidth : art::tiles::riverWidth);
            painter.drawLine(QLineF(x, from, x, to));
        }
    }
}

void drawFrame(QPainter& painter, const carcassonne::Tile& tile) {
    QPainterPath frame;
    frame.addRect(art::tiles::withBleed(paintSheetMargin));
    frame.addRect(art::tiles::withBleed(sheetBleed));
    painter.fillPath(frame, Qt::white);
    for (const QPointF mark : cornerMarks()) {
        const QRectF outer = centred({cornerMarkSize, cornerMarkSize}).translated(mark - faceCorner);
        painter.fillRect(outer, Qt::black);
        painter.fillRect(grown(outer, -cornerMarkSize / 3), Qt::white);
    }
    forEachSide(painter, [&](Side side) {
        painter.setPen(QPen(guideColour, 0.12));
        for (const double x : {0.0, art::tileSize}) {
            painter.drawLine(QLineF(x, -paintSheetMargin + 0.5, x, -sheetBleed));
        }
        drawCrossing(painter, tile, side, -sheetBleed - 1.5, -sheetBleed);
        const carcassonne::Feature* feature = featureOn(tile, side);
        const QString word = translated(feature != nullptr ? kindOf(*feature) : Text("field"));
        painter.translate(art::tileSize / 2, -paintSheetMargin + 1.7);
        painter.rotate(side == Side::S ? 180 : 0);
        painter.fillPath(art::lettering(word.left(30), art::Typeface::Body, 1.3), guideColour);
    });
}

/// A PNG has no layers, so its guides keep clear of the face, even when it is scaled or saved as a JPEG.
void drawGuides(QPainter& painter, const carcassonne::Tile& tile, bool overFace) {
    const double clear = overFace ? 0 : 0.3;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(guideColour, 0.12, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.drawRect(art::tiles::withBleed(clear));
    forEachSide(painter,
                [&](Side side) { drawCrossing(painter, tile, side, -sheetBleed, overFace ? safeInset : -clear); });
    if (overFace) {
        painter.setPen(QPen(guideColour, 0.08, Qt::DashLine));
        painter.drawRect(art::tiles::withBleed(-safeInset));
    }
}

Page sheetWith(Drawing drawing) {
    return {.part = Part::Tiles, .size = {paintSheetSize, paintSheetSize}, .items = {{std::move(drawing), faceCorner}}};
}

/// Copies what the SVG of a page draws, without its paper, and with ids that no other layer has.
void copyDrawing(QXmlStreamWriter& out, const QByteArray& svg, const QString& prefix) {
    QXmlStreamReader in(svg);
    in.setNamespaceProcessing(false);
    in.readNextStartElement();
    bool hasPassedPaper = false;
    for (int depth = 0; depth >= 0 && !in.atEnd();) {
        if (in.readNext() == QXmlStreamReader::EndElement && depth-- > 0) {
            out.writeEndElement();
        } else if (in.isStartElement()) {
            const QString name = in.qualifiedName().toString();
            if (name == "title" || name == "desc" || (name == "rect" && !std::exchange(hasPassedPaper, true))) {
                in.skipCurrentElement();
                continue;
            }
            ++depth;
            out.writeStartElement(name);
            for (const QXmlStreamAttribute& attribute : in.attributes()) {
                const QString key = attribute.qualifiedName().toString();
                QString value = attribute.value().toString();
                value = key == "id" ? prefix + value : value.replace("url(#", "url(#" + prefix);
                out.writeAttribute(key, key == "xlink:href" && value.startsWith('#') ? value.insert(1, prefix) : value);
            }
        }
    }
}

QByteArray layeredSvgOf(const carcassonne::Tile& tile, const art::TileLook& look) {
    QByteArray bytes;
    QXmlStreamWriter out(&bytes);
    out.setAutoFormatting(true);
    out.setAutoFormattingIndent(1);
    out.writeStartDocument();
    out.writeStartElement("svg");
    const QString size = QString::number(paintSheetSize);
    out.writeAttribute("xmlns", "http://www.w3.org/2000/svg");
    out.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
    out.writeAttribute("xmlns:inkscape", "http://www.inkscape.org/namespaces/inkscape");
    out.writeAttribute("xmlns:sodipodi", "http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd");
    out.writeAttribute("width", size + "mm");
    out.writeAttribute("height", size + "mm");
    out.writeAttribute("viewBox", "0 0 " + size + ' ' + size);
    const auto addGroup = [&](const QString& id, const Text& layer, bool isLocked, const Drawing& drawing) {
        out.writeStartElement("g");
        out.writeAttribute("id", id);
        if (!layer.empty()) {
            out.writeAttribute("inkscape:groupmode", "layer");
            out.writeAttribute("inkscape:label", translated(layer));
        }
        if (isLocked) {
            out.writeAttribute("sodipodi:insensitive", "true");
        }
        copyDrawing(out, svgOf(sheetWith(drawing)), id + '-');
        out.writeEndElement();
    };
    for (const art::TileLayer layer : every<art::TileLayer>) {
        addGroup(QString::fromUtf8(keyOf(layer)), Text("{}", layer), false,
                 [&](QPainter& painter) { drawTileLayer(painter, tile, look, layer); });
    }
    addGroup(guideLayerId, Text("Guides"), true, [&](QPainter& painter) { drawGuides(painter, tile, true); });
    // In no layer, so that a PNG that is exported without the guides is known again too.
    addGroup("frame", {}, true, [&](QPainter& painter) { drawFrame(painter, tile); });
    out.writeEndDocument();
    return bytes;
}

QByteArray flatPngOf(const carcassonne::Tile& tile, const art::TileLook& look) {
    constexpr double pixelsPerMillimetre = paintSheetPixels / paintSheetSize;
    const auto draw = [&](QPainter& painter) {
        art::drawTile(painter, tile, look);
        drawGuides(painter, tile, false);
        drawFrame(painter, tile);
    };
    QImage image = imageOf(sheetWith(draw), pixelsPerMillimetre);
    image.setDotsPerMeterX(qRound(1000 * pixelsPerMillimetre));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

} // namespace

files::Result<QByteArray> paintSheetOf(const carcassonne::Tile& tile, const art::TileLook& look, const QString& path) {
    art::TileLook whole = look;
    whole.bleed = sheetBleed;
    whole.rotation = carcassonne::Rotation::None;
    whole.tracing = false;
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        return layeredSvgOf(tile, whole);
    }
    if (path.endsWith(".png", Qt::CaseInsensitive)) {
        return flatPngOf(tile, whole);
    }
    return tl::unexpected(files::FileError{path, {}, Text("a tile goes to a paint program as .svg or .png")});
}

bool isPaintSheet(const QImage& image) {
    if (image.width() != image.height() || image.width() < 3 * paintSheetSize) {
        return false;
    }
    const auto lightnessAt = [&](QPointF point) {
        const QPointF pixel = point * image.width() / paintSheetSize;
        const QColor colour = image.pixelColor(static_cast<int>(pixel.x()), static_cast<int>(pixel.y()));
        return colour.alpha() < 128 ? 255 : qGray(colour.rgb());
    };
    const auto isWhole = [&](QPointF mark) {
        constexpr int contrast = 80;
        return std::ranges::all_of(every<Side>, [&](Side side) {
            const int ring = lightnessAt(mark + art::tiles::inward(side) * cornerMarkSize / 3);
            return lightnessAt(mark) > ring + contrast &&
                   lightnessAt(mark + art::tiles::inward(side) * cornerMarkSize * 0.62) > ring + contrast;
        });
    };
    // A stray stroke or a signature may cover one.
    return std::ranges::count_if(cornerMarks(), isWhole) >= 3;
}

carcassonne::Crop faceOnSheet(int pixels) {
    const int margin = qRound(pixels * paintSheetMargin / paintSheetSize);
    return {margin, margin, pixels - 2 * margin};
}

} // namespace tilewright::print
