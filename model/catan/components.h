#pragma once

#include "model/catan/scenario.h"
#include "model/common/text.h"

#include <map>

namespace tilewright::catan {

/// Things in a box that are no hex, token, harbour or player's piece.
enum class Extra : std::uint8_t {
    Robber,
    Pirate,
    Storm,
    Bridge,
    EdgeKnight,
    Camp,
    Barbarian,
    FishingGround,
    FishToken,
    Coin,
    ResourceCard,
    CommodityCard,
    DevelopmentCard,
    ProgressCard,
    BarbarianAttackCard,
    DiceCard,
    CitadelMarker,
    CapitalToken,
    Tower
};

constexpr auto wordsFor(Extra) {
    return std::to_array<Word>({{"robber", "Robber"},
                                {"pirate", "Pirate"},
                                {"storm", "Storm"},
                                {"bridge", "Bridges"},
                                {"edge_knight", "Knights for edges"},
                                {"camp", "Camps"},
                                {"barbarian", "Barbarians"},
                                {"fishing_ground", "Fishing grounds"},
                                {"fish_token", "Fish tokens"},
                                {"coin", "Gold tokens"},
                                {"resource_card", "Resource cards"},
                                {"commodity_card", "Commodity cards"},
                                {"development_card", "Development cards"},
                                {"progress_card", "Progress cards"},
                                {"barbarian_attack_card", "Barbarian Attack cards"},
                                {"dice_card", "Dice cards"},
                                {"citadel_marker", "Citadel markers"},
                                {"capital_token", "Capital tokens"},
                                {"tower", "Towers"}});
}

/// The cards of the base game and of Cities & Knights.
inline constexpr EnumSet<Extra> usualCards{Extra::ResourceCard, Extra::CommodityCard, Extra::DevelopmentCard,
                                           Extra::ProgressCard};

/// One kind of physical thing: a hex, a number token, a harbour, a player's piece in any colour, or something else.
using Component = std::variant<Terrain, Number, Trade, PieceKind, Extra>;
using Inventory = std::map<Component, int>;

/// A component's group is the index of its type.
enum class ComponentGroup : std::uint8_t { Hexes, Tokens, Harbours, Pieces, Other };

constexpr auto wordsFor(ComponentGroup) {
    return std::to_array<Word>({{"hexes", "Hexes"},
                                {"tokens", "Number tokens"},
                                {"harbours", "Harbours"},
                                {"pieces", "Players' pieces, all colours"},
                                {"other", "Other pieces and cards"}});
}

constexpr ComponentGroup groupOf(const Component& component) {
    return static_cast<ComponentGroup>(component.index());
}

/// Its name under its group's heading, such as "forest", "8" or "2:1 ore".
Text shortNameOf(const Component& component);
/// Its name where it stands alone, such as "forest hexes" or "number 8 tokens".
Text fullNameOf(const Component& component);
/// How it is written in a box file, within its group.
std::string boxKeyOf(const Component& component);
/// Every component that a box can hold, in order.
std::vector<Component> allComponents();

int countIn(const Inventory& inventory, const Component& component);

struct PieceCount {
    Component component;
    ComponentGroup group;
    /// The short name.
    Text name;
    int count = 0;
};

/// All that it takes to set the scenario up for its most players, group by group.
std::vector<PieceCount> piecesNeeded(const Scenario& scenario);

/// The same, without the designer's own terrains, which no box holds, and without the plain sea round the rim of a map
/// without ships, for which the frame stands in.
Inventory neededFromBoxes(const Scenario& scenario);

/// How many of a player's piece a box has in each colour. Nothing for what has no colour.
std::optional<int> countInOneColour(const Component& component);

/// What is held, less the pieces that cannot make up for a shortage since they have the wrong colour.
Inventory usableIn(const Scenario& scenario, Inventory held);

/// How many chits of each worth the bonuses for islands and regions can take.
std::map<int, int> bonusChitsOf(const Scenario& scenario);

} // namespace tilewright::catan
