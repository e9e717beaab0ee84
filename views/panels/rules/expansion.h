#pragma once

#include "model/common/emblem.h"
#include "model/document/property.h"
#include "views/panels/card_list.h"

namespace tilewright::views {

/// A rule module or a bundled pack, as the gallery shows it.
struct Expansion {
    Card card;
    QString credit;
    /// Empty for a module.
    std::string pack;
    std::function<bool()> isOn;
    /// Empty for the base game, which is always on.
    std::function<void(bool)> setOn;
    /// Changing one switches the expansion on.
    std::function<std::vector<Property>()> options;
};

/// Fills a card's picture with up to two drawings, each of which is given a square.
using Vignette = std::function<void(QPainter&, const QRectF& square)>;
std::function<void(QPainter&)> sideBySide(std::vector<Vignette> vignettes);
/// On a disc, so that it shows in light and dark.
Vignette vignetteOf(const Emblem& emblem);

} // namespace tilewright::views
