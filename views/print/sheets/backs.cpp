#include "views/print/sheets/backs.h"

#include "views/print/sheets/guides.h"
#include "views/print/text/flow.h"

#include <QImage>

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace tilewright::print {
namespace {

/// In percent of a tone's brightness.
constexpr std::array shades{80, 90, 100, 110, 120};

Illustration swatchRow(const Tone& tone, double width) {
    constexpr double nameWidth = 24;
    constexpr double height = 15;
    const double pitch = (width - nameWidth) / static_cast<double>(shades.size());
    std::vector<Item> items{
        {label(translated(Text(tone.name)), {.face = art::Typeface::BodyBold}, nameWidth - 1), {0, height / 2 - 2.3}}};
    for (double left = nameWidth; const int shade : shades) {
        const QColor colour = QColor::fromRgb(tone.colour.rgb).lighter(shade).toRgb();
        const Style code{shade == 100 ? art::Typeface::BodyBold : art::Typeface::Body, 2.6, guideGrey,
                         Qt::AlignHCenter};
        items.push_back({[=](QPainter& painter) { painter.fillRect(QRectF(left, 0, pitch - 2, height), colour); }});
        items.push_back({label(colour.name(), code, pitch - 2), {left, height}});
        left += pitch;
    }
    return {grouped(std::move(items)), {0, 0, width, height + 3}};
}

} // namespace

Drawing plainBack(const Outline& inked, Colour tone) {
    return [path = inked.path(), tone](QPainter& painter) { painter.fillPath(path, QColor::fromRgb(tone.rgb)); };
}

double faceWidth(double piece, const Settings& settings) {
    return settings.makesStickers() ? piece - 1 : piece;
}

void giveBack(Cutout& tile, const Drawing& back, const Settings& settings) {
    if (settings.makesStickers()) {
        tile.advice << QObject::tr("Stickers: print on self-adhesive paper, cut out, and stick each onto the face of a "
                                   "spare tile from your own game.");
    } else {
        tile.back = back;
    }
}

bool looksTheSameAtEveryTurn(const Illustration& picture) {
    constexpr int pixels = 24;
    constexpr int noticeable = 40;
    const QImage upright =
        imageOf({.size = picture.bounds.size(), .items = {{picture.drawing, -picture.bounds.topLeft()}}},
                4 * pixels / picture.bounds.width())
            .scaled(pixels, pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    int differing = 0;
    for (int y = 0; y < pixels; ++y) {
        for (int x = 0; x < pixels; ++x) {
            const QRgb here = upright.pixel(x, y);
            const QRgb turned = upright.pixel(pixels - 1 - y, x);
            const int apart = std::max({std::abs(qRed(here) - qRed(turned)), std::abs(qGreen(here) - qGreen(turned)),
                                        std::abs(qBlue(here) - qBlue(turned))});
            differing += apart > noticeable ? 1 : 0;
        }
    }
    return differing * 100 < pixels * pixels;
}

Page swatchPage(const std::optional<Colour>& own, const Settings& settings, const QString& name) {
    Flow flow(Part::Swatches, sizeOf(settings.paper), settings.lowInk);
    flow.heading(QObject::tr("Which tone is nearest to your backs?"));
    flow.paragraph(
        QObject::tr("Print this on the paper that you will use for the backs. In daylight, lay a tile or hex "
                    "of your own face down beside each patch. Give the backs the code under the nearest, and "
                    "print this sheet again for shades of that."));
    std::vector<Tone> tones(namedTones.begin(), namedTones.end());
    if (own) {
        tones.insert(tones.begin(), {"Your tone", *own});
    }
    for (const Tone& tone : tones) {
        const Illustration row = swatchRow(tone, flow.width());
        flow.picture(row, row.bounds.height());
    }
    Page page = flow.pages().front();
    page.face = Face::Front;
    addRulers(page, name, translated(Text("{}", Part::Swatches)));
    return page;
}

} // namespace tilewright::print
