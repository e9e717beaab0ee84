#include "model/catan/bots/greedy.h"

#include "model/catan/bots/plan.h"

#include <limits>
#include <span>

namespace tilewright::catan::play {

std::size_t GreedyBot::choose(const SeatView& view, Random& random) {
    const std::span<const Move> moves = view.moves();
    if (moves.size() <= 1) {
        return 0;
    }
    const Appraisal appraisal(view);
    Plan plan(appraisal);
    const StepRule& step = view.step();
    // Players differ over openings that are nearly as good, and a playtest should see them all.
    const double whim =
        view.position().turn == 0 && view.rules().moves[moves.front().action].form.place == SpotKind::Corner ? 1.5
                                                                                                             : 1e-6;
    std::size_t best = 0;
    double bestRating = -std::numeric_limits<double>::infinity();
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const MoveRule& rule = view.rules().moves[moves[index].action];
        const Rating& rate = step.rate ? step.rate : step.isTurn ? rule.rateDeed : rule.rateChoice;
        const double rating = (rate ? rate(plan, moves[index]) : 0) + random.between(0, whim);
        if (rating > bestRating) {
            best = index;
            bestRating = rating;
        }
    }
    return best;
}

} // namespace tilewright::catan::play
