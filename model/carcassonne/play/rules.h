#pragma once

#include "model/carcassonne/play/tile_table.h"

#include <limits>
#include <unordered_map>

namespace tilewright::carcassonne {

struct Claims;
struct Objection;
struct State;
struct Worth;

/// A feature on the table, which may span many tiles: an index into the board's pieces.
using Node = int;

struct Placement {
    TileKind tile = 0;
    Cell at;
    Rotation rotation = Rotation::None;
};

/// Where the modules reach into play. Each list runs in the order of `Module`.
struct Hooks {
    using Hook = void (*)(State&);

    /// Offers moves, or does what needs no choice.
    EnumMap<Step, std::vector<Hook>> steps;
    /// Strikes out some of what all the modules offered.
    std::vector<Hook> restrict;
    EnumMap<MoveKind, void (*)(State&, const Move&)> moves;
    std::vector<Hook> gameBegins;
    /// Before the first move of a turn.
    std::vector<Hook> turnBegins;
    std::vector<Hook> tileDrawn;
    std::vector<Hook> tileSetAside;
    /// Before a tile is laid by a move, and after any is laid, in the layout too.
    std::vector<void (*)(State&, const Move&)> beforeLaying;
    std::vector<Hook> tileLaid;
    std::vector<Hook> gameEnds;

    /// First all add placements to those whose sides match, and then all strike some out.
    std::vector<void (*)(const State&, TileKind, std::vector<Move>&)> widen;
    std::vector<void (*)(const State&, TileKind, std::vector<Move>&)> narrow;
    /// Says why `narrow` would strike a placement out.
    std::vector<void (*)(const State&, const Placement&, std::vector<Objection>&)> object;

    std::vector<void (*)(const State&, Node, Claims&)> claim;
    std::vector<void (*)(const State&, Worth&)> appraise;
    /// After a feature's points are given, while its figures still stand.
    std::vector<void (*)(State&, Node)> featureScored;
};

/// A scenario compiled for play. Any number of games, on any threads, may share one.
struct Rules {
    /// In the order of `Preparation::tiles`, with those set aside; the abbey, if played, comes last.
    std::vector<TileTable> tiles;
    std::optional<TileKind> abbey;
    /// Without the tiles that the scenario does not have.
    std::vector<Placement> layout;
    std::vector<Symbol> symbols;
    Options options;
    /// What each player starts with.
    EnumMap<FigureKind, int> stock;
    /// The kinds of feature that each kind of figure may stand on.
    EnumMap<FigureKind, EnumSet<FeatureKind>> footing;
    bool hasBridges = false;
    /// The pack counts as empty after so many draws.
    int mostDraws = std::numeric_limits<int>::max();
    Hooks hooks;
    /// After each step, the next one that any module takes part in.
    EnumMap<Step, Step> stepAfter;
    std::unordered_map<std::string, TileKind> kindsById;

    const TileTable& operator[](TileKind kind) const { return tiles[static_cast<std::size_t>(kind)]; }

    /// The first tile with this id.
    std::optional<TileKind> find(const TileId& id) const;
};

/// Works for any scenario, legal or not. The result does not refer to either argument.
std::shared_ptr<Rules> compile(const Scenario& scenario, const Library& library);

} // namespace tilewright::carcassonne
