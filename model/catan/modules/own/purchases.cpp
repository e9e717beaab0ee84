/// The designer's buildings, routes and cards, which are bought and played like the game's own.

#include "model/catan/bots/plan.h"
#include "model/catan/modules/base/parts.h"
#include "model/catan/modules/base/turn.h"
#include "model/catan/modules/own/island_run.h"
#include "model/catan/modules/seafarers/seafarers.h"
#include "model/catan/play/pieces.h"
#include "model/catan/play/routes.h"

namespace tilewright::catan::own {
namespace {

void enterUpgrade(GoalContest& contest, PieceId piece) {
    const Appraisal& seen = contest.seen;
    const Building& building = *seen.rules.pieces[piece].building;
    for (const CornerId corner : seen.self.buildings) {
        if (const PieceId old = seen.position.sites[corner].piece; old == building.growsFrom && seen.stock(piece) > 0 &&
                                                                   mayGrow(seen.position, corner, piece) &&
                                                                   !seen.isBarred(piece, corner)) {
            const Building& before = *seen.rules.pieces[old].building;
            contest.enter({.action = seen.rules.builtBy[piece], .at = corner}, seen.rules.pieces[piece].price,
                          seen.pointWorth * (building.points - before.points) +
                              seen.upgradeWorth(corner) * (building.yield - before.yield));
        }
    }
}

void addPiece(const Installed& own, Rulebook& book, PieceId piece, const rules::Thing& thing) {
    const PieceFacts& facts = book.pieces[piece];
    MoveRule rule = base::moveThatBuilds(book, piece, "");
    rule.price = thing.price.empty() ? std::nullopt : rule.price;
    rule.label = [name = facts.name](const State&, const Move&) { return name; };
    const auto index =
        static_cast<RuleIndex>(std::ranges::find(own.program.rules, own.pieceKinds[piece], &rules::PlayedRule::thing) -
                               own.program.rules.begin());
    rule.play = [&own, index, usual = std::move(rule.play)](State& state, Seat seat, const Move& move) {
        state.tell({.what = own.eventOf(rules::Deed::What::Fired), .seat = seat, .rule = index});
        usual(state, seat, move);
    };
    book.builtBy[piece] = book.moves.add(std::move(rule));
    book.moveRoom += book.edges.size();
    for (EdgeFacts& edge : facts.way ? std::span(book.edges.values) : std::span<EdgeFacts>()) {
        edge.pieces.set(indexOf(piece), facts.way == Way::Land
                                            ? edge.takes(PieceId::Road)
                                            : seafarers::mayHoldShip(book.scenario.hexes, edge.edge));
    }
    // Without a price it comes only by a rule.
    if (thing.price.empty()) {
        return;
    }
    book.hooks.listBuilds.add([piece](const State& state, Seat seat, Moves& moves) {
        if (canBuy(state, seat, piece)) {
            listPlacesFor(state, seat, piece, moves);
        }
    });
    if (facts.building && facts.building->growsFrom) {
        book.bots.enterGoals.add([piece](GoalContest& contest) { enterUpgrade(contest, piece); });
    }
}

void addCardSale(Rulebook& book, Deck deck) {
    const DeckFacts& facts = book.decks[deck];
    const Action buy = book.moves.add(
        {.key = "buy-" + facts.key,
         .heading = "Cards",
         .look = facts.look,
         .price = facts.price,
         .play =
             [deck](State& state, Seat seat, const Move&) {
                 state.schedule({.step = Step::DrawCard, .seat = seat, .amount = static_cast<int>(deck)});
             },
         .label = [name = facts.name](const State&, const Move&) { return Text("Buy {}", name); },
         .rateDeed =
             [&price = facts.price, card = facts.cards.front()](Plan& plan, const Move& move) {
                 return plan.ratePurchase(move, price, 2, plan.seen.view.held(card) == 0);
             }});
    book.hooks.listBuilds.add([buy, deck](const State& state, Seat seat, Moves& moves) {
        if (canPay(state, seat, state.rules->decks[deck].price) && supplyOf(state, deck) > 0) {
            moves.add(buy);
        }
    });
}

void addCard(Rulebook& book, Card card) {
    const base::Development& cards = book.need<base::Development>();
    book.cardRules[card] = {[](State& state, Seat) { state.now.playedCard = true; },
                            [&cards, card](const State& state, Seat seat) { return cards.faultOf(state, seat, card); }};
    const auto list = [&cards, card](const State& state, Seat seat, Moves& moves) {
        if (!state.now.playedCard && cards.holdsOldCopy(state, seat, card)) {
            moves.add(Action::Play, card);
        }
    };
    book.hooks.listBeforeRoll.add(list);
    book.hooks.listDeeds.add(list);
    if (book.cards[card].deck != Deck::Development) {
        addCardSale(book, book.cards[card].deck);
    }
}

} // namespace

void listPlacesFor(const State& state, Seat seat, PieceId piece, Moves& moves) {
    const PieceFacts& facts = state.rules->pieces[piece];
    if (facts.way) {
        listRoutes(state, seat, state.rules->routeOf(piece), moves);
    } else if (facts.building && facts.building->growsFrom && !facts.stockedAs) {
        listUpgrades(state, seat, piece, moves);
    } else if (facts.building && !facts.stockedAs && state.stock(seat, piece) > 0) {
        listNewBuildings(state, seat, state.rules->builtBy[piece], moves);
    }
}

void installPurchases(const Installed& own, Rulebook& book) {
    for (const KindId id : own.program.kinds.of({Nature::Piece, Nature::Card})) {
        const std::optional<Shared<rules::Thing>>& thing = own.program.kinds[id].thing;
        if (const auto* piece = own.design->meaningOf<PieceId>(id); piece != nullptr && thing) {
            addPiece(own, book, *piece, **thing);
        } else if (const auto* card = own.design->meaningOf<Card>(id); card != nullptr && thing) {
            addCard(book, *card);
        }
    }
}

} // namespace tilewright::catan::own
