#include "model/carcassonne/bots/judge.h"

#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/placement.h"

#include <algorithm>
#include <utility>

namespace tilewright::carcassonne {

void Judge::consider(const Game& game) {
    position_ = &game.block();
    gains_.clear();
    fits_.countFrom(state());
    survey_.begin(state(), fits_);
}

Outlook Judge::outlookOf(const State& later) {
    desk_.survey.begin(later, survey_);
    return {later, desk_};
}

double Judge::rate(const Move& move) {
    const Rulebook& rules = *state().rules;
    if (const auto& ratePass = rules.steps[state().task.step].ratePass; ratePass && move.kind == MoveKind::Pass) {
        return ratePass(*this);
    }
    const auto& own = rules.moves[move.kind].rate;
    return own ? own(*this, move) : leadAfter(move);
}

State& Judge::tryOut(const Move& move) {
    trial_ = *position_;
    trial_->make(move);
    return *trial_;
}

double Judge::leadAfter(const Move& move) {
    return outlookOf(tryOut(move)).leadOf(state().decider());
}

double Judge::leadWithBestFollower(const Move& move) {
    tryOut(move);
    return bestWithFollower();
}

double Judge::bestWithFollower() {
    State& trial = *trial_;
    const Seat seat = state().decider();
    const std::vector<PieceKind>& followers = trial.rules->followers;
    const Outlook bare = outlookOf(trial);
    double best = bare.leadOf(seat);
    for (const Node node : trial.newTile().nodes()) {
        if (trial.board.region(node).figures > 0) {
            continue;
        }
        const auto kind = std::ranges::find_if(
            followers, [&](PieceKind each) { return trial.supply(seat, each) > 0 && mayStandOn(trial, each, node); });
        if (kind != followers.end()) {
            putOnTable(trial, {.kind = *kind, .owner = seat, .at = trial.newTile().at, .node = node});
            best = std::max(best, bare.leadWith(trial.figures.back()));
            sendHome(trial, static_cast<FigureIndex>(trial.figures.size()) - 1);
        }
    }
    return best;
}

double Judge::leadWithBestSequel(const Move& move) {
    double best = leadAfter(move);
    if (trial_->agenda.hasNewTasks()) {
        trial_->takeUpTask(moves_);
        for (const Move& next : moves_.all()) {
            sequel_ = trial_;
            sequel_->make(next);
            best = std::max(best, outlookOf(*sequel_).leadOf(state().decider()));
        }
    }
    return best;
}

double Judge::leadAfterTasks(const Move& move, std::span<const Step> followed) {
    constexpr std::size_t deepest = 8;
    constexpr int positions = 48;
    while (plies_.size() <= deepest) {
        plies_.push_back({trial_});
    }
    plies_.front().state = *position_;
    plies_.front().state->make(move);
    return leadsFrom(0, followed, positions)[state().decider()];
}

BySeat<double> Judge::leadsFrom(std::size_t depth, std::span<const Step> followed, int effort) {
    auto& [position, moves] = plies_[depth];
    BySeat<double> leads{};
    moves.clear();
    bool isChance = false;
    while (moves.empty() && effort > 0 && depth + 1 < plies_.size() && !position->agenda.tasks.empty() &&
           std::ranges::count(followed, position->agenda.next().step) > 0) {
        const StepRule& rule = position->takeUpTask(moves);
        isChance = rule.kind == StepKind::Chance;
        if (moves.empty()) {
            position->agenda.begin(StepKind::Automatic);
            rule.run(*position);
        }
    }
    if (moves.empty()) {
        const Outlook outlook = outlookOf(*position);
        for (const Seat seat : position->seats()) {
            leads[seat] = outlook.leadOf(seat);
        }
        return leads;
    }
    const Seat decider = position->decider();
    double weights = 0;
    constexpr int fewestTried = 8;
    const auto tried =
        isChance ? moves.size()
                 : std::min<std::size_t>(moves.size(), static_cast<std::size_t>(std::max(effort, fewestTried)));
    for (std::size_t nth = 0; nth < tried; ++nth) {
        const Move& next = moves.all()[spreadIndex(nth, tried, moves.size())];
        plies_[depth + 1].state = position;
        plies_[depth + 1].state->make(next);
        const BySeat<double> after = leadsFrom(depth + 1, followed, effort / static_cast<int>(tried));
        const double weight = next.weight();
        if (isChance) {
            std::ranges::transform(leads, after, leads.begin(), [&](double mean, double lead) {
                return (mean * weights + lead * weight) / (weights + weight);
            });
        } else if (weights == 0 || after[decider] > leads[decider]) {
            leads = after;
        }
        weights += weight;
    }
    return leads;
}

double Judge::gainFromTile(TileKind tile) {
    if (const auto known = std::ranges::find(gains_, tile, &std::pair<TileKind, double>::first);
        known != gains_.end()) {
        return known->second;
    }
    moves_.clear();
    listPlacements(state(), tile, moves_);
    const double before = leadOf(state().decider());
    double best = before;
    for (const Move& move : moves_.all()) {
        if (isFree(move)) {
            trial_ = *position_;
            trial_->inTurn = state().decider();
            trial_->lay((*state().rules)[tile], move.at, move.rotation);
            best = std::max(best, bestWithFollower());
        }
    }
    return gains_.emplace_back(tile, best - before).second;
}

} // namespace tilewright::carcassonne
