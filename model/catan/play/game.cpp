#include "model/catan/play/game.h"

#include "model/catan/play/referee.h"
#include "model/catan/play/routes.h"
#include "model/catan/play/scratch.h"

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

namespace tilewright::catan::play {
namespace {

bool hasWon(const State& state) {
    const int points = state.pointsOf(state.current);
    if (points < state.rules->scenario.victoryPoints || state.turn == 0 || state.now.closed) {
        return false;
    }
    const bool mayEnd = !state.rules->winsAtTurnEnd || state.task().step == Step::CloseTurn;
    return mayEnd && points >= targetOf(state, state.current) &&
           !state.rules->hooks.barsVictory.first(state, state.current);
}

/// Pools the seats' counts of these kinds with `rest`, and gives each seat as many as it had.
template <typename Kind>
void dealAnew(std::span<const Kind> kinds, SeatSet seats, const auto& countOf, const auto& rest, Random& random) {
    BySeat<int> owed{};
    int pool = 0;
    for (const Kind kind : kinds) {
        for (const Seat seat : seats) {
            owed[seat] += countOf(seat, kind);
            rest(kind) += std::exchange(countOf(seat, kind), 0);
        }
        pool += rest(kind);
    }
    for (const Seat seat : seats) {
        for (; owed[seat] > 0; --owed[seat]) {
            const Kind kind = kinds[random.byWeight(pool--, [&](std::size_t index) { return rest(kinds[index]); })];
            --rest(kind);
            ++countOf(seat, kind);
        }
    }
}

} // namespace

Game::Game(const State& state, Listener* listener) : state_(state) {
    // Sizes this thread's working space now, so that play need not.
    scratchFor(state_);
    moves_.reserve(rules().moveRoom);
    state_.isUnsettled = true;
    state_.listener = listener;
    advance();
    state_.listener = nullptr;
}

double Game::chanceOf(std::size_t index) const {
    const std::span<const int> weights = moves_.weights();
    if (index >= moves_.size()) {
        return 0;
    }
    return weights.empty() ? 1.0 / static_cast<double>(moves_.size())
                           : weights[index] / std::accumulate(weights.begin(), weights.end(), 0.0);
}

std::size_t Game::sampleByWeight(Random& random) const {
    const std::span<const int> weights = moves_.weights();
    return random.byWeight(std::accumulate(weights.begin(), weights.end(), 0),
                           [&](std::size_t index) { return weights[index]; });
}

bool Game::allows(const Move& move) const {
    if (move.action == Action::Referee) {
        return !isOver() && !refereeOf(*this).faultOf(refereeStepOf(move));
    }
    return std::ranges::find(open_, move) != open_.end();
}

bool Game::play(const Move& move, Listener* listener) {
    if (move.action == Action::Referee && allows(move)) {
        state_.listener = listener;
        carryOut(state_, refereeStepOf(move));
        advance();
        state_.listener = nullptr;
        return true;
    }
    const auto found = std::ranges::find(open_, move);
    if (found == open_.end()) {
        return false;
    }
    playListed(static_cast<std::size_t>(found - open_.begin()), listener);
    return true;
}

/// Hands out what the last step earned, and says whether that ends the game.
bool Game::settle() {
    if (!isOver() && state_.routesChanged && !rules().steps[task().step].holdsAwards) {
        awardLongestRoute(state_);
    }
    if (!isOver() && hasWon(state_)) {
        state_.winner = state_.current;
    }
    const auto hasEnough = [&](Seat seat) { return pointsOf(seat) >= rules().scenario.victoryPoints; };
    state_.isUnsettled = isOver() || state_.routesChanged || !seatsWhere(state_.seats(), hasEnough).empty();
    return isOver();
}

void Game::finish() {
    open_ = {};
    step_ = &rules().steps[Step::Over];
    state_.agenda->tasks.clear();
    state_.agenda->tasks.push_back({.step = Step::Over, .seat = state_.winner});
    state_.tell({.what = Happening::Won, .seat = state_.winner, .amount = state_.pointsOf(state_.winner)});
}

void Game::resample(Seat seat, Random& random) {
    if (isOver()) {
        return;
    }
    const bool looks = step_->showsHand && decider() == seat;
    const SeatSet unseen = state_.rivalsOf(seat).without(looks ? task().other : seat);
    Goods pooled;
    dealAnew<Good>(
        rules().cardGoods, unseen, [&](Seat holder, Good good) -> int& { return state_.hands[holder][good]; },
        [&](Good good) -> int& { return pooled[good]; }, random);
    for (const DeckFacts& deck : rules().decks.all()) {
        // A card that is shown at once is in no hand.
        int never = 0;
        dealAnew<Card>(
            deck.cards, unseen, [&](Seat holder, Card card) -> int& { return state_.held(holder, card); },
            [&](Card card) -> int& { return rules().cards[card].isShown ? never : state_.piles[card]; }, random);
    }
    state_.keepsFog = state_.fog > 0;
    state_.isUnsettled = true;
    advance();
}

int targetOf(const OpenState& position, Seat seat) {
    return position.rules->scenario.victoryPoints + position.rules->hooks.extraTarget.sum(position, seat);
}

bool endedShort(const State& state) {
    return state.winner != nobody && state.pointsOf(state.winner) < targetOf(state, state.winner);
}

int handLimitOf(const OpenState& position, Seat seat) {
    const Rulebook& rules = *position.rules;
    int limit = rules.handLimit + rules.hooks.extraHandLimit.sum(position, seat);
    for (const CornerId corner : position.players[seat].buildings) {
        limit += position.sites[corner].wall ? rules.cardsForWall : 0;
    }
    return limit;
}

} // namespace tilewright::catan::play
