#include "model/catan/modules/districts/parts.h"
#include "model/catan/play/prospects.h"
#include "model/catan/play/trails.h"

#include <algorithm>
#include <utility>

namespace tilewright::catan::districts {
namespace {

/// Whether the seat has pieces enough to beat the longest road, and an edge on which to begin.
bool canTakeLongestRoute(const State& state, Seat seat) {
    int needed = state.rules->longestRoute.least;
    for (const Seat rival : state.rivalsOf(seat)) {
        needed = std::max(needed, state.players[rival].longestRoute + 1);
    }
    const int length = state.players[seat].longestRoute;
    bool canGrow = false;
    for (const RouteKind kind : state.rules->routes) {
        if (state.longestRoute != seat && length + state.stock(seat, kind.piece) >= needed) {
            forOpenEdges(state, seat, kind, [&](EdgeId edge) {
                canGrow = canGrow || longestTrailWith(state, seat, edge, kind.way) > length;
            });
        }
    }
    return canGrow;
}

Text idleRoundOf(const Phrases& words) {
    return words.event.amount == 0 ? Text("Nobody can gain a point, so the game is over.")
                                   : Text("Nobody can gain a point. {} like this will end the game.",
                                          Text::counted(words.event.amount, "{} more round", "{} more rounds"));
}

/// Districts give no points and nobody defends Catan, so the points can run out with every player short of the target.
class Ending {
public:
    explicit Ending(Rulebook& book)
        : progress_(book.need<Lands>().progress), rounds_(book[idleRounds]), watch_(book.plan.slot<Watch>()) {
        idle_ = book.events.add({"idle-round", idleRoundOf});
        lot_ =
            book.steps.add({.key = "last-lot",
                            .kind = StepKind::Chance,
                            .prompt = "roll off for the win",
                            .list = listLots,
                            .play = [](State& state, const Task&, const Move& move) { state.declareWinner(move.seat); },
                            .isBlind = true});
        const Step reckoning = book.steps.add({.key = "reckoning", .play = method<&Ending::reckon>(this)});
        book.hooks.turnCloses.add([reckoning](State& state) {
            if (state.seatAfter(1) == 0) {
                state.schedule({.step = reckoning, .seat = state.current});
            }
        });
    }

private:
    /// How many rounds running nobody could gain a point, and the highest score when the last round ended.
    struct Watch {
        int idleRounds = 0;
        int topScore = 0;

        bool operator==(const Watch&) const = default;
    };

    // The merchant can change hands for ever, so he counts only for a player whom he would bring to the target.
    bool canGainPoint(const State& state, Seat seat) const {
        return canBuildForPoint(state, seat) || canTakeLongestRoute(state, seat) ||
               (progress_ != nullptr &&
                progress_->couldDrawPoint(state, seat, state.pointsOf(seat) + 1 >= targetOf(state, seat)));
    }

    // The idle rounds leave time to play a card that is in hand, to repair a road and to drive barbarians off a corner.
    void reckon(State& state, const Task& task, const Move&) const {
        Watch& watch = state[watch_];
        const SeatSet leaders = leadersAmong(state.seats(), [&](Seat seat) { return state.pointsOf(seat); });
        const int top = state.pointsOf(leaders.front());
        bool goesOn = top > std::exchange(watch.topScore, top);
        for (const Seat seat : state.seats()) {
            goesOn = goesOn || canGainPoint(state, seat);
        }
        if (goesOn) {
            watch.idleRounds = 0;
            return;
        }
        const int left = rounds_ - ++watch.idleRounds;
        state.tell({.what = idle_, .amount = left});
        if (left <= 0 && leaders.size() == 1) {
            state.declareWinner(leaders.front());
        } else if (left <= 0) {
            state.schedule({.step = lot_, .seat = task.seat, .among = leaders});
        }
    }

    const cities_and_knights::Progress* progress_;
    int rounds_;
    Slot<Watch> watch_;
    Step lot_{};
    Happening idle_{};
};

} // namespace

void installEnding(Rulebook& book) {
    if (book[endWhenIdle]) {
        book.need<Ending>();
    }
}

} // namespace tilewright::catan::districts
