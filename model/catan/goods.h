#pragma once

#include "model/catan/hex.h"
#include "model/catan/moves.h"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <limits>

namespace tilewright::catan {

inline constexpr std::array resources{Good::Lumber, Good::Brick, Good::Wool, Good::Grain, Good::Ore};

inline constexpr std::size_t mostGoods = 16;

constexpr Good goodOf(Resource resource) {
    return resources[indexOf(resource)];
}

/// One `T` for each good.
template <typename T>
struct ByGood {
    std::array<T, mostGoods> values{};

    constexpr T& operator[](Good good) { return values[indexOf(good)]; }
    constexpr const T& operator[](Good good) const { return values[indexOf(good)]; }
    bool operator==(const ByGood&) const = default;
};

using Goods = ByGood<int>;

/// The goods that something costs, without those of which it takes none.
class Price {
public:
    struct Part {
        Good good;
        int count;
    };

    Price() = default;

    Price(std::initializer_list<Part> parts) {
        for (const Part& part : parts) {
            add(part.good, part.count);
        }
    }

    void add(Good good, int count) {
        if (const auto* known = std::ranges::find(*this, good, &Part::good); known != end()) {
            parts_[static_cast<std::size_t>(known - begin())].count += count;
        } else if (count > 0) {
            parts_[size_] = {good, count};
            parts_[++size_] = ending;
        }
    }

    bool empty() const { return size_ == 0; }
    const Part* begin() const { return parts_.data(); }
    const Part* end() const { return parts_.data() + size_; }

    bool isCoveredBy(const Goods& goods) const {
        const Part* part = begin();
        while (goods[part->good] >= part->count) {
            ++part;
        }
        return part->count == ending.count;
    }

    Goods times(int factor) const {
        Goods goods;
        for (const Part& part : *this) {
            goods[part.good] = factor * part.count;
        }
        return goods;
    }

private:
    /// It follows the last part, and no hand covers it.
    static constexpr Part ending{Good::Lumber, std::numeric_limits<int>::max()};

    std::array<Part, mostGoods + 1> parts_{ending};
    std::size_t size_ = 0;
};

} // namespace tilewright::catan
