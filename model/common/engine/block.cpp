#include "model/common/engine/block.h"

namespace tilewright::engine {
namespace {

/// Up to here, copying all of a list's room with its neighbours costs less than copying its items apart.
constexpr std::size_t shortListBytes = 256;

std::size_t roundedUp(std::size_t bytes, std::size_t alignment) {
    return (bytes + alignment - 1) / alignment * alignment;
}

/// Beyond 2 KB, glibc copies with an instruction that takes half as long again at the size of a game.
void copyInPieces(const std::byte* from, std::byte* to, std::size_t bytes) {
    constexpr std::size_t piece = 2048;
    for (std::size_t done = 0; done < bytes; done += piece) {
        std::copy_n(from + done, std::min(piece, bytes - done), to + done);
    }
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
    copyInPieces(from, to, image_.size());
    for (const LongList& list : longLists_) {
        std::uint32_t size = 0;
        std::memcpy(&size, from + list.header, sizeof size);
        copyInPieces(from + list.items, to + list.items, std::size_t{size} * list.itemBytes);
    }
}

bool BlockPlan::areEqual(const std::byte* one, const std::byte* other) const {
    return std::ranges::all_of(
        rows_, [&](const AnyRow& row) { return row.areEqual(one + row.offset, other + row.offset, row.count); });
}

} // namespace tilewright::engine
