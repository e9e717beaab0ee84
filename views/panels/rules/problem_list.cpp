#include "views/panels/rules/problem_list.h"

#include "model/document/labels.h"
#include "views/panels/icons.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace tilewright::views {

std::vector<const RuleProblem*> problemsOf(const RuleHost& host, std::size_t source, const ItemPath& item) {
    std::vector<const RuleProblem*> found;
    for (const RuleProblem& problem : host.problems()) {
        if (problem.source == source && problem.item.isWithin(item)) {
            found.push_back(&problem);
        }
    }
    return found;
}

ProblemList::ProblemList() {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setColumnStretch(1, 1);
}

void ProblemList::show(const std::vector<const RuleProblem*>& problems) {
    constexpr std::size_t mostShown = 4;
    const std::span some = std::span(problems).first(std::min(problems.size(), mostShown));
    const bool isSame = std::ranges::equal(some, shown_, {}, &RuleProblem::message, &RuleProblem::message);
    shown_.clear();
    std::ranges::transform(some, std::back_inserter(shown_), [](const RuleProblem* problem) { return *problem; });
    if (isSame) {
        return;
    }
    for (QWidget* old : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        old->hide();
        old->setObjectName({});
        old->deleteLater();
    }
    auto* grid = static_cast<QGridLayout*>(layout());
    for (int row = 0; const RuleProblem& problem : shown_) {
        auto* icon = new QLabel;
        icon->setPixmap(iconOf(problem.severity).pixmap(fontMetrics().height()));
        auto* message = new QLabel(capitalised(problem.message));
        message->setTextFormat(Qt::PlainText);
        message->setWordWrap(true);
        grid->addWidget(icon, row, 0);
        grid->addWidget(message, row, 1);
        if (problem.fix) {
            auto* fix = new QPushButton(menuText(fontMetrics().elidedText(problem.fixLabel, Qt::ElideRight, 240)));
            connect(fix, &QPushButton::clicked, this,
                    [this, row] { std::function(shown_[static_cast<std::size_t>(row)].fix)(); });
            grid->addWidget(fix, row, 2);
        }
        ++row;
    }
}

} // namespace tilewright::views
