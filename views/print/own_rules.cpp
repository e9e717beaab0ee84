#include "views/print/own_rules.h"

#include "model/carcassonne/editing/mark_edits.h"
#include "model/carcassonne/modules/arrows_and_pairs/arrows_and_pairs.h"
#include "model/carcassonne/modules/texts.h"
#include "model/catan/modules/texts.h"
#include "model/catan/set_ups.h"
#include "views/print/text/rule_sheet.h"

#include <algorithm>
#include <iterator>
#include <set>

namespace tilewright::print {
namespace {

using Passages = std::vector<RuleText::Passage>;

/// The rule sheet's passages that the designer reworded, or that it would not have for the `plain` game.
Passages passagesBeyond(const std::vector<RuleSection>& plain, const std::vector<RuleSection>& sections,
                        const About& about) {
    std::set<std::string> usual;
    for (const Paragraph& paragraph : paragraphsOf(plain)) {
        usual.insert(paragraph.body.str());
    }
    Passages beyond;
    for (const RuleSection& section : sections) {
        const RuleText own = reworded(about, section);
        for (const auto member : {&RuleText::passages, &RuleText::houseRules}) {
            std::ranges::copy_if(own.*member, std::back_inserter(beyond),
                                 [&](const RuleText::Passage& passage) { return !usual.contains(passage.body.str()); });
        }
        // Tables and the player aid only repeat those, unless they are reworded.
        const auto addIfReworded = [&](const Text& title, const Text& body, const Text& before) {
            if (body != before) {
                beyond.push_back({title, body});
            }
        };
        for (std::size_t index = 0; index < own.rows.size(); ++index) {
            const auto cellsOf = [](const RuleText::Row& row) { return Text("{}; {}.", row.first, row.second); };
            addIfReworded(own.rows[index].name, cellsOf(own.rows[index]), cellsOf(section.text.rows[index]));
        }
        for (std::size_t index = 0; index < own.turn.size(); ++index) {
            addIfReworded(Text("Your turn"), own.turn[index].text, section.text.turn[index].text);
        }
        for (std::size_t index = 0; index < own.reminders.size(); ++index) {
            addIfReworded(own.reminders[index].title, own.reminders[index].body, section.text.reminders[index].body);
        }
    }
    return beyond;
}

Passages gameRulesOf(const catan::Scenario& scenario, const catan::Library&) {
    catan::Scenario plain = scenario;
    plain.terrains.clear();
    plain.regions.clear();
    plain.islandBonus.clear();
    plain.prices.clear();
    plain.own = {};
    plain.packs.clear();
    Passages passages = passagesBeyond(ruleSectionsOf(plain), ruleSectionsOf(scenario), scenario.about);
    for (const catan::SetUp& setUp : scenario.setUps) {
        if (setUp.regions) {
            const Text rules = regionsText(withSetUp(scenario, setUp));
            passages.push_back({Text("Regions for {}", catan::nameOfPlayers(setUp.players)),
                                rules.empty() ? Text("None has a rule.") : rules});
        }
    }
    return passages;
}

Passages gameRulesOf(const carcassonne::Scenario& scenario, const carcassonne::Library& library) {
    Passages passages;
    const carcassonne::Preparation preparation = prepare(scenario, library);
    for (const carcassonne::Symbol& symbol : availableSymbols(scenario, library)) {
        const auto carriesIt = [&](const carcassonne::PreparedTile& each) {
            return each.count > 0 && std::ranges::count(allMarksOf(*each.tile), carcassonne::AnyMark(symbol.id)) > 0;
        };
        // What another designer has not put to use is not ours to publish.
        if (std::ranges::count(scenario.symbols, symbol) > 0 || std::ranges::any_of(preparation.tiles, carriesIt)) {
            passages.push_back({titleOf(symbol), sentences({symbol.feature ? Text("A symbol on a {}.", *symbol.feature)
                                                                           : Text("A symbol on a tile."),
                                                            effectOf(symbol)})});
        }
    }
    for (const carcassonne::arrows::NamedPair& pair : carcassonne::arrows::ownPairsIn({scenario, preparation})) {
        passages.push_back(
            {pair.name, sentences({Text("A pair of tiles."), Text::verbatim(pair.half->ownPair->text)})});
    }
    const std::vector<RuleSection> sections = ruleSectionsOf(scenario, preparation);
    // The base game's text tells of the edges that the tiles show.
    std::vector<RuleSection> plain = sections;
    std::ranges::find(plain, keyOf(carcassonne::Module::Base), &RuleSection::key)->text =
        ruleTextOf(scenario, carcassonne::Module::Base, {});
    std::erase_if(plain, [](const RuleSection& section) {
        return section.key != "stacking" && !parseWord<carcassonne::Module>(section.key);
    });
    std::ranges::move(passagesBeyond(plain, sections, scenario.about), std::back_inserter(passages));
    return passages;
}

} // namespace

std::vector<RuleText::Passage> ownRulesOf(const AnyScenario& scenario, const files::Library& library) {
    Passages passages = std::visit([&](const auto& value) { return gameRulesOf(value, library.of(value)); }, scenario);
    for (const Exception& exception : exceptionsOf(scenario, library)) {
        passages.push_back({Text("On purpose"), sentences({exception.what, Text::verbatim(exception.reason)})});
    }
    return passages;
}

} // namespace tilewright::print
