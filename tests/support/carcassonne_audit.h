#pragma once

#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/narration.h"
#include "tests/support/carcassonne_games.h"

/// What must hold after every move of Carcassonne.
namespace tilewright::carcassonne::audit {

inline bool keepsEveryFigure(const State& state) {
    BySeat<EnumMap<FigureKind, int>> counts{};
    const auto count = [&](const auto& figures) {
        for (const auto& figure : figures) {
            ++counts[static_cast<std::size_t>(figure.owner)][figure.kind];
        }
    };
    count(state.figures);
    count(state.prisoners);
    count(state.lifted);
    for (Seat seat = 0; seat < state.players; ++seat) {
        for (const FigureKind kind : every<FigureKind>) {
            const int supply = state.player(seat).supply[kind];
            if (supply < 0 || supply + counts[static_cast<std::size_t>(seat)][kind] != state.rules->stock[kind]) {
                return false;
            }
        }
    }
    return true;
}

inline bool keepsEveryTile(const State& state) {
    std::vector<int> counts = state.pack.left;
    const auto count = [&](std::optional<TileKind> kind) {
        if (kind && kind != state.rules->abbey) {
            ++counts[static_cast<std::size_t>(*kind)];
        }
    };
    std::ranges::for_each(state.board.tiles(), count, &Laid::kind);
    std::ranges::for_each(state.pack.setAside, count);
    std::ranges::for_each(state.bazaar.lots, count);
    std::ranges::for_each(state.seats, count, &Player::lot);
    count(state.step == Step::Eye || state.step == Step::Place ? state.tile.held : std::nullopt);
    return std::ranges::equal(counts, state.rules->tiles, {}, {}, &TileTable::count);
}

/// Each feature counts the figures that stand on it.
inline bool countsItsFigures(const State& state) {
    bool right = true;
    state.board.forEachRegion([&](Node root) {
        const auto standsHere = [&](const PlacedFigure& figure) { return standsOn(state, figure, root); };
        right = right && state.board.region(root).figures == std::ranges::count_if(state.figures, standsHere);
    });
    return right;
}

inline bool isSound(const Game& game) {
    return keepsEveryFigure(game.state()) && keepsEveryTile(game.state()) && countsItsFigures(game.state()) &&
           game.isOver() == game.moves().empty();
}

/// Whether the position after a move shows it. A figure may be gone again, if the turn went on to remove it.
inline bool shows(const Move& move, const State& before, const State& after) {
    using enum MoveKind;
    const Player& was = before.player(before.decider);
    const Player& is = after.player(before.decider);
    const auto isPlaced = [&](const PlacedFigure& figure) {
        return figure.owner == before.decider && figure.kind == move.figure && figure.at == move.at;
    };
    const auto figuresThere = [&](const State& state) { return std::ranges::count_if(state.figures, isPlaced); };
    switch (move.kind) {
    case Draw:
        return after.tile.held == move.value;
    case PlaceTile:
        return after.newTile().at == move.at && after.newTile().rotation == move.rotation &&
               after.newTile().kind == before.tile.held && is.bridges == was.bridges - move.value;
    case PlaceAbbey:
        return after.newTile().at == move.at && is.abbeys == was.abbeys - 1;
    case SetAside:
        return after.pack.setAside.size() == before.pack.setAside.size() + 1;
    case PlaceFigure:
    case PlaceBarn:
    case ManTower:
    case ClaimPaths:
    case EnterSection:
    case Reseat:
    case MoveWagon:
        return figuresThere(after) > figuresThere(before) || !after.events.empty();
    case Shift:
        return figuresThere(after) > 0;
    case Capture:
    case Dismiss:
    case Escape:
        return after.figures.size() < before.figures.size();
    case MoveDragon:
        return after.dragon == move.at;
    case MoveFairy:
        return after.fairy == move.at;
    case BuildTower:
        return is.towerBlocks == was.towerBlocks - 1;
    case BuildBridge:
        return after.board.tileAt(move.at)->bridge == move.rotation && is.bridges == was.bridges - 1;
    case BuildCastle:
        return after.board.region(targetOf(after, move)).isCastle && is.castles == was.castles - 1;
    case PayRansom:
    case Exchange:
        return after.prisoners.size() < before.prisoners.size();
    case GivePennant:
    case Besiege:
        return after.cityTokens.size() == before.cityTokens.size() + 1;
    case Deal:
        return after.players == 1 || after.bazaar.lots.back() == move.value;
    case Buy:
    case Sell:
        return after.bazaar.lots.size() < before.bazaar.lots.size();
    case ChooseLot:
    case Bid:
        return after.bazaar.price == move.value || after.bazaar.lots.size() < before.bazaar.lots.size();
    case Pass:
        break;
    }
    return after.board.tiles().size() == before.board.tiles().size();
}

} // namespace tilewright::carcassonne::audit

namespace tilewright::testing {

/// Empty if all is well.
inline QString faultOf(const carcassonne::Game& before, const carcassonne::Move& move,
                       const std::vector<carcassonne::Event>& events, const carcassonne::Game& after) {
    using namespace carcassonne;
    const auto isMute = [&](const Event& event) { return describe(after.state(), event).str().empty(); };
    if (describe(before.state(), move).str().empty() || std::ranges::any_of(events, isMute)) {
        return "the move or an event has no words";
    }
    if (!audit::isSound(after)) {
        return "figures or tiles are not conserved";
    }
    return audit::shows(move, before.state(), after.state()) ? "" : "the table does not show the move";
}

/// Any move at all, which is seldom a legal one.
inline carcassonne::Move strayMove(const carcassonne::Game&, Random& random) {
    using namespace carcassonne;
    return {.kind = random.pick(every<MoveKind>),
            .part = static_cast<PartIndex>(random.below(40) - 1),
            .at = {random.below(9) - 4, random.below(9) - 4},
            .value = random.below(200) - 100};
}

} // namespace tilewright::testing
