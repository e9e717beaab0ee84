#include "model/files/jcz_add_on/add_on_rules.h"

#include "model/carcassonne/modules/in_play.h"
#include "model/carcassonne/modules/modules.h"
#include "model/carcassonne/modules/river/river.h"
#include "model/common/rule_text.h"
#include "model/files/files.h"
#include "model/files/jcz/mechanics.h"

#include <algorithm>

namespace tilewright::files::jcz {
namespace {

using carcassonne::Module;

/// The client has each under the same name.
constexpr auto packsOfOneMechanic =
    std::to_array<std::string_view>({"little-buildings", "phantom", "ringmaster", "shepherd"});

bool isBuiltIn(Module module) {
    return module == Module::River || std::ranges::count(mechanics(), module, &Mechanic::module) > 0;
}

bool isSwitchedOn(const Mechanic& mechanic, const carcassonne::InPlay& game) {
    if (mechanic.option == &carcassonne::river::riverFirst) {
        return carcassonne::river::isLaidFirst(game.scenario);
    }
    return game.scenario.uses(mechanic.module) &&
           (mechanic.option != nullptr ? game.scenario.options.valueOf(*mechanic.option) != 0
                                       : game.hasPiece(mechanic.figure));
}

/// An option of a built-in module that is not as the client has it.
void noteOption(const OptionSpec& option, int value, AddOnRules& rules) {
    const auto variant = std::ranges::find(variants(), &option, &Variant::option);
    const auto mechanic = std::ranges::find(mechanics(), &option, &Mechanic::option);
    if (variant != variants().end()) {
        rules.toChoose.emplace_back("the rule “{}: {}”", variant->key,
                                    std::string(variant->values.at(static_cast<std::size_t>(value))));
    } else if (mechanic == mechanics().end()) {
        rules.unplayed.emplace_back("the option “{}”", Text(option.label));
    } else if (mechanic->module == Module::Base) {
        rules.toChoose.emplace_back("no {}", mechanic->key);
    }
}

void noteModules(const carcassonne::Scenario& scenario, AddOnRules& rules) {
    for (const Module module : everyModule<Module>()) {
        if (!isBuiltIn(module) && scenario.modules.contains(module)) {
            rules.unplayed.emplace_back("the rules of {}", module);
        }
        for (const OptionSpec* option : factsOf(module).options) {
            if (const int value = scenario.options.valueOf(*option);
                isBuiltIn(module) && scenario.uses(module) && value != option->fallback) {
                noteOption(*option, value, rules);
            }
        }
    }
}

Text creditFor(const carcassonne::TileSet& set) {
    const std::optional<Module> module = set.name.isPack ? std::nullopt : parseWord<Module>(set.name.text);
    if (module && factsOf(*module).credit != nullptr) {
        return Text(factsOf(*module).credit);
    }
    return sentences({when(!set.about.author.empty(), Text("The tiles of {} are by {}.", set.title, set.about.author)),
                      when(!set.about.licence.empty(), Text("Their licence: {}", set.about.licence))});
}

} // namespace

bool comesWithClient(const carcassonne::TileSet& set) {
    // Of the bundled packs, only the fans' have terms.
    return set.name.isPack ? !set.name.isFile() && set.about.licence.empty() : isOfficialSet(set);
}

AddOnRules rulesOf(const carcassonne::Scenario& scenario, const carcassonne::Library& library) {
    const carcassonne::Preparation preparation = prepare(scenario, library);
    const carcassonne::InPlay game(scenario, preparation);
    AddOnRules rules;
    for (const Mechanic& mechanic : mechanics()) {
        if (mechanic.module != Module::Base && isSwitchedOn(mechanic, game)) {
            rules.mechanics << mechanic.key;
        }
    }
    for (const carcassonne::TileSet* set : setsOf(scenario, library)) {
        if (set->name.isPack && std::ranges::count(packsOfOneMechanic, set->name.text) > 0) {
            rules.mechanics << QString::fromStdString(set->name.text);
        } else if (comesWithClient(*set) && set->name.text != "base") {
            rules.toChoose.emplace_back(set->name.isPack ? "the expansion {}" : "the tiles of {}", set->title);
        } else if (set->name.isPack) {
            rules.unplayed.emplace_back("the rules of the pack “{}”", set->title);
        }
    }
    noteModules(scenario, rules);
    for (const carcassonne::Symbol& symbol : scenario.symbols) {
        rules.unplayed.emplace_back("the symbol “{}”", symbol.name.empty() ? symbol.id.text : symbol.name);
    }
    for (const Shared<rules::Thing>& thing : scenario.own.things) {
        rules.unplayed.emplace_back("the {} “{}”", thing->nature, nameOf(*thing));
    }
    for (const Shared<rules::Sentence>& sentence : scenario.own.sentences) {
        rules.unplayed.emplace_back("the rule “{}”", sentence->name.empty() ? sentence->id : sentence->name);
    }
    for (const HouseRule& rule : scenario.about.rules) {
        rules.unplayed.emplace_back("the house rule “{}”", rule.title);
    }
    return rules;
}

std::string descriptionOf(const About& about, const AddOnRules& rules,
                          std::span<const carcassonne::TileSet* const> sets) {
    QStringList paragraphs{QString::fromStdString(about.description).trimmed()};
    for (const HouseRule& rule : about.rules) {
        paragraphs << QString::fromStdString(rule.title + '\n' + rule.text).trimmed();
    }
    if (!rules.toChoose.empty()) {
        paragraphs << translated(Text("When you set up the game, choose {}.", Text::list(rules.toChoose)));
    }
    if (!rules.unplayed.empty()) {
        paragraphs << translated(Text("JCloisterZone does not play {}.", Text::list(rules.unplayed)));
    }
    for (const carcassonne::TileSet* set : sets) {
        paragraphs << translated(creditFor(*set));
    }
    if (!about.licence.empty()) {
        paragraphs << translated(Text("Licence: {}", about.licence));
    }
    paragraphs.removeAll(QString());
    return paragraphs.join("\n\n").toStdString();
}

} // namespace tilewright::files::jcz
