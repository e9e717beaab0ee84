#pragma once

#include "views/panels/page.h"
#include "views/panels/rules/rule_host.h"

class QScrollArea;
class QStackedWidget;
class QTreeWidget;
class QTreeWidgetItem;

namespace tilewright::views {

class RuleForm;

/// Where a designer declares things, builds the rules that are played, and mixes in packs.
class OwnRulesPage : public Page {
    Q_OBJECT

public:
    OwnRulesPage(Editor& editor, std::unique_ptr<RuleHost> host);
    ~OwnRulesPage() override;

    bool canShowFinding(const files::Finding& finding) const override;
    void showFinding(const files::Finding* finding) override;
    /// Comes forward with a pack that is mixed in.
    void showPack(const std::string& pack);

signals:
    void galleryWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// A line of the list.
    struct Row {
        enum class Kind { Heading, Rule, Thing, Pack };

        Kind kind = Kind::Heading;
        /// The pack that it is, or is in. Empty for the scenario's own.
        std::string pack;
        /// Among its source's sentences, or among `RuleHost::things`.
        std::size_t position = 0;

        bool operator==(const Row&) const = default;
    };

    QWidget* buildList();
    QWidget* buildWelcome();
    void followDocument();
    void fillList();
    void addRow(const Row& row, const QString& name, std::size_t source, const ItemPath& item,
                const Emblem& emblem = {});
    void showChosen();
    void choose(const Row& row);
    std::size_t sourceOf(const Row& row) const;
    std::optional<rules::RuleIndex> ruleOf(const Row& row) const;

    void addRule();
    void addThing(rules::Nature nature);
    void addPackFile();
    void moveChosen(int steps);
    void removeChosen();

    std::unique_ptr<RuleHost> host_;
    std::vector<rules::Thing> things_;
    std::vector<Row> rows_;
    /// What each line's icon was made from.
    std::vector<std::tuple<Row::Kind, Emblem, std::optional<Severity>>> looks_;
    Row chosen_;
    bool isFilling_ = false;

    QTreeWidget* list_;
    QStackedWidget* forms_;
    RuleForm* ruleForm_;
    /// Holds the form of a thing or a pack.
    QScrollArea* otherForm_;
    QAction* earlier_ = nullptr;
    QAction* later_ = nullptr;
    QAction* remove_ = nullptr;
    QAction* try_ = nullptr;
};

} // namespace tilewright::views
