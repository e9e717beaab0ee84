#pragma once

#include "model/catan/play/game.h"
#include "views/panels/play/position.h"

namespace tilewright::views {

/// A moment in a game of Catan.
class IslandPosition : public Position {
public:
    IslandPosition(const catan::Scenario& scenario, int seats, int deal);

    const catan::play::Game& game() const { return game_; }
    const catan::play::State& state() const { return game_.state(); }
    /// What has happened since the dice were last thrown, beginning with that throw.
    const std::vector<catan::play::Event>& latest() const { return latest_; }

    std::unique_ptr<Position> clone() const override { return std::make_unique<IslandPosition>(*this); }
    int seats() const override { return static_cast<int>(state().players.size()); }
    Mover mover() const override;
    int seat() const override { return game_.isOver() ? state().winner : game_.decider(); }
    std::size_t moveCount() const override { return game_.moves().size(); }
    bool isFormality() const override;
    bool isChoosableChance() const override;
    MoveIndex chanceMove(Random& random) const override { return game_.sample(random); }
    MoveIndex botMove(Controller bot, Random& random) const override;
    void play(MoveIndex move, std::vector<LogLine>* log) override;
    SeatSummary summaryOf(int seat) const override;
    std::vector<ScoreItem> scoreOf(int seat) const override;
    AnyExample record(std::span<const MoveIndex> moves) const override;
    Replayed replay(const AnyExample& example) const override;

private:
    catan::play::Game game_;
    std::vector<catan::play::Event> latest_;
};

} // namespace tilewright::views
