#include "model/catan/modules/districts/parts.h"
#include "model/catan/play/scratch.h"
#include "model/catan/play/wares.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>

namespace tilewright::catan::districts {
namespace {

/// A knight whose ship was taken from under him on the open sea is still afloat.
bool isAfloat(const OpenState& position, EdgeId edge) {
    const Lane& lane = position.lanes[edge];
    return hasWay(lane) ? lane.way == Way::Water : !position.rules->edges[edge].takes(PieceId::Road);
}

struct Going {
    int roadStep = 0;
    int openStep = 0;
    int toll = 0;
};

/// The cheapest way from a knight to each edge within his movement. He may pass other knights.
class RideSearch {
public:
    /// `paid` are those whose roads cost nothing more in this turn.
    RideSearch(const State& state, Seat seat, Going going, SeatSet paid)
        : state_(state), scratch_(scratchFor(state)), seat_(seat), going_(going), paid_(paid) {}

    /// Gives the edges that it reaches.
    std::span<const Spot> run(EdgeId start, int points, int tolls) {
        stamp_ = ++scratch_.stamp;
        tolls_ = tolls;
        scratch_.queue.clear();
        scratch_.edges[start] = {.stamp = stamp_};
        // Going deep first takes a long way round before the short one, so a long ride is searched leg by leg.
        horizon_ = std::min(points, leg);
        spreadBothWays(start);
        while (horizon_ < points) {
            const int cutOff = horizon_ - std::max(going_.roadStep, going_.openStep);
            horizon_ = std::min(points, horizon_ + leg);
            spreadBothWays(start);
            for (std::size_t index = 0, reached = scratch_.queue.size(); index < reached; ++index) {
                if (const EdgeId edge = scratch_.queue[index].edge(); scratch_.edges[edge].value > cutOff) {
                    spreadBothWays(edge);
                }
            }
        }
        return scratch_.queue;
    }

    bool reaches(EdgeId edge) const { return scratch_.edges[edge].stamp == stamp_; }
    /// Its cost, and its new tolls.
    Scratch::Mark wayTo(EdgeId edge) const { return scratch_.edges[edge]; }

private:
    /// As far as a knight goes by the usual rules.
    static constexpr int leg = 8;

    void spreadBothWays(EdgeId from) {
        for (const CornerId end : state_.rules->edges[from].ends) {
            spread(from, end);
        }
    }

    void spread(EdgeId from, CornerId corner) {
        const Scratch::Mark here = scratch_.edges[from];
        const bool afloat = isAfloat(state_, from);
        const bool mayChange = state_.sites[corner].hasBuilding || state_.players[seat_].joinsRoutes;
        for (const Link link : state_.rules->corners[corner].links) {
            const Lane& lane = state_.lanes[link.edge];
            Scratch::Mark next = here;
            next.value += hasWay(lane) ? going_.roadStep : going_.openStep;
            Scratch::Mark& known = scratch_.edges[link.edge];
            if (next.value > horizon_ || (known.stamp == stamp_ && known.value <= next.value) ||
                !bearsKnight(state_, link.edge) || (!mayChange && isAfloat(state_, link.edge) != afloat)) {
                continue;
            }
            if (going_.toll > 0 && hasWay(lane) && lane.owner != seat_ && !paid_.contains(lane.owner)) {
                next.seats.insert(lane.owner);
                if (next.seats.size() > tolls_) {
                    continue;
                }
            }
            if (std::exchange(known, next).stamp != stamp_) {
                scratch_.queue.push_back(link.edge);
            }
            spread(link.edge, link.to);
        }
    }

    const State& state_;
    Scratch& scratch_;
    Seat seat_;
    Going going_;
    SeatSet paid_;
    std::uint64_t stamp_ = 0;
    int horizon_ = 0;
    int tolls_ = 0;
};

class Rides {
public:
    explicit Rides(Rulebook& book)
        : lands_(book.need<Lands>()), battles_(book.need<Battles>()),
          going_{book[roadStep], book[openStep], book[toll]}, movement_(book[movement]),
          forFields_(book[fieldsMovement]), forGrain_(book[grainMovement]), tollsPaid_(book.plan.slot<SeatSet>()),
          tollGoods_{lands_.gold, Good::Lumber, Good::Brick, Good::Wool, Good::Grain, Good::Ore} {
        ride_ = book.moves.add({.key = "ride",
                                .name = "Move a knight",
                                .form = onEdge,
                                .piece = lands_.knight,
                                .play = method<&Rides::ride>(this),
                                .rateDeed = method<&Rides::rateRide>(this)});
        feed_ = book.moves.add({.key = "feed",
                                .name = "Feed a knight",
                                .form = onEdge,
                                .play = method<&Rides::feed>(this),
                                .rateDeed = method<&Rides::rateFeeding>(this)});
        toll_ = book.steps.add({"toll", StepKind::Choice, "pay the toll", method<&Rides::listTolls>(this),
                                [this](State& state, const Task& task, const Move& move) {
                                    handOver(state, task.seat, task.other, move.good, going_.toll);
                                },
                                [](const State&, const Task& task) { return Text("to {}", playerName(task.other)); }});
        fed_ = book.events.add({"knight-fed", says::sentence("{} feeds the knight at {}.", says::who, says::at)});
        book.moveRoom += book.roomFor(lands_.knight) * book.edges.size();
        addSeller(book, [this](const State& state, Seat seat, Wares& wares) {
            wares.push_back({Text("Feed a knight"), chargesOf(state, seat, {{Good::Grain, 1}}), movesOf(feed_)});
        });
        book.hooks.listDeeds.add(method<&Rides::list>(this));
        book.hooks.turnCloses.add([this](State& state) {
            state[tollsPaid_] = {};
            for (Rider& rider : state[lands_.realms][state.current].riders) {
                rider = {.at = rider.at};
            }
        });
    }

private:
    Rider& riderAt(State& state, Seat seat, EdgeId edge) const {
        return *std::ranges::find(state[lands_.realms][seat].riders, edge, &Rider::at);
    }

    int movementLeft(const State& state, Seat seat, const Rider& rider) const {
        return movement_ + (state[lands_.realms][seat].hasFarmedFields ? forFields_ : 0) + (rider.fed ? forGrain_ : 0) -
               rider.spent;
    }

    int tollsAffordable(const State& state, Seat seat) const {
        int tolls = 0;
        for (const Good good : tollGoods_) {
            tolls += going_.toll > 0 ? state.hands[seat][good] / going_.toll : 0;
        }
        return tolls;
    }

    void list(const State& state, Seat seat, Moves& moves) const {
        for (const Rider& rider : state[lands_.realms][seat].riders) {
            if (!rider.fed && state.hands[seat][Good::Grain] > 0) {
                moves.add(feed_, rider.at);
            }
            RideSearch search(state, seat, going_, state[tollsPaid_]);
            for (const Spot to : search.run(rider.at, movementLeft(state, seat, rider), tollsAffordable(state, seat))) {
                if (!state.lanes[to.edge()].laden) {
                    moves.add({.action = ride_, .at = rider.at, .to = to});
                }
            }
        }
    }

    // A knight goes round a toll if he can. One who would rather pay rides onto that road first.
    void ride(State& state, Seat seat, const Move& move) const {
        Rider& rider = riderAt(state, seat, move.at.edge());
        const EdgeId to = move.to.edge();
        RideSearch search(state, seat, going_, state[tollsPaid_]);
        search.run(rider.at, movementLeft(state, seat, rider), 0);
        if (!search.reaches(to)) {
            search.run(rider.at, movementLeft(state, seat, rider), tollsAffordable(state, seat));
        }
        const Scratch::Mark way = search.wayTo(to);
        rider.spent += way.value;
        state.lanes[std::exchange(rider.at, to)].laden = false;
        state.lanes[to].laden = true;
        state[lands_.riderOn][to] = seat;
        state.tell({.what = Happening::Moved, .seat = seat, .piece = lands_.knight, .at = move.at, .to = move.to});
        for (const Seat owner : way.seats) {
            state[tollsPaid_].insert(owner);
            state.schedule({.step = toll_, .seat = seat, .other = owner});
        }
    }

    void feed(State& state, Seat seat, const Move& move) const {
        payBank(state, seat, Good::Grain, 1);
        riderAt(state, seat, move.at.edge()).fed = true;
        state.tell({.what = fed_, .seat = seat, .at = move.at});
    }

    void listTolls(const State& state, const Task& task, Moves& moves) const {
        for (const Good good : tollGoods_) {
            if (state.hands[task.seat][good] >= going_.toll) {
                moves.add(Action::Give, good);
            }
        }
    }

    double rateRide(Plan& plan, const Move& move) const {
        const double gain = battles_.ratePost(plan, move.to.edge()) - battles_.ratePost(plan, move.at.edge());
        const Lane& lane = plan.seen.position.lanes[move.to.edge()];
        const bool mayCost = lane.owner != nobody && lane.owner != plan.seen.seat;
        return onlyIf(gain > 0, band::riding + gain - (mayCost ? 0.02 : 0));
    }

    double rateFeeding(Plan& plan, const Move& move) const {
        const Campaign campaign = battles_.campaignOf(plan);
        return onlyIf(campaign.target != noHex && campaign.lacking == 0 && plan.spare(Good::Grain) > 1 &&
                          battles_.ratePost(plan, move.at.edge()) < 1,
                      band::riding - 10);
    }

    const Lands& lands_;
    const Battles& battles_;
    Going going_;
    int movement_;
    int forFields_;
    int forGrain_;
    Slot<SeatSet> tollsPaid_;
    std::array<Good, 6> tollGoods_;
    Action ride_{};
    Action feed_{};
    Step toll_{};
    Happening fed_{};
};

} // namespace

void installRides(Rulebook& book) {
    book.need<Rides>();
}

} // namespace tilewright::catan::districts
