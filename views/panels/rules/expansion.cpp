#include "views/panels/rules/expansion.h"

#include "views/art/emblem.h"
#include "views/art/strokes.h"

namespace tilewright::views {

std::function<void(QPainter&)> sideBySide(std::vector<Vignette> vignettes) {
    vignettes.resize(std::min<std::size_t>(vignettes.size(), 2));
    return [vignettes](QPainter& painter) {
        const double side = CardList::pictureBox.height();
        double left = CardList::pictureBox.center().x() - side * static_cast<double>(vignettes.size()) / 2;
        for (const Vignette& vignette : vignettes) {
            const art::PainterScope scope(painter);
            vignette(painter, {std::exchange(left, left + side) + 1, 1, side - 2, side - 2});
        }
    };
}

Vignette vignetteOf(const Emblem& emblem) {
    return [emblem](QPainter& painter, const QRectF& square) {
        painter.setPen(art::roundPen(art::palette::stone, 1));
        painter.setBrush(QColor(0xf7, 0xef, 0xdc));
        painter.drawEllipse(square.adjusted(1, 1, -1, -1));
        art::drawEmblem(painter, emblem, square - QMarginsF(1, 1, 1, 1) * square.width() / 6);
    };
}

} // namespace tilewright::views
