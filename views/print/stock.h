#pragma once

#include "views/print/kit.h"
#include "views/print/parts.h"

namespace tilewright::print {

std::unique_ptr<GameParts> partsOf(const AnyScenario& scenario, const files::Library& library,
                                   const Settings& settings);

/// The pieces that a kit has to cut out. It refers to all that it is made from.
class Stock {
public:
    Stock(GameParts& game, const About& about, const Settings& settings, const std::optional<Edition>& printed);

    /// Fails if there are more than can be printed.
    tl::expected<std::vector<Cutout>, Text> cutoutsOf(Part part) const;

private:
    GameParts& game_;
    const About& about_;
    const Settings& settings_;
    const std::optional<Edition>& printed_;
};

} // namespace tilewright::print
