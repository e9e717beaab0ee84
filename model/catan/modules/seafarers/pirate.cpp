#include "model/catan/bots/plan.h"
#include "model/catan/modules/seafarers/seafarers.h"
#include "model/catan/play/deeds.h"
#include "model/catan/play/referee.h"
#include "model/catan/play/standing.h"
#include "model/catan/play/wording.h"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace tilewright::catan::seafarers {
namespace {

using namespace play;

double ratePirate(Plan& plan, const Move& move) {
    return move.at == Spot() ? -0.6 : plan.seen.harmToRoutes(move.at.hex(), Way::Water) - 0.5;
}

class Pirate {
public:
    explicit Pirate(Rulebook& book) : figure_(book.figures.at("pirate")), onFrame_(book.plan.slot<bool>()) {
        move_ = book.moves.add(
            {.key = "pirate",
             .name = "Pirate",
             .form = {.place = SpotKind::Hex, .mayLeaveMap = true},
             .look = book.figures[figure_].look,
             .figure = figure_,
             .play = method<&Pirate::raid>(this),
             .label = [](const State&,
                         const Move& move) { return Text(move.at == Spot() ? "Pirate to the frame" : "Pirate"); },
             .rateChoice = ratePirate});
        toFrame_ = book.events.add({"pirate-to-frame", says::sentence("{} moves the pirate to the frame.", says::who)});
        book.hooks.show.add(method<&Pirate::show>(this));
        book.villains.push_back({figure_, method<&Pirate::send>(this)});
        if (!book.figures[figure_].isInPlay) {
            return;
        }
        for (const HexId hex : book.hexes.ids()) {
            if (!isLand(book.hexes[hex].hex.terrain)) {
                sea_.push_back(hex);
            }
        }
        book.hooks.setUp.add(method<&Pirate::setUp>(this));
        book.hooks.listVillains.add(method<&Pirate::list>(this));
        book.hooks.whyBarred.add(method<&Pirate::whyBarred>(this));
        book.referee.addPiece(refereesFigure(
            book, figure_, [](const HexFacts& facts) { return !isLand(facts.hex.terrain); },
            [this](State& state, HexId to) {
                state[onFrame_] = false;
                put(state, to);
            }));
    }

private:
    /// No ship is laid beside him, or sails from there.
    void put(State& state, HexId to) const {
        for (const auto& [hex, sign] : {std::pair(state.figures[figure_], -1), {to, 1}}) {
            for (std::size_t side = 0; hex != noHex && side < 6; ++side) {
                std::uint8_t& barred = state.lanes[state.rules->hexes[hex].edges[side]].barred[Way::Water];
                barred = static_cast<std::uint8_t>(barred + sign);
            }
        }
        state.figures[figure_] = to;
    }

    void setUp(State& state) const {
        const Scenario& scenario = state.rules->scenario;
        state[onFrame_] = scenario.pirate && scenario.hexes.find(*scenario.pirate) == nullptr;
        if (scenario.pirate && scenario.hexes.is(*scenario.pirate, Terrain::Sea)) {
            put(state, state.rules->spotOf(*scenario.pirate).hex());
        }
    }

    void list(const State& state, const Task& task, Moves& moves) const {
        if (task.figure != anyFigure && task.figure != figure_) {
            return;
        }
        for (const HexId hex : sea_) {
            if (hex != state.figures[figure_]) {
                moves.add(move_, hex);
            }
        }
        if (!state[onFrame_] && !sea_.empty()) {
            moves.add(move_);
        }
    }

    void send(State& state, Seat seat, HexId to) const {
        put(state, to);
        moveFigure(state, seat, figure_, to);
    }

    // A move without a hex takes him to the frame, where he robs and stops nobody.
    void raid(State& state, Seat seat, const Move& move) const {
        state[onFrame_] = move.at == Spot();
        if (state[onFrame_]) {
            put(state, noHex);
            state.tell({.what = toFrame_, .seat = seat});
            return;
        }
        send(state, seat, move.at.hex());
        SeatSet owners;
        for (const EdgeId edge : state.rules->hexes[move.at.hex()].edges) {
            if (const Lane& lane = state.lanes[edge]; lane.owner != nobody && lane.way == Way::Water) {
                owners.insert(lane.owner);
            }
        }
        scheduleTheft(state, seat, owners);
    }

    Reason whyBarred(const OpenState& position, Spot at) const {
        // Where roads are barred too, there is another cause.
        const bool isBeside = at.kind() == SpotKind::Edge && position.lanes[at.edge()].barred[Way::Land] == 0 &&
                              std::ranges::count(position.rules->edges[at.edge()].hexes, position.figures[figure_]) > 0;
        return isBeside ? Text("the pirate is beside that edge") : Reason();
    }

    // Any part of the frame is as good as another: where the scenario has him, or else left of the first hex.
    void show(const OpenState& position, Standing& standing) const {
        const Scenario& scenario = position.rules->scenario;
        if (const HexId hex = position.figures[figure_]; hex != noHex) {
            standing.map.pirate = position.rules->hexes[hex].hex.at;
        } else if (!position[onFrame_]) {
            standing.map.pirate.reset();
        } else if (!scenario.pirate || scenario.hexes.find(*scenario.pirate) != nullptr) {
            standing.map.pirate = neighbour(scenario.hexes.begin()->at, Side::W);
        }
    }

    FigureId figure_;
    /// He is on no hex, but still in play.
    Slot<bool> onFrame_;
    std::vector<HexId> sea_;
    Action move_{};
    Happening toFrame_{};
};

} // namespace

void installPirate(Rulebook& book) {
    book.need<Pirate>();
}

} // namespace tilewright::catan::seafarers
