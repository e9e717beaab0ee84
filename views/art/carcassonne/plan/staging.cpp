#include "views/art/carcassonne/plan/staging.h"

#include "model/carcassonne/mark_facts.h"
#include "views/art/carcassonne/plan/tower_half.h"

#include <algorithm>

namespace tilewright::art::tiles {
namespace {

using carcassonne::AnyMark;
using carcassonne::Feature;
using carcassonne::FeatureKind;
using carcassonne::Mark;
using carcassonne::Side;

/// More would not be legible, and a file may ask for thousands.
constexpr int mostPennants = 6;
constexpr std::size_t mostMarks = 12;

struct MarkStyle {
    /// The scale of its motif where there is room. Zero for a mark that shows in the ground itself.
    double scale = 1.05;
    /// Roads or rivers with one side end at it.
    bool endsCourses = false;
    bool prefersCity = false;

    bool isLandmark() const { return scale > 1.3; }
};

MarkStyle styleOf(const AnyMark& any) {
    static constexpr EnumMap<Mark, MarkStyle> styles = [] {
        EnumMap<Mark, MarkStyle> all;
        all[Mark::Bridge] = all[Mark::Passage] = all[Mark::NoCastle] = all[Mark::Lake] = {0};
        all[Mark::Inn] = all[Mark::Dragon] = {1.25};
        all[Mark::Portal] = all[Mark::PigHerd] = all[Mark::Cliff] = {1.35};
        all[Mark::Palantir] = {1.45};
        all[Mark::Cathedral] = {1.7};
        all[Mark::Manor] = all[Mark::Apothecary] = {1.7, false, true};
        all[Mark::Tower] = all[Mark::MountDoom] = all[Mark::Haven] = {1.35, true};
        all[Mark::LordCastle] = all[Mark::Volcano] = all[Mark::MountainPass] = {1.55, true};
        all[Mark::Bazaar] = all[Mark::PathsOfTheDead] = all[Mark::Spring] = {1.7, true};
        return all;
    }();
    const Mark* mark = std::get_if<Mark>(&any);
    return mark != nullptr ? styles[*mark] : MarkStyle{1.25};
}

/// Asks for a place for a figure.
struct Wish {
    const Figure* figure = nullptr;
    double scale = 1;
    /// In order of preference.
    std::vector<Mask> grounds;
    /// Where its middle should be.
    QPointF near = tileCentre;
    /// It must hide `near`, where a road or river ends, behind its lower half.
    bool endsCourse = false;
};

class Stager {
public:
    explicit Stager(const Plan& plan) : plan_(plan), features_(plan.tile.features), random_(mixedSeed(plan.seed, -1)) {}

    Staging run() {
        staging_.buildings.resize(features_.size());
        for (const Mask& each : plan_.survey.streets) {
            streets_ |= each;
        }
        if (const std::optional<Side> join = joinOf(plan_.tile)) {
            staging_.taken |= TowerHalf(*join).cells();
        }
        addGates();
        keepWaysClear();
        addArrow();
        addCityMarks(false);
        addBuildings();
        addCityMarks(true);
        addOtherMarks();
        addRuin();
        addWallWorks();
        return staging_;
    }

private:
    void addWork(std::string_view motif, QPointF at, double scale = 1) {
        staging_.taken |= staging_.works.emplace_back(Standing{&figureNamed(motif), at, scale}).cells();
    }

    bool passesOver(const Course& course, const Town& town) const {
        const Feature& feature = features_[course.feature];
        return has(feature.marks, Mark::Bridge) || !(feature.sides & features_[town.feature].sides).empty();
    }

    /// Nothing may stand on a bridge over a city, or hide where a tunnel goes.
    void keepWaysClear() {
        for (const Course& course : plan_.ground.courses) {
            if (has(features_[course.feature].marks, Mark::Bridge)) {
                staging_.taken |= plan_.survey.features[course.feature].grown(2) & streets_;
            }
        }
        for (const Course& tunnel : plan_.ground.tunnels) {
            staging_.taken |= Mask::ofLine(tunnel.line, tunnel.width());
        }
    }

    bool endsInTheWild(const Course& course) const {
        return std::ranges::any_of(plan_.ground.towns, [&](const Town& town) {
            return town.wild && plan_.survey.features[town.feature].contains(course.line.back());
        });
    }

    void addGates() {
        for (const Course& course : plan_.ground.courses) {
            const auto addGate = [&](QPointF at) {
                addWork(course.water ? "water-gate" : "gate", at + QPointF(0, 2), course.water ? 1.2 : 1);
            };
            if (course.ending == Ending::Gate && !endsInTheWild(course)) {
                addGate(course.line.back());
            } else if (course.ending == Ending::Tunnel) {
                addWork("tunnel", course.line.back() + QPointF(0, 2.6), course.water ? 1.2 : 1);
            } else if (course.ending == Ending::Rim) {
                std::ranges::for_each(wallCrossings(course), addGate);
            }
        }
    }

    QPolygonF wallCrossings(const Course& course) const {
        QPolygonF crossings;
        const QPolygonF line = paced(course.line.sliced(1, course.line.size() - 2), 0.7);
        for (const Town& town : plan_.ground.towns) {
            const auto inside = [&](qsizetype index) { return town.area.containsPoint(line[index], Qt::OddEvenFill); };
            for (qsizetype index = 1; index < line.size() && !town.wild && !passesOver(course, town); ++index) {
                if (inside(index - 1) != inside(index)) {
                    crossings << line[index];
                }
            }
        }
        return crossings;
    }

    void addWallWorks() {
        for (const Town& town : plan_.ground.towns) {
            Mask clear = ~staging_.taken;
            for (std::size_t other = 0; other < features_.size(); ++other) {
                const bool beneath =
                    features_[other].kind == FeatureKind::City && !(other == plan_.ground.towns.back().feature);
                clear -= other == town.feature || beneath ? Mask() : plan_.survey.features[other];
            }
            for (const QPolygonF& wall : town.walls) {
                if (town.arched) {
                    addArches(wall);
                }
                if (!town.wild) {
                    addTowers(wall.sliced(1, wall.size() - 2), clear);
                }
            }
        }
    }

    /// One in the middle or, if a gate is there, one to either side of it.
    void addArches(const QPolygonF& wall) {
        const qsizetype half = wall.size() / 2;
        const auto isAtMiddle = [&](const Standing& work) { return lengthOf(work.at - wall[half]) < 5; };
        const bool gated = std::ranges::any_of(staging_.works, isAtMiddle);
        for (const qsizetype index : gated ? std::vector{half - 5, half + 5} : std::vector{half}) {
            addWork("passage", wall[index] + QPointF(0, 2), gated ? 0.85 : 1.15);
        }
    }

    void addTowers(const QPolygonF& wall, const Mask& clear) {
        const QPolygonF stations = paced(wall, 12.5);
        for (qsizetype index = 1; index + 1 < stations.size(); ++index) {
            const char* motif = random_.below(3) == 0 ? "wall-tower-2" : "wall-tower-1";
            const Standing tower{&figureNamed(motif), stations[index] + QPointF(0, 1.2), 0.95};
            if (withBleed(-1).contains(tower.bounds()) && !tower.cells().overlaps(~clear | staging_.taken)) {
                addWork(motif, tower.at, tower.scale);
            }
        }
    }

    void addArrow() {
        if (!plan_.tile.quest) {
            return;
        }
        const QPointF wanted = middleOf(*plan_.tile.quest) + inward(*plan_.tile.quest) * (arrowRadius + 1);
        const QRectF box(-arrowRadius, -arrowRadius, 2 * arrowRadius, 2 * arrowRadius);
        const Mask room =
            ((plan_.survey.open | streets_) - staging_.taken).roomFor(box.adjusted(0.7, 0.7, -0.7, -0.7)) &
            Mask::ofDisc(wanted, 11) & Mask::ofBox(withBleed(-arrowRadius - 0.5));
        staging_.arrow = room.empty() ? wanted : room.nearest(wanted);
        staging_.taken |= Mask::ofDisc(*staging_.arrow, arrowRadius);
    }

    std::optional<Standing> tryAt(const Wish& wish, double scale, const Mask& ground) const {
        const QRectF box = Standing{wish.figure, {}, scale}.bounds();
        Mask room = roomFor(*wish.figure, scale, (ground - staging_.taken) & Mask::ofBox(withBleed(-1)));
        QPointF wanted = wish.near - box.center();
        if (wish.endsCourse) {
            wanted = wish.near + QPointF(0, 1.8 - box.bottom());
            room &= Mask::ofBox({wanted - QPointF(box.width() / 5, 1), QSizeF(box.width() / 2.5, box.height() / 2.5)});
        }
        return room.empty() ? std::nullopt : std::optional(Standing{wish.figure, room.nearest(wanted), scale});
    }

    /// Shrinks the figure until it fits. One that fits nowhere still stands, small, as it matters in play.
    Standing placeFor(const Wish& wish) const {
        for (const double least : {0.62, 0.4}) {
            for (const Mask& ground : wish.grounds) {
                for (double share = least > 0.5 ? 1 : 0.56; share >= least; share -= 0.07) {
                    if (const std::optional<Standing> found = tryAt(wish, wish.scale * share, ground)) {
                        return *found;
                    }
                }
            }
        }
        const double scale = std::min(wish.scale * 0.7, 9 / wish.figure->bounds.height());
        const QPointF near = wish.grounds.back().empty() ? wish.near : wish.grounds.back().nearest(wish.near);
        const QPointF middle(std::clamp(near.x(), 8.0, tileSize - 8), std::clamp(near.y(), 6.0, tileSize - 6));
        return tryAt({wish.figure, scale, {}, near}, scale, ~Mask())
            .value_or(Standing{wish.figure, middle - wish.figure->bounds.center() * scale, scale});
    }

    QRectF grant(const Wish& wish) {
        const Standing& standing = staging_.landmarks.emplace_back(placeFor(wish));
        staging_.taken |= standing.cells();
        return standing.bounds();
    }

    /// Makes the wish one for the end of the roads or rivers at a hub, if nothing stands there yet.
    bool moveToHub(Wish& wish, bool water, std::optional<std::size_t> alone = {}) const {
        for (const Hub& hub : plan_.ground.hubs) {
            if (hub.water != water || staging_.taken.contains(hub.at) ||
                (alone && hub.features != std::vector{*alone})) {
                continue;
            }
            Mask ground = plan_.survey.open;
            for (const std::size_t feature : hub.features) {
                ground |= plan_.survey.features[feature];
            }
            wish = {wish.figure, wish.scale, {ground}, hub.at + QPointF(0, hub.radius * (water ? 0.33 : 0.62)), true};
            return true;
        }
        return false;
    }

    void addBuildings() {
        for (std::size_t index = 0; index < features_.size(); ++index) {
            const Feature& feature = features_[index];
            if (feature.kind == FeatureKind::Cloister) {
                const Figure& cloister = figureNamed(random_.below(2) == 0 ? "cloister-1" : "cloister-2");
                Wish wish{&cloister, 1.55, {plan_.survey.open, streets_}};
                const bool inCity = std::ranges::any_of(plan_.ground.towns, [&](const Town& town) {
                    return features_[town.feature].sides.size() > 1 &&
                           !(features_[town.feature].sides & feature.meets).empty();
                });
                if (inCity) {
                    wish = {&cloister, 1.3, {streets_}};
                } else {
                    moveToHub(wish, false);
                }
                staging_.buildings[index] = grant(wish);
            } else if (feature.sides.empty() && feature.kind != FeatureKind::Field) {
                const Figure& token = figureNamed(feature.kind == FeatureKind::City ? "gate" : "well");
                staging_.buildings[index] = grant({&token, 1.5, {plan_.survey.open, streets_}});
            }
        }
    }

    /// Tiles with the same mark get different pictures of it, by what else they show.
    const Figure& pictureOf(const AnyMark& mark, std::optional<std::size_t> owner) const {
        const auto& towns = plan_.ground.towns;
        if (mark == AnyMark(Mark::PathsOfTheDead) && !towns.empty()) {
            return figureNamed("paths-of-the-dead-2");
        }
        if (mark == AnyMark(Mark::LordCastle) && owner && !features_[*owner].sides.empty()) {
            if (!towns.empty()) {
                const Side facing = opposite(features_[*owner].sides.front());
                return figureNamed(features_[towns[0].feature].sides.contains(facing) ? "lord-castle-3"
                                                                                      : "lord-castle-4");
            }
            return figureNamed(plan_.ground.courses.size() > 1 ? "lord-castle-2" : "lord-castle");
        }
        return figureOf(mark);
    }

    Wish wishInCity(const Figure& figure, const MarkStyle& style, std::size_t city) {
        const Side side = features_[city].sides.front();
        const QPointF byTheRim = middleOf(side) + inward(side) * 5 + inward(stepped(side, 1)) * random_.between(-8, 8);
        return {&figure,
                style.scale,
                {plan_.survey.streets[city], plan_.survey.features[city]},
                style.isLandmark() ? tileCentre : byTheRim};
    }

    bool isTown(std::size_t index) const { return isArea(features_[index].kind) && !features_[index].sides.empty(); }

    static std::span<const AnyMark> shown(const carcassonne::Marks& marks) {
        return std::span(marks).first(std::min(marks.size(), mostMarks));
    }

    /// Small signs go first and keep to the rim, so that a large landmark leaves them room.
    void addCityMarks(bool landmarks) {
        for (std::size_t index = 0; index < features_.size(); ++index) {
            const int pennants = landmarks ? 0 : std::min(features_[index].pennants, mostPennants);
            const Figure& pennant = figureNamed("pennant");
            for (int done = 0; done < pennants; ++done) {
                grant(isTown(index) ? wishInCity(pennant, {1.3}, index) : wishBeside(pennant, {}, index));
            }
            for (const AnyMark& mark : shown(features_[index].marks)) {
                const MarkStyle style = styleOf(mark);
                if (isTown(index) && style.scale > 0 && style.isLandmark() == landmarks) {
                    staging_.marks.push_back({mark, index, grant(wishInCity(pictureOf(mark, index), style, index))});
                }
            }
        }
    }

    Wish wishBeside(const Figure& figure, const MarkStyle& style, std::size_t index) const {
        Wish wish{&figure, style.scale, {plan_.survey.open, streets_}};
        const Feature& feature = features_[index];
        const auto course = std::ranges::find(plan_.ground.courses, index, &Course::feature);
        if (feature.kind == FeatureKind::Field) {
            const auto isField = [](const Feature& each) { return each.kind == FeatureKind::Field; };
            const auto earlier = std::ranges::count_if(std::span(features_).first(index), isField);
            wish.grounds = {plan_.survey.fields[static_cast<std::size_t>(earlier)]};
        } else if (course == plan_.ground.courses.end()) {
            wish.near = staging_.buildings[index].isNull() ? tileCentre : staging_.buildings[index].center();
        } else if (!style.endsCourses || !moveToHub(wish, course->water, index)) {
            // Nearer the rim, it cannot be taken to belong to another road at a junction or crossing.
            const bool shared = course->ending == Ending::Hub || carries(plan_.tile, Mark::Bridge);
            wish.near = course->line[course->line.size() / (shared ? 4 : 2)];
            wish.grounds.insert(wish.grounds.begin(), plan_.survey.open & plan_.survey.features[index].grown(18));
        }
        return wish;
    }

    Wish wishOnTile(const AnyMark& mark) const {
        const MarkStyle style = styleOf(mark);
        Wish wish{&pictureOf(mark, {}), style.scale, {plan_.survey.open, streets_}};
        if (style.prefersCity) {
            std::ranges::reverse(wish.grounds);
        }
        for (std::size_t field = 0; field < plan_.fields.size(); ++field) {
            if (std::ranges::count(plan_.fields[field].marks, mark) > 0) {
                wish.grounds = {plan_.survey.fields[field]};
            }
        }
        if (mark == AnyMark(Mark::Cliff)) {
            wish.grounds = {plan_.survey.open | Mask::ofLine(plan_.ground.cliff, cliffWidth + 2)};
            wish.near = tileCentre - QPointF(0, 2);
        } else if (style.endsCourses && !moveToHub(wish, false) && mark == AnyMark(Mark::Volcano)) {
            moveToHub(wish, true);
        }
        return wish;
    }

    void addOtherMarks() {
        std::vector<MarkRegion> waiting;
        for (std::size_t index = 0; index < features_.size(); ++index) {
            for (const AnyMark& mark : isTown(index) ? std::span<const AnyMark>() : shown(features_[index].marks)) {
                waiting.push_back({mark, index});
            }
        }
        for (const AnyMark& mark : shown(plan_.tile.marks)) {
            waiting.push_back({mark});
        }
        // Mount Doom is itself the volcano.
        std::erase_if(waiting, [&](const MarkRegion& each) {
            return styleOf(each.mark).scale == 0 ||
                   (each.mark == AnyMark(Mark::Volcano) && carries(plan_.tile, Mark::MountDoom));
        });
        std::ranges::stable_sort(waiting, std::greater(), [](const MarkRegion& each) {
            return std::pair(styleOf(each.mark).endsCourses, styleOf(each.mark).scale);
        });
        for (MarkRegion& each : waiting) {
            each.bounds =
                grant(each.feature ? wishBeside(pictureOf(each.mark, each.feature), styleOf(each.mark), *each.feature)
                                   : wishOnTile(each.mark));
            staging_.marks.push_back(each);
        }
    }

    /// Between cities that are fought over.
    void addRuin() {
        Wish wish{&figureNamed("ruined-dome"), 1.15, {~streets_}};
        for (double scale = wish.scale; scale > 0.7 && carries(plan_.tile, Mark::Contested); scale -= 0.1) {
            if (const std::optional<Standing> ruin = tryAt(wish, scale, wish.grounds[0])) {
                staging_.taken |= staging_.works.emplace_back(*ruin).cells();
                return;
            }
        }
    }

    const Plan& plan_;
    const std::vector<Feature>& features_;
    Random random_;
    Mask streets_;
    Staging staging_;
};

} // namespace

Mask Standing::cells() const {
    Mask covered;
    for (const QRectF& band : figure->bands) {
        covered |= Mask::ofBox(placed(band));
    }
    return covered;
}

Mask roomFor(const Figure& figure, double scale, const Mask& ground) {
    Mask room = ~Mask();
    for (const QRectF& band : figure.bands) {
        room &= ground.roomFor(Standing{&figure, {}, scale}.placed(band));
    }
    return room;
}

Staging stagingOf(const Plan& plan) {
    return Stager(plan).run();
}

} // namespace tilewright::art::tiles
