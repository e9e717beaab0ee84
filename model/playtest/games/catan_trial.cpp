#include "model/catan/bots/greedy.h"
#include "model/catan/bots/income.h"
#include "model/catan/bots/random_bot.h"
#include "model/catan/checks/check.h"
#include "model/catan/games.h"
#include "model/catan/modules/own/own.h"
#include "model/catan/play/standing.h"
#include "model/catan/regions.h"
#include "model/catan/set_ups.h"
#include "model/playtest/games/admission.h"
#include "model/playtest/games/game_trial.h"

namespace tilewright::playtest {
namespace {

class CatanTrial : public GameTrial<catan::play::Game> {
    using Game = catan::play::Game;
    using Happening = catan::play::Happening;
    using Event = catan::play::Event;
    using Seat = catan::play::Seat;

public:
    CatanTrial(const catan::Scenario& scenario, const Game& start, const Settings& settings)
        : GameTrial(start, settings), scenario_(scenario) {
        using enum Quantity;
        for (const Text& sentence : catan::play::unplayedSettings(scenario)) {
            // The components come first.
            const std::vector<OwnComponent>& components = scenario.about.components;
            unplayed_.push_back(
                {sentence,
                 {unplayed_.size() < components.size() ? components[unplayed_.size()].name : sentence.str()}});
        }
        addUnplayed(unplayed_, "These rules could not be played, and were not simulated: {}.", "“{}”",
                    catan::own::unplayedIn(scenario));
        addProse(scenario.about, unplayed_);
        const catan::play::Rulebook& rules = start.rules();
        const auto playedScores = rules.scores.all().first(indexOf(rules.refereePoints));
        declare({WinnerPoints, LoserPoints}, itemsFor(playedScores));
        declareBySeat(SeatPoints, seats(), itemsFor(playedScores));
        declareSeats(SeatOpening, seats());
        declare({Produced, Bought}, itemsFor(rules.goods.all().first(catan::resources.size())));
        declare({Trades});
        additions_.declarePieces(itemsFor(rules.pieces.all().subspan(indexOf(catan::PieceId::Added))));
        std::vector<Measure> actions;
        for (const catan::play::MoveRule& rule : rules.moves.all()) {
            actions.push_back({.item = rule.key,
                               .label = Text(rule.name.c_str(), Text(rule.form.card   ? "a card"
                                                                     : rule.form.good ? "a resource"
                                                                                      : "a player"))});
        }
        declareChoices(actions, catan::own::programOf(rules));
        findCountedEvents(rules);
        if (const auto* program = catan::own::programOf(rules)) {
            additions_.declareRules(*program);
            const Game opened(catan::play::State(start.state().rules), &opening_);
        }
        declareCorners(WinnersSettled);
        if (scenario.uses(catan::Module::Volcano)) {
            declare({Eruptions, LavaPoints});
            declareCorners(LavaLosses);
        }
        if (scenario.uses(catan::Module::Districts)) {
            declare({CampsFounded, LostCards, LostShare, Pillaged, Battles, CampsDefeated, KnightsLost, Districts,
                     BuilderWins, NonBuilderWins, EndedShort});
            for (const catan::Terrain terrain : every<catan::Terrain>) {
                declare({DistrictsByTerrain, std::string(keyOf(terrain)), Text("{}", terrain)});
            }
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
        catan::play::Seating seating = start_.rules().seating;
        seating.deal = chance.below(catan::deals.highest + 1);
        return newGame(scenario_, seating);
    }

    std::optional<rules::RuleIndex> ruleUsedBy(const Move& move) const override {
        return catan::own::ruleUsedBy(game_.rules(), move);
    }

    std::size_t kindOf(const Move& move) const override { return indexOf(move.action); }

    void findCountedEvents(const catan::play::Rulebook& rules) {
        using enum Quantity;
        counted_.resize(rules.events.size());
        for (const auto& [key, quantity] : {std::pair{"erupted", Eruptions},
                                            {"lava-struck", LavaPoints},
                                            {"overrun", LostCards},
                                            {"camp-founded", CampsFounded},
                                            {"pillaged", Pillaged},
                                            {"battle", Battles},
                                            {"camp-defeated", CampsDefeated},
                                            {"knight-lost", KnightsLost}}) {
            if (const std::optional<Happening> event = rules.events.find(key)) {
                counted_[indexOf(*event)] = quantity;
            }
        }
        for (const Happening event : rules.events.ids()) {
            ignored[indexOf(event)] = !counted_[indexOf(event)] && !catan::own::isForReport(rules, event) &&
                                      event != Happening::Produced && event != Happening::Traded &&
                                      event != Happening::Built && event != Happening::Placed;
        }
        district_ = rules.pieces.find("district");
    }

    void declareCorners(Quantity quantity) {
        for (const catan::play::CornerFacts& facts : start_.rules().corners.values) {
            declare({quantity, nameOf(facts.corner), Text("{}", facts.corner), facts.corner});
        }
    }

    Ending playOut(Luck luck, const std::stop_token& stop) override {
        seen_ = {};
        additions_.beginGame();
        std::ranges::for_each(opening_.events, std::bind_front(&CatanTrial::readRule, this));
        playGame(luck, stop, [&](const catan::play::Move& move) {
            if (move.action == catan::Action::Dice) {
                noteRoll();
            } else if (move.action == catan::Action::Accept && game_.task().step == catan::play::Step::Answer) {
                ++reading(Quantity::Trades).amount;
            }
        });
        using enum Quantity;
        countOnce({Produced, Bought, Eruptions, LavaPoints, LavaLosses, CampsFounded, LostCards, Pillaged, Battles,
                   CampsDefeated, KnightsLost, Districts, DistrictsByTerrain, Trades});
        const long long lost = reading(LostCards).amount;
        reading(LostShare) = {lost, lost + seen_.produced};

        const catan::play::State& state = game_.state();
        points_ = engine::pointsOf(game_);
        // A win on the first move after the limit is too late.
        if (!game_.isOver() || state.turn > settings().maxTurns) {
            return {settings().maxTurns, points_, std::nullopt, likelyStall()};
        }
        readWin(state);
        return {state.turn, points_, state.winner};
    }

    void hear(const Event& event) override {
        using enum Quantity;
        switch (event.what) {
        case Happening::Produced:
            seen_.produced += event.amount;
            return addResource(Produced, event.good, event.amount);
        case Happening::Traded:
            return addResource(Bought, event.wanted, 1);
        case Happening::Built:
        case Happening::Placed:
            if (event.piece >= catan::PieceId::Added && event.seat != engine::nobody) {
                additions_.countPiece(indexOf(event.piece) - indexOf(catan::PieceId::Added), event.seat);
            }
            return event.what == Happening::Built && event.piece == district_ ? addDistrict(event) : void();
        default:
            hearRarer(event);
        }
    }

    [[gnu::noinline]] void hearRarer(const Event& event) {
        readRule(event);
        if (const std::optional<Quantity> quantity = counted_[indexOf(event.what)]) {
            count(*quantity, event);
        }
    }

    void readRule(const Event& event) {
        using What = tilewright::rules::Deed::What;
        const std::optional<What> what = catan::own::deedIn(start_.rules(), event);
        const auto rule = static_cast<rules::RuleIndex>(event.rule);
        if (what == What::Fired) {
            additions_.countFiring(rule, event.seat);
        } else if (what == What::RanOut) {
            additions_.countStop(rule);
        } else if (what == What::Counted && event.second == static_cast<int>(rules::KindId::Points)) {
            additions_.countPoints(rule, event.seat, event.amount);
        }
    }

    void count(Quantity quantity, const Event& event) {
        using enum Quantity;
        reading(quantity).amount += quantity == LavaPoints || quantity == LostCards ? event.amount : 1;
        if (quantity == LavaPoints) {
            reading(LavaLosses, indexOf(event.at.corner())).amount += event.amount;
        }
    }

    void noteRoll() {
        const catan::play::State& state = game_.state();
        for (const Seat seat : std::exchange(seen_.hasRolled, true) ? engine::SeatSet() : state.seats()) {
            const catan::play::Income income = incomeOf(state, seat);
            reading(Quantity::SeatOpening, seat) = {state.rules->cardsIn(income.pips) + income.free, 1};
        }
        if (const int points = state.pointsOf(state.current); points > seen_.mostPoints) {
            seen_.mostPoints = points;
            seen_.mostPointsSince = state.turn;
        }
    }

    void addResource(Quantity quantity, catan::Good good, int amount) {
        if (indexOf(good) < catan::resources.size()) {
            reading(quantity, indexOf(good)).amount += amount;
        }
    }

    void addDistrict(const Event& event) {
        seen_.builders.insert(event.seat);
        ++reading(Quantity::Districts).amount;
        ++reading(Quantity::DistrictsByTerrain, indexOf(game_.rules().hexes[event.at.hex()].hex.terrain)).amount;
    }

    void readWin(const catan::play::State& state) {
        using enum Quantity;
        countOnce({WinnerPoints, WinnersSettled, SeatPoints});
        additions_.readEnd(points_, state.winner);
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
                reading(SeatPoints, indexOf(line.source) * seats() + seat).amount += line.points;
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
        bool hasRolled = false;
        long long produced = 0;
        int mostPoints = 0;
        int mostPointsSince = 0;
        catan::play::SeatSet builders;
    };

    /// For this number of players, with its pools still to deal.
    catan::Scenario scenario_;
    /// By event: what the modules' events add to.
    std::vector<std::optional<Quantity>> counted_;
    std::optional<catan::PieceId> district_;
    /// What happens before the first move of every game.
    catan::play::EventLog opening_;
    Seen seen_;
    std::vector<int> points_;
};

} // namespace

Prepared trialOf(const catan::Scenario& scenario, const catan::Library& library, const Settings& settings) {
    if (const std::optional<Obstacles> refusal = obstaclesTo(scenario, check(scenario, library), settings.players)) {
        return tl::unexpected(*refusal);
    }
    const auto start =
        catan::play::legalGame(scenario, {.players = settings.players, .offers = !settings.areAll(Bot::Random)});
    if (!start) {
        return tl::unexpected(Obstacles{start.error()});
    }
    return std::make_unique<CatanTrial>(scenario.setUps.empty() ? scenario : forPlayers(scenario, settings.players),
                                        *start, settings);
}

} // namespace tilewright::playtest
