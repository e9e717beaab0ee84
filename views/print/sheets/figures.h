#pragma once

#include "views/print/sheets/counters.h"

#include <optional>

namespace tilewright::print {

/// A counter or, where figures stand, a strip that folds into a tent on a base: a flap, the figure twice head to head,
/// and another flap. `inactive` is the counter's back, whose caption a standing figure has under its base.
Cutout figureOf(const QString& name, int copies, double size, const Settings& settings, const CounterFace& face,
                const std::optional<CounterFace>& inactive);

/// A road, which lies along an edge among figures that stand. Seats count from 1.
Cutout stripOf(const QString& name, int copies, const Settings& settings, const QColor& colour, int seat);

} // namespace tilewright::print
