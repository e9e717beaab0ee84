#pragma once

#include "model/common/words.h"

#include <QImage>

namespace tilewright::print {

enum class Vision : std::uint8_t { Usual, Grey, NoGreen, NoRed, NoBlue };

constexpr auto wordsFor(Vision) {
    return std::to_array<Word>({{"colour", "In colour"},
                                {"grey", "In grey"},
                                {"deuteranopia", "Green-blind"},
                                {"protanopia", "Red-blind"},
                                {"tritanopia", "Blue-blind"}});
}

/// An opaque picture as a grey printer or a colour-blind reader shows it.
QImage asSeenWith(Vision vision, QImage image);

} // namespace tilewright::print
