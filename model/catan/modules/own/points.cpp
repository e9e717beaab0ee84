/// The most that the designer's things and rules could score for one player. Where that cannot be told, it is endless.

#include "model/catan/modules/own/island_run.h"

namespace tilewright::catan::own {
namespace {

/// Nothing for no limit.
using Bound = std::optional<long long>;

Bound times(Bound one, Bound other) {
    return one == 0 || other == 0 ? 0 : one && other ? Bound(rules::withinLimits(*one * *other)) : std::nullopt;
}

Bound least(Bound one, Bound other) {
    return one && other ? std::min(one, other) : one ? one : other;
}

class Bounds {
public:
    explicit Bounds(const Design& design) : program_(*design.program) {}

    /// How often the effect can happen for one player.
    Bound timesOf(const Node& effect) const {
        const Node& root = *program_.rules[effect.rule].root;
        Bound count =
            root.is("may") && !root.in("per").front()->isFallback ? highest(*root.in("limit").front()) : std::nullopt;
        if (root.is("when") && (root.in("once").front()->value > 1 || root[0].word->phase == Phase::Preparation)) {
            count = 1;
        }
        for (const Node* holder = &effect; holder != &root; holder = holder->holder) {
            count = holder->holder->is("each") || holder->holder->is("repeat") || holder->holder->is("share")
                        ? std::nullopt
                        : count;
        }
        // A rule that uses up a token each time can do no more than there are tokens.
        for (const Node* beside : effect.holder->in(effect.blank->key)) {
            const bool isSure = beside->is("claim") ? beside->in("otherwise").empty() && beside->index < effect.index
                                                    : beside->is("remove") && (*beside)[0].is("that-piece");
            count = isSure ? least(count, laidOut(beside->kinds)) : count;
        }
        return count;
    }

    Bound highest(const Node& number) const {
        return number.word == nullptr ? Bound(std::max(number.value, 0))
               : number.is("setting") ? Bound(std::max(program_.kinds[number.kinds.front()].setting, 0))
                                      : std::nullopt;
    }

    /// The most that one player can come to hold of a counter or a token.
    Bound mostOf(KindId id, const Contents& contents) const {
        const rules::Kind& kind = program_.kinds[id];
        const rules::Thing& thing = **kind.thing;
        if (const std::optional<PieceId> piece = contents.pieces.find(keyFor(thing))) {
            return contents.pieces[*piece].stock;
        }
        if (kind.nature != Nature::Counter) {
            return isPlayersOwn(thing) ? Bound(thing.stock.empty() ? 1 : std::ranges::max(thing.stock.steps))
                                       : least(thing.count, laidOut({id}));
        }
        Bound gained = thing.start;
        for (const Node& node : program_.nodes) {
            if (node.type == Type::Effect && node.names(id) && program_.rules[node.rule].isPlayed() &&
                (node.is("take") || node.is("set") || node.is("give"))) {
                const Bound more = times(timesOf(node), highest(node[1]));
                gained = gained && more ? Bound(*gained + *more) : std::nullopt;
            }
        }
        return least(gained, thing.cap);
    }

private:
    /// Nothing if a rule can put more of them down.
    Bound laidOut(const KindIds& kinds) const {
        long long count = 0;
        for (const KindId id : kinds) {
            const bool isPut = std::ranges::any_of(program_.nodes, [&](const Node& node) {
                return node.blank->use == rules::Use::Puts && node.names(id);
            });
            if (isPut || !program_.kinds[id].isToken) {
                return std::nullopt;
            }
            count += program_.kinds[id].laidOut;
        }
        return kinds.empty() ? std::nullopt : Bound(count);
    }

    const rules::Program& program_;
};

/// For a Wins, and for a Counts as of the points or the target.
Bound leadOf(const rules::PlayedRule& rule) {
    const std::span<const Node* const> changes = rule.root->in("as");
    const Node* added = changes.size() == 1 && changes.front()->is("add") && (*changes.front())[0].word == nullptr
                            ? &(*changes.front())[0]
                            : nullptr;
    // A higher target is as good as fewer points, if it holds for everyone and always.
    return added == nullptr ? std::nullopt
           : timingOf(rule).signal == signal::points
               ? Bound(std::max(added->value, 0))
               : Bound(rule.root->in("if").empty() ? -added->value : std::max(-added->value, 0));
}

Bound scoredBy(const rules::PlayedRule& rule, const Bounds& bounds) {
    if (rule.is("wins") ||
        (rule.is("counts") && (timingOf(rule).signal == signal::points || timingOf(rule).signal == signal::target))) {
        return leadOf(rule);
    }
    Bound total = 0;
    rule.root->forEach([&](const Node& node) {
        if (node.is("score") || node.is("end-game") ||
            (node.type == Type::Effect && node.names(KindId::Points) && !node.is("pay") && !node.is("lose"))) {
            const Bound more = node.is("end-game")
                                   ? std::nullopt
                                   : times(bounds.timesOf(node), bounds.highest(node[node.is("score") ? 0 : 1]));
            total = total && more ? Bound(*total + *more) : std::nullopt;
        }
    });
    return total;
}

} // namespace

void addPoints(const Scenario& scenario, std::vector<PointSource>& sources) {
    if (!hasAny(scenario)) {
        return;
    }
    const std::shared_ptr<const Design> design = designOf(scenario);
    const rules::Program& program = *design->program;
    const Contents contents = contentsOf(scenario);
    const Bounds bounds(*design);
    for (const rules::PlayedRule& rule : program.rules) {
        if (!rule.isPlayed()) {
            continue;
        }
        Bound points;
        if (rule.thing == rules::noKind || rule.root != nullptr) {
            points =
                rule.thing == rules::noKind ? scoredBy(rule, bounds) : bounds.highest(*rule.root->in("worth").front());
        } else {
            const rules::Scale& worth = (*program.kinds[rule.thing].thing)->worth;
            points = times(bounds.mostOf(rule.thing, contents),
                           worth.empty() ? 0 : std::max(std::ranges::max(worth.steps), 0));
        }
        sources.push_back({rule.root == nullptr ? program.kinds[rule.thing].plural : Text("“{}”", rule.label),
                           rules::withinLimits(points.value_or(0)), !points});
    }
}

} // namespace tilewright::catan::own
