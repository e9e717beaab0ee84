#pragma once

#include "model/carcassonne/play/game.h"
#include "model/common/engine/replay.h"

/// Between moves and the turns that a file holds.
namespace tilewright::carcassonne {

struct ReplayedTurn {
    Seat seat = 0;
    TileKind tile = 0;
    /// Nothing if it was set aside.
    std::optional<Cell> at;
    /// How many cells could take the tile, and in how many ways.
    int cells = 0;
    int placements = 0;
    /// After the turn, without end scoring.
    std::vector<int> scores;
    std::vector<Event> events;
    /// Its moves, apart from draws and passes, and their events in words. Where another player takes over, the line
    /// names them.
    std::vector<Text> log;
    bool isRefereed = false;
};

using Replay = engine::Replay<Game>;

/// A replay, told turn by turn.
struct Account : Replay {
    explicit Account(const Replay& replay);

    /// Notes that the turn in progress cannot go on.
    void refuse(Text reason);

    /// One for each tile placed or set aside; after a misplay, only those before it.
    std::vector<ReplayedTurn> turns;
    /// What has happened since the last of those, if a referee had a hand in it.
    std::optional<ReplayedTurn> unplaced;
    std::vector<int> finalScores;
    std::vector<Event> endEvents;

private:
    void tellOpening();
    void tell(Game& told, const Move& played);

    /// Whether the event is part of end scoring.
    bool keepsForEnd(const Event& event);
    void dropMisplayedTurn();

    /// What happened in a turn before its tile was placed.
    ReplayedTurn coming_;
    /// Whether moves still belong to the last of `turns`.
    bool open_ = false;
    bool isEnding_ = false;
    /// Who made the last move of the log.
    Seat speaker_ = 0;
};

std::optional<engine::Misplay> playEntry(Replay& replay, const Example& example, std::size_t entry);

/// Plays an example from the layout, as far as it is legal.
Account replay(const std::shared_ptr<const Rulebook>& rules, const Example& example);

/// The example that replays as these moves. A player who has laid a tile and gone no further declines the rest of the
/// turn. It ends before an illegal move or a turn that cannot be finished so, unless a referee has stepped into that.
Example exampleOf(const Game& start, std::span<const Move> moves);

} // namespace tilewright::carcassonne
