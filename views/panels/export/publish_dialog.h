#pragma once

#include "model/document/document.h"
#include "views/print/output/publication.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace tilewright::views {

class AddressField;

/// Shows what a publication will hold, asks where it goes, and writes it.
class PublishDialog : public QDialog {
    Q_OBJECT

public:
    /// Of the settings, the paper, the style and the address count.
    PublishDialog(QWidget* parent, Document& document, print::Settings settings);

    QString folder() const;
    const print::Settings& settings() const { return settings_; }

    void accept() override;

private:
    /// False if the address cannot be used.
    bool takeAddress();
    void prepare();

    Document& document_;
    /// Copies, since the file may be reloaded while the pages are drawn.
    const files::ScenarioFile file_;
    const files::Library library_;
    print::Settings settings_;
    files::Result<print::Publication> publication_;
    QLineEdit* folder_;
    AddressField* address_;
    QLabel* contents_;
    QLabel* warnings_;
    QPushButton* publish_ = nullptr;
};

} // namespace tilewright::views
