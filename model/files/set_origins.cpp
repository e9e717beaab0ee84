#include "model/files/set_origins.h"

#include "model/rules/program.h"

#include <algorithm>
#include <map>

namespace tilewright::files {

void describeForChecks(carcassonne::TileSet& set, const ScenarioFile& file, const std::string& fileName) {
    const auto& scenario = std::get<carcassonne::Scenario>(file.scenario);
    std::ranges::copy(scenario.edgeKinds, std::back_inserter(set.edgeKinds));
    std::ranges::copy(scenario.waivers, std::back_inserter(set.waivers));
    std::map<carcassonne::TileId, int> namesakes;
    for (const Shared<carcassonne::Tile>& tile : scenario.tiles) {
        const ItemPath item = carcassonne::itemAt(tile->id).repeat(namesakes[tile->id]++);
        set.origins.push_back({fileName, file.source.positionOf(item).line});
    }
    for (const Shared<rules::Thing>& thing : scenario.own.things) {
        set.lines.try_emplace(itemOf(*thing), file.source.positionOf(itemOf(*thing)).line);
    }
    for (const Shared<rules::Sentence>& sentence : scenario.own.sentences) {
        const ItemPath item = ItemPath("played_rules") / idOf(*sentence);
        set.lines.try_emplace(item, file.source.positionOf(item).line);
    }
    for (const Remark& remark : file.source.remarks()) {
        set.remarks.push_back({remark.rule, remark.message, {fileName, remark.position.line}});
    }
}

} // namespace tilewright::files
