#pragma once

#include "model/rules/program.h"

/// Rules in words, from the same nodes that are played.
///
/// In a word's phrase a blank may take a form: `{k:a}` gives "a road", `{k:s}` "roads", `{k:~}` the form that the word
/// itself was asked for, `{k: plus }` joins a list with those words, and `{k.inner}` is a blank of the word in k,
/// `{k#other}` counts what another blank names, or else takes that word itself. `{k:?}` is nothing, but lets a bracket
/// depend on the blank. `whose`, `on`, `onto`, `which`, `if`, `with` and `there` bring the joining words that suit
/// their terms. In the phrase of a selection, `{the}` and `{s}` make "each tile", "one of the tiles" or "the tiles".
/// A translation asks for a case with `{k@dat}`, and may use the marks of `agreement.h`, where `{0}` is the word's
/// noun.
namespace tilewright::rules {

/// Some words of a sentence.
struct Fragment {
    std::string text;
    /// The term that they belong to.
    const Node* node = nullptr;
    /// Set if they start a line of this depth.
    std::optional<int> indent;
};

/// For the editor: each effect has a line, an empty blank has its label, and options are named.
std::vector<Fragment> fragmentsOf(const Program& program, const Node& root);

/// For print: one paragraph, with the values of options filled in.
Text inWords(const Program& program, const Node& root);

/// Part of a sentence, without a capital or a full stop.
Text clauseOf(const Program& program, std::span<const Node* const> nodes, bool isOneOfThem = false);

/// "3 points", or "2 points for each inn on this road".
Text pointsInWords(const Program& program, const Node& amount);

/// "a mill", or "the mage" of something that there is one of.
Text withArticle(const Kind& kind);

} // namespace tilewright::rules
