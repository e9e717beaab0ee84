#include "model/carcassonne/modules/princess_and_dragon/dragon.h"

#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/referee.h"
#include "model/carcassonne/play/refusals.h"

#include <utility>

namespace tilewright::carcassonne::princess {
namespace {

constexpr std::size_t dragonSteps = 6;

} // namespace

Dragon::Dragon(const Options& chosen, Rulebook& book)
    : piece_(book.pieces.at("dragon")), pile_(book.find(dragonStack)), at_(book.plan.slot<std::optional<Cell>>()),
      banned_(book.plan.slot<std::optional<Cell>>()), trail_(book.plan.list<Cell>(dragonSteps + 1)) {
    eaten_ =
        book.events.add({"eaten", worded("The dragon eats {}'s {} at {}", blank::player, blank::piece, blank::cell)});
    move_ = book.moves.add({.key = "move-dragon",
                            .title = Text("Move the dragon"),
                            .target = Target::Tile,
                            .piece = piece_,
                            .describe = worded("Move the dragon to {}", blank::cell),
                            .play = method<&Dragon::takeStep>(this)});
    flight_ = book.addStep({.key = "dragon", .asks = Text("move the dragon")}, method<&Dragon::offerSteps>(this));
    const Step moment = chosen[dragonMoves] == DragonMoves::BeforeScoring ? Step::BeforeScoring : Step::AfterScoring;
    book.steps[moment].run.add(method<&Dragon::wake>(this));
    book.hooks.tileLaid.add([this](State& state) {
        if (state.newTileHas(Mark::Volcano)) {
            land(state, state.newTile().at);
        }
    });
    book.hooks.objectToFigure.add([this](const State& state, PieceKind, Node node, FigureObjections& objections) {
        if (state[at_] == state.board.tileOf(node).at) {
            objections.first = Text("the dragon is at {}, and no figure may join it", *state[at_]);
        }
    });
    book.hooks.show.add(method<&Dragon::show>(this));
    if (book.pieces[piece_].common > 0) {
        book.referee.addPiece(refereesDragon(
            book, at_, [this](State& state, std::optional<Cell> to) { to ? land(state, *to) : moveTo(state, to); }));
    }
}

RefereeTables::Piece refereesDragon(const Rulebook& book, engine::Slot<std::optional<Cell>> at,
                                    const std::function<void(State&, std::optional<Cell>)>& send) {
    using Stands = RefereeTables::Stands;
    RefereeTables::Piece piece = refereesPiece(book, book.pieces.at("dragon"));
    piece.left = [at](const State& state, Seat) { return state[at] ? 0 : 1; };
    piece.places = everyTile;
    piece.standing = [at](const State& state) { return state[at] ? Stands{{nobody, {*state[at]}}} : Stands(); };
    piece.put = [send](State& state, const RefereeTables::Stand& stand) { send(state, stand.at.at); };
    piece.lift = [send](State& state, const RefereeTables::Stand&) { send(state, std::nullopt); };
    return piece;
}

void Dragon::land(State& state, Cell at) const {
    moveTo(state, at);
    if (pile_) {
        state.pack.piles[*pile_].isHeldBack = false;
    }
}

void Dragon::banFrom(State& state, std::optional<Cell> cell) const {
    state[banned_] = cell;
}

void Dragon::moveTo(State& state, std::optional<Cell> at) const {
    if (const std::optional<Cell> left = std::exchange(state[at_], at)) {
        state.board.unbar(*left);
    }
    if (at) {
        state.board.bar(*at);
    }
}

void Dragon::wake(State& state) const {
    if (state[at_] && state.newTileHas(Mark::Dragon)) {
        state[trail_].clear();
        state[trail_].push_back(*state[at_]);
        state.schedule({flight_});
    }
}

void Dragon::offerSteps(const State& state, Moves& moves) const {
    // A referee may have taken it away in its flight.
    if (!state[at_]) {
        return;
    }
    for (const Side side : every<Side>) {
        const Cell next = neighbour(*state[at_], side);
        if (state.board.tileAt(next) != nullptr && state[banned_] != next && !state[trail_].contains(next)) {
            moves.add({.kind = move_, .at = next});
        }
    }
}

void Dragon::takeStep(State& state, const Move& move) const {
    moveTo(state, move.at);
    sendHomeIf(
        state,
        [&](const PlacedFigure& figure) { return figure.at == move.at && isExposed(state, figure, Threat::Dragon); },
        eaten_);
    sendAbandonedHome(state);
    state[trail_].push_back(move.at);
    if (state[trail_].size() <= dragonSteps) {
        state.schedule({flight_, state.seatAfter(state.decider())});
    }
}

void Dragon::show(const State& state, Scene& scene) const {
    if (state[at_]) {
        scene.pieces.push_back({state.rules->pieces[piece_].look, {*state[at_]}, -1});
    }
    if (state.task.step == flight_) {
        scene.trail.assign(state[trail_].begin(), state[trail_].end());
    }
}

} // namespace tilewright::carcassonne::princess
