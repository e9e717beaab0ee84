#include "model/catan/bots/greedy.h"

#include "model/catan/bots/ratings.h"

namespace tilewright::catan::play {

std::size_t GreedyBot::choose(const SeatView& view, Random& random) {
    const std::span<const Move> moves = view.moves();
    if (moves.size() <= 1) {
        return 0;
    }
    const Appraisal appraisal(view, survey_);
    Plan plan(appraisal);
    const Step step = view.task().step;
    const bool isTurn = step == Step::Turn || step == Step::SpecialBuild || step == Step::BeforeRoll;
    // Players differ over openings that are nearly as good, and a playtest should see them all.
    const double whim = step == Step::FirstBuilding || step == Step::SecondBuilding ? 1.5 : 1e-6;
    std::size_t best = 0;
    double bestRating = -std::numeric_limits<double>::infinity();
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const double rating =
            (isTurn ? rateDeed(plan, moves[index]) : rateChoice(plan, moves[index])) + random.between(0, whim);
        if (rating > bestRating) {
            best = index;
            bestRating = rating;
        }
    }
    return best;
}

} // namespace tilewright::catan::play
