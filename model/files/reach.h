#pragma once

#include "model/files/files.h"
#include "model/files/paths.h"

#include <QStringList>

#include <span>

/// Which files a scenario may pull into what is written: an archive, a kit, a post or a copy in another folder.
namespace tilewright::files {

/// A picture or set on disk that a scenario names. Both paths are real ones, so that no link hides where it lies.
struct NamedFile {
    QString path;
    /// That of the file that names it. Empty for a scenario that has never been saved.
    QString folder;

    bool operator==(const NamedFile&) const = default;
};

NamedFile fileNamedBy(const QString& scenarioPath, const std::string& name);

class Reach {
public:
    /// A file that the user has chosen or allowed, or a folder of such files.
    void allow(const QString& path);

    /// The paths of those that lie outside the folder of the file that names them, and have not been allowed.
    QStringList barred(std::span<const NamedFile> files) const;

    /// Refuses, naming those.
    Result<void> admit(std::span<const NamedFile> files, const QString& scenarioPath) const;

private:
    QStringList allowed_;
};

} // namespace tilewright::files
