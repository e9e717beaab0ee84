#pragma once

#include "model/common/enum_set.h"
#include "model/common/text.h"
#include "model/rules/own_rules.h"

#include <algorithm>
#include <unordered_map>

namespace tilewright::rules {

/// What a term gives, and so which blanks it fits.
enum class Type : std::uint8_t {
    Player,
    Tile,
    Feature,
    Corner,
    Hex,
    Edge,
    Thing,
    Good,
    Number,
    Test,
    Effect,
    Branch,
    Change,
    Event,
    Moment,
    Value,
    Deed,
    Award,
    Direction,
    Sentence,
    // These have no words: the file gives them directly.
    Kind,
    Stencil,
    Choice,
    Label
};

constexpr auto wordsFor(Type) {
    return std::to_array<Word>({{"players", "players"},
                                {"tiles", "tiles"},
                                {"features", "features"},
                                {"corners", "corners"},
                                {"hexes", "hexes"},
                                {"edges", "edges"},
                                {"things", "things on the table"},
                                {"goods", "kinds of goods"},
                                {"number", "a number"},
                                {"test", "a condition"},
                                {"effect", "an effect"},
                                {"branch", "an alternative"},
                                {"change", "a change"},
                                {"event", "an event"},
                                {"moment", "a moment"},
                                {"value", "a value"},
                                {"deed", "a move"},
                                {"award", "a contest"},
                                {"direction", "a direction"},
                                {"sentence", "a kind of sentence"},
                                {"kind", "a name"},
                                {"cells", "a shape of cells"},
                                {"choice", "a choice"},
                                {"label", "a label"}});
}

using Types = EnumSet<Type>;

inline constexpr Types places{Type::Tile, Type::Feature, Type::Corner, Type::Hex, Type::Edge, Type::Thing};
inline constexpr Types selections = places | Types{Type::Player, Type::Good};
/// What a rule can put on the table, and what can be found there.
inline constexpr Natures movable{Nature::Token, Nature::Figure, Nature::Piece};
inline constexpr Natures printed{Nature::Sign, Nature::Site, Nature::Track};
inline constexpr Natures lying = movable | printed | Natures{Nature::Deck};
inline constexpr Natures findable =
    lying | Natures{Nature::Feature, Nature::Tile, Nature::Player, Nature::Hex, Nature::Edge, Nature::Corner};

enum class KindId : std::uint16_t { Points, Player, Added };
inline constexpr KindId noKind{0xffff};

using KindIds = std::vector<KindId>;

/// Something that rules can name: a declared thing, or one that the game brings.
struct Kind {
    std::string id;
    Nature nature = Nature::Token;
    Text name;
    Text plural;
    Emblem emblem;
    std::optional<Shared<Thing>> thing;
    /// Of a name for several kinds, such as every follower.
    KindIds members;
    /// False for one of the game's that this scenario lacks.
    bool isInPlay = true;
    /// The game has it in every scenario, or with one of its modules.
    bool isBuiltIn = true;
    /// Only derived sentences use it.
    bool isHidden = false;
    /// The source that declares a thing.
    std::size_t source = 0;
    /// An option's number, or the index of its choice.
    int setting = 0;
    /// Where its numbers start in a game's memory.
    std::size_t memory = 0;
    /// The rules keep it in their own list, where the game keeps followers, buildings and what is printed.
    bool isToken = false;
    /// How many lie on the table at the start.
    int laidOut = 0;
};

/// What finding this nature gives.
Type typeOf(Nature nature);

class Kinds {
public:
    Kinds();

    /// A name that is taken keeps its meaning, so a scenario's own things are added first.
    KindId add(Kind kind);
    KindId add(const Shared<Thing>& thing, std::size_t source);

    /// Tiles have names of their own, which only a blank for one finds.
    std::optional<KindId> find(std::string_view id, Natures wanted = {}) const;
    const Kind& operator[](KindId id) const { return all_[indexOf(id)]; }
    Kind& operator[](KindId id) { return all_[indexOf(id)]; }
    std::size_t size() const { return all_.size(); }
    /// Those of these natures that a rule can name.
    KindIds of(Natures natures) const;

private:
    std::vector<Kind> all_;
    std::unordered_map<std::string, KindId> ids_;
};

} // namespace tilewright::rules
