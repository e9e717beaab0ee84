#pragma once

#include "views/catan/table/island_on_table.h"
#include "views/panels/play/play_table.h"

namespace tilewright::views {

/// Plays the open map, hot-seat or against bots.
class CatanTable : public PlayTable {
    Q_OBJECT

public:
    explicit CatanTable(Editor& editor);

    const IslandOnTable& now() const { return static_cast<const IslandOnTable&>(position()); }

protected:
    std::unique_ptr<GameOnTable> firstPosition(int seats, const AnyExample* example) const override;
    void showPosition() override;
    Question question() override;
    std::unique_ptr<RefereeDesk> refereeDesk() const override;
    QString situation() const override;

private:
    /// What has been chosen on the way to a move.
    struct Narrowing {
        /// Only the places of the moves with this label are lit.
        QString tool;
        /// The ship or knight that has been picked up, as one of its moves.
        std::optional<catan::play::Move> lifted;
        /// What is to be given to the bank.
        std::optional<catan::Good> selling;
    };

    std::span<const catan::play::Move> legalMoves() const { return now().game().moves(); }
    QString labelOf(const catan::play::Move& move) const;
    std::function<void()> narrowingTo(Narrowing next);

    void offerDice(Question& asked);
    void offerButtons(Question& asked);
    void offerTools(Question& asked);
    void offerPlaces(Question& asked);
    void offerBankTrades(Question& asked);
    Question questionOfBargain();
    Question questionOfOffer();

    Narrowing chosen_;
    QAction* accept_;
};

} // namespace tilewright::views
