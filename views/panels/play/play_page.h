#pragma once

#include "views/panels/page.h"
#include "views/panels/play/play_table.h"

#include <QBoxLayout>

namespace tilewright::views {

/// The page of an editor that holds its game's table, and shows the games that the checks find.
template <typename Scenario, std::derived_from<PlayTable> Table>
class PlayPage : public GamePage<Scenario> {
public:
    explicit PlayPage(Editor& editor) : GamePage<Scenario>(editor), table_(new Table(editor)) {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(table_);
        this->setFocusProxy(table_);
        for (QAction* action : table_->menuActions()) {
            this->shelve(Shelf::ToolsMenu, action);
        }
        QObject::connect(table_, &PlayTable::wanted, this, &Page::wanted);
    }

    Canvas* canvas() override { return table_->canvas(); }

    std::optional<Editor::Demonstration> demonstrationOf(const Problem<Scenario>& problem) override {
        if (!problem.witness) {
            return std::nullopt;
        }
        return Editor::Demonstration{PlayTable::tr("Show the game"),
                                     [table = table_, game = *problem.witness] { table->open(*game); }};
    }

private:
    PlayTable* table_;
};

} // namespace tilewright::views
