#include "model/carcassonne/editing/set_edits.h"

#include "model/carcassonne/direction.h"
#include "model/carcassonne/editing/drawing.h"
#include "model/carcassonne/editing/edge_kind_edits.h"
#include "model/carcassonne/editing/ids.h"
#include "model/carcassonne/editing/symbol_edits.h"
#include "model/carcassonne/modules/arrows_and_pairs/arrows_and_pairs.h"
#include "model/carcassonne/preparation.h"
#include "model/common/limits.h"

#include <algorithm>
#include <set>

namespace tilewright::carcassonne {
namespace {

constexpr std::string_view namelessTile = "tile";

std::set<std::string_view> idsInUse(const Scenario& scenario, const Library& library) {
    std::set<std::string_view> ids;
    for (const Shared<Tile>& tile : scenario.tiles) {
        ids.insert(tile->id.text);
    }
    for (const TileSet& set : library.sets) {
        for (const Shared<Tile>& tile : set.tiles) {
            ids.insert(tile->id.text);
        }
    }
    return ids;
}

/// Whether what refers to the tile's id means this tile, and not an earlier namesake.
bool answersToItsId(const Scenario& scenario, std::size_t tile) {
    const auto earlier = std::span(scenario.tiles).first(tile);
    return std::ranges::none_of(earlier,
                                [&](const Shared<Tile>& other) { return other->id == scenario.tiles[tile]->id; });
}

/// Makes every copy of `from` in the layout and the examples a copy of `to`, turned further by `rotation`.
void redirect(Scenario& scenario, const TileId& from, const TileId& to, Rotation rotation) {
    const auto follow = [&](auto& laid) {
        if (laid.tile == from) {
            laid.tile = to;
            laid.rotation = stepped(laid.rotation, static_cast<int>(rotation));
        }
    };
    std::ranges::for_each(scenario.layout, follow);
    for (Shared<Example>& example : scenario.examples) {
        Example next = *example;
        for (RecordedTurn& recorded : next.turns) {
            follow(recorded);
            recorded.rotation = recorded.setAside || recorded.isUnplaced ? Rotation::None : recorded.rotation;
        }
        if (next != *example) {
            example = std::move(next);
        }
    }
}

void eraseTile(Scenario& scenario, std::size_t tile) {
    scenario.tiles.erase(scenario.tiles.begin() + static_cast<std::ptrdiff_t>(tile));
}

Tile walledHalf(std::string name, Side open, const std::optional<OwnPair>& own) {
    const Sides walls = Sides{Side::N, Side::E, Side::S, Side::W} - Sides{open};
    return {.name = std::move(name),
            .features = {{.kind = FeatureKind::Join, .sides = {open}}, {.kind = FeatureKind::Wall, .sides = walls}},
            .ownPair = own};
}

void pairUp(Scenario& scenario, std::size_t one, std::size_t other) {
    scenario.tiles[one].edit([&](Tile& half) { half.pair = scenario.tiles[other]->id; });
    scenario.tiles[other].edit([&](Tile& half) { half.pair = scenario.tiles[one]->id; });
}

} // namespace

TileId freshId(const Scenario& scenario, const Library& library, std::string_view name) {
    const std::set<std::string_view> taken = idsInUse(scenario, library);
    return {idFrom(name, namelessTile, [&](const std::string& id) { return taken.contains(id); })};
}

std::optional<std::size_t> otherHalfOf(const Scenario& scenario, std::size_t tile) {
    const Tile& half = *scenario.tiles[tile];
    for (std::size_t other = 0; half.pair && other < scenario.tiles.size(); ++other) {
        if (other != tile && scenario.tiles[other]->id == half.pair && scenario.tiles[other]->pair == half.id) {
            return other;
        }
    }
    return std::nullopt;
}

std::vector<std::size_t> halvesOf(const Scenario& scenario, std::size_t tile) {
    if (const std::optional<std::size_t> other = otherHalfOf(scenario, tile)) {
        return {std::min(tile, *other), std::max(tile, *other)};
    }
    return {tile};
}

std::size_t addTile(Scenario& scenario, const Library& library, Tile tile) {
    tile.id = freshId(scenario, library, nameOf(tile));
    adoptEdgeKinds(scenario, tile);
    scenario.tiles.emplace_back(std::move(tile));
    bindEdgeKinds(scenario);
    return scenario.tiles.size() - 1;
}

std::size_t addCopies(Scenario& scenario, const Library& library, std::span<const Tile> originals) {
    const std::size_t first = scenario.tiles.size();
    std::map<TileId, std::size_t> copies;
    for (const Tile& original : originals) {
        const std::size_t copy = addTile(scenario, library, original);
        if (original.pair && copies.contains(*original.pair)) {
            pairUp(scenario, copy, copies[*original.pair]);
        }
        copies[original.id] = copy;
    }
    return first;
}

std::size_t addPair(Scenario& scenario, const Library& library, const std::string& west, const std::string& east,
                    const std::optional<OwnPair>& own) {
    const std::size_t first = addTile(scenario, library, walledHalf(west, Side::E, own));
    pairUp(scenario, first, addTile(scenario, library, walledHalf(east, Side::W, own)));
    switchOn(scenario, arrows::moduleOfPair(*scenario.tiles[first]));
    return first;
}

void setOwnPair(Scenario& scenario, std::size_t tile, const std::optional<OwnPair>& own) {
    const bool changesKind = scenario.tiles[tile]->ownPair.has_value() != own.has_value();
    for (const std::size_t half : halvesOf(scenario, tile)) {
        scenario.tiles[half].edit([&](Tile& next) { next.ownPair = own; });
    }
    if (changesKind) {
        switchOn(scenario, arrows::moduleOfPair(*scenario.tiles[tile]));
    }
}

void renamePair(Scenario& scenario, const Library& library, std::size_t tile, const std::string& name) {
    const std::vector<std::size_t> halves = halvesOf(scenario, tile);
    OwnPair own = scenario.tiles[tile]->ownPair.value_or(OwnPair());
    own.name = name;
    const std::string old = nameOfPair(*scenario.tiles[halves.front()], *scenario.tiles[halves.back()]).str();
    setOwnPair(scenario, tile, own);
    for (const std::size_t half : halves) {
        if (const std::string now = scenario.tiles[half]->name; !name.empty() && now.starts_with(old + ',')) {
            rename(scenario, library, half, name + now.substr(old.size()));
        }
    }
}

void completePair(Scenario& scenario, const Library& library, std::size_t tile) {
    const Tile half = *scenario.tiles[tile];
    const auto open =
        std::ranges::find_if(every<Side>, [&](Side side) { return kindOn(half, side) == FeatureKind::Join; });
    Tile other = walledHalf({}, open == every<Side>.end() ? Side::W : opposite(*open), half.ownPair);
    other.id = half.pair && half.pair != half.id ? *half.pair : freshId(scenario, library, half.id.text);
    other.count = half.count;
    scenario.tiles.emplace_back(std::move(other));
    pairUp(scenario, tile, scenario.tiles.size() - 1);
}

void removeTiles(Scenario& scenario, std::span<const std::size_t> tiles) {
    std::set<std::size_t, std::greater<>> lastFirst;
    for (const std::size_t tile : tiles) {
        std::ranges::copy(halvesOf(scenario, tile), std::inserter(lastFirst, lastFirst.end()));
    }
    std::set<TileId> gone;
    for (const std::size_t tile : lastFirst) {
        gone.insert(scenario.tiles[tile]->id);
        eraseTile(scenario, tile);
    }
    for (const Shared<Tile>& namesake : scenario.tiles) {
        gone.erase(namesake->id);
    }
    std::erase_if(scenario.layout, [&](const LaidTile& laid) { return gone.contains(laid.tile); });
}

void setCount(Scenario& scenario, std::size_t tile, int count) {
    for (const std::size_t half : halvesOf(scenario, tile)) {
        scenario.tiles[half].edit(
            [&](Tile& next) { next.count = std::clamp(count, limits::count.lowest, limits::count.highest); });
    }
}

void changeId(Scenario& scenario, std::size_t tile, const TileId& id) {
    const TileId old = scenario.tiles[tile]->id;
    if (answersToItsId(scenario, tile)) {
        redirect(scenario, old, id, Rotation::None);
        for (Waiver<Place>& waiver : scenario.waivers) {
            std::ranges::replace(waiver.at, Place(old), Place(id));
        }
        for (Shared<Tile>& half : scenario.tiles) {
            if (half->pair == old) {
                half.edit([&](Tile& next) { next.pair = id; });
            }
        }
    }
    scenario.tiles[tile].edit([&](Tile& next) { next.id = id; });
}

void rename(Scenario& scenario, const Library& library, std::size_t tile, const std::string& name) {
    const Tile old = *scenario.tiles[tile];
    scenario.tiles[tile].edit([&](Tile& next) { next.name = name; });
    if (!name.empty() && isIdFrom(old.id.text, old.name, namelessTile) && !isIdFrom(old.id.text, name, namelessTile)) {
        changeId(scenario, tile, freshId(scenario, library, name));
    }
}

void turnTile(Scenario& scenario, std::size_t tile, Rotation rotation) {
    for (const std::size_t half : halvesOf(scenario, tile)) {
        scenario.tiles[half].edit([&](Tile& next) {
            turn(next, rotation);
            if (next.direction) {
                next.direction = turned(**next.direction, rotation);
            }
            if (next.picture) {
                next.picture->rotation = stepped(next.picture->rotation, static_cast<int>(rotation));
            }
        });
        if (answersToItsId(scenario, half)) {
            redirect(scenario, scenario.tiles[half]->id, scenario.tiles[half]->id, inverse(rotation));
        }
    }
}

void mirrorTile(Scenario& scenario, std::size_t tile) {
    for (const std::size_t half : halvesOf(scenario, tile)) {
        scenario.tiles[half].edit([](Tile& next) {
            mirror(next);
            if (next.direction) {
                next.direction = mirrored(**next.direction);
            }
            if (next.picture) {
                // In a mirror, a turn goes the other way.
                next.picture->rotation = inverse(next.picture->rotation);
                next.picture->mirrored = !next.picture->mirrored;
            }
        });
    }
}

void mergeTwin(Scenario& scenario, std::size_t twin, std::size_t tile, Rotation rotation) {
    if (answersToItsId(scenario, twin)) {
        redirect(scenario, scenario.tiles[twin]->id, scenario.tiles[tile]->id, rotation);
    }
    setCount(scenario, tile, scenario.tiles[tile]->count + scenario.tiles[twin]->count);
    eraseTile(scenario, twin);
}

void mixIn(Scenario& scenario, const SetName& set, bool mixed) {
    if (!mixed) {
        std::erase(scenario.sets, set);
        std::erase_if(scenario.settings,
                      [&](const rules::Setting& setting) { return set.isPack && setting.pack == set.id(); });
    } else if (std::ranges::count(scenario.sets, set) == 0) {
        scenario.sets.push_back(set);
        std::ranges::stable_partition(scenario.sets, std::not_fn(&SetName::isPack));
    }
}

void adoptSet(Scenario& scenario, const Library& library, const TileSet& set) {
    const std::vector<LaidTile> start = prepare(scenario, library).layout;
    std::ranges::copy_if(set.symbols, std::back_inserter(scenario.symbols),
                         [&](const Symbol& symbol) { return findSymbol(scenario, symbol.id) == nullptr; });
    mixIn(scenario, set.name, false);
    for (const Shared<Tile>& tile : set.tiles) {
        adoptEdgeKinds(scenario, *tile);
        scenario.tiles.push_back(tile);
        if (!answersToItsId(scenario, scenario.tiles.size() - 1)) {
            changeId(scenario, scenario.tiles.size() - 1, freshId(scenario, library, tile->id.text));
        }
    }
    bindEdgeKinds(scenario);
    if (!start.empty() && prepare(scenario, library).layout != start) {
        scenario.layout = start;
    }
}

} // namespace tilewright::carcassonne
