#pragma once

#include "model/common/about.h"
#include "model/common/engine/ruling.h"
#include "model/common/options.h"
#include "model/files/yaml/format.h"
#include "model/files/yaml/styling_format.h"

/// The keys that the scenarios of both games have.
namespace tilewright::files {

template <>
struct Format<Artwork> {
    static Artwork read(Node& node);
    static Node write(const Artwork& picture);
    static Schema schema() { return textSchema(); }
};

void describeEmblem(auto& io, auto& emblem) {
    io.optional("icon", emblem.icon);
    io.optional("picture", emblem.picture);
}

void describeGrammar(auto& io, auto& named) {
    io.optional("plural", named.plural);
    io.optional("gender", named.gender);
}

/// Says whether the entry is a referee's step, whose places are then the caller's to list.
bool describeRuling(auto& io, auto& entry) {
    io.optional("referee", entry.referee.ruling);
    if (entry.referee) {
        io.required("what", entry.referee.what);
        io.number("count", entry.referee.count, engine::rulingCounts, 1);
        io.optional("player", entry.player);
    }
    return bool(entry.referee);
}

template <>
struct Format<OwnComponent> {
    static std::string name(const OwnComponent& component) { return component.name; }
    static void describe(auto& io, auto& component) {
        io.required("name", component.name);
        io.always("kind", component.shape);
        io.number("count", component.count, limits::count, 1);
        io.optional("text", component.text);
        describeEmblem(io, component.emblem);
    }
};

template <>
struct Format<Rewording> {
    static std::string name(const Rewording& own) { return own.paragraph; }
    static void describe(auto& io, auto& own) {
        io.required("paragraph", own.paragraph);
        io.optional("title", own.title);
        io.optional("text", own.text);
        io.optional("was", own.was);
    }
};

template <>
struct Format<HouseRule> {
    static void describe(auto& io, auto& rule) {
        io.always("title", rule.title);
        io.optional("phase", rule.phase);
        io.optional("section", rule.section);
        io.always("text", rule.text);
        io.optional("picture", rule.picture);
    }
};

template <>
struct Format<Revision> {
    static void describe(auto& io, auto& revision) {
        io.always("version", revision.version);
        io.optional("date", revision.date);
        io.always("text", revision.text);
    }
};

template <>
struct Format<Variant> {
    static constexpr bool oneLine = true;
    static std::string name(const Variant& variant) { return variant.option; }
    static void describe(auto& io, auto& variant) {
        io.required("option", variant.option);
        io.optional("value", variant.value);
    }
};

template <>
struct Format<OwnRow> {
    static void describe(auto& io, auto& row) {
        io.required("name", row.name);
        io.always("first", row.first);
        io.always("second", row.second);
    }
};

template <>
struct Format<AidLine> {
    static void describe(auto& io, auto& line) {
        io.optional("title", line.title);
        io.required("text", line.text);
    }
};

template <>
struct Format<TextVersion> {
    static std::string name(const TextVersion& version) { return version.of; }
    static void describe(auto& io, auto& version) {
        io.optional("of", version.of);
        io.optional("was", version.was);
        io.always("text", version.words.singular);
        describeGrammar(io, version.words);
    }
};

template <>
struct Format<Translation> {
    static std::string name(const Translation& translation) { return translation.language; }
    static void describe(auto& io, auto& translation) {
        io.required("language", translation.language);
        io.always("texts", translation.texts);
    }
};

template <>
struct Format<BookPlan> {
    static void describe(auto& io, auto& book) {
        io.optional("order", book.order);
        io.optional("hidden", book.hidden);
        io.optional("variants", book.variants);
        io.optional("rows", book.rows);
        io.optional("aid", book.aid);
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
    io.optional("language", about.language);
    io.optional("description", about.description);
    describeStyling(io, about.art);
}

void describeOwnRules(auto& io, auto& about) {
    io.optional("rules", about.rules);
    io.optional("rewordings", about.rewordings);
    io.optional("components", about.components);
    io.optional("back_tone", about.backTone);
    io.optional("history", about.history);
    io.optional("thanks", about.thanks);
    io.optional("rulebook", about.book);
    io.optional("translations", about.translations);
}

/// `describePacks` lists the options of the scenario's packs, and gives their ids. Those win over a module's.
template <typename Scenario>
void describeModules(auto& io, Scenario& scenario, const auto& describePacks) {
    io.optional("modules", scenario.modules);
    io.nested("options", [&](auto& modules) {
        const std::vector<std::string> packs = describePacks(modules);
        for (const auto module : everyModule<typename Scenario::Module>()) {
            if (std::ranges::count(packs, keyOf(module)) > 0) {
                continue;
            }
            modules.nested(keyOf(module), [&](auto& options) {
                for (const OptionSpec* option : factsOf(module).options) {
                    describeOption(options, *option, scenario.options);
                }
            });
        }
    });
}

} // namespace tilewright::files
