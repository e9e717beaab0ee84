#include "model/carcassonne/play/game.h"

#include <algorithm>

namespace tilewright::carcassonne {

Game::Game(std::shared_ptr<const Rules> rules, int players)
    : rules_(std::move(rules)), state_(*rules_, std::clamp(players, 1, mostSeats)) {
    for (const Placement& placement : rules_->layout) {
        if (state_.board.tileAt(placement.at) == nullptr) {
            state_.takeFromPack(placement.tile);
            state_.lay(placement);
        }
    }
    for (const auto hook : rules_->hooks.gameBegins) {
        hook(state_);
    }
    state_.events.clear();
    enter(Step::Abbey);
    advance();
}

bool Game::allows(const Move& move) const {
    const auto allows = [&](Move listed) {
        if ((move.kind == MoveKind::Bid || move.kind == MoveKind::ChooseLot) && state_.bazaar.takesBids &&
            move.value > listed.value && limits::number.contains(move.value)) {
            listed.value = move.value;
        }
        // The first tile of a game without a layout may go anywhere.
        if (move.kind == MoveKind::PlaceTile && board().tiles().empty() && limits::coordinate.contains(move.at.x) &&
            limits::coordinate.contains(move.at.y)) {
            listed.at = move.at;
        }
        return listed == move;
    };
    return std::ranges::any_of(state_.moves, allows);
}

int Game::weightOf(const Move& move) const {
    if (state_.moves.size() == 1 && state_.player(state_.inTurn).lot == move.value) {
        return 1;
    }
    const auto kind = static_cast<std::size_t>(move.value);
    return isChance() && kind < state_.pack.left.size() ? state_.pack.left[kind] : 0;
}

std::size_t Game::sample(Random& random) const {
    const std::vector<Move>& moves = state_.moves;
    if (!isChance() || moves.size() == 1) {
        return random.below(moves.size());
    }
    int tiles = 0;
    for (const Stack stack : state_.pack.openStacks()) {
        tiles += state_.pack.inStack[stack];
    }
    int rest = random.below(tiles);
    std::size_t index = 0;
    while ((rest -= state_.pack.left[static_cast<std::size_t>(moves[index].value)]) >= 0) {
        ++index;
    }
    return index;
}

bool Game::play(const Move& move, engine::Listener<Event>* listener) {
    if (!allows(move)) {
        return false;
    }
    perform(move, listener);
    return true;
}

void Game::playListed(std::size_t index, engine::Listener<Event>* listener) {
    perform(state_.moves[index], listener);
}

void Game::finish() {
    if (!isOver()) {
        state_.events.clear();
        enter(Step::Over);
        advance();
    }
}

std::vector<int> Game::scores() const {
    std::vector<int> all;
    for (Seat seat = 0; seat < state_.players; ++seat) {
        all.push_back(state_.player(seat).score);
    }
    return all;
}

std::vector<int> Game::scoresWithoutEnd() const {
    std::vector<int> all;
    for (Seat seat = 0; seat < state_.players; ++seat) {
        all.push_back(state_.player(seat).score - state_.player(seat).endPoints);
    }
    return all;
}

void Game::perform(Move move, engine::Listener<Event>* listener) {
    state_.events.clear();
    if (!state_.turn.begun) {
        state_.turn.begun = true;
        for (const auto hook : rules_->hooks.turnBegins) {
            hook(state_);
        }
    }
    if (const auto hook = rules_->hooks.moves[move.kind]) {
        hook(state_, move);
    }
    if (!state_.again) {
        enter(state_.next);
    }
    advance();
    for (std::size_t index = 0; listener != nullptr && index < state_.events.size(); ++index) {
        listener->hear(state_.events[index]);
    }
}

engine::SeatSet Game::winners() const {
    return leadersAmong(engine::SeatSet::firstOf(isOver() ? static_cast<std::size_t>(seats()) : 0),
                        [&](Seat seat) { return pointsOf(seat); });
}

void Game::enter(Step step) {
    state_.step = step;
    state_.next = rules_->stepAfter[step];
    state_.asked = 0;
}

bool Game::offer() {
    state_.moves.clear();
    state_.decider = state_.inTurn;
    state_.mayPass = false;
    state_.again = false;
    for (const auto hook : rules_->hooks.steps[state_.step]) {
        hook(state_);
    }
    if (state_.moves.empty()) {
        return false;
    }
    for (const auto hook : rules_->hooks.restrict) {
        hook(state_);
    }
    if (state_.mayPass) {
        state_.moves.push_back({});
    }
    return true;
}

void Game::advance() {
    while (!offer()) {
        if (isOver()) {
            state_.events.push_back({.kind = EventKind::GameOver});
            for (const auto hook : rules_->hooks.gameEnds) {
                hook(state_);
            }
            return;
        }
        enter(state_.next);
    }
}

} // namespace tilewright::carcassonne
