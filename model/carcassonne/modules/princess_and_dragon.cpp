#include "model/carcassonne/modules/princess_and_dragon.h"

#include "model/carcassonne/mark_facts.h"
#include "model/carcassonne/play/figures.h"

#include <algorithm>

namespace tilewright::carcassonne::princess {
namespace {

bool plays(const Options& chosen, Mark mark) {
    if (mark == Mark::Princess) {
        return chosen[princess];
    }
    return chosen[mark == Mark::Portal ? portals : dragon];
}

void holdDragonTilesBack(const Scenario& scenario, Preparation& preparation) {
    for (PreparedTile& each : preparation.tiles) {
        if (playsMark(scenario, *each.tile, Mark::Dragon) && !carries(*each.tile, Mark::Volcano)) {
            each.stack = Stack::Dragon;
        }
    }
}

constexpr int dragonSteps = 6;
constexpr int fairyPointsATurn = 1;
constexpr int fairyPointsAtScoring = 3;

void landDragon(State& state) {
    if (state.newTileHas(Mark::Volcano)) {
        state.dragon = state.newTile().at;
        state.pack.dragonsJoined = true;
    }
}

void offerDragonSteps(State& state) {
    if (!state.dragon || !state.newTileHas(Mark::Dragon)) {
        return;
    }
    state.dragonTrail.push_back(*state.dragon);
    for (const Side side : every<Side>) {
        const Cell next = neighbour(*state.dragon, side);
        if (state.asked < dragonSteps && state.board.tileAt(next) != nullptr && state.fairy != next &&
            std::ranges::find(state.dragonTrail, next) == state.dragonTrail.end()) {
            state.moves.push_back({.kind = MoveKind::MoveDragon, .at = next});
        }
    }
    if (state.moves.empty()) {
        state.dragonTrail.clear();
    }
    state.decider = state.seatAfter(state.inTurn, state.asked++);
    state.again = true;
}

void moveDragon(State& state, const Move& move) {
    state.dragon = move.at;
    sendHomeIf(
        state, [&](const PlacedFigure& figure) { return figure.at == move.at && isExposed(state, figure); },
        EventKind::Eaten);
    sendAbandonedHome(state);
}

bool hasFairy(const State& state, const PlacedFigure& figure) {
    return figure.besideFairy ||
           (state.fairy == figure.at && isFollower(figure.kind) && figure.perch != Perch::Section &&
            state.rules->options[fairyStands] == FairyStands::OnTile);
}

void rewardFairy(State& state, int points, const auto& counts) {
    const auto favoured = std::ranges::find_if(
        state.figures, [&](const PlacedFigure& figure) { return hasFairy(state, figure) && counts(figure); });
    if (favoured != state.figures.end()) {
        state.award({.source = Source::Fairy, .seat = favoured->owner, .at = favoured->at, .points = points});
    }
}

void rewardFairyAtTurn(State& state) {
    rewardFairy(state, fairyPointsATurn, [&](const PlacedFigure& figure) { return figure.owner == state.inTurn; });
}

void rewardFairyAtScoring(State& state, Node node) {
    rewardFairy(state, fairyPointsAtScoring, [&](const PlacedFigure& figure) { return standsOn(state, figure, node); });
}

void offerFairyMoves(State& state) {
    for (int index = 0; index < std::ssize(state.figures); ++index) {
        const PlacedFigure& figure = state.figure(index);
        if (figure.owner == state.inTurn && isFollower(figure.kind) && figure.perch != Perch::Section) {
            state.moves.push_back(moveOf(state, MoveKind::MoveFairy, index));
        }
    }
}

void moveFairy(State& state, const Move& move) {
    state.fairy = move.at;
    for (PlacedFigure& figure : state.figures) {
        figure.besideFairy = &figure == &state.figure(move.value);
    }
}

void offerDismissals(State& state) {
    if (!state.newTileHas(Mark::Princess)) {
        return;
    }
    const Laid& tile = state.newTile();
    for (int index = 0; index < std::ssize(state.figures); ++index) {
        const PlacedFigure& figure = state.figure(index);
        const auto isHerCity = [&](Node node) {
            return &state.board.tileOf(node) == &tile && state.board.partOf(node).marks.contains(Mark::Princess);
        };
        if (isFollower(figure.kind) && figure.node != noNode && state.board.anyNode(figure.node, isHerCity)) {
            state.moves.push_back(moveOf(state, MoveKind::Dismiss, index));
        }
    }
}

void insistOnDismissal(State& state) {
    if (std::ranges::find(state.moves, MoveKind::Dismiss, &Move::kind) != state.moves.end()) {
        std::erase_if(state.moves, [](const Move& move) {
            return move.kind != MoveKind::Dismiss && move.kind != MoveKind::PayRansom;
        });
        state.mayPass = false;
    }
}

void offerPortals(State& state) {
    if (!state.newTileHas(Mark::Portal)) {
        return;
    }
    forEachOpenPart(state, [&](Node node) {
        if (node < state.newTile().firstNode) {
            offerFollowers(state, node);
        }
    });
}

void install(const Scenario& scenario, Rules& rules) {
    const Options& chosen = scenario.options;
    Hooks& hooks = rules.hooks;
    hooks.tileLaid.push_back(landDragon);
    hooks.steps[chosen[dragonMoves] == DragonMoves::BeforeScoring ? Step::Dragon : Step::LateDragon].push_back(
        offerDragonSteps);
    hooks.moves[MoveKind::MoveDragon] = moveDragon;
    hooks.steps[Step::Act].push_back(offerPortals);
    hooks.steps[Step::Act].push_back(offerDismissals);
    hooks.moves[MoveKind::Dismiss] = withdrawFigure;
    if (chosen[princessMust]) {
        hooks.restrict.push_back(insistOnDismissal);
    }
    if (chosen[fairy]) {
        hooks.turnBegins.push_back(rewardFairyAtTurn);
        hooks.featureScored.push_back(rewardFairyAtScoring);
        hooks.steps[Step::Act].push_back(offerFairyMoves);
        hooks.moves[MoveKind::MoveFairy] = moveFairy;
    }
}

} // namespace

RuleModule rules() {
    return {.facts = {.word = {moduleKey, "The Princess & the Dragon"},
                      .summary = "The dragon eats followers, the fairy guards them, the princess dismisses knights "
                                 "and portals reach any tile.",
                      .options = {&dragon, &fairy, &princess, &portals, &princessMust, &fairyStands, &dragonMoves}},
            .plays = plays,
            .prepare = holdDragonTilesBack,
            .install = install};
}

} // namespace tilewright::carcassonne::princess
