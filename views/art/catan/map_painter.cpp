#include "views/art/catan/map_painter.h"

#include "model/common/per_thread.h"
#include "views/art/catan/arrangement.h"
#include "views/art/catan/geometry.h"
#include "views/art/catan/landscape.h"
#include "views/art/catan/painted/hexes.h"
#include "views/art/strokes.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QImage>
#include <QThreadPool>

#include <cmath>
#include <future>
#include <map>
#include <stop_token>

namespace tilewright::art {
namespace {

/// Pixels to a millimetre beyond which so few hexes show that vectors are quicker than pictures of them.
constexpr double largestKeptScale = 16;
constexpr qsizetype mostKeptBytes = qsizetype{160} << 20;
constexpr qint64 paintingMilliseconds = 10;

void drawVectors(QPainter& painter, const std::vector<PlacedSprite>& sprites, const Styling& styling) {
    // Neighbours overlap a little, or the background would show between their smoothed edges.
    constexpr double overlap = 0.4;
    for (const auto& [sprite, at] : sprites) {
        const PainterScope scope(painter);
        painter.translate(at);
        draw(painter, sprite, overlap, false, styling);
    }
}

/// A sprite's pixels, with its origin at their centre.
struct Picture {
    QImage image;
    double scale = 1;
};

Picture paint(const Sprite& sprite, double scale, const Styling& styling) {
    // Pictures land on whole pixels, so the ground overlaps by enough to hide the rounding.
    const double bleed = 1.3 / scale;
    const QSizeF half = boundsOf(sprite, bleed).size() * scale / 2;
    QImage image(2 * qCeil(half.width()) + 2, 2 * qCeil(half.height()) + 2, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.translate(QRectF(image.rect()).center());
    painter.scale(scale, scale);
    draw(painter, sprite, bleed, false, styling);
    painter.end();
    return {image, scale};
}

/// A plain colour, which stands in for painted ground.
QImage underpainting(const Sprite& sprite, double scale, const Styling& styling) {
    const QPolygonF outline = QTransform::fromScale(scale, scale).map(hexagon(0.7 / scale));
    QImage image(outline.boundingRect().toAlignedRect().size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    if (!std::holds_alternative<Coast>(sprite)) {
        const auto* face = std::get_if<TerrainFace>(&sprite);
        const std::optional<Surface> surface = face != nullptr ? surfaceOf(face->terrain) : std::nullopt;
        QPainter(&image).fillPath(closedPath(outline.translated(QRectF(image.rect()).center())),
                                  surface ? Pigments(styling).of(*surface) : palette::stone);
    }
    return image;
}

QImage resized(const Picture& picture, double scale) {
    const QSize size = (QSizeF(picture.image.size()) * scale / picture.scale).toSize().expandedTo({1, 1});
    return picture.image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// What any renderer has painted, by scale. A second view of a map then has little to paint.
struct Paintings {
    std::map<Styling, std::map<Sprite, std::map<double, Picture>>> pictures;
    qsizetype bytes = 0;
};

Paintings& paintings() {
    return perThread([] { return Paintings(); });
}

/// One thread, so that it keeps its figures.
QThreadPool& studio() {
    static QThreadPool pool;
    [[maybe_unused]] static const bool isSetUp =
        (pool.setMaxThreadCount(1), pool.setExpiryTimeout(-1), qAddPostRoutine([] { pool.waitForDone(); }), true);
    return pool;
}

} // namespace

QRectF extentOf(const catan::Scenario& scenario) {
    constexpr double shallows = 16;
    const QRectF coast = hexagon(shallows).boundingRect();
    QRectF extent;
    for (const auto& [sprite, at] : arrangementOf(scenario)) {
        const auto* face = std::get_if<TerrainFace>(&sprite);
        if (!std::holds_alternative<Coast>(sprite) && !std::holds_alternative<RiverReach>(sprite)) {
            extent |= (face && isLand(face->terrain) ? coast : boundsOf(sprite)).translated(at);
        }
    }
    return extent;
}

void drawMap(QPainter& painter, const catan::Scenario& scenario) {
    drawVectors(painter, arrangementOf(scenario), scenario.about.art);
}

/// Sprites are painted at scales that are powers of two and shrunk to the zoom, so most zoom steps paint nothing.
struct MapRenderer::Cache {
    struct Entry {
        QImage atZoom;
        bool sharp = false;
        /// Painted ground takes longer than a frame, so another thread makes it.
        std::future<Picture> coming;
    };

    ~Cache() { stop.request_stop(); }

    void startFrame(double newScale, const Styling& newStyling) {
        if (newScale != scale || newStyling != styling) {
            std::exchange(stop, {}).request_stop();
        }
        if (std::exchange(styling, newStyling) != newStyling) {
            entries.clear();
        }
        if (paintings().bytes > mostKeptBytes) {
            entries.clear();
            paintings() = {};
        }
        if (std::exchange(scale, newScale) != newScale) {
            for (auto& [sprite, entry] : entries) {
                entry.atZoom = {};
                entry.sharp = false;
            }
        }
        rough = false;
        frame.start();
    }

    void keep(const Sprite& sprite, Picture picture) const {
        if (!picture.image.isNull()) {
            paintings().bytes += 2 * picture.image.sizeInBytes();
            paintings().pictures[styling][sprite][picture.scale] = std::move(picture);
        }
    }

    /// Collects the picture if it is ready, or else sees that it is on its way.
    void sendFor(const Sprite& sprite, Entry& entry, double wanted) const {
        if (!entry.coming.valid()) {
            const auto task = std::make_shared<std::packaged_task<Picture()>>(
                [sprite, wanted, look = styling, stopped = stop.get_token()] {
                    return stopped.stop_requested() ? Picture() : paint(sprite, wanted, look);
                });
            entry.coming = task->get_future();
            studio().start([task] { (*task)(); });
        } else if (entry.coming.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            keep(sprite, entry.coming.get());
        }
    }

    const QImage& imageOf(const Sprite& sprite) {
        const auto [place, isNew] = entries.try_emplace(sprite);
        Entry& entry = place->second;
        if (entry.sharp) {
            return entry.atZoom;
        }
        const double wanted = std::exp2(std::ceil(std::log2(scale)));
        const bool late = repaint && frame.elapsed() > paintingMilliseconds;
        std::map<double, Picture>& painted = paintings().pictures[styling][sprite];
        // Another view's thumbnail is too coarse to stand in.
        const bool hasStandIn = isNew ? painted.lower_bound(wanted / 2) != painted.end() : !painted.empty();
        const bool isSlow = repaint && styling.style == ArtStyle::Painted && painted::isGround(sprite);
        if (!painted.contains(wanted) && isSlow) {
            sendFor(sprite, entry, wanted);
            if (painted.empty()) {
                entry.atZoom = entry.atZoom.isNull() ? underpainting(sprite, scale, styling) : entry.atZoom;
                rough = true;
                return entry.atZoom;
            }
        } else if (!painted.contains(wanted) && (!late || !hasStandIn)) {
            keep(sprite, paint(sprite, wanted, styling));
        }
        entry.sharp = painted.contains(wanted);
        if (entry.sharp || entry.atZoom.isNull()) {
            const auto nearest = painted.lower_bound(wanted);
            entry.atZoom = resized((nearest == painted.end() ? std::prev(nearest) : nearest)->second, scale);
        }
        rough = rough || !entry.sharp;
        return entry.atZoom;
    }

    std::function<void()> repaint;
    std::map<Sprite, Entry> entries;
    /// Device pixels to a millimetre.
    double scale = 0;
    Styling styling;
    /// Calls off the pictures that are no longer wanted.
    std::stop_source stop;
    QElapsedTimer frame;
    bool rough = false;
};

MapRenderer::MapRenderer(std::function<void()> repaint) : cache_(std::make_unique<Cache>()) {
    cache_->repaint = std::move(repaint);
}

MapRenderer::~MapRenderer() = default;

void MapRenderer::draw(QPainter& painter, const catan::Scenario& scenario, const QRectF& visible,
                       std::span<const catan::Place> standing) {
    const double ratio = painter.device()->devicePixelRatio();
    const QTransform toPixels = painter.worldTransform() * QTransform::fromScale(ratio, ratio);
    const std::vector<PlacedSprite> sprites = arrangementOf(scenario, visible, standing);
    if (toPixels.m11() > largestKeptScale) {
        drawVectors(painter, sprites, scenario.about.art);
        return;
    }

    const PainterScope scope(painter);
    painter.setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    cache_->startFrame(toPixels.m11(), scenario.about.art);
    for (const auto& [sprite, at] : sprites) {
        const QImage& image = cache_->imageOf(sprite);
        painter.drawImage((toPixels.map(at) - QRectF(image.rect()).center()).toPoint(), image);
    }
    if (cache_->rough) {
        cache_->repaint();
    }
}

} // namespace tilewright::art
