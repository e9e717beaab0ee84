#include "views/art/catan/tracks.h"

#include "model/catan/editing/marking.h"
#include "model/catan/modules/own/own.h"
#include "model/common/overloaded.h"
#include "views/art/catan/geometry.h"
#include "views/art/catan/own_markers.h"
#include "views/art/catan/rivers.h"
#include "views/art/strokes.h"

#include <QLineF>

#include <algorithm>
#include <map>

namespace tilewright::art {
namespace {

bool isTrack(const rules::Thing* thing) {
    return thing != nullptr && thing->nature == rules::Nature::Track;
}

bool flows(const rules::Thing* thing) {
    return isTrack(thing) && thing->style == rules::TrackStyle::River;
}

/// Which of the tracks' colours a thing has.
int trackNumberOf(const catan::Scenario& scenario, const rules::Thing& thing) {
    if (!isTrack(&thing)) {
        return 0;
    }
    const std::vector<const rules::Thing*> things = catan::own::thingsOf(scenario);
    const auto hasArrows = [](const rules::Thing* other) { return isTrack(other) && !flows(other); };
    return static_cast<int>(std::count_if(things.begin(), std::ranges::find(things, &thing), hasArrows));
}

/// In whole degrees clockwise from north.
int bearingOf(QPointF from, QPointF to) {
    return qRound(450 - QLineF(from, to).angle()) % 360;
}

catan::Corner cornerBetween(catan::Edge one, catan::Edge other) {
    const auto ends = cornersOf(one);
    return ends[std::ranges::count(cornersOf(other), ends[0]) > 0 ? 0 : 1];
}

/// Where a river leaves one step for its neighbour.
QPointF crossingOf(const catan::Place& one, const catan::Place& other) {
    const auto* edge = std::get_if<catan::Edge>(&one);
    return edge != nullptr ? positionOf(cornerBetween(*edge, std::get<catan::Edge>(other)))
                           : (positionOf(one) + positionOf(other)) / 2;
}

/// The way from a corner to the water beside it. Nothing inland.
std::optional<int> seawardOf(const catan::HexMap& hexes, catan::Corner corner) {
    QPointF sum;
    for (const catan::Cell cell : cellsOf(corner)) {
        sum += hexes.isLand(cell) ? QPointF() : positionOf(cell) - positionOf(corner);
    }
    return sum.manhattanLength() < 1 ? std::nullopt : std::optional(bearingOf({}, sum));
}

/// Leads the last reach of a river into the sea, or inland into a pond.
void endRiver(RiverReach& reach, const catan::HexMap& hexes, const catan::Place& place) {
    const int ahead = reach.from ? (*reach.from + 180) % 360 : 150;
    const auto turnTo = [&](int way) { return std::abs((way - ahead + 540) % 360 - 180); };
    std::optional<int> seaward;
    std::visit(Overloaded{[&](catan::Cell cell) {
                              for (const catan::Side side : every<catan::Side>) {
                                  const int way = qRound(degreesOf(side));
                                  if (!hexes.isLand(neighbour(cell, side)) && way != reach.from &&
                                      (!seaward || turnTo(way) < turnTo(*seaward))) {
                                      seaward = way;
                                  }
                              }
                              reach.to = seaward.value_or(ahead);
                          },
                          [&](catan::Edge edge) {
                              const auto wayTo = [&](catan::Corner end) {
                                  return bearingOf(positionOf(edge), positionOf(end));
                              };
                              const catan::Corner end = std::ranges::min(cornersOf(edge), {}, [&](catan::Corner each) {
                                  return std::pair(wayTo(each) == reach.from, !seawardOf(hexes, each));
                              });
                              seaward = seawardOf(hexes, end);
                              reach.to = wayTo(end);
                          },
                          [&](catan::Corner corner) {
                              seaward = seawardOf(hexes, corner);
                              reach.to = seaward.value_or(ahead);
                          }},
               place);
    reach.headingOut = seaward.value_or(reach.to);
    reach.end = seaward ? RiverReach::End::Mouth : RiverReach::End::Pond;
}

class TrackLayer {
public:
    TrackLayer(const catan::Scenario& scenario, const MarkerLooks& looks)
        : hexes_(scenario.hexes), markers_(scenario.markers), looks_(looks), next_(markers_.size()) {
        for (std::size_t index = 0; index < markers_.size(); ++index) {
            const catan::Marker* next =
                isTrack(looks.thingOf(index)) ? catan::own::stepAfter(markers_, markers_[index]) : nullptr;
            // A river that bends back to its spring does not run into it.
            if (next != nullptr && !(looks.isRiver(index) && next->number == 1 && isAtCoast(markers_[index].place))) {
                next_[index] = static_cast<std::size_t>(next - markers_.data());
                before_.emplace(*next_[index], index);
            }
        }
    }

    std::vector<PlacedSprite> sprites() {
        for (const bool isBank : {true, false}) {
            for (std::size_t index = 0; index < markers_.size(); ++index) {
                if (looks_.isRiver(index) && !isOutlet(index)) {
                    addReaches(index, isBank);
                }
            }
        }
        for (std::size_t index = 0; index < markers_.size(); ++index) {
            if (next_[index] && !looks_.isRiver(index)) {
                addArrow(index);
            }
        }
        return std::move(sprites_);
    }

private:
    bool isAtCoast(const catan::Place& place) const {
        RiverReach trial;
        endRiver(trial, hexes_, place);
        return trial.end == RiverReach::End::Mouth;
    }

    /// A last step in the sea only says where the river's mouth is.
    bool isOutlet(std::size_t index) const {
        const auto* cell = std::get_if<catan::Cell>(&markers_[index].place);
        return cell != nullptr && !hexes_.isLand(*cell) && !next_[index] && before_.contains(index);
    }

    /// One for each step that leads here.
    void addReaches(std::size_t index, bool isBank) {
        const catan::Place& place = markers_[index].place;
        const QPointF at = positionOf(place);
        const auto add = [&](const catan::Place* before) {
            RiverReach reach{.footing = every<rules::Footing>[place.index()],
                             .step = std::clamp(markers_[index].number, 1, widestStep),
                             .isBank = isBank};
            if (before != nullptr) {
                reach.from = bearingOf(at, crossingOf(*before, place));
                reach.headingIn = bearingOf(positionOf(*before), at);
            }
            if (next_[index]) {
                const catan::Place& after = markers_[*next_[index]].place;
                reach.to = bearingOf(at, crossingOf(place, after));
                reach.headingOut = bearingOf(at, positionOf(after));
                reach.end = isOutlet(*next_[index]) ? RiverReach::End::Mouth : RiverReach::End::Onward;
            } else {
                endRiver(reach, hexes_, place);
            }
            sprites_.push_back({reach, at});
        };
        const auto [first, last] = before_.equal_range(index);
        std::for_each(first, last, [&](const auto& link) { add(&markers_[link.second].place); });
        if (first == last) {
            add(nullptr);
        }
    }

    void addArrow(std::size_t index) {
        const catan::Marker& step = markers_[index];
        const catan::Place& after = markers_[*next_[index]].place;
        const QLineF line(positionOf(step.place), positionOf(after));
        const double clearance = std::holds_alternative<catan::Cell>(after) ? 17 : 7;
        // Tracks that share a way run side by side.
        const auto [low, high] = std::minmax(step.place, after);
        const int lane = lanes_[{low, high}]++;
        const int offset = (lane % 2 == 0 ? -7 : 7) * ((lane + 1) / 2);
        const QPointF aside = towards(bearingOf(positionOf(low), positionOf(high)) + 90, offset);
        sprites_.push_back({TrackArrow{bearingOf(line.p1(), line.p2()), qRound(line.length() - 2 * clearance),
                                       step.player, looks_.lookOf(index).track},
                            line.center() + aside});
    }

    const catan::HexMap& hexes_;
    std::span<const catan::Marker> markers_;
    const MarkerLooks& looks_;
    std::vector<std::optional<std::size_t>> next_;
    std::multimap<std::size_t, std::size_t> before_;
    std::map<std::pair<catan::Place, catan::Place>, int> lanes_;
    std::vector<PlacedSprite> sprites_;
};

} // namespace

MarkerLooks::MarkerLooks(const catan::Scenario& scenario) : markers_(scenario.markers) {
    std::map<std::string, Entry> byId;
    for (const rules::Thing* thing : catan::own::thingsOf(scenario)) {
        byId[folded(thing->id)] = {thing, trackNumberOf(scenario, *thing)};
    }
    for (const catan::Marker& marker : markers_) {
        entries_.push_back(byId[folded(marker.thing)]);
    }
}

bool MarkerLooks::isRiver(std::size_t marker) const {
    return flows(thingOf(marker));
}

OwnMarker MarkerLooks::lookOf(std::size_t marker) const {
    OwnMarker look = markerLookOf(thingOf(marker), markers_[marker]);
    look.track = entries_[marker].track;
    return look;
}

std::vector<std::pair<std::size_t, OwnMarker>> MarkerLooks::inOrder() const {
    std::vector<std::pair<std::size_t, OwnMarker>> looks;
    for (std::size_t index = 0; index < markers_.size(); ++index) {
        if (!isRiver(index) || markers_[index].player > 0) {
            looks.emplace_back(index, lookOf(index));
        }
    }
    // What never moves comes first, so that it keeps its spot throughout a game.
    std::ranges::stable_sort(looks, {}, [](const auto& each) {
        using enum OwnMarker::Form;
        return each.second.form == Site ? 0 : each.second.form == Step ? 2 : 1;
    });
    return looks;
}

std::vector<PlacedSprite> trackSprites(const catan::Scenario& scenario, const MarkerLooks& looks) {
    return TrackLayer(scenario, looks).sprites();
}

OwnMarker sampleLookOf(const catan::Scenario& scenario, const rules::Thing& thing) {
    const auto isOwned = [&](const catan::Marker& marker) { return marker.player > 0 && standsFor(marker, thing); };
    const bool hasOwner = catan::isPlayersOwn(thing) || std::ranges::any_of(scenario.markers, isOwned);
    OwnMarker look = markerLookOf(&thing, {.player = hasOwner ? 1 : 0});
    look.track = trackNumberOf(scenario, thing);
    return look;
}

void drawSample(QPainter& painter, const rules::Thing& thing, const OwnMarker& look, bool lowInk) {
    const PainterScope scope(painter);
    if (flows(&thing)) {
        painter.rotate(-40);
        drawRiverStrip(painter, 24, lowInk);
    } else if (isTrack(&thing)) {
        draw(painter, TrackArrow{50, 26, look.player, look.track}, 0, lowInk);
        painter.translate(towards(230, 9));
        draw(painter, OwnMarker{.form = look.form, .number = 1, .player = look.player, .track = look.track}, 0, lowInk);
    } else {
        const double scale = (sampleBounds.right() - 2) / radiusOf(look);
        painter.scale(scale, scale);
        draw(painter, look, 0, lowInk);
    }
}

} // namespace tilewright::art
