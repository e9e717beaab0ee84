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

std::vector<std::string> choicesOf(const Thing& thing) {
    std::vector<std::string> choices = thing.choices;
    for (const Face& face : facesOf(thing)) {
        choices.push_back(face.name.empty() ? std::to_string(face.value) : face.name);
    }
    return choices;
}

std::vector<const Term*> OwnRules::termsIn(std::string_view word, std::string_view blank) const {
    std::vector<const Term*> found;
    std::vector<const Term*> open;
    std::ranges::transform(sentences, std::back_inserter(open), [](const auto& sentence) { return &sentence->body; });
    while (!open.empty()) {
        const Term& term = *open.back();
        open.pop_back();
        const bool isMeant =
            std::ranges::any_of(term.blanks, [&](const auto& each) { return folded(each.key) == word; });
        for (const auto& [key, terms] : term.blanks) {
            for (const Term& inner : terms) {
                (isMeant && folded(key) == blank ? found : open).push_back(&inner);
            }
        }
    }
    return found;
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

std::string idOfPack(const std::string& name) {
    const std::string file = name.substr(name.find_last_of("/\\") + 1);
    const std::string stem = folded(file.substr(0, file.rfind('.')));
    // A copy that travels with a scenario has a digest after its name.
    constexpr std::size_t digest = 8;
    const std::size_t last = stem.find_last_not_of("0123456789abcdef");
    return last != std::string::npos && last + digest + 1 == stem.size() && stem[last] == '-' ? stem.substr(0, last)
                                                                                              : stem;
}

void apply(std::vector<Setting>& settings, const Setting& setting) {
    std::erase_if(settings,
                  [&](const Setting& old) { return old.pack == setting.pack && old.option == setting.option; });
    settings.insert(std::ranges::lower_bound(settings, setting), setting);
}

} // namespace tilewright::rules
