#include "model/catan/modules/cities_and_knights/cities_and_knights.h"

#include "model/catan/modules/in_play.h"

#include <algorithm>
#include <vector>

namespace tilewright::catan::cities_and_knights {
namespace {

void addTracks(const Options& chosen, Contents& contents) {
    const auto add = [&](const char* good, const char* motif, Tint tint, const char* track, const char* name,
                         Tint back) {
        contents.goods.add({.key = good,
                            .name = Text(good),
                            .look = Motif{motif},
                            .tint = tint,
                            .supply = chosen[commodities],
                            .remark = Text("Commodity"),
                            .boxedAs = Extra::CommodityCard});
        contents.decks.add({.key = track,
                            .name = Text(name),
                            .unseen = Text("a progress card"),
                            .look = Motif{motif},
                            .tint = back,
                            .boxedAs = Extra::ProgressCard});
    };
    add(translatable("paper"), "scroll", Tint::Leaf, "science", "Science", Tint::Pine);
    add("cloth", "carcassonne/cloth", Tint::Wheat, "trade", "Trade", Tint::Earth);
    add("coin", "coin", Tint::Water, "politics", "Politics", Tint::Navy);
}

void addContents(const Scenario& scenario, Contents& contents) {
    const Options& chosen = scenario.options;
    contents.decks[Deck::Development].isInPlay = false;
    contents.secondBuilding = PieceId::City;
    contents.pieces[PieceId::Wall].stock = chosen[walls];
    addTracks(chosen, contents);
    addProgressCards(contents);
    // A player's knights take the three strengths in turn.
    contents.pieces.add({.key = "knight",
                         .name = Text("knight"),
                         .several = "{} knights",
                         .look = PieceKind::Knight,
                         .stock = chosen[knights],
                         .price = {{Good::Wool, 1}, {Good::Ore, 1}},
                         .boxedAs = PieceKind::Knight,
                         .rank = 50,
                         .turnsOver = true,
                         .nameOfCopy = [](int copy) { return Text("Knight {}", copy % mightiest + 1); }});
    contents.figures.add({.key = "merchant", .name = Text("the merchant"), .look = Motif{"merchant"}, .bearing = 135});
    contents.prices.add({translatable("activation"), {{Good::Grain, 1}}});
    contents.prices.add({translatable("medicine"), {{Good::Grain, 1}, {Good::Ore, 2}}});
    contents.scores.add({"metropolises", Text("metropolises")});
    contents.scores.add({"defender", Text("defending Catan")});
    contents.scores.add({"progress_cards", Text("progress cards")});
    contents.scores.add({"merchant", Text("the merchant")});
}

void addPoints(const Scenario& scenario, int cities, std::vector<PointSource>& sources) {
    // Progress cards are drawn for improvements, and only a city can make those.
    if (cities > 0) {
        sources.push_back({Text("metropolises"),
                           towerPoints * (volcano::hasCapitals(scenario) ? cities : std::min(cities, trackCount))});
        sources.push_back({Text("the Printer and the Constitution"), 2});
        sources.push_back({Text("the merchant"), 1});
    }
    if (hasCornerKnights(scenario)) {
        sources.push_back(
            {Text("Defender of Catan cards and 1 for each further defence"), scenario.options[defenderCards], true});
    }
}

} // namespace

RuleModule rules() {
    return {.facts = {.word = {moduleKey, "Cities & Knights"},
                      .summary = "Commodities, city improvements, progress cards, walls and knights.",
                      .options = {&knights, &walls, &commodities, &defenderCards}},
            .addContents = addContents,
            .install = install,
            .explain = explain,
            .checkPlacement = checkPlacement,
            .addPoints = addPoints};
}

} // namespace tilewright::catan::cities_and_knights
