#include "model/carcassonne/play/rules.h"

#include "model/carcassonne/modules/modules.h"

namespace tilewright::carcassonne {

std::optional<TileKind> Rules::find(const TileId& id) const {
    const auto found = kindsById.find(id.text);
    return found == kindsById.end() ? std::nullopt : std::optional(found->second);
}

std::shared_ptr<Rules> compile(const Scenario& scenario, const Library& library) {
    auto rules = std::make_shared<Rules>();
    rules->symbols = availableSymbols(scenario, library);
    rules->options = scenario.options;
    EnumSet<Mark> active;
    for (const Mark mark : every<Mark>) {
        active.set(mark, isActive(scenario, mark));
    }
    const Preparation preparation = prepare(scenario, library);
    const std::vector<Shared<EdgeKind>> edgeKinds = edgeKindsOn(availableTiles(scenario, library));
    for (const PreparedTile& each : preparation.tiles) {
        rules->kindsById.try_emplace(each.tile->id.text, static_cast<TileKind>(rules->tiles.size()));
        rules->tiles.push_back(tabulate(each, active, rules->symbols, edgeKinds));
    }
    for (const LaidTile& laid : preparation.layout) {
        if (const std::optional<TileKind> kind = rules->find(laid.tile)) {
            rules->layout.push_back({*kind, laid.at, laid.rotation});
        }
    }
    for (const Module module : everyModule<Module>()) {
        if (scenario.uses(module)) {
            ruleModule(module).install(scenario, *rules);
        }
    }
    Step following = Step::Over;
    for (auto step = every<Step>.rbegin(); step != every<Step>.rend(); ++step) {
        rules->stepAfter[*step] = following;
        following = rules->hooks.steps[*step].empty() ? following : *step;
    }
    return rules;
}

} // namespace tilewright::carcassonne
