#pragma once

#include <memory>
#include <utility>

namespace tilewright {

/// An immutable chunk that copies of a scenario share, so that an undo step costs only what it touched.
template <typename T>
class Shared {
public:
    Shared() : Shared(T{}) {}
    explicit(false) Shared(T value) : value_(std::make_shared<const T>(std::move(value))) {}

    const T& operator*() const { return *value_; }
    const T* operator->() const { return value_.get(); }

    /// Replaces this chunk with an edited copy; other holders keep the old one.
    template <typename Edit>
    void edit(const Edit& change) {
        T copy = *value_;
        change(copy);
        *this = Shared(std::move(copy));
    }

    bool operator==(const Shared& other) const { return value_ == other.value_ || *value_ == *other.value_; }

private:
    std::shared_ptr<const T> value_;
};

} // namespace tilewright
