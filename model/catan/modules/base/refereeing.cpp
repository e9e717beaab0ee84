/// What a referee can do with the goods, cards, buildings and routes of any module, and with the base game's own.

#include "model/catan/modules/base/parts.h"
#include "model/catan/play/referee.h"

#include <algorithm>

namespace tilewright::catan::base {
namespace {

using Stand = RefereeTables::Stand;

void enterPoints(Rulebook& book) {
    book.referee.addHolding({.key = "points",
                             .name = Text("point"),
                             .plural = Text("points"),
                             .lowest = limits::number.lowest,
                             .held = [](const State& state, Seat seat) { return state.pointsOf(seat); },
                             .change = [](State& state, Seat seat,
                                          int count) { addPoints(state, seat, state.rules->refereePoints, count); }});
}

void enterGood(Rulebook& book, Good good) {
    const GoodFacts& facts = book.goods[good];
    book.referee.addHolding(
        {.key = facts.key,
         .name = facts.name,
         .look = facts.look,
         .held = [good](const State& state, Seat seat) { return state.hands[seat][good]; },
         .left = [good, isCard = facts.supply.has_value()](const State& state,
                                                           Seat) { return isCard ? state.bank[good] : engine::plenty; },
         .change = [good](State& state, Seat seat, int count) { payBank(state, seat, good, -count); }});
}

/// A card comes off its pile, or else from the discards if those are ever shuffled in, and goes back to its pile.
void enterCard(Rulebook& book, Card card) {
    const CardFacts& facts = book.cards[card];
    const DeckFacts& deck = book.decks[facts.deck];
    const bool isToken = !deck.unit.empty();
    book.referee.addHolding(
        {.key = facts.key,
         .name = Text(isToken ? "token of {}" : "{} card", facts.name),
         .plural = Text(isToken ? "tokens of {}" : "{} cards", facts.name),
         .look = std::holds_alternative<std::monostate>(facts.look) ? deck.look : facts.look,
         .heading = deck.name,
         .held = [card](const State& state, Seat seat) { return state.held(seat, card); },
         .left = [card, reshuffles = deck.reshuffles](
                     const State& state, Seat) { return state.piles[card] + (reshuffles ? state.discards[card] : 0); },
         .change =
             [card](State& state, Seat seat, int count) {
                 const int offPile = std::min(count, state.piles[card]);
                 state.piles[card] -= offPile;
                 state.discards[card] -= count - offPile;
                 state.held(seat, card) += count;
             }});
}

void changeArmy(State& state, Seat seat, int count) {
    state.players[seat].army += count;
    const auto armyOf = [&](Seat each) { return state.players[each].army; };
    const SeatSet leaders = leadersAmong(state.seats(), armyOf);
    const bool keeps = state.largestArmy != nobody && leaders.contains(state.largestArmy);
    const Seat holder = keeps ? state.largestArmy : leaders.size() == 1 ? leaders.front() : nobody;
    const Award award = state.rules->largestArmy;
    passAward(state, state.largestArmy, armyOf(leaders.front()) < award.least ? nobody : holder,
              ScoreSource::LargestArmy, award.points);
}

void enterArmy(Rulebook& book) {
    book.referee.addHolding({.key = "army",
                             .name = Text("played knight"),
                             .plural = Text("played knights"),
                             .look = book.cards[Card::Knight].look,
                             .heading = book.decks[Deck::Development].name,
                             .held = [](const State& state, Seat seat) { return state.players[seat].army; },
                             .change = changeArmy});
}

/// A building may also take the place of its owner's one that it grows from.
std::vector<Spot> cornersForBuilding(PieceId piece, const State& state, Seat seat) {
    std::vector<Spot> corners = freeCorners(state, seat);
    for (const CornerId corner : state.players[seat].buildings) {
        if (state.sites[corner].piece == state.rules->pieces[piece].building->growsFrom &&
            state.rules->hooks.forbidsGrowth.first(state, corner, piece) == nullptr) {
            corners.emplace_back(corner);
        }
    }
    return corners;
}

void enterBuilding(Rulebook& book, PieceId id) {
    RefereeTables::Piece piece = refereesPiece(book, id);
    piece.stacking = engine::Stacking::Bears;
    piece.places = std::bind_front(cornersForBuilding, id);
    piece.standing = [id](const State& state) {
        return standsWhere(state.sites.ids(), [&](CornerId corner) {
            const Site& site = state.sites[corner];
            return seatIf(site.hasBuilding && site.piece == id, site.owner);
        });
    };
    piece.put = [id](State& state, const Stand& stand) {
        const CornerId corner = stand.at.corner();
        state.sites[corner].hasBuilding ? replaceBuilding(state, corner, id)
                                        : putBuilding(state, stand.seat, id, corner);
    };
    piece.lift = [](State& state, const Stand& stand) { removeBuilding(state, stand.at.corner()); };
    book.referee.addPiece(std::move(piece));
}

void enterRoute(Rulebook& book, PieceId id) {
    RefereeTables::Piece piece = refereesPiece(book, id);
    piece.places = [id](const State& state, Seat) {
        return spotsWhere(state, state.lanes.ids(), [&](EdgeId edge) {
            return state.lanes[edge].owner == nobody && state.rules->edges[edge].takes(id);
        });
    };
    piece.standing = [id](const State& state) {
        return standsWhere(state.lanes.ids(), [&](EdgeId edge) {
            const Lane& lane = state.lanes[edge];
            return seatIf(lane.owner != nobody && lane.piece == id, lane.owner);
        });
    };
    piece.put = [id](State& state, const Stand& stand) { putRoute(state, stand.seat, id, stand.at.edge()); };
    piece.lift = [](State& state, const Stand& stand) { removeRoute(state, stand.at.edge()); };
    book.referee.addPiece(std::move(piece));
}

void enterCityWall(Rulebook& book) {
    RefereeTables::Piece piece = refereesPiece(book, PieceId::Wall);
    piece.stacking = engine::Stacking::Rests;
    piece.places = [](const State& state, Seat seat) {
        return spotsWhere(state, state.sites.ids(), [&](CornerId corner) {
            const Site& site = state.sites[corner];
            return site.owner == seat && site.hasCity() && !site.wall;
        });
    };
    piece.standing = [](const State& state) {
        return standsWhere(state.sites.ids(), [&](CornerId corner) {
            return seatIf(state.sites[corner].wall, state.sites[corner].owner);
        });
    };
    piece.put = [](State& state, const Stand& stand) { putWall(state, stand.seat, stand.at.corner()); };
    piece.lift = [](State& state, const Stand& stand) { removeWall(state, stand.at.corner()); };
    book.referee.addPiece(std::move(piece));
}

void enterHoldings(Rulebook& book) {
    enterPoints(book);
    for (const Good good : book.goods.ids()) {
        enterGood(book, good);
    }
    for (const DeckFacts& deck : book.decks.all()) {
        for (const Card card : deck.cards) {
            if (deck.isInPlay && book.cards[card].copies > 0 && !book.cards[card].isShown) {
                enterCard(book, card);
            }
        }
    }
    if (book.decks[Deck::Development].isInPlay) {
        enterArmy(book);
    }
}

void enterPieces(Rulebook& book) {
    for (const PieceId id : book.pieces.ids()) {
        const PieceFacts& facts = book.pieces[id];
        if (book.pieces[book.stockOf(id)].stock == 0) {
            continue;
        }
        if (facts.building) {
            enterBuilding(book, id);
        } else if (facts.way) {
            enterRoute(book, id);
        } else if (id == PieceId::Wall && facts.place == SpotKind::Corner) {
            enterCityWall(book);
        }
    }
    if (book.figures[FigureId::Robber].isInPlay) {
        book.referee.addPiece(refereesFigure(
            book, FigureId::Robber, [](const HexFacts& facts) { return isLand(facts.hex.terrain); },
            [](State& state, HexId to) { state.figures[FigureId::Robber] = to; }));
    }
}

} // namespace

void installRefereeing(Rulebook& book) {
    book.moves[Action::Referee] = {.key = "referee", .label = [](const State& state, const Move& move) {
                                       return clauseOf(*state.rules, refereeStepOf(move));
                                   }};
    book.events[Happening::Refereed] = {"refereed", [](const Phrases& words) {
                                            return Text("The referee {}.",
                                                        clauseOf(words.rules, refereeStepOf(words.event), true));
                                        }};
    // A referee may reveal one hex after another before anyone has chosen a reward.
    book.taskRoom += static_cast<std::size_t>(
        std::ranges::count_if(book.hexes.values, [](const HexFacts& facts) { return facts.fog.has_value(); }));
    enterHoldings(book);
    enterPieces(book);
}

} // namespace tilewright::catan::base
