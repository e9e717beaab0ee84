#include "views/catan/table/log_places.h"

#include "views/art/catan/geometry.h"
#include "views/art/strokes.h"

namespace tilewright::views {
namespace {

QPainterPath surroundOf(const catan::Place& place) {
    const QPointF at = art::positionOf(place);
    if (const auto* edge = std::get_if<catan::Edge>(&place)) {
        QPainterPath capsule;
        capsule.addRoundedRect(QRectF(-19, -13, 38, 26), 13, 13);
        return QTransform::fromTranslate(at.x(), at.y()).rotate(art::degreesOf(edge->side)).map(capsule);
    }
    return std::holds_alternative<catan::Cell>(place) ? art::closedPath(art::hexagon().translated(at))
                                                      : art::disc(17, at);
}

/// A roll is about the hexes with its number, and a yield about those of them that pay the good to its player.
bool isSourceOf(const catan::play::State& state, catan::play::HexId hex, const catan::play::Event& event, int roll) {
    const catan::play::Ground& ground = state.grounds[hex];
    const catan::play::HexFacts& facts = state.terrainOf(hex);
    if (ground.hidden || ground.number != roll) {
        return false;
    }
    return event.what == catan::play::Happening::Rolled ||
           (ground.settlers.contains(event.seat) && (facts.resource == event.good || facts.second == event.good));
}

} // namespace

QPainterPath placesOf(const catan::play::State& state, const catan::play::Event& event, int roll) {
    using catan::play::Happening;
    QPainterPath places;
    places.setFillRule(Qt::WindingFill);
    for (const catan::play::Spot spot : {event.at, event.to}) {
        if (const std::optional<catan::Place> place = state.rules->placeOf(spot)) {
            places = places.united(surroundOf(*place));
        }
    }
    if (roll != 0 && (event.what == Happening::Rolled || event.what == Happening::Produced)) {
        for (const catan::play::HexId hex : state.grounds.ids()) {
            if (isSourceOf(state, hex, event, roll)) {
                places.addPath(surroundOf(state.rules->hexes[hex].hex.at));
            }
        }
    }
    return places;
}

} // namespace tilewright::views
