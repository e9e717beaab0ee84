#pragma once

#include "model/catan/scenario.h"
#include "model/common/limits.h"
#include "model/common/text.h"

/// What regions mean, for the checks, the tools and play alike.
namespace tilewright::catan {

/// A corner lies in a region if it touches any of the region's land.
bool liesIn(const Region& region, const HexMap& hexes, Corner corner);

/// Whether the regions let a player put a starting settlement there.
bool regionsAllowStart(const Scenario& scenario, Corner corner);

bool regionsAllowBuilding(const Scenario& scenario, Corner corner);
bool regionsAllowRobber(const Scenario& scenario, Cell cell);
bool regionsLetPay(const Scenario& scenario, Cell cell);

/// The region whose fog hides the hex in a cell at the start. Null if the hex lies open, or there is none.
const Region* fogOver(const Scenario& scenario, Cell cell);

/// The scenario as players first see it, with plain sea under all fog.
Scenario veiled(Scenario scenario);

/// "Region 1", or the next such name that is free.
std::string newRegionName(const Scenario& scenario);

/// Puts cells into a region or takes them out.
void setMembers(Region& region, const std::vector<Cell>& cells, bool inside);

/// Where a region's pool goes. Locked hexes, and those with a camp, barbarians, fish or a district, keep their terrain.
struct PoolPlaces {
    PoolPlaces(const Scenario& scenario, const Region& region);

    /// The cells that are dealt a hex. Sea is among them only if the pool holds sea.
    std::vector<Cell> hexes;
    /// So many of those, at the front, carry a harbour or a piece and so must be dealt land.
    std::size_t dry = 0;
    /// The hexes that keep their terrain but are dealt a number.
    std::vector<Cell> numbered;
    /// The tokens to deal: the pool's, or else those drawn on the hexes that are dealt.
    std::vector<Number> tokens;
    /// Indices of the scenario's harbours that are dealt a trade.
    std::vector<std::size_t> harbours;
};

/// The regions to deal: first one for `shuffle_terrain`, of the land that no pool covers.
std::vector<Region> pooledRegions(const Scenario& scenario);

/// A pool of the very hexes, numbers and harbours that are drawn in the region.
Pool poolAsDrawn(const Scenario& scenario, const Region& region);

/// The numbers that name a game's deal.
inline constexpr Range deals{0, 999'999};

/// Whether `dealt` has anything to do.
bool isDealt(const Scenario& scenario);

/// The map of one game, with no pool left: each is dealt at random, parting red numbers and volcanoes' numbers where
/// the tokens allow. The option `shuffle_terrain` acts as one pool of all the land. The map is legal for every seed,
/// unless there is a `dealFault`.
Scenario dealt(const Scenario& scenario, std::uint64_t seed);

struct DealFault {
    Text reason;
    std::vector<Place> places;
};

/// Why a scenario without set-ups has no legal deal, if the search for one fails.
std::optional<DealFault> dealFault(const Scenario& scenario);

} // namespace tilewright::catan
