#pragma once

#include "model/carcassonne/play/record.h"
#include "views/panels/play/position.h"

namespace tilewright::views {

/// A moment in a game of Carcassonne.
class TilePosition : public Position {
public:
    TilePosition(std::shared_ptr<const carcassonne::Rules> rules, int seats);
    /// From a game in which nobody has moved yet.
    explicit TilePosition(const carcassonne::Game& start);

    const std::shared_ptr<const carcassonne::Rules>& rules() const { return rules_; }
    const carcassonne::Game& game() const { return game_; }
    const carcassonne::State& state() const { return game_.state(); }

    /// Beyond the engine's list, the indices go on through every price that may be bid.
    carcassonne::Move moveAt(MoveIndex index) const;
    std::optional<MoveIndex> indexOf(const carcassonne::Move& move) const;

    /// The moves of a game that began in this position.
    Replayed movesOf(const carcassonne::Replay& account) const;

    /// The points won since the last tile was laid.
    const std::vector<carcassonne::Event>& latestScores() const { return latestScores_; }
    /// Who laid the last tile, unless it belongs to the layout.
    std::optional<int> lastLayer() const { return lastLayer_; }

    std::unique_ptr<Position> clone() const override { return std::make_unique<TilePosition>(*this); }
    int seats() const override { return state().players; }
    Mover mover() const override;
    int seat() const override { return game_.decider(); }
    std::size_t moveCount() const override;
    bool isFormality() const override;
    MoveIndex chanceMove(Random& random) const override { return game_.randomMove(random); }
    MoveIndex botMove(Controller bot, Random& random) const override;
    void play(MoveIndex index, std::vector<LogLine>* log) override;
    SeatSummary summaryOf(int seat) const override;
    std::vector<ScoreItem> scoreOf(int seat) const override;
    AnyExample record(std::span<const MoveIndex> moves) const override;
    Replayed replay(const AnyExample& example) const override;

private:
    bool takesPrices() const;
    /// What end scoring would give the seat, while the game is still on.
    std::vector<ScoreItem> prospectsOf(int seat) const;

    std::shared_ptr<const carcassonne::Rules> rules_;
    carcassonne::Game game_;
    std::vector<carcassonne::Event> scores_;
    std::vector<carcassonne::Event> latestScores_;
    std::optional<int> lastLayer_;
};

} // namespace tilewright::views
