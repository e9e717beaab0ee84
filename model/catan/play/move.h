#pragma once

#include "model/catan/play/ids.h"
#include "model/common/engine/move_list.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

namespace tilewright::catan::play {

/// What a player or chance does next. The fields that its action does not take keep their defaults.
struct Move {
    Action action = Action::EndTurn;
    Good good{};
    /// What a trade buys.
    Good wanted{};
    Card card{};
    /// The player whom the move names, not the one who makes it.
    Seat seat = nobody;
    /// A single die is the red one.
    std::uint8_t red = 0;
    std::uint8_t yellow = 0;
    Spot at;
    /// Where a piece goes.
    Spot to;

    bool operator==(const Move&) const = default;
};

/// The moves that are open at one point of a game, with their weights if they are chance's.
class Moves {
public:
    void reserve(std::size_t room) { moves_.reserve(room); }

    void add(const Move& move) { moves_.add(move); }
    void add(std::span<const Move> moves) { moves_.add(moves); }
    void addUpTo(std::size_t count, const auto& fill) { moves_.addUpTo(count, fill); }
    void add(Action action, Spot at = {}) { add({.action = action, .at = at}); }
    void add(Action action, Good good) { add({.action = action, .good = good}); }
    void add(Action action, Card card) { add({.action = action, .card = card}); }

    void add(Action action, SeatSet seats) {
        for (const Seat seat : seats) {
            add({.action = action, .seat = seat});
        }
    }

    /// For an outcome that comes `weight` ways. Outcomes that are all equally likely need no weights.
    void addWeighted(const Move& move, int weight) {
        if (weight > 0) {
            add(move);
            weights_.add(weight);
        }
    }

    /// Makes these the whole list without copying them. They must outlive every game.
    void borrow(std::span<const Move> moves) { borrowed_ = moves; }

    /// Forgets all but the first `count` moves, which have no weights.
    void keep(std::size_t count) {
        moves_.keep(count);
        weights_.clear();
        borrowed_ = {};
    }

    /// For moves that have no weights.
    void strikeOut(const auto& unwanted) { moves_.strikeOut(unwanted); }

    /// The same for any moves from an index on.
    void strikeOutFrom(std::size_t first, const auto& unwanted) {
        moves_.add(std::exchange(borrowed_, {}));
        std::size_t kept = first;
        for (std::size_t index = first; index < moves_.size(); ++index) {
            if (!unwanted(moves_.all()[index])) {
                if (!weights_.empty()) {
                    weights_.all()[kept] = weights_.all()[index];
                }
                moves_.all()[kept++] = moves_.all()[index];
            }
        }
        moves_.keep(kept);
        weights_.keep(std::min(kept, weights_.size()));
    }

    std::span<const Move> all() const { return borrowed_.empty() ? moves_.all() : borrowed_; }
    std::span<const int> weights() const { return weights_.all(); }
    std::size_t size() const { return all().size(); }

private:
    std::span<const Move> borrowed_;
    engine::MoveList<int, 256> weights_;
    engine::MoveList<Move, 1024> moves_;
};

} // namespace tilewright::catan::play
