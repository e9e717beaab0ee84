/// Titles, the points that come and go with what a player has, and winning.

#include "model/catan/modules/own/island_run.h"
#include "model/catan/play/pieces.h"

namespace tilewright::catan::own {
namespace {

using What = rules::Deed::What;

bool countsPoints(const rules::PlayedRule& rule) {
    return rule.is("counts") && std::ranges::any_of(rule.root->blanks[0], [](const Node* value) {
               return value->word->signal == signal::points;
           });
}

int worthOfThing(IslandRun& run, const rules::PlayedRule& rule, Seat seat) {
    const rules::Kind& kind = run.program.kinds[rule.thing];
    if (kind.nature == Nature::Title) {
        int worth = 0;
        run.guarded([&] {
            return !run.holdersOf(rule).contains(seat) || (worth = run.number(*rule.root->in("worth").front())) != 0;
        });
        return worth;
    }
    const auto* piece = run.design.meaningOf<PieceId>(rule.thing);
    const int held = kind.nature == Nature::Counter ? run.counter(rule.thing, seat)
                     : piece != nullptr             ? run.book.pieces[*piece].stock - run.state.stock(seat, *piece)
                                                    : run.state[run.own.tallies][run.own.tallyOf(rule.thing, seat)];
    return rules::withinLimits(1LL * held * (*kind.thing)->worth.at(held));
}

/// Each Counts as changes the points that the player has without any of them.
int worthOfCounting(IslandRun& run, RuleIndex index, Seat seat) {
    int& points = run.state.players[seat].points;
    const int all = points;
    for (const RuleIndex other : run.own.standing) {
        points -= run.program.rules[other].thing == rules::noKind ? run.state.score(seat, run.own.sources[other]) : 0;
    }
    const int plain = points;
    rules::Adjustment adjustment;
    const Node& root = *run.program.rules[index].root;
    run.applies({index, &root[0]}, {}, seat, [&] { adjustment.add(run, root); });
    points = all;
    return adjustment.of(plain) - plain;
}

void recount(IslandRun& run) {
    run.awardTitles();
    for (const RuleIndex index : run.own.standing) {
        const rules::PlayedRule& rule = run.program.rules[index];
        for (const Seat seat : run.state.seats()) {
            run.rule = index;
            run.scope.you = seat;
            const int worth =
                rule.thing == rules::noKind ? worthOfCounting(run, index, seat) : worthOfThing(run, rule, seat);
            if (const int change = worth - run.state.score(seat, run.own.sources[index]); change != 0) {
                if ((change > 0 && rule.root == nullptr) || rule.thing == rules::noKind) {
                    run.report({What::Fired, index, rules::playerItem(seat)});
                }
                run.report(
                    {What::Counted, index, {.type = Type::Thing, .owner = seat, .kind = KindId::Points}, change});
                play::addPoints(run.state, seat, run.own.sources[index], change);
            }
        }
    }
}

void findVictor(IslandRun& run) {
    State& state = run.state;
    const Seat seat = state.current;
    if (state.turn == 0 || state.now.closed || state.winner != nobody ||
        (run.book.winsAtTurnEnd && state.task().step != Step::CloseTurn)) {
        return;
    }
    for (const rules::Listener& listener : run.program.listeners(Signal::Wins)) {
        if (run.applies(listener, {}, seat, [] {})) {
            run.tell(What::Fired, rules::playerItem(seat));
            run.tell(What::Won, rules::playerItem(seat));
            run.endGame();
            return state.declareWinner(seat);
        }
    }
    // The game looks for a winner itself only from its usual target on.
    if (run.own.listens(signal::target) && state.pointsOf(seat) < run.book.scenario.victoryPoints &&
        state.pointsOf(seat) >= targetOf(state, seat) && !run.banOn(signal::neverWon, {}, seat)) {
        state.declareWinner(seat);
    }
}

/// What the standing rules look at, beside what only rules change.
struct Interest {
    bool buildings = false;
    bool routes = false;
    bool anything = false;
};

Interest interestOf(const Installed& own, const Rulebook& book) {
    static constexpr std::array<std::string_view, 12> fleeting{
        "roll",   "red-die",   "yellow-die",     "turn-number", "knights-played", "in-bank", "strength",
        "active", "number-on", "player-in-turn", "new",         "in-hand"};
    Interest interest;
    const auto look = [&](const Node& node) {
        const bool isJoined = node.is("joined") || node.is("longest-route") || node.is("open-ended");
        interest.buildings |= own.namesPiecesOn(SpotKind::Corner, node) || isJoined;
        interest.routes |= own.namesPiecesOn(SpotKind::Edge, node) || isJoined;
        const auto isPawn = [&](KindId id) {
            const auto* piece = own.design->meaningOf<PieceId>(id);
            return piece != nullptr && !book.pieces[*piece].building && !book.pieces[*piece].way;
        };
        interest.anything |= node.names(KindId::Points) ||
                             !(node.natures & rules::Natures{Nature::Good, Nature::Card, Nature::Figure}).empty() ||
                             std::ranges::any_of(node.kinds, isPawn) ||
                             (node.word != nullptr && std::ranges::count(fleeting, node.word->key) > 0);
    };
    for (const RuleIndex index : own.standing) {
        const rules::PlayedRule& rule = own.program.rules[index];
        rule.root != nullptr ? rule.root->forEach(look)
                             : void(interest.routes |= own.design->meaningOf<PieceId>(rule.thing) != nullptr);
    }
    for (const Signal signal : {Signal::Wins, signal::rate, signal::target}) {
        for (const rules::Listener& listener : own.program.listeners(signal)) {
            const Node& root = *own.program.rules[listener.rule].root;
            for (const std::vector<const Node*>& nodes :
                 std::span(root.blanks).subspan(signal == Signal::Wins ? 0 : 1)) {
                std::ranges::for_each(nodes, [&](const Node* node) { node->forEach(look); });
            }
            // A lower target is reached by points from anywhere.
            const auto raises = [](const Node* change) {
                return change->is("add") && (*change)[0].word == nullptr && (*change)[0].value >= 0;
            };
            interest.anything |= signal == signal::target && !std::ranges::all_of(root.in("as"), raises);
        }
    }
    interest.anything |= book.winsAtTurnEnd && own.listens(Signal::Wins);
    return interest;
}

/// Whether its points come and go with what a player has. The game itself counts those of buildings.
bool isStanding(const Installed& own, const Rulebook& book, const rules::PlayedRule& rule) {
    if (rule.thing == rules::noKind) {
        return rule.isPlayed() && countsPoints(rule);
    }
    const rules::Kind& kind = own.program.kinds[rule.thing];
    if (const auto* piece = own.design->meaningOf<PieceId>(rule.thing)) {
        return book.pieces[*piece].way && !(*kind.thing)->worth.empty();
    }
    return rule.isPlayed() && (rule.root != nullptr || kind.nature == Nature::Counter || kind.isToken);
}

bool scores(const rules::PlayedRule& rule) {
    bool scores = false;
    if (rule.isPlayed() && (rule.is("when") || rule.is("may"))) {
        rule.root->forEach([&](const Node& node) {
            scores = scores || node.is("score") || (node.type == Type::Effect && node.names(KindId::Points));
        });
    }
    return scores;
}

void lookAfterEachMove(const Installed& own, Rulebook& book) {
    for (const Step id : book.steps.ids()) {
        StepRule& step = book.steps[id];
        if (step.play && step.kind != StepKind::Automatic && id != Step::Bargain) {
            step.play = [&own, usual = std::move(step.play)](State& state, const Task& task, const Move& move) {
                usual(state, task, move);
                resumeLater(own, state);
            };
        }
    }
}

} // namespace

void takeStock(IslandRun& run) {
    if (!run.own.standing.empty()) {
        recount(run);
    }
    if (run.own.listens(signal::rate)) {
        const SeatSet rated = engine::seatsWhere(
            run.state.seats(), [&](Seat seat) { return run.own.mayHear(run.state, signal::rate, seat); });
        for (const Seat seat : rated | std::exchange(run.state[run.own.course].rated, rated)) {
            refreshRates(run.state, seat);
        }
    }
    if (run.own.listens(Signal::Wins) || run.own.listens(signal::target)) {
        findVictor(run);
    }
}

void installStanding(Installed& own, Rulebook& book) {
    for (const RuleIndex index : own.program.ruleIndices()) {
        const rules::PlayedRule& rule = own.program.rules[index];
        const bool isCounted = isStanding(own, book, rule);
        if (isCounted) {
            own.standing.push_back(index);
        }
        const Text name = rule.root == nullptr ? own.program.kinds[rule.thing].plural : Text("“{}”", rule.label);
        own.sources.push_back(isCounted || scores(rule) ? book.scores.add({rule.id, name}) : ScoreSource::Regions);
    }
    own.takesStock =
        !own.standing.empty() || own.listens(signal::rate) || own.listens(Signal::Wins) || own.listens(signal::target);
    const Interest interest = interestOf(own, book);
    if (interest.anything) {
        lookAfterEachMove(own, book);
    }
    if (interest.buildings) {
        book.hooks.buildingChanged.add([&own](State& state, const BuildingChange&) {
            state[own.course].hearsMap ? resumeLater(own, state) : void();
        });
    }
    if (interest.routes) {
        book.hooks.routeChanged.add(
            [&own](State& state, Seat, EdgeId, Way) { state[own.course].hearsMap ? resumeLater(own, state) : void(); });
    }
    book.hooks.barsVictory.add([&own](const State& state, Seat seat) {
        if (isRunning(own, state)) {
            return true;
        }
        IslandRun run(own, state);
        const std::optional<RuleIndex> ban = run.banOn(signal::neverWon, {}, seat);
        if (ban && state.task().step == Step::CloseTurn) {
            run.report({What::Fired, *ban});
        }
        return ban.has_value();
    });
}

} // namespace tilewright::catan::own
