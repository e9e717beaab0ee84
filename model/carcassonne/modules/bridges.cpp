#include "model/carcassonne/modules/bridges_castles_bazaars.h"
#include "model/carcassonne/play/state.h"

#include <algorithm>

namespace tilewright::carcassonne::bridges {
namespace {

constexpr std::array directions{Rotation::None, Rotation::Quarter};

struct Span {
    Cell at;
    Rotation direction;
};

bool isReserved(const Board& board, Cell cell) {
    const Opening* opening = board.openingAt(cell);
    return opening != nullptr && (opening->ruledOut & anyTileBit) != 0;
}

bool carriesBridge(const Board& board, const Face& face, Span span) {
    return std::ranges::all_of(endsOf(span.direction), [&](Side side) {
        return face.shows[side] == FeatureKind::Field && !isReserved(board, neighbour(span.at, side));
    });
}

bool takesBridge(const Board& board, Span span) {
    const Laid* tile = board.tileAt(span.at);
    return tile != nullptr && !tile->bridge &&
           std::ranges::all_of(endsOf(span.direction),
                               [&](Side side) { return board.tileAt(neighbour(span.at, side)) == nullptr; }) &&
           carriesBridge(board, board.faceOf(*tile), span);
}

/// The bridge, on the tile itself or else on a neighbour, that makes a face fit where it otherwise would not.
std::optional<Span> bridgeNeeded(const Board& board, const Face& face, const Opening& opening) {
    const EdgeBits clashes = face.edges & opening.ruledOut;
    for (const Rotation direction : directions) {
        const std::array<Side, 2> ends = endsOf(direction);
        if (clashes == 0 || (clashes & ~(bitsOfSide(ends[0]) | bitsOfSide(ends[1]))) != 0) {
            continue;
        }
        if ((bridged(face, direction, noPart).edges & opening.ruledOut) == 0 &&
            carriesBridge(board, face, {opening.at, direction})) {
            return Span{opening.at, direction};
        }
        for (const Side side : ends) {
            if (const Span beside{neighbour(opening.at, side), direction};
                clashes == edgeBit(side, FeatureKind::Road) && takesBridge(board, beside)) {
                return beside;
            }
        }
    }
    return std::nullopt;
}

void addBridgedPlacements(const State& state, TileKind kind, std::vector<Move>& moves) {
    if (state.player(state.inTurn).bridges == 0) {
        return;
    }
    for (const Opening& opening : state.board.openings()) {
        for (const Rotation rotation : every<Rotation>) {
            if (bridgeNeeded(state.board, (*state.rules)[kind].faces[rotation], opening)) {
                moves.push_back({.kind = MoveKind::PlaceTile, .rotation = rotation, .at = opening.at, .value = 1});
            }
        }
    }
}

void spendBridge(State& state) {
    --state.player(state.inTurn).bridges;
    state.tile.bridgeBuilt = true;
}

void buildNeededBridge(State& state, const Move& move) {
    if (move.value == 0) {
        return;
    }
    const Face& face = (*state.rules)[*state.tile.held].faces[move.rotation];
    const Span span = *bridgeNeeded(state.board, face, *state.board.openingAt(move.at));
    if (span.at == move.at) {
        state.tile.ownBridge = span.direction;
    } else {
        state.board.addBridge(span.at, span.direction);
    }
    spendBridge(state);
}

void offerBridges(State& state) {
    if (state.tile.bridgeBuilt || state.player(state.inTurn).bridges == 0) {
        return;
    }
    const auto offerOn = [&](Cell at) {
        for (const Rotation direction : directions) {
            if (takesBridge(state.board, {at, direction})) {
                state.moves.push_back({.kind = MoveKind::BuildBridge, .rotation = direction, .at = at});
            }
        }
    };
    offerOn(state.newTile().at);
    if (state.rules->options[bridgesBeside]) {
        for (const Side side : every<Side>) {
            offerOn(neighbour(state.newTile().at, side));
        }
    }
}

void buildBridge(State& state, const Move& move) {
    state.board.addBridge(move.at, move.rotation);
    spendBridge(state);
    state.again = true;
}

void handOutBridges(State& state) {
    for (Seat seat = 0; seat < state.players; ++seat) {
        state.player(seat).bridges = stockFor(state.players);
    }
}

} // namespace

void installBridges(Rules& rules) {
    rules.hasBridges = true;
    Hooks& hooks = rules.hooks;
    hooks.gameBegins.push_back(handOutBridges);
    hooks.widen.push_back(addBridgedPlacements);
    hooks.beforeLaying.push_back(buildNeededBridge);
    hooks.steps[Step::Act].push_back(offerBridges);
    hooks.moves[MoveKind::BuildBridge] = buildBridge;
}

} // namespace tilewright::carcassonne::bridges
