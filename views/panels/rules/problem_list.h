#pragma once

#include "views/panels/rules/rule_host.h"

#include <QWidget>

namespace tilewright::views {

/// The problems of one thing or rule, each with a button for its fix.
class ProblemList : public QWidget {
    Q_OBJECT

public:
    ProblemList();

    void show(const std::vector<const RuleProblem*>& problems);

private:
    /// Kept, so that an edit that changes no problem builds no widget.
    std::vector<RuleProblem> shown_;
};

/// Those that are about an item of a source, or about anything in it.
std::vector<const RuleProblem*> problemsOf(const RuleHost& host, std::size_t source, const ItemPath& item);

} // namespace tilewright::views
