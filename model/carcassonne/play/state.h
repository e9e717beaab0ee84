#pragma once

#include "model/carcassonne/play/board.h"
#include "model/carcassonne/play/pack.h"
#include "model/common/engine/game.h"

#include <cstdint>

namespace tilewright::carcassonne {

struct PlacedFigure {
    PieceKind kind = PieceKind::Follower;
    Perch perch = Perch::Feature;
    Seat owner = 0;
    Cell at;
    /// None unless its perch is on a feature.
    Node node = noNode;

    bool operator==(const PlacedFigure&) const = default;
};

/// A figure that is neither on the table nor in its owner's supply.
struct Absentee {
    PieceKind kind = PieceKind::Follower;
    Seat owner = 0;
    Seat holder = nobody;

    bool operator==(const Absentee&) const = default;
};

/// What is forgotten with each turn.
struct TurnProgress {
    bool begun = false;
    /// A tile of this turn did not come straight from the pack.
    bool drewPromised = false;
    int extraTiles = 0;

    bool operator==(const TurnProgress&) const = default;
};

/// A moment of a game. It is the head of a block, in which the modules' slots follow, so only a `StateBlock` copies it.
struct State {
    static void reserve(Rulebook& rules);

    template <typename T>
    T& operator[](engine::Slot<T> slot) {
        return *reinterpret_cast<T*>(reinterpret_cast<std::uintptr_t>(this) + slot.offset);
    }
    template <typename T>
    const T& operator[](engine::Slot<T> slot) const {
        return *reinterpret_cast<const T*>(reinterpret_cast<std::uintptr_t>(this) + slot.offset);
    }

    SeatSet seats() const { return SeatSet::firstOf(static_cast<std::size_t>(players)); }
    Seat seatAfter(Seat seat, int steps = 1) const { return static_cast<Seat>((seat + steps) % players); }
    Seat decider() const { return task.seat; }
    int& supply(Seat seat, PieceKind piece) { return supplies[indexOf(piece)][seat]; }
    int supply(Seat seat, PieceKind piece) const { return supplies[indexOf(piece)][seat]; }
    const PlacedFigure& figure(FigureIndex index) const { return figures[static_cast<std::size_t>(index)]; }
    engine::Ids<FigureIndex> figureIndices() const { return {0, static_cast<std::uint32_t>(figures.size())}; }
    bool isFollower(PieceKind piece) const { return rules->pieces[piece].isFollower(); }
    const Laid& newTile() const { return board.tiles().back(); }
    bool newTileHas(Mark mark) const { return newTile().table->marks.contains(mark); }

    /// Tasks happen in the order scheduled, and before all that was waiting when the current one began.
    void schedule(const Task& added) {
        if (const StepRule& rule = rules->steps[added.step]; !rule.offer.empty() || !rule.run.empty()) {
            agenda.schedule(added);
        }
    }
    /// Schedules a task for each player, clockwise from its own seat.
    void askAround(Task first);
    /// Drops the next task of this step, and says whether there was one.
    bool cancel(Step step);
    /// Makes the agenda's next task the current one, and lists what is offered for it.
    const StepRule& takeUpTask(Moves& offered);
    /// Makes a move of the current task, but none of the steps that follow it.
    void make(const Move& move);

    void takeFromPack(TileKind kind);
    /// Lays a tile and tells the modules.
    void lay(const TileTable& table, Cell at, Rotation rotation);
    void tell(const Event& event) const {
        if (listener != nullptr) {
            listener->hear(event);
        }
    }
    void award(Event score);

    bool operator==(const State& other) const;

    const Rulebook* rules = nullptr;
    /// Set only while a move is made.
    engine::Listener<Event>* listener = nullptr;

    Board board;
    Pack pack;
    engine::List<PlacedFigure> figures;
    engine::List<Absentee> absentees;
    /// By PieceKind.
    engine::List<BySeat<int>> supplies;
    BySeat<int> scores{};
    /// The part of each score that came from end scoring.
    BySeat<int> endPoints{};

    engine::Agenda<Task> agenda;
    /// The one that is asked or played now.
    Task task;
    TurnProgress turn;
    /// The tile in hand, until it is laid or set aside.
    TileKind held = noTile;
    /// The turns that are over.
    int turns = 0;
    int players = 0;
    Seat inTurn = 0;
    /// The next move belongs to a new tile, or the game is over.
    bool isBetweenTiles = true;
    bool isLastRound = false;
    /// Points now count as end scoring.
    bool isEnding = false;
    bool isOver = false;
    /// Those who have won by a rule, whatever the points.
    SeatSet victors;
};

/// A state as a value. Copying one of a base game allocates nothing, nor does assigning any over one of its rulebook.
class StateBlock {
public:
    /// A table with no tile on it. The rulebook must outlive it.
    StateBlock(const Rulebook& rules, int players);

    /// From the head of another block.
    void assign(const State& other) { block_.assign(other.rules->plan, &other); }

    State& operator*() { return block_[engine::Slot<State>()]; }
    const State& operator*() const { return block_[engine::Slot<State>()]; }
    State* operator->() { return &**this; }
    const State* operator->() const { return &**this; }

    bool operator==(const StateBlock&) const = default;

private:
    engine::Block<24 * 1024> block_;
};

} // namespace tilewright::carcassonne
