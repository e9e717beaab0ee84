#include "views/print/playtest/charts.h"

#include "model/files/files.h"
#include "model/playtest/report/phrases.h"
#include "views/art/catan/geometry.h"
#include "views/art/catan/map_painter.h"
#include "views/art/strokes.h"
#include "views/print/text/flow.h"

#include <cmath>

namespace tilewright::print {
namespace {

/// Light and dark, so that they stay apart in grey.
constexpr std::array<QColor, 2> seriesColours{{{0x4f, 0x9c, 0xbf}, {0xf0, 0xcf, 0x7a}}};
constexpr Style chartStyle{.size = 2.6};
constexpr double chartLine = 3.9;

/// A chart as it is put together from the top down.
class Sketch {
public:
    Sketch(const Text& title, double width) : width_(width) {
        QString heading = translated(title);
        heading.replace(0, 1, heading.left(1).toUpper());
        for (const Drawing& line : linesOf(heading, {art::Typeface::BodyBold, 2.7, quiet}, width)) {
            items_.push_back({line, {0, top}});
            top += chartLine;
        }
        top += 0.8;
    }

    void write(const QString& text, const QRectF& box, Qt::Alignment alignment = Qt::AlignLeft) {
        items_.push_back({label(text, chartStyle.aligned(alignment), box.width()),
                          {box.left(), box.center().y() - chartStyle.lineHeight() / 2 + 0.1}});
    }

    void fill(const QRectF& box, const QBrush& brush) {
        add({[box, brush](QPainter& painter) { painter.fillRect(box.normalized(), brush); }});
    }

    void rule(const QLineF& line, const QColor& colour, double thickness) {
        add({[=](QPainter& painter) {
            painter.setPen(QPen(colour, thickness, Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(line);
        }});
    }

    void add(Item item) { items_.push_back(std::move(item)); }
    Illustration finished() && { return {grouped(std::move(items_)), {0, 0, width_, top + 1}}; }

    /// Where the next part goes.
    double top = 0;

private:
    double width_;
    std::vector<Item> items_;
};

QString figureText(double value, playtest::Unit unit) {
    return translated(figureOf(value, unit));
}

void addKey(Sketch& sketch, const std::vector<Text>& series, double width) {
    const double pitch = width / static_cast<double>(series.size());
    for (std::size_t index = 0; index < series.size(); ++index) {
        const double left = pitch * static_cast<double>(index);
        sketch.fill({left, sketch.top + 0.6, 2.6, 2.6}, seriesColours.at(index));
        sketch.write(translated(series[index]), {left + 3.6, sketch.top, pitch - 3.6, chartLine});
    }
    sketch.top += chartLine + 0.8;
}

QColor heatColour(double strength) {
    const auto mix = [&](float cool, float hot) { return cool + (hot - cool) * static_cast<float>(strength); };
    return QColor::fromRgbF(mix(1, 0.65F), mix(0.9F, 0.05F), mix(0.45F, 0.12F));
}

} // namespace

Illustration pictureOf(const playtest::BarChart& chart, double width) {
    Sketch sketch(chart.title, width);
    if (!chart.series.empty()) {
        addKey(sketch, chart.series, width);
    }
    double least = 0;
    double most = chart.reference.value_or(1e-9);
    qsizetype longest = 0;
    for (const playtest::BarChart::Row& row : chart.rows) {
        longest = std::max(longest, translated(row.label).size());
        for (const playtest::Estimate& bar : row.bars) {
            least = std::min(least, bar.value < 0 ? bar.low : 0);
            most = std::max(most, bar.high);
        }
    }
    constexpr double figureWidth = 11;
    const double labelWidth = std::min(0.47 * width, 1.55 * static_cast<double>(longest) + 1);
    const auto along = [&](double value) {
        const double room = width - labelWidth - figureWidth - 2;
        return labelWidth + 1 + room * (std::max(value, least) - least) / (most - least);
    };
    const double first = sketch.top;
    for (const playtest::BarChart::Row& row : chart.rows) {
        const double pitch = row.bars.size() == 1 ? chartLine : 3;
        sketch.write(translated(row.label), {0, sketch.top, labelWidth, pitch * static_cast<double>(row.bars.size())});
        for (std::size_t index = 0; index < row.bars.size(); ++index, sketch.top += pitch) {
            const playtest::Estimate& bar = row.bars[index];
            const double middle = sketch.top + pitch / 2;
            sketch.fill({QPointF(along(0), middle - 1.35), QPointF(along(bar.value), middle + 1.35)},
                        seriesColours.at(index));
            sketch.rule({along(bar.low), middle, along(bar.high), middle}, art::palette::ink, 0.25);
            for (const double end : {bar.low, bar.high}) {
                sketch.rule({along(end), middle - 0.6, along(end), middle + 0.6}, art::palette::ink, 0.2);
            }
            sketch.write(figureText(bar.value, chart.unit), {width - figureWidth, sketch.top, figureWidth, pitch},
                         Qt::AlignRight);
        }
        sketch.top += row.bars.size() == 1 ? 0 : 1;
    }
    sketch.rule({along(0), first, along(0), sketch.top}, quiet, 0.15);
    if (chart.reference) {
        sketch.rule({along(*chart.reference), first - 0.5, along(*chart.reference), sketch.top + 0.5}, accent, 0.25);
    }
    return std::move(sketch).finished();
}

Illustration pictureOf(const playtest::Histogram& histogram, double width) {
    // The rare extremes share the bars at the ends, or they would squeeze all the rest.
    const int least = playtest::quantileOf(histogram.counts, 0.002);
    const int most = playtest::quantileOf(histogram.counts, 0.998);
    constexpr int mostBars = 30;
    const int step = (most - least) / mostBars + 1;
    std::vector<long long> bars(static_cast<std::size_t>((most - least) / step + 1));
    for (const auto& [value, count] : histogram.counts) {
        bars[static_cast<std::size_t>((std::clamp(value, least, most) - least) / step)] += count;
    }
    Sketch sketch(histogram.title, width);
    constexpr double height = 18;
    const double foot = sketch.top + height;
    const double pitch = (width - 6) / static_cast<double>(bars.size());
    const auto tallest = static_cast<double>(std::ranges::max(bars));
    const auto labelEvery = static_cast<std::size_t>(std::ceil(9 / pitch));
    for (std::size_t index = 0; index < bars.size(); ++index) {
        const double left = 3 + pitch * static_cast<double>(index);
        sketch.fill({left + 0.15, foot, pitch - 0.3, -height * static_cast<double>(bars[index]) / tallest},
                    seriesColours[0]);
        if (index % labelEvery == 0) {
            const double middle = step == 1 ? left + pitch / 2 : left;
            sketch.rule({middle, foot, middle, foot + 0.7}, quiet, 0.15);
            sketch.write(QString::number(least + step * static_cast<int>(index)),
                         {middle - 6, foot + 0.7, 12, chartLine}, Qt::AlignHCenter);
        }
    }
    sketch.rule({0, foot, width, foot}, quiet, 0.15);
    sketch.top = foot + chartLine;
    return std::move(sketch).finished();
}

Illustration pictureOf(const playtest::HeatMap& heat, const catan::Scenario& map, double width) {
    const double hottest = std::ranges::max(heat.corners, {}, &std::pair<catan::Corner, double>::second).second;
    const QRectF extent = art::extentOf(map);
    const Drawing heated = [=](QPainter& painter) {
        art::drawMap(painter, map);
        painter.fillRect(extent, art::faded(Qt::white, 0.45F));
        for (const auto& [corner, value] : heat.corners) {
            const double strength = value / hottest;
            art::fillOutlined(painter, art::disc(3 + 16 * std::sqrt(strength), art::positionOf(corner)),
                              heatColour(strength), 0.8);
        }
    };
    Sketch sketch(heat.title, width);
    const QRectF frame(0, sketch.top, width, std::min(width * extent.height() / extent.width(), 1.2 * width));
    sketch.add(fitted({heated, extent}, frame));
    sketch.top = frame.bottom() + 1;
    QLinearGradient scale(width / 4, 0, 3 * width / 4, 0);
    scale.setStops({{0, heatColour(0)}, {1, heatColour(1)}});
    sketch.fill({width / 4, sketch.top + 0.8, width / 2, chartLine - 1.6}, scale);
    sketch.write(figureText(0, heat.unit), {0, sketch.top, width / 4 - 1.5, chartLine}, Qt::AlignRight);
    sketch.write(figureText(hottest, heat.unit), {3 * width / 4 + 1.5, sketch.top, width / 4 - 1.5, chartLine});
    sketch.top += chartLine;
    return std::move(sketch).finished();
}

} // namespace tilewright::print
