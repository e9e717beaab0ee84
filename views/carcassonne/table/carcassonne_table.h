#pragma once

#include "views/carcassonne/table/tile_board.h"
#include "views/panels/play/play_table.h"

namespace tilewright::views {

/// Plays the open tile set, hot-seat or against bots.
class CarcassonneTable : public PlayTable {
    Q_OBJECT

public:
    explicit CarcassonneTable(Editor& editor);

    const TilesOnTable& now() const { return static_cast<const TilesOnTable&>(position()); }
    TileBoard& board() const { return *static_cast<TileBoard*>(canvas()); }

    /// Puts a game that JCloisterZone saved on the table, with its own tiles and rules.
    void openJcz(const QString& path);

protected:
    std::unique_ptr<GameOnTable> firstPosition(int seats, const AnyExample* example) const override;
    void showPosition() override;
    Question question() override;
    std::unique_ptr<RefereeDesk> refereeDesk() const override;
    QString situation() const override;

private:
    /// Moves that put the same piece down share a button, which lights their places.
    using Tool = std::tuple<carcassonne::MoveKind, carcassonne::PieceKind, carcassonne::FigureIndex, int>;

    std::span<const carcassonne::Move> legalMoves() const { return now().game().moves(); }
    const carcassonne::Rulebook& rules() const { return now().game().rules(); }
    QString labelOf(std::size_t move) const;
    Spot spotOf(std::size_t move);
    Choice pictureOf(carcassonne::TileKind kind, int pixels, carcassonne::Rotation rotation = {}) const;

    void offerDraws(Question& asked);
    void offerPlacements(Question& asked);
    void offerTilesAndAmounts(Question& asked);
    void offerAmounts(Question& asked, std::size_t lowest);
    void offerActions(Question& asked);
    void offerButtons(Question& asked);

    /// For each cell that takes the tile in hand, the move whose turn comes first from the wanted one on.
    std::map<carcassonne::Cell, std::size_t> placements() const;
    void turnTile(int steps);

    carcassonne::Rotation wantedTurn_ = carcassonne::Rotation::None;
    std::optional<Tool> armed_;
    /// Of several tiles to choose from, the first move of the one whose amounts are shown.
    std::size_t picked_ = 0;
    QList<QAction*> turning_;
};

} // namespace tilewright::views
