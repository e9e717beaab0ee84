#pragma once

#include "model/catan/components.h"

#include <algorithm>

namespace tilewright::catan {

/// A product that a designer may have on the shelf.
struct Box {
    std::string id;
    std::string name;
    Inventory contents;
    bool owned = false;

    bool operator==(const Box&) const = default;
};

/// What checks and tools know beyond the scenario itself.
struct Library {
    std::vector<Box> boxes;

    /// All that the owned boxes hold together. Nothing if none is owned: the designer then has no limit.
    std::optional<Inventory> owned() const {
        std::optional<Inventory> total;
        for (const Box& box : boxes) {
            if (box.owned) {
                Inventory& sum = total ? *total : total.emplace();
                for (const auto& [component, count] : box.contents) {
                    sum[component] += count;
                }
            }
        }
        return total;
    }
};

} // namespace tilewright::catan
