#include "model/rules/kinds.h"

namespace tilewright::rules {
namespace {

std::string keyFor(std::string_view id, Natures natures) {
    return (natures.contains(Nature::TileName) ? " " : "") + folded(id);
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
    const std::string name = nameOf(*thing);
    return add({.id = thing->id,
                .nature = thing->nature,
                .name = Text::verbatim(name),
                .plural = Text::verbatim(pluralOf(*thing)),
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

std::string pluralOf(const Thing& thing) {
    // A good is measured, like ore, and not counted.
    return !thing.plural.empty()          ? thing.plural
           : thing.nature == Nature::Good ? nameOf(thing)
                                          : pluralOf(nameOf(thing));
}

std::string pluralOf(const std::string& name) {
    const auto endsWith = [&](std::initializer_list<const char*> endings) {
        return std::ranges::any_of(endings, [&](const char* ending) { return name.ends_with(ending); });
    };
    if (endsWith({"y"}) && !endsWith({"ay", "ey", "oy", "uy"})) {
        return name.substr(0, name.size() - 1) + "ies";
    }
    return name + (endsWith({"s", "x", "z", "ch", "sh"}) ? "es" : "s");
}

} // namespace tilewright::rules
