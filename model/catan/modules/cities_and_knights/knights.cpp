#include "model/catan/modules/cities_and_knights/knights.h"

#include "model/catan/play/scratch.h"
#include "model/catan/play/standing.h"
#include "model/catan/play/wording.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace tilewright::catan::cities_and_knights {
namespace {

/// Visits, once each, the other corners to which the seat's routes lead from `start`, as far as any rival's piece.
template <typename Visit>
void forCornersAlongRoutes(const State& state, Seat seat, CornerId start, const Visit& visit) {
    Scratch& scratch = scratchFor(state);
    const std::uint64_t stamp = scratch.corners[start].stamp = ++scratch.stamp;
    const auto follow = [&](const auto& self, Link link) -> void {
        if (std::exchange(scratch.edges[link.edge].stamp, stamp) == stamp) {
            return;
        }
        if (std::exchange(scratch.corners[link.to].stamp, stamp) != stamp) {
            visit(link.to);
        }
        for (const Link next : state.rules->corners[link.to].links) {
            if (chainsOn(state, seat, state.sites[link.to], state.lanes[link.edge], state.lanes[next.edge])) {
                self(self, next);
            }
        }
    };
    for (const Link link : state.rules->corners[start].links) {
        if (state.lanes[link.edge].serves(seat)) {
            follow(follow, link);
        }
    }
}

const Villain* villainOn(const State& state, HexId hex) {
    const std::vector<Villain>& villains = state.rules->villains;
    const auto found =
        std::ranges::find(villains, hex, [&](const Villain& each) { return state.figures[each.figure]; });
    return found == villains.end() ? nullptr : &*found;
}

bool isFreeForKnight(const OpenState& position, CornerId corner) {
    return position.sites[corner].owner == nobody && position.rules->corners[corner].takesBuilding;
}

double rateSite(Plan& plan, const Move& move) {
    const CornerId corner = move.at.corner();
    return (plan.seen.position.sites[corner].crowding > 0 ? 0.6 : 0.1) + 0.02 * plan.seen.yieldAt(corner);
}

} // namespace

Knights::Knights(Rulebook& book)
    : piece(book.pieces.at("knight")), on(book.plan.row<CornerId, Knight>(book.corners.size())),
      stock(book.plan.row<Seat, std::array<int, mightiest + 1>>(book.seats())), lifted(book.plan.slot<Knight>()),
      fleet(book.plan.slot<int>()), improvements_(book.need<Improvements>()), price_(book.pieces[piece].price),
      activation_(book.priceOf("activation")) {
    addPurchases(book);
    addMarches(book);
    book.moveRoom += book.roomFor(piece) * book.corners.size();
    book.hooks.setUp.add(method<&Knights::setUp>(this));
    book.hooks.listBuilds.add(method<&Knights::listBuilds>(this));
    book.hooks.listDeeds.add(method<&Knights::listDeeds>(this));
    book.hooks.show.add(method<&Knights::show>(this));
    book.bots.invested.add([this](const State& state, Seat seat) { return 2 * defenceOf(state, seat); });
    book.hooks.strengthOfPawn.add([this](const OpenState& position, CornerId corner) {
        const Knight& knight = position[on][corner];
        return !standsOn(position, corner) ? 0 : knight.active ? knight.strength : -knight.strength;
    });
    book.hooks.tellOfSeat.add([this](const OpenState& position, Seat seat, std::vector<Text>& facts) {
        if (countOf(position, seat) > 0) {
            facts.emplace_back("defence {}", defenceOf(position, seat));
        }
    });
    book.need<Improvements>().readyKnights.add([this](const OpenState& position, Seat seat) {
        int ready = 0;
        forEach(position, seat, [&](CornerId corner) { ready += position[on][corner].active ? 1 : 0; });
        return ready;
    });
    book.bots.enterGoals.add(method<&Knights::enterDefence>(this));
}

void Knights::addPurchases(Rulebook& book) {
    using namespace says;
    recruit_ = book.builtBy[piece] = book.moves.add(
        {.key = "recruit",
         .name = "Knight",
         .form = onCorner,
         .piece = this->piece,
         .price = price_,
         .play =
             [this](State& state, Seat seat, const Move& move) {
                 state.tell({.what = Happening::Placed, .seat = seat, .piece = this->piece, .at = move.at});
                 put(state, seat, {}, move.at.corner());
             },
         .rateDeed =
             [this](Plan& plan, const Move& move) {
                 return plan.ratePurchase(move, price_, rateSite(plan, move),
                                          countOf(plan.seen.position, plan.seen.seat) < 3);
             },
         .rateChoice = rateSite});
    activate_ = book.moves.add(
        {.key = "activate",
         .name = "Activate",
         .form = onCorner,
         .price = activation_,
         .play = [this](State& state, Seat, const Move& move) { activate(state, move.at.corner()); },
         .rateDeed =
             [this](Plan& plan, const Move& move) {
                 return plan.ratePurchase(move, activation_, plan.seen.position[on][move.at.corner()].strength);
             }});
    promote_ = book.moves.add(
        {.key = "promote",
         .name = "Promote",
         .form = onCorner,
         .price = price_,
         .play = method<&Knights::promote>(this),
         .rateDeed = [this](Plan& plan, const Move& move) { return plan.ratePurchase(move, price_, 2); },
         .rateChoice = [this](Plan& plan,
                              const Move& move) { return plan.seen.position[on][move.at.corner()].active ? 2 : 1; }});
    activated_ = book.events.add({"activated", sentence("{} activates the knight at {}.", who, at)});
    promoted_ =
        book.events.add({"promoted", sentence("{} promotes the knight at {} to strength {}.", who, at, amount)});
}

void Knights::addMarches(Rulebook& book) {
    const auto hasTime = [this](const Plan& plan) { return plan.seen.position[fleet] + 3 <= fleetSteps; };
    // A knight steps aside from a corner where a settlement could stand.
    const auto rateMarch = [hasTime](Plan& plan, const Move& move) {
        const auto& sites = plan.seen.position.sites;
        return onlyIf(sites[move.at.corner()].crowding == 0 && sites[move.to.corner()].crowding > 0 && hasTime(plan),
                      band::riding);
    };
    march_ = book.moves.add({.key = "move-knight",
                             .name = "Move a knight",
                             .form = onCorner,
                             .piece = piece,
                             .play = method<&Knights::march>(this),
                             .rateDeed = rateMarch});
    chase_ = book.moves.add({.key = "chase",
                             .name = "Chase away",
                             .form = onCorner,
                             .play = method<&Knights::chase>(this),
                             .journey = "{0} from {2} with the knight at {1}",
                             .rateDeed = [hasTime](Plan& plan, const Move& move) {
                                 return onlyIf(move.to == plan.seen.position.robber() && plan.seen.isRobbed() &&
                                                   hasTime(plan),
                                               band::riding);
                             }});
    retreat_ =
        book.moves.add({.key = "retreat", .name = "Retreat", .form = onCorner, .piece = piece, .rateChoice = rateSite});
    retreating_ = book.steps.add({.key = "retreat",
                                  .kind = StepKind::Choice,
                                  .prompt = "move the displaced knight",
                                  .list = method<&Knights::listRetreats>(this),
                                  .play = method<&Knights::retreat>(this),
                                  .holdsAwards = true});
}

void Knights::setUp(State& state) const {
    state.robberWaits = true;
    for (const Seat seat : state.seats()) {
        for (int strength = 1; strength <= mightiest; ++strength) {
            left(state, seat, strength) = (state.stock(seat, piece) + mightiest - strength) / mightiest;
        }
    }
    // Starting knights are the weakest that the stock still holds.
    forStartingPieces(state, [&](PieceId kind, Seat seat, Spot at) {
        const auto& counts = state[stock][seat];
        const auto weakest = std::ranges::find_if(counts, [](int count) { return count > 0; });
        if (kind == piece && state.sites[at.corner()].owner == nobody && weakest != counts.end()) {
            put(state, seat, {.strength = static_cast<int>(weakest - counts.begin())}, at.corner());
        }
    });
}

void Knights::listSites(const State& state, Seat seat, Moves& moves) const {
    for (const CornerId corner : state.players[seat].reach) {
        if (isFreeForKnight(state, corner)) {
            moves.add(recruit_, corner);
        }
    }
}

bool Knights::mayPromote(const OpenState& position, CornerId corner) const {
    const Seat seat = position.sites[corner].owner;
    const Knight& knight = position[on][corner];
    const int strongest = improvements_.hasAbility(position, seat, improvements_.politics) ? mightiest : mightiest - 1;
    return knight.strength < strongest && knight.promotedOn != position.turn &&
           position[stock][seat][static_cast<std::size_t>(knight.strength) + 1] > 0;
}

void Knights::listPromotions(const State& state, Seat seat, Moves& moves) const {
    forEach(state, seat, [&](CornerId corner) {
        if (mayPromote(state, corner)) {
            moves.add(promote_, corner);
        }
    });
}

void Knights::listBuilds(const State& state, Seat seat, Moves& moves) const {
    if (canBuy(state, seat, piece) && state[stock][seat][1] > 0) {
        listSites(state, seat, moves);
    }
    if (canPay(state, seat, price_)) {
        listPromotions(state, seat, moves);
    }
    forEach(state, seat, [&](CornerId corner) {
        if (!state[on][corner].active && canPay(state, seat, activation_)) {
            moves.add(activate_, corner);
        }
    });
}

void Knights::listDeeds(const State& state, Seat seat, Moves& moves) const {
    forEach(state, seat, [&](CornerId from) {
        const Knight& knight = state[on][from];
        if (!knight.active || knight.activatedOn == state.turn) {
            return;
        }
        forCornersAlongRoutes(state, seat, from, [&](CornerId to) {
            const Seat owner = state.sites[to].owner;
            if (owner == nobody || (owner != seat && standsOn(state, to) && state[on][to].strength < knight.strength)) {
                moves.add({.action = march_, .at = from, .to = to});
            }
        });
        for (const HexId hex : state.rules->corners[from].hexes) {
            if (!state.robberWaits && villainOn(state, hex) != nullptr) {
                moves.add({.action = chase_, .at = from, .to = hex});
            }
        }
    });
}

void Knights::put(State& state, Seat seat, Knight knight, CornerId corner) const {
    state[on][corner] = knight;
    --left(state, seat, knight.strength);
    putPawn(state, seat, piece, corner);
}

void Knights::lift(State& state, CornerId corner) const {
    state[lifted] = std::exchange(state[on][corner], {});
    ++left(state, state.sites[corner].owner, state[lifted].strength);
    liftPawn(state, corner);
}

void Knights::promote(State& state, Seat seat, const Move& move) const {
    Knight& knight = state[on][move.at.corner()];
    ++left(state, seat, knight.strength++);
    --left(state, seat, knight.strength);
    knight.promotedOn = state.turn;
    state.tell({.what = promoted_, .seat = seat, .at = move.at, .amount = knight.strength});
}

void Knights::activate(State& state, CornerId corner) const {
    state[on][corner].active = true;
    state[on][corner].activatedOn = state.turn;
    state.tell({.what = activated_, .seat = state.sites[corner].owner, .at = corner});
}

void Knights::march(State& state, Seat seat, const Move& move) const {
    Knight knight = state[on][move.at.corner()];
    knight.active = false;
    state.tell({.what = Happening::Moved, .seat = seat, .piece = piece, .at = move.at, .to = move.to});
    lift(state, move.at.corner());
    if (state.sites[move.to.corner()].owner != nobody) {
        displace(state, move.to.corner());
    }
    put(state, seat, knight, move.to.corner());
}

void Knights::chase(State& state, Seat seat, const Move& move) const {
    state[on][move.at.corner()].active = false;
    state.schedule({.step = Step::Robber, .seat = seat, .figure = villainOn(state, move.to.hex())->figure});
}

void Knights::displace(State& state, CornerId corner) const {
    const Seat owner = state.sites[corner].owner;
    lift(state, corner);
    bool hasRefuge = false;
    forCornersAlongRoutes(state, owner, corner, [&](CornerId to) { hasRefuge |= state.sites[to].owner == nobody; });
    if (hasRefuge) {
        state.schedule({.step = retreating_, .seat = owner, .at = corner});
    } else {
        state.tell({.what = Happening::Removed, .seat = owner, .piece = piece, .at = corner});
    }
}

void Knights::listRetreats(const State& state, const Task& task, Moves& moves) const {
    forCornersAlongRoutes(state, task.seat, task.at.corner(), [&](CornerId to) {
        if (state.sites[to].owner == nobody && hasLifted(state, task.seat)) {
            moves.add(retreat_, to);
        }
    });
}

void Knights::retreat(State& state, const Task& task, const Move& move) const {
    state.tell({.what = Happening::Moved, .seat = task.seat, .piece = piece, .at = task.at, .to = move.at});
    put(state, task.seat, state[lifted], move.at.corner());
}

int Knights::defenceOf(const OpenState& position, Seat seat) const {
    int defence = 0;
    forEach(position, seat,
            [&](CornerId corner) { defence += position[on][corner].active ? position[on][corner].strength : 0; });
    return defence;
}

void Knights::show(const OpenState& position, Standing& standing) const {
    for (StandingPiece& each : standing.pieces) {
        if (each.piece == piece) {
            const Knight& knight = position[on][position.rules->spotOf(each.place).corner()];
            each.pose = knight.active ? StandingPiece::Pose::Upright : StandingPiece::Pose::Leaning;
            each.pips = knight.strength;
            each.description =
                Text(knight.active ? "knight of strength {}" : "knight of strength {}, inactive", knight.strength);
        }
    }
}

// A knight for each city holds the barbarians off, and makes sure that a defeat falls on someone else.
void Knights::enterDefence(GoalContest& contest) const {
    const Appraisal& seen = contest.seen;
    const OpenState& position = seen.position;
    const int defence = defenceOf(position, seen.seat);
    if (defence >=
        std::ranges::count_if(seen.self.buildings, [&](CornerId corner) { return position.sites[corner].hasCity(); })) {
        return;
    }
    const double worth = (seen.pointWorth + 8) * (2 + position[fleet]) / (fleetSteps + 1) / (1 + defence);
    bool rests = false;
    bool couldRise = false;
    forEach(position, seen.seat, [&](CornerId corner) {
        rests |= !position[on][corner].active;
        couldRise |= mayPromote(position, corner);
    });
    if (rests) {
        contest.enter({.action = activate_}, activation_, worth);
    } else if (position[stock][seen.seat][1] > 0 && std::ranges::any_of(seen.self.reach, [&](CornerId corner) {
                   return isFreeForKnight(position, corner);
               })) {
        contest.enter({.action = recruit_}, price_, worth, 1, activation_);
    } else if (couldRise) {
        contest.enter({.action = promote_}, price_, worth);
    }
}

} // namespace tilewright::catan::cities_and_knights
