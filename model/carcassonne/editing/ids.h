#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace tilewright::carcassonne {

/// A name in lower case with hyphens, and a number after it if that `isTaken`. `fallback` serves a name without
/// letters.
std::string idFrom(std::string_view name, std::string_view fallback,
                   const std::function<bool(const std::string&)>& isTaken);

/// Whether `idFrom` could have made this id from this name.
bool isIdFrom(std::string_view id, std::string_view name, std::string_view fallback);

} // namespace tilewright::carcassonne
