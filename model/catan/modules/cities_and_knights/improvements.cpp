#include "model/catan/modules/cities_and_knights/improvements.h"

#include "model/catan/play/standing.h"
#include "model/catan/play/wares.h"
#include "model/catan/play/wording.h"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace tilewright::catan::cities_and_knights {

Improvements::Improvements(Rulebook& book)
    : science(book.goods.at("paper")), trade(book.goods.at("cloth")), politics(book.goods.at("coin")),
      tracks{science, trade, politics}, levels(book.plan.row<Seat, ByGood<std::uint8_t>>(book.seats())),
      titles(book.plan.slot<ByGood<Title>>()), towers(book.plan.row<CornerId, bool>(book.corners.size())),
      score_(book.scores.at("metropolises")) {
    for (HexFacts& facts : book.hexes.values) {
        const Good resource = facts.resource;
        facts.second = resource == Good::Lumber ? science
                       : resource == Good::Wool ? trade
                       : resource == Good::Ore  ? politics
                                                : resource;
    }
    addMoves(book);
    addHooks(book);
}

void Improvements::addMoves(Rulebook& book) {
    const auto level = [this](Plan& plan, const Move& move) {
        return levelOf(plan.seen.position, plan.seen.seat, move.good);
    };
    improve_ = book.moves.add(
        {.key = "improve",
         .name = "Improve",
         .form = withGood,
         .play = [this](State& state, Seat seat, const Move& move) { improve(state, seat, move.good, 0); },
         .label =
             [this](const State& state, const Move& move) {
                 return Text("Improve {} to {}", nameOf(move.good), levelOf(state, state.task().seat, move.good) + 1);
             },
         .fault = method<&Improvements::faultOf>(this),
         .rateDeed = [level](Plan& plan, const Move& move) { return band::points - 20 + level(plan, move); },
         .rateChoice = level});
    metropolis = book.moves.add(
        {.key = "metropolis", .name = "Metropolis", .form = onCorner, .rateChoice = [](Plan& plan, const Move& move) {
             return 50 + plan.seen.upgradeWorth(move.at.corner());
         }});
    choose_ = book.steps.add({"metropolis", StepKind::Choice, "choose a city for the metropolis",
                              [this](const State& state, const Task& task, Moves& moves) {
                                  listTowerSites(state, task.seat, {.action = metropolis}, moves);
                              },
                              [this](State& state, const Task& task, const Move& move) {
                                  crown(state, task.seat, task.good, move.at.corner());
                              },
                              [this](const State&, const Task& task) { return nameOf(task.good); }});
    improved_ = book.events.add({"improved", [this](const Phrases& words) {
                                     return Text("{} improves {} to level {}.", words.who, nameOf(words.event.good),
                                                 words.amount);
                                 }});
    crowned_ = book.events.add({"crowned", [this](const Phrases& words) {
                                    return Text("{} raises a tower of {} at {}.", words.who, nameOf(words.event.good),
                                                words.at);
                                }});
}

void Improvements::addHooks(Rulebook& book) const {
    book.hooks.listBuilds.add([this](const State& state, Seat seat, Moves& moves) { list(state, seat, 0, moves); });
    addSeller(book, [this](const State& state, Seat seat, Wares& wares) {
        for (const Good track : tracks) {
            const int level = std::min(levelOf(state, seat, track) + 1, highestLevel);
            wares.push_back(
                {.name = Text("Improve {} to {}", nameOf(track), level),
                 .price = chargesOf(state, seat, {{track, level}}),
                 .isBoughtBy = movesOf(improve_, track),
                 .hindrance = mayImprove(state, seat, track) ? Text()
                              : levelOf(state, seat, track) == highestLevel
                                  ? Text("It goes no higher.")
                                  : Text("It needs a city, and from level {} one without a tower.", titleLevel)});
        }
    });
    book.bots.invested.add([this](const State& state, Seat seat) {
        int cards = 0;
        for (const Good track : tracks) {
            cards += levelOf(state, seat, track) * (levelOf(state, seat, track) + 1) / 2;
        }
        return cards;
    });
    book.hooks.afterHarvest.add(method<&Improvements::runAqueducts>(this));
    book.hooks.lowerRates.add([this](const OpenState& position, Seat seat, ByGood<std::uint8_t>& rates) {
        for (const Good good : tracks) {
            rates[good] = hasAbility(position, seat, trade) ? std::min<std::uint8_t>(rates[good], 2) : rates[good];
        }
    });
    book.hooks.forbidsGrowth.add(
        [this, why = Text("it has a tower")](const OpenState& position, CornerId corner, PieceId into) {
            return position[towers][corner] && position.rules->pieces[into].building->standsFast ? &why : nullptr;
        });
    book.hooks.standsFast.add([this](const OpenState& position, CornerId corner) { return position[towers][corner]; });
    book.hooks.couldBuildForPoint.add(method<&Improvements::couldRaiseTower>(this));
    book.hooks.show.add(method<&Improvements::show>(this));
    book.hooks.tellOfSeat.add(method<&Improvements::tellOf>(this));
    book.bots.enterGoals.add(method<&Improvements::enterGoals>(this));
}

bool Improvements::mayImprove(const OpenState& position, Seat seat, Good track) const {
    const int level = levelOf(position, seat, track) + 1;
    // The levels that could earn a metropolis need a city to put it on.
    const bool needsSite = level >= titleLevel && position[titles][track].holder != seat;
    return level <= highestLevel && std::ranges::any_of(position.players[seat].buildings, [&](CornerId corner) {
               return needsSite ? takesTower(position, corner) : position.sites[corner].hasCity();
           });
}

void Improvements::list(const State& state, Seat seat, int discount, Moves& moves) const {
    for (const Good track : tracks) {
        if (state.hands[seat][track] + discount > levelOf(state, seat, track) && mayImprove(state, seat, track)) {
            moves.add(improve_, track);
        }
    }
}

Reason Improvements::faultOf(const State& state, Seat seat, const Move& move) const {
    return isBuying(state) ? shortfallOf(state, seat, {{move.good, levelOf(state, seat, move.good) + 1}}) : Reason();
}

void Improvements::improve(State& state, Seat seat, Good track, int discount) const {
    const int level = ++state[levels][seat][track];
    payBank(state, seat, track, level - discount);
    state.now.built = true;
    state.tell({.what = improved_, .seat = seat, .good = track, .amount = level});
    refreshRates(state, seat);
    const Seat holder = state[titles][track].holder;
    if (level >= titleLevel && (holder == nobody || level > levelOf(state, holder, track))) {
        state.schedule({.step = choose_, .seat = seat, .good = track});
    }
    afterImprovement(state, seat);
}

void Improvements::runAqueducts(State& state) const {
    inTurnOrder(state, [&](Seat seat) {
        if (!state.now.paid.contains(seat) && hasAbility(state, seat, science)) {
            state.schedule({.step = Step::TakeResource, .seat = seat});
        }
    });
}

bool Improvements::takesTower(const OpenState& position, CornerId corner) const {
    const Site& site = position.sites[corner];
    return site.hasCity() && !position.rules->pieces[site.piece].building->standsFast && !position[towers][corner];
}

bool Improvements::hasTowerSite(const OpenState& position, Seat seat) const {
    return std::ranges::any_of(position.players[seat].buildings,
                               [&](CornerId corner) { return takesTower(position, corner); });
}

void Improvements::listTowerSites(const OpenState& position, Seat seat, Move move, Moves& moves) const {
    for (const CornerId corner : position.players[seat].buildings) {
        if (takesTower(position, corner)) {
            move.at = corner;
            moves.add(move);
        }
    }
}

void Improvements::raiseTower(State& state, Good track, CornerId corner) const {
    const Seat owner = state.sites[corner].owner;
    state[towers][corner] = true;
    state.tell({.what = crowned_, .seat = owner, .good = track, .at = corner});
    addPoints(state, owner, score_, towerPoints);
}

void Improvements::removeTower(State& state, CornerId corner) const {
    state[towers][corner] = false;
    addPoints(state, state.sites[corner].owner, score_, -towerPoints);
}

void Improvements::crown(State& state, Seat seat, Good track, CornerId corner) const {
    if (const Title before = std::exchange(state[titles][track], {seat, corner}); before.at != noCorner) {
        removeTower(state, before.at);
    }
    raiseTower(state, track, corner);
}

bool Improvements::couldRaiseTower(const State& state, Seat seat) const {
    const auto couldClaim = [&](Good track) {
        const Title& title = state[titles][track];
        if (title.holder == seat) {
            return title.at == noCorner;
        }
        return levelOf(state, seat, track) < highestLevel &&
               (title.holder == nobody || levelOf(state, title.holder, track) < highestLevel);
    };
    return hasTowerSite(state, seat) && (sellsTowers || std::ranges::any_of(tracks, couldClaim));
}

void Improvements::show(const OpenState& position, Standing& standing) const {
    const Rulebook& book = *position.rules;
    for (StandingPiece& piece : standing.pieces) {
        const CornerId corner = book.spotOf(piece.place).corner();
        if (!book.pieces[piece.piece].building || !position[towers][corner]) {
            continue;
        }
        const auto track = std::ranges::find(tracks, corner, [&](Good each) { return position[titles][each].at; });
        const Text& name = book.pieces[piece.piece].name;
        piece.banner = track == tracks.end() ? Tint::Parchment : book.goods[*track].tint;
        piece.description =
            track == tracks.end() ? Text("{} with a tower", name) : Text("{}, first in {}", name, nameOf(*track));
    }
}

void Improvements::tellOf(const OpenState& position, Seat seat, std::vector<Text>& facts) const {
    for (const Good track : tracks) {
        if (const int level = levelOf(position, seat, track); level > 0) {
            facts.emplace_back("{} {}", nameOf(track), level);
        }
    }
}

void Improvements::enterGoals(GoalContest& contest) const {
    const Appraisal& seen = contest.seen;
    for (const Good track : tracks) {
        const int level = levelOf(seen.position, seen.seat, track);
        if (!mayImprove(seen.position, seen.seat, track)) {
            continue;
        }
        Goal goal{.move = {.action = improve_, .good = track}, .worth = 3};
        goal.price[track] = goal.total[track] = level + 1;
        contest.enter(goal);
        const Seat holder = seen.position[titles][track].holder;
        const int crowning =
            holder == nobody ? std::max(titleLevel, level + 1) : levelOf(seen.position, holder, track) + 1;
        if (holder != seen.seat && crowning <= highestLevel && hasTowerSite(seen.position, seen.seat)) {
            goal.total[track] = (crowning * (crowning + 1) - level * (level + 1)) / 2;
            goal.worth = towerPoints * seen.pointWorth + 3 * (crowning - level);
            contest.enter(goal);
        }
    }
}

} // namespace tilewright::catan::cities_and_knights
