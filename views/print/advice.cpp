#include "views/print/advice.h"

#include "model/common/rule_text.h"
#include "views/print/carcassonne/tile_box.h"
#include "views/print/catan/island.h"
#include "views/print/kit_choice.h"
#include "views/print/sheets/backs.h"

#include <variant>

namespace tilewright::print {
namespace {

Text assumedBoxes(const AnyScenario& scenario, const catan::Library& library) {
    const auto* map = std::get_if<catan::Scenario>(&scenario);
    if (map == nullptr || library.owned()) {
        return {};
    }
    const Text names = namesOfBoxes(shelfFor(*map, library).boxes);
    return when(!names.empty(),
                Text("no box is ticked in the Boxes panel, so the kit counts on your having {}", names));
}

bool hasBackWithATop(const AnyScenario& scenario, const files::Library& library, const Settings& settings) {
    const auto* set = std::get_if<carcassonne::Scenario>(&scenario);
    return set != nullptr && set->back &&
           !looksTheSameAtEveryTurn(TileBox(*set, library.forCarcassonne, settings).backPicture(0));
}

} // namespace

std::vector<Text> adviceOn(const AnyScenario& scenario, const files::Library& library, const Kit& kit, bool isExcerpt) {
    const Settings& settings = kit.settings;
    const bool wantsNew = settings.onlyMissing && !isExcerpt && !(settings.parts & partsToCut).empty();
    const bool backs = settings.parts.contains(Part::Backs) && !settings.makesStickers();
    std::vector<Text> advice{
        when(wantsNew && !kit.hasPieces(),
             Text("the boxes hold every piece of these parts, so there is nothing to cut out")),
        wantsNew ? assumedBoxes(scenario, library.forCatan) : Text(),
        when(kit.isDuplex() && settings.parts.contains(Part::Backs) && settings.bleed == 0,
             Text("without bleed, any error of the printer will show at the edges of the backs")),
        when(backs && settings.lowInk && hasOwnBack(scenario),
             Text("in low ink, the backs are line art and not your tone or picture")),
        when(backs && hasBackWithATop(scenario, library, settings),
             Text("the back's picture does not look the same at every turn, so it shows which way up a tile lies"))};
    std::erase_if(advice, [](const Text& text) { return text.empty(); });
    return advice;
}

} // namespace tilewright::print
