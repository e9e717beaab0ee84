#pragma once

#include "model/catan/contents.h"

#include <QColor>
#include <QPainter>

#include <optional>

/// How the entries of a rulebook are drawn.
namespace tilewright::art {

QColor colourOf(catan::Tint tint);

/// Round the origin, at the size that it has on the board. `player` counts from 1, and 0 is nobody.
/// The initials of `name` stand in for an empty emblem.
void drawLook(QPainter& painter, const catan::Look& look, int player = 0, std::optional<catan::Side> side = {},
              bool lowInk = false, const std::string& name = {});

QRectF boundsOf(const catan::Look& look);

} // namespace tilewright::art
