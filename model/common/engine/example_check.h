#pragma once

#include "model/common/engine/replay.h"
#include "model/common/problem.h"
#include "model/common/shared.h"

#include <map>

namespace tilewright::engine {

inline constexpr Rule exampleIllegal{"example-illegal", Severity::Error,
                                     "A recorded game must still be one that the scenario and its rules allow."};

/// Reports each example for which `misplayIn` finds one. `entriesKey` is the key of an example's list in a file.
template <typename Scenario>
void checkExamples(const Scenario& scenario, const char* entriesKey, const auto& misplayIn,
                   Problems<Scenario>& problems) {
    std::map<std::string, int> namesakes;
    for (const auto& example : scenario.examples) {
        const ItemPath item = (ItemPath("examples") / example->title).repeat(namesakes[example->title]++);
        const std::optional<Misplay> misplay = misplayIn(*example);
        if (!misplay) {
            continue;
        }
        const std::size_t kept = misplay->entry;
        Problem<Scenario>& problem =
            problems.add(exampleIllegal, Text("The example “{}” fails in turn {}: {}.", Text::own(example->title),
                                              misplay->turn, misplay->reason));
        if (kept < entriesOf(*example).size()) {
            problem.on(item / entriesKey / kept).places = placesIn(entriesOf(*example)[kept]);
        } else {
            problem.on(item);
        }
        problem.fixedBy(Text(kept == 0 ? "Remove the example" : "End the example before that"), [=](Scenario& fixed) {
            auto shorter = example;
            shorter.edit([&](auto& edited) { entriesOf(edited).resize(kept); });
            std::ranges::replace(fixed.examples, example, shorter);
            if (kept == 0) {
                std::erase(fixed.examples, shorter);
            }
        });
    }
}

} // namespace tilewright::engine
