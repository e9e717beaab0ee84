#include "model/catan/games.h"
#include "model/common/rule_text.h"
#include "views/print/catan/close_up_picture.h"
#include "views/print/catan/rule_diagrams.h"
#include "views/print/examples/worked_example.h"

#include <algorithm>

namespace tilewright::print {

void writeExamples(Flow& flow, Island& island) {
    std::vector<WorkedExample> examples;
    bool hasLit = false;
    bool hasLost = false;
    const auto addPanel = [&](const CloseUp& view) {
        // Three hexes fit a third of the page, and a single one can be larger.
        const double scale = view.cells.size() == 1 ? 0.33 : 0.27;
        std::vector<ExamplePanel>& panels = examples.back().panels;
        panels.push_back({pictureOf(island, view), scale, view.caption, !panels.empty()});
        hasLit = hasLit || !view.lit.empty();
        hasLost = hasLost || !view.lost.empty();
    };
    Taught taught;
    for (const Shared<catan::Example>& example : island.scenario.examples) {
        examples.push_back({.title = titleOfExample(flow, example->title), .refereeSteps = refereeStepsIn(*example)});
        if (const auto replay = catan::play::replay(island.scenario, *example)) {
            std::ranges::for_each(closeUpsOf(*replay, *example, taught), addPanel);
        } else {
            examples.back().panels.push_back({.caption = Text("{}.", replay.error())});
        }
    }
    for (const RuleDiagram& diagram : ruleDiagramsOf(island.scenario)) {
        examples.push_back({flow.worded(diagram.title)});
        addPanel(diagram.view);
    }
    writeWorkedExamples(flow,
                        sentences({when(hasLit, Text("A bright line goes round what has just changed.")),
                                   when(hasLost, Text("A cross marks a piece that is lost.")),
                                   Text("The digit on a piece only tells the players apart.")}),
                        examples);
}

} // namespace tilewright::print
