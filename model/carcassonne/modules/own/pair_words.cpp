#include "model/carcassonne/modules/arrows_and_pairs/pairs.h"
#include "model/carcassonne/modules/own/table_run.h"

/// What rules can say of pairs of tiles.
namespace tilewright::carcassonne::own {
namespace {

/// Null unless the tile is half of a pair that is whole.
const arrows::WholePair* wholePairWith(const TableRun& run, int tile) {
    const arrows::Pairs* pairs = run.state.rules->parts.find<arrows::Pairs>();
    return pairs == nullptr || tile < 0 ? nullptr : pairs->pairAt(run.state, run.tile(tile).at);
}

void findOtherHalves(rules::Run& run, const Clause& node) {
    TableRun& table = TableRun::of(run);
    rules::Run::Found places(run, node.blanks[0]);
    table.startSifting();
    for (const Item place : places) {
        table.forEachTile(place, [&](int tile) {
            run.spend(1);
            if (const arrows::WholePair* pair = wholePairWith(table, tile)) {
                table.addTile(table.tileAt(pair->halves[pair->halves[0] == table.tile(tile).at ? 1 : 0]));
            }
        });
    }
    places.giveWay();
}

} // namespace

void fireForPair(TableRun& run) {
    if (run.own.listens(signal::pairCompleted) && wholePairWith(run, run.newest()) != nullptr) {
        const Item tile = tileItem(run.newest());
        run.fire(signal::pairCompleted, {&tile, 1});
    }
}

bool firstHalfMatches(const TableRun& run, const Item& subject, const Clause& event) {
    const arrows::WholePair* pair = wholePairWith(run, subject.place);
    return pair != nullptr && shows(*run.tile(run.tileAt(pair->halves[0])).table, event);
}

std::vector<rules::WordSpec> pairWords() {
    return {{.key = "pair-completed",
             .gives = {Type::Event},
             .phrase = "when you complete a pair of tiles[ with {pair-completed:a}]",
             .title = "when a pair of tiles is completed",
             .blanks = {named("pair-completed", shownOnTiles, "only with some symbol or feature, on either half")
                            .list()
                            .orElse("tile")
                            .which(rules::Use::Hears)},
             .isSingle = true,
             .signal = signal::pairCompleted,
             .subject = Type::Tile,
             .phase = Phase::Turn},
            {.key = "other-half",
             .gives = {Type::Tile},
             .phrase = "the other half of {other-half}",
             .title = "the other half of a completed pair",
             .blanks = {rules::blank("other-half", rules::places, "a place").list()},
             .gather = findOtherHalves}};
}

} // namespace tilewright::carcassonne::own
