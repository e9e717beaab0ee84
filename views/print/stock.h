#pragma once

#include "views/print/kit.h"
#include "views/print/parts.h"

#include <map>

namespace tilewright::print {

std::unique_ptr<GameParts> partsOf(const AnyScenario& scenario, const files::Library& library,
                                   const Settings& settings);

/// The pieces that a kit has to cut out. It refers to all that it is made from.
class Stock {
public:
    Stock(GameParts& game, const About& about, const Settings& settings, const std::optional<Edition>& printed);

    /// Fails if there are more than can be printed. A few tokens that fit in the blank parts of the sheets of tiles
    /// count among the tiles, unless those are stickers.
    tl::expected<std::vector<Cutout>, Text> cutoutsOf(Part part) const;

private:
    const tl::expected<std::vector<Cutout>, Text>& ownCutoutsOf(Part part) const;

    GameParts& game_;
    const About& about_;
    const Settings& settings_;
    const std::optional<Edition>& printed_;
    mutable std::map<Part, tl::expected<std::vector<Cutout>, Text>> known_;
};

} // namespace tilewright::print
