#include "views/art/carcassonne/plan/scenery.h"

#include "model/carcassonne/editing/direction_edits.h"
#include "model/carcassonne/mark_facts.h"
#include "views/art/carcassonne/plan/directed_scenery.h"

namespace tilewright::art::tiles {
namespace {

using carcassonne::Prop;

/// Up to `count` props round a point.
struct Cluster {
    std::vector<Prop> props;
    int count = 1;
    double radius = 8;
    double scale = 1;
    /// The share of each one's height, from its foot, that nothing else may cover.
    double depth = 1;
};

const std::vector<std::vector<Cluster>>& countrysides() {
    static const std::vector<std::vector<Cluster>> all{
        {{{Prop::Oak, Prop::Oak, Prop::Beech, Prop::Poplar}, 11, 9, 1.1, 0.4}, {{Prop::Sheep}, 3, 6, 1.25}},
        {{{Prop::Fir, Prop::Fir, Prop::Fir, Prop::Oak}, 13, 9, 1.1, 0.35},
         {{Prop::Rocks, Prop::Bush, Prop::Rocks}, 3, 5, 1.2}},
        {{{Prop::Wheat, Prop::Cottage3, Prop::Wheat, Prop::Haystack, Prop::Haystack}, 5, 9, 1.1},
         {{Prop::Oak, Prop::Poplar}, 4, 5, 1, 0.5}},
        {{{Prop::Cottage1, Prop::Cabbages, Prop::AppleTree, Prop::AppleTree, Prop::AppleTree}, 5, 8, 1.1},
         {{Prop::Cow}, 2, 6, 1.25}},
        {{{Prop::Sheep, Prop::Sheep, Prop::Fence, Prop::Sheep, Prop::Sheep}, 6, 8, 1.25},
         {{Prop::Oak, Prop::Beech}, 6, 6, 1.1, 0.4}},
        {{{Prop::Haystack, Prop::Wheat, Prop::Haystack}, 3, 9, 0.9},
         {{Prop::Beech, Prop::Oak, Prop::Fir}, 6, 6, 1, 0.4}},
        {{{Prop::StandingStones, Prop::Bush, Prop::Poplar, Prop::Poplar}, 4, 8, 1.1},
         {{Prop::Beech, Prop::Beech, Prop::Oak}, 6, 7, 1.1, 0.4}},
        {{{Prop::Hill, Prop::Sheep, Prop::Sheep, Prop::Rocks}, 4, 9, 1.15},
         {{Prop::Fir, Prop::Oak, Prop::Fir}, 6, 6, 1.05, 0.4}},
        {{{Prop::Vines, Prop::Vines, Prop::Cottage2, Prop::Poplar}, 4, 8, 1.1},
         {{Prop::Oak, Prop::Oak, Prop::Poplar}, 5, 6, 1.05, 0.4}},
    };
    return all;
}

class Gardener {
public:
    Gardener(const Plan& plan, const Mask& taken, bool sparse)
        : plan_(plan), sparse_(sparse), random_(seedOfScenery(plan)), free_(Mask::ofBox(withBleed(-0.7)) - taken),
          bare_(free_), taken_(taken),
          country_(plan.survey.open - (~plan.survey.open).grown() - plan.survey.hedges.grown(2)) {
        for (const Town& town : plan.ground.towns) {
            streets_ |= town.wild ? Mask() : plan.survey.streets[town.feature];
        }
    }

    Scenery run() {
        for (const Town& town : plan_.ground.towns) {
            if (town.wild) {
                dressWild(*town.wild, plan_.survey.features[town.feature]);
            }
        }
        digWell();
        buildHouses(streets_);
        plantHedges();
        dressWater(country_);
        for (const Hub& hub : plan_.ground.hubs) {
            if (markHub(hub)) {
                dressHub(hub);
            }
        }
        dressCountry(country_);
        scenery_.grass = country_ & bare_;
        scenery_.paving = streets_ & bare_;
        return scenery_;
    }

    /// Keeps props that were grown for another staging, adds what says something about the tile, and builds houses
    /// on the `vacant` streets.
    Scenery replant(const std::vector<Standing>& kept, const Mask& vacant) {
        plantHedges();
        for (const Hub& hub : plan_.ground.hubs) {
            markHub(hub);
        }
        const Mask landmarks = Mask::ofBox(withBleed(-0.7)) - taken_ - bare_;
        for (const Standing& prop : kept) {
            if (!landmarks.contains(prop.middle())) {
                put(prop, prop.at, houseDepth());
            }
        }
        if (vacant.overlaps(streets_)) {
            buildHouses(streets_ & vacant);
        }
        scenery_.grass = country_ & free_;
        scenery_.paving = streets_ & free_;
        return scenery_;
    }

private:
    static std::uint64_t seedOfScenery(const Plan& plan) {
        const int roll = directionOf(plan.tile).roll;
        return roll == 0 ? mixedSeed(plan.seed, -2) : mixedSeed(mixedSeed(plan.seed, -2), roll);
    }

    /// All scenery comes from here, so none can look like a symbol in play.
    std::optional<Standing> propFor(Prop wanted, double scale) const {
        const std::optional<Prop> kind = allowedFor(wanted, plan_.shunned);
        return kind ? std::optional(Standing{.figure = &figureOf(*kind), .scale = scale, .prop = kind}) : std::nullopt;
    }

    double houseDepth() const { return sparse_ ? 0.99 : 0.6; }

    static QRectF footOf(const Standing& prop, double depth) {
        QRectF foot = prop.bounds();
        foot.setTop(foot.bottom() - foot.height() * depth);
        return depth < 1 ? foot.adjusted(foot.width() / 8, 0, -foot.width() / 8, 0) : foot;
    }

    /// The places where it fits: all of it on the ground, and its foot clear of other props.
    Mask roomOn(const Mask& ground, const Standing& prop, double depth) const {
        return roomFor(*prop.figure, prop.scale, ground & free_) & bare_.roomFor(footOf(prop, depth));
    }

    void put(Standing prop, QPointF at, double depth) {
        prop.at = at;
        scenery_.props.push_back(prop);
        bare_ -= Mask::ofBox(footOf(prop, depth));
        if (depth == 1) {
            free_ -= prop.cells();
        }
    }

    void sow(const Cluster& cluster, const Mask& ground, QPointF centre) {
        const Mask within = Mask::ofDisc(centre, cluster.radius);
        for (int done = 0; done < (sparse_ ? (cluster.count + 1) / 2 : cluster.count); ++done) {
            const Prop kind = cluster.props[static_cast<std::size_t>(done) % cluster.props.size()];
            const std::optional<Standing> prop = propFor(kind, cluster.scale * random_.between(0.9, 1.12));
            if (const Mask room = prop ? roomOn(ground, *prop, cluster.depth) & within : Mask(); !room.empty()) {
                put(*prop, room.pick(random_), cluster.depth);
            }
        }
    }

    void digWell() {
        if (streets_.count() > 1500 && !(streets_ & free_).empty()) {
            sow({{Prop::Well}, 1, 9, 1.1}, streets_, (streets_ & free_).deepest());
            if (!scenery_.props.empty()) {
                bare_ -= Mask::ofDisc(scenery_.props.back().at, 3.4);
            }
        }
    }

    /// Fills the streets from the back, which packs houses far closer than scattering them would.
    void buildHouses(const Mask& streets) {
        static constexpr std::array houses{Prop::House1, Prop::House2, Prop::House3, Prop::House4,
                                           Prop::House5, Prop::House6, Prop::House1, Prop::House2,
                                           Prop::House3, Prop::House7, Prop::House8, Prop::Oak};
        const double depth = houseDepth();
        for (int misses = 0; misses < 7;) {
            const Prop kind = random_.pick(houses);
            const std::optional<Standing> house = propFor(kind, random_.between(0.95, 1.1) - misses * 0.04);
            const Mask room = house ? roomOn(streets, *house, depth) : Mask();
            if (room.empty()) {
                ++misses;
                continue;
            }
            const QPointF first = room.points().front();
            put(*house, (room & Mask::ofDisc(first, 2.2)).pick(random_), depth);
            const QRectF lot = footOf(scenery_.props.back(), depth);
            bare_ -= Mask::ofBox(sparse_ ? lot.adjusted(-2, 0, 2, 1) : lot.adjusted(-0.9, 0, 0.9, 0));
        }
    }

    void dressWild(carcassonne::EdgeLook look, const Mask& ground) {
        static const EnumMap<carcassonne::EdgeLook, std::vector<Cluster>> dressings{{{
            {{{Prop::Fir, Prop::Fir, Prop::Oak, Prop::Fir, Prop::Beech}, 150, tileSize, 1, 0.28}},
            {{{Prop::Hill}, 2, tileSize, 0.9, 0.4},
             {{Prop::Crag}, 24, tileSize, 0.85, 0.3},
             {{Prop::Rocks, Prop::Rocks, Prop::Fir}, 26, tileSize, 1.1, 0.6}},
            {{{Prop::Boat, Prop::Duck, Prop::Duck, Prop::Reeds, Prop::Duck}, 12, tileSize, 1.3}},
            {{{Prop::DeadTree}, 4, tileSize, 1, 0.4},
             {{Prop::Reeds, Prop::Reeds, Prop::Reeds, Prop::Duck, Prop::Reeds, Prop::Bush}, 70, tileSize, 1.3}},
            {{{Prop::Rocks, Prop::DeadTree, Prop::Rocks, Prop::StandingStones, Prop::Rocks}, 14, tileSize, 1.1}},
        }}};
        for (Cluster cluster : dressings[look]) {
            cluster.count = 1 + cluster.count * ground.count() / (Mask::cells * Mask::cells);
            sow(cluster, ground, tileCentre);
        }
    }

    void plantHedges() {
        Mask rest = plan_.survey.hedges & Mask::ofBox(withBleed(-1.5));
        for (rest -= taken_; !rest.empty();) {
            const QPointF at = rest.points().front();
            scenery_.props.push_back({&figureOf(Prop::Bush), at + QPointF(0, 0.6), random_.between(0.95, 1.1)});
            rest -= Mask::ofDisc(at, 1.6);
        }
    }

    void dressWater(const Mask& country) {
        Mask water;
        for (const Course& course : plan_.ground.courses) {
            water = course.water ? water | plan_.survey.features[course.feature]
                                 : water - plan_.survey.features[course.feature].grown(4);
        }
        for (const Town& town : plan_.ground.towns) {
            water -= plan_.survey.features[town.feature];
        }
        if (!water.empty()) {
            sow({{Prop::Boat}, 1, tileSize, 1.3}, water.shrunk(3), tileCentre);
            sow({{Prop::Duck}, random_.below(3), tileSize, 0.9}, water.shrunk(1), tileCentre);
            sow({{Prop::Reeds}, 5, tileSize, 1.1}, country & water.grown(6), tileCentre);
        }
    }

    /// A well or a cottage shows that the roads end here, so it stands however thin the scenery is. False if they end
    /// at something else.
    bool markHub(const Hub& hub) {
        if (hub.water || taken_.contains(hub.at)) {
            return false;
        }
        const bool hasCottage = hub.radius == 0 && !plan_.shunned.contains(Prop::Cottage3);
        if (std::optional<Standing> sign = hasCottage ? propFor(Prop::Cottage3, 1.5) : propFor(Prop::Well, 1.25)) {
            sign->prop.reset();
            put(*sign, hub.at + QPointF(0, hasCottage ? 1.8 : 1.4), 1);
        }
        return true;
    }

    void dressHub(const Hub& hub) {
        if (hub.radius > 0) {
            sow({{Prop::Cottage1, Prop::Cottage2, Prop::Cottage3, Prop::Cottage2}, 4, 10.5, 1.1, 0.8}, country_,
                hub.at);
        } else {
            sow({{Prop::Haystack, Prop::AppleTree, Prop::Cabbages}, 3, 9}, country_, hub.at);
        }
    }

    void dressCountry(const Mask& country) {
        if (isWasteland(plan_) || carries(plan_.tile, carcassonne::Mark::MountDoom)) {
            sow({{Prop::Crag}, 3, tileSize, 1, 0.5}, country, tileCentre);
            sow({{Prop::DeadTree, Prop::Cinders, Prop::Cinders}, 9, tileSize, 1.1}, country, tileCentre);
            return;
        }
        std::vector<Cluster> clusters = random_.pick(countrysides());
        using enum carcassonne::Mark;
        if (carries(plan_.tile, PathsOfTheDead) || carries(plan_.tile, MountainPass)) {
            clusters = {{{Prop::Fir}, 9, 8, 1.1, 0.35},
                        {{Prop::DeadTree, Prop::Rocks, Prop::DeadTree}, 5, 9, 1.25},
                        {{Prop::Fir, Prop::Fir, Prop::Rocks}, 6, 7, 1, 0.4}};
        } else if (country.count() > 2200 && !sparse_) {
            clusters.push_back(random_.pick(countrysides()).back());
        }
        Mask wild = country & bare_;
        for (const Cluster& cluster : clusters) {
            const Mask roomy = wild.shrunk(6).empty() ? wild.shrunk(3) : wild.shrunk(6);
            if (!roomy.empty()) {
                const QPointF centre = roomy.pick(random_);
                sow(cluster, country, centre);
                wild -= Mask::ofDisc(centre, cluster.radius + 2);
            }
        }
        sow({{Prop::Bush, Prop::Bush, Prop::Oak}, country.count() / 700, tileSize, 0.9}, country, tileCentre);
    }

    const Plan& plan_;
    bool sparse_;
    Random random_;
    /// What a prop may cover, and where its foot may stand.
    Mask free_;
    Mask bare_;
    const Mask& taken_;
    Mask country_;
    Mask streets_;
    Scenery scenery_;
};

} // namespace

bool isWasteland(const Plan& plan) {
    return plan.fields.empty() && towerSideOf(plan.tile);
}

Scenery sceneryOf(const Plan& plan, const Staging& staging, bool sparse) {
    if (!plan.tile.direction) {
        return Gardener(plan, staging.taken, sparse).run();
    }
    // It grows as if nothing had been moved, so that a drag disturbs only what is in its way.
    const Mask taken = plan.original ? usualStagingOf(*plan.original).taken : staging.usuallyTaken;
    const Scenery grown = Gardener(plan.original ? *plan.original : plan, taken, sparse).run();
    const Mask vacant = plan.fromOriginal.isIdentity() ? (taken - staging.taken).grown(3) : ~Mask();
    Scenery scenery = Gardener(plan, staging.taken, sparse).replant(carriedOver(grown.props, plan, staging), vacant);
    followDirection(plan, staging, scenery);
    return scenery;
}

} // namespace tilewright::art::tiles
