#include "views/art/carcassonne/table/placed_pieces.h"

#include "views/art/carcassonne/table/cells.h"

namespace tilewright::art {
namespace {

QRectF squaresOf(const auto& cells) {
    QRectF all;
    for (const carcassonne::Cell cell : cells) {
        all |= squareOf(cell);
    }
    return all;
}

void addBuildingsOn(std::vector<PlacedPiece>& pieces, const carcassonne::State& state, const Landmarks& landmarks) {
    for (const carcassonne::Laid& tile : state.board.tiles()) {
        if (tile.bridge) {
            pieces.push_back({.piece = TablePiece::Bridge,
                              .at = squareOf(tile.at).center(),
                              .turned = tile.bridge == carcassonne::Rotation::None});
        }
    }
    for (const carcassonne::Node castle : state.castles) {
        pieces.push_back({TablePiece::Castle, squaresOf(state.board.cellsOf(castle)).center()});
    }
    for (const carcassonne::CityToken& token : state.cityTokens) {
        pieces.push_back({token.isPennant ? TablePiece::PennantToken : TablePiece::CatharToken,
                          landmarks.spotOf(token.city) + QPointF(7, 0)});
    }
    for (const carcassonne::Tower& tower : state.towers) {
        if (tower.height > 0) {
            pieces.push_back({.piece = TablePiece::TowerBlock,
                              .at = landmarks.spotOf(tower.at, carcassonne::Mark::Tower),
                              .height = tower.height});
        }
    }
    for (const carcassonne::WholePair& pair : state.pairs) {
        const QRectF both = squaresOf(pair.halves);
        pieces.push_back({TablePiece::Eye, pair.eye ? landmarks.spotOfSection(pair.halves[0], *pair.eye) - QPointF(0, 9)
                                                    : QPointF(both.center().x(), both.top() + 5)});
    }
}

void addFiguresOn(std::vector<PlacedPiece>& pieces, const carcassonne::State& state, const Landmarks& landmarks) {
    if (state.secondDragon) {
        pieces.push_back({TablePiece::Dragon, squareOf(*state.secondDragon).center() + QPointF(6, -8)});
    }
    if (state.dragon) {
        pieces.push_back({TablePiece::Dragon, squareOf(*state.dragon).center()});
    }
    std::optional<QPointF> fairy = state.fairy ? std::optional(squareOf(*state.fairy).center()) : std::nullopt;
    for (int index = 0; index < std::ssize(state.figures); ++index) {
        const carcassonne::PlacedFigure& figure = state.figure(index);
        const QPointF spot = landmarks.spotOfFigure(index);
        pieces.push_back({pieceOn(state, figure.kind, figure.node), spot, figure.owner});
        fairy = fairy && figure.besideFairy ? spot + QPointF(8, -2) : fairy;
    }
    if (fairy) {
        pieces.push_back({TablePiece::Fairy, *fairy});
    }
}

} // namespace

TablePiece pieceFor(carcassonne::FigureKind kind) {
    using enum TablePiece;
    return std::array{Follower, BigFollower, Mayor, Wagon, Builder, Pig, Barn}[indexOf(kind)];
}

TablePiece pieceOn(const carcassonne::State& state, carcassonne::FigureKind kind, carcassonne::Node node) {
    if (kind == carcassonne::FigureKind::Follower && node != carcassonne::noNode) {
        const carcassonne::Part& part = state.board.partOf(node);
        if (part.feature.kind == carcassonne::FeatureKind::Field) {
            return TablePiece::Farmer;
        }
        if (part.marks.contains(carcassonne::Mark::LordCastle)) {
            return TablePiece::Lord;
        }
    }
    return pieceFor(kind);
}

std::vector<PlacedPiece> piecesOn(const carcassonne::State& state, const Landmarks& landmarks) {
    std::vector<PlacedPiece> pieces;
    addBuildingsOn(pieces, state, landmarks);
    addFiguresOn(pieces, state, landmarks);
    return pieces;
}

} // namespace tilewright::art
