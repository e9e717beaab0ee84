#include "model/carcassonne/modules/arrows_and_pairs/quests.h"

#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/placement.h"

#include <algorithm>
#include <cstdlib>

namespace tilewright::carcassonne::arrows {
namespace {

constexpr Rule layoutQuestDirection{"layout-quest-direction", Severity::Error,
                                    "Each quest tile goes where the arrow of the one before sends it."};

} // namespace

Quests::Quests(QuestFallback fallback, Rulebook& book)
    : arrow(book.plan.slot<std::optional<Ray>>()),
      fellBack(book.events.add({"arrow-fell-back", worded("No cell along the arrow took the quest tile")})),
      fallback_(fallback) {
    for (TileTable& table : book.tiles) {
        table.hasDirection |= table.tile->quest.has_value();
        table.bindsLaterTiles |= table.tile->quest.has_value();
    }
    book.hooks.narrow.add(method<&Quests::keepToArrow>(this));
    book.hooks.object.add(method<&Quests::object>(this));
    book.hooks.beforeLaying.add([this](State& state, const Move& move, const TileTable*) {
        if (binds(state, state.held) && !state[arrow]->passes(move.at)) {
            state.tell({.kind = fellBack, .at = move.at});
        }
    });
    book.hooks.tileLaid.add([this](State& state) {
        if (const Laid& tile = state.newTile(); tile.table->tile->quest) {
            state[arrow] = {tile.at, turned(*tile.table->tile->quest, tile.rotation)};
        }
    });
    book.hooks.show.add([this](const State& state, Scene& scene) {
        if (state[arrow]) {
            scene.guides.push_back({*state[arrow], Text("The next quest tile goes along this line")});
        }
    });
}

bool Quests::binds(const State& state, TileKind kind) const {
    const TileTable& table = (*state.rules)[kind];
    return state[arrow] && table.tile->quest && !table.stack.isEarly();
}

bool Quests::isFallback(const Ray& ray, Cell cell) const {
    const int across = std::abs(cell.x - ray.from.x);
    const int down = std::abs(cell.y - ray.from.y);
    return fallback_ == QuestFallback::Line ? std::min(across, down) == 0 : across + down == 1;
}

void Quests::keepToArrow(const State& state, TileKind kind, Moves& moves) const {
    if (!binds(state, kind)) {
        return;
    }
    const Ray& ray = *state[arrow];
    // A cell that only a bridge would open does not bind the player to the ray.
    const bool rayTakesIt =
        std::ranges::any_of(moves.all(), [&](const Move& move) { return isFree(move) && ray.passes(move.at); });
    moves.strikeOut(
        [&](const Move& move) { return !ray.passes(move.at) && (rayTakesIt || !isFallback(ray, move.at)); });
}

void Quests::object(const State& state, const Placement& placement, std::vector<Objection>& objections) const {
    if (!binds(state, placement.tile) || state[arrow]->passes(placement.at)) {
        return;
    }
    const Ray& ray = *state[arrow];
    const Tile& last = *state.board.tileAt(ray.from)->table->tile;
    Moves listed;
    listPlacements(state, placement.tile, listed);
    const std::span<const Move> moves = listed.all();
    const auto fit = std::ranges::find_if(moves, isFree);
    Text why;
    if (fit != moves.end() && ray.passes(fit->at)) {
        why = Text("the arrow on {} points {}, and cell {} takes this tile", last, ray.points, fit->at);
    } else if (isFallback(ray, placement.at)) {
        return;
    } else if (fit != moves.end()) {
        why = Text(fallback_ == QuestFallback::Line
                       ? "no cell along the arrow on {} takes this tile, so it goes in the same row or column, as at {}"
                       : "no cell along the arrow on {} takes this tile, so it goes next to that one, as at {}",
                   last, fit->at);
    } else {
        why = Text("no cell that the arrow on {} allows takes this tile, so it is set aside", last);
    }
    objections.push_back({layoutQuestDirection, why, ray.from});
}

} // namespace tilewright::carcassonne::arrows
