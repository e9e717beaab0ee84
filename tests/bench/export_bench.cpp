// Times the export of whole kits in each style, and reads the peak memory of PNG export.
// Usage: export_bench [FILE...]
#include "model/files/bundled.h"
#include "views/print/kit_choice.h"
#include "views/print/output/output.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QGuiApplication>
#include <QTemporaryDir>

#include <fmt/format.h>
#include <sys/resource.h>

using namespace tilewright;

namespace {

void measure(const std::string& name, const files::ScenarioFile& file, const print::Settings& settings) {
    const QTemporaryDir folder;
    QElapsedTimer timer;
    timer.start();
    const print::Kit kit = print::kitOf(file.scenario, libraryFor(file, {}), settings).value();
    qint64 bytes = 0;
    const QStringList written = writeKit(kit, folder.filePath("kit.") + extensionOf(settings.format), {}).value();
    for (const QString& path : written) {
        bytes += QFileInfo(path).size();
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("{}: {} pages in {} ms, {:.1f} MB; peak memory so far {} MB\n", name, kit.pages.size(), timer.elapsed(),
               static_cast<double>(bytes) / 1e6, usage.ru_maxrss / 1024);
}

files::ScenarioFile baseGameTimes(int times) {
    carcassonne::Scenario scenario;
    for (int round = 0; round < times; ++round) {
        for (Shared<carcassonne::Tile> tile : files::carcassonneLibrary().find({"base"})->tiles) {
            tile.edit([&](carcassonne::Tile& other) { other.id.text += std::to_string(round); });
            scenario.tiles.push_back(tile);
        }
    }
    return {scenario};
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    using enum print::Part;
    // These come first, since a painted kit would hide their peak of memory.
    for (const print::Format format : {print::Format::Png, print::Format::Pdf}) {
        for (const int times : {1, 10}) {
            measure(fmt::format("{} tiles as {}", 72 * times, keyOf(format)), baseGameTimes(times),
                    {.format = format, .parts = {Tiles}, .dpi = 150});
        }
    }
    for (const QString& path : argc > 1 ? QCoreApplication::arguments().mid(1) : files::templatePaths()) {
        const files::ScenarioFile file = files::loadScenario(path).value();
        for (const print::KitStyle style : {print::KitStyle::Storybook, print::KitStyle::Painted}) {
            measure(fmt::format("{} in {}", QFileInfo(path).baseName().toStdString(), keyOf(style)), file,
                    {.parts = {Rules, Map, Tiles, Tokens, Backs}, .style = style});
        }
        for (const print::KitChoice choice : every<print::KitChoice>) {
            measure(fmt::format("  --kit {}", keyOf(choice)), file,
                    withChoice(print::suggestedSettings(), choice, file.scenario));
        }
    }
}
