#include "views/print/sheets/sheets.h"

#include "views/print/sheets/guides.h"
#include "views/print/text/typeset.h"

#include <algorithm>

namespace tilewright::print {
namespace {

QTransform acrossTheMiddle(QSizeF paper) {
    return {1, 0, 0, -1, 0, paper.height()};
}

/// Places are mirrored and pictures are not. A back that comes over the top edge is stood on its head, so that it is
/// the same way up as its front.
void addBacks(Page& page, const Sheet& sheet, const QTransform& mirror) {
    for (const Placed& piece : sheet) {
        if (piece.cutout->back) {
            page.items.push_back({piece.cutout->back, mirror.map(piece.centre), 1, mirror.m22() < 0 ? 180.0 : 0.0});
        }
    }
}

void addFold(Page& page) {
    const double middle = page.size.height() / 2;
    const double note = 42;
    QPainterPath fold({rulerReach + 1, middle});
    fold.lineTo(page.size.width() - 10 - note, middle);
    page.guides.push_back(hairlines(fold, Qt::DashLine));
    page.guides.push_back({label(QObject::tr("Fold here, glue, and then cut"),
                                 {.size = 2.2, .colour = guideGrey, .alignment = Qt::AlignHCenter}, note),
                           {page.size.width() - 10 - note, middle - 1.5}});
    QPainterPath end({page.size.width() - 11, middle});
    end.lineTo(page.size.width() - printableInset, middle);
    page.guides.push_back(hairlines(end));
}

Page frontOf(const Sheet& sheet, Part part, const Settings& settings, bool folded) {
    Page page{part, sizeOf(settings.paper), Face::Front};
    QStringList advice;
    for (const Placed& piece : sheet) {
        advice << piece.cutout->advice;
        page.items.push_back({piece.cutout->front, piece.centre});
        page.cuts.push_back(piece.path());
    }
    advice.removeDuplicates();
    addAdvice(page, advice);
    const double height = page.size.height();
    const QRectF blank(QPointF(rulerReach, adviceReach(advice.size())),
                       QPointF(page.size.width() - printableInset, folded ? height / 2 - 1 : height - rulerReach));
    // A cutter's sensor would take crop marks near its own for them.
    const QRectF clear = settings.cutterMarks ? blank & grown({{}, page.size}, 1 - cutterMarkReach) : blank;
    page.guides.push_back(hairlines(cropMarksFor(sheet, settings, clear)));
    if (folded) {
        addBacks(page, sheet, acrossTheMiddle(page.size));
        addFold(page);
    }
    if (settings.cutterMarks) {
        addCutterMarks(page);
    }
    return page;
}

struct Piles {
    std::vector<Cutout> flat;
    std::vector<Cutout> folding;
};

/// None if a piece does not fit.
std::size_t sheetsFor(std::span<const Cutout> cutouts, const Settings& settings, bool folded) {
    return pack(cutouts, settings, folded).value_or(std::vector<Sheet>()).size();
}

/// The pieces of the last flat sheet are folded too, if the folded sheets have room for all of them.
void saveLastSheet(Piles& piles, const Settings& settings) {
    const auto flat = pack(piles.flat, settings, false);
    if (piles.folding.empty() || !flat || flat->empty()) {
        return;
    }
    Piles moved = piles;
    for (const Placed& piece : flat->back()) {
        --moved.flat[static_cast<std::size_t>(piece.cutout - piles.flat.data())].copies;
        moved.folding.emplace_back(*piece.cutout).copies = 1;
    }
    if (sheetsFor(moved.folding, settings, true) == sheetsFor(piles.folding, settings, true)) {
        piles = std::move(moved);
    }
}

Piles pilesOf(std::vector<Cutout> cutouts, const Settings& settings) {
    const bool foldsBacks = settings.parts.contains(Part::Backs) && settings.flip == Flip::Fold;
    Piles piles;
    for (Cutout& cutout : cutouts) {
        (cutout.turnsOver || (foldsBacks && cutout.back) ? piles.folding : piles.flat).push_back(std::move(cutout));
    }
    saveLastSheet(piles, settings);
    return piles;
}

} // namespace

std::size_t countSheets(std::vector<Cutout> cutouts, const Settings& settings) {
    const Piles piles = pilesOf(std::move(cutouts), settings);
    return sheetsFor(piles.flat, settings, false) + sheetsFor(piles.folding, settings, true);
}

QTransform toBack(const Settings& settings) {
    const QSizeF paper = sizeOf(settings.paper);
    const QTransform mirror =
        settings.flip == Flip::ShortEdge ? acrossTheMiddle(paper) : QTransform(-1, 0, 0, 1, paper.width(), 0);
    return mirror * QTransform::fromTranslate(settings.offsetX, settings.offsetY);
}

Pages sheetsOf(std::vector<Cutout> cutouts, Part part, const Settings& settings, const QString& name) {
    const bool backs = settings.parts.contains(Part::Backs);
    const Piles piles = pilesOf(std::move(cutouts), settings);
    const auto flat = pack(piles.flat, settings, false);
    const auto folded = pack(piles.folding, settings, true);
    if (!flat || !folded) {
        return tl::unexpected(flat ? folded.error() : flat.error());
    }

    std::vector<Page> pages;
    std::size_t number = 0;
    const auto add = [&](Page page, const QTransform& moved = {}) {
        const Text place("{} · {} of {}", page.part, number, flat->size() + folded->size());
        addRulers(page, name, translated(place), moved);
        pages.push_back(std::move(page));
    };
    for (const Sheet& sheet : *flat) {
        ++number;
        add(frontOf(sheet, part, settings, false));
        Page back{Part::Backs, sizeOf(settings.paper), Face::Back};
        addBacks(back, sheet, toBack(settings));
        if (backs && !back.items.empty()) {
            add(std::move(back), toBack(settings));
        }
    }
    for (const Sheet& sheet : *folded) {
        ++number;
        add(frontOf(sheet, part, settings, true));
    }
    return pages;
}

Page outlinesOf(const Page& sheet) {
    Page page{.part = Part::Cut, .size = sheet.size, .face = Face::Front, .cuts = sheet.cuts};
    for (const QPainterPath& cut : sheet.cuts) {
        page.items.push_back({[cut](QPainter& painter) { painter.strokePath(cut, QPen(Qt::black, 0.2)); }});
    }
    return page;
}

std::vector<Item> Tableau::itemsIn(const QRectF& area) const {
    std::vector<Item> items;
    for (const auto& [picture, at] : things) {
        if (picture.bounds.translated(at).intersects(area)) {
            items.push_back({picture.drawing, at});
        }
    }
    return items;
}

} // namespace tilewright::print
