#pragma once

#include "model/common/styling.h"
#include "model/files/yaml/format.h"

namespace tilewright::files {

/// Six hex digits, with or without "#".
template <>
struct Format<Colour> {
    static Colour read(Node& node);
    static Node write(Colour colour);
    static Schema schema();
};

/// YAML takes an unquoted `#5a7d3c` for a comment, which would leave the key empty. This reads it as it was meant.
template <>
void RecordReader::optional(std::string_view key, std::optional<Colour>& value, const std::optional<Colour>& fallback);

template <>
struct Format<decltype(Styling::palette)> {
    static void describe(auto& io, auto& palette) {
        for (const Surface surface : every<Surface>) {
            io.optional(keyOf(surface), palette[surface]);
        }
    }
};

void describeStyling(auto& io, auto& art) {
    io.optional("style", art.style);
    io.optional("palette", art.palette);
}

} // namespace tilewright::files
