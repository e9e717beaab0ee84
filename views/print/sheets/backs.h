#pragma once

#include "model/common/styling.h"
#include "views/print/sheets/cutout.h"

#include <array>
#include <optional>

/// The ways to keep a new tile or hex from being known by its back.
namespace tilewright::print {

struct Tone {
    const char* name;
    Colour colour;
};

/// The greens, greys, browns and blues that the backs of board-game tiles tend to have.
inline constexpr std::array<Tone, 9> namedTones{{{"Lichen", {0xaab3a0}},
                                                 {"Sage", {0x8a9a82}},
                                                 {"Moss", {0x5f7560}},
                                                 {"Greyboard", {0xa3a098}},
                                                 {"Slate", {0x59656f}},
                                                 {"Sand", {0xd6c398}},
                                                 {"Kraft", {0xb39168}},
                                                 {"Shallows", {0x5fa3cf}},
                                                 {"Deep sea", {0x2c6399}}}};

Drawing plainBack(const Outline& inked, Colour tone);

/// How wide the face of a tile or hex is printed. A sticker is smaller, so that its edges do not lift.
double faceWidth(double piece, const Settings& settings);

/// Gives a tile or hex its back, unless it is a sticker, whose sheet says what to do instead.
void giveBack(Cutout& tile, const Drawing& back, const Settings& settings);

/// For a square picture, at a glance.
bool looksTheSameAtEveryTurn(const Illustration& picture);

/// Each named tone and the scenario's own, in five shades with their codes.
Page swatchPage(const std::optional<Colour>& own, const Settings& settings, const QString& name);

} // namespace tilewright::print
