#include "model/carcassonne/play/placement.h"

#include <algorithm>

namespace tilewright::carcassonne {

namespace {

Text shownBy(const TileTable& table, Rotation rotation, Side side, const Face& face) {
    return face.shows[side] == FeatureKind::Own ? kindOf(*featureOn(*table.tile, turned(side, inverse(rotation))))
                                                : Text("{}", face.shows[side]);
}

} // namespace

void listPlacements(const State& state, TileKind tile, std::vector<Move>& moves) {
    const auto& faces = (*state.rules)[tile].faces;
    const auto addFitting = [&](const Opening& opening) {
        unsigned fitting = 0;
        for (const Rotation rotation : every<Rotation>) {
            fitting |= ((faces[rotation].edges & opening.ruledOut) == 0 ? 1U : 0U) << indexOf(rotation);
        }
        for (; fitting != 0; fitting &= fitting - 1) {
            moves.push_back({.kind = MoveKind::PlaceTile,
                             .rotation = static_cast<Rotation>(std::countr_zero(fitting)),
                             .at = opening.at});
        }
    };
    std::ranges::for_each(state.board.openings(), addFitting);
    if (state.board.tiles().empty()) {
        addFitting({});
    }
    for (const auto hook : state.rules->hooks.widen) {
        hook(state, tile, moves);
    }
    for (const auto hook : state.rules->hooks.narrow) {
        hook(state, tile, moves);
    }
}

std::vector<Objection> objectionsTo(const State& state, const Placement& placement) {
    const Board& board = state.board;
    if (const Laid* there = board.tileAt(placement.at)) {
        return {{Fault::Occupied, Text("cell {} already holds {}", placement.at, *board.tableOf(*there).tile)}};
    }
    std::vector<Objection> refusals;
    if (board.openingAt(placement.at) == nullptr && !board.tiles().empty()) {
        refusals.push_back({Fault::Detached, Text("cell {} is not beside any tile", placement.at)});
    }
    const Face& own = (*state.rules)[placement.tile].faces[placement.rotation];
    for (const Side side : every<Side>) {
        const Laid* other = board.tileAt(neighbour(placement.at, side));
        if (other != nullptr && (own.edges & board.faceOf(*other).rulesOut & bitsOfSide(side)) != 0) {
            const Text mine = shownBy((*state.rules)[placement.tile], placement.rotation, side, own);
            const Text theirs = shownBy(board.tableOf(*other), other->rotation, opposite(side), board.faceOf(*other));
            refusals.push_back(
                {Fault::EdgeMismatch,
                 Text("its {} side shows a {}, but the tile at {} shows a {} there", side, mine, other->at, theirs),
                 other->at});
        }
    }
    for (const auto hook : state.rules->hooks.object) {
        hook(state, placement, refusals);
    }
    std::ranges::stable_partition(refusals, [](const Objection& refusal) {
        return refusal.fault == Fault::ReservedCell || refusal.fault == Fault::PairApart;
    });
    return refusals;
}

int cellsAmong(std::span<const Move> moves) {
    std::vector<Cell> cells;
    for (const Move& move : moves) {
        if (move.kind == MoveKind::PlaceTile || move.kind == MoveKind::PlaceAbbey) {
            cells.push_back(move.at);
        }
    }
    std::ranges::sort(cells);
    return static_cast<int>(std::ranges::unique(cells).begin() - cells.begin());
}

State emptyTable(const Rules& rules) {
    return {rules, 1};
}

} // namespace tilewright::carcassonne
