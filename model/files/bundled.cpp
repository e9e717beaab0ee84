#include "model/files/bundled.h"

#include <QDir>

#include <mutex>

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
            all.sets.push_back(
                {{QFileInfo(path).baseName().toStdString()}, set.about.title, set.tiles, set.layout, set.symbols});
        }
        all.packIds = packIdsOf(Game::Carcassonne);
        return all;
    }();
    return library;
}

std::vector<std::string> packIdsOf(Game game) {
    std::vector<std::string> ids;
    for (const QString& path : yamlFilesIn(":/packs/" + QString::fromUtf8(keyOf(game)))) {
        ids.push_back(QFileInfo(path).baseName().toStdString());
    }
    return ids;
}

QString pathOfPack(Game game, const std::string& id) {
    return QString(":/packs/%1/%2.yaml").arg(QString::fromUtf8(keyOf(game)), QString::fromStdString(id));
}

void takeRulesOf(const carcassonne::Scenario& scenario, carcassonne::TileSet& pack) {
    std::ranges::copy(scenario.own.things, std::back_inserter(pack.own.things));
    std::ranges::copy(scenario.own.sentences, std::back_inserter(pack.own.sentences));
    std::ranges::copy(scenario.settings, std::back_inserter(pack.settings));
    pack.modules = pack.modules | scenario.modules;
    pack.layout = pack.layout.empty() ? scenario.layout : pack.layout;
    // The base tiles are for the scenario to choose: a pack names them only so that it can be played by itself.
    std::ranges::copy_if(scenario.sets, std::back_inserter(pack.brings), [](const carcassonne::SetName& name) {
        return !name.isFile() && name.text != keyOf(carcassonne::Module::Base);
    });
}

void addBundledPacks(const std::vector<carcassonne::SetName>& names, carcassonne::Library& library) {
    static std::mutex guard;
    static std::map<std::string, carcassonne::TileSet> read;
    for (const carcassonne::SetName& name : names) {
        if (!name.isPack || library.find(name) != nullptr || std::ranges::count(library.packIds, name.text) == 0) {
            continue;
        }
        std::unique_lock lock(guard);
        if (!read.contains(name.text)) {
            const auto pack =
                std::get<carcassonne::Scenario>(loadBundled(pathOfPack(Game::Carcassonne, name.text)).scenario);
            takeRulesOf(pack, read[name.text] = {
                                  name, pack.about.title, pack.tiles, {}, pack.symbols, pack.about, pack.edgeKinds});
        }
        const carcassonne::TileSet pack = read[name.text];
        lock.unlock();
        library.sets.push_back(pack);
        addBundledPacks(pack.brings, library);
    }
}

QStringList templatePaths() {
    return yamlFilesIn(":/scenarios");
}

} // namespace tilewright::files
