/// The designer's counters and tokens in a referee's hands. Followers are the base game's to enter.

#include "model/rules/refereeing.h"

#include "model/carcassonne/modules/own/table_run.h"
#include "model/carcassonne/play/referee.h"

#include <algorithm>

namespace tilewright::carcassonne::own {
namespace {

bool speaksOfCorners(const rules::Program& program) {
    return std::ranges::any_of(program.nodes, [](const Clause& node) { return node.type == Type::Corner; });
}

RefereeTables::Places placesForToken(std::optional<Perch> corner, const State& state, Seat seat) {
    RefereeTables::Places places = partsWhere(state, [](Node) { return true; });
    for (const TablePlace& tile : everyTile(state, seat)) {
        const auto isLaid = [&](Cell step) { return state.board.tileAt(tile.at + step) != nullptr; };
        places.push_back(tile);
        if (corner && isLaid({-1, 0}) && isLaid({-1, -1}) && isLaid({0, -1})) {
            places.push_back({tile.at, noPart, *corner});
        }
    }
    return places;
}

Item spotOn(const TableRun& run, const TablePlace& place) {
    if (place.part != noPart) {
        return featureItem(nodeAt(run.state, place));
    }
    return {.type = place.perch == Perch::Feature ? Type::Tile : Type::Corner, .place = run.tileAt(place.at)};
}

std::optional<TablePlace> placeOfSpot(Perch corner, const TableRun& run, const Item& spot) {
    if (spot.type == Type::Feature) {
        return placeOf(run.state, spot.place);
    }
    return TablePlace{run.tile(spot.place).at, noPart, spot.type == Type::Corner ? corner : Perch::Feature};
}

} // namespace

void installRefereeing(Installed& own, Rulebook& book) {
    const auto runOn = [&own](const State& state) { return TableRun(own, state); };
    const auto pieceFor = [&](KindId id) -> const PieceRule& { return book.pieces[own.pieceOf[indexOf(id)]]; };
    for (const KindId id : own.program.kinds.of({Nature::Counter})) {
        if (const rules::Kind& kind = own.program.kinds[id]; kind.thing) {
            enterCounter(book.referee, kind, {.key = pieceFor(id).key, .look = pieceFor(id).look}, runOn);
        }
    }
    const std::optional<Perch> ofBarns = book.perches.find("corner");
    const Perch corner = ofBarns ? *ofBarns : book.perches.add(cornerPerch());
    const auto places =
        std::bind_front(placesForToken, speaksOfCorners(own.program) ? std::optional(corner) : std::nullopt);
    for (const rules::TokenSort& sort : tokenSortsOf(own.program)) {
        const PieceRule& piece = pieceFor(sort.kind);
        enterToken(book.referee, sort, {.key = piece.key, .look = piece.look, .places = places}, runOn, spotOn,
                   std::bind_front(placeOfSpot, corner));
    }
    own.isRefereed = book.plan.slot<bool>();
    book.referee.before.add([&own](State& state) { state[own.isRefereed] = true; });
    book.referee.after.add([&own](State& state) {
        state[own.isRefereed] = false;
        TableRun(own, state).awardTitles();
    });
}

} // namespace tilewright::carcassonne::own
