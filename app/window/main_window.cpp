#include "app/window/main_window.h"

#include "app/window/file_dialogs.h"
#include "model/files/bundled.h"
#include "views/panels/icons.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QToolBar>

namespace tilewright::app {
namespace {

using views::makeAction;
using views::Shelf;

constexpr auto geometryKey = "window/geometry";

std::unique_ptr<Document> firstDocument() {
    return std::make_unique<Document>(files::ScenarioFile{emptyScenario(Game::Catan)});
}

void showWindow(MainWindow* window) {
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
}

} // namespace

MainWindow::MainWindow() : MainWindow(firstDocument()) {}

MainWindow::MainWindow(std::unique_ptr<Document> document) {
    QToolBar* toolBar = addToolBar(tr("Toolbar"));
    toolBar->setObjectName("toolbar");
    toolBar->setMovable(false);
    toolBar->setIconSize({20, 20});
    buildFileMenu(*toolBar);
    buildOtherMenus(*toolBar);
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    }
    setDocument(std::move(document));
}

MainWindow::~MainWindow() = default;

void MainWindow::buildFileMenu(QToolBar& toolBar) {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    const auto add = [&](const QString& text, const QString& icon, const QKeySequence& keys, const QString& tip,
                         const std::function<void()>& run) {
        QAction* action = makeAction(this, text, icon, keys, tip, run);
        menu->addAction(action);
        if (!icon.isEmpty()) {
            toolBar.addAction(action);
        }
    };
    add(tr("&New…"), "file-earmark-plus", QKeySequence::New, tr("Start from a template"),
        [this] { startFromTemplate(); });
    add(tr("New &Window"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_N, tr("Open a second window"),
        [] { showWindow(new MainWindow); });
    add(tr("&Open…"), "folder2-open", QKeySequence::Open, tr("Open a scenario"), [this] { chooseAndOpen(); });
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    menu->addSeparator();
    add(tr("&Save"), "save", QKeySequence::Save, tr("Save the scenario"), [this] { save(); });
    add(tr("Save &As…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S, tr("Save under another name or in another format"),
        [this] { saveAs(); });
    add(tr("&Export…"), "printer", Qt::CTRL | Qt::Key_E, tr("Export pages to print and cut out"), [] {});
    menu->addSeparator();
    add(tr("&Close"), {}, Qt::CTRL | Qt::Key_W, tr("Close this window"), [this] { close(); });
    add(tr("&Quit"), {}, Qt::CTRL | Qt::Key_Q, tr("Close all windows"), &QApplication::closeAllWindows);
}

void MainWindow::buildOtherMenus(QToolBar& toolBar) {
    QAction* undo = histories_.createUndoAction(this, tr("&Undo"));
    undo->setIcon(views::themedIcon("arrow-90deg-left"));
    undo->setShortcut(QKeySequence::Undo);
    QAction* redo = histories_.createRedoAction(this, tr("&Redo"));
    redo->setIcon(views::themedIcon("arrow-90deg-right"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});

    shelves_[Shelf::EditMenu] = menuBar()->addMenu(tr("&Edit"));
    shelves_[Shelf::ViewMenu] = menuBar()->addMenu(tr("&View"));
    shelves_[Shelf::ToolsMenu] = menuBar()->addMenu(tr("&Tools"));
    shelves_[Shelf::DesignMenu] = menuBar()->addMenu(tr("&Design"));
    shelves_[Shelf::ToolBar] = &toolBar;
    toolBar.addSeparator();
    for (const Shelf shelf : {Shelf::EditMenu, Shelf::ToolBar}) {
        shelves_[shelf]->addActions({undo, redo});
    }

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(makeAction(this, tr("&About Tilewright"), {}, {}, tr("Version, licence and credits"), [this] {
        QMessageBox::about(this, tr("About Tilewright"),
                           tr("<h3>Tilewright %1</h3><p>Design, check and print Catan and Carcassonne scenarios. "
                              "MIT licence.</p><p>An unofficial tool, not connected with either game's publishers. "
                              "The fan expansions are for personal use only: Castle Lords by Trebuchet, The Return "
                              "of the King by meepleater, the volcano by CatanFusion and districts by "
                              "redwings1340.</p>")
                               .arg(QApplication::applicationVersion()));
    }));
    for (QMenu* menu : menuBar()->findChildren<QMenu*>()) {
        menu->setToolTipsVisible(true);
    }
}

void MainWindow::fillRecentMenu(QMenu& menu) {
    menu.clear();
    for (const QString& path : recentFiles()) {
        menu.addAction(menuText(QFileInfo(path).fileName()), this, [this, path] { open(path); })
            ->setToolTip(plainToolTip(path));
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("Nothing yet"))->setEnabled(false);
    }
}

void MainWindow::setDocument(std::unique_ptr<Document> document) {
    workspace_.reset();
    document_ = std::move(document);
    workspace_ = std::make_unique<Workspace>(*this, shelves_, *document_);
    const auto chooseHistory = [this](QUndoStack* history) {
        histories_.addStack(history);
        histories_.setActiveStack(history);
    };
    chooseHistory(&document_->history());
    connect(&workspace_->editor(), &views::Editor::historyChosen, workspace_.get(), chooseHistory);
    connect(document_.get(), &Document::changed, this, &MainWindow::updateTitle);
    connect(document_.get(), &Document::fileStateChanged, this, &MainWindow::updateTitle);
    updateTitle();
    rememberRecentFile(document_->path());
}

void MainWindow::updateTitle() {
    setWindowTitle(tr("%1[*] — Tilewright").arg(document_->name().replace("[*]", "[*][*]")));
    setWindowModified(document_->isModified());
}

void MainWindow::startFromTemplate() {}

void MainWindow::chooseAndOpen() {
    if (const QString path = askFileToOpen(this, document_->path()); !path.isEmpty()) {
        open(path);
    }
}

void MainWindow::open(const QString& path) {
    // Read first, so that nobody is asked to give up their work for a file that will not open.
    files::Result<std::unique_ptr<Document>> opened = Document::open(path);
    if (opened && !mayLeaveDocument()) {
        return;
    }
    if (opened && (*opened)->changedOnDisk()) {
        // The work just saved went to this very file.
        opened = Document::open(path);
    }
    if (opened) {
        setDocument(std::move(*opened));
    } else {
        reportFailure(this, tr("The file could not be opened."), opened.error());
    }
}

bool MainWindow::save() {
    const QString path = document_->path();
    if (!files::isOwnFormat(path)) {
        return saveAs();
    }
    const bool mayOverwrite = !document_->changedOnDisk() ||
                              confirm(this, tr("Another program has changed this file."),
                                      tr("Saving replaces those changes with what you see here."), tr("Overwrite"));
    return mayOverwrite && saveTo(path);
}

bool MainWindow::saveAs() {
    const QString path = askFileToSave(this, *document_);
    return !path.isEmpty() && saveTo(path);
}

/// True only when the document is safe in Tilewright's own format. In any other, a copy is written.
bool MainWindow::saveTo(const QString& path) {
    const files::Result<files::Written> written = encodeScenario(document_->file(), path);
    if (written && !confirmLosses(this, written->losses)) {
        return false;
    }
    const bool isOwn = files::isOwnFormat(path);
    const files::Result<void> saved = written.and_then(
        [&](const files::Written& copy) { return isOwn ? document_->save(path) : files::writeFile(path, copy.bytes); });
    if (!saved) {
        reportFailure(this, tr("The scenario was not saved."), saved.error());
        return false;
    }
    rememberRecentFile(path);
    workspace_->showHint((isOwn ? tr("Saved %1") : tr("Saved a copy as %1")).arg(path));
    return isOwn;
}

bool MainWindow::mayLeaveDocument() {
    if (!document_->isModified()) {
        return true;
    }
    const QMessageBox::StandardButton answer = askAboutUnsavedWork(this, document_->name());
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayLeaveDocument());
    if (event->isAccepted()) {
        QSettings().setValue(geometryKey, saveGeometry());
    }
}

void openWindows(const QStringList& paths) {
    std::vector<files::FileError> failures;
    MainWindow* window = nullptr;
    for (const QString& path : paths) {
        if (files::Result<std::unique_ptr<Document>> opened = Document::open(path)) {
            showWindow(window = new MainWindow(std::move(*opened)));
        } else {
            failures.push_back(opened.error());
        }
    }
    if (window == nullptr) {
        showWindow(window = new MainWindow);
    }
    for (const files::FileError& failure : failures) {
        reportFailure(window, MainWindow::tr("The file could not be opened."), failure);
    }
}

} // namespace tilewright::app
