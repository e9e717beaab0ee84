#include "model/carcassonne/checks/examples.h"

#include "model/carcassonne/play/record.h"

#include <map>

namespace tilewright::carcassonne {
namespace {

constexpr Rule exampleIllegal{"example-illegal", Severity::Error,
                              "A recorded game must still be one that the tiles and their rules allow."};

Edit<Scenario> keepingTurns(const Shared<Example>& example, std::size_t kept) {
    return [example, kept](Scenario& scenario) {
        if (kept == 0) {
            std::erase(scenario.examples, example);
            return;
        }
        Shared<Example> shorter = example;
        shorter.edit([&](Example& edited) { edited.turns.resize(kept); });
        std::ranges::replace(scenario.examples, example, shorter);
    };
}

} // namespace

void checkExamples(const Subject& subject, Problems<Scenario>& problems) {
    std::map<std::string, int> namesakes;
    for (const Shared<Example>& example : subject.scenario.examples) {
        const ItemPath item = (ItemPath("examples") / example->title).repeat(namesakes[example->title]++);
        const std::optional<ReplayProblem> failure = replay(subject.rules(), *example).problem;
        if (!failure) {
            continue;
        }
        const auto index = static_cast<std::size_t>(failure->turn - 1);
        const RecordedTurn& turn = example->turns[index];
        problems
            .add(exampleIllegal,
                 Text("The example “{}” fails in turn {}: {}.", example->title, failure->turn, failure->message))
            .at(turn.setAside ? Place(turn.tile) : Place(turn.at))
            .on(item / "turns" / index)
            .fixedBy(Text(index == 0 ? "Remove the example" : "End the example before that turn"),
                     keepingTurns(example, index));
    }
}

} // namespace tilewright::carcassonne
