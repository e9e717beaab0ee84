#include "model/carcassonne/modules/castle_lords.h"

#include "model/carcassonne/play/figures.h"

#include <algorithm>

namespace tilewright::carcassonne::lords {
namespace {

void appraise(const State& state, Worth& worth) {
    if (worth.occasion != Occasion::Finished || !state.board.region(worth.node).marks.contains(Mark::LordCastle) ||
        std::ranges::none_of(state.figures, [&](const PlacedFigure& figure) {
            return figure.owner == worth.seat && standsOn(state, figure, worth.node) && isLord(state, figure);
        })) {
        return;
    }
    worth.units = worth.size * (worth.size + 1LL) / 2;
    worth.factors.insert(Factor::Lord);
    if (state.rules->options[friendly]) {
        worth.limit = friendlyLimit;
        worth.factors.insert(Factor::Limit);
    }
}

void install(const Scenario&, Rules& rules) {
    rules.hooks.appraise.push_back(appraise);
}

} // namespace

bool isLord(const State& state, const PlacedFigure& figure) {
    return isFollower(figure.kind) && figure.node != noNode &&
           state.board.region(figure.node).kind == FeatureKind::Road &&
           state.board.partOf(figure.node).marks.contains(Mark::LordCastle);
}

RuleModule rules() {
    return {.facts = {.word = {moduleKey, "Castle Lords"},
                      .summary = "A follower at a lord's castle scores 1 + 2 + 3 and so on for its finished road.",
                      .credit = "Castle Lords is a fan expansion by Trebuchet of Carcassonne Central. It is for "
                                "personal use only, and never to be sold, even at cost.",
                      .options = {&friendly, &lordCastles}},
            .plays = [](const Options& chosen, Mark) { return chosen[lordCastles]; },
            .install = install};
}

} // namespace tilewright::carcassonne::lords
