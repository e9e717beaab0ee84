#pragma once

#include "model/common/about.h"
#include "model/common/options.h"
#include "model/files/yaml/format.h"

/// The keys that the scenarios of both games have.
namespace tilewright::files {

template <>
struct Format<HouseRule> {
    static void describe(auto& io, auto& rule) {
        io.always("title", rule.title);
        io.optional("phase", rule.phase);
        io.always("text", rule.text);
    }
};

template <>
struct Format<PlayerRange> {
    static PlayerRange read(Node& node);
    static Node write(PlayerRange players);
    static Schema schema();
};

template <typename Place>
struct Format<Waiver<Place>> {
    static constexpr bool oneLine = true;
    static std::string name(const Waiver<Place>& waiver) { return waiver.rule; }
    static void describe(auto& io, auto& waiver) {
        io.required("rule", waiver.rule);
        io.always("reason", waiver.reason);
        io.optional("at", waiver.at);
    }
};

void describeOption(RecordReader& reader, const OptionSpec& option, Options& options);
void describeOption(RecordWriter& writer, const OptionSpec& option, const Options& options);
void describeOption(RecordSchema& keys, const OptionSpec& option, const Options& options);

void describeAbout(auto& io, auto& about) {
    io.always("title", about.title);
    io.optional("author", about.author);
    io.optional("version", about.version);
    io.optional("licence", about.licence);
    io.optional("description", about.description);
}

template <typename Scenario>
void describeModules(auto& io, Scenario& scenario) {
    io.optional("modules", scenario.modules);
    io.nested("options", [&](auto& modules) {
        for (const auto module : every<typename Scenario::Module>) {
            modules.nested(keyOf(module), [&](auto& options) {
                for (const OptionSpec* option : factsOf(module).options) {
                    describeOption(options, *option, scenario.options);
                }
            });
        }
    });
}

} // namespace tilewright::files
