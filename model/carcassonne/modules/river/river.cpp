#include "model/carcassonne/modules/river/river.h"

#include "model/carcassonne/mark_facts.h"
#include "model/carcassonne/play/placement.h"

#include <algorithm>

namespace tilewright::carcassonne::river {
namespace {

/// The first marked spring, or else the first end that is not marked as the last.
PreparedTile* sourceOf(Preparation& preparation) {
    PreparedTile* spring = nullptr;
    PreparedTile* plainEnd = nullptr;
    for (PreparedTile& each : preparation.tiles) {
        if (each.count == 0 || carries(*each.tile, Mark::Lake) || carries(*each.tile, Mark::Haven)) {
            continue;
        }
        if (carries(*each.tile, Mark::Spring)) {
            spring = spring == nullptr ? &each : spring;
        } else if (plainEnd == nullptr && riverSidesOf(*each.tile) == 1) {
            plainEnd = &each;
        }
    }
    return spring != nullptr ? spring : plainEnd;
}

void keepOneSpring(Preparation& preparation) {
    PreparedTile* source = sourceOf(preparation);
    if (source != nullptr && preparation.layout.empty()) {
        preparation.layout.push_back({source->tile->id});
    }
    const bool started = std::ranges::any_of(preparation.tiles, [&](const PreparedTile& each) {
        return each.stack.isEarly() && preparation.isLaidOut(each.tile->id);
    });
    for (PreparedTile& each : preparation.tiles) {
        if (&each == source && !started) {
            each.stack = springStack;
        } else if (carries(*each.tile, Mark::Spring) && !preparation.isLaidOut(each.tile->id)) {
            each.setAside(Text("the river already has a spring"));
        }
    }
}

void preferVolcanoLake(Preparation& preparation) {
    const auto isBundledLake = [](const PreparedTile& each) { return each.set != nullptr && each.stack == endStack; };
    const auto kept = std::ranges::find_if(preparation.tiles, [&](const PreparedTile& each) {
        return isBundledLake(each) && carries(*each.tile, Mark::Volcano);
    });
    for (PreparedTile& each : preparation.tiles) {
        if (kept != preparation.tiles.end() && &each != &*kept && isBundledLake(each) &&
            !preparation.isLaidOut(each.tile->id)) {
            each.setAside(Text("{} ends the river in its place", *kept->tile));
        }
    }
}

void stackRiver(const Scenario& scenario, Preparation& preparation) {
    if (!isLaidFirst(scenario)) {
        return;
    }
    for (PreparedTile& each : preparation.tiles) {
        if (const int sides = riverSidesOf(*each.tile); sides > 2) {
            each.stack = forkStack;
        } else if (sides > 0) {
            each.stack = carries(*each.tile, Mark::Lake) ? endStack : riverStack;
        }
    }
    keepOneSpring(preparation);
    preferVolcanoLake(preparation);
}

/// The first river tile has no river to continue, and neither has a spring.
bool mustFollowRiver(const State& state, TileKind kind) {
    const TileTable& table = (*state.rules)[kind];
    return table.stack.isEarly() && !table.marks.contains(Mark::Spring) &&
           std::ranges::any_of(state.board.tiles(), [&](const Laid& laid) { return laid.table->stack.isEarly(); });
}

bool continuesRiver(const Board& board, const Face& face, Cell at) {
    return std::ranges::any_of(every<Side>, [&](Side side) {
        const Laid* other = face.shows[side] == FeatureKind::River ? board.tileAt(neighbour(at, side)) : nullptr;
        return other != nullptr && other->face().shows[opposite(side)] == FeatureKind::River;
    });
}

/// A tile that an open end would run into: one beside the next cell, or among the three beyond that.
std::optional<Cell> obstacleTo(const Board& board, const Face& face, Cell at) {
    for (const Side side : every<Side>) {
        const Cell next = neighbour(at, side);
        if (face.shows[side] != FeatureKind::River || board.tileAt(next) != nullptr) {
            continue;
        }
        const Cell beyond = neighbour(next, side);
        const Side left = stepped(side, -1);
        const Side right = stepped(side, 1);
        for (const Cell cell : {neighbour(next, left), neighbour(next, right), beyond, neighbour(beyond, left),
                                neighbour(beyond, right)}) {
            if (board.tileAt(cell) != nullptr) {
                return cell;
            }
        }
    }
    return std::nullopt;
}

void keepToRiver(const State& state, TileKind kind, Moves& moves) {
    if (mustFollowRiver(state, kind)) {
        moves.strikeOut([&](const Move& move) {
            const Face& face = (*state.rules)[kind].faces[move.rotation];
            return !continuesRiver(state.board, face, move.at) || obstacleTo(state.board, face, move.at);
        });
    }
}

void objectToCourse(const State& state, const Placement& placement, std::vector<Objection>& objections) {
    if (!mustFollowRiver(state, placement.tile)) {
        return;
    }
    const Face& face = (*state.rules)[placement.tile].faces[placement.rotation];
    if (!continuesRiver(state.board, face, placement.at)) {
        objections.push_back({.why = Text("a river tile has to continue the river")});
    } else if (const std::optional<Cell> obstacle = obstacleTo(state.board, face, placement.at)) {
        objections.push_back(
            {.why = Text("the river would turn back towards the tile at {}", *obstacle), .other = obstacle});
    }
}

/// Only the first fork comes first. Any others are shuffled into the river.
void shuffleForksIn(State& state, const TileTable& taken) {
    if (taken.stack == forkStack) {
        state.pack.piles[taken.pile].rank = riverStack.rank;
    }
}

/// Both rivers share it.
struct Course {
    explicit Course(Rulebook& book) {
        book.hooks.tileTaken.add(shuffleForksIn);
        book.hooks.narrow.add(keepToRiver);
        book.hooks.object.add(objectToCourse);
    }
};

void install(const Scenario&, Rulebook& book) {
    book.parts.need<Course>(book);
}

void installSecond(const Scenario& scenario, Rulebook& book) {
    install(scenario, book);
    const Factor herd = book.factors.add({"pig-herd", Text("the pig herd"), 1});
    book.hooks.appraise.add([herd](const State& state, Worth& worth) {
        const Region& region = state.board.region(worth.node);
        if (region.kind == FeatureKind::Field && region.marks.contains(Mark::PigHerd) &&
            state.rules->occasions[worth.occasion].isForFollowers) {
            worth.extra += worth.size;
            worth.factors.insert(herd);
        }
    });
}

} // namespace

bool isLaidFirst(const Scenario& scenario) {
    return scenario.uses(Module::River) || (scenario.uses(Module::River2) && scenario.options[riverFirst]);
}

RuleModule rules() {
    return {.facts = {.word = {"river", "The River"},
                      .summary = "The game opens by laying a river from its spring to its lake."},
            .isBoxed = true,
            .prepare = stackRiver,
            .install = install,
            .explain = explain,
            .explainStacks = explainStacks,
            .check = checkEnds};
}

RuleModule secondRules() {
    return {
        .facts = {.word = {moduleKey, "The River II"},
                  .summary = "The game opens with a river that forks, and a herd of pigs enriches one field.",
                  .options = {&pigHerd, &riverFirst}},
        .isBoxed = true,
        .borrows = {Mark::Spring, Mark::Lake},
        .plays = [](const Options& chosen, Mark mark) { return chosen[mark == Mark::PigHerd ? pigHerd : riverFirst]; },
        .prepare = stackRiver,
        .install = installSecond,
        .explain = explainSecond};
}

} // namespace tilewright::carcassonne::river
