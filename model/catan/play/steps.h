#pragma once

#include "model/catan/play/ids.h"
#include "model/common/engine/agenda.h"

#include <cstdint>

namespace tilewright::catan::play {

// clang-format off
/// What a game can be waiting for.
enum class Step : std::uint8_t {
    FirstBuilding, SecondBuilding, LaterBuilding, StartRoute, StartGoods, BeginTurn, BeforeRoll, Dice, Harvest, AfterHarvest, Turn,
    CloseTurn, SpecialBuild, Discard, Robber, Victim, Steal, DrawCard, FreeRoute, TakeResource, Monopoly, Bargain,
    Answer, Over, Added
};
// clang-format on

using engine::StepKind;

/// At the step `Robber`, where whichever figure the player likes may be moved.
inline constexpr FigureId anyFigure{255};

/// One thing that must happen before the game goes on. Each step uses the fields that it needs.
struct Task {
    Step step = Step::Over;
    /// Who decides, or for whom chance does.
    Seat seat = nobody;
    /// The other party: a victim, a partner in trade, the owner of a road.
    Seat other = nobody;
    /// Those among whom a choice or a lot falls.
    SeatSet among;
    Good good{};
    PieceId piece{};
    FigureId figure = anyFigure;
    Spot at;
    /// How many more times.
    int count = 1;
    /// What is at stake.
    int amount = 0;

    bool operator==(const Task&) const = default;
};

using Agenda = engine::Agenda<Task>;

} // namespace tilewright::catan::play
