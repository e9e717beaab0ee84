#include "model/carcassonne/play/placement.h"

#include <algorithm>
#include <bit>

namespace tilewright::carcassonne {
namespace {

constexpr Rule layoutEdgeMismatch{"layout-edge-mismatch", Severity::Error,
                                  "Where two tiles touch, both must show the same thing."};
constexpr Rule layoutOverlap{"layout-overlap", Severity::Error, "A cell holds one tile."};

Text shownBy(const TileTable& table, Rotation rotation, Side side) {
    const FeatureKind shown = table.faces[rotation].shows[side];
    return shown == FeatureKind::Own ? kindOf(*featureOn(*table.tile, turned(side, inverse(rotation))))
                                     : Text("{}", shown);
}

} // namespace

void listPlacements(const State& state, TileKind tile, Moves& moves) {
    const auto& faces = (*state.rules)[tile].faces.values;
    const std::array edges{faces[0].edges, faces[1].edges, faces[2].edges, faces[3].edges};
    const auto addFitting = [&](const Opening& opening) {
        const EdgeBits ruledOut = opening.ruledOut;
        const auto bitFor = [&](std::size_t turns) { return ((edges[turns] & ruledOut) == 0 ? 1U : 0U) << turns; };
        for (unsigned fitting = bitFor(0) | bitFor(1) | bitFor(2) | bitFor(3); fitting != 0; fitting &= fitting - 1) {
            const auto rotation = static_cast<Rotation>(std::countr_zero(fitting));
            moves.add({.kind = MoveKind::PlaceTile, .rotation = rotation, .at = opening.at});
        }
    };
    static constexpr std::array<Opening, 1> firstCell{};
    const Board& board = state.board;
    for (const Opening& opening :
         board.tiles().empty() ? std::span<const Opening>(firstCell) : std::span<const Opening>(board.openings())) {
        addFitting(opening);
    }
    state.rules->hooks.widen(state, tile, moves);
    state.rules->hooks.narrow(state, tile, moves);
}

std::vector<Objection> objectionsTo(const State& state, const Placement& placement) {
    const Board& board = state.board;
    if (const Laid* there = board.tileAt(placement.at)) {
        return {{layoutOverlap, Text("cell {} already holds {}", placement.at, *there->table->tile)}};
    }
    std::vector<Objection> objections;
    if (board.openingAt(placement.at) == nullptr && !board.tiles().empty()) {
        objections.push_back({.why = Text("cell {} is not beside any tile", placement.at)});
    }
    const TileTable& table = (*state.rules)[placement.tile];
    for (const Side side : every<Side>) {
        const Laid* other = board.tileAt(neighbour(placement.at, side));
        if (other != nullptr &&
            (table.faces[placement.rotation].edges & other->face().rulesOut & bitsOfSide(side)) != 0) {
            const Text why("its {} side shows a {}, but the tile at {} shows a {} there", side,
                           shownBy(table, placement.rotation, side), other->at,
                           shownBy(*other->table, other->rotation, opposite(side)));
            objections.push_back({layoutEdgeMismatch, why, other->at});
        }
    }
    state.rules->hooks.object(state, placement, objections);
    std::ranges::stable_partition(objections, &Objection::isTelling);
    return objections;
}

} // namespace tilewright::carcassonne
