#include "model/carcassonne/bots/glance.h"

#include "model/carcassonne/play/figures.h"

namespace tilewright::carcassonne {

Glance::Glance(const State& state, Survey& survey, const GlanceWeights& weights)
    : state_(state), tile_((*state.rules)[state.held]), weights_(weights),
      hasFollower_(std::ranges::any_of(state.rules->followers,
                                       [&](PieceKind kind) { return state.supply(state.decider(), kind) > 0; })) {
    for (const PlacedFigure& figure : state.figures) {
        if (figure.node != noNode && state.board.region(figure.node).kind != FeatureKind::Field) {
            const bool isCloister = state.board.region(figure.node).kind == FeatureKind::Cloister;
            CellSieve& cells = figure.owner != state.decider() ? rivals_ : isCloister ? cloisters_ : own_;
            cells.insert(survey.frontierOf(figure.node).cells);
        }
    }
}

double Glance::promiseOfSide(const Laid& beside, const Face& face, Side side) const {
    double promise = 0;
    for (const HalfSide half :
         {static_cast<HalfSide>(2 * indexOf(side)), static_cast<HalfSide>(2 * indexOf(side) + 1)}) {
        const PartIndex field = beside.face().fieldParts[facing(half)];
        promise += field != noPart && state_.board.region(beside.node(field)).figures > 0 ? weights_.farm / 2 : 0;
    }
    const PartIndex theirs = beside.face().sideParts[opposite(side)];
    if (theirs == noPart || face.sideParts[side] == noPart) {
        return promise;
    }
    const Region& region = state_.board.region(beside.node(theirs));
    if (region.figures > 0 && !hasFollowerOn(state_, state_.decider(), region.root)) {
        return promise - weights_.rival;
    }
    const bool closes = tile_.regions[static_cast<std::size_t>(face.sideParts[side])].open == 1;
    const double gain = (region.figures > 0 ? weights_.own : weights_.free + weights_.size * region.tiles) +
                        (closes ? weights_.closing / region.open : 0);
    return promise + (region.figures > 0 || hasFollower_ ? gain * (region.kind == FeatureKind::City ? 1 : 0.5) : 0);
}

double Glance::promiseOf(const Move& placement) const {
    const Face& face = tile_.faces[placement.rotation];
    double promise = cloisters_.contains(placement.at) ? weights_.cloister : 0;
    for (const Side side : every<Side>) {
        const Cell cell = neighbour(placement.at, side);
        if (const Laid* beside = state_.board.tileAt(cell)) {
            promise += promiseOfSide(*beside, face, side) + (tile_.hasCloister && hasFollower_ ? weights_.cloister : 0);
        } else {
            promise += rivals_.contains(cell) ? weights_.nearRival : 0;
            promise -= own_.contains(cell) || cloisters_.contains(cell) ? weights_.nearOwn : 0;
        }
    }
    return promise;
}

} // namespace tilewright::carcassonne
