#pragma once

#include "app/window/file_watch.h"
#include "model/document/autosave.h"
#include "views/panels/banner.h"
#include "views/panels/editor.h"

#include <QMainWindow>

class QToolButton;

namespace tilewright::app {

/// One tab of the window: a document with its editor, banners and status bar.
class Workspace : public QMainWindow {
    Q_OBJECT

public:
    explicit Workspace(std::unique_ptr<Document> document);
    ~Workspace() override;

    Document& document() const { return *document_; }
    views::Editor& editor() const { return *editor_; }
    views::Banner& banner() const { return *banner_; }
    Autosave& autosave() { return autosave_; }
    /// What Undo acts on: the document's edits, or the moves of a game on the table.
    QUndoStack& history() const { return *history_; }

    void showHint(const QString& hint);

    /// Each is true only when the document is then safe in Tilewright's own format. In any other, a copy is written.
    bool save();
    bool saveAs(const QString& ending = "yaml");
    /// Takes in what is being typed and what has become of the file, and tells whether closing would lose something.
    bool hasUnsavedWork();
    /// Offers to save unsaved work. False if the user would rather stay.
    bool mayClose();

signals:
    void historyChanged();

protected:
    bool event(QEvent* event) override;

private:
    void addBanners();
    void showVerdict();
    bool saveTo(const QString& path);

    std::unique_ptr<Document> document_;
    QUndoStack* history_ = &document_->history();
    Autosave autosave_;
    views::Banner* banner_;
    FileWatch fileWatch_;
    std::unique_ptr<views::Editor> editor_;
    QLabel* hint_;
    QToolButton* verdict_;
};

} // namespace tilewright::app
