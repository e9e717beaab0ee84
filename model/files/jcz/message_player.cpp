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
using carcassonne::TileId;
using carcassonne::TileKind;

namespace {

/// Whether a message can be an answer in a step. Both go by their keys.
bool answers(std::string_view action, std::string_view step) {
    static const std::multimap<std::string_view, std::string_view> steps{
        {"place-tile", "draw"},     {"place-tile", "place"},   {"place-abbey", "abbey"},  {"place-abbey", "last-abbey"},
        {"place-figure", "act"},    {"place-figure", "wagon"}, {"move-dragon", "dragon"}, {"capture", "capture"},
        {"build-castle", "castle"}, {"escape", "escape"},      {"bid", "choose-lot"},     {"bid", "bid"}};
    const auto [first, last] = steps.equal_range(action);
    return first == last ? step == "act"
                         : std::any_of(first, last, [&](const auto& each) { return each.second == step; });
}

/// Plays messages. Each function gives the reason why it cannot, or an empty text.
class MessagePlayer {
public:
    MessagePlayer(Attempt& attempt, std::span<const Message> messages, std::span<const TileId> drawOrder,
                  std::span<const Draw> draws)
        : attempt_(attempt), replay_(attempt.replay), state_(replay_.game.state()), messages_(messages),
          drawOrder_(drawOrder), draws_(draws), spare_(state_.pack.left.begin(), state_.pack.left.end()) {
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
    bool asks(std::string_view step) const { return askedIn(replay_.game) == step; }
    bool isTileToCome() const { return asks("abbey") || asks("draw") || asks("place"); }
    /// While a bazaar is dealt.
    std::size_t lotsDealt() const { return static_cast<std::size_t>(state_.players - state_.task.count); }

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
        if (asks("deal")) {
            dealt_.resize(lotsDealt());
            dealt_.push_back(id);
        }
        const Move move{.kind = asks("deal") ? state_.rules->moves.at("deal") : MoveKind::Draw, .tile = *kind};
        return tryMove(move) ? Text() : whyNoDraw(state_, *kind);
    }

    bool holdsLot() const { return state_.pack.promised[state_.inTurn] != carcassonne::noTile; }

    bool mustDiscard() const {
        return replay_.game.moves().size() == 1 && replay_.game.moves().front().kind == MoveKind::SetAside;
    }

    /// Draws and discards have no messages.
    Text drawAsOrdered() {
        for (Text problem;;) {
            if ((asks("draw") && holdsLot() && !lotsAreInferred_) || mustDiscard()) {
                replay_.play(replay_.game.moves().front());
            } else if (!replay_.game.isChance() || drawOrder_.empty()) {
                return asks("deal") ? dealWhatIsPlacedNext() : Text();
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
        for (const Move& move : replay_.game.moves()) {
            left[static_cast<std::size_t>(move.tile)] = replay_.game.weightOf(move);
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
        while (problem.empty() && asks("deal")) {
            const int turn = (winners[lotsDealt()] + state_.players - state_.inTurn - 1) % state_.players;
            problem = draw((*state_.rules)[lots[static_cast<std::size_t>(turn)]].tile->id);
        }
        return problem;
    }

    /// A tile that fits only with a bridge is discarded by a pass, and any other in silence.
    void notePossibleDiscards(bool passes) {
        state_.pack.forEachOpenKind([&](TileKind kind) {
            if (spare_[static_cast<std::size_t>(kind)] <= 0) {
                return;
            }
            carcassonne::Moves placements;
            listPlacements(state_, kind, placements);
            if (std::ranges::all_of(placements.all(), [&](const Move& move) { return passes && !isFree(move); })) {
                attempt_.possibleDiscards.push_back({attempt_.answered, (*state_.rules)[kind].tile->id, true});
            }
        });
    }

    /// Where the order of the draws is not saved, they are made as the messages call for them.
    Text drawForMessage(bool passes) {
        if (asks("draw")) {
            notePossibleDiscards(passes);
        }
        for (std::size_t next = firstDrawToCome();
             asks("draw") && next < draws_.size() && draws_[next].message == attempt_.answered; ++next) {
            if (holdsLot()) {
                replay_.play(replay_.game.moves().front());
            } else if (dealtDraws_.contains(next)) {
                attempt_.mistakenLot = next;
                return Text("{} was dealt at the bazaar", draws_[next].tile);
            } else if (Text problem = draw(draws_[next].tile); !problem.empty()) {
                return problem;
            }
            if (draws_[next].isDiscard && mustDiscard()) {
                replay_.play(replay_.game.moves().front());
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
            while ((asks("act") || asks("capture") || asks("castle")) && tryMove(Move{})) {
            }
            return {};
        }
        if (message.choice.action.text == "pass") {
            return pass(message.choice);
        }
        // JCloisterZone takes a ransom at any time, and here it is paid once the tile is down.
        if (message.choice.action.text == "pay-ransom" && isTileToCome() && !earlyRansom_) {
            earlyRansom_ = message;
            return {};
        }
        while (!answers(message.choice.action.text, askedIn(replay_.game)) && !asks("exchange") && tryMove(Move{})) {
            if (Text problem = drawAsOrdered(); !problem.empty()) {
                return problem;
            }
        }
        Text problem = drawForMessage(false);
        problem = problem.empty() ? choose(message) : problem;
        if (problem.empty() && earlyRansom_ && !isTileToCome()) {
            problem = choose(*std::exchange(earlyRansom_, std::nullopt));
        }
        return problem;
    }

    Text outOfTurn(const RecordedChoice& choice) const {
        return Text("\"{}\" is no answer to what is asked ({})", titleOf(*state_.rules, choice.action), prompt(state_));
    }

    Text choose(const Message& message) {
        RecordedChoice choice = message.choice;
        if (choice.action.text == "place-tile") {
            return place(*choice.tile, *choice.at, message.rotation);
        }
        if (choice.action.text == "place-abbey") {
            return tryMove(moveFor(replay_.game, RecordedChoice{.action = choice.action, .at = choice.at}))
                       ? Text()
                       : whyNoOwnTile(state_, *choice.at);
        }
        if (choice.action.text == "place-figure") {
            return deploy(choice);
        }
        if (choice.action.text == "capture") {
            jailers_[message.prisoner] = state_.inTurn + 1;
        } else if (const auto jailer = jailers_.find(message.prisoner); jailer != jailers_.end()) {
            choice.otherPlayer = jailer->second;
        } else if (choice.action.text == "bid" && asks("choose-lot")) {
            choice.action.text = "choose-lot";
            choice.tile = message.lot < std::ssize(dealt_) ? dealt_[static_cast<std::size_t>(message.lot)] : TileId();
        }
        return tryMove(moveFor(replay_.game, choice)) ? Text() : whyNoChoice(*state_.rules, choice);
    }

    Text place(const TileId& id, carcassonne::Cell at, carcassonne::Rotation rotation) {
        if (!asks("place")) {
            return outOfTurn({.action = {"place-tile"}});
        }
        if (const TileId& held = (*state_.rules)[state_.held].tile->id; held != id) {
            return Text("the tile drawn is {}, not {}", held, id);
        }
        return tryMove(placementMove(replay_.game, at, rotation)) ? Text() : whyNoPlacement(state_, at, rotation);
    }

    Text deploy(RecordedChoice choice) {
        if (asks("wagon") && choice.figure->text == "wagon") {
            choice.action.text = "move-wagon";
            choice.figure.reset();
            return tryMove(moveFor(replay_.game, choice)) ? Text() : whyNoChoice(*state_.rules, choice);
        }
        if (!asks("act") || choice.player != state_.decider() + 1) {
            return Text("{} may place no {} now", playerName(*choice.player - 1),
                        titleOf(*state_.rules, *choice.figure));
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
