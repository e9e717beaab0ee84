#pragma once

#include <functional>
#include <vector>

namespace tilewright::engine {

/// The functions that listen at one point of play, in the order of their installing. Each carries its own data, such as
/// its slots, its ids and its options. Where nobody listens, a call costs one test.
template <typename Signature>
class Hooks {
public:
    void add(std::function<Signature> hook) { hooks_.push_back(std::move(hook)); }
    bool empty() const { return hooks_.empty(); }

    void operator()(auto&&... arguments) const {
        for (const auto& hook : hooks_) {
            hook(arguments...);
        }
    }

    int sum(const auto&... arguments) const {
        int total = 0;
        for (const auto& hook : hooks_) {
            total += hook(arguments...);
        }
        return total;
    }

    /// The first answer that is true or not empty, if any is.
    auto first(const auto&... arguments) const {
        using Answer = typename std::function<Signature>::result_type;
        for (const auto& hook : hooks_) {
            if (Answer answer = hook(arguments...)) {
                return answer;
            }
        }
        return Answer();
    }

private:
    std::vector<std::function<Signature>> hooks_;
};

/// A member function of a module's part, as a hook. The rulebook owns the part.
template <auto member, typename Part>
auto method(const Part* part) {
    return [part](auto&&... arguments) { return (part->*member)(arguments...); };
}

/// A function as a hook, without the second jump that a pointer to it would take.
template <auto function>
inline constexpr auto direct = [](auto&&... arguments) { return function(arguments...); };

} // namespace tilewright::engine
