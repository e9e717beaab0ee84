#pragma once

#include "model/carcassonne/library.h"

/// The scenery of a tile, which means nothing in play and so must not look like anything that does.
namespace tilewright::carcassonne {

/// Each key is the name of its motif.
enum class Prop : std::uint8_t {
    Oak,
    Beech,
    Poplar,
    Fir,
    AppleTree,
    DeadTree,
    Bush,
    Reeds,
    Rocks,
    Crag,
    Hill,
    StandingStones,
    Cinders,
    Wheat,
    Haystack,
    Cabbages,
    Vines,
    Fence,
    Sheep,
    Cow,
    Duck,
    Boat,
    Well,
    MarketCross,
    Windmill,
    Cottage1,
    Cottage2,
    Cottage3,
    House1,
    House2,
    House3,
    House4,
    House5,
    House6,
    House7,
    House8,
    WallTower1,
    WallTower2,
};

constexpr auto wordsFor(Prop) {
    return std::to_array<Word>({
        {"oak", "oak"},
        {"beech", "beech"},
        {"poplar", "poplar"},
        {"fir", "fir"},
        {"apple-tree", "apple tree"},
        {"dead-tree", "dead tree"},
        {"bush", "bush"},
        {"reeds", "reeds"},
        {"rocks", "rocks"},
        {"crag", "crag"},
        {"hill", "hill"},
        {"standing-stones", "standing stones"},
        {"cinders", "cinders"},
        {"wheat", "wheat"},
        {"haystack", "haystack"},
        {"cabbages", "cabbages"},
        {"vines", "vines"},
        {"fence", "fence"},
        {"sheep", "sheep"},
        {"cow", "cow"},
        {"duck", "duck"},
        {"boat", "boat"},
        {"well", "well"},
        {"market-cross", "market cross"},
        {"windmill", "windmill"},
        {"cottage-1", "cottage 1"},
        {"cottage-2", "cottage 2"},
        {"cottage-3", "cottage 3"},
        {"house-1", "house 1"},
        {"house-2", "house 2"},
        {"house-3", "house 3"},
        {"house-4", "house 4"},
        {"house-5", "house 5"},
        {"house-6", "house 6"},
        {"house-7", "house 7"},
        {"house-8", "house 8"},
        {"wall-tower-1", "wall tower 1"},
        {"wall-tower-2", "wall tower 2"},
    });
}

using Props = EnumSet<Prop>;

/// What a player could take for this symbol, by its icon or by what it is called.
Props lookalikesOf(const SymbolId& id, const Emblem& emblem);

/// The same for all the symbols of a scenario, its sets and its packs.
Props lookalikesIn(const Library& library);

/// The prop itself if it is not shunned, or else what stands in for it, if anything does.
std::optional<Prop> allowedFor(Prop prop, Props shunned);

} // namespace tilewright::carcassonne
