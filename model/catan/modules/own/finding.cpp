/// Looks for places, pieces and tokens on the map.

#include "model/catan/modules/own/island_run.h"
#include "model/catan/play/fog.h"
#include "model/common/per_thread.h"

namespace tilewright::catan::own {
namespace {

/// By a spot's index and sort: the sifting that last met it. The first entry counts the siftings.
std::vector<std::uint64_t>& sifted() {
    return perThread([] { return std::vector<std::uint64_t>(); });
}

/// How many of the hexes at a place are land, and how many are sea. What is neither is frame.
std::pair<int, int> shoresOf(const State& state, Spot spot) {
    const Rulebook& book = *state.rules;
    std::pair<int, int> counts;
    const auto count = [&](Spot hex) {
        ++(isLand(state.terrainOf(hex.hex()).hex.terrain) ? counts.first : counts.second);
    };
    if (spot.kind() == SpotKind::Hex) {
        std::ranges::for_each(book.hexes[spot.hex()].neighbours, count);
    } else {
        forEachAt(book, spot, SpotKind::Hex, count);
    }
    return counts;
}

bool lies(const State& state, Spot spot, Lie lie) {
    const auto [land, sea] = shoresOf(state, spot);
    const int all = spot.kind() == SpotKind::Hex ? 6 : spot.kind() == SpotKind::Edge ? 2 : 3;
    const bool isOnLand = spot.kind() == SpotKind::Hex ? isLand(state.terrainOf(spot.hex()).hex.terrain) : land > 0;
    return lie == Lie::Water ? sea > 0 : isOnLand && (lie == Lie::Land || (lie == Lie::Coast) == (land < all));
}

SpotKind sortOf(Nature nature) {
    return nature == Nature::Hex ? SpotKind::Hex : nature == Nature::Edge ? SpotKind::Edge : SpotKind::Corner;
}

} // namespace

void IslandRun::startSifting() {
    // A map has no more hexes or corners than edges.
    if (const std::size_t needed = 3 * state.lanes.size() + 1; sifted().size() < needed) {
        sifted().resize(needed);
    }
    ++sifted().front();
}

bool IslandRun::sift(Spot spot) {
    return std::exchange(sifted()[1 + 3 * indexOf(spot.hex()) + indexOf(spot.kind())], sifted().front()) !=
           sifted().front();
}

bool IslandRun::touches(const Item& thing, const Item& place) const {
    if (const Type ground = place.type == Type::Thing ? place.ground : place.type; ground == thing.ground) {
        return thing.place == place.place;
    }
    const Spot spot = spotOf(thing);
    bool isThere = false;
    if (spot != Spot()) {
        forEachAt(book, spotOf(place), spot.kind(), [&](Spot other) { isThere = isThere || other == spot; });
    }
    return isThere;
}

bool IslandRun::isOfKind(Spot spot, const Node& node) const {
    const bool isHidden = state.fog > 0 && isInFog(state, spot);
    return std::ranges::any_of(node.kinds, [&](KindId id) {
        if (const auto* region = design.meaningOf<Shared<Region>>(id)) {
            return (*region)->contains(book.hexes[spot.hex()].hex.at);
        }
        if (const auto* lie = design.meaningOf<Lie>(id)) {
            return *lie == Lie::Anywhere || (!isHidden && lies(state, spot, *lie));
        }
        const HexKind& kind = *design.meaningOf<HexKind>(id);
        const Hex& hex = state.terrainOf(spot.hex()).hex;
        return !isHidden && hex.terrain == kind.terrain &&
               (!kind.own || (hex.own && (*hex.own)->id == (*kind.own)->id));
    });
}

void IslandRun::findPlaces(const Search& search) {
    const SpotKind sort = sortOf(search.what.natures.front());
    const auto consider = [&](Spot spot) {
        if (items.size() < search.enough && sift(spot) && isOfKind(spot, search.what)) {
            add(itemOf(spot));
        }
    };
    startSifting();
    for (const Item& place : search.on) {
        forEachAt(book, spotOf(place), sort, consider);
    }
    const auto considerAll = [&](const auto& ids) {
        spend(ids.count);
        for (const auto id : ids) {
            consider(id);
        }
    };
    if (search.on.empty()) {
        sort == SpotKind::Hex    ? considerAll(book.hexes.ids())
        : sort == SpotKind::Edge ? considerAll(book.edges.ids())
                                 : considerAll(book.corners.ids());
    }
}

void IslandRun::findPiecesOf(Seat seat, const Search& search) {
    const Player& player = state.players[seat];
    const auto consider = [&](const auto& spots, const auto& holders) {
        spend(spots.size());
        for (const auto spot : spots) {
            if (const KindId kind = own.pieceKinds[holders[spot].piece];
                kind != rules::noKind && search.what.names(kind)) {
                add(rules::lyingOn(itemOf(spot), kind, seat));
            }
        }
    };
    if (own.namesPiecesOn(SpotKind::Corner, search.what)) {
        consider(player.buildings, state.sites);
        consider(player.pawns, state.sites);
    }
    if (own.namesPiecesOn(SpotKind::Edge, search.what)) {
        consider(player.routes, state.lanes);
    }
}

[[gnu::flatten]] void IslandRun::findPieces(const Search& search) {
    if (search.on.empty()) {
        const bool areYours = search.what.blanks[2].size() == 1 && search.what[2].is("you");
        for (const Seat seat : state.seats()) {
            if (!areYours || seat == scope.you) {
                findPiecesOf(seat, search);
            }
        }
        return;
    }
    const bool mayRepeat = search.on.size() > 1;
    const auto consider = [&](Spot spot, const auto& holder) {
        if (holder.owner != nobody && own.pieceKinds[holder.piece] != rules::noKind &&
            search.what.names(own.pieceKinds[holder.piece]) && (!mayRepeat || sift(spot))) {
            add(pieceAt(spot, holder.piece, holder.owner));
        }
    };
    if (mayRepeat) {
        startSifting();
    }
    for (const Item& place : search.on) {
        if (own.namesPiecesOn(SpotKind::Corner, search.what)) {
            forEachAt(book, spotOf(place), SpotKind::Corner,
                      [&](Spot spot) { consider(spot, state.sites[spot.corner()]); });
        }
        if (own.namesPiecesOn(SpotKind::Edge, search.what)) {
            forEachAt(book, spotOf(place), SpotKind::Edge,
                      [&](Spot spot) { consider(spot, state.lanes[spot.edge()]); });
        }
    }
}

void IslandRun::search(const Search& search) {
    const Node& what = search.what;
    spend(search.on.size());
    if (rules::typeOf(what.natures.front()) != Type::Thing) {
        return findPlaces(search);
    }
    const auto isThere = [&](const Item& thing) {
        return what.names(thing.kind) && (search.on.empty() || std::ranges::any_of(search.on, [&](const Item& place) {
                                              return touches(thing, place);
                                          }));
    };
    if (own.namesPieces(what)) {
        findPieces(search);
    }
    for (const FigureId figure : what.natures.contains(Nature::Figure) ? book.figures.ids() : engine::Ids<FigureId>()) {
        if (const KindId kind = own.figureKinds[figure]; kind != rules::noKind && state.figures[figure] != noHex) {
            if (const Item thing = rules::lyingOn(itemOf(state.figures[figure]), kind, nobody); isThere(thing)) {
                add(thing);
            }
        }
    }
    if (!(what.natures & rules::printed).empty()) {
        spend(own.printed.size() * (1 + search.on.size()) / 4);
        std::ranges::copy_if(own.printed, std::back_inserter(items), isThere);
    }
    if (own.namesTokens[what.index]) {
        // The tokens of a pile follow each other.
        Item last;
        bool isLastThere = false;
        findTokens(search, [&](const Item& token) {
            return token == last ? isLastThere : (isLastThere = isThere(last = token));
        });
    }
}

bool IslandRun::hasAny(const Node& node) {
    const bool isYours = node.blanks[2].size() == 1 && node[2].is("you");
    if (isYours && !node.has(1) && !node.has(3) && node.kinds.size() == 1 &&
        program.kinds[node.kinds.front()].isToken) {
        return state[own.tallies][own.tallyOf(node.kinds.front(), scope.you)] > 0;
    }
    return count(node, 1) > 0;
}

} // namespace tilewright::catan::own
