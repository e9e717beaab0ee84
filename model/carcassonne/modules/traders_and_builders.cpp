#include "model/carcassonne/modules/traders_and_builders.h"

#include "model/carcassonne/modules/base.h"
#include "model/carcassonne/play/figures.h"

#include <algorithm>

namespace tilewright::carcassonne::traders {
namespace {

constexpr int pointsForMostGoods = 10;

bool hasOwn(const State& state, FigureKind kind, Seat seat, Node node) {
    return std::ranges::any_of(state.figures, [&](const PlacedFigure& figure) {
        return figure.kind == kind && figure.owner == seat && standsOn(state, figure, node);
    });
}

void noteBuilder(State& state) {
    const Laid& tile = state.newTile();
    for (Node node = tile.firstNode; node < tile.node(state.board.partCount(tile)); ++node) {
        if (state.board.region(node).figures > 0 && hasOwn(state, FigureKind::Builder, state.inTurn, node)) {
            state.tile.builderExtended = true;
        }
    }
}

void offerHelpers(State& state) {
    const Laid& tile = state.newTile();
    for (Node node = tile.firstNode; node < tile.node(state.board.partCount(tile)); ++node) {
        for (const FigureKind kind : {FigureKind::Builder, FigureKind::Pig}) {
            if (state.player(state.inTurn).supply[kind] > 0 && mayStandOn(state, kind, node) &&
                hasFollowerOn(state, state.inTurn, node)) {
                state.moves.push_back(moveTo(state, MoveKind::PlaceFigure, kind, node));
            }
        }
    }
}

void grantSecondTile(State& state) {
    if (state.tile.builderExtended && !state.turn.secondTile) {
        state.turn.secondTile = true;
        state.events.push_back({.kind = EventKind::SecondTile, .seat = state.inTurn});
        state.next = Step::Abbey;
    }
}

void collectGoods(State& state, Node node) {
    const Region& region = state.board.region(node);
    if (state.step != Step::Score || region.kind != FeatureKind::City || region.isCastle) {
        return;
    }
    state.board.forEachNode(node, [&](Node each) {
        for (std::size_t index = 0; index < tradeGoods.size(); ++index) {
            if (state.board.partOf(each).marks.contains(tradeGoods[index])) {
                ++state.player(state.inTurn).goods[index];
                state.events.push_back({.kind = EventKind::TookGoods,
                                        .seat = state.inTurn,
                                        .at = state.board.tileOf(each).at,
                                        .value = static_cast<int>(tradeGoods[index])});
            }
        }
    });
}

void appraise(const State& state, Worth& worth) {
    if (state.board.region(worth.node).kind == FeatureKind::Field && worth.occasion != Occasion::Barn &&
        hasOwn(state, FigureKind::Pig, worth.seat, worth.node)) {
        worth.extra += worth.size;
        worth.factors.insert(Factor::Pig);
    }
}

void rewardTraders(State& state) {
    for (std::size_t index = 0; index < tradeGoods.size(); ++index) {
        int most = 1;
        for (const Player& player : state.seats) {
            most = std::max(most, player.goods[index]);
        }
        for (Seat seat = 0; seat < state.players; ++seat) {
            if (state.player(seat).goods[index] == most) {
                state.award({.source = Source::Goods,
                             .seat = seat,
                             .points = pointsForMostGoods,
                             .value = static_cast<int>(tradeGoods[index])});
            }
        }
    }
}

void install(const Scenario& scenario, Rules& rules) {
    rules.stock[FigureKind::Builder] = scenario.options[builder] ? 1 : 0;
    rules.stock[FigureKind::Pig] = playsPig(scenario) ? 1 : 0;
    rules.footing[FigureKind::Builder] = {FeatureKind::Road, FeatureKind::City};
    rules.footing[FigureKind::Pig] = {FeatureKind::Field};
    Hooks& hooks = rules.hooks;
    hooks.tileLaid.push_back(noteBuilder);
    hooks.steps[Step::Act].push_back(offerHelpers);
    hooks.steps[Step::SecondTile].push_back(grantSecondTile);
    hooks.featureScored.push_back(collectGoods);
    hooks.appraise.push_back(appraise);
    hooks.gameEnds.push_back(rewardTraders);
}

} // namespace

bool playsPig(const Scenario& scenario) {
    return scenario.uses(Module::TradersAndBuilders) && scenario.options[pig] && scenario.options[base::farmers];
}

RuleModule rules() {
    return {.facts = {.word = {moduleKey, "Traders & Builders"},
                      .summary = "Finished cities yield trade goods, the builder earns a second tile and the pig "
                                 "enriches a farm.",
                      .options = {&builder, &pig, &goods}},
            .plays = [](const Options& chosen, Mark) { return chosen[goods]; },
            .install = install};
}

} // namespace tilewright::carcassonne::traders
