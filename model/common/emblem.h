#pragma once

#include "model/common/shared.h"
#include "model/common/words.h"

#include <optional>
#include <string>

namespace tilewright {

/// The pictures that a designer can give a symbol, a token or a card without drawing one.
enum class Icon : std::uint8_t {
    Well,
    Windmill,
    Tower,
    Stones,
    Oak,
    Fir,
    Vines,
    Sheaf,
    Sheep,
    Cow,
    Duck,
    Fish,
    Boat,
    Anchor,
    Coin,
    Ore,
    Logs,
    Scroll,
    Bones,
    Storm,
};

constexpr auto wordsFor(Icon) {
    return std::to_array<Word>(
        {{"well", "well"},   {"windmill", "windmill"}, {"tower", "tower"}, {"stones", "standing stones"},
         {"oak", "oak"},     {"fir", "fir"},           {"vines", "vines"}, {"sheaf", "sheaf"},
         {"sheep", "sheep"}, {"cow", "cow"},           {"duck", "duck"},   {"fish", "fish"},
         {"boat", "boat"},   {"anchor", "anchor"},     {"coin", "coin"},   {"ore", "ore"},
         {"logs", "logs"},   {"scroll", "scroll"},     {"bones", "bones"}, {"storm", "storm"}});
}

/// A small picture of the designer's own, which is kept inside the scenario.
struct Artwork {
    /// A PNG or JPEG file, or nothing.
    Shared<std::string> bytes;

    bool empty() const { return bytes->empty(); }
    bool operator==(const Artwork&) const = default;
};

/// What stands for something of the designer's own. A picture takes the icon's place.
struct Emblem {
    std::optional<Icon> icon;
    Artwork picture;

    bool empty() const { return !icon && picture.empty(); }
    bool operator==(const Emblem&) const = default;
};

} // namespace tilewright
