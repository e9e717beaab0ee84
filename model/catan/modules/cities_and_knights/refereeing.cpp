/// Knights, metropolises, improvements and the cards that are points, in a referee's hands.

#include "model/catan/modules/cities_and_knights/knights.h"
#include "model/catan/modules/cities_and_knights/progress.h"
#include "model/catan/play/referee.h"

#include <algorithm>

namespace tilewright::catan::cities_and_knights {
namespace {

using Stand = RefereeTables::Stand;

void enterLevels(Rulebook& book, const Improvements& improvements, Good track) {
    const Text name = improvements.nameOf(track);
    const auto held = [&improvements, track](const State& state, Seat seat) {
        return improvements.levelOf(state, seat, track);
    };
    book.referee.addHolding({.key = name.str(),
                             .name = Text("level of {}", name),
                             .plural = Text("levels of {}", name),
                             .look = book.goods[track].look,
                             .heading = Text("City improvements"),
                             .held = held,
                             .left = [held](const State& state, Seat seat) { return highestLevel - held(state, seat); },
                             .change =
                                 [&improvements, track](State& state, Seat seat, int count) {
                                     std::uint8_t& level = state[improvements.levels][seat][track];
                                     level = static_cast<std::uint8_t>(level + count);
                                     refreshRates(state, seat);
                                 }});
}

void enterMetropolis(Rulebook& book, const Improvements& improvements, Good track) {
    RefereeTables::Piece piece = refereesTower(improvements);
    const Text name = improvements.nameOf(track);
    piece.key = name.str() + "-metropolis";
    piece.name = Text("metropolis of {}", name);
    piece.look = book.goods[track].look;
    piece.left = [&improvements, track](const State& state, Seat) {
        return state[improvements.titles][track].at == noCorner ? 1 : 0;
    };
    piece.standing = [&improvements, track](const State& state) {
        const Title title = state[improvements.titles][track];
        return title.at == noCorner ? RefereeTables::Stands() : RefereeTables::Stands{{title.holder, title.at}};
    };
    piece.put = [&improvements, track, raise = piece.put](State& state, const Stand& stand) {
        state[improvements.titles][track] = {stand.seat, stand.at.corner()};
        raise(state, stand);
    };
    piece.lift = [&improvements, track](State& state, const Stand& stand) {
        state[improvements.titles][track] = {};
        improvements.removeTower(state, stand.at.corner());
    };
    book.referee.addPiece(std::move(piece));
}

/// Nothing says who drew which, so any that has been drawn can be taken from whoever has such a point.
void enterPointCard(Rulebook& book, Card card) {
    const CardFacts& facts = book.cards[card];
    const ScoreSource source = book.scores.at("progress_cards");
    book.referee.addHolding({.key = facts.key,
                             .name = Text("{} card", facts.name),
                             .look = book.decks[facts.deck].look,
                             .heading = book.decks[facts.deck].name,
                             .held =
                                 [=, copies = facts.copies](const State& state, Seat seat) {
                                     return std::min(state.score(seat, source),
                                                     copies - state.piles[card] - state.discards[card]);
                                 },
                             .left = [card](const State& state, Seat) { return state.piles[card]; },
                             .change =
                                 [=](State& state, Seat seat, int count) {
                                     state.piles[card] -= count;
                                     addPoints(state, seat, source, count);
                                 }});
}

void enterKnight(Rulebook& book, const Knights& knights, int strength, const char* key, const char* name) {
    RefereeTables::Piece piece = refereesPiece(book, knights.piece);
    piece.key = key;
    piece.name = Text(name);
    piece.stacking = engine::Stacking::Bears;
    piece.left = [&knights, strength](const State& state, Seat seat) {
        return state[knights.stock][seat][static_cast<std::size_t>(strength)];
    };
    piece.places = freeCorners;
    piece.standing = [&knights, strength](const State& state) {
        return standsWhere(state.sites.ids(), [&](CornerId corner) {
            return seatIf(knights.standsOn(state, corner) && state[knights.on][corner].strength == strength,
                          state.sites[corner].owner);
        });
    };
    piece.put = [&knights, strength](State& state, const Stand& stand) {
        knights.put(state, stand.seat, {.strength = strength}, stand.at.corner());
    };
    piece.lift = [&knights](State& state, const Stand& stand) {
        // A displaced knight may be waiting for his new place.
        const Knight waiting = state[knights.lifted];
        knights.lift(state, stand.at.corner());
        state[knights.lifted] = waiting;
    };
    book.referee.addPiece(std::move(piece));
}

/// A knight is active while he wears one.
void enterHelmet(Rulebook& book, const Knights& knights) {
    const auto isKnight = [&knights](const State& state, CornerId corner, bool active) {
        return knights.standsOn(state, corner) && state[knights.on][corner].active == active;
    };
    const auto making = [&knights](bool active) {
        return [&knights, active](State& state, const Stand& stand) {
            state[knights.on][stand.at.corner()].active = active;
        };
    };
    book.referee.addPiece({.key = "helmet",
                           .name = Text("helmet of an active knight"),
                           .look = book.pieces[knights.piece].look,
                           .stacking = engine::Stacking::Rests,
                           .left = engine::endless,
                           .places =
                               [isKnight](const State& state, Seat seat) {
                                   return spotsWhere(state, state.sites.ids(), [&](CornerId corner) {
                                       return state.sites[corner].owner == seat && isKnight(state, corner, false);
                                   });
                               },
                           .standing =
                               [isKnight](const State& state) {
                                   return standsWhere(state.sites.ids(), [&](CornerId corner) {
                                       return seatIf(isKnight(state, corner, true), state.sites[corner].owner);
                                   });
                               },
                           .put = making(true),
                           .lift = making(false)});
}

void enterFleet(Rulebook& book, Slot<int> steps) {
    book.referee.addHolding({.key = "barbarian-ship",
                             .name = Text("step of the barbarian ship"),
                             .plural = Text("steps of the barbarian ship"),
                             .look = Motif{"pirate"},
                             .isShared = true,
                             .held = [steps](const State& state, Seat) { return state[steps]; },
                             .left = [steps](const State& state, Seat) { return fleetSteps - 1 - state[steps]; },
                             .change = [steps](State& state, Seat, int count) { state[steps] += count; }});
}

} // namespace

RefereeTables::Piece refereesTower(const Improvements& improvements) {
    return {.key = "tower",
            .name = Text("tower"),
            .look = PieceKind::Citadel,
            .stacking = engine::Stacking::Rests,
            .left = engine::endless,
            .places =
                [&improvements](const State& state, Seat seat) {
                    return spotsWhere(state, state.sites.ids(), [&](CornerId corner) {
                        return state.sites[corner].owner == seat && improvements.takesTower(state, corner);
                    });
                },
            .standing =
                [&improvements](const State& state) {
                    return standsWhere(state.sites.ids(), [&](CornerId corner) {
                        const bool hasTitle =
                            std::ranges::count(state[improvements.titles].values, corner, &Title::at) > 0;
                        return seatIf(state[improvements.towers][corner] && !hasTitle, state.sites[corner].owner);
                    });
                },
            .put =
                [&improvements](State& state, const Stand& stand) {
                    state[improvements.towers][stand.at.corner()] = true;
                    addPoints(state, stand.seat, state.rules->scores.at("metropolises"), towerPoints);
                },
            .lift = [&improvements](State& state,
                                    const Stand& stand) { improvements.removeTower(state, stand.at.corner()); }};
}

void installRefereeing(Rulebook& book) {
    if (const auto* knights = book.parts.find<Knights>()) {
        enterKnight(book, *knights, 1, "knight", "basic knight");
        enterKnight(book, *knights, 2, "strong-knight", "strong knight");
        enterKnight(book, *knights, 3, "mighty-knight", "mighty knight");
        enterHelmet(book, *knights);
        enterFleet(book, knights->fleet);
    }
    const Improvements& improvements = book.need<Improvements>();
    for (const Good track : improvements.tracks) {
        enterLevels(book, improvements, track);
        enterMetropolis(book, improvements, track);
    }
    for (const char* key : {"printer", "constitution"}) {
        enterPointCard(book, book.cards.at(key));
    }
}

} // namespace tilewright::catan::cities_and_knights
