#include "model/carcassonne/editing/drawing.h"

#include "model/carcassonne/editing/castle_edits.h"
#include "model/carcassonne/editing/field_edits.h"
#include "model/carcassonne/fields.h"

#include <algorithm>

namespace tilewright::carcassonne {
namespace {

/// Features in any order draw the same tile.
bool sameFeatures(const Tile& a, const Tile& b) {
    return std::ranges::is_permutation(a.features, b.features);
}

void redraw(Tile& tile, const auto& change) {
    Tile next = tile;
    change(next);
    cutRoadsAtCastles(next, castleSidesOf(tile));
    if (sameFeatures(next, tile)) {
        return;
    }
    forgetOverrides(next);
    tile = std::move(next);
}

/// Takes sides from the features that `yields` accepts. One that loses its last side goes.
void release(Tile& tile, Sides sides, const auto& yields) {
    std::vector<Feature> kept;
    for (Feature& feature : tile.features) {
        const bool loses = !(feature.sides & sides).empty() && yields(feature);
        if (loses) {
            feature.sides = feature.sides - sides;
        }
        if (!loses || !feature.sides.empty()) {
            kept.push_back(std::move(feature));
        }
    }
    tile.features = std::move(kept);
}

void release(Tile& tile, Sides sides) {
    release(tile, sides, [](const Feature&) { return true; });
}

void absorb(Feature& whole, const Feature& part) {
    whole.sides = whole.sides | part.sides;
    whole.pennants += part.pennants;
    const Marks before = whole.marks;
    // Two of a designer's symbols count twice, but a second inn adds nothing.
    std::ranges::copy_if(part.marks, std::back_inserter(whole.marks), [&](const AnyMark& mark) {
        return std::holds_alternative<SymbolId>(mark) || std::ranges::find(before, mark) == before.end();
    });
}

/// Puts one feature in the place of all of its kind that it reaches.
void merge(Tile& tile, FeatureKind kind, Sides sides, const std::optional<Shared<EdgeKind>>& own = std::nullopt) {
    Feature whole{.kind = kind, .sides = sides, .own = own};
    const auto isReached = [&](const Feature& feature) {
        return feature.kind == kind && feature.own == own && !(feature.sides & sides).empty();
    };
    const auto place = std::ranges::find_if(tile.features, isReached) - tile.features.begin();
    for (const Feature& feature : tile.features) {
        if (isReached(feature)) {
            absorb(whole, feature);
        }
    }
    std::erase_if(tile.features, isReached);
    release(tile, sides);
    tile.features.insert(tile.features.begin() + std::min(place, std::ssize(tile.features)), whole);
}

void forgetBridge(Feature& feature) {
    if (feature.sides.size() == 1) {
        std::erase(feature.marks, AnyMark(Mark::Bridge));
    }
}

/// Ends a road from each of these sides at the centre.
void makeJunction(Tile& tile, Sides sides) {
    for (Feature& feature : tile.features) {
        if (feature.kind == FeatureKind::Road && !(feature.sides & sides).empty()) {
            sides = sides | feature.sides;
            feature.sides = {feature.sides.front()};
            forgetBridge(feature);
        }
    }
    for (const Side side : sides) {
        merge(tile, FeatureKind::Road, {side});
    }
}

bool forksARoad(const Tile& tile, Sides sides) {
    return std::ranges::any_of(tile.features, [&](const Feature& road) {
        return road.kind == FeatureKind::Road && !(road.sides & sides).empty() && !(road.sides - sides).empty() &&
               !(sides - road.sides).empty();
    });
}

void remap(Tile& tile, const auto& moved) {
    const auto allMoved = [&]<typename E>(EnumSet<E> all) {
        EnumSet<E> result;
        for (const E one : all) {
            result.insert(moved(one));
        }
        return result;
    };
    for (Feature& feature : tile.features) {
        feature.sides = allMoved(feature.sides);
        feature.halves = allMoved(feature.halves);
        feature.cities = allMoved(feature.cities);
        feature.meets = allMoved(feature.meets);
        feature.shares = allMoved(feature.shares);
    }
    if (tile.quest) {
        tile.quest = moved(*tile.quest);
    }
}

Side mirrored(Side side) {
    return stepped(Side::N, -static_cast<int>(side));
}

HalfSide mirrored(HalfSide half) {
    return stepped(HalfSide::NNE, -static_cast<int>(half));
}

} // namespace

void setSide(Tile& tile, Side side, FeatureKind kind) {
    redraw(tile, [&](Tile& next) { kind == FeatureKind::Field ? release(next, {side}) : merge(next, kind, {side}); });
}

void lay(Tile& tile, FeatureKind kind, Sides sides) {
    redraw(tile, [&](Tile& next) {
        if (kind == FeatureKind::Field) {
            release(next, sides);
        } else if (kind == FeatureKind::Road && forksARoad(next, sides)) {
            makeJunction(next, sides);
        } else {
            merge(next, kind, sides);
            bridgeCrossings(next);
        }
    });
}

void lay(Tile& tile, const Shared<EdgeKind>& own, Sides sides) {
    redraw(tile, [&](Tile& next) {
        merge(next, FeatureKind::Own, sides, own);
        bridgeCrossings(next);
    });
}

void branchOff(Tile& tile, std::size_t road, Side side) {
    redraw(tile, [&](Tile& next) { makeJunction(next, next.features[road].sides | Sides{side}); });
}

void detach(Tile& tile, Side side) {
    redraw(tile, [&](Tile& next) {
        const auto whole = std::ranges::find_if(next.features, [&](const Feature& feature) {
            return feature.sides.contains(side) && feature.sides.size() > 1;
        });
        if (whole != next.features.end()) {
            whole->sides.erase(side);
            forgetBridge(*whole);
            const Feature part{.kind = whole->kind, .sides = {side}, .own = whole->own};
            next.features.insert(whole + 1, part);
            bridgeCrossings(next);
        }
    });
}

void addCloister(Tile& tile) {
    if (std::ranges::count(tile.features, FeatureKind::Cloister, &Feature::kind) == 0) {
        redraw(tile, [](Tile& next) { next.features.push_back({.kind = FeatureKind::Cloister}); });
    }
}

void removeFeature(Tile& tile, std::size_t feature) {
    const auto erase = [&](Tile& from) {
        from.features.erase(from.features.begin() + static_cast<std::ptrdiff_t>(feature));
    };
    tile.features[feature].kind == FeatureKind::Field ? erase(tile) : redraw(tile, erase);
}

void forgetOverrides(Tile& tile) {
    for (Feature& feature : tile.features) {
        feature.meets = {};
        feature.shares = {};
    }
    deriveFields(tile);
}

void endRoadsAtCastles(Tile& tile, Sides preferred) {
    redraw(tile, [&](Tile& next) { cutRoadsAtCastles(next, preferred); });
    closeFieldsRoundCastle(tile);
}

void settleClaims(Tile& tile, Side side) {
    bool claimed = false;
    release(tile, {side}, [&](const Feature&) { return std::exchange(claimed, true); });
}

void bridgeCrossings(Tile& tile) {
    for (auto later = tile.features.begin(); later != tile.features.end(); ++later) {
        for (auto earlier = tile.features.begin(); earlier != later; ++earlier) {
            if (cross(*earlier, *later) && !mayCross(*earlier, *later)) {
                // A road goes over anything, and anything goes over a river.
                const bool earlierIsAbove = later->kind != FeatureKind::Road &&
                                            (earlier->kind == FeatureKind::Road || later->kind == FeatureKind::River);
                (earlierIsAbove ? earlier : later)->marks.emplace_back(Mark::Bridge);
            }
        }
    }
}

void turn(Tile& tile, Rotation rotation) {
    remap(tile, [&](auto edge) { return turned(edge, rotation); });
}

void mirror(Tile& tile) {
    remap(tile, [](auto edge) { return mirrored(edge); });
}

} // namespace tilewright::carcassonne
