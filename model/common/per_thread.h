#pragma once

#include <memory>

namespace tilewright {

void keepUntilThreadEnds(std::shared_ptr<void> object);

/// The calling thread's own copy of what `make` gives. Each lambda names a different object.
/// It stands in for `thread_local` wherever there is a destructor, which MinGW runs on freed memory (GCC bug 80816).
template <typename Make>
auto& perThread(const Make& make) {
    using Value = decltype(make());
    thread_local Value* value = nullptr;
    if (value == nullptr) [[unlikely]] {
        value = new Value(make());
        keepUntilThreadEnds(std::shared_ptr<Value>(value));
    }
    return *value;
}

} // namespace tilewright
