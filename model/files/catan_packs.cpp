#include "model/files/catan_packs.h"

#include "model/files/bundled.h"
#include "model/files/reach.h"
#include "model/rules/edits.h"

#include <QDir>

#include <mutex>

namespace tilewright::files {
namespace {

/// The packs that it names itself become part of it, with the options that it gives them.
Result<catan::Pack> packOf(const std::string& name, const ScenarioFile& file) {
    const auto failure = [&](Text cause) {
        return tl::unexpected(FileError{QString::fromStdString(name), {}, std::move(cause)});
    };
    const auto* scenario = std::get_if<catan::Scenario>(&file.scenario);
    if (scenario == nullptr) {
        return failure(Text("it is a Carcassonne scenario"));
    }
    const About& about = scenario->about;
    catan::Pack pack{name, {about.title, about.author, about.version, about.licence, about.description, about.rules}};
    pack.about.language = about.language;
    pack.about.translations = about.translations;
    for (const Shared<catan::Pack>& inner : scenario->packs) {
        if (inner->isFile() || !inner->fault.empty()) {
            return failure(Text("it names “{}”, and a pack can draw only on bundled packs", inner->name));
        }
        std::ranges::move(rules::thingsAsSet({inner->id(), inner->own}, scenario->settings),
                          std::back_inserter(pack.own.things));
        std::ranges::copy(inner->own.sentences, std::back_inserter(pack.own.sentences));
    }
    std::ranges::copy(scenario->own.things, std::back_inserter(pack.own.things));
    std::ranges::copy(scenario->own.sentences, std::back_inserter(pack.own.sentences));
    return pack;
}

Result<QByteArray> bytesOfPack(const std::string& name, const ScenarioFile& file, const QString& path) {
    const QString relative = tidyPath(QString::fromStdString(name));
    const auto failure = [&](const char* cause) { return tl::unexpected(FileError{relative, {}, Text(cause)}); };
    if (file.enclosed) {
        return file.enclosed->contains(relative) ? Result<QByteArray>(file.enclosed->at(relative))
                                                 : failure("the shared file does not hold it");
    }
    const NamedFile source = fileNamedBy(path, name);
    if (!staysInFolder(relative) || !Reach().barred({&source, 1}).isEmpty()) {
        return failure("a pack must lie in the scenario's folder, or below it");
    }
    return QFileInfo(source.path).isFile() ? readFile(source.path) : failure("there is no such file");
}

Result<catan::Pack> decodedPack(const std::string& name, const QByteArray& bytes) {
    return decodeScenario(bytes, QString::fromStdString(name)).and_then(std::bind_front(packOf, name));
}

auto packsOf(auto& any) {
    auto* scenario = std::get_if<catan::Scenario>(&any);
    return scenario != nullptr ? std::span(scenario->packs) : decltype(std::span(scenario->packs))();
}

} // namespace

catan::Pack packNamed(const std::string& name) {
    static std::recursive_mutex guard;
    static std::map<std::string, catan::Pack> read;
    const std::string id = folded(name);
    const std::vector<std::string> ids = packIdsOf(Game::Catan);
    if (std::ranges::count(ids, id) == 0) {
        const std::vector<std::string_view> known(ids.begin(), ids.end());
        catan::Pack pack{name};
        pack.fault = pack.isFile() ? Text("the file has not been read")
                                   : Text("no bundled pack has that name; the nearest is “{}”", nearestWord(known, id));
        return pack;
    }
    const std::scoped_lock lock(guard);
    if (!read.contains(id)) {
        read[id] = packOf(id, loadBundled(pathOfPack(Game::Catan, id))).value();
    }
    return read[id];
}

Result<catan::Pack> packFrom(const QString& source, const QString& scenarioPath) {
    const QString relative =
        QFileInfo(scenarioPath).absoluteDir().relativeFilePath(QFileInfo(source).absoluteFilePath());
    const bool liesBeside = !scenarioPath.isEmpty() && travelsWell(relative);
    const QString stem = QFileInfo(source).completeBaseName();
    const QString name =
        liesBeside ? relative : "packs/" + (travelsWell(stem) ? stem : fileWordsOf(stem, "pack")) + ".yaml";
    return loadScenario(source).and_then(std::bind_front(packOf, name.toStdString()));
}

void readPackFiles(ScenarioFile& file, const QString& path) {
    int filesLeft = limits::setFiles;
    for (Shared<catan::Pack>& pack : packsOf(file.scenario)) {
        if (pack->isFile() && --filesLeft < 0) {
            pack = catan::Pack{.name = pack->name,
                               .fault = Text("a scenario can draw on at most {} files", limits::setFiles)};
        } else if (pack->isFile() && !pack->fault.empty()) {
            const Result<catan::Pack> read =
                bytesOfPack(pack->name, file, path).and_then(std::bind_front(decodedPack, pack->name));
            pack =
                read ? *read
                     : catan::Pack{.name = pack->name, .fault = Text::verbatim(read.error().describe().toStdString())};
        }
    }
}

QJsonObject textsOfPacks(const AnyScenario& scenario) {
    QJsonObject texts;
    for (const Shared<catan::Pack>& pack : packsOf(scenario)) {
        if (pack->isFile() && pack->fault.empty()) {
            const auto written = encodeScenario({catan::Scenario{.about = pack->about, .own = pack->own}}, "pack.yaml");
            texts[QString::fromStdString(pack->name)] = QString::fromUtf8(written.value_or(Written()).bytes);
        }
    }
    return texts;
}

void recallPacks(AnyScenario& scenario, const QJsonObject& texts) {
    for (Shared<catan::Pack>& pack : packsOf(scenario)) {
        const QByteArray text = texts[QString::fromStdString(pack->name)].toString().toUtf8();
        pack = decodeScenario(text, "pack.yaml").and_then(std::bind_front(packOf, pack->name)).value_or(*pack);
    }
}

} // namespace tilewright::files
