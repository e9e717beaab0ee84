#include "model/carcassonne/play/referee.h"

#include "model/carcassonne/play/choices.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/scene.h"

#include <algorithm>
#include <numeric>

namespace tilewright::carcassonne {
namespace {

auto namingPlaces(const State& state) {
    return [&state](const TablePlace& place) {
        return place.part != noPart ? partName(state, nodeAt(state, place))
                                    : Text(state.rules->perches[place.perch].onCell.c_str(), place.at);
    };
}

RecordedPlace recordOf(const State& state, const TablePlace& place) {
    if (place.part == noPart) {
        return {.at = place.at, .spot = place.perch == Perch::Feature ? "" : state.rules->perches[place.perch].key};
    }
    const FollowerChoice part = spotOf(state.board, nodeAt(state, place));
    return {place.at, part.feature, part.edge, part.inner};
}

tl::expected<TablePlace, Text> partNamed(const State& state, const Laid& tile, const RecordedPlace& recorded) {
    std::optional<TablePlace> loosely;
    for (const Node node : tile.nodes()) {
        if (recordOf(state, placeOf(state, node)) == recorded) {
            return placeOf(state, node);
        }
        if (!loosely && isSpot(state.board, node, *recorded.feature, recorded.edge, recorded.inner)) {
            loosely = placeOf(state, node);
        }
    }
    if (!loosely) {
        return tl::unexpected(Text("the tile at {} has no such {}", recorded.at, *recorded.feature));
    }
    return *loosely;
}

tl::expected<std::optional<TablePlace>, Text> placeNamed(const State& state,
                                                         const std::optional<RecordedPlace>& recorded) {
    if (!recorded) {
        return std::nullopt;
    }
    const Laid* tile = state.board.tileAt(recorded->at);
    if (tile == nullptr) {
        return tl::unexpected(Text("there is no tile at {}", recorded->at));
    }
    if (recorded->spot.empty()) {
        return recorded->feature ? partNamed(state, *tile, *recorded) : TablePlace{recorded->at};
    }
    const std::optional<Perch> perch = state.rules->perches.find(folded(recorded->spot));
    if (!perch) {
        return tl::unexpected(Text("the game has no spot “{}”", recorded->spot));
    }
    return TablePlace{.at = recorded->at, .perch = *perch};
}

} // namespace

// A move has room for one place, so a piece that is lifted is named by its index among those that stand.
Move moveOf(const State& state, const RefereeStep& step) {
    Move move{.kind = MoveKind::Referee,
              .perch = step.to.perch,
              .part = step.to.part,
              .seat = step.seat,
              .item = static_cast<std::int16_t>(step.code()),
              .at = step.to.at,
              .amount = step.count};
    if (liftsPiece(step.ruling)) {
        const RefereeTables::Stands stands = state.rules->referee.pieces[step.item].standing(state);
        move.figure =
            static_cast<FigureIndex>(std::ranges::find(stands, step.from, &Referee::Stand::at) - stands.begin());
    }
    return move;
}

std::optional<RefereeStep> refereeStepOf(const State& state, const Move& move) {
    if (move.kind != MoveKind::Referee || state.isOver) {
        return std::nullopt;
    }
    const RefereeTables& tables = state.rules->referee;
    const RefereeStep coded = RefereeStep::ofCode(move.item);
    RefereeStep step{coded.ruling, coded.item, move.seat, move.amount, {}, {move.at, move.part, move.perch}};
    if (liftsPiece(step.ruling) && step.item < tables.pieces.size()) {
        const RefereeTables::Stands stands = tables.pieces[step.item].standing(state);
        if (move.figure < 0 || move.figure >= std::ssize(stands)) {
            return std::nullopt;
        }
        step.from = stands[static_cast<std::size_t>(move.figure)].at;
    }
    return Referee(tables, state).faultOf(step) ? std::nullopt : std::optional(step);
}

TablePlace placeOf(const State& state, Node node) {
    return {state.board.tileOf(node).at, state.board.indexOfPart(node)};
}

TablePlace placeOf(const State& state, const PlacedFigure& figure) {
    return figure.perch == Perch::Feature ? placeOf(state, figure.node) : TablePlace{figure.at, noPart, figure.perch};
}

Node nodeAt(const State& state, const TablePlace& place) {
    if (const auto& under = state.rules->perches[place.perch].nodeUnder) {
        return under(state, place.at);
    }
    return place.part == noPart ? noNode : state.board.nodeAt(place.at, place.part);
}

Anchor anchorOf(const State& state, const TablePlace& place) {
    return anchorOf(state, PlacedFigure{.perch = place.perch, .at = place.at, .node = nodeAt(state, place)});
}

Text clauseOf(const State& state, const RefereeStep& step, bool isTold) {
    return engine::clauseOf(state.rules->referee, step, namingPlaces(state), isTold);
}

RecordedChoice choiceOf(const State& state, const RefereeStep& step) {
    const auto placeIf = [&](bool isNamed, const TablePlace& place) {
        return isNamed ? std::optional(recordOf(state, place)) : std::nullopt;
    };
    return {.player = step.seat == nobody ? std::nullopt : std::optional(step.seat + 1),
            .referee = engine::recordOf(state.rules->referee, step),
            .origin = placeIf(liftsPiece(step.ruling), step.from),
            .destination = placeIf(setsPieceDown(step.ruling), step.to),
            .during = state.rules->steps[state.task.step].key};
}

tl::expected<Move, Text> refereeMoveFor(const Game& game, const RecordedChoice& choice) {
    const State& state = game.state();
    return stepMeant(refereeOf(game), choice.referee, choice.player, placeNamed(state, choice.origin),
                     placeNamed(state, choice.destination), namingPlaces(state))
        .map([&](const RefereeStep& step) { return moveOf(state, step); });
}

RefereeTables::Places everyTile(const State& state, Seat) {
    RefereeTables::Places places;
    for (const Laid& tile : state.board.tiles()) {
        places.push_back({tile.at});
    }
    return places;
}

RefereeTables::Places partsWhere(const State& state, const std::function<bool(Node)>& test) {
    RefereeTables::Places places;
    for (const Laid& tile : state.board.tiles()) {
        for (const Node node : tile.nodes()) {
            if (test(node)) {
                places.push_back(placeOf(state, node));
            }
        }
    }
    return places;
}

RefereeTables::Piece refereesPiece(const Rulebook& book, PieceKind piece) {
    using engine::Ownership;
    const PieceRule& rule = book.pieces[piece];
    return {.key = rule.key,
            .name = rule.name,
            .look = rule.look,
            .ownership = rule.isPlayers()        ? Ownership::Player
                         : rule.stock.most() > 0 ? Ownership::Pooled
                                                 : Ownership::Nobody,
            .left = [piece](const State& state, Seat seat) { return state.supply(seat, piece); }};
}

void enterSupply(Rulebook& book, PieceKind piece) {
    const PieceRule& rule = book.pieces[piece];
    if (rule.stock.most() + rule.common == 0) {
        return;
    }
    // Lists have room for no more pieces than the game starts with.
    const auto taken = book.plan.slot<int>();
    const auto left = [piece, taken, common = rule.common](const State& state, Seat) {
        const BySeat<int>& held = state.supplies[indexOf(piece)];
        return common > 0 ? common - std::reduce(held.begin(), held.end()) : state[taken];
    };
    book.referee.addHolding({.key = rule.key,
                             .name = rule.name,
                             .plural = rule.plural,
                             .look = rule.look,
                             .held = [piece](const State& state, Seat seat) { return state.supply(seat, piece); },
                             .left = left,
                             .change =
                                 [piece, taken](State& state, Seat seat, int count) {
                                     state.supply(seat, piece) += count;
                                     state[taken] -= count;
                                 }});
}

} // namespace tilewright::carcassonne
