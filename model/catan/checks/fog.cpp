#include "model/catan/checks/regions.h"
#include "model/catan/regions.h"

#include <algorithm>

namespace tilewright::catan {
namespace {

constexpr Rule fogPool{"fog-pool", Severity::Error,
                       "What the fog hides is drawn from a face-down pool of plain hexes."};
constexpr Rule fogCovers{"fog-covers", Severity::Error,
                         "Harbours, pieces and figures need their hexes in view from the start."};

bool actsByItself(const HexKind& kind) {
    return kind.terrain == Terrain::Volcano || kind.terrain == Terrain::Lake;
}

void checkFogPool(const Region& region, std::size_t index, Findings& findings) {
    const auto report = [&](Text message) -> Problem<Scenario>& {
        auto& problem = findings.add(fogPool, std::move(message)).on(ItemPath("regions") / index / "fog");
        problem.places.assign(region.cells.begin(), region.cells.end());
        return problem;
    };
    if (region.pool.hexes.empty()) {
        report(Text("The fog of \"{}\" has no pool of hexes", Text::own(region.name)))
            .fixedBy(Text("Fill the pool with what is drawn"), [index](Scenario& fixed) {
                fixed.regions[index].edit([&](Region& edited) { edited.pool = poolAsDrawn(fixed, edited); });
            });
    } else if (const auto loud = std::ranges::find_if(region.pool.hexes, actsByItself);
               loud != region.pool.hexes.end()) {
        report(Text("The fog of \"{}\" cannot hide a {}, which acts before anyone finds it", Text::own(region.name),
                    loud->terrain));
    }
}

void checkFogPlaces(const Scenario& scenario, std::size_t index, Findings& findings) {
    const Region& region = *scenario.regions[index];
    const PoolPlaces places(scenario, region);
    std::vector<Cell> free(places.hexes.begin() + static_cast<std::ptrdiff_t>(places.dry), places.hexes.end());
    std::ranges::sort(free);
    for (const Cell cell : region.cells) {
        if (fogOver(scenario, cell) == &region &&
            (!std::ranges::binary_search(free, cell) || scenario.robber == cell)) {
            findings
                .add(fogCovers, Text("The fog of \"{}\" covers {}, which has something on it or at its edge",
                                     Text::own(region.name), cell))
                .at(cell)
                .fixedBy(Text("Lock the hex, so that it lies open"),
                         [cell](Scenario& fixed) { fixed.hexes.edit(cell, [](Hex& hex) { hex.locked = true; }); });
        }
    }
}

} // namespace

void checkFog(const Scenario& scenario, Findings& findings) {
    for (std::size_t index = 0; index < scenario.regions.size(); ++index) {
        const Region& region = *scenario.regions[index];
        if (region.fog) {
            checkFogPool(region, index, findings);
        }
        if (region.fog && !region.pool.hexes.empty()) {
            checkFogPlaces(scenario, index, findings);
        }
    }
}

} // namespace tilewright::catan
