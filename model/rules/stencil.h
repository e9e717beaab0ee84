#pragma once

#include "model/common/text.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace tilewright::rules {

/// A shape of cells round a middle one.
struct Stencil {
    struct Offset {
        int right = 0;
        int down = 0;

        bool operator==(const Offset&) const = default;
    };

    /// How far from the middle a cell may lie.
    static constexpr int reach = 3;

    /// Row by row.
    std::vector<Offset> cells;
    /// The same, with eight bits to a row.
    std::uint64_t bits = 0;

    static std::uint64_t bitOf(Offset cell) {
        return std::uint64_t{1} << ((cell.down + reach) * 8 + cell.right + reach);
    }
    static bool isInReach(Offset cell) { return std::abs(cell.right) <= reach && std::abs(cell.down) <= reach; }
    bool contains(Offset cell) const { return isInReach(cell) && (bits & bitOf(cell)) != 0; }
    void toggle(Offset cell);
    bool operator==(const Stencil&) const = default;
};

/// The shapes that have a name.
std::span<const Word> namedStencils();

/// From a name, or from rows such as ".x./xxx/.x.", of which the middle is the place itself.
std::optional<Stencil> parseStencil(std::string_view text);
std::string spellingOf(const Stencil& stencil);

/// Such as "the 8 cells round", which a place follows.
Text inWords(const Stencil& stencil);

} // namespace tilewright::rules
