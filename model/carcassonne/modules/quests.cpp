#include "model/carcassonne/modules/return_of_the_king.h"
#include "model/carcassonne/play/placement.h"

#include <algorithm>

namespace tilewright::carcassonne::king {
namespace {

/// How well a cell obeys the arrow, the best first.
enum class Obedience : std::uint8_t { OnRay, Fallback, None };

bool followsArrow(const State& state, TileKind kind) {
    const TileTable& table = (*state.rules)[kind];
    return state.arrow && table.quest && !isRiver(table.stack);
}

Obedience obedienceOf(const Arrow& arrow, QuestFallback fallback, Cell cell) {
    if (isOnRay(arrow, cell)) {
        return Obedience::OnRay;
    }
    const int across = std::abs(cell.x - arrow.from.x);
    const int down = std::abs(cell.y - arrow.from.y);
    const bool near = fallback == QuestFallback::Line ? std::min(across, down) == 0 : across + down == 1;
    return near ? Obedience::Fallback : Obedience::None;
}

void keepToArrow(const State& state, TileKind kind, std::vector<Move>& moves) {
    if (!followsArrow(state, kind)) {
        return;
    }
    const QuestFallback fallback = state.rules->options[questFallback];
    // A cell that only a bridge would open does not bind the player to the ray.
    const bool rayTakesIt =
        std::ranges::any_of(moves, [&](const Move& move) { return move.value == 0 && isOnRay(*state.arrow, move.at); });
    const Obedience worst = rayTakesIt ? Obedience::OnRay : Obedience::Fallback;
    std::erase_if(moves, [&](const Move& move) { return obedienceOf(*state.arrow, fallback, move.at) > worst; });
}

void objectToStraying(const State& state, const Placement& placement, std::vector<Objection>& refusals) {
    if (!followsArrow(state, placement.tile) || isOnRay(*state.arrow, placement.at)) {
        return;
    }
    const Arrow& arrow = *state.arrow;
    const Tile& last = *state.board.tableOf(*state.board.tileAt(arrow.from)).tile;
    const QuestFallback fallback = state.rules->options[questFallback];
    std::vector<Move> moves;
    listPlacements(state, placement.tile, moves);
    const auto fit = std::ranges::find(moves, 0, &Move::value);
    Text why;
    if (fit != moves.end() && isOnRay(arrow, fit->at)) {
        why = Text("the arrow on {} points {}, and cell {} takes this tile", last, arrow.points, fit->at);
    } else if (obedienceOf(arrow, fallback, placement.at) == Obedience::Fallback) {
        return;
    } else if (fit != moves.end()) {
        why = Text(fallback == QuestFallback::Line
                       ? "no cell along the arrow on {} takes this tile, so it goes in the same row or column, as at {}"
                       : "no cell along the arrow on {} takes this tile, so it goes next to that one, as at {}",
                   last, fit->at);
    } else {
        why = Text("no cell that the arrow on {} allows takes this tile, so it is set aside", last);
    }
    refusals.push_back({Fault::QuestDirection, why, arrow.from});
}

void noteFallback(State& state, const Move& move) {
    if (followsArrow(state, *state.tile.held) && !isOnRay(*state.arrow, move.at)) {
        state.events.push_back({.kind = EventKind::ArrowFellBack, .seat = state.inTurn, .at = move.at});
    }
}

void aimArrow(State& state) {
    const Laid& tile = state.newTile();
    if (const std::optional<Side> quest = state.board.tableOf(tile).quest) {
        state.arrow = {tile.at, turned(*quest, tile.rotation)};
    }
}

} // namespace

void installQuests(Rules& rules) {
    for (TileTable& table : rules.tiles) {
        table.quest = table.tile->quest;
    }
    rules.hooks.narrow.push_back(keepToArrow);
    rules.hooks.object.push_back(objectToStraying);
    rules.hooks.beforeLaying.push_back(noteFallback);
    rules.hooks.tileLaid.push_back(aimArrow);
}

} // namespace tilewright::carcassonne::king
