#include "views/art/carcassonne/plan/ground.h"

#include "model/carcassonne/mark_facts.h"
#include "model/common/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tilewright::art::tiles {
namespace {

using carcassonne::Feature;
using carcassonne::FeatureKind;
using carcassonne::Mark;
using carcassonne::Side;
using carcassonne::Sides;

QPointF beyond(QPointF corner) {
    return corner + (corner - tileCentre) * (2 * overshoot / tileSize);
}

QPointF beyond(Side side) {
    return middleOf(side) - inward(side) * overshoot;
}

/// Pulls the middle of a wall out until it touches a point.
void stretch(QPolygonF& wall, QPointF to) {
    const qsizetype half = wall.size() / 2;
    const qsizetype tip = std::clamp(nearestPoint(wall, to), half - 2, half + 2);
    const QPointF pull = to - wall[tip] - unit(to - wall[tip]) * 1.6;
    const qsizetype spread = half - 3;
    for (qsizetype away = -spread; away <= spread; ++away) {
        const double share = std::cos(std::numbers::pi / 2 * static_cast<double>(away) / static_cast<double>(spread));
        wall[tip + away] += pull * share * share;
    }
}

class GroundBuilder {
public:
    GroundBuilder(const carcassonne::Tile& tile, const Shapings& shapings, std::uint64_t seed)
        : tile_(tile), shapings_(shapings), seed_(seed) {}

    Ground build(carcassonne::Rotation rotation) {
        for (const Feature& feature : tile_.features) {
            citySides_ = isArea(feature.kind) ? citySides_ | feature.sides : citySides_;
            ground_.ramparts = feature.kind == FeatureKind::Wall ? ground_.ramparts | feature.sides : ground_.ramparts;
        }
        for (std::size_t index = 0; index < tile_.features.size(); ++index) {
            const Feature& feature = tile_.features[index];
            if (isArea(feature.kind) && !feature.sides.empty()) {
                addTown(index);
            } else if ((feature.kind == FeatureKind::Road || feature.kind == FeatureKind::River) &&
                       feature.sides.size() > 1) {
                addThrough(index);
            }
        }
        std::ranges::stable_sort(ground_.towns, {}, [&](const Town& town) {
            const Feature& city = tile_.features[town.feature];
            return std::pair(has(city.marks, Mark::Bridge) || town.arched, -city.sides.size());
        });
        if (carries(tile_, Mark::Cliff)) {
            addCliff(rotation);
        }
        addStubs(FeatureKind::River);
        addStubs(FeatureKind::Road);
        if (shapings_.lanes) {
            addLanes();
        }
        std::ranges::stable_sort(ground_.courses, {}, [](const Course& course) { return !course.water; });
        return ground_;
    }

private:
    Random randomFor(std::size_t feature) const { return Random(mixedSeed(seed_, static_cast<long long>(feature))); }

    /// Whether a wall across one side draws back, to leave room for a lord's castle at the end of that side's road.
    bool makesBay(Side side, int span) const {
        const auto hasCastle = [&](Side from) {
            const Feature* road = featureOn(tile_, from);
            return road != nullptr && isStub(*road) && has(road->marks, Mark::LordCastle);
        };
        return span == 1 && hasCastle(side) && !hasCastle(opposite(side));
    }

    /// The angle at which a wall leaves the side `foreign` of its corner. Beside another city it keeps
    /// to its own half of the corner, which leaves a sliver of field.
    double wallAngle(Sides own, Side foreign, Side otherAtCorner, int span) const {
        if (citySides_.contains(foreign)) {
            const double usual = span == 2 ? 61 : 54;
            return shapings_.slim ? 82 : usual;
        }
        if (makesBay(foreign, span)) {
            return 56;
        }
        if (!own.contains(otherAtCorner)) {
            return citySides_.contains(otherAtCorner) ? 14 : 27;
        }
        return span == 2 ? 46 : 39;
    }

    QPolygonF wallAcross(Sides own, Side first, int span, Random& random) const {
        const Side last = stepped(first, span - 1);
        const QPointF from = cornerBefore(first);
        const QPointF to = cornerBefore(stepped(last, 1));
        const bool passedUnder = std::ranges::any_of(tile_.features, [&](const Feature& feature) {
            return feature.sides.contains(first) && has(feature.marks, Mark::Passage);
        });
        const double usual = span == 1 && (citySides_.contains(first) || passedUnder) && !shapings_.slim ? 28 : 22;
        const double handle = makesBay(first, span) ? 38 : usual;
        const QPointF leaving = rotated(inward(first), wallAngle(own, first, stepped(first, -1), span) - 90);
        const QPointF arriving = rotated(inward(last), 90 - wallAngle(own, last, stepped(last, 1), span));
        const bool crowded = citySides_.contains(first) || citySides_.contains(last);
        return winding(cubic(from, from + leaving * handle, to + arriving * handle, to, 28),
                       crowded ? 0.3 : (span == 2 ? 2.1 : 0.9), 1.5, random.between(0, 6.28));
    }

    void addTown(std::size_t index) {
        const Sides own = tile_.features[index].sides;
        const Shaping& shaping = shapings_.features[index];
        Random random = randomFor(index);
        std::vector<QPolygonF> pieces;
        std::vector<std::size_t> walls;
        for (int done = 0; done < 4;) {
            const Side side = stepped(own.front(), done);
            int span = 1;
            if (own.contains(side)) {
                pieces.push_back(QPolygonF({cornerBefore(side), cornerBefore(stepped(side, 1))}));
            } else {
                while (!(own | shaping.spurs).contains(stepped(side, span))) {
                    ++span;
                }
                walls.push_back(pieces.size());
                pieces.push_back(wallAcross(own, side, span, random));
            }
            done += span;
        }
        if (shaping.tongue && !walls.empty()) {
            const auto distance = [&](std::size_t wall) { return distanceTo(pieces[wall], *shaping.tongue); };
            stretch(pieces[std::ranges::min(walls, {}, distance)], *shaping.tongue);
        }
        Town town{.feature = index,
                  .arched = shaping.arched || has(tile_.features[index].marks, Mark::Passage),
                  .sprawls = own.size() > 1 || !shaping.spurs.empty() || shaping.tongue.has_value()};
        if (const auto& kind = tile_.features[index].own) {
            town.wild = (*kind)->look;
        }
        for (const QPolygonF& piece : pieces) {
            QPolygonF whole{beyond(piece.front())};
            if (piece.size() > 2) {
                town.walls.push_back(whole << piece << beyond(piece.back()));
            }
            town.area << whole;
        }
        ground_.towns.push_back(town);
    }

    /// Adds a course, or for a passage the part of it that is above the ground.
    void add(std::size_t index, Side from, QPolygonF line, Ending ending) {
        const Feature& feature = tile_.features[index];
        const bool water = feature.kind == FeatureKind::River;
        if (!has(feature.marks, Mark::Passage)) {
            ground_.courses.push_back({index, water, QPolygonF{beyond(from)} << line, ending});
            return;
        }
        ground_.tunnels.push_back({index, water, std::move(line), ending});
        for (const Side side : ground_.tunnels.size() > 1 && ending == Ending::Fork ? Sides() : feature.sides) {
            const QPolygonF mouth({beyond(side), middleOf(side), middleOf(side) + inward(side) * (water ? 3.5 : 5.5)});
            ground_.courses.push_back({index, water, mouth, Ending::Tunnel});
        }
    }

    /// A bridge wants a straight run.
    double windiness() const {
        const bool wet = std::ranges::count(tile_.features, FeatureKind::River, &Feature::kind) > 0;
        return carries(tile_, Mark::Bridge) || (wet && tile_.features.size() > 2) ? 0.25 : 1;
    }

    void addThrough(std::size_t index) {
        const Sides sides = tile_.features[index].sides;
        const auto facing = std::ranges::find_if(sides, [&](Side side) { return sides.contains(opposite(side)); });
        const bool straight = facing != sides.end();
        const Side from = straight ? *facing : sides.front();
        const Side to = straight ? opposite(from) : (sides - Sides{from}).front();
        Random random = randomFor(index);
        const double handle = straight ? 15 : random.between(11.5, 13.5);
        // Compilers differ in the order in which they work out arguments.
        const double phase = random.between(0, 6.28);
        const bool alone = tile_.features.size() == 1 && sides.size() == 2;
        const QPolygonF line = winding(cubic(middleOf(from), middleOf(from) + inward(from) * handle,
                                             middleOf(to) + inward(to) * handle, middleOf(to)),
                                       (straight ? 1.4 : 0.8) * (alone ? 2.2 : windiness()),
                                       random.between(0.9, straight ? 1.4 : 1.1), phase);
        add(index, from, QPolygonF(line) << beyond(to), Ending::Rim);
        for (const Side side : shapings_.features[index].raised) {
            ground_.underways.push_back(ribbon(
                QPolygonF({middleOf(side) + inward(side) * 3.5, middleOf(side) + inward(side) * 9}), 2 * riverWidth));
        }
        for (const Side side : sides - Sides{from, to}) {
            add(index, side, approach(side, line[line.size() / 2], -inward(side), random), Ending::Fork);
        }
    }

    /// From the middle of a side to a point, which it reaches from the direction `front`.
    QPolygonF approach(Side side, QPointF end, QPointF front, Random& random) const {
        const QPointF start = middleOf(side);
        const double length = lengthOf(end - start);
        return winding(cubic(start, start + inward(side) * length * 0.42, end + front * length * 0.36, end, 18),
                       std::max(0.0, length - 12) * 0.09 * windiness(), 1, random.between(0, 6.28));
    }

    void addCliff(carcassonne::Rotation rotation) {
        const QPointF from = cornerBefore(turned(Side::N, rotation));
        const QPointF to = tileCentre * 2 - from;
        const QPolygonF line = cubic(from, from + (to - from) / 3, to + (from - to) / 3, to, 32);
        ground_.cliff = QPolygonF{beyond(from)} << winding(winding(line, 2.2, 1.5, 0.5), 0.5, 6, 0) << beyond(to);
    }

    const Town* townAt(QPointF point) const {
        const auto found = std::ranges::find_if(
            ground_.towns, [&](const Town& town) { return town.area.containsPoint(point, Qt::OddEvenFill); });
        return found == ground_.towns.end() ? nullptr : &*found;
    }

    /// The distance to the nearest wall, cliff or course of those laid so far.
    double clearanceAt(QPointF point) const {
        double least = townAt(point) != nullptr ? 0 : tileSize;
        for (const Town& town : ground_.towns) {
            for (const QPolygonF& wall : town.walls) {
                least = std::min(least, distanceTo(wall, point) - wallWidth / 2);
            }
        }
        for (const Course& course : ground_.courses) {
            least = std::min(least, distanceTo(course.line, point) - course.width() / 2);
        }
        for (const Hub& hub : ground_.hubs) {
            least = std::min(least, lengthOf(hub.at - point) - hub.radius);
        }
        return ground_.cliff.empty() ? least : std::min(least, distanceTo(ground_.cliff, point) - cliffWidth / 2);
    }

    bool hasLandmark(const std::vector<std::size_t>& stubs) const {
        const auto carried = [&](Mark mark) { return carries(tile_, mark); };
        return std::ranges::find(tile_.features, FeatureKind::Cloister, &Feature::kind) != tile_.features.end() ||
               (stubs.size() == 1 && carried(Mark::LordCastle)) ||
               std::ranges::any_of(
                   std::array{Mark::Volcano, Mark::MountDoom, Mark::MountainPass, Mark::Bazaar, Mark::PathsOfTheDead},
                   carried);
    }

    QPointF placeHub(const std::vector<std::size_t>& stubs, bool water) const {
        if (shapings_.hubSide) {
            return tileCentre - inward(*shapings_.hubSide) * 10;
        }
        if (clearanceAt(tileCentre) < 4) {
            QPointF towards;
            for (const std::size_t index : stubs) {
                towards -= inward(tile_.features[index].sides.front());
            }
            const QPointF way = towards.isNull() ? -inward(tile_.features[stubs[0]].sides.front()) : unit(towards);
            return clearOfCastles(tileCentre + way * 12, stubs);
        }
        QPointF at = tileCentre + QPointF(0, !water && hasLandmark(stubs) ? 5 : 0);
        for (const Side side : citySides_) {
            at += inward(side) * (side == Side::S && !citySides_.contains(Side::N) ? 4 : 2.5);
        }
        return clearOfCastles(at, stubs);
    }

    /// Moves a square on, so that a lord's castle has room on its own road.
    QPointF clearOfCastles(QPointF square, const std::vector<std::size_t>& stubs) const {
        QPointF away;
        QPointF along;
        for (const std::size_t index : stubs) {
            const Feature& road = tile_.features[index];
            (has(road.marks, Mark::LordCastle) ? away : along) += inward(road.sides.front());
        }
        // Where a wall is in the way, it slides along that towards the other roads.
        for (const QPointF moved : {square + away * 6, square + (away - along) * 4}) {
            if (stubs.size() > 1 && !away.isNull() && clearanceAt(moved) > squareRadius + 1) {
                return moved;
            }
        }
        return square;
    }

    double hubRadius(const Hub& hub) const {
        if (!hub.water) {
            return hub.features.size() > 1 ? squareRadius : 0;
        }
        if (hub.features.size() == 1 && has(tile_.features[hub.features[0]].marks, Mark::Spring)) {
            return riverWidth * 0.7;
        }
        const bool roadsEnd = std::ranges::any_of(
            tile_.features, [](const Feature& each) { return each.kind == FeatureKind::Road && isStub(each); });
        const double toRim = tileSize / 2 - lengthOf(hub.at - tileCentre);
        return std::clamp(std::min(clearanceAt(hub.at), toRim - 3) - 3.5, riverWidth * 0.65, roadsEnd ? 6.0 : 13.0);
    }

    /// Cuts a line where it first enters a city, unless a bridge carries it or it starts there.
    bool stopAtWall(const Feature& feature, QPolygonF& line, std::optional<std::size_t> bound) const {
        if (has(feature.marks, Mark::Bridge) || citySides_.contains(feature.sides.front())) {
            return false;
        }
        const QPolygonF fine = paced(line, 0.8);
        for (qsizetype index = 2; index < fine.size(); ++index) {
            if (const Town* town = townAt(fine[index]); town != nullptr && town->feature != bound) {
                line = fine.first(index + 1);
                return true;
            }
        }
        return false;
    }

    QPolygonF lineToGate(std::size_t index, const Town& town) const {
        const Side side = tile_.features[index].sides.front();
        const QPointF aim = middleOf(side) + inward(side) * 11;
        const QPolygonF& wall =
            *std::ranges::min_element(town.walls, {}, [&](const QPolygonF& each) { return distanceTo(each, aim); });
        const qsizetype half = wall.size() / 2;
        const bool shared = std::ranges::count(shapings_.features, town.feature, &Shaping::gate) > 1;
        const qsizetype spread = shared ? 5 : (citySides_.size() > 2 ? 4 : 2);
        const qsizetype gate = std::clamp(nearestPoint(wall, aim), half - spread, half + spread);
        Random random = randomFor(index);
        return approach(side, wall[gate], -normalAt(wall, gate), random);
    }

    void addStub(std::size_t index, QPolygonF line, Ending ending) {
        const Feature& feature = tile_.features[index];
        const bool stopped = stopAtWall(feature, line, shapings_.features[index].gate);
        add(index, feature.sides.front(), line, stopped ? Ending::Gate : ending);
    }

    void addHub(const std::vector<std::size_t>& stubs, bool water, QPointF at) {
        Hub hub{water, at, 0, stubs};
        hub.radius = hubRadius(hub);
        hub.features.clear();
        for (const std::size_t index : stubs) {
            const Side side = tile_.features[index].sides.front();
            Random random = randomFor(index);
            addStub(index, approach(side, at, -inward(side), random), Ending::Hub);
            if (ground_.courses.back().ending == Ending::Hub) {
                hub.features.push_back(index);
            }
        }
        if (!hub.features.empty()) {
            ground_.hubs.push_back(hub);
        }
    }

    void addStubs(FeatureKind kind) {
        std::vector<std::size_t> meeting;
        for (std::size_t index = 0; index < tile_.features.size(); ++index) {
            const Feature& feature = tile_.features[index];
            if (feature.kind != kind || !isStub(feature)) {
                continue;
            }
            const Shaping& shaping = shapings_.features[index];
            const auto town = std::ranges::find(ground_.towns, shaping.gate, &Town::feature);
            if (town != ground_.towns.end() && !town->walls.empty()) {
                addStub(index, lineToGate(index, *town), Ending::Gate);
            } else if (shaping.wedge) {
                const QPointF corner = cornerBefore(*shaping.wedge);
                const QPointF front = unit(tileCentre - corner);
                Random random = randomFor(index);
                addStub(index, approach(feature.sides.front(), corner + front * 8, front, random), Ending::Hub);
            } else if (shaping.apart) {
                addHub({index}, kind == FeatureKind::River,
                       middleOf(feature.sides.front()) + inward(feature.sides.front()) * 7);
            } else {
                meeting.push_back(index);
            }
        }
        if (!meeting.empty()) {
            addHub(meeting, kind == FeatureKind::River, placeHub(meeting, kind == FeatureKind::River));
        }
    }

    void addLanes() {
        const auto square = std::ranges::find(ground_.hubs, false, &Hub::water);
        for (const Town& town : ground_.towns) {
            if (square != ground_.hubs.end() && town.walls.size() == 1) {
                const QPolygonF& wall = town.walls.front();
                const QPolygonF lane({square->at, wall[nearestPoint(wall, square->at)]});
                ground_.courses.push_back({square->features.front(), false, paced(lane, 1), Ending::Gate});
            }
        }
    }

    const carcassonne::Tile& tile_;
    const Shapings& shapings_;
    std::uint64_t seed_;
    Sides citySides_;
    Ground ground_;
};

} // namespace

bool isStub(const Feature& feature) {
    return (feature.kind == FeatureKind::Road || feature.kind == FeatureKind::River) && feature.sides.size() == 1;
}

Ground groundOf(const carcassonne::Tile& tile, carcassonne::Rotation rotation, const Shapings& shapings,
                std::uint64_t seed) {
    return GroundBuilder(tile, shapings, seed).build(rotation);
}

QPolygonF rampartArea(Side side) {
    const QPointF from = cornerBefore(side);
    const QPointF to = cornerBefore(stepped(side, 1));
    const auto within = [](QPointF corner) { return corner + (tileCentre - corner) * (2 * rampartDepth / tileSize); };
    return QPolygonF({within(from), within(to), beyond(to), beyond(from)});
}

} // namespace tilewright::art::tiles
