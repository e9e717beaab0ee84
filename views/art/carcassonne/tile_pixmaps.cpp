#include "views/art/carcassonne/tile_pixmaps.h"

#include "model/carcassonne/direction.h"
#include "model/carcassonne/editing/mark_edits.h"
#include "model/common/random.h"
#include "views/art/carcassonne/paint/own_picture.h"
#include "views/art/carcassonne/shaped_motif.h"
#include "views/art/sprite_image.h"
#include "views/art/strokes.h"

#include <QCache>
#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace tilewright::art {
namespace {

/// Enough for 2,000 tiles of 128 pixels, or a whole game at 200 %.
constexpr qsizetype keptPixmapBytes = 160 << 20;
constexpr qsizetype brieflyKeptPixmaps = 8;
constexpr qsizetype keptRegions = 16;
constexpr int smallestExact = 256;
constexpr int largestKept = 1024;

/// Mixes all that the picture depends on into one number.
class Fingerprint {
public:
    std::uint64_t value() const { return value_; }

    template <typename... Values>
    void addAll(const Values&... values) {
        (add(values), ...);
    }

private:
    template <typename Value>
    void add(const Value& value) {
        if constexpr (std::ranges::range<Value> || requires { value.front(); }) {
            add(value.size());
            for (const auto& each : value) {
                add(each);
            }
        } else {
            value_ = mixedSeed(value_, static_cast<long long>(value));
        }
    }

    void add(const carcassonne::AnyMark& any) {
        const auto* mark = std::get_if<carcassonne::Mark>(&any);
        mark != nullptr ? addAll(-1, *mark) : add(std::get<carcassonne::SymbolId>(any).text);
    }

    void add(const carcassonne::Feature& feature) {
        addAll(feature.kind, feature.sides, feature.halves, feature.cities, feature.pennants, feature.marks,
               feature.meets, feature.own ? indexOf((*feature.own)->look) : 0);
    }

    std::uint64_t value_ = 0;
};

Fingerprint fingerprintOfDrawing(const carcassonne::Tile& tile, const TileLook& look) {
    Fingerprint print;
    print.addAll(look.copy, look.rotation, look.lowInk, tile.id.text, tile.features, tile.marks, tile.quest.has_value(),
                 tile.quest.value_or(carcassonne::Side::N), tile.pair.has_value(), tile.ownPair.has_value(),
                 tiles::fileToShow(tile.picture, look) != nullptr);
    print.addAll(tile.direction ? digestOf(**tile.direction) : 0,
                 look.library != nullptr ? lookalikesIn(*look.library) : carcassonne::Props());
    return print;
}

struct KeptPixmap {
    QPixmap pixmap;
    /// Keeps the addresses in the fingerprint from being used again.
    std::vector<Shared<std::string>> pictures;
};

QCache<std::uint64_t, KeptPixmap>& keptPixmaps(Keeping keeping) {
    static QCache<std::uint64_t, KeptPixmap> kept(keptPixmapBytes);
    static QCache<std::uint64_t, KeptPixmap> latest(brieflyKeptPixmaps);
    [[maybe_unused]] static const bool emptiedInTime = (qAddPostRoutine([] {
                                                            kept.clear();
                                                            latest.clear();
                                                        }),
                                                        true);
    return keeping == Keeping::Long ? kept : latest;
}

/// Two sizes to each doubling, while many tiles fit on a screen.
int pixelsFor(double shown) {
    return qRound(shown > smallestExact ? shown
                                        : std::exp2(std::ceil(2 * std::log2(std::max(shown, 16.0)) - 0.01) / 2));
}

} // namespace

QPixmap tilePixmap(const carcassonne::Tile& tile, int pixels, const TileLook& look, Keeping keeping) {
    pixels = std::max(pixels, 1);
    Fingerprint print = fingerprintOfDrawing(tile, look);
    print.addAll(pixels, look.art.style);
    for (const std::optional<Colour>& colour : look.art.palette.values) {
        print.addAll(colour.has_value(), colour.value_or(Colour()).rgb);
    }
    std::vector<Shared<std::string>> pictures;
    const auto addEmblem = [&](const Emblem& emblem) {
        print.addAll(emblem.icon.has_value(), emblem.icon.value_or(Icon()),
                     reinterpret_cast<std::uintptr_t>(&*emblem.picture.bytes));
        pictures.push_back(emblem.picture.bytes);
    };
    if (tile.ownPair) {
        addEmblem(tile.ownPair->emblem);
    }
    for (const carcassonne::AnyMark& mark : allMarksOf(tile)) {
        if (const Emblem* emblem = tiles::emblemOf(mark, look.library)) {
            addEmblem(*emblem);
        }
        if (const std::optional<carcassonne::Bearing> arrow = tiles::arrowOf(mark, look.library)) {
            print.addAll(*arrow);
        }
    }
    if (const carcassonne::PictureFile* file = tiles::fileToShow(tile.picture, look)) {
        pictures.push_back(file->bytes);
        const carcassonne::Crop crop = cropOf(*tile.picture, *file);
        print.addAll(reinterpret_cast<std::uintptr_t>(&*file->bytes), crop.left, crop.top, crop.size, look.tracing,
                     tile.picture->mirrored, tile.picture->rotation, tile.picture->showsMarks);
    }
    if (const KeptPixmap* kept = keptPixmaps(keeping).object(print.value())) {
        return kept->pixmap;
    }
    SpriteImage image(pixels, pixels, QImage::Format_RGB32);
    image.fill(Qt::white);
    {
        QPainter painter(&image);
        painter.scale(pixels / tileSize, pixels / tileSize);
        TileLook plain = look;
        plain.bleed = 0;
        plain.otherHalf = nullptr;
        drawTile(painter, tile, plain);
    }
    const QPixmap pixmap = QPixmap::fromImage(image);
    keptPixmaps(keeping).insert(print.value(), new KeptPixmap{pixmap, std::move(pictures)},
                                keeping == Keeping::Long ? image.sizeInBytes() : 1);
    return pixmap;
}

TileRegions cachedRegionsOf(const carcassonne::Tile& tile, const TileLook& look) {
    static QCache<std::uint64_t, TileRegions> kept(keptRegions);
    const std::uint64_t key = fingerprintOfDrawing(tile, look).value();
    if (!kept.contains(key)) {
        kept.insert(key, new TileRegions(regionsOf(tile, look)));
    }
    return *kept.object(key);
}

void prepareCachedTile(double shown, const carcassonne::Tile& tile, const TileLook& look) {
    if (shown <= largestKept) {
        tilePixmap(tile, pixelsFor(shown), look, Keeping::Briefly);
    }
}

void drawCachedTile(QPainter& painter, const QRectF& square, const carcassonne::Tile& tile, const TileLook& look,
                    Keeping keeping) {
    const PainterScope scope(painter);
    const double shown = painter.deviceTransform().mapRect(square).width();
    if (shown > largestKept) {
        painter.translate(square.topLeft());
        painter.scale(square.width() / tileSize, square.height() / tileSize);
        drawTile(painter, tile, look);
        return;
    }
    const int pixels = pixelsFor(shown);
    // Smoothed edges would let the background show between neighbours.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, shown <= smallestExact);
    painter.drawPixmap(square, tilePixmap(tile, pixels, look, keeping), QRectF(0, 0, pixels, pixels));
}

} // namespace tilewright::art
