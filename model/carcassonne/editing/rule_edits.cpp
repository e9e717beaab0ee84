#include "model/carcassonne/editing/rule_edits.h"

#include "model/carcassonne/editing/set_edits.h"
#include "model/rules/edits.h"

namespace tilewright::carcassonne {

void adoptRule(Scenario& scenario, const Library& library, const own::Design& from, const rules::PlayedRule& rule,
               std::span<const Symbol> symbols) {
    const std::shared_ptr<const own::Design> here = own::designOf(scenario, library, true);
    std::vector<std::string> wanted;
    for (const rules::KindId id : rules::adoptRule(scenario.own, *here->program, *from.program, rule)) {
        const rules::Kind& kind = from.program->kinds[id];
        wanted.push_back(kind.thing ? (*kind.thing)->sign : kind.id);
    }
    for (const Symbol& symbol : symbols) {
        if (std::ranges::count(wanted, symbol.id.text) > 0 && !here->signs.contains(symbol.id)) {
            scenario.symbols.push_back(symbol);
        }
    }
}

void adoptPack(Scenario& scenario, const Library& library, const TileSet& pack) {
    const rules::RuleIds newIds =
        rules::adoptPack(scenario.own, scenario.about, {pack.name.id(), pack.own}, pack.about, scenario.settings);
    for (Shared<Example>& example : scenario.examples) {
        example.edit([&](Example& next) {
            for (RecordedTurn& turn : next.turns) {
                for (RecordedChoice& choice : turn.choices) {
                    choice.rule = newIds.contains(choice.rule) ? newIds.at(choice.rule) : choice.rule;
                }
            }
        });
    }
    const std::optional<Module> companion = parseWord<Module>(pack.name.text);
    if (companion && scenario.uses(Module::ReturnOfTheKing)) {
        switchOn(scenario, *companion);
    }
    adoptSet(scenario, library, pack);
    for (const SetName& brought : pack.brings) {
        mixIn(scenario, brought, true);
    }
}

bool namesRule(const Scenario& scenario, const std::string& id) {
    return std::ranges::any_of(scenario.examples, [&](const Shared<Example>& example) {
        return std::ranges::any_of(example->turns, [&](const RecordedTurn& turn) {
            return std::ranges::find(turn.choices, id, &RecordedChoice::rule) != turn.choices.end();
        });
    });
}

} // namespace tilewright::carcassonne
