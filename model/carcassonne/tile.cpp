#include "model/carcassonne/tile.h"

#include "model/carcassonne/direction.h"

#include <algorithm>

namespace tilewright::carcassonne {

bool Tile::operator==(const Tile& other) const = default;

Text kindOf(const Feature& feature) {
    return feature.own ? Text("{}", **feature.own) : Text("{}", feature.kind);
}

bool takesFigures(const Feature& feature) {
    return feature.kind == FeatureKind::City || feature.kind == FeatureKind::Road ||
           feature.kind == FeatureKind::Cloister || (feature.own && (*feature.own)->points);
}

Text nameOfPair(const Tile& half, const Tile& other) {
    if (half.ownPair && !half.ownPair->name.empty()) {
        return Text::own(half.ownPair->name);
    }
    const auto [first, second] = half.id < other.id ? std::tie(half, other) : std::tie(other, half);
    return Text::worded([first = calledAs(first), second = calledAs(second)](const Language& language, const Tags&) {
        constexpr std::string_view gaps = " ,:;-_/(";
        const std::string a = first.in(language).words + ' ';
        const std::string b = second.in(language).words + ' ';
        std::string_view shared(a.begin(), std::ranges::mismatch(a, b).in1);
        shared = shared.substr(0, shared.find_last_of(gaps) + 1);
        shared = shared.substr(0, shared.find_last_not_of(gaps) + 1);
        return shared.empty() ? Text("{} and {}", first, second).in(language) : Phrase{std::string(shared)};
    });
}

const Feature* featureOn(const Tile& tile, Side side) {
    const auto claimant =
        std::ranges::find_if(tile.features, [&](const Feature& feature) { return feature.sides.contains(side); });
    return claimant == tile.features.end() ? nullptr : &*claimant;
}

FeatureKind kindOn(const Tile& tile, Side side) {
    const Feature* claimant = featureOn(tile, side);
    return claimant == nullptr ? FeatureKind::Field : claimant->kind;
}

} // namespace tilewright::carcassonne
