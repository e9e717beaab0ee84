#include "views/print/text/flow.h"

#include "views/art/strokes.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace tilewright::print {
namespace {

using art::Typeface;

constexpr double paragraphGap = 1.8;
/// An indent that would leave less than this for the text is left out.
constexpr double narrowestText = 30;
constexpr double markerGap = 1.5;
constexpr Style markerStyle{Typeface::BodyBold, Style().size, accent};

/// Reaches a little further down, so that no seam shows between one block's band and the next one's.
Item band(const QRectF& box, const QColor& colour) {
    return {[=](QPainter& painter) { painter.fillRect(box.adjusted(0, 0, 0, 0.3), colour); }};
}

/// A plate with a double border and cut-in corners.
Drawing cartouche(const QRectF& box, bool lowInk) {
    const auto border = [](const QRectF& edge, double notch) {
        QPainterPath path;
        const std::array corners{edge.topLeft(), edge.topRight(), edge.bottomRight(), edge.bottomLeft()};
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const QRectF round = grown({corners[index], QSizeF(0, 0)}, notch);
            const double start = -90.0 * static_cast<double>(index + 1);
            if (index == 0) {
                path.arcMoveTo(round, start);
            }
            path.arcTo(round, start, 90);
        }
        path.closeSubpath();
        return path;
    };
    return [outer = border(box, 2.4), inner = border(grown(box, -1.2), 2.4), lowInk](QPainter& painter) {
        painter.fillPath(outer, lowInk ? QColor(Qt::white) : art::palette::parchment);
        painter.strokePath(outer, QPen(accent, lowInk ? 0.2 : 0.5));
        painter.strokePath(inner, QPen(art::palette::earth, 0.15));
    };
}

} // namespace

double Flow::widthOf(int columns) const {
    constexpr double columnGap = 7;
    return (paper_.width() - 2 * margin - (columns - 1) * columnGap) / columns;
}

double Flow::length() const {
    return blocks_.empty() ? 0 : heightOf({0, blocks_.size()});
}

Flow::Block& Flow::add(double spaceAbove, double height, std::vector<Item> items) {
    return blocks_.emplace_back(Block{spaceAbove, height, false, std::move(items), columns_});
}

std::size_t Flow::addLines(const Prose& prose, const Style& style, double indent, double spaceAbove) {
    const std::size_t first = blocks_.size();
    const std::vector<Drawing> lines = linesOf(prose, style, width() - indent);
    for (std::size_t line = 0; line < lines.size(); ++line) {
        // A short paragraph is not parted, and no first or last line is left alone in a column.
        constexpr std::size_t shortParagraph = 5;
        add(line == 0 ? spaceAbove : 0, style.lineHeight(),
            {{lines[line], {indent, 0}, 1, 0, line == 0 ? prose.text : QString()}})
            .keepWithNext =
            line + 1 < lines.size() && (lines.size() <= shortParagraph || line == 0 || line + 2 == lines.size());
    }
    return first;
}

void Flow::addRule(const QColor& colour, double thickness, double spaceAbove) {
    const QRectF bar(0, 0, width(), thickness);
    add(spaceAbove, thickness, {{[=](QPainter& painter) { painter.fillRect(bar, colour); }}});
}

void Flow::keepTogetherFrom(std::size_t first) {
    for (Block& block : std::span(blocks_).subspan(first)) {
        block.keepWithNext = true;
    }
}

void Flow::together(const std::function<void()>& write) {
    const std::size_t first = blocks_.size();
    write();
    if (blocks_.size() > first && heightOf({first, blocks_.size()}) < height() / 2) {
        keepTogetherFrom(first);
        blocks_.back().keepWithNext = false;
    }
}

void Flow::title(const QString& text, const QString& below) {
    constexpr double padding = 5;
    constexpr double tallestPlate = 90;
    const double size = text.size() > 120 ? 5 : text.size() > 28 ? 8 : 12;
    const std::size_t first = blocks_.size();
    add(0, padding);
    for (const auto& [words, style] : {std::pair{text, Style{Typeface::Heading, size, accent, Qt::AlignHCenter}},
                                       {below, Style{.colour = quiet, .alignment = Qt::AlignHCenter}}}) {
        for (const Drawing& line : linesOf(words, style, width() - 2 * padding)) {
            add(0, style.lineHeight(), {{line, {padding, 0}}});
        }
    }
    blocks_.back().height += padding;
    if (const double height = heightOf({first, blocks_.size()}); height < tallestPlate) {
        blocks_[first].items.push_back({cartouche({0, 0, width(), height}, lowInk_)});
        keepTogetherFrom(first);
    }
    add(0, 2);
}

void Flow::heading(const Prose& prose, int level) {
    constexpr std::array sizes{5.8, 4.2, 3.9, 3.6, 3.35, 3.15, 3.0};
    const Style style{Typeface::Heading, sizes.at(static_cast<std::size_t>(level - 1)),
                      level == 1 ? accent : art::palette::ink};
    const std::size_t first = addLines(prose, style, 0, level == 1 ? 5.5 : 3.2);
    if (level == 1) {
        addRule(art::palette::earth, 0.25, 0);
        blocks_.back().height += 0.6;
    } else {
        blocks_.back().height -= 1;
    }
    keepTogetherFrom(first);
}

void Flow::chapter(const QString& text, int columns) {
    setColumns(1);
    heading(text);
    setColumns(columns);
}

void Flow::section(const Text& usual, const std::function<void()>& write) {
    const std::size_t before = blocks_.size();
    if (!usual.empty()) {
        heading(worded(usual));
    }
    const std::size_t headed = blocks_.size();
    write();
    if (blocks_.size() == headed) {
        blocks_.resize(before);
    }
}

void Flow::paragraph(const Prose& prose, const Style& style, double indent) {
    addLines(prose, style, indent, paragraphGap);
}

std::span<Flow::Block> Flow::addIndented(double indent, Qt::LayoutDirection direction,
                                         const std::function<void()>& write) {
    const std::size_t first = blocks_.size();
    const double outer = std::exchange(indent_, indent_ + indent);
    write();
    indent_ = outer;
    if (blocks_.size() == first) {
        add(paragraphGap, Style().lineHeight());
    }
    const std::span added = std::span(blocks_).subspan(first);
    for (Block& block : added) {
        for (Item& item : block.items) {
            item.at.rx() += direction == Qt::RightToLeft ? 0 : indent;
        }
    }
    return added;
}

double Flow::hangFor(const QString& marker) {
    return std::max(6.0, lengthOf(marker, markerStyle) + markerGap);
}

void Flow::listItem(const QString& marker, const Prose& prose, double indent) {
    listItem(marker, indent + 6, directionOf(prose.text), [&] { paragraph(prose); });
}

void Flow::listItem(const QString& marker, double hang, Qt::LayoutDirection direction,
                    const std::function<void()>& write) {
    if (width() - hang < narrowestText) {
        paragraph(marker, markerStyle);
        write();
        return;
    }
    constexpr double room = 30;
    const bool mirrored = direction == Qt::RightToLeft;
    // The mark puts a number's stop on the side of its text.
    const Drawing sign = label(mirrored ? QChar(0x200f) + marker : marker,
                               markerStyle.aligned(mirrored ? Qt::AlignLeft : Qt::AlignRight), room);
    Block& first = addIndented(hang, direction, write).front();
    first.spaceAbove = 1.3;
    first.items.push_back({sign, {mirrored ? width() - hang + markerGap : hang - markerGap - room, 0}});
}

void Flow::quotation(Qt::LayoutDirection direction, const std::function<void()>& write) {
    constexpr double indent = 4.5;
    constexpr double bar = 0.6;
    if (width() - indent < narrowestText) {
        write();
        return;
    }
    const double left = direction == Qt::RightToLeft ? width() - 1 - bar : 1;
    const std::span<Block> quoted = addIndented(indent, direction, write);
    for (std::size_t index = 0; index < quoted.size(); ++index) {
        const double gap = index + 1 < quoted.size() ? quoted[index + 1].spaceAbove : 0;
        quoted[index].items.push_back(band({left, 0, bar, quoted[index].height + gap}, art::palette::sand));
    }
}

void Flow::code(const QString& text) {
    constexpr double padding = 2;
    const Style style{Typeface::Code, 2.8, art::palette::ink, Qt::AlignLeft | Qt::AlignAbsolute};
    const auto ground = [&](double height) { return band({0, 0, width(), height}, lowInk_ ? Qt::white : codeGround); };
    add(paragraphGap, padding / 2, {ground(padding / 2)}).keepWithNext = true;
    for (const Drawing& line : linesOf(text, style, width() - 2 * padding)) {
        add(0, style.lineHeight(), {ground(style.lineHeight()), {line, {padding, 0}}});
    }
}

void Flow::divider() {
    addRule(art::palette::earth, 0.2, 3);
    blocks_.back().height += 1;
}

void Flow::addRow(const TableRow& row, const Table& table, const Style& style, double spaceAbove) {
    const std::vector<double>& shares = table.shares;
    const double unit = width() / std::accumulate(shares.begin(), shares.end(), 0.0);
    const double pictureHeight = 1.4 * style.lineHeight();
    const bool illustrated = std::ranges::any_of(row, [](const TableCell& cell) { return cell.index() != 0; });
    const double drop = illustrated ? (pictureHeight - style.lineHeight()) / 2 : 0;
    const std::size_t first = blocks_.size();
    add(spaceAbove, style.lineHeight());
    double left = 0;
    double tallest = 0;
    for (std::size_t column = 0; column < row.size(); ++column) {
        const double room = std::max(unit * shares[column] - 1.5, 1.0);
        if (const auto* picture = std::get_if<Illustration>(&row[column])) {
            const double wide = pictureHeight * picture->bounds.width() / picture->bounds.height();
            blocks_[first].items.push_back(fitted(*picture, {left, 0, std::min(room, wide), pictureHeight}));
        } else if (const auto* composed = std::get_if<Composed>(&row[column])) {
            const Illustration lines = composed->set(room);
            blocks_[first].items.push_back({lines.drawing, {left, 0}, 1, 0, composed->words});
            tallest = std::max(tallest, lines.bounds.height());
        } else {
            const Style aligned = table.alignments.empty() ? style : style.aligned(table.alignments[column]);
            const std::vector<Drawing> lines = linesOf(std::get<Prose>(row[column]), aligned, room);
            for (std::size_t line = 0; line < lines.size(); ++line) {
                Block& block = first + line < blocks_.size() ? blocks_[first + line] : add(0, style.lineHeight());
                block.items.push_back(
                    {lines[line], {left, drop}, 1, 0, line == 0 ? std::get<Prose>(row[column]).text : QString()});
            }
        }
        left += unit * shares[column];
    }
    blocks_.back().height += std::max(2 * drop, tallest - heightOf({first, blocks_.size()}));
    keepTogetherFrom(first);
}

void Flow::table(const Table& table) {
    constexpr std::size_t shortTable = 8;
    const std::size_t first = blocks_.size();
    if (!table.header.isEmpty()) {
        addRow({table.header.begin(), table.header.end()}, table, {Typeface::BodyBold, 2.6, accent}, 2.2);
        addRule(accent, 0.25, 0.4);
        keepWithNext();
    }
    const Run header{first, blocks_.size()};
    for (const TableRow& row : table.rows) {
        addRow(row, table, {.size = 2.9}, blocks_.size() == first ? paragraphGap : 0.8);
        addRule(art::palette::sand, 0.2, 0.6);
    }
    // A header that fills much of a page would leave no room for the rows.
    if (heightOf(header) < height() / 4) {
        for (Block& block : std::span(blocks_).subspan(header.end)) {
            block.header = header;
        }
    }
    // Only a new page repeats the header, so a table in columns stays whole for longer.
    const double tallestWhole = columns_ > 1 ? height() / 2 : table.rows.size() <= shortTable ? height() / 4 : 0;
    if (!table.rows.empty() && heightOf({first, blocks_.size()}) < tallestWhole) {
        keepTogetherFrom(first);
        blocks_.back().keepWithNext = false;
    }
}

void Flow::picture(const Illustration& picture, double tallest) {
    const double scale = fitted(picture, {0, 0, width(), tallest}).scale;
    const QRectF frame(0, 0, width(), picture.bounds.height() * scale);
    add(3, frame.height(), {fitted(picture, frame)});
}

void Flow::beside(const Illustration& picture, QSizeF size, const Prose& prose) {
    const std::size_t first = addLines(prose, {.size = 3}, size.width() + 3, 3);
    blocks_[first].items.push_back(fitted(picture, {{}, size}, 3));
    blocks_.back().height += std::max(0.0, size.height() - heightOf({first, blocks_.size()}));
    keepTogetherFrom(first);
    blocks_.back().keepWithNext = false;
}

void Flow::gallery(const std::vector<Card>& cards, double size, double narrowest) {
    const auto columns = static_cast<std::size_t>(width() / narrowest);
    const double pitch = width() / static_cast<double>(columns);
    const Style caption{Typeface::BodyBold, 2.8, art::palette::ink, Qt::AlignHCenter};
    const Style note{Typeface::Body, 2.4, quiet, Qt::AlignHCenter};
    for (std::size_t index = 0; index < cards.size(); ++index) {
        Block& row = index % columns == 0 ? add(2.5, 0) : blocks_.back();
        const Card& card = cards[index];
        const double left = pitch * static_cast<double>(index % columns);
        row.items.push_back(fitted(card.picture, {left + (pitch - size) / 2, 0, size, size}, 2));
        double bottom = size + 0.5;
        if (!card.caption.isEmpty()) {
            row.items.push_back({label(card.caption, caption, pitch), {left, bottom}});
            bottom += caption.lineHeight() - 0.4;
        }
        if (!card.note.isEmpty()) {
            constexpr int mostLines = 6;
            const Illustration words = textWithin(card.note, note, {pitch - 1, mostLines * note.lineHeight()});
            row.items.push_back({words.drawing, {left + 0.5, bottom}});
            bottom += words.bounds.height() - 0.4;
        }
        row.height = std::max(row.height, bottom);
    }
}

void addFooters(std::vector<Page>& pages, const QString& name) {
    const Style small{.size = 2.4, .colour = quiet};
    std::size_t number = 0;
    for (Page& page : pages) {
        const QPointF at(Flow::margin, page.size.height() - 13);
        const double width = page.size.width() - 2 * Flow::margin;
        const Text place("{} · {} of {}", page.part, ++number, pages.size());
        page.guides.push_back({label(name, small, width - 30), at});
        page.guides.push_back({label(translated(place), small.aligned(Qt::AlignRight), width), at});
    }
}

} // namespace tilewright::print
