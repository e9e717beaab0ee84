#pragma once

#include "model/common/engine/room.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace tilewright::engine {

/// The moves that are open at one point of a game. A copy keeps the room that was reserved, and needs no allocation
/// for up to `Within` moves.
template <typename Move, std::size_t Within>
class MoveList {
public:
    MoveList() {
        begin_ = end_ = reinterpret_cast<Move*>(room_.provide(0));
        limit_ = begin_ + Within;
    }

    MoveList(const MoveList& other) : MoveList() { *this = other; }

    MoveList& operator=(const MoveList& other) {
        if (this != &other) {
            clear();
            reserve(other.capacity());
            add(other.all());
        }
        return *this;
    }

    void reserve(std::size_t count) {
        if (count > capacity()) [[unlikely]] {
            makeRoom(count);
        }
    }

    void add(const Move& move) {
        if (end_ == limit_) [[unlikely]] {
            makeRoom(2 * capacity());
        }
        *end_++ = move;
    }

    void add(std::span<const Move> moves) {
        reserve(size() + moves.size());
        end_ = std::copy_n(moves.data(), moves.size(), end_);
    }

    /// For a hot loop: `fill` writes up to so many moves from a pointer on, and gives the pointer after the last.
    void addUpTo(std::size_t count, const auto& fill) {
        if (static_cast<std::size_t>(limit_ - end_) < count) [[unlikely]] {
            makeRoom(2 * capacity() + count);
        }
        end_ = fill(end_);
    }

    void clear() { end_ = begin_; }
    /// Forgets all but the first `count`.
    void keep(std::size_t count) { end_ = begin_ + count; }
    void strikeOut(const auto& unwanted) { end_ = std::remove_if(begin_, end_, unwanted); }

    std::span<const Move> all() const { return {begin_, end_}; }
    std::span<Move> all() { return {begin_, end_}; }
    std::size_t size() const { return static_cast<std::size_t>(end_ - begin_); }
    bool empty() const { return end_ == begin_; }

private:
    std::size_t capacity() const { return static_cast<std::size_t>(limit_ - begin_); }

    [[gnu::noinline]] void makeRoom(std::size_t count) {
        const std::vector<Move> kept(begin_, end_);
        begin_ = reinterpret_cast<Move*>(room_.provide(count * sizeof(Move)));
        end_ = std::ranges::copy(kept, begin_).out;
        limit_ = begin_ + count;
    }

    Move* begin_ = nullptr;
    Move* end_ = nullptr;
    Move* limit_ = nullptr;
    Room<Within * sizeof(Move)> room_;
};

} // namespace tilewright::engine
