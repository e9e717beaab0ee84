#pragma once

#include "model/rules/offers.h"
#include "views/panels/rules/rule_host.h"

#include <QMenu>

#include <set>

namespace tilewright::views {

/// All that can be done at one place of a sentence. It deletes itself when it closes.
class BlankMenu : public QMenu {
    Q_OBJECT

public:
    /// A term above `node` that is not among `worded` has no words to click, so it is offered here too.
    BlankMenu(RuleHost& host, const rules::PlayedRule& rule, const rules::Node& node,
              const std::set<const rules::Node*>& worded, QWidget* parent);

private:
    using Change = std::function<void(rules::Term&)>;

    void addField(const rules::Node& node);
    void addReplacements(QMenu& menu, const rules::Node& node);
    void addUnworded(const rules::Node& node, const std::set<const rules::Node*>& worded);
    void addFurtherPrice(const rules::Node& node);
    void addNewThings(QMenu& menu, const rules::Node& node);
    void addOffers(QMenu& menu, const std::vector<rules::Offer>& offers, const QString& prefix = {});
    QAction* addOffer(QMenu& menu, const rules::Offer& offer);
    void commit(const Change& change, const std::optional<rules::Thing>& added = std::nullopt);

    RuleHost& host_;
    /// A copy, since the first change replaces the program.
    rules::PlayedRule rule_;
    Gesture gesture_;
};

/// Asks for the name of a new thing. Empty if the user cancels.
std::string askForName(QWidget* parent, rules::Nature nature);

} // namespace tilewright::views
