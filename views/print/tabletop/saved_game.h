#pragma once

#include "views/print/tabletop/textures.h"

namespace tilewright::print {

/// The suffix under which `AddressOf` knows the rulebook.
inline constexpr auto rulebookSuffix = "rules";

/// Tabletop Simulator's JSON for the table, with a seat for each player.
QByteArray savedGameOf(const QString& title, const Spread& spread, const Textures& textures, bool hasRulebook,
                       const AddressOf& addressOf);

} // namespace tilewright::print
