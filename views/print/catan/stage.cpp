#include "views/print/catan/stage.h"

#include "model/catan/games.h"
#include "model/catan/modules/base/base.h"
#include "model/catan/play/referee.h"

#include <algorithm>
#include <utility>

namespace tilewright::print {
namespace {

/// A designer's rules could go on asking.
constexpr int mostAnswers = 400;

catan::play::Game openingOn(const catan::Scenario& rules, std::vector<catan::Hex> hexes,
                            std::vector<catan::Piece> pieces) {
    catan::Scenario scenario{.players = {2, 2},
                             .victoryPoints = 999,
                             .modules = rules.modules,
                             .options = rules.options,
                             .hexes = catan::HexMap(std::move(hexes)),
                             .pieces = std::move(pieces),
                             .terrains = rules.terrains,
                             .prices = rules.prices,
                             .own = rules.own,
                             .packs = rules.packs,
                             .settings = rules.settings};
    scenario.options.setValue(catan::base::shuffleTerrain, 0);
    catan::play::State state(catan::play::compile(scenario, {.players = 2}));
    // There is no draft, and the first rounds, in which a 7 may not count, are over.
    state.agenda->tasks.clear();
    state.agenda->mark = 0;
    state.schedule({.step = catan::play::Step::BeginTurn, .seat = 0});
    state.turn = 2 * scenario.players.most;
    state.figures[catan::FigureId::Robber] = catan::play::noHex;
    return catan::play::Game(state);
}

std::size_t indexOfKey(const auto& entries, std::string_view key) {
    const auto found = std::ranges::find_if(entries, [&](const auto& entry) { return entry.key == key; });
    return static_cast<std::size_t>(found - entries.begin());
}

} // namespace

Stage::Stage(const catan::Scenario& rules, std::vector<catan::Hex> hexes, std::vector<catan::Piece> pieces)
    : game_(openingOn(rules, std::move(hexes), std::move(pieces))) {}

catan::play::Move Stage::moveTo(std::string_view key, const catan::Place& place) const {
    return {.action = rules().moves.at(key), .at = rules().spotOf(place)};
}

bool Stage::passOn() {
    using catan::play::Step;
    const Step step = game_.task().step;
    if (game_.isOver() || step == Step::Turn || step == Step::BeforeRoll) {
        return false;
    }
    if (!game_.play({.action = catan::Action::Done}, &log_)) {
        game_.playListed(0, &log_);
    }
    return true;
}

bool Stage::play(const catan::play::Move& move) {
    for (int answers = 0; !game_.allows(move) && answers < mostAnswers && passOn(); ++answers) {
    }
    return game_.play(move, &log_);
}

bool Stage::roll(int red, int yellow) {
    const catan::play::Move dice{.action = catan::Action::Dice,
                                 .red = static_cast<std::uint8_t>(red),
                                 .yellow = static_cast<std::uint8_t>(yellow)};
    return play({.action = catan::Action::Roll}) && play(dice);
}

bool Stage::reach(std::string_view step) {
    for (int answers = 0; game_.step().key != step && answers < mostAnswers && passOn(); ++answers) {
    }
    return game_.step().key == step;
}

bool Stage::playAt(std::string_view step, const catan::play::Move& move) {
    Stage ahead = *this;
    if (!ahead.reach(step) || !ahead.game_.play(move, &ahead.log_)) {
        return false;
    }
    *this = ahead;
    return true;
}

void Stage::settle() {
    reach({});
}

bool Stage::put(std::string_view piece, catan::play::Seat seat, const catan::Place& place) {
    return game_.play(catan::play::moveOf({.ruling = engine::Ruling::Put,
                                           .item = indexOfKey(rules().referee.pieces, piece),
                                           .seat = seat,
                                           .to = rules().spotOf(place)}));
}

void Stage::give(catan::Good good, int count) {
    game_.play(catan::play::moveOf({.ruling = engine::Ruling::Give,
                                    .item = indexOfKey(rules().referee.holdings, rules().goods[good].key),
                                    .seat = 0,
                                    .count = count}));
}

std::vector<catan::play::Event> Stage::takeEvents() {
    return std::exchange(log_.events, {});
}

bool Stage::is(const catan::play::Event& event, std::string_view key) const {
    return rules().events[event.what].key == key;
}

} // namespace tilewright::print
