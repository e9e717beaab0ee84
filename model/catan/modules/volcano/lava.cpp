#include "model/catan/modules/volcano/towers.h"
#include "model/catan/play/referee.h"
#include "model/catan/play/wording.h"

#include <optional>

namespace tilewright::catan::volcano {
namespace {

class Lava {
public:
    explicit Lava(Rulebook& book) : towers_(book.parts.find<Towers>()) {
        using namespace says;
        erupted_ = book.events.add(
            {"erupted", sentence("The volcano at {} erupts towards {}.", at, to), true, EventRule::Mark::Flow});
        tookWall_ = book.events.add({"lava-took-wall", sentence("Lava takes {}'s wall at {}.", who, at)});
        struck_ = book.events.add(
            {"lava-struck", sentence("Lava strikes {}'s {} at {}, which costs {}.", who, piece, at, points)});
        eruption_ = book.steps.add(
            book[lavaDie] == LavaDie::Reroll
                ? StepRule{"lava-die", StepKind::Chance, "throw the die for the lava", listDieFaces,
                           method<&Lava::eruptByDie>(this)}
                : StepRule{.key = "eruption", .play = [this](State& state, const Task& task, const Move&) {
                               pour(state, task.at.hex(), state.now.red);
                           }});
        for (const HexFacts& facts : book.hexes.values) {
            if (facts.hex.terrain == Terrain::Volcano) {
                ++book.taskRoom;
                for (const CornerName name : every<CornerName>) {
                    book.corners[facts.corners[indexOf(name)]].hazard +=
                        36 * lavaChance(facts.hex, name, book[lavaDie]);
                }
            }
        }
        book.hooks.afterHarvest.add(method<&Lava::wake>(this));
        book.hooks.extraTarget.add([penalty = book[robberPenalty]](const OpenState& position, Seat seat) {
            const HexId hex = position.robber();
            return hex != noHex && position.rules->hexes[hex].hex.terrain == Terrain::Volcano &&
                           position.grounds[hex].settlers.contains(seat)
                       ? penalty
                       : 0;
        });
    }

private:
    void wake(State& state) const {
        state.forHexesNumbered(state.now.roll(), [&](HexId hex) {
            if (state.rules->hexes[hex].hex.terrain == Terrain::Volcano && !state.grounds[hex].blocked) {
                state.schedule({.step = eruption_, .seat = state.current, .at = hex});
            }
        });
    }

    void eruptByDie(State& state, const Task& task, const Move& move) const {
        state.tell({.what = Happening::DieRolled, .seat = task.seat, .amount = move.red});
        pour(state, task.at.hex(), move.red);
    }

    void pour(State& state, HexId source, int face) const {
        const HexFacts& facts = state.rules->hexes[source];
        const CornerId corner = facts.corners[indexOf(stepped(facts.hex.cornerOne, face - 1))];
        state.tell({.what = erupted_, .at = source, .to = corner});
        if (const Site& site = state.sites[corner]; site.wall) {
            state.tell({.what = tookWall_, .seat = site.owner, .at = corner});
            removeWall(state, corner);
        } else if (site.hasBuilding && (towers_ == nullptr || !towers_->topple(state, source, corner))) {
            knockDown(state, corner);
        }
    }

    void knockDown(State& state, CornerId corner) const {
        const Site site = state.sites[corner];
        const std::optional<PieceId> next = stepDownFrom(state, corner);
        const auto pointsFor = [&](PieceId piece) { return state.rules->pieces[piece].building->points; };
        state.tell({.what = struck_,
                    .seat = site.owner,
                    .piece = site.piece,
                    .at = corner,
                    .amount = pointsFor(site.piece) - (next ? pointsFor(*next) : 0)});
        next ? replaceBuilding(state, corner, *next) : removeBuilding(state, corner);
    }

    const Towers* towers_;
    Step eruption_{};
    Happening erupted_{};
    Happening tookWall_{};
    Happening struck_{};
};

/// It blocks a volcano for as long as it stays.
void putStorm(FigureId figure, State& state, HexId to) {
    if (const HexId from = std::exchange(state.figures[figure], to); from != noHex) {
        state.grounds[from].blocked = false;
    }
    if (to != noHex) {
        state.grounds[to].blocked = state.rules->hexes[to].hex.terrain == Terrain::Volcano;
    }
}

void sendStorm(State& state, Seat seat, FigureId figure, HexId to) {
    const HexFacts& facts = state.rules->hexes[to];
    putStorm(figure, state, to);
    moveFigure(state, seat, figure, to);
    for (const EdgeId edge : facts.edges) {
        if (facts.hex.terrain != Terrain::Volcano && state.lanes[edge].owner != nobody) {
            removeRoute(state, edge);
        }
    }
}

double rateStorm(Plan& plan, const Move& move) {
    const HexId hex = move.at.hex();
    if (plan.seen.rules.hexes[hex].hex.terrain == Terrain::Volcano) {
        return -1;
    }
    return plan.seen.scourgeOf(hex) > 0 ? plan.seen.harmToRoutes(hex, std::nullopt) : -2;
}

} // namespace

void installLava(Rulebook& book) {
    book.need<Lava>();
}

void installStorm(Rulebook& book) {
    const FigureId figure = book.figures.at("storm");
    const Action action = book.moves.add(
        {.key = "storm",
         .name = "Storm",
         .form = onHex,
         .look = book.figures[figure].look,
         .play = [figure](State& state, Seat seat, const Move& move) { sendStorm(state, seat, figure, move.at.hex()); },
         .rateChoice = rateStorm});
    if (!book.figures[figure].isInPlay) {
        return;
    }
    book.referee.addPiece(
        refereesFigure(book, figure, [](const HexFacts&) { return true; }, std::bind_front(putStorm, figure)));
    // Whoever may move the robber may move it instead.
    book.hooks.listVillains.add([figure, action](const State& state, const Task& task, Moves& moves) {
        for (const HexId hex : state.grounds.ids()) {
            if ((task.figure == anyFigure || task.figure == FigureId::Robber) && hex != state.figures[figure]) {
                moves.add(action, hex);
            }
        }
    });
}

} // namespace tilewright::catan::volcano
