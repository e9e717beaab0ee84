#include "model/rules/binder.h"

#include "model/common/rule_text.h"

namespace tilewright::rules {
namespace {

using SharedReach = std::shared_ptr<const Reach>;

constexpr Types allTypes = [] {
    Types all;
    for (const Type type : every<Type>) {
        all.insert(type);
    }
    return all;
}();

SharedReach widened(const SharedReach& reach, Slot slot, Referent referent) {
    auto wider = std::make_shared<Reach>(*reach);
    (*wider)[slot] = std::move(referent);
    return wider;
}

/// What the items of a word's first blank are.
Referent firstOf(const Node& node) {
    const bool isNamed = node.word->blanks.front().accepts.contains(Type::Kind);
    const Type given = node.has(0) && selections.contains(node[0].type) ? node[0].type : Type::Thing;
    return {isNamed && !node.natures.empty() ? typeOf(node.natures.front()) : given, node.kinds};
}

Text wanted(const BlankSpec& blank) {
    std::vector<Text> sorts;
    for (const Nature nature : blank.natures) {
        sorts.emplace_back("a {}", nature);
    }
    for (const Type type : blank.accepts - Types{Type::Kind}) {
        sorts.emplace_back("{}", type);
    }
    return alternatives(sorts);
}

class Binder {
public:
    Binder(Program& program, RuleIndex rule) : program_(program), rule_(rule) {}

    Node& bind(const Term& term, const BlankSpec& blank, Path path, SharedReach reach, const Node* holder = nullptr) {
        Node& node = program_.nodes.emplace_back();
        node.index = static_cast<std::uint32_t>(program_.nodes.size() - 1);
        node.rule = rule_;
        node.text = term.word;
        node.type = blank.accepts.front();
        node.holder = holder;
        node.blank = &blank;
        node.path = std::move(path);
        node.reach = std::move(reach);
        node.isFallback = term.blanks.empty() && !blank.fallback.empty() && folded(term.word) == blank.fallback;
        if (++terms_ > limits::terms || std::ssize(node.path) > limits::depth) {
            node.isUnderstood = false;
            if (!std::exchange(isTooLarge_, true)) {
                fail(node, tooLarge,
                     Text("there are more than {} words, or they lie more than {} deep", limits::terms, limits::depth));
            }
        } else if (term.word.empty()) {
            hasEmptyBlank_ = true;
            fail(node, blankEmpty, Text("a blank is still empty: {}", Text(blank.label)));
        } else if (!term.blanks.empty() || !bindLiteral(node)) {
            bindWord(node, term);
        }
        return node;
    }

private:
    Flaw& fail(Node& node, const Rule& rule, const Text& message) {
        node.isUnderstood = false;
        return program_.addFlaw(rule, message, node);
    }

    void failUnknown(Node& node, const std::vector<std::string_view>& known) {
        const std::string nearest(nearestWord(known, node.text));
        if (nearest.empty()) {
            fail(node, wordUnknown, Text("“{}” is not known; {} belongs there", node.text, wanted(*node.blank)));
            return;
        }
        fail(node, wordUnknown, Text("“{}” is not known; the nearest word that fits is “{}”", node.text, nearest))
            .fix = {Text("Use “{}”", nearest),
                    program_.editing(program_.rules[rule_], [path = node.path, nearest](Term& root) {
                        Term& term = reach(root, path);
                        term.word = nearest;
                        if (!term.blanks.empty()) {
                            term.blanks.front().key = nearest;
                        }
                    })};
    }

    /// A choice's words are its blank's, or those of the option or deck that its word names.
    std::vector<std::string> choicesFor(const Node& node) const {
        std::vector<std::string> keys;
        for (const Word& word : node.blank->choices) {
            keys.emplace_back(word.key);
        }
        return keys.empty() && !node.holder->kinds.empty()
                   ? choicesOf(**program_.kinds[node.holder->kinds.front()].thing)
                   : keys;
    }

    bool bindLiteral(Node& node) {
        const Types accepts = node.blank->accepts;
        if (accepts.contains(Type::Choice)) {
            const std::vector<std::string> keys = choicesFor(node);
            const auto found = std::ranges::find(keys, folded(node.text), folded);
            node.value = static_cast<int>(found - keys.begin());
            for (std::size_t index = 0; node.blank->choices.empty() && index < std::min(keys.size(), limits::faces);
                 ++index) {
                node.hint |= folded(keys[index]) == folded(node.text) ? std::uint64_t{1} << index : 0;
            }
            if (found == keys.end()) {
                failUnknown(node, {keys.begin(), keys.end()});
            }
        } else if (accepts.contains(Type::Stencil)) {
            bindStencil(node);
        } else if (const auto number = accepts.contains(Type::Number) ? parseAmount(node.text) : std::nullopt) {
            node.type = Type::Number;
            node.value = *number;
        } else if (accepts.contains(Type::Number) &&
                   folded(node.text).find_first_not_of("+-.,0123456789") == std::string::npos) {
            fail(node, wordMisplaced,
                 Text("“{}” is not a whole number from {} to {}", node.text, limits::amount.lowest,
                      limits::amount.highest));
        } else if (!accepts.contains(Type::Label)) {
            return bindName(node);
        }
        return true;
    }

    void bindStencil(Node& node) {
        if (const std::optional<Stencil> stencil = parseStencil(node.text)) {
            node.stencil = *stencil;
        } else if (node.text.find('/') != std::string::npos) {
            fail(node, wordMisplaced, Text("“{}” is not a square of 1, 3, 5 or 7 rows of “x” and “.”", node.text));
        } else {
            std::vector<std::string_view> keys;
            std::ranges::transform(namedStencils(), std::back_inserter(keys), &Word::key);
            failUnknown(node, keys);
        }
    }

    bool bindName(Node& node) {
        const std::optional<KindId> id = program_.kinds.find(node.text, node.blank->natures);
        if (!id) {
            return false;
        }
        const Kind& kind = program_.kinds[*id];
        if (node.blank->natures.contains(kind.nature)) {
            node.type = Type::Kind;
            node.named = *id;
            node.setKinds(kind.members.empty() ? KindIds{*id} : kind.members);
            node.natures = {kind.nature};
            return true;
        }
        const WordSpec* implied = program_.vocabulary.impliedBy(kind.nature, node.blank->accepts);
        if (implied != nullptr) {
            fill(node, *implied, termOf({{std::string(implied->key), {{node.text}}}}));
        }
        return implied != nullptr;
    }

    void bindWord(Node& node, const Term& term) {
        const BlankSpec& blank = *node.blank;
        const std::string key = folded(term.word);
        if (const WordSpec* word = program_.vocabulary.find(key, blank.accepts)) {
            fill(node, *word, term);
        } else if (program_.vocabulary.find(key, allTypes) != nullptr || program_.kinds.find(key)) {
            fail(node, wordMisplaced, Text("“{}” stands where {} belongs", term.word, wanted(blank)));
        } else {
            std::vector<std::string_view> known;
            std::ranges::transform(wordsFitting(program_, blank, *node.reach), std::back_inserter(known),
                                   &WordSpec::key);
            for (const KindId id : term.blanks.empty() ? kindsFitting(program_, blank) : KindIds()) {
                known.emplace_back(program_.kinds[id].id);
            }
            failUnknown(node, known);
        }
    }

    void fill(Node& node, const WordSpec& word, const Term& term) {
        node.word = &word;
        node.type = (word.gives & node.blank->accepts).front();
        node.blanks.resize(word.blanks.size());
        checkKeys(node, term);
        SharedReach reach = node.reach;
        for (std::size_t index = 0; index < word.blanks.size(); ++index) {
            fillBlank(node, index, term.find(word.blanks[index].key), lentBy(node, word.blanks[index].lends, reach));
            if (index == 0) {
                takeKinds(node);
                reach = withSubject(node, reach);
            }
        }
        if (word.refersTo) {
            refer(node);
        } else if (word.gives.size() > 1 && node.has(0) && node[0].isUnderstood) {
            node.type = firstOf(node).type;
            if (!node.blank->accepts.contains(node.type)) {
                fail(node, wordMisplaced, Text("{} stand where {} belongs", node.type, wanted(*node.blank)));
            }
        }
    }

    void checkKeys(Node& node, const Term& term) {
        std::vector<std::string_view> keys;
        std::ranges::transform(node.word->blanks, std::back_inserter(keys), &BlankSpec::key);
        for (const Term::Filling& given : term.blanks) {
            if (node.word->find(given.key) != nullptr || (given.key == term.word && given.terms.empty())) {
                continue;
            }
            const std::string nearest(nearestWord(keys, given.key));
            Flaw& flaw =
                fail(node, wordUnknown,
                     keys.empty() ? Text("“{}” has no blanks to fill", term.word)
                                  : Text("“{}” has no blank “{}”; the nearest is “{}”", term.word, given.key, nearest));
            flaw.item = flaw.item / given.key;
            if (!keys.empty() && term.find(nearest) == nullptr) {
                const auto rename = [path = node.path, key = given.key, nearest](Term& root) {
                    std::ranges::find(reach(root, path).blanks, key, &Term::Filling::key)->key = nearest;
                };
                flaw.fix = {Text("Use “{}”", nearest), program_.editing(program_.rules[rule_], rename)};
            }
            return;
        }
    }

    void fillBlank(Node& node, std::size_t index, const std::vector<Term>* given, SharedReach reach) {
        const BlankSpec& blank = node.word->blanks[index];
        const std::vector<Term> meant(blank.isOptional && blank.fallback.empty() ? 0 : 1,
                                      {std::string(blank.fallback)});
        Node* last = nullptr;
        for (const Term& term : given != nullptr && !given->empty() ? *given : meant) {
            Path path = node.path;
            path.push_back({std::string(node.word->key), std::string(blank.key), node.blanks[index].size()});
            Node& inner = bind(term, blank, std::move(path), reach, &node);
            if ((blank.use == Use::Moves || blank.use == Use::Removes) && !inner.natures.empty() &&
                (inner.natures - printed).empty()) {
                fail(inner, wordMisplaced,
                     Text("a {} is printed in its place, and cannot leave it", inner.natures.front()));
            }
            if (last != nullptr) {
                checkNeighbours(*last, inner);
                last->next = &inner;
            }
            node.blanks[index].push_back(last = &inner);
            node.isUnderstood = node.isUnderstood && inner.isUnderstood;
            if (isTooLarge_) {
                return;
            }
            if (const std::optional<Slot> slot = inner.word == nullptr ? std::nullopt : inner.word->leaves) {
                const Referent left = *slot == Slot::Drawn ? Referent{Type::Number, inner.kinds} : firstOf(inner);
                reach = widened(reach, *slot == Slot::Subject ? slotFor(left.type) : *slot, left);
            }
        }
    }

    void checkNeighbours(const Node& last, Node& node) {
        const auto sortOf = [](const Node& each) {
            return each.type == Type::Kind ? typeOf(each.natures.front()) : each.type;
        };
        if (!node.blank->isList) {
            fail(node, wordMisplaced, Text("“{}” takes one value, not a list", node.blank->key));
        } else if (last.isUnderstood && node.isUnderstood && selections.contains(sortOf(node)) &&
                   sortOf(last) != sortOf(node)) {
            fail(node, wordMisplaced, Text("one list holds both {} and {}", sortOf(last), sortOf(node)));
        }
    }

    static void takeKinds(Node& node) {
        for (const Node* inner : node.blanks.front()) {
            node.natures = node.natures | inner->natures;
            KindIds kinds = node.kinds;
            std::ranges::copy_if(inner->kinds, std::back_inserter(kinds), [&](KindId id) { return !node.names(id); });
            node.setKinds(std::move(kinds));
        }
        // What a word makes of its first blank, such as the owners of some pieces, is of no known kind.
        if (node.word->gives.size() == 1 && selections.contains(node.type) && node.has(0) &&
            node[0].type != Type::Kind) {
            node.setKinds({});
            node.natures = {};
        }
    }

    /// The rest of a sentence may speak of what all its events are about.
    static SharedReach withSubject(const Node& node, const SharedReach& reach) {
        if (node.type != Type::Sentence || !node.has(0) || node[0].word == nullptr || !node[0].word->subject) {
            return reach;
        }
        const Type type = *node[0].word->subject;
        const bool isShared = std::ranges::all_of(node.blanks.front(), [&](const Node* event) {
            return event->word != nullptr && event->word->subject == type &&
                   event->word->companion == node[0].word->companion;
        });
        if (!isShared) {
            return reach;
        }
        const SharedReach wider = widened(reach, Slot::Subject, {type, type == Type::Tile ? KindIds() : node.kinds});
        const std::optional<Type> companion = node[0].word->companion;
        return companion ? widened(wider, slotFor(*companion), {*companion}) : wider;
    }

    static SharedReach lentBy(const Node& node, Lends lends, SharedReach reach) {
        if (lends == Lends::ThatPlayer || lends == Lends::ThatAndPlayer) {
            reach = widened(reach, Slot::Player, {Type::Player});
        }
        if (lends == Lends::Nothing || lends == Lends::ThatPlayer) {
            return reach;
        }
        if (lends == Lends::Own) {
            return widened(reach, Slot::It, {node.type});
        }
        const Referent first = firstOf(node);
        return widened(reach, lends == Lends::It ? Slot::It : slotFor(first.type), first);
    }

    void refer(Node& node) {
        if (!isWithinReach(*node.word, *node.reach, node.blank->accepts)) {
            // What it means may be about to be filled in.
            node.isUnderstood = false;
            if (hasEmptyBlank_) {
                return;
            }
            fail(node, wordMisplaced, Text("nothing comes before “{}” that it could mean there", node.text));
            return;
        }
        const Referent& referent = *(*node.reach)[*node.word->refersTo];
        node.type = referent.type;
        node.setKinds(referent.kinds);
    }

    Program& program_;
    RuleIndex rule_;
    int terms_ = 0;
    bool isTooLarge_ = false;
    bool hasEmptyBlank_ = false;
};

} // namespace

const Node& bind(Program& program, RuleIndex rule, Type type) {
    static const BlankSpec sentence = blank("", Type::Sentence, "a kind of sentence");
    static const BlankSpec award = blank("", Type::Award, "who holds it");
    return Binder(program, rule)
        .bind(program.termOf(program.rules[rule]), type == Type::Award ? award : sentence, {},
              std::make_shared<Reach>());
}

bool isWithinReach(const WordSpec& word, const Reach& reach, Types wanted) {
    if (!word.refersTo) {
        return !(word.gives & wanted).empty();
    }
    const std::optional<Referent>& referent = reach[*word.refersTo];
    return referent && (word.gives & wanted).contains(referent->type);
}

std::vector<const WordSpec*> wordsFitting(const Program& program, const BlankSpec& blank, const Reach& reach) {
    std::vector<const WordSpec*> words;
    for (const WordSpec& word : program.vocabulary.all()) {
        if (isWithinReach(word, reach, blank.accepts)) {
            words.push_back(&word);
        }
    }
    return words;
}

KindIds kindsFitting(const Program& program, const BlankSpec& blank) {
    Natures natures = blank.natures;
    for (const Nature nature : every<Nature>) {
        if (program.vocabulary.impliedBy(nature, blank.accepts) != nullptr) {
            natures.insert(nature);
        }
    }
    return program.kinds.of(natures);
}

} // namespace tilewright::rules
