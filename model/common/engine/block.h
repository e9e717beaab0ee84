#pragma once

#include "model/common/engine/list.h"
#include "model/common/engine/register.h"
#include "model/common/engine/room.h"

#include <concepts>
#include <cstring>
#include <type_traits>
#include <utility>
#include <vector>

/// A game's state as one block of memory, in which the core and each module have their typed slots.
namespace tilewright::engine {

template <typename T>
concept Storable = std::is_trivially_destructible_v<T> && std::equality_comparable<T>;

/// Where one `T` lies in every block of a plan.
template <typename T>
struct Slot {
    std::uint32_t offset = 0;
};

/// Where one `T` lies for each of so many seats, places or other ids.
template <typename Id, typename T>
struct Row {
    std::uint32_t offset = 0;
    std::uint32_t count = 0;
};

/// A row of one block.
template <typename Id, typename T>
struct Cells {
    T* first = nullptr;
    std::uint32_t count = 0;

    T& operator[](Id id) { return first[static_cast<std::size_t>(id)]; }
    const T& operator[](Id id) const { return first[static_cast<std::size_t>(id)]; }
    T* begin() { return first; }
    T* end() { return first + count; }
    const T* begin() const { return first; }
    const T* end() const { return first + count; }
    std::size_t size() const { return count; }
    Ids<Id> ids() const { return {0, count}; }
};

/// Lays a block out while a rulebook is compiled, and keeps what a new game's block holds. Slots lie together from an
/// origin upwards. Long lists lie below it, so that a copy can leave out the room that they do not use yet.
class BlockPlan {
public:
    template <Storable T>
    Slot<T> slot() {
        return {row<int, T>(1).offset};
    }

    /// Each starts as `T()`.
    template <typename Id, Storable T>
    Row<Id, T> row(std::size_t count) {
        const Row<Id, T> added{takeAbove(count * sizeof(T), alignof(T)), static_cast<std::uint32_t>(count)};
        std::uninitialized_value_construct_n(at<T>(added.offset), count);
        rows_.push_back({added.offset, added.count, [](const std::byte* one, const std::byte* other, std::size_t size) {
                             const auto* first = reinterpret_cast<const T*>(one);
                             return std::equal(first, first + size, reinterpret_cast<const T*>(other));
                         }});
        return added;
    }

    template <Storable T>
    Slot<List<T>> list(std::size_t capacity) {
        return {lists<int, T>(1, capacity).offset};
    }

    template <typename Id, Storable T>
    Row<Id, List<T>> lists(std::size_t count, std::size_t capacity) {
        const auto added = row<Id, List<T>>(count);
        for (std::size_t index = 0; index < count; ++index) {
            reserve(at<List<T>>(added.offset)[index], capacity);
        }
        return added;
    }

    /// Gives its room to a list that is a member of what a slot holds.
    template <typename Holder, typename T>
    void reserve(Slot<Holder> holder, List<T> Holder::* member, std::size_t capacity) {
        reserve((*this)[holder].*member, capacity);
    }

    template <typename Id, typename Holder, typename T>
    void reserve(Row<Id, Holder> holders, List<T> Holder::* member, std::size_t capacity) {
        for (std::size_t index = 0; index < holders.count; ++index) {
            reserve(at<Holder>(holders.offset)[index].*member, capacity);
        }
    }

    /// What a new game starts with. The reference is good until more is laid out.
    template <typename T>
    T& operator[](Slot<T> slot) {
        return *at<T>(slot.offset);
    }

    std::size_t bytesBelow() const { return below_; }
    std::span<const std::byte> image() const { return image_; }
    /// These two take the origins of blocks.
    void copy(const std::byte* from, std::byte* to) const;
    bool areEqual(const std::byte* one, const std::byte* other) const;

private:
    struct AnyRow {
        std::uint32_t offset;
        std::uint32_t count;
        bool (*areEqual)(const std::byte*, const std::byte*, std::size_t);
    };

    struct LongList {
        std::uint32_t header;
        std::uint32_t itemBytes;
        std::ptrdiff_t items;
    };

    template <typename T>
    T* at(std::uint32_t offset) {
        return reinterpret_cast<T*>(image_.data() + offset);
    }

    template <typename T>
    void reserve(List<T>& list, std::size_t capacity) {
        static_assert(std::is_trivially_copyable_v<T>);
        const auto header = static_cast<std::uint32_t>(reinterpret_cast<std::byte*>(&list) - image_.data());
        const std::ptrdiff_t items = takeItems(header, capacity, sizeof(T), alignof(T));
        at<List<T>>(header)->capacity_ = static_cast<std::uint32_t>(capacity);
        at<List<T>>(header)->distance_ = static_cast<std::int32_t>(items - header);
    }

    std::uint32_t takeAbove(std::size_t bytes, std::size_t alignment);
    std::ptrdiff_t takeItems(std::uint32_t header, std::size_t capacity, std::size_t itemBytes, std::size_t alignment);

    std::vector<std::byte> image_;
    std::size_t below_ = 0;
    std::vector<AnyRow> rows_;
    std::vector<LongList> longLists_;
};

/// Assigning over a block of the same plan allocates nothing. Nor does a new copy, if it fits in `Within` bytes.
template <std::size_t Within>
class Block {
public:
    /// The plan must be complete, and outlive the block.
    explicit Block(const BlockPlan& plan) {
        follow(plan);
        std::ranges::copy(plan.image(), origin_);
    }

    Block(const Block& other) { *this = other; }

    Block& operator=(const Block& other) {
        if (plan_ != other.plan_) {
            follow(*other.plan_);
        }
        if (this != &other) {
            plan_->copy(other.origin_, origin_);
        }
        return *this;
    }

    /// From the origin of a block of any plan.
    void assign(const BlockPlan& plan, const void* origin) {
        follow(plan);
        plan.copy(static_cast<const std::byte*>(origin), origin_);
    }

    template <typename T>
    T& operator[](Slot<T> slot) {
        return *reinterpret_cast<T*>(origin_ + slot.offset);
    }

    template <typename T>
    const T& operator[](Slot<T> slot) const {
        return *reinterpret_cast<const T*>(origin_ + slot.offset);
    }

    template <typename Id, typename T>
    Cells<Id, T> operator[](Row<Id, T> row) {
        return {&(*this)[Slot<T>{row.offset}], row.count};
    }

    template <typename Id, typename T>
    Cells<Id, const T> operator[](Row<Id, T> row) const {
        return {&(*this)[Slot<T>{row.offset}], row.count};
    }

    /// For blocks whose plans were made alike.
    bool operator==(const Block& other) const {
        return plan_->image().size() == other.plan_->image().size() && plan_->areEqual(origin_, other.origin_);
    }

private:
    void follow(const BlockPlan& plan) {
        origin_ = room_.provide(plan.bytesBelow() + plan.image().size()) + plan.bytesBelow();
        plan_ = &plan;
    }

    const BlockPlan* plan_ = nullptr;
    std::byte* origin_ = nullptr;
    Room<Within> room_;
};

} // namespace tilewright::engine
