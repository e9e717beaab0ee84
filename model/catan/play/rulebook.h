#pragma once

#include "model/catan/play/hooks.h"
#include "model/catan/play/map_tables.h"
#include "model/common/engine/parts.h"
#include "model/common/engine/referee_tables.h"

#include <optional>
#include <vector>

namespace tilewright::catan::play {

struct Ground;
struct Lane;
struct Player;
struct Site;

/// Who plays, and how.
struct Seating {
    int players = 4;
    /// Whether players may make each other offers. Bots that make none play faster without.
    bool offers = true;
    /// Which deal of the scenario's pools is played.
    int deal = 0;
};

/// Where the core's own state lies in a block.
struct CoreSlots {
    Row<CornerId, Site> sites;
    Row<EdgeId, Lane> lanes;
    Row<HexId, Ground> grounds;
    Row<Seat, Player> players;
    Row<FigureId, HexId> figures;
    Row<Seat, Goods> hands;
    Row<Card, int> piles;
    Row<Card, int> discards;
    /// Seat by seat.
    Row<PieceId, int> stock;
    Row<ScoreSource, int> score;
    Row<Card, int> held;
    Slot<Agenda> agenda;
};

/// A piece of a route, and the move that lays it.
struct RouteKind {
    PieceId piece{};
    Action action{};
    Way way{};
};

struct DraftRound {
    PieceId piece{};
    /// Whether the building takes a card from each of its hexes.
    bool pays = false;
};

using RefereeTables = engine::RefereeTables<State, Spot, Look>;

/// All that stays the same through a game, compiled once from the scenario. Games and threads share it.
struct Rulebook : MapTables, Contents {
    /// The modules are installed next, and then it is sealed.
    Rulebook(const Scenario& played, Contents contents, Seating seated);
    Rulebook(const Rulebook&) = delete;
    void seal();

    /// For installing. Play does not look options up.
    template <typename T>
    T operator[](const Option<T>& option) const {
        return scenario.options[option];
    }

    /// Installs a module's part, unless another module has needed it already.
    template <typename Part>
    Part& need() {
        return parts.need<Part>(*this);
    }

    std::size_t seats() const { return static_cast<std::size_t>(seating.players); }
    /// The most pieces of a kind that a player can have on the board.
    std::size_t roomFor(PieceId piece) const {
        return static_cast<std::size_t>(pieces[piece].stock) + scenario.pieces.size();
    }
    RouteKind routeOf(PieceId piece) const { return {piece, builtBy[piece], *pieces[piece].way}; }

    int cardsIn(const Goods& held) const {
        int count = 0;
        for (std::size_t good = 0; good < mostGoods; ++good) {
            count += held.values[good] & cardMask.values[good];
        }
        return count;
    }

    Seating seating;
    engine::Register<Action, MoveRule> moves;
    engine::Register<Step, StepRule> steps;
    engine::Register<Happening, EventRule> events;
    Per<Card, CardRule> cardRules;
    /// The move that builds each piece, where one does.
    Per<PieceId, Action> builtBy;
    std::vector<Villain> villains;
    PlayHooks hooks;
    BotHooks bots;
    engine::Parts parts;

    engine::BlockPlan plan;
    CoreSlots core;
    /// How many tasks can wait at once, and how many moves can be open. A module that needs more adds to these.
    std::size_t taskRoom = 0;
    std::size_t moveRoom = 0;

    /// The kinds of card that hands can hold.
    std::vector<Good> cardGoods;
    /// All bits for each of those, so that a hand is counted without a branch.
    Goods cardMask;
    /// In the order in which their moves are listed.
    std::vector<RouteKind> routes;
    /// One for each land hex, so that a 7 on a large map costs only a copy.
    std::vector<Move> robberMoves;
    /// What a hex can turn into in play. `Ground::turnedInto` counts these from 1.
    std::vector<HexFacts> newTerrains;
    /// Whether a hex's terrain, its number or what it pays a building can change by a designer's rule.
    bool adjustsHarvests = false;
    std::optional<Good> currency;
    /// The step at which a player takes a card that costs nothing.
    Step freeCard = Step::DrawCard;
    std::vector<DraftRound> draft;
    int robberSteals = 1;
    bool robberBlocks = true;
    int handLimit = 0;
    /// A hand no larger is safe under any rule.
    int lowestHandLimit = 0;
    int cardsForWall = 0;
    /// How many turns pass before a 7 counts.
    int turnsWithoutSevens = 0;
    bool winsAtTurnEnd = false;

    RefereeTables referee;
    /// It is the last source, so that those before it are all that play can reach.
    ScoreSource refereePoints{};
};

} // namespace tilewright::catan::play
