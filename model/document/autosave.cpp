#include "model/document/autosave.h"

#include "model/files/catan_packs.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>
#include <QtConcurrentRun>

#include <utility>

namespace tilewright {
namespace {

constexpr auto copyFormat = "unsaved.yaml";

QDir autosaveFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/autosave"};
}

QString lockPathOf(const QString& copyPath) {
    return copyPath + ".lock";
}

/// False only if a running program holds the lock.
bool takeOver(QLockFile& lock) {
    // What the file says proves nothing: it may be empty, or name a process whose number is in use again. But the
    // system lets it be removed only once its owner has ended.
    lock.setStaleLockTime(0);
    if (!lock.tryLock() && lock.removeStaleLockFile()) {
        lock.tryLock();
    }
    // On a full disk no lock can be made, and the work is offered all the same.
    return lock.isLocked() || lock.error() != QLockFile::LockFailedError;
}

files::Result<std::unique_ptr<Document>> readCopy(const QString& copyPath) {
    // JSON may take two bytes for one of the scenario's, and has the pictures' sources too.
    return files::readFile(copyPath, 3 * limits::fileBytes).and_then([&](const QByteArray& bytes) {
        const QJsonObject copy = QJsonDocument::fromJson(bytes).object();
        return files::decodeScenario(copy["scenario"].toString().toUtf8(), copyFormat)
            .map([&](files::ScenarioFile file) {
                files::recallPacks(file.scenario, copy["packs"].toObject());
                auto document =
                    Document::recovered(std::move(file), copy["path"].toString(), copy["digest"].toString().toLatin1());
                document->album().recall(copy["pictures"].toObject());
                document->check();
                return document;
            })
            .map_error([&](const files::FileError& error) { return files::FileError{copyPath, {}, error.cause}; });
    });
}

} // namespace

Autosave::Autosave(const Document& document)
    : document_(document), path_(autosaveFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")),
      lock_(lockPathOf(path_)) {
    due_.setSingleShot(true);
    due_.setInterval(delay);
    connect(&due_, &QTimer::timeout, this, &Autosave::write);
    connect(&writing_, &QFutureWatcherBase::finished, this, [this] { report(writing_.result()); });
    connect(&document, &Document::changed, this, &Autosave::follow);
    connect(&document, &Document::fileStateChanged, this, [this] {
        if (document_.isModified()) {
            follow();
        } else {
            remove();
            report({});
        }
    });
}

Autosave::~Autosave() {
    remove();
}

// The timer is not put back by further edits, so that a long stroke is kept too.
void Autosave::follow() {
    if (!due_.isActive()) {
        due_.start();
    }
}

void Autosave::write() {
    if (!document_.isModified()) {
        return;
    }
    if (writing_.isRunning()) {
        follow();
        return;
    }
    if (!lock_.isLocked()) {
        autosaveFolder().mkpath(".");
        lock_.tryLock();
    }
    const QJsonObject origin{{"path", document_.path()},
                             {"digest", QString(document_.digestOnDisk())},
                             {"pictures", document_.album().sources()}};
    writing_.setFuture(QtConcurrent::run([file = document_.fileWithDraft(), origin, path = path_] {
        return encodeScenario(file, copyFormat).and_then([&](const files::Written& written) {
            QJsonObject copy = origin;
            copy["packs"] = files::textsOfPacks(file.scenario);
            copy["scenario"] = QString::fromUtf8(written.bytes);
            return files::writeFile(path, QJsonDocument(copy).toJson());
        });
    }));
}

void Autosave::report(const files::Result<void>& result) {
    const bool fails = !result && document_.isModified();
    if (fails) {
        follow();
    }
    if (std::exchange(failing_, fails) != fails) {
        fails ? emit failed(result.error()) : emit mended();
    }
}

files::Result<void> Autosave::flush() {
    writing_.waitForFinished();
    write();
    return document_.isModified() ? writing_.result() : files::Result<void>();
}

void Autosave::remove() {
    due_.stop();
    writing_.waitForFinished();
    QFile::remove(path_);
}

std::vector<files::Result<Leftover>> findLeftovers() {
    std::vector<files::Result<Leftover>> found;
    for (const QFileInfo& copy : autosaveFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        auto claim = std::make_unique<QLockFile>(lockPathOf(copy.filePath()));
        if (takeOver(*claim)) {
            found.push_back(readCopy(copy.filePath()).map([&](std::unique_ptr<Document> document) {
                return Leftover{std::move(document), copy.filePath(), std::move(claim)};
            }));
        }
    }
    return found;
}

} // namespace tilewright
