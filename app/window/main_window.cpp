#include "app/window/main_window.h"

#include "app/window/file_dialogs.h"
#include "app/window/finder.h"
#include "app/window/templates.h"
#include "app/window/theme.h"
#include "views/panels/export/print_page.h"
#include "views/panels/focus.h"
#include "views/panels/help/manual_window.h"
#include "views/panels/icons.h"
#include "views/panels/number_fields.h"
#include "views/panels/typing.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QLayout>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolBar>

#include <filesystem>

namespace tilewright::app {
namespace {

using views::makeAction;
using views::Shelf;

constexpr auto geometryKey = "window/geometry";

void showWindow(MainWindow* window) {
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
}

/// Qt's own way would first close the dialogs, with what is being typed in them.
void closeWindows() {
    QWidgetList windows = QApplication::topLevelWidgets();
    windows.removeIf([](QWidget* widget) { return qobject_cast<MainWindow*>(widget) == nullptr; });
    for (QWidget* window : std::as_const(windows)) {
        if (window->isVisible() && !window->close()) {
            return;
        }
    }
}

/// By any spelling or link.
bool isSameFile(const QString& a, const QString& b) {
    std::error_code missing;
    return std::filesystem::equivalent(QFileInfo(a).filesystemFilePath(), QFileInfo(b).filesystemFilePath(), missing);
}

QStringList localFilesIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        paths << url.toLocalFile();
    }
    paths.removeAll(QString());
    return paths;
}

} // namespace

MainWindow::MainWindow() : MainWindow(new QTabWidget) {
    showStartPage();
}

MainWindow::MainWindow(std::unique_ptr<Document> document) : MainWindow(new QTabWidget) {
    add(std::move(document));
}

MainWindow::MainWindow(QTabWidget* tabs) : tabs_(tabs) {
    views::guardNumberFields();
    buildFileMenu();
    buildOtherMenus();
    buildHelpMenu();

    tabs_->setObjectName("documents");
    tabs_->setAccessibleName(tr("Open scenarios"));
    tabs_->setDocumentMode(true);
    tabs_->setTabBarAutoHide(true);
    tabs_->setTabsClosable(true);
    tabs_->setMovable(true);
    setCentralWidget(tabs_);
    connect(tabs_, &QTabWidget::currentChanged, this, &MainWindow::followTab);
    connect(tabs_, &QTabWidget::tabCloseRequested, this, &MainWindow::closeTab);

    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() * 0.93));
    }
}

MainWindow::~MainWindow() {
    views::commitTyping(*this);
    // The tabs signal as each is destroyed.
    tabs_->disconnect(this);
    delete tabs_;
}

void MainWindow::buildFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    const auto add = [&](const QString& text, const QString& icon, const QKeySequence& keys, const QString& tip,
                         const std::function<void()>& run) {
        QAction* action = makeAction(this, text, icon, keys, tip, run);
        menu->addAction(action);
        return action;
    };
    add(tr("&New…"), "file-earmark-plus", QKeySequence::New, tr("Show the start page, with its templates"),
        [this] { showStartPage(); });
    add(tr("New &Window"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_N, tr("Open a second window"),
        [] { showWindow(new MainWindow); });
    add(tr("&Open…"), "folder2-open", QKeySequence::Open, tr("Open a scenario"), [this] { chooseAndOpen(); });
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    menu->addSeparator();
    QAction* save =
        add(tr("&Save"), "save", QKeySequence::Save, tr("Save the scenario"), [this] { workspace().save(); });
    onEveryPage_ << save;
    onScenario_ = {save,
                   add(tr("Save &As…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                       tr("Save under another name or in another format"), [this] { workspace().saveAs(); }),
                   add(tr("&Export and Print"), "printer", Qt::CTRL | Qt::Key_E,
                       tr("Go to the pages to print and cut out"),
                       [this] { emit workspace().findChild<views::PrintPage*>() -> wanted(); })};
    menu->addSeparator();
    sharing_.emplace(*menu, [this]() -> Workspace& { return workspace(); });
    menu->addSeparator();
    add(tr("Ne&xt Scenario"), {}, Qt::CTRL | Qt::Key_Tab, tr("Go to the next open scenario"),
        [this] { tabs_->setCurrentIndex((tabs_->currentIndex() + 1) % tabs_->count()); });
    add(tr("&Close"), {}, Qt::CTRL | Qt::Key_W, tr("Close this scenario"), [this] { closeTab(tabs_->currentIndex()); });
    // The window's own actions work in a dialog that is being typed in too.
    addActions({save, add(tr("&Quit"), {}, Qt::CTRL | Qt::Key_Q, tr("Close all windows"), closeWindows)});
}

void MainWindow::buildOtherMenus() {
    QAction* undo = histories_.createUndoAction(this, tr("&Undo"));
    undo->setIcon(views::themedIcon("arrow-90deg-left"));
    undo->setShortcut(QKeySequence::Undo);
    QAction* redo = histories_.createRedoAction(this, tr("&Redo"));
    redo->setIcon(views::themedIcon("arrow-90deg-right"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    // A step's name may hold a designer's title, which Qt would read as markup.
    const auto nameSteps = [this](QAction* action, auto stepChanged) {
        action->setIconText(action->iconText());
        connect(&histories_, stepChanged, action, [action, verb = action->text()](const QString& step) {
            action->setText((verb + ' ' + menuText(step)).trimmed());
            action->setToolTip(plainToolTip(action->iconText() + ' ' + step));
        });
    };
    nameSteps(undo, &QUndoGroup::undoTextChanged);
    nameSteps(redo, &QUndoGroup::redoTextChanged);

    onEveryPage_ = QList{undo, redo} + onEveryPage_;
    menus_ = {{Shelf::EditMenu, menuBar()->addMenu(tr("&Edit"))},
              {Shelf::ViewMenu, menuBar()->addMenu(tr("&View"))},
              {Shelf::ToolsMenu, menuBar()->addMenu(tr("&Tools"))},
              {Shelf::DesignMenu, menuBar()->addMenu(tr("&Design"))}};
    menus_[Shelf::EditMenu]->addActions({undo, redo});
    menus_[Shelf::ViewMenu]->addAction(makeThemeMenu(this)->menuAction());
    for (const auto& [shelf, menu] : menus_) {
        menu->addSeparator();
        fixtures_[shelf] = menu->actions();
    }
}

void MainWindow::buildHelpMenu() {
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    QAction* find = makeAction(this, tr("&Find Anything…"), "search", Qt::CTRL | Qt::Key_K,
                               tr("Search the commands, modules, packs, options, formats and the manual"),
                               [this] { findAnything(); });
    QAction* manual =
        makeAction(this, tr("&Manual"), "question-circle", Qt::Key_F1, tr("Read about this page"), [this] {
            views::showManual(*this, shownWorkspace() != nullptr ? workspace().editor().shownTopic() : "window.md");
        });
    help->addActions({manual, find});
    QToolBar* corner = views::makeToolBar();
    corner->layout()->setContentsMargins({});
    corner->addActions({find, manual});
    menuBar()->setCornerWidget(corner);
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

void MainWindow::findAnything() {
    views::Editor* editor = shownWorkspace() != nullptr ? &workspace().editor() : nullptr;
    std::vector<views::Findable> all = commandsIn(*menuBar(), editor);
    if (editor != nullptr) {
        std::ranges::move(editor->findables(), std::back_inserter(all));
    }
    std::ranges::move(views::manualFindables(*this), std::back_inserter(all));
    for (const AnyScenario& scenario : allTemplates()) {
        all.push_back({tr("New from %1").arg(titleOfTemplate(scenario)),
                       tr("%1 template").arg(titleOf(gameOf(scenario))),
                       {},
                       [this, &scenario] { add(documentFromTemplate(scenario)); }});
    }
    runFinder(this, all);
}

void MainWindow::showStartPage() {
    if (!start_) {
        start_ = new StartPage;
        connect(start_, &StartPage::templateChosen, this,
                [this](const AnyScenario& scenario) { add(documentFromTemplate(scenario)); });
        connect(start_, &StartPage::fileChosen, this, &MainWindow::open);
        connect(start_, &StartPage::openWanted, this, &MainWindow::chooseAndOpen);
        tabs_->addTab(start_, tr("Start"));
    }
    tabs_->setCurrentWidget(start_);
}

QList<Workspace*> MainWindow::workspaces() const {
    QList<Workspace*> all;
    for (int index = 0; index < tabs_->count(); ++index) {
        all << qobject_cast<Workspace*>(tabs_->widget(index));
    }
    all.removeAll(nullptr);
    return all;
}

Workspace* MainWindow::shownWorkspace() const {
    return qobject_cast<Workspace*>(tabs_->currentWidget());
}

void MainWindow::add(std::unique_ptr<Document> document) {
    auto* added = new Workspace(std::move(document));
    added->editor().offerOnEveryPage(onEveryPage_);
    sharing_->offerIn(*added);
    connect(added, &Workspace::historyChanged, this, &MainWindow::followHistory);
    connect(&added->document(), &Document::changed, this, &MainWindow::updateTitles);
    connect(&added->document(), &Document::fileStateChanged, this, &MainWindow::updateTitles);
    tabs_->setCurrentIndex(tabs_->addTab(added, {}));
    rememberRecentFile(added->document().path());
    if (start_) {
        closeTab(tabs_->indexOf(start_));
    }
}

void MainWindow::closeTab(int index) {
    auto* closing = qobject_cast<Workspace*>(tabs_->widget(index));
    if (closing == nullptr && tabs_->count() == 1) {
        close();
    } else if (closing == nullptr) {
        // One of its buttons may still be handling its click.
        std::exchange(start_, nullptr)->deleteLater();
        tabs_->removeTab(index);
    } else if (closing->mayClose()) {
        if (tabs_->count() == 1) {
            showStartPage();
        }
        tabs_->removeTab(index);
        delete closing;
    }
}

void MainWindow::followTab() {
    const Workspace* shown = shownWorkspace();
    for (const auto& [shelf, menu] : menus_) {
        for (QAction* action : menu->actions().mid(fixtures_[shelf].size())) {
            menu->removeAction(action);
        }
        menu->addActions(shown != nullptr ? shown->editor().actionsOn(shelf) : QList<QAction*>());
        menu->menuAction()->setEnabled(shown != nullptr || shelf == Shelf::ViewMenu);
    }
    for (QAction* action : std::as_const(onScenario_)) {
        action->setEnabled(shown != nullptr);
    }
    sharing_->follow(shown);
    followHistory();
    tabs_->currentWidget()->setFocus();
    updateTitles();
}

void MainWindow::followHistory() {
    QUndoStack* history = shownWorkspace() != nullptr ? &workspace().history() : nullptr;
    if (history != nullptr) {
        histories_.addStack(history);
    }
    histories_.setActiveStack(history);
}

void MainWindow::updateTitles() {
    for (Workspace* each : workspaces()) {
        const Document& shown = each->document();
        const int index = tabs_->indexOf(each);
        constexpr int widest = 240;
        const QString name = menuText(fontMetrics().elidedText(shown.name(), Qt::ElideRight, widest));
        if (const QString text = shown.isModified() ? name + '*' : name; text != tabs_->tabText(index)) {
            tabs_->setTabText(index, text);
        }
        tabs_->setTabToolTip(index, plainToolTip((shown.name() + '\n' + shown.path()).trimmed()));
    }
    const bool isOpen = shownWorkspace() != nullptr;
    setWindowTitle(isOpen ? tr("%1[*] — Tilewright").arg(document().name().replace("[*]", "[*][*]")) : "Tilewright");
    setWindowModified(isOpen && document().isModified());
}

void MainWindow::chooseAndOpen() {
    if (const QString path = askFileToOpen(this, shownWorkspace() != nullptr ? document().path() : QString());
        !path.isEmpty()) {
        open(path);
    }
}

Workspace* MainWindow::tabHolding(const QString& path) const {
    for (Workspace* each : workspaces()) {
        if (isSameFile(each->document().path(), path)) {
            return each;
        }
    }
    return nullptr;
}

void MainWindow::open(const QString& path) {
    if (Workspace* held = tabHolding(path)) {
        tabs_->setCurrentWidget(held);
        return;
    }
    if (files::Result<std::unique_ptr<Document>> opened = Document::open(path)) {
        add(std::move(*opened));
    } else {
        reportFailure(this, tr("The file could not be opened."), opened.error());
    }
}

/// It takes the place of a tab that only shows the same file as it was last saved.
void MainWindow::recover(std::unique_ptr<Document> document) {
    const QPointer<Workspace> saved = tabHolding(document->path());
    add(std::move(document));
    if (saved && !saved->hasUnsavedWork()) {
        closeTab(tabs_->indexOf(saved));
    }
}

void MainWindow::offerRecovery() {
    std::vector<Leftover> leftovers;
    QStringList names;
    for (files::Result<Leftover>& found : findLeftovers()) {
        if (found) {
            names << found->document->name();
            leftovers.push_back(std::move(*found));
        } else {
            reportFailure(this, tr("Unsaved work was found, but could not be read."), found.error());
        }
    }
    const QMessageBox::StandardButton answer = names.isEmpty() ? QMessageBox::Cancel : askAboutRecovery(this, names);
    for (Leftover& leftover : leftovers) {
        if (answer == QMessageBox::Yes) {
            recover(std::move(leftover.document));
        }
        // The old copy goes only when the new one is safe.
        if (answer == QMessageBox::Discard || (answer == QMessageBox::Yes && workspace().autosave().flush())) {
            leftover.discard();
        }
    }
}

bool MainWindow::focusNextPrevChild(bool next) {
    return views::moveKeyboard(*this, next);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    for (Workspace* each : workspaces()) {
        if (each->hasUnsavedWork()) {
            tabs_->setCurrentWidget(each);
        }
        if (!each->mayClose()) {
            event->ignore();
            return;
        }
    }
    QSettings().setValue(geometryKey, saveGeometry());
    delete findChild<views::ManualWindow*>({}, Qt::FindDirectChildrenOnly);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!localFilesIn(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Queued, so that the program that dragged is not kept waiting by a message box.
    for (const QString& path : localFilesIn(*event->mimeData())) {
        QMetaObject::invokeMethod(this, [this, path] { open(path); }, Qt::QueuedConnection);
    }
    event->acceptProposedAction();
}

void openWindow(const QStringList& paths) {
    QApplication::setDesktopFileName("org.tilewright.Tilewright");
    QApplication::setWindowIcon(QIcon(":/icons/tilewright.svg"));
    applySavedTheme();
    std::unique_ptr<Document> first = paths.empty() ? nullptr : Document::open(paths.front()).value_or(nullptr);
    auto* window = first ? new MainWindow(std::move(first)) : new MainWindow;
    showWindow(window);
    for (const QString& path : paths) {
        window->open(path);
    }
    window->offerRecovery();
}

} // namespace tilewright::app
