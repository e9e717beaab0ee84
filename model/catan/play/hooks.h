#pragma once

#include "model/catan/play/rules.h"
#include "model/common/engine/hooks.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace tilewright::catan::play {

class Appraisal;
class GoalContest;
struct Standing;

template <typename Signature>
using Hooks = engine::Hooks<Signature>;
using engine::direct;
using engine::method;

/// A building was put down, replaced or taken away.
struct BuildingChange {
    Seat seat = nobody;
    CornerId corner{};
    std::optional<PieceId> before;
    std::optional<PieceId> after;
};

/// Where modules reach into play.
struct PlayHooks {
    /// Runs once the scenario's buildings and routes stand.
    Hooks<void(State&)> setUp;
    Hooks<void(State&, Seat, CornerId)> payStart;
    Hooks<void(State&)> turnBegins;
    Hooks<void(State&)> afterDice;
    Hooks<void(State&)> onSeven;
    /// On any other roll, once the hexes have paid, and then once all have chosen what they take.
    Hooks<void(State&)> onHarvest;
    Hooks<void(State&)> afterHarvest;
    Hooks<void(State&)> turnCloses;
    Hooks<void(State&, const BuildingChange&)> buildingChanged;
    Hooks<void(State&, EdgeId)> routeLaid;
    Hooks<void(State&, Seat, HexId)> revealed;
    /// A piece of the seat's has come into use on the edge, or gone out of it.
    Hooks<void(State&, Seat, EdgeId, Way)> routeChanged;

    using Lister = void(const State&, Seat, Moves&);
    Hooks<Lister> listBeforeRoll;
    /// What may be done in a turn and between turns, and then what in a turn only.
    Hooks<Lister> listBuilds;
    Hooks<Lister> listTrades;
    Hooks<Lister> listDeeds;
    /// Places for a wall that are no city.
    Hooks<Lister> listWalls;
    Hooks<void(const State&, const Task&, Moves&)> listVillains;

    /// Gives the event that tells of it, if the hex pays the seat nothing until something is done about that.
    Hooks<std::optional<Happening>(const OpenState&, Seat, HexId)> stopsYield;
    /// Gives a reason that the module keeps, or null. Moves are listed by it, which must not allocate.
    Hooks<const Text*(const OpenState&, CornerId, PieceId)> forbidsGrowth;
    /// Whether something on the building keeps any rule from taking it or stepping it down.
    Hooks<bool(const OpenState&, CornerId)> standsFast;
    /// Says why a corner or an edge is `barred`.
    Hooks<Reason(const OpenState&, Spot)> whyBarred;
    /// Says which of the designer's rules forbids a move, if one does.
    Hooks<Reason(const State&, Seat, const Move&)> whyForbidden;
    Hooks<void(const OpenState&, Seat, ByGood<std::uint8_t>&)> lowerRates;
    Hooks<int(const OpenState&, Seat)> extraTarget;
    Hooks<int(const OpenState&, Seat)> extraHandLimit;
    /// Changes how many cards a hex pays the building on a corner.
    Hooks<void(const State&, CornerId, HexId, int&)> adjustYield;
    /// Changes what the seat pays for a piece, or without one for a development card.
    Hooks<void(const State&, Seat, std::optional<PieceId>, bool isPaid, Price&)> adjustPrice;
    /// Whether the seat has not won, whatever its points, and whether the thief may not rob the victim.
    Hooks<bool(const State&, Seat)> barsVictory;
    Hooks<bool(const State&, Seat, Seat)> barsTheft;
    /// The strength of the pawn on a corner, which is negative while it is inactive.
    Hooks<int(const OpenState&, CornerId)> strengthOfPawn;
    /// The cards that are set aside before a hand is halved.
    Hooks<int(const OpenState&, Seat)> shelteredCards;
    /// Whether the seat could build something of the module's for a point, given all the cards that it takes.
    Hooks<bool(const State&, Seat)> couldBuildForPoint;

    /// What the table shows: pieces, and phrases about a seat and about the game.
    Hooks<void(const OpenState&, Standing&)> show;
    Hooks<void(const OpenState&, Seat, std::vector<Text>&)> tellOfSeat;
    Hooks<void(const OpenState&, std::vector<Text>&)> tellOfGame;
};

/// Where modules reach into the bots.
struct BotHooks {
    /// In pips.
    Hooks<void(const OpenState&, Seat, Goods&)> addIncome;
    /// The cards that a roll of the hex pays the seat for anything but buildings.
    Hooks<int(const OpenState&, Seat, HexId)> extraStake;
    /// Whether the hex is a poor one to start on.
    Hooks<bool(const OpenState&, HexId)> isThreatened;
    /// How many cards the seat could buy now with what is no card.
    Hooks<int(const Appraisal&)> cardsForSale;
    /// Adds what a settlement on the corner brings beyond its hexes and its harbour.
    Hooks<void(const Appraisal&, CornerId, double&)> extraSiteWorth;
    /// Whether a rule keeps the bot's piece from a place: now, or if it is not `isNext`, for good.
    Hooks<bool(const Appraisal&, PieceId, Spot, bool isNext)> isBarred;
    Hooks<void(GoalContest&)> enterGoals;
    /// For the search: the cards that the seat has spent on what is no piece, and the points that its things promise.
    Hooks<int(const State&, Seat)> invested;
    Hooks<void(const State&, Seat, double&)> addPromise;
};

} // namespace tilewright::catan::play
