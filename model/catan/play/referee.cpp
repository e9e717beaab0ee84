#include "model/catan/play/referee.h"

#include "model/catan/play/record.h"

#include <algorithm>
#include <utility>

namespace tilewright::catan::play {
namespace {

auto namingPlaces(const Rulebook& rules) {
    return [&rules](Spot spot) { return Text("{}", rules.placeOf(spot).value()); };
}

tl::expected<std::optional<Spot>, Text> spotAmong(const Rulebook& rules, const RecordedMove& places) {
    const std::vector<Place> given = placesIn(places);
    if (given.size() > 1) {
        return tl::unexpected(Text("it names both {} and {}", given[0], given[1]));
    }
    if (!given.empty() && rules.spotOf(given.front()) == Spot()) {
        return tl::unexpected(Text("{} is not on the map", given.front()));
    }
    return given.empty() ? std::nullopt : std::optional(rules.spotOf(given.front()));
}

std::vector<int> allScoresOf(const State& state) {
    const auto row = state[state.rules->core.score];
    return {row.begin(), row.end()};
}

/// A piece that is lifted and set down again loses its points and gains them back, which is no news.
void tellChangedScores(const State& state, std::span<const int> before) {
    for (std::size_t index = 0; const Seat seat : state.seats()) {
        for (const ScoreSource source : state.rules->scores.ids()) {
            if (const int change = state.score(seat, source) - before[index++];
                change != 0 && state.rules->scores[source].isTold) {
                state.tell({.what = Happening::Scored, .seat = seat, .score = source, .amount = change});
            }
        }
    }
}

} // namespace

// The step lies in the bytes that other moves use for goods, cards and dice.
Move moveOf(const RefereeStep& step) {
    return {.action = Action::Referee,
            .good = static_cast<Good>(step.code() >> 8),
            .card = static_cast<Card>(step.code() & 0xff),
            .seat = step.seat,
            .red = static_cast<std::uint8_t>(step.count >> 8),
            .yellow = static_cast<std::uint8_t>(step.count),
            .at = step.from,
            .to = step.to};
}

RefereeStep refereeStepOf(const Move& move) {
    const RefereeStep coded = RefereeStep::ofCode(static_cast<int>(move.good) << 8 | static_cast<int>(move.card));
    return {coded.ruling, coded.item, move.seat, move.red << 8 | move.yellow, move.at, move.to};
}

RefereeStep refereeStepOf(const Event& event) {
    const RefereeStep coded = RefereeStep::ofCode(event.second);
    return {coded.ruling, coded.item, event.seat, event.amount, event.at, event.to};
}

void carryOut(State& state, const RefereeStep& step) {
    state.tell({.what = Happening::Refereed,
                .seat = step.seat,
                .at = step.from,
                .to = step.to,
                .amount = step.count,
                .second = step.code()});
    const std::vector<int> scores = allScoresOf(state);
    EventLog heard;
    for (const Happening told : {Happening::Built, Happening::Placed, Happening::Removed, Happening::FigureMoved,
                                 Happening::Drew, Happening::Scored}) {
        heard.ignored.set(indexOf(told));
    }
    Listener* const listener = std::exchange(state.listener, &heard);
    state.agenda->mark = static_cast<std::uint32_t>(state.agenda->tasks.size());
    engine::carryOut(state.rules->referee, state, step);
    state.listener = listener;
    std::ranges::for_each(heard.events, [&](const Event& event) { state.tell(event); });
    tellChangedScores(state, scores);
    state.isUnsettled = true;
}

Text clauseOf(const Rulebook& rules, const RefereeStep& step, bool isTold) {
    return engine::clauseOf(rules.referee, step, namingPlaces(rules), isTold);
}

RecordedMove recordOf(const Rulebook& rules, const RefereeStep& step) {
    RecordedMove recorded{.player = step.seat == nobody ? std::nullopt : std::optional(step.seat + 1),
                          .referee = engine::recordOf(rules.referee, step)};
    const bool isMove = step.ruling == engine::Ruling::Move;
    recordPlace(rules.placeOf(liftsPiece(step.ruling) ? step.from : step.to), recorded.at, recorded.edge,
                recorded.corner);
    recordPlace(rules.placeOf(isMove ? step.to : Spot()), recorded.toHex, recorded.toEdge, recorded.toCorner);
    return recorded;
}

tl::expected<Move, Text> refereeMoveFor(const Game& game, const RecordedMove& recorded) {
    if (game.isOver()) {
        return tl::unexpected(
            Text("the referee's step comes after the end: {} has won", playerName(game.state().winner)));
    }
    const Rulebook& rules = game.rules();
    auto from = spotAmong(rules, {.at = recorded.at, .edge = recorded.edge, .corner = recorded.corner});
    auto to = spotAmong(rules, {.at = recorded.toHex, .edge = recorded.toEdge, .corner = recorded.toCorner});
    // A piece that is put down has one place, as one that is built has.
    if (recorded.referee.ruling == engine::Ruling::Put && to && !*to) {
        std::swap(from, to);
    }
    return stepMeant(refereeOf(game), recorded.referee, recorded.player, from, to, namingPlaces(rules)).map(moveOf);
}

std::vector<Spot> freeCorners(const State& state, Seat) {
    return spotsWhere(state, state.sites.ids(), [&](CornerId corner) {
        const auto isDry = [&](HexId hex) { return isLand(state.terrainOf(hex).hex.terrain); };
        return state.sites[corner].owner == nobody && std::ranges::any_of(state.rules->corners[corner].hexes, isDry);
    });
}

RefereeTables::Piece refereesPiece(const Rulebook& book, PieceId piece) {
    const PieceFacts& facts = book.pieces[piece];
    return {.key = facts.key,
            .name = facts.name,
            .look = facts.look,
            .left = [stock = book.stockOf(piece)](const State& state, Seat seat) { return state.stock(seat, stock); }};
}

RefereeTables::Piece refereesFigure(const Rulebook& book, FigureId figure, bool (*suits)(const HexFacts&),
                                    const std::function<void(State&, HexId)>& send) {
    using Stand = RefereeTables::Stand;
    const FigureFacts& facts = book.figures[figure];
    return {.key = facts.key,
            .name = Text(facts.key.c_str()),
            .look = facts.look,
            .ownership = engine::Ownership::Nobody,
            .left = [figure](const State& state, Seat) { return state.figures[figure] == noHex ? 1 : 0; },
            .places =
                [suits](const State& state, Seat) {
                    return spotsWhere(state, state.grounds.ids(),
                                      [&](HexId hex) { return suits(state.terrainOf(hex)); });
                },
            .standing =
                [figure](const State& state) {
                    return standsWhere(state.grounds.ids(),
                                       [&](HexId hex) { return seatIf(hex == state.figures[figure], nobody); });
                },
            .put = [send](State& state, const Stand& stand) { send(state, stand.at.hex()); },
            .lift = [send](State& state, const Stand&) { send(state, noHex); }};
}

} // namespace tilewright::catan::play
