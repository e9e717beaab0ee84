#pragma once

#include <QDialog>

class QListWidget;

namespace tilewright::views {

/// A list to pick one entry from, narrowed by what is typed.
class GalleryDialog : public QDialog {
    Q_OBJECT

public:
    struct Entry {
        QString title;
        /// Beside the title, in grey.
        QString origin;
        QString text;
    };

    GalleryDialog(QWidget* parent, const QString& title, const QString& accept, const std::vector<Entry>& entries);

    /// Runs the dialog.
    std::optional<std::size_t> pick();

private:
    void narrow(const QString& typed);

    QListWidget* list_;
};

} // namespace tilewright::views
