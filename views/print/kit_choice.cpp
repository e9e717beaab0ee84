#include "views/print/kit_choice.h"

#include <variant>

namespace tilewright::print {
namespace {

/// A lone start tile needs no map.
bool needsMap(const AnyScenario& scenario) {
    const auto* set = std::get_if<carcassonne::Scenario>(&scenario);
    return set == nullptr || set->layout.size() > 1;
}

} // namespace

Settings withChoice(Settings settings, KitChoice choice, const AnyScenario& scenario) {
    const EnumSet<Part> extras =
        settings.parts & EnumSet{Part::Test, Part::Swatches, Part::Backs, Part::Poster, Part::Cut};
    const bool whole = choice == KitChoice::WholeGame;
    settings.parts = {Part::Rules};
    settings.parts.set(Part::Map, whole || needsMap(scenario));
    if (choice != KitChoice::RulesAlone) {
        settings.parts = settings.parts | extras | EnumSet{Part::Tiles, Part::Tokens};
        settings.parts.set(Part::Cards, whole);
        settings.parts.set(Part::Backs, extras.contains(Part::Backs) || (hasOwnBack(scenario) && !settings.stickers));
    }
    settings.onlyMissing = !whole;
    settings.setAsideTiles = !whole;
    settings.woodenPieces = whole;
    settings.fullRules = whole;
    return settings;
}

std::optional<KitChoice> choiceIn(const Settings& settings) {
    if ((settings.parts | EnumSet{Part::Map}) == EnumSet{Part::Rules, Part::Map}) {
        return settings.parts.contains(Part::Rules) ? std::optional(KitChoice::RulesAlone) : std::nullopt;
    }
    const EnumSet<Part> pieces{Part::Tiles, Part::Tokens};
    if (settings.onlyMissing && (settings.parts & pieces) == pieces) {
        return KitChoice::NewPieces;
    }
    const bool whole = settings.printsWoodenPieces() && (settings.parts & partsToCut) == partsToCut;
    return whole ? std::optional(KitChoice::WholeGame) : std::nullopt;
}

bool hasOwnBack(const AnyScenario& scenario) {
    const auto* set = std::get_if<carcassonne::Scenario>(&scenario);
    return aboutOf(scenario).backTone || (set != nullptr && set->back);
}

} // namespace tilewright::print
