#pragma once

#include "model/common/rule_text.h"
#include "model/rules/run.h"

/// What both games say of a designer's things: in the rulebook, in the log and in a saved game.
namespace tilewright::rules {

/// The text of one pack, or of the scenario's own rules.
struct Chapter {
    std::string key;
    Text title;
    RuleText text;
};

/// Longer rules are only named on the player aid.
inline constexpr std::size_t longestOnAid = 150;

/// How a game explains one thing and one rule.
struct Explainer {
    std::function<void(KindId, RuleText&)> thing;
    std::function<void(const PlayedRule&, RuleText&)> rule;
};

/// A source's things, then its rules phase by phase, and then a pack's prose. `pack` is null for the scenario's own.
Chapter chapterOf(const Program& program, std::size_t source, const About* pack, const Explainer& explain);

/// The word that says when a sentence applies.
const WordSpec& timingOf(const PlayedRule& rule);
Phase phaseOf(const PlayedRule& rule);

/// A passage for the rule with `more` after its words, and its line for the aid. A rule of the preparation is a step.
void explainRule(const Program& program, const PlayedRule& rule, const Text& more, Moment moment, RuleText& text);

/// Adds the step that prepares a counter, a token, a figure, a deck or a die, and gives what more is to be said of it.
Text prepareThing(const Program& program, KindId id, PlayerRange players, RuleText& text);

Text counted(const Kind& kind, int count);
/// "1 each for 1 to 3, and 2 each for 4 or more".
Text worthOf(const Scale& worth);
/// "a mill or a well", of those that are in play.
Text namesInWords(const Program& program, std::span<const std::string> ids);

Text nameOfFace(const Kind& kind, std::size_t face);
/// "a mill", a card's own name, or with its owner "Player 2's barn".
Text nameOfItem(const Program& program, const Item& thing, bool withOwner = true);
/// A clause for the log. Empty for a deed that other lines tell of.
Text inWords(const Program& program, const Deed& deed, const Text& place);

/// What a saved game calls a face, and a branch of an `either`.
std::string spellingOfFace(const Kind& kind, std::size_t face);
std::string spellingOfBranch(const Node& either, std::size_t branch);

/// The names of the rules that a flaw keeps out of play, and of the things of unknown kinds.
std::vector<std::string> unplayedIn(const Program& program, std::size_t source);

} // namespace tilewright::rules
