#pragma once

#include "model/rules/program.h"

namespace tilewright::rules {

inline constexpr Rule wordUnknown{
    "word-unknown", Severity::Warning,
    "The word is misspelt, or from a newer version. Its rule is kept in the file, but is not played."};
inline constexpr Rule wordMisplaced{"word-misplaced", Severity::Error,
                                    "Each blank takes one sort of thing, and can refer only to what came before it."};
inline constexpr Rule blankEmpty{"blank-empty", Severity::Error, "A rule is played once all its blanks are filled."};
inline constexpr Rule tooLarge{
    "rules-too-large", Severity::Error,
    "The limits keep any file from using up time or memory. What lies beyond is not played."};

/// Gives one of the program's rules its nodes, and the program its flaws.
const Node& bind(Program& program, RuleIndex rule, Type type);

/// Whether what the word refers to is there, and suits the blank.
bool isWithinReach(const WordSpec& word, const Reach& reach, Types wanted);

/// The words that a blank takes, and the names: bare ones too, where they stand for a word.
std::vector<const WordSpec*> wordsFitting(const Program& program, const BlankSpec& blank, const Reach& reach);
KindIds kindsFitting(const Program& program, const BlankSpec& blank);

} // namespace tilewright::rules
