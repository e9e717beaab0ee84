#include "model/catan/own_terrains.h"
#include "model/catan/regions.h"
#include "views/catan/canvas/map_page.h"
#include "views/catan/design/map_properties.h"

#include <QCoreApplication>

namespace tilewright::views {
namespace {

class RegionRows {
    Q_DECLARE_TR_FUNCTIONS(RegionRows)

    using Scenario = catan::Scenario;
    using Region = catan::Region;

public:
    RegionRows(MapPage& page, std::size_t index)
        : page_(page), index_(index), region_(*page.scenario().regions[index]) {}

    Property row() const {
        Property row{tr("Region %1").arg(index_ + 1),
                     Property::Line{QString::fromStdString(region_.name),
                                    editing(tr("Rename a region"), [](Region& region, const QString& name) {
                                        region.name =
                                            name.trimmed().isEmpty() ? region.name : name.simplified().toStdString();
                                    })}};
        row.children = {
            {tr("Players"),
             choiceOf(std::optional(region_.start),
                      editing(tr("Change where players start"),
                              [](Region& region, catan::StartRule rule) { region.start = rule; })),
             tr("A corner is in the region if it touches any of its land.")},
            {tr("Bonus"),
             Property::Number{
                 region_.bonus, catan::regionBonusRange,
                 editing(tr("Change a region's bonus"), [](Region& region, int bonus) { region.bonus = bonus; })},
             tr("Points for each player's first settlement here, unless they started here.")},
            ban(tr("No buildings"), &Region::takesBuildings,
                tr("No building may touch its land. Roads and ships may.")),
            ban(tr("No robber"), &Region::takesRobber, tr("The robber may not be moved onto its hexes.")),
            ban(tr("Pays nothing"), &Region::pays, tr("Its hexes never pay, and need no numbers.")),
            fog(),
            pool(),
            {tr("Paint this region"), Property::Button{[&page = page_, index = index_] { page.paintRegion(index); }}},
            {tr("Remove this region"), Property::Button{[&document = page_.document(), index = index_] {
                 document.edit<Scenario>(tr("Remove a region"), [&](Scenario& next) {
                     next.regions.erase(next.regions.begin() + static_cast<std::ptrdiff_t>(index));
                 });
             }}}};
        return row;
    }

    static std::vector<Property> all(MapPage& page) {
        std::vector<Property> rows;
        for (std::size_t index = 0; index < page.scenario().regions.size(); ++index) {
            rows.push_back(RegionRows(page, index).row());
        }
        rows.push_back({tr("Add a region"), Property::Button{[&page] { add(page); }},
                        tr("Of the selected hexes, or else of those that you paint next.")});
        return rows;
    }

private:
    static void add(MapPage& page) {
        const std::size_t index = page.scenario().regions.size();
        if (const catan::Cells& cells = page.selection().cells(); !cells.empty()) {
            page.document().edit<Scenario>(tr("Add a region"), [&](Scenario& next) {
                next.regions.emplace_back(Region{newRegionName(next), {cells.begin(), cells.end()}});
            });
        }
        page.paintRegion(index);
    }

    /// Turns `change(region, value)` into a setter that makes one undo step.
    template <typename Change>
    struct Setter {
        Document& document;
        std::size_t index;
        QString label;
        Change change;

        void operator()(const auto&... value) const {
            document.edit<Scenario>(label, [&](Scenario& next) {
                next.regions[index].edit([&](Region& region) { change(region, value...); });
            });
        }
    };

    template <typename Change>
    Setter<Change> editing(const QString& label, Change change) const {
        return {page_.document(), index_, label, std::move(change)};
    }

    /// One row for each kind of thing that this part of the pool could hold.
    template <typename Thing>
    Property counts(const QString& label, std::vector<Thing> catan::Pool::* part, std::span<const Thing> kinds,
                    const std::function<Text(const Thing&)>& nameOf, std::size_t places) const {
        const std::vector<Thing>& held = region_.pool.*part;
        Property heading{
            label,
            Property::Heading{held.empty() ? tr("as drawn") : tr("%1 for %2 places").arg(held.size()).arg(places)},
            {},
            {},
            false};
        for (const Thing& kind : kinds) {
            const auto set = editing(tr("Change a pool"), [part, kind](Region& region, int count) {
                std::vector<Thing>& things = region.pool.*part;
                const auto place = std::ranges::find(things, kind) - things.begin();
                std::erase(things, kind);
                things.insert(things.begin() + place, static_cast<std::size_t>(count), kind);
            });
            heading.children.push_back(
                {capitalised(translated(nameOf(kind))),
                 Property::Number{static_cast<int>(std::ranges::count(held, kind)), limits::count, set}});
        }
        return heading;
    }

    Property ban(const QString& label, bool Region::* allowed, const QString& help) const {
        const auto set = [allowed](Region& region, bool isBanned) { region.*allowed = !isBanned; };
        return {label, Property::Switch{!(region_.*allowed), editing(tr("Change “%1”").arg(label), set)}, help};
    }

    Property fog() const {
        const auto cover = [&page = page_](Region& region, bool fog) {
            region.fog = fog;
            if (fog && region.pool.hexes.empty()) {
                region.pool = poolAsDrawn(page.scenario(), region);
            }
        };
        Property row{tr("Fog"), Property::Switch{region_.fog, editing(tr("Change a region's fog"), cover)},
                     tr("Its unlocked hexes are drawn from the pool when a road or ship reaches them.")};
        if (region_.fog) {
            const auto reward = [](Region& region, catan::FogReward chosen) { region.reward = chosen; };
            row.children.push_back({tr("Each hex found pays"), choiceOf(std::optional(region_.reward),
                                                                        editing(tr("Change a region's fog"), reward))});
        }
        return row;
    }

    Property pool() const {
        const Scenario& scenario = page_.scenario();
        const catan::PoolPlaces places(scenario, region_);
        const auto plainName = [](auto thing) { return Text("{}", thing); };
        const auto takesToken = [](const catan::HexKind& kind) { return takesNumber(kind.terrain); };
        const auto numbered = static_cast<std::size_t>(std::ranges::count_if(region_.pool.hexes, takesToken));
        const auto fill = editing(
            tr("Fill a pool"), [&page = page_](Region& region) { region.pool = poolAsDrawn(page.scenario(), region); });
        return {
            tr("Pool"),
            Property::Heading{region_.pool.empty() ? tr("nothing is dealt") : tr("dealt each game")},
            tr("What is shuffled and dealt onto the region's unlocked hexes at set-up."),
            {{tr("Fill it with what is drawn"), Property::Button{fill}},
             counts<catan::HexKind>(tr("Hexes"), &catan::Pool::hexes, hexKindsOf(scenario), catan::nameOfKind,
                                    places.hexes.size()),
             counts<catan::Number>(tr("Numbers"), &catan::Pool::numbers, catan::validNumbers, plainName,
                                   places.numbered.size() + std::min(numbered, places.hexes.size())),
             counts<catan::Trade>(tr("Harbours"), &catan::Pool::harbours, every<catan::Trade>, plainName,
                                  places.harbours.size()),
             {tr("Empty it"), Property::Button{editing(tr("Empty a pool"), [](Region& region) { region.pool = {}; })}}},
            false};
    }

    MapPage& page_;
    std::size_t index_;
    const Region& region_;
};

} // namespace

Property regionRow(MapPage& page, std::size_t region) {
    return RegionRows(page, region).row();
}

std::vector<Property> regionProperties(MapPage& page) {
    return RegionRows::all(page);
}

} // namespace tilewright::views
