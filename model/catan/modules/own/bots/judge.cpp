#include "model/catan/modules/own/bots/foresight.h"
#include "model/catan/play/pieces.h"
#include "model/common/per_thread.h"

namespace tilewright::catan::own {
namespace {

// In pips.
constexpr double worthOfAnyCard = 1.6;
constexpr double worthOfAPieceOfRoute = 3;
constexpr double worthOfAHarbour = 6;
constexpr double worthOfLength = 0.6;
constexpr double worthOfRoom = 2.5;
constexpr double worthOfWinning = 1000;
/// Of what a May would bring, for being able to use it.
constexpr double shareOfAnOpening = 0.6;
/// How much of what the rivals gain, all together, is the seat's loss.
constexpr double envy = 0.6;

constexpr int movesOfATrial = 120;
constexpr int deepestBranch = 2;
constexpr std::size_t widestBranch = 12;

} // namespace

double promiseTo(const Installed& own, const State& state, Seat seat) {
    double points = 0;
    for (const auto& [kind, hope] : own.foresight->hopes.ofKinds) {
        const rules::Kind& known = own.program.kinds[kind];
        points += hope * (known.isToken ? state[own.tallies][own.tallyOf(kind, seat)]
                                        : (&state[own.memory.numbers])[known.memory + seat]);
    }
    return points;
}

Judge::Judge(const Installed& own, Seat seat, double pointWorth, Plan* plan)
    : own_(own), seat_(seat), pointWorth_(pointWorth), plan_(plan) {}

double Judge::worthTo(const State& state, Seat seat) const {
    const Rulebook& book = *state.rules;
    const Player& player = state.players[seat];
    double worth = pointWorth_ * (player.points + promiseTo(own_, state, seat)) +
                   worthOfAPieceOfRoute * static_cast<double>(player.routes.size());
    for (const Good good : book.goods.ids()) {
        worth +=
            seat == seat_ && plan_ != nullptr
                ? plan_->worthOfChange(good, state.hands[seat][good] - plan_->seen.hand[good])
                : state.hands[seat][good] * (book.goods[good].supply ? worthOfAnyCard : book.goods[good].usefulness);
    }
    for (const Deck deck : book.decks.ids()) {
        worth += heldOf(state, seat, deck) * (book.decks[deck].unit.empty() ? 1.5 + pointWorth_ / 3 : 1);
    }
    for (const CornerId corner : player.buildings) {
        for (const HexId hex : book.corners[corner].hexes) {
            const bool pays = state.terrainOf(hex).yield != Yield::Nothing && !state.grounds[hex].hidden;
            worth += pays ? state.sites[corner].yield * Number{state.grounds[hex].number}.pips() *
                                (hex == state.robber() ? 0.6 : 1)
                          : 0;
        }
        worth += std::popcount(unsigned{state.sites[corner].harbours}) * worthOfAHarbour;
    }
    const bool hasRoom = seat == seat_ && std::ranges::any_of(player.reach, [&](CornerId corner) {
                             return hasRoomForBuilding(state, corner);
                         });
    return worth + worthOfLength * player.longestRoute + (hasRoom ? worthOfRoom : 0);
}

double Judge::worthOf(const State& state) const {
    if (state.winner != nobody) {
        return state.winner == seat_ ? worthOfWinning : -worthOfWinning;
    }
    double worth = worthTo(state, seat_);
    for (const Seat rival : state.rivalsOf(seat_)) {
        worth -= envy * worthTo(state, rival) / static_cast<double>(state.players.size() - 1);
        // A game that is about to end goes to whoever is ahead.
        worth -= state[own_.course].isEnding && state.players[rival].points > state.players[seat_].points
                     ? worthOfWinning / 10
                     : 0;
    }
    return worth;
}

double Judge::openingsOf(const State& state) const {
    double worth = 0;
    IslandRun run(own_, state);
    for (const auto& [rule, gain] : own_.foresight->hopes.ofOpenings) {
        const Node& may = *own_.program.rules[rule].root;
        const Node* effect = may.asks.opening;
        run.scope.you = seat_;
        run.allowSteps(1000);
        auto& answers = perThread([] { return std::vector<rules::Answer>(); });
        const bool isOpen = run.holdsFor(rule, may.blanks[1], {}) &&
                            (effect == nullptr || (run.listAnswers(*effect, answers), !answers.empty()));
        worth += isOpen ? gain * pointWorth_ * shareOfAnOpening : 0;
    }
    return worth;
}

double Judge::outcomeOf(const Game& game) {
    Game copy = game;
    movesLeft_ = movesOfATrial;
    return playOut(copy, 0);
}

double Judge::outcomeOf(Game game, const Move& move) {
    movesLeft_ = movesOfATrial;
    return game.play(move) ? playOut(game, 0) : -worthOfWinning;
}

/// Chance does something middling, a player takes the cards that the plan likes, and others pass where they may.
std::size_t Judge::plainChoice(const Game& game) const {
    const std::span<const Move> moves = game.moves();
    if (game.isChance()) {
        return moves.size() / 2;
    }
    const MoveRule& rule = game.rules().moves[moves.front().action];
    if (plan_ != nullptr && game.decider() == seat_ && rule.form.good && rule.rateChoice) {
        return static_cast<std::size_t>(std::ranges::max_element(moves, {},
                                                                 [&](const Move& move) {
                                                                     return move.action == moves.front().action
                                                                                ? rule.rateChoice(*plan_, move)
                                                                                : 0;
                                                                 }) -
                                        moves.begin());
    }
    return game.decider() != seat_ && moves.back().action == Action::Done ? moves.size() - 1 : 0;
}

double Judge::branch(const Game& game, int depth) {
    double result = game.isChance() ? 0 : -worthOfWinning;
    for (std::size_t index = 0; index < game.moves().size(); ++index) {
        Game next = game;
        next.playListed(index);
        const double outcome = playOut(next, depth + 1);
        result = game.isChance() ? result + game.chanceOf(index) * outcome : std::max(result, outcome);
    }
    return result;
}

double Judge::playOut(Game& game, int depth) {
    // Once the moves of the trial are spent it no longer branches, and after as many again it stops.
    while (!game.isOver() && isRunning(own_, game.state()) && --movesLeft_ > -movesOfATrial) {
        const MoveRule& rule = game.rules().moves[game.moves().front().action];
        const bool matters =
            game.isChance() ? game.task().step == own_.drawing : game.decider() == seat_ && !rule.form.good;
        if (matters && depth < deepestBranch && movesLeft_ > 0 && game.moves().size() <= widestBranch) {
            return branch(game, depth);
        }
        game.playListed(plainChoice(game));
    }
    return worthOf(game.state());
}

} // namespace tilewright::catan::own
