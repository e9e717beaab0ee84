#pragma once

#include "model/files/scenario_file.h"

#include <QDateTime>
#include <QJsonObject>

#include <map>

namespace tilewright::files {

/// Reads a PNG or JPEG file, and proves that all of it can be shown.
Result<carcassonne::PictureFile> readPicture(const QString& path);

/// The pictures that one scenario names, or has named. Each is read once, and again when its file changes.
/// One that is not beside the scenario yet, or no longer is, stays in memory, so that undo can bring it back.
class Album {
public:
    /// Keeps a picture until the scenario is saved, and returns the path that it will have then.
    /// One that already lies in or below the scenario's folder is used where it is.
    carcassonne::PicturePath take(const QString& source, const carcassonne::PictureFile& file,
                                  const QString& scenarioPath);

    std::map<carcassonne::PicturePath, carcassonne::PictureFile> namedBy(const carcassonne::Scenario& scenario,
                                                                         const QString& scenarioPath);

    /// Writes the scenario's pictures beside `to`, replacing no file, and returns what is to be saved there.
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

    std::map<carcassonne::PicturePath, Entry> entries_;
};

} // namespace tilewright::files
