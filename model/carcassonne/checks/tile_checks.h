#pragma once

#include "model/carcassonne/checks/subject.h"

/// The checks of the tiles, one by one and as a set.
namespace tilewright::carcassonne {

Check checkEachTile;
Check checkInactiveMarks;
Check checkSymbols;
Check checkEdgeKinds;
Check checkSets;
Check checkIds;
Check checkTwins;
Check checkPreparation;

/// Marks every tile in play that `isConcerned`, and takes the line from the last of them in the file.
void markTiles(const Subject& subject, Problem<Scenario>& problem, const auto& isConcerned) {
    for (std::size_t position = 0; position < subject.tiles.size(); ++position) {
        if (const PreparedTile& each = subject.preparation.tiles[position]; each.count > 0 && isConcerned(each)) {
            problem.at(each.tile->id).on(subject.itemOf(position));
        }
    }
}

long long copiesOf(const Subject& subject, const auto& counts) {
    long long copies = 0;
    for (const PreparedTile& each : subject.preparation.tiles) {
        copies += counts(each) ? each.count : 0;
    }
    return copies;
}

/// Where problems of one of the subject's tiles go.
class TileReport {
public:
    TileReport(const Subject& subject, Problems<Scenario>& problems, std::size_t position)
        : subject_(subject), problems_(problems), position_(position) {}

    const Subject& subject() const { return subject_; }
    std::size_t position() const { return position_; }
    /// Null for one of the scenario's own.
    const TileSet* set() const { return subject_.tiles[position_].set; }
    const Tile& tile() const { return *subject_.tiles[position_].tile; }

    /// A problem at the tile, on the line of its definition or of the set that brings it.
    Problem<Scenario>& add(const Rule& rule, Text message) const {
        return problems_.add(rule, std::move(message)).at(tile().id).on(subject_.itemOf(position_));
    }

    Problem<Scenario>& add(const Rule& rule, std::size_t feature, Text message) const {
        return add(rule, std::move(message)).on(subject_.itemOf(position_) / "features" / feature);
    }

    /// An edit of this tile. It is offered only for one of the scenario's own.
    Edit<Scenario> editing(std::function<void(Tile&)> change) const {
        return [position = position_, change = std::move(change)](Scenario& scenario) {
            scenario.tiles.at(position).edit(change);
        };
    }

private:
    const Subject& subject_;
    Problems<Scenario>& problems_;
    std::size_t position_;
};

using TileCheck = void(const TileReport& report);

TileCheck checkFeatures;
TileCheck checkMarks;
TileCheck checkOwnEdges;
TileCheck checkPicture;
TileCheck checkArt;

/// "the road from west to east", "the city on the north side", "the cloister".
Text describe(const Feature& feature);

} // namespace tilewright::carcassonne
