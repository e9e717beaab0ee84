#include "model/common/engine/block.h"

namespace tilewright::engine {
namespace {

/// Up to here, copying all of a list's room with its neighbours costs less than copying its items apart.
constexpr std::size_t shortListBytes = 256;

std::size_t roundedUp(std::size_t bytes, std::size_t alignment) {
    return (bytes + alignment - 1) / alignment * alignment;
}

} // namespace

std::uint32_t BlockPlan::takeAbove(std::size_t bytes, std::size_t alignment) {
    const std::size_t offset = roundedUp(image_.size(), alignment);
    image_.resize(offset + bytes);
    return static_cast<std::uint32_t>(offset);
}

std::ptrdiff_t BlockPlan::takeItems(std::uint32_t header, std::size_t capacity, std::size_t itemBytes,
                                    std::size_t alignment) {
    if (capacity * itemBytes <= shortListBytes) {
        return takeAbove(capacity * itemBytes, alignment);
    }
    below_ += roundedUp(capacity * itemBytes, cacheLine);
    longLists_.push_back({header, static_cast<std::uint32_t>(itemBytes), -static_cast<std::ptrdiff_t>(below_)});
    return longLists_.back().items;
}

void BlockPlan::copy(const std::byte* from, std::byte* to) const {
    std::memcpy(to, from, image_.size());
    for (const LongList& list : longLists_) {
        std::uint32_t size = 0;
        std::memcpy(&size, from + list.header, sizeof size);
        if (size > 0) {
            std::memcpy(to + list.items, from + list.items, std::size_t{size} * list.itemBytes);
        }
    }
}

bool BlockPlan::areEqual(const std::byte* one, const std::byte* other) const {
    return std::ranges::all_of(
        rows_, [&](const AnyRow& row) { return row.areEqual(one + row.offset, other + row.offset, row.count); });
}

} // namespace tilewright::engine
