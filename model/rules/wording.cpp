#include "model/rules/wording.h"

#include "model/common/game_words.h"
#include "model/rules/idioms.h"

#include <cctype>
#include <set>

namespace tilewright::rules {
namespace {

enum class Form : std::uint8_t { Each, One, Several };

/// Where the bracket that starts the phrase closes, and where its own bar stands, if it has one.
std::pair<std::size_t, std::size_t> extentOfBracket(std::string_view phrase) {
    std::size_t bar = std::string_view::npos;
    std::size_t end = 0;
    for (int depth = 0; end < phrase.size(); ++end) {
        depth += phrase[end] == '[' ? 1 : phrase[end] == ']' ? -1 : 0;
        bar = phrase[end] == '|' && depth == 1 ? end : bar;
        if (depth == 0) {
            break;
        }
    }
    return {end, std::min(bar, end)};
}

/// A key such as "number.held" names a blank of the word in another blank. This gives that word, and shortens the key.
const Node& holderOf(const Node& node, std::string_view& key) {
    const std::size_t dot = key.find('.');
    if (dot == std::string_view::npos || dot > key.find_first_of(":#")) {
        return node;
    }
    const Node& inner = *node.in(key.substr(0, dot)).front();
    key.remove_prefix(dot + 1);
    return inner;
}

bool isPartOfPrice(const Node& effect) {
    return effect.is("pay") && effect.in("by").front()->isFallback;
}

bool holdsEffects(const Node& effect) {
    return std::ranges::any_of(effect.blanks, [](const std::vector<const Node*>& nodes) {
        return !nodes.empty() && (nodes.front()->type == Type::Effect || nodes.front()->type == Type::Branch);
    });
}

const char* joinerBetween(const Node& effect, const Node& next, bool areAtTop) {
    const bool endsBlock = holdsEffects(effect) || (areAtTop && holdsEffects(next));
    return next.type == Type::Branch ? "; and " : !endsBlock ? ", then " : areAtTop ? ". Then " : "; after that, ";
}

/// Whether a test is about this reference and nothing else, and has words for describing it.
bool describes(const Node& test, std::string_view reference) {
    if (test.is("not")) {
        return test.blanks[0].size() == 1 && test[0].in("at").empty() && describes(test[0], reference);
    }
    // A description may leave out a blank, which must be seen until it is filled.
    if (test.word == nullptr || test.word->describing == nullptr || (test.is("shows") && !test[0].isUnderstood)) {
        return false;
    }
    const std::span<const Node* const> subject = test.word->find("at") != nullptr ? test.in("at") : test.blanks[0];
    return subject.size() == 1 && subject.front()->is(reference);
}

bool allDescribe(std::span<const Node* const> tests, std::string_view reference) {
    return std::ranges::all_of(tests, [&](const Node* test) { return describes(*test, reference); });
}

/// An optional blank's own label offers it, and would not fit in the sentence.
const char* labelOfEmpty(const BlankSpec& blank) {
    const Type type = blank.accepts.front();
    return !blank.isOptional                      ? blank.label
           : type == Type::Test                   ? "a condition"
           : type == Type::Effect                 ? "an effect"
           : type == Type::Number                 ? "a number"
           : blank.accepts == Types{Type::Player} ? "a player"
           : type == Type::Kind                   ? "something"
                                                  : "a place";
}

/// Such a filter comes before the place, so that nobody takes it to be about that.
bool hasShortFilter(const Node& finder) {
    const std::span<const Node* const> at = finder.in("at");
    return !at.empty() && !at.front()->is("it") && !finder.in("where").empty() && allDescribe(finder.in("where"), "it");
}

std::string_view usualJoiner(Type type, Form form, bool isLast) {
    if (type == Type::Event || type == Type::Value || (selections.contains(type) && form == Form::One)) {
        return " or ";
    }
    return type == Type::Direction && !isLast ? ", " : type == Type::Test || type == Type::Deed ? ", and " : " and ";
}

class Writer {
public:
    Writer(const Program& program, bool isForEditor) : program_(program), isForEditor_(isForEditor) {}

    std::vector<Fragment> fragments;

    void write(const Node& node, Form form = Form::Each) {
        if (node.word != nullptr) {
            const char* idiom = isForEditor_ ? nullptr : idiomFor(program_, node);
            expand(idiom != nullptr ? idiom : node.word->phrase, node, form);
        } else if (node.text.empty()) {
            say(Text(labelOfEmpty(*node.blank)), node);
        } else if (node.named != noKind) {
            say(program_.kinds[node.named].name, node);
        } else if (node.isUnderstood && node.type == Type::Stencil) {
            say(inWords(node.stencil), node);
        } else if (node.isUnderstood && !node.blank->choices.empty()) {
            say(Text(node.blank->choices[static_cast<std::size_t>(node.value)].label), node);
        } else {
            say(node.text, node);
        }
    }

    void writeAll(std::span<const Node* const> nodes, Form form, std::string_view joiner = {}) {
        const Type type = nodes.front()->blank->accepts.front();
        if (type == Type::Effect || type == Type::Branch) {
            return writeEffects(nodes);
        }
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            const Node& node = *nodes[index];
            if (index > 0) {
                plain(joiner.empty() ? usualJoiner(type, form, index + 1 == nodes.size()) : joiner);
            }
            // Brackets show where an inner sum or a trailing condition ends.
            const bool isNested =
                !joiner.empty() && !node.blanks.empty() && node.blanks[0].size() > 1 && node[0].type != Type::Kind;
            const bool isEnclosed = isNested || (index + 1 < nodes.size() && !node.in("where").empty() &&
                                                 !allDescribe(node.in("where"), "it"));
            plain(isEnclosed ? "(" : "");
            write(node, form);
            plain(isEnclosed ? ")" : "");
        }
    }

    /// "3 points", "2 points for each inn on this road", or "as many points as the result".
    void writeCounted(const Node& amount, const Node& holder, std::string_view noun) {
        const bool isRate = amount.is("product") && amount.blanks[0].size() == 2 && amount.blanks[0][1]->is("count");
        const Node* each = amount.is("count") ? &amount : isRate ? amount.blanks[0][1] : nullptr;
        const Node& rate = isRate ? amount[0] : amount;
        if (each == &amount) {
            say("1", amount);
            writeNoun(holder, noun, true);
        } else if (rate.word == nullptr || (rate.is("setting") && !isForEditor_) || noun.empty()) {
            write(rate);
            writeNoun(holder, noun, fragments.back().text == "1");
        } else {
            plain("as many");
            writeNoun(holder, noun, false);
            plain(" as ");
            write(rate);
        }
        if (each != nullptr) {
            expand(" for each {count}{of:whose}{at:on}{where:which}", *each, Form::Each);
        }
    }

private:
    void say(std::string_view text, const Node& node) {
        if (!text.empty()) {
            fragments.push_back({std::string(text), &node, std::exchange(indent_, std::nullopt)});
        }
    }
    void say(const Text& text, const Node& node) { say(text.str(), node); }
    void plain(std::string_view text) {
        if (!text.empty()) {
            fragments.push_back({std::string(text), nullptr, std::exchange(indent_, std::nullopt)});
        }
    }

    /// The sheet leaves out the tests of options at the head of a rule, which hold or it would not be printed.
    std::vector<const Node*> shownIn(const Node& outer, std::string_view key) const {
        const Node& node = holderOf(outer, key);
        std::vector<const Node*> shown;
        std::ranges::copy_if(node.in(key), std::back_inserter(shown), [&](const Node* inner) {
            return isForEditor_ || node.type != Type::Sentence || !inner->is("option");
        });
        return shown;
    }

    bool isGiven(const Node& node, std::string_view part) const {
        const std::size_t open = part.find('{') + 1;
        const std::vector<const Node*> shown = shownIn(node, part.substr(open, part.find_first_of(":#}", open) - open));
        return !std::ranges::all_of(shown, &Node::isFallback);
    }

    void expand(std::string_view phrase, const Node& node, Form form) {
        while (!phrase.empty()) {
            std::size_t end = std::min(phrase.find_first_of("[{"), phrase.size());
            if (end > 0) {
                say(phrase.substr(0, end--), node);
            } else if (phrase.front() == '{') {
                end = phrase.find('}');
                fillIn(phrase.substr(1, end - 1), node, form);
            } else {
                const auto [close, bar] = extentOfBracket(phrase);
                const std::string_view given = phrase.substr(1, bar - 1);
                expand(isGiven(node, given) ? given : phrase.substr(bar + 1, close - std::min(bar + 1, close)), node,
                       form);
                end = close;
            }
            phrase.remove_prefix(end + 1);
        }
    }

    void fillIn(std::string_view slot, const Node& outer, Form form) {
        const Node& node = holderOf(outer, slot);
        const std::size_t split = std::min(slot.find_first_of(":#"), slot.size());
        const std::string_view key = slot.substr(0, split);
        const std::string_view manner = slot.substr(std::min(split + 1, slot.size()));
        if (key.empty()) {
            return say(nounOf(node), node);
        }
        if (key == "the" || key == "s" || key == "es") {
            constexpr std::array determiners{"each", "one of the", "the"};
            return say(key == "the"         ? std::string_view(determiners[indexOf(form)])
                       : form == Form::Each ? ""
                                            : key,
                       node);
        }
        const std::vector<const Node*> nodes = shownIn(node, key);
        if (nodes.empty() || manner == "?" || writeQualifier(node, nodes, manner)) {
            return;
        }
        if (split < slot.size() && slot[split] == '#') {
            writeCounted(*nodes.front(), node, manner);
        } else if (manner == "often") {
            writeLimit(node);
        } else if (nodes.front()->blank->accepts.contains(Type::Kind)) {
            writeNames(nodes, manner, form);
        } else {
            const Form inner = manner == "~"   ? form
                               : manner == "a" ? Form::One
                               : manner == "s" ? Form::Several
                                               : Form::Each;
            writeAll(nodes, inner, manner.starts_with(' ') ? manner : "");
        }
    }

    void writeDescriptions(std::span<const Node* const> tests) {
        for (const Node* test : tests) {
            plain(test == tests.front() ? "" : " and ");
            const Node& described = test->is("not") ? (*test)[0] : *test;
            say(test->is("not") ? "not " : "", *test);
            const char* idiom = describingIdiomFor(described);
            expand(idiom != nullptr ? idiom : described.word->describing, described, Form::Each);
        }
    }

    void writeConditions(const Node& holder, std::span<const Node* const> tests, bool areFilters) {
        // Brackets part a filter from a place.
        const bool isEnclosed = areFilters && !holder.in("at").empty() && !holder.in("at").front()->is("it") &&
                                (isForEditor_ || !isPlaceInQuestion(program_, *holder.in("at").front()));
        const bool endsInSubject = !areFilters && holder.blanks[0].size() == 1 && holder[0].word != nullptr &&
                                   std::string_view(holder[0].word->phrase).ends_with(":a}");
        plain(isEnclosed ? " (" : areFilters || (endsInSubject && allDescribe(tests, "this-feature")) ? " " : ", ");
        const auto isDescription = [&](const Node* test) {
            return describes(*test, "it") || (!isForEditor_ && describingIdiomFor(*test) != nullptr);
        };
        if (areFilters ? std::ranges::all_of(tests, isDescription)
                       : endsInSubject && allDescribe(tests, "this-feature")) {
            writeDescriptions(tests);
        } else {
            plain(areFilters ? "where " : "if ");
            writeAll(tests, Form::Each);
        }
        plain(isEnclosed ? ")" : "");
    }

    void writePlace(const Node& finder, std::span<const Node* const> places) {
        if (hasShortFilter(finder)) {
            writeConditions(finder, finder.in("where"), true);
            filtered_.insert(&finder);
        }
        const Node& first = *places.front();
        if (const char* phrase = places.size() == 1 ? phraseAsPlace(program_, first, isForEditor_) : nullptr) {
            plain(" ");
            expand(phrase, first, Form::Several);
        } else {
            plain(program_.vocabulary.dialect.preposition(finder, first));
            // "At a harbour", but "on the tiles of this road".
            writeAll(places, first.is("all") && first.type == Type::Thing ? Form::One : Form::Several);
        }
    }

    /// "with a mill", "there is a mill" or "the mage is".
    void writePresence(const Node& finder, std::span<const Node* const> names, bool isDescription) {
        const bool isUnique = !isDescription && finder.natures == Natures{Nature::Figure};
        const bool isUnder = finder.natures.contains(Nature::Feature) && finder.has(1) && finder[1].type == Type::Thing;
        say(isDescription ? isUnder ? "on " : "with " : isUnique ? "" : "there is ", finder);
        writeNames(names, "a", Form::One);
        say(!isUnique ? "" : finder.has(1) ? " is" : " is on the table", finder);
    }

    /// The blanks that bring their own joining words. False if the manner is none of those.
    bool writeQualifier(const Node& holder, std::span<const Node* const> nodes, std::string_view manner) {
        const Node& first = *nodes.front();
        if (manner == "which" || manner == "if") {
            if (!filtered_.contains(&holder)) {
                writeConditions(holder, nodes, manner == "which");
            }
        } else if (manner == "whose") {
            plain(holder.natures.contains(Nature::Player) ? " among " : " of ");
            nodes.size() == 1 && first.is("you")
                ? say("yours", first)
                : writeAll(nodes, holder.natures.contains(Nature::Player) ? Form::Several : Form::Each);
        } else if (manner == "on") {
            writePlace(holder, nodes);
        } else if (manner == "onto") {
            plain(program_.vocabulary.dialect.preposition(holder, first) + 1);
            writeAll(nodes, Form::One);
        } else if (manner == "with" || manner == "there") {
            writePresence(holder, nodes, manner == "with");
        } else {
            return false;
        }
        return true;
    }

    Text nounOf(const Node& reference) const {
        constexpr std::array usual{"player", "tile", "feature", "corner", "hex", "edge", "piece", "good"};
        if (reference.kinds.size() == 1) {
            return program_.kinds[reference.kinds.front()].name;
        }
        for (const KindId id : reference.kinds.empty() ? KindIds() : program_.kinds.of(findable)) {
            if (program_.kinds[id].members == reference.kinds) {
                return program_.kinds[id].name;
            }
        }
        const bool areSigns =
            !reference.kinds.empty() && program_.kinds[reference.kinds.front()].nature == Nature::Sign;
        return Text(areSigns ? "symbol" : usual[indexOf(reference.type)]);
    }

    Text nameIn(const Kind& kind, std::string_view manner, Form form, bool isFirst) const {
        const bool isUnique = kind.nature == Nature::Figure;
        if (manner == "value") {
            return isForEditor_ ? Text("the option “{}”", kind.name) : Text("{}", kind.setting);
        }
        if (manner == "your") {
            const bool isShared = kind.thing && (*kind.thing)->keeper == Keeper::Table;
            return Text(isShared ? "the number of {}" : "the number of your {}", kind.plural);
        }
        if (manner == "a" || (manner == "~" && (form == Form::One || isUnique))) {
            return withArticle(kind);
        }
        if (manner == "~" && isFirst) {
            return form == Form::Each ? Text("each {}", kind.name) : Text("the {}", kind.plural);
        }
        return manner == "s" || (manner == "~" && form == Form::Several) ? kind.plural : kind.name;
    }

    void writeNames(std::span<const Node* const> names, std::string_view manner, Form form) {
        const bool areAll = (manner == "s" || manner == "~") && form != Form::One;
        for (std::size_t index = 0; index < names.size(); ++index) {
            plain(index == 0 ? "" : index + 1 < names.size() ? ", " : areAll ? " and " : " or ");
            if (const Node& name = *names[index]; name.named == noKind) {
                write(name);
            } else {
                say(nameIn(program_.kinds[name.named], manner, form, index == 0), name);
            }
        }
    }

    void writeLimit(const Node& may) {
        const Node& limit = *may.in("limit").front();
        const Node& period = *may.in("per").front();
        const bool comesOnce = may.blanks[0].size() == 1 && may[0].word != nullptr && may[0].word->isSingle;
        if (limit.isFallback && period.isFallback && comesOnce) {
            return;
        }
        if (!isForEditor_ && limit.word == nullptr && limit.value >= limits::stock.highest && period.isFallback) {
            return plain(", as often as you like,");
        }
        plain(limit.isFallback ? ", " : ", up to ");
        limit.isFallback ? say("once", limit) : write(limit);
        plain(limit.isFallback ? " " : " times ");
        write(period);
        plain(",");
    }

    void writeNoun(const Node& outer, std::string_view noun, bool isOne) {
        const Node& holder = holderOf(outer, noun);
        if (!noun.empty() && holder.word->find(noun) == nullptr) {
            plain(" " + std::string(noun) + (isOne ? "" : "s"));
        } else if (!noun.empty()) {
            plain(holder.in(noun).front()->word != nullptr ? " of " : " ");
            writeNames(holder.in(noun), isOne ? "" : "s", Form::One);
        }
    }

    void writeEffects(std::span<const Node* const> effects) {
        const bool isFollowed = std::exchange(isFollowed_, false);
        const Node& first = *effects.front();
        const bool isEnclosed = !isForEditor_ && depth_ > 0 && first.type == Type::Effect && isFollowed &&
                                (effects.size() > 1 || first.holder->is("each") || first.holder->is("repeat"));
        plain(isEnclosed ? "(" : "");
        ++depth_;
        for (std::size_t index = 0; index < effects.size(); ++index) {
            if (!isForEditor_ && index > 0 && isPartOfPrice(*effects[index - 1]) && isPartOfPrice(*effects[index])) {
                plain(index + 1 < effects.size() && isPartOfPrice(*effects[index + 1]) ? ", " : " and ");
                expand("{amount#pay}", *effects[index], Form::Each);
                continue;
            }
            if (isForEditor_) {
                indent_ = depth_;
            } else if (index > 0) {
                plain(joinerBetween(*effects[index - 1], *effects[index], depth_ == 1));
            }
            // A full stop closes a block at the top, and further in brackets must.
            isFollowed_ = (depth_ > 1 && index + 1 < effects.size() && effects[index]->type == Type::Effect) ||
                          (isFollowed && !isEnclosed);
            write(*effects[index]);
        }
        isFollowed_ = isFollowed;
        --depth_;
        indent_ = isForEditor_ ? std::optional(depth_) : std::nullopt;
        plain(isEnclosed ? ")" : "");
    }

    const Program& program_;
    bool isForEditor_;
    int depth_ = 0;
    std::optional<int> indent_;
    /// Whether more effects come after the block that is being written.
    bool isFollowed_ = false;
    std::set<const Node*> filtered_;
};

std::vector<Fragment> capitalised(std::vector<Fragment> fragments) {
    if (!fragments.empty() && (fragments.front().node == nullptr || fragments.front().node->isUnderstood ||
                               fragments.front().node->word != nullptr)) {
        char& first = fragments.front().text.front();
        first = static_cast<char>(std::toupper(static_cast<unsigned char>(first)));
    }
    return fragments;
}

std::string joined(const std::vector<Fragment>& fragments) {
    std::string text;
    for (const Fragment& fragment : fragments) {
        text += fragment.text;
    }
    return text;
}

} // namespace

std::vector<Fragment> fragmentsOf(const Program& program, const Node& root) {
    Writer writer(program, true);
    writer.write(root);
    for (Fragment& fragment : writer.fragments) {
        // A line needs no punctuation to part it from the last.
        fragment.text.erase(0, fragment.indent ? std::min(fragment.text.find_first_not_of(";,. "), fragment.text.size())
                                               : 0);
    }
    return capitalised(std::move(writer.fragments));
}

Text inWords(const Program& program, const Node& root) {
    Writer writer(program, false);
    writer.write(root);
    return Text("{}.", joined(capitalised(std::move(writer.fragments))));
}

Text clauseOf(const Program& program, std::span<const Node* const> nodes, bool isOneOfThem) {
    Writer writer(program, false);
    if (!nodes.empty()) {
        writer.writeAll(nodes, isOneOfThem ? Form::One : Form::Each);
    }
    return Text::verbatim(joined(writer.fragments));
}

Text pointsInWords(const Program& program, const Node& amount) {
    Writer writer(program, false);
    writer.writeCounted(amount, *program.rules[amount.rule].root, "point");
    return Text::verbatim(joined(writer.fragments));
}

Text withArticle(const Kind& kind) {
    const std::string name = folded(kind.name.str());
    const bool startsWithVowel =
        !name.empty() && std::string_view("aeiou").find(name.front()) != std::string_view::npos;
    return Text(kind.nature == Nature::Figure                         ? "the {}"
                : kind.nature == Nature::Good && kind.members.empty() ? "{}"
                : startsWithVowel                                     ? "an {}"
                                                                      : "a {}",
                kind.name);
}

} // namespace tilewright::rules
