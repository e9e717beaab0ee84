#pragma once

#include "views/art/catan/sprite.h"
#include "views/panels/icons.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPalette>

namespace tilewright::views {

inline QIcon spriteIcon(const art::Sprite& sprite, const Styling& styling = {}) {
    return paintedIcon(boundsOf(sprite), [sprite, styling](QPainter& painter) {
        // The robber and the pirate are black.
        const bool isDark = QGuiApplication::palette().color(QPalette::Window).lightness() < 128;
        if (isDark && std::holds_alternative<art::HexMarker>(sprite)) {
            const QRectF bounds = boundsOf(sprite);
            const double radius = std::max(bounds.width(), bounds.height()) / 2;
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(0xd8, 0xd0, 0xc0));
            painter.drawEllipse(bounds.center(), radius, radius);
        }
        draw(painter, sprite, 0, false, styling);
    });
}

} // namespace tilewright::views
