#include "model/carcassonne/play/refusals.h"

#include "model/carcassonne/play/choices.h"
#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/placement.h"

#include <algorithm>

namespace tilewright::carcassonne {
namespace {

Text whyNotThere(const State& state, FigureKind figure, Node node, Seat seat) {
    const Region& region = state.board.region(node);
    const Cell at = state.board.tileOf(node).at;
    if (!state.rules->footing[figure].contains(region.kind)) {
        return figure == FigureKind::Follower && region.kind == FeatureKind::Field
                   ? Text("this game is played without farmers")
                   : Text("a {} cannot stand on a {}", figure, region.kind);
    }
    if (state.dragon == at) {
        return Text("the dragon is at {}, and no figure may join it", at);
    }
    if (at != state.newTile().at && (!state.newTileHas(Mark::Portal) || !isFollower(figure))) {
        return Text("a {} goes on the tile just placed, at {}", figure, state.newTile().at);
    }
    if (!isFollower(figure) && !hasFollowerOn(state, seat, node)) {
        return Text("a {} needs one of its owner's followers on that {}", figure, region.kind);
    }
    const auto holder =
        std::ranges::find_if(state.figures, [&](const PlacedFigure& each) { return standsOn(state, each, node); });
    if (isFollower(figure) && holder != state.figures.end()) {
        return Text("that {} is already held by {}'s {} at {}", region.kind, playerName(holder->owner), holder->kind,
                    holder->at);
    }
    if (at != state.newTile().at && region.isFinished()) {
        return Text("a magic portal does not lead to a finished {}", region.kind);
    }
    return {};
}

} // namespace

Text whyNoDraw(const State& state, TileKind tile) {
    const TileTable& table = (*state.rules)[tile];
    if (const std::optional<TileKind> lot = state.player(state.inTurn).lot) {
        return Text("{} has to place {}, from the bazaar", playerName(state.inTurn), *(*state.rules)[*lot].tile);
    }
    if (table.count == 0) {
        return Text("{} is not in play in this scenario", *table.tile);
    }
    if (state.pack.left[static_cast<std::size_t>(tile)] == 0) {
        return Text("{} is used up: the game has {}", *table.tile, Text::counted(table.count, "{} copy", "{} copies"));
    }
    if (table.stack == Stack::Dragon && !state.pack.dragonsJoined) {
        return Text("{} shows the dragon, and stays out until a volcano is laid", *table.tile);
    }
    if (state.step == Step::Over) {
        return Text("the game is over");
    }
    const Stack first = state.pack.openStacks().contains(Stack::River) ? Stack::River : state.pack.openStacks().front();
    return Text("{} cannot be drawn before {}", *table.tile, first);
}

Text whyNoPlacement(const State& state, Cell at, Rotation rotation) {
    const TileKind tile = state.tile.held.value_or(0);
    const std::vector<Objection> refusals = objectionsTo(state, {tile, at, rotation});
    const Text why = refusals.empty() ? Text("it does not fit") : refusals.front().why;
    return Text("{} cannot go at {}: {}", *(*state.rules)[tile].tile, at, why);
}

Text whyNotSetAside(const State& state) {
    const auto fit = std::ranges::find(state.moves, 0, &Move::value);
    return Text("{} cannot be set aside, since cell {} takes it", *(*state.rules)[state.tile.held.value_or(0)].tile,
                fit->at);
}

Text whyNoAbbey(const State& state, Cell at) {
    if (!state.rules->abbey) {
        return Text("this game is played without abbeys");
    }
    if (state.step == Step::Over) {
        return Text("the game is over");
    }
    if (state.player(state.inTurn).abbeys == 0) {
        return Text("{} has no abbey left", playerName(state.inTurn));
    }
    const Opening* opening = state.board.openingAt(at);
    if (opening == nullptr || opening->neighbours < 4) {
        return Text("an abbey needs an empty cell with tiles on all four sides, and {} is not one", at);
    }
    const std::vector<Objection> refusals = objectionsTo(state, {*state.rules->abbey, at});
    return refusals.empty() ? Text("no abbey may be placed while tiles from the bazaar wait") : refusals.front().why;
}

Text whyNoFigure(const State& state, const FollowerChoice& follower) {
    const Seat seat = state.inTurn;
    const Cell at = follower.at.value_or(state.newTile().at);
    const Laid* tile = state.board.tileAt(at);
    if (tile == nullptr) {
        return Text("there is no tile at {}", at);
    }
    const std::vector<Node> named = partsNamed(state.board, *tile, follower.feature, follower.edge);
    if (named.empty()) {
        return follower.edge ? Text("the tile at {} has no {} on its {} edge", at, follower.feature,
                                    std::visit([](auto edge) { return Text("{}", edge); }, *follower.edge))
                             : Text("the tile at {} has no {}", at, follower.feature);
    }
    if (state.rules->stock[follower.figure] == 0) {
        return Text("this game is played without the {}", follower.figure);
    }
    if (Text why = whyNotThere(state, follower.figure, named.front(), seat); !why.empty()) {
        return why;
    }
    if (state.player(seat).supply[follower.figure] == 0) {
        return Text("{} has no {} left", playerName(seat), follower.figure);
    }
    if (state.step == Step::Act && !state.mayPass) {
        return Text("the princess has to send a knight home");
    }
    return Text("{} has taken another action in this turn", playerName(seat));
}

Text whyNoChoice(const RecordedChoice& choice) {
    return choice.at ? Text("the choice \"{}\" at {} is not open in this turn", choice.action, *choice.at)
                     : Text("the choice \"{}\" is not open in this turn", choice.action);
}

} // namespace tilewright::carcassonne
