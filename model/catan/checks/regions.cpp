#include "model/catan/checks/regions.h"

#include "model/catan/own_terrains.h"
#include "model/catan/regions.h"

#include <set>

namespace tilewright::catan {
namespace {

constexpr Rule regionEmpty{"region-empty", Severity::Error, "A rule for a region needs somewhere to apply."};
constexpr Rule regionDuplicate{"region-duplicate", Severity::Warning, "The rulebook tells regions apart by name."};
constexpr Rule regionBonusIdle{"region-bonus-idle", Severity::Warning,
                               "A player gets no bonus for the region that they start in."};
constexpr Rule poolShort{"pool-short", Severity::Error, "Every place of a pool must be dealt something."};
constexpr Rule poolSpare{"pool-spare", Severity::Note, "What is left over stays in the box, so games differ more."};
constexpr Rule poolOverlap{"pool-overlap", Severity::Error, "A place is dealt from one pool."};
constexpr Rule terrainClash{"terrain-clash", Severity::Error, "A hex names its terrain by the id."};

class RegionChecker {
public:
    RegionChecker(const Scenario& scenario, Findings& findings) : scenario_(scenario), findings_(findings) {}

    void run() {
        for (index_ = 0; index_ < scenario_.regions.size(); ++index_) {
            checkName();
            if (checkExtent() && !region().pool.empty()) {
                checkPool();
            }
        }
    }

private:
    const Region& region() const { return *scenario_.regions[index_]; }
    ItemPath item() const { return ItemPath("regions") / index_; }

    template <typename Change>
    Edit<Scenario> editing(Change change) const {
        return [index = index_, change](Scenario& fixed) {
            fixed.regions[index].edit([&](Region& edited) { change(fixed, edited); });
        };
    }

    Problem<Scenario>& report(const Rule& rule, Text message, std::span<const Cell> cells) {
        Problem<Scenario>& problem = findings_.add(rule, std::move(message)).on(item());
        problem.places.assign(cells.begin(), cells.end());
        return problem;
    }

    void checkName() {
        if (!names_.insert(folded(region().name)).second) {
            report(regionDuplicate, Text("Two regions are called \"{}\"", region().name), region().cells);
        }
    }

    bool checkExtent() {
        const bool needsLand =
            region().pool.hexes.empty() && (region().bonus != 0 || region().start != StartRule::Allowed);
        if (std::ranges::none_of(region().cells, [&](Cell cell) {
                return needsLand ? scenario_.hexes.isLand(cell) : scenario_.hexes.find(cell) != nullptr;
            })) {
            report(regionEmpty,
                   Text(needsLand ? "The region \"{}\" has no land" : "The region \"{}\" has no hex", region().name),
                   region().cells)
                .fixedBy(Text("Remove the region"), [index = index_](Scenario& fixed) {
                    fixed.regions.erase(fixed.regions.begin() + static_cast<std::ptrdiff_t>(index));
                });
            return false;
        }
        if (region().bonus != 0 && region().start == StartRule::Only &&
            std::ranges::count(scenario_.regions, StartRule::Only,
                               [](const Shared<Region>& other) { return other->start; }) == 1) {
            report(regionBonusIdle, Text("Everyone starts in \"{}\", so nobody can earn its bonus", region().name),
                   region().cells)
                .fixedBy(Text("Remove the bonus"), editing([](const Scenario&, Region& edited) { edited.bonus = 0; }));
        }
        return true;
    }

    /// `kind` names the things in the plural. A pool of hexes needs as many as there are places.
    void compare(const char* kind, std::size_t held, std::size_t needed, const std::vector<Place>& places) {
        if (held == needed) {
            return;
        }
        auto& problem =
            held < needed
                ? reportShort(Text("The pool of \"{}\" is short of {}: it holds {} for {}", region().name, Text(kind),
                                   held, Text::counted(static_cast<long long>(needed), "{} place", "{} places")))
                : report(poolSpare,
                         Text("The pool of \"{}\" has {} to spare: it holds {} for {}", region().name, Text(kind), held,
                              Text::counted(static_cast<long long>(needed), "{} place", "{} places")),
                         {});
        problem.places = places;
    }

    Problem<Scenario>& reportShort(Text message) {
        return report(poolShort, std::move(message), region().cells)
            .on(item() / "pool")
            .fixedBy(Text("Fill the pool with what is drawn"),
                     editing([](const Scenario& fixed, Region& edited) { edited.pool = poolAsDrawn(fixed, edited); }));
    }

    void checkPool() {
        const Pool& pool = region().pool;
        const PoolPlaces places(scenario_, region());
        const auto held = [&](auto counts) {
            return static_cast<std::size_t>(std::ranges::count_if(pool.hexes, counts, &HexKind::terrain));
        };
        std::vector<Place> hexes(places.hexes.begin(), places.hexes.end());
        compare("hexes", pool.hexes.size(), hexes.size(), hexes);
        if (pool.hexes.size() >= hexes.size() && held(isLand) < places.dry) {
            compare("land for its harbours and pieces", held(isLand), places.dry,
                    {hexes.begin(), hexes.begin() + static_cast<std::ptrdiff_t>(places.dry)});
        }
        // The unluckiest deal leaves out only hexes that take no number.
        const std::size_t numbered = places.numbered.size() + std::min(hexes.size(), held(takesNumber));
        hexes.insert(hexes.end(), places.numbered.begin(), places.numbered.end());
        if (!pool.numbers.empty() || places.tokens.size() < numbered) {
            compare("numbers", places.tokens.size(), numbered, hexes);
        }
        std::vector<Place> harbours;
        for (const std::size_t harbour : places.harbours) {
            harbours.emplace_back(scenario_.harbours[harbour].edge);
        }
        compare("harbours", pool.harbours.size(), harbours.size(), harbours);

        const std::size_t volcanoes =
            std::min(places.hexes.size(), held([](Terrain terrain) { return terrain == Terrain::Volcano; }));
        if (const std::size_t different = std::set(places.tokens.begin(), places.tokens.end()).size();
            different < volcanoes) {
            compare("different numbers for its volcanoes", different, volcanoes, hexes);
        }
        checkContents();
        hexes.insert(hexes.end(), harbours.begin(), harbours.end());
        checkOverlap(hexes);
    }

    void checkContents() {
        const Pool& pool = region().pool;
        for (const auto& [terrain, module] :
             {std::pair(Terrain::Volcano, Module::Volcano), {Terrain::Lake, Module::Fishermen}}) {
            if (!scenario_.uses(module) && std::ranges::count(pool.hexes, terrain, &HexKind::terrain) > 0) {
                reportMissing(findings_, module, Text("The {} in the pool of \"{}\"", terrain, region().name))
                    .on(item() / "pool" / "hexes")
                    .places.assign(region().cells.begin(), region().cells.end());
            }
        }
        if (const auto wrong = std::ranges::find(pool.numbers, false, &Number::isValid); wrong != pool.numbers.end()) {
            report(numberInvalid,
                   Text("The pool of \"{}\" holds the number {}; tokens run from 2 to 12, without 7", region().name,
                        *wrong),
                   region().cells)
                .on(item() / "pool" / "numbers")
                .fixedBy(Text("Take it out"), editing([number = *wrong](const Scenario&, Region& edited) {
                             std::erase(edited.pool.numbers, number);
                         }));
        }
    }

    void checkOverlap(const std::vector<Place>& places) {
        std::map<std::size_t, std::vector<Place>> sharedWith;
        for (const Place& place : places) {
            if (const auto [first, isFirst] = dealtBy_.emplace(place, index_); !isFirst) {
                sharedWith[first->second].push_back(place);
            }
        }
        for (const auto& [other, both] : sharedWith) {
            report(poolOverlap,
                   Text("The pools of \"{}\" and \"{}\" are both dealt onto {}", scenario_.regions[other]->name,
                        region().name, Text::counted(std::ssize(both), "{} place", "the same {} places")),
                   {})
                .places = both;
        }
    }

    const Scenario& scenario_;
    Findings& findings_;
    std::size_t index_ = 0;
    std::set<std::string> names_;
    std::map<Place, std::size_t> dealtBy_;
};

} // namespace

void checkRegions(const Scenario& scenario, Findings& findings) {
    RegionChecker(scenario, findings).run();
}

void checkOwnTerrains(const Scenario& scenario, Findings& findings) {
    std::set<std::string> ids;
    for (std::size_t index = 0; index < scenario.terrains.size(); ++index) {
        const OwnTerrain& terrain = *scenario.terrains[index];
        const ItemPath item = ItemPath("terrains") / index;
        if (parseWord<Terrain>(terrain.id) || !ids.insert(folded(terrain.id)).second) {
            auto& problem = findings.add(terrainClash, Text("Another terrain already has the id \"{}\"", terrain.id));
            problem.on(item).fixedBy(Text("Give it an id of its own"), [index](Scenario& fixed) {
                const std::string id = newTerrainId(fixed, fixed.terrains[index]->id);
                fixed.terrains[index].edit([&](OwnTerrain& edited) { edited.id = id; });
            });
            for (const Hex& hex : scenario.hexes) {
                if (folded(hex.own ? (*hex.own)->id : keyOf(hex.terrain)) == folded(terrain.id)) {
                    problem.at(hex.at);
                }
            }
        }
    }
}

} // namespace tilewright::catan
