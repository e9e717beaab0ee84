#include "model/rules/wording.h"

#include "model/common/agreement.h"
#include "model/common/game_words.h"
#include "model/rules/fragment_list.h"
#include "model/rules/idioms.h"
#include "model/rules/naming.h"
#include "model/rules/phrase_marks.h"

#include <set>

namespace tilewright::rules {
namespace {

/// What a translation is asked for.
Tags tagFor(Form form) {
    return Tags(std::array{"each", "any", "all"}[indexOf(form)]);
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
           : type == Type::Kind                   ? translatable("something")
                                                  : "a place";
}

/// Such a filter comes before the place, so that nobody takes it to be about that.
bool hasShortFilter(const Node& finder) {
    const std::span<const Node* const> at = finder.in("at");
    return !at.empty() && !at.front()->is("it") && !finder.in("where").empty() && allDescribe(finder.in("where"), "it");
}

const char* usualJoiner(Type type, Form form, bool isLast) {
    if (type == Type::Event || type == Type::Value || (selections.contains(type) && form == Form::One)) {
        return " or ";
    }
    return type == Type::Direction && !isLast ? ", " : type == Type::Test || type == Type::Deed ? ", and " : " and ";
}

class Writer {
public:
    Writer(const Program& program, const Language& language, bool isForEditor)
        : fragments(language, isForEditor), program_(program), language_(language), isForEditor_(isForEditor) {}

    FragmentList fragments;

    void write(const Node& node, Form form = Form::Each) {
        if (node.word != nullptr) {
            const char* idiom = isForEditor_ ? nullptr : idiomFor(program_, node);
            // A clause has cases of its own.
            const bool declines = selections.contains(node.type) || node.type == Type::Number;
            const Asking asking(*this, declines ? asked_ : Tags(std::exchange(comesNext_, false) ? "then" : ""));
            expand(idiom != nullptr ? idiom : node.word->phrase, node, form);
        } else if (node.text.empty()) {
            // It has an article of its own.
            const Asking asking(*this, askedWithin(language_, asked_));
            say(Text(labelOfEmpty(*node.blank)), node);
        } else if (node.named != noKind) {
            say(program_.kinds[node.named].name, node);
        } else if (node.isUnderstood && node.type == Type::Stencil) {
            say(inWords(node.stencil), node);
        } else if (node.isUnderstood && !node.blank->choices.empty()) {
            say(Text(node.blank->choices[static_cast<std::size_t>(node.value)].label), node);
        } else {
            say(node.isUnderstood && node.type != Type::Number ? Text::own(node.text) : Text::verbatim(node.text),
                node);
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
                joiner.empty() ? join(usualJoiner(type, form, index + 1 == nodes.size()), node) : plain(joiner);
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
            writeNoun(holder, noun, fragments.endsWith("1"));
        } else {
            join("as many{*} as {**}", amount, [&] { writeNoun(holder, noun, false); }, [&] { write(rate); });
        }
        if (each != nullptr) {
            expand(" for each {count}{of:whose}{at:on}{where:which}", *each, Form::Each);
        }
    }

private:
    using Hole = std::function<void()>;

    /// A phrase that is being written.
    struct Frame {
        const Node& node;
        Form form = Form::Each;
        /// Whether its own words belong to the node, or only join others.
        bool isOfNode = true;
        /// What writes `{*}` and `{**}`.
        std::array<Hole, 2> holes;
    };

    /// Changes the tags that words are asked for with, for as long as it lives.
    class Asking {
    public:
        Asking(Writer& writer, Tags tags) : writer_(writer), before_(std::exchange(writer.asked_, std::move(tags))) {}
        Asking(const Asking&) = delete;
        Asking& operator=(const Asking&) = delete;
        ~Asking() { writer_.asked_ = std::move(before_); }

    private:
        Writer& writer_;
        Tags before_;
    };

    void say(std::string_view words, const Node& node) { fragments.add(words, &node); }
    void say(const Text& text, const Node& node) { fragments.add(agreeing(text, language_, asked_).words, &node); }
    void plain(std::string_view words) { fragments.add(words, nullptr); }

    std::string translationOf(const char* phrase) const { return Text(phrase, Text()).patternIn(language_); }

    void expand(const char* phrase, const Node& node, Form form) { expand(translationOf(phrase), {node, form}); }

    /// Words that belong to no term, round what the holes write.
    void join(const char* phrase, const Node& node, Hole first = {}, Hole second = {}) {
        expand(translationOf(phrase), {node, Form::Each, false, {std::move(first), std::move(second)}});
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
        return !std::ranges::all_of(shownIn(node, firstBlankIn(part)), &Node::isFallback);
    }

    void expand(std::string_view phrase, const Frame& frame) {
        while (!phrase.empty()) {
            std::size_t end = std::min(phrase.find_first_of("[{"), phrase.size());
            if (end > 0) {
                fragments.add(phrase.substr(0, end--), frame.isOfNode ? &frame.node : nullptr);
            } else if (phrase.front() == '{') {
                end = endOfMark(phrase);
                obey(phrase.substr(0, end + 1), frame);
            } else {
                const Bracket bracket = bracketOpening(phrase);
                expand(isGiven(frame.node, bracket.given) ? bracket.given : bracket.otherwise, frame);
                end = bracket.end;
            }
            phrase.remove_prefix(end + 1);
        }
    }

    void obey(std::string_view mark, const Frame& frame) {
        if (isOfGrammar(mark)) {
            const Text noun = nounOf(program_, frame.node);
            const std::string words = filledIn(mark, {&noun, 1}, language_, asked_.with(tagFor(frame.form))).words;
            // A choice may hold blanks, and a user's name may hold anything.
            return mark.starts_with("{?") && words != mark
                       ? expand(words, frame)
                       : fragments.add(words, frame.isOfNode ? &frame.node : nullptr);
        }
        const auto [slot, tags] = slotIn(mark);
        const Asking asking(*this, askedWithin(language_, asked_, Tags(tags)));
        if (slot == "^") {
            fragments.capitaliseNext();
        } else if (!slot.starts_with('*')) {
            fillIn(slot, frame.node, frame.form);
        } else if (const Hole& hole = frame.holes[slot == "*" ? 0 : 1]) {
            hole();
        }
    }

    void fillIn(std::string_view slot, const Node& outer, Form form) {
        const Node& node = holderOf(outer, slot);
        const std::size_t split = std::min(slot.find_first_of(":#"), slot.size());
        const std::string_view key = slot.substr(0, split);
        const std::string_view manner = slot.substr(std::min(split + 1, slot.size()));
        if (key == "the" || key == "s" || key == "es") {
            constexpr std::array determiners{"each", R"(one of the)", "the"};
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
            if (test != tests.front()) {
                join(" and ", *test);
            }
            const Node& described = test->is("not") ? (*test)[0] : *test;
            const char* idiom = describingIdiomFor(described);
            const Hole description = [&] {
                expand(idiom != nullptr ? idiom : described.word->describing, described, Form::Each);
            };
            test->is("not") ? expand(translationOf("not {*}"), {*test, Form::Each, true, {description}})
                            : description();
        }
    }

    void writeConditions(const Node& holder, std::span<const Node* const> tests, bool areFilters) {
        // Brackets part a filter from a place.
        const bool isEnclosed = areFilters && !holder.in("at").empty() && !holder.in("at").front()->is("it") &&
                                (isForEditor_ || !isPlaceInQuestion(program_, *holder.in("at").front()));
        const bool followsSubject = !areFilters && holder.blanks[0].size() == 1 && holder[0].word != nullptr &&
                                    endsInSubject(translationOf(holder[0].word->phrase));
        const auto isDescription = [&](const Node* test) {
            return describes(*test, "it") || (!isForEditor_ && describingIdiomFor(*test) != nullptr);
        };
        if (areFilters ? std::ranges::all_of(tests, isDescription)
                       : followsSubject && allDescribe(tests, "this-feature")) {
            join(isEnclosed ? translatable(" ({*})") : " {*}", holder, [&] { writeDescriptions(tests); });
        } else {
            join(isEnclosed   ? " (where {*})"
                 : areFilters ? " where {*}"
                              : ", if {*}",
                 holder, [&] { writeAll(tests, Form::Each); });
        }
    }

    /// A translation is told the type of the place, and whether something goes there.
    void writeAt(const Node& finder, std::span<const Node* const> places, Form form, bool isGoal) {
        const Node& first = *places.front();
        const Asking asking(*this, Tags(keyOf(first.type)).with(Tags(isGoal ? "onto" : "")));
        const std::string phrase = translationOf(program_.vocabulary.dialect.preposition(finder, first));
        expand(std::string_view(phrase).substr(isGoal && phrase.starts_with(' ') ? 1 : 0),
               {finder, Form::Each, false, {[&] { writeAll(places, form); }}});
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
            // "At a harbour", but "on the tiles of this road".
            writeAt(finder, places, first.is("all") && first.type == Type::Thing ? Form::One : Form::Several, false);
        }
    }

    void writePresence(const Node& finder, std::span<const Node* const> names, bool isDescription) {
        const bool isUnder = finder.natures.contains(Nature::Feature) && finder.has(1) && finder[1].type == Type::Thing;
        const char* phrase = isDescription                               ? isUnder ? "on {*}" : "with {*}"
                             : finder.natures != Natures{Nature::Figure} ? "there is {*}"
                             : finder.has(1)                             ? "{*} is"
                                                                         : "{*} is on the table";
        expand(translationOf(phrase), {finder, Form::Each, true, {[&] { writeNames(names, "a", Form::One); }}});
    }

    void writeOwners(const Node& holder, std::span<const Node* const> owners) {
        const bool arePlayers = holder.natures.contains(Nature::Player);
        join(arePlayers ? " among {*}" : " of {*}", holder, [&] {
            owners.size() == 1 && owners.front()->is("you") ? say(Text("yours"), *owners.front())
                                                            : writeAll(owners, arePlayers ? Form::Several : Form::Each);
        });
    }

    /// The blanks that bring their own joining words. False if the manner is none of those.
    bool writeQualifier(const Node& holder, std::span<const Node* const> nodes, std::string_view manner) {
        if (manner == "which" || manner == "if") {
            if (!filtered_.contains(&holder)) {
                writeConditions(holder, nodes, manner == "which");
            }
        } else if (manner == "whose") {
            writeOwners(holder, nodes);
        } else if (manner == "on") {
            writePlace(holder, nodes);
        } else if (manner == "onto") {
            writeAt(holder, nodes, Form::One, true);
        } else if (manner == "with" || manner == "there") {
            writePresence(holder, nodes, manner == "with");
        } else {
            return false;
        }
        return true;
    }

    void writeNames(std::span<const Node* const> names, std::string_view manner, Form form) {
        const bool areAll = (manner == "s" || manner == "~") && form != Form::One;
        for (std::size_t index = 0; index < names.size(); ++index) {
            join(index == 0 ? "" : index + 1 < names.size() ? ", " : areAll ? " and " : " or ", *names[index]);
            if (const Node& name = *names[index]; name.named == noKind) {
                write(name);
            } else {
                say(nameIn(program_.kinds[name.named], manner, form, index == 0, isForEditor_), name);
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
            return join(", as often as you like,", may);
        }
        join(
            limit.isFallback ? translatable(", {*} {**},") : ", up to {*} times {**},", may,
            [&] { limit.isFallback ? say(Text("once"), limit) : write(limit); }, [&] { write(period); });
    }

    void writeNoun(const Node& outer, std::string_view noun, bool isOne) {
        const Node& holder = holderOf(outer, noun);
        if (!noun.empty() && holder.word->find(noun) == nullptr) {
            plain(' ' + (isOne ? unitOf(noun) : Text::pluralOf(unitOf(noun))).in(language_, asked_).words);
        } else if (!noun.empty()) {
            join(holder.in(noun).front()->word != nullptr ? " of {*}" : " {*}", holder,
                 [&] { writeNames(holder.in(noun), isOne ? "" : "s", Form::One); });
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
                join(index + 1 < effects.size() && isPartOfPrice(*effects[index + 1]) ? ", " : " and ", first);
                expand(translatable("{amount#pay}"), *effects[index], Form::Each);
                continue;
            }
            if (isForEditor_) {
                fragments.startLine(depth_);
            } else if (index > 0) {
                join(joinerBetween(*effects[index - 1], *effects[index], depth_ == 1), first);
                comesNext_ = effects[index]->type == Type::Effect;
            }
            // A full stop closes a block at the top, and further in brackets must.
            isFollowed_ = (depth_ > 1 && index + 1 < effects.size() && effects[index]->type == Type::Effect) ||
                          (isFollowed && !isEnclosed);
            write(*effects[index]);
        }
        isFollowed_ = isFollowed;
        --depth_;
        fragments.startLine(depth_);
        plain(isEnclosed ? ")" : "");
    }

    const Program& program_;
    const Language& language_;
    Tags asked_;
    /// Whether the next effect follows another in its line.
    bool comesNext_ = false;
    bool isForEditor_;
    int depth_ = 0;
    /// Whether more effects come after the block that is being written.
    bool isFollowed_ = false;
    std::set<const Node*> filtered_;
};

/// A text may outlive its program, so it is written at once: in English, and in the language that is spoken.
Text writtenBy(const Program& program, const std::function<void(Writer&)>& write) {
    const auto wordsIn = [&](const Language& language) {
        Writer writer(program, language, false);
        write(writer);
        return writer.fragments.joined();
    };
    std::string english = wordsIn(Language::source());
    if (&spoken() == &Language::source() || english.empty()) {
        return Text::verbatim(english);
    }
    return Text::worded(
        [english, local = wordsIn(spoken()), code = spoken().code](const Language& language, const Tags&) {
            return Phrase{&language != &Language::source() && language.code == code ? local : english};
        });
}

} // namespace

std::vector<Fragment> fragmentsOf(const Program& program, const Node& root) {
    Writer writer(program, spoken(), true);
    writer.write(root);
    writer.fragments.capitaliseFirst();
    return std::move(writer.fragments).inLines();
}

Text inWords(const Program& program, const Node& root) {
    return Text("{}.", writtenBy(program, [&](Writer& writer) {
                    writer.write(root);
                    writer.fragments.capitaliseFirst();
                }));
}

Text clauseOf(const Program& program, std::span<const Node* const> nodes, bool isOneOfThem) {
    const Form form = isOneOfThem ? Form::One : Form::Each;
    return nodes.empty() ? Text() : writtenBy(program, [&](Writer& writer) { writer.writeAll(nodes, form); });
}

Text pointsInWords(const Program& program, const Node& amount) {
    return writtenBy(program,
                     [&](Writer& writer) { writer.writeCounted(amount, *program.rules[amount.rule].root, "point"); });
}

} // namespace tilewright::rules
