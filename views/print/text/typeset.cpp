#include "views/print/text/typeset.h"

#include "views/art/strokes.h"

#include <QFontMetricsF>
#include <QGlyphRun>

namespace tilewright::print {
namespace {

/// Fonts come in whole pixels, so text is laid out in units much smaller than a millimetre.
constexpr double unitsPerMillimetre = 20;

QFont fontOf(const Style& style) {
    QFont font = art::fontFor(style.face);
    font.setPixelSize(qRound(style.size * unitsPerMillimetre));
    // Both switch off ligatures and alternates, whose glyphs cannot be searched for or copied in a PDF.
    if (style.face == art::Typeface::Heading) {
        font.setLetterSpacing(QFont::AbsoluteSpacing, 0.2);
    } else {
        font.setStyleStrategy(QFont::PreferNoShaping);
    }
    return font;
}

} // namespace

void Prose::append(const QString& more, const QTextCharFormat& stress) {
    stresses.append({static_cast<int>(text.size()), static_cast<int>(more.size()), stress});
    text += more;
}

QString capitalised(const Text& text) {
    QString words = translated(text);
    return words.replace(0, 1, words.left(1).toUpper());
}

QTextCharFormat boldFormat() {
    QTextCharFormat stress;
    stress.setFontWeight(QFont::Bold);
    return stress;
}

Prose bold(const QString& text) {
    Prose prose;
    prose.append(text, boldFormat());
    return prose;
}

Prose headed(const QString& title, const QString& body, const QString& between) {
    Prose prose = title.isEmpty() ? Prose() : bold(title + between);
    prose.append(body);
    return prose;
}

std::vector<Drawing> linesOf(const Prose& prose, const Style& style, double width) {
    QTextOption option(style.alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    QTextLayout layout(QString(prose.text).replace('\n', QChar::LineSeparator), fontOf(style));
    layout.setTextOption(option);
    layout.setFormats(prose.stresses);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width * unitsPerMillimetre);
        line.setPosition({0, style.size * unitsPerMillimetre - line.ascent()});
    }
    layout.endLayout();

    // Glyphs stay text in a PDF, and become outlines in an SVG, which cannot carry its fonts.
    std::vector<Drawing> lines;
    for (int index = 0; index < layout.lineCount(); ++index) {
        lines.emplace_back([runs = layout.lineAt(index).glyphRuns(), colour = style.colour](QPainter& painter) {
            const art::PainterScope scope(painter);
            painter.scale(1 / unitsPerMillimetre, 1 / unitsPerMillimetre);
            painter.setPen(colour);
            for (const QGlyphRun& run : runs) {
                painter.drawGlyphRun({}, run);
            }
        });
    }
    return lines;
}

Drawing label(const QString& text, const Style& style, double width) {
    const QString fitting =
        QFontMetricsF(fontOf(style)).elidedText(text.simplified(), Qt::ElideRight, (width - 0.5) * unitsPerMillimetre);
    return linesOf(fitting, style, width).front();
}

} // namespace tilewright::print
