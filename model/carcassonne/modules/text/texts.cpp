#include "model/carcassonne/modules/text/texts.h"

#include "model/carcassonne/modules/modules.h"

namespace tilewright::carcassonne {
namespace {

Text companionEffect(Module module) {
    switch (module) {
    case Module::Mountains:
        return Text("Mountain passes and cliffs stay in the game.");
    case Module::Fishermen:
        return Text("Havens, and river tiles with token circles, are shuffled in with the land tiles.");
    case Module::LordOfTheManor:
        return Text("A castle marked as a manor counts as one.");
    case Module::ApothecariesAndTithes:
        return Text("An apothecary on these tiles counts, and takes the herb token.");
    case Module::DualDragon:
    case Module::DragonRiders:
        return Text("When Mount Doom is placed, both dragons fly to it.");
    default:
        return Text("It cannot hit a follower on the Paths of the Dead or in Barad Dur.");
    }
}

Text scoringOf(const SymbolScoring& scoring) {
    const Text adds = when(scoring.add != 0, scoring.add > 0 ? Text("gains {} for each such symbol", scoring.add)
                                                             : Text("loses {} for each such symbol", -scoring.add));
    if (scoring.times == 0) {
        return Text("scores nothing");
    }
    if (scoring.times == 1) {
        return adds.empty() ? Text("scores as usual") : adds;
    }
    return adds.empty() ? Text("scores {} times its value", scoring.times)
                        : Text("{}, and the total is then multiplied by {}", adds, scoring.times);
}

void explainOwnEdges(RuleText& text, const Preparation& preparation) {
    std::vector<AvailableTile> inPlay;
    for (const PreparedTile& each : preparation.tiles) {
        if (each.count > 0) {
            inPlay.push_back({each.tile});
        }
    }
    for (const Shared<EdgeKind>& kind : edgeKindsOn(inPlay)) {
        const Text name("{}", *kind);
        const PointsPerTile points = kind->points.value_or(PointsPerTile());
        text.passages.push_back(
            {name,
             sentences(
                 {Text("A side that shows {} must meet another. It parts fields as a city does, but pays no farmer.",
                       name),
                  kind->points ? Text("A follower may claim it, and it is finished, as a city is. It scores {} a tile "
                                      "then, or {} a tile at the end of the game.",
                                      points.finished, points.unfinished)
                               : Text("No follower may stand on it."),
                  Text::verbatim(kind->text)})});
        if (kind->points) {
            text.rows.push_back({name, Text("{} a tile", points.finished), Text("{} a tile", points.unfinished)});
        }
    }
}

} // namespace

RuleText ruleTextOf(const Scenario& scenario, Module module, const Preparation& preparation) {
    static const std::map<Module, RuleText (*)(const Scenario&)> writers{{Module::Base, baseText},
                                                                         {Module::CastleLords, lordsText},
                                                                         {Module::InnsAndCathedrals, innsText},
                                                                         {Module::TradersAndBuilders, tradersText},
                                                                         {Module::River, riverText},
                                                                         {Module::River2, secondRiverText},
                                                                         {Module::PrincessAndDragon, princessText},
                                                                         {Module::Tower, towerText},
                                                                         {Module::AbbeyAndMayor, abbeyText},
                                                                         {Module::BridgesCastlesBazaars, bridgesText},
                                                                         {Module::Siege, siegeText}};
    if (module == Module::ReturnOfTheKing) {
        return kingText(scenario, preparation);
    }
    if (!isCompanion(module)) {
        RuleText text = writers.at(module)(scenario);
        if (module == Module::Base) {
            explainOwnEdges(text, preparation);
        }
        return text;
    }
    RuleText text;
    text.say("Bring its own rules", {Text("They are not repeated here."), companionEffect(module)});
    text.prepare({Text("Set up {} by its own rules.", module)});
    return text;
}

RuleSection stackingSection(const Preparation& preparation) {
    return {"stacking", {.setUp = stackingSteps(preparation)}};
}

std::vector<RuleSection> ruleSectionsOf(const Scenario& scenario, const Preparation& preparation) {
    std::vector<RuleSection> sections{stackingSection(preparation)};
    for (const Module module : scenario.modules | EnumSet{Module::Base}) {
        sections.push_back({keyOf(module), ruleTextOf(scenario, module, preparation)});
    }
    return sections;
}

Text effectOf(const Symbol& symbol) {
    return sentences(
        {Text::verbatim(symbol.text),
         symbol.finished ? Text("When finished, the {} {}.", symbol.feature, scoringOf(*symbol.finished)) : Text(),
         symbol.unfinished
             ? Text("At the end of the game, the {} {}.",
                    symbol.feature == FeatureKind::Field ? Text("field") : Text("unfinished {}", symbol.feature),
                    scoringOf(*symbol.unfinished))
             : Text()});
}

} // namespace tilewright::carcassonne
