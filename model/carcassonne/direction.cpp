#include "model/carcassonne/direction.h"

#include "model/carcassonne/editing/mark_edits.h"
#include "model/common/overloaded.h"
#include "model/common/random.h"

#include <algorithm>

namespace tilewright::carcassonne {
namespace {

Sides sidesReachedBy(const Tile& tile, Holder holder) {
    Sides sides = holder ? tile.features[*holder].sides : Sides();
    for (const HalfSide half : holder ? tile.features[*holder].halves : HalfSides()) {
        sides.insert(sideOf(half));
    }
    return sides;
}

int timesShownOn(const Tile& tile, Holder holder, const Directable& what) {
    if (const auto* mark = std::get_if<AnyMark>(&what)) {
        const auto times = static_cast<int>(std::ranges::count(marksOf(tile, holder), *mark));
        return std::holds_alternative<Mark>(*mark) ? std::min(times, 1) : times;
    }
    switch (std::get<Fixture>(what)) {
    case Fixture::Pennant:
        return holder ? tile.features[*holder].pennants : 0;
    case Fixture::Cloister:
        return holder && tile.features[*holder].kind == FeatureKind::Cloister ? 1 : 0;
    case Fixture::QuestArrow:
        return !holder && tile.quest ? 1 : 0;
    }
    return 0;
}

/// The features that have it, and then the tile itself.
std::vector<Holder> holdersShowing(const Tile& tile, const Directable& what, const auto& accepts) {
    std::vector<Holder> holders;
    for (std::size_t index = 0; index <= tile.features.size(); ++index) {
        const Holder holder = index < tile.features.size() ? Holder(index) : std::nullopt;
        if (timesShownOn(tile, holder, what) > 0 && accepts(sidesReachedBy(tile, holder))) {
            holders.push_back(holder);
        }
    }
    return holders;
}

/// `step` is linear, and works about the middle of the tile.
Direction remapped(Direction direction, const auto& side, const auto& step) {
    const auto move = [&](Tenths& point) {
        constexpr int half = tenthsAcross / 2;
        const Tenths fromMiddle = step(Tenths{point.x - half, point.y - half});
        point = {fromMiddle.x + half, fromMiddle.y + half};
    };
    for (DirectedMark& mark : direction.marks) {
        for (const Side old : std::exchange(mark.name.on, {})) {
            mark.name.on.insert(side(old));
        }
        if (mark.at) {
            move(*mark.at);
        }
    }
    for (Bend& bend : direction.bends) {
        bend = {side(bend.from), bend.along, step(bend.by)};
    }
    for (PlacedProp& prop : direction.props) {
        move(prop.pose.at);
    }
    std::ranges::for_each(direction.cleared, move);
    return direction;
}

Tenths turnedStep(Tenths step, Rotation rotation) {
    for (std::size_t quarter = 0; quarter < indexOf(rotation); ++quarter) {
        step = {-step.y, step.x};
    }
    return step;
}

} // namespace

std::optional<Bearer> bearerOf(const Tile& tile, const MarkName& name) {
    std::vector<Holder> holders = holdersShowing(tile, name.what, [&](Sides sides) { return sides == name.on; });
    if (holders.empty()) {
        holders =
            holdersShowing(tile, name.what, [&](Sides sides) { return name.on.empty() || !(sides & name.on).empty(); });
    }
    int number = name.number;
    for (const Holder holder : holders) {
        const int times = timesShownOn(tile, holder, name.what);
        if (number <= times) {
            return Bearer{holder, number};
        }
        number -= times;
    }
    return std::nullopt;
}

MarkName nameOfMark(const Tile& tile, const Directable& what, const Bearer& bearer) {
    MarkName name{what, sidesReachedBy(tile, bearer.feature), bearer.number};
    for (const Holder holder : holdersShowing(tile, what, [&](Sides sides) { return sides == name.on; })) {
        if (holder == bearer.feature) {
            break;
        }
        name.number += timesShownOn(tile, holder, what);
    }
    return name;
}

Text titleOfMark(const Scenario& scenario, const Directable& what) {
    return std::visit(Overloaded{[](Fixture fixture) { return Text("{}", fixture); },
                                 [&](const AnyMark& mark) { return titleOf(scenario, mark); }},
                      what);
}

Tenths turned(Tenths point, Rotation rotation) {
    return turned(Direction{.cleared = {point}}, rotation).cleared.front();
}

Direction turned(Direction direction, Rotation rotation) {
    direction.rotation = stepped(direction.rotation, static_cast<int>(rotation));
    return remapped(
        std::move(direction), [&](Side side) { return turned(side, rotation); },
        [&](Tenths step) { return turnedStep(step, rotation); });
}

Direction mirrored(Direction direction) {
    // In a mirror, a turn goes the other way.
    direction.rotation = inverse(direction.rotation);
    direction.mirrored = !direction.mirrored;
    for (DirectedMark& mark : direction.marks) {
        mark.turn = -mark.turn;
    }
    for (PlacedProp& prop : direction.props) {
        prop.pose.turn = -prop.pose.turn;
    }
    return remapped(
        std::move(direction), [](Side side) { return stepped(Side::N, -static_cast<int>(side)); },
        [](Tenths step) { return Tenths{-step.x, step.y}; });
}

std::uint64_t digestOf(const Direction& direction) {
    std::uint64_t digest = seedFrom(direction.seed);
    const auto add = [&](auto... values) { ((digest = mixedSeed(digest, static_cast<long long>(values))), ...); };
    add(direction.mirrored, direction.rotation, direction.roll, direction.density, direction.marks.size(),
        direction.bends.size(), direction.cleared.size());
    for (const DirectedMark& mark : direction.marks) {
        const Tenths at = mark.at.value_or(Tenths{-1, -1});
        add(mark.name.number, at.x, at.y, mark.size.value_or(0), mark.turn, mark.mirrored, mark.variant.value_or(0));
        for (const Side side : every<Side>) {
            add(mark.name.on.contains(side));
        }
        const auto addMark = Overloaded{[&](Mark known) { add(-2, known); },
                                        [&](const SymbolId& symbol) { add(seedFrom(symbol.text)); }};
        std::visit(Overloaded{[&](Fixture fixture) { add(-1, fixture); },
                              [&](const AnyMark& any) { std::visit(addMark, any); }},
                   mark.name.what);
    }
    for (const Bend& bend : direction.bends) {
        add(bend.from, bend.along, bend.by.x, bend.by.y);
    }
    for (const Tenths point : direction.cleared) {
        add(point.x, point.y);
    }
    for (const auto& [what, pose] : direction.props) {
        add(pose.at.x, pose.at.y, pose.size, pose.turn, pose.mirrored);
        std::visit(Overloaded{[&](Prop prop) { add(prop); },
                              [&](const Artwork& picture) { add(std::hash<std::string>()(*picture.bytes)); }},
                   what);
    }
    return digest;
}

} // namespace tilewright::carcassonne
