#include "views/art/carcassonne/plan/staging.h"

#include "model/carcassonne/mark_facts.h"
#include "views/art/carcassonne/plan/directed_staging.h"
#include "views/art/carcassonne/plan/tethers.h"
#include "views/art/carcassonne/plan/tower_half.h"
#include "views/art/carcassonne/plan/works.h"

#include <algorithm>
#include <cmath>

namespace tilewright::art::tiles {
namespace {

using carcassonne::Feature;
using carcassonne::FeatureKind;
using carcassonne::Mark;
using carcassonne::Side;

/// Shares of a figure's usual scale.
constexpr double fairShare = 0.62;
constexpr double leastShare = 0.4;
constexpr double shareStep = 0.07;
/// Of more than this, a number is easier to read than a row is to count.
constexpr int mostRepeated = 9;
/// A tile has no ground for more different signs than this, even at their smallest.
constexpr std::size_t mostScattered = 80;
/// Over a designer's picture a landmark is only a sign, in millimetres.
constexpr double widestOverPicture = 10;

/// How much room the first signs leave for the last.
struct Thrift {
    /// Several of a kind are drawn one by one where they fit.
    bool repeats = true;
    double largestShare = 1;
};

/// Asks for a place for a figure.
struct Wish {
    const ShapedMotif* figure = nullptr;
    double scale = 1;
    /// In order of preference.
    std::vector<Mask> grounds;
    /// Where its middle should be.
    QPointF near = tileCentre;
    /// It must hide `near`, where a road or river ends, behind its lower half.
    bool endsCourse = false;
    /// It then stands to this side of that point instead, astride the road that comes from there.
    std::optional<Side> astride;
    double largestShare = 1;
};

std::optional<Standing> tryAt(const Wish& wish, double scale, const Mask& ground) {
    const QRectF box = Standing{wish.figure, {}, scale}.bounds();
    Mask room = roomFor(*wish.figure, scale, ground & Mask::ofBox(withBleed(-1)));
    QPointF wanted = wish.near - box.center();
    if (wish.endsCourse) {
        const QPointF aside = wish.astride ? -inward(*wish.astride) : QPointF();
        wanted = wish.near + QPointF(aside.x() * (box.width() / 2 - 1), 1.8 - box.bottom()) +
                 QPointF(0, std::max(0.0, aside.y()) * (box.height() - 4));
        room &= Mask::ofBox({wanted - QPointF(box.width() / 5, 1), QSizeF(box.width() / 2.5, box.height() / 2.5)});
    }
    return room.empty() ? std::nullopt : std::optional(Standing{wish.figure, room.nearest(wanted), scale});
}

/// Shrinks the figure from one share of its scale to another, until it fits.
std::optional<Standing> tryShrinking(const Wish& wish, const Mask& ground, double largest, double smallest) {
    std::optional<Standing> found;
    for (int step = 0; !found && largest - step * shareStep >= smallest; ++step) {
        found = tryAt(wish, wish.scale * (largest - step * shareStep), ground);
    }
    return found;
}

class Stager {
public:
    Stager(const Plan& plan, Backdrop backdrop, Thrift thrift)
        : plan_(plan), features_(plan.tile.features), backdrop_(backdrop), thrift_(thrift),
          random_(mixedSeed(plan.seed, -1)), streets_(plan.survey.allStreets()) {
        staging_.buildings.resize(features_.size());
        if (const std::optional<Side> join = joinOf(plan_.tile)) {
            staging_.taken |=
                plan_.tile.ownPair ? Mask::ofDisc(middleOf(*join), courtRadius + 0.5) : TowerHalf(*join).cells();
        }
        stageWays(plan_, staging_);
        addArrow();
    }

    /// Puts each sign by its feature. Nothing if one finds no room on the whole tile.
    std::optional<Staging> scatter(std::vector<Sign> signs) && {
        std::ranges::stable_sort(signs, {}, [&](const Sign& sign) { return rankOf(sign); });
        const auto later = std::ranges::find_if(signs, [&](const Sign& sign) { return !precedesBuildings(sign); });
        const auto stands = [&](const Sign& sign) { return addSign(sign); };
        if (!std::all_of(signs.begin(), later, stands)) {
            return std::nullopt;
        }
        addBuildings();
        return std::all_of(later, signs.end(), stands) ? std::optional(finish()) : std::nullopt;
    }

    /// Sets the signs in rows over the whole tile, as small as that takes.
    Staging tabulate(const std::vector<Sign>& signs) && {
        addBuildings();
        // The arrow takes a fifth of the places at most.
        const int columns = 2 + static_cast<int>(std::sqrt(1.25 * static_cast<double>(signs.size())));
        const double pitch = (tileSize - 2) / columns;
        const QRectF arrow =
            staging_.arrow ? QRectF(*staging_.arrow, QSizeF()) + QMarginsF(1, 1, 1, 1) * arrowRadius : QRectF();
        for (int place = 0; staging_.signs.size() < signs.size(); ++place) {
            const std::div_t at = std::div(place, columns);
            if (const QRectF box(1 + at.rem * pitch, 1 + at.quot * pitch, pitch, pitch); !box.intersects(arrow)) {
                const Sign& sign = signs[staging_.signs.size()];
                const ShapedMotif& figure = counted(motifOf(plan_, sign), sign.count);
                const double scale = 0.95 * pitch / std::max(figure.bounds.width(), figure.bounds.height());
                put(sign, {&figure, box.center() - figure.bounds.center() * scale, scale});
            }
        }
        return finish();
    }

private:
    Staging finish() {
        addRuin();
        stageWalls(plan_, staging_, random_);
        for (StagedSign& staged : staging_.signs) {
            staged.tether = tetherFor(plan_, staging_, staged);
        }
        return std::move(staging_);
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

    std::optional<Standing> placeFor(const Wish& wish) const {
        for (const auto& [largest, smallest] : {std::pair{1.0, fairShare}, {fairShare - 0.06, leastShare}}) {
            for (const Mask& ground : wish.grounds) {
                if (const auto found =
                        tryShrinking(wish, ground - staging_.taken, std::min(largest, wish.largestShare), smallest)) {
                    return found;
                }
            }
        }
        // Sooner on a wall than away from the end of its road.
        const double largest = std::min(0.7, wish.largestShare);
        if (const auto found =
                wish.endsCourse ? tryShrinking(wish, ~staging_.taken, largest, leastShare) : std::nullopt) {
            return found;
        }
        const QPointF near = wish.grounds.back().empty() ? wish.near : wish.grounds.back().nearest(wish.near);
        const double scale = std::min(wish.scale, 13 / wish.figure->bounds.height());
        return tryShrinking({wish.figure, scale, {}, near}, ~staging_.taken, largest, leastShare);
    }

    /// All at one size on the ground that is wished for, or none.
    std::vector<Standing> placesFor(const std::vector<Wish>& wishes) const {
        for (int step = 0; thrift_.largestShare - step * shareStep >= fairShare - shareStep; ++step) {
            std::vector<Standing> row;
            Mask room = wishes.front().grounds.front() - staging_.taken;
            for (const Wish& wish : wishes) {
                if (const auto found = tryAt(wish, wish.scale * (thrift_.largestShare - step * shareStep), room)) {
                    room -= row.emplace_back(*found).cells();
                }
            }
            if (row.size() == wishes.size()) {
                return row;
            }
        }
        return {};
    }

    void put(const Sign& sign, const Standing& standing) {
        const StagedSign* last = staging_.signs.empty() ? nullptr : &staging_.signs.back();
        const bool repeats = last != nullptr && last->sign.mark == sign.mark && last->sign.feature == sign.feature;
        staging_.signs.push_back({.sign = sign, .standing = standing, .number = repeats ? last->number + 1 : 1});
        staging_.taken |= standing.cells();
    }

    bool addSign(const Sign& sign) {
        std::vector<Wish> wishes{wishFor(sign)};
        if (thrift_.repeats && sign.count > 1 && sign.count <= mostRepeated) {
            std::generate_n(std::back_inserter(wishes), sign.count - 1, [&] { return wishFor(sign); });
            const std::vector<Standing> row = placesFor(wishes);
            for (const Standing& standing : row) {
                put({sign.mark, sign.feature}, standing);
            }
            if (!row.empty()) {
                return true;
            }
        }
        Wish& wish = wishes.front();
        wish.figure = &counted(*wish.figure, sign.count);
        wish.largestShare = thrift_.largestShare;
        const std::optional<Standing> standing = placeFor(wish);
        if (standing) {
            put(sign, *standing);
        }
        return standing.has_value();
    }

    /// A building that fits nowhere still stands, small.
    QRectF build(const Wish& wish) {
        const double small = wish.scale * leastShare;
        const Standing squeezed{wish.figure, tileCentre - wish.figure->bounds.center() * small, small};
        const Standing& standing = staging_.landmarks.emplace_back(placeFor(wish).value_or(squeezed));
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
                const ShapedMotif& cloister = figureNamed(random_.below(2) == 0 ? "cloister-1" : "cloister-2");
                Wish wish{&cloister, cloisterScale, {plan_.survey.open, streets_}};
                const bool inCity = std::ranges::any_of(plan_.ground.towns, [&](const Town& town) {
                    return features_[town.feature].sides.size() > 1 &&
                           !(features_[town.feature].sides & feature.meets).empty();
                });
                if (inCity) {
                    wish = {&cloister, 1.3, {streets_}};
                } else {
                    moveToHub(wish, false);
                }
                staging_.buildings[index] = build(wish);
            } else if (feature.sides.empty() && feature.kind != FeatureKind::Field) {
                const ShapedMotif& token = figureNamed(feature.kind == FeatureKind::City ? "gate" : "well");
                staging_.buildings[index] = build({&token, 1.5, {plan_.survey.open, streets_}});
            }
        }
    }

    bool isInTown(const Sign& sign) const {
        return sign.feature && isArea(features_[*sign.feature].kind) && !features_[*sign.feature].sides.empty();
    }

    /// The hub at which the road of a lord's castle ends. Null for any other sign, or if the road runs on.
    const Hub* hubOfCastle(const Sign& sign) const {
        const auto found = std::ranges::find_if(plan_.ground.hubs, [&](const Hub& hub) {
            return sign.is(Mark::LordCastle) && std::ranges::count(hub.features, sign.feature) > 0;
        });
        return found == plan_.ground.hubs.end() ? nullptr : &*found;
    }

    /// A city's small signs keep to the rim, so that a large landmark leaves them room. A castle has one place only.
    bool precedesBuildings(const Sign& sign) const {
        return isInTown(sign) ? !styleOf(sign).isLandmark() : hubOfCastle(sign) != nullptr;
    }

    std::tuple<bool, bool, bool, double> rankOf(const Sign& sign) const {
        const SignStyle style = isInTown(sign) ? SignStyle() : styleOf(sign);
        return {!precedesBuildings(sign), !isInTown(sign), !style.endsCourses, -style.scale};
    }

    Wish wishFor(const Sign& sign) {
        const SignStyle style = styleOf(sign);
        Wish wish{&motifOf(plan_, sign), style.scale, {plan_.survey.open, streets_}};
        if (const QSizeF size = wish.figure->bounds.size(); backdrop_ == Backdrop::Picture) {
            wish.scale = std::min(wish.scale, widestOverPicture / std::max(size.width(), size.height()));
        }
        if (!sign.feature) {
            aimOnTile(wish, sign);
        } else if (isInTown(sign)) {
            aimInTown(wish, style, *sign.feature);
        } else if (const Hub* hub = hubOfCastle(sign)) {
            aimCastle(wish, *hub, *sign.feature);
        } else {
            aimBeside(wish, style, *sign.feature);
        }
        return wish;
    }

    void aimInTown(Wish& wish, const SignStyle& style, std::size_t city) {
        const Side side = features_[city].sides.front();
        const QPointF byTheRim = middleOf(side) + inward(side) * 5 + inward(stepped(side, 1)) * random_.between(-8, 8);
        wish.grounds = {plan_.survey.streets[city], groundOfFeature(plan_, city)};
        wish.near = style.isLandmark() ? tileCentre : byTheRim;
    }

    /// On a square itself, a castle would seem to belong to all of its roads, so it stands before it.
    void aimCastle(Wish& wish, const Hub& hub, std::size_t road) const {
        const Side side = features_[road].sides.front();
        const Mask& own = plan_.survey.features[road];
        // Enough of the road stays in sight to say what the side is.
        wish.grounds = {(plan_.survey.open | own) - Mask::ofDisc(middleOf(side), 4.5)};
        wish.endsCourse = true;
        wish.near = hub.at;
        if (hub.features.size() > 1) {
            const QPolygonF line = paced(std::ranges::find(plan_.ground.courses, road, &Course::feature)->line, 1);
            const QPointF across = inward(stepped(side, 1));
            const QPointF under = line[nearestPoint(line, hub.at - inward(side) * (hub.radius + 4))];
            wish.near += across * QPointF::dotProduct(under - hub.at, across) - inward(side) * hub.radius;
            wish.astride = side;
            wish.grounds.front() |= Mask::ofArea(hub.area());
            wish.grounds.front() -= Mask::ofDisc(hub.at, 1.5);
        }
    }

    void aimBeside(Wish& wish, const SignStyle& style, std::size_t index) const {
        const auto course = std::ranges::find(plan_.ground.courses, index, &Course::feature);
        if (features_[index].kind == FeatureKind::Field) {
            wish.grounds = {groundOfFeature(plan_, index)};
            wish.near = wish.grounds.front().empty() ? spotOfUnseenField(features_[index]) : wish.near;
        } else if (course == plan_.ground.courses.end()) {
            wish.near = staging_.buildings[index].isNull() ? tileCentre : staging_.buildings[index].center();
        } else if (!style.endsCourses || !moveToHub(wish, course->water, index)) {
            // Nearer the rim, it cannot be taken to belong to another road at a junction or crossing.
            const bool shared = course->ending == Ending::Hub || carries(plan_.tile, Mark::Bridge);
            wish.near = course->line[course->line.size() / (shared ? 4 : 2)];
            wish.grounds.insert(wish.grounds.begin(), plan_.survey.open & plan_.survey.features[index].grown(18));
            if (style.endsCourses) {
                // Within a city's walls it would seem to be the city's.
                wish.grounds.pop_back();
            }
        }
    }

    void aimOnTile(Wish& wish, const Sign& sign) const {
        const SignStyle style = styleOf(sign);
        if (style.prefersCity) {
            std::ranges::reverse(wish.grounds);
        }
        for (std::size_t field = 0; field < plan_.fields.size(); ++field) {
            if (std::ranges::count(plan_.fields[field].marks, sign.mark) > 0) {
                wish.grounds = {plan_.survey.fields[field]};
            }
        }
        if (sign.is(Mark::Cliff)) {
            wish.grounds = {plan_.survey.open | Mask::ofLine(plan_.ground.cliff, cliffWidth + 2)};
            wish.near = tileCentre - QPointF(0, 2);
        } else if (style.endsCourses && !moveToHub(wish, false) && sign.is(Mark::Volcano)) {
            moveToHub(wish, true);
        }
    }

    /// Between cities that are fought over.
    void addRuin() {
        Wish wish{&figureNamed("ruined-dome"), 1.15, {~streets_}};
        for (double scale = wish.scale; scale > 0.7 && carries(plan_.tile, Mark::Contested); scale -= 0.1) {
            if (const std::optional<Standing> ruin = tryAt(wish, scale, wish.grounds[0] - staging_.taken)) {
                staging_.taken |= staging_.works.emplace_back(*ruin).cells();
                return;
            }
        }
    }

    const Plan& plan_;
    const std::vector<Feature>& features_;
    Backdrop backdrop_;
    Thrift thrift_;
    Random random_;
    Mask streets_;
    Staging staging_;
};

std::ptrdiff_t straysIn(const Staging& staging) {
    return std::ranges::count_if(staging.signs, [](const StagedSign& staged) { return staged.tether.has_value(); });
}

} // namespace

QTransform Standing::pose() const {
    const QPointF pivot = middle();
    return QTransform::fromTranslate(pivot.x(), pivot.y())
        .rotate(turn)
        .scale(mirrored ? -1 : 1, 1)
        .translate(-pivot.x(), -pivot.y());
}

Mask Standing::cells() const {
    Mask covered;
    for (const QRectF& band : figure->bands) {
        covered |= isPosed() ? Mask::ofArea(pose().map(QPolygonF(placed(band)))) : Mask::ofBox(placed(band));
    }
    return covered;
}

Mask roomFor(const ShapedMotif& figure, double scale, const Mask& ground) {
    Mask room = ~Mask();
    for (const QRectF& band : figure.bands) {
        room &= ground.roomFor(Standing{&figure, {}, scale}.placed(band));
    }
    return room;
}

Staging stagingOf(const Plan& plan, Backdrop backdrop) {
    Staging staging = usualStagingOf(plan, backdrop);
    staging.usuallyTaken = staging.taken;
    if (plan.tile.direction) {
        followDirection(plan, backdrop, staging);
    }
    return staging;
}

Staging usualStagingOf(const Plan& plan, Backdrop backdrop) {
    const std::vector<Sign> signs = signsOf(plan, backdrop);
    std::optional<Staging> best;
    for (const Thrift thrift : {Thrift{}, {true, 0.79}, {false, 1}, {false, 0.72}, {false, 0.42}}) {
        if (signs.size() > mostScattered || (best && straysIn(*best) == 0)) {
            break;
        }
        std::optional<Staging> next = Stager(plan, backdrop, thrift).scatter(signs);
        if (next && (!best || straysIn(*next) < straysIn(*best))) {
            best = std::move(next);
        }
    }
    return best ? std::move(*best) : Stager(plan, backdrop, {}).tabulate(signs);
}

} // namespace tilewright::art::tiles
