#pragma once

#include "model/document/document.h"

#include <QFileSystemWatcher>

namespace tilewright::app {

class Banner;

/// Follows a document's file as other programs change it: reloads it, or asks first where there are unsaved edits.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch(Document& document, Banner& banner);

private:
    void watch();
    void look();
    void reload();

    Document& document_;
    Banner& banner_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
};

} // namespace tilewright::app
