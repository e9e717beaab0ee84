#include "model/playtest/report/phrases.h"

#include <fmt/format.h>

#include <cmath>

namespace tilewright::playtest {
namespace {

double scaleOf(Unit unit) {
    return unit == Unit::Share ? 100 : 1;
}

Text digitsOf(double value, int decimals) {
    const double scale = std::pow(10, decimals);
    // Adding zero turns -0 into 0.
    return Text::decimal(fmt::format("{:.{}f}", std::round(value * scale) / scale + 0.0, decimals));
}

} // namespace

Text figureOf(double value, Unit unit) {
    const double shown = value * scaleOf(unit);
    const int decimals = std::abs(shown) >= 100 || shown == 0 ? 0 : std::abs(shown) >= 1 || unit == Unit::Share ? 1 : 2;
    return Text(unit == Unit::Share ? "{}\u00a0%" : "{}", digitsOf(shown, decimals));
}

Text phraseOf(const Estimate& estimate, Unit unit) {
    const double scale = scaleOf(unit);
    const double width = (estimate.high - estimate.low) * scale;
    const int decimals = width >= 4 ? 0 : width >= 0.4 ? 1 : 2;
    if (width == 0) {
        return figureOf(estimate.value, unit);
    }
    return Text(unit == Unit::Share ? "{}\u00a0% ({} to {})" : "{} ({} to {})",
                digitsOf(estimate.value * scale, decimals), digitsOf(estimate.low * scale, decimals),
                digitsOf(estimate.high * scale, decimals));
}

} // namespace tilewright::playtest
