#include "views/art/carcassonne/directing/art_layout.h"

#include "views/art/carcassonne/paint/own_picture.h"
#include "views/art/carcassonne/plan/bends.h"
#include "views/art/carcassonne/plan/directed_plan.h"
#include "views/art/carcassonne/plan/directed_staging.h"
#include "views/art/carcassonne/plan/scenery.h"
#include "views/art/carcassonne/plan/tethers.h"
#include "views/art/strokes.h"

#include <algorithm>
#include <cmath>

namespace tilewright::art {

using carcassonne::Bend;
using tiles::Standing;
using tiles::Stretch;

class ArtLayout::Builder {
public:
    Builder(ArtLayout& layout, const carcassonne::Tile& tile, const TileLook& look)
        : layout_(layout), tile_(tile), plan_(tiles::planOf(tile, look)),
          hasPicture_(tiles::fileToShow(tile.picture, look) != nullptr),
          staging_(stagingOf(plan_, hasPicture_ ? tiles::Backdrop::Picture : tiles::Backdrop::Landscape)) {}

    void build(Detail detail) {
        if (!hasPicture_ || tile_.picture->showsMarks) {
            addMarks();
        }
        if (hasPicture_) {
            return;
        }
        addBuildings();
        addWays();
        if (detail == Detail::WithScenery) {
            addScenery();
            const tiles::Mask room = (plan_.survey.open | plan_.survey.allStreets()) - staging_.taken - placed_;
            layout_.roomiest_ = layout_.onTile(room.empty() ? tiles::tileCentre : room.deepest());
        }
    }

private:
    Figure figureOf(const carcassonne::ArtTarget& target, const Standing& standing, double usualScale) const {
        const carcassonne::Pose pose{layout_.onTile(standing.middle()), qRound(100 * standing.scale / usualScale),
                                     standing.turn, standing.mirrored};
        Standing turned = standing;
        turned.mirrored = false;
        const QPolygonF frame = turned.pose().map(QPolygonF(standing.placed(standing.figure->bounds)));
        Figure figure{{target, pose, standing.middle(), frame.first(4)}};
        for (const QRectF& band : standing.figure->bands) {
            figure.cover.push_back(standing.pose().map(QPolygonF(standing.placed(band))));
        }
        return figure;
    }

    ArtItem& addMark(const carcassonne::Directable& what, const carcassonne::Bearer& bearer, const Standing& standing,
                     double usualScale) {
        ArtItem& item =
            layout_.figures_.emplace_back(figureOf(nameOfMark(tile_, what, bearer), standing, usualScale)).item;
        for (const carcassonne::DirectedMark& mark : directionOf(plan_.tile).marks) {
            if (mark.name.what == what && bearerOf(plan_.tile, mark.name) == bearer) {
                item.isAstray = !standsByItsFeature(plan_, mark);
            }
        }
        return item;
    }

    static void offer(ArtItem& item, std::vector<std::string> variants, const Standing& standing, int count) {
        item.variants = std::move(variants);
        for (int variant = 1; const std::string& name : item.variants) {
            item.variant = &tiles::counted(tiles::figureNamed(name), count) == standing.figure ? variant : item.variant;
            ++variant;
        }
    }

    void addMarks() {
        if (staging_.arrow) {
            const QRectF box = disc(tiles::arrowRadius * 0.9).boundingRect();
            const tiles::ShapedMotif square{.bounds = box, .bands = {box}};
            addMark(carcassonne::Fixture::QuestArrow, {}, {&square, *staging_.arrow, staging_.arrowShare}, 1).turns =
                false;
        }
        for (auto staged = staging_.signs.rbegin(); staged != staging_.signs.rend(); ++staged) {
            const tiles::Sign& sign = staged->sign;
            offer(addMark(directableOf(sign), {sign.feature, staged->number}, staged->standing, styleOf(sign).scale),
                  variantsOf(sign), staged->standing, sign.count);
        }
    }

    void addBuildings() {
        for (std::size_t index = 0; index < plan_.tile.features.size(); ++index) {
            if (plan_.tile.features[index].kind == carcassonne::FeatureKind::Cloister) {
                const Standing& cloister = staging_.landmarks[landmarkOf(staging_, index)];
                offer(addMark(carcassonne::Fixture::Cloister, {index}, cloister, tiles::cloisterScale),
                      tiles::variantsOfCloister(), cloister, 1);
            }
        }
        std::vector<tiles::StagedProp> props = staging_.props;
        std::ranges::stable_sort(props, std::greater(),
                                 [](const tiles::StagedProp& prop) { return prop.standing.at.y(); });
        for (const auto& [index, standing] : props) {
            layout_.figures_.push_back(figureOf(carcassonne::PlacedIndex{index}, standing,
                                                standing.picture != nullptr ? 1 : tiles::propScale));
            placed_ |= standing.cells();
        }
    }

    void addWays() {
        // An edit directs the tile, which may change how a turned one is drawn, so this is measured as it will be.
        carcassonne::Tile plain = tile_;
        plain.direction = directionOf(tile_);
        const bool isAsShown = tile_.direction && layout_.toShown_.isIdentity();
        const tiles::Ground bent = isAsShown ? plan_.ground : tiles::planOf(plain, {}).ground;
        plain.direction->edit([](carcassonne::Direction& direction) { direction.bends.clear(); });
        const tiles::Ground unbent = layout_.bends_.empty() ? bent : tiles::planOf(plain, {}).ground;
        for (std::size_t index = bent.courses.size(); index-- > 0;) {
            const std::optional<Stretch> now = stretchOf(bent.courses[index]);
            if (const std::optional<Stretch> was = stretchOf(unbent.courses[index]); now && was) {
                layout_.ways_.push_back({now->from, now->to, bent.courses[index].width(), now->line, was->line});
            }
        }
        // At a fork, it is the through road that is picked.
        std::ranges::stable_partition(layout_.ways_, [](const Way& way) { return way.to.has_value(); });
    }

    void addScenery() {
        std::vector<Standing> props = sceneryOf(plan_, staging_, false).props;
        std::ranges::stable_sort(props, std::greater(), [](const Standing& prop) { return prop.at.y(); });
        for (const Standing& prop : props) {
            if (prop.prop) {
                const carcassonne::GrownProp target{*prop.prop, layout_.onTile(prop.middle())};
                layout_.grown_.push_back(figureOf(target, prop, tiles::propScale));
            }
        }
    }

    ArtLayout& layout_;
    const carcassonne::Tile& tile_;
    const tiles::Plan plan_;
    bool hasPicture_;
    const tiles::Staging staging_;
    tiles::Mask placed_;
};

ArtLayout::ArtLayout(const carcassonne::Tile& tile, const TileLook& look, Detail detail)
    : toShown_(orientationOf({.rotation = look.rotation})), bends_(directionOf(tile).bends) {
    Builder(*this, tile, look).build(detail);
}

carcassonne::Tenths ArtLayout::onTile(QPointF shown) const {
    return tiles::inTenths(toShown_.inverted().map(shown));
}

ArtItem ArtLayout::gripOn(const Way& way, Bend bend) const {
    const qsizetype index = (bend.from == way.from ? bend.along : 100 - bend.along) * Stretch::steps / 100;
    bend.by = tiles::inTenths(way.line[index] - way.unbent[index]);
    return {.target = bend,
            .pose = {tiles::inTenths(way.line[index])},
            .middle = toShown_.map(way.line[index]),
            .outline = toShown_.map(way.line),
            .turns = false};
}

std::optional<ArtItem> ArtLayout::courseAt(QPointF point) const {
    // In percent of the way: bends that are closer together would make a kink.
    constexpr int closest = 18;
    constexpr int nearestEnd = 24;
    const QPointF own = toShown_.inverted().map(point);
    for (const Way& way : ways_) {
        if (tiles::distanceTo(way.line, own) > way.width / 2 + 0.4) {
            continue;
        }
        const int along = std::clamp(static_cast<int>(tiles::nearestPoint(way.line, own)) * 100 / Stretch::steps,
                                     nearestEnd, 100 - nearestEnd);
        const auto distance = [&](const Bend& bend) {
            return bend.from == way.from ? std::abs(bend.along - along)
                   : bend.from == way.to ? std::abs(100 - bend.along - along)
                                         : 100;
        };
        const auto nearest = std::ranges::min_element(bends_, {}, distance);
        return gripOn(way, nearest != bends_.end() && distance(*nearest) < closest ? *nearest : Bend{way.from, along});
    }
    return std::nullopt;
}

std::optional<ArtItem> ArtLayout::at(QPointF point) const {
    const auto among = [&](const std::vector<Figure>& figures) {
        const auto found = std::ranges::find_if(figures, [&](const Figure& figure) {
            return std::ranges::any_of(
                figure.cover, [&](const QPolygonF& part) { return part.containsPoint(point, Qt::OddEvenFill); });
        });
        return found == figures.end() ? std::nullopt : std::optional(found->item);
    };
    std::optional<ArtItem> found = among(figures_);
    found = found ? found : among(grown_);
    return found ? found : courseAt(point);
}

std::optional<ArtItem> ArtLayout::find(const carcassonne::ArtTarget& target) const {
    if (const auto* bend = std::get_if<Bend>(&target)) {
        const auto way = std::ranges::find_if(
            ways_, [&](const Way& each) { return each.from == bend->from || each.to == bend->from; });
        return way == ways_.end() ? std::nullopt : std::optional(gripOn(*way, *bend));
    }
    for (const std::vector<Figure>* figures : {&figures_, &grown_}) {
        for (const Figure& figure : *figures) {
            if (figure.item.target == target) {
                return figure.item;
            }
        }
    }
    return std::nullopt;
}

std::vector<ArtItem> ArtLayout::items() const {
    std::vector<ArtItem> all;
    std::ranges::transform(figures_, std::back_inserter(all), &Figure::item);
    for (const Way& way : ways_) {
        all.push_back(gripOn(way, {way.from}));
    }
    std::ranges::transform(grown_, std::back_inserter(all), &Figure::item);
    return all;
}

bool bendWithinReason(carcassonne::Tile& tile, const Bend& start, carcassonne::Tenths by) {
    constexpr int halvings = 5;
    const carcassonne::Tile before = tile;
    const carcassonne::Sides others = tiles::planOf(before, {}).straightened - featureOn(before, start.from)->sides;
    const auto tryShare = [&](double share) {
        const QPointF from = tiles::inMillimetres(start.by);
        const QPointF to = from + (tiles::inMillimetres(by) - from) * share;
        carcassonne::Tile next = before;
        setBend(next, {start.from, start.along, tiles::inTenths(to)});
        const bool isTrue = std::max(std::abs(to.x()), std::abs(to.y())) <= tileSize &&
                            (tiles::planOf(next, {}).straightened - others).empty();
        if (isTrue) {
            tile = std::move(next);
        }
        return isTrue;
    };
    if (tryShare(1)) {
        return true;
    }
    double reached = 0;
    for (int halving = 1; halving <= halvings; ++halving) {
        const double share = reached + std::ldexp(1, -halving);
        reached = tryShare(share) ? share : reached;
    }
    return false;
}

void drawMotifIn(QPainter& painter, std::string_view motif, const QRectF& box) {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const tiles::ShapedMotif& figure = tiles::figureNamed(motif);
    const double scale = 0.92 * std::min(box.width() / figure.bounds.width(), box.height() / figure.bounds.height());
    draw(painter, figure, box.center() - figure.bounds.center() * scale, scale, false);
}

void drawPropAt(QPainter& painter, carcassonne::Prop prop, QPointF middle) {
    const PainterScope scope(painter);
    const Standing standing = tiles::keptOnTile({&tiles::figureOf(prop), {}, tiles::propScale}, middle);
    draw(painter, *standing.figure, standing.at, standing.scale, false);
}

} // namespace tilewright::art
