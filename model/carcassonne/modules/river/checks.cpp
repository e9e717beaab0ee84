#include "model/carcassonne/checks/tile_checks.h"
#include "model/carcassonne/editing/set_edits.h"
#include "model/carcassonne/modules/river/river.h"

namespace tilewright::carcassonne::river {
namespace {

constexpr Rule riverEnds{"river-ends", Severity::Error, "The river is laid first, from its source to its end."};

} // namespace

void checkEnds(const Subject& subject, Problems<Scenario>& problems) {
    const Preparation& preparation = subject.preparation;
    const auto isLaid = [&](const PreparedTile& each) {
        return riverSidesOf(*each.tile) > 0 && preparation.isLaidOut(each.tile->id);
    };
    const auto flows = [&](const PreparedTile& each) { return each.stack.isEarly() || isLaid(each); };
    if (!isLaidFirst(subject.scenario) || copiesOf(subject, flows) == 0) {
        return;
    }
    const auto isSource = [&](const PreparedTile& each) {
        return each.stack == springStack || (isLaid(each) && riverSidesOf(*each.tile) == 1);
    };
    const auto stops = [&](const PreparedTile& each) { return flows(each) && riverSidesOf(*each.tile) == 1; };
    const auto isEnd = [&](const PreparedTile& each) {
        return stops(each) && !playsMark(subject.scenario, *each.tile, Mark::Spring);
    };
    const bool hasSource = copiesOf(subject, isSource) > 0;
    const bool hasEnd = copiesOf(subject, isEnd) > 0 && copiesOf(subject, stops) > (hasSource ? 1 : 0);
    for (const Mark lacking : {Mark::Spring, Mark::Lake}) {
        if (lacking == Mark::Spring ? hasSource : hasEnd) {
            continue;
        }
        Problem<Scenario>& problem = problems.add(riverEnds, lacking == Mark::Spring ? Text("the river has no source")
                                                                                     : Text("the river has no end"));
        markTiles(subject, problem, flows);
        problem.fixedBy(Text("Add a {}", lacking), [library = subject.library, lacking](Scenario& next) {
            addTile(next, library,
                    {.name = spokenWords(Text(lacking == Mark::Spring ? "Spring" : "Lake")),
                     .features = {{.kind = FeatureKind::River, .sides = {Side::E}, .marks = {lacking}}}});
        });
    }
}

} // namespace tilewright::carcassonne::river
