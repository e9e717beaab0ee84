#include "model/catan/design/boxes.h"

#include "model/catan/design/freedom.h"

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

tl::expected<Scenario, Text> fittedTo(const Inventory& owned, const Scenario& scenario) {
    const Board board(scenario.hexes);
    const Freedom freedom(scenario, board);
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

} // namespace tilewright::catan
