#pragma once

#include "views/panels/property_page.h"
#include "views/panels/rules/expansion.h"
#include "views/panels/rules/rule_host.h"

/// The jobs that both games have.
namespace tilewright::views {

/// `lists` are the game's own sections, which go between the played rules and the rule text.
Job rulesJob(Editor& editor, Qt::Key key, std::function<std::vector<Expansion>()> expansions,
             std::unique_ptr<RuleHost> host, const std::vector<Job::Section>& lists);
/// For the tokens and cards that are only printed.
PropertyPage::Column componentColumn(Editor& editor);

Job playJob(Page* page, Qt::Key key);

/// Playtest and Print, with the digits from `key` on. Returns the action that starts a playtest.
QAction* addLastJobs(Editor& editor, Qt::Key key);

} // namespace tilewright::views
