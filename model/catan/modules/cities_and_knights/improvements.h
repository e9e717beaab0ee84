#pragma once

#include "model/catan/bots/plan.h"
#include "model/catan/modules/cities_and_knights/cities_and_knights.h"
#include "model/catan/play/deeds.h"

#include <array>
#include <cstdint>
#include <vector>

namespace tilewright::catan::cities_and_knights {

using namespace play;

inline constexpr int highestLevel = 5;
/// The level at which a track gives its ability: the aqueduct, the trading house or the fortress.
inline constexpr int abilityLevel = 3;

/// A track's metropolis or capital. One that was thrown down may have a holder but no place.
struct Title {
    Seat holder = nobody;
    CornerId at = noCorner;

    bool operator==(const Title&) const = default;
};

/// City improvements and their towers. A track goes by the commodity that pays for it.
class Improvements {
public:
    explicit Improvements(Rulebook& book);

    /// "science" for paper.
    Text nameOf(Good track) const { return Text(track == science ? "science" : track == trade ? "trade" : "politics"); }
    int levelOf(const OpenState& position, Seat seat, Good track) const { return position[levels][seat][track]; }
    bool hasAbility(const OpenState& position, Seat seat, Good track) const {
        return levelOf(position, seat, track) >= abilityLevel;
    }

    /// The next level of each track that the seat can pay for, with so many commodities off the price.
    void list(const State& state, Seat seat, int discount, Moves& moves) const;
    void improve(State& state, Seat seat, Good track, int discount) const;

    bool takesTower(const OpenState& position, CornerId corner) const;
    bool hasTowerSite(const OpenState& position, Seat seat) const;
    /// A copy of `move` at each of the seat's cities that can take a tower.
    void listTowerSites(const OpenState& position, Seat seat, Move move, Moves& moves) const;
    void raiseTower(State& state, Good track, CornerId corner) const;
    void removeTower(State& state, CornerId corner) const;
    /// Brings a track's title here from wherever it was.
    void crown(State& state, Seat seat, Good track, CornerId corner) const;

    Good science;
    Good trade;
    Good politics;
    std::array<Good, trackCount> tracks;
    Row<Seat, ByGood<std::uint8_t>> levels;
    Slot<ByGood<Title>> titles;
    Row<CornerId, bool> towers;
    Action metropolis{};

    /// For other modules to change: the level that earns a title, and whether more towers can be bought then.
    int titleLevel = usualTitleLevel;
    bool sellsTowers = false;
    Hooks<void(State&, Seat)> afterImprovement;
    /// How many of the seat's knights could act.
    Hooks<int(const OpenState&, Seat)> readyKnights;

private:
    void addMoves(Rulebook& book);
    void addHooks(Rulebook& book) const;
    bool mayImprove(const OpenState& position, Seat seat, Good track) const;
    Reason faultOf(const State& state, Seat seat, const Move& move) const;
    void runAqueducts(State& state) const;
    bool couldRaiseTower(const State& state, Seat seat) const;
    void show(const OpenState& position, Standing& standing) const;
    void tellOf(const OpenState& position, Seat seat, std::vector<Text>& facts) const;
    void enterGoals(GoalContest& contest) const;

    ScoreSource score_;
    Action improve_{};
    Step choose_{};
    Happening improved_{};
    Happening crowned_{};
};

/// For a referee: a tower that is no track's metropolis.
RefereeTables::Piece refereesTower(const Improvements& improvements);
void installRefereeing(Rulebook& book);

} // namespace tilewright::catan::cities_and_knights
