#pragma once

#include "model/carcassonne/modules/modules.h"
#include "model/carcassonne/preparation.h"

#include <algorithm>
#include <limits>
#include <string_view>
#include <vector>

namespace tilewright::carcassonne {

/// What can turn up in a game of a scenario. The sheet speaks of nothing else, and the kit prints nothing else.
class InPlay {
public:
    InPlay(const Scenario& played, const Preparation& prepared);

    const Scenario& scenario;
    const Preparation& preparation;
    /// Those of every module that is on, even where the game has none of a kind.
    Pieces pieces;

    /// Whether a tile in play carries the mark, and whether it then has its effect.
    bool shows(Mark mark) const { return shown_.contains(mark); }
    bool plays(Mark mark) const { return shows(mark) && isActive(scenario, mark); }
    bool anyTile(const auto& test) const {
        return std::ranges::any_of(preparation.tiles,
                                   [&](const PreparedTile& each) { return each.count > 0 && test(each); });
    }
    /// Adds up `count` over every copy of every tile in play.
    int sumOverTiles(const auto& count) const {
        long long sum = 0;
        for (const PreparedTile& each : preparation.tiles) {
            sum += 1LL * each.count * count(*each.tile);
        }
        return static_cast<int>(std::min<long long>(sum, std::numeric_limits<int>::max()));
    }
    /// How many tiles play the mark.
    int copiesWith(Mark mark) const;

    bool farmers() const;
    bool rivers() const;
    bool hasPiece(std::string_view key) const;
    const PieceRule& piece(std::string_view key) const { return pieces[pieces.at(key)]; }

private:
    EnumSet<Mark> shown_;
};

/// A piece that the kit holds.
struct Accessory {
    const PieceRule* piece = nullptr;
    Text name;
    int count = 0;
    /// Each player has `count` of them.
    bool perPlayer = false;
};

/// The players' figures, then models, tokens and tiles.
std::vector<Accessory> accessoriesOf(const InPlay& game);

/// Whether it comes in a publisher's box, as the tiles of the scenario and of fan expansions do not.
bool isOfficial(const PreparedTile& tile);
bool isOfficialSet(const TileSet& set);

} // namespace tilewright::carcassonne
