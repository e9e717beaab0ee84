#include "model/files/album.h"

#include "model/files/boxes_file.h"
#include "model/files/named_pictures.h"
#include "model/files/picture_file.h"

#include <QDir>

namespace tilewright::files {
namespace {

using carcassonne::PictureFile;
using carcassonne::PicturePath;

constexpr std::size_t mostPictureMegabytes = 512;

Result<PictureFile> enclosedPicture(const Enclosure& enclosed, const PicturePath& path) {
    const QString name = tidyPath(QString::fromStdString(path.text));
    return naming(name, [&] {
        if (!enclosed.contains(name)) {
            throw Malformed{{}, Text("the shared file does not hold it")};
        }
        return decodedPicture(enclosed.at(name));
    });
}

NamedFile chosenFile(const QString& path) {
    const QString real = realPathOf(path);
    return {real, QFileInfo(real).path()};
}

} // namespace

Album::Version Album::versionOf(const QString& path) {
    const QFileInfo info(path);
    return {info.fileTime(QFile::FileMetadataChangeTime), info.size()};
}

PicturePath Album::take(const QString& source, const PictureFile& file, const QString& scenarioPath) {
    reach_.allow(source);
    const QString relative =
        QFileInfo(scenarioPath).absoluteDir().relativeFilePath(QFileInfo(source).absoluteFilePath());
    PicturePath path{relative.toStdString()};
    const bool nameIsHeld = entries_.contains(path) && entries_[path].inMemory;
    if (scenarioPath.isEmpty() || enclosed_ || !travelsWell(relative) || nameIsHeld) {
        const QByteArray bytes = QByteArray::fromRawData(file.bytes->data(), std::ssize(*file.bytes));
        path = {pathForPicture(source, bytes).toStdString()};
        entries_[path] = {.file = file, .source = chosenFile(source), .inMemory = true};
    }
    return path;
}

std::map<PicturePath, PictureFile> Album::namedBy(const carcassonne::Scenario& scenario, const QString& scenarioPath) {
    std::map<PicturePath, PictureFile> named;
    std::size_t bytesInAll = 0;
    for (const carcassonne::Picture& picture : picturesOf(scenario)) {
        const PicturePath& path = picture.file;
        if (named.contains(path)) {
            continue;
        }
        if (bytesInAll > mostPictureMegabytes << 20) {
            named[path].fault = Text("the pictures before it reach the limit of {} MB", mostPictureMegabytes);
            continue;
        }
        Entry& entry = entries_.try_emplace(path, lent_.contains(path) ? lent_[path] : Entry()).first->second;
        const NamedFile source = enclosed_ ? NamedFile() : fileNamedBy(scenarioPath, path.text);
        if (const Version version = versionOf(source.path);
            !entry.inMemory && (entry.version != version || entry.source != source)) {
            const Result<PictureFile> read = enclosed_ ? enclosedPicture(*enclosed_, path) : readPicture(source.path);
            entry = {read ? *read : PictureFile{.fault = read.error().cause}, source, version};
        }
        bytesInAll += entry.file.bytes->size();
        named.emplace(path, entry.file);
    }
    return named;
}

void Album::listFiles(const carcassonne::Scenario& scenario, const QString& scenarioPath, bool inMemoryOnly,
                      std::vector<NamedFile>& files) const {
    const auto list = [&](const std::string& name, const auto* kept) {
        if (kept != nullptr && kept->inMemory) {
            files.push_back(kept->source);
        } else if (!inMemoryOnly && !enclosed_) {
            files.push_back(fileNamedBy(scenarioPath, name));
        }
    };
    for (const carcassonne::Picture& picture : picturesOf(scenario)) {
        list(picture.file.text, entries_.contains(picture.file) ? &entries_.at(picture.file) : nullptr);
    }
    for (const carcassonne::SetName& name : std::set(scenario.sets.begin(), scenario.sets.end())) {
        const SetFile* set = sets_.contains(name) ? sets_.at(name).get() : nullptr;
        if (name.isFile()) {
            list(name.text, set);
        }
        if (set != nullptr && set->file && (set->inMemory || !inMemoryOnly)) {
            set->album.listFiles(set->scenario(), set->source.path, false, files);
        }
    }
}

std::vector<NamedFile> Album::filesNamedBy(const AnyScenario& scenario, const QString& scenarioPath) const {
    std::vector<NamedFile> files;
    if (const auto* tileSet = std::get_if<carcassonne::Scenario>(&scenario)) {
        listFiles(*tileSet, scenarioPath, false, files);
    } else {
        for (const Shared<catan::Pack>& pack : std::get<catan::Scenario>(scenario).packs) {
            if (pack->isFile() && pack->fault.empty() && !enclosed_ && !scenarioPath.isEmpty()) {
                files.push_back(fileNamedBy(scenarioPath, pack->name));
            }
        }
    }
    return files;
}

bool Album::changesPlace(const QString& from, const QString& to) const {
    return enclosed_ || from.isEmpty() || realPathOf(QFileInfo(from).path()) != realPathOf(QFileInfo(to).path());
}

std::vector<NamedFile> Album::filesTakenAlong(const AnyScenario& scenario, const QString& from,
                                              const QString& to) const {
    std::vector<NamedFile> files;
    const auto* tileSet = std::get_if<carcassonne::Scenario>(&scenario);
    if (tileSet != nullptr && (isOwnFormat(to) || isSharedFormat(to) || isAddOnFormat(to))) {
        listFiles(*tileSet, from, isOwnFormat(to) && !changesPlace(from, to), files);
    }
    return files;
}

void Album::listInputs(const AnyScenario& scenario, const QString& scenarioPath, Inputs& inputs) const {
    inputs.add(scenarioPath);
    inputs.add(boxesPath());
    for (const NamedFile& file : filesNamedBy(scenario, scenarioPath)) {
        inputs.add(file.path);
    }
}

void Album::settle(const ScenarioCopy& saved) {
    // From another folder the old names could lead to other files.
    const bool moved = changesPlace(saved.from, saved.to);
    enclosed_.reset();
    for (auto& [path, entry] : entries_) {
        entry.inMemory = entry.inMemory || moved;
    }
    for (const auto& [name, set] : sets_) {
        set->inMemory = set->inMemory || moved;
    }
    if (const auto* scenario = std::get_if<carcassonne::Scenario>(&saved.scenario)) {
        for (const carcassonne::Picture& picture : picturesOf(*scenario)) {
            entries_[picture.file].inMemory = false;
        }
        std::erase_if(sets_, [&](const auto& set) { return moved && std::ranges::count(scenario->sets, set.first); });
    }
}

QJsonObject Album::sources() const {
    QJsonObject all;
    for (const auto& [path, entry] : entries_) {
        if (entry.inMemory && reach_.barred({&entry.source, 1}).isEmpty()) {
            all[QString::fromStdString(path.text)] = entry.source.path;
        }
    }
    return all;
}

void Album::recall(const QJsonObject& sources) {
    for (const QString& path : sources.keys()) {
        const QString source = sources[path].toString();
        const Result<PictureFile> read = readPicture(source);
        entries_[{path.toStdString()}] = {.file = read ? *read : PictureFile{.fault = read.error().cause},
                                          .source = source.isEmpty() ? NamedFile() : chosenFile(source),
                                          .inMemory = true};
    }
}

} // namespace tilewright::files
