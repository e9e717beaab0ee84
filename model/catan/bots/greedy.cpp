#include "model/catan/bots/greedy.h"

#include "model/catan/bots/plan.h"
#include "model/catan/bots/portrait.h"

#include <cmath>
#include <limits>
#include <span>

namespace tilewright::catan::play {
namespace {

/// In pips. Players differ over openings that are nearly as good, and a playtest should see them all.
constexpr double usualWhim = 8;
constexpr double carefulWhim = 2;
constexpr std::size_t mostCandidates = 24;
constexpr std::size_t mostOpenings = 8;

/// By how much a move has to seem to stand better than the usual one. The network judges cards well and places less so.
/// It knows little of what the modules' moves bring, and would put things off turn after turn.
double doubtAbout(const Move& move, const Move& usual) {
    constexpr double ofCards = 0.004;
    constexpr double ofPlaces = 0.03;
    constexpr double ofTheRest = 0.06;
    if (std::max(move.action, usual.action) >= Action::Added || move.action == Action::EndTurn) {
        return ofTheRest;
    }
    return move.at != Spot() || usual.at.kind() == SpotKind::Corner || move.action == Action::Choose ? ofPlaces
                                                                                                     : ofCards;
}

/// Shows each move's index and rating to `visit`.
void rateMoves(const SeatView& view, const Weights& weights, KeptGoals& kept, double openingWhim, Random& random,
               const auto& visit) {
    const std::span<const Move> moves = view.moves();
    const Appraisal appraisal(view, weights);
    Plan plan(appraisal, kept);
    const StepRule& step = view.step();
    const bool picksSite =
        view.position().turn == 0 && view.rules().moves[moves.front().action].form.place == SpotKind::Corner;
    const double whim = picksSite ? openingWhim : 1e-6;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const MoveRule& rule = view.rules().moves[moves[index].action];
        const Rating& rate = step.rate ? step.rate : step.isTurn ? rule.rateDeed : rule.rateChoice;
        visit(index, (rate ? rate(plan, moves[index]) : 0) + random.between(0, whim));
    }
}

} // namespace

std::size_t GreedyBot::bestMove(const SeatView& view, KeptGoals& kept, Random& random) const {
    std::size_t best = 0;
    double bestRating = -std::numeric_limits<double>::infinity();
    if (view.moves().size() > 1) {
        rateMoves(view, *weights, kept, usualWhim, random, [&](std::size_t index, double rating) {
            best = rating > bestRating ? index : best;
            bestRating = std::max(rating, bestRating);
        });
    }
    return best;
}

std::vector<engine::Candidate> GreedyBot::shortlist(const SeatView& view, Random& random) {
    constexpr double leastWish = 0.5;
    const Step step = view.task().step;
    std::vector<std::pair<double, std::size_t>> rated;
    keptInSearch = {};
    rateMoves(view, *weights, keptInPlay, carefulWhim, random, [&](std::size_t index, double rating) {
        // An offer is made only with a swap in mind, and is then not called off.
        const Action action = view.moves()[index].action;
        if (rating > leastWish || (action != Action::Offer && (action != Action::Decline || step != Step::Bargain))) {
            rated.emplace_back(rating, index);
        }
    });
    std::ranges::sort(rated, std::greater());
    // An imagined rival may lack the cards that they have just offered.
    const bool isSettled = step == Step::Answer || rated.front().first > band::weary;
    rated.resize(std::min(rated.size(), isSettled ? 1 : view.position().turn == 0 ? mostOpenings : mostCandidates));
    std::vector<engine::Candidate> candidates;
    for (const auto& [rating, index] : rated) {
        const Move& usual = view.moves()[rated.front().second];
        candidates.push_back({index, candidates.empty() ? 0 : doubtAbout(view.moves()[index], usual)});
    }
    return candidates;
}

BySeat<float> GreedyBot::chancesIn(const Game& game) const {
    BySeat<float> merits{};
    for (const Seat seat : game.state().seats()) {
        merits[seat] = network->meritOf(portraitOf(game.state(), seat));
    }
    return chancesFrom(merits, game.state().seats());
}

double GreedyBot::standingOf(const Game& game, Seat seat) const {
    const double chance = game.isOver() ? static_cast<double>(game.winners().contains(seat)) : chancesIn(game)[seat];
    // Stretched at both ends, where the network errs less.
    return (1 + std::sqrt(chance) - std::sqrt(1 - chance)) / 2;
}

} // namespace tilewright::catan::play
