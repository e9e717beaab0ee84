#pragma once

#include "model/carcassonne/play/game.h"

/// Single moves in the words of a file, and back.
namespace tilewright::carcassonne {

using Edge = std::variant<Side, HalfSide>;

/// The parts of a laid tile that answer to a name. A field answers to a side if it has one of its halves.
/// Without an edge, parts that touch no side are preferred.
std::vector<Node> partsNamed(const Board& board, const Laid& tile, FeatureKind kind, std::optional<Edge> edge);

/// How a file names a part, and whether the part answers to a name.
FollowerChoice spotOf(const Board& board, Node node);
bool isSpot(const Board& board, Node node, FeatureKind kind, std::optional<Edge> edge, int inner);

/// For a legal PlaceFigure.
FollowerChoice followerChoiceOf(const State& state, const Move& move);
/// For a legal move. It leaves out how a tile is turned.
RecordedChoice choiceOf(const State& state, const Move& move);

/// Each gives the first legal move that fits the description.
std::optional<Move> placementMove(const Game& game, Cell at, Rotation rotation);
std::optional<Move> moveFor(const Game& game, const FollowerChoice& follower);
std::optional<Move> moveFor(const Game& game, const RecordedChoice& choice);

} // namespace tilewright::carcassonne
