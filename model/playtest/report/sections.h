#pragma once

#include "model/playtest/report/phrases.h"
#include "model/playtest/report/report.h"

/// The parts of a report. Each is empty where its quantities were not measured.
namespace tilewright::playtest {

using Figures = std::vector<Results::ItemEstimate>;

/// Adds a sentence whose one argument is the quantity with its interval, if it has one.
void say(Section& section, const Results& results, Quantity quantity, const char* sentence);

BarChart chartOf(Quantity quantity, const Figures& figures);

/// Two bars for each item that both have, unless it is 0 in both.
BarChart pairedChartOf(Text title, const Figures& first, const Figures& second, std::vector<Text> series);

/// The largest first, or the smallest with a negative sign. Of many, only the first few.
Figures leading(const Figures& figures, std::size_t most, double sign = 1);

/// "seat 1, 31 % (28 to 34)".
Text phraseOf(const Results::ItemEstimate& figure);

Text methodOf(const Results& results);
Section caveatsOf(const Results& results);
std::vector<Section> catanSectionsOf(const Results& results);
std::vector<Section> carcassonneSectionsOf(const Results& results);

} // namespace tilewright::playtest
