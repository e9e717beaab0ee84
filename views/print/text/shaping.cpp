#include "views/print/text/shaping.h"

#include "views/art/misprints.h"
#include "views/art/strokes.h"
#include "views/print/text/hyphenation.h"

#include <QGlyphRun>
#include <QImage>
#include <QPaintEngine>
#include <QRegularExpression>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <utility>

namespace tilewright::print {
namespace {

/// Fonts come in whole pixels, so text is laid out in units much smaller than a millimetre.
constexpr double textUnitsPerMillimetre = 20;

QFont fontOf(const Style& style) {
    QFont font = art::fontFor(style.face);
    font.setPixelSize(qRound(style.size * textUnitsPerMillimetre));
    return font;
}

/// A stress, with the font that shows it.
struct Cut {
    QTextCharFormat stress;
    QFont font;
};

/// As asked for, and then what stands in for a character that this lacks: Arabic has no italics, for one.
std::array<Cut, 3> cutsFor(const QTextCharFormat& stress, const QFont& usual) {
    const auto cut = [&](bool bold, bool italic) {
        Cut made{stress, usual};
        made.stress.setFontWeight(bold ? QFont::Bold : QFont::Normal);
        made.stress.setFontItalic(italic);
        made.font.setBold(bold);
        made.font.setItalic(italic);
        return made;
    };
    const bool bold = usual.bold() || stress.fontWeight() >= QFont::Bold;
    return {cut(bold, stress.fontItalic()), cut(bold || stress.fontItalic(), false), cut(false, false)};
}

/// With one kind of line break, every character in a font that has it, and a box for any that none has.
Prose printableProse(const Prose& prose, const QFont& usual) {
    static const QRegularExpression breaks(R"(\R)");
    Prose shown;
    for (auto& [text, stress] : prose.stretches()) {
        const std::array cuts = cutsFor(stress, usual);
        const Cut* current = &cuts.front();
        std::u32string run;
        for (const char32_t character : text.replace(breaks, "\n").replace('\t', ' ').toStdU32String()) {
            const auto hasIt = [&](const Cut& cut) { return character == U'\n' || art::hasGlyph(cut.font, character); };
            // A word in one font can be joined, and a mark placed on its letter.
            const bool follows = QChar::isMark(character) || QChar::category(character) == QChar::Other_Format;
            const Cut* chosen =
                follows && hasIt(*current) ? current : &*std::find_if(cuts.begin(), cuts.end() - 1, hasIt);
            if (chosen != current) {
                shown.append(QString::fromStdU32String(std::exchange(run, {})), std::exchange(current, chosen)->stress);
            }
            run += character == U'\n' ? character : art::printable(chosen->font, character);
        }
        shown.append(QString::fromStdU32String(run), current->stress);
    }
    return shown;
}

/// In "by NAME, 3 players", Unicode would take the 3 for a part of a name that runs from right to left, and so put it
/// before the name. A mark before the number keeps it with the words that follow.
Prose withNumbersAnchored(const Prose& prose) {
    static const QRegularExpression strayNumber(
        R"([\p{Arabic}\p{Hebrew}\p{Syriac}\p{Thaana}\p{Nko}][\p{M}\s]*+\p{P}[\p{P}\p{S}\s]*+(?=[0-9]\P{L}{0,40}+(?:\p{Latin}|$)))");
    Prose anchored;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : strayNumber.globalMatch(prose.text)) {
        anchored += prose.mid(done, match.capturedEnd() - done);
        anchored.append(QChar(0x200e));
        done = match.capturedEnd();
    }
    return done == 0 ? prose : anchored += prose.mid(done, prose.text.size() - done);
}

/// Only what chooses a font. Qt would draw a glyph run's strike-through in the wrong place.
QList<QTextLayout::FormatRange> fontChoicesOf(const Prose& prose, const QFont& usual) {
    QList<QTextLayout::FormatRange> choices = prose.stresses;
    for (QTextLayout::FormatRange& choice : choices) {
        QTextCharFormat font;
        font.setFontWeight(choice.format.fontWeight());
        font.setFontItalic(choice.format.fontItalic());
        if (choice.format.fontFixedPitch()) {
            font.setFontFamilies(art::fontFor(art::Typeface::Code).families());
            font.setProperty(QTextFormat::FontPixelSize, qRound(0.92 * usual.pixelSize()));
        }
        choice.format = font;
    }
    return choices;
}

/// From the left of its glyphs to their right, with no height.
QRectF reachOf(const QGlyphRun& run) {
    const QList<QPointF> positions = run.positions();
    const QList<QPointF> advances =
        run.rawFont().advancesForGlyphIndexes(run.glyphIndexes(), QRawFont::UseDesignMetrics);
    double left = positions.value(0).x();
    double right = left;
    for (qsizetype glyph = 0; glyph < positions.size(); ++glyph) {
        left = std::min(left, positions[glyph].x());
        right = std::max(right, positions[glyph].x() + advances[glyph].x());
    }
    return {left, 0, right - left, 0};
}

/// Whether Qt thickens the font's letters itself, for want of a bold face.
bool isThickened(const QRawFont& font) {
    constexpr qsizetype weightAt = 4;
    const QByteArray facts = font.weight() >= QFont::Bold ? font.fontTable("OS/2") : QByteArray();
    return facts.size() >= weightAt + 2 && qFromBigEndian<quint16>(facts.constData() + weightAt) < QFont::DemiBold;
}

/// On a scaled image Qt thickens letters as if they had their full size, which blots them. Their outlines are right.
void drawRun(QPainter& painter, const QGlyphRun& run) {
    if (painter.paintEngine()->type() != QPaintEngine::Raster || !isThickened(run.rawFont())) {
        painter.drawGlyphRun({}, run);
        return;
    }
    const QList<quint32> glyphs = run.glyphIndexes();
    const QList<QPointF> positions = run.positions();
    QPainterPath outlines;
    outlines.setFillRule(Qt::WindingFill);
    for (qsizetype index = 0; index < glyphs.size(); ++index) {
        outlines.addPath(run.rawFont().pathForGlyph(glyphs[index]).translated(positions[index]));
    }
    painter.fillPath(outlines, painter.pen().color());
}

/// What is drawn for one line, in the units of its layout.
class LineInk {
public:
    LineInk(const QTextLine& line, const Prose& prose, const Style& style)
        : colour_(style.colour), size_(style.size * textUnitsPerMillimetre) {
        for (const QGlyphRun& run : line.glyphRuns()) {
            art::holdsPictures(run.rawFont()) ? addPicture(run) : runs_.append(run);
            // A character may have a glyph alone, and none in the font that its neighbours choose.
            if (art::lacksGlyphs(run)) {
                art::Misprints::note(
                    Text("no font on this computer can set all of “{}”",
                         art::excerptOf(prose.text.mid(line.textStart(), line.textLength()).toStdString())));
            }
        }
        for (const QTextLayout::FormatRange& stress : prose.mid(line.textStart(), line.textLength()).stresses) {
            decorate(line, stress);
        }
    }

    /// Glyphs stay text in a PDF, and become outlines in an SVG, which cannot carry its fonts.
    void operator()(QPainter& painter) const {
        const art::PainterScope scope(painter);
        painter.scale(1 / textUnitsPerMillimetre, 1 / textUnitsPerMillimetre);
        for (const QRectF& ground : grounds_) {
            painter.fillRect(ground, codeGround);
        }
        painter.setPen(colour_);
        for (const QGlyphRun& run : runs_) {
            drawRun(painter, run);
        }
        for (const auto& [box, picture] : pictures_) {
            painter.drawImage(box, picture);
        }
        for (const QRectF& stroke : strokes_) {
            painter.fillRect(stroke, colour_);
        }
    }

private:
    /// Neither a PDF nor an SVG can take an emoji as a glyph.
    void addPicture(const QGlyphRun& run) {
        constexpr double sharpness = 2;
        const QRectF box = reachOf(run).adjusted(0, -0.2 * size_, 0.1 * size_, 1.5 * size_);
        QImage picture((box.size() * sharpness).toSize(), QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.scale(sharpness, sharpness);
        painter.drawGlyphRun(-box.topLeft(), run);
        painter.end();
        pictures_.append({box, picture});
    }

    void decorate(const QTextLine& line, const QTextLayout::FormatRange& stress) {
        const QTextCharFormat& format = stress.format;
        if (!format.fontStrikeOut() && !format.isAnchor() && !format.fontFixedPitch()) {
            return;
        }
        // The baseline lies one font size below the top of the line.
        for (const QGlyphRun& run : line.glyphRuns(line.textStart() + stress.start, stress.length)) {
            const QRectF reach = reachOf(run);
            if (format.fontStrikeOut()) {
                strokes_.append(reach.adjusted(0, 0.66 * size_, 0, 0.73 * size_));
            }
            if (format.isAnchor()) {
                strokes_.append(reach.adjusted(0, 1.13 * size_, 0, 1.18 * size_));
            }
            if (format.fontFixedPitch()) {
                grounds_.append(reach.adjusted(-0.1 * size_, 0.12 * size_, 0.1 * size_, 1.27 * size_));
            }
        }
    }

    QColor colour_;
    double size_;
    QList<QRectF> grounds_;
    QList<QGlyphRun> runs_;
    QList<std::pair<QRectF, QImage>> pictures_;
    QList<QRectF> strokes_;
};

QTextOption optionFor(Qt::LayoutDirection direction, Qt::Alignment alignment, QTextOption::WrapMode wrap) {
    constexpr Qt::Alignment sides = Qt::AlignLeft | Qt::AlignRight;
    const bool mirrored =
        direction == Qt::RightToLeft && alignment.testAnyFlags(sides) && !alignment.testFlag(Qt::AlignAbsolute);
    QTextOption option((mirrored ? alignment ^ sides : alignment) | Qt::AlignAbsolute);
    option.setTextDirection(direction);
    option.setWrapMode(wrap);
    option.setUseDesignMetrics(true);
    return option;
}

void layOut(QTextLayout& layout, const Prose& prose, const Style& style, double width, const QTextOption& option) {
    layout.setText(prose.text);
    layout.setTextOption(option);
    layout.setFormats(fontChoicesOf(prose, layout.font()));
    layout.setCacheEnabled(true);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width * textUnitsPerMillimetre);
        line.setPosition({0, style.size * textUnitsPerMillimetre - line.ascent()});
    }
    layout.endLayout();
}

constexpr QChar softHyphen(0xad);

Prose withSoftHyphens(const Prose& prose) {
    Prose marked;
    qsizetype done = 0;
    for (const qsizetype point : hyphenationPointsIn(prose.text)) {
        marked += prose.mid(done, point - done);
        marked.append(softHyphen, marked.stresses.back().format);
        done = point;
    }
    return done == 0 ? prose : marked += prose.mid(done, prose.text.size() - done);
}

/// A soft hyphen would spoil kerning and a PDF's searchable text, so such a line is set again with only a real one.
ShapedLine shapedLine(const QTextLine& line, const Prose& lot, const Style& style, double width, QTextOption option) {
    const Prose soft = lot.mid(line.textStart(), line.textLength());
    if (!soft.text.contains(softHyphen)) {
        return {LineInk(line, lot, style), line.naturalTextWidth() / textUnitsPerMillimetre};
    }
    Prose hard;
    for (auto& [words, stress] : soft.stretches()) {
        hard.append(words.remove(softHyphen), stress);
    }
    if (soft.text.endsWith(softHyphen) && !hard.stresses.isEmpty()) {
        hard.append("-", hard.stresses.back().format);
    }
    while (hard.text.endsWith(' ')) {
        hard = hard.mid(0, hard.text.size() - 1);
    }
    option.setWrapMode(QTextOption::NoWrap);
    QTextLayout layout({}, fontOf(style));
    layOut(layout, hard, style, width, option);
    return {LineInk(layout.lineAt(0), hard, style), layout.lineAt(0).naturalTextWidth() / textUnitsPerMillimetre};
}

/// Qt's time grows with the square of a paragraph's length, so it is given a few lines' worth at a time. The last line
/// of each lot may be incomplete, and starts the next.
void shapeParagraph(const Prose& paragraph, const Style& style, double width, const QTextOption& option,
                    std::vector<ShapedLine>& lines) {
    const auto lotSize = static_cast<qsizetype>(std::max(500.0, 24 * width / style.size));
    qsizetype done = 0;
    do {
        const bool isLast = done + lotSize >= paragraph.text.size();
        const bool splitsPair = !isLast && paragraph.text[done + lotSize].isLowSurrogate();
        const Prose lot = paragraph.mid(done, lotSize + (splitsPair ? 1 : 0));
        QTextLayout layout({}, fontOf(style));
        layOut(layout, lot, style, width, option);
        const int kept = isLast ? layout.lineCount() : std::max(layout.lineCount() - 1, 1);
        for (int index = 0; index < kept; ++index) {
            lines.push_back(shapedLine(layout.lineAt(index), lot, style, width, option));
        }
        done += kept == layout.lineCount() ? lot.text.size() : layout.lineAt(kept).textStart();
    } while (done < paragraph.text.size());
}

} // namespace

std::vector<ShapedLine> shapedLines(const Prose& prose, const Style& style, double width, QTextOption::WrapMode wrap) {
    const Prose shown = printableProse(prose, fontOf(style));
    std::vector<ShapedLine> lines;
    qsizetype start = 0;
    for (const QStringView text : QStringView(shown.text).split(u'\n')) {
        const Qt::LayoutDirection direction = style.face == art::Typeface::Code ? Qt::LeftToRight : directionOf(text);
        const Prose plain = shown.mid(start, text.size());
        const Prose paragraph = style.face == art::Typeface::Code ? plain : withSoftHyphens(plain);
        shapeParagraph(direction == Qt::LeftToRight ? withNumbersAnchored(paragraph) : paragraph, style,
                       std::max(width, 0.0), optionFor(direction, style.alignment, wrap), lines);
        start += text.size() + 1;
    }
    return lines;
}

} // namespace tilewright::print
