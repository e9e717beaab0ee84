#include "model/carcassonne/modules/compile.h"
#include "model/common/rule_text.h"
#include "views/print/carcassonne/example_diagram.h"
#include "views/print/examples/worked_example.h"

#include <algorithm>

namespace tilewright::print {

void writeExamples(Flow& flow, TileBox& box) {
    // Five tiles fill a column.
    constexpr double scale = 0.37;
    if (box.scenario.examples.empty()) {
        return;
    }
    const std::shared_ptr<const carcassonne::Rulebook> rules = compile(box.scenario, box.library);
    std::vector<WorkedExample> examples;
    Taught taught;
    bool hasShares = false;
    for (const Shared<carcassonne::Example>& example : box.scenario.examples) {
        examples.push_back({.title = titleOfExample(flow, example->title), .refereeSteps = refereeStepsIn(*example)});
        for (const TableMoment& moment : momentsOf(rules, *example, taught)) {
            std::vector<ExamplePanel>& panels = examples.back().panels;
            panels.push_back({diagramOf(box, moment), scale, moment.caption, !panels.empty() && !moment.isEnding});
            hasShares |= std::ranges::any_of(moment.scored, [](const auto& scored) { return !scored.shares.empty(); });
        }
    }
    writeWorkedExamples(flow,
                        sentences({Text("The tile with the bright frame has just been laid."),
                                   when(hasShares, Text("Round labels show where the points come from."))}),
                        examples);
}

} // namespace tilewright::print
