#include "model/playtest/report/sections.h"

#include <cmath>

namespace tilewright::playtest {
namespace {

/// What one seat has of something, beside the mean of the others.
struct Edge {
    Text label;
    double own = 0;
    double others = 0;

    double size() const { return own - others; }
    Text figures() const { return Text("{} against {}", figureOf(own, Unit::Mean), figureOf(others, Unit::Mean)); }
};

/// For a quantity with an item for each seat, or several. The largest, unless none is clear.
std::optional<Edge> clearestEdge(const Results& results, Quantity quantity, std::size_t seat) {
    const Figures figures = results.figuresOf(quantity, true);
    const auto seats = static_cast<std::size_t>(results.settings.players);
    std::optional<Edge> best;
    for (std::size_t first = 0; first + seats <= figures.size(); first += seats) {
        const Estimate& own = figures[first + seat].estimate;
        Edge edge{figures[first].measure.label, own.value};
        for (std::size_t other = 0; other < seats; ++other) {
            edge.others += other == seat ? 0 : figures[first + other].estimate.value / static_cast<double>(seats - 1);
        }
        best = own.low > edge.others && (!best || edge.size() > best->size()) ? edge : best;
    }
    return best;
}

/// Whether the seat clearly wins less without the designer's additions.
std::optional<Estimate> lowerPlainShare(const Findings& findings, std::size_t seat) {
    const std::string item = std::to_string(seat + 1);
    const std::optional<Estimate> plain = findings.plain && findings.plain->results
                                              ? findings.plain->results->figureOf(Quantity::Wins, item)
                                              : std::nullopt;
    return plain && differenceOf(*plain, *findings.results.figureOf(Quantity::Wins, item)).low > 0 ? plain
                                                                                                   : std::nullopt;
}

Text causeOfFavour(const Findings& findings, std::size_t seat, bool isAdditions) {
    const Results& results = findings.results;
    constexpr double muchMoreOften = 1.5;
    if (const auto rule = clearestEdge(results, Quantity::SeatFirings, seat);
        rule && isAdditions && rule->own > muchMoreOften * rule->others) {
        return Text("The likely cause is “{}”, which it gets more often than the others: {} times a game.", rule->label,
                    rule->figures());
    }
    constexpr double partOfATurn = 0.2;
    if (const auto tiles = clearestEdge(results, Quantity::SeatTiles, seat); tiles && tiles->size() > partOfATurn) {
        const int players = results.settings.players;
        const auto over = std::lround(tiles->own + tiles->others * (players - 1)) % players;
        return Text("The likely cause is that it lays more tiles than the others: {}.{}", tiles->figures(),
                    over == 0 ? Text()
                              : Text(" With {} more or {} fewer, all would lay as many.",
                                     Text::counted(players - over, "{} tile", "{} tiles"), over));
    }
    constexpr double halfAPip = 0.5;
    if (const auto pips = clearestEdge(results, Quantity::SeatOpening, seat); pips && pips->size() > halfAPip) {
        return Text("The likely cause is that it starts on richer corners than the others: {} pips.", pips->figures());
    }
    return !results.figuresOf(Quantity::SeatOpening).empty()
               ? Text("Its corners have no more pips, so the likely cause is their mix of resources or the room round "
                      "them.")
               : Text("It lays no more tiles, so the likely cause is its place in the order of play.");
}

} // namespace

std::vector<Text> whyFavoured(const Findings& findings) {
    const Results& results = findings.results;
    const std::optional<std::size_t> seat = favouredSeat(results);
    if (!seat) {
        return {};
    }
    const std::optional<Estimate> plain = lowerPlainShare(findings, *seat);
    const Text wins = phraseOf(results.figuresOf(Quantity::Wins)[*seat].estimate, Unit::Share);
    std::vector sentences{plain ? Text("Your additions favour seat {}: it wins {}, and {} without them.", *seat + 1,
                                       wins, phraseOf(*plain, Unit::Share))
                                : Text("Seat {} is favoured, with {} of the wins.", *seat + 1, wins),
                          causeOfFavour(findings, *seat, plain || !findings.plain || !findings.plain->results)};
    if (const auto source = clearestEdge(results, Quantity::SeatPoints, *seat)) {
        sentences.emplace_back("It gains most in points from {}: {}.", source->label, source->figures());
    }
    if (!results.figuresOf(Quantity::SeatOpening).empty()) {
        sentences.emplace_back("Tuning the map may even that out.");
    }
    return sentences;
}

Text whySetAside(const Results& results, const Measure& tile) {
    const std::optional<Estimate> byRule = results.figureOf(Quantity::SetAsideByRule, tile.item);
    const std::optional<Estimate> laid = results.figureOf(Quantity::SetAsideAfter, tile.item);
    if (!byRule || !laid) {
        return {};
    }
    return byRule->value > 0.5 ? Text("The likely cause is a rule of placement: mostly its edges did fit somewhere, "
                                      "but it was not allowed there.")
                               : Text("The likely cause is its edges ({}): with {} tiles on the table, on average, no "
                                      "open place suited them. "
                                      "More tiles with such edges would help, or one in the starting layout.",
                                      tile.remark, std::lround(laid->value));
}

} // namespace tilewright::playtest
