#include "model/catan/modules/districts/parts.h"

#include <algorithm>

namespace tilewright::catan::districts {
namespace {

int knightsAround(const OpenState& position, HexId hex) {
    return static_cast<int>(std::ranges::count_if(position.rules->hexes[hex].edges,
                                                  [&](EdgeId edge) { return position.lanes[edge].laden; }));
}

Text battleOf(const Phrases& words) {
    return Text("Battle at {}: {} against {}.", words.at, Text::counted(words.event.second, "{} knight", "{} knights"),
                Text::counted(words.event.amount, "{} barbarian", "{} barbarians"));
}

/// How many hexes lie between this one and these knights, on average.
double marchTo(const Rulebook& book, const List<Rider>& riders, HexId hex) {
    double sum = 0;
    for (const Rider& rider : riders) {
        sum += distance(book.hexes[hex].hex.at, book.edges[rider.at].edge.cell);
    }
    return sum / static_cast<double>(std::max<std::size_t>(riders.size(), 1));
}

} // namespace

Battles::Battles(Rulebook& book)
    : lands_(book.need<Lands>()), barbarians_(book.need<Barbarians>()), campStrength_(book[campStrength]),
      barbarianGold_(book[barbarianGold]), campGold_(book[campGold]), lostKnightGold_(book[lostKnightGold]) {
    using namespace says;
    battle_ = book.events.add({"battle", battleOf, false, EventRule::Mark::Place});
    campDefeated_ = book.events.add({"camp-defeated", sentence("The camp at {} falls.", at), true});
    knightLost_ = book.events.add({"knight-lost", sentence("{}'s knight at {} falls in the battle.", who, at)});
    lot_ =
        book.steps.add({.key = "spoils-lot",
                        .kind = StepKind::Chance,
                        .prompt = "roll off for the odd gold",
                        .list = listLots,
                        .play = [this](State& state, const Task& task,
                                       const Move& move) { takeFromBank(state, move.seat, lands_.gold, task.amount); },
                        .isBlind = true});
    die_ = book.steps.add({"battle-die", StepKind::Chance, "throw the die for the fallen", listDieFaces,
                           method<&Battles::countTheFallen>(this)});
    const Step battles = book.steps.add({.key = "battles", .play = method<&Battles::fight>(this)});
    book.hooks.turnCloses.add([battles](State& state) { state.schedule({.step = battles, .seat = state.current}); });
}

int Battles::knightsToWin(const OpenState& position, HexId hex) const {
    const Horde& horde = position[lands_.hordes][hex];
    return horde.camp ? campStrength_ + 1 : horde.barbarians > 0 ? horde.barbarians + 1 : 0;
}

/// The first hex, in reading order, that its knights can win.
HexId Battles::nextBattle(const OpenState& position) const {
    HexId first = noHex;
    for (const Realm& realm : position[lands_.realms]) {
        for (const Rider& rider : realm.riders) {
            for (const HexId hex : position.rules->edges[rider.at].hexes) {
                const int needed = knightsToWin(position, hex);
                first = hex < first && needed > 0 && knightsAround(position, hex) >= needed ? hex : first;
            }
        }
    }
    return first;
}

// Knights who fall in one battle are missing from the next.
void Battles::fight(State& state, const Task& task, const Move&) const {
    const HexId hex = nextBattle(state);
    if (hex == noHex) {
        return;
    }
    const Horde beaten = state[lands_.hordes][hex];
    state.tell({.what = battle_, .at = hex, .amount = beaten.barbarians, .second = knightsAround(state, hex)});
    if (beaten.camp) {
        state.tell({.what = campDefeated_, .at = hex});
    }
    barbarians_.set(state, hex, 0, false);
    shareSpoils(state, hex, beaten);
    state.schedule({.step = die_, .seat = task.seat, .at = hex});
    state.schedule(task);
}

void Battles::shareSpoils(State& state, HexId hex, const Horde& beaten) const {
    BySeat<int> present{};
    for (const EdgeId edge : state.rules->hexes[hex].edges) {
        present[state[lands_.riderOn][edge]] += state.lanes[edge].laden ? 1 : 0;
    }
    const SeatSet fighters = seatsWhere(state.seats(), [&](Seat seat) { return present[seat] > 0; });
    const int pot = beaten.barbarians * barbarianGold_;
    for (const Seat seat : fighters) {
        takeFromBank(state, seat, lands_.gold, pot / fighters.size() + (beaten.camp ? present[seat] * campGold_ : 0));
    }
    const int rest = pot % fighters.size();
    const SeatSet foremost = leadersAmong(fighters, [&](Seat seat) { return present[seat]; });
    if (foremost.size() == 1) {
        takeFromBank(state, foremost.front(), lands_.gold, rest);
    } else if (rest > 0) {
        state.schedule({.step = lot_, .seat = state.current, .among = foremost, .amount = rest});
    }
}

// Faces 1 to 6 stand for the sides from north-east clockwise, and opposite sides lie the same way.
void Battles::countTheFallen(State& state, const Task& task, const Move& move) const {
    state.tell({.what = Happening::DieRolled, .seat = task.seat, .amount = move.red});
    for (const int turns : {0, 3}) {
        const EdgeId edge = state.rules->hexes[task.at.hex()].edges[indexOf(stepped(Side::NE, move.red - 1 + turns))];
        if (state.lanes[edge].laden) {
            const Seat seat = state[lands_.riderOn][edge];
            lands_.liftRider(state, edge);
            state.tell({.what = knightLost_, .seat = seat, .at = edge});
            takeFromBank(state, seat, lands_.gold, lostKnightGold_);
        }
    }
}

/// What the barbarians on a hex cost the player, or are about to.
double Battles::damageFrom(const Appraisal& seen, HexId hex) const {
    const OpenState& position = seen.position;
    double damage = seen.stakeOf(seen.seat, hex) * (stoppageOf(position, seen.seat, hex) ? 1 : 0.4);
    if (!position[lands_.hordes][hex].sacked) {
        return damage;
    }
    for (const EdgeId edge : seen.rules.hexes[hex].edges) {
        damage += position.lanes[edge].owner == seen.seat ? 1 : 0;
    }
    for (const CornerId corner : seen.rules.hexes[hex].corners) {
        damage += position.sites[corner].owner == seen.seat ? 0.3 * seen.pointWorth : 0;
    }
    return damage;
}

Campaign Battles::findCampaign(const Appraisal& seen) const {
    const OpenState& position = seen.position;
    const List<Rider>& riders = position[lands_.realms][seen.seat].riders;
    Campaign best;
    double bestAppeal = 0;
    const auto consider = [&](HexId hex) {
        int allies = 0;
        int room = 0;
        for (const EdgeId edge : seen.rules.hexes[hex].edges) {
            allies += position.lanes[edge].laden && position[lands_.riderOn][edge] != seen.seat ? 1 : 0;
            room += bearsKnight(position, edge) ? 1 : 0;
        }
        const int needed = knightsToWin(position, hex);
        const int lacking = std::max(needed - allies - static_cast<int>(riders.size()), 0);
        if (needed > room || lacking > seen.stock(lands_.knight)) {
            return;
        }
        const Horde& horde = position[lands_.hordes][hex];
        const double worth = damageFrom(seen, hex) + (horde.camp ? 4 : 0.5 * horde.barbarians);
        if (const double appeal = worth / (1 + 2 * lacking + 0.5 * marchTo(seen.rules, riders, hex));
            appeal > bestAppeal) {
            best = {hex, worth, lacking};
            bestAppeal = appeal;
        }
    };
    std::ranges::for_each(position[lands_.raided], consider);
    std::ranges::for_each(position[lands_.camps], consider);
    return best;
}

double Battles::ratePost(Plan& plan, EdgeId edge) const {
    const HexId target = campaignOf(plan).target;
    if (target == noHex) {
        return 0;
    }
    int remoteness = 0;
    for (const Cell cell : cellsOf(plan.seen.rules.edges[edge].edge)) {
        remoteness += distance(cell, plan.seen.rules.hexes[target].hex.at);
    }
    return 1.0 / remoteness;
}

} // namespace tilewright::catan::districts
