#include "model/carcassonne/checks/tile_checks.h"
#include "model/carcassonne/editing/edge_kind_edits.h"

#include <set>

namespace tilewright::carcassonne {
namespace {

constexpr Rule edgeKindUnknown{"edge-kind-unknown", Severity::Error, "An edge of your own needs a look and a rule."};
constexpr Rule edgeKindClash{"edge-kind-clash", Severity::Error,
                             "Edges match by their id, so each id has one meaning."};
constexpr Rule edgeKindsTooMany{"edge-kinds-too-many", Severity::Error,
                                "One game tells eight edges of your own apart."};

void checkListed(const TileReport& report) {
    const Tile& tile = report.tile();
    for (std::size_t index = 0; index < tile.features.size(); ++index) {
        const Feature& feature = tile.features[index];
        if (feature.own && findEdgeKind(report.subject().scenario, feature.ownId()) == nullptr) {
            report
                .add(edgeKindUnknown, index,
                     Text("“{}” shows the edge “{}”, which the scenario does not list", tile, feature.ownId()))
                .fixedBy(Text("Add it to the list"), [tile](Scenario& next) { adoptEdgeKinds(next, tile); });
        }
    }
}

void checkAgreement(const TileReport& report, const std::vector<Shared<EdgeKind>>& kinds,
                    std::set<std::string_view>& reported) {
    for (const Feature& feature : report.tile().features) {
        const auto differs = [&](const Shared<EdgeKind>& kind) {
            return kind->id == feature.ownId() &&
                   (kind->points != (*feature.own)->points || kind->look != (*feature.own)->look);
        };
        if (feature.own && std::ranges::any_of(kinds, differs) && reported.insert(feature.ownId()).second) {
            report.add(edgeKindClash,
                       Text("the edge “{}” has another look or other points on “{}” than on earlier tiles",
                            feature.ownId(), report.tile()));
        }
    }
}

} // namespace

void checkEdgeKinds(const Subject& subject, Problems<Scenario>& problems) {
    const Scenario& scenario = subject.scenario;
    std::map<std::string_view, int> namesakes;
    for (const Shared<EdgeKind>& kind : scenario.edgeKinds) {
        if (const int earlier = namesakes[kind->id]++; earlier > 0) {
            problems.add(edgeKindClash, Text("two edge kinds have the id “{}”", kind->id))
                .on((ItemPath("edge_kinds") / kind->id).repeat(earlier));
        }
    }
    const std::vector<Shared<EdgeKind>> kinds = edgeKindsOn(subject.tiles);
    if (kinds.size() > mostEdgeKinds) {
        problems
            .add(edgeKindsTooMany,
                 Text("the tiles show {} edge kinds of their own, and the most is {}", kinds.size(), mostEdgeKinds))
            .on(ItemPath("edge_kinds"));
        return;
    }
    std::set<std::string_view> reported;
    for (std::size_t position = 0; position < subject.tiles.size() && !kinds.empty(); ++position) {
        const TileReport report(subject, problems, position);
        position < scenario.tiles.size() ? checkListed(report) : checkAgreement(report, kinds, reported);
    }
}

} // namespace tilewright::carcassonne
