#include "model/carcassonne/modules/abbey_and_mayor/abbey_and_mayor.h"
#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/narration.h"

#include <algorithm>
#include <bit>
#include <iterator>

namespace tilewright::carcassonne::abbey {
namespace {

/// An abbey is connected to all that ends at its walls.
void forEachConnected(const State& state, PieceKind abbeyPiece, Node from, const auto& visit) {
    const Board& board = state.board;
    const auto isAbbey = [&](const Laid& tile) { return tile.table->piece == abbeyPiece; };
    board.forEachNode(from, [&](Node node) {
        const Laid& tile = board.tileOf(node);
        for (std::uint32_t rest = board.partOf(node).touches; rest != 0; rest &= rest - 1) {
            visit(tile.firstNode + std::countr_zero(rest));
        }
        for (const Side side : every<Side>) {
            const Laid* other = board.tileAt(neighbour(tile.at, side));
            const PartIndex facing = other == nullptr ? noPart : other->face().sideParts[opposite(side)];
            if (isAbbey(tile) && facing != noPart) {
                visit(other->node(facing));
            } else if (other != nullptr && isAbbey(*other) && tile.face().sideParts[side] == board.indexOfPart(node)) {
                visit(other->firstNode);
            }
        }
    });
}

class Wagons {
public:
    Wagons(const Options& chosen, Rulebook& book)
        : wagon_(book.pieces.at("wagon")), abbey_(book.pieces.at("abbey")),
          followsRoads_(chosen[wagonMoves] == WagonMoves::Connected) {
        const std::size_t most = mostSeats * static_cast<std::size_t>(book.pieces[wagon_].stock.most());
        scored_ = book.plan.list<PlacedFigure>(most);
        book.most.tasks += most;
        drive_ = book.moves.add({.key = "move-wagon",
                                 .title = Text("Move the wagon"),
                                 .target = Target::Place,
                                 .piece = wagon_,
                                 .describe = worded("Move the wagon to {}", blank::part),
                                 .play = placeFigure,
                                 .namesPlayer = true,
                                 .bringsBack = true});
        driving_ = book.addStep({.key = "wagon", .asks = Text("move the wagon on, or pass"), .mayPass = true},
                                method<&Wagons::offer>(this));
        book.hooks.featureScored.add(method<&Wagons::note>(this));
        book.steps[Step::Score].run.add(method<&Wagons::askOwners>(this));
    }

private:
    void note(State& state, Node node) const {
        if (!state.isOver && !state.board.region(node).isConverted) {
            std::ranges::copy_if(state.figures, std::back_inserter(state[scored_]), [&](const PlacedFigure& figure) {
                return figure.kind == wagon_ && standsOn(state, figure, node);
            });
        }
    }

    void askOwners(State& state) const {
        for (int steps = 0; steps < state.players; ++steps) {
            for (const PlacedFigure& figure : state[scored_]) {
                if (figure.owner == state.seatAfter(state.inTurn, steps)) {
                    state.schedule({.step = driving_, .seat = figure.owner, .item = figure.node});
                }
            }
        }
        state[scored_].clear();
    }

    void offer(const State& state, Moves& moves) const {
        // A referee may have put it down meanwhile.
        if (state.supply(state.decider(), wagon_) == 0) {
            return;
        }
        const Node from = state.task.item;
        const auto offerTo = [&](Node node) {
            const Move move = moveTo(state, drive_, node);
            if (isOpenToClaim(state, node) && mayStandOn(state, wagon_, node) &&
                std::ranges::count(moves.all(), move) == 0) {
                moves.add(move);
            }
        };
        if (followsRoads_) {
            forEachConnected(state, abbey_, from, offerTo);
            return;
        }
        forEachOpenPart(state, [&](Node node) {
            if (areNear(state.board.tileOf(node).at, state.board.tileOf(from).at)) {
                offerTo(node);
            }
        });
    }

    PieceKind wagon_;
    PieceKind abbey_;
    bool followsRoads_;
    /// They are back in the supply, and listed here as they stood.
    engine::Slot<engine::List<PlacedFigure>> scored_;
    MoveKind drive_;
    Step driving_;
};

} // namespace

void installWagons(const Options& chosen, Rulebook& book) {
    book.parts.need<Wagons>(chosen, book);
}

} // namespace tilewright::carcassonne::abbey
