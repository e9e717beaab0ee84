#include "model/catan/modules/districts/parts.h"

#include <algorithm>
#include <utility>

namespace tilewright::catan::districts {

Lands::Lands(Rulebook& book)
    : realms(book.plan.row<Seat, Realm>(book.seats())), hordes(book.plan.row<HexId, Horde>(book.hexes.size())),
      camps(book.plan.list<HexId>(book.hexes.size())), raided(book.plan.list<HexId>(book.hexes.size())),
      riderOn(book.plan.row<EdgeId, Seat>(book.edges.size())), district(book.pieces.at("district")),
      knight(book.pieces.at("knight")), gold(book.goods.at("gold")),
      overrun(book.events.add({"overrun", says::sentence("The barbarians at {} cost {} a yield of {}.", says::at,
                                                         says::who, says::amount)})),
      pillaged(book.events.add(
          {"pillaged", says::sentence("Barbarians pillage {}'s {} at {}.", says::who, says::piece, says::at)})),
      repaired(
          book.events.add({"repaired", says::sentence("{} restores the {} at {}.", says::who, says::piece, says::at)})),
      fish(book.parts.find<fishermen::Fish>()), progress(book.parts.find<cities_and_knights::Progress>()) {
    book.plan.reserve(realms, &Realm::districts, book.roomFor(district));
    book.plan.reserve(realms, &Realm::riders, book.roomFor(knight));
}

void Lands::chargeFish(State& state, Seat seat, int count) const {
    if (fish != nullptr) {
        fish->charge(state, seat, count);
    }
}

int Lands::activeOn(const OpenState& position, Seat seat, Terrain terrain) const {
    return static_cast<int>(std::ranges::count_if(position[realms][seat].districts, [&](const District& each) {
        return each.active && position.rules->hexes[each.at].hex.terrain == terrain;
    }));
}

void Lands::refresh(State& state, Seat seat) const {
    const bool joins = activeOn(state, seat, Terrain::Sea) > 0;
    if (std::exchange(state.players[seat].joinsRoutes, joins) != joins) {
        remeasureRoutes(state, seat);
    }
    refreshRates(state, seat);
}

void Lands::putRider(State& state, Seat seat, EdgeId edge) const {
    state.lanes[edge].laden = true;
    state[riderOn][edge] = seat;
    state[realms][seat].riders.push_back({.at = edge});
    --state.stock(seat, knight);
}

void Lands::liftRider(State& state, EdgeId edge) const {
    const Seat seat = state[riderOn][edge];
    state[realms][seat].riders.removeIf([edge](const Rider& rider) { return rider.at == edge; });
    ++state.stock(seat, knight);
    state.lanes[edge].laden = false;
}

void installPlay(Rulebook& book) {
    installDistricts(book);
    book.need<Barbarians>();
    installKnightCards(book);
    installRides(book);
    installEnding(book);
    installRefereeing(book);
}

} // namespace tilewright::catan::districts
