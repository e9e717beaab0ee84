#pragma once

#include "model/catan/editing/shapes.h"
#include "model/catan/scenario.h"

/// Cutting, copying, moving and pasting. A clip is a scenario that holds only a part of a map, so it can be saved
/// to the clipboard like any other.
namespace tilewright::catan {

/// The hexes in these cells and what stands on them. A thing on an edge or a corner comes along unless it also
/// touches land that stays.
Scenario copyOf(const Scenario& scenario, const Cells& cells);

/// Removes all that `copyOf` takes.
void remove(Scenario& scenario, const Cells& cells);

Scenario moved(Scenario clip, const Motion& motion);

/// Replaces what lies where the clip lands, locked hexes excepted.
void paste(Scenario& scenario, const Scenario& clip);

Cells withoutLocked(const HexMap& hexes, Cells cells);

/// A clip that hovers over a map. Moving it on brings back what it covered, so only where it ends up matters.
class FloatingClip {
public:
    /// Takes these cells out of the map. Land that lay in the sea leaves sea behind.
    static FloatingClip lifted(const Scenario& scenario, const Cells& cells);

    FloatingClip(Scenario ground, Scenario clip);

    void move(const Motion& motion) { motion_ = motion_.then(motion); }

    /// What it turns about. It travels with the clip, so that six turns end where they began.
    Cell pivot() const { return motion_(pivot_); }
    Cells cells() const;
    Scenario landed() const;

private:
    Scenario ground_;
    Scenario clip_;
    Cell pivot_;
    Motion motion_;
};

} // namespace tilewright::catan
