/// Taking, paying, giving and stealing cards.

#include "model/catan/modules/own/island_run.h"

namespace tilewright::catan::own {
namespace {

using rules::blank;
using rules::named;
using rules::Run;
using rules::someone;
using rules::WordSpec;

enum class Picking : std::uint8_t { Chosen, AtRandom };

constexpr auto pickings = std::to_array<Word>({{"false", "chosen freely"}, {"true", "drawn at random"}});
constexpr auto thefts = std::to_array<Word>({{"false", "at random"}, {"true", "after seeing the hand"}});

/// No effect moves more cards than this at once.
constexpr int mostAtOnce = 99;

bool isAboutGoods(const Node& word) {
    return word[0].type == Type::Good || word.natures.contains(Nature::Good);
}

Good firstOf(GoodSet goods) {
    return static_cast<Good>(std::countr_zero(goods));
}

int countOf(const Goods& hand, GoodSet goods) {
    int count = 0;
    for (; goods != 0; goods &= static_cast<GoodSet>(goods - 1)) {
        count += hand[firstOf(goods)];
    }
    return count;
}

int amountIn(Run& run, const Node& amount) {
    return std::clamp(run.number(amount), 0, mostAtOnce);
}

/// Whether the player has a choice among the goods, as with "a resource".
bool isChoice(GoodSet goods) {
    return std::popcount(goods) > 1;
}

int roomFor(const IslandRun& run, Seat seat, Good good) {
    const auto& thing = run.program.kinds[run.own.goodKinds[good]].thing;
    return thing && (*thing)->cap ? std::max(0, *(*thing)->cap - run.state.hands[seat][good]) : mostAtOnce;
}

void takeGoods(IslandRun& run, Seat seat, GoodSet goods, int amount) {
    if (isChoice(goods)) {
        run.await({.step = Step::TakeResource, .seat = seat, .count = amount});
    } else if (const int wanted = std::min(amount, roomFor(run, seat, firstOf(goods))); wanted > 0) {
        run.announce();
        takeFromBank(run.state, seat, firstOf(goods), wanted);
    }
}

/// To the bank if `to` is nobody.
void partWithGoods(IslandRun& run, Seat seat, Seat to, GoodSet goods, int amount, Picking picking) {
    const int count = std::min(amount, countOf(run.state.hands[seat], goods));
    if (isChoice(goods) || count == 0) {
        return run.await({.step = picking == Picking::Chosen ? run.own.handing : run.own.losing,
                          .seat = seat,
                          .other = to,
                          .count = count,
                          .amount = goods});
    }
    run.announce();
    if (to != nobody) {
        return handOver(run.state, seat, to, firstOf(goods), count);
    }
    payBank(run.state, seat, firstOf(goods), count);
    run.state.tell({.what = run.own.paid, .seat = seat, .good = firstOf(goods), .amount = count});
}

void forPlayers(Run& run, std::span<const Node* const> selection, const auto& visit) {
    const SeatSet seats = run.players(selection);
    inTurnOrder(IslandRun::of(run).state, [&](Seat seat) { seats.contains(seat) ? visit(seat) : void(); });
}

[[gnu::noinline]] void changeCards(IslandRun& run, const Node& node) {
    const GoodSet goods = run.goodsIn(node.blanks[0]);
    const int amount = goods == 0 ? 0 : amountIn(run, node[1]);
    const auto picking = node.blanks.size() > 3 ? static_cast<Picking>(node[3].value) : Picking::Chosen;
    forPlayers(run, node.blanks[2], [&](Seat seat) {
        if (amount > 0) {
            node.word->constant > 0 ? takeGoods(run, seat, goods, amount)
                                    : partWithGoods(run, seat, nobody, goods, amount, picking);
        }
    });
}

void changeGoods(Run& run, const Node& node) {
    isAboutGoods(node) ? changeCards(IslandRun::of(run), node) : rules::changeCounter(run, node);
}

/// Prices that follow each other are one price, so that no card pays twice and none is paid in vain.
[[gnu::noinline]] bool canPayAll(IslandRun& run, const Node& node) {
    BySeat<Goods> hands;
    BySeat<int> chosen{};
    BySeat<GoodSet> among{};
    std::ranges::copy(run.state.hands, hands.begin());
    for (const Node* price = &node; price != nullptr && price->is("pay"); price = price->next) {
        if (!isAboutGoods(*price)) {
            if (!rules::canPayCounter(run, *price)) {
                return false;
            }
            continue;
        }
        const GoodSet goods = run.goodsIn(price->blanks[0]);
        const int amount = amountIn(run, (*price)[1]);
        for (const Seat seat : run.players(price->blanks[2])) {
            if (isChoice(goods)) {
                chosen[seat] += amount;
                among[seat] = among[seat] == 0 ? goods : among[seat] & goods;
            } else if (amount > 0 && (goods == 0 || (hands[seat][firstOf(goods)] -= amount) < 0)) {
                return false;
            }
        }
    }
    return engine::seatsWhere(run.state.seats(),
                              [&](Seat seat) { return chosen[seat] > countOf(hands[seat], among[seat]); })
        .empty();
}

bool canPayGoods(Run& run, const Node& node) {
    return isAboutGoods(node) || (node.next != nullptr && node.next->is("pay")) ? canPayAll(IslandRun::of(run), node)
                                                                                : rules::canPayCounter(run, node);
}

int heldBy(Run& any, const Node& node) {
    IslandRun& run = IslandRun::of(any);
    if (node.natures.contains(Nature::Counter)) {
        long long total = 0;
        for (const Seat seat : run.players(node.blanks[1])) {
            total += run.counter(node.kinds.front(), seat);
        }
        return rules::withinLimits(total);
    }
    const bool isGoods = isAboutGoods(node);
    const GoodSet goods = isGoods ? run.goodsIn(node.blanks[0]) : GoodSet{0};
    long long total = 0;
    for (const Seat seat : run.players(node.blanks[1])) {
        total += countOf(run.state.hands[seat], goods);
        for (const KindId kind : isGoods ? std::span<const KindId>() : node.kinds) {
            const Card* card = run.design.meaningOf<Card>(kind);
            total += card != nullptr ? run.state.held(seat, *card) : 0;
        }
    }
    return rules::withinLimits(total);
}

void give(Run& any, const Node& node, const rules::Answer& answer) {
    IslandRun& run = IslandRun::of(any);
    run.goOn(node);
    const int amount = amountIn(run, node[1]);
    const GoodSet goods = isAboutGoods(node) ? run.goodsIn(node.blanks[0]) : GoodSet{0};
    const Seat taker = answer.item.seat();
    forPlayers(run, node.blanks[3], [&](Seat giver) {
        if (taker != giver && goods != 0) {
            partWithGoods(run, giver, taker, goods, amount, Picking::Chosen);
        } else if (taker != giver && !isAboutGoods(node)) {
            const KindId counter = node.kinds.front();
            const int given = std::clamp(run.counter(counter, giver), 0, amount);
            run.setCounter(counter, giver, run.counter(counter, giver) - given);
            run.setCounter(counter, taker, run.counter(counter, taker) + given);
        }
    });
}

/// In a May, what you give is a price.
bool canGive(Run& any, const Node& node) {
    IslandRun& run = IslandRun::of(any);
    if (!run.program.rules[node.rule].is("may") || !node[3].is("you")) {
        return true;
    }
    const int held = isAboutGoods(node) ? countOf(run.state.hands[run.scope.you], run.goodsIn(node.blanks[0]))
                                        : run.counter(node.kinds.front(), run.scope.you);
    return held >= amountIn(run, node[1]);
}

void offerTakers(Run& run, const Node& node, std::vector<rules::Answer>& answers) {
    for (const Seat taker : canGive(run, node) ? run.players(node.blanks[2]) : SeatSet()) {
        answers.push_back({rules::playerItem(taker)});
    }
}

void steal(Run& any, const Node& node) {
    IslandRun& run = IslandRun::of(any);
    const int amount = amountIn(run, node[0]);
    forPlayers(run, node.blanks[2], [&](Seat thief) {
        const SeatSet victims = victimsAmong(run.state, thief, run.players(node.blanks[1]));
        if (victims.size() > 1 && node[3].value == 0 && amount > 0) {
            run.await({.step = Step::Victim, .seat = thief, .among = victims, .amount = amount});
        } else if (!victims.empty()) {
            run.await({.step = node[3].value == 0 ? Step::Steal : run.own.picking,
                       .seat = thief,
                       .other = victims.front(),
                       .count = amount});
        }
    });
}

void drawFreeCards(Run& any, const Node& node) {
    IslandRun& run = IslandRun::of(any);
    const int amount = amountIn(run, node[0]);
    forPlayers(run, node.blanks[1],
               [&](Seat seat) { run.await({.step = run.book.freeCard, .seat = seat, .count = amount}); });
}

void findGoods(Run& any, const Node& node) {
    IslandRun& run = IslandRun::of(any);
    const Item outer = run.scope.referents[rules::Slot::It];
    for (GoodSet goods = run.own.goods[node.index]; goods != 0; goods &= static_cast<GoodSet>(goods - 1)) {
        const Item good = run.scope.referents[rules::Slot::It] = run.goodItem(firstOf(goods));
        if (run.holds(node.blanks[1])) {
            run.add(good);
        }
    }
    run.scope.referents[rules::Slot::It] = outer;
}

void findProduce(Run& any, const Node& node) {
    IslandRun& run = IslandRun::of(any);
    GoodSet goods = 0;
    for (const Item place : Run::Found(run, node.blanks[0])) {
        forEachAt(run.book, spotOf(place), SpotKind::Hex, [&](Spot hex) {
            const HexFacts& facts = run.state.terrainOf(hex.hex());
            goods |= facts.yield == Yield::Cards && !run.state.grounds[hex.hex()].hidden ? bitOf(facts.resource)
                                                                                         : GoodSet{0};
        });
    }
    for (; goods != 0; goods &= static_cast<GoodSet>(goods - 1)) {
        run.add(run.goodItem(firstOf(goods)));
    }
}

int leftInBank(Run& any, const Node& node) {
    IslandRun& run = IslandRun::of(any);
    const GoodSet goods = run.goodsIn(node.blanks[0]);
    return goods != 0 && !run.book.goods[firstOf(goods)].supply ? rules::limits::amount.highest
                                                                : countOf(run.state.bank, goods);
}

rules::BlankSpec orGood(rules::BlankSpec names, const char* label) {
    names.natures.insert(Nature::Good);
    names.accepts.insert(Type::Good);
    names.label = label;
    return names;
}

} // namespace

void amendForGoods(WordSpec& word) {
    if (word.key == "take" || word.key == "pay" || word.key == "lose") {
        word.blanks[0] = orGood(word.blanks[0], "a good or a counter");
        word.act = changeGoods;
    }
    if (word.key == "take") {
        word.title = "take cards from the bank, or some of a counter";
    } else if (word.key == "pay") {
        word.isPossible = canPayGoods;
    } else if (word.key == "lose") {
        word.title = "lose cards, or some of a counter";
        word.phrase = "[{by} loses|lose] {amount#lose}[, {at-random}]";
        word.blanks.push_back(rules::choice("at-random", pickings, "cards drawn at random"));
    } else if (word.key == "held") {
        word.title = "a counter, or cards in a hand";
        word.blanks[0] = orGood(word.blanks[0], "a good, a card or a counter");
        word.blanks[0].natures.insert(Nature::Card);
        word.number = heldBy;
    }
}

std::vector<WordSpec> goodsWords() {
    constexpr rules::Types effect{Type::Effect};
    const rules::BlankSpec amount = blank("amount", Type::Number, "how many").orElse("1");
    return {
        {.key = "give",
         .gives = effect,
         .phrase = "[{by} gives|give] {amount#give} to {to:a}",
         .title = "give cards or a counter to a player",
         .blanks = {orGood(named("give", {Nature::Counter}, "").which(rules::Use::Spends), "a good or a counter"),
                    amount, blank("to", Type::Player, "a player"), someone("by", "by another player")},
         .isPossible = canGive,
         .offer = offerTakers,
         .answer = give},
        {.key = "steal",
         .gives = effect,
         .phrase = "[{by} steals|steal] {steal#card} from {from:a}, {seeing}",
         .title = "steal cards",
         .blanks = {blank("steal", Type::Number, "how many"), blank("from", Type::Player, "a player").list(),
                    someone("by", "by another player"), rules::choice("seeing", thefts, "after seeing the hand")},
         .act = steal},
        {.key = "free-card",
         .gives = effect,
         .phrase = "[{for} draws|draw] {free-card#development card} for free",
         .title = "draw development cards for free",
         .blanks = {blank("free-card", Type::Number, "how many"), someone("for", "for another player")},
         .act = drawFreeCards},
        {.key = "goods",
         .gives = {Type::Good},
         .phrase = "{goods:~}{where:which}",
         .title = "kinds of goods",
         .blanks =
             {named("goods", {Nature::Good}, "a good").list(),
              blank("where", Type::Test, "only where a condition holds").list().optional().seeing(rules::Lends::It)},
         .gather = findGoods,
         .isImplied = true},
        {.key = "produce",
         .gives = {Type::Good},
         .phrase = "{the} resource{s} that the land yields at {produce:s}",
         .title = "what a hex yields",
         .blanks = {blank("produce", rules::places, "a place").list()},
         .gather = findProduce},
        rules::reference("this-good", {Type::Good}, rules::Slot::Subject, "this {}", "this good"),
        rules::reference("that-good", {Type::Good}, rules::Slot::Good, "that {}", "that good"),
        {"in-bank",
         {Type::Number},
         "the number of {in-bank:s} in the bank",
         "how many cards the bank has",
         {orGood(named("in-bank", {}, ""), "a good")},
         leftInBank},
    };
}

} // namespace tilewright::catan::own
