#include "model/catan/set_ups.h"
#include "views/catan/canvas/map_page.h"
#include "views/catan/design/map_properties.h"
#include "views/catan/design/set_up_dialog.h"

namespace tilewright::views {
namespace {

Property setUpRow(MapPage& page, std::size_t index) {
    using catan::Scenario;
    using catan::SetUp;
    const Scenario& scenario = page.scenario();
    const SetUp& setUp = scenario.setUps[index];
    const auto number = [&](const QString& label, int value, Range range, void (*change)(SetUp&, int)) {
        const auto set = [&page, index, change](int typed) {
            page.document().edit<Scenario>(MapPage::tr("Change a set-up"), [&](Scenario& next) {
                SetUp changed = next.setUps[index];
                change(changed, typed);
                storeSetUp(next, index, withSetUp(next, changed));
            });
        };
        return Property{label, Property::Number{value, range, set}};
    };
    const auto remove = [&page, index] {
        page.document().edit<Scenario>(MapPage::tr("Remove a set-up"), [&](Scenario& next) {
            next.setUps.erase(next.setUps.begin() + static_cast<std::ptrdiff_t>(index));
        });
    };
    const auto differences = static_cast<long long>(setUp.hexes.size() + setUp.without.size());
    return {capitalised(translated(catan::nameOfPlayers(setUp.players))),
            Property::Heading{translated(Text::counted(differences, "{} hex differs", "{} hexes differ"))},
            {},
            {number(MapPage::tr("From"), setUp.players.fewest, limits::players,
                    [](SetUp& next, int fewest) { next.players = {fewest, std::max(fewest, next.players.most)}; }),
             number(MapPage::tr("To"), setUp.players.most, limits::players,
                    [](SetUp& next, int most) { next.players = {std::min(most, next.players.fewest), most}; }),
             number(MapPage::tr("Its target"), setUp.victoryPoints.value_or(scenario.victoryPoints),
                    {1, limits::count.highest}, [](SetUp& next, int points) { next.victoryPoints = points; }),
             {MapPage::tr("Edit its map…"),
              Property::Button{[&page, index] { (new SetUpDialog(page.document(), index, &page))->open(); }}},
             {MapPage::tr("Remove this set-up"), Property::Button{remove}}}};
}

/// The fewest players of the main map, if it has others too, and otherwise one more than the scenario takes.
int playersForNewSetUp(const catan::Scenario& scenario) {
    const std::optional<catan::Scenario> main = mainSetUp(scenario);
    if (main && main->players.fewest < main->players.most) {
        return main->players.fewest;
    }
    return scenario.players.most < limits::players.highest
               ? scenario.players.most + 1
               : std::max(scenario.players.fewest - 1, limits::players.lowest);
}

} // namespace

std::vector<Property> setUpProperties(MapPage& page) {
    std::vector<Property> rows;
    for (std::size_t index = 0; index < page.scenario().setUps.size(); ++index) {
        rows.push_back(setUpRow(page, index));
    }
    const auto add = [&page] {
        page.document().edit<catan::Scenario>(MapPage::tr("Add a set-up"), [](catan::Scenario& next) {
            const int players = playersForNewSetUp(next);
            next.setUps.push_back({{players, players}});
            storeSetUp(next, next.setUps.size() - 1, withSetUp(next, next.setUps.back()));
        });
    };
    rows.push_back({MapPage::tr("Add a set-up"), Property::Button{add},
                    MapPage::tr("Other hexes, camps or another target for some number of players.")});
    return rows;
}

} // namespace tilewright::views
