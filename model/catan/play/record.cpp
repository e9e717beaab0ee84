#include "model/catan/play/record.h"

#include "model/catan/play/deeds.h"
#include "model/catan/play/referee.h"
#include "model/catan/play/wording.h"
#include "model/common/overloaded.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

namespace tilewright::catan::play {
namespace {

/// The move as the file has it: "settlement 3,0 NE".
Text quoted(const RecordedMove& recorded) {
    Text words = Text::verbatim(recorded.action.text);
    const auto add = [&](const auto& detail) { words = Text("{} {}", words, detail); };
    const auto addTerms = [&](const auto&... given) { ((given ? add(given->text) : void()), ...); };
    for (const std::string& given : {recorded.rule, recorded.answer}) {
        given.empty() ? void() : add(given);
    }
    addTerms(recorded.good, recorded.wanted, recorded.card);
    if (recorded.player) {
        add(*recorded.player);
    }
    std::ranges::for_each(recorded.dice, add);
    std::ranges::for_each(placesIn(recorded), add);
    return words;
}

/// Sets `id`, or says that the table has no such entry.
template <typename Id, typename Entry>
Reason lookUp(const engine::Register<Id, Entry>& table, const std::optional<Term<Id>>& term, Id& id) {
    if (const std::optional<Id> found = term ? table.find(term->text) : id) {
        id = *found;
        return {};
    }
    return Text("the scenario's rules have no “{}”; the nearest is “{}”", term->text,
                nearestWord(table.keys(), term->text));
}

/// Fails only for a word or a place that the scenario does not have.
tl::expected<Move, Text> readMove(const Rulebook& rules, const RecordedMove& recorded) {
    Move move;
    for (const Reason& unknown :
         {lookUp(rules.moves, std::optional(recorded.action), move.action),
          lookUp(rules.goods, recorded.good, move.good), lookUp(rules.goods, recorded.wanted, move.wanted),
          lookUp(rules.cards, recorded.card, move.card)}) {
        if (unknown) {
            return tl::unexpected(*unknown);
        }
    }
    for (const Place& place : placesIn(recorded)) {
        if (rules.spotOf(place) == Spot()) {
            return tl::unexpected(Text("{} is not on the map", place));
        }
        (move.at == Spot() ? move.at : move.to) = rules.spotOf(place);
    }
    move.seat = recorded.player ? static_cast<Seat>(*recorded.player - 1) : nobody;
    move.red = recorded.dice.empty() ? 0 : static_cast<std::uint8_t>(recorded.dice.front());
    move.yellow = recorded.dice.size() < 2 ? 0 : static_cast<std::uint8_t>(recorded.dice[1]);
    return move;
}

Text faultOf(const Game& game, const RecordedMove& recorded, const Move& move) {
    const MoveRule& rule = game.rules().moves[move.action];
    const bool buying = isBuying(game.state());
    const auto alike = std::ranges::find_if(game.moves(), [&](const Move& legal) {
        return legal.action == move.action &&
               (!buying || !rule.record || folded(recordOf(game.rules(), legal).rule) == folded(recorded.rule));
    });
    const bool isOpen = alike != game.moves().end();
    const bool isWhole =
        move.at.kind() == rule.form.place && (recorded.good || !rule.form.good) && (recorded.card || !rule.form.card);
    if (const Reason ban =
            isWhole ? game.rules().hooks.whyForbidden.first(game.state(), game.decider(), move) : Reason()) {
        return *ban;
    }
    if (rule.fault && isWhole && (buying || isOpen || (game.step().isTurn && move.action == Action::Play))) {
        if (const Reason reason = rule.fault(game.state(), game.decider(), move)) {
            return *reason;
        }
    }
    if (const Reason reason = buying && rule.price ? shortfallOf(game.state(), game.decider(),
                                                                 priceOf(game.state(), game.decider(), move.action))
                                                   : Reason()) {
        return *reason;
    }
    if (isOpen) {
        return Text("the rules do not allow that one; “{}” would be legal", quoted(recordOf(game.rules(), *alike)));
    }
    return buying ? Text("the rules allow no such move now")
                  : Text("the next thing to do is to {}", Text(game.step().prompt.c_str()));
}

} // namespace

void recordPlace(const std::optional<Place>& place, std::optional<Cell>& cell, std::optional<Edge>& edge,
                 std::optional<Corner>& corner) {
    if (place) {
        std::visit(
            Overloaded{[&](Cell at) { cell = at; }, [&](Edge at) { edge = at; }, [&](Corner at) { corner = at; }},
            *place);
    }
}

RecordedMove recordOf(const Rulebook& rules, const Move& move) {
    if (move.action == Action::Referee) {
        return recordOf(rules, refereeStepOf(move));
    }
    const MoveRule& rule = rules.moves[move.action];
    RecordedMove recorded{.action = {rule.key}};
    recordPlace(rules.placeOf(move.at), recorded.at, recorded.edge, recorded.corner);
    recordPlace(rules.placeOf(move.to), recorded.at ? recorded.toHex : recorded.at, recorded.toEdge, recorded.toCorner);
    if (rule.record) {
        rule.record(move, recorded);
        return recorded;
    }
    if (rule.form.good) {
        recorded.good = {rules.goods[move.good].key};
    }
    if (rule.form.wanted) {
        recorded.wanted = {rules.goods[move.wanted].key};
    }
    if (rule.form.card) {
        recorded.card = {rules.cards[move.card].key};
    }
    if (move.seat != nobody) {
        recorded.player = move.seat + 1;
    }
    for (const int die : {move.red, move.yellow}) {
        if (die != 0) {
            recorded.dice.push_back(die);
        }
    }
    return recorded;
}

Example exampleOf(const Game& start, std::span<const Move> moves) {
    Example example{.players = start.seats(), .deal = start.rules().seating.deal};
    for (const Move& move : moves) {
        example.moves.push_back(recordOf(start.rules(), move));
    }
    return example;
}

tl::expected<Move, Text> moveFor(const Game& game, RecordedMove recorded) {
    if (recorded.referee) {
        return refereeMoveFor(game, recorded);
    }
    const Rulebook& rules = game.rules();
    if (game.isOver()) {
        return tl::unexpected(
            Text("“{}” comes after the end: {} has won", quoted(recorded), playerName(game.state().winner)));
    }
    if (const auto action = rules.moves.find(recorded.action.text);
        action && rules.moves[*action].form.mayLeaveMap && recorded.at && rules.spotOf(*recorded.at) == Spot()) {
        recorded.at.reset();
    }
    const auto isMeant = [&](const Move& legal) {
        RecordedMove own = recordOf(rules, legal);
        own.rule = folded(own.rule) == folded(recorded.rule) ? recorded.rule : own.rule;
        own.answer = folded(own.answer) == folded(recorded.answer) ? recorded.answer : own.answer;
        return own == recorded;
    };
    if (const auto meant = recorded.rule.empty() ? game.moves().end() : std::ranges::find_if(game.moves(), isMeant);
        meant != game.moves().end()) {
        return *meant;
    }
    tl::expected<Move, Text> move = readMove(rules, recorded);
    if (move && !rules.moves[move->action].record && game.allows(*move) && recordOf(rules, *move) == recorded) {
        return move;
    }
    return tl::unexpected(Text("{} cannot play “{}”: {}", playerName(game.decider()), quoted(recorded),
                               move ? faultOf(game, recorded, *move) : move.error()));
}

std::optional<engine::Misplay> playEntry(engine::Replay<Game>& replay, const Example& example, std::size_t entry) {
    const tl::expected<Move, Text> move = moveFor(replay.game, example.moves[entry]);
    if (!move) {
        return engine::Misplay{std::max(replay.game.turn(), 1), move.error()};
    }
    replay.play(*move);
    return std::nullopt;
}

} // namespace tilewright::catan::play
