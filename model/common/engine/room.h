#pragma once

#include <array>
#include <cstddef>
#include <memory>

namespace tilewright::engine {

/// Copying is fastest between places that are aligned to it.
inline constexpr std::size_t cacheLine = 64;

/// Memory from the heap that goes back to a few spares of the thread that took it. Bots try moves on copies, and the
/// system's own heap would spend most of a game taking such blocks back and handing them out again.
class Loan {
public:
    Loan() = default;
    explicit Loan(std::size_t bytes);
    Loan(const Loan&) = delete;
    Loan& operator=(Loan other) noexcept;
    ~Loan();

    std::byte* data() const { return memory_.data.get(); }

private:
    struct Memory {
        std::unique_ptr<std::byte[]> data;
        std::size_t size = 0;
    };
    struct Spares;

    Memory memory_;
    std::shared_ptr<Spares> spares_;
};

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
            heap_ = Loan(bytes);
            size_ = bytes;
        }
        return size_ > Within ? heap_.data() : within_.data();
    }

private:
    Loan heap_;
    std::size_t size_ = Within;
    alignas(cacheLine) std::array<std::byte, Within> within_;
};

} // namespace tilewright::engine
