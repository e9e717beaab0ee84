#include "app/window/sharing.h"

#include "app/window/file_dialogs.h"
#include "views/art/misprints.h"
#include "views/panels/export/changes_dialog.h"
#include "views/panels/export/print_page.h"
#include "views/panels/export/remembered_settings.h"
#include "views/panels/outside_files.h"
#include "views/print/forum_post.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMenu>

namespace tilewright::app {
namespace {

LanguageId languageOfKits() {
    return views::withRememberedSettings({}).language;
}

void compareWithFile(Workspace& workspace) {
    const QString path = askFileToOpen(&workspace, workspace.document().path());
    if (path.isEmpty()) {
        return;
    }
    if (const files::Result<files::ScenarioFile> earlier = files::loadScenario(path)) {
        views::ChangesDialog(workspace.editor(), {earlier->scenario, libraryFor(*earlier, path)},
                             QFileInfo(path).fileName())
            .exec();
    } else {
        reportFailure(&workspace, Workspace::tr("The file could not be opened."), earlier.error());
    }
}

QString withWarning(const QString& done, const art::Misprints& misprints) {
    return (QStringList(done) + print::warningLines(misprints.all(), 1)).join(" · ");
}

void addForumActions(QMenu& menu, const std::function<Workspace&()>& shown) {
    const auto add = [&](const QString& text, const QString& icon, const QString& tip, const QString& done,
                         const auto& copy) {
        menu.addAction(views::makeAction(&menu, text, icon, {}, tip, [=] {
            if (views::mayPassOn(&shown(), shown().document())) {
                art::Misprints misprints;
                copy(shown().document(), *QGuiApplication::clipboard());
                shown().showHint(withWarning(done, misprints));
            }
        }));
    };
    add(Workspace::tr("Copy a &Picture"), "image", Workspace::tr("Copy the map or your tiles, to paste into a forum"),
        Workspace::tr("Copied the picture"), [](const Document& document, QClipboard& clipboard) {
            clipboard.setImage(print::forumPicture(document.scenario(), document.library(), languageOfKits()));
        });
    for (const print::Markup markup : every<print::Markup>) {
        add(translated(Text("Copy as {}", markup)), "chat-square-text",
            Workspace::tr("Copy the set-up and your rules as a post"), Workspace::tr("Copied the set-up"),
            [markup](const Document& document, QClipboard& clipboard) {
                clipboard.setText(forumText(document.scenario(), document.library(), markup, languageOfKits()));
            });
    }
}

} // namespace

Sharing::Sharing(QMenu& menu, const std::function<Workspace&()>& shown) {
    const auto add = [&](const QString& text, const QString& icon, const QString& tip,
                         const std::function<void()>& run) {
        QAction* action = views::makeAction(&menu, text, icon, {}, tip, run);
        menu.addAction(action);
        return action;
    };
    const auto saving = [&](const char* ending) { return [shown, ending] { shown().saveAs(ending); }; };
    sharing_ = {add(Workspace::tr("S&hare as One File…"), "share",
                    Workspace::tr("Write one file that holds the scenario with its pictures and sets"),
                    saving("tilewright")),
                add(Workspace::tr("Co&mpare with an Earlier Version…"), "clock-history",
                    Workspace::tr("List what has changed since an earlier version, and print only those pieces"),
                    [shown] { compareWithFile(shown()); })};
    sharing_.back()->setIconText(Workspace::tr("Compare Versions…"));
    const auto onPage = [shown](void (views::PrintPage::*run)()) {
        return [shown, run] { (shown().editor().findChild<views::PrintPage*>()->*run)(); };
    };
    publishing_ = {add(Workspace::tr("Pub&lish…"), "folder-check",
                       Workspace::tr("Write all that players need, on paper and online, into one folder"),
                       onPage(&views::PrintPage::publish)),
                   add(Workspace::tr("Set Up for &Tabletop Simulator"), "box-arrow-up-right",
                       Workspace::tr("Make the kit a table that friends can load"),
                       onPage(&views::PrintPage::showTable))};
    publishing_.back()->setIconText(Workspace::tr("For Tabletop Simulator"));
    forum_ = menu.addMenu(Workspace::tr("Copy for a &Forum"));
    addForumActions(*forum_, shown);
    forOtherProgram_ = {
        {add(Workspace::tr("Export for Pioneers…"), "box-arrow-up-right",
             Workspace::tr("Write the map as a .game file, to play online"), saving("game")),
         add(Workspace::tr("Export for JCloisterZone…"), "box-arrow-up-right",
             Workspace::tr("Write your tiles and their pictures as an add-on, to play online"), saving("jca"))}};
}

void Sharing::offerIn(const Workspace& workspace) const {
    auto* page = workspace.editor().findChild<views::PrintPage*>();
    page->offer(Workspace::tr("Publish"),
                publishing_ + QList{forOtherProgram_[gameOf(workspace.document().scenario())]} + forum_->actions());
    page->offer(Workspace::tr("Share"), sharing_);
}

void Sharing::follow(const Workspace* workspace) const {
    for (QAction* action : sharing_ + publishing_ + forum_->actions() + QList{forum_->menuAction()}) {
        action->setEnabled(workspace != nullptr);
    }
    for (const Game game : every<Game>) {
        forOtherProgram_[game]->setEnabled(workspace != nullptr && gameOf(workspace->document().scenario()) == game);
    }
}

} // namespace tilewright::app
