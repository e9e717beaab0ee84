#include "model/rules/words/words.h"

#include <numeric>

namespace tilewright::rules {
namespace {

int countOfFound(Run& run, const Node& node) {
    return static_cast<int>(run.count(node));
}

int totalOfFound(Run& run, const Node& node) {
    long long total = 0;
    for (const Item card : Run::Found(run, node.blanks[0])) {
        total += run.valueOf(card);
    }
    return withinLimits(total);
}

template <int (Run::*amountOf)(KindId, Seat)>
int sumOverPlayers(Run& run, const Node& node) {
    long long total = 0;
    for (const Seat seat : run.players(node.blanks[1])) {
        for (const KindId kind : node.kinds) {
            total += (run.*amountOf)(kind, seat);
        }
    }
    return withinLimits(total);
}

template <auto combine>
int combined(Run& run, const Node& node) {
    run.spend(node.blanks[0].size());
    long long value = run.number(node[0]);
    for (const Node* other : std::span(node.blanks[0]).subspan(1)) {
        value = withinLimits(combine(value, 1LL * run.number(*other)));
    }
    return static_cast<int>(value);
}

WordSpec arithmetic(std::string_view key, const char* phrase, const char* title, int (*number)(Run&, const Node&)) {
    return {key, {Type::Number}, phrase, title, {blank(key, Type::Number, "a number").list()}, number};
}

} // namespace

std::vector<WordSpec> numberWords() {
    constexpr Types number{Type::Number};
    return {
        {"count", number, "the number of {count:s}{of:whose}{at:on}{where:which}", "how many there are of something",
         findingBlanks("count"), countOfFound},
        {"total",
         number,
         "the total shown on {total:s}",
         "what cards on the table show, added up",
         {blank("total", Type::Thing, "some cards").list()},
         totalOfFound},
        {.key = "held",
         .gives = number,
         .phrase = "[{by:?}the number of {held:s} held by {by}|{held:your}]",
         .title = "a counter",
         .blanks = {named("held", {Nature::Counter}, "a counter"), someone("by", "of another player")},
         .number = sumOverPlayers<&Run::counter>,
         .isImplied = true},
        {"in-hand",
         number,
         "the number of {in-hand:s} [in the supply of {of}|in your supply]",
         "how many pieces are in a supply",
         {named("in-hand", movable, "a piece").list(), someone("of", "of another player")},
         sumOverPlayers<&Run::inHand>},
        {.key = "setting",
         .gives = number,
         .phrase = "{setting:value}",
         .title = "an option's number",
         .blanks = {named("setting", {Nature::Option}, "an option")},
         .number = [](Run& run, const Node& node) { return run.program.kinds[node.kinds.front()].setting; },
         .isImplied = true},
        {.key = "drawn",
         .gives = number,
         .phrase = "the result",
         .title = "the number just rolled or drawn",
         .number = [](Run& run, const Node&) { return run.scope.referents[Slot::Drawn].place; },
         .refersTo = Slot::Drawn},
        {"turn-number",
         number,
         "the number of this turn",
         "the number of this turn",
         {},
         [](Run& run, const Node&) { return run.table.turn; }},
        arithmetic("sum", "{sum: plus }", "a sum", combined<std::plus<>{}>),
        arithmetic("difference", "{difference: less }", "a difference", combined<std::minus<>{}>),
        arithmetic("product", "{product: times }", "a product", combined<std::multiplies<>{}>),
        arithmetic("largest", "the larger of {largest}", "the larger of two numbers",
                   combined<[](long long a, long long b) { return std::max(a, b); }>),
        arithmetic("smallest", "the smaller of {smallest}", "the smaller of two numbers",
                   combined<[](long long a, long long b) { return std::min(a, b); }>),
        {"quotient",
         number,
         "{quotient} divided by {by}, rounded {round}",
         "a number divided",
         {blank("quotient", Type::Number, "a number"), blank("by", Type::Number, "a number"),
          choice("round", roundings, "which way it rounds")},
         [](Run& run, const Node& node) {
             const int value = run.number(node[0]);
             return withinLimits(divided(value, run.number(node[1]), node[2].value == 1));
         }},
    };
}

} // namespace tilewright::rules
