#include "model/rules/checks.h"

#include "model/rules/wording.h"

#include <map>

namespace tilewright::rules {
namespace {

constexpr Rule counterIdle{"counter-idle", Severity::Warning,
                           "A counter matters only if something raises it, and it scores or a rule uses it."};
constexpr Rule tooFewTokens{"tokens-too-few", Severity::Warning,
                            "Once they are used up, the rule stops at the effect that needs one."};

using Uses = std::map<KindId, std::vector<Use>>;

class Checker {
public:
    Checker(const Program& program, const Frequency& frequency)
        : program_(program), frequency_(frequency), flaws_(program.flaws) {
        // A rule that is flawed or switched off counts here, so that one slip does not bring a train of warnings.
        for (const Node& node : program.nodes) {
            for (const KindId id : node.named != noKind || node.blank->use != Use::Reads ? node.kinds : KindIds()) {
                uses_[id].push_back(node.blank->use);
            }
        }
        for (const PlayedRule& rule : program.rules) {
            if (rule.isFlawed) {
                excuseUnread(*rule.root, program.termOf(rule));
            }
        }
    }

    std::vector<Flaw> run() && {
        for (const KindId id : program_.kinds.of(findable | Natures{Nature::Counter, Nature::Die, Nature::Option})) {
            if (const Kind& kind = program_.kinds[id]; kind.thing && !program_.sources[kind.source].isDerived) {
                checkThing(id, **kind.thing);
            }
        }
        for (const PlayedRule& rule : program_.rules) {
            if (rule.isPlayed() && rule.thing == noKind && !program_.sources[rule.source].isDerived) {
                checkFires(rule);
            }
        }
        return std::move(flaws_);
    }

private:
    /// What an unknown word would have done with the things that it names is anybody's guess.
    void excuseUnread(const Node& root, Term sentence) {
        root.forEach([&](const Node& node) {
            if (node.word != nullptr || node.isUnderstood) {
                return;
            }
            for (const Term::Filling& filling : reach(sentence, node.path).blanks) {
                for (const Term& term : filling.terms) {
                    if (const std::optional<KindId> id = program_.kinds.find(term.word)) {
                        uses_[*id] = {Use::Reads, Use::Raises, Use::Puts, Use::Removes, Use::Draws};
                    }
                }
            }
        });
    }

    bool isUsed(KindId id, std::initializer_list<Use> ways) const {
        const auto found = uses_.find(id);
        return found != uses_.end() && std::ranges::find_first_of(found->second, ways) != found->second.end();
    }

    bool canBeThere(KindId id) const {
        const Kind& kind = program_.kinds[id];
        if (kind.nature == Nature::Counter) {
            return !kind.thing || isUsed(id, {Use::Raises});
        }
        return kind.isToken ? kind.laidOut > 0 || isUsed(id, {Use::Puts, Use::Draws}) : kind.isInPlay;
    }

    Flaw& add(const Rule& rule, Text message, KindId id) {
        const Kind& kind = program_.kinds[id];
        return flaws_.emplace_back(Flaw{rule, std::move(message), kind.source, itemOf(**kind.thing)});
    }

    Fix<OwnRules> removal(KindId id) const {
        return {Text("Remove “{}”", program_.kinds[id].name),
                [thing = *program_.kinds[id].thing](OwnRules& next) { std::erase(next.things, thing); }};
    }

    /// A first rule for the thing, with the rest left for the designer to fill in.
    Fix<OwnRules> firstRule(const Thing& thing, const std::string& effect) const {
        const Sentence sentence{.id = "use-" + thing.id,
                                .name = nameOf(thing),
                                .body = termOf({{"when", {Term()}}, {"do", {termOf({{effect, {{thing.id}}}})}}})};
        return {Text("Start a rule for it"), [sentence](OwnRules& next) { next.sentences.emplace_back(sentence); }};
    }

    void checkThing(KindId id, const Thing& thing) {
        const Text name("“{}”", nameOf(thing));
        if (thing.nature == Nature::Counter) {
            checkCounter(id, thing, name);
        } else if (thing.nature == Nature::Option) {
            if (!thing.preset.empty() && !parseSetting(thing, thing.preset)) {
                add(thingInvalid, Text("the option {} cannot be “{}”", name, thing.preset), id).fix = {
                    Text("Clear its default"), editing(program_, id, [](Thing& next) { next.preset.clear(); })};
            }
        } else if (thing.nature == Nature::Deck || thing.nature == Nature::Die) {
            checkFaces(id, thing, name);
        } else if (program_.kinds[id].isToken && !canBeThere(id)) {
            add(neverEnters, Text("no rule puts the {} {} on the table", thing.nature, name), id).fix =
                firstRule(thing, "put");
        } else if (thing.nature == Nature::Token && thing.count && thing.stock.empty()) {
            checkSupply(id, thing, name);
        }
    }

    void checkCounter(KindId id, const Thing& thing, const Text& name) {
        if (thing.cap && thing.start > *thing.cap) {
            add(thingInvalid, Text("the counter {} starts above its cap", name), id).fix = {
                Text("Raise the cap to {}", thing.start),
                editing(program_, id, [](Thing& next) { next.cap = next.start; })};
        } else if (thing.start == 0 && !canBeThere(id)) {
            add(counterIdle, Text("nothing raises the counter {}", name), id).fix = firstRule(thing, "take");
        } else if ((thing.worth.empty() || thing.keeper == Keeper::Table) &&
                   !isUsed(id, {Use::Reads, Use::Spends, Use::Hears})) {
            add(counterIdle, Text("the counter {} is worth nothing, and no rule spends it or asks about it", name), id)
                .fix = thing.keeper == Keeper::Table
                           ? removal(id)
                           : Fix<OwnRules>{Text("Make each worth 1 point"),
                                           editing(program_, id, [](Thing& next) { next.worth = {{1}}; })};
        }
    }

    void checkFaces(KindId id, const Thing& thing, const Text& name) {
        if (std::ranges::all_of(facesOf(thing), [](const Face& face) { return face.count == 0; })) {
            add(thingInvalid, Text("the {} {} holds nothing", thing.nature, name), id).fix = {
                Text("Give it the numbers 1 to 6"),
                editing(program_, id, [](Thing& next) { next.faces = facesOf({.nature = Nature::Die}); })};
        } else if (thing.faces.size() > limits::faces) {
            add(thingInvalid, Text("the {} {} has more than {} different faces", thing.nature, name, limits::faces),
                id);
        } else if (!isUsed(id, {Use::Draws})) {
            add(neverEnters, Text("no rule uses the {} {}", thing.nature, name), id).fix =
                firstRule(thing, thing.nature == Nature::Die ? "roll" : "draw");
        }
    }

    /// Only what is sure to be put counts: the plain effects of rules without conditions.
    int surelyPut(KindId id, const Node& when) const {
        int each = 0;
        for (const Node* effect : when.in("do")) {
            const Node* amount = effect->is("put") ? effect->in("amount").front() : nullptr;
            each += amount != nullptr && effect->kinds == KindIds{id} && amount->word == nullptr ? amount->value : 0;
        }
        long long times = 0;
        for (const Node* event : when.blanks.front()) {
            times += frequency_(*event).value_or(0);
        }
        return when.in("if").empty() && when.in("once").front()->isFallback
                   ? static_cast<int>(std::min(times * each, 9'999LL))
                   : 0;
    }

    void checkSupply(KindId id, const Thing& thing, const Text& name) {
        int needed = isUsed(id, {Use::Puts}) ? 1 : 0;
        int sure = 0;
        for (const PlayedRule& rule : program_.rules) {
            sure += rule.isPlayed() && rule.is("when") ? surelyPut(id, *rule.root) : 0;
        }
        needed = std::max(needed, isUsed(id, {Use::Removes})
                                      ? 0
                                      : std::min(sure + program_.kinds[id].laidOut, static_cast<int>(limits::tokens)));
        // A map that starts with too many has its own problem.
        if (*thing.count < needed && program_.kinds[id].laidOut <= *thing.count) {
            add(tooFewTokens,
                Text("the rules put {} of the token {} on the table, but there are {}", needed, name, *thing.count), id)
                .fix = {Text("Make it {}", needed),
                        editing(program_, id, [needed](Thing& next) { next.count = needed; })};
        }
    }

    /// Why a test at the head of a rule can never hold. Empty if it can.
    Text whyNever(const Node& test) const {
        if (test.is("number") && test[0].is("held") && program_.kinds[test.kinds.front()].thing &&
            test[0][1].isFallback) {
            const Thing& counter = **program_.kinds[test.kinds.front()].thing;
            const int most =
                canBeThere(test.kinds.front()) ? counter.cap.value_or(limits::amount.highest) : counter.start;
            for (const char* bound : {"exactly", "at-least"}) {
                if (!test.in(bound).empty() && test.in(bound).front()->value > most) {
                    return Text("“{}” never rises above {}", nameOf(counter), most);
                }
            }
        }
        for (const auto& [low, high] :
             {std::pair("at-least", "at-most"), {"at-least", "exactly"}, {"exactly", "at-most"}}) {
            if (!test.in(low).empty() && !test.in(high).empty() && test.in(high).front()->word == nullptr &&
                test.in(low).front()->value > test.in(high).front()->value) {
                return Text("no number lies between its two bounds");
            }
        }
        return test.is("any") ? whyAbsent(test) : Text();
    }

    Text whyAbsent(const Node& node) const {
        if (node.kinds.empty() || std::ranges::any_of(node.kinds, [&](KindId id) { return canBeThere(id); })) {
            return {};
        }
        const Kind& kind = program_.kinds[node[0].named];
        return Text(kind.nature == Nature::Counter                                  ? "nobody ever gains {}"
                    : kind.nature == Nature::Sign || kind.nature == Nature::Feature ? "no tile in play shows {}"
                    : !kind.isToken && kind.nature != Nature::Piece                 ? "the game does not have {}"
                                                                                    : "nothing puts {} on the table",
                    withArticle(kind));
    }

    void checkFires(const PlayedRule& rule) {
        const Node& root = *rule.root;
        const Node* culprit = nullptr;
        Text why;
        if (!root.is("wins") &&
            std::ranges::none_of(root.blanks.front(), [&](const Node* event) { return whyAbsent(*event).empty(); })) {
            why = whyAbsent(*(culprit = &root[0]));
        }
        for (const Node* test : root.is("wins") ? root.in("wins") : root.in("if")) {
            if (why.empty()) {
                why = whyNever(*(culprit = test));
            }
        }
        if (!why.empty()) {
            flaws_.push_back({neverFires, Text("“{}” can never apply: {}", rule.label, why), rule.source,
                              program_.itemOf(*culprit), culprit,
                              Fix<OwnRules>{Text("Remove “{}”", rule.label), program_.removing(rule)}});
        }
    }

    const Program& program_;
    const Frequency& frequency_;
    std::vector<Flaw> flaws_;
    Uses uses_;
};

} // namespace

std::vector<Flaw> flawsOf(const Program& program, const Frequency& frequency) {
    return Checker(program, frequency).run();
}

bool isNamed(const Program& program, KindId id) {
    return std::ranges::any_of(
        program.nodes, [&](const Node& node) { return node.named == id && program.rules[node.rule].isPlayed(); });
}

Edit<OwnRules> editing(const Program& program, KindId id, std::function<void(Thing&)> change) {
    return [thing = *program.kinds[id].thing, change = std::move(change)](OwnRules& next) {
        if (const auto found = std::ranges::find(next.things, thing); found != next.things.end()) {
            found->edit(change);
        }
    };
}

} // namespace tilewright::rules
