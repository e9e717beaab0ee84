#include "views/art/carcassonne/paint/court.h"

#include "views/art/carcassonne/paint/ground_painter.h"
#include "views/art/emblem.h"

namespace tilewright::art::tiles {
namespace {

constexpr double pavingRadius = courtRadius - 1.3;

QPolygonF ringAround(QPointF centre, double radius) {
    constexpr int corners = 72;
    QPolygonF ring;
    for (int corner = 0; corner < corners; ++corner) {
        ring << centre + rotated({radius, 0}, 360.0 * corner / corners);
    }
    return ring;
}

/// On screen the emblem stands upright, as houses do. On paper it must match once the halves are turned to meet.
int quartersOfEmblem(const Plan& plan, carcassonne::Side join, const TileLook& look) {
    const std::optional<carcassonne::Side> other = look.otherHalf != nullptr ? joinOf(*look.otherHalf) : std::nullopt;
    if (!other) {
        return 0;
    }
    return look.otherHalf->id < plan.tile.id ? static_cast<int>(join) - static_cast<int>(opposite(*other))
                                             : static_cast<int>(look.rotation);
}

/// As pixels, which can be cut at the seam without clipping.
QImage emblemImage(const Emblem& emblem, int quarters, bool lowInk) {
    // 600 dots an inch.
    constexpr int pixels = 576;
    constexpr double radius = pixels / 2.0;
    QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(radius, radius);
    painter.rotate(90 * quarters);
    if (const QImage own = imageOf(emblem.picture); !own.isNull()) {
        const QImage covering = own.scaled(image.size(), Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
        painter.setBrushOrigin(-covering.rect().center());
        painter.fillPath(disc(radius), covering);
    } else {
        // A little more than the square within the circle, since icons leave their corners empty.
        drawEmblem(painter, emblem, disc(0.76 * radius).boundingRect(), lowInk);
    }
    return image;
}

} // namespace

void drawCourt(const Brushwork& brush, const Plan& plan, const TileLook& look) {
    const std::optional<carcassonne::Side> join = joinOf(plan.tile);
    if (!join || !plan.tile.ownPair) {
        return;
    }
    const QPointF centre = middleOf(*join);
    brush.wash(ringAround(centre, courtRadius + 0.6), faded(palette::ink, 0.18F));
    brush.outlined(ringAround(centre, courtRadius), palette::parchment);
    std::vector<QPolygonF> joints;
    for (int degrees = 5; degrees < 360; degrees += 10) {
        joints.push_back(
            QPolygonF({centre + rotated({pavingRadius, 0}, degrees), centre + rotated({courtRadius, 0}, degrees)}));
    }
    brush.stroke(joints, palette::timber, 0.14);
    brush.fill(ringAround(centre, pavingRadius), brush.pigments().of(Surface::Road));
    if (const Emblem& emblem = plan.tile.ownPair->emblem; !emblem.empty()) {
        const QImage image = emblemImage(emblem, quartersOfEmblem(plan, *join, look), brush.lowInk());
        const QRectF whole = disc(pavingRadius, centre).boundingRect();
        const QRectF shown = whole & brush.box();
        const double scale = image.width() / whole.width();
        const PainterScope scope(brush.painter());
        brush.painter().setRenderHint(QPainter::SmoothPixmapTransform);
        brush.painter().drawImage(
            shown, image.copy(QRectF((shown.topLeft() - whole.topLeft()) * scale, shown.size() * scale).toRect()));
    }
    brush.stroke(closed(ringAround(centre, pavingRadius)), palette::ink, 0.2);
}

} // namespace tilewright::art::tiles
