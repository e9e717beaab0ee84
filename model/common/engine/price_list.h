#pragma once

#include "model/common/text.h"

#include <functional>
#include <vector>

namespace tilewright::engine {

/// One part of a price: so many of a good, of fish, of a counter or of points.
template <typename Picture>
struct Charge {
    Text unit;
    int count = 0;
    /// How many the buyer has.
    int held = 0;
    Picture picture;
    /// Where it differs from `unit`.
    Text plural;

    Text inWords(int amount) const { return Text("{} {}", amount, amount == 1 || plural.empty() ? unit : plural); }
};

/// Something that can be bought, at what it costs one seat now.
template <typename Move, typename Picture>
struct Ware {
    Text name;
    std::vector<Charge<Picture>> price;
    std::function<bool(const Move&)> isBoughtBy;
    Picture picture;
    /// What else there is to know, such as a surcharge.
    Text remark;
    /// What stands in the way besides the price, if that is known.
    Text hindrance;
};

/// The part of a rulebook in which modules tell people what they sell. Play never reads it.
template <typename State, typename Seat, typename Sold>
struct PriceList {
    /// Each adds the same wares in the same order throughout a game.
    std::vector<std::function<void(const State&, Seat, std::vector<Sold>&)>> sellers;

    void addTo(std::vector<Sold>& wares, const State& state, Seat seat) const {
        for (const auto& seller : sellers) {
            seller(state, seat, wares);
        }
    }
};

} // namespace tilewright::engine
