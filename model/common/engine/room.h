#pragma once

#include <array>
#include <cstddef>
#include <memory>

namespace tilewright::engine {

/// Copying is fastest between places that are aligned to it.
inline constexpr std::size_t cacheLine = 64;

/// Uninitialised memory, which lies within the object unless more than `Within` bytes are asked for.
template <std::size_t Within>
class Room {
public:
    Room() {} // The default would let `Room{}` fill it with zeros.
    Room(const Room&) = delete;
    Room& operator=(const Room&) = delete;

    /// What it held may be lost.
    std::byte* provide(std::size_t bytes) {
        if (bytes > size_) {
            heap_ = std::make_unique_for_overwrite<std::byte[]>(bytes);
            size_ = bytes;
        }
        return heap_ ? heap_.get() : within_.data();
    }

private:
    std::unique_ptr<std::byte[]> heap_;
    std::size_t size_ = Within;
    alignas(cacheLine) std::array<std::byte, Within> within_;
};

} // namespace tilewright::engine
