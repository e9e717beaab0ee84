/// How the greedy bot rates the designer's moves, and saves for them.

#include "model/catan/modules/own/bots/foresight.h"

namespace tilewright::catan::own {
namespace {

/// A list may be long, and only so many of its moves are tried.
constexpr int movesTried = 60;

std::uint64_t mixed(std::uint64_t key, std::uint64_t value) {
    return std::rotl(key ^ value, 17) * 0x9e3779b97f4a7c15;
}

/// Of the turn and of all that is built.
std::uint64_t fingerprintOf(const OpenState& position, Seat seat) {
    std::uint64_t key = mixed(static_cast<std::uint64_t>(position.turn), seat * std::uint64_t{0x10000});
    for (const Player& player : position.players) {
        key = mixed(key, static_cast<std::uint64_t>(player.points));
        for (const CornerId corner : player.buildings) {
            key = mixed(key, indexOf(corner));
        }
        for (const EdgeId edge : player.routes) {
            key = mixed(key, indexOf(edge));
        }
    }
    return key;
}

/// One decision's copy of the game.
struct Imagined {
    explicit Imagined(const SeatView& view)
        : random(fingerprintOf(view.position(), view.seat())), game(view.imagined(random)) {}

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

/// What a thing promises is only a guess, so the bot's pick among several varies, and a playtest sees them all.
double rateAnswer(const Installed& own, Plan& plan, const Move& move) {
    constexpr double whim = 0.5;
    const Node* effect = move.action == Action::Done ? nullptr : questionOf(own, move).asks.opening;
    const bool picksAKind = effect != nullptr && effect->is("put") && effect->kinds.size() > 1;
    return gainOf(own, plan, move) +
           (picksAKind ? imaginedFor(plan).random.between(0, whim * plan.seen.pointWorth) : 0);
}

/// Adds to the usual rating of the robber's or the pirate's move what the rules make of it.
void rateFigures(const Installed& own, Rulebook& book) {
    for (const Action action : book.moves.ids()) {
        MoveRule& rule = book.moves[action];
        const auto isAbout = [&](const rules::Listener& listener) {
            return listener.event->names(own.figureKinds[*rule.figure]);
        };
        if (rule.figure && std::ranges::any_of(own.program.listeners(Signal::Placed), isAbout)) {
            rule.rateChoice = [&own, usual = std::move(rule.rateChoice)](Plan& plan, const Move& move) {
                return usual(plan, move) + 2 * std::max(gainOf(own, plan, move), 0.0);
            };
        }
    }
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
    state.agenda->mark = 1;
    return state;
}

/// Each May with a price is tried with the price in hand.
void addPurchases(const Installed& own, const Appraisal& seen, const State& table, std::vector<Goal>& goals) {
    constexpr std::size_t answersTried = 4;
    Judge judge(own, seen.seat, seen.pointWorth);
    for (const auto& [rule, moment] : own.program.listeners(signal::inTurn)) {
        const Price& price = own.gates[rule].price;
        if (price.empty()) {
            continue;
        }
        State state = table;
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
                best = std::max(best, judge.outcomeOf(rich, move) - judge.worthOf(table));
            }
        }
        // What only turns cards into cards is no goal.
        if (best > seen.pointWorth / 2) {
            goals.push_back({moveThatUses(own, may), price.times(1), price.times(1), best});
        }
    }
}

/// A turn has many decisions, between most of which only cards change hands. The goals are kept until more does.
const std::vector<Goal>& goalsOf(const Installed& own, Plan& plan) {
    const Appraisal& seen = plan.seen;
    std::uint64_t key = fingerprintOf(seen.position, seen.seat) + seen.position[own.memory.lists].tokens.size();
    for (const int number : std::span(&seen.position[own.memory.numbers], own.program.numbers.size())) {
        key = mixed(key, static_cast<std::uint64_t>(number));
    }
    if (std::exchange(plan.kept.key, key) != key) {
        const State table = atItsTurn(own, imaginedFor(plan).game.state(), seen.seat);
        plan.kept.goals.clear();
        addPurchases(own, seen, table, plan.kept.goals);
        own.foresight->addLures(seen, table, plan.kept.goals);
    }
    return plan.kept.goals;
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
    book.steps[own.choosing].rate = std::bind_front(rateAnswer, std::cref(own));
    book.bots.addPromise.add(
        [&own](const State& state, Seat seat, double& points) { points += promiseTo(own, state, seat); });
    rateCards(own, book);
    rateFigures(own, book);
    const bool hasPrices = std::ranges::any_of(own.gates, [](const Gate& gate) { return !gate.price.empty(); });
    const bool hasPlaces = !own.printed.empty() || !own.laidOut.empty();
    if (hasPrices || hasPlaces) {
        book.bots.enterGoals.add([&own](GoalContest& contest) {
            if (const Appraisal& seen = contest.seen; seen.position.turn > 0 && seen.position.current == seen.seat) {
                for (const Goal& goal : goalsOf(own, contest.plan)) {
                    contest.enter(goal);
                }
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
