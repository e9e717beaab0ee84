#include "model/carcassonne/play/pack.h"

#include <algorithm>
#include <limits>

namespace tilewright::carcassonne {

void Pack::reserve(engine::BlockPlan& plan, engine::Slot<Pack> slot, const Rulebook& rules) {
    plan.reserve(slot, &Pack::left, rules.tiles.size());
    plan.reserve(slot, &Pack::piles, rules.stacks.size());
    plan.reserve(slot, &Pack::kinds, rules.tiles.size());
    plan.reserve(slot, &Pack::setAside, rules.most.tiles);
}

void Pack::start(const Rulebook& rules) {
    for (const Stack& stack : rules.stacks) {
        Pile& pile = piles.push_back({stack.rank, stack.whyHeldBack != nullptr});
        for (const TileTable& table : rules.tiles) {
            if (table.count > 0 && table.pile + 1 == piles.size()) {
                kinds.push_back(table.kind);
                pile.tiles += table.count;
                ++pile.kinds;
            }
        }
    }
    for (const TileTable& table : rules.tiles) {
        left.push_back(table.count);
    }
    promised.fill(noTile);
    drawsLeft = std::min(rules.mostDraws, Rulebook::longestGame);
}

int Pack::openRank() const {
    int lowest = std::numeric_limits<int>::max();
    for (const Pile& pile : piles) {
        lowest = pile.tiles > 0 && !pile.isHeldBack ? std::min(lowest, pile.rank) : lowest;
    }
    return lowest;
}

int Pack::openTiles() const {
    const int rank = openRank();
    int total = 0;
    for (const Pile& pile : piles) {
        total += pile.isOpen(rank) ? pile.tiles : 0;
    }
    return total;
}

int Pack::tilesToDraw() const {
    int total = 0;
    for (const Pile& pile : piles) {
        total += pile.isHeldBack ? 0 : pile.tiles;
    }
    return std::min(total, drawsLeft);
}

bool Pack::hasPromised() const {
    return std::ranges::any_of(promised, [](TileKind kind) { return kind != noTile; });
}

void Pack::take(const TileTable& tile) {
    if (int& copies = left[static_cast<std::size_t>(tile.kind)]; copies > 0) {
        --piles[tile.pile].tiles;
        if (--copies == 0) {
            kinds.remove(tile.kind);
            --piles[tile.pile].kinds;
        }
    }
}

} // namespace tilewright::carcassonne
