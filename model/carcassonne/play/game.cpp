#include "model/carcassonne/play/game.h"

#include "model/carcassonne/play/referee.h"
#include "model/carcassonne/play/turn.h"

#include <algorithm>

namespace tilewright::carcassonne {
namespace {

int weightOfAll(std::span<const Move> moves) {
    int total = 0;
    for (const Move& move : moves) {
        total += move.weight();
    }
    return total;
}

} // namespace

Game::Game(std::shared_ptr<const Rulebook> rules, int players, engine::Listener<Event>* listener)
    : rules_(std::move(rules)), state_(*rules_, std::clamp(players, 1, int{mostSeats})) {
    moves_.reserve(rules_->most.moves);
    for (const Placement& placement : rules_->layout) {
        if (board().tileAt(placement.at) == nullptr) {
            state_->takeFromPack(placement.tile);
            state_->lay((*rules_)[placement.tile], placement.at, placement.rotation);
        }
    }
    state_->listener = listener;
    startTurn(*state_);
    advance();
}

bool Game::allows(const Move& move) const {
    if (move.kind == MoveKind::Referee) {
        return refereeStepOf(*state_, move).has_value();
    }
    const auto allows = [&](Move listed) {
        if (move.amount > listed.amount && rules_->moves[listed.kind].amount == Amount::OrMore &&
            limits::number.contains(move.amount)) {
            listed.amount = move.amount;
        }
        // The first tile of a game without a layout may go anywhere.
        if (move.kind == MoveKind::PlaceTile && board().tiles().empty() && limits::coordinate.contains(move.at.x) &&
            limits::coordinate.contains(move.at.y)) {
            listed.at = move.at;
        }
        return listed == move;
    };
    return std::ranges::any_of(moves(), allows);
}

int Game::weightOf(const Move& move) const {
    const bool isPromised = move.kind == MoveKind::Draw && move.tile == state_->pack.promised[state_->inTurn];
    return move.tile == noTile ? move.weight() : isPromised ? 1 : state_->pack.leftOf(move.tile);
}

std::size_t Game::sample(Random& random) const {
    const std::span<const Move> all = moves();
    if (!isChance() || all.size() == 1) {
        return random.below(all.size());
    }
    if (all.front().tile == noTile) {
        return random.byWeight(weightOfAll(all), [&](std::size_t index) { return weightOf(all[index]); });
    }
    const Pack& pack = state_->pack;
    return random.byWeight(pack.openTiles(), [&](std::size_t index) { return pack.leftOf(all[index].tile); });
}

bool Game::play(const Move& move, engine::Listener<Event>* listener) {
    if (const std::optional<RefereeStep> step = refereeStepOf(*state_, move)) {
        state_->listener = listener;
        state_->agenda.mark = static_cast<std::uint32_t>(state_->agenda.tasks.size());
        carryOut(rules_->referee, *state_, *step);
        advance();
        return true;
    }
    if (!allows(move)) {
        return false;
    }
    perform(move, listener);
    return true;
}

void Game::playListed(std::size_t index, engine::Listener<Event>* listener) {
    perform(moves()[index], listener);
}

void Game::finish(engine::Listener<Event>* listener) {
    if (!state_->isEnding) {
        state_->agenda.tasks.clear();
        state_->listener = listener;
        advance();
    }
    while (!isOver()) {
        perform(middlingMove(moves(), isChance()), listener);
    }
}

std::vector<int> Game::scoresWithoutEnd() const {
    std::vector<int> all = scores();
    for (const Seat seat : state_->seats()) {
        all[seat] -= state_->endPoints[seat];
    }
    return all;
}

SeatSet Game::winners() const {
    const SeatSet running = state_->victors.empty() ? state_->seats() : state_->victors;
    return leadersAmong(isOver() ? running : SeatSet(), [&](Seat seat) { return pointsOf(seat); });
}

void Game::perform(Move move, engine::Listener<Event>* listener) {
    state_->listener = listener;
    state_->make(move);
    advance();
}

/// Plays on until a move is needed, and says whether one is.
inline bool Game::runAgenda() {
    State& state = *state_;
    while (!state.agenda.tasks.empty()) {
        const StepRule& rule = state.takeUpTask(moves_);
        if (moves_.empty()) {
            state.agenda.tasks.back().count = 1;
            state.agenda.begin(StepKind::Automatic);
            rule.run(state);
        } else if (rule.playsOnlyMove && moves_.size() == 1) {
            state.make(moves().front());
        } else {
            isChance_ = rule.kind == StepKind::Chance;
            state.listener = nullptr;
            return true;
        }
    }
    return false;
}

/// End scoring begins when nothing is left on the agenda, and the game is over when that is so again.
void Game::advance() {
    State& state = *state_;
    while (!runAgenda()) {
        state.agenda.mark = 0;
        if (std::exchange(state.isEnding, true)) {
            moves_.clear();
            isChance_ = false;
            state.task = {Step::End, state.inTurn};
            state.isOver = state.isBetweenTiles = true;
            rules_->steps[Step::End].run(state);
            state.listener = nullptr;
            return;
        }
        state.isBetweenTiles = false;
        state.tell({.kind = EventKind::GameOver});
        state.schedule({Step::Ending});
    }
}

const Move& middlingMove(std::span<const Move> moves, bool isChance) {
    const Move* move = moves.data();
    for (int rest = isChance ? (weightOfAll(moves) - 1) / 2 : 0; (rest -= move->weight()) >= 0;) {
        ++move;
    }
    return *move;
}

} // namespace tilewright::carcassonne
