#include "model/catan/editing/rule_edits.h"

#include "model/catan/modules/own/own.h"
#include "model/rules/edits.h"

#include <set>

namespace tilewright::catan {

void mixIn(Scenario& scenario, Pack pack) {
    const auto same = std::ranges::find(scenario.packs, pack.id(), [](const Shared<Pack>& old) { return old->id(); });
    if (same == scenario.packs.end()) {
        scenario.packs.emplace_back(std::move(pack));
    } else {
        *same = std::move(pack);
    }
}

void takeOut(Scenario& scenario, const Shared<Pack>& pack) {
    const Scenario before = scenario;
    const std::string id = pack->id();
    std::erase_if(scenario.packs, [&](const Shared<Pack>& each) { return each->id() == id; });
    std::erase_if(scenario.settings, [&](const rules::Setting& setting) { return setting.pack == id; });
    removeMarkersOfLostThings(scenario, before);
}

void adoptPack(Scenario& scenario, const Shared<Pack>& pack) {
    const rules::RuleIds newIds =
        rules::adoptPack(scenario.own, scenario.about, {pack->id(), pack->own}, pack->about, scenario.settings);
    for (Shared<Example>& example : scenario.examples) {
        example.edit([&](Example& next) {
            for (RecordedMove& move : next.moves) {
                move.rule = newIds.contains(move.rule) ? newIds.at(move.rule) : move.rule;
            }
        });
    }
    takeOut(scenario, pack);
}

void removeMarkersOfLostThings(Scenario& scenario, const Scenario& before) {
    std::set<std::string> kept;
    for (const rules::Thing* thing : own::thingsOf(scenario)) {
        kept.insert(folded(thing->id));
    }
    for (const rules::Thing* thing : own::thingsOf(before)) {
        const std::string id = folded(thing->id);
        if (kept.contains(id)) {
            continue;
        }
        const auto isLost = [&](const Marker& marker) { return folded(marker.thing) == id; };
        std::erase_if(scenario.markers, isLost);
        for (SetUp& setUp : scenario.setUps) {
            if (setUp.markers) {
                std::erase_if(*setUp.markers, isLost);
            }
        }
    }
}

bool namesRule(const Scenario& scenario, const std::string& id) {
    return std::ranges::any_of(scenario.examples, [&](const Shared<Example>& example) {
        return std::ranges::find(example->moves, id, &RecordedMove::rule) != example->moves.end();
    });
}

} // namespace tilewright::catan
