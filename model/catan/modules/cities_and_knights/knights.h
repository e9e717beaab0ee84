#pragma once

#include "model/catan/modules/cities_and_knights/improvements.h"

#include <array>

namespace tilewright::catan::cities_and_knights {

/// How many steps the barbarian ship takes to land.
inline constexpr int fleetSteps = 7;

struct Knight {
    int strength = 1;
    bool active = false;
    /// The turns in which these last happened.
    int activatedOn = -1;
    int promotedOn = -1;

    bool operator==(const Knight&) const = default;
};

/// The knights who stand on corners.
class Knights {
public:
    explicit Knights(Rulebook& book);

    /// The corners where a new one may stand, and those who may be promoted.
    void listSites(const State& state, Seat seat, Moves& moves) const;
    void listPromotions(const State& state, Seat seat, Moves& moves) const;

    void put(State& state, Seat seat, Knight knight, CornerId corner) const;
    /// Returns the piece to its stock, and keeps what it was in `lifted`.
    void lift(State& state, CornerId corner) const;
    void activate(State& state, CornerId corner) const;
    /// Whether the seat's stock holds a knight like the one who is `lifted`. A referee may have used it meanwhile.
    bool hasLifted(const OpenState& position, Seat seat) const {
        return position[stock][seat][static_cast<std::size_t>(position[lifted].strength)] > 0;
    }
    /// Has the owner move the knight along their routes, or lose it.
    void displace(State& state, CornerId corner) const;

    bool standsOn(const OpenState& position, CornerId corner) const {
        return position.sites[corner].hasPawn() && position.sites[corner].piece == piece;
    }
    /// Visits the corner of each of the seat's.
    void forEach(const OpenState& position, Seat seat, const auto& visit) const {
        for (const CornerId corner : position.players[seat].pawns) {
            if (position.sites[corner].piece == piece) {
                visit(corner);
            }
        }
    }

    int countOf(const OpenState& position, Seat seat) const {
        return position.rules->pieces[piece].stock - position.stock(seat, piece);
    }
    /// The sum of the seat's active knights.
    int defenceOf(const OpenState& position, Seat seat) const;

    PieceId piece;
    Row<CornerId, Knight> on;
    /// By strength, from 1.
    Row<Seat, std::array<int, mightiest + 1>> stock;
    /// One who is off the board for a moment, displaced or deserting.
    Slot<Knight> lifted;
    /// How many steps the barbarian ship has come.
    Slot<int> fleet;

private:
    void addPurchases(Rulebook& book);
    void addMarches(Rulebook& book);
    int& left(State& state, Seat seat, int strength) const {
        return state[stock][seat][static_cast<std::size_t>(strength)];
    }
    void setUp(State& state) const;
    bool mayPromote(const OpenState& position, CornerId corner) const;
    void promote(State& state, Seat seat, const Move& move) const;
    void listBuilds(const State& state, Seat seat, Moves& moves) const;
    void listDeeds(const State& state, Seat seat, Moves& moves) const;
    void march(State& state, Seat seat, const Move& move) const;
    void chase(State& state, Seat seat, const Move& move) const;
    void listRetreats(const State& state, const Task& task, Moves& moves) const;
    void retreat(State& state, const Task& task, const Move& move) const;
    void show(const OpenState& position, Standing& standing) const;
    void enterDefence(GoalContest& contest) const;

    const Improvements& improvements_;
    const Price& price_;
    const Price& activation_;
    Action recruit_{};
    Action activate_{};
    Action promote_{};
    Action march_{};
    Action chase_{};
    Action retreat_{};
    Step retreating_{};
    Happening activated_{};
    Happening promoted_{};
};

void installFleet(Rulebook& book);
/// The progress cards that act on knights.
void installKnightCards(Rulebook& book);

} // namespace tilewright::catan::cities_and_knights
