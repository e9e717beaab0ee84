/// The designer's things, as the scenario and the tables of contents hold them.

#include "model/catan/modules/own/own.h"
#include "model/common/overloaded.h"

#include <set>

namespace tilewright::catan::own {
namespace {

using rules::Nature;
using rules::Thing;

constexpr std::string_view ownPrefix = "own-";
constexpr int usualSupply = 19;
/// The tables number their entries in a byte, and keep some for the modules.
constexpr std::size_t mostCards = 160;
constexpr std::size_t mostKindsOfPiece = 64;

Look lookOf(const Thing& thing) {
    return thing.emblem;
}

void addGood(const Thing& thing, Contents& contents) {
    if (contents.goods.size() < mostGoods) {
        contents.goods.add({.key = keyFor(thing),
                            .name = calledAs(thing),
                            .look = lookOf(thing),
                            .tint = Tint::Parchment,
                            .supply = thing.count.value_or(usualSupply),
                            .isSold = false});
    }
}

std::optional<PieceId> buildingNamed(const Contents& contents, const std::string& name) {
    std::optional<PieceId> piece = contents.pieces.find(keyFor({.id = name}));
    piece = piece ? piece : contents.pieces.find(folded(name));
    return piece && contents.pieces[*piece].building ? piece : std::nullopt;
}

void addPiece(const Thing& thing, int players, Contents& contents) {
    const std::optional<PieceId> replaced = buildingNamed(contents, thing.replaces);
    if (contents.pieces.size() == mostKindsOfPiece || (!thing.replaces.empty() && !replaced)) {
        return;
    }
    const Text plural = rules::pluralOf(thing);
    PieceFacts piece{.key = keyFor(thing),
                     .name = calledAs(thing),
                     .plural = plural,
                     .look = lookOf(thing),
                     .stock = eachPlayersStockOf(thing, players),
                     .price = priceFrom(contents, thing.price)};
    if (replaced || thing.likeness == rules::Likeness::Settlement) {
        piece.building = {.yield = thing.yield,
                          .points = thing.worth.at(1),
                          .source = contents.scores.add({piece.key, plural, false}),
                          .growsFrom = replaced};
    } else {
        piece.place = SpotKind::Edge;
        piece.way = thing.likeness == rules::Likeness::Ship ? Way::Water : Way::Land;
    }
    contents.pieces.add(std::move(piece));
}

void addCard(const Thing& thing, Contents& contents) {
    if (contents.cards.size() == mostCards) {
        return;
    }
    const Text name = calledAs(thing);
    Deck deck = Deck::Development;
    if (!thing.price.empty()) {
        deck = contents.decks.add({.key = keyFor(thing),
                                   .name = name,
                                   .unseen = name,
                                   .look = lookOf(thing),
                                   .price = priceFrom(contents, thing.price),
                                   .reshuffles = false});
    }
    contents.addCard({.key = keyFor(thing),
                      .name = name,
                      .deck = deck,
                      .copies = thing.count.value_or(1),
                      .effect = [thing](const Scenario& scenario) { return rulesAbout(scenario, thing); },
                      .look = lookOf(thing)});
}

} // namespace

std::vector<const Thing*> thingsOf(const Scenario& scenario) {
    std::vector<const Thing*> things;
    std::set<std::string> ids;
    // In the order of a program's kinds, so that the same one of two namesakes counts.
    const auto add = [&](const rules::OwnRules& own) {
        for (const Shared<Thing>& thing : own.things) {
            if (things.size() < rules::limits::things && thing->unknownNature.empty() &&
                ids.insert(folded(thing->id)).second) {
                things.push_back(&*thing);
            }
        }
    };
    add(scenario.own);
    for (auto pack = scenario.packs.rbegin(); pack != scenario.packs.rend(); ++pack) {
        add((*pack)->own);
    }
    return things;
}

const Thing* thingNamed(const Scenario& scenario, std::string_view id) {
    const std::vector<const Thing*> things = thingsOf(scenario);
    const auto found = std::ranges::find(things, folded(id), [](const Thing* thing) { return folded(thing->id); });
    return found == things.end() ? nullptr : *found;
}

std::string keyFor(const Thing& thing) {
    return std::string(ownPrefix) + folded(thing.id);
}

std::optional<Good> goodNamed(const Contents& contents, std::string_view name) {
    const std::optional<Good> own = contents.goods.find(keyFor({.id = std::string(name)}));
    return own ? own : contents.goods.find(folded(name));
}

std::string nameInPrices(const GoodFacts& good) {
    return good.key.substr(good.key.starts_with(ownPrefix) ? ownPrefix.size() : 0);
}

Price priceFrom(const Contents& contents, const rules::Cost& cost) {
    Price price;
    for (const auto& [name, count] : cost) {
        if (const std::optional<Good> good = goodNamed(contents, name)) {
            price.add(*good, count);
        }
    }
    return price;
}

std::vector<std::pair<std::string, Price*>> pricedIn(Contents& contents) {
    std::vector<std::pair<std::string, Price*>> priced;
    for (const PieceId id : contents.pieces.ids()) {
        if (PieceFacts& piece = contents.pieces[id]; !piece.key.starts_with(ownPrefix) && !piece.stockedAs) {
            priced.emplace_back(piece.key, &piece.price);
        }
    }
    priced.emplace_back("development-card", &contents.decks[Deck::Development].price);
    for (const PriceId id : contents.prices.ids()) {
        priced.emplace_back(contents.prices[id].key, &contents.prices[id].price);
    }
    return priced;
}

void addContents(const Scenario& scenario, Contents& contents) {
    const std::vector<const Thing*> things = thingsOf(scenario);
    for (const Thing* thing : things) {
        if (thing->nature == Nature::Good) {
            addGood(*thing, contents);
        }
    }
    for (const Thing* thing : things) {
        if (isBuilt(*thing)) {
            addPiece(*thing, scenario.players.most, contents);
        } else if (thing->nature == Nature::Card) {
            addCard(*thing, contents);
        }
    }
    for (const PriceChange& change : scenario.prices) {
        for (const auto& [key, price] : pricedIn(contents)) {
            *price = key == change.item ? priceFrom(contents, change.cost) : *price;
        }
    }
    // A citadel is a kind of city, and costs what one does.
    for (const PieceId id : contents.pieces.ids()) {
        contents.pieces[id].price = contents.pieces[contents.stockOf(id)].price;
    }
}

bool areNeighbours(const Place& one, const Place& other) {
    return std::visit(Overloaded{[](Cell a, Cell b) { return distance(a, b) == 1; },
                                 [](Corner a, Corner b) { return std::ranges::count(neighbours(a), b) > 0; },
                                 [](Edge a, Edge b) {
                                     return a != b && (std::ranges::count(cornersOf(a), cornersOf(b)[0]) > 0 ||
                                                       std::ranges::count(cornersOf(a), cornersOf(b)[1]) > 0);
                                 },
                                 [](auto, auto) { return false; }},
                      one, other);
}

const Marker* stepAfter(std::span<const Marker> markers, const Marker& step) {
    // Two steps alone make no loop.
    for (const int number : {step.number + 1, step.number > 2 ? 1 : step.number + 1}) {
        const Marker* next = nullptr;
        for (const Marker& other : markers) {
            // Where two runs touch, each goes on with the one that is listed nearer.
            if (other.number == number && other.player == step.player && areNeighbours(step.place, other.place) &&
                folded(other.thing) == folded(step.thing) &&
                (next == nullptr || std::abs(&other - &step) <= std::abs(next - &step))) {
                next = &other;
            }
        }
        if (next != nullptr) {
            return next;
        }
    }
    return nullptr;
}

} // namespace tilewright::catan::own
