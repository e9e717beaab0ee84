#pragma once

#include "model/catan/bots/plan.h"
#include "model/catan/modules/modules.h"
#include "model/catan/play/deeds.h"
#include "model/catan/play/wording.h"

namespace tilewright::catan::lighthouses {

using namespace play;

inline constexpr auto worth = numberOption("lighthouses", "points", "Points for a lighthouse", 1, smallRange);

inline void addContents(const Scenario&, Contents& contents) {
    contents.pieces.add({.key = "lighthouse",
                         .name = Text("lighthouse"),
                         .several = "{} lighthouses",
                         .look = Emblem{Icon::Tower},
                         .stock = 2,
                         .price = {{Good::Brick, 1}, {Good::Ore, 2}}});
    contents.scores.add({"lighthouses", Text("lighthouses")});
}

class Lighthouses {
public:
    explicit Lighthouses(Rulebook& book)
        : piece_(book.pieces.at("lighthouse")), score_(book.scores.at("lighthouses")), points_(book[worth]),
          called_(book.plan.slot<ByGood<bool>>()) {
        build_ = book.moves.add({.key = "lighthouse",
                                 .name = "Lighthouse",
                                 .form = onCorner,
                                 .piece = piece_,
                                 .price = book.pieces[piece_].price,
                                 .play = method<&Lighthouses::build>(this),
                                 .rateDeed = [](Plan&, const Move&) { return band::spare; }});
        call_ = book.moves.add({.key = "call",
                                .name = "Call a ship of {}",
                                .form = withGood,
                                .rateChoice = [](Plan& plan, const Move& move) { return plan.gainOf(move.good); }});
        calling_ = book.steps.add({"calling", StepKind::Choice, "call a ship in", method<&Lighthouses::listShips>(this),
                                   method<&Lighthouses::call>(this)});
        landed_ = book.events.add({"landed", says::sentence("A ship brings {} to {}.", says::goods, says::who)});
        book.hooks.listBuilds.add(method<&Lighthouses::listSites>(this));
    }

private:
    void listSites(const State& state, Seat seat, Moves& moves) const {
        for (const CornerId corner : state.players[seat].reach) {
            if (state.stock(seat, piece_) > 0 && canBuy(state, seat, piece_) && state.sites[corner].owner == nobody) {
                moves.add(build_, corner);
            }
        }
    }

    void build(State& state, Seat seat, const Move& move) const {
        state.tell({.what = Happening::Built, .seat = seat, .piece = piece_, .at = move.at});
        putPawn(state, seat, piece_, move.at.corner());
        addPoints(state, seat, score_, points_);
        state.schedule({.step = calling_, .seat = seat});
    }

    void listShips(const State& state, const Task&, Moves& moves) const {
        for (const Good good : resources) {
            if (!state[called_][good]) {
                moves.add(call_, good);
            }
        }
    }

    void call(State& state, const Task& task, const Move& move) const {
        state[called_][move.good] = true;
        takeFromBank(state, task.seat, move.good, 2, landed_);
    }

    PieceId piece_;
    ScoreSource score_;
    int points_;
    /// The ships that have been called.
    Slot<ByGood<bool>> called_;
    Action build_{};
    Action call_{};
    Step calling_{};
    Happening landed_{};
};

inline void explain(const Scenario& scenario, const Contents& contents, RuleText& text) {
    text.say("Lighthouses",
             {Text("A lighthouse goes on a free corner of your roads. Its builder calls in a ship with 2 "
                   "of a resource that no ship has brought yet.")});
    text.rows.push_back({Text("Lighthouse"), contents.inWords(contents.pieces[contents.pieces.at("lighthouse")].price),
                         pointCount(scenario.options[worth])});
}

inline RuleModule rules() {
    return {.facts = {.word = {"lighthouses", "Lighthouses"},
                      .summary = "Lighthouses score, and call ships in.",
                      .credit = "Lighthouses are an example from Tilewright's manual.",
                      .options = {&worth}},
            .addContents = addContents,
            .install = [](Rulebook& book) { book.need<Lighthouses>(); },
            .explain = explain};
}

} // namespace tilewright::catan::lighthouses
