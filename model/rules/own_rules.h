#pragma once

#include "model/common/emblem.h"
#include "model/common/enum_set.h"
#include "model/common/limits.h"
#include "model/common/text.h"
#include "model/rules/term.h"

#include <optional>

/// The rules that a designer invents: things that are declared, and sentences about them.
namespace tilewright::rules {

/// What a name in a rule can stand for. Those before `Sign` can be declared, each in one game or in both.
enum class Nature : std::uint8_t {
    Counter,
    Token,
    Figure,
    Piece,
    Deck,
    Die,
    Title,
    Feature,
    Site,
    Track,
    Good,
    Card,
    Option,
    Sign,
    Tile,
    Player,
    TileName,
    Hex,
    Edge,
    Corner
};

constexpr auto wordsFor(Nature) {
    return std::to_array<Word>({{"counter", "counter"},
                                {"token", "token"},
                                {"figure", "neutral figure"},
                                {"piece", "player's piece"},
                                {"deck", "deck or bag"},
                                {"die", "die"},
                                {"title", "title"},
                                {"feature", "feature"},
                                {"site", "site"},
                                {"track", "track"},
                                {"good", "good"},
                                {"card", "card"},
                                {"option", "option"},
                                {"symbol", "symbol"},
                                {"tile", "tile"},
                                {"player", "player"},
                                {"tile-name", "named tile"},
                                {"hex", "kind of hex"},
                                {"edge", "kind of edge"},
                                {"corner", "kind of corner"}});
}

using Natures = EnumSet<Nature>;

inline constexpr Natures declarable{Nature::Counter, Nature::Token, Nature::Figure,  Nature::Piece, Nature::Deck,
                                    Nature::Die,     Nature::Title, Nature::Feature, Nature::Site,  Nature::Track,
                                    Nature::Good,    Nature::Card,  Nature::Option};
inline constexpr Natures onlyOfTiles{Nature::Feature, Nature::Sign, Nature::Tile, Nature::TileName};
inline constexpr Natures onlyOfHexes{Nature::Site, Nature::Track, Nature::Good,  Nature::Card,
                                     Nature::Hex,  Nature::Edge,  Nature::Corner};

/// What something lies on, on a map of hexes.
enum class Footing : std::uint8_t { Hex, Edge, Corner };

constexpr auto wordsFor(Footing) {
    return std::to_array<Word>({{"hex", "a hex"}, {"edge", "an edge"}, {"corner", "a corner"}});
}

/// Which of the base game's pieces a player's piece behaves like, on a map of hexes.
enum class Likeness : std::uint8_t { Marker, Settlement, Road, Ship };

constexpr auto wordsFor(Likeness) {
    return std::to_array<Word>({{"marker", "a marker, in nobody's way"},
                                {"settlement", "a settlement"},
                                {"road", "a road"},
                                {"ship", "a ship"}});
}

enum class TrackStyle : std::uint8_t { Arrows, River };

constexpr auto wordsFor(TrackStyle) {
    return std::to_array<Word>({{"arrows", "a line of arrows"}, {"river", "a river"}});
}

/// So many of one good. The good is kept by its name, so that a file may hold one that the game lacks.
struct Payment {
    std::string good;
    int count = 1;
    bool operator==(const Payment&) const = default;
};

using Cost = std::vector<Payment>;

enum class Keeper : std::uint8_t { Player, Table };

constexpr auto wordsFor(Keeper) {
    return std::to_array<Word>({{"player", "each player"}, {"table", "the table"}});
}

/// Which two tokens of a kind make one feature of the two that they lie on.
enum class Joining : std::uint8_t { Never, SamePlayer, SameTile };

constexpr auto wordsFor(Joining) {
    return std::to_array<Word>(
        {{"never", "nothing"}, {"same-player", "two of one player"}, {"same-tile", "two on one tile"}});
}

/// A side of a die, or some cards of a deck.
struct Face {
    int value = 1;
    int count = 1;
    std::string name;

    bool operator==(const Face&) const = default;
};

struct TilePoints {
    int finished = 1;
    int unfinished = 1;

    bool operator==(const TilePoints&) const = default;
};

/// Numbers for one, for two and so on. The last stands for all beyond.
struct Scale {
    std::vector<int> steps;

    bool empty() const { return steps.empty(); }
    int at(int count) const;
    bool operator==(const Scale&) const = default;
};

namespace limits {

inline constexpr std::size_t things = 100;
inline constexpr std::size_t sentences = 120;
inline constexpr int depth = 16;
/// Of one sentence.
inline constexpr int terms = 400;
inline constexpr std::size_t faces = 60;
/// On the table at once, all kinds together.
inline constexpr std::size_t tokens = 500;
inline constexpr Range amount{-9'999, 9'999};
inline constexpr Range stock{0, 99};
inline constexpr Range yield{0, 9};

} // namespace limits

/// Each nature uses some of the fields, as its form and its keys in the file show.
struct Thing {
    std::string id;
    Nature nature = Nature::Counter;
    /// A nature that this version does not know, as written.
    std::string unknownNature;
    std::string name;
    /// If it is not the name with an s.
    std::string plural;
    std::optional<Gender> gender;
    std::string text;
    Emblem emblem;

    Keeper keeper = Keeper::Player;
    int start = 0;
    std::optional<int> cap;
    /// Points for each, by how many a player has.
    Scale worth;

    /// What each player starts with, by the number of players.
    Scale stock;
    /// How many tokens the table shares. With neither this nor a stock, they never run out. Of a counter, how many
    /// are printed.
    std::optional<int> count;
    Joining joining = Joining::Never;

    /// What a piece counts for in a majority. At 0 it claims nothing, and only a sentence puts it out.
    int strength = 1;
    /// The kinds of feature that a piece may claim, or the pieces that may claim a feature. Empty for the usual ones.
    std::vector<std::string> partners;
    Footing footing = Footing::Corner;
    /// What a piece, a good or a card is bought for. A card without one is among the development cards.
    Cost price;
    /// What must be there for a piece to be built, or which hexes yield a good. Any one of them will do.
    std::vector<std::string> grounds;
    Likeness likeness = Likeness::Marker;
    /// The building that a piece is built in place of. It is then a building itself.
    std::string replaces;
    /// How many cards a hex pays a building.
    int yield = 1;
    TrackStyle style = TrackStyle::Arrows;
    std::vector<Face> faces;
    /// Whether a deck is mixed anew, which it is when only its `unseen` cards are left.
    bool reshuffles = true;
    int unseen = 0;
    /// Who holds a title, and what it is worth.
    Term award;

    /// The kind of edge that a feature is. Any other lies where tiles show it as a symbol, or show `sign`.
    std::string edge;
    std::string sign;
    /// The cells that finish it. Without any it is never finished.
    std::string cells;
    std::optional<TilePoints> points;

    /// The kind of feature that a symbol sits on, and where its arrow points, by their keys.
    std::string home;
    std::string arrow;
    /// An option without choices is a number.
    std::vector<std::string> choices;
    std::string preset;

    bool operator==(const Thing&) const = default;
};

inline std::string nameOf(const Thing& thing) {
    return thing.name.empty() ? thing.id : thing.name;
}

inline Noun nounOf(const Thing& thing) {
    return {nameOf(thing), thing.plural, thing.gender};
}

Text calledAs(const Thing& thing);
Text pluralOf(const Thing& thing);

/// A die that lists none has the usual six.
std::vector<Face> facesOf(const Thing& thing);

/// An option's values, or the name of each face, or else its value.
std::vector<std::string> choicesOf(const Thing& thing);

struct Sentence {
    /// What saved games know it by. If it is empty, the name serves.
    std::string id;
    std::string name;
    /// The designer's own remark, which is printed after the rule.
    std::string text;
    Term body;

    bool operator==(const Sentence&) const = default;
};

/// In lower case, with a hyphen for each run of spaces and signs.
std::string idFor(std::string_view name);
inline std::string idOf(const Sentence& sentence) {
    return sentence.id.empty() ? idFor(sentence.name) : sentence.id;
}

struct OwnRules {
    std::vector<Shared<Thing>> things;
    /// They fire in this order.
    std::vector<Shared<Sentence>> sentences;

    bool empty() const { return things.empty() && sentences.empty(); }
    /// What any sentence holds in that blank of that word, for what must be known before they are compiled.
    std::vector<const Term*> termsIn(std::string_view word, std::string_view blank) const;
    bool operator==(const OwnRules&) const = default;
};

/// What options and saved games know a pack by: a bundled one's name, or a file's without its folder and ending.
std::string idOfPack(const std::string& name);

/// The value that a scenario gives to an option of one of its packs.
struct Setting {
    std::string pack;
    std::string option;
    std::string value;

    auto operator<=>(const Setting&) const = default;
};

/// Keeps them sorted, with one value for each option.
void apply(std::vector<Setting>& settings, const Setting& setting);

} // namespace tilewright::rules
