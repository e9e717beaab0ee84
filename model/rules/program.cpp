#include "model/rules/program.h"

#include "model/rules/binder.h"
#include "model/rules/cycles.h"

#include <charconv>
#include <ranges>

namespace tilewright::rules {
namespace {

constexpr Rule thingClash{"thing-clash", Severity::Error, "Rules name a thing by its id, which can mean only one."};
constexpr Rule ruleDuplicate{"played-rule-duplicate", Severity::Error, "Saved games name a rule by its id."};

/// Whether a test of an option, at the head of the rule, fails.
bool isSwitchedOff(const Program& program, const Node& root) {
    return std::ranges::any_of(root.in("if"), [&](const Node* test) {
        return test->is("option") && test->isUnderstood &&
               program.kinds[test->kinds.front()].setting != (*test)[1].value;
    });
}

const Node* openingOf(const Node& may) {
    const Node* effect = may.in("do").front();
    while (effect != nullptr && effect->is("pay")) {
        effect = effect->next;
    }
    return effect != nullptr && effect->word->offer != nullptr && !effect->word->asksChance &&
                   std::ranges::all_of(effect->in("by"), &Node::isFallback) && effect->in("otherwise").empty()
               ? effect
               : nullptr;
}

Question questionOf(const Node& node) {
    const bool isMay = node.type == Type::Sentence;
    const bool mayDecline = isMay || !std::ranges::all_of(node.in("optional"), &Node::isFallback);
    const std::span<const Node* const> on = node.in("at");
    return {isMay ? openingOf(node) : &node, node.in("by"), node.in("otherwise"), mayDecline,
            !mayDecline && on.size() == 1 && on.front()->word->isSingle};
}

void prepareForPlay(Node& node) {
    if (node.isUnderstood && node.word != nullptr && (node.word->offer != nullptr || node.type == Type::Effect)) {
        node.asks = questionOf(node);
    } else if (node.isUnderstood && node.is("drew")) {
        node.hint = node.has(1) ? 0 : ~std::uint64_t{0};
        for (const Node* face : node.blanks[1]) {
            node.hint |= face->hint;
        }
    }
}

} // namespace

void Node::setKinds(KindIds all) {
    kinds = std::move(all);
    kindBits = 0;
    for (const KindId kind : kinds) {
        kindBits |= bitOf(kind);
    }
}

std::span<const Node* const> Node::in(std::string_view key) const {
    const BlankSpec* spec = word == nullptr ? nullptr : word->find(key);
    return spec == nullptr ? std::span<const Node* const>() : blanks[word->indexOf(key)];
}

Program::Program(const Vocabulary& words, std::vector<Source> from, std::span<const Setting> settings,
                 const std::function<void(Kinds&)>& addKinds)
    : vocabulary(words), sources(std::move(from)) {
    for (std::size_t source = sources.size(); source-- > 0;) {
        for (std::size_t position = 0; position < sources[source].rules.things.size(); ++position) {
            declare(source, position, settings);
        }
    }
    const std::size_t declared = kinds.size();
    addKinds(kinds);
    for (std::size_t source = 0; source < sources.size(); ++source) {
        addSentences(source);
    }
    for (std::size_t index = indexOf(KindId::Added); index < declared; ++index) {
        addRuleOf(static_cast<KindId>(index));
    }
    std::ranges::for_each(nodes, prepareForPlay);
    reportCycles(*this);
    layOutMemory();
    listen();
}

void Program::declare(std::size_t source, std::size_t position, std::span<const Setting> settings) {
    const Shared<Thing>& thing = sources[source].rules.things[position];
    const auto flaw = [&](const Rule& rule, Text message) -> Flaw& {
        return flaws.emplace_back(Flaw{rule, std::move(message), source, rules::itemOf(*thing)});
    };
    const std::optional<KindId> earlier = kinds.find(thing->id);
    if (kinds.size() >= limits::things + indexOf(KindId::Added)) {
        if (flaws.empty() || flaws.back().rule.id != tooLarge.id) {
            flaw(tooLarge, Text("a game can have {} things, and “{}” is one too many", limits::things, thing->id));
        }
    } else if (!thing->unknownNature.empty()) {
        std::vector<std::string_view> known;
        for (const Nature nature : declarable - vocabulary.dialect.lacking) {
            known.push_back(keyOf(nature));
        }
        const Nature nearest = *parseWord<Nature>(nearestWord(known, thing->unknownNature));
        flaw(wordUnknown, Text("“{}” is no kind of thing that this version knows for this game; the nearest is “{}”",
                               thing->unknownNature, keyOf(nearest)))
            .fix = {Text("Make it a {}", nearest), [=](OwnRules& next) {
                        next.things[position].edit([&](Thing& own) {
                            own.nature = nearest;
                            own.unknownNature.clear();
                        });
                    }};
    } else if (!earlier || !kinds[*earlier].thing) {
        Kind& kind = kinds[kinds.add(thing, source)];
        kind.setting = parseSetting(*thing, thing->preset).value_or(0);
        for (const Setting& setting : settings) {
            if (setting.pack == sources[source].pack && setting.option == folded(thing->id)) {
                kind.setting = parseSetting(*thing, setting.value).value_or(kind.setting);
            }
        }
    } else if (const Kind& other = kinds[*earlier];
               other.source == source || (*other.thing != thing && !sources[other.source].pack.empty())) {
        // The scenario's own thing takes the place of a pack's, which is how a pack is adjusted.
        flaw(thingClash, other.source == source
                             ? Text("two things have the id “{}”", thing->id)
                             : Text("{} has another thing with the id “{}”", sources[other.source].pack, thing->id))
            .fix = {Text("Remove the second"), [position](OwnRules& next) {
                        next.things.erase(next.things.begin() + static_cast<std::ptrdiff_t>(position));
                    }};
    }
}

void Program::addSentences(std::size_t source) {
    const Source& from = sources[source];
    for (std::size_t position = 0; position < from.rules.sentences.size(); ++position) {
        const Sentence& sentence = *from.rules.sentences[position];
        PlayedRule rule{(from.pack.empty() ? "" : from.pack + '/') + idOf(sentence), sentence.name, sentence.text,
                        source, position};
        rule.label = position < from.labels.size() ? from.labels[position] : Text::own(sentence.name);
        if (!from.isDerived && written_++ >= limits::sentences) {
            flaws.push_back({tooLarge,
                             Text("a game can have {} rules, and “{}” is one too many", limits::sentences, rule.label),
                             source, itemOf(rule)});
            return;
        }
        if (!from.isDerived && std::ranges::find(rules, rule.id, &PlayedRule::id) != rules.end()) {
            flaws.emplace_back(Flaw{ruleDuplicate, Text("two rules have the id “{}”", rule.id), source, itemOf(rule)})
                .fix = {Text("Give it another id"), [position](OwnRules& next) {
                            next.sentences[position].edit(
                                [&](Sentence& own) { own.id = idOf(own) + '-' + std::to_string(position + 1); });
                        }};
        }
        add(std::move(rule), Type::Sentence);
    }
}

void Program::addRuleOf(KindId id) {
    const Kind& kind = kinds[id];
    const Thing& thing = **kind.thing;
    const std::vector<Shared<Thing>>& things = sources[kind.source].rules.things;
    const auto position = static_cast<std::size_t>(std::ranges::find(things, *kind.thing) - things.begin());
    PlayedRule rule{"thing/" + thing.id, nameOf(thing), {}, kind.source, position, id};
    rule.label = Text::own(rule.name);
    if (thing.nature == Nature::Title) {
        add(std::move(rule), Type::Award);
    } else if ((thing.nature == Nature::Counter ? thing.keeper == Keeper::Player : kind.isToken) &&
               !thing.worth.empty()) {
        rule.label = Text("Scoring {}", kind.plural);
        rule.name = rule.label.str();
        rules.push_back(std::move(rule));
    } else if ((thing.nature == Nature::Feature && thing.points) || (thing.nature == Nature::Piece && !kind.isToken)) {
        rule.label = Text(thing.nature == Nature::Piece ? "Placing {}" : "Scoring {}", kind.plural);
        rule.name = rule.label.str();
        rules.push_back(std::move(rule));
    }
}

void Program::add(PlayedRule rule, Type type) {
    const auto index = static_cast<RuleIndex>(rules.size());
    PlayedRule& added = rules.emplace_back(std::move(rule));
    added.root = &bind(*this, index, type);
    added.isFlawed = !added.root->isUnderstood;
    added.isOff = isSwitchedOff(*this, *added.root);
}

void Program::layOutMemory() {
    for (const KindId id : kinds.of({Nature::Counter, Nature::Deck, Nature::Title})) {
        Kind& kind = kinds[id];
        kind.memory = numbers.size();
        if (kind.nature == Nature::Deck && kind.thing) {
            std::ranges::transform(facesOf(**kind.thing), std::back_inserter(numbers), &Face::count);
        } else if (kind.thing) {
            numbers.insert(numbers.end(), engine::mostSeats, kind.nature == Nature::Counter ? (*kind.thing)->start : 0);
        }
    }
    for (PlayedRule& rule : rules) {
        if (rule.is("may") || (rule.is("when") && rule.isPlayed() && !rule.root->in("once").front()->isFallback)) {
            // How often each seat has used it, and the turn that this count is for.
            rule.memory = numbers.size();
            numbers.insert(numbers.end(), engine::mostSeats + 1, 0);
        }
    }
}

void Program::listen() {
    const auto note = [&](Signal signal, Listener listener) {
        listeners_.resize(std::max(listeners_.size(), indexOf(signal) + 1));
        listeners_[indexOf(signal)].push_back(listener);
    };
    for (const RuleIndex index : ruleIndices()) {
        const Node* root = rules[index].isPlayed() ? rules[index].root : nullptr;
        if (root == nullptr) {
            continue;
        }
        if (root->type == Type::Award) {
            titles.push_back(index);
        } else if (root->word->signal != Signal::None) {
            note(root->word->signal, {index, root});
        } else {
            for (const Node* event : root->blanks.front()) {
                note(event->word->signal, {index, event});
            }
        }
    }
}

const Term& Program::termOf(const PlayedRule& rule) const {
    const OwnRules& own = sources[rule.source].rules;
    return rule.thing == noKind ? own.sentences[rule.position]->body : own.things[rule.position]->award;
}

ItemPath Program::itemOf(const PlayedRule& rule) const {
    const OwnRules& own = sources[rule.source].rules;
    if (rule.thing != noKind) {
        return rules::itemOf(*own.things[rule.position]) / "goes_to";
    }
    const std::string id = idOf(*own.sentences[rule.position]);
    const auto earlier = std::ranges::count_if(std::span(own.sentences).first(rule.position),
                                               [&](const Shared<Sentence>& each) { return idOf(*each) == id; });
    return (ItemPath("played_rules") / id).repeat(static_cast<int>(earlier));
}

ItemPath Program::itemOf(const Node& node) const {
    return itemAt(itemOf(rules[node.rule]), termOf(rules[node.rule]), node.path);
}

Edit<OwnRules> Program::editing(const PlayedRule& rule, std::function<void(Term&)> change) const {
    return [isThing = rule.thing != noKind, position = rule.position, change = std::move(change)](OwnRules& next) {
        if (isThing) {
            next.things[position].edit([&](Thing& thing) { change(thing.award); });
        } else {
            next.sentences[position].edit([&](Sentence& sentence) { change(sentence.body); });
        }
    };
}

Edit<OwnRules> Program::removing(const PlayedRule& rule) const {
    return [isThing = rule.thing != noKind, position = static_cast<std::ptrdiff_t>(rule.position)](OwnRules& next) {
        if (isThing) {
            next.things.erase(next.things.begin() + position);
        } else {
            next.sentences.erase(next.sentences.begin() + position);
        }
    };
}

Flaw& Program::addFlaw(const Rule& rule, const Text& message, const Node& node) {
    const PlayedRule& holder = rules[node.rule];
    return flaws.emplace_back(
        Flaw{rule, Text("in “{}”, {}", holder.name, message), holder.source, itemOf(node), &node});
}

ItemPath itemOf(const Thing& thing) {
    return ItemPath("things") / thing.id;
}

std::optional<int> parseAmount(std::string_view text) {
    const std::string word = folded(text);
    const char* end = word.data() + word.size();
    int value = 0;
    const auto [stop, error] = std::from_chars(word.data() + (word.starts_with('+') ? 1 : 0), end, value);
    const std::string_view rest(stop, end);
    const bool isWhole = rest.empty() || rest == ".0" || rest == ".00";
    return error == std::errc() && isWhole && limits::amount.contains(value) ? std::optional(value) : std::nullopt;
}

std::optional<int> parseSetting(const Thing& option, std::string_view text) {
    if (option.choices.empty()) {
        return parseAmount(text);
    }
    const auto found = std::ranges::find(option.choices, folded(text), [](const auto& each) { return folded(each); });
    return found == option.choices.end() ? std::nullopt
                                         : std::optional(static_cast<int>(found - option.choices.begin()));
}

} // namespace tilewright::rules
