// The window's own menus, before an editor adds to them.

#include "app/window/file_dialogs.h"
#include "app/window/finder.h"
#include "app/window/language_menu.h"
#include "app/window/main_window.h"
#include "app/window/templates.h"
#include "app/window/theme.h"
#include "model/document/labels.h"
#include "views/panels/export/print_page.h"
#include "views/panels/help/manual_window.h"
#include "views/panels/icons.h"

#include <QApplication>
#include <QFileInfo>
#include <QLayout>
#include <QMenuBar>
#include <QMessageBox>
#include <QTabWidget>
#include <QToolBar>

namespace tilewright::app {
namespace {

using views::makeAction;
using views::Shelf;

#ifdef Q_OS_MACOS
/// There Qt's CTRL is the Command key, and Command+Tab switches programs.
constexpr Qt::Modifier controlKey = Qt::META;
#else
constexpr Qt::Modifier controlKey = Qt::CTRL;
#endif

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

} // namespace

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
        [] { (new MainWindow)->showAlone(); });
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
    add(tr("Ne&xt Scenario"), {}, controlKey | Qt::Key_Tab, tr("Go to the next open scenario"),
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
            const QString both = step.isEmpty() ? "%1%2" : tr("%1 %2", "Undo or Redo, and the step");
            action->setText(both.arg(verb, menuText(step)));
            action->setToolTip(plainToolTip(both.arg(action->iconText(), step)));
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
    menus_[Shelf::ViewMenu]->addAction(makeLanguageMenu(this)->menuAction());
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
                                   .arg(QApplication::applicationVersion()) +
                               creditOfTranslation().toHtmlEscaped());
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

} // namespace tilewright::app
