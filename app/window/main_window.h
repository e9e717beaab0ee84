#pragma once

#include "app/window/sharing.h"
#include "app/window/start_page.h"

#include <QPointer>
#include <QUndoGroup>

class QTabWidget;

namespace tilewright::app {

/// A window of open documents, one a tab, under the menus of the one in front. The start page is a tab too.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Shows the start page, which gives way to the first thing that is opened.
    MainWindow();
    explicit MainWindow(std::unique_ptr<Document> document);
    ~MainWindow() override;

    /// Shows a window that nothing owns, which deletes itself when it closes.
    void showAlone();

    /// Null while the start page is in front.
    Workspace* shownWorkspace() const;
    Workspace& workspace() const { return *shownWorkspace(); }
    Document& document() const { return workspace().document(); }

    /// A file that is open already, by any name, is brought forward.
    /// If the file cannot be read, says why and leaves the open documents untouched.
    void open(const QString& path);
    /// Offers the work that a crash left unsaved, if there is any.
    void offerRecovery();

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// With no tab yet.
    explicit MainWindow(QTabWidget* tabs);

    void buildFileMenu();
    void buildOtherMenus();
    void buildHelpMenu();
    void fillRecentMenu(QMenu& menu);
    void showStartPage();
    void findAnything();

    QList<Workspace*> workspaces() const;
    void add(std::unique_ptr<Document> document);
    void recover(std::unique_ptr<Document> document);
    Workspace* tabHolding(const QString& path) const;
    void closeTab(int index);
    void followTab();
    void followHistory();
    void updateTitles();

    void chooseAndOpen();

    QTabWidget* tabs_;
    QUndoGroup histories_;
    std::map<views::Shelf, QMenu*> menus_;
    /// The window's own actions, which come before the editor's.
    EnumMap<views::Shelf, QList<QAction*>> fixtures_;
    /// Those that the start page has no use for.
    QList<QAction*> onScenario_;
    /// Those that each editor shows beside its tabs.
    QList<QAction*> onEveryPage_;
    std::optional<Sharing> sharing_;
    QPointer<StartPage> start_;
};

/// Opens a window with a tab for each file, or on the start page if there is none.
void openWindow(const QStringList& paths);

} // namespace tilewright::app
