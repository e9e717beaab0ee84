/// How the greedy bot rates the designer's moves, and saves for them.

#include "model/catan/modules/own/bots/foresight.h"

namespace tilewright::catan::own {
namespace {

/// A list may be long, and only so many of its moves are tried.
constexpr int movesTried = 60;

/// One decision's copy of the game.
struct Imagined {
    explicit Imagined(const SeatView& view)
        : random(static_cast<std::uint64_t>(view.position().turn)), game(view.imagined(random)) {}

    Random random;
    Game game;
    int tried = 0;
};

Imagined& imaginedFor(Plan& plan) {
    return *plan.recall<std::shared_ptr<Imagined>>([&] { return std::make_shared<Imagined>(plan.seen.view); });
}

/// What a move changes, with cards worth what the plan makes of them.
double gainOf(const Installed& own, Plan& plan, const Move& move) {
    plan.goal();
    Imagined& imagined = imaginedFor(plan);
    Judge judge(own, plan.seen.seat, plan.seen.pointWorth, &plan);
    return ++imagined.tried > movesTried && move.action != Action::Done
               ? band::never
               : judge.outcomeOf(imagined.game, move) - judge.worthOf(imagined.game.state());
}

double rateUse(const Installed& own, Plan& plan, const Move& move) {
    constexpr double leastGain = 0.05;
    const double gain = gainOf(own, plan, move);
    if (const Move& goal = plan.goal().move;
        goal.action == own.use && &questionOf(own, goal) == &questionOf(own, move)) {
        return band::goal + std::clamp(gain, -50.0, 50.0);
    }
    return onlyIf(gain > leastGain,
                  (gain > plan.seen.pointWorth / 2 ? band::points : band::shopping) + std::min(gain, 90.0));
}

/// The table as the seat would find it in a turn of its own, with nothing else under way.
State atItsTurn(const Installed& own, State state, Seat seat) {
    state.agenda->tasks.clear();
    state.agenda->tasks.push_back({Step::Turn, seat});
    state[own.memory.lists].frames.clear();
    state.current = seat;
    state.now.closed = false;
    return state;
}

/// Each May with a price is tried with the price in hand.
void enterPurchases(const Installed& own, GoalContest& contest, const Game& imagined) {
    constexpr std::size_t answersTried = 4;
    const Appraisal& seen = contest.seen;
    Judge judge(own, seen.seat, seen.pointWorth);
    for (const auto& [rule, moment] : imagined.task().step == Step::Turn ? own.program.listeners(signal::inTurn)
                                                                         : std::span<const rules::Listener>()) {
        const Price& price = own.gates[rule].price;
        if (price.begin() == price.end()) {
            continue;
        }
        State state = imagined.state();
        for (const auto& [good, count] : price) {
            state.hands[seen.seat][good] += count;
        }
        if (!own.isOpen(state, rule, seen.seat)) {
            continue;
        }
        const Game rich(state);
        const Node& may = *own.program.rules[rule].root;
        double best = 0;
        for (std::size_t tried = 0; const Move& move : rich.moves()) {
            if (move.action == own.use && &questionOf(own, move) == &may && tried++ < answersTried) {
                best = std::max(best, judge.outcomeOf(rich, move) - judge.worthOf(imagined.state()));
            }
        }
        // What only turns cards into cards is no goal.
        if (best > seen.pointWorth / 2) {
            contest.enter(moveThatUses(own, may), price, best);
        }
    }
}

void rateCards(const Installed& own, Rulebook& book) {
    for (const Card card : book.cards.ids()) {
        const KindId kind = own.cardKinds[card];
        const auto isAbout = [&](const rules::Listener& listener) { return listener.event->names(kind); };
        if (kind == rules::noKind ||
            (!own.program.kinds[kind].thing && std::ranges::none_of(own.program.listeners(signal::played), isAbout))) {
            continue;
        }
        book.cardRules[card].rate = [&own, card, usual = book.cardRules[card].rate](Plan& plan) {
            const double rating = usual ? usual(plan) : band::never;
            if (rating > 0 || plan.seen.view.task().step != Step::Turn) {
                return rating;
            }
            // The card itself is no loss, as it is good for nothing else.
            return onlyIf(gainOf(own, plan, {.action = Action::Play, .card = card}) + 1.5 + plan.seen.pointWorth / 3 >
                              0.05,
                          band::free);
        };
    }
}

} // namespace

void installForesight(Installed& own, Rulebook& book) {
    own.foresight = std::make_shared<Foresight>(own, book);
    book.moves[own.use].rateDeed = std::bind_front(rateUse, std::cref(own));
    book.steps[own.choosing].rate = std::bind_front(gainOf, std::cref(own));
    rateCards(own, book);
    const bool hasPrices =
        std::ranges::any_of(own.gates, [](const Gate& gate) { return gate.price.begin() != gate.price.end(); });
    const bool hasPlaces = !own.printed.empty() || !own.laidOut.empty();
    if (hasPrices || hasPlaces) {
        book.bots.enterGoals.add([&own](GoalContest& contest) {
            if (contest.seen.position.turn > 0) {
                const Game atTurn(atItsTurn(own, imaginedFor(contest.plan).game.state(), contest.seen.seat));
                enterPurchases(own, contest, atTurn);
                own.foresight->enterLures(contest, atTurn);
            }
        });
    }
    if (hasPlaces) {
        book.bots.extraSiteWorth.add([&own](const Appraisal& seen, CornerId corner, double& worth) {
            worth += own.foresight->worthOfSite(seen.position.rules, corner);
        });
    }
    if (own.listens(signal::neverBuilt) || own.listens(signal::neverStands)) {
        book.bots.isBarred.add([](const Appraisal& seen, PieceId piece, Spot at, bool isNext) {
            return banOnBuilding(seen.view.stateForRules(), seen.seat, piece, at, isNext).has_value();
        });
    }
}

} // namespace tilewright::catan::own
