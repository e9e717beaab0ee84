#include "views/panels/icons.h"

#include "model/files/files.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace tilewright::views {
namespace {

class PaintedIconEngine : public QIconEngine {
public:
    PaintedIconEngine(const QRectF& bounds, std::function<void(QPainter&)> draw)
        : bounds_(bounds), draw_(std::move(draw)) {}

    QIconEngine* clone() const override { return new PaintedIconEngine(bounds_, draw_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override {
        const bool disabled = mode == QIcon::Disabled;
        QPixmap& kept = kept_[{size.width(), size.height(), disabled, QApplication::palette().cacheKey()}];
        if (kept.isNull() && !size.isEmpty()) {
            kept = QPixmap(size);
            kept.fill(Qt::transparent);
            QPainter painter(&kept);
            painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
            painter.save();
            const double scale = std::min(size.width() / bounds_.width(), size.height() / bounds_.height());
            painter.translate(size.width() / 2.0, size.height() / 2.0);
            painter.scale(scale, scale);
            painter.translate(-bounds_.center());
            draw_(painter);
            painter.restore();
            if (disabled) {
                painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
                painter.fillRect(kept.rect(), QColor(0, 0, 0, 80));
            }
        }
        return kept;
    }

private:
    QRectF bounds_;
    std::function<void(QPainter&)> draw_;
    std::map<std::tuple<int, int, bool, qint64>, QPixmap> kept_;
};

} // namespace

QIcon paintedIcon(const QRectF& bounds, std::function<void(QPainter&)> draw) {
    return QIcon(new PaintedIconEngine(bounds, std::move(draw)));
}

QIcon themedIcon(const QString& name, QColor colour) {
    const QRectF unit(0, 0, 1, 1);
    return paintedIcon(unit, [=](QPainter& painter) {
        const QColor ink = colour.isValid() ? colour : QApplication::palette().color(QPalette::WindowText);
        QByteArray svg = files::readFile(":/icons/" + name + ".svg").value_or(QByteArray());
        QSvgRenderer(svg.replace("currentColor", ink.name().toLatin1())).render(&painter, unit);
    });
}

QColor colourOf(Severity severity) {
    constexpr std::array colours{QColor(0xd9, 0x2d, 0x20), QColor(0xe0, 0x8a, 0x00), QColor(0x3b, 0x82, 0xd0)};
    return colours[indexOf(severity)];
}

QIcon iconOf(Severity severity) {
    constexpr std::array names{"x-octagon-fill", "exclamation-triangle-fill", "info-circle-fill"};
    return themedIcon(names[indexOf(severity)], colourOf(severity));
}

} // namespace tilewright::views
