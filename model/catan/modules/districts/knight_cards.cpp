#include "model/catan/modules/districts/parts.h"
#include "model/catan/play/scratch.h"
#include "model/catan/play/standing.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>

namespace tilewright::catan::districts {
namespace {

constexpr int treasonGold = 2;
constexpr int traitors = 2;

/// The deck of Barbarian Attack, and the knights that it raises.
class KnightCards {
public:
    explicit KnightCards(Rulebook& book)
        : lands_(book.need<Lands>()), barbarians_(book.need<Barbarians>()), battles_(book.need<Battles>()),
          deck_(book.decks.at("knight-cards")), price_(book.decks[deck_].price), treason_(book.cards.at("treason")),
          touched_(book.plan.list<HexId>(std::size_t{2} * traitors)) {
        addPosts(book);
        addIntrigues(book);
        const Step draw =
            book.steps.add({"draw-knight-card", StepKind::Chance, "draw a knight card",
                            [this](const State& state, const Task&, Moves& moves) { listDraws(state, deck_, moves); },
                            method<&KnightCards::resolve>(this)});
        buy_ = book.moves.add(
            {.key = "knight-card",
             .name = "Buy a knight card",
             .heading = "Cards",
             .price = price_,
             .play = [draw](State& state, Seat seat, const Move&) { state.schedule({.step = draw, .seat = seat}); },
             .rateDeed =
                 [this](Plan& plan, const Move& move) {
                     return plan.ratePurchase(move, price_, 0, battles_.campaignOf(plan).lacking > 0);
                 }});
        book.hooks.setUp.add(method<&KnightCards::setUp>(this));
        book.hooks.listBuilds.add([this](const State& state, Seat seat, Moves& moves) {
            if (canPay(state, seat, price_)) {
                moves.add(buy_);
            }
        });
        book.hooks.show.add(method<&KnightCards::show>(this));
        book.bots.enterGoals.add([this](GoalContest& contest) {
            if (const Campaign campaign = battles_.campaignOf(contest.plan); campaign.lacking > 0) {
                contest.enter({.action = buy_}, price_, 1.5 * campaign.worth / campaign.lacking);
            }
        });
    }

private:
    void addPosts(Rulebook& book) {
        post_ = book.moves.add(
            {.key = "post",
             .name = "Knight",
             .form = onEdge,
             .piece = lands_.knight,
             .play = [this](State& state, Seat seat, const Move& move) { put(state, seat, move.at.edge()); },
             .fault = method<&KnightCards::postFault>(this),
             .rateChoice = [this](Plan& plan, const Move& move) { return battles_.ratePost(plan, move.at.edge()); }});
        nearby_ = book.steps.add(
            {"post", StepKind::Choice, "place a knight", method<&KnightCards::listPosts>(this), playFree});
        const Step anywhere = book.steps.add({"post-anywhere", StepKind::Choice, "place a knight on any free edge",
                                              method<&KnightCards::listPosts>(this), playFree});
        steps_ = {{book.cards.at("knighthood"), nearby_},
                  {book.cards.at("swift-knight"), book[swiftKnightAnywhere] ? anywhere : nearby_}};
        if (lands_.progress == nullptr) {
            return;
        }
        // Cards that are worth playing have been played by the time a bot comes to this.
        const auto rateMuster = [this](Plan& plan, const Move&) {
            return onlyIf(battles_.campaignOf(plan).lacking > 0 ||
                              lands_.progress->heldBy(plan.seen.view) > cities_and_knights::progressHandLimit,
                          band::spare - 20);
        };
        const Action muster = book.moves.add({.key = "muster",
                                              .name = "Knight for {}",
                                              .form = withCard,
                                              .heading = "Cards",
                                              .play =
                                                  [this](State& state, Seat seat, const Move& move) {
                                                      discardCard(state, seat, move.card, Happening::Returned);
                                                      state.schedule({.step = nearby_, .seat = seat});
                                                  },
                                              .rateDeed = rateMuster});
        book.hooks.listDeeds.add([this, muster](const State& state, Seat seat, Moves& moves) {
            if (lands_.progress->heldBy(state, seat) > 0 && hasMoves(state, {.step = nearby_, .seat = seat}, moves)) {
                lands_.progress->listHeld(state, seat, muster, moves);
            }
        });
        // These knights are always ready.
        book.need<cities_and_knights::Improvements>().readyKnights.add([this](const OpenState& position, Seat seat) {
            return static_cast<int>(position[lands_.realms][seat].riders.size());
        });
    }

    void addIntrigues(Rulebook& book) {
        take_ = book.moves.add(
            {.key = "remove-barbarian",
             .name = "Remove a barbarian",
             .form = onHex,
             .play = [this](State& state, Seat seat,
                            const Move& move) { barbarians_.remove(state, seat, move.at.hex()); },
             .rateChoice = [](Plan& plan, const Move& move) { return -plan.seen.scourgeOf(move.at.hex()); }});
        const auto listStragglers = method<&KnightCards::listStragglers>(this);
        const Step down = book.steps.add({"treason-to", StepKind::Choice, "put a barbarian down",
                                          method<&KnightCards::listTargets>(this), method<&KnightCards::touch>(this)});
        steps_[book.cards.at("barbarian-intrigue")] =
            book.steps.add({"capture", StepKind::Choice, "take a barbarian prisoner", listStragglers, playFree});
        steps_[treason_] = book.steps.add({"treason-from", StepKind::Choice, "pick up a barbarian", listStragglers,
                                           [this, down](State& state, const Task& task, const Move& move) {
                                               touch(state, task, move);
                                               state.schedule({.step = down, .seat = task.seat});
                                           }});
    }

    void put(State& state, Seat seat, EdgeId edge) const {
        lands_.putRider(state, seat, edge);
        state.tell({.what = Happening::Placed, .seat = seat, .piece = lands_.knight, .at = edge});
    }

    void setUp(State& state) const {
        forStartingPieces(state, [&](PieceId piece, Seat seat, Spot at) {
            if (piece == lands_.knight && !state.lanes[at.edge()].laden) {
                put(state, seat, at.edge());
            }
        });
    }

    void resolve(State& state, const Task& task, const Move& move) const {
        const bool isTreason = move.card == treason_;
        drawCard(state, task.seat, move.card);
        ++state.discards[move.card];
        state[touched_].clear();
        takeFromBank(state, task.seat, lands_.gold, isTreason ? treasonGold : 0);
        state.schedule({.step = steps_.at(move.card), .seat = task.seat, .count = isTreason ? traitors : 1});
    }

    void listPosts(const State& state, const Task& task, Moves& moves) const {
        if (state.stock(task.seat, lands_.knight) <= 0) {
            return;
        }
        Scratch& scratch = scratchFor(state);
        const std::uint64_t stamp = ++scratch.stamp;
        const auto consider = [&](EdgeId edge) {
            if (!state.lanes[edge].laden && bearsKnight(state, edge) &&
                std::exchange(scratch.edges[edge].stamp, stamp) != stamp) {
                moves.add(post_, edge);
            }
        };
        if (task.step != nearby_) {
            for (const EdgeId edge : state.lanes.ids()) {
                consider(edge);
            }
            return;
        }
        for (const CornerId corner : state.players[task.seat].buildings) {
            std::ranges::for_each(state.rules->corners[corner].links, consider, &Link::edge);
        }
        for (const District& district : state[lands_.realms][task.seat].districts) {
            if (district.active) {
                std::ranges::for_each(state.rules->hexes[district.at].edges, consider);
            }
        }
    }

    Reason postFault(const State& state, Seat, const Move& move) const {
        return state.task().step == nearby_ && !state.lanes[move.at.edge()].laden
                   ? Text("a new knight stands on land or a ship beside one of the player's buildings or active "
                          "districts")
                   : Reason();
    }

    void listStragglers(const State& state, const Task&, Moves& moves) const {
        for (const HexId hex : state[lands_.raided]) {
            if (!state[touched_].contains(hex)) {
                moves.add(take_, hex);
            }
        }
    }

    void listTargets(const State& state, const Task&, Moves& moves) const {
        for (const HexId hex : state.grounds.ids()) {
            if (barbarians_.hasRoom(state, hex) && !state[touched_].contains(hex)) {
                moves.add(barbarians_.place, hex);
            }
        }
    }

    void touch(State& state, const Task& task, const Move& move) const {
        state[touched_].push_back(move.at.hex());
        playFree(state, task, move);
    }

    void show(const OpenState& position, Standing& standing) const {
        for (const Seat seat : position.seats()) {
            for (const Rider& rider : position[lands_.realms][seat].riders) {
                standing.pieces.push_back({seat, lands_.knight, position.rules->edges[rider.at].edge});
            }
        }
    }

    const Lands& lands_;
    const Barbarians& barbarians_;
    const Battles& battles_;
    Deck deck_;
    const Price& price_;
    Card treason_;
    /// The hexes that the Treason card in play has touched.
    Slot<List<HexId>> touched_;
    /// What each card sets its player to do.
    std::map<Card, Step> steps_;
    Step nearby_{};
    Action buy_{};
    Action post_{};
    Action take_{};
};

} // namespace

void installKnightCards(Rulebook& book) {
    book.need<KnightCards>();
}

} // namespace tilewright::catan::districts
