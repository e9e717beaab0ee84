#pragma once

#include "app/window/workspace.h"
#include "model/document/document.h"

#include <QMainWindow>
#include <QUndoGroup>

namespace tilewright::app {

/// A window on one document at a time: its menus, its title and its dealings with files.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Starts on an unsaved copy of the first template.
    MainWindow();
    explicit MainWindow(std::unique_ptr<Document> document);
    ~MainWindow() override;

    Document& document() const { return *document_; }

    /// If the file cannot be read, says why and leaves the open document untouched.
    void open(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void buildFileMenu(QToolBar& toolBar);
    void buildOtherMenus(QToolBar& toolBar);
    void fillRecentMenu(QMenu& menu);
    void setDocument(std::unique_ptr<Document> document);
    void updateTitle();

    void startFromTemplate();
    void chooseAndOpen();
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    /// Offers to save unsaved work. False if the user would rather stay.
    bool mayLeaveDocument();

    QUndoGroup histories_;
    Shelves shelves_;
    std::unique_ptr<Document> document_;
    std::unique_ptr<Workspace> workspace_;
};

/// Opens a window on each file, or on a template if there is none.
void openWindows(const QStringList& paths);

} // namespace tilewright::app
