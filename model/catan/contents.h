#pragma once

#include "model/catan/components.h"
#include "model/catan/goods.h"
#include "model/common/emblem.h"
#include "model/common/engine/register.h"
#include "model/common/game_words.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

/// What a scenario is played with, as tables that play, the checks, the rulebook and the kit all read.
namespace tilewright::catan {

/// One of the bundled drawings, by its name.
struct Motif {
    std::string name;
};

/// What stands for a thing on the table and on paper.
using Look = std::variant<std::monostate, PieceKind, Motif, Emblem>;

enum class Tint : std::uint8_t { Pine, Roof, Meadow, Wheat, Slate, Leaf, Water, Gold, Earth, Navy, Wine, Parchment };

enum class SpotKind : std::uint8_t { Hex, Edge, Corner, Nowhere };

/// Routes of different ways join only at a building.
enum class Way : std::uint8_t { Land, Water };

struct GoodFacts {
    std::string key;
    Text name;
    Look look;
    Tint tint = Tint::Slate;
    /// How many the bank starts with. Without one the good is no card: it never runs out, and is no part of a hand.
    std::optional<int> supply;
    /// What its cards say under their picture.
    Text remark;
    std::optional<Extra> boxedAs;
    /// To a bot, against an average resource.
    double usefulness = 1;
    /// Whether the bank gives it in trade.
    bool isSold = true;
};

struct Building {
    /// How many cards a hex pays it.
    int yield = 1;
    int points = 1;
    ScoreSource source = ScoreSource::Settlements;
    std::optional<PieceId> growsFrom;
    std::optional<PieceId> growsInto;
    /// Nothing is raised on it, and no attack takes it.
    bool standsFast = false;
};

struct PieceFacts {
    std::string key;
    Text name;
    /// A pattern for a count of them: "{} roads".
    std::string several;
    /// In its place, for a piece that a designer has named.
    Text plural;
    Look look;
    SpotKind place = SpotKind::Corner;
    /// For each player.
    int stock = 0;
    Price price;
    /// What a box calls it. The kit prints all of those that no box holds.
    std::optional<Component> boxedAs;
    /// Lists of pieces go by this.
    int rank = 100;
    std::optional<Building> building;
    /// For a piece that is part of a route.
    std::optional<Way> way;
    /// The piece out of whose stock it comes.
    std::optional<PieceId> stockedAs;
    /// Whether its counter has a back that says it is inactive.
    bool turnsOver = false;
    /// For a stock whose pieces differ: the name of each, from 0.
    std::function<Text(int)> nameOfCopy;
};

struct FigureFacts {
    std::string key;
    /// As in a sentence: "the robber".
    Text name;
    Look look;
    bool isInPlay = true;
    std::optional<Extra> boxedAs;
    /// Where on its hex it stands, in degrees clockwise from the east. Without one the map draws it.
    std::optional<int> bearing;
};

struct DeckFacts {
    std::string key;
    Text name;
    /// One of its cards, to those who may not see it: "a development card".
    Text unseen;
    Look look;
    Tint tint = Tint::Slate;
    std::optional<Extra> boxedAs;
    Price price;
    bool isInPlay = true;
    /// Whether its discards make a new pile when it runs out.
    bool reshuffles = true;
    /// For tokens that are added up, what they are counted in: "fish".
    Text unit;
    /// Filled in by `Contents::addCard`.
    std::vector<Card> cards;
};

struct CardFacts {
    std::string key;
    Text name;
    Deck deck{};
    int copies = 0;
    /// What it does in this scenario.
    std::function<Text(const Scenario&)> effect;
    /// Without one it shows its deck's.
    Look look;
    /// It is turned up as it is drawn, and never held.
    bool isShown = false;
    /// In its deck's unit.
    int worth = 0;
};

struct PriceFacts {
    std::string key;
    Price price;
};

struct ScoreFacts {
    std::string key;
    Text name;
    /// Whether the log says so each time that it changes.
    bool isTold = true;
};

/// Points for having most of something, and at least so many.
struct Award {
    int points = 0;
    int least = 0;
};

struct Contents {
    engine::Register<Good, GoodFacts> goods;
    engine::Register<PieceId, PieceFacts> pieces;
    engine::Register<FigureId, FigureFacts> figures;
    engine::Register<Deck, DeckFacts> decks;
    engine::Register<Card, CardFacts> cards;
    engine::Register<PriceId, PriceFacts> prices;
    engine::Register<ScoreSource, ScoreFacts> scores;
    Award longestRoute;
    Award largestArmy;
    /// What the second starting building is.
    PieceId secondBuilding = PieceId::Settlement;

    Card addCard(CardFacts card);
    int copiesIn(Deck deck) const;

    /// What a settlement grows into.
    PieceId firstUpgrade() const { return *pieces[PieceId::Settlement].building->growsInto; }
    PieceId stockOf(PieceId piece) const { return pieces[piece].stockedAs.value_or(piece); }
    /// For each player. None of a kind that no module brings.
    int countOf(PieceKind kind) const;
    const Price& priceOf(std::string_view key) const { return prices[prices.at(key)].price; }

    /// For a table of costs: "lumber, brick" or "2 grain, 3 ore".
    Text inWords(const Price& price) const;
    /// For a sentence: "2 ore and 1 wool", or "nothing".
    Text inWords(const Goods& held) const;

    /// Adds all that boxes hold of these, for so many players.
    void addTo(Inventory& needed, int players) const;
};

inline Text cardCount(int count) {
    return Text::counted(count, "{} card", "{} cards");
}

/// A card's effect, where no scenario changes it.
inline auto always(const char* effect) {
    return [effect](const Scenario&) { return Text(effect); };
}

} // namespace tilewright::catan
