#include "model/playtest/report/sections.h"

#include <cmath>
#include <ranges>
#include <set>

namespace tilewright::playtest {
namespace {

constexpr std::size_t mostNamed = 3;
constexpr std::size_t mostCharted = 20;
/// The shares that count as always, at the low end of their intervals.
constexpr double alwaysWins = 0.85;
constexpr double alwaysTaken = 0.97;

void compareWithPlain(Section& section, const Results& results, const Results& plain, std::optional<int> target) {
    struct Wording {
        Quantity quantity;
        const char* name;
        const char* more;
        const char* less;
    };
    static constexpr std::array<Wording, 3> wordings{
        {{Quantity::Turns, "the length", "Your additions make a game longer: {} turns, against {} without them.",
          "Your additions make a game shorter: {} turns, against {} without them."},
         {Quantity::WinningScore, "the winning score", "They raise the winning score to {}, from {}.",
          "They lower the winning score to {}, from {}."},
         {Quantity::Margin, "the margin", "The winner ends further ahead: by {} points, against {}.",
          "Games are closer: the winner ends {} points ahead, against {}."}}};
    std::vector<Text> changed;
    std::vector<Text> unchanged;
    bool keepsLength = false;
    for (const Wording& wording : wordings) {
        const std::optional<Estimate> with = results[wording.quantity];
        const std::optional<Estimate> without = plain[wording.quantity];
        if (with && without && differenceOf(*without, *with).excludes(0)) {
            changed.emplace_back(with->value > without->value ? wording.more : wording.less,
                                 figureOf(with->value, Unit::Mean), figureOf(without->value, Unit::Mean));
        } else if (with && without) {
            keepsLength |= wording.quantity == Quantity::Turns;
            unchanged.emplace_back("{} ({}, against {})", Text(wording.name), figureOf(with->value, Unit::Mean),
                                   figureOf(without->value, Unit::Mean));
        }
    }
    if (!unchanged.empty()) {
        changed.insert(keepsLength ? changed.begin() : changed.end(),
                       Text(keepsLength
                                ? "Against the same game without your additions, there is no clear change in {}."
                                : "There is no clear change in {}.",
                            Text::list(unchanged)));
    }
    if (target) {
        changed.emplace_back("Without them your target is out of reach, so those games went to {} points.", *target);
    }
    addParagraph(section, changed);
}

/// The scenario's items that the plain game lacks.
Figures added(const Findings& findings, Quantity quantity, bool jointly = false) {
    Figures figures;
    if (findings.plain && findings.plain->results) {
        std::set<std::string_view> usual;
        for (const Measure& measure : findings.plain->results->measures) {
            if (measure.quantity == quantity) {
                usual.insert(measure.item);
            }
        }
        std::ranges::copy_if(findings.results.figuresOf(quantity, jointly), std::back_inserter(figures),
                             [&](const auto& figure) { return !usual.contains(figure.measure.item); });
    }
    return figures;
}

/// A designer's own piece is a rule too.
Figures rulesAndPieces(const Findings& findings, Quantity ofRules, Quantity ofPieces) {
    Figures figures = findings.results.figuresOf(ofRules);
    for (const Results::ItemEstimate& piece : added(findings, ofPieces)) {
        if (std::ranges::none_of(figures,
                                 [&](const auto& rule) { return rule.measure.label == piece.measure.label; })) {
            figures.push_back(piece);
        }
    }
    return figures;
}

void addWorth(Section& section, const Findings& findings) {
    const Results& results = findings.results;
    const Figures leads = rulesAndPieces(findings, Quantity::RuleLead, Quantity::PieceLead);
    Figures surest;
    // By the end of its interval that is nearer to nothing, so that a rare rule does not lead by luck.
    for (const auto& [measure, lead] : leads) {
        surest.push_back({measure, {std::max({lead.low, -lead.high, 0.0})}});
    }
    std::vector<Text> sentences;
    for (const auto& [measure, ignored] : leading(surest, mostNamed)) {
        const bool isRule = measure.quantity == Quantity::RuleLead;
        const Text wins =
            phraseOf(*results.figureOf(isRule ? Quantity::RuleWins : Quantity::PieceWins, measure.item), Unit::Share);
        const std::optional<Estimate> gain = isRule ? results.figureOf(Quantity::RuleGain, measure.item) : std::nullopt;
        sentences.push_back(gain && gain->value != 0
                                ? Text("“{}” is worth {} points each time, and whoever gets the most from it wins {}.",
                                       measure.label, figureOf(std::round(10 * gain->value) / 10, Unit::Mean), wins)
                                : Text("Whoever gets “{}” most often wins {}.", measure.label, wins));
    }
    if (!sentences.empty()) {
        sentences.emplace_back("An even share is {}, but a player who is ahead anyway often gets more.",
                               figureOf(1.0 / results.settings.players, Unit::Share));
    }
    addParagraph(section, sentences);
    if (leads.size() > 1) {
        BarChart chart = chartOf(Quantity::RuleLead, leading(leads, mostCharted));
        chart.title = Text("how far whoever gets it most ends ahead of the average rival, in points");
        section.charts.emplace_back(std::move(chart));
    }
}

void addTiles(Section& section, const Findings& findings) {
    const Figures tiles = added(findings, Quantity::TileLead, true);
    std::vector<Text> sentences;
    for (const auto& [sign, sentence] :
         {std::pair(1, "The best of your tiles to draw is “{}”: its drawer ends {} points ahead."),
          {-1, "The worst of your tiles to draw is “{}”: its drawer ends {} points behind."}}) {
        for (const auto& [tile, lead] : leading(tiles, 1, sign)) {
            if (lead.excludes(0) && sign * lead.value > 0) {
                sentences.emplace_back(sentence, tile.label, figureOf(std::abs(lead.value), Unit::Mean));
            }
        }
    }
    if (sentences.empty() && !tiles.empty()) {
        sentences.emplace_back("None of your tiles is clearly better or worse to draw than an average one.");
    }
    constexpr double oftenSetAside = 0.01;
    for (const Results::ItemEstimate& tile : leading(added(findings, Quantity::SetAside), 1)) {
        if (tile.estimate.value >= oftenSetAside) {
            sentences.emplace_back("“{}” has to be set aside in {} of its draws.", tile.measure.label,
                                   phraseOf(tile.estimate, Unit::Share));
            sentences.push_back(whySetAside(findings.results, tile.measure));
        }
    }
    addParagraph(section, sentences);
}

void addIdleRules(Section& section, const Findings& findings) {
    const Results& results = findings.results;
    std::vector<Text> sentences;
    std::vector<Text> unfired;
    std::vector<Text> unwanted;
    for (const auto& [rule, fired] : results.figuresOf(Quantity::RuleFired)) {
        const auto idle = std::ranges::find(findings.idleRules, rule.item, &IdleRule::id);
        if (fired.value == 0) {
            (results.figureOf(Quantity::RuleTaken, rule.item) ? unwanted : unfired).emplace_back("“{}”", rule.label);
        } else if (idle != findings.idleRules.end()) {
            sentences.emplace_back("“{}” never matters: {} games in which it fired ended just the same without it.",
                                   rule.label, idle->games);
        }
    }
    if (!unfired.empty()) {
        sentences.emplace_back(unfired.size() == 1 ? "{} never matters: it did not fire in any game."
                                                   : "{} never matter: they did not fire in any game.",
                               Text::list(unfired));
    }
    if (!unwanted.empty()) {
        sentences.emplace_back(unwanted.size() == 1
                                   ? "{} never matters: it was on offer, but no bot thought it worth taking."
                                   : "{} never matter: they were on offer, but no bot thought them worth taking.",
                               Text::list(unwanted));
    }
    addParagraph(section, sentences);
}

void addSureThings(Section& section, const Findings& findings) {
    std::vector<Text> sentences;
    for (const auto& [action, wins] : rulesAndPieces(findings, Quantity::RuleWins, Quantity::PieceWins)) {
        if (action.isChosen && wins.low >= alwaysWins) {
            sentences.emplace_back(
                "“{}” all but always wins: whoever uses it most takes {} of games. Try a higher price or a limit.",
                action.label, phraseOf(wins, Unit::Share));
        }
    }
    std::vector<Text> certain;
    for (const auto& [action, taken] : findings.results.figuresOf(Quantity::RuleTaken)) {
        if (taken.low >= alwaysTaken) {
            certain.emplace_back("“{}”", action.label);
        }
    }
    if (!certain.empty()) {
        sentences.emplace_back("Bots take {} whenever they may, so that is hardly a choice.", Text::list(certain));
    }
    addParagraph(section, sentences);
}

void addDisagreements(Section& section, const Findings& findings) {
    const Results& results = findings.results;
    const std::optional<Estimate> agreement = results[Quantity::Agreement];
    if (!agreement) {
        return;
    }
    std::vector<Text> sentences{
        Text("Asked about the same positions, greedy and search play the same turn in {} of them.",
             phraseOf(*agreement, Unit::Share))};
    Figures gaps;
    for (const auto& [kind, greedy] : results.figuresOf(Quantity::GreedyTakes)) {
        if (const Estimate gap = differenceOf(greedy, *results.figureOf(Quantity::SearchTakes, kind.item));
            gap.excludes(0)) {
            gaps.push_back({kind, {std::abs(gap.value)}});
        }
    }
    for (const auto& [kind, gap] : leading(gaps, mostNamed)) {
        sentences.emplace_back(
            "They disagree on “{}”: where it is on offer, greedy takes it {} of the time and search {}.", kind.label,
            figureOf(results.figureOf(Quantity::GreedyTakes, kind.item)->value, Unit::Share),
            figureOf(results.figureOf(Quantity::SearchTakes, kind.item)->value, Unit::Share));
    }
    if (gaps.empty()) {
        sentences.emplace_back("There is no kind of move that one of them clearly takes more often.");
    }
    if (findings.greedy) {
        const std::vector<Difference> differences = clearDifferences(*findings.greedy, results);
        for (const Difference& each : differences | std::views::take(mostNamed)) {
            sentences.emplace_back("For {}, greedy bots give {} and these {}.", each.title, each.before, each.after);
        }
        if (differences.empty()) {
            sentences.emplace_back("The same games between greedy bots show no clear difference.");
        }
    }
    addParagraph(section, sentences);
}

} // namespace

Section ideaOf(const Findings& findings) {
    Section section{Text("What did my idea change?")};
    if (!findings.hasAdditions) {
        section.sentences.emplace_back("This scenario adds no rule, tile or piece to the published games, so there is "
                                       "no plainer version to set it against.");
    } else if (findings.plain && !findings.plain->results) {
        section.sentences.emplace_back(
            "There is nothing to set it against, since without your additions it cannot be played: {}.",
            findings.plain->results.error());
    } else if (findings.plain) {
        compareWithPlain(section, findings.results, *findings.plain->results, findings.plain->target);
    }
    addWorth(section, findings);
    addTiles(section, findings);
    addIdleRules(section, findings);
    addSureThings(section, findings);
    addParagraph(section, whyFavoured(findings));
    addDisagreements(section, findings);
    return section;
}

} // namespace tilewright::playtest
