#pragma once

#include <compare>
#include <string>
#include <string_view>

namespace tilewright {

/// Names a key or a list item of a scenario file, such as the hex "3,0" under "hexes".
/// A list item is named by its cell, place or id where it has one, and by its index otherwise.
class ItemPath {
public:
    ItemPath() = default;
    explicit ItemPath(std::string_view key) : ItemPath(ItemPath() / key) {}

    ItemPath operator/(std::string_view step) const {
        ItemPath longer = *this;
        longer.steps_.append(1, separator).append(step);
        return longer;
    }

    ItemPath operator/(std::size_t index) const { return *this / std::to_string(index); }

    /// Where several items have this name, the one with `earlier` namesakes before it.
    ItemPath repeat(int earlier) const {
        ItemPath later = *this;
        if (earlier > 0) {
            later.steps_.append(1, repeatSign).append(std::to_string(earlier));
        }
        return later;
    }

    ItemPath parent() const {
        ItemPath shorter;
        shorter.steps_ = steps_.substr(0, steps_.rfind(separator));
        return shorter;
    }

    /// Whether it is that item, or lies in it.
    bool isWithin(const ItemPath& outer) const {
        return steps_.starts_with(outer.steps_) &&
               (steps_.size() == outer.steps_.size() || steps_[outer.steps_.size()] == separator);
    }

    bool isRoot() const { return steps_.empty(); }
    auto operator<=>(const ItemPath&) const = default;

private:
    // Control characters, since an id may hold any printable one.
    static constexpr char separator = '\x1f';
    static constexpr char repeatSign = '\x1e';

    std::string steps_;
};

} // namespace tilewright
