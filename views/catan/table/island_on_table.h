#pragma once

#include "model/catan/bots/greedy.h"
#include "model/catan/games.h"
#include "views/panels/play/game_adapter.h"

namespace tilewright::views {

/// A moment in a game of Catan.
class IslandOnTable : public GameAdapter<catan::play::Game> {
public:
    IslandOnTable(const catan::Scenario& scenario, int seats, int deal);

    /// What has happened since the dice were last thrown, beginning with that throw.
    const std::vector<Event>& latest() const { return latest_; }

    std::unique_ptr<GameOnTable> clone() const override { return std::make_unique<IslandOnTable>(*this); }
    bool isChoosableChance() const override;
    LogLine account(const AnyMove& move) const override;
    SeatSummary summaryOf(int seat) const override;
    std::vector<ScoreItem> scoreOf(int seat) const override;
    int linesForRemarks() const override { return seats() <= 4 ? 2 : 1; }
    std::vector<PriceTag> pricesFor(int seat) const override;

private:
    bool isAlwaysAsked() const override;
    std::optional<LogLine> note(const Move& move) override;
    LogLine note(const Event& event) override;

    std::vector<Event> latest_;
    /// How many of the coming events an offer's own line has told of already.
    int toldAhead_ = 0;
};

} // namespace tilewright::views
