#include "model/carcassonne/modules/return_of_the_king.h"
#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/scoring.h"

#include <algorithm>

namespace tilewright::carcassonne::king {
namespace {

void offerContestedCities(State& state, MoveKind token) {
    const Laid& tile = state.newTile();
    for (PartIndex part = 0; state.newTileHas(Mark::Contested) && part < state.board.partCount(tile); ++part) {
        const Part& city = state.board.partOf(tile.node(part));
        if (city.feature.kind == FeatureKind::City && city.marks.contains(Mark::Contested) &&
            part != state.tile.pennantCity) {
            state.moves.push_back({.kind = token, .part = part, .at = tile.at});
        }
    }
}

void offerPennant(State& state) {
    offerContestedCities(state, MoveKind::GivePennant);
}

void offerSiege(State& state) {
    offerContestedCities(state, MoveKind::Besiege);
}

void givePennant(State& state, const Move& move) {
    state.tile.pennantCity = move.part;
    state.cityTokens.push_back({targetOf(state, move), true});
    ++state.board.region(targetOf(state, move)).pennants;
}

void besiege(State& state, const Move& move) {
    state.tile.siegeCity = move.part;
    state.cityTokens.push_back({targetOf(state, move), false});
    state.board.region(targetOf(state, move)).marks.insert(Mark::Besieged);
}

void liftFollowers(State& state) {
    for (int index = 0; index < std::ssize(state.figures);) {
        if (const PlacedFigure& figure = state.figure(index);
            isFollower(figure.kind) && areNear(figure.at, state.newTile().at)) {
            state.events.push_back(
                {.kind = EventKind::Lifted, .figure = figure.kind, .seat = figure.owner, .at = figure.at});
            state.lifted.push_back({figure.kind, figure.owner});
            takeOffTable(state, index);
        } else {
            ++index;
        }
    }
    sendAbandonedHome(state);
}

void offerSeatsFor(State& state, FigureKind kind) {
    if (std::ranges::find(state.lifted, Absentee{kind, state.decider}) == state.lifted.end()) {
        return;
    }
    forEachOpenPart(state, [&](Node node) {
        if (mayStandOn(state, kind, node)) {
            state.moves.push_back(moveTo(state, MoveKind::Reseat, kind, node));
        }
    });
}

void offerReseats(State& state) {
    if (!state.newTileHas(Mark::Palantir)) {
        return;
    }
    if (state.asked == 0) {
        liftFollowers(state);
    }
    while (state.moves.empty() && state.asked < state.players) {
        state.decider = state.seatAfter(state.inTurn, ++state.asked);
        for (const FigureKind kind : followerKinds) {
            offerSeatsFor(state, kind);
        }
    }
    if (state.moves.empty()) {
        for (const Absentee& left : state.lifted) {
            ++state.player(left.owner).supply[left.kind];
        }
        state.lifted.clear();
    }
    state.again = true;
}

void reseat(State& state, const Move& move) {
    state.lifted.erase(std::ranges::find(state.lifted, Absentee{move.figure, state.decider}));
    ++state.player(state.decider).supply[move.figure];
    putOnTable(state, {.kind = move.figure, .owner = state.decider, .at = move.at, .node = targetOf(state, move)});
}

const PlacedFigure* holderOfPaths(const State& state) {
    const auto found = std::ranges::find(state.figures, Perch::Paths, &PlacedFigure::perch);
    return found == state.figures.end() ? nullptr : &*found;
}

void offerPaths(State& state) {
    const Cell at = state.newTile().at;
    if (!state.newTileHas(Mark::PathsOfTheDead) || holderOfPaths(state) != nullptr || state.dragon == at) {
        return;
    }
    for (const FigureKind kind : walkerKinds) {
        if (state.player(state.inTurn).supply[kind] > 0) {
            state.moves.push_back({.kind = MoveKind::ClaimPaths, .figure = kind, .at = at});
        }
    }
}

void claimPaths(State& state, const Move& move) {
    putOnTable(state, {.kind = move.figure, .perch = Perch::Paths, .owner = state.inTurn, .at = move.at});
}

void farmFromPaths(const State& state, Node node, Claims& claims) {
    const Region& region = state.board.region(node);
    if (state.step == Step::Over && region.kind == FeatureKind::Field && region.marks.contains(Mark::PathsOfTheDead)) {
        if (const PlacedFigure* holder = holderOfPaths(state)) {
            claims.add(*holder, holder->kind == FigureKind::BigFollower ? 2 : 1);
        }
    }
}

void callBothDragons(State& state) {
    if (state.newTileHas(Mark::MountDoom)) {
        state.dragon = state.secondDragon = state.newTile().at;
        state.pack.dragonsJoined = true;
    }
}

} // namespace

void installEffects(const Scenario& scenario, Rules& rules) {
    Hooks& hooks = rules.hooks;
    hooks.steps[Step::Pennant].push_back(offerPennant);
    hooks.moves[MoveKind::GivePennant] = givePennant;
    if (isActive(scenario, Mark::Besieged)) {
        hooks.steps[Step::Siege].push_back(offerSiege);
        hooks.moves[MoveKind::Besiege] = besiege;
    }
    hooks.steps[Step::Palantir].push_back(offerReseats);
    hooks.moves[MoveKind::Reseat] = reseat;
    hooks.steps[Step::Act].push_back(offerPaths);
    hooks.moves[MoveKind::ClaimPaths] = claimPaths;
    hooks.claim.push_back(farmFromPaths);
    if (isActive(scenario, Mark::Volcano) &&
        (scenario.uses(Module::DualDragon) || scenario.uses(Module::DragonRiders))) {
        hooks.tileLaid.push_back(callBothDragons);
    }
}

} // namespace tilewright::carcassonne::king
