#pragma once

#include "model/common/problem.h"
#include "model/rules/program.h"
#include "model/rules/suggestion.h"

namespace tilewright::rules {

inline constexpr Rule settingUnknown{"pack-option-invalid", Severity::Error,
                                     "A pack's file says which options it has."};

template <typename Scenario>
void checkSetting(const OwnRules& pack, const Text& title, const Setting& setting, Problems<Scenario>& problems) {
    std::vector<std::string> known;
    const Thing* option = nullptr;
    for (const Shared<Thing>& thing : pack.things) {
        if (thing->nature == Nature::Option) {
            known.emplace_back(thing->id);
            option = folded(thing->id) == setting.option ? &*thing : option;
        }
    }
    if (option != nullptr && parseSetting(*option, setting.value)) {
        return;
    }
    if (option != nullptr) {
        known = option->choices;
    }
    const Suggestion suggestion(known, option != nullptr ? setting.value : setting.option);
    const Text fault = option != nullptr
                           ? Text("the option “{}” of {} cannot be “{}”", setting.option, title, setting.value)
                           : Text("{} has no option “{}”", title, setting.option);
    Setting mended = setting;
    (option != nullptr ? mended.value : mended.option) = suggestion.nearest;
    problems.add(settingUnknown, suggestion.after(fault))
        .on(ItemPath("options") / setting.pack / setting.option)
        .fixedBy(suggestion.label(), [setting, mended, suggestion](Scenario& next) {
            std::erase(next.settings, setting);
            if (!suggestion.nearest.empty()) {
                apply(next.settings, mended);
            }
        });
}

} // namespace tilewright::rules
