#include "model/files/bundled.h"

#include <QDir>

namespace tilewright::files {
namespace {

QStringList yamlFilesIn(const QString& folder) {
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.yaml"}, QDir::Files, QDir::Name)) {
        paths << file.filePath();
    }
    return paths;
}

} // namespace

ScenarioFile loadBundled(const QString& path) {
    Result<ScenarioFile> loaded = loadScenario(path);
    if (!loaded) {
        qFatal("%s", qUtf8Printable(loaded.error().describe()));
    }
    return std::move(*loaded);
}

const carcassonne::Library& carcassonneLibrary() {
    static const carcassonne::Library library = [] {
        carcassonne::Library all;
        for (const QString& path : yamlFilesIn(":/sets")) {
            const auto set = std::get<carcassonne::Scenario>(loadBundled(path).scenario);
            all.sets.push_back({{QFileInfo(path).baseName().toStdString()}, set.about.title, set.tiles, set.layout});
        }
        return all;
    }();
    return library;
}

QStringList templatePaths() {
    return yamlFilesIn(":/scenarios");
}

} // namespace tilewright::files
