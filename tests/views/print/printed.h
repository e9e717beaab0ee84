#pragma once

#include "tests/support/scenario_text.h"
#include "views/print/output/output.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

namespace tilewright::testing {

inline QByteArray outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(120'000) || process.exitCode() != 0) {
        qFatal("%s failed: %s", qPrintable(program), process.readAllStandardError().constData());
    }
    return process.readAllStandardOutput();
}

inline files::Library libraryOwning(const AnyScenario& scenario, const QStringList& boxes = {}) {
    files::Library library = files::libraryFor({scenario}, {});
    for (catan::Box& box : library.forCatan.boxes) {
        box.owned = boxes.contains(QString::fromStdString(box.id));
    }
    return library;
}

inline print::Kit kitFrom(const AnyScenario& scenario, const print::Settings& settings, const QStringList& boxes = {}) {
    auto kit = print::kitOf(scenario, libraryOwning(scenario, boxes), settings);
    if (!kit) {
        qFatal("%s", kit.error().str().c_str());
    }
    return std::move(*kit);
}

/// A kit's PDF, as Poppler reads it.
class Pdf {
public:
    Pdf(const AnyScenario& scenario, const print::Settings& settings, const QStringList& boxes = {})
        : path_(fileWith(folder_.filePath("kit.pdf"), print::pdfOf(kitFrom(scenario, settings, boxes)).value())) {}

    const QString& path() const { return path_; }

    /// Pages count from 1, and `scale` is in pixels to a millimetre.
    QImage picture(int page, double scale) const {
        const QString number = QString::number(page);
        return QImage::fromData(outputOf("pdftoppm", {"-r", QString::number(scale * print::inch), "-f", number, "-l",
                                                      number, "-thinlinemode", "shape", path_}))
            .convertToFormat(QImage::Format_RGB32);
    }

    /// Each page's lines, in the order drawn.
    QStringList pages() const {
        return QString::fromUtf8(outputOf("pdftotext", {"-raw", path_, "-"})).split('\f', Qt::SkipEmptyParts);
    }

    QString text() const { return pages().join(' ').simplified(); }

private:
    QTemporaryDir folder_;
    QString path_;
};

/// With the official rules.
inline QString sheetOf(const AnyScenario& scenario, print::Part part = print::Part::Rules,
                       const QStringList& boxes = {}) {
    return Pdf(scenario, {.parts = {part}, .onlyMissing = !boxes.isEmpty(), .fullRules = true}, boxes).text();
}

/// Without the official rules.
inline QString shortSheetOf(const AnyScenario& scenario, const QStringList& boxes = {}) {
    return Pdf(scenario, {.parts = {print::Part::Rules}, .onlyMissing = !boxes.isEmpty()}, boxes).text();
}

/// The small island, with more keys.
inline catan::Scenario islandWith(const QByteArray& keys) {
    return std::get<catan::Scenario>(fileFrom(smallIsland + keys).scenario);
}

/// Hexes of one terrain, ten to a row.
inline catan::Scenario mapOf(int hexes, catan::Terrain terrain = catan::Terrain::Desert) {
    catan::Scenario map;
    for (int index = 0; index < hexes; ++index) {
        map.hexes.put({.at = {index % 10, index / 10}, .terrain = terrain});
    }
    return map;
}

inline carcassonne::Scenario meadows(int count) {
    return tileSetFrom("tiles: [{id: meadow, count: " + QByteArray::number(count) + "}]");
}

/// Ink from 0 to 1.
inline double darknessOf(const QImage& image) {
    return 1 - qGray(image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0)) / 255.0;
}

/// The mean difference in grey, from 0 to 255.
inline double differenceOf(const QImage& first, const QImage& second) {
    double total = 0;
    const QSize size = first.size().boundedTo(second.size());
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            total += std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y)));
        }
    }
    return total / (size.width() * size.height());
}

/// Every Catan module, on a map with something of each.
inline const QByteArray fullIsland = R"(title: Cinder Bay
author: Ann Example
description: Two volcanoes, and **one** camp.
players: [3, 4]
victory_points: 15
modules: [seafarers, cities-and-knights, fishermen, volcano, districts]
hexes:
  - {at: [0, 0], terrain: forest, number: 6}
  - {at: [1, 0], terrain: hills, number: 5}
  - {at: [2, 0], terrain: volcano, number: 4, corner_one: SE}
  - {at: [0, 1], terrain: pasture, number: 9}
  - {at: [1, 1], terrain: fields, number: 5}
  - {at: [2, 1], terrain: sea, fish: 3}
  - {at: [0, 2], terrain: mountains, number: 10}
  - {at: [1, 2], terrain: desert, camp: true, barbarians: 3}
  - {at: [2, 2], terrain: gold, number: 11}
  - {at: [3, 2], terrain: volcano, number: 9}
harbours:
  - {edge: [0, 0, W], trade: ore}
)";

} // namespace tilewright::testing
