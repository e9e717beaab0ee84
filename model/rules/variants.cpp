#include "model/rules/variants.h"

#include "model/rules/program.h"

#include <functional>

namespace tilewright::rules {
namespace {

/// An option of either kind.
struct Dial {
    std::string id;
    Text label;
    std::string section;
    OptionKind kind = OptionKind::Number;
    Range range;
    /// A switch has two.
    std::vector<std::pair<std::string, Text>> choices;
    int value = 0;
    std::function<void(Tuning&, int)> set;
};

Dial dialOf(const OptionSpec& option, const Options& chosen) {
    const std::string module(option.module);
    Dial dial{module + '.' + std::string(option.key), Text(option.label), module, option.kind, option.range};
    if (option.kind == OptionKind::Switch) {
        dial.choices = {{"false", Text("no")}, {"true", Text("yes")}};
    }
    for (const Word& word : option.choices) {
        dial.choices.emplace_back(word.key, Text(word.label));
    }
    dial.value = chosen.valueOf(option);
    dial.set = [&option](Tuning& next, int value) { next.options.setValue(option, value); };
    return dial;
}

Dial dialOf(const std::string& pack, const Shared<Thing>& option, const std::vector<Setting>& settings) {
    const std::string key = folded(option->id);
    Dial dial{pack + '.' + option->id, Text("{}", *option), "pack " + pack,
              option->choices.empty() ? OptionKind::Number : OptionKind::Choice, limits::amount};
    for (const std::string& choice : option->choices) {
        dial.choices.emplace_back(choice, Text::own(choice));
    }
    const auto given =
        std::ranges::find_if(settings, [&](const Setting& each) { return each.pack == pack && each.option == key; });
    dial.value = parseSetting(*option, given == settings.end() ? option->preset : given->value).value_or(0);
    dial.set = [=](Tuning& next, int value) {
        const auto& choices = option->choices;
        rules::apply(next.settings,
                     {pack, key, choices.empty() ? std::to_string(value) : choices[static_cast<std::size_t>(value)]});
    };
    return dial;
}

std::vector<Dial> allOf(const Dials& dials) {
    std::vector<Dial> all;
    for (const OptionSpec* option : dials.ofModules) {
        all.push_back(dialOf(*option, dials.tuning.options));
    }
    for (const auto& [pack, option] : dials.ofPacks) {
        all.push_back(dialOf(pack, option, dials.tuning.settings));
    }
    return all;
}

Alternative turned(const Dial& dial, int value, Tuning tuning) {
    dial.set(tuning, value);
    const auto [key, label] = dial.choices.empty() ? std::pair(std::to_string(value), Text("{}", value))
                                                   : dial.choices[static_cast<std::size_t>(value)];
    const bool isSwitch = dial.kind == OptionKind::Switch;
    return {{dial.id, isSwitch ? "" : key},
            !isSwitch    ? Text("{}: {}", dial.label, label)
            : value == 0 ? Text("Without “{}”", dial.label)
                         : dial.label,
            dial.section,
            std::move(tuning)};
}

tl::expected<int, Text> valueFor(const Dial& dial, const std::string& typed) {
    if (dial.kind == OptionKind::Switch && typed.empty()) {
        return 1 - dial.value;
    }
    if (dial.choices.empty()) {
        const std::optional<int> number = parseAmount(typed);
        if (!number || !dial.range.contains(*number)) {
            return tl::unexpected(
                Text("its value must be a number from {} to {}", dial.range.lowest, dial.range.highest));
        }
        return *number;
    }
    std::vector<Text> known;
    for (const auto& [key, label] : dial.choices) {
        if (folded(key) == folded(typed) || folded(label.str()) == folded(typed)) {
            return static_cast<int>(known.size());
        }
        known.push_back(Text::verbatim(key));
    }
    return tl::unexpected(Text("its value must be one of {}", Text::list(known)));
}

} // namespace

void Dials::addPack(const std::string& id, const OwnRules& rules) {
    for (const Shared<Thing>& thing : rules.things) {
        if (thing->nature == Nature::Option) {
            ofPacks.emplace_back(id, thing);
        }
    }
}

std::vector<Alternative> alternativesOf(const Dials& dials) {
    std::vector<Alternative> all;
    for (const Dial& dial : allOf(dials)) {
        for (int value = 0; value < std::ssize(dial.choices); ++value) {
            if (value != dial.value) {
                all.push_back(turned(dial, value, dials.tuning));
            }
        }
    }
    return all;
}

tl::expected<Alternative, Text> alternativeFor(const Dials& dials, const Variant& variant) {
    const std::vector<Dial> all = allOf(dials);
    const auto dial = std::ranges::find(all, folded(variant.option), [](const Dial& each) { return folded(each.id); });
    if (dial == all.end()) {
        return tl::unexpected(Text("no module or pack that is on has this option, written as module.option"));
    }
    return valueFor(*dial, variant.value).and_then([&](int value) -> tl::expected<Alternative, Text> {
        if (value == dial->value) {
            return tl::unexpected(Text("the scenario is played that way already"));
        }
        return turned(*dial, value, dials.tuning);
    });
}

} // namespace tilewright::rules
