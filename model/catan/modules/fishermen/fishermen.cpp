#include "model/catan/modules/fishermen/fishermen.h"

#include "model/catan/board.h"
#include "model/catan/set_ups.h"

#include <algorithm>
#include <array>
#include <map>
#include <span>
#include <vector>

namespace tilewright::catan::fishermen {
namespace {

void addContents(const Scenario& scenario, Contents& contents) {
    const Options& chosen = scenario.options;
    const Deck deck = contents.decks.add({.key = "fish",
                                          .name = Text("Fish"),
                                          .unseen = Text("a fish token"),
                                          .look = Motif{"fish"},
                                          .tint = Tint::Water,
                                          .boxedAs = Extra::FishToken,
                                          .unit = Text("fish")});
    contents.addCard({.key = "one-fish",
                      .name = Text("one fish"),
                      .deck = deck,
                      .copies = chosen[oneFishTokens],
                      .effect = always("Worth one fish."),
                      .worth = 1});
    contents.addCard({.key = "two-fish",
                      .name = Text("two fish"),
                      .deck = deck,
                      .copies = chosen[twoFishTokens],
                      .effect = always("Worth two fish."),
                      .worth = 2});
    contents.addCard({.key = "three-fish",
                      .name = Text("three fish"),
                      .deck = deck,
                      .copies = chosen[threeFishTokens],
                      .effect = always("Worth three fish."),
                      .worth = 3});
    contents.addCard(
        {.key = "old-boot",
         .name = Text("the old boot"),
         .deck = deck,
         .copies = chosen[oldBoot] ? 1 : 0,
         .effect = always("You need one more point to win, until you pass it to someone with at least your points."),
         .look = Motif{"boot"},
         .isShown = true});
}

// A fishing ground from the box marks each fishing hex.
void addComponents(const Scenario& scenario, Inventory& needed) {
    const auto fishingHexes =
        std::ranges::count_if(scenario.hexes, [](const Hex& hex) { return hex.fish.has_value(); });
    needed[Extra::FishingGround] = static_cast<int>(std::ssize(scenario.fishingGrounds) + fishingHexes);
}

} // namespace

std::vector<Corner> cornersPaidBy(const HexMap& hexes, const FishingGround& ground) {
    std::vector<Corner> paid{ground.corner};
    for (std::size_t way = 0; way < 3; ++way) {
        if (isCoast(hexes, edgesOf(ground.corner)[way])) {
            paid.push_back(neighbours(ground.corner)[way]);
        }
    }
    return paid;
}

std::map<Number, int> markersLacking(const Scenario& scenario, int boxed) {
    // The numbers in the box, and then in its extension for five and six players.
    constexpr std::array inBoxes{4, 5, 6, 8, 9, 10, 5, 9};
    std::map<Number, int> markers;
    for (const Scenario& plain : everySetUp(scenario)) {
        std::map<Number, int> used;
        const auto use = [&](Number number) { markers[number] = std::max(markers[number], ++used[number]); };
        for (const Hex* hex : distinctHexes(plain.hexes)) {
            if (hex->fish) {
                use(*hex->fish);
            }
        }
        std::ranges::for_each(plain.fishingGrounds, use, &FishingGround::number);
    }
    for (const int number : std::span(inBoxes).first(std::min(inBoxes.size(), static_cast<std::size_t>(boxed)))) {
        --markers[{number}];
    }
    return markers;
}

RuleModule rules() {
    return {.facts = {.word = {moduleKey, "Fishermen"},
                      .summary = "Fishing hexes, fishing grounds and the lake pay fish, which buy favours.",
                      .options = {&oneFishTokens, &twoFishTokens, &threeFishTokens, &oldBoot, &tokenLimit, &robberPrice,
                                  &stealPrice, &resourcePrice, &roadPrice, &cardPrice}},
            .addContents = addContents,
            .install =
                [](play::Rulebook& book) {
                    installFisheries(book);
                    installFavours(book);
                },
            .explain = explain,
            .checkPlacement = checkPlacement,
            .checkSetUp = checkSetUp,
            .addComponents = addComponents};
}

} // namespace tilewright::catan::fishermen
