#include "model/carcassonne/checks/deep/closing.h"

#include <algorithm>
#include <map>

namespace tilewright::carcassonne {
namespace {

Sides sidesOfPart(const Face& face, PartIndex part) {
    Sides sides;
    for (const Side side : every<Side>) {
        sides.set(side, part != noPart && face.sideParts[side] == part);
    }
    return sides;
}

using FacePattern = std::pair<EdgeBits, EnumMap<Side, Sides>>;

FacePattern patternOf(const Face& face) {
    FacePattern pattern{face.edges, {}};
    for (const Side side : every<Side>) {
        pattern.second[side] = sidesOfPart(face, face.sideParts[side]);
    }
    return pattern;
}

bool closesAnything(const Face& face) {
    return std::ranges::any_of(
        face.shows.values, [](FeatureKind shown) { return shown == FeatureKind::Wall || shown == FeatureKind::Join; });
}

} // namespace

ClosingSearch::ClosingSearch(const Rulebook& rules, int players) : rules_(rules) {
    std::map<FacePattern, std::size_t> known;
    for (TileKind kind = 0; kind < std::ssize(rules.tiles); ++kind) {
        std::map<FacePattern, Rotation> looks;
        for (const Rotation rotation : every<Rotation>) {
            looks.try_emplace(patternOf(rules[kind].faces[rotation]), rotation);
        }
        const auto [entry, isNew] = known.try_emplace(looks.begin()->first, shapes_.size());
        Shape& shape = isNew ? shapes_.emplace_back() : shapes_[entry->second];
        if (isNew || rules[kind].nodes() < rules[shape.kind].nodes()) {
            shape.kind = kind;
            shape.rotations.clear();
            for (const auto& look : looks) {
                shape.rotations.push_back(look.second);
            }
        }
        const PieceKind piece = rules[kind].piece;
        shape.copies += piece == noPiece ? rules[kind].count : players * rules.pieces[piece].stock.with(players);
        shapeOfKind_.push_back(entry->second);
    }
}

// Two facts spare the search where it would be longest. Open sides are closed in pairs, so an odd number of them needs
// a piece with an odd number of sides. And the outermost piece of a feature must be an end or a corner.
bool ClosingSearch::isRuledOutByCounting(const Board& board) const {
    bool hasOdd = false;
    bool hasOutermost = false;
    for (const Shape& shape : shapes_) {
        if (shape.copies <= 0) {
            continue;
        }
        if (closesAnything(rules_[shape.kind].faces[Rotation::None])) {
            return false;
        }
        for (const Part& part : rules_[shape.kind].parts) {
            const Sides sides = part.feature.sides;
            if (part.feature.kind == kind_ && !sides.empty()) {
                hasOdd = hasOdd || sides.size() % 2 == 1;
                hasOutermost = hasOutermost || (sides.size() <= 2 && !sides.contains(opposite(sides.front())));
            }
        }
    }
    // Among other tiles a feature may run into one that is there already.
    return board.tiles().size() == 1 &&
           (!hasOutermost || (!hasOdd && board.region(feature_).open % 2 == 1 && !board.partOf(feature_).hasTwin));
}

std::vector<Cell> ClosingSearch::cellsToFill(const Board& board) const {
    std::vector<Cell> cells;
    const auto want = [&](Cell cell) {
        if (board.tileAt(cell) == nullptr && std::ranges::find(cells, cell) == cells.end()) {
            cells.push_back(cell);
        }
    };
    if (kind_ == FeatureKind::Cloister) {
        for (const Cell step : ringSteps) {
            want(board.tileOf(feature_).at + step);
        }
        return cells;
    }
    board.forEachNode(feature_, [&](Node node) {
        const Laid& tile = board.tileOf(node);
        for (const Side side : turned(board.partOf(node).feature.sides, tile.rotation)) {
            want(neighbour(tile.at, side));
        }
    });
    return cells;
}

std::vector<ClosingSearch::Candidate> ClosingSearch::candidatesFor(const Board& board, const Opening& opening) const {
    std::vector<Candidate> candidates;
    for (std::size_t shape = 0; shape < shapes_.size(); ++shape) {
        for (const Rotation rotation : shapes_[shape].rotations) {
            const Face& face = rules_[shapes_[shape].kind].faces[rotation];
            if (shapes_[shape].copies <= 0 || (face.edges & opening.ruledOut & ~anyTileBit) != 0) {
                continue;
            }
            const auto grows = [&](Side side) {
                return face.shows[side] == kind_ && board.tileAt(neighbour(opening.at, side)) == nullptr;
            };
            candidates.push_back({static_cast<int>(std::ranges::count_if(every<Side>, grows)), shape, rotation});
        }
    }
    return candidates;
}

bool ClosingSearch::fill(std::size_t depth, std::size_t tilesLeft, Allowance& allowance) {
    constexpr long long stepsForABoard = 60;
    const Board& board = tables_[depth]->board;
    const std::vector<Cell> cells = cellsToFill(board);
    if (cells.empty()) {
        return true;
    }
    if (!allowance.spend(stepsForABoard + 4 * std::ssize(board.tiles())) || cells.size() > tilesLeft) {
        cutShort_ = true;
        return false;
    }
    // The cell with the fewest candidates comes first, so that a dead end shows at once.
    std::optional<std::pair<Cell, std::vector<Candidate>>> tightest;
    for (const Cell cell : cells) {
        if (const Opening* opening = board.openingAt(cell)) {
            std::vector<Candidate> candidates = candidatesFor(board, *opening);
            allowance.spend(10 + 2 * std::ssize(shapes_) + 3 * std::ssize(candidates));
            if (!tightest || candidates.size() < tightest->second.size()) {
                tightest = {cell, std::move(candidates)};
            }
        }
    }
    std::ranges::sort(tightest->second);
    if (tables_.size() == depth + 1) {
        tables_.push_back(tables_.back());
    }
    return std::ranges::any_of(tightest->second, [&](const Candidate& candidate) {
        if (allowance.exhausted()) {
            cutShort_ = true;
            return false;
        }
        Shape& shape = shapes_[candidate.shape];
        tables_[depth + 1] = tables_[depth];
        tables_[depth + 1]->board.lay(rules_[shape.kind], tightest->first, candidate.rotation);
        --shape.copies;
        const bool finished = fill(depth + 1, tilesLeft - 1, allowance);
        ++shape.copies;
        return finished;
    });
}

Closable ClosingSearch::run(const StateBlock& table, Node feature, Allowance& allowance) {
    const Board& board = table->board;
    const auto takeOut = [&](int copies) {
        for (const Laid& tile : board.tiles()) {
            shapes_[shapeOf(tile.kind())].copies -= copies;
        }
    };
    feature_ = feature;
    kind_ = board.region(feature).kind;
    if (tables_.empty()) {
        tables_.push_back(table);
    }
    tables_.front() = table;
    takeOut(1);
    Closable verdict = Closable::Unknown;
    if (kind_ != FeatureKind::Cloister && !board.region(feature).isFinished() && isRuledOutByCounting(board)) {
        verdict = Closable::No;
    }
    for (std::size_t tiles = cellsToFill(board).size(); verdict == Closable::Unknown && !allowance.exhausted();
         tiles += 2) {
        cutShort_ = false;
        if (fill(0, tiles, allowance)) {
            verdict = Closable::Yes;
        } else if (!cutShort_) {
            // A bridge can carry a road over a tile that the search would not lay there.
            verdict = rules_.addedKinds.contains(kind_) ? Closable::Unknown : Closable::No;
            break;
        }
    }
    takeOut(-1);
    return verdict;
}

} // namespace tilewright::carcassonne
