#pragma once

#include "model/carcassonne/bots/greedy.h"
#include "model/carcassonne/play/record.h"
#include "views/panels/play/game_adapter.h"

namespace tilewright::views {

/// A moment in a game of Carcassonne.
class TilesOnTable : public GameAdapter<carcassonne::Game> {
public:
    using GameAdapter::GameAdapter;

    const std::shared_ptr<const carcassonne::Rulebook>& rules() const { return game().sharedRules(); }

    /// The points won since the last tile was laid.
    const std::vector<Event>& latestScores() const { return latestScores_; }
    /// Who laid the last tile, unless it belongs to the layout.
    std::optional<int> lastLayer() const { return lastLayer_; }

    std::unique_ptr<GameOnTable> clone() const override { return std::make_unique<TilesOnTable>(*this); }
    LogLine account(const AnyMove& move) const override;
    SeatSummary summaryOf(int seat) const override;
    std::vector<ScoreItem> scoreOf(int seat) const override;
    std::vector<PriceTag> pricesFor(int seat) const override;

private:
    bool isAlwaysAsked() const override;
    std::optional<LogLine> note(const Move& move) override;
    LogLine note(const Event& event) override;
    /// What end scoring would give the seat, while the game is still on.
    std::vector<ScoreItem> prospectsOf(int seat) const;

    std::vector<Event> scores_;
    std::vector<Event> latestScores_;
    std::optional<int> lastLayer_;
};

} // namespace tilewright::views
