#include "model/common/per_thread.h"
#include "model/rules/words/words.h"

/// The effects that change the game.
namespace tilewright::rules {
namespace {

/// A counter of the table's changes once, however many players are named.
SeatSet keepersOf(Run& run, const Node& node) {
    const SeatSet seats = run.players(node.blanks[2]);
    const std::optional<Shared<Thing>>& thing = run.program.kinds[node.kinds.front()].thing;
    return thing && (*thing)->keeper == Keeper::Table ? SeatSet::firstOf(1) : seats;
}

void scorePoints(Run& run, const Node& node) {
    const int points = run.number(node[0]);
    for (const Seat seat : run.players(node.blanks[1])) {
        run.award(seat, points);
    }
}

/// Leaves each spot once, in the order found.
void keepSpots(Run& run, std::size_t first) {
    auto& seen = perThread([] { return std::vector<std::uint64_t>(); });
    thread_local std::uint64_t round = 0;
    ++round;
    std::size_t kept = first;
    for (const Item& place : std::span(run.items).subspan(first)) {
        const Item spot = place.spot();
        const std::size_t key = static_cast<std::size_t>(spot.place) * indexOf(Type::Thing) + indexOf(spot.type);
        if (key >= seen.size()) {
            seen.resize(2 * key + 1);
        }
        if (std::exchange(seen[key], round) != round) {
            run.items[kept++] = spot;
        }
    }
    run.items.resize(kept);
}

/// False if it may have stopped short.
[[gnu::flatten]] bool offerSomePlaces(Run& run, const Node& node, Seat owner, std::size_t enough,
                                      std::vector<Answer>& answers) {
    Run::Found spots(run);
    const std::size_t first = run.items.size();
    for (const Node* place : node.blanks[1]) {
        place->is("all") ? run.find(*place, enough) : run.gather(*place);
    }
    const bool isWhole = run.items.size() - first < enough;
    keepSpots(run, first);
    spots.close();
    for (const KindId kind : node.kinds) {
        const std::size_t count = spots.empty() || run.inHand(kind, owner) == 0 ? 0 : spots.size();
        run.spend(count);
        for (std::size_t index = 0; index < count; ++index) {
            if (run.mayPut(lyingOn(spots[index], kind, owner))) {
                const Answer answer{spots[index], kind};
                answers.push_back(answer);
            }
        }
    }
    return isWhole;
}

void offerPlaces(Run& run, const Node& node, std::vector<Answer>& answers) {
    const Seat owner = run.askedBy(node);
    if (std::ranges::any_of(node.kinds, [&](KindId kind) { return run.inHand(kind, owner) > 0; }) &&
        !offerSomePlaces(run, node, owner, run.enoughAnswers, answers) && answers.size() < run.enoughAnswers) {
        answers.clear();
        offerSomePlaces(run, node, owner, Run::everything, answers);
    }
}

void putDown(Run& run, const Node& node, const Answer& answer) {
    const Seat owner = run.askedBy(node);
    const bool isNeutral = run.program.kinds[answer.kind].nature == Nature::Figure;
    const Item thing = lyingOn(answer.item, answer.kind, isNeutral ? nobody : owner);
    const int count = std::min(run.number(node[3]), run.inHand(answer.kind, owner));
    run.scope.referents[Slot::Thing] = thing;
    run.goOn(node);
    for (int each = 0; each < count && (each == 0 || run.mayPut(thing)); ++each) {
        run.put(thing);
    }
}

void removeAll(Run& run, const Node& node) {
    for (const Item thing : Run::Found(run, node.blanks[0])) {
        run.remove(thing);
    }
}

/// An answer names the new place, and which of the things goes there by its index.
void offerMoves(Run& run, const Node& node, std::vector<Answer>& answers) {
    constexpr std::size_t stepsOfAnAnswer = 20;
    const std::vector<Item> things = thingsToMove(run, node);
    for (std::size_t index = 0; index < things.size(); ++index) {
        const Item thing = run.scope.referents[Slot::It] = things[index];
        const std::size_t first = run.items.size();
        Run::Found spots(run, node.blanks[1]);
        keepSpots(run, first);
        spots.close();
        run.spend(stepsOfAnAnswer * spots.size());
        for (const Item spot : spots) {
            if (spot != thing.spot() && run.mayPut(lyingOn(spot, thing.kind, thing.owner))) {
                answers.push_back({spot, thing.kind, static_cast<int>(index)});
            }
        }
    }
}

void moveThing(Run& run, const Node& node, const Answer& answer) {
    const Item thing = thingsToMove(run, node)[static_cast<std::size_t>(answer.number)];
    Item moved = lyingOn(answer.item, thing.kind, thing.owner);
    moved.face = thing.face;
    run.scope.referents[Slot::Thing] = moved;
    run.goOn(node);
    const std::size_t tokens = run.memory.tokens.size();
    run.remove(thing);
    const Kind& kind = run.program.kinds[thing.kind];
    if (kind.isToken ? run.memory.tokens.size() < tokens : run.inHand(thing.kind, thing.owner) > 0) {
        if (kind.nature == Nature::Deck && thing.face != faceDown) {
            --run.numbersOf(thing.kind, thing.face + 1U)[thing.face];
        }
        run.put(moved);
    }
}

WordSpec counting(std::string_view key, const char* phrase, const char* title, std::string_view whom, int sign) {
    return {.key = key,
            .gives = {Type::Effect},
            .phrase = phrase,
            .title = title,
            .blanks = {named(key, {Nature::Counter}, "a counter").which(sign < 0 ? Use::Spends : Use::Raises),
                       sign == 0 ? blank("to", Type::Number, "a number")
                                 : blank("amount", Type::Number, "how many").orElse("1"),
                       someone(whom, "for another player")},
            .act = changeCounter,
            .isPossible = key == "pay" ? canPayCounter : nullptr,
            .constant = sign};
}

} // namespace

[[gnu::flatten]] void changeCounter(Run& run, const Node& node) {
    const int amount = run.number(node[1]);
    const int sign = node.word->constant;
    for (const Seat seat : keepersOf(run, node)) {
        run.setCounter(node.kinds.front(), seat,
                       sign == 0 ? amount : 1LL * sign * amount + run.counter(node.kinds.front(), seat));
    }
}

[[gnu::flatten]] bool canPayCounter(Run& run, const Node& node) {
    const int price = run.number(node[1]);
    const SeatSet payers = keepersOf(run, node);
    return engine::seatsWhere(payers, [&](Seat seat) { return run.counter(node.kinds.front(), seat) >= price; }) ==
           payers;
}

std::vector<Item> thingsToMove(Run& run, const Node& node) {
    std::vector<Item> things;
    for (const Item thing : Run::Found(run, node.blanks[0])) {
        if (!printed.contains(run.program.kinds[thing.kind].nature) && run.mayTake(thing)) {
            things.push_back(thing);
        }
    }
    std::ranges::sort(things);
    things.erase(std::ranges::unique(things).begin(), things.end());
    return things;
}

std::vector<WordSpec> effectWords() {
    constexpr Types effect{Type::Effect};
    const BlankSpec optional = choice("optional", yesOrNo, "only if the player wishes");
    const BlankSpec otherwise = effects("otherwise", "what happens if that cannot be done").optional();
    return {
        {.key = "score",
         .gives = effect,
         .phrase = "[{for} scores|score] {score#point}",
         .title = "score points",
         .blanks = {blank("score", Type::Number, "how many"), someone("for", "for another player")},
         .act = scorePoints},
        counting("take", "[{for} takes|take] {amount#take}", "take some of a counter", "for", 1),
        counting("pay", "[{by} pays|pay] {amount#pay}", "pay a price, or stop", "by", -1),
        counting("lose", "[{by} loses|lose] {amount#lose}", "lose some of a counter", "by", -1),
        counting("set", "set [{for:?}the number of {set:s} held by {for}|{set:your}] to {to}", "set a counter", "for",
                 0),
        {.key = "put",
         .gives = effect,
         .phrase = "[{optional:?}[{by}|you] {optional} put|[{by} puts|put]][ {amount#put}| {put:a}] {at:onto}[; "
                   "failing that, {otherwise}]",
         .title = "put a piece, token or figure on the table",
         .blanks = {named("put", movable, "a piece").list().which(Use::Puts), blank("at", places, "a place").list(),
                    someone("by", "by another player"), blank("amount", Type::Number, "several at once").orElse("1"),
                    optional, otherwise},
         .offer = offerPlaces,
         .answer = putDown,
         .leaves = Slot::Thing},
        {.key = "move",
         .gives = effect,
         .phrase = "[{optional:?}[{by}|you] {optional} move|[{by} moves|move]] {move:a} to {to:a}[; failing that, "
                   "{otherwise}]",
         .title = "move a piece that is on the table",
         .blanks = {blank("move", Type::Thing, "a piece").list().which(Use::Moves),
                    blank("to", places, "a place").list().seeing(Lends::It), someone("by", "by another player"),
                    optional, otherwise},
         .offer = offerMoves,
         .answer = moveThing,
         .leaves = Slot::Thing},
        {.key = "remove",
         .gives = effect,
         .phrase = "return {remove} to the supply",
         .title = "send pieces home",
         .blanks = {blank("remove", Type::Thing, "a piece").list().which(Use::Removes)},
         .act = removeAll},
        {.key = "end-game",
         .gives = effect,
         .phrase = "the game ends after this turn",
         .title = "end the game",
         .act =
             [](Run& run, const Node&) {
                 run.announce();
                 run.endGame();
             }},
    };
}

} // namespace tilewright::rules
