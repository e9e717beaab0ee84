#include "model/catan/play/record/record.h"

#include "model/catan/play/display/wording.h"
#include "model/catan/play/record/refusal.h"
#include "model/catan/regions.h"
#include "model/catan/set_ups.h"
#include "model/common/overloaded.h"

namespace tilewright::catan::play {
namespace {

bool takesGood(Action action) {
    constexpr std::array actions{Action::Discard,   Action::Stolen, Action::Take, Action::Name,
                                 Action::BankTrade, Action::Give,   Action::Ask,  Action::Gate,
                                 Action::Improve,   Action::Pile,   Action::Buy,  Action::FishResource,
                                 Action::Tower,     Action::Repair};
    return std::ranges::count(actions, action) > 0;
}

bool takesCard(Action action) {
    constexpr std::array actions{Action::Draw,     Action::Play,  Action::ReturnCard,
                                 Action::TakeCard, Action::Spend, Action::Muster};
    return std::ranges::count(actions, action) > 0;
}

void recordPlace(const std::optional<Place>& place, std::optional<Cell>& cell, std::optional<Edge>& edge,
                 std::optional<Corner>& corner) {
    if (place) {
        std::visit(
            Overloaded{[&](Cell at) { cell = at; }, [&](Edge at) { edge = at; }, [&](Corner at) { corner = at; }},
            *place);
    }
}

} // namespace

RecordedMove recordOf(const Tables& tables, const Move& move) {
    RecordedMove recorded{.action = move.action};
    recordPlace(tables.placeOf(move.at), recorded.at, recorded.edge, recorded.corner);
    recordPlace(tables.placeOf(move.to), recorded.at, recorded.toEdge, recorded.toCorner);
    if (takesGood(move.action)) {
        recorded.good = move.good;
    }
    if (move.action == Action::BankTrade) {
        recorded.wanted = move.wanted;
    }
    if (takesCard(move.action)) {
        recorded.card = move.card;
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
    Example example{.players = start.seats(), .deal = start.tables().seating.deal};
    for (const Move& move : moves) {
        example.moves.push_back(recordOf(start.tables(), move));
    }
    return example;
}

tl::expected<Move, Text> moveFor(const Game& game, RecordedMove recorded) {
    // A cell with no hex is frame, and all of the frame is one place to the pirate.
    if (recorded.action == Action::Pirate && recorded.at && game.tables().spotOf(*recorded.at) == Spot()) {
        recorded.at.reset();
    }
    for (const Move& move : game.moves()) {
        if (move.action == recorded.action && recordOf(game.tables(), move) == recorded) {
            return move;
        }
    }
    return tl::unexpected(whyRefused(game, recorded));
}

std::optional<engine::Misplay> playEntry(engine::Replay<Game>& replay, const Example& example, std::size_t entry) {
    const tl::expected<Move, Text> move = moveFor(replay.game, example.moves[entry]);
    if (!move) {
        return engine::Misplay{std::max(replay.game.turn(), 1), move.error()};
    }
    replay.play(*move);
    return std::nullopt;
}

tl::expected<engine::Replay<Game>, Text> replay(const Scenario& scenario, const Example& example) {
    if (const auto fault = seatingFault(scenario, example.players)) {
        return tl::unexpected(*fault);
    }
    if (const auto fault = dealFault(scenario.setUps.empty() ? scenario : forPlayers(scenario, example.players))) {
        return tl::unexpected(fault->reason);
    }
    return engine::replay(Game(startingState(scenario, {.players = example.players, .deal = example.deal})), example);
}

std::optional<engine::Misplay> misplayIn(const Scenario& scenario, const Example& example) {
    const auto played = replay(scenario, example);
    return played ? played->misplay : engine::Misplay{.reason = played.error()};
}

} // namespace tilewright::catan::play
