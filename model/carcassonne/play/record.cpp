#include "model/carcassonne/play/record.h"

#include "model/carcassonne/play/choices.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/referee.h"
#include "model/carcassonne/play/refusals.h"
#include "model/carcassonne/play/turn.h"

#include <algorithm>
#include <set>
#include <utility>

namespace tilewright::carcassonne {
namespace {

/// Plays one recorded turn. Each function gives the reason why it cannot, or an empty text.
class TurnPlayer {
public:
    TurnPlayer(Replay& replay, const RecordedTurn& turn, bool isLast)
        : replay_(replay), game_(replay.game), state_(game_.state()), turn_(turn), choices_(turn.choices),
          followerDue_(turn.follower.has_value()), isLast_(isLast) {}

    Text play() {
        Text problem = unknownWordIn(game_.rules(), turn_);
        if (problem.empty() && turn_.isUnplaced) {
            return stopBeforePlacing();
        }
        if (problem.empty()) {
            problem = turn_.fromSupply ? placeOwnTile() : drawAndPlace();
        }
        while (problem.empty() && (state_.isBetweenTiles ? choosesAfterLastTile() : !stopsHere())) {
            problem = choose();
        }
        if (problem.empty() && followerDue_) {
            return turn_.setAside ? Text("no figure goes on a tile that is set aside") : whyFollowerWasSkipped();
        }
        return problem.empty() ? whyChoicesAreLeft() : problem;
    }

private:
    Text whyChoicesAreLeft() const { return choices_.empty() ? Text() : whyNoChoice(game_.rules(), choices_.front()); }

    bool isRulingDue() const {
        if (choices_.empty() || !choices_.front().referee || game_.isOver()) {
            return false;
        }
        const std::string& during = choices_.front().during;
        return during.empty() || folded(during) == game_.rules().steps[game_.step()].key;
    }

    /// An example may end on a choice that it leaves open.
    bool stopsHere() const {
        return isLast_ && choices_.empty() && !followerDue_ && !game_.allows({}) && game_.moves().size() > 1;
    }

    /// In a last round, or in a turn that ends the game before its draw.
    bool choosesAfterLastTile() const {
        return isLast_ && !choices_.empty() && !game_.isOver() && game_.step() != Step::Draw;
    }

    /// Play has moved on and may have scored, so the table is laid again as the tile left it.
    Text whyFollowerWasSkipped() const {
        Game earlier = replay_.start;
        const auto lays = [&](const Move& move) { return game_.rules().laysTile(move); };
        const auto laying = std::ranges::find_if(replay_.moves.rbegin(), replay_.moves.rend(), lays).base() - 1;
        std::for_each(replay_.moves.begin(), laying, [&](const Move& move) { earlier.play(move); });
        StateBlock table = earlier.block();
        table->make(*laying);
        return whyNoFigure(*table, *turn_.follower);
    }

    /// Answers what is asked before a step, or before the game ends.
    Text chooseUntil(const auto& isReached) {
        Text problem;
        while (problem.empty() && !game_.isOver() && (isRulingDue() || !isReached())) {
            problem = choose();
        }
        return problem;
    }

    Text placeOwnTile() {
        const auto lays = [&](const Move& move) { return game_.rules().laysTile(move); };
        Text problem = chooseUntil([&] {
            const bool isTheirs = turn_.player.value_or(state_.inTurn + 1) == state_.inTurn + 1;
            return game_.step() == Step::Draw || (isTheirs && std::ranges::any_of(game_.moves(), lays));
        });
        const auto move =
            std::ranges::find_if(game_.moves(), [&](const Move& each) { return lays(each) && each.at == turn_.at; });
        if (!problem.empty() || move == game_.moves().end()) {
            return problem.empty() ? whyNoOwnTile(state_, turn_.at) : problem;
        }
        replay_.play(*move);
        return {};
    }

    Text draw() {
        const std::optional<TileKind> kind = game_.rules().find(turn_.tile);
        if (!kind) {
            return Text("there is no tile \"{}\"", turn_.tile);
        }
        if (Text problem = chooseUntil([&] { return game_.step() == Step::Draw; }); !problem.empty()) {
            return problem;
        }
        const Move drawing{.kind = MoveKind::Draw, .tile = *kind};
        if (!game_.allows(drawing)) {
            return whyNoDraw(state_, *kind);
        }
        replay_.play(drawing);
        return {};
    }

    Text stopBeforePlacing() {
        if (!isLast_) {
            return Text("only the last turn may be unplaced");
        }
        const bool hasTile = !turn_.tile.text.empty();
        Text problem = hasTile ? draw() : Text();
        if (problem.empty()) {
            problem =
                chooseUntil([&] { return choices_.empty() || game_.step() == (hasTile ? Step::Place : Step::Draw); });
        }
        return problem.empty() ? whyChoicesAreLeft() : problem;
    }

    Text drawAndPlace() {
        if (Text problem = draw(); !problem.empty()) {
            return problem;
        }
        if (Text problem = chooseUntil([&] { return game_.step() == Step::Place; }); !problem.empty()) {
            return problem;
        }
        const std::optional<Move> move =
            turn_.setAside ? Move{.kind = MoveKind::SetAside} : placementMove(game_, turn_.at, turn_.rotation);
        if (!move || !game_.allows(*move)) {
            return turn_.setAside ? whyNotSetAside(game_) : whyNoPlacement(state_, turn_.at, turn_.rotation);
        }
        replay_.play(*move);
        return {};
    }

    Text letRefereeStepIn() {
        const tl::expected<Move, Text> move = refereeMoveFor(game_, choices_.front());
        if (!move) {
            return move.error();
        }
        choices_ = choices_.subspan(1);
        replay_.play(*move);
        return {};
    }

    Text choose() {
        if (isRulingDue()) {
            return letRefereeStepIn();
        }
        const bool hasChoice = !choices_.empty() && !choices_.front().referee;
        if (const auto move = hasChoice ? moveFor(game_, choices_.front()) : std::nullopt) {
            choices_ = choices_.subspan(1);
            replay_.play(*move);
        } else if (followerDue_ && game_.step() == Step::Act) {
            const std::optional<Move> figure = moveFor(game_, *turn_.follower);
            if (!figure) {
                return whyNoFigure(state_, *turn_.follower);
            }
            followerDue_ = false;
            replay_.play(*figure);
        } else if (game_.allows({})) {
            replay_.play({});
        } else if (game_.moves().size() == 1) {
            replay_.play(game_.moves().front());
        } else {
            return Text("{} has to {}, and the turn's choices give no legal way to do so", playerName(game_.decider()),
                        game_.rules().steps[game_.step()].askedIn(state_));
        }
        return {};
    }

    Replay& replay_;
    const Game& game_;
    const State& state_;
    const RecordedTurn& turn_;
    std::span<const RecordedChoice> choices_;
    bool followerDue_;
    bool isLast_;
};

void noteMove(RecordedTurn& turn, const State& state, const Move& move) {
    if (state.rules->laysTile(move)) {
        turn.at = move.at;
        turn.rotation = move.rotation;
        turn.fromSupply = move.kind != MoveKind::PlaceTile;
        turn.player = state.isLastRound ? std::optional(state.inTurn + 1) : std::nullopt;
    } else if (move.kind == MoveKind::Draw) {
        turn.tile = (*state.rules)[move.tile].tile->id;
    } else if (move.kind == MoveKind::SetAside) {
        turn.setAside = true;
    } else {
        turn.follower = move.kind == MoveKind::PlaceFigure ? followerChoiceOf(state, move) : turn.follower;
        turn.choices.push_back(choiceOf(state, move));
    }
}

/// Leaves out the passes that go without saying, and gives the follower its own key. All that comes before a referee's
/// step stays in the list, since it tells when that was made.
void abridge(RecordedTurn& turn, const Rulebook& rules) {
    std::vector<RecordedChoice>& choices = turn.choices;
    const auto isRuling = [](const RecordedChoice& choice) { return bool(choice.referee); };
    const auto is = [&](MoveKind kind, const RecordedChoice& choice) {
        return !choice.referee && choice.action.text == rules.moves[kind].key;
    };
    const auto rest = std::ranges::find_if(choices.rbegin(), choices.rend(), isRuling).base();
    if (std::any_of(choices.begin(), rest, std::bind_front(is, MoveKind::PlaceFigure))) {
        turn.follower.reset();
    }
    const auto isImplied = [&](const RecordedChoice& choice) {
        return is(MoveKind::PlaceFigure, choice) || (is(MoveKind::Pass, choice) && choice.rule.empty());
    };
    choices.erase(std::remove_if(rest, choices.end(), isImplied), choices.end());
    while (!choices.empty() && is(MoveKind::Pass, choices.back())) {
        choices.pop_back();
    }
}

void notePlacement(ReplayedTurn& turn, const Game& game, const Move& played) {
    std::set<Cell> cells;
    for (const Move& move : game.moves()) {
        if (move.kind == played.kind) {
            cells.insert(move.at);
            // A tile from the supply is the same every way round, so only one way is listed.
            turn.placements += move.kind == MoveKind::PlaceTile ? 1 : int{countOf<Rotation>};
        }
    }
    turn.tile = tileLaidBy(game.state(), played).kind;
    turn.at = played.at;
    turn.cells = static_cast<int>(cells.size());
}

} // namespace

Account::Account(const Replay& replay) : Replay(replay) {
    Game told = start;
    tellOpening();
    for (const Move& move : moves) {
        tell(told, move);
    }
    if (coming_.isRefereed && !misplay) {
        unplaced = coming_;
    }
    dropMisplayedTurn();
    engine::EventLog<Event> heard;
    told.finish(&heard);
    for (const Event& event : heard.events) {
        keepsForEnd(event);
    }
    finalScores = told.scores();
}

// A designer's rules may fire before the first move.
void Account::tellOpening() {
    engine::EventLog<Event> heard;
    const Game opened(start.sharedRules(), start.seats(), &heard);
    for (const Event& event : heard.events) {
        if (const Text line = describe(opened.state(), event); event.rule >= 0 && !line.empty()) {
            coming_.events.push_back(event);
            coming_.log.push_back(line);
        }
    }
}

void Account::tell(Game& told, const Move& played) {
    const State& state = told.state();
    if (told.rules().laysTile(played) || played.kind == MoveKind::SetAside) {
        coming_.seat = state.inTurn;
        coming_.tile = state.held;
        if (played.kind != MoveKind::SetAside) {
            notePlacement(coming_, told, played);
        }
        turns.push_back(std::exchange(coming_, {}));
        open_ = true;
    } else if (state.isEnding) {
        open_ = !turns.empty();
    } else if (state.isBetweenTiles || state.held != noTile) {
        open_ = false;
    }
    ReplayedTurn& turn = open_ ? turns.back() : coming_;
    speaker_ = turn.log.empty() ? state.inTurn : speaker_;
    if (played.kind == MoveKind::Referee) {
        turn.isRefereed = true;
        turn.log.push_back(describe(state, played));
    } else if (played.kind != MoveKind::Pass && played.kind != MoveKind::Draw) {
        const Text what = describe(state, played);
        const bool goesOn = std::exchange(speaker_, state.decider()) == state.decider();
        turn.log.push_back(goesOn ? what : Text("{}: {}", playerName(speaker_), what));
    }
    engine::EventLog<Event> heard;
    told.play(played, &heard);
    for (const Event& event : heard.events) {
        if (event.kind == EventKind::Scored && event.source == state.rules->refereePoints) {
            turn.events.push_back(event);
        } else if (const Text line = describe(state, event); !keepsForEnd(event) && !line.empty()) {
            turn.events.push_back(event);
            turn.log.push_back(line);
        }
    }
    turn.scores = told.scoresWithoutEnd();
}

bool Account::keepsForEnd(const Event& event) {
    if (isEnding_ && (event.kind == EventKind::Scored || !describe(game.state(), event).empty())) {
        endEvents.push_back(event);
    }
    return isEnding_ = isEnding_ || event.kind == EventKind::GameOver;
}

void Account::dropMisplayedTurn() {
    if (misplay) {
        turns.resize(std::min(turns.size(), misplay->entry));
    }
}

void Account::refuse(Text reason) {
    const std::size_t entry = turns.size() - (open_ && !game.state().isBetweenTiles ? 1 : 0);
    misplay = {static_cast<int>(entry) + 1, std::move(reason), entry};
    dropMisplayedTurn();
}

std::optional<engine::Misplay> playEntry(Replay& replay, const Example& example, std::size_t entry) {
    Text reason = TurnPlayer(replay, example.turns[entry], entry + 1 == example.turns.size()).play();
    return reason.empty() ? std::nullopt
                          : std::optional(engine::Misplay{static_cast<int>(entry) + 1, std::move(reason)});
}

Account replay(const std::shared_ptr<const Rulebook>& rules, const Example& example) {
    return Account(engine::replay(Game(rules, example.players), example));
}

Example exampleOf(const Game& start, std::span<const Move> moves) {
    Example example{.players = start.seats()};
    Game game = start;
    RecordedTurn turn;
    const auto hasTile = [&] { return turn.fromSupply || !turn.tile.text.empty(); };
    // What is chosen after the last tile is kept with it.
    const auto reopenLastTurn = [&] {
        if (game.state().isEnding && !hasTile() && !example.turns.empty()) {
            std::ranges::move(turn.choices, std::back_inserter(example.turns.back().choices));
            turn = std::move(example.turns.back());
            example.turns.pop_back();
        }
    };
    const auto note = [&](const Move& move) {
        if (!game.allows(move)) {
            return false;
        }
        reopenLastTurn();
        noteMove(turn, game.state(), move);
        game.play(move);
        reopenLastTurn();
        if (game.state().isBetweenTiles && hasTile()) {
            example.turns.push_back(std::exchange(turn, {}));
        }
        return true;
    };
    if (std::ranges::all_of(moves, note)) {
        while (game.state().held == noTile && !game.state().isBetweenTiles && note({})) {
        }
        // End scoring can be left to finish by itself.
        if ((game.state().isEnding && hasTile()) || refereeStepsIn(turn) > 0) {
            turn.isUnplaced = !hasTile() || game.state().held != noTile;
            example.turns.push_back(turn);
        }
    }
    for (RecordedTurn& each : example.turns) {
        abridge(each, start.rules());
    }
    return example;
}

} // namespace tilewright::carcassonne
