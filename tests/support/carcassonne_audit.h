#pragma once

#include "model/carcassonne/modules/bridges_castles_bazaars/bazaars.h"
#include "model/carcassonne/modules/own/own.h"
#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/scene.h"
#include "model/carcassonne/play/turn.h"
#include "tests/support/carcassonne_games.h"

/// What must hold after every move of Carcassonne.
namespace tilewright::carcassonne::audit {

inline bool keepsEveryFigure(const State& state) {
    for (const PieceKind kind : state.rules->pieces.ids()) {
        const PieceRule& piece = state.rules->pieces[kind];
        for (const Seat seat : state.seats()) {
            const auto isTheirs = [&](const auto& figure) { return figure.kind == kind && figure.owner == seat; };
            const auto away =
                std::ranges::count_if(state.figures, isTheirs) + std::ranges::count_if(state.absentees, isTheirs);
            const int supply = state.supply(seat, kind);
            if (supply < 0 || (piece.isFigure() && supply + away != piece.stock.with(state.players))) {
                return false;
            }
        }
    }
    return true;
}

inline std::span<const TileKind> lotsIn(const State& state) {
    const auto* bazaars = state.rules->parts.find<bridges::Bazaars>();
    return bazaars == nullptr ? std::span<const TileKind>() : state[bazaars->lots];
}

inline bool keepsEveryTile(const State& state) {
    std::vector<int> counts(state.pack.left.begin(), state.pack.left.end());
    const auto count = [&](TileKind kind) {
        if (kind != noTile && (*state.rules)[kind].piece == noPiece) {
            ++counts[static_cast<std::size_t>(kind)];
        }
    };
    std::ranges::for_each(state.board.tiles(), count, &Laid::kind);
    std::ranges::for_each(state.pack.setAside, count);
    std::ranges::for_each(lotsIn(state), count);
    std::ranges::for_each(state.pack.promised, count);
    count(state.held);
    const auto leavesOut = [](const rules::Node& word) { return word.is("leave-out"); };
    const bool mayLose = state.rules->design && std::ranges::any_of(state.rules->design->program->nodes, leavesOut);
    const auto isKept = [&](int left, int all) { return mayLose ? left <= all : left == all; };
    return std::ranges::equal(counts, state.rules->tiles, isKept, {}, &TileTable::count);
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

/// How many of a piece the table shows on a cell, with a tower as its blocks.
inline int shownAt(const State& state, PieceKind piece, Cell cell) {
    int count = 0;
    for (const Exhibit& each : sceneOf(state).pieces) {
        const bool isIt = each.anchor.at == cell && each.look.motif == state.rules->pieces[piece].look.motif;
        count += isIt ? std::max(each.number, 1) : 0;
    }
    return count;
}

/// Whether the position after a move shows it. A figure may be gone again, if the turn went on to remove it.
inline bool shows(const Move& move, const State& before, const State& after, bool hadEvents) {
    const Rulebook& rules = *before.rules;
    const auto isAnyOf = [&](std::initializer_list<std::string_view> keys) {
        return std::ranges::count(keys, rules.moves[move.kind].key) > 0;
    };
    const PieceKind piece = rules.pieceOf(move);
    const auto spendsPiece = [&] {
        return after.supply(before.decider(), piece) == before.supply(before.decider(), piece) - 1;
    };
    const auto addsPiece = [&] { return shownAt(after, piece, move.at) > shownAt(before, piece, move.at); };
    const auto figuresThere = [&](const State& state) {
        return std::ranges::count_if(state.figures, [&](const PlacedFigure& figure) {
            return figure.owner == before.decider() && figure.kind == piece && figure.at == move.at;
        });
    };
    if (isAnyOf({"draw"})) {
        return after.held == move.tile;
    }
    if (isAnyOf({"place-tile", "place-abbey"})) {
        return after.newTile().at == move.at && after.newTile().rotation == move.rotation &&
               after.newTile().kind() == tileLaidBy(before, move).kind && (piece == noPiece || spendsPiece());
    }
    if (isAnyOf({"set-aside"})) {
        return after.pack.setAside.size() == before.pack.setAside.size() + 1;
    }
    if (isAnyOf({"place-figure", "place-barn", "man-tower", "claim-paths", "enter-section", "reseat", "move-wagon"})) {
        return figuresThere(after) > figuresThere(before) || hadEvents;
    }
    if (isAnyOf({"shift"})) {
        return figuresThere(after) > 0;
    }
    if (isAnyOf({"capture", "dismiss", "escape"})) {
        return after.figures.size() < before.figures.size();
    }
    if (isAnyOf({"move-dragon", "move-fairy"})) {
        return shownAt(after, piece, move.at) > 0;
    }
    if (isAnyOf({"build-tower", "give-pennant", "besiege"})) {
        return addsPiece() && (!isAnyOf({"build-tower"}) || spendsPiece());
    }
    if (isAnyOf({"build-bridge"})) {
        return addsPiece() && spendsPiece() &&
               after.board.tileAt(move.at)->face().shows[turned(Side::N, move.rotation)] == FeatureKind::Road;
    }
    if (isAnyOf({"build-castle"})) {
        return after.board.region(targetOf(after, move)).isConverted && spendsPiece();
    }
    if (isAnyOf({"pay-ransom", "exchange"})) {
        return after.absentees.size() < before.absentees.size();
    }
    if (isAnyOf({"answer", "pick-tile", "pick-place", "chance"})) {
        // A designer's rule may do anything, but a piece that it puts down is told of.
        return piece == noPiece || hadEvents;
    }
    if (isAnyOf({"deal"})) {
        return after.players == 1 || lotsIn(after).back() == move.tile;
    }
    if (isAnyOf({"buy", "sell", "choose-lot", "bid"})) {
        return lotsIn(after).size() < lotsIn(before).size() ||
               (isAnyOf({"choose-lot", "bid"}) &&
                after[rules.parts.find<bridges::Bazaars>()->auction].price == move.amount);
    }
    return move.kind == MoveKind::Pass && after.board.tiles().size() == before.board.tiles().size();
}

} // namespace tilewright::carcassonne::audit

namespace tilewright::testing {

/// Empty if all is well.
inline QString faultOf(const carcassonne::Game& before, const carcassonne::Move& move,
                       const std::vector<carcassonne::Event>& events, const carcassonne::Game& after) {
    using namespace carcassonne;
    const auto isMute = [&](const Event& event) {
        return describe(after.state(), event).str().empty() && event.rule < 0;
    };
    if (describe(before.state(), move).str().empty() || std::ranges::any_of(events, isMute)) {
        return "the move or an event has no words";
    }
    if (!audit::isSound(after)) {
        return "figures or tiles are not conserved";
    }
    // A designer's rule may undo what the move did.
    const bool isOverruled = std::ranges::any_of(events, [](const Event& event) { return event.rule >= 0; });
    return isOverruled || audit::shows(move, before.state(), after.state(), !events.empty())
               ? ""
               : "the table does not show the move";
}

/// Any move at all, which is seldom a legal one.
inline carcassonne::Move strayMove(const carcassonne::Game& game, Random& random) {
    using namespace carcassonne;
    return {.kind = static_cast<MoveKind>(random.below(game.rules().moves.size() + 2)),
            .part = static_cast<PartIndex>(random.below(40) - 1),
            .at = {random.below(9) - 4, random.below(9) - 4},
            .tile = random.below(200) - 100,
            .figure = random.below(9) - 4,
            .amount = random.below(200) - 100};
}

} // namespace tilewright::testing
