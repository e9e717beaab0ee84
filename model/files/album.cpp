#include "model/files/album.h"

#include "model/files/shared_file.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDir>
#include <QImageReader>
#include <QRegularExpression>
#include <QtEndian>

namespace tilewright::files {
namespace {

using carcassonne::PictureFile;
using carcassonne::PicturePath;

/// Qt refuses to decode much more.
constexpr long long mostMegapixels = 32;
constexpr std::size_t mostPictureMegabytes = 512;

QByteArray bytesOf(const PictureFile& file) {
    return QByteArray::fromRawData(file.bytes->data(), std::ssize(*file.bytes));
}

/// Qt shows the missing part of a JPEG as grey, and reports success.
bool jpegIsWhole(const QByteArray& bytes) {
    qsizetype at = 2;
    while (at + 4 <= bytes.size() && bytes[at] == '\xff' && bytes[at + 1] != '\xda') {
        at += bytes[at + 1] == '\xff' ? 1 : 2 + qFromBigEndian<quint16>(bytes.constData() + at + 2);
    }
    return bytes.indexOf("\xff\xd9", at) >= 0;
}

PictureFile decodedPicture(QByteArray bytes) {
    const bool jpeg = bytes.startsWith("\xff\xd8");
    if (!jpeg && !bytes.startsWith("\x89PNG")) {
        throw Malformed{{}, Text("this is not a PNG or JPEG picture")};
    }
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, jpeg ? "jpeg" : "png");
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); 1LL * size.width() * size.height() > mostMegapixels * 1'000'000) {
        throw Malformed{{},
                        Text("at {} × {} pixels the picture is larger than the limit of {} megapixels", size.width(),
                             size.height(), mostMegapixels)};
    }
    const QImage image = jpeg && !jpegIsWhole(bytes) ? QImage() : reader.read();
    if (image.isNull()) {
        throw Malformed{{}, Text("the picture is damaged or cut short")};
    }
    return {bytes.toStdString(), image.width(), image.height()};
}

QDir folderOf(const QString& scenarioPath) {
    return QFileInfo(scenarioPath).absoluteDir();
}

QString pathIn(const QDir& folder, const PicturePath& path) {
    return folder.absoluteFilePath(QString::fromStdString(path.text));
}

QString newPathFor(const QString& source, const PictureFile& file) {
    return "pictures/" + nameByContent(source, bytesOf(file), file.bytes->starts_with("\x89PNG") ? "png" : "jpg");
}

Result<PictureFile> enclosedPicture(const Enclosure& enclosed, const PicturePath& path) {
    const QString name = QDir::cleanPath(QString::fromStdString(path.text));
    return naming(name, [&] {
        if (!enclosed.contains(name)) {
            throw Malformed{{}, Text("the shared file does not hold it")};
        }
        return decodedPicture(enclosed.at(name));
    });
}

template <typename Visit>
void forEachPicturePath(const carcassonne::Scenario& scenario, const Visit& visit) {
    for (const Shared<carcassonne::Tile>& tile : scenario.tiles) {
        if (tile->picture) {
            visit(tile->picture->file);
        }
    }
    if (scenario.back) {
        visit(scenario.back->file);
    }
}

} // namespace

QString nameByContent(const QString& source, const QByteArray& bytes, const QString& ending) {
    static const QRegularExpression unwanted(R"(-[0-9a-f]{8}$|[:\\])");
    const QByteArray digest = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().first(8);
    return QFileInfo(source).completeBaseName().remove(unwanted).left(50) + '-' + QString::fromLatin1(digest) + '.' +
           ending;
}

Result<QString> keepInFolder(const QDir& folder, const QStringList& paths, const QByteArray& bytes) {
    for (const QString& path : paths) {
        const QFileInfo target(folder.absoluteFilePath(path));
        if (!target.exists()) {
            if (folder.exists()) {
                folder.mkpath(target.path());
            }
            return writeFile(target.filePath(), bytes).map([&] { return path; });
        }
        if (target.isFile() && readFile(target.filePath()) == bytes) {
            return path;
        }
    }
    return tl::unexpected(
        FileError{folder.absoluteFilePath(paths.back()), {}, Text("another file already has this name")});
}

Result<PictureFile> readPicture(const QString& path) {
    // Reading a pipe or a device might never end.
    if (const QFileInfo info(path); !info.isFile()) {
        return tl::unexpected(
            FileError{path, {}, info.exists() ? Text("this is not an ordinary file") : Text("there is no such file")});
    }
    return readFile(path).and_then(
        [&](const QByteArray& bytes) { return naming(path, [&] { return decodedPicture(bytes); }); });
}

PicturePath Album::take(const QString& source, const PictureFile& file, const QString& scenarioPath) {
    const QString relative = folderOf(scenarioPath).relativeFilePath(QFileInfo(source).absoluteFilePath());
    PicturePath path{relative.toStdString()};
    const bool nameIsHeld = entries_.contains(path) && entries_[path].inMemory;
    if (scenarioPath.isEmpty() || enclosed_ || !staysInFolder(relative) || nameIsHeld) {
        path = {newPathFor(source, file).toStdString()};
        entries_[path] = {.file = file, .source = QFileInfo(source).absoluteFilePath(), .inMemory = true};
    }
    return path;
}

std::map<PicturePath, PictureFile> Album::namedBy(const carcassonne::Scenario& scenario, const QString& scenarioPath) {
    const QDir folder = folderOf(scenarioPath);
    std::map<PicturePath, PictureFile> named;
    std::size_t bytesInAll = 0;
    forEachPicturePath(scenario, [&](const PicturePath& path) {
        if (named.contains(path)) {
            return;
        }
        if (bytesInAll > mostPictureMegabytes << 20) {
            named[path].fault = Text("the pictures before it reach the limit of {} MB", mostPictureMegabytes);
            return;
        }
        Entry& entry = entries_[path];
        const QFileInfo info(enclosed_ ? QString() : pathIn(folder, path));
        const std::pair version(info.fileTime(QFile::FileMetadataChangeTime), info.size());
        if (!entry.inMemory && entry.version != version) {
            const Result<PictureFile> read =
                enclosed_ ? enclosedPicture(*enclosed_, path) : readPicture(info.filePath());
            entry = {read ? *read : PictureFile{.fault = read.error().cause}, info.filePath(), version};
        }
        bytesInAll += entry.file.bytes->size();
        named.emplace(path, entry.file);
    });
    return named;
}

Result<ScenarioFile> Album::copyBeside(ScenarioFile saved, const QString& from, const QString& to) {
    saved.enclosed = isSharedFormat(to) ? std::optional(Enclosure()) : std::nullopt;
    if (gameOf(saved.scenario) != Game::Carcassonne || !(isOwnFormat(to) || saved.enclosed)) {
        return saved;
    }
    return carryPictures(saved, from, to).and_then([&] { return carrySets(saved, from, to); }).map([&] {
        return saved;
    });
}

Result<void> Album::carryPictures(ScenarioFile& saved, const QString& from, const QString& to) {
    auto& scenario = std::get<carcassonne::Scenario>(saved.scenario);
    const QDir folder = folderOf(to);
    const bool moves = from.isEmpty() || folderOf(from) != folder;
    std::map<PicturePath, PicturePath> newPaths;
    for (const auto& [path, file] : namedBy(scenario, from)) {
        const QString name = QString::fromStdString(path.text);
        Result<QString> now = name;
        if (saved.enclosed && !file.usable()) {
            now = tl::unexpected(FileError{name, {}, Text("the picture cannot be shared: {}", file.fault)});
        } else if (saved.enclosed) {
            now = newPathFor(name, file);
            (*saved.enclosed)[*now] = QByteArray::fromStdString(*file.bytes);
        } else if (file.usable() && (moves || enclosed_ || entries_[path].inMemory)) {
            // A stranger's file does not choose what its pictures are called here.
            const QString fresh = newPathFor(name, file);
            now = keepInFolder(folder, {staysInFolder(name) && !enclosed_ ? name : fresh, fresh}, bytesOf(file));
        } else if (moves && !from.isEmpty() && !enclosed_) {
            // What cannot be copied is still looked for in its old place.
            now = folder.relativeFilePath(pathIn(folderOf(from), path));
        }
        if (!now) {
            return tl::unexpected(now.error());
        }
        newPaths[path] = {now->toStdString()};
    }
    for (Shared<carcassonne::Tile>& tile : scenario.tiles) {
        if (tile->picture) {
            tile.edit([&](carcassonne::Tile& next) { next.picture->file = newPaths[next.picture->file]; });
        }
    }
    if (scenario.back) {
        scenario.back->file = newPaths[scenario.back->file];
    }
    return {};
}

void Album::settle(const AnyScenario& saved) {
    enclosed_.reset();
    for (auto& [path, entry] : entries_) {
        entry.inMemory = entry.file.usable();
    }
    if (const auto* scenario = std::get_if<carcassonne::Scenario>(&saved)) {
        forEachPicturePath(*scenario, [&](const PicturePath& path) { entries_[path].inMemory = false; });
    }
}

QJsonObject Album::sources() const {
    QJsonObject all;
    for (const auto& [path, entry] : entries_) {
        if (entry.inMemory) {
            all[QString::fromStdString(path.text)] = entry.source;
        }
    }
    return all;
}

void Album::recall(const QJsonObject& sources) {
    for (const QString& path : sources.keys()) {
        const QString source = sources[path].toString();
        if (const Result<PictureFile> file = readPicture(source)) {
            entries_[{path.toStdString()}] = {.file = *file, .source = source, .inMemory = true};
        }
    }
}

} // namespace tilewright::files
