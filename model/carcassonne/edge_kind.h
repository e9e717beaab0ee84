#pragma once

#include "model/common/text.h"

#include <optional>
#include <string>

namespace tilewright::carcassonne {

enum class EdgeLook : std::uint8_t { Forest, Mountains, Water, Marsh, Sand };

constexpr auto wordsFor(EdgeLook) {
    return std::to_array<Word>(
        {{"forest", "forest"}, {"mountains", "mountains"}, {"water", "water"}, {"marsh", "marsh"}, {"sand", "sand"}});
}

struct PointsPerTile {
    int finished = 2;
    int unfinished = 1;

    bool operator==(const PointsPerTile&) const = default;
};

/// A kind of edge of the designer's own. It covers whole sides and parts fields as a city does, and matches only an
/// edge with its id.
struct EdgeKind {
    std::string id;
    std::string name;
    EdgeLook look = EdgeLook::Forest;
    std::string text;
    /// Without them no follower may claim it.
    std::optional<PointsPerTile> points;
    std::string plural;
    std::optional<Gender> gender;

    bool operator==(const EdgeKind&) const = default;
};

/// How many one game can tell apart.
inline constexpr std::size_t mostEdgeKinds = 8;

inline std::string nameOf(const EdgeKind& kind) {
    return kind.name.empty() ? kind.id : kind.name;
}

inline Text calledAs(const EdgeKind& kind) {
    return Text::named({nameOf(kind), kind.plural, kind.gender});
}

} // namespace tilewright::carcassonne
