#pragma once

#include <QColor>

#include <array>

/// The colours that both games share. Motifs use the same values.
namespace tilewright::art::palette {

inline constexpr QColor ink{0x3b, 0x2c, 0x20};
inline constexpr QColor ivory{0xfd, 0xf6, 0xe2};
inline constexpr QColor parchment{0xf6, 0xec, 0xd2};
inline constexpr QColor sand{0xe6, 0xcf, 0x9a};
inline constexpr QColor earth{0xb0, 0x82, 0x50};
inline constexpr QColor timber{0x7a, 0x52, 0x30};
inline constexpr QColor meadow{0x9d, 0xbf, 0x5a};
inline constexpr QColor leaf{0x5b, 0x8f, 0x43};
inline constexpr QColor pine{0x2f, 0x60, 0x3c};
inline constexpr QColor wheat{0xe8, 0xbb, 0x4a};
inline constexpr QColor roof{0xc2, 0x5b, 0x38};
inline constexpr QColor stone{0xb9, 0xb2, 0xa4};
inline constexpr QColor slate{0x5d, 0x66, 0x74};
inline constexpr QColor water{0x4f, 0x9c, 0xbf};
inline constexpr QColor foam{0xdc, 0xf0, 0xf2};
inline constexpr QColor lava{0xf0, 0x6a, 0x1f};
inline constexpr QColor crimson{0xb3, 0x26, 0x1e};

/// By seat.
inline constexpr std::array<QColor, 8> players{{{0xd0, 0x34, 0x2c},
                                                {0x1f, 0x5f, 0xc4},
                                                {0xf5, 0xd0, 0x33},
                                                {0x1e, 0x8a, 0x5a},
                                                {0x33, 0x30, 0x33},
                                                {0xf7, 0xf4, 0xee},
                                                {0xee, 0x85, 0x22},
                                                {0x9a, 0x5a, 0xc0}}};

} // namespace tilewright::art::palette
