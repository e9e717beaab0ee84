#include "model/carcassonne/modules/texts.h"

#include "model/carcassonne/mark_facts.h"
#include "model/carcassonne/modules/own/own.h"
#include "model/carcassonne/modules/phrases.h"

#include <algorithm>

namespace tilewright::carcassonne {
namespace {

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

/// Whether anybody can score the kind of feature that the symbol sits on.
bool canScore(const InPlay& game, const Symbol& symbol) {
    if (!symbol.feature || symbol.feature == FeatureKind::Field) {
        return !symbol.feature || game.farmers() || game.hasPiece("barn");
    }
    if (const auto& design = game.preparation.design; symbol.feature == FeatureKind::River) {
        return design && design->features[FeatureKind::River] != rules::noKind;
    }
    return game.anyTile([&](const PreparedTile& each) {
        return std::ranges::any_of(each.tile->features, [&](const Feature& feature) {
            return takesFigures(feature) && std::ranges::count(feature.marks, AnyMark(symbol.id)) > 0;
        });
    });
}

Text referenceFor(const InPlay& game, const AnyMark& sign) {
    return game.preparation.design ? meaningOf(*game.preparation.design, sign) : Text();
}

RuleText ruleTextOf(const InPlay& game, Module module) {
    const auto explain = ruleModule(module).explain;
    return explain == nullptr ? RuleText() : explain(game);
}

} // namespace

RuleText ruleTextOf(const Scenario& scenario, Module module, const Preparation& preparation) {
    return ruleTextOf(InPlay(scenario, preparation), module);
}

RuleSection stackingSection(const Preparation& preparation) {
    RuleText text;
    std::vector<Text> unused;
    for (const PreparedTile& each : preparation.tiles) {
        if (each.isSetAside() && !isOfficial(each)) {
            unused.emplace_back("“{}”", *each.tile);
        } else if (each.isSetAside()) {
            text.prepare({Text("Leave out “{}” if you take the tiles of {} from its box: {}.", *each.tile,
                               Text::own(each.set->title), each.whySetAside)});
        }
    }
    text.prepare({when(!unused.empty(), Text("Set these tiles aside: {}.", Text::list(unused)))});
    const std::size_t laid = preparation.layout.size();
    text.prepare({laid == 0   ? Text("The first tile drawn is put in the middle of the table.")
                  : laid == 1 ? Text("Put the start tile, shown here, face up in the middle of the table.")
                              : Text("Lay out the {} starting tiles face up, as shown here.", laid)});
    Stacking stacking;
    callEveryModule(&RuleModule::explainStacks, preparation, stacking);
    text.prepare({stacking.early});
    const int land = waitingIn(preparation, [](const Stack& stack) { return stack == landStack; });
    text.prepare({Text("Shuffle the other {} and stack them face down.", tileCount(land)), stacking.heldBack});
    return {"stacking", text};
}

std::vector<RuleSection> ruleSectionsOf(const Scenario& scenario, const Preparation& preparation) {
    const InPlay game(scenario, preparation);
    std::vector<RuleSection> sections{stackingSection(preparation)};
    for (const Module module : scenario.modulesInUse()) {
        sections.push_back({keyOf(module), ruleTextOf(game, module)});
    }
    for (rules::Chapter& chapter : own::chaptersOf(game)) {
        sections.push_back({chapter.key, std::move(chapter.text)});
    }
    return sections;
}

rules::Dials dialsOf(const Scenario& scenario, const Library& library) {
    rules::Dials dials(scenario);
    for (const TileSet* set : setsOf(scenario, library)) {
        if (set->name.isPack) {
            dials.addPack(set->name.id(), set->own);
        }
    }
    return dials;
}

Text effectOf(const InPlay& game, Mark mark) {
    const Text usual(factsOf(mark).help);
    const auto explain = ruleModule(factsOf(mark).module).explainMark;
    return sentences(
        {when(game.plays(mark), explain == nullptr ? usual : explain(game, mark, usual)), referenceFor(game, mark)});
}

std::vector<RuleText::Passage> traitsOf(const InPlay& game, const Tile& tile) {
    std::vector<RuleText::Passage> traits;
    for (const Module module : game.scenario.modules) {
        if (const auto explain = ruleModule(module).explainTile) {
            explain(game, tile, traits);
        }
    }
    return traits;
}

Text effectOf(const Symbol& symbol) {
    Text own = Text::own(symbol.text);
    if (symbol.feature == FeatureKind::Wall || symbol.feature == FeatureKind::Join) {
        return own;
    }
    const Text feature = symbol.feature ? Text("{}", *symbol.feature) : Text("feature on its tile");
    if (symbol.feature == FeatureKind::Field) {
        // A field is never finished, so whichever value its symbol has applies at the end.
        const std::optional<SymbolScoring>& scoring = symbol.unfinished ? symbol.unfinished : symbol.finished;
        return sentences({own, scoring ? Text("At the end of the game, the field {}.", scoringOf(*scoring)) : Text()});
    }
    return sentences(
        {own, symbol.finished ? Text("When finished, the {} {}.", feature, scoringOf(*symbol.finished)) : Text(),
         symbol.unfinished
             ? Text("At the end of the game, the unfinished {} {}.", feature, scoringOf(*symbol.unfinished))
             : Text()});
}

Text effectOf(const InPlay& game, const Symbol& symbol) {
    if (!canScore(game, symbol)) {
        return sentences({Text::own(symbol.text), referenceFor(game, symbol.id)});
    }
    const bool scoresEarly = symbol.feature == FeatureKind::Field && game.hasPiece("barn") && game.farmers() &&
                             (symbol.finished || symbol.unfinished);
    return sentences({effectOf(symbol), when(scoresEarly, Text("So it does when a barn sends its farmers home.")),
                      referenceFor(game, symbol.id)});
}

} // namespace tilewright::carcassonne
