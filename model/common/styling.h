#pragma once

#include "model/common/enum_set.h"

#include <cstdint>
#include <optional>

/// How a scenario's art looks. None of it changes the play.
namespace tilewright {

enum class ArtStyle : std::uint8_t { Storybook, Painted };

constexpr auto wordsFor(ArtStyle) {
    return std::to_array<Word>({{"storybook", "Storybook"}, {"painted", "Painted"}});
}

struct Colour {
    /// 0xRRGGBB.
    std::uint32_t rgb = 0;

    auto operator<=>(const Colour&) const = default;
};

/// What a palette gives a colour to: first on tiles, then on both, then on hexes.
enum class Surface : std::uint8_t {
    Grass,
    Road,
    Street,
    Roof,
    Wall,
    Water,
    Forest,
    Pasture,
    Fields,
    Hills,
    Mountains,
    Desert
};

constexpr auto wordsFor(Surface) {
    return std::to_array<Word>({{"grass", "grass"},
                                {"road", "roads"},
                                {"street", "city ground"},
                                {"roof", "roofs"},
                                {"wall", "walls"},
                                {"water", "water"},
                                {"forest", "forest"},
                                {"pasture", "pasture"},
                                {"fields", "fields"},
                                {"hills", "hills"},
                                {"mountains", "mountains"},
                                {"desert", "desert"}});
}

struct Styling {
    ArtStyle style = ArtStyle::Storybook;
    /// A surface without a colour has the style's own.
    EnumMap<Surface, std::optional<Colour>> palette;

    auto operator<=>(const Styling&) const = default;
};

} // namespace tilewright
