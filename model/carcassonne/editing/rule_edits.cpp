#include "model/carcassonne/editing/rule_edits.h"

#include "model/carcassonne/editing/set_edits.h"
#include "model/rules/edits.h"

namespace tilewright::carcassonne {

void adoptRule(Scenario& scenario, const Library& library, const own::Design& from, const rules::PlayedRule& rule,
               std::span<const Symbol> symbols) {
    const rules::Program& program = *from.program;
    const std::shared_ptr<const own::Design> here = own::designOf(scenario, library, true);
    std::vector<std::string> wanted;
    for (const rules::KindId id : kindsNamedBy(program, rule)) {
        const rules::Kind& kind = program.kinds[id];
        const std::optional<rules::KindId> known = here->program->kinds.find(kind.id);
        if (known && here->program->kinds[*known].nature == kind.nature) {
            continue;
        }
        wanted.push_back(kind.thing ? (*kind.thing)->sign : kind.id);
        if (kind.thing) {
            scenario.own.things.push_back(*kind.thing);
        }
    }
    for (const Symbol& symbol : symbols) {
        if (std::ranges::count(wanted, symbol.id.text) > 0 && !here->signs.contains(symbol.id)) {
            scenario.symbols.push_back(symbol);
        }
    }
    addSentence(scenario.own, *program.sources[rule.source].rules.sentences[rule.position]);
}

void adoptPack(Scenario& scenario, const Library& library, const TileSet& pack) {
    const std::string id = pack.name.id();
    for (Shared<rules::Thing> thing : pack.own.things) {
        for (const rules::Setting& setting : scenario.settings) {
            if (setting.pack == id && setting.option == folded(thing->id)) {
                thing.edit([&](rules::Thing& option) { option.preset = setting.value; });
            }
        }
        if (std::ranges::none_of(scenario.own.things, [&](const auto& own) { return own->id == thing->id; })) {
            scenario.own.things.push_back(thing);
        }
    }
    // A pack's rules fire before the scenario's own.
    const auto own = static_cast<std::ptrdiff_t>(scenario.own.sentences.size());
    std::map<std::string, std::string> newIds;
    for (const Shared<rules::Sentence>& sentence : pack.own.sentences) {
        addSentence(scenario.own, *sentence);
        newIds[id + '/' + idOf(*sentence)] = idOf(*scenario.own.sentences.back());
    }
    std::ranges::rotate(scenario.own.sentences, scenario.own.sentences.begin() + own);
    for (Shared<Example>& example : scenario.examples) {
        example.edit([&](Example& next) {
            for (RecordedTurn& turn : next.turns) {
                for (RecordedChoice& choice : turn.choices) {
                    choice.rule = newIds.contains(choice.rule) ? newIds.at(choice.rule) : choice.rule;
                }
            }
        });
    }
    std::ranges::copy(pack.about.rules, std::back_inserter(scenario.about.rules));
    const std::optional<Module> companion = parseWord<Module>(pack.name.text);
    if (companion && scenario.uses(Module::ReturnOfTheKing)) {
        switchOn(scenario, *companion);
    }
    adoptSet(scenario, library, pack);
    for (const SetName& brought : pack.brings) {
        mixIn(scenario, brought, true);
    }
    if (!pack.about.author.empty()) {
        const std::string credit = Text("“{}” is by {}.", pack.title, pack.about.author).str();
        scenario.about.description += (scenario.about.description.empty() ? "" : "\n\n") + credit;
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
