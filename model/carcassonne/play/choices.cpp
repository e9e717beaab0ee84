#include "model/carcassonne/play/choices.h"

#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/referee.h"

#include <algorithm>

namespace tilewright::carcassonne {
namespace {

bool reachesEdge(const Feature& feature, Rotation rotation, Edge edge) {
    const HalfSides halves = turned(feature.halves, rotation);
    if (const HalfSide* half = std::get_if<HalfSide>(&edge)) {
        return halves.contains(*half) || turned(feature.sides, rotation).contains(sideOf(*half));
    }
    const Side side = std::get<Side>(edge);
    return turned(feature.sides, rotation).contains(side) ||
           std::ranges::any_of(halves, [&](HalfSide each) { return sideOf(each) == side; });
}

bool isInner(const Feature& feature) {
    return feature.sides.empty() && feature.halves.empty();
}

/// Which of the tile's inner parts of its kind it is, from 1.
int innerNumberOf(const Board& board, Node node) {
    const std::vector<Node> inner = partsNamed(board, board.tileOf(node), board.region(node).kind, std::nullopt);
    return static_cast<int>(std::ranges::find(inner, node) - inner.begin()) + 1;
}

/// From 1, among the figures that are alike and stand on one spot.
int numberAmongTwins(const State& state, FigureIndex index) {
    return static_cast<int>(std::count(state.figures.begin(), state.figures.begin() + index + 1, state.figure(index)));
}

template <typename T>
bool agrees(const std::optional<T>& given, const std::optional<T>& actual) {
    return !given || given == actual;
}

bool fitsChoice(const State& state, const Move& move, const RecordedChoice& choice) {
    const RecordedChoice full = choiceOf(state, move);
    if (choice.feature && move.part != noPart
            ? !isSpot(state.board, targetOf(state, move), *choice.feature, choice.edge, choice.inner)
            : !agrees(choice.feature, full.feature)) {
        return false;
    }
    if (choice.from && full.from &&
        (!agrees(choice.from->at, full.from->at) ||
         !isSpot(state.board, state.figure(move.figure).node, choice.from->feature, choice.from->edge,
                 choice.from->inner))) {
        return false;
    }
    const auto& isAt = state.rules->moves[move.kind].isAt;
    return (isAt ? isAt(state, move, choice) : agrees(choice.at, full.at)) &&
           agrees(choice.player, std::optional(state.decider() + 1)) && agrees(choice.figure, full.figure) &&
           agrees(choice.otherPlayer, full.otherPlayer) && agrees(choice.tile, full.tile) &&
           agrees(choice.owner, full.owner) && (choice.rule.empty() || folded(choice.rule) == folded(full.rule)) &&
           (choice.answer.empty() || folded(choice.answer) == folded(full.answer));
}

} // namespace

std::vector<Node> partsNamed(const Board& board, const Laid& tile, FeatureKind kind, std::optional<Edge> edge) {
    std::vector<Node> named;
    for (const Node node : tile.nodes()) {
        const Feature& feature = board.partOf(node).feature;
        if (feature.kind == kind &&
            (!edge || kind == FeatureKind::Cloister || reachesEdge(feature, tile.rotation, *edge))) {
            named.push_back(node);
        }
    }
    const auto isOuter = [&](Node node) { return !isInner(board.partOf(node).feature); };
    if (!std::ranges::all_of(named, isOuter)) {
        std::erase_if(named, isOuter);
    }
    return named;
}

FollowerChoice spotOf(const Board& board, Node node) {
    const Laid& tile = board.tileOf(node);
    const Feature& feature = board.partOf(node).feature;
    FollowerChoice spot{.feature = feature.kind, .at = tile.at};
    if (!feature.sides.empty()) {
        spot.edge = turned(feature.sides, tile.rotation).front();
    } else if (!feature.halves.empty()) {
        spot.edge = turned(feature.halves, tile.rotation).front();
    } else {
        spot.inner = innerNumberOf(board, node);
    }
    return spot;
}

bool isSpot(const Board& board, Node node, FeatureKind kind, std::optional<Edge> edge, int inner) {
    const std::vector<Node> named = partsNamed(board, board.tileOf(node), kind, edge);
    if (!edge && isInner(board.partOf(node).feature)) {
        return board.region(node).kind == kind && innerNumberOf(board, node) == inner;
    }
    return std::ranges::find(named, node) != named.end();
}

FollowerChoice followerChoiceOf(const State& state, const Move& move) {
    FollowerChoice follower = spotOf(state.board, targetOf(state, move));
    follower.figure = {state.rules->pieces[move.piece].key};
    if (follower.at == state.newTile().at) {
        follower.at.reset();
    }
    return follower;
}

RecordedChoice choiceOf(const State& state, const Move& move) {
    if (const std::optional<RefereeStep> step = refereeStepOf(state, move)) {
        return choiceOf(state, *step);
    }
    const Rulebook& rules = *state.rules;
    const MoveRule& rule = rules.moves[move.kind];
    RecordedChoice choice{.action = {rule.key}};
    if (state.decider() != state.inTurn || rule.namesPlayer) {
        choice.player = state.decider() + 1;
    }
    if (rules.hasCell(move)) {
        choice.at = move.at;
    }
    if (move.part != noPart) {
        const FollowerChoice spot = spotOf(state.board, targetOf(state, move));
        choice.feature = spot.feature;
        choice.edge = spot.edge;
        choice.inner = spot.inner;
    }
    if (move.piece != noPiece) {
        choice.figure = {rules.pieces[move.piece].key};
    }
    if (rule.target == Target::Figure) {
        choice.figure = {rules.pieces[state.figure(move.figure).kind].key};
        choice.owner = state.figure(move.figure).owner + 1;
    } else if (move.figure != noFigure && state.figure(move.figure).node != noNode) {
        choice.from = spotOf(state.board, state.figure(move.figure).node);
    }
    if (const int twin = move.figure == noFigure ? 1 : numberAmongTwins(state, move.figure); twin > 1) {
        choice.answer = std::to_string(twin);
    }
    if (move.seat != nobody) {
        choice.otherPlayer = move.seat + 1;
    }
    if (move.tile != noTile) {
        choice.tile = rules[move.tile].tile->id;
    }
    if (rule.amount != Amount::None) {
        choice.amount = move.amount;
    }
    if (rule.record) {
        rule.record(state, move, choice);
    }
    if (const auto& recordPass = rules.steps[state.task.step].recordPass; recordPass && move.kind == MoveKind::Pass) {
        recordPass(state, choice);
    }
    return choice;
}

std::optional<Move> placementMove(const Game& game, Cell at, Rotation rotation) {
    if (const Move free{.kind = MoveKind::PlaceTile, .rotation = rotation, .at = at}; game.allows(free)) {
        return free;
    }
    const auto found = std::ranges::find_if(game.moves(), [&](const Move& move) {
        return move.kind == MoveKind::PlaceTile && move.at == at && move.rotation == rotation;
    });
    return found == game.moves().end() ? std::nullopt : std::optional(*found);
}

std::optional<Move> moveFor(const Game& game, const FollowerChoice& follower) {
    const State& state = game.state();
    const std::optional<PieceKind> piece = game.rules().pieces.find(follower.figure.text);
    for (const Move& move : game.moves()) {
        if (move.kind == MoveKind::PlaceFigure && move.piece == piece &&
            move.at == follower.at.value_or(state.newTile().at) &&
            isSpot(state.board, targetOf(state, move), follower.feature, follower.edge, follower.inner)) {
            return move;
        }
    }
    return std::nullopt;
}

std::optional<Move> moveFor(const Game& game, const RecordedChoice& choice) {
    const std::optional<MoveKind> kind = game.rules().moves.find(choice.action.text);
    std::optional<Move> found;
    for (const Move& move : game.moves()) {
        if (move.kind != kind || !fitsChoice(game.state(), move, choice)) {
            continue;
        }
        // A figure that is on no feature has none to be named by, so naming none means that one.
        if (move.part == noPart && game.rules().moves[move.kind].amount == Amount::None) {
            return move;
        }
        found = found.value_or(move);
    }
    if (found && game.rules().moves[found->kind].amount != Amount::None) {
        found->amount = choice.amount.value_or(found->amount);
    }
    return found && game.allows(*found) ? found : std::nullopt;
}

} // namespace tilewright::carcassonne
