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

} // namespace

RuleText ruleTextOf(const Scenario& scenario, Module module, const Preparation& preparation) {
    static const std::map<Module, RuleText (*)(const Scenario&)> writers{
        {Module::Base, baseText}, {Module::CastleLords, lordsText}, {Module::InnsAndCathedrals, innsText},
        {Module::TradersAndBuilders, tradersText}, {Module::River, riverText}, {Module::River2, secondRiverText},
        {Module::PrincessAndDragon, princessText}, {Module::Tower, towerText}, {Module::AbbeyAndMayor, abbeyText},
        {Module::BridgesCastlesBazaars, bridgesText}, {Module::Siege, siegeText}};
    if (module == Module::ReturnOfTheKing) {
        return kingText(scenario, preparation);
    }
    if (!isCompanion(module)) {
        return writers.at(module)(scenario);
    }
    RuleText text;
    text.say("Bring its own rules", {Text("They are not repeated here."), companionEffect(module)});
    text.prepare({Text("Set up {} by its own rules.", module)});
    return text;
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
