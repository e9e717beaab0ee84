#pragma once

#include "model/catan/moves.h"
#include "model/catan/play/ids.h"

#include <span>

namespace tilewright::catan::play {

/// What a player or chance does next. The fields that its action does not take keep their defaults.
struct Move {
    Action action = Action::EndTurn;
    Good good{};
    /// What a bank trade buys.
    Good wanted{};
    Card card{};
    /// The player whom the move names, not the one who makes it.
    Seat seat = nobody;
    /// A single die is the red one.
    std::uint8_t red = 0;
    std::uint8_t yellow = 0;
    Spot at;
    /// Where a ship or a knight goes.
    Spot to;

    bool operator==(const Move&) const = default;
};

/// The moves that are open at one point of a game, with their weights if they are chance's.
class Moves {
public:
    void reserve(std::size_t room) {
        moves_.reserve(room);
        weights_.reserve(64);
    }

    void add(const Move& move) { moves_.push_back(move); }
    void add(Action action, Spot at = {}) { add({.action = action, .at = at}); }
    void add(Action action, Good good) { add({.action = action, .good = good}); }
    void add(Action action, Card card) { add({.action = action, .card = card}); }
    void add(Action action, SeatSet seats) {
        for (const Seat seat : seats) {
            add({.action = action, .seat = seat});
        }
    }
    void add(std::span<const Move> moves) { moves_.insert(moves_.end(), moves.begin(), moves.end()); }

    /// For an outcome that comes `weight` ways. Outcomes that are all equally likely need no weights.
    void addWeighted(const Move& move, int weight) {
        if (weight > 0) {
            add(move);
            weights_.push_back(weight);
        }
    }

    /// Forgets all but the first `count` moves, which have no weights.
    void keep(std::size_t count) {
        moves_.erase(moves_.begin() + static_cast<std::ptrdiff_t>(count), moves_.end());
        weights_.clear();
    }

    /// For moves that have no weights.
    void strikeOut(const auto& unwanted) { std::erase_if(moves_, unwanted); }

    std::span<const Move> all() const { return moves_; }
    std::span<const int> weights() const { return weights_; }
    std::size_t size() const { return moves_.size(); }

private:
    List<Move> moves_;
    List<int> weights_;
};

} // namespace tilewright::catan::play
