/// Districts, their walls, knights, barbarians and camps, in a referee's hands.

#include "model/catan/modules/districts/districts.h"
#include "model/catan/modules/districts/parts.h"
#include "model/catan/play/referee.h"

namespace tilewright::catan::districts {
namespace {

using Stand = RefereeTables::Stand;

auto districtsStanding(const Lands& lands, bool onlyWalled) {
    return [&lands, onlyWalled](const State& state) {
        RefereeTables::Stands stands;
        for (const Seat seat : state.seats()) {
            for (const District& district : state[lands.realms][seat].districts) {
                if (district.wall || !onlyWalled) {
                    stands.push_back({seat, district.at});
                }
            }
        }
        return stands;
    };
}

void enterDistrict(Rulebook& book, const Lands& lands) {
    RefereeTables::Piece piece = refereesPiece(book, lands.district);
    piece.stacking = engine::Stacking::Bears;
    piece.places = [&lands](const State& state, Seat seat) {
        return spotsWhere(state, state.grounds.ids(), [&](HexId hex) {
            return mayHoldDistrict(state.rules->hexes[hex].hex.terrain) &&
                   lands.districtAt(state, seat, hex) == nullptr;
        });
    };
    piece.standing = districtsStanding(lands, false);
    piece.put = [&lands](State& state, const Stand& stand) {
        const HexId hex = stand.at.hex();
        Realm& realm = state[lands.realms][stand.seat];
        realm.districts.push_back({.at = hex, .active = !stoppageOf(state, stand.seat, hex)});
        realm.hasFarmedFields |= state.rules->hexes[hex].hex.terrain == Terrain::Fields;
        --state.stock(stand.seat, lands.district);
        lands.refresh(state, stand.seat);
    };
    piece.lift = [&lands](State& state, const Stand& stand) {
        state[lands.realms][stand.seat].districts.removeIf(
            [&](const District& district) { return district.at == stand.at.hex(); });
        ++state.stock(stand.seat, lands.district);
        lands.refresh(state, stand.seat);
    };
    book.referee.addPiece(std::move(piece));
}

void enterDistrictWall(Rulebook& book, const Lands& lands) {
    const auto making = [&lands](bool walled) {
        return [&lands, walled](State& state, const Stand& stand) {
            lands.districtAt(state, stand.seat, stand.at.hex())->wall = walled;
            state.stock(stand.seat, PieceId::Wall) += walled ? -1 : 1;
        };
    };
    RefereeTables::Piece piece = refereesPiece(book, PieceId::Wall);
    piece.stacking = engine::Stacking::Rests;
    piece.places = [&lands](const State& state, Seat seat) {
        return spotsWhere(state, state.grounds.ids(), [&](HexId hex) {
            const District* district = lands.districtAt(state, seat, hex);
            return district != nullptr && !district->wall;
        });
    };
    piece.standing = districtsStanding(lands, true);
    piece.put = making(true);
    piece.lift = making(false);
    book.referee.addPiece(std::move(piece));
}

void enterRider(Rulebook& book, const Lands& lands) {
    RefereeTables::Piece piece = refereesPiece(book, lands.knight);
    piece.places = [](const State& state, Seat) {
        return spotsWhere(state, state.lanes.ids(),
                          [&](EdgeId edge) { return !state.lanes[edge].laden && bearsKnight(state, edge); });
    };
    piece.standing = [&lands](const State& state) {
        return standsWhere(state.lanes.ids(),
                           [&](EdgeId edge) { return seatIf(state.lanes[edge].laden, state[lands.riderOn][edge]); });
    };
    piece.put = [&lands](State& state, const Stand& stand) { lands.putRider(state, stand.seat, stand.at.edge()); };
    piece.lift = [&lands](State& state, const Stand& stand) { lands.liftRider(state, stand.at.edge()); };
    book.referee.addPiece(std::move(piece));
}

/// `change` gives a hex's horde with one piece more or less, and `count` says how many of the piece a horde has.
void enterHorde(Rulebook& book, const char* key, bool (*fits)(const Hex&, const Horde&), int (*count)(const Horde&),
                Horde (*change)(Horde, int)) {
    const Lands& lands = book.need<Lands>();
    const auto adding = [&lands, &barbarians = book.need<Barbarians>(), change](int sign) {
        return [&lands, &barbarians, change, sign](State& state, const Stand& stand) {
            const Horde next = change(state[lands.hordes][stand.at.hex()], sign);
            barbarians.set(state, stand.at.hex(), next.barbarians, next.camp);
        };
    };
    book.referee.addPiece({.key = key,
                           .name = Text(key),
                           .look = Motif{key},
                           .ownership = engine::Ownership::Nobody,
                           .left = engine::endless,
                           .places =
                               [&lands, fits](const State& state, Seat) {
                                   return spotsWhere(state, state.grounds.ids(), [&](HexId hex) {
                                       return fits(state.rules->hexes[hex].hex, state[lands.hordes][hex]);
                                   });
                               },
                           .standing =
                               [&lands, count](const State& state) {
                                   return standsWhere(state.grounds.ids(), [&](HexId hex) {
                                       return seatIf(count(state[lands.hordes][hex]) > 0, nobody);
                                   });
                               },
                           .put = adding(1),
                           .lift = adding(-1)});
}

} // namespace

void installRefereeing(Rulebook& book) {
    const Lands& lands = book.need<Lands>();
    enterDistrict(book, lands);
    enterDistrictWall(book, lands);
    enterRider(book, lands);
    enterHorde(
        book, "barbarian", [](const Hex&, const Horde& horde) { return horde.barbarians < smallRange.highest; },
        [](const Horde& horde) { return horde.barbarians; },
        [](Horde horde, int sign) { return Horde{horde.barbarians + sign, horde.camp}; });
    enterHorde(
        book, "camp", [](const Hex& hex, const Horde& horde) { return mayHoldCamp(hex.terrain) && !horde.camp; },
        [](const Horde& horde) { return horde.camp ? 1 : 0; },
        [](Horde horde, int sign) { return Horde{horde.barbarians, sign > 0}; });
}

} // namespace tilewright::catan::districts
