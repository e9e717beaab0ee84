#include "app/window/workspace.h"

#include "app/window/file_dialogs.h"
#include "views/carcassonne/carcassonne_editor.h"
#include "views/catan/catan_editor.h"
#include "views/panels/icons.h"
#include "views/panels/outside_files.h"
#include "views/panels/typing.h"
#include "views/print/carcassonne/tile_portrait.h"

#include <QAction>
#include <QDir>
#include <QLabel>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace tilewright::app {
namespace {

std::unique_ptr<views::Editor> editorFor(Document& document) {
    if (gameOf(document.scenario()) == Game::Catan) {
        return std::make_unique<views::CatanEditor>(document);
    }
    return std::make_unique<views::CarcassonneEditor>(document);
}

} // namespace

Workspace::Workspace(std::unique_ptr<Document> document)
    : document_(std::move(document)), autosave_(*document_), banner_(new views::Banner("banner")),
      fileWatch_(*document_, *banner_), editor_(editorFor(*document_)), hint_(new QLabel), verdict_(new QToolButton) {
    setWindowFlags(Qt::Widget);
    addBanners();
    setCentralWidget(editor_.get());
    setFocusProxy(editor_.get());

    hint_->setObjectName("hint");
    hint_->setTextFormat(Qt::PlainText);
    hint_->setIndent(4);
    // In a layout, each new hint would lay out and repaint the whole window.
    auto* hintFrame = new QWidget;
    hint_->setParent(hintFrame);
    hint_->setFixedSize(screen()->virtualSize().width() * 4, verdict_->sizeHint().height());
    verdict_->setObjectName("verdict");
    verdict_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    verdict_->setAutoRaise(true);
    verdict_->setFocusPolicy(Qt::NoFocus);
    statusBar()->addWidget(hintFrame, 1);
    statusBar()->addPermanentWidget(verdict_);
    QToolBar* zoom = views::makeToolBar();
    zoom->addActions(editor_->actionsOn(views::Shelf::StatusBar));
    zoom->layout()->setContentsMargins({});
    statusBar()->addPermanentWidget(zoom);
    statusBar()->setSizeGripEnabled(false);
    connect(verdict_, &QToolButton::clicked, editor_.get(), &views::Editor::showNextProblem);
    connect(editor_.get(), &views::Editor::hintChanged, this, &Workspace::showHint);
    connect(document_.get(), &Document::findingsChanged, this, &Workspace::showVerdict);
    connect(editor_.get(), &views::Editor::historyChosen, this, [this](QUndoStack* history) {
        history_ = history;
        emit historyChanged();
    });
    connect(&fileWatch_, &FileWatch::saveWanted, this, [this] { save(); });
    connect(&fileWatch_, &FileWatch::saveAsWanted, this, [this] { saveAs(); });
    showVerdict();
}

Workspace::~Workspace() {
    // The editor may still signal as its panels go.
    editor_->disconnect(this);
}

void Workspace::addBanners() {
    auto* unsafe = new views::Banner("autosave-banner");
    connect(&autosave_, &Autosave::failed, unsafe, [this, unsafe](const files::FileError& error) {
        unsafe->tell(
            tr("Your unsaved work would not survive a crash, since it cannot be autosaved: %1").arg(error.describe()),
            {{tr("Save Now"), [this] { save(); }}});
    });
    connect(&autosave_, &Autosave::mended, unsafe, &QWidget::hide);
    auto* banners = new QWidget;
    auto* column = new QVBoxLayout(banners);
    column->setContentsMargins({});
    column->setSpacing(1);
    column->addWidget(banner_);
    column->addWidget(unsafe);
    setMenuWidget(banners);
}

bool Workspace::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate) {
        fileWatch_.catchUp();
    }
    return QMainWindow::event(event);
}

void Workspace::showHint(const QString& hint) {
    hint_->setText(hint);
}

void Workspace::showVerdict() {
    EnumMap<Severity, int> counts;
    for (const files::Finding& finding : document_->findings()) {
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
    verdict_->setToolTip(document_->deepChecksPending() ? tr("The deep checks are still running")
                                                        : tr("All checks have run; click for the next problem"));
    if (const QString text = parts.join(" · "); text != verdict_->text()) {
        verdict_->setText(text);
        verdict_->setIcon(legal ? views::themedIcon("check-circle-fill", views::legalColour)
                                : views::iconOf(Severity::Error));
    }
}

bool Workspace::save() {
    const QString path = document_->path();
    if (!files::isOwnFormat(path)) {
        return saveAs();
    }
    const bool mayOverwrite = !document_->changedOnDisk() ||
                              confirm(this, tr("Another program has changed this file."),
                                      tr("Saving replaces those changes with what you see here."), tr("Overwrite"));
    return mayOverwrite && saveTo(path);
}

bool Workspace::saveAs(const QString& ending) {
    const QString path = askFileToSave(this, *document_, ending);
    return !path.isEmpty() && saveTo(path);
}

bool Workspace::saveTo(const QString& path) {
    const bool isOwn = files::isOwnFormat(path);
    if (!views::mayPassOn(this, *document_,
                          document_->album().filesTakenAlong(document_->scenario(), document_->path(), path))) {
        return false;
    }
    const files::Result<files::ScenarioCopy> copy =
        document_->album().copyFor(document_->file(), document_->path(), path, print::portraitOf);
    if (copy && !(confirmPacking(this, copy->packed) && confirmLosses(this, copy->written.losses))) {
        return false;
    }
    const files::Result<void> saved = copy.and_then([&](const files::ScenarioCopy& ready) {
        return isOwn ? document_->save(path) : ready.write(document_->inputs());
    });
    if (!saved) {
        reportFailure(this, tr("The scenario was not saved."), saved.error());
        return false;
    }
    rememberRecentFile(path);
    showHint((isOwn ? tr("Saved %1") : tr("Saved a copy as %1")).arg(QDir::toNativeSeparators(path)));
    return isOwn;
}

bool Workspace::hasUnsavedWork() {
    views::commitTyping(*this);
    fileWatch_.look();
    return document_->isModified();
}

bool Workspace::mayClose() {
    if (!hasUnsavedWork()) {
        return true;
    }
    const QMessageBox::StandardButton answer = askAboutUnsavedWork(this, *document_);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace tilewright::app
