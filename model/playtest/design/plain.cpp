#include "model/playtest/design/plain.h"

#include "model/carcassonne/modules/in_play.h"
#include "model/carcassonne/modules/modules.h"
#include "model/catan/modules/modules.h"
#include "model/catan/set_ups.h"
#include "model/playtest/variant.h"

namespace tilewright::playtest {
namespace {

std::vector<Subject::Scenario> plainVersions(catan::Scenario whole, const catan::Library&, int players) {
    whole = whole.setUps.empty() ? whole : forPlayers(whole, players);
    whole.examples.clear();
    catan::Scenario plain = whole;
    plain.own = {};
    plain.packs.clear();
    plain.settings.clear();
    plain.markers.clear();
    plain.prices.clear();
    for (const catan::Module module : whole.modules) {
        plain = factsOf(module).credit == nullptr ? plain : withModule(plain, module, false);
    }
    if (plain == whole) {
        return {};
    }
    std::vector<Subject::Scenario> versions{plain};
    if (const int usual = plain.uses(catan::Module::CitiesAndKnights) ? 13 : 10; plain.victoryPoints > usual) {
        plain.victoryPoints = usual;
        versions.emplace_back(plain);
    }
    return versions;
}

std::vector<Subject::Scenario> plainVersions(const carcassonne::Scenario& whole, const carcassonne::Library& library,
                                             int /*players*/) {
    carcassonne::Scenario plain{.players = whole.players, .options = whole.options};
    for (const carcassonne::Module module : whole.modules) {
        plain.modules.set(module, factsOf(module).credit == nullptr && !ruleModule(module).isCompanion &&
                                      module != carcassonne::Module::ArrowsAndPairs);
    }
    const std::vector<const carcassonne::TileSet*> sets = setsOf(whole, library);
    for (const carcassonne::TileSet* set : sets) {
        if (isOfficialSet(*set)) {
            plain.sets.push_back(set->name);
        }
    }
    if (whole.tiles.empty() && whole.own.empty() && plain.sets.size() == sets.size() &&
        plain.modules == whole.modules) {
        return {};
    }
    // A set that is all the designer's own stands in for the base game.
    carcassonne::Scenario withBase = plain;
    if (const carcassonne::SetName base{"base"}; std::ranges::count(plain.sets, base) == 0) {
        withBase.sets.insert(withBase.sets.begin(), base);
    }
    plain.layout = whole.layout;
    return {plain, withBase};
}

} // namespace

std::vector<Subject::Scenario> plainVersionsOf(const Subject& subject, int players) {
    return std::visit([&](const auto& whole) { return plainVersions(whole, subject.libraryOf(whole), players); },
                      subject.scenario);
}

} // namespace tilewright::playtest
