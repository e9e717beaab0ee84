#include "views/art/carcassonne/plan/bends.h"

#include "views/art/carcassonne/plan/directed_plan.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace tilewright::art::tiles {
namespace {

/// So many points at each end stay, which keeps it square to its side.
constexpr int fixedPoints = 2;

std::optional<carcassonne::Side> sideAt(QPointF point) {
    for (const carcassonne::Side side : every<carcassonne::Side>) {
        if (lengthOf(middleOf(side) - point) < 1e-6) {
            return side;
        }
    }
    return std::nullopt;
}

double lengthAlong(const QPolygonF& line) {
    double length = 0;
    for (qsizetype index = 1; index < line.size(); ++index) {
        length += lengthOf(line[index] - line[index - 1]);
    }
    return length;
}

/// How far the line is moved at some of its points, by their indices.
using Knots = std::map<double, QPointF>;

Knots knotsOn(const Stretch& stretch, const std::vector<carcassonne::Bend>& bends) {
    Knots knots;
    for (const carcassonne::Bend& bend : bends) {
        if (bend.from == stretch.from || bend.from == stretch.to) {
            const int along = bend.from == stretch.from ? bend.along : 100 - bend.along;
            knots[along * Stretch::steps / 100.0] = inMillimetres(bend.by);
        }
    }
    return knots;
}

/// A Catmull-Rom spline through the knots, which is level at the first and the last.
QPointF shiftAt(const Knots& knots, double index) {
    const auto after = knots.upper_bound(index);
    if (after == knots.begin() || after == knots.end()) {
        return after == knots.begin() ? after->second : knots.rbegin()->second;
    }
    const auto slopeAt = [&](Knots::const_iterator knot) {
        if (knot == knots.begin() || std::next(knot) == knots.end()) {
            return QPointF();
        }
        return (std::next(knot)->second - std::prev(knot)->second) / (std::next(knot)->first - std::prev(knot)->first);
    };
    const auto before = std::prev(after);
    const double span = after->first - before->first;
    const double t = (index - before->first) / span;
    const double rest = 1 - t;
    return (before->second * (1 + 2 * t) + slopeAt(before) * span * t) * rest * rest +
           (after->second * (1 + 2 * rest) - slopeAt(after) * span * rest) * t * t;
}

/// The radius of its tightest turn.
double tightestTurnOf(const QPolygonF& line) {
    double least = tileSize;
    for (qsizetype index = 2; index + 2 < line.size(); ++index) {
        const QPointF in = line[index] - line[index - 2];
        const QPointF out = line[index + 2] - line[index];
        const double angle = std::acos(std::clamp(QPointF::dotProduct(unit(in), unit(out)), -1.0, 1.0));
        least = std::min(least, (lengthOf(in) + lengthOf(out)) / 2 / std::max(angle, 1e-6));
    }
    return least;
}

/// Nearer the rim, it would seem to leave the tile there.
bool keepsOffTheRim(const Stretch& stretch, const QPolygonF& bent, double width) {
    const auto depthFrom = [](carcassonne::Side side, QPointF point) {
        return QPointF::dotProduct(point - middleOf(side), inward(side));
    };
    for (qsizetype index = 0; index < bent.size(); ++index) {
        for (const carcassonne::Side side : every<carcassonne::Side>) {
            if (depthFrom(side, bent[index]) <
                std::min(0.6 * depthFrom(side, stretch.line[index]), width / 2 + 2) - 1e-6) {
                return false;
            }
        }
    }
    return true;
}

class Bender {
public:
    Bender(const Plan& plan, std::size_t feature) : ground(plan.ground) {
        for (Course& course : ground.courses) {
            if (const std::optional<Stretch> stretch = course.feature == feature ? stretchOf(course) : std::nullopt) {
                bend(course, *stretch, knotsOn(*stretch, (*plan.tile.direction)->bends));
            }
        }
    }

    Ground ground;
    /// Where the first course that has bends starts.
    std::optional<carcassonne::Side> side;
    bool isSmooth = true;

private:
    void bend(Course& course, const Stretch& stretch, Knots knots) {
        const bool followsTrunk = course.ending == Ending::Fork && !trunk_.empty();
        if (knots.empty() && !followsTrunk) {
            return;
        }
        side = side.value_or(stretch.from);
        const qsizetype fork = followsTrunk ? nearestPoint(trunk_, stretch.line.back()) : 0;
        knots[fixedPoints] = {};
        knots[Stretch::steps - fixedPoints] = followsTrunk ? bentTrunk_[fork] - trunk_[fork] : QPointF();
        QPolygonF bent = stretch.line;
        for (qsizetype index = 0; index < bent.size(); ++index) {
            bent[index] += shiftAt(knots, static_cast<double>(index));
        }
        isSmooth = isSmooth && keepsOffTheRim(stretch, bent, course.width()) &&
                   tightestTurnOf(bent) >= std::min(course.width() / 2 + 0.9, 0.8 * tightestTurnOf(stretch.line));
        const QPolygonF old = std::exchange(course.line, QPolygonF{course.line.front()} << bent);
        if (stretch.to) {
            course.line << old.back();
            trunk_ = stretch.line;
            bentTrunk_ = bent;
        }
        course.isBent = true;
    }

    /// The road that forks leave, which comes before them.
    QPolygonF trunk_;
    QPolygonF bentTrunk_;
};

/// In as many places as before, not along much more of its way, and with grass to be seen wherever there was some.
bool meetsAlike(const Mask& was, const Mask& now, const Mask& other) {
    const auto meetings = [&](const Mask& own, int within) {
        return (own.grown(within) & other).grown(2).components().size();
    };
    return meetings(now, 1) == meetings(was, 1) && meetings(now, 3) <= meetings(was, 3) &&
           (now.grown() & other).count() <= 2 * (was.grown() & other).count() + 20;
}

bool showsTheSame(const Plan& plan, const Survey& next, std::size_t feature) {
    const Survey& old = plan.survey;
    const auto meets = [&](const Mask& other) {
        return meetsAlike(old.features[feature], next.features[feature], other);
    };
    bool same = next.disagreement <= old.disagreement && meets(Mask::ofLine(plan.ground.cliff, cliffWidth));
    for (std::size_t other = 0; other < old.features.size(); ++other) {
        same = same && (other == feature || old.features[other].empty() || meets(old.features[other]));
    }
    for (std::size_t field = 0; field < old.fields.size(); ++field) {
        same = same && next.fields[field].count() >= old.fields[field].count() / 5;
    }
    for (const carcassonne::Side side : plan.ground.ramparts) {
        same = same && meets(Mask::ofArea(rampartArea(side)));
    }
    const std::optional<carcassonne::Side> join = joinOf(plan.tile);
    return same && (!join || meets(Mask::ofDisc(middleOf(*join), courtRadius)));
}

} // namespace

std::optional<Stretch> stretchOf(const Course& course) {
    const std::optional<carcassonne::Side> from = course.line.size() > 3 ? sideAt(course.line[1]) : std::nullopt;
    if (!from || course.ending == Ending::Tunnel) {
        return std::nullopt;
    }
    const bool leaves = course.ending == Ending::Rim;
    const QPolygonF inner = course.line.sliced(1, course.line.size() - (leaves ? 2 : 1));
    const Stretch stretch{*from, leaves ? sideAt(inner.back()) : std::nullopt,
                          course.isBent ? inner : paced(inner, lengthAlong(inner) / Stretch::steps)};
    return stretch.line.size() == Stretch::steps + 1 ? std::optional(stretch) : std::nullopt;
}

void bendCourses(Plan& plan) {
    for (std::size_t feature = 0; feature < plan.tile.features.size() && !(*plan.tile.direction)->bends.empty();
         ++feature) {
        Bender bender(plan, feature);
        if (!bender.side) {
            continue;
        }
        Survey survey = bender.isSmooth ? surveyOf(plan.tile, plan.fields, bender.ground) : Survey();
        if (bender.isSmooth && showsTheSame(plan, survey, feature)) {
            plan.ground = std::move(bender.ground);
            plan.survey = std::move(survey);
        } else {
            plan.straightened.insert(*bender.side);
        }
    }
}

} // namespace tilewright::art::tiles
