#include "model/rules/offers.h"

#include "model/rules/binder.h"

#include <set>

namespace tilewright::rules {
namespace {

Type sortOf(const Node& node) {
    return node.type == Type::Kind ? typeOf(node.natures.front()) : node.type;
}

std::span<const Node* const> listOf(const Node& node) {
    return node.holder == nullptr ? std::span<const Node* const>() : node.holder->in(node.blank->key);
}

bool isInFirstBlank(const Node& node) {
    return node.holder != nullptr && node.blank == &node.holder->word->blanks.front();
}

/// The sorts of item that the node may give: what its blank takes, its neighbours give, and its word must pass on.
Types sortsAllowed(const Node& node) {
    Types allowed = node.blank->accepts.contains(Type::Kind) ? selections : node.blank->accepts;
    for (const Node* other : listOf(node)) {
        if (other != &node && other->isUnderstood && selections.contains(sortOf(*other))) {
            allowed = allowed & Types{sortOf(*other)};
        }
    }
    if (isInFirstBlank(node) && node.holder->word->gives.size() > 1) {
        allowed = allowed & sortsAllowed(*node.holder) & node.holder->blank->accepts;
    }
    return allowed;
}

bool isToLeaveItsPlace(const Node& node) {
    return node.blank->use == Use::Moves || node.blank->use == Use::Removes ||
           (isInFirstBlank(node) && node.holder->word->gives.size() > 1 && isToLeaveItsPlace(*node.holder));
}

bool fits(const Program& program, const Node& node, Nature nature) {
    if (printed.contains(nature) && isToLeaveItsPlace(node)) {
        return false;
    }
    if (node.blank->accepts.contains(Type::Kind)) {
        // Players are at no place, and nobody owns a part of the map.
        constexpr Natures unowned{Nature::Hex, Nature::Edge, Nature::Corner};
        return node.blank->natures.contains(nature) && sortsAllowed(node).contains(typeOf(nature)) &&
               (nature != Nature::Player || node.holder->in("at").empty()) &&
               (!unowned.contains(nature) || node.holder->in("of").empty());
    }
    return program.vocabulary.impliedBy(nature, sortsAllowed(node)) != nullptr;
}

Term starterFor(const BlankSpec& blank) {
    if (blank.accepts.contains(Type::Number)) {
        return termOf(blank.fallback == "1" ? 2 : 1);
    }
    if (blank.accepts.contains(Type::Branch)) {
        return termOf({{"branch", {Term()}}, {"do", {Term()}}});
    }
    return {blank.choices.size() > 1 ? std::string(blank.choices[1].key) : std::string()};
}

bool canMove(const std::vector<Term>& terms, const BlankSpec& from, const BlankSpec& to) {
    return !terms.empty() && (from.accepts - to.accepts).empty() && (from.natures - to.natures).empty() &&
           from.choices.data() == to.choices.data() && (to.isList || terms.size() == 1) &&
           (from.lends == to.lends || from.lends == Lends::Nothing);
}

/// The word, with what the old term holds in each blank of the same name, or with the old term in its first.
Term reworded(const Term& old, const WordSpec* oldWord, std::optional<Type> oldType, const WordSpec& word) {
    Term term{std::string(word.key)};
    for (const BlankSpec& blank : word.blanks) {
        const bool isFirst = &blank == &word.blanks.front();
        const BlankSpec* same = oldWord == nullptr || oldWord->blanks.empty() ? nullptr
                                : isFirst                                     ? &oldWord->blanks.front()
                                                                              : oldWord->find(blank.key);
        const std::vector<Term>* kept = same == nullptr ? nullptr : old.find(same->key);
        if (kept != nullptr && canMove(*kept, *same, blank) && (word.gives.size() == 1 || !isFirst)) {
            term[blank.key] = *kept;
        } else if (isFirst && oldType && blank.accepts.contains(*oldType)) {
            term[blank.key] = {old};
        } else if (!blank.isOptional) {
            const bool isPair =
                blank.accepts.contains(Type::Branch) || (blank.isList && blank.accepts.contains(Type::Number));
            term[blank.key].assign(isPair ? 2 : 1,
                                   word.gives.contains(Type::Test) && isFirst ? Term() : starterFor(blank));
        } else if (blank.key == "at-least" && word.gives.contains(Type::Test)) {
            term[blank.key] = {termOf(2)};
        }
    }
    if (word.gives.contains(Type::Number) && !term.blanks.empty() && word.blanks.front().isList &&
        word.blanks.front().accepts.contains(Type::Number) && term.blanks.front().terms.size() == 1) {
        term.blanks.front().terms.push_back(termOf(1));
    }
    return term;
}

/// An exact number takes the place of a range, and a range that of an exact number.
void dropOtherBounds(Term& test, std::string_view added) {
    const auto isRange = [](std::string_view key) { return key == "at-least" || key == "at-most"; };
    std::erase_if(test.blanks, [&](const auto& blank) {
        return added == "exactly" ? isRange(blank.key) : isRange(added) && blank.key == "exactly";
    });
}

Text anotherOf(Type type) {
    return Text(type == Type::Effect   ? "another effect"
                : type == Type::Test   ? "another condition"
                : type == Type::Change ? "another change"
                                       : "another alternative");
}

void addWords(const Program& program, const Node& node, std::vector<Offer>& offers) {
    const Types allowed = node.blank->accepts.contains(Type::Kind) ? node.blank->accepts : sortsAllowed(node);
    for (const WordSpec* word : wordsFitting(program, *node.blank, *node.reach)) {
        const bool lacksNames = !word->blanks.empty() && !word->blanks.front().natures.empty() &&
                                word->blanks.front().natures == Natures{Nature::Option} &&
                                program.kinds.of({Nature::Option}).empty();
        if (word == node.word || !isWithinReach(*word, *node.reach, allowed) || lacksNames) {
            continue;
        }
        // Only a condition or a number is wrapped in another, as by "not" or a sum.
        const bool wraps = node.isUnderstood && (node.type == Type::Test || node.type == Type::Number);
        const auto apply = [path = node.path, oldWord = node.word,
                            oldType = wraps ? std::optional(node.type) : std::nullopt, word](Term& root) {
            Term& term = reach(root, path);
            term = reworded(term, oldWord, term.word.empty() ? std::nullopt : oldType, *word);
        };
        offers.push_back({Text(word->title), word->gives.size() > 1 ? Type::Kind : word->gives.front(), noKind, apply,
                          word->isSingle && selections.contains(word->gives.front()), word});
    }
}

} // namespace

Text labelOf(const Kinds& kinds, KindId id) {
    const Kind& kind = kinds[id];
    const auto isNamesake = [&](KindId member) { return kinds[member].name.str() == kind.name.str(); };
    return std::ranges::any_of(kind.members, isNamesake) ? Text("{} of any kind", kind.name) : kind.name;
}

std::function<void(Term&)> filling(const Node& node, const std::string& text) {
    return [path = node.path, text](Term& root) { reach(root, path) = {text}; };
}

std::vector<Offer> replacementsFor(const Program& program, const Node& node) {
    std::vector<Offer> offers;
    for (const Word& word : node.blank->accepts.contains(Type::Stencil) ? namedStencils() : node.blank->choices) {
        offers.push_back({node.blank->choices.empty() ? Text("{}…", Text(word.label)) : Text(word.label),
                          {},
                          noKind,
                          filling(node, std::string(word.key))});
    }
    if (node.blank->accepts.contains(Type::Choice) && node.blank->choices.empty() && !node.holder->kinds.empty()) {
        for (std::set<std::string> seen;
             const std::string& value : choicesOf(**program.kinds[node.holder->kinds.front()].thing)) {
            if (seen.insert(value).second) {
                offers.push_back({Text::verbatim(value), {}, noKind, filling(node, value)});
            }
        }
    }
    for (const KindId id : kindsFitting(program, *node.blank)) {
        const Kind& kind = program.kinds[id];
        const bool isChoice = kind.nature == Nature::Option && !(*kind.thing)->choices.empty();
        const bool suitsOption =
            kind.nature != Nature::Option || isChoice == (node.holder != nullptr && node.holder->is("option"));
        const bool isListed =
            std::ranges::any_of(listOf(node), [&](const Node* other) { return other != &node && other->named == id; });
        if (fits(program, node, kind.nature) && suitsOption && !isListed) {
            offers.push_back({labelOf(program.kinds, id), kind.nature, id, filling(node, kind.id)});
        }
    }
    addWords(program, node, offers);
    return offers;
}

Natures naturesFitting(const Program& program, const Node& node) {
    Natures natures;
    for (const Nature nature : (declarable | Natures{Nature::Sign}) - program.vocabulary.dialect.lacking) {
        natures.set(nature, nature != Nature::Option && fits(program, node, nature));
    }
    return natures;
}

std::vector<Offer> refinementsOf(const Node& node) {
    std::vector<Offer> offers;
    for (std::size_t index = 0; node.word != nullptr && index < node.blanks.size(); ++index) {
        const BlankSpec& blank = node.word->blanks[index];
        const bool isUsed = node.has(index) && !node[index].isFallback;
        const bool growsHere =
            blank.isList && (blank.accepts.contains(Type::Effect) || blank.accepts.contains(Type::Test) ||
                             blank.accepts.contains(Type::Change) || blank.accepts.contains(Type::Branch));
        // A number that the sentence shows anyway is changed where it stands.
        if ((isUsed && !growsHere) || (blank.key == "amount" && !node.is("put") && !node.is("build"))) {
            continue;
        }
        Path path = node.path;
        path.push_back({std::string(node.word->key), std::string(blank.key), isUsed ? node.blanks[index].size() : 0});
        offers.push_back({isUsed ? anotherOf(blank.accepts.front()) : Text(blank.label),
                          {},
                          noKind,
                          [path, starter = starterFor(blank)](Term& root) {
                              reach(root, path) = starter;
                              dropOtherBounds(reach(root, Path(path.begin(), path.end() - 1)), path.back().key);
                          }});
    }
    return offers;
}

std::vector<Offer> rearrangementsOf(const Node& node) {
    std::vector<Offer> offers;
    if (node.holder == nullptr) {
        return offers;
    }
    const std::size_t index = node.path.back().index;
    const std::size_t count = listOf(node).size();
    const auto inList = [path = node.path, meant = node.text](const auto& change) {
        return [=](Term& root) {
            if (Term& own = reach(root, path); own.word.empty()) {
                own.word = meant;
            }
            change(reach(root, Path(path.begin(), path.end() - 1))[path.back().key]);
        };
    };
    if (node.blank->isList) {
        offers.push_back({Text("Add another after this"),
                          {},
                          noKind,
                          inList([index, starter = starterFor(*node.blank)](std::vector<Term>& terms) {
                              terms.insert(terms.begin() + static_cast<std::ptrdiff_t>(index) + 1, starter);
                          })});
    }
    for (const std::size_t other : {index - 1, index + 1}) {
        if (other < count && (node.type == Type::Effect || node.type == Type::Branch || node.type == Type::Number)) {
            offers.push_back(
                {Text(other < index ? "Move earlier" : "Move later"), {}, noKind, inList([=](std::vector<Term>& terms) {
                     std::swap(terms[index], terms[other]);
                 })});
        }
    }
    if (count > 1 || (node.blank->isOptional && !node.isFallback)) {
        offers.push_back({Text("Remove this"), {}, noKind, [path = node.path](Term& root) { erase(root, path); }});
    }
    return offers;
}

} // namespace tilewright::rules
