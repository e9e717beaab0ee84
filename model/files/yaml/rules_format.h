#pragma once

#include "model/files/yaml/common_format.h"
#include "model/rules/vocabulary.h"

/// How a designer's things and rules stand in a file.
namespace tilewright::files {

template <>
struct Format<rules::Thing> {
    static rules::Thing read(Node& node);
    static Node write(const rules::Thing& thing);
    static Schema schema();
    static std::string name(const rules::Thing& thing) { return thing.id; }
};

/// Any word is read and written again. The checks say which are not known.
template <>
struct Format<rules::Sentence> {
    static rules::Sentence read(Node& node);
    static Node write(const rules::Sentence& sentence);
    static Schema schema();
    static std::string name(const rules::Sentence& sentence) { return idOf(sentence); }
};

void describePlayedRules(auto& io, auto& own) {
    io.optional("things", own.things);
    io.optional("played_rules", own.sentences);
}

/// After reading: see `Vocabulary::findHeads`.
void findHeads(rules::OwnRules& own, const rules::Vocabulary& vocabulary);

/// What the schemas of things and rules refer to, for the `definitions` at the root of the whole schema.
Schema definitionsOf(const rules::Vocabulary& vocabulary);

/// The options of one pack, inside `options`. Their values are kept as written, for the checks to judge.
void describeSettings(RecordReader& reader, const std::string& pack, std::vector<rules::Setting>& settings);
void describeSettings(RecordWriter& writer, const std::string& pack, const std::vector<rules::Setting>& settings);

} // namespace tilewright::files
