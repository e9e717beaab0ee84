#pragma once

#include "model/playtest/report/phrases.h"
#include "model/playtest/report/report.h"

/// The parts of a report. Each is empty where its quantities were not measured.
namespace tilewright::playtest {

using Figures = std::vector<Results::ItemEstimate>;

/// Adds a sentence whose one argument is the quantity with its interval, if it has one.
void say(Section& section, const Results& results, Quantity quantity, const char* sentence);

/// Adds the sentences as one paragraph, if there are any.
void addParagraph(Section& section, const std::vector<Text>& sentences);

BarChart chartOf(Quantity quantity, const Figures& figures);

/// Two bars for each item that both have, unless it is 0 in both.
BarChart pairedChartOf(Text title, const Figures& first, const Figures& second, std::vector<Text> series);

/// The largest first, or the smallest with a negative sign. Of many, only the first few.
Figures leading(const Figures& figures, std::size_t most, double sign = 1);

/// "seat 1, 31 % (28 to 34)".
Text phraseOf(const Results::ItemEstimate& figure);

/// A figure that two runs give otherwise, beyond chance.
struct Difference {
    Text title;
    Text before;
    Text after;
};

std::vector<Difference> clearDifferences(const Results& first, const Results& second);

/// Empty unless a seat is favoured.
std::vector<Text> whyFavoured(const Findings& findings);
/// Empty if the tile was set aside too rarely to say.
Text whySetAside(const Results& results, const Measure& tile);

Section ideaOf(const Findings& findings);
Section differencesOf(const Results& first, const Results& second);
Section sweptSectionOf(const Findings& findings);

Text methodOf(const Results& results);
Section caveatsOf(const Results& results);
std::vector<Section> catanSectionsOf(const Results& results);
std::vector<Section> carcassonneSectionsOf(const Results& results);

} // namespace tilewright::playtest
