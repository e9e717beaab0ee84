#include "model/catan/modules/cities_and_knights/knights.h"
#include "model/catan/modules/cities_and_knights/progress.h"
#include "model/catan/play/wording.h"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace tilewright::catan::cities_and_knights {
namespace {

/// One for each city on the board.
int fleetStrength(const OpenState& position) {
    int cities = 0;
    for (const Player& player : position.players) {
        for (const CornerId corner : player.buildings) {
            cities += position.sites[corner].hasCity() ? 1 : 0;
        }
    }
    return cities;
}

void scheduleFor(State& state, SeatSet seats, Step step) {
    inTurnOrder(state, [&](Seat seat) {
        if (seats.contains(seat)) {
            state.schedule({.step = step, .seat = seat});
        }
    });
}

Text landingOf(const Phrases& words) {
    return Text(words.event.amount > words.event.second
                    ? "The barbarians land, and beat the knights by {} to {}."
                    : "The barbarians land with a strength of {}, and the knights hold them off with {}.",
                words.amount, words.event.second);
}

Text stepCount(int steps) {
    return Text::counted(steps, "{} step", "{} steps");
}

/// The barbarian ship, and the cities that it sacks.
class Fleet {
public:
    explicit Fleet(Rulebook& book)
        : improvements_(book.need<Improvements>()), knights_(book.need<Knights>()),
          defender_(book.scores.at("defender")), onItsSide_(book.plan.row<CornerId, bool>(book.corners.size())) {
        neared_ = book.events.add({"fleet-neared", [](const Phrases& words) {
                                       return Text("The barbarian ship is {} away.", stepCount(words.event.amount));
                                   }});
        landed_ = book.events.add({"fleet-landed", landingOf, true});
        sacked_ =
            book.events.add({"city-sacked", says::sentence("The barbarians sack {}'s city at {}.", says::who, says::at),
                             false, EventRule::Mark::Place});
        const Action lose = book.moves.add({.key = "lose-city",
                                            .name = "Give up a city",
                                            .form = onCorner,
                                            .play = method<&Fleet::sack>(this),
                                            .rateChoice = [](Plan& plan, const Move& move) {
                                                return -plan.seen.yieldAt(move.at.corner()) -
                                                       (plan.seen.position.sites[move.at.corner()].wall ? 3 : 0);
                                            }});
        // Barbarians spare exactly the cities that could not take a tower.
        losing_ = book.steps.add({"lose-city", StepKind::Choice, "give up a city to the barbarians",
                                  [this, lose](const State& state, const Task& task, Moves& moves) {
                                      improvements_.listTowerSites(state, task.seat, {.action = lose}, moves);
                                  },
                                  playFree});
        book.need<Progress>().onShip.add(method<&Fleet::advance>(this));
        book.hooks.buildingChanged.add(method<&Fleet::noteChange>(this));
        book.hooks.forbidsGrowth.add(method<&Fleet::whyWaits>(this));
        book.hooks.tellOfSeat.add(method<&Fleet::tellOf>(this));
        book.hooks.tellOfGame.add([this](const OpenState& position, std::vector<Text>& facts) {
            facts.emplace_back("The barbarian ship lands in {}, with a strength of {}",
                               stepCount(fleetSteps - position[knights_.fleet]), fleetStrength(position));
        });
    }

private:
    void advance(State& state) const {
        int& steps = state[knights_.fleet];
        if (++steps < fleetSteps) {
            state.tell({.what = neared_, .amount = fleetSteps - steps});
            return;
        }
        steps = 0;
        state.robberWaits = false;
        land(state);
        for (const Seat seat : state.seats()) {
            knights_.forEach(state, seat, [&](CornerId corner) { state[knights_.on][corner].active = false; });
        }
    }

    void land(State& state) const {
        const auto defence = [&](Seat seat) { return knights_.defenceOf(state, seat); };
        int defenders = 0;
        for (const Seat seat : state.seats()) {
            defenders += defence(seat);
        }
        const int attackers = fleetStrength(state);
        state.tell({.what = landed_, .amount = attackers, .second = defenders});
        const SeatSet best = leadersAmong(state.seats(), defence);
        if (attackers > defenders) {
            const SeatSet exposed =
                seatsWhere(state.seats(), [&](Seat seat) { return improvements_.hasTowerSite(state, seat); });
            scheduleFor(state, leadersAmong(exposed, [&](Seat seat) { return -defence(seat); }), losing_);
        } else if (defenders > 0 && best.size() == 1) {
            addPoints(state, best.front(), defender_, 1);
        } else if (defenders > 0) {
            scheduleFor(state, best, state.rules->freeCard);
        }
    }

    void sack(State& state, Seat seat, const Move& move) const {
        const CornerId corner = move.at.corner();
        const std::optional<PieceId> lesser = stepDownFrom(state, corner);
        state.tell({.what = sacked_, .seat = seat, .at = corner});
        removeWall(state, corner);
        replaceBuilding(state, corner, lesser.value_or(PieceId::Settlement));
        state[onItsSide_][corner] = !lesser;
    }

    CornerId cityOnItsSide(const OpenState& position, Seat seat) const {
        const List<CornerId>& buildings = position.players[seat].buildings;
        const auto* found =
            std::ranges::find_if(buildings, [&](CornerId corner) { return position[onItsSide_][corner]; });
        return found == buildings.end() ? noCorner : *found;
    }

    // A settlement that has come free takes the place of a city on its side.
    void noteChange(State& state, const BuildingChange& change) const {
        const bool wasLying = std::exchange(state[onItsSide_][change.corner], false);
        if (!wasLying && !change.after && change.before == PieceId::Settlement) {
            if (const CornerId lying = cityOnItsSide(state, change.seat); lying != noCorner) {
                state[onItsSide_][lying] = false;
            }
        }
    }

    const Text* whyWaits(const OpenState& position, CornerId corner, PieceId) const {
        const Site& site = position.sites[corner];
        // Only a stock that is overdrawn has a city on its side.
        if (site.piece != PieceId::Settlement || position[onItsSide_][corner] ||
            position.stock(site.owner, PieceId::Settlement) >= 0) {
            return nullptr;
        }
        return cityOnItsSide(position, site.owner) == noCorner ? nullptr : &rebuildFirst_;
    }

    void tellOf(const OpenState& position, Seat seat, std::vector<Text>& facts) const {
        for (const CornerId corner : position.players[seat].buildings) {
            if (position[onItsSide_][corner]) {
                facts.emplace_back("a city on its side at {}", position.rules->corners[corner].corner);
            }
        }
    }

    const Improvements& improvements_;
    const Knights& knights_;
    ScoreSource defender_;
    /// A sacked city for which the stock had no settlement. It counts as one.
    Row<CornerId, bool> onItsSide_;
    Text rebuildFirst_{"the city on its side must be rebuilt first"};
    Step losing_{};
    Happening neared_{};
    Happening landed_{};
    Happening sacked_{};
};

} // namespace

void installFleet(Rulebook& book) {
    book.need<Fleet>();
}

} // namespace tilewright::catan::cities_and_knights
