#include "app/window/main_window.h"

#include "app/window/file_dialogs.h"
#include "app/window/templates.h"
#include "app/window/theme.h"
#include "views/panels/focus.h"
#include "views/panels/help/manual_window.h"
#include "views/panels/number_fields.h"
#include "views/panels/typing.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QTabWidget>

#include <filesystem>

namespace tilewright::app {
namespace {

using views::Shelf;

constexpr auto geometryKey = "window/geometry";

/// By any spelling or link.
bool isSameFile(const QString& a, const QString& b) {
    std::error_code missing;
    return std::filesystem::equivalent(QFileInfo(a).filesystemFilePath(), QFileInfo(b).filesystemFilePath(), missing);
}

/// macOS hands over a file that is double-clicked, or dropped on the Dock, as an event and not as an argument.
class FileOpener : public QObject {
public:
    explicit FileOpener(QObject* application) : QObject(application) { application->installEventFilter(this); }

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() != QEvent::FileOpen) {
            return false;
        }
        for (QWidget* widget : QWidgetList{QApplication::activeWindow()} + QApplication::topLevelWidgets()) {
            if (auto* window = qobject_cast<MainWindow*>(widget); window != nullptr && window->isVisible()) {
                window->open(static_cast<QFileOpenEvent*>(event)->file());
                break;
            }
        }
        return true;
    }
};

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

void MainWindow::showAlone() {
    setAttribute(Qt::WA_DeleteOnClose);
    show();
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
    new FileOpener(qApp);
    std::unique_ptr<Document> first = paths.empty() ? nullptr : Document::open(paths.front()).value_or(nullptr);
    auto* window = first ? new MainWindow(std::move(first)) : new MainWindow;
    window->showAlone();
    for (const QString& path : paths) {
        window->open(path);
    }
    window->offerRecovery();
}

} // namespace tilewright::app
