#include "views/print/text/flow.h"

#include <algorithm>

namespace tilewright::print {

/// The space above the first block is not counted, as it is dropped at the head of a column.
double Flow::heightOf(Run run) const {
    double height = 0;
    for (std::size_t index = run.first; index < run.end; ++index) {
        height += blocks_[index].height + (index > run.first ? blocks_[index].spaceAbove : 0);
    }
    return height;
}

/// The room that the section which starts here needs, for each of its columns to begin.
double Flow::openingOf(std::size_t first) const {
    const int columns = blocks_[first].columns;
    const auto isInSection = [&](std::size_t index) {
        return index < blocks_.size() && blocks_[index].columns == columns;
    };
    double tallest = 0;
    Run run{first, first};
    for (int column = 0; column < columns && isInSection(run.end); ++column) {
        run = {run.end, run.end + 1};
        while (isInSection(run.end) && blocks_[run.end - 1].keepWithNext) {
            ++run.end;
        }
        tallest = std::max(tallest, heightOf(run) + roomBelow(run.end - 1));
    }
    return tallest;
}

/// A heading across the page must have room for the start of the columns below it.
double Flow::roomBelow(std::size_t index) const {
    const std::size_t next = index + 1;
    const bool leadsOn =
        next < blocks_.size() && blocks_[index].keepWithNext && blocks_[next].columns != blocks_[index].columns;
    return leadsOn ? blocks_[next].spaceAbove + openingOf(next) : 0;
}

/// As much as fits the room and ends where a break is allowed. With `mustAdvance`, blocks that belong together but
/// are taller than the room are parted all the same.
Flow::Run Flow::longestRun(Run within, double room, bool mustAdvance) const {
    std::size_t fitting = within.first;
    std::size_t allowed = within.first;
    double height = 0;
    for (std::size_t index = within.first; index < within.end; ++index) {
        height += blocks_[index].height + (index > within.first ? blocks_[index].spaceAbove : 0);
        if (height > room) {
            break;
        }
        fitting = index + 1;
        if (!blocks_[index].keepWithNext || (fitting == within.end && height + roomBelow(index) <= room)) {
            allowed = fitting;
        }
    }
    const std::size_t end = allowed == within.first && mustAdvance ? std::max(fitting, within.first + 1) : allowed;
    return {within.first, end};
}

std::vector<Flow::Run> Flow::columnsFor(Run within, double room, bool mustAdvance) const {
    std::vector<Run> runs;
    const int columns = blocks_[within.first].columns;
    for (int column = 0; column < columns && within.first < within.end; ++column) {
        runs.push_back(longestRun(within, room, mustAdvance && column == 0));
        within.first = runs.back().end;
    }
    return runs;
}

/// The shortest columns that hold all of a section.
std::optional<std::vector<Flow::Run>> Flow::levelled(Run section, double room) const {
    for (int level = static_cast<int>(heightOf(section) / blocks_[section.first].columns) - 4; level < room; ++level) {
        if (std::vector<Run> runs = columnsFor(section, level, false); runs.back().end == section.end) {
            return runs;
        }
    }
    return std::nullopt;
}

void Flow::place(Run run, QPointF at, Page& page) const {
    for (std::size_t index = run.first; index < run.end; ++index) {
        at.ry() += index > run.first ? blocks_[index].spaceAbove : 0;
        for (const Item& item : blocks_[index].items) {
            page.items.push_back({item.drawing, item.at + at, item.scale, 0, item.words});
        }
        at.ry() += blocks_[index].height;
    }
}

std::vector<Page> Flow::pages() const {
    std::vector<Page> pages{{part_, paper_}};
    double y = 0;
    bool freshPage = true;
    for (Run section; section.first < blocks_.size();) {
        const int columns = blocks_[section.first].columns;
        while (section.end < blocks_.size() && blocks_[section.end].columns == columns) {
            ++section.end;
        }
        // What follows a heading that has already been set must start here too.
        const bool mustAdvance = std::exchange(freshPage, false) || y == 0 || blocks_[section.first - 1].keepWithNext;
        y += y > 0 ? blocks_[section.first].spaceAbove : 0;
        std::vector<Run> runs = columnsFor(section, height() - y, mustAdvance);
        if (columns > 1 && runs.back().end == section.end) {
            runs = levelled(section, height() - y).value_or(runs);
        }

        double tallest = 0;
        QPointF head(margin, margin + y);
        for (const Run run : runs) {
            place(run, head, pages.back());
            tallest = std::max(tallest, heightOf(run));
            head.rx() += (widthOf(1) - widthOf(columns)) / std::max(columns - 1, 1);
        }
        y += tallest;
        section.first = runs.back().end;
        if (section.first < section.end) {
            pages.push_back({part_, paper_});
            const Run header = columns == 1 ? blocks_[section.first].header : Run();
            place(header, {margin, margin}, pages.back());
            y = heightOf(header);
            freshPage = true;
        }
    }
    return pages;
}

} // namespace tilewright::print
