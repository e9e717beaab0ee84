#include "model/carcassonne/modules/tower.h"

#include "model/carcassonne/play/figures.h"

#include <algorithm>

namespace tilewright::carcassonne::tower {
namespace {

void handOutBlocks(State& state) {
    for (Seat seat = 0; seat < state.players; ++seat) {
        state.player(seat).towerBlocks = blocksFor(state.players);
    }
}

void layFoundation(State& state) {
    if (state.newTileHas(Mark::Tower)) {
        state.towers.push_back({state.newTile().at});
    }
}

void offerTowers(State& state) {
    const Player& player = state.player(state.inTurn);
    for (const Tower& tower : state.towers) {
        if (std::ranges::any_of(state.figures, [&](const PlacedFigure& figure) {
                return figure.perch == Perch::Tower && figure.at == tower.at;
            })) {
            continue;
        }
        if (player.towerBlocks > 0) {
            state.moves.push_back({.kind = MoveKind::BuildTower, .at = tower.at});
        }
        for (const FigureKind kind : walkerKinds) {
            if (tower.height > 0 && player.supply[kind] > 0) {
                state.moves.push_back({.kind = MoveKind::ManTower, .figure = kind, .at = tower.at});
            }
        }
    }
}

Tower& towerAt(State& state, Cell at) {
    return *std::ranges::find(state.towers, at, &Tower::at);
}

void buildTower(State& state, const Move& move) {
    --state.player(state.inTurn).towerBlocks;
    towerAt(state, move.at).height +=
        state.board.tableOf(*state.board.tileAt(move.at)).marks.contains(Mark::MountainPass) ? 2 : 1;
    state.tile.raisedTower = move.at;
}

void manTower(State& state, const Move& move) {
    putOnTable(state, {.kind = move.figure, .perch = Perch::Tower, .owner = state.inTurn, .at = move.at});
}

void offerCaptures(State& state) {
    if (!state.tile.raisedTower) {
        return;
    }
    state.mayPass = true;
    const Tower& tower = towerAt(state, *state.tile.raisedTower);
    for (int index = 0; index < std::ssize(state.figures); ++index) {
        const PlacedFigure& figure = state.figure(index);
        const int across = std::abs(figure.at.x - tower.at.x);
        const int down = std::abs(figure.at.y - tower.at.y);
        if (isFollower(figure.kind) && isExposed(state, figure) && std::min(across, down) == 0 &&
            across + down <= tower.height) {
            state.moves.push_back(moveOf(state, MoveKind::Capture, index));
        }
    }
}

void capture(State& state, const Move& move) {
    if (state.figure(move.value).owner == state.inTurn) {
        withdrawFigure(state, move);
        return;
    }
    const PlacedFigure taken = takeOffTable(state, move.value);
    state.prisoners.push_back({taken.kind, taken.owner, state.inTurn});
    state.tile.victim = taken.owner;
    sendAbandonedHome(state);
}

/// Offers each different prisoner of the player in turn once.
void offerPrisoners(State& state, MoveKind kind, std::optional<Seat> jailer) {
    for (const Absentee& prisoner : state.prisoners) {
        const Move move{.kind = kind, .figure = prisoner.kind, .value = prisoner.jailer};
        if (prisoner.owner == state.inTurn && jailer.value_or(prisoner.jailer) == prisoner.jailer &&
            std::ranges::find(state.moves, move) == state.moves.end()) {
            state.moves.push_back(move);
        }
    }
}

void release(State& state, Absentee freed) {
    state.prisoners.erase(std::ranges::find(state.prisoners, freed));
    ++state.player(freed.owner).supply[freed.kind];
}

void exchange(State& state, const Move& move) {
    for (const Absentee freed : {state.prisoners.back(), Absentee{move.figure, state.inTurn, move.value}}) {
        release(state, freed);
        state.events.push_back({.kind = EventKind::Freed, .figure = freed.kind, .seat = freed.owner});
    }
}

void offerExchanges(State& state) {
    if (!state.tile.victim) {
        return;
    }
    offerPrisoners(state, MoveKind::Exchange, state.tile.victim);
    if (state.moves.size() == 1) {
        exchange(state, state.moves.front());
        state.moves.clear();
    }
}

void offerRansoms(State& state) {
    if (!state.prisoners.empty() && !state.turn.ransomPaid &&
        state.player(state.inTurn).score >= state.rules->options[ransom]) {
        offerPrisoners(state, MoveKind::PayRansom, std::nullopt);
    }
}

void payRansom(State& state, const Move& move) {
    const int price = state.rules->options[ransom];
    release(state, {move.figure, state.inTurn, move.value});
    state.award({.source = Source::Ransom, .seat = state.inTurn, .points = -price});
    state.award({.source = Source::Ransom, .seat = move.value, .points = price});
    state.turn.ransomPaid = true;
    state.again = true;
}

void install(const Scenario& scenario, Rules& rules) {
    if (!scenario.options[towers]) {
        return;
    }
    Hooks& hooks = rules.hooks;
    hooks.gameBegins.push_back(handOutBlocks);
    hooks.tileLaid.push_back(layFoundation);
    hooks.steps[Step::Act].push_back(offerTowers);
    hooks.steps[Step::Act].push_back(offerRansoms);
    hooks.steps[Step::Capture].push_back(offerCaptures);
    hooks.steps[Step::Exchange].push_back(offerExchanges);
    hooks.moves[MoveKind::BuildTower] = buildTower;
    hooks.moves[MoveKind::ManTower] = manTower;
    hooks.moves[MoveKind::Capture] = capture;
    hooks.moves[MoveKind::Exchange] = exchange;
    hooks.moves[MoveKind::PayRansom] = payRansom;
}

} // namespace

int blocksFor(int players) {
    constexpr std::array blocks{10, 9, 7, 6, 5};
    return blocks[static_cast<std::size_t>(std::clamp(players, 2, 6) - 2)];
}

RuleModule rules() {
    return {.facts = {.word = {moduleKey, "The Tower"},
                      .summary = "Towers take followers prisoner, as far off as they are high.",
                      .options = {&towers, &ransom}},
            .plays = [](const Options& chosen, Mark) { return chosen[towers]; },
            .install = install};
}

} // namespace tilewright::carcassonne::tower
