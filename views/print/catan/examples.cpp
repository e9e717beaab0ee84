#include "model/catan/games.h"
#include "views/print/catan/close_up_picture.h"
#include "views/print/catan/rule_diagrams.h"
#include "views/print/examples/worked_example.h"

namespace tilewright::print {
namespace {

/// The fewer the hexes, the larger they are printed.
ExamplePanel panelOf(Island& island, const CloseUp& view) {
    return {pictureOf(island, view), view.cells.size() == 1 ? 0.33 : 0.27, view.caption};
}

} // namespace

void writeExamples(Flow& flow, Island& island) {
    std::vector<WorkedExample> examples;
    Taught taught;
    for (const Shared<catan::Example>& example : island.scenario.examples) {
        examples.push_back({.title = titleOfExample(flow, example->title), .refereeSteps = refereeStepsIn(*example)});
        const auto replay = catan::play::replay(island.scenario, *example);
        if (!replay) {
            examples.back().panels.push_back({.caption = Text("This is not allowed: {}.", replay.error())});
            continue;
        }
        for (const CloseUp& view : closeUpsOf(*replay, *example, taught)) {
            examples.back().panels.push_back(panelOf(island, view));
        }
    }
    for (const RuleDiagram& diagram : ruleDiagramsOf(island.scenario)) {
        examples.push_back({flow.worded(diagram.title), {panelOf(island, diagram.view)}});
    }
    writeWorkedExamples(flow,
                        Text("A bright line goes round what has just changed, and a cross marks a piece that is lost."),
                        examples);
}

} // namespace tilewright::print
