#pragma once

#include "model/playtest/findings.h"

/// A playtest's results in sentences and charts. A sentence claims a difference only where the intervals bear it out.
namespace tilewright::playtest {

struct BarChart {
    struct Row {
        Text label;
        /// One for each series.
        std::vector<Estimate> bars;
    };

    Text title;
    Unit unit = Unit::Mean;
    /// What the bars of a row are. Empty if each row has one.
    std::vector<Text> series;
    std::vector<Row> rows;
    /// Where to draw a line, such as an even share.
    std::optional<double> reference;
};

struct Histogram {
    Text title;
    Counts counts;
};

struct HeatMap {
    Text title;
    Unit unit = Unit::Mean;
    std::vector<std::pair<catan::Corner, double>> corners;
};

using Chart = std::variant<BarChart, Histogram, HeatMap>;

struct Section {
    Text title;
    std::vector<Text> sentences;
    std::vector<Chart> charts;
};

struct Report {
    /// How the games were played.
    Text method;
    /// The last says what bots cannot tell.
    std::vector<Section> sections;
};

/// It opens with what was asked for, if that was a sweep or a comparison, and then with what the additions changed.
Report reportOf(const Findings& findings);

/// The seat, from 0, that clearly wins more than its share. Nothing where the seats have different bots.
std::optional<std::size_t> favouredSeat(const Results& results);

} // namespace tilewright::playtest
