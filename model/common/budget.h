#pragma once

#include <algorithm>
#include <stop_token>
#include <utility>

namespace tilewright {

/// What a deep check may still spend. It counts steps rather than time, so every machine gives the same verdict.
/// A step is meant to cost about ten nanoseconds.
class Budget {
public:
    static constexpr long long aboutTwoSeconds = 200'000'000;

    explicit Budget(long long steps = aboutTwoSeconds, std::stop_token stop = {})
        : left_(steps), stop_(std::move(stop)) {}

    /// False once the steps have run out or the work was cancelled.
    bool spend(long long steps) {
        left_ -= steps;
        return !exhausted();
    }

    bool exhausted() const { return left_ < 0 || stop_.stop_requested(); }
    long long left() const { return std::max(left_, 0LL); }

private:
    long long left_;
    std::stop_token stop_;
};

} // namespace tilewright
