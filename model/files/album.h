#pragma once

#include "model/carcassonne/library.h"
#include "model/files/scenario_file.h"

#include <QDateTime>
#include <QDir>
#include <QJsonObject>

#include <map>

namespace tilewright::files {

/// Reads a PNG or JPEG file, and proves that all of it can be shown.
Result<carcassonne::PictureFile> readPicture(const QString& path);

/// The pictures and the other designers' sets that one scenario names, or has named. Each is read once, and again when
/// its file changes.
/// One that is not beside the scenario yet, or no longer is, stays in memory, so that undo can bring it back.
class Album {
public:
    /// That of a shared file reads only what the file encloses.
    explicit Album(std::optional<Enclosure> enclosed = std::nullopt) : enclosed_(std::move(enclosed)) {}

    /// Keeps a picture until the scenario is saved, and returns the path that it will have then.
    /// One that already lies in or below the scenario's folder is used where it is.
    carcassonne::PicturePath take(const QString& source, const carcassonne::PictureFile& file,
                                  const QString& scenarioPath);

    std::map<carcassonne::PicturePath, carcassonne::PictureFile> namedBy(const carcassonne::Scenario& scenario,
                                                                         const QString& scenarioPath);

    /// Adds the sets that the scenario names by their files, with their pictures, or why they cannot be had.
    void addSets(const carcassonne::Scenario& scenario, const QString& scenarioPath, carcassonne::Library& library);

    /// Returns what is to be saved at `to`. The scenario's pictures are written beside that, replacing no file, or for
    /// a shared file enclosed.
    Result<ScenarioFile> copyBeside(ScenarioFile saved, const QString& from, const QString& to);

    /// Call once the result of `copyBeside` is saved.
    void settle(const AnyScenario& saved);

    /// The files that the pictures in memory came from, by their paths, so that they outlive a crash.
    QJsonObject sources() const;
    void recall(const QJsonObject& sources);

private:
    struct Entry {
        carcassonne::PictureFile file;
        QString source;
        std::pair<QDateTime, qint64> version{{}, -1};
        bool inMemory = false;
    };

    /// A set's file, or one that it draws on.
    struct SetFile;
    /// The state of one walk through sets that name further sets.
    struct SetWalk;

    std::shared_ptr<SetFile> setFile(const carcassonne::SetName& name, const QString& scenarioPath, SetWalk& walk);
    std::optional<carcassonne::SetFault> gather(const carcassonne::SetName& name, const QString& scenarioPath,
                                                SetWalk& walk);
    Result<void> carrySets(ScenarioFile& saved, const QString& from, const QString& to);
    Result<void> carryPictures(ScenarioFile& saved, const QString& from, const QString& to);

    std::optional<Enclosure> enclosed_;
    std::map<carcassonne::PicturePath, Entry> entries_;
    std::map<carcassonne::SetName, std::shared_ptr<SetFile>> sets_;
};

/// Writes a file that a scenario names into its folder, at the first of these paths that is free or has the same bytes.
Result<QString> keepInFolder(const QDir& folder, const QStringList& paths, const QByteArray& bytes);

/// A file name that follows from the content, so that two different files never want the same one.
QString nameByContent(const QString& source, const QByteArray& bytes, const QString& ending);

} // namespace tilewright::files
