#include "model/catan/modules/districts/parts.h"
#include "model/catan/play/scratch.h"
#include "model/catan/play/standing.h"
#include "model/catan/play/wares.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace tilewright::catan::districts {
namespace {

void keepListed(List<HexId>& hexes, HexId hex, bool listed) {
    if (!listed) {
        hexes.remove(hex);
    } else if (!hexes.contains(hex)) {
        hexes.push_back(hex);
    }
}

double rateCamp(Plan& plan, const Move& move) {
    double rating = plan.seen.scourgeOf(move.at.hex());
    for (const HexId next : plan.seen.rules.hexes[move.at.hex()].neighbours) {
        rating += 0.3 * plan.seen.scourgeOf(next);
    }
    return rating;
}

} // namespace

Barbarians::Barbarians(Rulebook& book)
    : lands_(book.need<Lands>()), blockBuilding_(book[blockBuilding]), blockYield_(book[blockYield]),
      blockWalled_(book[blockWalled]), limit_(book[barbarianLimit]), perCamp_(book[barbariansPerCamp]),
      campLimit_(book[campLimit]), guard_(std::min(book[campBarbarians], limit_)) {
    using namespace says;
    raided_ =
        book.events.add({"raided", sentence("{} puts a barbarian on {}.", who, at), false, EventRule::Mark::Place});
    founded_ = book.events.add(
        {"camp-founded", sentence("{} places a new camp at {}.", who, at), true, EventRule::Mark::Place});
    removed_ = book.events.add({"barbarian-removed", sentence("{} takes a barbarian off {}.", who, at)});
    addRaids(book);
    addRepairs(book);
    addBribes(book);
    book.hooks.setUp.add(method<&Barbarians::setUp>(this));
    book.hooks.stopsYield.add(method<&Barbarians::stopsYield>(this));
    book.hooks.whyBarred.add([](const OpenState&, Spot) { return Text("nothing is built beside those barbarians"); });
    book.hooks.show.add(method<&Barbarians::show>(this));
    book.hooks.tellOfGame.add([this](const OpenState& position, std::vector<Text>& facts) {
        facts.push_back(Text::counted(std::ssize(position[lands_.camps]), "{} barbarian camp", "{} barbarian camps"));
    });
    book.bots.isThreatened.add([this](const OpenState& position, HexId hex) {
        return std::ranges::any_of(position.rules->hexes[hex].neighbours,
                                   [&](HexId next) { return position[lands_.hordes][next].camp; });
    });
}

void Barbarians::addRaids(Rulebook& book) {
    place =
        book.moves.add({.key = "barbarian",
                        .name = "Barbarian",
                        .form = onHex,
                        .look = Motif{"barbarian"},
                        .play = [this](State& state, Seat seat, const Move& move) { add(state, seat, move.at.hex()); },
                        .rateChoice =
                            [this](Plan& plan, const Move& move) {
                                return plan.seen.scourgeOf(move.at.hex()) *
                                       (1 + plan.seen.position[lands_.hordes][move.at.hex()].barbarians);
                            }});
    camp_ = book.moves.add({.key = "camp",
                            .name = "Camp",
                            .form = onHex,
                            .look = Motif{"camp"},
                            .play = method<&Barbarians::foundCamp>(this),
                            .rateChoice = rateCamp});
    raid_ = book.steps.add({"raid", StepKind::Choice, "send a barbarian out from the camp",
                            method<&Barbarians::listRaids>(this), playFree, [](const State& state, const Task& task) {
                                return Text("the camp at {}", state.rules->hexes[task.at.hex()].hex.at);
                            }});
    const Step founding = book.steps.add(
        {"camp", StepKind::Choice, "place the new camp", method<&Barbarians::listCampSites>(this), playFree});
    campDie_ = book.steps.add({"camp-die", StepKind::Chance, "throw the die for a new camp", listDieFaces,
                               [founding, lowest = book[campRoll]](State& state, const Task& task, const Move& move) {
                                   state.tell({.what = Happening::DieRolled, .seat = task.seat, .amount = move.red});
                                   if (move.red >= lowest) {
                                       state.schedule({.step = founding, .seat = task.seat});
                                   }
                               }});
    book.taskRoom += book.hexes.size();
    book.hooks.onSeven.add(method<&Barbarians::sendRaiders>(this));
}

void Barbarians::addRepairs(Rulebook& book) const {
    const int cost = book[repairCost];
    const Action repair = book.moves.add(
        {.key = "repair",
         .name = "Repair for {}",
         .form = {.place = SpotKind::Edge, .good = true},
         .play =
             [this, cost](State& state, Seat seat, const Move& move) {
                 payBank(state, seat, move.good, cost);
                 state.tell({.what = lands_.repaired,
                             .seat = seat,
                             .piece = state.lanes[move.at.edge()].piece,
                             .at = move.at});
                 setBroken(state, move.at.edge(), false);
             },
         .rateDeed = [](Plan& plan, const Move& move) { return band::goal - 20 - plan.lossOf(move.good); }});
    addSeller(book, [cost, repair](const State& state, Seat seat, Wares& wares) {
        wares.push_back({.name = Text("Repair"),
                         .price = chargesOf(state, seat, {{Good::Lumber, cost}}),
                         .isBoughtBy = movesOf(repair),
                         .remark = Text("Gold will do as well, or brick for a road and wool for a ship.")});
    });
    book.hooks.listBuilds.add([this, cost, repair](const State& state, Seat seat, Moves& moves) {
        const auto isSacked = [&](HexId hex) { return state[lands_.hordes][hex].sacked; };
        for (const EdgeId edge : state.players[seat].routes) {
            const Lane& lane = state.lanes[edge];
            if (!lane.broken || std::ranges::any_of(state.rules->edges[edge].hexes, isSacked)) {
                continue;
            }
            for (const Good good : {Good::Lumber, lane.way == Way::Water ? Good::Wool : Good::Brick, lands_.gold}) {
                if (state.hands[seat][good] >= cost) {
                    moves.add({.action = repair, .good = good, .at = edge});
                }
            }
        }
    });
}

void Barbarians::addBribes(Rulebook& book) const {
    const int price = book[bribeFish];
    const Action bribe =
        book.moves.add({.key = "bribe",
                        .name = "Fish: remove a barbarian",
                        .form = onHex,
                        .heading = "Fish",
                        .play =
                            [this, price](State& state, Seat seat, const Move& move) {
                                lands_.chargeFish(state, seat, price);
                                remove(state, seat, move.at.hex());
                            },
                        .rateDeed =
                            [this](Plan& plan, const Move& move) {
                                const int stake = plan.seen.stakeOf(plan.seen.seat, move.at.hex());
                                return onlyIf(stake > 0 || plan.seen.position[lands_.hordes][move.at.hex()].sacked,
                                              band::goal + stake);
                            }});
    if (lands_.fish != nullptr) {
        addSeller(book, [this, price, bribe](const State& state, Seat seat, Wares& wares) {
            wares.push_back({Text(state.rules->moves[bribe].name.c_str()),
                             {lands_.fish->chargeOf(state, seat, price)},
                             movesOf(bribe)});
        });
    }
    book.hooks.listDeeds.add([this, price, bribe](const State& state, Seat seat, Moves& moves) {
        if (lands_.fishOf(state, seat) < price) {
            return;
        }
        for (const HexId hex : state[lands_.raided]) {
            if (hasRoom(state, hex)) {
                moves.add(bribe, hex);
            }
        }
    });
}

std::optional<Happening> Barbarians::stopsYield(const OpenState& position, Seat seat, HexId hex) const {
    const Horde& horde = position[lands_.hordes][hex];
    if (horde.barbarians == 0 && !horde.camp) {
        return std::nullopt;
    }
    const District* district = lands_.districtAt(position, seat, hex);
    const bool walled = district != nullptr && district->wall && district->active;
    return horde.camp || horde.barbarians >= (walled ? blockWalled_ : blockYield_) ? std::optional(lands_.overrun)
                                                                                   : std::nullopt;
}

/// Closes a hex's corners and edges to builders, or with -1 opens them again.
void Barbarians::bar(State& state, HexId hex, int sign) const {
    const auto change = [sign](std::uint8_t& barred) { barred = static_cast<std::uint8_t>(barred + sign); };
    for (const CornerId corner : state.rules->hexes[hex].corners) {
        change(state.sites[corner].barred);
    }
    for (const EdgeId edge : state.rules->hexes[hex].edges) {
        Lane& lane = state.lanes[edge];
        std::ranges::for_each(lane.barred.values, change);
        if (sign > 0 && hasWay(lane)) {
            state.tell({.what = lands_.pillaged, .seat = lane.owner, .piece = lane.piece, .at = edge});
            setBroken(state, edge, true);
        }
    }
}

void Barbarians::set(State& state, HexId hex, int count, bool camp) const {
    Horde& horde = state[lands_.hordes][hex];
    const bool wasBarred = barsBuilding(horde);
    const bool barred = barsBuilding({count, camp});
    horde = {count, camp, barred || (horde.sacked && count > 0)};
    keepListed(state[lands_.camps], hex, camp);
    keepListed(state[lands_.raided], hex, !camp && count > 0);
    if (barred != wasBarred) {
        bar(state, hex, barred ? 1 : -1);
    }
    for (const Seat seat : state.seats()) {
        District* district = lands_.districtAt(state, seat, hex);
        if (district != nullptr && district->active && stopsYield(state, seat, hex)) {
            district->active = false;
            state.tell({.what = lands_.pillaged, .seat = seat, .piece = lands_.district, .at = hex});
            lands_.refresh(state, seat);
        }
    }
}

bool Barbarians::hasRoom(const OpenState& position, HexId hex) const {
    const Horde& horde = position[lands_.hordes][hex];
    return !horde.camp && horde.barbarians < limit_;
}

void Barbarians::add(State& state, Seat seat, HexId hex) const {
    state.tell({.what = raided_, .seat = seat, .at = hex});
    set(state, hex, state[lands_.hordes][hex].barbarians + 1, false);
}

void Barbarians::remove(State& state, Seat seat, HexId hex) const {
    state.tell({.what = removed_, .seat = seat, .at = hex});
    set(state, hex, state[lands_.hordes][hex].barbarians - 1, false);
}

void Barbarians::setUp(State& state) const {
    for (const HexId id : state.grounds.ids()) {
        if (const Hex& hex = state.rules->hexes[id].hex; hex.camp || hex.barbarians > 0) {
            set(state, id, std::max(hex.barbarians, 0), hex.camp);
        }
    }
}

void Barbarians::sendRaiders(State& state) const {
    for (const HexId camp : state[lands_.camps]) {
        state.schedule({.step = raid_, .seat = state.current, .at = camp, .count = perCamp_});
    }
    if (std::ssize(state[lands_.camps]) < campLimit_) {
        state.schedule({.step = campDie_, .seat = state.current});
    }
}

void Barbarians::listRaids(const State& state, const Task& task, Moves& moves) const {
    Scratch& scratch = scratchFor(state);
    const std::uint64_t stamp = scratch.hexes[task.at.hex()].stamp = ++scratch.stamp;
    scratch.queue.assign(1, task.at);
    for (std::size_t done = 0; done < scratch.queue.size(); ++done) {
        for (const HexId hex : state.rules->hexes[scratch.queue[done].hex()].neighbours) {
            if (std::exchange(scratch.hexes[hex].stamp, stamp) == stamp) {
                continue;
            }
            if (hasRoom(state, hex)) {
                moves.add(place, hex);
            }
            if (state[lands_.hordes][hex].barbarians > 0) {
                scratch.queue.push_back(hex);
            }
        }
    }
}

void Barbarians::listCampSites(const State& state, const Task&, Moves& moves) const {
    Scratch& scratch = scratchFor(state);
    const std::uint64_t stamp = ++scratch.stamp;
    for (const Realm& realm : state[lands_.realms]) {
        for (const District& district : realm.districts) {
            scratch.hexes[district.at].stamp = stamp;
        }
    }
    for (const HexId hex : state.rules->land) {
        if (mayHoldCamp(state.rules->hexes[hex].hex.terrain) && !state[lands_.hordes][hex].camp &&
            state.grounds[hex].settlers.empty() && scratch.hexes[hex].stamp != stamp) {
            moves.add(camp_, hex);
        }
    }
}

void Barbarians::foundCamp(State& state, Seat seat, const Move& move) const {
    state.tell({.what = founded_, .seat = seat, .at = move.at});
    set(state, move.at.hex(), std::max(guard_, state[lands_.hordes][move.at.hex()].barbarians), true);
}

void Barbarians::show(const OpenState& position, Standing& standing) const {
    for (const HexId id : position.grounds.ids()) {
        const Horde& horde = position[lands_.hordes][id];
        if (const Hex& was = position.rules->hexes[id].hex;
            !position.grounds[id].hidden && (was.camp != horde.camp || was.barbarians != horde.barbarians)) {
            standing.map.hexes.edit(was.at, [&](Hex& hex) {
                hex.camp = horde.camp;
                hex.barbarians = horde.barbarians;
            });
        }
    }
    for (StandingPiece& piece : standing.pieces) {
        if (const PieceFacts& facts = position.rules->pieces[piece.piece];
            facts.way && piece.pose == StandingPiece::Pose::Crossed) {
            piece.description = Text("{}, pillaged", facts.name);
        }
    }
}

} // namespace tilewright::catan::districts
