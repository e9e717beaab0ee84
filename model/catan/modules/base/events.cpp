#include "model/catan/modules/base/parts.h"
#include "model/catan/own_terrains.h"

#include <cstdlib>

namespace tilewright::catan::base {
namespace {

Text revelationOf(const Phrases& words) {
    const Hex& hex = words.rules.hexes[words.event.at.hex()].hex;
    const Text found = hex.number ? Text("{} {}", nameOfKind(hex.kind()), *hex.number) : nameOfKind(hex.kind());
    return Text("{} finds {} in the fog at {}.", words.who, found, words.at);
}

Text figureMoved(const Phrases& words) {
    const Text& figure = words.rules.figures[words.event.figure].name;
    return words.at.empty() ? Text("{} sends {} off the board.", words.who, figure)
                            : Text("{} moves {} to {}.", words.who, figure, words.at);
}

Text scored(const Phrases& words) {
    const Event& event = words.event;
    return Text(event.amount > 0 ? "{} gains {} for {}." : "{} loses {} for {}.", words.who,
                pointCount(std::abs(event.amount)), words.rules.scores[event.score].name);
}

Text rolled(const Phrases& words) {
    const Event& event = words.event;
    return Text("{} rolls {} (red {}, yellow {}).", words.who, event.amount + event.second, event.amount, event.second);
}

Text stole(const Phrases& words) {
    return Text("{} steals {} from {}.", words.who, words.isOpen ? words.goods : Text("a card"), words.other);
}

Text traded(const Phrases& words) {
    return Text("{} trades {} for 1 {}.", words.who, words.goods, words.rules.goods[words.event.wanted].name);
}

Text played(const Phrases& words) {
    return Text("{} plays {}.", words.who, words.rules.cards[words.event.card].name);
}

} // namespace

void installEvents(Rulebook& book) {
    using enum Happening;
    using namespace says;
    auto& events = book.events;
    events[TurnBegan] = {"turn-began", sentence("Turn {}: {}.", amount, who), true};
    events[Rolled] = {"rolled", rolled};
    events[DieRolled] = {"die-rolled", sentence("{} throws a {}.", who, amount)};
    events[Produced] = {"produced", sentence("{} receives {}.", who, goods)};
    events[Blocked] = {"blocked", sentence("The hex at {} is blocked, which costs {} a yield of {}.", at, who, amount)};
    events[BankShort] = {"bank-short", sentence("The bank is short of {}.", good)};
    events[Took] = {"took", sentence("{} takes {}.", who, goods)};
    events[Discarded] = {"discarded", sentence("{} discards 1 {}.", who, good)};
    events[Gave] = {"gave", sentence("{} gives {} to {}.", who, goods, other)};
    events[Stole] = {"stole", stole};
    events[Traded] = {"traded", traded};
    events[Offered] = {"offered", sentence("{} makes {} an offer.", who, other)};
    events[Declined] = {"declined", sentence("{} declines.", who)};
    events[Built] = {"built", sentence("{} builds a {} at {}.", who, piece, at)};
    events[Placed] = {"placed", sentence("{} places a {} at {}.", who, piece, at)};
    events[Moved] = {"moved", sentence("{} moves a {} from {} to {}.", who, piece, at, to)};
    events[Removed] = {"removed", sentence("{} loses the {} at {}.", who, piece, at)};
    events[Drew] = {"drew", sentence("{} draws {}.", who, card)};
    events[Played] = {"played", played};
    events[Returned] = {"returned", sentence("{} hands in {}.", who, card)};
    events[TookCard] = {"took-card", sentence("{} takes {} from {}.", who, card, other)};
    events[Scored] = {"scored", scored, true};
    events[FigureMoved] = {"figure-moved", figureMoved};
    events[Revealed] = {"revealed", revelationOf, true};
    events[Won] = {"won", sentence("{} wins with {}.", who, points), true};
}

} // namespace tilewright::catan::base
