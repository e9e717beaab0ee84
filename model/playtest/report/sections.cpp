#include "model/playtest/report/sections.h"

#include <numeric>

namespace tilewright::playtest {

void say(Section& section, const Results& results, Quantity quantity, const char* sentence) {
    if (const std::optional<Estimate> estimate = results[quantity]) {
        section.sentences.emplace_back(sentence, phraseOf(*estimate, unitOf(quantity)));
    }
}

void addParagraph(Section& section, const std::vector<Text>& sentences) {
    Text paragraph;
    for (const Text& sentence : sentences) {
        paragraph = paragraph.empty() ? sentence : sentence.empty() ? paragraph : Text("{} {}", paragraph, sentence);
    }
    if (!paragraph.empty()) {
        section.sentences.push_back(paragraph);
    }
}

BarChart chartOf(Quantity quantity, const Figures& figures) {
    BarChart chart{Text("{}", quantity), unitOf(quantity)};
    for (const auto& [measure, estimate] : figures) {
        chart.rows.push_back({measure.label, {estimate}});
    }
    return chart;
}

BarChart pairedChartOf(Text title, const Figures& first, const Figures& second, std::vector<Text> series) {
    BarChart chart{std::move(title), Unit::Mean, std::move(series)};
    for (const Results::ItemEstimate& one : first) {
        const auto other =
            std::ranges::find(second, one.measure.item, [](const auto& each) { return each.measure.item; });
        if (other != second.end() && (one.estimate.value != 0 || other->estimate.value != 0)) {
            chart.unit = unitOf(one.measure.quantity);
            chart.rows.push_back({one.measure.label, {one.estimate, other->estimate}});
        }
    }
    return chart;
}

Figures leading(const Figures& figures, std::size_t most, double sign) {
    std::vector<std::size_t> order(figures.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return -sign * figures[index].estimate.value; });
    Figures first;
    for (const std::size_t index : std::span(order).first(std::min(most, order.size()))) {
        first.push_back(figures[index]);
    }
    return first;
}

Text phraseOf(const Results::ItemEstimate& figure) {
    return Text("{} with {}", figure.measure.label, phraseOf(figure.estimate, unitOf(figure.measure.quantity)));
}

Text methodOf(const Results& results) {
    const Settings& settings = results.settings;
    std::vector<Text> bots;
    for (std::size_t seat = 0; seat < (settings.bots.size() == 1 ? 1U : static_cast<std::size_t>(settings.players));
         ++seat) {
        const Bot bot = settings.botAt(seat);
        bots.push_back(bot == Bot::Search ? Text("search at effort {}", settings.effort) : Text("{}", bot));
    }
    return Text("{} between {} bots ({}), with seed {}. Brackets and whiskers are 95\u00a0% intervals.",
                Text::counted(results.tally.games, "{} game", "{} games"), settings.players, Text::list(bots),
                settings.seed);
}

Section caveatsOf(const Results& results) {
    Section section{Text("What bots cannot tell")};
    std::ranges::transform(results.unplayed, std::back_inserter(section.sentences), &Unplayed::sentence);
    section.sentences.emplace_back("Bots do not haggle, bluff, make pacts or get bored. "
                                   "They cannot say whether the game is fun, or how long a turn takes at your table.");
    section.sentences.emplace_back(
        std::ranges::count(results.settings.bots, Bot::Random) > 0
            ? "Random bots have no plan: they show what can happen, not what people would do."
            : "These bots look a few turns ahead at most, and may miss a long plan that a clever player would find.");
    return section;
}

} // namespace tilewright::playtest
