#include "model/rules/words/words.h"

namespace tilewright::rules {
namespace {

constexpr SeatSet everybody = SeatSet::firstOf(engine::mostSeats);

void findOwners(Run& run, const Node& node) {
    SeatSet owners;
    for (const Item thing : Run::Found(run, node.blanks[0])) {
        if (thing.owner != nobody) {
            owners.insert(thing.owner);
        }
    }
    run.addPlayers(owners, run.table.inTurn);
}

void findTitled(Run& run, const Node& node) {
    const std::span<int> held = run.numbersOf(node.kinds.front(), engine::mostSeats);
    run.addPlayers(engine::seatsWhere(everybody, [&](Seat seat) { return held[seat] != 0; }), run.table.inTurn);
}

void findExtremes(Run& run, const Node& node) {
    Run::Found all(run, node.blanks[0]);
    const Item outer = run.scope.referents[Slot::It];
    const std::size_t first = run.items.size();
    std::optional<int> best;
    for (const Item item : all) {
        run.spend(1);
        run.scope.referents[Slot::It] = item;
        const int value = node.word->constant * run.number(node[1]);
        if (value > best) {
            best = value;
            run.items.resize(first);
        }
        if (value == best) {
            run.add(item);
        }
    }
    run.scope.referents[Slot::It] = outer;
    all.giveWay();
}

WordSpec extreme(std::string_view key, const char* phrase, const char* title, int sign) {
    return {.key = key,
            .gives = selections,
            .phrase = phrase,
            .title = title,
            .blanks = {blank(key, selections, translatable("what")).list(),
                       blank("by", Type::Number, "a number").seeing(Lends::It)},
            .gather = findExtremes,
            .constant = sign};
}

WordSpec playersWord(std::string_view key, const char* phrase, bool isSingle, void (*gather)(Run&, const Node&),
                     const char* title = nullptr) {
    return {.key = key,
            .gives = {Type::Player},
            .phrase = phrase,
            .title = title != nullptr ? title : phrase,
            .gather = gather,
            .isSingle = isSingle};
}

Seat leftOf(const Run& run) {
    return static_cast<Seat>((run.scope.you + 1) % run.table.players);
}

} // namespace

WordSpec reference(std::string_view key, Types gives, Slot slot, const char* phrase, const char* title) {
    return {.key = key,
            .gives = gives,
            .phrase = phrase,
            .title = title,
            .gather = [](Run& run, const Node& node) { run.add(run.scope.referents[*node.word->refersTo]); },
            .isSingle = true,
            .refersTo = slot};
}

std::vector<WordSpec> selectionWords() {
    return {
        reference("it", selections, Slot::It, translatable("it\vin a sentence"), translatable("it")),
        reference("this-piece", {Type::Thing}, Slot::Subject, "this {}", "this piece"),
        reference("that-player", {Type::Player}, Slot::Player, "that {}", "that player"),
        reference("that-corner", {Type::Corner}, Slot::Corner, "that {}", "that corner"),
        reference("that-piece", {Type::Thing}, Slot::Thing, "that {}", "that piece"),
        playersWord("you", translatable("you"), true,
                    [](Run& run, const Node&) { run.add(playerItem(run.scope.you)); }),
        playersWord("player-in-turn", "the player whose turn it is", true,
                    [](Run& run, const Node&) { run.add(playerItem(run.table.inTurn)); }),
        playersWord("next-player", "the player on your left", true,
                    [](Run& run, const Node&) { run.add(playerItem(leftOf(run))); }),
        playersWord(
            "rivals", "{the} other player{s}", false,
            [](Run& run, const Node&) { run.addPlayers(everybody.without(run.scope.you), run.scope.you); },
            "the other players"),
        playersWord(
            "round-the-table", "{the} player{s} in turn, from your left round to you", false,
            [](Run& run, const Node&) { run.addPlayers(everybody, leftOf(run)); },
            "all players, starting on your left"),
        {.key = "owner",
         .gives = {Type::Player},
         .phrase = "the owner of {owner}",
         .title = "the owner of a piece",
         .blanks = {blank("owner", Type::Thing, "a piece").list()},
         .gather = findOwners},
        {.key = "holder",
         .gives = {Type::Player},
         .phrase = "the holder of the {holder}",
         .title = "the holder of a title",
         .blanks = {named("holder", {Nature::Title}, "a title")},
         .gather = findTitled,
         .isImplied = true},
        {.key = "all",
         .gives = selections - Types{Type::Good},
         .phrase = "{all:~}{of:whose}{at:on}{where:which}",
         .title = "all of some kind",
         .blanks = findingBlanks("all"),
         .gather = [](Run& run, const Node& node) { run.find(node); },
         .isImplied = true},
        extreme("highest", "{highest:~} where {by} is highest", "those with the most of something", 1),
        extreme("lowest", "{lowest:~} where {by} is lowest", "those with the least of something", -1),
    };
}

} // namespace tilewright::rules
