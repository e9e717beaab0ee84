#include "model/carcassonne/checks/deep/closing.h"
#include "model/carcassonne/editing/edge_kind_edits.h"
#include "model/carcassonne/editing/set_edits.h"
#include "model/carcassonne/layout/survey.h"

#include <map>
#include <set>

namespace tilewright::carcassonne {
namespace {

constexpr Rule featureUnclosable{"feature-unclosable", Severity::Warning,
                                 "A follower placed there never comes back, and scores only at the end of the game."};

bool canBeFinished(FeatureKind kind) {
    return isArea(kind) || kind == FeatureKind::Road || kind == FeatureKind::Cloister;
}

class UnclosableFinder {
public:
    UnclosableFinder(const Subject& subject, Problems<Scenario>& problems, Budget& budget)
        : subject_(subject), rules_(*subject.rules()), problems_(problems), budget_(budget), forAll_(budget, 2),
          search_(rules_, subject.scenario.players.most) {}

    void run() {
        for (TileKind kind = 0; kind < std::ssize(rules_.tiles) && !budget_.exhausted(); ++kind) {
            if (rules_[kind].count > 0) {
                checkTile(kind);
            }
        }
        if (subject_.scenario.layout.size() > 1) {
            checkLaidOut();
        }
        if (!open_.empty() || budget_.exhausted()) {
            problems_.add(undecided, Text("the search for a way to finish every feature did not finish")).places =
                open_;
        }
    }

private:
    Closable verdictOn(const StateBlock& table, Node feature) {
        Allowance allowance(budget_, 10);
        if (forAll_.exhausted()) {
            allowance.giveUp();
        }
        return search_.run(table, feature, allowance);
    }

    void leaveOpen(const Place& place) {
        if (open_.empty() || open_.back() != place) {
            open_.push_back(place);
        }
    }

    void checkTile(TileKind kind) {
        constexpr long long stepsForATile = 200;
        budget_.spend(stepsForATile);
        const TileTable& table = rules_[kind];
        alone_ = empty_;
        alone_->board.lay(table, {}, Rotation::None);
        for (PartIndex part = 0; part < static_cast<PartIndex>(table.parts.size()); ++part) {
            const Feature& feature = table.parts[static_cast<std::size_t>(part)].feature;
            if (!canBeFinished(feature.kind)) {
                continue;
            }
            const auto key =
                std::tuple(search_.shapeOf(kind), table.faces[Rotation::None].edges, feature.kind, feature.sides);
            const auto [known, isNew] = verdicts_.try_emplace(key);
            if (isNew) {
                known->second = verdictOn(alone_, alone_->newTile().node(part));
            }
            if (known->second == Closable::No) {
                hopeless_.emplace(kind, part);
                reportTile(kind, feature, table.parts[static_cast<std::size_t>(part)].hasTwin);
            } else if (known->second == Closable::Unknown) {
                leaveOpen(table.tile->id);
            }
        }
    }

    void reportTile(TileKind kind, const Feature& feature, bool hasTwin) {
        const Tile& tile = *rules_[kind].tile;
        const Text what = hasTwin && !feature.sides.empty()
                              ? Text("{} on the {} side", kindOf(feature), feature.sides.front())
                              : kindOf(feature);
        Problem<Scenario>& problem =
            problems_.add(featureUnclosable, Text("no arrangement of this set finishes the {} of “{}”", what, tile))
                .at(tile.id)
                .on(subject_.itemOf(static_cast<std::size_t>(kind)));
        if (feature.kind == FeatureKind::Cloister) {
            return;
        }
        const int ends = feature.sides.size();
        const Text label("Add {} to close the {}", Text::counted(ends, "{} tile", "{} tiles"), kindOf(feature));
        const Tile cap{.id = freshId(subject_.scenario, subject_.library, std::string(keyOf(feature.kind)) + "-end"),
                       .count = ends,
                       .features = {{.kind = feature.kind, .sides = {Side::S}, .own = feature.own}}};
        problem.fixedBy(label, [cap](Scenario& scenario) {
            adoptEdgeKinds(scenario, cap);
            scenario.tiles.emplace_back(cap);
        });
    }

    /// A feature that its tile alone would let close may be hemmed in by the rest of the layout.
    void checkLaidOut() {
        const LayoutSurvey survey(subject_.rules(), subject_.scenario.layout);
        const Board& board = survey.table().board;
        board.forEachRegion([&](Node root) {
            const auto isHopeless = [&](Node node) {
                return hopeless_.contains({board.tileOf(node).kind(), board.indexOfPart(node)});
            };
            const Region& region = board.region(root);
            if (!canBeFinished(region.kind) || region.isFinished() || board.anyNode(root, isHopeless)) {
                return;
            }
            const std::vector<Cell> cells = board.cellsOf(root);
            const Closable verdict = verdictOn(survey.block(), root);
            if (verdict == Closable::No) {
                problems_
                    .add(featureUnclosable, Text("no arrangement of the other tiles finishes the layout's {} at {}",
                                                 region.kind, cells.front()))
                    .places.assign(cells.begin(), cells.end());
            } else if (verdict == Closable::Unknown) {
                leaveOpen(cells.front());
            }
        });
    }

    const Subject& subject_;
    const Rulebook& rules_;
    Problems<Scenario>& problems_;
    Budget& budget_;
    Allowance forAll_;
    ClosingSearch search_;
    const StateBlock empty_{rules_, 1};
    StateBlock alone_ = empty_;
    std::map<std::tuple<std::size_t, EdgeBits, FeatureKind, Sides>, Closable> verdicts_;
    std::set<std::pair<TileKind, PartIndex>> hopeless_;
    std::vector<Place> open_;
};

} // namespace

void checkUnclosable(const Subject& subject, Problems<Scenario>& problems, Budget& budget) {
    UnclosableFinder(subject, problems, budget).run();
}

} // namespace tilewright::carcassonne
