#include "model/catan/modules/base/parts.h"
#include "model/catan/modules/cities_and_knights/progress.h"
#include "model/catan/play/referee.h"
#include "model/catan/play/scratch.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

namespace tilewright::catan::cities_and_knights {
namespace {

/// Whether a resource is worth less to the bot than the commodity that it would bring.
double rateHarbour(Plan& plan) {
    return onlyIf(std::ranges::any_of(resources, [&](Good good) { return plan.spare(good) > 0; }), band::free);
}

class CommercialHarbour {
public:
    explicit CommercialHarbour(Rulebook& book) : offers_(book.plan.slot<BySeat<std::uint8_t>>()) {
        const auto& commodityGoods = book.need<Improvements>().tracks;
        offer_ = book.steps.add(
            {.key = "harbour-offer",
             .kind = StepKind::Choice,
             .prompt = "offer a resource for a commodity",
             .list = optionally([](const State& state, const Task& task, Moves& moves) {
                 listGoods(Action::Give, resources, state.hands[task.seat], moves);
             }),
             .play = method<&CommercialHarbour::offer>(this),
             .detail = [](const State&, const Task& task) { return Text("to {}", playerName(task.other)); },
             .done = "Not now"});
        reply_ = book.steps.add({"harbour-reply", StepKind::Choice, "give a commodity in return",
                                 [&commodityGoods](const State& state, const Task& task, Moves& moves) {
                                     listGoods(Action::Give, commodityGoods, state.hands[task.seat], moves);
                                 },
                                 reply,
                                 [](const State& state, const Task& task) {
                                     return Text("for {} from {}", state.rules->goods[task.good].name,
                                                 playerName(task.other));
                                 }});
        return_ = book.moves.add(
            {.key = "harbour-trade",
             .name = "Commercial Harbour with {}",
             .heading = "Cards",
             .play = [this](State& state, Seat seat,
                            const Move& move) { state.schedule({.step = offer_, .seat = seat, .other = move.seat}); },
             .rateDeed = [](Plan& plan, const Move&) { return rateHarbour(plan); }});
        book.need<Progress>()
            .define(
                book, "commercial-harbour", [](const State& state, Seat, Moves&) { return state.players.size() > 1; },
                method<&CommercialHarbour::open>(this))
            .rate = rateHarbour;
        book.hooks.turnBegins.add([this](State& state) { state[offers_] = {}; });
        book.hooks.listDeeds.add(method<&CommercialHarbour::listPutOff>(this));
    }

private:
    void open(State& state, Seat seat) const {
        inTurnOrder(state, [&](Seat rival) {
            if (rival != seat) {
                ++state[offers_][rival];
                state.schedule(
                    {.step = offer_, .seat = seat, .other = rival, .count = state.cardsOf(rival) > 0 ? 1 : 0});
            }
        });
    }

    void offer(State& state, const Task& task, const Move& move) const {
        if (move.action == Action::Give) {
            --state[offers_][task.other];
            state.schedule({.step = reply_, .seat = task.other, .other = task.seat, .good = move.good});
        }
    }

    static void reply(State& state, const Task& task, const Move& move) {
        handOver(state, task.other, task.seat, task.good, 1);
        handOver(state, task.seat, task.other, move.good, 1);
    }

    void listPutOff(const State& state, Seat seat, Moves& moves) const {
        const SeatSet open = seatsWhere(state.seats(), [&](Seat rival) { return state[offers_][rival] > 0; });
        if (!open.empty() && hasMoves(state, {.step = offer_, .seat = seat}, moves)) {
            moves.add(return_, withCards(state, open));
        }
    }

    /// By rival: the offers that are still allowed in this turn.
    Slot<BySeat<std::uint8_t>> offers_;
    Step offer_{};
    Step reply_{};
    Action return_{};
};

/// The merchant and the merchant fleets, which both trade at 2:1.
class Merchants {
public:
    explicit Merchants(Rulebook& book)
        : figure_(book.figures.at("merchant")), point_(book.scores.at("merchant")), facts_(book.plan.slot<Facts>()) {
        Progress& progress = book.need<Progress>();
        move_ = book.moves.add({.key = "merchant",
                                .name = "Merchant",
                                .form = onHex,
                                .look = book.figures[figure_].look,
                                .rateChoice = rateMarket});
        sent_ = book.events.add({"merchant-sent", says::sentence("{} sends the merchant to {}.", says::who, says::at)});
        progress
            .define(book, "merchant", "place the merchant", method<&Merchants::listMarkets>(this),
                    method<&Merchants::send>(this))
            .rate = [this](Plan& plan) {
            return onlyIf(plan.seen.position[facts_].owner != plan.seen.seat, band::free);
        };
        const Step fleet = book.steps.add(
            {.key = "fleet",
             .kind = StepKind::Choice,
             .prompt = "name what the fleet trades",
             .list = [](const State& state, const Task&, Moves& moves) { listNames(state.rules->cardGoods, moves); },
             .play = method<&Merchants::launch>(this),
             .rate = [](Plan& plan,
                        const Move& move) { return plan.spare(move.good) * (plan.seen.self.rates[move.good] - 2); }});
        progress.define(book, "merchant-fleet", fleet).rate = rateFleet;
        book.hooks.lowerRates.add(method<&Merchants::lowerRates>(this));
        enterMerchant(book);
        book.hooks.turnCloses.add([this](State& state) {
            if (std::exchange(state[facts_].fleets, {}) != ByGood<bool>()) {
                refreshRates(state, state.current);
            }
        });
    }

private:
    struct Facts {
        Seat owner = nobody;
        ByGood<bool> fleets;

        bool operator==(const Facts&) const = default;
    };

    static double rateMarket(Plan& plan, const Move& move) {
        const Good good = plan.seen.rules.hexes[move.at.hex()].resource;
        return plan.seen.income[good] * (plan.seen.self.rates[good] - 1);
    }

    static double rateFleet(Plan& plan) {
        return onlyIf(std::ranges::any_of(plan.seen.rules.cardGoods, [&](Good good) { return plan.spare(good) >= 4; }),
                      band::shopping + 50);
    }

    void listMarkets(const State& state, const Task& task, Moves& moves) const {
        Scratch& scratch = scratchFor(state);
        const std::uint64_t stamp = ++scratch.stamp;
        for (const CornerId corner : state.players[task.seat].buildings) {
            for (const HexId hex : state.rules->corners[corner].hexes) {
                if (state.rules->hexes[hex].yield == Yield::Cards &&
                    std::exchange(scratch.hexes[hex].stamp, stamp) != stamp) {
                    moves.add(move_, hex);
                }
            }
        }
    }

    /// Off the board he is nobody's.
    void put(State& state, Seat seat, HexId hex) const {
        const Seat before = state[facts_].owner;
        state.figures[figure_] = hex;
        passAward(state, state[facts_].owner, seat, point_, 1);
        for (const Seat each : {seat, before}) {
            if (each != nobody) {
                refreshRates(state, each);
            }
        }
    }

    void send(State& state, const Task& task, const Move& move) const {
        state.tell({.what = sent_, .seat = task.seat, .at = move.at});
        put(state, task.seat, move.at.hex());
    }

    void enterMerchant(Rulebook& book) const {
        RefereeTables::Piece piece = refereesFigure(
            book, figure_, [](const HexFacts& facts) { return facts.yield == Yield::Cards; },
            [this](State& state, HexId to) { put(state, nobody, to); });
        piece.ownership = engine::Ownership::Player;
        piece.standing = [this](const State& state) {
            return standsWhere(state.grounds.ids(),
                               [&](HexId hex) { return seatIf(hex == state.figures[figure_], state[facts_].owner); });
        };
        piece.put = [this](State& state, const RefereeTables::Stand& stand) { put(state, stand.seat, stand.at.hex()); };
        book.referee.addPiece(std::move(piece));
    }

    void launch(State& state, const Task& task, const Move& move) const {
        state[facts_].fleets[move.good] = true;
        refreshRates(state, task.seat);
    }

    void lowerRates(const OpenState& position, Seat seat, ByGood<std::uint8_t>& rates) const {
        const Facts& facts = position[facts_];
        for (const Good good : position.rules->cardGoods) {
            if ((seat == position.current && facts.fleets[good]) ||
                (facts.owner == seat && position.rules->hexes[position.figures[figure_]].resource == good)) {
                rates[good] = std::min<std::uint8_t>(rates[good], 2);
            }
        }
    }

    FigureId figure_;
    ScoreSource point_;
    Slot<Facts> facts_;
    Action move_{};
    Happening sent_{};
};

void addMasterMerchant(Rulebook& book, Progress& progress) {
    const Step plunder = book.steps.add(stepThatPicksFromAHand("plunder"));
    progress.define(
        book, "master-merchant", "choose a player with more points",
        [](const State& state, const Task& task, Moves& moves) {
            moves.add(Action::Choose, rivalsAhead(state, task.seat, 1));
        },
        [plunder](State& state, const Task& task, const Move& move) {
            state.schedule({.step = plunder, .seat = task.seat, .other = move.seat, .count = 2});
        });
}

auto collecting(int most) {
    return [most](State& state, const Task& task, const Move& move) {
        collectFromRivals(state, task.seat, move.good, most);
    };
}

} // namespace

void installTradeCards(Rulebook& book) {
    Progress& progress = book.need<Progress>();
    const Improvements& improvements = book.need<Improvements>();
    book.need<CommercialHarbour>();
    book.need<Merchants>();
    addMasterMerchant(book, progress);
    progress.define(book, "resource-monopoly", "name a resource", base::listResourceNames, collecting(2));
    progress.define(
        book, "trade-monopoly", "name a commodity",
        [&improvements](const State&, const Task&, Moves& moves) { listNames(improvements.tracks, moves); },
        collecting(1));
}

} // namespace tilewright::catan::cities_and_knights
