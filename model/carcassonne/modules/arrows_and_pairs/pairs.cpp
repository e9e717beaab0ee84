#include "model/carcassonne/modules/arrows_and_pairs/pairs.h"

#include "model/carcassonne/play/placement.h"

#include <algorithm>

namespace tilewright::carcassonne::arrows {
namespace {

constexpr Rule layoutReservedCell{"layout-reserved-cell", Severity::Error,
                                  "The first half of a pair keeps the cell at its open side for the second."};
constexpr Rule layoutPairApart{"layout-pair-apart", Severity::Error,
                               "The halves of a pair lie open side to open side."};

const Tile& firstHalfOf(const State& state, const Reservation& reservation) {
    return *state.board.tileAt(neighbour(reservation.at, reservation.towards))->table->tile;
}

} // namespace

Pairs::Pairs(Rulebook& book)
    : whole(book.plan.list<WholePair>(book.most.tiles / 2)), halves_(book.tiles.size()),
      reservations_(book.plan.list<Reservation>(book.most.tiles)) {
    joined_ = book.events.add({"pair-joined", [this](const State& state, const Event& event) {
                                   return Text("{} is whole", nameAt(state, *event.at));
                               }});
    book.hooks.narrow.add(method<&Pairs::keepTogether>(this));
    book.hooks.object.add(method<&Pairs::object>(this));
    book.hooks.tileLaid.add(method<&Pairs::reserveOrJoin>(this));
    book.hooks.tileSetAside.add([this](State& state) {
        if (const Reservation* reservation = reservationFor(state, state.held)) {
            freeCell(state, reservation->at);
        }
    });
    book.hooks.show.add([this](const State& state, Scene& scene) {
        for (const Reservation& each : state[reservations_]) {
            scene.keptCells.push_back(
                {each.at, halfOf(each.wanted).marker, Text("Reserved for {}", *(*state.rules)[each.wanted].tile)});
        }
    });
}

void Pairs::admit(Rulebook& book, bool (*isHalf)(const Tile&),
                  const std::function<Look(const Tile&, const Tile&)>& markerOf) {
    for (std::size_t kind = 0; kind < halves_.size(); ++kind) {
        const Tile& tile = *book.tiles[kind].tile;
        const auto open =
            std::ranges::find_if(every<Side>, [&](Side side) { return kindOn(tile, side) == FeatureKind::Join; });
        const std::optional<TileKind> partner = isHalf(tile) ? book.find(*tile.pair) : std::nullopt;
        if (partner && open != every<Side>.end()) {
            halves_[kind] = {*partner, *open, markerOf(tile, *book[*partner].tile)};
            book.tiles[kind].bindsLaterTiles = true;
        }
    }
}

const Reservation* Pairs::reservationFor(const State& state, TileKind kind) const {
    const Reservation* found = std::ranges::find(state[reservations_], kind, &Reservation::wanted);
    return found == state[reservations_].end() ? nullptr : found;
}

const Reservation* Pairs::reservationAt(const State& state, Cell cell) const {
    const Reservation* found = std::ranges::find(state[reservations_], cell, &Reservation::at);
    return found == state[reservations_].end() ? nullptr : found;
}

const WholePair* Pairs::pairAt(const State& state, Cell cell) const {
    const WholePair* found =
        std::ranges::find_if(state[whole], [&](const WholePair& pair) { return pair.covers(cell); });
    return found == state[whole].end() ? nullptr : found;
}

Text Pairs::nameAt(const State& state, Cell cell) const {
    const auto [first, second] = pairAt(state, cell)->halves;
    return nameOfPair(*state.board.tileAt(first)->table->tile, *state.board.tileAt(second)->table->tile);
}

bool Pairs::joins(const Placement& placement, const Reservation& reservation) const {
    return placement.tile == reservation.wanted && placement.at == reservation.at &&
           cellFacedBy(placement) == neighbour(reservation.at, reservation.towards);
}

Cell Pairs::cellFacedBy(const Placement& placement) const {
    return neighbour(placement.at, turned(halfOf(placement.tile).openSide, placement.rotation));
}

bool Pairs::facesFreeCell(const State& state, const Placement& placement) const {
    const Cell faced = cellFacedBy(placement);
    return state.board.tileAt(faced) == nullptr && reservationAt(state, faced) == nullptr;
}

void Pairs::keepTogether(const State& state, TileKind kind, Moves& moves) const {
    if (halfOf(kind).partner == noTile) {
        return;
    }
    if (reservationFor(state, kind) == nullptr) {
        moves.strikeOut([&](const Move& move) { return !facesFreeCell(state, {kind, move.at, move.rotation}); });
        return;
    }
    moves.clear();
    for (const Reservation& reservation : state[reservations_]) {
        const EdgeBits ruledOut = state.board.openingAt(reservation.at)->ruledOut & ~anyTileBit;
        for (const Rotation rotation : every<Rotation>) {
            if (joins({kind, reservation.at, rotation}, reservation) &&
                ((*state.rules)[kind].faces[rotation].edges & ruledOut) == 0) {
                moves.add({.kind = MoveKind::PlaceTile, .rotation = rotation, .at = reservation.at});
            }
        }
    }
}

void Pairs::object(const State& state, const Placement& placement, std::vector<Objection>& objections) const {
    const Reservation* here = reservationAt(state, placement.at);
    if (here != nullptr && here->wanted != placement.tile) {
        const Text why("cell {} is kept for the other half of {}", here->at, firstHalfOf(state, *here));
        objections.push_back({layoutReservedCell, why, neighbour(here->at, here->towards), true});
    } else if (const Reservation* own = here != nullptr ? here : reservationFor(state, placement.tile)) {
        if (!joins(placement, *own)) {
            const Text why("it has to join {} in cell {}, with its open side to the {}", firstHalfOf(state, *own),
                           own->at, own->towards);
            objections.push_back({layoutPairApart, why, neighbour(own->at, own->towards), true});
        }
    } else if (halfOf(placement.tile).partner != noTile && !facesFreeCell(state, placement)) {
        const Text why("its open side has to face a free cell, for the other half");
        objections.push_back({layoutPairApart, why, cellFacedBy(placement), true});
    }
}

void Pairs::reserveOrJoin(State& state) const {
    const Placement laid{state.newTile().kind(), state.newTile().at, state.newTile().rotation};
    const TileKind partner = halfOf(laid.tile).partner;
    if (const Reservation* here = reservationAt(state, laid.at)) {
        if (joins(laid, *here)) {
            state[whole].push_back({{cellFacedBy(laid), laid.at}});
            state.tell({.kind = joined_, .at = laid.at});
        }
        freeCell(state, laid.at);
    } else if (partner != noTile &&
               (state.pack.leftOf(partner) > 0 || std::ranges::count(state.pack.promised, partner) > 0) &&
               reservationFor(state, laid.tile) == nullptr && facesFreeCell(state, laid)) {
        const Side open = turned(halfOf(laid.tile).openSide, laid.rotation);
        state[reservations_].push_back({cellFacedBy(laid), partner, opposite(open)});
        state.board.setReserved(cellFacedBy(laid), true);
    }
}

void Pairs::freeCell(State& state, Cell cell) const {
    state.board.setReserved(cell, false);
    state[reservations_].removeIf([&](const Reservation& each) { return each.at == cell; });
}

} // namespace tilewright::carcassonne::arrows
