#include "model/carcassonne/editing/direction_edits.h"

#include "model/common/overloaded.h"

#include <algorithm>

namespace tilewright::carcassonne {
namespace {

/// A file may name a mark more loosely than the editor does.
auto directsTheSameAs(const Tile& tile, const MarkName& name) {
    return [&tile, name, bearer = bearerOf(tile, name)](const DirectedMark& mark) {
        return mark.name.what == name.what && bearerOf(tile, mark.name) == bearer;
    };
}

void directMark(Tile& tile, const MarkName& name, const std::function<void(DirectedMark&)>& change) {
    direct(tile, [&](Direction& direction) {
        const auto found = std::ranges::find_if(direction.marks, directsTheSameAs(tile, name));
        change(found != direction.marks.end() ? *found : direction.marks.emplace_back(DirectedMark{name}));
        std::erase_if(direction.marks, [](const DirectedMark& mark) { return mark == DirectedMark{mark.name}; });
    });
}

Pose withinLimits(Pose pose) {
    constexpr int circle = 360;
    pose.at = {std::clamp(pose.at.x, 0, tenthsAcross), std::clamp(pose.at.y, 0, tenthsAcross)};
    pose.size = std::clamp(pose.size, art_limits::size.lowest, art_limits::size.highest);
    pose.turn = (pose.turn % circle + circle) % circle;
    pose.turn -= pose.turn > art_limits::turn.highest ? circle : 0;
    return pose;
}

} // namespace

const Direction& directionOf(const Tile& tile) {
    static const Direction none;
    return tile.direction ? **tile.direction : none;
}

void direct(Tile& tile, const std::function<void(Direction&)>& change) {
    Direction next = directionOf(tile);
    next.seed = next.seed.empty() ? tile.id.text : next.seed;
    change(next);
    if (std::max({next.marks.size(), next.bends.size(), next.cleared.size(), next.props.size()}) >
        art_limits::entries) {
        return;
    }
    if (next == Direction{next.seed, next.mirrored, next.rotation}) {
        tile.direction.reset();
    } else {
        tile.direction = std::move(next);
    }
}

ArtTarget repose(Tile& tile, const ArtTarget& target, Pose pose) {
    pose = withinLimits(pose);
    if (const auto* name = std::get_if<MarkName>(&target)) {
        directMark(tile, *name, [&](DirectedMark& mark) {
            mark = {mark.name, pose.at, pose.size, pose.turn, pose.mirrored, mark.variant};
        });
    } else if (const auto* placed = std::get_if<PlacedIndex>(&target)) {
        direct(tile, [&](Direction& direction) { direction.props.at(placed->index).pose = pose; });
    } else if (const auto* grown = std::get_if<GrownProp>(&target)) {
        const PlacedIndex adopted{directionOf(tile).props.size()};
        direct(tile, [&](Direction& direction) {
            direction.cleared.push_back(grown->at);
            direction.props.push_back({grown->kind, pose});
        });
        return adopted;
    }
    return target;
}

void chooseVariant(Tile& tile, const MarkName& name, int variant) {
    directMark(tile, name, [&](DirectedMark& mark) { mark.variant = variant; });
}

void setBend(Tile& tile, const Bend& bend) {
    direct(tile, [&](Direction& direction) {
        const auto found = std::ranges::find_if(
            direction.bends, [&](const Bend& old) { return old.from == bend.from && old.along == bend.along; });
        (found != direction.bends.end() ? *found : direction.bends.emplace_back()) = bend;
    });
}

void undirect(Tile& tile, const ArtTarget& target) {
    direct(tile, [&](Direction& direction) {
        const auto straighten = [&](const Bend& bend) {
            std::erase_if(direction.bends,
                          [&](const Bend& each) { return featureOn(tile, each.from) == featureOn(tile, bend.from); });
        };
        const auto remove = [&](PlacedIndex placed) {
            direction.props.erase(direction.props.begin() + static_cast<std::ptrdiff_t>(placed.index));
        };
        std::visit(
            Overloaded{[&](const MarkName& name) { std::erase_if(direction.marks, directsTheSameAs(tile, name)); },
                       [&](const GrownProp& grown) { direction.cleared.push_back(grown.at); }, remove, straighten},
            target);
    });
}

void putBack(Tile& tile, const MarkName& name) {
    directMark(tile, name, [](DirectedMark& mark) { mark.at.reset(); });
}

PlacedIndex place(Tile& tile, const PlacedProp& prop) {
    const PlacedIndex placed{directionOf(tile).props.size()};
    direct(tile, [&](Direction& direction) { direction.props.push_back({prop.what, withinLimits(prop.pose)}); });
    return placed;
}

void reroll(Tile& tile) {
    direct(tile, [](Direction& direction) {
        direction.roll = direction.roll % art_limits::roll.highest + 1;
        direction.cleared.clear();
    });
}

void followFeatures(Tile& tile, const Tile& before) {
    if (!tile.direction) {
        return;
    }
    direct(tile, [&](Direction& direction) {
        for (DirectedMark& mark : std::exchange(direction.marks, {})) {
            // Two cities that become one may each bring a first pennant.
            for (MarkName name = mark.name; const std::optional<Bearer> bearer = bearerOf(tile, name); ++name.number) {
                mark.name = nameOfMark(tile, name.what, *bearer);
                if (std::ranges::count(direction.marks, mark.name, &DirectedMark::name) == 0) {
                    direction.marks.push_back(mark);
                    break;
                }
            }
        }
        std::erase_if(direction.bends, [&](const Bend& bend) {
            const Feature* was = featureOn(before, bend.from);
            const Feature* now = featureOn(tile, bend.from);
            return was == nullptr || now == nullptr || was->kind != now->kind || was->sides != now->sides;
        });
    });
}

void followMark(Tile& tile, const AnyMark& old, const AnyMark& replacement) {
    const auto isOld = [&](const DirectedMark& mark) { return mark.name.what == Directable(old); };
    if (std::ranges::any_of(directionOf(tile).marks, isOld)) {
        direct(tile, [&](Direction& direction) {
            for (DirectedMark& mark : direction.marks) {
                mark.name.what = isOld(mark) ? Directable(replacement) : mark.name.what;
            }
        });
    }
}

} // namespace tilewright::carcassonne
