#include "app/window/file_watch.h"

#include "app/window/banner.h"

#include <QFileInfo>
#include <QPointer>

namespace tilewright::app {

FileWatch::FileWatch(Document& document, Banner& banner) : document_(document), banner_(banner) {
    // Text editors save in several steps.
    settling_.setSingleShot(true);
    settling_.setInterval(std::chrono::milliseconds(150));
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&settling_, &QTimer::timeout, this, &FileWatch::look);
    // A file that was away for a while is no longer watched, and shows only in its folder.
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (watcher_.files().isEmpty()) {
            settling_.start();
        }
    });
    connect(&document, &Document::fileStateChanged, this, &FileWatch::watch);
    // Recovered work may be older than its file.
    settling_.start();
}

void FileWatch::watch() {
    const QFileInfo file(document_.path());
    const QStringList watched = watcher_.files() + watcher_.directories();
    if (const QStringList wanted{file.filePath(), file.path()}; file.exists() && wanted != watched) {
        if (!watched.isEmpty()) {
            watcher_.removePaths(watched);
        }
        watcher_.addPaths(wanted);
    }
}

void FileWatch::look() {
    watch();
    if (!document_.changedOnDisk()) {
        return;
    }
    if (!document_.isModified()) {
        reload();
        return;
    }
    banner_.tell(tr("Another program has changed this file, and you have unsaved edits."), {{tr("Reload"),
                                                                                             [self = QPointer(this)] {
                                                                                                 if (self) {
                                                                                                     self->reload();
                                                                                                 }
                                                                                             }},
                                                                                            {tr("Keep Mine"), [] {}}});
}

void FileWatch::reload() {
    const files::Result<void> reloaded = document_.reload();
    banner_.tell(
        reloaded ? tr("Another program changed this file, so it was reloaded. Undo goes back.")
                 : tr("Another program changed this file, and it cannot be read: %1").arg(reloaded.error().describe()));
}

} // namespace tilewright::app
