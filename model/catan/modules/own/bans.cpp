/// Never: the rules that strike moves out.

#include "model/catan/modules/base/parts.h"
#include "model/catan/modules/own/island_run.h"
#include "model/common/per_thread.h"

#include <bitset>

namespace tilewright::catan::own {
namespace {

/// Whether anything in it depends on what the rule is asked about.
bool readsSubject(const Node& test) {
    bool reads = false;
    test.forEach([&](const Node& node) {
        reads = reads || (node.word != nullptr && node.word->refersTo && *node.word->refersTo != rules::Slot::It) ||
                node.is("roll") || node.is("red-die") || node.is("yellow-die");
    });
    return reads;
}

/// Whether it comes to the same all through a game.
bool isFixed(const Node& test) {
    static constexpr std::array<std::string_view, 15> plain{"any",    "none",   "count",   "all",    "not",
                                                            "any-of", "all-of", "it",      "you",    "this-piece",
                                                            "hexes",  "edges",  "corners", "option", "is"};
    bool isFixed = true;
    test.forEach([&](const Node& node) {
        const rules::Natures lasting =
            rules::printed | rules::Natures{Nature::Hex, Nature::Edge, Nature::Corner, Nature::Option};
        isFixed = isFixed && (node.word == nullptr ? (node.natures - lasting).empty()
                                                   : std::ranges::count(plain, node.word->key) > 0);
    });
    return isFixed;
}

struct Ban {
    rules::Listener listener;
    /// The conditions that are asked once for a whole list of moves, and those that are asked of each.
    std::vector<const Node*> general;
    std::vector<const Node*> particular;
    bool isFixed = true;
};

bool concerns(const Installed& own, const Rulebook& book, const Node& deed, Action action) {
    const MoveRule& rule = book.moves[action];
    const KindId kind = rule.figure  ? own.figureKinds[*rule.figure]
                        : rule.piece ? own.pieceKinds[*rule.piece]
                                     : rules::noKind;
    const bool isNamed = kind != rules::noKind && deed.names(kind);
    const Signal signal = deed.word->signal;
    return signal == signal::neverBuilt    ? isNamed && rule.piece && book.builtBy[*rule.piece] == action
           : signal == signal::neverRolled ? action == Action::Dice
           : signal == signal::neverPlayed ? action == Action::Play
           : signal == signal::neverBought ? action == Action::BuyCard
           : signal == signal::neverTraded ? action == Action::BankTrade
                                           : isNamed;
}

/// What a Never would be about if the move were made. Nothing if it is not that kind of move after all.
std::optional<Item> subjectOf(IslandRun& run, const Node& deed, Seat seat, const Move& move) {
    const MoveRule& rule = run.book.moves[move.action];
    const Signal signal = deed.word->signal;
    if (rule.figure) {
        const Spot at = signal == signal::neverMoved ? Spot(run.state.figures[*rule.figure]) : move.at;
        return at.kind() != SpotKind::Hex
                   ? std::nullopt
                   : std::optional(rules::lyingOn(itemOf(at), run.own.figureKinds[*rule.figure], nobody));
    }
    if (rule.piece) {
        const bool travels = move.to.kind() == move.at.kind();
        const bool isMeant = travels || (signal != signal::neverMoved && run.book.builtBy[*rule.piece] == move.action);
        return isMeant ? std::optional(run.pieceAt(travels && signal != signal::neverMoved ? move.to : move.at,
                                                   *rule.piece, seat))
                       : std::nullopt;
    }
    if (move.action == Action::Dice) {
        run.red = move.red;
        run.yellow = move.yellow;
    }
    return move.action == Action::Play        ? run.cardItem(move.card, seat)
           : move.action == Action::BankTrade ? run.goodItem(deed[1].value == 0 ? move.good : move.wanted)
                                              : Item();
}

class Bans {
public:
    Bans(const Installed& own, Rulebook& book) : own_(own) {
        byAction_.values.resize(book.moves.size());
        for (const Signal signal : {signal::neverBuilt, signal::neverStands, signal::neverMoved, signal::neverRolled,
                                    signal::neverPlayed, signal::neverBought, signal::neverTraded}) {
            for (const rules::Listener& listener : own.program.listeners(signal)) {
                Ban ban{listener};
                for (const Node* test : own.program.rules[listener.rule].root->in("if")) {
                    (readsSubject(*test) ? ban.particular : ban.general).push_back(test);
                    ban.isFixed = ban.isFixed && isFixed(*test);
                }
                for (const Action action : book.moves.ids()) {
                    if (concerns(own, book, *listener.event, action)) {
                        byAction_[action].push_back(ban);
                    }
                }
            }
        }
    }

    bool concernsAny(std::initializer_list<Action> actions) const {
        return std::ranges::any_of(actions, [&](Action action) { return !byAction_[action].empty(); });
    }

    /// Whether a move of a turn or of the draft could be forbidden, beyond the dice and the robber.
    bool concernsDeeds(const Rulebook& book) const {
        for (const Action action : book.moves.ids()) {
            if (!byAction_[action].empty() && action != Action::Dice && !book.moves[action].figure) {
                return true;
            }
        }
        return false;
    }

    std::optional<RuleIndex> banOn(const State& state, Seat seat, const Move& move, bool onlyFixed = false) const {
        for (const Ban& ban : byAction_[move.action]) {
            if (ban.isFixed || !onlyFixed) {
                if (IslandRun run(own_, state); isInForce(run, ban, seat) && forbids(run, ban, seat, move)) {
                    return ban.listener.rule;
                }
            }
        }
        return std::nullopt;
    }

    [[gnu::flatten]] void strike(const State& state, const Task& task, std::size_t first, Moves& moves) const {
        std::optional<Action> asked;
        const auto mayBeBanned = [&](const Move& move) {
            if (std::exchange(asked, move.action) == move.action) {
                return false;
            }
            return std::ranges::any_of(byAction_[move.action], [&](const Ban& ban) {
                return own_.isOpen(state, ban.listener.rule, task.seat);
            });
        };
        const std::span<const Move> listed = moves.all().subspan(first);
        if (task.step == Step::Dice ? listed.empty() || !mayBeBanned(listed.front())
                                    : std::ranges::none_of(listed, mayBeBanned)) {
            return;
        }
        auto& inForce = perThread([] { return std::vector<const Ban*>(); });
        auto& struck = perThread([] { return std::vector<Move>(); });
        struck.clear();
        IslandRun run(own_, state);
        run.allowSteps(200 * std::ssize(listed));
        std::bitset<rules::limits::sentences + 2 * rules::limits::things> told;
        for (std::optional<Action> last; const Move& move : listed) {
            if (std::exchange(last, move.action) != move.action) {
                inForce.clear();
                for (const Ban& ban : byAction_[move.action]) {
                    if (isInForce(run, ban, task.seat)) {
                        inForce.push_back(&ban);
                    }
                }
                if (inForce.empty() && task.step == Step::Dice) {
                    return;
                }
            }
            if (const auto ban = std::ranges::find_if(
                    inForce, [&](const Ban* each) { return forbids(run, *each, task.seat, move); });
                ban != inForce.end()) {
                struck.push_back(move);
                if (const RuleIndex rule = (*ban)->listener.rule; !told[rule]) {
                    told.set(rule);
                    run.report({rules::Deed::What::Fired, rule});
                }
            }
        }
        if (struck.size() == listed.size()) {
            fallBack(state, task, struck);
        }
        // Both lists are in the same order.
        auto next = struck.begin();
        moves.strikeOutFrom(first,
                            [&](const Move& move) { return next != struck.end() && move == *next && (++next, true); });
    }

private:
    bool isInForce(IslandRun& run, const Ban& ban, Seat seat) const {
        run.scope.you = seat;
        return own_.isOpen(run.state, ban.listener.rule, seat) && run.holdsFor(ban.listener.rule, ban.general, {});
    }

    static bool forbids(IslandRun& run, const Ban& ban, Seat seat, const Move& move) {
        if (ban.particular.empty() && ban.listener.event->word->signal == signal::neverBuilt) {
            return true;
        }
        const std::optional<Item> subject = subjectOf(run, *ban.listener.event, seat, move);
        if (!subject) {
            return false;
        }
        run.scope.referents[rules::Slot::Subject] = *subject;
        run.rule = ban.listener.rule;
        return run.guarded([&] { return run.isAbout(*ban.listener.event, *subject) && run.holds(ban.particular); });
    }

    /// With no move left, the dice fall and the draft goes on as if there were no ban, and the robber goes to a desert.
    static void fallBack(const State& state, const Task& task, std::vector<Move>& struck) {
        std::erase_if(struck, [&](const Move& move) {
            return move.action == Action::Dice || task.step <= Step::LaterBuilding ||
                   (move.action == Action::Robber && state.terrainOf(move.at.hex()).hex.terrain == Terrain::Desert);
        });
    }

    const Installed& own_;
    Per<Action, std::vector<Ban>> byAction_;
};

} // namespace

std::optional<RuleIndex> banOnBuilding(const State& state, Seat seat, PieceId piece, Spot at, bool isNext) {
    return state.rules->parts.find<Bans>()->banOn(state, seat, {.action = state.rules->builtBy[piece], .at = at},
                                                  !isNext);
}

void installBans(const Installed& own, Rulebook& book) {
    const Bans& bans = book.parts.need<Bans>(own, book);
    const bool concernsDeeds = bans.concernsDeeds(book);
    const bool concernsFigures = own.listens(signal::neverStands) || own.listens(signal::neverMoved);
    for (const Step id : book.steps.ids()) {
        StepRule& step = book.steps[id];
        // A module's step may list anything.
        const bool isConcerned = id == Step::Dice                              ? bans.concernsAny({Action::Dice})
                                 : step.kind == StepKind::Chance || !step.list ? false
                                 : id == Step::Robber                          ? concernsFigures
                                 : id >= Step::Added
                                     ? concernsDeeds || concernsFigures || bans.concernsAny({Action::Dice})
                                     : concernsDeeds;
        if (isConcerned) {
            step.list = [&bans, usual = std::move(step.list)](const State& state, const Task& task, Moves& moves) {
                const std::size_t first = moves.size();
                usual(state, task, moves);
                bans.strike(state, task, first, moves);
            };
        }
    }
    book.hooks.whyForbidden.add([&own, &bans](const State& state, Seat seat, const Move& move) {
        const std::optional<RuleIndex> ban = bans.banOn(state, seat, move);
        return ban ? Text("the rule “{}” forbids it", own.program.rules[*ban].label) : Reason();
    });
    if (own.listens(signal::neverRobbed)) {
        book.hooks.barsTheft.add([&own](const State& state, Seat, Seat victim) {
            IslandRun run(own, state);
            const std::optional<RuleIndex> ban = run.banOn(signal::neverRobbed, {}, victim);
            if (ban) {
                run.report({rules::Deed::What::Fired, *ban});
            }
            return ban.has_value();
        });
    }
}

} // namespace tilewright::catan::own
