#include "views/print/sheets/counters.h"

#include "views/art/catan/tokens.h"
#include "views/art/motif.h"
#include "views/art/strokes.h"
#include "views/print/text/typeset.h"

namespace tilewright::print {
namespace {

constexpr Outline cardOutline{Shape::Rectangle, 54, 80};

Item captionIn(const QString& text, const QRectF& frame) {
    const Style style{art::Typeface::BodyBold, frame.height() / 1.42, art::palette::ink, Qt::AlignHCenter};
    const Illustration words = textWithin(text, style, frame.size());
    return {words.drawing, frame.center() - words.bounds.center()};
}

Item cardGround(const QColor& colour, const QColor& panel, const Settings& settings) {
    return {[=, bleed = settings.bleed, lowInk = settings.lowInk](QPainter& painter) {
        QPainterPath inner;
        inner.addRoundedRect(cardOutline.grownBy(-3.5).bounds(), 2.5, 2.5);
        if (!lowInk) {
            painter.fillRect(cardOutline.grownBy(bleed).bounds(), colour);
            painter.fillPath(inner, panel);
        }
        painter.strokePath(inner, QPen(lowInk ? colour : art::palette::wheat, 0.5));
    }};
}

/// Sets the text between two heights, in smaller letters if need be.
void addCardText(std::vector<Item>& items, const QString& text, const Style& style, double top, double bottom) {
    constexpr double width = 42;
    items.push_back(
        {textWithin(text, style.aligned(Qt::AlignHCenter), {width, bottom - top}).drawing, {-width / 2, top}});
}

Drawing cardDrawing(std::vector<Item> items, const Settings& settings) {
    return shared({grouped(std::move(items)), cardOutline.grownBy(settings.bleed).bounds()}).drawing;
}

} // namespace

Illustration motifPicture(const QString& name, bool lowInk) {
    return {[=](QPainter& painter) { art::drawMotif(painter, name, {}, 1, lowInk); }, art::motifBounds(name)};
}

Illustration pictureOf(const CounterFace& face, const art::TokenFinish& finish) {
    std::vector<Item> items{{[=, rim = face.rim](QPainter& painter) { art::drawBlankToken(painter, rim, finish); }}};
    if (face.picture) {
        items.push_back(
            fitted(*face.picture, face.caption.isEmpty() ? centred({18, 17}) : QRectF(-8, -9, 16, 12.5), 4));
    }
    if (!face.caption.isEmpty()) {
        items.push_back(captionIn(face.caption, face.picture ? QRectF(-7.6, 3.2, 15.2, 5.2) : centred({17, 14})));
    }
    return shared(
        {grouped(std::move(items)), Outline::square(art::tokenSize).grownBy(finish.bleed.value_or(0)).bounds()});
}

Outline counterOutline(double size, const Settings& settings) {
    const double width = size * settings.tokenSize;
    return settings.counters == CounterShape::Square ? Outline::square(width) : Outline{Shape::Circle, width};
}

art::TokenFinish counterFinish(double size, const Settings& settings) {
    return {.lowInk = settings.lowInk,
            .bleed = settings.bleed * art::tokenSize / (size * settings.tokenSize),
            .square = settings.counters == CounterShape::Square};
}

Cutout counterOf(const QString& name, int copies, double size, const Settings& settings, const CounterFace& front,
                 const std::optional<CounterFace>& back) {
    const double scale = size * settings.tokenSize / art::tokenSize;
    const auto side = [&](const CounterFace& face) {
        return grouped({{pictureOf(face, counterFinish(size, settings)).drawing, {}, scale}});
    };
    return {name,        counterOutline(size, settings), copies,
            side(front), back ? side(*back) : Drawing(), back.has_value()};
}

std::vector<Cutout> cardsOf(const DeckStyle& deck, const std::vector<std::pair<CardFace, int>>& cards,
                            const Settings& settings) {
    std::vector<Item> reverse{cardGround(deck.colour, deck.colour.darker(125), settings),
                              fitted(deck.emblem, {-17, -25, 34, 34}, 4)};
    addCardText(reverse, deck.name,
                {art::Typeface::Heading, 5.6, settings.lowInk ? art::palette::ink : art::palette::ivory}, 14, 35);
    const Drawing back = cardDrawing(std::move(reverse), settings);

    std::vector<Cutout> cutouts;
    for (const auto& [face, copies] : cards) {
        std::vector<Item> items{cardGround(deck.colour, art::palette::ivory, settings)};
        addCardText(items, face.title, {art::Typeface::Heading, 5.6}, -33, -23.5);
        if (face.picture) {
            items.push_back(fitted(*face.picture, {-18, -23, 36, face.text.isEmpty() ? 50.0 : 26.0}, 4));
        }
        addCardText(items, face.text, {.size = 2.9}, 6, 35);
        cutouts.push_back({.name = face.title,
                           .outline = cardOutline,
                           .copies = copies,
                           .front = cardDrawing(std::move(items), settings),
                           .back = back,
                           .pile = deck.isSortedByFace ? Pile() : Pile{deck.name, true},
                           .isCard = true});
    }
    return cutouts;
}

} // namespace tilewright::print
