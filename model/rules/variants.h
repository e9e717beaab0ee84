#pragma once

#include "model/common/options.h"
#include "model/common/problem.h"
#include "model/rules/own_rules.h"

#include <tl/expected.hpp>

/// Other ways to play a scenario, each with one option set differently.
namespace tilewright::rules {

/// The values of the options of modules and of packs.
struct Tuning {
    Options options;
    std::vector<Setting> settings;
};

/// The options of what a scenario has switched on.
struct Dials {
    Tuning tuning;
    std::vector<const OptionSpec*> ofModules;
    /// By the pack's id.
    std::vector<std::pair<std::string, Shared<Thing>>> ofPacks;

    template <typename Scenario>
    explicit Dials(const Scenario& scenario) : tuning{scenario.options, scenario.settings} {
        for (const auto module : everyModule<typename Scenario::Module>()) {
            if (scenario.uses(module)) {
                std::ranges::copy(factsOf(module).options, std::back_inserter(ofModules));
            }
        }
    }

    void addPack(const std::string& id, const OwnRules& rules);
};

struct Alternative {
    Variant variant;
    Text title;
    /// The key of the rule section that the option belongs to.
    std::string section;
    Tuning tuning;
};

/// Every switch turned the other way, and every choice that is not made.
std::vector<Alternative> alternativesOf(const Dials& dials);

/// Fails with a clause that says why the variant is none.
tl::expected<Alternative, Text> alternativeFor(const Dials& dials, const Variant& variant);

inline constexpr Rule variantUnused{"variant-unused", Severity::Warning,
                                    "A variant is an option with another value than the one that is played."};

template <typename Scenario>
void checkVariants(const About& about, const Dials& dials, Problems<Scenario>& problems) {
    for (const Variant& variant : about.book.variants) {
        if (const auto found = alternativeFor(dials, variant); !found) {
            problems.add(variantUnused, Text("The variant “{}” is not printed: {}", variant.option, found.error()))
                .on(ItemPath("rulebook") / "variants" / variant.option)
                .fixedBy(Text("Remove the variant"),
                         [variant](Scenario& next) { std::erase(next.about.book.variants, variant); });
        }
    }
}

} // namespace tilewright::rules
