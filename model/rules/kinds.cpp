#include "model/rules/kinds.h"

namespace tilewright::rules {
namespace {

std::string keyFor(std::string_view id, Natures natures) {
    return (natures.contains(Nature::TileName) ? " " : "") + folded(id);
}

/// A good is measured, like ore, and not counted, unless it has a plural of its own.
Noun measuredIfGood(const Thing& thing) {
    Noun noun = nounOf(thing);
    noun.plural = thing.nature == Nature::Good && noun.plural.empty() ? noun.singular : noun.plural;
    return noun;
}

} // namespace

Type typeOf(Nature nature) {
    switch (nature) {
    case Nature::Feature:
        return Type::Feature;
    case Nature::Tile:
        return Type::Tile;
    case Nature::Player:
        return Type::Player;
    case Nature::Hex:
        return Type::Hex;
    case Nature::Edge:
        return Type::Edge;
    case Nature::Corner:
        return Type::Corner;
    case Nature::Good:
        return Type::Good;
    default:
        return Type::Thing;
    }
}

Kinds::Kinds()
    : all_{{"points", Nature::Counter, Text("point"), Text("points")},
           {"player", Nature::Player, Text("player"), Text("players")}} {}

KindId Kinds::add(Kind kind) {
    const auto id = static_cast<KindId>(all_.size());
    ids_.try_emplace(keyFor(kind.id, {kind.nature}), id);
    all_.push_back(std::move(kind));
    return id;
}

KindId Kinds::add(const Shared<Thing>& thing, std::size_t source) {
    return add({.id = thing->id,
                .nature = thing->nature,
                .name = calledAs(*thing),
                .plural = pluralOf(*thing),
                .emblem = thing->emblem,
                .thing = thing,
                .isBuiltIn = false,
                .source = source,
                .isToken = (lying - printed).contains(thing->nature) &&
                           (thing->nature != Nature::Piece || thing->strength == 0)});
}

std::optional<KindId> Kinds::find(std::string_view id, Natures wanted) const {
    const std::string key = keyFor(id, wanted);
    if (const auto found = ids_.find(key); found != ids_.end()) {
        return found->second;
    }
    for (const KindId shared : {KindId::Points, KindId::Player}) {
        if ((*this)[shared].id == key) {
            return shared;
        }
    }
    return std::nullopt;
}

KindIds Kinds::of(Natures natures) const {
    KindIds ids;
    for (std::size_t index = 0; index < all_.size(); ++index) {
        if (const auto id = static_cast<KindId>(index); natures.contains(all_[index].nature) && !all_[index].isHidden &&
                                                        find(all_[index].id, {all_[index].nature}) == id) {
            ids.push_back(id);
        }
    }
    return ids;
}

Text calledAs(const Thing& thing) {
    return thing.nature == Nature::Option ? Text::own(nameOf(thing)) : Text::named(measuredIfGood(thing));
}

Text pluralOf(const Thing& thing) {
    if (thing.nature != Nature::Good) {
        return Text::pluralOf(calledAs(thing));
    }
    return Text::worded([noun = measuredIfGood(thing)](const Language& language, const Tags& asked) {
        const Noun version = language.versionOf(noun);
        const bool isCounted = !version.plural.empty() && version.plural != version.singular;
        return Text::named(noun).in(language, asked.with(Tags(isCounted ? manyTag : "")));
    });
}

} // namespace tilewright::rules
