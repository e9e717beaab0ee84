#pragma once

#include "model/rules/program.h"

#include <map>

/// Edits of a scenario's own things and rules.
namespace tilewright::rules {

/// An id from the name that nothing in the program has.
std::string freshId(const Program& program, const std::string& name);

/// A thing with the settings that most designs start from.
Thing newThing(const Program& program, Nature nature, const std::string& name);

/// Appends the sentence, under another name if its own is taken.
void addSentence(OwnRules& own, Sentence sentence);

/// Keeps the id that saved games know the rule by.
void rename(Sentence& sentence, const std::string& name, bool isInExamples);

/// The kinds that a rule names, and that the things among those do.
KindIds kindsNamedBy(const Program& program, const PlayedRule& rule);

/// Appends a rule of any program, with the things that it names and `here` lacks. Gives all the kinds that were
/// lacking.
KindIds adoptRule(OwnRules& own, const Program& here, const Program& from, const PlayedRule& rule);

/// A pack's things, with the values that `settings` give its options as their defaults.
std::vector<Shared<Thing>> thingsAsSet(const Source& pack, std::span<const Setting> settings);

/// What becomes of the ids that saved games know rules by.
using RuleIds = std::map<std::string, std::string>;

/// Takes on a pack's things as they are set, its rules, its prose and its credit.
RuleIds adoptPack(OwnRules& own, About& about, const Source& pack, const About& aboutPack,
                  std::span<const Setting> settings);

} // namespace tilewright::rules
