#include "model/carcassonne/mark_facts.h"

#include <algorithm>

namespace tilewright::carcassonne {
namespace {

constexpr EnumMap<Mark, MarkFacts> allFacts = [] {
    using enum FeatureKind;
    EnumMap<Mark, MarkFacts> facts;
    const auto on = [&](EnumSet<FeatureKind> features, Mark mark, Module module, const char* help) {
        facts[mark] = {module, features, features.contains(Field), help};
    };
    const auto onTile = [&](Mark mark, Module module, const char* help) { facts[mark] = {module, {}, true, help}; };

    on({City, Road, River, Own}, Mark::Bridge, Module::Base,
       "It passes over whatever it crosses, and still divides fields.");
    on({City, Road, River, Own}, Mark::Passage, Module::Base, "Fields and other features run through it unbroken.");
    on({Road}, Mark::Inn, Module::InnsAndCathedrals, "The road scores double when finished, and nothing otherwise.");
    on({City}, Mark::Cathedral, Module::InnsAndCathedrals,
       "The city scores 3 a tile and pennant when finished, and nothing otherwise.");
    on({City}, Mark::Wine, Module::TradersAndBuilders, "Whoever finishes the city takes a wine token.");
    on({City}, Mark::Grain, Module::TradersAndBuilders, "Whoever finishes the city takes a grain token.");
    on({City}, Mark::Cloth, Module::TradersAndBuilders, "Whoever finishes the city takes a cloth token.");
    on({Field}, Mark::PigHerd, Module::River2, "The field's farmers score 1 more for each city.");
    on({River}, Mark::Spring, Module::River, "The river starts here, and so does the game.");
    on({River}, Mark::Lake, Module::River, "The last tile of the river.");
    onTile(Mark::Volcano, Module::PrincessAndDragon, "The dragon flies here, and no follower may join it.");
    onTile(Mark::Dragon, Module::PrincessAndDragon, "The dragon takes six steps and eats the figures that it meets.");
    onTile(Mark::Portal, Module::PrincessAndDragon, "A follower may go to a free, unfinished feature on any tile.");
    on({City}, Mark::Princess, Module::PrincessAndDragon, "The player may send one knight in this city home.");
    onTile(Mark::Tower, Module::Tower, "A tower may be built here, to capture followers in its row and column.");
    onTile(Mark::Bazaar, Module::BridgesCastlesBazaars, "The tiles for the next round are auctioned.");
    on({City}, Mark::NoCastle, Module::Base, "Though it has one side, this city is too large to become a castle.");
    on({City}, Mark::Besieged, Module::Siege, "The city scores less, but counts double for its farmers.");
    on({Road}, Mark::LordCastle, Module::CastleLords,
       "A follower here is a Lord, who scores 1 + 2 + 3 and so on for the finished road.");
    onTile(Mark::Palantir, Module::ReturnOfTheKing,
           "Followers on the eight tiles around leave, and each owner puts one of them back on an unclaimed feature.");
    onTile(Mark::Cliff, Module::Base, "A cliff from the north-west corner to the south-east cuts the field in two.");
    on({City}, Mark::Contested, Module::ReturnOfTheKing,
       "The player gives one of the tile's marked cities a pennant; with Siege another is besieged.");
    onTile(Mark::Manor, Module::LordOfTheManor, "A manor, under the rules of Lord of the Manor.");
    onTile(Mark::MountainPass, Module::ReturnOfTheKing,
           "The tile is used only with Mountains, and each tower block on it counts as two.");
    onTile(Mark::Apothecary, Module::ApothecariesAndTithes,
           "An apothecary with its herb token, under the rules of Apothecaries and Tithes.");
    onTile(Mark::MountDoom, Module::ReturnOfTheKing, "Where there are two dragons, both fly to this volcano.");
    on({River}, Mark::Haven, Module::ReturnOfTheKing, "It ends the river in place of the lake.");
    on({Field}, Mark::PathsOfTheDead, Module::ReturnOfTheKing,
       "One follower may hold the Paths, and at the end farms every field that has an entrance.");
    return facts;
}();

} // namespace

const MarkFacts& factsOf(Mark mark) {
    return allFacts[mark];
}

bool carries(const Tile& tile, Mark mark) {
    return has(tile.marks, mark) ||
           std::ranges::any_of(tile.features, [&](const Feature& feature) { return has(feature.marks, mark); });
}

} // namespace tilewright::carcassonne
