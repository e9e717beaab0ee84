#include "model/catan/modules/districts.h"
#include "model/catan/modules/volcano.h"
#include "model/catan/play/display/standing.h"
#include "model/catan/play/display/wording.h"
#include "model/catan/play/random_bot.h"
#include "model/catan/play/record/record.h"
#include "tests/support/scenario_text.h"

#include <QDir>
#include <QTest>

#include <set>

using namespace tilewright;
using namespace tilewright::catan;
using namespace tilewright::catan::play;
using CatanGame = play::Game;

namespace {

std::size_t allocations = 0;

Scenario templateNamed(const QString& name) {
    return std::get<Scenario>(files::loadScenario("../scenarios/" + name).value().scenario);
}

/// The classic island, with a random choice of modules, of their terrains and of their options.
Scenario mixedScenario(Random& random) {
    Scenario scenario = templateNamed("classic-island.yaml");
    scenario.players = {2, 6};
    scenario.victoryPoints = 12;
    for (const Module module : every<Module>) {
        if (random.below(5) < 2) {
            switchOn(scenario, module);
        }
        for (const OptionSpec* option : factsOf(module).options) {
            if (option->kind != OptionKind::Number && random.below(3) == 0) {
                scenario.options.setValue(*option, random.below(option->range.highest + 1));
            } else if (option->kind == OptionKind::Number && random.below(12) == 0) {
                scenario.options.setValue(*option,
                                          std::clamp(random.below(5), option->range.lowest, option->range.highest));
            }
        }
    }
    scenario.hexes.edit({4, 1}, [](Hex& hex) { hex.terrain = Terrain::Gold; });
    if (scenario.uses(Module::Volcano)) {
        scenario.hexes.edit({4, 4}, [](Hex& hex) { hex.terrain = Terrain::Volcano; });
    }
    if (scenario.uses(Module::Fishermen)) {
        scenario.hexes.edit({3, 3}, [](Hex& hex) { hex.terrain = Terrain::Lake; });
        scenario.hexes.edit({1, 4}, [](Hex& hex) { hex.fish = Number{8}; });
        scenario.fishingGrounds.push_back({{{5, 3}, CornerName::NE}, Number{6}});
    }
    return scenario;
}

/// Tries every chain of the drawn pieces, by the grid's geometry and with none of the engine's tables.
class BruteForce {
public:
    BruteForce(const Standing& standing, int player) {
        for (const StandingPiece& each : standing.pieces) {
            const Piece& piece = each.piece;
            const bool own = piece.player == player;
            if (const auto* corner = std::get_if<Corner>(&piece.place); corner != nullptr && !own) {
                rivals_.insert(*corner);
            } else if (corner != nullptr && isBuilding(piece.kind)) {
                homes_.insert(*corner);
            } else if (own && each.active && (piece.kind == PieceKind::Road || piece.kind == PieceKind::Ship)) {
                unused_.emplace(std::get<Edge>(piece.place), piece.kind);
            } else if (own && each.active && piece.kind == PieceKind::District) {
                joins_ |= standing.hexes.is(std::get<Cell>(piece.place), Terrain::Sea);
            }
        }
    }

    int longest() {
        int best = 0;
        for (const auto& route : std::map(unused_)) {
            for (const Corner end : cornersOf(route.first)) {
                best = std::max(best, walk(route.first, end));
            }
        }
        return best;
    }

private:
    int walk(Edge edge, Corner end) {
        auto used = unused_.extract(edge);
        int best = 0;
        for (std::size_t way = 0; way < 3 && !rivals_.contains(end); ++way) {
            const auto next = unused_.find(edgesOf(end)[way]);
            if (next != unused_.end() && (next->second == used.mapped() || joins_ || homes_.contains(end))) {
                best = std::max(best, walk(next->first, neighbours(end)[way]));
            }
        }
        unused_.insert(std::move(used));
        return best + 1;
    }

    std::map<Edge, PieceKind> unused_;
    std::set<Corner> rivals_;
    std::set<Corner> homes_;
    bool joins_ = false;
};

/// All that must stay the same through a game: each kind of card, and each player's pieces.
std::vector<int> totalsOf(const State& state) {
    std::vector<int> totals;
    for (const Good good : every<Good>) {
        totals.push_back(state.bank[good]);
        for (const Hand& hand : state.hands) {
            totals.back() += hand.goods[good];
        }
    }
    int shown = state.boot == nobody ? 0 : 1;
    for (const Player& player : state.players) {
        shown += player.score[Score::ProgressCards];
    }
    for (const Card card : every<Card>) {
        int count = state.piles[card] + state.discards[card];
        for (const Hand& hand : state.hands) {
            count += hand.cards[card];
        }
        const bool isShown = card == Card::Printer || card == Card::Constitution || card == Card::OldBoot;
        shown += isShown ? count : 0;
        totals.push_back(isShown ? 0 : count);
    }
    totals.push_back(shown);
    std::vector<EnumMap<PieceKind, int>> pieces;
    for (const Player& player : state.players) {
        pieces.push_back(player.stock);
        pieces.back()[PieceKind::Road] += player.bridges;
    }
    for (const StandingPiece& each : standingOf(state).pieces) {
        const PieceKind kind = each.piece.kind == PieceKind::Citadel ? PieceKind::City : each.piece.kind;
        ++pieces[static_cast<std::size_t>(each.piece.player - 1)][kind];
    }
    for (const auto& counts : pieces) {
        totals.insert(totals.end(), counts.values.begin(), counts.values.end());
    }
    return totals;
}

bool holdsNothingNegative(const State& state) {
    const auto fine = [](const auto& counts) { return std::ranges::min(counts.values) >= 0; };
    Goods cards = state.bank;
    cards[Good::Gold] = 0;
    return fine(cards) && fine(state.piles) && fine(state.discards) &&
           std::ranges::all_of(state.hands, [&](const Hand& hand) { return fine(hand.goods) && fine(hand.cards); }) &&
           std::ranges::all_of(state.players, [&](Player player) {
               player.stock[PieceKind::Settlement] = 0;
               return fine(player.stock) && fine(player.score) && std::ranges::min(player.knightStock) >= 0;
           });
}

/// Empty if the routes and the points on the board are as the state has them.
QString boardFault(const State& state) {
    const Standing standing = standingOf(state);
    for (const Seat seat : state.seats()) {
        const Player& player = state.players[seat];
        if (const int length = BruteForce(standing, seat + 1).longest(); length != player.longestRoute) {
            return QString("seat %1 has a route of %2, not %3").arg(seat).arg(length).arg(player.longestRoute);
        }
        int points = 0;
        for (const StandingPiece& each : standing.pieces) {
            points += each.piece.player == seat + 1 ? state.tables->pointsFor[each.piece.kind] + 2 * each.tower : 0;
        }
        const auto& score = player.score;
        if (points !=
            score[Score::Settlements] + score[Score::Towns] + score[Score::Cities] + score[Score::Metropolises]) {
            return QString("seat %1 has %2 points in buildings").arg(seat).arg(points);
        }
    }
    return {};
}

bool changesBoard(const Event& event) {
    return std::ranges::count(std::array{Happening::Built, Happening::Moved, Happening::Removed, Happening::Pillaged,
                                         Happening::Repaired, Happening::LavaStruck, Happening::LavaTookTower,
                                         Happening::Crowned, Happening::CitySacked},
                              event.what) > 0;
}

/// Empty if the moves differ from each other, and each has words, can be recorded, and applies.
QString listFault(const CatanGame& game, const std::vector<int>& totals) {
    CatanGame trial = game;
    for (const Move& move : game.moves()) {
        trial = game;
        if (std::ranges::count(game.moves(), move) != 1 || moveFor(game, recordOf(game.tables(), move)) != move ||
            !trial.play(move) || trial == game || !holdsNothingNegative(trial.state()) ||
            totalsOf(trial.state()) != totals || labelOf(game, move).str().empty()) {
            return QString::fromStdString(describe(game, move).str());
        }
    }
    return {};
}

/// Plays one random game, and gives the first invariant that it breaks.
QString gameFault(const Scenario& scenario, int players, Random& random, int lastTurn) {
    CatanGame game(startingState(scenario, {.players = players}));
    const std::vector<int> totals = totalsOf(game.state());
    std::vector<Move> played;
    while (!game.isOver() && game.state().turn <= lastTurn) {
        QString fault = game.moves().empty() ? "no move" : random.below(60) == 0 ? listFault(game, totals) : "";
        // Offers are let through now and then, or they would be most of the game.
        const bool anyMove = game.isChance() || random.below(8) == 0;
        const std::size_t index = anyMove ? game.sample(random) : randomMove(SeatView(game), random);
        played.push_back(game.moves()[index]);
        EventLog log;
        game.playListed(index, &log);
        if (totalsOf(game.state()) != totals || !holdsNothingNegative(game.state())) {
            fault = "cards or pieces are not conserved";
        }
        if (std::ranges::any_of(log.events,
                                [&](const Event& event) { return describe(game.tables(), event).str().empty(); })) {
            fault = "an event has no words";
        }
        if (fault.isEmpty() && std::ranges::any_of(log.events, changesBoard)) {
            fault = boardFault(game.state());
        }
        if (!fault.isEmpty()) {
            return QString("turn %1, at %2: %3").arg(game.state().turn).arg(keyOf(played.back().action).data(), fault);
        }
    }
    const Replay again = replay(scenario, exampleOf(game.tables(), played, "Again"));
    State end = again.game->state();
    end.tables = game.state().tables;
    return !again.refusal && end == game.state() ? "" : "the replay ends differently";
}

} // namespace

void* operator new(std::size_t size) {
    ++allocations;
    return std::malloc(size);
}

void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    return operator new(size);
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}

class InvariantsTest : public QObject {
    Q_OBJECT

private slots:
    void everyTemplateKeepsTheInvariants() {
        Random random(1);
        int played = 0;
        for (const QString& name : QDir("../scenarios").entryList({"*.yaml"})) {
            const AnyScenario any = files::loadScenario("../scenarios/" + name).value().scenario;
            if (const auto* scenario = std::get_if<Scenario>(&any)) {
                QCOMPARE(name + gameFault(*scenario, scenario->players.most, random, 200), name);
                ++played;
            }
        }
        QVERIFY(played >= 5);
    }

    void mixesOfModulesAndOptionsKeepTheInvariants() {
        const int mixes = std::max(16, qEnvironmentVariableIntValue("TILEWRIGHT_MIXES"));
        for (int seed = 0; seed < mixes; ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            const Scenario scenario = mixedScenario(random);
            const QString name = QString("mix %1 ").arg(seed);
            QCOMPARE(name + gameFault(scenario, 2 + random.below(5), random, 250), name);
        }
    }

    void playAllocatesNothing() {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            Random random(seed);
            const CatanGame start(startingState(mixedScenario(random), {.players = 4}));
            CatanGame game = start;
            const std::size_t before = allocations;
            playRandomly(game, random, 400);
            game = start;
            playRandomly(game, random, 100);
            QCOMPARE(allocations, before);
        }
    }

    void aWrongMoveIsRefusedAndChangesNothing() {
        Random random(7);
        CatanGame game(startingState(templateNamed("districts-for-six.yaml"), {.players = 6}));
        while (game.state().turn < 20) {
            const CatanGame before = game;
            for (const Action action : every<Action>) {
                const auto id = random.below(2000U);
                const Move wrong{.action = action,
                                 .good = random.pick(every<Good>),
                                 .seat = random.below(Seat{255}),
                                 .at = random.pick(std::array<Spot, 4>{Spot(), HexId{id}, EdgeId{id}, CornerId{id}})};
                QVERIFY(std::ranges::count(game.moves(), wrong) > 0 || !game.play(wrong));
                const RecordedMove recorded = recordOf(game.tables(), wrong);
                const auto found = moveFor(game, recorded);
                QVERIFY(found ? recordOf(game.tables(), *found) == recorded : !found.error().str().empty());
            }
            QVERIFY(!game.playListed(game.moves().size()));
            QVERIFY(game == before);
            game.playListed(game.isChance() ? game.sample(random) : randomMove(SeatView(game), random));
        }
    }

    void lavaStrikesEachCornerAsOftenAsTheDiceSay() {
        for (const volcano::LavaDie die : every<volcano::LavaDie>) {
            Scenario scenario = templateNamed("classic-island.yaml");
            switchOn(scenario, Module::Volcano);
            scenario.options.set(volcano::lavaDie, die);
            const Hex hex{.at = {3, 3}, .terrain = Terrain::Volcano, .number = Number{5}, .cornerOne = CornerName::SE};
            scenario.hexes.put(hex);
            const CatanGame start(startingState(scenario, {.players = 3}));
            const std::vector<Event> events = eventsOfRolls(start, 20'000, 1000);
            const auto rolls = static_cast<double>(std::ranges::count(events, Happening::Rolled, &Event::what));
            for (int face = 1; face <= 6; ++face) {
                const Spot corner = start.tables().spotOf(Corner{hex.at, stepped(CornerName::SE, face - 1)});
                const auto strikes = std::ranges::count_if(
                    events, [&](const Event& event) { return event.what == Happening::Erupted && event.to == corner; });
                const double chance = die == volcano::LavaDie::Reroll ? 4 / 216.0 : face <= 4 ? 1 / 36.0 : 0;
                QVERIFY(std::abs(static_cast<double>(strikes) - rolls * chance) <= 4 * std::sqrt(rolls * chance));
            }
        }
    }

    void oneRollInNineFoundsACampWhileThereIsRoom() {
        Scenario scenario = templateNamed("districts-for-six.yaml");
        scenario.options.set(districts::campLimit, 99);
        const std::vector<Event> events = eventsOfRolls(CatanGame(startingState(scenario, {.players = 2})), 9000, 30);
        const auto rolls = static_cast<double>(std::ranges::count(events, Happening::Rolled, &Event::what));
        const auto camps = static_cast<double>(std::ranges::count(events, Happening::CampFounded, &Event::what));
        QVERIFY(std::abs(camps - rolls / 9) <= 4 * std::sqrt(rolls * 8 / 81));
    }

private:
    static std::vector<Event> eventsOfRolls(const CatanGame& start, int rolls, int lastTurn) {
        Random random(3);
        EventLog log;
        while (rolls > 0) {
            CatanGame game = start;
            playRandomly(game, random, lastTurn, &log);
            rolls -= game.state().turn;
        }
        return log.events;
    }
};

QTEST_GUILESS_MAIN(InvariantsTest)
#include "invariants_test.moc"
