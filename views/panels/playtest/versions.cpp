#include "views/panels/playtest/versions.h"

#include "model/carcassonne/modules/modules.h"
#include "model/catan/modules/modules.h"
#include "model/playtest/variant.h"

namespace tilewright::views {

std::vector<Version> versionsOf(const AnyScenario& scenario) {
    std::vector<Version> versions;
    const auto add = [&](const Text& name, bool wasOn, AnyScenario other) {
        versions.push_back({Text(wasOn ? "with “{}” off" : "with “{}” on", name), std::move(other)});
    };
    std::visit(
        [&]<typename Scenario>(Scenario first) {
            using Module = typename Scenario::Module;
            first.examples.clear();
            for (const Module module : everyModule<Module>()) {
                if (module != Module::Base) {
                    add(Text("{}", module), first.uses(module),
                        playtest::withModule(first, module, !first.uses(module)));
                }
            }
            for (const Module module : everyModule<Module>()) {
                for (const OptionSpec* option : factsOf(module).options) {
                    if (first.uses(module) && option->kind == OptionKind::Switch) {
                        Scenario other = first;
                        other.options.setValue(*option, 1 - first.options.valueOf(*option));
                        add(Text(option->label), first.options.valueOf(*option) != 0, std::move(other));
                    }
                }
            }
        },
        scenario);
    return versions;
}

} // namespace tilewright::views
