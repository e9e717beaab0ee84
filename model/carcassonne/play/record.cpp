#include "model/carcassonne/play/record.h"

#include "model/carcassonne/play/choices.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/placement.h"
#include "model/carcassonne/play/refusals.h"

#include <algorithm>

namespace tilewright::carcassonne {
namespace {

bool disposesOfTile(const Move& move) {
    return move.kind == MoveKind::PlaceTile || move.kind == MoveKind::PlaceAbbey || move.kind == MoveKind::SetAside;
}

/// Plays one recorded turn. Each function gives the reason why it cannot, or an empty text.
class TurnPlayer {
public:
    TurnPlayer(Replay& replay, const RecordedTurn& turn, bool isLast)
        : replay_(replay), state_(replay.game.state()), turn_(turn), choices_(turn.choices),
          followerDue_(turn.follower.has_value()), isLast_(isLast) {}

    Text play() {
        Text problem = turn_.abbey ? placeAbbey() : drawAndPlace();
        while (problem.empty() && !isBetweenTiles(state_) && !stopsHere()) {
            problem = choose();
        }
        if (problem.empty() && followerDue_) {
            return turn_.setAside ? Text("no figure goes on a tile that is set aside") : whyFollowerWasSkipped();
        }
        return problem.empty() && !choices_.empty() ? whyNoChoice(choices_.front()) : problem;
    }

private:
    bool isAbbeyOffered() const { return state_.step == Step::Abbey || state_.step == Step::LastAbbey; }

    /// An example may end on a choice that it leaves open.
    bool stopsHere() const {
        return isLast_ && choices_.empty() && !followerDue_ && !mayPass() && state_.moves.size() > 1;
    }

    bool mayPass() const { return replay_.game.allows({}); }

    /// Play has moved on and may have scored, so the table is laid again as the tile left it.
    Text whyFollowerWasSkipped() const {
        Game earlier = replay_.start;
        const auto laying =
            std::ranges::find_if(replay_.moves.rbegin(), replay_.moves.rend(), disposesOfTile).base() - 1;
        std::for_each(replay_.moves.begin(), laying, [&](const Move& move) { earlier.play(move); });
        State table = earlier.state();
        state_.rules->hooks.moves[laying->kind](table, *laying);
        return whyNoFigure(table, *turn_.follower);
    }

    Text placeAbbey() {
        while (isAbbeyOffered() && turn_.player && *turn_.player != state_.inTurn + 1) {
            replay_.play({});
        }
        const Move move{.kind = MoveKind::PlaceAbbey, .at = turn_.at};
        if (!replay_.game.allows(move)) {
            return whyNoAbbey(state_, turn_.at);
        }
        replay_.play(move);
        return {};
    }

    Text drawAndPlace() {
        const std::optional<TileKind> kind = state_.rules->find(turn_.tile);
        if (!kind) {
            return Text("there is no tile \"{}\"", turn_.tile);
        }
        while (isAbbeyOffered()) {
            replay_.play({});
        }
        const Move draw{.kind = MoveKind::Draw, .value = *kind};
        if (!replay_.game.allows(draw)) {
            return whyNoDraw(state_, *kind);
        }
        replay_.play(draw);
        while (state_.step != Step::Place) {
            if (Text problem = choose(); !problem.empty()) {
                return problem;
            }
        }
        const std::optional<Move> move =
            turn_.setAside ? Move{.kind = MoveKind::SetAside} : placementMove(replay_.game, turn_.at, turn_.rotation);
        if (!move || !replay_.game.allows(*move)) {
            return turn_.setAside ? whyNotSetAside(state_) : whyNoPlacement(state_, turn_.at, turn_.rotation);
        }
        replay_.play(*move);
        return {};
    }

    Text choose() {
        if (const auto move = choices_.empty() ? std::nullopt : moveFor(replay_.game, choices_.front())) {
            choices_ = choices_.subspan(1);
            replay_.play(*move);
        } else if (followerDue_ && state_.step == Step::Act) {
            const std::optional<Move> figure = moveFor(replay_.game, *turn_.follower);
            if (!figure) {
                return whyNoFigure(state_, *turn_.follower);
            }
            followerDue_ = false;
            replay_.play(*figure);
        } else if (mayPass()) {
            replay_.play({});
        } else if (state_.moves.size() == 1) {
            replay_.play(state_.moves.front());
        } else {
            return Text("{} has to {}, and the turn's choices give no legal way to do so", playerName(state_.decider),
                        state_.step);
        }
        return {};
    }

    Replay& replay_;
    const State& state_;
    const RecordedTurn& turn_;
    std::span<const RecordedChoice> choices_;
    bool followerDue_;
    bool isLast_;
};

void noteMove(RecordedTurn& turn, const State& state, const Move& move) {
    switch (move.kind) {
    case MoveKind::Pass:
        break;
    case MoveKind::Draw:
        turn.tile = (*state.rules)[move.value].tile->id;
        break;
    case MoveKind::SetAside:
        turn.setAside = true;
        break;
    case MoveKind::PlaceAbbey:
        turn.abbey = true;
        turn.player = state.step == Step::LastAbbey ? std::optional(state.inTurn + 1) : std::nullopt;
        [[fallthrough]];
    case MoveKind::PlaceTile:
        turn.at = move.at;
        turn.rotation = move.rotation;
        break;
    case MoveKind::PlaceFigure:
        turn.follower = followerChoiceOf(state, move);
        break;
    default:
        turn.choices.push_back(choiceOf(state, move));
    }
}

} // namespace

Account::Account(const Replay& replay) : Replay(replay) {
    Game told = start;
    for (const Move& move : moves) {
        tell(told, move);
    }
    dropMisplayedTurn();
    told.finish();
    finalScores = told.scores();
    endEvents.assign(std::ranges::find(told.events(), EventKind::GameOver, &Event::kind), told.events().end());
    std::erase_if(endEvents, [](const Event& event) { return event.kind == EventKind::GameOver; });
}

void Account::tell(Game& told, const Move& played) {
    const State& state = told.state();
    const bool tileIsComing = state.step <= Step::Place || state.step == Step::LastAbbey;
    if (disposesOfTile(played)) {
        const bool isAbbey = played.kind == MoveKind::PlaceAbbey;
        coming_.seat = state.inTurn;
        coming_.tile = isAbbey ? *state.rules->abbey : *state.tile.held;
        if (played.kind != MoveKind::SetAside) {
            coming_.at = played.at;
            coming_.cells = cellsAmong(state.moves);
            // An abbey is the same every way round, so only one way is listed.
            coming_.placements =
                (isAbbey ? 4 : 1) * static_cast<int>(std::ranges::count(state.moves, played.kind, &Move::kind));
        }
        turns.push_back(std::exchange(coming_, {}));
        open_ = true;
    } else if (tileIsComing) {
        open_ = false;
    }
    ReplayedTurn& turn = open_ ? turns.back() : coming_;
    speaker_ = turn.log.empty() ? state.inTurn : speaker_;
    if (played.kind != MoveKind::Pass && played.kind != MoveKind::Draw) {
        const Text what = describe(state, played);
        const bool goesOn = std::exchange(speaker_, state.decider) == state.decider;
        turn.log.push_back(goesOn ? what : Text("{}: {}", playerName(speaker_), what));
    }
    told.play(played);
    const auto end = std::ranges::find(told.events(), EventKind::GameOver, &Event::kind);
    for (const Event& event : std::span(told.events().begin(), end)) {
        turn.events.push_back(event);
        turn.log.push_back(describe(state, event));
    }
    turn.scores = told.scoresWithoutEnd();
}

void Account::dropMisplayedTurn() {
    if (misplay) {
        turns.resize(std::min(turns.size(), misplay->entry));
    }
}

void Account::refuse(Text reason) {
    const std::size_t entry = turns.size() - (open_ && !isBetweenTiles(game.state()) ? 1 : 0);
    misplay = {static_cast<int>(entry) + 1, std::move(reason), entry};
    dropMisplayedTurn();
}

std::optional<engine::Misplay> playEntry(Replay& replay, const Example& example, std::size_t entry) {
    Text reason = TurnPlayer(replay, example.turns[entry], entry + 1 == example.turns.size()).play();
    return reason.empty() ? std::nullopt
                          : std::optional(engine::Misplay{static_cast<int>(entry) + 1, std::move(reason)});
}

Account replay(const std::shared_ptr<const Rules>& rules, const Example& example) {
    return Account(engine::replay(Game(rules, example.players), example));
}

Example exampleOf(const Game& start, std::span<const Move> moves) {
    Example example{.players = start.seats()};
    Game game = start;
    RecordedTurn turn;
    const auto note = [&](const Move& move) {
        if (!game.allows(move)) {
            return false;
        }
        noteMove(turn, game.state(), move);
        game.play(move);
        if (isBetweenTiles(game.state()) && (turn.abbey || !turn.tile.text.empty())) {
            example.turns.push_back(std::exchange(turn, {}));
        }
        return true;
    };
    if (std::ranges::all_of(moves, note)) {
        while (game.state().step > Step::Place && !isBetweenTiles(game.state()) && note({})) {
        }
    }
    return example;
}

bool isBetweenTiles(const State& state) {
    return EnumSet<Step>{Step::Abbey, Step::Draw, Step::LastAbbey, Step::Over}.contains(state.step);
}

} // namespace tilewright::carcassonne
