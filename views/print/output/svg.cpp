#include "views/print/output/svg.h"

#include "views/art/painted/showing.h"
#include "views/art/strokes.h"
#include "views/print/output/jpeg.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QSvgGenerator>
#include <QXmlStreamWriter>

#include <algorithm>
#include <cmath>
#include <deque>
#include <map>
#include <vector>

// QSvgGenerator writes a picture out in full each time that it is drawn. No page has any <text> of its own, so words
// are drawn as notes: where a stamp is shown, and where its one drawing begins. They then become <use> and <defs>.
namespace tilewright::print {
namespace {

/// Strips that fill most of a convex shape whose left and right are alike.
std::vector<QRect> opaqueBlocksOf(const QImage& shape) {
    constexpr int stripHeight = 48;
    std::vector<QRect> blocks;
    for (int top = 0; top + stripHeight <= shape.height(); top += stripHeight) {
        int left = 1;
        while (2 * left < shape.width() && (qAlpha(shape.pixel(left - 1, top)) < 255 ||
                                            qAlpha(shape.pixel(left - 1, top + stripHeight - 1)) < 255)) {
            left += 4;
        }
        const QRect strip(left, top, shape.width() - 2 * left, stripHeight);
        if (!blocks.empty() && blocks.back().left() == left) {
            blocks.back() |= strip;
        } else if (strip.width() > stripHeight) {
            blocks.push_back(strip);
        }
    }
    return blocks;
}

class StampingGenerator : public QSvgGenerator, public art::StampKeeper, public art::painted::PaintingKeeper {
public:
    void place(QPainter& painter, const art::Stamp& stamp) override {
        const auto [entry, isNew] = numbers_.try_emplace(stamp.identity, stamps_.size());
        if (isNew) {
            stamps_.push_back({stamp});
        }
        double& largest = stamps_[entry->second].magnification;
        largest = std::max(largest, magnification(painter));
        note(painter, "use " + QString::number(entry->second));
    }

    double magnification(const QPainter& painter) const override {
        return outerMagnification_ * std::sqrt(std::abs(painter.worldTransform().determinant()));
    }

    /// The generator writes every picture as a PNG, which is ten times the size. Only a slanting rim has to be one.
    void hang(QPainter& painter, const QImage& image, const QPolygonF& outline) override {
        const QRectF area = outline.boundingRect();
        const art::PainterScope scope(painter);
        painter.translate(area.topLeft());
        painter.scale(area.width() / image.width(), area.height() / image.height());
        std::vector<QRect> blocks{image.rect()};
        if (outline != QPolygonF(area)) {
            QImage rim = art::painted::cutOut(image, outline);
            blocks = opaqueBlocksOf(rim);
            QPainter eraser(&rim);
            eraser.setCompositionMode(QPainter::CompositionMode_Clear);
            for (const QRect& block : blocks) {
                // What is left under the edges keeps the paper from showing between blocks.
                eraser.fillRect(block.adjusted(3, 3, -3, -3), Qt::black);
            }
            eraser.end();
            painter.drawImage(0, 0, rim);
        }
        for (const QRect& block : blocks) {
            const art::PainterScope placed(painter);
            painter.translate(block.topLeft());
            note(painter, QString("jpeg %1 %2 %3").arg(block.width()).arg(block.height()).arg(jpegs_.size()));
            jpegs_ << jpegOf(image.copy(block));
        }
    }

    QByteArray withPaintings(QByteArray svg) const {
        for (qsizetype number = 0; number < jpegs_.size(); ++number) {
            svg.replace("\"jpeg:" + QByteArray::number(number) + '"',
                        "\"data:image/jpeg;base64," + jpegs_[number].toBase64() + '"');
        }
        return svg;
    }

    void defineStamps(QPainter& painter) {
        note(painter, "open");
        // Drawing one may add others.
        for (std::size_t number = 0; number < stamps_.size(); ++number) {
            note(painter, "define " + QString::number(number));
            outerMagnification_ = stamps_[number].magnification;
            drawItems(painter, {{stamps_[number].stamp.drawing}});
        }
        note(painter, "close");
    }

private:
    struct Defined {
        art::Stamp stamp;
        /// The largest at which it has been shown.
        double magnification = 0;
    };

    static void note(QPainter& painter, const QString& words) {
        const art::PainterScope scope(painter);
        painter.setPen(Qt::black);
        painter.setBrush(Qt::NoBrush);
        painter.drawText(QPointF(), words);
    }

    std::deque<Defined> stamps_;
    double outerMagnification_ = 1;
    QByteArrayList jpegs_;
    std::map<const void*, std::size_t> numbers_;
};

/// Each note lies in one of the generator's groups, which follow one another and are never nested.
QByteArray withNotesResolved(const QByteArray& draft) {
    static const std::array<std::pair<QRegularExpression, QString>, 7> edits{
        {{QRegularExpression(R"(\s*font-(family|size|weight|style)="[^"]*")"), ""},
         {QRegularExpression(R"(<g [^>]*(transform="[^"]*")[^>]*>\s*<text[^>]*>use (\d+)</text>\s*</g>)"),
          R"(<use \1 xlink:href="#s\2"/>)"},
         {QRegularExpression(R"(<text[^>]*>jpeg (\d+) (\d+) (\d+)</text>)"),
          R"(<image width="\1" height="\2" xlink:href="jpeg:\3"/>)"},
         {QRegularExpression("<text[^>]*>open</text>"), "</g><defs><g><g >"},
         {QRegularExpression(R"(<text[^>]*>define (\d+)</text>)"), R"(</g></g><g id="s\1"><g >)"},
         {QRegularExpression("<text[^>]*>close</text>"), "</g></g></defs><g >"},
         {QRegularExpression(R"(<g (?!id=)[^>]*>\s*</g>\s*)"), ""}}};
    QString svg = QString::fromUtf8(draft);
    for (const auto& [pattern, replacement] : edits) {
        svg.replace(pattern, replacement);
    }
    return svg.toUtf8();
}

QString pathDataOf(const QPainterPath& path) {
    QString data;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        data += QString("%1%2,%3").arg(QChar("MLC "[element.type])).arg(element.x, 0, 'f', 3).arg(element.y, 0, 'f', 3);
    }
    return data + 'Z';
}

} // namespace

QByteArray svgOf(const Page& page) {
    constexpr double unitsPerMillimetre = 10;
    QBuffer buffer;
    StampingGenerator generator;
    generator.setOutputDevice(&buffer);
    const Speaking speaking(page.speaks());
    generator.setTitle(translated(Text("{}", page.part)));
    generator.setDescription("Tilewright");
    generator.setResolution(qRound(unitsPerMillimetre * inch));
    generator.setSize((page.size * unitsPerMillimetre).toSize());
    generator.setViewBox(QRectF({}, page.size));
    QPainter painter(&generator);
    painter.fillRect(QRectF({}, page.size), Qt::white);
    drawPage(painter, page);
    generator.defineStamps(painter);
    painter.end();
    return generator.withPaintings(withNotesResolved(buffer.data()));
}

/// Written by hand, because a cutter follows every path, and Qt's generator adds groups and leaves paths open.
QByteArray cutterSvgOf(const Page& page) {
    QByteArray bytes;
    QXmlStreamWriter svg(&bytes);
    svg.setAutoFormatting(true);
    const auto element = [&](const char* name, std::initializer_list<std::pair<const char*, QString>> attributes) {
        svg.writeStartElement(name);
        for (const auto& [key, value] : attributes) {
            svg.writeAttribute(key, value);
        }
    };
    const QString width = QString::number(page.size.width());
    const QString height = QString::number(page.size.height());
    svg.writeStartDocument();
    element("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                    {"width", width + "mm"},
                    {"height", height + "mm"},
                    {"viewBox", "0 0 " + width + ' ' + height}});
    // In the corner that no piece reaches, and in a colour of its own so that the cutter can skip it.
    element("rect", {{"id", "size-check-5mm"},
                     {"width", "5"},
                     {"height", "5"},
                     {"fill", "none"},
                     {"stroke", "#00f"},
                     {"stroke-width", "0.1"}});
    svg.writeEndElement();
    for (const QPainterPath& cut : page.cuts) {
        element("path", {{"d", pathDataOf(cut)}, {"fill", "none"}, {"stroke", "#000"}, {"stroke-width", "0.1"}});
        svg.writeEndElement();
    }
    svg.writeEndDocument();
    return bytes;
}

} // namespace tilewright::print
