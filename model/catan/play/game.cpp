#include "model/catan/play/game.h"

#include "model/catan/checks/check.h"
#include "model/catan/modules/volcano.h"
#include "model/catan/play/core/fog.h"
#include "model/catan/play/core/routes.h"
#include "model/catan/play/module.h"

#include <numeric>

namespace tilewright::catan::play {
namespace {

/// More than any list of moves: each figure may go anywhere, and each ship to any edge that its owner's pieces touch.
std::size_t roomForMoves(const Tables& tables) {
    constexpr std::size_t tradesAndCards = 256;
    const auto stock = [&](PieceKind kind) { return static_cast<std::size_t>(stockOf(tables.scenario, kind)); };
    const std::size_t edges = tables.edges.size();
    const std::size_t pieces = stock(PieceKind::Ship) + stock(PieceKind::Road) + stock(PieceKind::Settlement) +
                               stock(PieceKind::Town) + stock(PieceKind::City);
    return tradesAndCards + edges * (3 + stock(PieceKind::Knight)) +
           stock(PieceKind::Ship) * std::min(edges, 4 * pieces);
}

bool hasWon(const State& state) {
    const int points = state.pointsOf(state.current);
    if (points < state.tables->scenario.victoryPoints || state.turn == 0 || state.now.closed) {
        return false;
    }
    const bool mayEnd = !state.tables->winsAtTurnEnd || state.agenda.back().step == Step::CloseTurn;
    return mayEnd && points >= targetOf(state, state.current);
}

} // namespace

tl::expected<Game, std::vector<Text>> Game::start(const Scenario& scenario, Seating seating) {
    std::vector<Text> obstacles;
    if (const auto refusal = seatingFault(scenario, seating.players)) {
        obstacles.push_back(*refusal);
    }
    // An example that no longer replays does not keep anyone from playing a new game.
    Scenario played = scenario;
    played.examples.clear();
    for (const auto& problem : check(played, {})) {
        if (problem.makesIllegal()) {
            obstacles.push_back(problem.message);
        }
    }

    if (!obstacles.empty()) {
        return tl::unexpected(std::move(obstacles));
    }
    return Game(startingState(played, seating));
}

Game::Game(State state) : state_(std::move(state)) {
    moves_.reserve(roomForMoves(tables()));
    advance();
}

double Game::chanceOf(std::size_t index) const {
    const std::span<const int> weights = moves_.weights();
    if (index >= moves_.size()) {
        return 0;
    }
    return weights.empty() ? 1.0 / static_cast<double>(moves_.size())
                           : weights[index] / std::accumulate(weights.begin(), weights.end(), 0.0);
}

std::size_t Game::sample(Random& random) const {
    const std::span<const int> weights = moves_.weights();
    if (weights.empty()) {
        return random.below(moves_.size());
    }
    int rest = random.below(std::accumulate(weights.begin(), weights.end(), 0));
    std::size_t index = 0;
    while (rest >= weights[index]) {
        rest -= weights[index++];
    }
    return index;
}

bool Game::play(const Move& move, Listener* listener) {
    return playListed(static_cast<std::size_t>(std::ranges::find(moves(), move) - moves().begin()), listener);
}

bool Game::playListed(std::size_t index, Listener* listener) {
    if (index >= moves_.size()) {
        return false;
    }
    state_.listener = listener;
    perform(ruleOf(task().step), moves()[index]);
    advance();
    state_.listener = nullptr;
    return true;
}

void Game::perform(const StepRule& rule, Move move) {
    const Task played = task();
    if (rule.kind != StepKind::Lasting && --state_.agenda.back().count == 0) {
        state_.agenda.pop_back();
    }
    state_.agendaMark = state_.agenda.size();
    rule.play(state_, played, move);
}

void Game::advance() {
    moves_.keep(0);
    while (!isOver()) {
        // A piece that is lifted and put down again does not cost the award in between.
        if (state_.routesChanged && task().step != Step::RelayRoute && task().step != Step::Retreat) {
            awardLongestRoute(state_);
        }
        if (hasWon(state_)) {
            state_.winner = state_.current;
            break;
        }
        const StepRule& rule = ruleOf(task().step);
        if (rule.kind == StepKind::Automatic) {
            perform(rule, {});
            continue;
        }
        rule.list(state_, task(), moves_);
        if (state_.fog > 0 && rule.kind != StepKind::Chance) {
            keepOutOfFog(state_, moves_);
        }
        if (moves_.size() > 0) {
            isChance_ = rule.kind == StepKind::Chance;
            return;
        }
        state_.agenda.pop_back();
    }
    isChance_ = false;
    state_.agenda.assign(1, {.step = Step::Over, .seat = state_.winner});
    state_.tell({.what = Happening::Won, .seat = state_.winner, .amount = state_.pointsOf(state_.winner)});
}

std::optional<Text> seatingFault(const Scenario& scenario, int players) {
    const PlayerRange range = scenario.players;
    if (players >= range.fewest && players <= range.most && limits::players.contains(players)) {
        return std::nullopt;
    }
    if (range.fewest == range.most) {
        return Text("The scenario is for {}, not {}", Text::counted(range.most, "{} player", "{} players"), players);
    }
    return Text("The scenario is for {} to {} players, not {}", range.fewest, range.most, players);
}

int targetOf(const OpenState& position, Seat seat) {
    return position.tables->scenario.victoryPoints +
           sumOfHooks(*position.tables, &PlayModule::extraTarget, position, seat);
}

bool endedShort(const State& state) {
    return state.winner != nobody && state.pointsOf(state.winner) < targetOf(state, state.winner);
}

int handLimitOf(const OpenState& position, Seat seat) {
    constexpr int cardsForWall = 2;
    int limit = position.tables->handLimit + sumOfHooks(*position.tables, &PlayModule::extraHandLimit, position, seat);
    for (const CornerId corner : position.players[seat].buildings) {
        limit += position.sites[corner].wall ? cardsForWall : 0;
    }
    return limit;
}

std::vector<Text> unplayedSettings(const Scenario& scenario) {
    std::vector<Text> settings;
    for (const OwnComponent& component : scenario.about.components) {
        settings.emplace_back("“{}” is a component of the scenario's own, and is not played here.", component.name);
    }
    if (scenario.uses(Module::Volcano) && scenario.options[volcano::capitals] &&
        !scenario.uses(Module::CitiesAndKnights)) {
        settings.emplace_back("Capitals need the city improvements of Cities & Knights, which is off.");
    }
    return settings;
}

} // namespace tilewright::catan::play
