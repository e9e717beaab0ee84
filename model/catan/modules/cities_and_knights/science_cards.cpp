#include "model/catan/modules/base/parts.h"
#include "model/catan/modules/cities_and_knights/progress.h"
#include "model/catan/play/scratch.h"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace tilewright::catan::cities_and_knights {
namespace {

void addAlchemist(Rulebook& book, Progress& progress) {
    const Step step =
        book.steps.add({"alchemist", StepKind::Choice, "choose the dice", base::listThrows, base::resolveThrow});
    const auto chooseDice = [step](State& state, Seat seat) {
        state.finishStep();
        state.schedule({.step = step, .seat = seat});
    };
    progress.define(book, "alchemist", Progress::Test(), chooseDice).fault = [](const State&, Seat) {
        return Text("it is played before the roll");
    };
    book.hooks.listBeforeRoll.add([card = book.cards.at("alchemist")](const State& state, Seat seat, Moves& moves) {
        if (state.held(seat, card) > 0) {
            moves.add(Action::Play, card);
        }
    });
}

/// The second token differs from the first, so the first is listed only while there are two kinds to swap.
void listTokens(const State& state, int first, Action action, Moves& moves) {
    const std::size_t before = moves.size();
    int kinds = first == 0 ? 0 : 1;
    for (const int number : {3, 4, 5, 9, 10, 11}) {
        const std::size_t listed = moves.size();
        state.forHexesNumbered(static_cast<std::size_t>(number), [&](HexId hex) {
            if (number != first && !state.rules->hexes[hex].keepsToken) {
                moves.add(action, hex);
            }
        });
        kinds += moves.size() > listed ? 1 : 0;
    }
    if (kinds < 2) {
        moves.keep(before);
    }
}

void swapTokens(State& state, HexId one, HexId other) {
    const auto whereaboutsOf = [&](HexId hex) -> HexId& {
        const auto& tokens = state.rules->tokens[state.grounds[hex].number];
        return state.grounds[*std::ranges::find(tokens, hex, [&](HexId token) { return state.grounds[token].tokenAt; })]
            .tokenAt;
    };
    std::swap(whereaboutsOf(one), whereaboutsOf(other));
    std::swap(state.grounds[one].number, state.grounds[other].number);
}

/// First a poor number of the bot's own, and then a good one of somebody else's.
double rateToken(Plan& plan, const Move& move) {
    const Appraisal& seen = plan.seen;
    const HexId hex = move.at.hex();
    const double cards = static_cast<double>(seen.stakeOf(seen.seat, hex)) / seen.pipsOf(hex);
    return seen.view.task().at == Spot() ? cards * (4 - seen.pipsOf(hex))
                                         : seen.pipsOf(hex) - 2 * cards + 0.02 * seen.harmOf(hex);
}

void addInventor(Rulebook& book, Progress& progress) {
    using namespace says;
    const Action token =
        book.moves.add({.key = "token", .name = "Number token", .form = onHex, .rateChoice = rateToken});
    const Happening swapped = book.events.add({"swapped", sentence("{} swaps the numbers at {} and {}.", who, at, to)});
    const Step second =
        book.steps.add({"second-token", StepKind::Choice, "choose the token to swap it with",
                        [token](const State& state, const Task& task, Moves& moves) {
                            listTokens(state, state.grounds[task.at.hex()].number, token, moves);
                        },
                        [swapped](State& state, const Task& task, const Move& move) {
                            swapTokens(state, task.at.hex(), move.at.hex());
                            state.tell({.what = swapped, .seat = task.seat, .at = task.at, .to = move.at});
                        }});
    progress.define(
        book, "inventor", "choose a number token",
        [token](const State& state, const Task&, Moves& moves) { listTokens(state, 0, token, moves); },
        [second](State& state, const Task& task, const Move& move) {
            state.schedule({.step = second, .seat = task.seat, .at = move.at});
        });
}

int hexesSettled(const State& state, Seat seat, Terrain terrain) {
    Scratch& scratch = scratchFor(state);
    const std::uint64_t stamp = ++scratch.stamp;
    int count = 0;
    for (const CornerId corner : state.players[seat].buildings) {
        for (const HexId hex : state.rules->corners[corner].hexes) {
            const bool isNew = std::exchange(scratch.hexes[hex].stamp, stamp) != stamp;
            count += isNew && state.rules->hexes[hex].hex.terrain == terrain ? 1 : 0;
        }
    }
    return count;
}

void addWindfall(Rulebook& book, Progress& progress, const char* key, Terrain terrain) {
    const Good good = goodOf(*resourceOf(terrain));
    progress.define(
        book, key,
        [=](const State& state, Seat seat, Moves&) {
            return state.bank[good] > 0 && hexesSettled(state, seat, terrain) > 0;
        },
        [=](State& state, Seat seat) { takeFromBank(state, seat, good, 2 * hexesSettled(state, seat, terrain)); });
}

void addMedicine(Rulebook& book, Progress& progress) {
    const Price& price = book.priceOf("medicine");
    progress.define(
        book, "medicine", "choose the settlement to enlarge",
        [&price](const State& state, const Task& task, Moves& moves) {
            if (canPay(state, task.seat, price)) {
                listUpgrades(state, task.seat, state.rules->firstUpgrade(), moves);
            }
        },
        [&price](State& state, const Task& task, const Move& move) {
            payPrice(state, task.seat, price);
            playFree(state, task, move);
        });
}

} // namespace

void installScienceCards(Rulebook& book) {
    Progress& progress = book.need<Progress>();
    const Improvements& improvements = book.need<Improvements>();
    addAlchemist(book, progress);
    progress.define(
        book, "crane", "choose the cheaper improvement",
        [&improvements](const State& state, const Task& task, Moves& moves) {
            improvements.list(state, task.seat, 1, moves);
        },
        [&improvements](State& state, const Task& task, const Move& move) {
            improvements.improve(state, task.seat, move.good, 1);
        });
    progress.define(book, "engineer", "place the free wall", forSeat(listWalls), playFree);
    addInventor(book, progress);
    addWindfall(book, progress, "irrigation", Terrain::Fields);
    addWindfall(book, progress, "mining", Terrain::Mountains);
    addMedicine(book, progress);
    progress.define(book, "progress-road-building", Step::FreeRoute, 2);
}

} // namespace tilewright::catan::cities_and_knights
