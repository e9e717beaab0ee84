#include "views/catan/design/set_up_dialog.h"

#include "model/catan/set_ups.h"
#include "views/catan/canvas/map_page.h"
#include "views/catan/design/design_tools.h"
#include "views/catan/design/map_properties.h"
#include "views/panels/focus.h"
#include "views/panels/icons.h"
#include "views/panels/property_panel.h"
#include "views/panels/typing.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QVBoxLayout>

namespace tilewright::views {

SetUpDialog::SetUpDialog(Document& document, std::size_t setUp, QWidget* parent)
    : QDialog(parent), document_(document), setUp_(setUp),
      draft_({withSetUp(document.as<catan::Scenario>(), document.as<catan::Scenario>().setUps[setUp])}) {
    const QString players = translated(catan::nameOfPlayers(draft_.as<catan::Scenario>().players));
    setWindowTitle(tr("Set-up for %1").arg(players));
    setWindowModality(Qt::WindowModal);
    setAttribute(Qt::WA_DeleteOnClose);
    typing_ = new Typing(*this, [this] { accept(); });
    typing_->begin();
    auto* page = new MapPage(editor_);
    Job job = mapJob(*page);
    job.title = capitalised(players);
    auto* regions = new PropertyPanel(draft_, tr("Regions"), [page] { return regionProperties(*page); });
    job.panels.push_back({regions->accessibleName(), regions});
    editor_.addJob(job);
    auto* hint = new QLabel(tr("The map, the players and the target change for this set-up alone. Hexes that you leave "
                               "follow the main map."));
    hint->setTextFormat(Qt::PlainText);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(8, 0, 8, 8);
    foot->addWidget(hint, 1);
    foot->addWidget(buttons);

    auto* menus = new QMenuBar;
    shelveActions(*menus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setMenuBar(menus);
    layout->addWidget(&editor_, 1);
    layout->addLayout(foot);
    resize(parent->window()->size() * 0.94);
    page->setFocus();

    connect(&editor_, &Editor::hintChanged, hint, &QLabel::setText);
    for (const auto signal : {&Document::changed, &Document::fileStateChanged}) {
        connect(&draft_, signal, this, [this] { typing_->begin(document_, [this] { store(); }); });
    }
    connect(buttons, &QDialogButtonBox::accepted, this, &SetUpDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &SetUpDialog::reject);
}

void SetUpDialog::shelveActions(QMenuBar& menus) {
    QAction* undo = draft_.history().createUndoAction(this, tr("&Undo"));
    undo->setIcon(themedIcon("arrow-90deg-left"));
    undo->setShortcut(QKeySequence::Undo);
    QAction* redo = draft_.history().createRedoAction(this, tr("&Redo"));
    redo->setIcon(themedIcon("arrow-90deg-right"));
    redo->setShortcuts(QKeySequence::Redo);
    const QList<QAction*> history{undo, redo};
    menus.addMenu(tr("&Edit"))->addActions(history + editor_.actionsOn(Shelf::EditMenu));
    menus.addMenu(tr("&View"))->addActions(editor_.actionsOn(Shelf::ViewMenu));
    menus.addMenu(tr("&Tools"))->addActions(editor_.actionsOn(Shelf::ToolsMenu));
    menus.addMenu(tr("&Design"))->addActions(editor_.actionsOn(Shelf::DesignMenu));
    undo->setIconText(tr("Undo"));
    redo->setIconText(tr("Redo"));
    editor_.offerOnEveryPage(history);
}

bool SetUpDialog::focusNextPrevChild(bool next) {
    return moveKeyboard(*this, next);
}

void SetUpDialog::store() {
    if (draft_.isModified()) {
        document_.edit<catan::Scenario>(tr("Edit a set-up"), [&](catan::Scenario& next) {
            storeSetUp(next, setUp_, std::get<catan::Scenario>(draft_.fileWithDraft().scenario));
        });
    }
}

void SetUpDialog::accept() {
    store();
    QDialog::accept();
}

void SetUpDialog::done(int result) {
    draft_.disconnect(this);
    typing_->end();
    QDialog::done(result);
}

void SetUpDialog::reject() {
    if (!draft_.isModified() ||
        QMessageBox::question(this, windowTitle(), tr("Discard your changes to this set-up?"),
                              QMessageBox::Discard | QMessageBox::Cancel) == QMessageBox::Discard) {
        QDialog::reject();
    }
}

} // namespace tilewright::views
