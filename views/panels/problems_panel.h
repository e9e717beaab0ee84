#pragma once

#include "model/document/problem_model.h"
#include "views/panels/editor.h"

class QLabel;
class QListView;
class QPushButton;

namespace tilewright::views {

/// Lists the problems, shows the chosen one's place in the editor, and offers its fix.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Editor& editor);

    /// Chooses the next problem, or the first.
    void selectNext();

    QSize sizeHint() const override { return {330, 280}; }

private:
    const files::Finding* chosen() const;
    void rememberChoice();
    void restoreChoice();
    void describeChoice();
    void askForWaiver();

    Editor& editor_;
    ProblemModel model_;
    QListView* list_;
    QLabel* detail_;
    QPushButton* fix_;
    QPushButton* demonstrate_;
    QPushButton* waive_;
    std::optional<files::Finding> remembered_;
    int scrolledTo_ = 0;
};

} // namespace tilewright::views
