#pragma once

#include "views/catan/canvas/map_view.h"

namespace tilewright::views {

enum class Overlay { None, Corners, Resources, Lava, Barbarians, Islands };

constexpr auto wordsFor(Overlay) {
    return std::to_array<Word>({{"none", "no overlay"},
                                {"corners", "corner yields and openings"},
                                {"resources", "resource shares"},
                                {"lava", "chance of lava"},
                                {"barbarians", "barbarian reach"},
                                {"islands", "islands"}});
}

/// Works the figures out for the scenario as it is now.
MapOverlay overlayOf(Overlay overlay, const catan::Scenario& scenario);

} // namespace tilewright::views
