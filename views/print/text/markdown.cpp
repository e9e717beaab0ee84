#include "views/print/text/flow.h"

#include <QTextDocument>
#include <QTextList>
#include <QTextTable>

namespace tilewright::print {
namespace {

constexpr double indentStep = 6;
constexpr int deepestIndent = 6;

Prose proseOf(const QTextBlock& block) {
    Prose prose;
    for (auto part = block.begin(); !part.atEnd(); ++part) {
        const QTextFragment fragment = part.fragment();
        const QTextCharFormat format = fragment.charFormat();
        QTextCharFormat stress;
        stress.setFontWeight(format.fontWeight());
        stress.setFontItalic(format.fontItalic() || format.fontUnderline() != format.isAnchor());
        stress.setFontStrikeOut(format.fontStrikeOut());
        if (format.isImageFormat()) {
            const QString description = format.stringProperty(QTextFormat::ImageAltText);
            prose.append('[' + (description.isEmpty() ? QObject::tr("picture") : description) + ']');
            continue;
        }
        prose.append(fragment.text(), stress);
        // Paper cannot be clicked.
        if (format.isAnchor() && !format.anchorHref().endsWith(fragment.text())) {
            prose.append(" (" + format.anchorHref() + ')');
        }
    }
    return prose;
}

void writeTable(Flow& flow, const QTextTable& table) {
    Table set{std::vector(static_cast<std::size_t>(table.columns()), 1.0)};
    for (int row = 0; row < table.rows(); ++row) {
        TableRow cells;
        for (int column = 0; column < table.columns(); ++column) {
            const Prose cell = proseOf(table.cellAt(row, column).firstCursorPosition().block());
            cells.emplace_back(row == 0 ? bold(cell.text) : cell);
        }
        set.rows.push_back(cells);
    }
    flow.table(set);
}

QString markerOf(const QTextList& list, const QTextBlock& block) {
    if (const auto box = block.blockFormat().marker(); box != QTextBlockFormat::MarkerType::NoMarker) {
        return box == QTextBlockFormat::MarkerType::Checked ? "✓" : "□";
    }
    return list.format().style() == QTextListFormat::ListDecimal ? list.itemText(block) : "•";
}

void writeBlock(Flow& flow, const QTextBlock& block) {
    const QTextBlockFormat format = block.blockFormat();
    const auto indent = [](int steps) { return indentStep * std::clamp(steps, 0, deepestIndent); };
    const int quoted = format.intProperty(QTextFormat::BlockQuoteLevel);
    const Prose prose = proseOf(block);
    if (prose.text.isEmpty()) {
        return;
    }
    if (format.headingLevel() > 0) {
        flow.heading(prose.text, 2);
    } else if (const QTextList* list = block.textList()) {
        flow.listItem(markerOf(*list, block), prose, indent(quoted + list->format().indent() - 1));
    } else {
        flow.paragraph(prose, {.colour = quoted > 0 ? quiet : art::palette::ink}, indent(quoted + format.indent()));
    }
}

} // namespace

void writeMarkdown(Flow& flow, const QString& markdown) {
    // The document only parses. It is never laid out, which is when it would load the files that pictures name.
    QTextDocument document;
    document.setMarkdown(markdown, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    for (auto part = document.rootFrame()->begin(); !part.atEnd(); ++part) {
        if (const auto* table = qobject_cast<const QTextTable*>(part.currentFrame())) {
            writeTable(flow, *table);
        } else {
            writeBlock(flow, part.currentBlock());
        }
    }
}

} // namespace tilewright::print
