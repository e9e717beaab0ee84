#include "views/panels/jobs.h"

#include "model/document/scenario_properties.h"
#include "views/panels/export/print_page.h"
#include "views/panels/own/component_properties.h"
#include "views/panels/own/rule_text_page.h"
#include "views/panels/own/translation_page.h"
#include "views/panels/playtest/playtest_page.h"
#include "views/panels/rules/gallery_page.h"
#include "views/panels/rules/own_rules_page.h"

namespace tilewright::views {

Job rulesJob(Editor& editor, Qt::Key key, std::function<std::vector<Expansion>()> expansions,
             std::unique_ptr<RuleHost> host, const std::vector<Job::Section>& lists) {
    auto* gallery = new GalleryPage(editor, std::move(expansions));
    auto* own = new OwnRulesPage(editor, std::move(host));
    QObject::connect(gallery, &GalleryPage::rulesWanted, own, &OwnRulesPage::showPack);
    QObject::connect(own, &OwnRulesPage::galleryWanted, gallery, &Page::wanted);
    Document& document = editor.document();
    auto* about = new PropertyPanel(document, Editor::tr("Title and Players"),
                                    [&document] { return scenarioProperties(document); });
    about->setObjectName("about");
    Job job{Editor::tr("Rules"),
            "puzzle",
            key,
            Editor::tr("Choose modules and packs, invent rules, and give the scenario its title"),
            {{gallery, "window.md#modules-and-packs", Editor::tr("Modules and Packs")},
             {own, "played-rules.md#the-own-rules-page", Editor::tr("Own Rules")}},
            {{about->accessibleName(), about, [about] { return about->findables(); }}}};
    std::ranges::copy(lists, std::back_inserter(job.sections));
    job.sections.push_back({new RuleTextPage(editor), "rulebook.md", Editor::tr("Rule Text")});
    job.sections.push_back(
        {new TranslationPage(editor), "languages.md#translating-a-scenario", Editor::tr("Translation")});
    return job;
}

PropertyPage::Column componentColumn(Editor& editor) {
    return {Editor::tr("Printed extras"),
            Editor::tr("Tokens and cards that are only listed and printed. Those that are played are made under Own "
                       "Rules."),
            [&editor] { return componentProperties(editor); }};
}

Job playJob(Page* page, Qt::Key key) {
    return {Editor::tr("Play"),
            "dice-5",
            key,
            Editor::tr("Try it on the table, with people or bots"),
            {{page, "play-table.md"}}};
}

QAction* addLastJobs(Editor& editor, Qt::Key key) {
    auto* playtest = new PlaytestPage(editor);
    editor.addJob({Editor::tr("Playtest"),
                   "robot",
                   key,
                   Editor::tr("Read what bots find in many games"),
                   {{playtest, "playtesting.md"}}});
    editor.addJob({Editor::tr("Print"),
                   "printer",
                   static_cast<Qt::Key>(key + 1),
                   Editor::tr("Print, export, share and publish"),
                   {{new PrintPage(editor), "printing.md"}}});
    return editor.shelve(Shelf::DesignMenu, Editor::tr("&Playtest"), "robot", Qt::Key_F5,
                         Editor::tr("Let bots play the scenario, or stop them"), [playtest] {
                             emit playtest->wanted();
                             playtest->startOrCancel();
                         });
}

} // namespace tilewright::views
