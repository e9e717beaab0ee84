#include "views/art/catan/marker_layout.h"

#include "model/common/overloaded.h"
#include "views/art/catan/geometry.h"
#include "views/art/catan/own_markers.h"

#include <algorithm>
#include <cmath>

namespace tilewright::art {
namespace {

constexpr double buildingRadius = 9;
constexpr double nameRadius = 4.5;

/// Calls `visit` with the middles of discs that fill a row.
void forEachInRow(QPointF middle, QPointF toEnd, double radius, const auto& visit) {
    const int steps = std::max(1, qCeil(std::hypot(toEnd.x(), toEnd.y()) / radius));
    for (int step = 0; step <= steps; ++step) {
        visit(middle + toEnd * (2.0 * step / steps - 1));
    }
}

/// The directions in which a marker may give way, the best first: on a corner or an edge, away from the roads.
std::vector<double> waysFrom(const catan::Place& place) {
    return std::visit(
        Overloaded{
            [](catan::Cell) { return std::vector<double>{0, 90, 180, 270, 45, 315, 135, 225, 60, 300, 120, 240}; },
            [](catan::Edge edge) {
                const double across = degreesOf(edge.canonical().side);
                return std::vector{across, across + 180, across + 35, across + 215, across - 35, across + 145};
            },
            [](catan::Corner corner) {
                return corner.canonical().name == catan::CornerName::N ? std::vector<double>{60, 300, 180, 0, 120, 240}
                                                                       : std::vector<double>{0, 120, 240, 60, 300, 180};
            }},
        place);
}

/// The first spot at which nothing is hidden, or else the one that hides least.
QPointF leastCovered(const std::vector<QPointF>& spots, const auto& overlapAt) {
    constexpr double negligible = 1;
    std::pair best(spots.front(), std::numeric_limits<double>::infinity());
    for (auto spot = spots.begin(); spot != spots.end() && best.second > negligible; ++spot) {
        if (const double overlap = overlapAt(*spot); overlap < best.second - negligible || overlap <= negligible) {
            best = {*spot, overlap};
        }
    }
    return best.first;
}

} // namespace

MarkerLayout::MarkerLayout(const catan::Scenario& scenario, std::span<const catan::Place> standing)
    : isNeeded_(!scenario.markers.empty() || !scenario.labels.empty()) {
    for (const catan::Place& place : standing) {
        if (const auto* edge = std::get_if<catan::Edge>(&place)) {
            avoid(PlayerPiece{catan::PieceKind::Road, 1, edge->side}, positionOf(place));
        }
        // A piece on a hex stands to the right of its token.
        const QPointF aside(std::holds_alternative<catan::Cell>(place) ? 25 : 0, 0);
        avoid(PlayerPiece{}, positionOf(place) + aside);
    }
}

void MarkerLayout::avoid(const Sprite& sprite, QPointF at) {
    if (!isNeeded_) {
        return;
    }
    const auto token = [&] { avoidDisc(at, tokenSize / 2); };
    std::visit(Overloaded{[&](const TerrainFace& face) {
                              if (face.own) {
                                  avoidRow(at + QPointF(0, 25), {16, 0}, 4);
                              }
                              if (face.terrain == catan::Terrain::Lake) {
                                  avoidDisc(at, 18);
                              }
                          },
                          [&](NumberToken) { token(); }, [&](FishToken) { token(); }, [&](HarbourToken) { token(); },
                          [&](Shoal shoal) { avoidDisc(at + towards(degreesOf(shoal.seaward), 15), 10); },
                          [&](HexMarker figure) { avoidDisc(at, 0.8 * boundsOf(figure).right()); },
                          [&](PlayerPiece piece) {
                              piece.kind == catan::PieceKind::Road&& piece.side
                                  ? avoidRow(at, towards(degreesOf(*piece.side) + 90, 9), 3.5)
                                  : avoidDisc(at, buildingRadius);
                          },
                          [&](const RegionLabel& label) {
                              avoidRow(at, {std::min(32.0, 2.0 * static_cast<double>(label.text.size())), 0}, 5.5,
                                       true);
                          },
                          [&](const OwnMarker& marker) {
                              avoidDisc(at, radiusOf(marker));
                              if (marker.number > 0 && marker.form != OwnMarker::Form::Step) {
                                  avoidDisc(at + towards(135, radiusOf(marker)), 0.7 * radiusOf(marker));
                              }
                          },
                          [&](const PlaceName& name) { avoidRow(at, {roughWidthOf(name) / 2, 0}, nameRadius); },
                          [](const auto&) {}},
               sprite);
}

PlacedSprite MarkerLayout::settle(OwnMarker marker, const catan::Place& place) const {
    const QPointF home = positionOf(place);
    const std::vector<Blot> near = blotsNear(home);
    const bool isOnHex = std::holds_alternative<catan::Cell>(place);
    marker.isLarge = isOnHex && marker.form != OwnMarker::Form::Step && overlapOf({home, tokenSize / 2}, near) == 0;
    const double radius = radiusOf(marker);
    std::vector<QPointF> spots{home};
    // One that left its corner or edge for a mere graze would seem to lie somewhere else.
    const auto isInTheWay = [&](const Blot& other) {
        return overlapOf({home, radius}, {&other, 1}) > (isOnHex ? 0 : 7) && (isOnHex || !other.isFaint);
    };
    if (std::ranges::any_of(near, isInTheWay)) {
        const std::vector<double> ways = waysFrom(place);
        for (const double gap : isOnHex ? std::array{13.0, 17.0, 20.0} : std::array{3.5, 8.5, 11.5}) {
            std::ranges::transform(ways, std::back_inserter(spots),
                                   [&](double way) { return home + towards(way, radius + gap); });
        }
    }
    return {std::move(marker), leastCovered(spots, [&](QPointF spot) { return overlapOf({spot, radius}, near); })};
}

QPointF MarkerLayout::settle(const PlaceName& name, const catan::Place& place) const {
    const QPointF home = positionOf(place);
    const std::vector<Blot> near = blotsNear(home);
    std::vector<QPointF> spots;
    for (const double down : {0, 14, -14, 19, -19, 24, -24, 30, -30}) {
        spots.push_back(home + QPointF(0, down));
    }
    return leastCovered(spots, [&](QPointF spot) {
        double overlap = 0;
        forEachInRow(spot, {roughWidthOf(name) / 2, 0}, nameRadius,
                     [&](QPointF at) { overlap += overlapOf({at, nameRadius}, near); });
        return overlap;
    });
}

void MarkerLayout::avoidRow(QPointF middle, QPointF toEnd, double radius, bool isFaint) {
    forEachInRow(middle, toEnd, radius, [&](QPointF at) { avoidDisc(at, radius, isFaint); });
}

void MarkerLayout::avoidDisc(QPointF at, double radius, bool isFaint) {
    blots_[cellAt(at)].push_back({at, radius, isFaint});
}

std::vector<MarkerLayout::Blot> MarkerLayout::blotsNear(QPointF point) const {
    std::vector<Blot> near;
    const auto gather = [&](catan::Cell cell) {
        if (const auto found = blots_.find(cell); found != blots_.end()) {
            near.insert(near.end(), found->second.begin(), found->second.end());
        }
    };
    const catan::Cell cell = cellAt(point);
    gather(cell);
    std::ranges::for_each(neighbours(cell), gather);
    return near;
}

double MarkerLayout::overlapOf(Blot disc, std::span<const Blot> others) {
    double total = 0;
    for (const Blot& other : others) {
        const QPointF apart = disc.at - other.at;
        total += std::max(0.0, disc.radius + other.radius - std::sqrt(QPointF::dotProduct(apart, apart)));
    }
    return total;
}

} // namespace tilewright::art
