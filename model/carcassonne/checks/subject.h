#pragma once

#include "model/carcassonne/preparation.h"
#include "model/common/budget.h"
#include "model/common/problem.h"

#include <unordered_map>

namespace tilewright::carcassonne {

struct Rulebook;

/// The scenario under check, with what several checks need worked out once.
struct Subject {
    Subject(const Scenario& checked, const Library& known);

    /// The first tile with this id, set aside or not. Null if there is none.
    const AvailableTile* find(const TileId& id) const;

    /// The item of the file that one of `tiles` comes from: its definition, or its set's name.
    ItemPath itemOf(std::size_t position) const;

    /// The scenario compiled for play, which only some checks need.
    const std::shared_ptr<const Rulebook>& rules() const;

    const Scenario& scenario;
    const Library& library;
    /// Holds only the symbols that a tile may carry: the scenario's own, and those of its sets.
    const Scenario glossary;
    const std::vector<AvailableTile> tiles;
    const Preparation preparation;

private:
    std::unordered_map<std::string_view, std::size_t> positions_;
    /// For each tile, how many before it have its id.
    std::vector<int> namesakes_;
    mutable std::shared_ptr<const Rulebook> rules_;
};

using Check = void(const Subject& subject, Problems<Scenario>& problems);
using DeepCheck = void(const Subject& subject, Problems<Scenario>& problems, Budget& budget);

} // namespace tilewright::carcassonne
