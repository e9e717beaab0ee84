#pragma once

#include "model/carcassonne/bots/survey.h"
#include "model/carcassonne/bots/weights.h"

namespace tilewright::carcassonne {

/// What is likely to become of an unfinished feature.
struct Fate {
    double finished = 1;
    /// The same, for the share of the game that is then left.
    double inTime = 1;
    /// How many of its ends will get a tile.
    double growingEnds = 0;
};

/// Turns counts of tiles into chances. It uses nothing but arithmetic, so that every machine agrees.
class Odds {
public:
    /// The weights must outlive it.
    Odds(const Weights& chosen, int players);

    /// That one of so many tiles is put where so many seats want it.
    double ofAny(int tiles, int seats) const {
        const Wish& wish = wishes_[static_cast<std::size_t>(seats)];
        return wish.granted[std::min(static_cast<std::size_t>(tiles), wish.granted.size() - 1)];
    }
    const FeatureWeights& weightsOf(const Region& region) const;
    /// `turnsLeft` is for each player.
    Fate fateOf(const Region& region, const Frontier& frontier, int holders, double turnsLeft) const;

    const Weights* weights;

private:
    struct Wish {
        /// The chance for one tile, and for any of each number of tiles.
        double share = 0;
        std::array<double, 64> granted{};
    };

    std::array<Wish, mostSeats + 1> wishes_;
};

} // namespace tilewright::carcassonne
