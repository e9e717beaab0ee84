#pragma once

#include "model/carcassonne/modules/arrows_and_pairs/arrows_and_pairs.h"
#include "model/carcassonne/play/rulebook.h"

#include <optional>
#include <vector>

namespace tilewright::carcassonne::arrows {

/// Sends each quest tile where the last one's arrow points.
class Quests {
public:
    Quests(QuestFallback fallback, Rulebook& book);

    const engine::Slot<std::optional<Ray>> arrow;
    /// A quest tile was placed off the arrow, since no cell along it would do.
    const EventKind fellBack;

private:
    bool binds(const State& state, TileKind kind) const;
    bool isFallback(const Ray& ray, Cell cell) const;
    void keepToArrow(const State& state, TileKind kind, Moves& moves) const;
    void object(const State& state, const Placement& placement, std::vector<Objection>& objections) const;

    QuestFallback fallback_;
};

} // namespace tilewright::carcassonne::arrows
