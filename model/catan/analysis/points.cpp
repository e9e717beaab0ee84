#include "model/catan/analysis/points.h"

#include "model/catan/modules/own/own.h"
#include "model/catan/modules/volcano/volcano.h"
#include "model/catan/regions.h"

#include <numeric>

namespace tilewright::catan {
namespace {

/// The most buildings that any one player begins with.
int mostStarts(const Scenario& scenario) {
    std::map<int, int> buildings;
    int most = scenario.options[base::startingBuildings];
    for (const Piece& piece : scenario.pieces) {
        most = std::max(most, buildings[piece.player] += isBuilding(piece.kind) ? 1 : 0);
    }
    return most;
}

/// How many buildings one player could have at once, if that is fewer than `stock`.
int roomForOnePlayer(const Scenario& scenario, const Contents& contents, const Board& board,
                     const std::vector<Island>& islands, int stock) {
    // Lava can clear a rival's building away. Nothing else does.
    const int rivals =
        scenario.uses(Module::Volcano) ? 0 : scenario.options[base::startingBuildings] * (scenario.players.most - 1);
    std::vector<Board::Index> everywhere;
    std::vector<std::vector<Board::Index>> byIsland(islands.size());
    for (Board::Index node = 0; node < board.nodes().size(); ++node) {
        if (const Board::Index island = board.nodes()[node].island;
            island != Board::none && islands[island].reachable &&
            regionsAllowBuilding(scenario, board.nodes()[node].corner)) {
            everywhere.push_back(node);
            byIsland[island].push_back(node);
        }
    }
    const int starts = mostStarts(scenario);
    const int shared = roomOn(board, everywhere, stock + rivals);
    const int room = std::max(shared - rivals, std::min({starts, shared, stock}));
    if (contents.countOf(PieceKind::Ship) > 0) {
        return room;
    }
    // A road never moves, and each further building takes at least one.
    const int bridges = scenario.options[base::bridges];
    const int linked = std::min(room, starts + contents.countOf(PieceKind::Road) + bridges);
    std::vector<int> rooms;
    for (const std::vector<Board::Index>& corners : byIsland) {
        rooms.push_back(roomOn(board, corners, stock));
    }
    std::ranges::sort(rooms, std::greater());
    rooms.resize(static_cast<std::size_t>(starts + bridges));
    return std::min(linked, std::reduce(rooms.begin(), rooms.end()));
}

int islandPoints(const Scenario& scenario, const Contents& contents, const std::vector<Island>& islands,
                 int buildings) {
    const std::vector<int>& bonus = scenario.islandBonus;
    if (bonus.empty() || contents.countOf(PieceKind::Ship) + scenario.options[base::bridges] == 0) {
        return 0;
    }
    auto foreign =
        std::ranges::count_if(islands, [](const Island& island) { return island.reachable && island.takesBuildings; }) -
        1;
    // A bonus outlasts the settlement that lava takes, which can then be used again.
    if (!scenario.uses(Module::Volcano)) {
        foreign = std::min<std::ptrdiff_t>(foreign, buildings - scenario.options[base::startingBuildings]);
    }
    long long sum = 0;
    long long best = 0;
    for (std::ptrdiff_t settled = 0; settled < foreign; ++settled) {
        sum += bonus[std::min(static_cast<std::size_t>(settled), bonus.size() - 1)];
        best = std::max(best, sum);
    }
    return static_cast<int>(std::min<long long>(best, limits::number.highest));
}

int regionPoints(const Scenario& scenario) {
    const auto starts = std::ranges::count(scenario.regions, StartRule::Only,
                                           [](const Shared<Region>& region) { return region->start; });
    int sum = 0;
    for (const Shared<Region>& region : scenario.regions) {
        const bool everyoneStartsHere = starts == 1 && region->start == StartRule::Only;
        sum += everyoneStartsHere ? 0 : std::max(region->bonus, 0);
    }
    return sum;
}

} // namespace

std::vector<PointSource> mostPoints(const Scenario& scenario, const Board& board, const std::vector<Island>& islands) {
    const Contents contents = contentsOf(scenario);
    const int cityStock = contents.countOf(PieceKind::City);
    const int townStock = contents.countOf(PieceKind::Town);
    const int settlementStock = contents.countOf(PieceKind::Settlement);
    // Every building but those of the start begins as a settlement.
    const int stock = settlementStock > 0 ? cityStock + townStock + settlementStock
                                          : std::min(cityStock + townStock, mostStarts(scenario));
    const int room = roomForOnePlayer(scenario, contents, board, islands, stock);
    const int cities = std::min(room, cityStock);
    const int towns = std::min(room - cities, townStock);
    const int settlements = room - cities - towns;
    const int cityWorth = volcano::hasTowns(scenario) ? scenario.options[volcano::cityPoints] : 2;

    std::vector<PointSource> sources{{Text::counted(cities, "{} city", "{} cities"), cities * cityWorth},
                                     {Text::counted(towns, "{} town", "{} towns"), towns * 2},
                                     {Text::counted(settlements, "{} settlement", "{} settlements"), settlements}};
    for (const Module module : everyModule<Module>()) {
        if (scenario.uses(module)) {
            ruleModule(module).addPoints(scenario, cities + towns, sources);
        }
    }
    own::addPoints(scenario, sources);
    sources.push_back({Text("new islands"), islandPoints(scenario, contents, islands, room)});
    sources.push_back({Text("new regions"), regionPoints(scenario)});
    std::erase_if(sources, [](const PointSource& source) { return source.points == 0 && !source.endless; });
    return sources;
}

int totalOf(const std::vector<PointSource>& sources) {
    return std::transform_reduce(sources.begin(), sources.end(), 0, std::plus(), std::mem_fn(&PointSource::points));
}

bool isEndless(const std::vector<PointSource>& sources) {
    return std::ranges::any_of(sources, &PointSource::endless);
}

Text sumOf(const std::vector<PointSource>& sources) {
    Text sum;
    for (const PointSource& source : sources) {
        const Text term("{} for {}", source.points, source.name);
        sum = sum.empty() ? term : Text("{} + {}", sum, term);
    }
    return sum.empty() ? Text("nothing scores") : sum;
}

} // namespace tilewright::catan
