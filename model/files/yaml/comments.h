#pragma once

#include "model/files/yaml/node.h"

namespace tilewright::files {

/// Finds the comments that yaml-cpp skips, and hangs each on the key or item that it stands above or beside.
/// `quotedStarts` are the rising offsets of the quoted and block scalars, inside which a # is only text.
/// Throws Malformed for a quotation that never closes, which yaml-cpp lets swallow the rest of the file.
void attachComments(Tree& tree, std::string_view text, const std::vector<std::size_t>& quotedStarts);

} // namespace tilewright::files
