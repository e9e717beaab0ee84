#include "model/catan/bots/greedy.h"
#include "model/catan/checks/check.h"
#include "model/catan/play/display/standing.h"
#include "model/catan/play/random_bot.h"
#include "model/catan/play/record/record.h"
#include "model/catan/regions.h"
#include "model/catan/set_ups.h"
#include "model/playtest/games/admission.h"
#include "model/playtest/games/game_trial.h"

namespace tilewright::playtest {
namespace {

class CatanTrial : public GameTrial<catan::play::Game> {
    using Game = catan::play::Game;
    using Happening = catan::play::Happening;
    using Score = catan::play::Score;
    using Seat = catan::play::Seat;

public:
    CatanTrial(const catan::Scenario& scenario, const Game& start, const Settings& settings)
        : GameTrial(start, settings), scenario_(scenario) {
        using enum Quantity;
        unplayed_ = catan::play::unplayedSettings(scenario);
        declareEach<Score>(WinnerPoints, every<Score>);
        declareEach<Score>(LoserPoints, every<Score>);
        declareEach(Produced, catan::play::resources);
        declareEach(Bought, catan::play::resources);
        declareCorners(WinnersSettled);
        if (scenario.uses(catan::Module::Volcano)) {
            declare({Eruptions, LavaPoints});
            declareCorners(LavaLosses);
        }
        if (scenario.uses(catan::Module::Districts)) {
            declare({CampsFounded, LostCards, LostShare, Pillaged, Battles, CampsDefeated, KnightsLost, Districts,
                     BuilderWins, NonBuilderWins, EndedShort});
            declareEach<catan::Terrain>(DistrictsByTerrain, every<catan::Terrain>);
        }
    }

    std::unique_ptr<Trial> clone() const override {
        return std::make_unique<CatanTrial>(scenario_, start_, settings());
    }

private:
    std::optional<Game> deal(Random& chance) const override {
        if (!isDealt(scenario_)) {
            return std::nullopt;
        }
        catan::play::Seating seating = start_.tables().seating;
        seating.deal = chance.below(catan::deals.highest + 1);
        return Game(startingState(scenario_, seating));
    }

    void declareCorners(Quantity quantity) {
        for (const catan::play::CornerFacts& facts : start_.tables().corners.values) {
            declare({quantity, nameOf(facts.corner), Text("{}", facts.corner), facts.corner});
        }
    }

    Ending playOut(Luck luck, const std::stop_token& stop) override {
        seen_ = {};
        playGame(luck, stop, [](const catan::play::Move&) {});
        using enum Quantity;
        countOnce({Produced, Bought, Eruptions, LavaPoints, LavaLosses, CampsFounded, LostCards, Pillaged, Battles,
                   CampsDefeated, KnightsLost, Districts, DistrictsByTerrain});
        reading(LostShare) = {seen_.overrun, seen_.overrun + seen_.produced};

        const catan::play::State& state = game_.state();
        points_ = engine::pointsOf(game_);
        // A win on the first move after the limit is too late.
        if (!game_.isOver() || state.turn > settings().maxTurns) {
            return {settings().maxTurns, points_, std::nullopt, likelyStall()};
        }
        readWin(state);
        return {state.turn, points_, state.winner};
    }

    void hear(const catan::play::Event& event) override {
        using enum Quantity;
        switch (event.what) {
        case Happening::TurnBegan:
            return notePoints();
        case Happening::Produced:
            seen_.produced += event.amount;
            return addResource(Produced, event.good, event.amount);
        case Happening::Traded:
            return addResource(Bought, event.wanted, 1);
        case Happening::Built:
            return event.piece == catan::PieceKind::District ? addDistrict(event) : void();
        case Happening::LavaStruck:
            reading(LavaPoints).amount += event.amount;
            reading(LavaLosses, indexOf(event.at.corner())).amount += event.amount;
            return;
        case Happening::Overrun:
            seen_.overrun += event.amount;
            reading(LostCards).amount += event.amount;
            return;
        default:
            if (const std::optional<Quantity> counted = countedAs(event.what)) {
                ++reading(*counted).amount;
            }
        }
    }

    static constexpr std::optional<Quantity> countedAs(Happening what) {
        switch (what) {
        case Happening::Erupted:
            return Quantity::Eruptions;
        case Happening::CampFounded:
            return Quantity::CampsFounded;
        case Happening::Pillaged:
            return Quantity::Pillaged;
        case Happening::Battle:
            return Quantity::Battles;
        case Happening::CampDefeated:
            return Quantity::CampsDefeated;
        case Happening::KnightLost:
            return Quantity::KnightsLost;
        default:
            return std::nullopt;
        }
    }

    void notePoints() {
        const catan::play::State& state = game_.state();
        if (const int points = state.pointsOf(state.current); points > seen_.mostPoints) {
            seen_.mostPoints = points;
            seen_.mostPointsSince = state.turn;
        }
    }

    void addResource(Quantity quantity, catan::Good good, int amount) {
        if (indexOf(good) < catan::play::resources.size()) {
            reading(quantity, indexOf(good)).amount += amount;
        }
    }

    void addDistrict(const catan::play::Event& event) {
        seen_.builders.insert(event.seat);
        ++reading(Quantity::Districts).amount;
        ++reading(Quantity::DistrictsByTerrain, indexOf(game_.tables().hexes[event.at.hex()].hex.terrain)).amount;
    }

    void readWin(const catan::play::State& state) {
        using enum Quantity;
        countOnce({WinnerPoints, WinnersSettled});
        reading(EndedShort) = {endedShort(state) ? 1 : 0, 1};
        for (const catan::play::CornerId corner : state.players[state.winner].buildings) {
            reading(WinnersSettled, indexOf(corner)).amount = 1;
        }
        for (Reading& each : readingsOf(LoserPoints)) {
            each.of = settings().players - 1;
        }
        for (const Seat seat : state.seats()) {
            const bool won = seat == state.winner;
            for (const catan::play::ScoreLine& line : scoreOf(state, seat)) {
                reading(won ? WinnerPoints : LoserPoints, indexOf(line.source)).amount += line.points;
            }
            Reading& wins = reading(seen_.builders.contains(seat) ? BuilderWins : NonBuilderWins);
            wins = {wins.amount + (won ? 1 : 0), wins.of + 1};
        }
    }

    Stall likelyStall() const {
        if (4 * seen_.mostPointsSince > 3 * settings().maxTurns || settings().maxTurns < 20 * settings().players) {
            return Stall::StillGoing;
        }
        return stallOf(game_.state());
    }

    /// What the game in progress has shown so far.
    struct Seen {
        long long produced = 0;
        long long overrun = 0;
        int mostPoints = 0;
        int mostPointsSince = 0;
        catan::play::SeatSet builders;
    };

    /// For this number of players, with its pools still to deal.
    catan::Scenario scenario_;
    Seen seen_;
    std::vector<int> points_;
};

} // namespace

Prepared trialOf(const catan::Scenario& scenario, const catan::Library& library, const Settings& settings) {
    if (const std::optional<Obstacles> refusal = obstaclesTo(scenario, check(scenario, library), settings.players)) {
        return tl::unexpected(*refusal);
    }
    const auto start = catan::play::Game::start(scenario, {.players = settings.players, .offers = false});
    if (!start) {
        return tl::unexpected(Obstacles{start.error()});
    }
    return std::make_unique<CatanTrial>(scenario.setUps.empty() ? scenario : forPlayers(scenario, settings.players),
                                        *start, settings);
}

} // namespace tilewright::playtest
