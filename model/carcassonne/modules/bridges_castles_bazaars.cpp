#include "model/carcassonne/modules/bridges_castles_bazaars.h"

#include "model/carcassonne/play/state.h"

namespace tilewright::carcassonne::bridges {
namespace {

void install(const Scenario& scenario, Rules& rules) {
    if (scenario.options[bridges]) {
        installBridges(rules);
    }
    if (scenario.options[castles]) {
        installCastles(rules);
    }
    if (scenario.options[bazaars]) {
        installBazaars(rules);
    }
}

} // namespace

RuleModule rules() {
    return {.facts = {.word = {moduleKey, "Bridges, Castles & Bazaars"},
                      .summary = "Bridges carry roads over fields, castles share their neighbours' points and "
                                 "bazaars auction the next tiles.",
                      .options = {&bridges, &castles, &bazaars, &auctions, &bridgesBeside}},
            .plays = [](const Options& chosen, Mark) { return chosen[bazaars]; },
            .install = install};
}

} // namespace tilewright::carcassonne::bridges
