#pragma once

#include "model/carcassonne/marks.h"
#include "model/carcassonne/play/move.h"
#include "model/carcassonne/tile.h"
#include "model/common/emblem.h"

#include <string>
#include <variant>
#include <vector>

namespace tilewright::carcassonne {

/// How a piece is drawn, on the table and on paper.
struct Look {
    /// A drawing in `resources/motifs/carcassonne`. Without one, the emblem is drawn on a badge.
    std::string motif;
    double scale = 1;
    Emblem emblem;
    /// Shown in place of an emblem that is empty: the first letters of this name.
    std::string initials;
    bool inSeatColour = false;
    /// It lies on the landscape, and has no glow to lift it off.
    bool liesFlat = false;

    bool empty() const { return motif.empty() && emblem.empty() && initials.empty(); }
};

/// The side of a tile, in the measure of an anchor's offsets.
inline constexpr double tileMillimetres = 45;

/// A point on the table, which the views find on the tiles' pictures.
struct Anchor {
    struct OnPart {
        Node node;
    };
    struct OnFigure {
        FigureIndex figure;
    };
    /// Where a building that covers this tile and the next has its room of a kind.
    struct InRoom {
        FeatureKind kind;
        Cell next;
    };

    Cell at;
    /// The middle of the cell, unless it is something on the tile there.
    std::variant<std::monostate, OnPart, OnFigure, Mark, InRoom> spot;
    double right = 0;
    double down = 0;
};

/// A piece on the table.
struct Exhibit {
    Look look;
    Anchor anchor;
    /// Higher ones cover lower ones. Players' figures are at 0.
    int layer = -2;
    Seat owner = nobody;
    /// Shown beside it, unless it is 0.
    int number = 0;
    /// By a quarter.
    bool turned = false;
};

/// The cells in a straight line from a tile.
struct Ray {
    Cell from;
    Side points = Side::N;

    constexpr bool passes(Cell cell) const {
        const Cell step = neighbour({}, points);
        const Cell way{cell.x - from.x, cell.y - from.y};
        return way.x * step.y == way.y * step.x && way.x * step.x + way.y * step.y > 0;
    }
    bool operator==(const Ray&) const = default;
};

/// All that the table shows of a game, apart from its tiles and the players' supplies.
struct Scene {
    struct Guide {
        Ray ray;
        Text remark;
    };
    struct KeptCell {
        Cell at;
        Look look;
        Text remark;
    };
    struct Holding {
        Seat seat;
        Text name;
        int count;
        Look look;
    };

    std::vector<Exhibit> pieces;
    std::vector<Guide> guides;
    std::vector<KeptCell> keptCells;
    /// Tiles that something on the move has crossed.
    std::vector<Cell> trail;
    std::vector<Holding> holdings;
    /// Two places that count as joined.
    std::vector<std::pair<Anchor, Anchor>> ties;
    /// What belongs to the whole table, such as "3 storms".
    std::vector<Text> facts;
};

} // namespace tilewright::carcassonne
