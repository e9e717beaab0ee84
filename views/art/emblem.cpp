#include "views/art/emblem.h"

#include "model/common/enum_set.h"
#include "model/common/per_thread.h"
#include "model/pixels/pixels.h"
#include "views/art/motif.h"
#include "views/art/strokes.h"

#include <QCache>

namespace tilewright::art {
namespace {

constexpr EnumMap<Icon, const char*> iconMotifs{{"carcassonne/well",
                                                 "windmill",
                                                 "carcassonne/wall-tower-1",
                                                 "carcassonne/standing-stones",
                                                 "oak",
                                                 "fir",
                                                 "carcassonne/vines",
                                                 "sheaf",
                                                 "sheep",
                                                 "carcassonne/cow",
                                                 "carcassonne/duck",
                                                 "fish",
                                                 "carcassonne/boat",
                                                 "anchor",
                                                 "coin",
                                                 "ore",
                                                 "logs",
                                                 "scroll",
                                                 "bones",
                                                 "storm",
                                                 "icons/sack",
                                                 "icons/garden",
                                                 "icons/abbot",
                                                 "icons/acrobat",
                                                 "icons/circus",
                                                 "icons/tent",
                                                 "icons/top-hat",
                                                 "icons/elephant",
                                                 "icons/crop-circle",
                                                 "icons/crop-club",
                                                 "icons/crop-shield",
                                                 "icons/crop-fork",
                                                 "icons/red-banner",
                                                 "icons/blank-shield",
                                                 "icons/shield",
                                                 "icons/broken-shield",
                                                 "icons/ferry",
                                                 "icons/jetty",
                                                 "icons/festival",
                                                 "icons/wings",
                                                 "icons/die",
                                                 "icons/monastery",
                                                 "icons/ingot",
                                                 "icons/mine",
                                                 "icons/hill",
                                                 "icons/crook",
                                                 "icons/wolf",
                                                 "icons/crown",
                                                 "icons/mask",
                                                 "icons/shed",
                                                 "icons/house",
                                                 "icons/turret",
                                                 "icons/wizard-hat",
                                                 "icons/witch-hat",
                                                 "icons/spell",
                                                 "icons/crater",
                                                 "icons/obelisk",
                                                 "icons/ghost",
                                                 "icons/shrine",
                                                 "icons/tunnel",
                                                 "icons/lantern",
                                                 "icons/compass",
                                                 "icons/compass-blue",
                                                 "icons/manor",
                                                 "icons/donkey",
                                                 "icons/key",
                                                 "icons/gem",
                                                 "icons/star",
                                                 "icons/flag",
                                                 "icons/sword",
                                                 "icons/barrel",
                                                 "icons/watch-follower",
                                                 "icons/watch-pennant",
                                                 "icons/watch-cloister",
                                                 "icons/watch-road",
                                                 "icons/watch-city",
                                                 "icons/lighthouse",
                                                 "icons/chest",
                                                 "icons/cloth",
                                                 "icons/village",
                                                 "icons/fortress",
                                                 "icons/raider",
                                                 "icons/cannon",
                                                 "icons/derrick",
                                                 "icons/oil",
                                                 "icons/metropolis",
                                                 "icons/bridge",
                                                 "icons/river",
                                                 "icons/canal",
                                                 "icons/theatre",
                                                 "icons/monument",
                                                 "icons/great-wall",
                                                 "icons/cathedral",
                                                 "icons/viaduct",
                                                 "icons/harbour",
                                                 "icons/quake",
                                                 "icons/card",
                                                 "icons/laurel",
                                                 "icons/scales",
                                                 "icons/shovel",
                                                 "icons/book",
                                                 "icons/hammer",
                                                 "icons/wagon",
                                                 "icons/buoy",
                                                 "icons/gift",
                                                 "icons/flask",
                                                 "icons/purse",
                                                 "icons/dragon",
                                                 "icons/volcano",
                                                 "icons/cave",
                                                 "icons/ladder",
                                                 "icons/camel"}};

struct Decoded {
    /// Keeps the address that is the key from being used again.
    Artwork picture;
    QImage whole;
    /// The middle, cut to a circle, since SVG output cannot clip.
    QImage round;
};

QImage cutRound(const QImage& whole) {
    constexpr int size = 192;
    const QImage covering = whole.scaled(size, size, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    QImage round(size, size, QImage::Format_ARGB32_Premultiplied);
    round.fill(Qt::transparent);
    QPainter painter(&round);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrushOrigin(round.rect().center() - covering.rect().center());
    painter.fillPath(disc(size / 2.0, QRectF(round.rect()).center()), covering);
    return round;
}

Decoded decoded(const Artwork& picture) {
    constexpr qsizetype keptBytes = 96 << 20;
    constexpr int widest = 8192;
    constexpr int mostStretched = 50;
    auto& kept = perThread([] { return QCache<const std::string*, Decoded>(keptBytes); });
    if (const Decoded* known = kept.object(&*picture.bytes)) {
        return *known;
    }
    const QImage whole = pixelsOf(*picture.bytes);
    const auto [shorter, longer] = std::minmax({whole.width(), whole.height()});
    const bool usable = shorter > 0 && longer <= std::min(widest, mostStretched * shorter);
    const Decoded fresh = usable ? Decoded{picture, whole, cutRound(whole)} : Decoded{picture};
    kept.insert(&*picture.bytes, new Decoded(fresh), fresh.whole.sizeInBytes() + std::ssize(*picture.bytes));
    return fresh;
}

QRectF fittedInto(QSizeF size, const QRectF& box) {
    QRectF fitted({}, size.scaled(box.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(box.center());
    return fitted;
}

} // namespace

QImage imageOf(const Artwork& picture) {
    return picture.empty() ? QImage() : decoded(picture).whole;
}

void drawEmblem(QPainter& painter, const Emblem& emblem, const QRectF& box, bool lowInk) {
    const PainterScope scope(painter);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (const QImage image = imageOf(emblem.picture); !image.isNull()) {
        painter.drawImage(fittedInto(image.size(), box), image);
    } else if (emblem.icon) {
        const QRectF bounds = motifBounds(iconMotifs[*emblem.icon]);
        const double scale = fittedInto(bounds.size(), box).width() / bounds.width();
        drawMotif(painter, iconMotifs[*emblem.icon], box.center() - bounds.center() * scale, scale, lowInk);
    }
}

void drawBadge(QPainter& painter, const Emblem& emblem, QPointF centre, double radius, bool lowInk) {
    const PainterScope scope(painter);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QPainterPath plate = disc(0.86 * radius, centre);
    fillOutlined(painter, disc(radius, centre), lowInk ? Qt::white : palette::wheat, radius / 18);
    fillOutlined(painter, plate, lowInk ? Qt::white : palette::ivory, radius / 36);
    if (imageOf(emblem.picture).isNull()) {
        drawEmblem(painter, emblem, disc(0.68 * radius, centre).boundingRect(), lowInk);
    } else {
        painter.drawImage(plate.boundingRect(), decoded(emblem.picture).round);
    }
}

} // namespace tilewright::art
