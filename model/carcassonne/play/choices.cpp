#include "model/carcassonne/play/choices.h"

#include "model/carcassonne/play/figures.h"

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

FollowerChoice spotOf(const Board& board, Node node, FigureKind figure) {
    const Laid& tile = board.tileOf(node);
    const Feature& feature = board.partOf(node).feature;
    FollowerChoice spot{.feature = feature.kind, .figure = figure, .at = tile.at};
    if (!feature.sides.empty()) {
        spot.edge = turned(feature.sides, tile.rotation).front();
    } else if (!feature.halves.empty()) {
        spot.edge = turned(feature.halves, tile.rotation).front();
    } else {
        spot.inner = innerNumberOf(board, node);
    }
    return spot;
}

bool isSpot(const Board& board, Node node, FeatureKind kind, std::optional<Edge> edge, int inner = 1) {
    const std::vector<Node> named = partsNamed(board, board.tileOf(node), kind, edge);
    if (!edge && isInner(board.partOf(node).feature)) {
        return board.region(node).kind == kind && innerNumberOf(board, node) == inner;
    }
    return std::ranges::find(named, node) != named.end();
}

bool namesFigure(MoveKind kind) {
    using enum MoveKind;
    return EnumSet<MoveKind>{MoveFairy, Dismiss, Capture, Escape}.contains(kind);
}

template <typename T>
bool agrees(const std::optional<T>& given, const std::optional<T>& actual) {
    return !given || given == actual;
}

bool fitsChoice(const State& state, const Move& move, const RecordedChoice& choice) {
    const RecordedChoice full = choiceOf(state, move);
    const bool onPart = move.hasCell() && move.part != noPart;
    if (choice.feature && onPart
            ? !isSpot(state.board, targetOf(state, move), *choice.feature, choice.edge, choice.inner)
            : !agrees(choice.feature, full.feature)) {
        return false;
    }
    if (move.kind == MoveKind::BuildBridge && choice.edge &&
        !reachesEdge({.sides = {Side::N, Side::S}}, move.rotation, *choice.edge)) {
        return false;
    }
    if (choice.from && move.kind == MoveKind::Shift) {
        const PlacedFigure& moved = state.figure(move.value);
        if (!agrees(choice.from->at, std::optional(moved.at)) ||
            !isSpot(state.board, moved.node, choice.from->feature, choice.from->edge, choice.from->inner)) {
            return false;
        }
    }
    const bool isThere = move.kind == MoveKind::EnterSection && choice.at ? state.pairAt(move.at).covers(*choice.at)
                                                                          : agrees(choice.at, full.at);
    return agrees(choice.player, std::optional(state.decider + 1)) && agrees(choice.figure, full.figure) && isThere &&
           agrees(choice.jailer, full.jailer) && agrees(choice.tile, full.tile) && agrees(choice.owner, full.owner);
}

} // namespace

std::vector<Node> partsNamed(const Board& board, const Laid& tile, FeatureKind kind, std::optional<Edge> edge) {
    std::vector<Node> named;
    for (Node node = tile.firstNode; node < tile.node(board.partCount(tile)); ++node) {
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

FollowerChoice followerChoiceOf(const State& state, const Move& move) {
    FollowerChoice follower = spotOf(state.board, targetOf(state, move), move.figure);
    if (follower.at == state.newTile().at) {
        follower.at.reset();
    }
    return follower;
}

RecordedChoice choiceOf(const State& state, const Move& move) {
    using enum MoveKind;
    RecordedChoice choice{.action = move.kind};
    if (state.decider != state.inTurn || EnumSet<MoveKind>{Shift, Reseat, MoveWagon, Bid}.contains(move.kind)) {
        choice.player = state.decider + 1;
    }
    if (move.hasCell()) {
        choice.at = move.at;
    }
    if (choice.at && move.part != noPart) {
        const FollowerChoice spot = spotOf(state.board, targetOf(state, move), move.figure);
        choice.feature = spot.feature;
        choice.edge = spot.edge;
        choice.inner = spot.inner;
    }
    if (namesFigure(move.kind) ||
        EnumSet<MoveKind>{Reseat, ClaimPaths, EnterSection, Shift, ManTower, Exchange, PayRansom}.contains(move.kind)) {
        choice.figure = move.figure;
    }
    if (namesFigure(move.kind)) {
        choice.owner = state.figure(move.value).owner + 1;
    } else if (move.kind == Shift) {
        choice.from = spotOf(state.board, state.figure(move.value).node, FigureKind::Follower);
    } else if (move.kind == EnterSection) {
        choice.feature = static_cast<FeatureKind>(move.value);
    } else if (move.kind == BuildBridge) {
        choice.edge = endsOf(move.rotation)[0];
    } else if (move.kind == Exchange || move.kind == PayRansom) {
        choice.jailer = move.value + 1;
    } else if (move.kind == Deal) {
        choice.tile = (*state.rules)[move.value].tile->id;
    } else if (move.kind == ChooseLot) {
        choice.tile = (*state.rules)[state.bazaar.lots[static_cast<std::size_t>(move.part)]].tile->id;
    }
    if (move.kind == ChooseLot || move.kind == Bid) {
        choice.price = move.value;
    }
    return choice;
}

std::optional<Move> placementMove(const Game& game, Cell at, Rotation rotation) {
    for (const int bridges : {0, 1}) {
        if (const Move move{.kind = MoveKind::PlaceTile, .rotation = rotation, .at = at, .value = bridges};
            game.allows(move)) {
            return move;
        }
    }
    return std::nullopt;
}

std::optional<Move> moveFor(const Game& game, const FollowerChoice& follower) {
    const State& state = game.state();
    for (const Move& move : state.moves) {
        if (move.kind == MoveKind::PlaceFigure && move.figure == follower.figure &&
            move.at == follower.at.value_or(state.newTile().at) &&
            isSpot(state.board, targetOf(state, move), follower.feature, follower.edge, follower.inner)) {
            return move;
        }
    }
    return std::nullopt;
}

std::optional<Move> moveFor(const Game& game, const RecordedChoice& choice) {
    std::optional<Move> found;
    for (const Move& move : game.moves()) {
        if (move.kind != choice.action || !fitsChoice(game.state(), move, choice)) {
            continue;
        }
        // A follower on a tower or the Paths has no feature to be named by, so naming none means that one.
        if (namesFigure(move.kind) && move.part == noPart) {
            return move;
        }
        found = found.value_or(move);
    }
    if (found && (found->kind == MoveKind::ChooseLot || found->kind == MoveKind::Bid)) {
        found->value = choice.price.value_or(found->value);
    }
    return found && game.allows(*found) ? found : std::nullopt;
}

} // namespace tilewright::carcassonne
