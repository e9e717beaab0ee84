#include "model/common/engine/room.h"

#include "model/common/per_thread.h"

#include <algorithm>
#include <mutex>
#include <utility>

namespace tilewright::engine {

/// A game may end on another thread than it began on, or outlive that.
struct Loan::Spares {
    std::mutex guard;
    std::array<Memory, 16> memories;
};

Loan::Loan(std::size_t bytes) : spares_(perThread([] { return std::make_shared<Spares>(); })) {
    const std::scoped_lock lock(spares_->guard);
    const auto found = std::ranges::find(spares_->memories, bytes, &Memory::size);
    memory_ = found != spares_->memories.end() ? std::exchange(*found, {})
                                               : Memory{std::make_unique_for_overwrite<std::byte[]>(bytes), bytes};
}

Loan& Loan::operator=(Loan other) noexcept {
    std::swap(memory_, other.memory_);
    std::swap(spares_, other.spares_);
    return *this;
}

Loan::~Loan() {
    if (!spares_) {
        return;
    }
    const std::scoped_lock lock(spares_->guard);
    auto& memories = spares_->memories;
    // It goes to the front, and pushes out a gap or else the oldest.
    const auto last = std::ranges::find(memories.begin(), memories.end() - 1, 0U, &Memory::size);
    std::move_backward(memories.begin(), last, last + 1);
    memories.front() = std::move(memory_);
}

} // namespace tilewright::engine
