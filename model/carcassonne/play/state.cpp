#include "model/carcassonne/play/state.h"

#include <algorithm>
#include <cstddef>
#include <tuple>
#include <utility>

namespace tilewright::carcassonne {

void State::reserve(Rulebook& rules) {
    engine::BlockPlan& plan = rules.plan;
    const engine::Slot<State> head;
    Board::reserve(plan, {offsetof(State, board)}, rules.most);
    Pack::reserve(plan, {offsetof(State, pack)}, rules);
    plan.reserve(head, &State::figures, rules.most.figures);
    plan.reserve(head, &State::absentees, rules.most.figures);
    plan.reserve(head, &State::supplies, rules.pieces.size());
    using Agenda = engine::Agenda<Task>;
    plan.reserve(engine::Slot<Agenda>{offsetof(State, agenda)}, &Agenda::tasks, rules.most.tasks);
}

StateBlock::StateBlock(const Rulebook& rules, int players) : block_(rules.plan) {
    State& state = **this;
    state.rules = &rules;
    state.players = players;
    state.board.start(rules.most);
    state.pack.start(rules);
    for (const PieceRule& piece : rules.pieces.all()) {
        std::fill_n(state.supplies.push_back({}).begin(), players, piece.stock.with(players));
    }
}

bool State::operator==(const State& other) const {
    const auto valuesOf = [](const State& of) {
        return std::tie(of.board, of.pack, of.figures, of.absentees, of.supplies, of.scores, of.endPoints, of.agenda,
                        of.task, of.turn, of.held, of.turns, of.players, of.inTurn, of.isBetweenTiles, of.isLastRound,
                        of.isEnding, of.isOver, of.victors);
    };
    return valuesOf(*this) == valuesOf(other);
}

void State::askAround(Task first) {
    for (int asked = 0; asked < players; ++asked, first.seat = seatAfter(first.seat)) {
        schedule(first);
    }
}

bool State::cancel(Step step) {
    for (std::size_t index = agenda.tasks.size(); index-- > 0;) {
        if (agenda.tasks[index].step == step) {
            agenda.tasks.erase(index);
            agenda.mark -= index < agenda.mark ? 1 : 0;
            return true;
        }
    }
    return false;
}

const StepRule& State::takeUpTask(Moves& offered) {
    task = agenda.next();
    task.seat = task.seat == nobody ? inTurn : task.seat;
    const StepRule& rule = rules->steps[task.step];
    offered.clear();
    rule.offer(std::as_const(*this), offered);
    if (!offered.empty()) {
        if (rule.mayPass) {
            offered.add(Move());
        }
        rule.strike(std::as_const(*this), offered);
    }
    return rule;
}

void State::make(const Move& move) {
    const MoveRule& rule = rules->moves[move.kind];
    agenda.begin(rule.isExtra ? StepKind::Lasting : StepKind::Choice);
    if (!std::exchange(turn.begun, true)) {
        rules->hooks.turnBegins(*this);
    }
    if (rule.play) {
        rule.play(*this, move);
    }
}

void State::takeFromPack(TileKind kind) {
    pack.take((*rules)[kind]);
    rules->hooks.tileTaken(*this, (*rules)[kind]);
}

void State::lay(const TileTable& table, Cell at, Rotation rotation) {
    board.lay(table, at, rotation);
    rules->hooks.tileLaid(*this);
}

void State::award(Event score) {
    constexpr int highestScore = 1'000'000'000;
    int& total = scores[score.seat];
    score.points = std::clamp(total + score.points, -highestScore, highestScore) - total;
    total += score.points;
    endPoints[score.seat] += isEnding ? score.points : 0;
    tell(score);
    rules->hooks.pointsGiven(*this, score);
}

} // namespace tilewright::carcassonne
