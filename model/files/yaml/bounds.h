#pragma once

#include "model/files/files.h"

/// What can be told of a YAML text before it is parsed. yaml-cpp holds back everything inside brackets, at great cost,
/// before it reports the first value, so only these bounds are quick. They cannot tell signs in text from real ones.
namespace tilewright::files {

Malformed tooDeep(LineAndColumn position);
Malformed tooManyValues(LineAndColumn position);

/// The most brackets that are open at once.
int deepestBrackets(std::string_view text);

/// About how many keys and values it holds, by the signs that come before them.
std::size_t valuesAnnounced(std::string_view text);

/// Throws if either is past its limit.
void refuseFloods(std::string_view text);

} // namespace tilewright::files
