#pragma once

#include "model/catan/modules/cities_and_knights/progress.h"
#include "model/catan/modules/districts/districts.h"
#include "model/catan/modules/fishermen/fish.h"
#include "model/catan/play/wording.h"

#include <algorithm>
#include <optional>

/// The parts of the districts variant, which all work on one another's state.
namespace tilewright::catan::districts {

using namespace play;

struct District {
    HexId at{};
    bool wall = false;
    bool active = true;

    bool operator==(const District&) const = default;
};

/// A knight, who stands on an edge.
struct Rider {
    EdgeId at{};
    /// Movement used in this turn, and whether a grain has added to it.
    int spent = 0;
    bool fed = false;

    bool operator==(const Rider&) const = default;
};

/// What one player has.
struct Realm {
    List<District> districts;
    List<Rider> riders;
    bool hasFarmedFields = false;

    bool operator==(const Realm&) const = default;
};

/// The barbarians on one hex.
struct Horde {
    int barbarians = 0;
    bool camp = false;
    /// Its routes were pillaged, and the barbarians have not left yet.
    bool sacked = false;

    bool operator==(const Horde&) const = default;
};

/// The state, and what a waived check may have left out of the modules that are needed.
struct Lands {
    explicit Lands(Rulebook& book);

    /// Null if the seat has none there.
    template <typename Position>
    auto* districtAt(Position& position, Seat seat, HexId hex) const {
        auto& districts = position[realms][seat].districts;
        auto* found = std::ranges::find(districts, hex, &District::at);
        return found == districts.end() ? nullptr : found;
    }

    int fishOf(const State& state, Seat seat) const { return fish != nullptr ? fish->fishOf(state, seat) : 0; }
    void chargeFish(State& state, Seat seat, int count) const;
    int activeOn(const OpenState& position, Seat seat, Terrain terrain) const;
    /// Works out again what the seat's active districts give.
    void refresh(State& state, Seat seat) const;
    /// These two keep the stock, and tell the listener nothing.
    void putRider(State& state, Seat seat, EdgeId edge) const;
    void liftRider(State& state, EdgeId edge) const;

    Row<Seat, Realm> realms;
    Row<HexId, Horde> hordes;
    /// The hexes with a camp, and those with barbarians but none.
    Slot<List<HexId>> camps;
    Slot<List<HexId>> raided;
    /// Whose knight stands on each edge that is `laden`.
    Row<EdgeId, Seat> riderOn;
    PieceId district;
    PieceId knight;
    Good gold;
    Happening overrun;
    Happening pillaged;
    Happening repaired;
    const fishermen::Fish* fish;
    const cities_and_knights::Progress* progress;
};

/// Camps, raids and pillage.
class Barbarians {
public:
    explicit Barbarians(Rulebook& book);

    /// Changes a hex's barbarians and camp, and pillages whatever they now overwhelm.
    void set(State& state, HexId hex, int count, bool camp) const;
    bool hasRoom(const OpenState& position, HexId hex) const;
    void add(State& state, Seat seat, HexId hex) const;
    void remove(State& state, Seat seat, HexId hex) const;

    Action place{};

private:
    void addRaids(Rulebook& book);
    void addRepairs(Rulebook& book) const;
    void addBribes(Rulebook& book) const;
    bool barsBuilding(const Horde& horde) const { return horde.camp || horde.barbarians >= blockBuilding_; }
    void bar(State& state, HexId hex, int sign) const;
    std::optional<Happening> stopsYield(const OpenState& position, Seat seat, HexId hex) const;
    void setUp(State& state) const;
    void sendRaiders(State& state) const;
    void listRaids(const State& state, const Task& task, Moves& moves) const;
    void listCampSites(const State& state, const Task& task, Moves& moves) const;
    void foundCamp(State& state, Seat seat, const Move& move) const;
    void show(const OpenState& position, Standing& standing) const;

    const Lands& lands_;
    int blockBuilding_;
    int blockYield_;
    int blockWalled_;
    int limit_;
    int perCamp_;
    int campLimit_;
    int guard_;
    Action camp_{};
    Step raid_{};
    Step campDie_{};
    Happening raided_{};
    Happening founded_{};
    Happening removed_{};
};

/// Where the knights are wanted.
struct Campaign {
    HexId target = noHex;
    double worth = 0;
    /// How many more knights the player would have to raise to win there.
    int lacking = 0;
};

/// Battles, and what bots make of them.
class Battles {
public:
    explicit Battles(Rulebook& book);

    Campaign campaignOf(Plan& plan) const {
        return plan.recall<Campaign>([&] { return findCampaign(plan.seen); });
    }
    /// How near an edge is to the hex that the knights are after. It is 1 on that hex.
    double ratePost(Plan& plan, EdgeId edge) const;

private:
    /// 0 where there is nothing to fight.
    int knightsToWin(const OpenState& position, HexId hex) const;
    HexId nextBattle(const OpenState& position) const;
    void fight(State& state, const Task& task, const Move& move) const;
    void shareSpoils(State& state, HexId hex, const Horde& beaten) const;
    void countTheFallen(State& state, const Task& task, const Move& move) const;
    double damageFrom(const Appraisal& seen, HexId hex) const;
    Campaign findCampaign(const Appraisal& seen) const;

    const Lands& lands_;
    const Barbarians& barbarians_;
    int campStrength_;
    int barbarianGold_;
    int campGold_;
    int lostKnightGold_;
    Step lot_{};
    Step die_{};
    Happening battle_{};
    Happening campDefeated_{};
    Happening knightLost_{};
};

inline bool hasWay(const Lane& lane) {
    return lane.owner != nobody && !lane.broken;
}

inline bool bearsKnight(const OpenState& position, EdgeId edge) {
    return position.rules->edges[edge].takes(PieceId::Road) || hasWay(position.lanes[edge]);
}

void installDistricts(Rulebook& book);
void installKnightCards(Rulebook& book);
void installRides(Rulebook& book);
void installEnding(Rulebook& book);
void installRefereeing(Rulebook& book);

} // namespace tilewright::catan::districts
