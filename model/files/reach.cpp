#include "model/files/reach.h"

#include "model/files/file_system.h"

#include <QDir>

#include <algorithm>

namespace tilewright::files {
namespace {

bool liesWithin(const QString& path, const QString& place) {
    return !place.isEmpty() && (path == place || path.startsWith(place.endsWith('/') ? place : place + '/'));
}

} // namespace

NamedFile fileNamedBy(const QString& scenarioPath, const std::string& name) {
    const QString folder = realPathOf(QFileInfo(scenarioPath.isEmpty() ? "unsaved" : scenarioPath).path());
    const QString typed = QString::fromStdString(name);
    if (isOnNetwork(typed)) {
        return {};
    }
    // A backslash is Windows' separator, unless a file here really has one in its name.
    const QString asTyped = QDir(folder).filePath(typed);
    const bool isLiteral = !typed.contains('\\') || QFileInfo::exists(asTyped);
    return {realPathOf(isLiteral ? asTyped : QDir(folder).filePath(tidyPath(typed))),
            scenarioPath.isEmpty() ? "" : folder};
}

void Reach::allow(const QString& path) {
    if (!path.isEmpty()) {
        allowed_ << realPathOf(path);
    }
}

QStringList Reach::barred(std::span<const NamedFile> files) const {
    QStringList paths;
    for (const NamedFile& file : files) {
        const auto holdsIt = [&](const QString& place) { return liesWithin(file.path, place); };
        if (!holdsIt(file.folder) && std::ranges::none_of(allowed_, holdsIt) && QFileInfo::exists(file.path)) {
            paths << file.path;
        }
    }
    paths.removeDuplicates();
    return paths;
}

Result<void> Reach::admit(std::span<const NamedFile> files, const QString& scenarioPath) const {
    std::vector<Text> names;
    for (const QString& path : barred(files)) {
        names.emplace_back("“{}”", path.toStdString());
    }
    if (names.empty()) {
        return {};
    }
    return tl::unexpected(FileError{scenarioPath,
                                    {},
                                    Text("it draws on {}, from outside its folder; to pass such a file on, name it or "
                                         "its folder with --allow",
                                         Text::list(names))});
}

} // namespace tilewright::files
