#include "model/rules/cycles.h"

namespace tilewright::rules {
namespace {

constexpr Rule ruleCycle{"played-rule-cycle", Severity::Error,
                         "Rules that fire each other might never stop, so none of them is played."};

using Graph = std::vector<std::vector<RuleIndex>>;

/// The rules on a way from `start` back to it, without it. Nothing if there is no such way.
std::optional<std::vector<RuleIndex>> wayBack(const Graph& fires, RuleIndex start) {
    std::vector<std::optional<RuleIndex>> cameFrom(fires.size());
    for (std::deque<RuleIndex> open{start}; !open.empty() && !cameFrom[start]; open.pop_front()) {
        for (const RuleIndex next : fires[open.front()]) {
            if (!cameFrom[next]) {
                cameFrom[next] = open.front();
                open.push_back(next);
            }
        }
    }
    if (!cameFrom[start]) {
        return std::nullopt;
    }
    std::vector<RuleIndex> way;
    for (RuleIndex step = *cameFrom[start]; step != start; step = *cameFrom[step]) {
        way.insert(way.begin(), step);
    }
    return way;
}

} // namespace

bool causes(const Node& root, const Node& event) {
    const Signal signal = event.word->signal;
    if (signal != Signal::Placed && signal != Signal::Removed && signal != Signal::Gains && signal != Signal::Drawn) {
        return false;
    }
    const Use use = signal == Signal::Placed    ? Use::Puts
                    : signal == Signal::Removed ? Use::Removes
                    : signal == Signal::Drawn   ? Use::Draws
                                                : Use::Raises;
    bool found = false;
    root.forEach([&](const Node& node) {
        found = found || (node.is("score") && signal == Signal::Gains && event.names(KindId::Points));
        // Each card can be turned up only once, so no cycle through that can last.
        const Use own = node.holder != nullptr && node.holder->is("turn-up") ? Use::Reads : node.blank->use;
        const bool isUsed = own == use || (own == Use::Moves && (use == Use::Puts || use == Use::Removes)) ||
                            (own == Use::Draws && use == Use::Puts);
        found = found || (isUsed && (node.kinds.empty() ||
                                     std::ranges::any_of(node.kinds, [&](KindId kind) { return event.names(kind); })));
    });
    return found;
}

void reportCycles(Program& program) {
    std::vector<RuleIndex> firing;
    for (const RuleIndex index : program.ruleIndices()) {
        if (const PlayedRule& rule = program.rules[index]; rule.isPlayed() && (rule.is("when") || rule.is("may"))) {
            firing.push_back(index);
        }
    }
    Graph fires(program.rules.size());
    for (const RuleIndex from : firing) {
        std::ranges::copy_if(firing, std::back_inserter(fires[from]), [&](RuleIndex to) {
            return std::ranges::any_of(program.rules[to].root->blanks.front(),
                                       [&](const Node* event) { return causes(*program.rules[from].root, *event); });
        });
    }
    for (const RuleIndex index : firing) {
        const std::optional<std::vector<RuleIndex>> way = wayBack(fires, index);
        if (!way) {
            continue;
        }
        std::vector<Text> names;
        for (const RuleIndex step : *way) {
            names.emplace_back("“{}”", program.rules[step].label);
        }
        PlayedRule& rule = program.rules[index];
        rule.isFlawed = true;
        program
            .addFlaw(ruleCycle,
                     names.empty() ? Text("an effect fires the same rule again")
                                   : Text("an effect fires the same rule again, by way of {}", Text::list(names)),
                     (*rule.root)[0])
            .fix = {Text("Remove “{}”", rule.label), program.removing(rule)};
    }
}

} // namespace tilewright::rules
