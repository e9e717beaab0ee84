#include "model/carcassonne/play/refusals.h"

#include "model/carcassonne/play/choices.h"
#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/placement.h"

#include <algorithm>

namespace tilewright::carcassonne {
namespace {

Text whyNotThere(const State& state, PieceKind kind, Node node, const FigureObjections& objections) {
    const PieceRule& piece = state.rules->pieces[kind];
    const Region& region = state.board.region(node);
    if (!piece.footing.contains(region.kind) || piece.role == Role::Fixture) {
        return kind == PieceKind::Follower && region.kind == FeatureKind::Field
                   ? Text("this game is played without farmers")
                   : Text("a {} cannot stand on a {}", piece.name, region.kind);
    }
    if (state.board.partOf(node).closedTo[indexOf(kind)]) {
        return Text("a {} cannot stand on a {}", piece.name, kindOf(state.board.partOf(node).feature));
    }
    if (!objections.first.empty()) {
        return objections.first;
    }
    if (&state.board.tileOf(node) != &state.newTile() && !objections.reachesOtherTiles) {
        return Text("a {} goes on the tile just placed, at {}", piece.name, state.newTile().at);
    }
    if (piece.role == Role::Helper && !hasFollowerOn(state, state.inTurn, node)) {
        return Text("a {} needs one of its owner's followers on that {}", piece.name, region.kind);
    }
    const auto* holder =
        std::ranges::find_if(state.figures, [&](const PlacedFigure& each) { return standsOn(state, each, node); });
    if (piece.isFollower() && holder != state.figures.end()) {
        return Text("that {} is already held by {}'s {} at {}", region.kind, playerName(holder->owner),
                    state.rules->pieces[holder->kind].name, holder->at);
    }
    if (state.supply(state.inTurn, kind) == 0) {
        return Text("{} has no {} left", playerName(state.inTurn), piece.name);
    }
    return objections.last;
}

/// The move that lays a tile from a player's supply, if the rulebook has one.
std::optional<MoveKind> ownTileMoveOf(const Rulebook& rules) {
    for (const MoveKind kind : rules.moves.ids()) {
        if (rules.moves[kind].target == Target::Opening && kind != MoveKind::PlaceTile) {
            return kind;
        }
    }
    return std::nullopt;
}

/// `table` picks the rulebook's table that the key should be in.
Text unknownWord(const Rulebook& rules, auto table, const std::string& key, const char* complaint) {
    if ((rules.*table).find(key)) {
        return {};
    }
    const std::shared_ptr<const Rulebook> unabridged = rules.unabridged();
    const std::vector<std::string_view> known = ((*unabridged).*table).keys();
    return std::ranges::count(known, key) > 0 ? Text() : Text(complaint, key, nearestWord(known, key));
}

/// The words of an entry that may belong to a module that is off.
Text wordsOfEntry(const Rulebook& rules, auto table, auto words, const std::string& key) {
    const std::shared_ptr<const Rulebook> unabridged = (rules.*table).find(key) ? nullptr : rules.unabridged();
    const auto& entries = (unabridged ? *unabridged : rules).*table;
    const auto id = entries.find(key);
    return id ? entries[*id].*words : Text::verbatim(key);
}

} // namespace

Text whyNoDraw(const State& state, TileKind tile) {
    const TileTable& table = (*state.rules)[tile];
    const Pack& pack = state.pack;
    if (const std::optional<Text> why = state.rules->hooks.whyNoDraw.first(state)) {
        return *why;
    }
    if (table.count == 0) {
        return Text("{} is not in play in this scenario", *table.tile);
    }
    if (pack.leftOf(tile) == 0) {
        return Text("{} is used up: the game has {}", *table.tile, Text::counted(table.count, "{} copy", "{} copies"));
    }
    if (pack.piles[table.pile].isHeldBack) {
        return Text(table.stack.whyHeldBack, *table.tile);
    }
    for (std::size_t pile = state.isOver ? 0 : pack.piles.size(); pile-- > 0;) {
        if (pack.piles[pile].isOpen(pack.openRank())) {
            return Text("{} cannot be drawn before {}", *table.tile, Text(state.rules->stacks[pile].word.label));
        }
    }
    return Text("the game is over");
}

Text whyNoPlacement(const State& state, Cell at, Rotation rotation) {
    const std::vector<Objection> objections = objectionsTo(state, {state.held, at, rotation});
    const Text why = objections.empty() ? Text("it does not fit") : objections.front().why;
    return Text("{} cannot go at {}: {}", *(*state.rules)[state.held].tile, at, why);
}

Text whyNotSetAside(const Game& game) {
    return Text("{} cannot be set aside, since cell {} takes it", *game.rules()[game.state().held].tile,
                std::ranges::find_if(game.moves(), isFree)->at);
}

Text whyNoOwnTile(const State& state, Cell at) {
    const Rulebook& rules = *state.rules;
    const std::optional<MoveKind> kind = ownTileMoveOf(rules);
    if (!kind) {
        const std::shared_ptr<const Rulebook> unabridged = rules.unabridged();
        const PieceKind piece = unabridged->moves[ownTileMoveOf(*unabridged).value()].piece;
        return Text("this game is played without {}", unabridged->pieces[piece].several());
    }
    if (state.isOver) {
        return Text("the game is over");
    }
    const MoveRule& rule = rules.moves[*kind];
    if (state.supply(state.inTurn, rule.piece) == 0) {
        return Text("{} has no {} left", playerName(state.inTurn), rules.pieces[rule.piece].name);
    }
    return rule.whyNot ? rule.whyNot(state, {.kind = *kind, .at = at}) : Text("it does not fit");
}

Text whyNoFigure(const State& state, const FollowerChoice& follower) {
    const Rulebook& rules = *state.rules;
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
    const std::optional<PieceKind> piece = rules.pieces.find(follower.figure.text);
    if (!piece || rules.pieces[*piece].stock.most() == 0) {
        return Text("this game is played without the {}", titleOf(rules, follower.figure));
    }
    FigureObjections objections;
    rules.hooks.objectToFigure(state, *piece, named.front(), objections);
    const Text why = whyNotThere(state, *piece, named.front(), objections);
    return why.empty() ? Text("{} has taken another action in this turn", playerName(state.inTurn)) : why;
}

Text whyNoChoice(const Rulebook& rules, const RecordedChoice& choice) {
    if (choice.referee) {
        return choice.during.empty()
                   ? Text("the referee's step comes after the end of its turn")
                   : Text("the referee's step is made during “{}”, which does not come at that point of the turn",
                          choice.during);
    }
    const Text title = choice.rule.empty() ? titleOf(rules, choice.action) : Text::verbatim(choice.rule);
    return choice.at ? Text("the choice \"{}\" at {} is not open in this turn", title, *choice.at)
                     : Text("the choice \"{}\" is not open in this turn", title);
}

Text titleOf(const Rulebook& rules, const MoveId& action) {
    return wordsOfEntry(rules, &Rulebook::moves, &MoveRule::title, action.text);
}

Text titleOf(const Rulebook& rules, const PieceId& piece) {
    return wordsOfEntry(rules, &Rulebook::pieces, &PieceRule::name, piece.text);
}

Text unknownWordIn(const Rulebook& rules, const RecordedTurn& turn) {
    const auto unknownFigure = [&](const PieceId& figure) {
        return unknownWord(rules, &Rulebook::pieces, figure.text, "there is no figure \"{}\"; the nearest is \"{}\"");
    };
    Text complaint = turn.follower ? unknownFigure(turn.follower->figure) : Text();
    for (const RecordedChoice& choice : turn.choices) {
        if (complaint.empty()) {
            complaint = unknownWord(rules, &Rulebook::moves, choice.action.text,
                                    "there is no action \"{}\"; the nearest is \"{}\"");
        }
        if (complaint.empty() && choice.figure) {
            complaint = unknownFigure(*choice.figure);
        }
        if (complaint.empty() && choice.from) {
            complaint = unknownFigure(choice.from->figure);
        }
    }
    return complaint;
}

} // namespace tilewright::carcassonne
