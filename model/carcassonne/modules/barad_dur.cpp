#include "model/carcassonne/modules/return_of_the_king.h"
#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/placement.h"

#include <algorithm>

namespace tilewright::carcassonne::king {
namespace {

constexpr std::array sections{FeatureKind::Road, FeatureKind::City, FeatureKind::Cloister};

const Reservation* reservationFor(const State& state, TileKind kind) {
    const auto found = std::ranges::find(state.reservations, kind, &Reservation::wanted);
    return found == state.reservations.end() ? nullptr : &*found;
}

const Reservation* reservationAt(const State& state, Cell cell) {
    const auto found = std::ranges::find(state.reservations, cell, &Reservation::at);
    return found == state.reservations.end() ? nullptr : &*found;
}

const Tile& firstHalfOf(const State& state, const Reservation& reservation) {
    return *state.board.tableOf(*state.board.tileAt(neighbour(reservation.at, reservation.towards))).tile;
}

bool joins(const TileTable& table, const Reservation& reservation, Cell at, Rotation rotation) {
    return at == reservation.at && turned(table.openSide, rotation) == reservation.towards;
}

bool facesFreeCell(const State& state, const TileTable& table, Cell at, Rotation rotation) {
    const Cell faced = neighbour(at, turned(table.openSide, rotation));
    return state.board.tileAt(faced) == nullptr && reservationAt(state, faced) == nullptr;
}

void keepPairTogether(const State& state, TileKind kind, std::vector<Move>& moves) {
    const TileTable& table = (*state.rules)[kind];
    if (!table.partner) {
        return;
    }
    if (reservationFor(state, kind) == nullptr) {
        std::erase_if(moves, [&](const Move& move) { return !facesFreeCell(state, table, move.at, move.rotation); });
        return;
    }
    moves.clear();
    for (const Reservation& reservation : state.reservations) {
        const EdgeBits ruledOut = state.board.openingAt(reservation.at)->ruledOut & ~anyTileBit;
        for (const Rotation rotation : every<Rotation>) {
            if (reservation.wanted == kind && joins(table, reservation, reservation.at, rotation) &&
                (table.faces[rotation].edges & ruledOut) == 0) {
                moves.push_back({.kind = MoveKind::PlaceTile, .rotation = rotation, .at = reservation.at});
            }
        }
    }
}

void objectToParting(const State& state, const Placement& placement, std::vector<Objection>& refusals) {
    const TileTable& table = (*state.rules)[placement.tile];
    const Reservation* here = reservationAt(state, placement.at);
    if (here != nullptr && here->wanted != placement.tile) {
        refusals.push_back({Fault::ReservedCell,
                            Text("cell {} is kept for the other half of {}", here->at, firstHalfOf(state, *here)),
                            neighbour(here->at, here->towards)});
    } else if (const Reservation* own = here != nullptr ? here : reservationFor(state, placement.tile)) {
        if (!joins(table, *own, placement.at, placement.rotation)) {
            refusals.push_back({Fault::PairApart,
                                Text("it has to join {} in cell {}, with its open side to the {}",
                                     firstHalfOf(state, *own), own->at, own->towards),
                                neighbour(own->at, own->towards)});
        }
    } else if (table.partner && !facesFreeCell(state, table, placement.at, placement.rotation)) {
        refusals.push_back({Fault::PairApart, Text("its open side has to face a free cell, for the other half"),
                            neighbour(placement.at, turned(table.openSide, placement.rotation))});
    }
}

void freeCell(State& state, Cell cell) {
    state.board.setReserved(cell, false);
    std::erase_if(state.reservations, [&](const Reservation& each) { return each.at == cell; });
}

bool isStillToCome(const State& state, TileKind kind) {
    return state.pack.left[static_cast<std::size_t>(kind)] > 0 ||
           std::ranges::any_of(state.seats, [&](const Player& player) { return player.lot == kind; });
}

void reserveOrJoin(State& state) {
    const Laid& tile = state.newTile();
    const TileTable& table = state.board.tableOf(tile);
    if (const Reservation* here = reservationAt(state, tile.at)) {
        if (here->wanted == tile.kind && joins(table, *here, tile.at, tile.rotation)) {
            state.pairs.push_back({{neighbour(tile.at, here->towards), tile.at}});
            state.events.push_back({.kind = EventKind::PairJoined, .seat = state.inTurn, .at = tile.at});
        }
        freeCell(state, tile.at);
    } else if (table.partner && isStillToCome(state, *table.partner) && reservationFor(state, tile.kind) == nullptr &&
               facesFreeCell(state, table, tile.at, tile.rotation)) {
        const Side open = turned(table.openSide, tile.rotation);
        state.reservations.push_back({neighbour(tile.at, open), *table.partner, opposite(open)});
        state.board.setReserved(state.reservations.back().at, true);
    }
}

void giveUpPair(State& state) {
    if (const Reservation* reservation = reservationFor(state, *state.tile.held)) {
        freeCell(state, reservation->at);
    }
}

bool isInSection(const State& state, Seat seat, const WholePair& pair, FeatureKind section) {
    return std::ranges::any_of(state.figures, [&](const PlacedFigure& figure) {
        return figure.perch == Perch::Section && figure.section == section && figure.owner == seat &&
               pair.covers(figure.at);
    });
}

void offerSections(State& state) {
    for (const WholePair& pair : state.pairs) {
        for (const FeatureKind section : sections) {
            for (const FigureKind kind : walkerKinds) {
                if (state.player(state.inTurn).supply[kind] > 0 && !isInSection(state, state.inTurn, pair, section)) {
                    state.moves.push_back({.kind = MoveKind::EnterSection,
                                           .figure = kind,
                                           .at = pair.halves[section == FeatureKind::Cloister ? 1 : 0],
                                           .value = static_cast<int>(section)});
                }
            }
        }
    }
}

void enterSection(State& state, const Move& move) {
    putOnTable(state, {.kind = move.figure,
                       .perch = Perch::Section,
                       .section = static_cast<FeatureKind>(move.value),
                       .owner = state.inTurn,
                       .at = move.at});
}

void moveEyes(State& state) {
    if (!(*state.rules)[*state.tile.held].tile->quest) {
        return;
    }
    state.tile.eyesMoved = true;
    for (WholePair& pair : state.pairs) {
        pair.eye = pair.eye == sections[0] ? sections[1] : pair.eye == sections[1] ? sections[2] : sections[0];
        state.events.push_back({.kind = EventKind::EyeMoved,
                                .seat = state.inTurn,
                                .at = pair.halves[0],
                                .value = static_cast<int>(*pair.eye)});
    }
}

void offerShiftsOf(State& state, int index, FeatureKind kind) {
    const PlacedFigure& figure = state.figure(index);
    if (figure.owner != state.decider || !isFollower(figure.kind) || figure.node == noNode ||
        state.board.region(figure.node).kind != kind || state.board.region(figure.node).isCastle) {
        return;
    }
    forEachOpenPart(state, [&](Node node) {
        if (state.board.region(node).kind == kind && mayStandOn(state, figure.kind, node)) {
            state.moves.emplace_back(moveTo(state, MoveKind::Shift, figure.kind, node)).value = index;
        }
    });
}

/// Goes round the table once for each pair.
void offerShifts(State& state) {
    while (state.tile.eyesMoved && state.moves.empty() && state.asked < state.players * std::ssize(state.pairs)) {
        const WholePair& pair = state.pairs[static_cast<std::size_t>(state.asked / state.players)];
        state.decider = state.seatAfter(state.inTurn, state.asked++);
        const bool isSeen = isInSection(state, state.decider, pair, *pair.eye);
        for (int index = 0; isSeen && index < std::ssize(state.figures); ++index) {
            offerShiftsOf(state, index, *pair.eye);
        }
    }
    state.mayPass = true;
    state.again = true;
}

void shift(State& state, const Move& move) {
    sendHome(state, move.value);
    putOnTable(state, {.kind = move.figure, .owner = state.decider, .at = move.at, .node = targetOf(state, move)});
    sendAbandonedHome(state);
}

} // namespace

void installBaradDur(Rules& rules) {
    for (TileTable& table : rules.tiles) {
        const auto open = std::ranges::find_if(
            every<Side>, [&](Side side) { return kindOn(*table.tile, side) == FeatureKind::Join; });
        if (table.tile->pair && open != every<Side>.end()) {
            table.partner = rules.find(*table.tile->pair);
            table.openSide = *open;
        }
    }
    Hooks& hooks = rules.hooks;
    hooks.narrow.push_back(keepPairTogether);
    hooks.object.push_back(objectToParting);
    hooks.tileLaid.push_back(reserveOrJoin);
    hooks.tileSetAside.push_back(giveUpPair);
    hooks.steps[Step::Act].push_back(offerSections);
    hooks.moves[MoveKind::EnterSection] = enterSection;
    hooks.tileDrawn.push_back(moveEyes);
    hooks.steps[Step::Eye].push_back(offerShifts);
    hooks.moves[MoveKind::Shift] = shift;
}

} // namespace tilewright::carcassonne::king
