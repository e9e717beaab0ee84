#pragma once

#include "model/catan/example.h"
#include "model/catan/play/game.h"
#include "model/common/engine/referee.h"

/// A referee's steps as moves, which no step lists and every game accepts until it is over.
namespace tilewright::catan::play {

using Referee = engine::Referee<RefereeTables>;
using RefereeStep = Referee::Step;

inline Referee refereeOf(const Game& game) {
    return {game.rules().referee, game.state()};
}

Move moveOf(const RefereeStep& step);
/// For a move whose action is `Action::Referee`, and for the event that tells of one.
RefereeStep refereeStepOf(const Move& move);
RefereeStep refereeStepOf(const Event& event);

/// Tells of the step, and then of the points that it has changed.
void carryOut(State& state, const RefereeStep& step);

/// "move the robber from 3,3 to 2,2", or with `isTold` "moves …".
Text clauseOf(const Rulebook& rules, const RefereeStep& step, bool isTold = false);

RecordedMove recordOf(const Rulebook& rules, const RefereeStep& step);
/// For a record that has a ruling.
tl::expected<Move, Text> refereeMoveFor(const Game& game, const RecordedMove& recorded);

/// For a module's `places`: those of a row's ids that pass the test and are clear of fog.
template <typename Id>
std::vector<Spot> spotsWhere(const OpenState& position, engine::Ids<Id> ids, const auto& test) {
    std::vector<Spot> spots;
    for (const Id id : ids) {
        if (test(id) && !isInFog(position, id)) {
            spots.emplace_back(id);
        }
    }
    return spots;
}

/// For a module's `standing`: each id for which `ownerOf` gives a seat or `nobody`, rather than nothing.
template <typename Id>
RefereeTables::Stands standsWhere(engine::Ids<Id> ids, const auto& ownerOf) {
    RefereeTables::Stands stands;
    for (const Id id : ids) {
        if (const std::optional<Seat> owner = ownerOf(id)) {
            stands.push_back({*owner, id});
        }
    }
    return stands;
}

inline std::optional<Seat> seatIf(bool stands, Seat seat) {
    return stands ? std::optional(seat) : std::nullopt;
}

/// The free corners that touch land.
std::vector<Spot> freeCorners(const State& state, Seat seat);

/// A player's piece with its key, name, look and stock. The caller says where it stands and how it is handled.
RefereeTables::Piece refereesPiece(const Rulebook& book, PieceId piece);

/// A figure that is nobody's and may stand on any hex that `suits`. `send` is also given `noHex`.
RefereeTables::Piece refereesFigure(const Rulebook& book, FigureId figure, bool (*suits)(const HexFacts&),
                                    const std::function<void(State&, HexId)>& send);

} // namespace tilewright::catan::play
