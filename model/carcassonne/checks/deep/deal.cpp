#include "model/carcassonne/checks/deep/deal.h"

#include "model/carcassonne/play/record.h"

#include <algorithm>

namespace tilewright::carcassonne {

Deal::Deal(const Subject& subject) : rules_(subject.rules()), game_(rules_, subject.scenario.players.most) {
    decline();
}

long long Deal::playOne(std::size_t choice) {
    constexpr long long stepsForAMove = 30;
    moves_.push_back(choices()[choice]);
    game_.playListed(choice);
    const bool placing = game_.step() == Step::Place;
    return stepsForAMove + std::ssize(choices()) + (placing ? std::ssize(game_.board().openings()) : 0) +
           (game_.isChance() ? std::ssize(rules_->tiles) / 2 : 0);
}

long long Deal::decline() {
    long long steps = 0;
    while (!game_.isOver() && !game_.isChance() && game_.step() != Step::Place) {
        const auto pass = std::ranges::find(choices(), MoveKind::Pass, &Move::kind);
        steps += playOne(pass == choices().end() ? 0 : static_cast<std::size_t>(pass - choices().begin()));
    }
    return steps;
}

long long Deal::play(std::size_t choice) {
    const long long steps = playOne(choice);
    return steps + decline();
}

std::optional<std::size_t> Deal::drawOf(TileKind kind) const {
    const auto found = std::ranges::find(choices(), Move{.kind = MoveKind::Draw, .tile = kind});
    return found == choices().end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - choices().begin()));
}

Example Deal::record(const Text& title) const {
    Example example = exampleOf(Game(rules_, game_.seats()), moves_);
    example.title = spokenWords(title);
    return example;
}

} // namespace tilewright::carcassonne
