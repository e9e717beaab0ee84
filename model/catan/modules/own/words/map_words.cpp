/// The effects that change the map and the dice.

#include "model/catan/modules/base/parts.h"
#include "model/catan/modules/own/island_run.h"
#include "model/catan/play/fog.h"
#include "model/catan/play/pieces.h"
#include "model/common/per_thread.h"

namespace tilewright::catan::own {
namespace {

using rules::Answer;
using rules::blank;
using rules::Run;
using rules::WordSpec;

constexpr int mostFreePieces = 99;

Task buildingTask(IslandRun& run, const Node& node) {
    return {.step = run.own.building,
            .seat = run.askedBy(node),
            .count = std::clamp(run.number(node[1]), 0, mostFreePieces),
            .amount = static_cast<int>(node.index)};
}

bool canBuild(Run& any, const Node& node) {
    auto& moves = perThread([] { return Moves(); });
    IslandRun& run = IslandRun::of(any);
    run.spend(100);
    // Nothing is told of a list that no player will see.
    Listener* listener = std::exchange(run.state.listener, nullptr);
    const Task task = buildingTask(run, node);
    moves.keep(0);
    run.book.steps[task.step].list(run.state, task, moves);
    run.state.listener = listener;
    if (run.state.fog > 0) {
        keepOutOfFog(run.state, moves);
    }
    return moves.size() > 0;
}

void stepDown(Run& any, const Node& node) {
    IslandRun& run = IslandRun::of(any);
    for (const Item thing : Run::Found(run, node.blanks[0])) {
        if (run.program.kinds[thing.kind].isToken || thing.ground != Type::Corner || !run.mayTake(thing)) {
            continue;
        }
        const CornerId corner = spotOf(thing).corner();
        const std::optional<PieceId> smaller = stepDownFrom(run.state, corner);
        if (!smaller) {
            run.remove(thing);
            continue;
        }
        run.changeMap([&] {
            run.state.tell({.what = Happening::Removed,
                            .seat = thing.owner,
                            .piece = run.state.sites[corner].piece,
                            .at = corner});
            replaceBuilding(run.state, corner, *smaller);
            run.state.tell({.what = Happening::Placed, .seat = thing.owner, .piece = *smaller, .at = corner});
            if (!run.state.sites[corner].hasCity()) {
                removeWall(run.state, corner);
            }
        });
    }
}

void offerUnclaimed(Run& run, const Node& node, std::vector<Answer>& answers) {
    for (const Item thing : Run::Found(run, node.blanks[0])) {
        run.spend(1 + answers.size() / 16);
        const rules::Kind& kind = run.program.kinds[thing.kind];
        if (kind.isToken && kind.nature != Nature::Figure && thing.owner == nobody &&
            run.memory.tokens.contains(thing) && std::ranges::count(answers, thing, &Answer::item) == 0) {
            answers.push_back({thing});
        }
    }
}

void claim(Run& any, const Node& node, const Answer& answer) {
    IslandRun& run = IslandRun::of(any);
    Item& token = *std::ranges::find(run.memory.tokens, answer.item);
    run.tally(token, -1);
    token.owner = run.askedBy(node);
    run.tally(token, 1);
    run.scope.referents[rules::Slot::Thing] = token;
    run.goOn(node);
    run.tell(rules::Deed::What::Claimed, token);
}

void spare(Run& any, const Node&) {
    IslandRun& run = IslandRun::of(any);
    Agenda& agenda = *run.state.agenda;
    if (const Task* next = agenda.mark > 0 ? &agenda.tasks[agenda.mark - 1] : nullptr;
        next != nullptr && (next->step == Step::Steal || next->step == Step::Victim)) {
        run.announce();
        agenda.tasks.erase(--agenda.mark);
    }
}

/// A thing stands for the hexes that it lies at. Water, lakes and volcanoes stay as they are, and so does what lies
/// under fog.
void forChangeable(IslandRun& run, const Node& node, const auto& change) {
    for (const Item item : Run::Found(run, node.blanks[0])) {
        forEachAt(run.book, spotOf(item), SpotKind::Hex, [&](Spot spot) {
            const Terrain terrain = run.state.terrainOf(spot.hex()).hex.terrain;
            if (isLand(terrain) && canBeTurnedInto(terrain) && !run.state.grounds[spot.hex()].hidden) {
                run.announce();
                change(spot.hex(), run.state.grounds[spot.hex()]);
            }
        });
    }
}

void renumber(Run& any, const Node& node) {
    IslandRun& run = IslandRun::of(any);
    const Number number{run.number(node[1])};
    forChangeable(run, node, [&](HexId hex, Ground& ground) {
        ground.number = static_cast<std::uint8_t>(number.isValid() ? number.value : 0);
        run.state.tell({.what = run.own.renumbered, .at = hex, .amount = ground.number});
    });
}

void turnInto(Run& any, const Node& node) {
    IslandRun& run = IslandRun::of(any);
    forChangeable(run, node, [&](HexId hex, Ground& ground) {
        if (node[1].value > 0) {
            ground.turnedInto = static_cast<unsigned>(node[1].value) & 0x3fU;
            ground.number = takesNumber(run.state.terrainOf(hex).hex.terrain) ? ground.number : 0;
            run.state.tell({.what = run.own.turned, .at = hex, .amount = node[1].value});
        }
    });
}

void payNumber(Run& any, const Node& node) {
    IslandRun& run = IslandRun::of(any);
    if (const Number number{run.number(node[0])}; number.isValid()) {
        run.spend(100);
        run.changeMap([&] { base::payNumber(run.state, number.value); });
        fireForHexes(run, number.value);
    }
}

void fixRoll(Run& any, const Node& node) {
    IslandRun& run = IslandRun::of(any);
    if (const int roll = run.number(node[0]); Number{roll}.isValid() || roll == 7) {
        run.announce();
        run.state[run.own.course].fixedRoll = static_cast<std::uint8_t>(roll);
    }
}

} // namespace

std::vector<WordSpec> mapWords() {
    constexpr rules::Types effect{Type::Effect};
    const rules::BlankSpec by = rules::someone("by", "by another player");
    return {
        {.key = "build",
         .gives = effect,
         .phrase = "[{by} builds|build] [{amount#build}|{build:a}] for free, by the usual rules",
         .title = "build pieces for free",
         .blanks = {rules::named("build", {Nature::Piece}, "a piece").list().which(rules::Use::Puts),
                    blank("amount", Type::Number, translatable("several")).orElse("1"), by},
         .act = [](Run& run, const Node& node) { IslandRun::of(run).await(buildingTask(IslandRun::of(run), node)); },
         .isPossible = canBuild},
        {.key = "claim",
         .gives = effect,
         .phrase = "[{by} claims|claim] {claim:a}, if nobody has yet[; failing that, {otherwise}]",
         .title = "claim a token on the map",
         .blanks = {blank("claim", Type::Thing, "a token").list(), by,
                    rules::effects("otherwise", "what happens if there is none").optional()},
         .offer = offerUnclaimed,
         .answer = claim,
         .leaves = rules::Slot::Thing},
        rules::turnUpWord(),
        {.key = "step-down",
         .gives = effect,
         .phrase = "{step-down} steps down to what it grew from, or else leaves the map",
         .title = "step a building down",
         .blanks = {blank("step-down", Type::Thing, "a building").list().which(rules::Use::Removes)},
         .act = stepDown},
        {.key = "move-robber",
         .gives = effect,
         .phrase = "[{move-robber} robs|rob] as after a 7",
         .title = "move the robber and steal, as after a 7",
         .blanks = {rules::someone("move-robber", "by another player")},
         .act =
             [](Run& run, const Node& node) {
                 for (const Seat seat : run.players(node.blanks[0])) {
                     IslandRun::of(run).await({.step = Step::Robber, .seat = seat});
                 }
             }},
        {.key = "no-theft",
         .gives = effect,
         .phrase = "steal no card for this move",
         .title = "forgo the theft that follows a move of the robber or the pirate",
         .act = spare},
        {.key = "renumber",
         .gives = effect,
         .phrase = "[{to:?}change the number of {renumber} to {to}|take the number token off {renumber}]",
         .title = "change a hex's number, or take it away",
         .blanks = {blank("renumber", {Type::Hex, Type::Thing}, "a hex").list(),
                    blank("to", Type::Number, "a new number").orElse("0")},
         .act = renumber},
        {.key = "turn",
         .gives = effect,
         .phrase = "turn {turn} into {into:a}",
         .title = "change a hex's terrain",
         .blanks = {blank("turn", {Type::Hex, Type::Thing}, "a hex").list(),
                    rules::named("into", {Nature::Hex}, "a terrain")},
         .act = turnInto},
        {.key = "pay-number",
         .gives = effect,
         .phrase = "the hexes with the number {pay-number} pay as if it had been rolled",
         .title = "let another number pay",
         .blanks = {blank("pay-number", Type::Number, "a number")},
         .act = payNumber},
        {.key = "fix-roll",
         .gives = effect,
         .phrase = "{fix-roll} counts as this turn's roll",
         .title = "decide what the dice will show",
         .blanks = {blank("fix-roll", Type::Number, "a number")},
         .act = fixRoll},
    };
}

} // namespace tilewright::catan::own
