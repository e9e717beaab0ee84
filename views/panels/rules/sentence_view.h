#pragma once

#include "views/panels/rules/rule_host.h"

#include <QTextBrowser>

#include <set>

namespace tilewright::views {

/// A rule in English. A click on any of its words offers what could stand there.
class SentenceView : public QTextBrowser {
    Q_OBJECT

public:
    explicit SentenceView(RuleHost& host);

    /// Call it again after every `RuleHost::follow`. A pack's rule cannot be changed.
    void show(const rules::PlayedRule& rule);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {200, 90}; }

private:
    void openMenu(const QUrl& link);
    QTextCharFormat formatOf(const rules::Node* node) const;
    void addRefinements(QTextCursor& cursor, const rules::Node& root);

    RuleHost& host_;
    const rules::PlayedRule* rule_ = nullptr;
    /// The terms that have words of their own to be clicked.
    std::set<const rules::Node*> worded_;
};

/// Commits a change of one of the scenario's own rules.
void editRule(RuleHost& host, const rules::PlayedRule& rule, const std::function<void(rules::Term&)>& change,
              const std::optional<rules::Thing>& added = std::nullopt, Gesture gesture = Gesture::None);

} // namespace tilewright::views
