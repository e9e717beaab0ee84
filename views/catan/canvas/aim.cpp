#include "views/catan/canvas/aim.h"

#include "model/catan/placement.h"
#include "views/art/catan/arrangement.h"
#include "views/art/catan/geometry.h"
#include "views/art/catan/sprite.h"

#include <QLineF>

namespace tilewright::views {

using catan::Place;

std::vector<Place> targetsIn(catan::Cell cell, const catan::ToolSettings& settings, const catan::Scenario& scenario) {
    std::vector<Place> all;
    std::vector<Place> likely;
    const auto offer = [&](const auto& places, const auto& isLikely) {
        for (const auto& place : places) {
            all.emplace_back(place);
            if (isLikely(place)) {
                likely.emplace_back(place);
            }
        }
    };
    const auto always = [](const auto&) { return true; };
    const catan::PlaceKind kind = aimOf(settings, scenario);
    if (kind == catan::PlaceKind::Edge) {
        const bool wantsCoast = settings.tool == catan::Tool::Harbour;
        offer(edgesOf(cell), [&](catan::Edge edge) { return !wantsCoast || isCoast(scenario.hexes, edge); });
    } else if (kind == catan::PlaceKind::Corner) {
        offer(cornersOf(cell), always);
    } else {
        offer(std::array{cell}, always);
    }
    if (settings.tool == catan::Tool::Label) {
        offer(edgesOf(cell), always);
        offer(cornersOf(cell), always);
    } else if (settings.tool == catan::Tool::Erase) {
        const auto isTaken = [&](const Place& place) { return holdsThings(scenario, place); };
        offer(edgesOf(cell), isTaken);
        offer(cornersOf(cell), isTaken);
    }
    return likely.empty() ? all : likely;
}

Aim aimAt(QPointF point, const catan::ToolSettings& settings, const catan::Scenario& scenario) {
    const catan::Cell cell = art::cellAt(point);
    const auto distanceTo = [&](const Place& place) { return QLineF(point, art::positionOf(place)).length(); };
    // A harbour's token lies nearer to the middle of its sea hex than to its own edge.
    const auto distanceToThing = [&](const Place& place) {
        const auto* edge = std::get_if<catan::Edge>(&place);
        const bool isHarbour = edge != nullptr && !scenario.hexes.isLand(cell) &&
                               std::ranges::count(scenario.harbours, *edge, &catan::Harbour::edge) > 0;
        const QPointF ashore = isHarbour ? art::towards(art::degreesOf(edge->side), art::harbourReach) : QPointF();
        return std::min(distanceTo(place), QLineF(point + ashore, art::positionOf(place)).length());
    };
    // A marker that has made way for another may lie nearer to some other place than to its own.
    if (const auto index = settings.tool == catan::Tool::Erase ? art::markerAt(scenario, point) : std::nullopt) {
        return {cell, scenario.markers[*index].place};
    }
    const catan::Hex* hex = scenario.hexes.find(cell);
    return {cell, std::ranges::min(targetsIn(cell, settings, scenario), {}, distanceToThing),
            hex != nullptr && (numberOn(*hex) || takesNumber(hex->terrain)) && distanceTo(cell) < art::tokenSize * 0.6};
}

} // namespace tilewright::views
