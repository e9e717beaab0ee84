#include "model/carcassonne/modules/own/table_run.h"
#include "model/carcassonne/play/placement.h"
#include "model/carcassonne/play/refusals.h"

/// Never: the rules that forbid a tile or a figure its place.
namespace tilewright::carcassonne::own {
namespace {

using rules::Deed;
using rules::RuleIndex;

/// Some cells, and all that lie a multiple of 16 rows and columns from them.
class Zone {
public:
    void add(Cell cell) { rows_[rowOf(cell)] |= bitOf(cell); }
    void addSquare(Cell middle, int reach) {
        const auto row = static_cast<std::uint16_t>((2U << (2 * reach)) - 1);
        for (int down = -reach; down <= reach; ++down) {
            rows_[rowOf(middle + Cell{0, down})] |= std::rotl(row, (middle.x - reach) & 15);
        }
    }
    bool contains(Cell cell) const { return (rows_[rowOf(cell)] & bitOf(cell)) != 0; }
    void combine(const Zone& other, const auto& how) { std::ranges::transform(rows_, other.rows_, rows_.begin(), how); }

    static Zone everywhere() {
        Zone zone;
        zone.rows_.fill(0xffff);
        return zone;
    }

private:
    static std::size_t rowOf(Cell cell) { return static_cast<std::size_t>(cell.y & 15); }
    static std::uint16_t bitOf(Cell cell) { return static_cast<std::uint16_t>(1U << (cell.x & 15)); }

    std::array<std::uint16_t, 16> rows_{};
};

/// A Never that is about one tile, or about one part of it.
struct Ban {
    rules::Listener listener;
    PartIndex part = noPart;
    /// The conditions that may depend on where the tile goes.
    std::vector<const Clause*> conditions;
    /// Those of them that hold only beside something on the table.
    std::vector<const Clause*> anchors;
    /// It comes to the same however the tile is turned.
    bool isBlind = false;
};

bool looksForSignsAt(const Clause& test, std::string_view place) {
    return (test.is("any") || test.is("none")) && test.natures == rules::Natures{Nature::Sign} &&
           test.blanks[1].size() == 1 && test[1].is(place) && !test.has(2) && !test.has(3);
}

bool looksRoundNewTile(const Clause& test) {
    return test.is("any") && test.blanks[1].size() == 1 && test[1].is("around") && test[1].hint != 0 &&
           test[1].blanks[0].size() == 1 && test[1][0].is("new-tile") && !test[1][1].stencil.contains({});
}

bool isBlindToTurning(const Design& design, const Clause& test) {
    static constexpr std::array<std::string_view, 10> plainWords{"any",    "none", "count", "all",      "any-of",
                                                                 "all-of", "not",  "it",    "new-tile", "around"};
    bool isBlind = true;
    test.forEach([&](const Clause& node) {
        const auto hasSides = [&](KindId id) {
            return design.program->kinds[id].nature == Nature::Feature && id != design.features[FeatureKind::Cloister];
        };
        const auto turnsIntoItself = [&](rules::Stencil::Offset cell) {
            return node.stencil.contains({-cell.down, cell.right});
        };
        isBlind = isBlind && (node.word == nullptr || std::ranges::count(plainWords, node.word->key) > 0) &&
                  std::ranges::none_of(node.kinds, hasSides) &&
                  std::ranges::all_of(node.stencil.cells, turnsIntoItself);
    });
    return isBlind;
}

/// Nothing if the signs on the tile alone keep the rule from applying.
std::optional<Ban> banFor(const rules::Program& program, const rules::Listener& listener, const TileTable& tile) {
    Ban ban{listener};
    for (const Clause* test : program.rules[listener.rule].root->in("if")) {
        if (!looksForSignsAt(*test, "new-tile")) {
            ban.conditions.push_back(test);
        } else if (shows(tile, *test) != test->is("any")) {
            return std::nullopt;
        }
        const bool needsNeighbour = looksForSignsAt(*test, "this-feature") && !shows(tile, *test);
        if (test->is("any") && (needsNeighbour || looksRoundNewTile(*test))) {
            ban.anchors.push_back(test);
        }
    }
    return ban;
}

std::vector<Ban> bansOn(const Design& design, const TileTable& tile) {
    const rules::Program& program = *design.program;
    std::vector<Ban> bans;
    for (const rules::Listener& listener : program.listeners(signal::neverLaid)) {
        if (const std::optional<Ban> ban = banFor(program, listener, tile); ban && shows(tile, *listener.event)) {
            bans.emplace_back(*ban).isBlind = std::ranges::all_of(
                ban->conditions, [&](const Clause* test) { return isBlindToTurning(design, *test); });
        }
    }
    for (const rules::Listener& listener : program.listeners(signal::neverJoined)) {
        const std::optional<Ban> ban = banFor(program, listener, tile);
        for (std::size_t part = 0; ban && part < tile.parts.size(); ++part) {
            if (listener.event->names(tile.parts[part].name)) {
                bans.emplace_back(*ban).part = static_cast<PartIndex>(part);
            }
        }
    }
    return bans;
}

/// Holds every cell where a new tile could make the condition true.
Zone zoneOf(TableRun& run, const Clause& anchor) {
    Zone zone;
    if (anchor[1].is("around")) {
        int reach = 0;
        for (const auto [right, down] : anchor[1][1].stencil.cells) {
            reach = std::max({reach, std::abs(right), std::abs(down)});
        }
        run.forEachTileShowing(anchor.hint, [&](int index) { zone.addSquare(run.tile(index).at, reach); });
        return zone;
    }
    const auto addEnds = [&](Node node) {
        const Laid& tile = run.board.tileOf(node);
        const bool isField = run.board.region(node).kind == FeatureKind::Field;
        for (std::size_t side = 0; const PartIndex part : tile.face().sideParts.values) {
            if (isField || tile.node(part) == node) {
                zone.add(tile.at + ringSteps[2 * side]);
            }
            ++side;
        }
    };
    rules::Run::Found features(run);
    const std::size_t first = run.items.size();
    run.startSifting();
    run.forEachTileShowing(anchor.hint, [&](int index) {
        const Laid& tile = run.tile(index);
        for (const Sign& sign : tile.table->signs) {
            const auto own = static_cast<std::uint32_t>(tile.node(sign.part));
            for (const Node node : sign.part == noPart ? tile.nodes() : engine::Ids<Node>{own, own + 1}) {
                if (anchor.names(sign.kind) && !run.board.region(node).isFinished()) {
                    run.addFeature(node, first);
                }
            }
        }
    });
    features.close();
    for (const Item feature : features) {
        run.board.forEachNode(feature.place, addEnds);
    }
    return zone;
}

Zone zoneOf(TableRun& run, std::span<const Ban> bans) {
    Zone all;
    for (const Clause* last = nullptr; const Ban& ban : bans) {
        if (std::exchange(last, ban.listener.event) == ban.listener.event) {
            continue;
        }
        Zone zone = Zone::everywhere();
        for (const Clause* anchor : ban.anchors) {
            zone.combine(zoneOf(run, *anchor), std::bit_and<std::uint16_t>());
        }
        all.combine(zone, std::bit_or<std::uint16_t>());
    }
    return all;
}

std::optional<RuleIndex> banOnPlacement(TableRun& run, std::span<const Ban> bans, const Placement& placement) {
    run.suppose(placement);
    for (const Ban& ban : bans) {
        const Node node = run.table.size + ban.part;
        if (ban.part != noPart && !run.meetsAny(node)) {
            continue;
        }
        if (run.holdsFor(ban.listener.rule, ban.conditions,
                         ban.part == noPart ? tileItem(run.newest()) : featureItem(node))) {
            return ban.listener.rule;
        }
    }
    return std::nullopt;
}

/// Strikes out the moves that `banOn` gives a rule for, and tells of each such rule once.
void strike(TableRun& run, Moves& moves, const auto& banOn) {
    std::bitset<rules::limits::sentences> told;
    moves.strikeOut([&](const Move& move) {
        const std::optional<RuleIndex> ban = banOn(move);
        if (ban && !told[*ban % told.size()]) {
            told.set(*ban % told.size());
            run.report({Deed::What::Fired, *ban});
            run.report({Deed::What::Forbade, *ban});
        }
        return ban.has_value();
    });
}

[[gnu::flatten]] void strikePlacements(TableRun& run, std::span<const Ban> bans, TileKind tile, Moves& moves) {
    run.allowSteps(200 * static_cast<long long>(moves.size()));
    const Zone zone = zoneOf(run, bans);
    const bool isBlind = std::ranges::all_of(bans, &Ban::isBlind);
    std::optional<Cell> last;
    std::optional<RuleIndex> ban;
    strike(run, moves, [&](const Move& move) -> std::optional<RuleIndex> {
        if (!zone.contains(move.at)) {
            return std::nullopt;
        }
        if (!isBlind || std::exchange(last, move.at) != move.at) {
            ban = banOnPlacement(run, bans, {tile, move.at, move.rotation});
        }
        return ban;
    });
}

Text forbiddenBy(const Installed& own, RuleIndex rule) {
    return Text("the rule “{}” forbids it", own.program.rules[rule].label);
}

void installPlacementBans(const Installed& own, Rulebook& book) {
    const auto byTile = std::make_shared<std::vector<std::vector<Ban>>>();
    for (const TileTable& tile : book.tiles) {
        byTile->push_back(bansOn(own.design, tile));
    }
    book.hooks.narrow.add([&own, byTile](const State& state, TileKind tile, Moves& moves) {
        if (const std::vector<Ban>& bans = (*byTile)[static_cast<std::size_t>(tile)]; !bans.empty()) {
            TableRun run(own, state);
            strikePlacements(run, bans, tile, moves);
        }
    });
    book.hooks.object.add([&own, byTile](const State& state, const Placement& placement,
                                         std::vector<Objection>& objections) {
        TableRun run(own, state);
        if (const std::optional<RuleIndex> ban =
                objections.empty() ? banOnPlacement(run, (*byTile)[static_cast<std::size_t>(placement.tile)], placement)
                                   : std::nullopt) {
            objections.push_back({.why = forbiddenBy(own, *ban)});
        }
    });
}

std::optional<RuleIndex> banOnFigure(TableRun& run, PieceKind piece, Node node) {
    const PlacedFigure figure{piece, Perch::Feature, run.state.decider(), run.board.tileOf(node).at, node};
    return run.banOn(signal::neverStands, run.itemOf(figure), figure.owner);
}

void installFigureBans(const Installed& own, Rulebook& book) {
    const auto strikeFigures = [&own](const State& state, Moves& moves) {
        TableRun run(own, state);
        run.allowSteps(200 * static_cast<long long>(moves.size()));
        strike(run, moves, [&](const Move& move) {
            const PieceKind piece = state.rules->pieceOf(move);
            const bool placesFigure = piece != noPiece && state.rules->pieces[piece].isFigure() &&
                                      move.part != noPart && state.rules->moves[move.kind].target == Target::Place;
            return placesFigure ? banOnFigure(run, piece, targetOf(state, move)) : std::nullopt;
        });
    };
    // Only where the player may pass, so that a move is always left.
    for (const Step step : book.steps.ids()) {
        if (book.steps[step].mayPass) {
            book.steps[step].strike.add(strikeFigures);
        }
    }
    book.hooks.objectToFigure.add([&own](const State& state, PieceKind piece, Node node, FigureObjections& objections) {
        TableRun run(own, state);
        if (const std::optional<RuleIndex> ban = banOnFigure(run, piece, node)) {
            objections.last = forbiddenBy(own, *ban);
        }
    });
}

std::optional<Threat> shield(const Installed& own, const State& state, const PlacedFigure& figure, Threat threat) {
    TableRun run(own, state);
    for (const rules::Listener& listener : own.program.listeners(signal::neverTaken)) {
        if (threatIn(*listener.event).value_or(threat) == threat &&
            run.applies(listener, run.itemOf(figure), figure.owner, [] {})) {
            run.report({Deed::What::Fired, listener.rule});
            run.report({Deed::What::Spared, listener.rule, run.itemOf(figure)});
            return threat;
        }
    }
    return std::nullopt;
}

} // namespace

void installBans(const Installed& own, Rulebook& book) {
    if (own.listens(signal::neverTaken)) {
        book.hooks.shield.add(std::bind_front(shield, std::cref(own)));
    }
    if (own.listens(signal::neverLaid) || own.listens(signal::neverJoined)) {
        installPlacementBans(own, book);
    }
    if (own.listens(signal::neverStands)) {
        installFigureBans(own, book);
    }
}

} // namespace tilewright::carcassonne::own
