#include "model/files/jcz/message_player.h"

#include "model/carcassonne/play/choices.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/placement.h"
#include "model/carcassonne/play/refusals.h"
#include "model/files/jcz/auction.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace tilewright::files::jcz {

using carcassonne::Move;
using carcassonne::MoveKind;
using carcassonne::RecordedChoice;
using carcassonne::Step;
using carcassonne::TileId;
using carcassonne::TileKind;

namespace {

/// The steps in which a message can be an answer.
EnumSet<Step> stepsAnsweredBy(const RecordedChoice& choice) {
    switch (choice.action) {
    case MoveKind::PlaceTile:
        return {Step::Draw, Step::Place};
    case MoveKind::PlaceAbbey:
        return {Step::Abbey, Step::LastAbbey};
    case MoveKind::PlaceFigure:
        return {Step::Act, Step::Wagon};
    case MoveKind::MoveDragon:
        return {Step::Dragon, Step::LateDragon};
    case MoveKind::Capture:
        return {Step::Capture};
    case MoveKind::BuildCastle:
        return {Step::Castle};
    case MoveKind::Escape:
        return {Step::Escape};
    case MoveKind::Bid:
        return {Step::ChooseLot, Step::Bid};
    default:
        return {Step::Act};
    }
}

/// Plays messages. Each function gives the reason why it cannot, or an empty text.
class MessagePlayer {
public:
    MessagePlayer(Attempt& attempt, std::span<const Message> messages, std::span<const TileId> drawOrder,
                  std::span<const Draw> draws)
        : attempt_(attempt), replay_(attempt.replay), state_(replay_.game.state()), messages_(messages),
          drawOrder_(drawOrder), draws_(draws), spare_(state_.pack.left) {
        for (const Draw& each : draws) {
            if (const std::optional<TileKind> kind = state_.rules->find(each.tile)) {
                --spare_[static_cast<std::size_t>(*kind)];
            }
        }
    }

    Text play() {
        Text problem = drawAsOrdered();
        while (problem.empty() && attempt_.answered < messages_.size()) {
            if (problem = answer(messages_[attempt_.answered]); problem.empty()) {
                ++attempt_.answered;
                problem = drawAsOrdered();
            }
        }
        return problem.empty() ? drawForMessage(false) : problem;
    }

private:
    bool tryMove(const std::optional<Move>& move) {
        if (!move || !replay_.game.allows(*move)) {
            return false;
        }
        replay_.play(*move);
        return true;
    }

    Text draw(const TileId& id) {
        const std::optional<TileKind> kind = state_.rules->find(id);
        if (!kind) {
            return Text("the tile \"{}\" is in none of the game's sets", id);
        }
        if (state_.step == Step::Deal) {
            dealt_.resize(state_.bazaar.lots.size());
            dealt_.push_back(id);
        }
        const Move move{.kind = state_.step == Step::Deal ? MoveKind::Deal : MoveKind::Draw, .value = *kind};
        return tryMove(move) ? Text() : whyNoDraw(state_, *kind);
    }

    bool holdsLot() const { return state_.player(state_.inTurn).lot.has_value(); }

    bool mustDiscard() const { return state_.moves.size() == 1 && state_.moves.front().kind == MoveKind::SetAside; }

    /// Draws and discards have no messages.
    Text drawAsOrdered() {
        for (Text problem;;) {
            if ((state_.step == Step::Draw && holdsLot() && !lotsAreInferred_) || mustDiscard()) {
                replay_.play(state_.moves.front());
            } else if (!replay_.game.isChance() || drawOrder_.empty()) {
                return state_.step == Step::Deal ? dealWhatIsPlacedNext() : Text();
            } else if (problem = draw(drawOrder_.front()); problem.empty()) {
                drawOrder_ = drawOrder_.subspan(1);
            } else {
                return problem;
            }
        }
    }

    std::size_t firstDrawToCome() const {
        const auto first = std::ranges::lower_bound(draws_, attempt_.answered, {}, &Draw::message);
        return static_cast<std::size_t>(first - draws_.begin());
    }

    /// What each player will place from the bazaar, starting with the next. Where the save ends first, any will do.
    std::vector<TileKind> lotsInTurn() {
        std::vector<TileKind> lots;
        std::vector<int> left(state_.pack.left.size());
        for (const Move& move : state_.moves) {
            left[static_cast<std::size_t>(move.value)] = replay_.game.weightOf(move);
        }
        for (std::size_t next = firstDrawToCome(); next < draws_.size() && std::ssize(lots) < state_.players; ++next) {
            const std::optional<TileKind> kind = state_.rules->find(draws_[next].tile);
            if (kind && left[static_cast<std::size_t>(*kind)]-- > 0 && !draws_[next].isNoLot) {
                lots.push_back(*kind);
                dealtDraws_.insert(next);
            }
        }
        while (std::ssize(lots) < state_.players) {
            const auto most = std::ranges::max_element(left);
            --*most;
            lots.push_back(static_cast<TileKind>(most - left.begin()));
        }
        return lots;
    }

    Text dealWhatIsPlacedNext() {
        lotsAreInferred_ = true;
        const std::vector<TileKind> lots = lotsInTurn();
        const std::vector<carcassonne::Seat> winners =
            winnersOfLots(replay_.game, messages_.subspan(attempt_.answered));
        Text problem;
        while (problem.empty() && state_.step == Step::Deal) {
            const int turn = (winners[state_.bazaar.lots.size()] + state_.players - state_.inTurn - 1) % state_.players;
            problem = draw((*state_.rules)[lots[static_cast<std::size_t>(turn)]].tile->id);
        }
        return problem;
    }

    /// A tile that fits only with a bridge is discarded by a pass, and any other in silence.
    void notePossibleDiscards(bool passes) {
        for (const carcassonne::Stack stack : state_.pack.openStacks()) {
            for (const TileKind kind : state_.pack.kinds[stack]) {
                if (spare_[static_cast<std::size_t>(kind)] <= 0) {
                    continue;
                }
                std::vector<Move> placements;
                listPlacements(state_, kind, placements);
                if (std::ranges::all_of(placements, [&](const Move& move) { return passes && move.value != 0; })) {
                    attempt_.possibleDiscards.push_back({attempt_.answered, (*state_.rules)[kind].tile->id, true});
                }
            }
        }
    }

    /// Where the order of the draws is not saved, they are made as the messages call for them.
    Text drawForMessage(bool passes) {
        if (state_.step == Step::Draw) {
            notePossibleDiscards(passes);
        }
        for (std::size_t next = firstDrawToCome();
             state_.step == Step::Draw && next < draws_.size() && draws_[next].message == attempt_.answered; ++next) {
            if (holdsLot()) {
                replay_.play(state_.moves.front());
            } else if (dealtDraws_.contains(next)) {
                attempt_.mistakenLot = next;
                return Text("{} was dealt at the bazaar", draws_[next].tile);
            } else if (Text problem = draw(draws_[next].tile); !problem.empty()) {
                return problem;
            }
            if (draws_[next].isDiscard && mustDiscard()) {
                replay_.play(state_.moves.front());
            }
        }
        return {};
    }

    Text pass(const RecordedChoice& choice) {
        Text problem = drawForMessage(true);
        return !problem.empty() || tryMove(Move{}) || tryMove(Move{.kind = MoveKind::SetAside}) ? problem
                                                                                                : outOfTurn(choice);
    }

    Text answer(const Message& message) {
        if (message.isCommit) {
            while (state_.step >= Step::Act && state_.step <= Step::Castle && tryMove(Move{})) {
            }
            return {};
        }
        if (message.choice.action == MoveKind::Pass) {
            return pass(message.choice);
        }
        // JCloisterZone takes a ransom at any time, and here it is paid once the tile is down.
        if (message.choice.action == MoveKind::PayRansom && state_.step < Step::Act && !earlyRansom_) {
            earlyRansom_ = message;
            return {};
        }
        while (!stepsAnsweredBy(message.choice).contains(state_.step) && state_.step != Step::Exchange &&
               tryMove(Move{})) {
            if (Text problem = drawAsOrdered(); !problem.empty()) {
                return problem;
            }
        }
        Text problem = drawForMessage(false);
        problem = problem.empty() ? choose(message) : problem;
        if (problem.empty() && earlyRansom_ && state_.step >= Step::Act) {
            problem = choose(*std::exchange(earlyRansom_, std::nullopt));
        }
        return problem;
    }

    Text outOfTurn(const RecordedChoice& choice) const {
        return Text("\"{}\" is no answer to what is asked ({})", choice.action, prompt(state_));
    }

    Text choose(const Message& message) {
        RecordedChoice choice = message.choice;
        if (choice.action == MoveKind::PlaceTile) {
            return place(*choice.tile, *choice.at, message.rotation);
        }
        if (choice.action == MoveKind::PlaceAbbey) {
            return tryMove(Move{.kind = MoveKind::PlaceAbbey, .at = *choice.at}) ? Text()
                                                                                 : whyNoAbbey(state_, *choice.at);
        }
        if (choice.action == MoveKind::PlaceFigure) {
            return deploy(choice);
        }
        if (choice.action == MoveKind::Capture) {
            jailers_[message.prisoner] = state_.inTurn + 1;
        } else if (const auto jailer = jailers_.find(message.prisoner); jailer != jailers_.end()) {
            choice.jailer = jailer->second;
        } else if (choice.action == MoveKind::Bid && state_.step == Step::ChooseLot) {
            choice.action = MoveKind::ChooseLot;
            choice.tile = message.lot < std::ssize(dealt_) ? dealt_[static_cast<std::size_t>(message.lot)] : TileId();
        }
        return tryMove(moveFor(replay_.game, choice)) ? Text() : whyNoChoice(choice);
    }

    Text place(const TileId& id, carcassonne::Cell at, carcassonne::Rotation rotation) {
        if (state_.step != Step::Place) {
            return outOfTurn({MoveKind::PlaceTile});
        }
        if (const TileId& held = (*state_.rules)[*state_.tile.held].tile->id; held != id) {
            return Text("the tile drawn is {}, not {}", held, id);
        }
        return tryMove(placementMove(replay_.game, at, rotation)) ? Text() : whyNoPlacement(state_, at, rotation);
    }

    Text deploy(RecordedChoice choice) {
        if (state_.step == Step::Wagon && choice.figure == carcassonne::FigureKind::Wagon) {
            choice.action = MoveKind::MoveWagon;
            choice.figure.reset();
            return tryMove(moveFor(replay_.game, choice)) ? Text() : whyNoChoice(choice);
        }
        if (state_.step != Step::Act || choice.player != state_.decider + 1) {
            return Text("{} may place no {} now", carcassonne::playerName(*choice.player - 1), *choice.figure);
        }
        const carcassonne::FollowerChoice follower{*choice.feature, choice.edge, *choice.figure, choice.at,
                                                   choice.inner};
        return tryMove(moveFor(replay_.game, follower)) ? Text() : whyNoFigure(state_, follower);
    }

    Attempt& attempt_;
    carcassonne::Replay& replay_;
    const carcassonne::State& state_;
    std::span<const Message> messages_;
    /// What is left of it.
    std::span<const TileId> drawOrder_;
    std::span<const Draw> draws_;
    /// By TileKind: the copies that none of `draws_` takes.
    std::vector<int> spare_;
    /// Those of `draws_` that were dealt at a bazaar.
    std::set<std::size_t> dealtDraws_;
    bool lotsAreInferred_ = false;
    /// The bazaar's tiles, as they were turned up.
    std::vector<TileId> dealt_;
    /// Who last captured each follower, from 1.
    std::map<std::string, int> jailers_;
    std::optional<Message> earlyRansom_;
};

} // namespace

Attempt playMessages(const carcassonne::Game& start, std::span<const Message> messages,
                     std::span<const TileId> drawOrder, std::span<const Draw> draws) {
    Attempt attempt{carcassonne::Replay(start)};
    attempt.problem = MessagePlayer(attempt, messages, drawOrder, draws).play();
    return attempt;
}

} // namespace tilewright::files::jcz
