#pragma once

#include "model/common/about.h"
#include "model/common/engine/seats.h"
#include "model/rules/kinds.h"

namespace tilewright::rules {

class Run;
struct Node;

using engine::nobody;
using engine::Seat;
using engine::SeatSet;

/// A player, a place or something that lies on one. It is a value, so it still says where a piece stood and whose it
/// was after the piece has left.
struct Item {
    Type type = Type::Number;
    /// What a thing lies on.
    Type ground = Type::Tile;
    Seat owner = nobody;
    /// The index of a card's face, or the number on anything else.
    std::uint8_t face = 0;
    KindId kind = noKind;
    /// The game's own number for the place, a seat, or a number that was drawn.
    int place = 0;

    Item spot() const {
        return type == Type::Thing
                   ? Item{.type = ground, .owner = ground == Type::Player ? owner : nobody, .place = place}
                   : *this;
    }
    Seat seat() const { return static_cast<Seat>(place); }
    auto operator<=>(const Item&) const = default;
};

/// The face of a card that has been dealt unseen. Which it is, is drawn when it is turned up.
inline constexpr std::uint8_t faceDown = 0xff;

inline Item playerItem(Seat seat) {
    return {.type = Type::Player, .owner = seat, .place = seat};
}

/// What a sentence can refer back to. The first six are "that player" and so on. No game has both tiles and hexes, or
/// both features and edges.
enum class Slot : std::uint8_t { Player, Tile, Feature, Corner, Thing, Good, Subject, It, Drawn };

constexpr auto wordsFor(Slot) {
    return std::to_array<Word>(
        {{"player"}, {"tile"}, {"feature"}, {"corner"}, {"thing"}, {"good"}, {"subject"}, {"it"}, {"drawn"}});
}

/// For one of the `selections`.
constexpr Slot slotFor(Type type) {
    using enum Slot;
    return std::array{Player, Tile, Feature, Corner, Tile, Feature, Thing, Good}[indexOf(type)];
}

/// What sentences listen for. A game adds its own from `Added` on.
enum class Signal : std::uint8_t {
    None,
    GameStarts,
    TurnStarts,
    TurnEnds,
    GameEnds,
    Placed,
    Removed,
    Gains,
    Drawn,
    Wins,
    Added
};

/// One way to answer an effect that asks a player or chance.
struct Answer {
    Item item;
    /// What is put there or drawn.
    KindId kind = noKind;
    /// The index of a branch or a face.
    int number = 0;
    int weight = 1;

    bool operator==(const Answer&) const = default;
};

/// What the terms of a blank may refer to, beyond what their word may. `It` is an item of the first blank, and
/// `Own` one of those that the word gives.
enum class Lends : std::uint8_t { Nothing, It, Own, That, ThatPlayer, ThatAndPlayer };

/// What a blank does with the things that it names. The checks follow these.
enum class Use : std::uint8_t { Reads, Raises, Spends, Puts, Moves, Removes, Draws, Hears };

struct BlankSpec {
    std::string_view key;
    Types accepts;
    /// What an empty one is called, and how an optional one is offered.
    const char* label = "";
    bool isOptional = false;
    /// It takes a list: all of several conditions, effects in order, any of several names or places.
    bool isList = false;
    /// The word that is meant where it is left out.
    std::string_view fallback;
    Natures natures;
    std::span<const Word> choices;
    Lends lends = Lends::Nothing;
    Use use = Use::Reads;

    BlankSpec optional() const { return changed(&BlankSpec::isOptional, true); }
    BlankSpec list() const { return changed(&BlankSpec::isList, true); }
    BlankSpec orElse(std::string_view word) const { return optional().changed(&BlankSpec::fallback, word); }
    BlankSpec seeing(Lends lent) const { return changed(&BlankSpec::lends, lent); }
    BlankSpec which(Use used) const { return changed(&BlankSpec::use, used); }

private:
    template <typename T>
    BlankSpec changed(T BlankSpec::* member, T value) const {
        BlankSpec copy = *this;
        copy.*member = value;
        return copy;
    }
};

inline BlankSpec blank(std::string_view key, Types accepts, const char* label) {
    return {key, accepts, label};
}
inline BlankSpec blank(std::string_view key, Type accepts, const char* label) {
    return {key, {accepts}, label};
}
inline BlankSpec named(std::string_view key, Natures natures, const char* label) {
    return {.key = key, .accepts = {Type::Kind}, .label = label, .natures = natures};
}
/// The first choice is meant where it is left out.
inline BlankSpec choice(std::string_view key, std::span<const Word> choices, const char* label) {
    return BlankSpec{.key = key, .accepts = {Type::Choice}, .label = label, .choices = choices}.orElse(choices[0].key);
}

/// All that the reader, the schema, the checks, play, the editor, the rulebook and the manual know of one word.
struct WordSpec {
    std::string_view key;
    /// A word with several gives whatever its first blank names or gives.
    Types gives;
    /// Its words in a sentence. `{key}` stands for a blank, and `[a|b]` for a where its blanks are given, or else b.
    /// `wording.h` lists the forms that a blank may take.
    const char* phrase = "";
    /// What the editor offers it as, and the manual says of it.
    const char* title = "";
    std::vector<BlankSpec> blanks;

    /// Each word has those that its type needs. A test is a number that is 0 or 1, and so is whether an event's further
    /// blanks let it through.
    int (*number)(Run&, const Node&) = nullptr;
    /// Adds to `Run::items`.
    void (*gather)(Run&, const Node&) = nullptr;
    void (*act)(Run&, const Node&) = nullptr;
    /// An effect that cannot be done ends its list.
    bool (*isPossible)(Run&, const Node&) = nullptr;
    /// An effect that asks lists its answers, and then is given one. It goes on to the next effect itself.
    void (*offer)(Run&, const Node&, std::vector<Answer>&) = nullptr;
    void (*answer)(Run&, const Node&, const Answer&) = nullptr;
    bool asksChance = false;

    /// It gives one item at most.
    bool isSingle = false;
    /// It is what a bare name of one of its first blank's natures stands for.
    bool isImplied = false;
    std::optional<Slot> refersTo;
    /// What the effects after it may refer to. `Subject` stands for the slot of what its first blank gives.
    std::optional<Slot> leaves;

    /// Of an event, a moment, a value or a deed: what sets it off, what it is about, and where the sheet tells of it.
    Signal signal = Signal::None;
    std::optional<Type> subject;
    /// Of a value or a deed: what else it concerns, which the sentence calls "that hex" or "that player".
    std::optional<Type> companion;
    Phase phase = Phase::Turn;
    /// A whole number that tells words with one function apart.
    int constant = 0;

    /// Shorter words for a test of the very thing that is being described, as in "a road with a mill".
    const char* describing = nullptr;
    /// Words for a place that bring their own preposition.
    const char* asPlace = nullptr;

    WordSpec orDescribing(const char* words) && {
        describing = words;
        return std::move(*this);
    }
    WordSpec orAsPlace(const char* words) && {
        asPlace = words;
        return std::move(*this);
    }

    const BlankSpec* find(std::string_view blankKey) const;
    std::size_t indexOf(std::string_view blankKey) const {
        return static_cast<std::size_t>(find(blankKey) - blanks.data());
    }
};

/// How one game uses the shared words.
struct Dialect {
    /// What the game does not have.
    Natures lacking;
    /// Adapts each shared word, if it is given.
    void (*amend)(WordSpec&) = nullptr;
    /// What follows a thing that is looked for, or put down. It starts with a space, and `{*}` is the place.
    const char* (*preposition)(const Node& finder, const Node& place) = nullptr;
    /// The keys of events and moments in the order of play, if that is not the order of their lists.
    std::span<const std::string_view> course;
};

/// The shared words and one game's.
class Vocabulary {
public:
    Vocabulary(std::vector<WordSpec> ofGame, Dialect spoken);

    const Dialect dialect;

    std::span<const WordSpec> all() const { return words_; }
    /// Two words may share a key if their types differ. Null if none fits.
    const WordSpec* find(std::string_view key, Types wanted) const;
    /// The word that a bare name of this nature stands for there.
    const WordSpec* impliedBy(Nature nature, Types wanted) const;

    /// Makes the right key of each map its word, so that the order of keys in a file does not matter.
    void findHeads(Term& term) const;

private:
    std::vector<WordSpec> words_;
    std::unordered_multimap<std::string_view, const WordSpec*> byKey_;
};

} // namespace tilewright::rules
