#include "model/catan/play/districts/districts.h"

namespace tilewright::catan::play {
namespace {

/// How many of each card the deck of Barbarian Attack holds, in the order of `knightCards`.
constexpr std::array<int, knightCards.size()> knightCardCopies{14, 4, 4, 4};
constexpr int treasonGold = 2;
constexpr std::array tollGoods{Good::Gold, Good::Lumber, Good::Brick, Good::Wool, Good::Grain, Good::Ore};

/// A knight whose ship was taken from under him on the open sea is still afloat.
bool isAfloat(const OpenState& position, EdgeId edge) {
    const Lane& lane = position.lanes[edge];
    return hasWay(lane) ? lane.isShip() : !position.tables->edges[edge].takesRoad;
}

void putRider(State& state, Seat seat, EdgeId edge) {
    state.lanes[edge].rider = seat;
    state.players[seat].riders.push_back({.at = edge});
    --state.players[seat].stock[PieceKind::Knight];
    state.tell({.what = Happening::Built, .seat = seat, .piece = PieceKind::Knight, .at = edge});
}

Rider& riderAt(State& state, EdgeId edge) {
    return *std::ranges::find(state.players[state.lanes[edge].rider].riders, edge, &Rider::at);
}

void placeStartingRiders(State& state) {
    for (std::size_t index = 0; index < knightCards.size(); ++index) {
        state.piles[knightCards[index]] = knightCardCopies[index];
    }
    forStartingPieces(state, [&](PieceKind kind, Seat seat, Spot at) {
        if (kind == PieceKind::Knight && at.kind() == Spot::Kind::Edge && state.lanes[at.edge()].rider == nobody) {
            putRider(state, seat, at.edge());
        }
    });
}

void listKnightCard(const State& state, Seat seat, Moves& moves) {
    if (canPay(state, seat, knightCardPrice(*state.tables))) {
        moves.add(Action::KnightCard);
    }
}

void buyKnightCard(State& state, Seat seat, const Move&) {
    payPrice(state, seat, knightCardPrice(*state.tables));
    state.schedule({.step = Step::DrawKnightCard, .seat = seat});
}

void listKnightCardDraws(const State& state, const Task&, Moves& moves) {
    listDraws(state, knightCards, moves);
}

void resolveKnightCard(State& state, const Task& task, const Move& move) {
    drawFromPile(state, task.seat, knightCards, move.card);
    ++state.discards[move.card];
    if (move.card == Card::Treason) {
        takeFromBank(state, task.seat, Good::Gold, treasonGold);
        state.treason.clear();
        state.schedule({.step = Step::TreasonFrom, .seat = task.seat, .count = 2});
        return;
    }
    const bool anywhere = move.card == Card::SwiftKnight && state.option(districts::swiftKnightAnywhere);
    const Step step = move.card == Card::Capture ? Step::Capture : anywhere ? Step::PostAnywhere : Step::Post;
    state.schedule({.step = step, .seat = task.seat});
}

void listPosts(const State& state, const Task& task, Moves& moves) {
    const Player& player = state.players[task.seat];
    if (player.stock[PieceKind::Knight] <= 0) {
        return;
    }
    const std::uint64_t stamp = ++state.scratch.stamp;
    const auto consider = [&](EdgeId edge) {
        if (state.lanes[edge].rider == nobody && bearsKnight(state, edge) &&
            std::exchange(state.scratch.edges[edge].stamp, stamp) != stamp) {
            moves.add(Action::Post, edge);
        }
    };
    if (task.step == Step::PostAnywhere) {
        for (const EdgeId edge : state.lanes.ids()) {
            consider(edge);
        }
        return;
    }
    for (const CornerId corner : player.buildings) {
        for (const Link link : state.tables->corners[corner].links) {
            consider(link.edge);
        }
    }
    for (const District& district : player.districts) {
        if (district.active) {
            std::ranges::for_each(state.tables->hexes[district.at].edges, consider);
        }
    }
}

void postRider(State& state, const Task& task, const Move& move) {
    putRider(state, task.seat, move.at.edge());
}

void musterRider(State& state, Seat seat, const Move& move) {
    discardCard(state, seat, move.card, Happening::Returned);
    state.schedule({.step = Step::Post, .seat = seat});
}

/// The cheapest way from a knight to each edge within his movement. He may pass other knights.
class RideSearch {
public:
    RideSearch(const State& state, Seat seat)
        : state_(state), seat_(seat), roadStep_(state.option(districts::roadStep)),
          openStep_(state.option(districts::openStep)), toll_(state.option(districts::toll)) {}

    int tollsAffordable() const {
        const Goods& goods = state_.hands[seat_].goods;
        int tolls = 0;
        for (const Good good : tollGoods) {
            tolls += toll_ > 0 ? goods[good] / toll_ : 0;
        }
        return tolls;
    }

    /// Leaves the edges that it reaches in the scratch queue, with their costs and new tolls in their marks.
    void run(const Rider& rider, int tolls) {
        Scratch& scratch = state_.scratch;
        stamp_ = ++scratch.stamp;
        const int points = movementOf(state_, seat_, rider) - rider.spent;
        tolls_ = tolls;
        scratch.queue.clear();
        scratch.edges[rider.at] = {.stamp = stamp_};
        // Going deep first takes a long way round before the short one, so a long ride is searched leg by leg.
        horizon_ = std::min(points, leg);
        spreadBothWays(rider.at);
        while (horizon_ < points) {
            const int cutOff = horizon_ - std::max(roadStep_, openStep_);
            horizon_ = std::min(points, horizon_ + leg);
            spreadBothWays(rider.at);
            for (std::size_t index = 0, reached = scratch.queue.size(); index < reached; ++index) {
                if (const EdgeId edge = scratch.queue[index].edge(); scratch.edges[edge].value > cutOff) {
                    spreadBothWays(edge);
                }
            }
        }
    }

    bool reaches(EdgeId edge) const { return state_.scratch.edges[edge].stamp == stamp_; }

private:
    /// As far as a knight goes by the usual rules.
    static constexpr int leg = 8;

    void spreadBothWays(EdgeId from) {
        for (const CornerId end : state_.tables->edges[from].ends) {
            spread(from, end);
        }
    }

    void spread(EdgeId from, CornerId corner) {
        Scratch& scratch = state_.scratch;
        const Scratch::Mark here = scratch.edges[from];
        const bool afloat = isAfloat(state_, from);
        const bool mayChange = state_.sites[corner].hasBuilding() || state_.players[seat_].joinsRoutes;
        for (const Link link : state_.tables->corners[corner].links) {
            const Lane& lane = state_.lanes[link.edge];
            Scratch::Mark next = here;
            next.value += hasWay(lane) ? roadStep_ : openStep_;
            Scratch::Mark& known = scratch.edges[link.edge];
            if (next.value > horizon_ || (known.stamp == stamp_ && known.value <= next.value) ||
                !bearsKnight(state_, link.edge) || (!mayChange && isAfloat(state_, link.edge) != afloat)) {
                continue;
            }
            if (toll_ > 0 && hasWay(lane) && lane.owner != seat_ && !state_.now.tollsPaid.contains(lane.owner)) {
                next.seats.insert(lane.owner);
                if (next.seats.size() > tolls_) {
                    continue;
                }
            }
            if (std::exchange(known, next).stamp != stamp_) {
                scratch.queue.push_back(link.edge);
            }
            spread(link.edge, link.to);
        }
    }

    const State& state_;
    Seat seat_;
    int roadStep_;
    int openStep_;
    int toll_;
    std::uint64_t stamp_ = 0;
    int horizon_ = 0;
    int tolls_ = 0;
};

void listRiderDeeds(const State& state, Seat seat, Moves& moves) {
    const Hand& hand = state.hands[seat];
    if (countIn(hand.cards, progressCards) > 0 && hasMoves(state, {.step = Step::Post, .seat = seat}, moves)) {
        listCards(Action::Muster, progressCards, hand.cards, moves);
    }
    if (state.players[seat].riders.empty()) {
        return;
    }
    RideSearch search(state, seat);
    const int tolls = search.tollsAffordable();
    for (const Rider& rider : state.players[seat].riders) {
        if (!rider.fed && hand.goods[Good::Grain] > 0) {
            moves.add(Action::Feed, rider.at);
        }
        search.run(rider, tolls);
        for (const Spot to : state.scratch.queue) {
            if (state.lanes[to.edge()].rider == nobody) {
                moves.add({.action = Action::Ride, .at = rider.at, .to = to});
            }
        }
    }
}

// A knight goes round a toll if he can. One who would rather pay rides onto that road first.
void rideKnight(State& state, Seat seat, const Move& move) {
    Rider& rider = riderAt(state, move.at.edge());
    RideSearch search(state, seat);
    search.run(rider, 0);
    if (!search.reaches(move.to.edge())) {
        search.run(rider, search.tollsAffordable());
    }
    const Scratch::Mark way = state.scratch.edges[move.to.edge()];
    rider.spent += way.value;
    rider.at = move.to.edge();
    std::swap(state.lanes[move.at.edge()].rider, state.lanes[rider.at].rider);
    state.tell({.what = Happening::Moved, .seat = seat, .piece = PieceKind::Knight, .at = move.at, .to = move.to});
    for (const Seat owner : way.seats) {
        state.now.tollsPaid.insert(owner);
        state.schedule({.step = Step::Toll, .seat = seat, .other = owner});
    }
}

void feedKnight(State& state, Seat seat, const Move& move) {
    payBank(state, seat, Good::Grain, 1);
    riderAt(state, move.at.edge()).fed = true;
    state.tell({.what = Happening::KnightFed, .seat = seat, .at = move.at});
}

void listTolls(const State& state, const Task& task, Moves& moves) {
    for (const Good good : tollGoods) {
        if (state.hands[task.seat].goods[good] >= state.option(districts::toll)) {
            moves.add(Action::Give, good);
        }
    }
}

void payToll(State& state, const Task& task, const Move& move) {
    handOver(state, task.seat, task.other, move.good, state.option(districts::toll));
}

void restAndFight(State& state) {
    for (Rider& rider : state.players[state.current].riders) {
        rider = {.at = rider.at};
    }
    state.schedule({.step = Step::Battles, .seat = state.current});
}

/// The first hex, in reading order, that its knights can win.
HexId nextBattle(const OpenState& position) {
    HexId first = noHex;
    for (const Player& player : position.players) {
        for (const Rider& rider : player.riders) {
            for (const HexId hex : position.tables->edges[rider.at].hexes) {
                const int needed = knightsToWin(position, hex);
                first = hex < first && needed > 0 && knightsAround(position, hex) >= needed ? hex : first;
            }
        }
    }
    return first;
}

void shareSpoils(State& state, HexId hex, const Ground& beaten) {
    std::array<int, mostSeats> knights{};
    for (const EdgeId edge : state.tables->hexes[hex].edges) {
        if (const Seat seat = state.lanes[edge].rider; seat != nobody) {
            ++knights[seat];
        }
    }
    const SeatSet fighters = seatsWhere(state.seats(), [&](Seat seat) { return knights[seat] > 0; });
    const int pot = beaten.barbarians * state.option(districts::barbarianGold);
    for (const Seat seat : fighters) {
        const int bounty = beaten.camp ? knights[seat] * state.option(districts::campGold) : 0;
        takeFromBank(state, seat, Good::Gold, pot / fighters.size() + bounty);
    }
    const int rest = pot % fighters.size();
    const SeatSet foremost = leadersAmong(fighters, [&](Seat seat) { return knights[seat]; });
    if (foremost.size() == 1) {
        takeFromBank(state, foremost.front(), Good::Gold, rest);
    } else if (rest > 0) {
        state.schedule({.step = Step::SpoilsLot, .seat = state.current, .among = foremost, .amount = rest});
    }
}

// Knights who fall in one battle are missing from the next.
void fightNextBattle(State& state, const Task& task, const Move&) {
    const HexId hex = nextBattle(state);
    if (hex == noHex) {
        return;
    }
    const Ground beaten = state.grounds[hex];
    state.tell(
        {.what = Happening::Battle, .at = hex, .amount = beaten.barbarians, .second = knightsAround(state, hex)});
    if (beaten.camp) {
        state.tell({.what = Happening::CampDefeated, .at = hex});
    }
    setBarbarians(state, hex, 0, false);
    shareSpoils(state, hex, beaten);
    state.schedule({.step = Step::BattleDie, .seat = task.seat, .at = hex});
    state.schedule(task);
}

void listSpoilsLots(const State&, const Task& task, Moves& moves) {
    moves.add(Action::Lot, task.among);
}

void winSpoils(State& state, const Task& task, const Move& move) {
    takeFromBank(state, move.seat, Good::Gold, task.amount);
}

// Faces 1 to 6 stand for the sides from north-east clockwise, and opposite sides lie the same way.
void countTheFallen(State& state, const Task& task, const Move& move) {
    state.tell({.what = Happening::DieRolled, .seat = task.seat, .amount = move.red});
    for (const int turns : {0, 3}) {
        const Side side = stepped(Side::NE, move.red - 1 + turns);
        const EdgeId edge = state.tables->hexes[task.at.hex()].edges[indexOf(side)];
        if (const Seat seat = state.lanes[edge].rider; seat != nobody) {
            state.players[seat].riders.remove(Rider(riderAt(state, edge)));
            ++state.players[seat].stock[PieceKind::Knight];
            state.lanes[edge].rider = nobody;
            state.tell({.what = Happening::KnightLost, .seat = seat, .at = edge});
            takeFromBank(state, seat, Good::Gold, state.option(districts::lostKnightGold));
        }
    }
}

constexpr auto riderSteps =
    std::to_array<StepRule>({{Step::DrawKnightCard, StepKind::Chance, listKnightCardDraws, resolveKnightCard},
                             {Step::Post, StepKind::Choice, listPosts, postRider},
                             {Step::PostAnywhere, StepKind::Choice, listPosts, postRider},
                             {Step::Toll, StepKind::Choice, listTolls, payToll},
                             {Step::Battles, StepKind::Automatic, nullptr, fightNextBattle},
                             {Step::SpoilsLot, StepKind::Chance, listSpoilsLots, winSpoils},
                             {Step::BattleDie, StepKind::Chance, listDieFaces, countTheFallen}});

constexpr auto riderActions = std::to_array<ActionRule>({{Action::KnightCard, buyKnightCard},
                                                         {Action::Muster, musterRider},
                                                         {Action::Ride, rideKnight},
                                                         {Action::Feed, feedKnight}});

} // namespace

constinit const PlayModule ridersPlay{.steps = riderSteps,
                                      .actions = riderActions,
                                      .setUp = placeStartingRiders,
                                      .listBuilds = listKnightCard,
                                      .listDeeds = listRiderDeeds,
                                      .closeTurn = restAndFight};

int movementOf(const OpenState& position, Seat seat, const Rider& rider) {
    return position.option(districts::movement) +
           (position.players[seat].hasFarmedFields ? position.option(districts::fieldsMovement) : 0) +
           (rider.fed ? position.option(districts::grainMovement) : 0);
}

int knightsToWin(const OpenState& position, HexId hex) {
    const Ground& ground = position.grounds[hex];
    if (ground.camp) {
        return position.option(districts::campStrength) + 1;
    }
    return ground.barbarians > 0 ? ground.barbarians + 1 : 0;
}

int knightsAround(const OpenState& position, HexId hex) {
    return static_cast<int>(std::ranges::count_if(position.tables->hexes[hex].edges,
                                                  [&](EdgeId edge) { return position.lanes[edge].rider != nobody; }));
}

} // namespace tilewright::catan::play
