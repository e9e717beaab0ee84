#include "model/carcassonne/checks/deep/deal.h"

#include <map>

namespace tilewright::carcassonne {
namespace {

constexpr Rule tileOftenDead{"tile-often-dead", Severity::Warning,
                             "A tile that often finds no place is drawn for nothing, and slows the game."};

constexpr int wantedDeals = 1000;
/// Fewer say too little about a rate of one in twenty.
constexpr int fewestDeals = 100;
constexpr int tolerablePercent = 5;

struct DeadTally {
    int deals = 0;
    /// The deal in which it happened soonest, and after how many moves.
    int soonestDeal = 0;
    std::size_t soonestLength = 0;
};

/// Plays one seeded deal up to `length` moves. Gives the number of moves after which each tile was first set aside.
std::map<TileKind, std::size_t> playDeal(Deal& deal, int seed, Budget& budget, std::size_t length = SIZE_MAX) {
    std::map<TileKind, std::size_t> dead;
    Random random(mixedSeed(seedFrom(tileOftenDead.id), seed));
    while (!deal.game().isOver() && deal.length() < length) {
        const std::size_t choice = deal.game().sample(random);
        const bool setsAside = deal.choices()[choice].kind == MoveKind::SetAside;
        const TileKind held = deal.game().state().held;
        if (!budget.spend(deal.play(choice))) {
            break;
        }
        if (setsAside) {
            dead.try_emplace(held, deal.length());
        }
    }
    return dead;
}

void reportDead(const Subject& subject, TileKind kind, const DeadTally& tally, int deals, Problems<Scenario>& problems,
                bool withWitness) {
    const PreparedTile& prepared = subject.preparation.tiles[static_cast<std::size_t>(kind)];
    const Tile& tile = *prepared.tile;
    const int permille = (1000 * tally.deals + deals / 2) / deals;
    Problem<Scenario>& problem = problems
                                     .add(tileOftenDead, Text("“{}” finds no place in {}.{} % of {} seeded deals", tile,
                                                              permille / 10, permille % 10, deals))
                                     .at(tile.id)
                                     .on(subject.itemOf(static_cast<std::size_t>(kind)));
    if (withWitness) {
        Deal deal(subject);
        Budget unhurried;
        playDeal(deal, tally.soonestDeal, unhurried, tally.soonestLength);
        problem.witness = deal.record(Text("{} finds no place", tile));
    }
    if (prepared.set == nullptr && !tile.pair && !subject.preparation.isLaidOut(tile.id)) {
        problem.fixedBy(Text("Remove the tile"), [id = tile.id](Scenario& scenario) {
            std::erase_if(scenario.tiles, [&](const Shared<Tile>& own) { return own->id == id; });
        });
    }
}

} // namespace

void checkDeadTiles(const Subject& subject, Problems<Scenario>& problems, Budget& budget) {
    if (subject.rules()->layout.empty()) {
        return;
    }
    const Deal start(subject);
    Deal deal = start;
    std::map<TileKind, DeadTally> tallies;
    int deals = 0;
    for (; deals < wantedDeals; ++deals) {
        deal = start;
        const std::map<TileKind, std::size_t> dead = playDeal(deal, deals, budget);
        if (budget.exhausted()) {
            break;
        }
        for (const auto& [kind, length] : dead) {
            DeadTally& tally = tallies[kind];
            if (tally.deals++ == 0 || length < tally.soonestLength) {
                tally.soonestDeal = deals;
                tally.soonestLength = length;
            }
        }
    }
    if (deals < fewestDeals) {
        problems
            .add(undecided, Text("only {} could be dealt, too few to tell which tiles often find no place",
                                 Text::counted(deals, "{} game", "{} games")))
            .on(ItemPath("tiles"));
        return;
    }
    // Recording a game costs far more than dealing it.
    constexpr int mostWitnesses = 40;
    int reported = 0;
    for (const auto& [kind, tally] : tallies) {
        if (100 * tally.deals > tolerablePercent * deals) {
            reportDead(subject, kind, tally, deals, problems, ++reported <= mostWitnesses);
        }
    }
}

} // namespace tilewright::carcassonne
