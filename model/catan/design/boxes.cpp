#include "model/catan/design/boxes.h"

#include <cstdlib>

namespace tilewright::catan {
namespace {

/// What the boxes hold beyond the map's needs; negative where they are short.
class Spares {
public:
    Spares(Inventory owned, const Scenario& scenario) : left_(std::move(owned)) {
        for (const auto& [component, count] : neededFromBoxes(scenario)) {
            left_[component] -= count;
        }
    }

    int of(const Component& component) const { return countIn(left_, component); }
    void take(const Component& component) { --left_[component]; }
    void giveBack(const Component& component) { ++left_[component]; }

    /// If `value` is short, makes it the spare choice that `rank` puts first.
    template <typename T, typename Choices, typename Rank>
    void exchange(T& value, const Choices& choices, const Rank& rank) {
        if (of(value) >= 0) {
            return;
        }
        const T best =
            std::ranges::min(choices, {}, [&](T choice) { return std::pair(of(choice) <= 0, rank(choice)); });
        if (of(best) > 0) {
            giveBack(std::exchange(value, best));
            take(best);
        }
    }

private:
    Inventory left_;
};

void exchangeTerrain(Hex& hex, Spares& spares) {
    constexpr std::array plain{Terrain::Forest,    Terrain::Pasture, Terrain::Fields, Terrain::Hills,
                               Terrain::Mountains, Terrain::Gold,    Terrain::Desert};
    if (hex.own) {
        return;
    }
    spares.exchange(hex.terrain, plain, [&](Terrain terrain) {
        return resourceOf(terrain) ? -spares.of(terrain) : terrain == Terrain::Desert ? 1 : 0;
    });
    if (!takesNumber(hex.terrain) && hex.number) {
        spares.giveBack(*std::exchange(hex.number, std::nullopt));
    } else if (takesNumber(hex.terrain) && !hex.number) {
        hex.number = std::ranges::max(validNumbers, {}, [&](Number number) { return spares.of(number); });
        spares.take(*hex.number);
    }
}

void exchangeNumber(Hex& hex, Spares& spares) {
    if (hex.number) {
        const int pips = hex.number->pips();
        spares.exchange(*hex.number, validNumbers, [&](Number number) { return std::abs(number.pips() - pips); });
    }
}

} // namespace

tl::expected<Scenario, Text> fittedTo(const Inventory& owned, const Scenario& scenario, Movables movable) {
    const Board board(scenario.hexes);
    const Freedom freedom(scenario, board, movable);
    Spares spares(owned, scenario);
    Scenario fitted = scenario;
    // A volcano is the point of its scenario, and its number must stay its own.
    const auto exchangeOn = [&](const std::vector<Board::Index>& tiles, void (*exchange)(Hex&, Spares&)) {
        for (const Board::Index tile : tiles) {
            if (const Hex& hex = board.tiles()[tile].hex; hex.terrain != Terrain::Volcano) {
                fitted.hexes.edit(hex.at, [&](Hex& edited) { exchange(edited, spares); });
            }
        }
    };
    exchangeOn(freedom.terrains, exchangeTerrain);
    exchangeOn(freedom.numbers, exchangeNumber);
    for (const std::size_t harbour : freedom.harbours) {
        spares.exchange(fitted.harbours[harbour].trade, every<Trade>, [&](Trade trade) { return -spares.of(trade); });
    }

    std::vector<Text> lacking;
    for (const auto& [component, needed] : neededFromBoxes(fitted)) {
        if (groupOf(component) <= ComponentGroup::Harbours && needed > countIn(owned, component)) {
            lacking.emplace_back("{} ({} of {})", fullNameOf(component), countIn(owned, component), needed);
        }
    }
    if (constexpr std::size_t shown = 4; lacking.size() > shown + 1) {
        const Text rest("{} other kinds of piece", lacking.size() - shown);
        lacking.resize(shown);
        lacking.push_back(rest);
    }
    if (!lacking.empty()) {
        return tl::unexpected(
            Text("Your boxes hold too few {}, and nothing spare can take their place", Text::list(lacking)));
    }
    return fitted;
}

std::vector<Box> sharesOf(const std::vector<Box>& boxes, const Scenario& scenario) {
    const Inventory needed = neededFromBoxes(scenario);
    std::vector<Box> shares;
    Inventory held;
    Inventory taken;
    for (const Box& box : boxes) {
        for (const auto& [component, count] : box.contents) {
            held[component] += count;
        }
        Box share{box.id, box.name};
        for (const auto& [component, count] : usableIn(scenario, held)) {
            if (const int more = std::min(count, countIn(needed, component)) - taken[component]; more > 0) {
                taken[component] += share.contents[component] = more;
            }
        }
        if (!share.contents.empty()) {
            shares.push_back(std::move(share));
        }
    }
    return shares;
}

std::vector<Box> publishedBoxesFor(const Scenario& scenario, const Library& bundled) {
    constexpr int playersInBox = 4;
    std::vector<Box> boxes;
    const auto addIfItGives = [&](const std::string& id, bool (*isReason)(const Component&)) {
        boxes.push_back(*std::ranges::find(bundled.boxes, id, &Box::id));
        const std::vector<Box> shares = sharesOf(boxes, scenario);
        const bool gives = !shares.empty() && shares.back().id == id &&
                           std::ranges::any_of(shares.back().contents, isReason, &Inventory::value_type::first);
        if (!gives) {
            boxes.pop_back();
        }
        return gives;
    };
    // Nobody buys a box for its hexes, tokens or harbours, since the kit has those.
    const auto isPiece = [](const Component& component) { return groupOf(component) > ComponentGroup::Harbours; };
    const auto isCard = [](const Component& component) {
        const auto* extra = std::get_if<Extra>(&component);
        return extra != nullptr && usualCards.contains(*extra);
    };
    for (const std::string id : {"base", "seafarers", "cities-and-knights", "traders-and-barbarians"}) {
        if (addIfItGives(id, isPiece)) {
            addIfItGives(id + "-5-6", scenario.players.most > playersInBox ? +isPiece : +isCard);
        }
    }
    return boxes;
}

bool holdDevelopmentCards(const std::vector<Box>& boxes, const Contents& contents) {
    const bool extended = std::ranges::count(boxes, "base-5-6", &Box::id) > 0;
    return std::ranges::all_of(contents.decks[Deck::Development].cards, [&](Card card) {
        const int boxed = card >= Card::Added          ? 0
                          : card == Card::Knight       ? (extended ? 20 : 14)
                          : card == Card::VictoryPoint ? 5
                          : extended                   ? 3
                                                       : 2;
        return contents.cards[card].copies <= boxed;
    });
}

} // namespace tilewright::catan
