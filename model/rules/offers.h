#pragma once

#include "model/rules/program.h"

#include <variant>

/// What the editor may do at one place of a sentence. Nothing that is offered breaks a type.
namespace tilewright::rules {

struct Offer {
    Text label;
    /// The nature of a name, or the type of a word. A menu groups by it.
    std::variant<std::monostate, Nature, Type> group;
    KindId kind = noKind;
    /// Changes the whole sentence.
    std::function<void(Term&)> apply;
    /// It is a word for one thing at hand, such as "this road" or "you".
    bool isReference = false;
    /// Null for a name or a choice.
    const WordSpec* word = nullptr;
};

/// The names, choices and words that could stand in the node's place. What it holds already is kept where it fits.
std::vector<Offer> replacementsFor(const Program& program, const Node& node);

/// The natures of which a new thing would fit there.
Natures naturesFitting(const Program& program, const Node& node);

/// The blanks that the node's word has and does not use, and one more item for each of its lists.
std::vector<Offer> refinementsOf(const Node& node);

/// Adding another beside it, moving it within its list, and taking it out.
std::vector<Offer> rearrangementsOf(const Node& node);

/// Its name in a menu, which tells a group from a member that is called the same.
Text labelOf(const Kinds& kinds, KindId id);

/// Puts a number, a label, a shape or a name in the node's place.
std::function<void(Term&)> filling(const Node& node, const std::string& text);

} // namespace tilewright::rules
