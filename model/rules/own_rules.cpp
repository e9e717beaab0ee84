#include "model/rules/own_rules.h"

#include <algorithm>

namespace tilewright::rules {

int Scale::at(int count) const {
    return steps.empty() ? 0 : steps[std::min(static_cast<std::size_t>(std::max(count, 1)), steps.size()) - 1];
}

std::vector<Face> facesOf(const Thing& thing) {
    if (thing.faces.empty() && thing.nature == Nature::Die) {
        return {{1}, {2}, {3}, {4}, {5}, {6}};
    }
    return {thing.faces.begin(),
            thing.faces.begin() + static_cast<std::ptrdiff_t>(std::min(thing.faces.size(), limits::faces))};
}

std::string idFor(std::string_view name) {
    std::string id;
    bool gap = false;
    for (const char letter : folded(name)) {
        const bool isKept = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
                            static_cast<unsigned char>(letter) >= 0x80;
        if (isKept) {
            id.append(gap && !id.empty() ? "-" : "").push_back(letter);
        }
        gap = !isKept && letter != '\'';
    }
    return id;
}

void apply(std::vector<Setting>& settings, const Setting& setting) {
    std::erase_if(settings,
                  [&](const Setting& old) { return old.pack == setting.pack && old.option == setting.option; });
    settings.insert(std::ranges::lower_bound(settings, setting), setting);
}

} // namespace tilewright::rules
