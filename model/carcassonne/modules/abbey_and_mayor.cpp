#include "model/carcassonne/modules/abbey_and_mayor.h"

#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/scoring.h"

#include <algorithm>

namespace tilewright::carcassonne::abbey {
namespace {

TileTable abbeyTable() {
    const Tile tile{.id = {"abbey"},
                    .name = "Abbey",
                    .features = {{.kind = FeatureKind::Cloister},
                                 {.kind = FeatureKind::Wall, .sides = {Side::N, Side::E, Side::S, Side::W}}}};
    return tabulate({tile}, {}, {}, {});
}

void handOutAbbeys(State& state) {
    for (Seat seat = 0; seat < state.players; ++seat) {
        state.player(seat).abbeys = 1;
    }
}

void offerHoles(State& state) {
    state.mayPass = true;
    if (state.player(state.inTurn).abbeys == 0) {
        return;
    }
    for (const Opening& opening : state.board.openings()) {
        if (opening.neighbours == 4 && (opening.ruledOut & anyTileBit) == 0) {
            state.moves.push_back({.kind = MoveKind::PlaceAbbey, .at = opening.at});
        }
    }
}

void offerAbbey(State& state) {
    if (state.turn.secondTile || !state.lotsWait()) {
        offerHoles(state);
    }
}

void offerLastAbbeys(State& state) {
    state.lastAbbeys = state.lastAbbeys.value_or(state.players);
    while (state.moves.empty() && *state.lastAbbeys > 0) {
        --*state.lastAbbeys;
        state.decider = state.inTurn = state.seatAfter(state.inTurn);
        offerHoles(state);
    }
    state.again = true;
}

void placeAbbey(State& state, const Move& move) {
    --state.player(state.inTurn).abbeys;
    state.tile = {};
    state.lay({*state.rules->abbey, move.at});
    state.again = false;
    state.next = Step::Act;
}

void weighMayors(const State& state, Node node, Claims& claims) {
    const Region& city = state.board.region(node);
    for (const PlacedFigure& figure : state.figures) {
        if (figure.kind == FigureKind::Mayor && standsOn(state, figure, node)) {
            claims.add(figure, (city.isCastle ? 0 : city.pennants) - 1);
        }
    }
}

void noteWagons(State& state, Node node) {
    if (state.step == Step::Score && !state.board.region(node).isCastle) {
        std::ranges::copy_if(state.figures, std::back_inserter(state.scoredWagons), [&](const PlacedFigure& figure) {
            return figure.kind == FigureKind::Wagon && standsOn(state, figure, node);
        });
    }
}

bool isAbbey(const State& state, const Laid& tile) {
    return state.rules->abbey == tile.kind;
}

/// An abbey is connected to all that ends at its walls.
void forEachConnected(const State& state, Node from, const auto& visit) {
    const Board& board = state.board;
    board.forEachNode(from, [&](Node node) {
        const Laid& tile = board.tileOf(node);
        for (std::uint32_t rest = board.partOf(node).touches; rest != 0; rest &= rest - 1) {
            visit(tile.firstNode + std::countr_zero(rest));
        }
        for (const Side side : every<Side>) {
            const Laid* other = board.tileAt(neighbour(tile.at, side));
            const PartIndex facing = other == nullptr ? noPart : board.faceOf(*other).sideParts[opposite(side)];
            if (isAbbey(state, tile) && facing != noPart) {
                visit(other->node(facing));
            } else if (other != nullptr && isAbbey(state, *other) &&
                       board.faceOf(tile).sideParts[side] == board.indexOfPart(node)) {
                visit(other->firstNode);
            }
        }
    });
}

void offerDrives(State& state, const PlacedFigure& scored) {
    const auto offer = [&](Node node) {
        const Move move = moveTo(state, MoveKind::MoveWagon, FigureKind::Wagon, node);
        if (isOpenToClaim(state, node) && mayStandOn(state, FigureKind::Wagon, node) &&
            std::ranges::find(state.moves, move) == state.moves.end()) {
            state.moves.push_back(move);
        }
    };
    if (state.rules->options[wagonMoves] == WagonMoves::Connected) {
        forEachConnected(state, scored.node, offer);
        return;
    }
    forEachOpenPart(state, [&](Node node) {
        if (areNear(state.board.tileOf(node).at, scored.at)) {
            offer(node);
        }
    });
}

void offerWagonMoves(State& state) {
    std::vector<PlacedFigure>& scored = state.scoredWagons;
    if (state.asked == 0 && scored.size() > 1) {
        std::ranges::stable_sort(scored, {}, [&](const PlacedFigure& figure) {
            return (figure.owner - state.inTurn + state.players) % state.players;
        });
    }
    while (state.moves.empty() && state.asked < std::ssize(scored)) {
        const PlacedFigure& next = scored[static_cast<std::size_t>(state.asked++)];
        state.decider = next.owner;
        offerDrives(state, next);
    }
    if (state.moves.empty()) {
        scored.clear();
    }
    state.mayPass = true;
    state.again = true;
}

void moveWagon(State& state, const Move& move) {
    putOnTable(state,
               {.kind = FigureKind::Wagon, .owner = state.decider, .at = move.at, .node = targetOf(state, move)});
}

bool hasBarn(const State& state, Node field) {
    return state.board.region(field).figures > 0 && std::ranges::any_of(state.figures, [&](const PlacedFigure& figure) {
               return figure.kind == FigureKind::Barn && standsOn(state, figure, field);
           });
}

/// The field at the north-west corner of a cell, if all four tiles there are open field.
Node fieldAtCorner(const Board& board, Cell cell) {
    // Clockwise from the cell itself, each with the side that starts at the corner.
    constexpr std::array<std::pair<Cell, Side>, 4> tiles{
        {{{0, 0}, Side::N}, {{-1, 0}, Side::E}, {{-1, -1}, Side::S}, {{0, -1}, Side::W}}};
    Node first = noNode;
    for (const auto& [step, side] : tiles) {
        const Laid* tile = board.tileAt(cell + step);
        if (tile == nullptr) {
            return noNode;
        }
        const Face& face = board.tableOf(*tile).faces[tile->rotation];
        const auto after = static_cast<HalfSide>(2 * indexOf(side));
        if (face.fieldParts[after] == noPart || face.fieldParts[after] != face.fieldParts[stepped(after, -1)]) {
            return noNode;
        }
        first = first == noNode ? tile->node(face.fieldParts[after]) : first;
    }
    return first;
}

void offerBarns(State& state) {
    if (state.player(state.inTurn).supply[FigureKind::Barn] == 0) {
        return;
    }
    for (const Cell step : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}, Cell{1, 1}}) {
        const Node field = fieldAtCorner(state.board, state.newTile().at + step);
        if (field != noNode && (!hasBarn(state, field) || state.rules->options[sharedBarns])) {
            state.moves.push_back(moveTo(state, MoveKind::PlaceBarn, FigureKind::Barn, field));
        }
    }
}

void placeBarn(State& state, const Move& move) {
    state.tile.newBarn = targetOf(state, move);
    putOnTable(state, {.kind = FigureKind::Barn, .owner = state.inTurn, .at = move.at, .node = state.tile.newBarn});
}

void evictFarmers(State& state) {
    const Laid& tile = state.newTile();
    for (Node node = tile.firstNode; node < tile.node(state.board.partCount(tile)); ++node) {
        if (state.board.region(node).figures > 1 && hasBarn(state, node)) {
            const bool placed =
                state.tile.newBarn != noNode && state.board.rootOf(state.tile.newBarn) == state.board.rootOf(node);
            scoreFeature(state, node, placed ? Occasion::BarnPlaced : Occasion::BarnJoined);
            clearFeature(state, node);
        }
    }
}

void appraise(const State&, Worth& worth) {
    if (worth.occasion == Occasion::Barn) {
        worth.rate = 4;
    } else if (worth.occasion == Occasion::BarnJoined) {
        worth.rate = 1;
    }
}

void scoreBarns(State& state) {
    for (auto figure = state.figures.begin(); figure != state.figures.end(); ++figure) {
        const auto isSameFarm = [&](const PlacedFigure& other) {
            return other.kind == FigureKind::Barn && other.owner == figure->owner &&
                   standsOn(state, other, figure->node);
        };
        if (figure->kind == FigureKind::Barn && std::none_of(state.figures.begin(), figure, isSameFarm)) {
            const Worth worth = worthOf(state, figure->node, Occasion::Barn, figure->owner);
            state.award({.source = Source::Barn,
                         .seat = figure->owner,
                         .at = figure->at,
                         .points = worth.points(),
                         .worth = worth});
        }
    }
}

void install(const Scenario& scenario, Rules& rules) {
    const Options& chosen = scenario.options;
    rules.stock[FigureKind::Mayor] = chosen[mayor] ? 1 : 0;
    rules.stock[FigureKind::Wagon] = chosen[wagon] ? 1 : 0;
    rules.stock[FigureKind::Barn] = chosen[barn] ? 1 : 0;
    rules.footing[FigureKind::Mayor] = {FeatureKind::City};
    rules.footing[FigureKind::Wagon] = {FeatureKind::Road, FeatureKind::City, FeatureKind::Cloister};
    Hooks& hooks = rules.hooks;
    if (chosen[abbey]) {
        rules.abbey = static_cast<TileKind>(rules.tiles.size());
        rules.tiles.push_back(abbeyTable());
        hooks.gameBegins.push_back(handOutAbbeys);
        hooks.steps[Step::Abbey].push_back(offerAbbey);
        hooks.steps[Step::LastAbbey].push_back(offerLastAbbeys);
        hooks.moves[MoveKind::PlaceAbbey] = placeAbbey;
    }
    hooks.claim.push_back(weighMayors);
    hooks.featureScored.push_back(noteWagons);
    hooks.steps[Step::Wagon].push_back(offerWagonMoves);
    hooks.moves[MoveKind::MoveWagon] = moveWagon;
    hooks.steps[Step::Act].push_back(offerBarns);
    hooks.moves[MoveKind::PlaceBarn] = placeBarn;
    hooks.steps[Step::Score].push_back(evictFarmers);
    hooks.appraise.push_back(appraise);
    hooks.gameEnds.push_back(scoreBarns);
}

} // namespace

RuleModule rules() {
    return {.facts = {.word = {moduleKey, "Abbey & Mayor"},
                      .summary = "Each player has an abbey to fill a hole, a mayor, a wagon and a barn.",
                      .options = {&abbey, &mayor, &wagon, &barn, &wagonMoves, &sharedBarns}},
            .install = install};
}

} // namespace tilewright::carcassonne::abbey
