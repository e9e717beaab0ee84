#include "model/files/pioneers/grid_reader.h"

#include "model/files/pioneers/vocabulary.h"

#include <QRegularExpression>

namespace tilewright::files::pioneers {
namespace {

enum Part { Letter = 1, Pirate, Port, Direction, Order, Pin };

const QRegularExpression& cellPattern() {
    static const QRegularExpression pattern(R"(-|(?|([thpfmdg])()()()|(s)(R?)(?:([lbwgom?])(\d?))?)(\d*)(\+?))",
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

char letterOf(const QRegularExpressionMatch& parts, Part part) {
    return parts.capturedView(part).front().toLower().toLatin1();
}

} // namespace

void GridReader::readRow(const QString& text, int line) {
    catan::Cell cell{0, rows_++};
    for (qsizetype offset = 0; offset < text.size();) {
        if (text[offset] == ',' || text[offset].isSpace()) {
            ++offset;
            continue;
        }
        const LineAndColumn position{line, static_cast<int>(offset) + 1};
        const auto parts = cellPattern().match(text, offset, QRegularExpression::NormalMatch,
                                               QRegularExpression::AnchorAtOffsetMatchOption |
                                                   QRegularExpression::DontCheckSubjectStringMatchOption);
        if (!parts.hasMatch()) {
            throw Malformed{position, Text("\"{}\" is not a cell of the map; a cell is one of t h p f m d g with an "
                                           "index, s for sea or - for none, and a line with a dot ends the map",
                                           text.mid(offset, 20).section(',', 0, 0).toStdString())};
        }
        if (!limits::coordinate.contains(std::max(cell.column, cell.row)) || hexes_.size() > limits::values / 10) {
            throw Malformed{position, Text("the map has too many cells")};
        }
        if (parts.hasCaptured(Letter)) {
            readHex(parts, cell, position);
        }
        offset = parts.capturedEnd();
        ++cell.column;
    }
}

void GridReader::readHex(const QRegularExpressionMatch& parts, catan::Cell cell, LineAndColumn position) {
    const auto terrain = static_cast<catan::Terrain>(terrainLetters.find(letterOf(parts, Letter)));
    hexes_.push_back({.at = cell, .terrain = terrain, .locked = parts.capturedLength(Pin) > 0});
    source_.place(itemAt(cell), position);
    readWaters(parts, cell, position);
    if (std::max(cell.column, cell.row) >= gridSize && !std::exchange(oversized_, true)) {
        source_.remark({doubtful, Text("Pioneers drops the hexes beyond {} rows and columns", gridSize), position});
    }
    if (parts.capturedLength(Order) == 0) {
        if (isLand(terrain)) {
            throw Malformed{position, Text("the {} hex at {} lacks its index in the dealing order", terrain, cell)};
        }
        return;
    }
    bool isNumber = false;
    const int index = parts.capturedView(Order).toInt(&isNumber);
    if (!isNumber || !limits::number.contains(index)) {
        throw Malformed{position, Text("the index of the hex at {} is too large", cell)};
    }
    if (const auto [first, isNew] = order_.emplace(index, hexes_.size() - 1); !isNew) {
        throw Malformed{position,
                        Text("the hexes at {} and {} both have the index {}", hexes_[first->second].at, cell, index)};
    }
}

void GridReader::readWaters(const QRegularExpressionMatch& parts, catan::Cell cell, LineAndColumn position) {
    if (parts.capturedLength(Pirate) > 0) {
        if (scenario_.pirate) {
            unread_.emplace_back("the pirate's start at [{}], which a later one replaces", *scenario_.pirate);
        }
        scenario_.pirate = cell;
        source_.place(ItemPath("pirate"), position);
    }
    if (parts.capturedLength(Port) == 0) {
        return;
    }
    const int direction = parts.capturedView(Direction).toInt();
    if (direction > 5) {
        throw Malformed{position, Text("the harbour at {} faces direction {}; they run from 0 to 5", cell, direction)};
    }
    const std::size_t trade = tradeLetters.find(letterOf(parts, Port));
    if (trade == std::string_view::npos) {
        source_.remark({oddity, Text("The gold harbour at {} is left out", cell), position});
        unread_.emplace_back("the gold harbour at [{}]", cell);
        return;
    }
    const catan::Edge edge{cell, fromDirection<catan::Side>(direction)};
    scenario_.harbours.push_back({edge, static_cast<catan::Trade>(trade)});
    source_.place(itemAt(edge), position);
}

void GridReader::deal(const std::vector<int>& chits, LineAndColumn listedAt) {
    std::size_t dealt = 0;
    std::vector<catan::Cell> deserts;
    for (const auto& [index, place] : order_) {
        catan::Hex& hex = hexes_[place];
        if (hex.terrain == catan::Terrain::Desert) {
            deserts.push_back(hex.at);
        } else if (const catan::Number number{chits[dealt++ % chits.size()]}; isLand(hex.terrain)) {
            hex.number = number;
        } else {
            source_.remark({oddity, Text("The sea at {} has an index, and so uses up a chit: {}", hex.at, number),
                            source_.positionOf(itemAt(hex.at))});
            unread_.emplace_back("the chit {} that the sea at [{}] uses up", number, hex.at);
        }
    }
    const std::size_t indices = order_.empty() ? 0 : static_cast<std::size_t>(order_.rbegin()->first) + 1;
    if (indices < chits.size() + deserts.size()) {
        throw Malformed{listedAt, Text("there are {} chits, but the map has room for only {}", chits.size(),
                                       indices - deserts.size())};
    }
    if (dealt < chits.size()) {
        unread_.push_back(Text::counted(static_cast<long long>(chits.size() - dealt), "{} chit that no hex gets",
                                        "{} chits that no hex gets"));
    }
    // The order decides which numbers are neighbours only once the deserts move.
    if (scenario_.options[catan::base::shuffleTerrain] &&
        !std::ranges::is_sorted(order_, {}, [](const auto& step) { return step.second; })) {
        unread_.emplace_back("the order in which the hexes of the shuffled map get their chits");
    }
    scenario_.hexes = catan::HexMap(std::move(hexes_));
    if (!deserts.empty() && robberStart(scenario_) != deserts.front()) {
        scenario_.robber = deserts.front();
    }
}

} // namespace tilewright::files::pioneers
