/// What rules do to the map.

#include "model/catan/modules/own/island_run.h"

#include "model/catan/play/fog.h"
#include "model/catan/play/pieces.h"
#include "model/catan/play/routes.h"
#include "model/catan/regions.h"

namespace tilewright::catan::own {

GoodSet IslandRun::goodsIn(std::span<const Node* const> names) {
    GoodSet goods = 0;
    for (const Node* const& name : names) {
        if (name->word == nullptr) {
            goods |= own.goods[name->index];
            continue;
        }
        for (const Item item : Found(*this, {&name, 1})) {
            const Good* good = design.meaningOf<Good>(item.kind);
            goods |= good != nullptr ? bitOf(*good) : GoodSet{0};
        }
    }
    return goods;
}

void IslandRun::await(const Task& task) {
    if (task.count > 0) {
        state.schedule(task);
        pause();
    }
}

std::optional<RuleIndex> IslandRun::banOn(Signal signal, const Item& subject, Seat you) {
    for (const rules::Listener& listener : program.listeners(signal)) {
        if (own.isOpen(state, listener.rule, you) && applies(listener, subject, you, [] {})) {
            return listener.rule;
        }
    }
    return std::nullopt;
}

bool IslandRun::matches(const Item& subject, const Node& node) const {
    return subject.type == Type::Hex ? isOfKind(spotOf(subject), node)
                                     : subject.kind != rules::noKind && node.names(subject.kind);
}

bool IslandRun::areSame(const Item& one, const Item& other) const {
    // A piece counts among the places that it stands on.
    return one.type != other.type && rules::places.contains(one.type) ? one.spot() == other.spot() : one == other;
}

bool IslandRun::hasRoomFor(PieceId piece, Spot spot) const {
    const PieceFacts& facts = book.pieces[piece];
    if (spot.kind() != facts.place || isInFog(state, spot)) {
        return false;
    }
    return facts.way ? hasRoomForRoute(state, spot.edge(), book.routeOf(piece))
                     : facts.building && hasRoomForBuilding(state, spot.corner());
}

bool IslandRun::mayPut(const Item& thing) {
    const Spot spot = spotOf(thing);
    if (const auto* piece = design.meaningOf<PieceId>(thing.kind)) {
        if (thing.owner == nobody || !hasRoomFor(*piece, spot)) {
            return false;
        }
    } else if (const auto* figure = design.meaningOf<FigureId>(thing.kind)) {
        if (spot.kind() != SpotKind::Hex || isInFog(state, spot)) {
            return false;
        }
        const Hex& hex = book.hexes[spot.hex()].hex;
        if (*figure == FigureId::Robber ? !isLand(hex.terrain) || !regionsAllowRobber(book.scenario, hex.at)
                                        : isLand(hex.terrain)) {
            return false;
        }
    } else if (!program.kinds[thing.kind].isToken ||
               (design.meaningOf<Trade>(thing.kind) != nullptr && spot != Spot() && spot.kind() != SpotKind::Edge)) {
        return false;
    }
    if (!own.listens(signal::neverStands) || spot == Spot()) {
        return true;
    }
    IslandRun asking(own, state);
    spend(program.listeners(signal::neverStands).size() * 20);
    return !asking.banOn(signal::neverStands, thing, thing.owner == nobody ? scope.you : thing.owner);
}

bool IslandRun::holdsPiece(const Item& thing) const {
    const auto* piece = design.meaningOf<PieceId>(thing.kind);
    const Spot spot = spotOf(thing);
    if (piece == nullptr || spot.kind() != book.pieces[*piece].place) {
        return false;
    }
    if (spot.kind() == SpotKind::Edge) {
        const Lane& lane = state.lanes[spot.edge()];
        return lane.owner == thing.owner && lane.piece == *piece && !lane.laden;
    }
    // Knights, and buildings that a module has raised something on, stay where they are.
    const Site& site = state.sites[spot.corner()];
    return site.hasBuilding && site.owner == thing.owner && site.piece == *piece &&
           !book.pieces[*piece].building->standsFast && !book.hooks.standsFast.first(state, spot.corner());
}

bool IslandRun::mayTake(const Item& thing) {
    const auto* figure = design.meaningOf<FigureId>(thing.kind);
    return figure != nullptr ? spotOf(thing) == state.figures[*figure]
                             : program.kinds[thing.kind].isToken || holdsPiece(thing);
}

int IslandRun::stockOf(KindId kind, Seat seat) const {
    if (const auto* piece = design.meaningOf<PieceId>(kind)) {
        return seat == nobody ? 0 : state.stock(seat, book.stockOf(*piece));
    }
    if (!program.kinds[kind].isToken) {
        return design.meaningOf<FigureId>(kind) != nullptr ? 1 : 0;
    }
    return eachPlayersStockOf(**program.kinds[kind].thing, table.players) - state[own.tallies][own.tallyOf(kind, seat)];
}

void IslandRun::tally(const Item& token, int sign) {
    std::int16_t& count = state[own.tallies][own.tallyOf(token.kind, token.owner)];
    count = static_cast<std::int16_t>(count + sign);
}

void IslandRun::refreshHarbours(const Item& harbour) {
    forEachAt(book, spotOf(harbour), SpotKind::Corner, [&](Spot end) {
        Site& site = state.sites[end.corner()];
        site.harbours = 0;
        for (const Item& token : memory.tokens) {
            if (const auto* trade = design.meaningOf<Trade>(token.kind);
                trade != nullptr && touches(token, itemOf(end))) {
                site.addHarbour(*trade);
            }
        }
        if (site.hasBuilding) {
            refreshRates(state, site.owner);
        }
    });
}

void IslandRun::arrive(const Item& thing) {
    const Spot spot = spotOf(thing);
    if (const auto* piece = design.meaningOf<PieceId>(thing.kind)) {
        changeMap([&] {
            if (spot.kind() == SpotKind::Edge) {
                state.tell({.what = Happening::Placed, .seat = thing.owner, .piece = *piece, .at = spot});
                putRoute(state, thing.owner, *piece, spot.edge());
            } else {
                putBuilding(state, thing.owner, *piece, spot.corner());
            }
        });
    } else if (const auto* figure = design.meaningOf<FigureId>(thing.kind)) {
        announce();
        std::ranges::find(book.villains, *figure, &Villain::figure)
            ->send(state, scope.you, spot == Spot() ? noHex : spot.hex());
    } else if (tally(thing, 1); design.meaningOf<Trade>(thing.kind) != nullptr) {
        refreshHarbours(thing);
    }
}

void IslandRun::leave(const Item& thing) {
    if (program.kinds[thing.kind].isToken) {
        tally(thing, -1);
        return design.meaningOf<Trade>(thing.kind) != nullptr ? refreshHarbours(thing) : void();
    }
    if (!mayTake(thing)) {
        return;
    }
    const Spot spot = spotOf(thing);
    if (design.meaningOf<FigureId>(thing.kind) != nullptr) {
        arrive(rules::lyingOn(rules::playerItem(scope.you), thing.kind, nobody));
    } else if (spot.kind() == SpotKind::Edge) {
        changeMap([&] { removeRoute(state, spot.edge()); });
    } else {
        changeMap([&] {
            state.tell({.what = Happening::Removed,
                        .seat = thing.owner,
                        .piece = state.sites[spot.corner()].piece,
                        .at = spot});
            removeWall(state, spot.corner());
            removeBuilding(state, spot.corner());
        });
    }
    noteRemoved(thing);
}

int IslandRun::pointsOf(Seat seat) const {
    // Hidden point cards are shown only to win.
    const rules::PlayedRule& asking = program.rules[rule];
    const bool showsCards =
        seat == scope.you && (asking.is("wins") || (asking.is("never") && (*asking.root)[0].is("won")));
    return showsCards ? state.pointsOf(seat) : state.players[seat].points;
}

void IslandRun::score(Seat seat, int points) {
    const int before = state.players[seat].points;
    play::addPoints(state, seat, own.sources[rule], rules::withinLimits(1LL * before + points) - before);
    report({rules::Deed::What::Counted, rule, {.type = Type::Thing, .owner = seat, .kind = KindId::Points}, points});
    if (points > 0) {
        noteGain(KindId::Points, seat, before);
    }
}

void IslandRun::report(const rules::Deed& deed) const {
    const Item& item = deed.item;
    const bool isShown = deed.what != rules::Deed::What::Counted && item.type == Type::Thing;
    state.tell({.what = own.eventOf(deed.what),
                .seat = item.owner,
                .at = isShown ? spotOf(item) : Spot(),
                .amount = isShown ? item.face : deed.amount,
                .second = static_cast<int>(item.kind),
                .rule = deed.rule});
}

} // namespace tilewright::catan::own
