#pragma once

#include "model/catan/hex.h"
#include "model/catan/moves.h"
#include "model/common/enum_set.h"

#include <span>

/// What players hold, and what it buys.
namespace tilewright::catan::play {

using Goods = EnumMap<Good, int>;
using Cards = EnumMap<Card, int>;

inline constexpr std::span<const Good> resources{every<Good>.data(), 5};
/// Each also names a track of city improvements and its pile of progress cards: science, trade and politics.
inline constexpr std::span<const Good> commodities{every<Good>.data() + 5, 3};
inline constexpr std::span<const Good> resourcesAndCommodities{every<Good>.data(), 8};

constexpr Good goodOf(Resource resource) {
    return static_cast<Good>(resource);
}

/// What a city takes in place of a second card of the resource. Brick and grain have none, and stand for themselves.
constexpr Good commodityOf(Good resource) {
    constexpr std::array partners{Good::Paper, Good::Brick, Good::Cloth, Good::Grain, Good::Coin};
    return partners[indexOf(resource)];
}

/// How many cards these are. Gold coins are no cards.
constexpr int cardsIn(const Goods& goods) {
    int count = 0;
    for (const Good good : resourcesAndCommodities) {
        count += goods[good];
    }
    return count;
}

/// So many of each resource, in their order.
using Price = std::array<int, resources.size()>;

constexpr bool covers(const Goods& goods, const Price& price) {
    const auto enough = [&](Good good) { return price[indexOf(good)] == 0 || goods[good] >= price[indexOf(good)]; };
    return enough(Good::Lumber) && enough(Good::Brick) && enough(Good::Wool) && enough(Good::Grain) &&
           enough(Good::Ore);
}

namespace prices {
inline constexpr Price road{1, 1, 0, 0, 0};
inline constexpr Price ship{1, 0, 1, 0, 0};
inline constexpr Price bridge{1, 1, 1, 0, 0};
inline constexpr Price settlement{1, 1, 1, 1, 0};
inline constexpr Price city{0, 0, 0, 2, 3};
inline constexpr Price cityByMedicine{0, 0, 0, 1, 2};
inline constexpr Price wall{0, 2, 0, 0, 0};
inline constexpr Price developmentCard{0, 0, 1, 1, 1};
inline constexpr Price knight{0, 0, 1, 0, 1};
inline constexpr Price activation{0, 0, 0, 1, 0};
} // namespace prices

/// The kinds of card in one face-down pile.
using Pile = std::span<const Card>;

constexpr Pile cardsBetween(Card first, Card last) {
    return {every<Card>.data() + indexOf(first), indexOf(last) - indexOf(first) + 1};
}

inline constexpr Pile developmentCards = cardsBetween(Card::Knight, Card::VictoryPoint);
/// All three piles together.
inline constexpr Pile progressCards = cardsBetween(Card::Alchemist, Card::Wedding);
/// How many of each there are, in that order.
inline constexpr std::array<int, progressCards.size()> progressCopies{2, 2, 1, 2, 2, 2, 2, 1, 2, 2, 2, 2, 6,
                                                                      2, 4, 2, 2, 1, 2, 2, 2, 2, 3, 2, 2};
inline constexpr Pile fishTokens = cardsBetween(Card::OneFish, Card::ThreeFish);
inline constexpr Pile fishAndBoot = cardsBetween(Card::OneFish, Card::OldBoot);
inline constexpr Pile knightCards = cardsBetween(Card::Knighthood, Card::Capture);

constexpr Pile progressPile(Good commodity) {
    return commodity == Good::Paper   ? cardsBetween(Card::Alchemist, Card::Smith)
           : commodity == Good::Cloth ? cardsBetween(Card::CommercialHarbour, Card::TradeMonopoly)
                                      : cardsBetween(Card::Bishop, Card::Wedding);
}

constexpr int countIn(const Cards& cards, Pile pile) {
    int count = 0;
    for (const Card card : pile) {
        count += cards[card];
    }
    return count;
}

constexpr int fishOn(Card token) {
    return static_cast<int>(token) - static_cast<int>(Card::OneFish) + 1;
}

constexpr int fishIn(const Cards& cards) {
    return cards[Card::OneFish] + 2 * cards[Card::TwoFish] + 3 * cards[Card::ThreeFish];
}

} // namespace tilewright::catan::play
