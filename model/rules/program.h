#pragma once

#include "model/common/engine/register.h"
#include "model/common/problem.h"
#include "model/rules/stencil.h"
#include "model/rules/vocabulary.h"

#include <deque>
#include <memory>

namespace tilewright::rules {

/// What is known of a reference before play: its type, and the kinds that it may be.
struct Referent {
    Type type = Type::Number;
    KindIds kinds;
};

using Reach = EnumMap<Slot, std::optional<Referent>>;

using RuleIndex = std::uint16_t;

/// What play needs to know of a May, or of an effect that asks.
struct Question {
    /// The effect whose answers it lists: for a May, its first one after any price. Null for a plain yes.
    const Node* opening = nullptr;
    std::span<const Node* const> by;
    std::span<const Node* const> otherwise;
    bool mayDecline = false;
    /// The sentence itself names the one place, so one answer needs no asking.
    bool isForegone = false;
};

/// A term with its meaning.
struct Node {
    /// Null for a number, a name, a shape, a choice or a label, and for a term that is not understood.
    const WordSpec* word = nullptr;
    /// By the word's blanks.
    std::vector<std::vector<const Node*>> blanks;
    /// Changed by `setKinds`. A name's kind, or all that a group stands for. For a word: those of its first blank, or
    /// of what it refers to.
    KindIds kinds;
    Natures natures;
    Type type = Type::Number;
    /// A number, or the index of a choice.
    int value = 0;
    Stencil stencil;
    /// The effect after this one in its list.
    const Node* next = nullptr;
    Question asks;
    /// A bit for each of its kinds. The last stands for all from there on.
    std::uint64_t kindBits = 0;
    /// What the game has worked out to run it quickly. For the name of a face: a bit for each face that has it.
    std::uint64_t hint = 0;

    std::uint32_t index = 0;
    RuleIndex rule = 0;
    /// As written, or the fallback that is meant.
    std::string text;
    KindId named = noKind;
    Path path;
    /// The word whose blank it fills. Null for a whole sentence.
    const Node* holder = nullptr;
    const BlankSpec* blank = nullptr;
    std::shared_ptr<const Reach> reach;
    bool isUnderstood = true;
    /// The sentence leaves it out, or gives what would be meant anyway.
    bool isFallback = false;

    const Node& operator[](std::size_t blankIndex) const { return *blanks[blankIndex].front(); }
    bool has(std::size_t blankIndex) const { return !blanks[blankIndex].empty(); }
    /// Empty if the word has no such blank.
    std::span<const Node* const> in(std::string_view key) const;
    bool is(std::string_view key) const { return word != nullptr && word->key == key; }
    void setKinds(KindIds all);
    static std::uint64_t bitOf(KindId kind) { return std::uint64_t{1} << std::min<std::size_t>(indexOf(kind), 63); }
    bool names(KindId kind) const {
        return (kindBits & bitOf(kind)) != 0 && (indexOf(kind) < 63 || std::ranges::find(kinds, kind) != kinds.end());
    }

    /// Visits this node and all below it.
    void forEach(const auto& visit) const {
        visit(*this);
        for (const std::vector<const Node*>& blankNodes : blanks) {
            for (const Node* inner : blankNodes) {
                inner->forEach(visit);
            }
        }
    }
};

/// A scenario or one of its packs.
struct Source {
    /// Empty for the scenario itself.
    std::string pack;
    OwnRules rules;
    /// Its sentences stand for something else in the file, such as a symbol's points, and are neither checked, printed
    /// nor counted against the limits.
    bool isDerived = false;
    /// Of such a source: the names of its sentences, if they are the program's own words.
    std::vector<Text> labels;
};

/// A sentence, or a thing that plays without one: a title, a counter with a worth, a feature or a follower.
struct PlayedRule {
    /// With its pack's id before it.
    std::string id;
    std::string name;
    std::string text;
    std::size_t source = 0;
    /// Among its source's sentences or things.
    std::size_t position = 0;
    KindId thing = noKind;
    /// Null for a thing, unless it is a title.
    const Node* root = nullptr;
    /// An option switches it off.
    bool isOff = false;
    /// A flaw keeps it out of play.
    bool isFlawed = false;
    std::size_t memory = 0;
    /// Its name, in any language.
    Text label;

    bool isPlayed() const { return !isOff && !isFlawed; }
    bool is(std::string_view form) const { return root != nullptr && root->is(form); }
};

/// A problem of one source, which each game reports in its own terms.
struct Flaw {
    Rule rule;
    Text message;
    std::size_t source = 0;
    ItemPath item;
    /// The term that it is about, for the editor to mark.
    const Node* node = nullptr;
    std::optional<Fix<OwnRules>> fix;
};

/// A rule that waits for a signal, and the term that names the signal.
struct Listener {
    RuleIndex rule = 0;
    const Node* event = nullptr;
};

/// All the things and sentences of one scenario and its packs, understood as far as they can be.
class Program {
public:
    /// `addKinds` adds the game's own after the declared things. The scenario's own source comes last.
    Program(const Vocabulary& words, std::vector<Source> from, std::span<const Setting> settings,
            const std::function<void(Kinds&)>& addKinds);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    const Node& node(std::uint32_t index) const { return nodes[index]; }
    std::span<const Listener> listeners(Signal signal) const {
        return indexOf(signal) < listeners_.size() ? listeners_[indexOf(signal)] : std::span<const Listener>();
    }
    engine::Ids<RuleIndex> ruleIndices() const { return {0, static_cast<std::uint32_t>(rules.size())}; }
    const Term& termOf(const PlayedRule& rule) const;
    ItemPath itemOf(const PlayedRule& rule) const;
    ItemPath itemOf(const Node& node) const;
    /// An edit of the rule's sentence, or of its title's award.
    Edit<OwnRules> editing(const PlayedRule& rule, std::function<void(Term&)> change) const;
    Edit<OwnRules> removing(const PlayedRule& rule) const;
    Flaw& addFlaw(const Rule& rule, const Text& message, const Node& node);

    const Vocabulary& vocabulary;
    std::vector<Source> sources;
    Kinds kinds;
    std::deque<Node> nodes;
    std::vector<PlayedRule> rules;
    std::vector<Flaw> flaws;
    /// The rules of the titles that are played.
    std::vector<RuleIndex> titles;
    /// What a new game's numbers are.
    std::vector<int> numbers;

private:
    void declare(std::size_t source, std::size_t position, std::span<const Setting> settings);
    void addSentences(std::size_t source);
    void addRuleOf(KindId id);
    void add(PlayedRule rule, Type type);
    void layOutMemory();
    void listen();

    std::vector<std::vector<Listener>> listeners_;
    std::size_t written_ = 0;
};

ItemPath itemOf(const Thing& thing);

/// Nothing unless it is a whole number within the limits.
std::optional<int> parseAmount(std::string_view text);
/// What an option is set to by this text, if it takes it.
std::optional<int> parseSetting(const Thing& option, std::string_view text);

} // namespace tilewright::rules
