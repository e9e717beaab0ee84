#pragma once

#include "model/files/scenario_file.h"
#include "model/files/yaml/common_format.h"
#include "model/rules/vocabulary.h"

/// How a designer's things and rules stand in a file.
namespace tilewright::files {

template <>
struct Format<rules::Cost> {
    static rules::Cost read(Node& node);
    static Node write(const rules::Cost& cost);
    static Schema schema();
};

/// The games have some kinds of thing, and some keys, of their own.
template <Game game>
struct ThingOf {
    Shared<rules::Thing> thing;
    bool operator==(const ThingOf&) const = default;
};

rules::Thing readThing(Node& node, Game game);
Node writeThing(const rules::Thing& thing, Game game);
Schema schemaOfThings(Game game);

template <Game game>
struct Format<ThingOf<game>> {
    static ThingOf<game> read(Node& node) { return {readThing(node, game)}; }
    static Node write(const ThingOf<game>& own) { return writeThing(*own.thing, game); }
    static Schema schema() { return schemaOfThings(game); }
    static std::string name(const ThingOf<game>& own) { return own.thing->id; }
};

/// Any word is read and written again. The checks say which are not known.
template <>
struct Format<rules::Sentence> {
    static rules::Sentence read(Node& node);
    static Node write(const rules::Sentence& sentence);
    static Schema schema();
    static std::string name(const rules::Sentence& sentence) { return idOf(sentence); }
};

template <Game game>
void describePlayedRules(auto& io, auto& own) {
    std::vector<ThingOf<game>> things;
    for (const Shared<rules::Thing>& thing : own.things) {
        things.push_back({thing});
    }
    io.optional("things", things);
    if constexpr (requires { own.things.clear(); }) {
        own.things.clear();
        std::ranges::transform(things, std::back_inserter(own.things), &ThingOf<game>::thing);
    }
    io.optional("played_rules", own.sentences);
}

/// After reading: see `Vocabulary::findHeads`.
void findHeads(rules::OwnRules& own, const rules::Vocabulary& vocabulary);

/// What the schemas of things and rules refer to, for the `definitions` at the root of the whole schema.
Schema definitionsOf(const rules::Vocabulary& vocabulary);

/// The options of one pack, inside `options`. Their values are kept as written, for the checks to judge.
void describeSettings(RecordReader& reader, const std::string& pack, std::vector<rules::Setting>& settings);
void describeSettings(RecordWriter& writer, const std::string& pack, const std::vector<rules::Setting>& settings);

/// The options of all those packs that share no id with a module that has options. It gives their ids.
template <typename Scenario>
std::vector<std::string> describePackOptions(auto& options, Scenario& scenario, const std::vector<std::string>& packs) {
    std::vector<std::string> ids;
    if constexpr (std::same_as<decltype(options), RecordSchema&>) {
        options.allowOthers({{"type", "object"}, {"description", "The options of a pack, by its id"}});
    } else {
        for (const std::string& id : packs) {
            const auto module = parseWord<typename Scenario::Module>(id);
            if (std::ranges::count(ids, id) == 0 && (!module || factsOf(*module).options.empty())) {
                describeSettings(options, ids.emplace_back(id), scenario.settings);
            }
        }
    }
    return ids;
}

} // namespace tilewright::files
