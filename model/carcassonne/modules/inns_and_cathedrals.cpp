#include "model/carcassonne/modules/inns_and_cathedrals.h"

#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/scoring.h"

#include <algorithm>

namespace tilewright::carcassonne::inns {
namespace {

void countBigFollowers(const State& state, Node node, Claims& claims) {
    for (const PlacedFigure& figure : state.figures) {
        if (figure.kind == FigureKind::BigFollower && standsOn(state, figure, node)) {
            claims.add(figure, 1);
        }
    }
}

void appraise(const State& state, Worth& worth) {
    const Region& region = state.board.region(worth.node);
    const bool hasInn = region.kind == FeatureKind::Road && region.marks.contains(Mark::Inn);
    if (hasInn || (region.kind == FeatureKind::City && region.marks.contains(Mark::Cathedral))) {
        worth.rate = worth.occasion == Occasion::Finished ? worth.rate + 1 : 0;
        worth.factors.insert(hasInn ? Factor::Inn : Factor::Cathedral);
    }
}

void install(const Scenario& scenario, Rules& rules) {
    rules.stock[FigureKind::BigFollower] = scenario.options[bigFollower] ? 1 : 0;
    rules.footing[FigureKind::BigFollower] = rules.footing[FigureKind::Follower];
    rules.hooks.claim.push_back(countBigFollowers);
    rules.hooks.appraise.push_back(appraise);
}

} // namespace

RuleModule rules() {
    return {.facts = {.word = {moduleKey, "Inns & Cathedrals"},
                      .summary = "Inns and cathedrals raise the stakes, and the big follower counts twice.",
                      .options = {&bigFollower, &inns, &cathedrals}},
            .plays = [](const Options& chosen, Mark mark) { return chosen[mark == Mark::Inn ? inns : cathedrals]; },
            .install = install};
}

} // namespace tilewright::carcassonne::inns
