#pragma once

#include "model/rules/program.h"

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

/// The kinds that a rule names, and that the titles among those do.
KindIds kindsNamedBy(const Program& program, const PlayedRule& rule);

} // namespace tilewright::rules
