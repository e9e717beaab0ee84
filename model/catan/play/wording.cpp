#include "model/catan/play/wording.h"

#include "model/common/game_words.h"

#include <optional>

namespace tilewright::catan::play {

Text promptOf(const Game& game) {
    if (game.isOver()) {
        return Text("{} has won", playerName(game.state().winner));
    }
    const Task& task = game.task();
    const Text prompt("{}: {}", playerName(task.seat), Text(game.step().prompt.c_str()));
    if (game.step().detail) {
        return Text("{} ({})", prompt, game.step().detail(game.state(), task));
    }
    return task.count > 1 ? Text("{} ({} to go)", prompt, task.count) : prompt;
}

Text labelOf(const Game& game, const Move& move) {
    const Rulebook& rules = game.rules();
    const MoveRule& rule = rules.moves[move.action];
    if (rule.label) {
        return rule.label(game.state(), move);
    }
    return Text(rule.name.c_str(), rule.form.good   ? rules.goods[move.good].name
                                   : rule.form.card ? rules.cards[move.card].name
                                                    : playerName(move.seat));
}

Text describe(const Game& game, const Move& move) {
    if (move.action == Action::Referee) {
        return labelOf(game, move);
    }
    const auto at = game.rules().placeOf(move.at);
    const auto to = game.rules().placeOf(move.to);
    if (at && to) {
        return Text(game.rules().moves[move.action].journey.c_str(), labelOf(game, move), *at, *to);
    }
    return at ? Text("{} at {}", labelOf(game, move), *at) : labelOf(game, move);
}

Text describe(const Rulebook& rules, const Event& event, Seat reader) {
    const auto placeName = [&](Spot spot) {
        const std::optional<Place> place = rules.placeOf(spot);
        return place ? Text("{}", *place) : Text();
    };
    const bool isOpen = reader == nobody || reader == event.seat || reader == event.other;
    const CardFacts& card = rules.cards[event.card];
    return rules.events[event.what].words({.rules = rules,
                                           .event = event,
                                           .who = playerName(event.seat),
                                           .other = playerName(event.other),
                                           .at = placeName(event.at),
                                           .to = placeName(event.to),
                                           .piece = rules.pieces[event.piece].name,
                                           .good = rules.goods[event.good].name,
                                           .goods = amountOf(event.amount, rules.goods[event.good].name),
                                           .card = isOpen || card.isShown ? card.name : rules.decks[card.deck].unseen,
                                           .amount = Text("{}", event.amount),
                                           .points = pointCount(event.amount),
                                           .isOpen = isOpen});
}

} // namespace tilewright::catan::play
