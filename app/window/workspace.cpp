#include "app/window/workspace.h"

#include "views/carcassonne/carcassonne_editor.h"
#include "views/catan/catan_editor.h"
#include "views/panels/icons.h"
#include "views/panels/problems_panel.h"
#include "views/panels/property_panel.h"

#include <QAction>
#include <QDockWidget>
#include <QLabel>
#include <QMainWindow>
#include <QSettings>
#include <QStatusBar>
#include <QToolButton>

namespace tilewright::app {
namespace {

using views::Shelf;

std::unique_ptr<views::Editor> editorFor(Document& document) {
    if (gameOf(document.scenario()) == Game::Catan) {
        return std::make_unique<views::CatanEditor>(document);
    }
    return std::make_unique<views::CarcassonneEditor>(document);
}

void bringForward(QDockWidget& dock) {
    dock.show();
    dock.raise();
}

} // namespace

Workspace::Workspace(QMainWindow& window, const Shelves& shelves, Document& document)
    : window_(window), document_(document), editor_(editorFor(document)), hint_(new QLabel), verdict_(new QToolButton) {
    window.setCentralWidget(editor_.get());
    addDocks();
    for (const Shelf shelf : every<Shelf>) {
        if (!shelves[shelf]->actions().isEmpty()) {
            auto* separator = new QAction(this);
            separator->setSeparator(true);
            shelves[shelf]->addAction(separator);
        }
        shelves[shelf]->addActions(editor_->actionsOn(shelf));
    }

    hint_->setObjectName("hint");
    hint_->setTextFormat(Qt::PlainText);
    hint_->setIndent(4);
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    verdict_->setObjectName("verdict");
    verdict_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    verdict_->setAutoRaise(true);
    verdict_->setFocusPolicy(Qt::NoFocus);
    window.statusBar()->addWidget(hint_.get(), 1);
    window.statusBar()->addPermanentWidget(verdict_.get());
    connect(editor_.get(), &views::Editor::hintChanged, this, &Workspace::showHint);
    connect(&document, &Document::findingsChanged, this, &Workspace::showVerdict);
    showVerdict();
    editor_->setFocus();
}

Workspace::~Workspace() {
    QSettings().setValue(layoutKey(), window_.saveState());
    // The editor may still signal as its panels go.
    editor_->disconnect(this);
}

QString Workspace::layoutKey() const {
    return "window/docks-" + QString::fromUtf8(keyOf(gameOf(document_.scenario())));
}

QDockWidget* Workspace::addDock(const views::Panel& panel) {
    QDockWidget* dock = docks_.emplace_back(std::make_unique<QDockWidget>(panel.title, &window_)).get();
    dock->setObjectName(panel.id + "-dock");
    dock->setWidget(panel.widget);
    window_.addDockWidget(panel.area, dock);
    dock->setVisible(panel.startsVisible);
    dock->toggleViewAction()->setToolTip(tr("Show or hide this panel"));
    editor_->shelve(Shelf::ViewMenu, dock->toggleViewAction());
    return dock;
}

void Workspace::addDocks() {
    editor_->shelveSeparator(Shelf::ViewMenu);
    auto* properties = new views::PropertyPanel(*editor_);
    auto* problems = new views::ProblemsPanel(*editor_);
    QDockWidget* propertiesDock = addDock({"properties", tr("Properties"), properties, Qt::RightDockWidgetArea});
    QDockWidget* problemsDock = addDock({"problems", tr("Problems"), problems, Qt::RightDockWidgetArea});
    for (const views::Panel& panel : editor_->panels()) {
        QDockWidget* dock = addDock(panel);
        if (panel.area == Qt::RightDockWidgetArea) {
            window_.tabifyDockWidget(propertiesDock, dock);
        }
    }
    propertiesDock->raise();
    window_.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window_.restoreState(QSettings().value(layoutKey()).toByteArray());

    editor_->shelveSeparator(Shelf::ViewMenu);
    QAction* nextProblem =
        editor_->shelve(Shelf::ViewMenu, tr("&Next Problem"), {}, Qt::Key_F8, tr("Show the next problem"), [=] {
            bringForward(*problemsDock);
            problems->selectNext();
        });
    connect(verdict_.get(), &QToolButton::clicked, nextProblem, &QAction::trigger);
    editor_->shelve(Shelf::ViewMenu, tr("Go to &Properties"), {}, Qt::Key_F6,
                    tr("Move the keyboard between the editor and the properties"), [=, this] {
                        bringForward(*propertiesDock);
                        (properties->hasFocus() ? static_cast<QWidget*>(editor_.get()) : properties)->setFocus();
                    });
}

void Workspace::showHint(const QString& hint) {
    hint_->setText(hint);
}

void Workspace::showVerdict() {
    EnumMap<Severity, int> counts;
    for (const files::Finding& finding : document_.findings()) {
        counts[finding.rule().severity] += finding.waived() ? 0 : 1;
    }
    const bool legal = counts[Severity::Error] == 0;
    QStringList parts(legal ? tr("Legal") : tr("Not legal"));
    if (!legal) {
        parts << translated(Text::counted(counts[Severity::Error], "{} error", "{} errors"));
    }
    if (counts[Severity::Warning] > 0) {
        parts << translated(Text::counted(counts[Severity::Warning], "{} warning", "{} warnings"));
    }
    verdict_->setToolTip(document_.deepChecksPending() ? tr("The deep checks are still running")
                                                       : tr("All checks have run; click for the next problem"));
    if (const QString text = parts.join(" · "); text != verdict_->text()) {
        verdict_->setText(text);
        verdict_->setIcon(legal ? views::themedIcon("check-circle-fill", views::legalColour)
                                : views::iconOf(Severity::Error));
    }
}

} // namespace tilewright::app
