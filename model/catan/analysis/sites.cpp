#include "model/catan/analysis/sites.h"

#include "model/catan/modules/base/base.h"
#include "model/catan/modules/districts/districts.h"
#include "model/catan/regions.h"

#include <deque>
#include <unordered_map>

namespace tilewright::catan {
namespace {

using Index = Board::Index;

std::vector<int> turnsLeft(const Scenario& scenario) {
    std::map<int, int> buildings;
    for (const Piece& piece : scenario.pieces) {
        buildings[piece.player] += isBuilding(piece.kind) ? 1 : 0;
    }
    std::vector<int> turns;
    for (int round = 0; round < scenario.options[base::startingBuildings]; ++round) {
        for (int place = 1; place <= scenario.players.most; ++place) {
            if (const int seat = round % 2 == 0 ? place : scenario.players.most + 1 - place; buildings[seat] <= round) {
                turns.push_back(seat);
            }
        }
    }
    return turns;
}

/// Neighbouring corners always differ in this, so the corners form a bipartite graph.
bool isPeak(const Board::Node& node) {
    return indexOf(node.corner.name) % 2 == 0;
}

/// A largest set of edges between the given corners of which no two meet, grown by augmenting paths.
class Matching {
public:
    Matching(const Board& board, std::span<const Index> corners) : board_(board) {
        for (const Index corner : corners) {
            if (!isPeak(board.nodes()[corner])) {
                valleys_[corner] = {};
            }
        }
        for (const Index corner : corners) {
            size_ += isPeak(board.nodes()[corner]) && augment(corner, corner) ? 1 : 0;
        }
    }

    int size() const { return size_; }

private:
    struct Valley {
        Index partner = Board::none;
        Index lastSearch = Board::none;
    };

    bool augment(Index peak, Index search) {
        for (const Board::Link link : board_.nodes()[peak].links) {
            const auto found = valleys_.find(link.to);
            if (found == valleys_.end() || std::exchange(found->second.lastSearch, search) == search) {
                continue;
            }
            if (found->second.partner == Board::none || augment(found->second.partner, search)) {
                found->second.partner = peak;
                return true;
            }
        }
        return false;
    }

    const Board& board_;
    std::unordered_map<Index, Valley> valleys_;
    int size_ = 0;
};

constexpr int unreached = std::numeric_limits<int>::max();

/// For each corner, the fewest edges over water on the way from a start. Roads are taken to be free.
std::vector<int> crossings(const Board& board, const Draft& draft, bool hasShips) {
    std::vector<int> cost(board.nodes().size(), unreached);
    std::deque<Index> queue(draft.built.begin(), draft.built.end());
    if (!draft.turns.empty()) {
        queue.insert(queue.end(), draft.sites.begin(), draft.sites.end());
    }
    for (const Index start : queue) {
        cost[start] = 0;
    }
    while (!queue.empty()) {
        const Index from = queue.front();
        queue.pop_front();
        for (const Board::Link link : board.nodes()[from].links) {
            // A bridge spans a single edge, from shore to shore.
            const bool passable = hasShips || board.nodes()[link.to].onLand();
            const int total = cost[from] + (link.overLand ? 0 : 1);
            if (passable && total < cost[link.to]) {
                cost[link.to] = total;
                link.overLand ? queue.push_front(link.to) : queue.push_back(link.to);
            }
        }
    }
    return cost;
}

void closeBesideBarbarians(const Scenario& scenario, const Board& board, std::vector<bool>& closed) {
    for (const Board::Tile& tile : board.tiles()) {
        if ((tile.hex.camp || tile.hex.barbarians > 0) && districts::barsBuilding(tile.hex, scenario.options)) {
            for (const Index node : tile.nodes) {
                closed[node] = true;
            }
        }
    }
}

} // namespace

Draft draftOf(const Scenario& scenario, const Board& board) {
    Draft draft{.turns = turnsLeft(scenario)};
    std::vector<bool> closed(board.nodes().size());
    closeBesideBarbarians(scenario, board, closed);
    for (const Corner corner : scenario.noStart) {
        if (const Index node = board.nodeAt(corner); node != Board::none) {
            closed[node] = true;
        }
    }
    for (const Piece& piece : scenario.pieces) {
        const auto* corner = std::get_if<Corner>(&piece.place);
        const Index node = corner != nullptr ? board.nodeAt(*corner) : Board::none;
        if (node == Board::none) {
            continue;
        }
        closed[node] = true;
        if (isBuilding(piece.kind)) {
            draft.built.push_back(node);
            for (const Board::Link link : board.nodes()[node].links) {
                closed[link.to] = true;
            }
        }
    }
    for (Index node = 0; node < board.nodes().size(); ++node) {
        if (board.nodes()[node].onLand() && !closed[node] &&
            (scenario.regions.empty() || regionsAllowStart(scenario, board.nodes()[node].corner))) {
            draft.sites.push_back(node);
        }
    }
    return draft;
}

int roomOn(const Board& board, std::span<const Index> corners, int enough) {
    // Peaks alone always fit, and so do valleys alone, which settles all but the smallest maps.
    const auto peaks = std::ranges::count_if(corners, [&](Index corner) { return isPeak(board.nodes()[corner]); });
    if (std::max(peaks, std::ssize(corners) - peaks) >= enough) {
        return enough;
    }
    // By König's theorem, each edge of a largest matching costs exactly one corner.
    return std::min(enough, static_cast<int>(corners.size()) - Matching(board, corners).size());
}

Text accessTo(const Island& island) {
    if (!island.takesBuildings) {
        return Text("closed to buildings");
    }
    if (!island.crossing) {
        return Text("out of reach");
    }
    if (*island.crossing == 0) {
        return island.startSites > 0 ? Text::counted(island.startSites, "{} starting site", "{} starting sites")
                                     : Text("settled from the start");
    }
    const Text away = Text::counted(*island.crossing, "{} ship away", "{} ships away");
    return island.reachable ? away : Text("out of reach, {}", away);
}

std::vector<Island> islandsOf(const Scenario& scenario, const Board& board, const Draft& draft) {
    const int ships = stockOf(scenario, PieceKind::Ship);
    const int range = ships + scenario.options[base::bridges];
    // With neither ships nor bridges, say how many ships it would take.
    const std::vector<int> cost = crossings(board, draft, ships > 0 || range == 0);
    std::vector<Island> islands;
    for (const std::vector<Index>& members : board.islands()) {
        Island& island = islands.emplace_back();
        for (const Index tile : members) {
            island.cells.push_back(board.tiles()[tile].hex.at);
        }
        island.takesBuildings = std::ranges::any_of(island.cells, [&](Cell cell) {
            return std::ranges::any_of(cornersOf(cell),
                                       [&](Corner corner) { return regionsAllowBuilding(scenario, corner); });
        });
        if (const int crossing = cost[board.tiles()[members.front()].nodes.front()]; crossing != unreached) {
            island.crossing = crossing;
            island.reachable = crossing <= range;
        }
    }
    for (const Index site : draft.sites) {
        ++islands[board.nodes()[site].island].startSites;
    }
    return islands;
}

} // namespace tilewright::catan
