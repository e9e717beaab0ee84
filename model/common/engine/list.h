#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <stdexcept>

namespace tilewright::engine {

class BlockPlan;

/// A list inside a block, which `BlockPlan::reserve` gives its room. It finds its items by their distance from itself,
/// so the block can be copied byte by byte, and a list cannot be copied out of it.
template <typename T>
class List {
public:
    using value_type = T;

    List() = default;

    T* begin() { return reinterpret_cast<T*>(reinterpret_cast<std::uintptr_t>(this) + distance()); }
    const T* begin() const { return reinterpret_cast<const T*>(reinterpret_cast<std::uintptr_t>(this) + distance()); }
    T* end() { return begin() + size_; }
    const T* end() const { return begin() + size_; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    T& operator[](std::size_t index) { return begin()[index]; }
    const T& operator[](std::size_t index) const { return begin()[index]; }
    const T& front() const { return *begin(); }
    T& back() { return end()[-1]; }
    const T& back() const { return end()[-1]; }
    bool contains(const T& item) const { return std::find(begin(), end(), item) != end(); }

    /// Adds so many items, for the caller to fill in.
    T* grow(std::size_t count) {
        if (size_ + count > capacity_) [[unlikely]] {
            throw std::length_error("a module reserved too little room for one of its lists");
        }
        T* first = end();
        size_ += static_cast<std::uint32_t>(count);
        return first;
    }

    T& push_back(const T& item) { return *grow(1) = item; }
    void append(std::span<const T> items) { std::ranges::copy(items, grow(items.size())); }
    void insert(std::size_t index, const T& item) {
        const T kept = item;
        T* place = grow(1);
        for (const T* wanted = begin() + index; place != wanted; --place) {
            *place = place[-1];
        }
        *place = kept;
    }

    void pop_back() { --size_; }
    void clear() { size_ = 0; }
    /// Later items move up.
    void erase(std::size_t index) {
        std::move(begin() + index + 1, end(), begin() + index);
        --size_;
    }
    void removeIf(const auto& unwanted) {
        size_ = static_cast<std::uint32_t>(std::remove_if(begin(), end(), unwanted) - begin());
    }
    void remove(T unwanted) {
        removeIf([&](const T& item) { return item == unwanted; });
    }

    bool operator==(const List& other) const { return std::equal(begin(), end(), other.begin(), other.end()); }

private:
    friend BlockPlan;

    List(const List&) = default;
    List& operator=(const List&) = default;

    std::uintptr_t distance() const { return static_cast<std::uintptr_t>(std::intptr_t{distance_}); }

    // `BlockPlan` reads the size as the list's first word.
    std::uint32_t size_ = 0;
    std::uint32_t capacity_ = 0;
    std::int32_t distance_ = 0;
};

} // namespace tilewright::engine
