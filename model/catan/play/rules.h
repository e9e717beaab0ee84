#pragma once

#include "model/catan/example.h"
#include "model/catan/play/events.h"
#include "model/catan/play/move.h"
#include "model/catan/play/steps.h"
#include "model/common/enum_set.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

/// What a module registers: each move, step, event and card with its play, wording, recorded form, look and rating.
namespace tilewright::catan::play {

class OpenState;
class Plan;
class State;
struct Phrases;

/// How much the greedy bot likes a legal move. Stopping or passing rates 0, and so does a move without a rating.
using Rating = std::function<double(Plan&, const Move&)>;

/// Why something may not be done, as a clause, if there is a reason.
using Reason = std::optional<Text>;

/// What a move must name, and so what its record holds beside any player, dice and destination.
struct Form {
    SpotKind place = SpotKind::Nowhere;
    bool good = false;
    bool wanted = false;
    bool card = false;
    /// Any cell that has no hex stands for no place.
    bool mayLeaveMap = false;
};

inline constexpr Form onHex{SpotKind::Hex};
inline constexpr Form onEdge{SpotKind::Edge};
inline constexpr Form onCorner{SpotKind::Corner};
inline constexpr Form withGood{.good = true};
inline constexpr Form withCard{.card = true};

/// `Main` is the usual way on, and `Picture` shows only the move's good or player.
enum class Button : std::uint8_t { Plain, Main, Picture };

/// How the table shows one move: by the first of these that it has.
struct MoveLook {
    Look look;
    std::optional<Good> good;
    Text tip;
    Seat seat = nobody;
    /// Its initials stand in for an empty emblem.
    Text name;
};

struct MoveRule {
    std::string key;
    /// Its label, without its places. `{}` stands for its good, its card or its player.
    std::string name;
    Form form;
    /// Where it is listed among the deeds of a turn.
    std::string heading = "Build and move";
    Button button = Button::Plain;
    /// The piece that it puts down or moves, or else what it looks like.
    std::optional<PieceId> piece;
    Look look;
    /// The figure that it moves.
    std::optional<FigureId> figure;
    /// Paid when it is made as a deed of the turn.
    std::optional<Price> price;
    /// What it does, at the steps that leave that to their moves.
    std::function<void(State&, Seat, const Move&)> play;
    /// For a label that depends on the position, and for a description with two places that is not "from … to …".
    std::function<Text(const State&, const Move&)> label;
    std::string journey = "{} from {} to {}";
    /// Asked about a move of the right form that is not legal.
    std::function<Reason(const State&, Seat, const Move&)> fault;
    /// For a move whose fields mean what only its module knows: all that its record holds beside its places.
    std::function<void(const Move&, RecordedMove&)> record;
    std::function<MoveLook(const Move&)> lookOf;
    /// It may name a place under fog, since it gives nothing away there.
    bool entersFog = false;
    /// As a deed of the turn, and at any other step.
    Rating rateDeed;
    Rating rateChoice;
};

struct StepRule {
    std::string key;
    StepKind kind = StepKind::Automatic;
    /// What its player has to do: "discard a card".
    std::string prompt;
    std::function<void(const State&, const Task&, Moves&)> list;
    std::function<void(State&, const Task&, const Move&)> play;
    /// What follows the prompt in brackets.
    std::function<Text(const State&, const Task&)> detail;
    /// What `Action::Done` means here.
    std::string done = "Pass";
    /// In place of the moves' own.
    Rating rate;
    /// A player does whatever deeds they like, and the table waits even if there is only one.
    bool isTurn = false;
    /// A piece is lifted for the moment, which does not cost the longest road.
    bool holdsAwards = false;
    /// Its player sees the hand of the task's other party.
    bool showsHand = false;
    /// A person who has asked to choose the dice does not choose this.
    bool isBlind = false;
};

struct EventRule {
    /// How the table shows it: not at all, as a mark on its place, or as a flow from there to its other place.
    enum class Mark : std::uint8_t { None, Place, Flow };

    std::string key;
    std::function<Text(const Phrases&)> words;
    /// It stands out in the log.
    bool isLoud = false;
    Mark mark = Mark::None;
};

/// How a card is played from the hand.
struct CardRule {
    std::function<void(State&, Seat)> play;
    std::function<Reason(const State&, Seat)> fault;
    std::function<double(Plan&)> rate;
};

/// A figure that knights can chase and favours can banish.
struct Villain {
    FigureId figure{};
    std::function<void(State&, Seat, HexId)> send;
};

} // namespace tilewright::catan::play
