#include "model/catan/checks/examples.h"

#include "model/catan/play/record/record.h"

namespace tilewright::catan {
namespace {

constexpr Rule exampleIllegal{"example-illegal", Severity::Error,
                              "A recorded game must still be one that the map and its rules allow."};

Edit<Scenario> cutShort(const Shared<Example>& example, std::size_t kept) {
    return [example, kept](Scenario& scenario) {
        Example shorter = *example;
        shorter.moves.resize(kept);
        std::ranges::replace(scenario.examples, example, Shared<Example>(std::move(shorter)));
    };
}

} // namespace

void checkExamples(const Scenario& scenario, Findings& findings) {
    std::map<std::string, int> namesakes;
    for (const Shared<Example>& example : scenario.examples) {
        const ItemPath item = (ItemPath("examples") / example->title).repeat(namesakes[example->title]++);
        const std::optional<play::Refusal> refusal = play::replay(scenario, *example).refusal;
        if (!refusal) {
            continue;
        }
        auto& problem = findings.add(exampleIllegal, Text("The example “{}” fails in turn {}. {}", example->title,
                                                          refusal->turn, refusal->reason));
        problem.on(item);
        if (refusal->move == 0) {
            problem.fixedBy(Text("Remove the example"), removalOf(&Scenario::examples, example));
        } else {
            problem.places = play::placesIn(example->moves[refusal->move]);
            problem.fixedBy(Text("End the example before that move"), cutShort(example, refusal->move));
        }
    }
}

} // namespace tilewright::catan
