#include "views/art/carcassonne/plan/scenery.h"

#include "model/carcassonne/mark_facts.h"

namespace tilewright::art::tiles {
namespace {

/// Up to `count` props round a point.
struct Cluster {
    std::vector<const char*> motifs;
    int count = 1;
    double radius = 8;
    double scale = 1;
    /// The share of each one's height, from its foot, that nothing else may cover.
    double depth = 1;
};

const std::vector<std::vector<Cluster>>& countrysides() {
    static const std::vector<std::vector<Cluster>> all{
        {{{"oak", "oak", "beech", "poplar"}, 11, 9, 1.1, 0.4}, {{"sheep"}, 3, 6, 1.25}},
        {{{"fir", "fir", "fir", "oak"}, 13, 9, 1.1, 0.35}, {{"rocks", "bush", "rocks"}, 3, 5, 1.2}},
        {{{"wheat", "cottage-3", "wheat", "haystack", "haystack"}, 5, 9, 1.1}, {{"oak", "poplar"}, 4, 5, 1, 0.5}},
        {{{"cottage-1", "cabbages", "apple-tree", "apple-tree", "apple-tree"}, 5, 8, 1.1}, {{"cow"}, 2, 6, 1.25}},
        {{{"sheep", "sheep", "fence", "sheep", "sheep"}, 6, 8, 1.25}, {{"oak", "beech"}, 6, 6, 1.1, 0.4}},
        {{{"haystack", "wheat", "haystack"}, 3, 9, 0.9}, {{"beech", "oak", "fir"}, 6, 6, 1, 0.4}},
        {{{"standing-stones", "bush", "poplar", "poplar"}, 4, 8, 1.1}, {{"beech", "beech", "oak"}, 6, 7, 1.1, 0.4}},
        {{{"hill", "sheep", "sheep", "rocks"}, 4, 9, 1.15}, {{"fir", "oak", "fir"}, 6, 6, 1.05, 0.4}},
        {{{"vines", "vines", "cottage-2", "poplar"}, 4, 8, 1.1}, {{"oak", "oak", "poplar"}, 5, 6, 1.05, 0.4}},
    };
    return all;
}

class Gardener {
public:
    Gardener(const Plan& plan, const Staging& staging, bool sparse)
        : plan_(plan), sparse_(sparse), random_(mixedSeed(plan.seed, -2)),
          free_(Mask::ofBox(withBleed(-0.7)) - staging.taken), bare_(free_), taken_(staging.taken) {}

    Scenery run() {
        Mask streets;
        for (const Town& town : plan_.ground.towns) {
            if (town.wild) {
                dressWild(*town.wild, plan_.survey.features[town.feature]);
            } else {
                streets |= plan_.survey.streets[town.feature];
            }
        }
        const Mask country = plan_.survey.open - (~plan_.survey.open).grown() - plan_.survey.hedges.grown(2);
        buildHouses(streets);
        plantHedges();
        dressWater(country);
        dressHubs(country);
        dressCountry(country);
        scenery_.grass = country & bare_;
        scenery_.paving = streets & bare_;
        return scenery_;
    }

private:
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
            const char* motif = cluster.motifs[static_cast<std::size_t>(done) % cluster.motifs.size()];
            const Standing prop{&figureNamed(motif), {}, cluster.scale * random_.between(0.9, 1.12)};
            if (const Mask room = roomOn(ground, prop, cluster.depth) & within; !room.empty()) {
                put(prop, room.pick(random_), cluster.depth);
            }
        }
    }

    /// Fills the streets from the back, which packs houses far closer than scattering them would.
    void buildHouses(const Mask& streets) {
        static constexpr std::array houses{"house-1", "house-2", "house-3", "house-4", "house-5", "house-6",
                                           "house-1", "house-2", "house-3", "house-7", "house-8", "oak"};
        Mask ground = streets;
        if (streets.count() > 1500 && !(streets & free_).empty()) {
            sow({{"well"}, 1, 9, 1.1}, streets, (streets & free_).deepest());
            if (!scenery_.props.empty()) {
                bare_ -= Mask::ofDisc(scenery_.props.back().at, 3.4);
            }
        }
        const double depth = sparse_ ? 0.99 : 0.6;
        for (int misses = 0; misses < 7;) {
            const Standing house{&figureNamed(random_.pick(houses)), {}, random_.between(0.95, 1.1) - misses * 0.04};
            const Mask room = roomOn(ground, house, depth);
            if (room.empty()) {
                ++misses;
                continue;
            }
            const QPointF first = room.points().front();
            put(house, (room & Mask::ofDisc(first, 2.2)).pick(random_), depth);
            const QRectF lot = footOf(scenery_.props.back(), depth);
            bare_ -= Mask::ofBox(sparse_ ? lot.adjusted(-2, 0, 2, 1) : lot.adjusted(-0.9, 0, 0.9, 0));
        }
    }

    void dressWild(carcassonne::EdgeLook look, const Mask& ground) {
        static const EnumMap<carcassonne::EdgeLook, std::vector<Cluster>> dressings{{{
            {{{"fir", "fir", "oak", "fir", "beech"}, 150, tileSize, 1, 0.28}},
            {{{"hill"}, 2, tileSize, 0.9, 0.4},
             {{"crag"}, 24, tileSize, 0.85, 0.3},
             {{"rocks", "rocks", "fir"}, 26, tileSize, 1.1, 0.6}},
            {{{"boat", "duck", "duck", "reeds", "duck"}, 12, tileSize, 1.3}},
            {{{"dead-tree"}, 4, tileSize, 1, 0.4},
             {{"reeds", "reeds", "reeds", "duck", "reeds", "bush"}, 70, tileSize, 1.3}},
            {{{"rocks", "dead-tree", "rocks", "standing-stones", "rocks"}, 14, tileSize, 1.1}},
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
            scenery_.props.push_back({&figureNamed("bush"), at + QPointF(0, 0.6), random_.between(0.95, 1.1)});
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
            sow({{"boat"}, 1, tileSize, 1.3}, water.shrunk(3), tileCentre);
            sow({{"duck"}, random_.below(3), tileSize, 0.9}, water.shrunk(1), tileCentre);
            sow({{"reeds"}, 5, tileSize, 1.1}, country & water.grown(6), tileCentre);
        }
    }

    /// A village shows that the roads end here.
    void dressHubs(const Mask& country) {
        for (const Hub& hub : plan_.ground.hubs) {
            if (hub.water || taken_.contains(hub.at)) {
                continue;
            }
            if (hub.radius > 0) {
                put({&figureNamed("well"), {}, 1.25}, hub.at + QPointF(0, 1.4), 1);
                sow({{"cottage-1", "cottage-2", "cottage-3", "cottage-2"}, 4, 10.5, 1.1, 0.8}, country, hub.at);
            } else {
                put({&figureNamed("cottage-3"), {}, 1.5}, hub.at + QPointF(0, 1.8), 1);
                sow({{"haystack", "apple-tree", "cabbages"}, 3, 9}, country, hub.at);
            }
        }
    }

    void dressCountry(const Mask& country) {
        if (isWasteland(plan_) || carries(plan_.tile, carcassonne::Mark::MountDoom)) {
            sow({{"crag"}, 3, tileSize, 1, 0.5}, country, tileCentre);
            sow({{"dead-tree", "cinders", "cinders"}, 9, tileSize, 1.1}, country, tileCentre);
            return;
        }
        std::vector<Cluster> clusters = random_.pick(countrysides());
        using enum carcassonne::Mark;
        if (carries(plan_.tile, PathsOfTheDead) || carries(plan_.tile, MountainPass)) {
            clusters = {{{"fir"}, 9, 8, 1.1, 0.35},
                        {{"dead-tree", "rocks", "dead-tree"}, 5, 9, 1.25},
                        {{"fir", "fir", "rocks"}, 6, 7, 1, 0.4}};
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
        sow({{"bush", "bush", "oak"}, country.count() / 700, tileSize, 0.9}, country, tileCentre);
    }

    const Plan& plan_;
    bool sparse_;
    Random random_;
    /// What a prop may cover, and where its foot may stand.
    Mask free_;
    Mask bare_;
    const Mask& taken_;
    Scenery scenery_;
};

} // namespace

bool isWasteland(const Plan& plan) {
    return plan.fields.empty() && towerSideOf(plan.tile);
}

Scenery sceneryOf(const Plan& plan, const Staging& staging, bool sparse) {
    return Gardener(plan, staging, sparse).run();
}

} // namespace tilewright::art::tiles
