#pragma once

#include "model/document/problem_model.h"
#include "views/panels/editor.h"

class QLabel;
class QListView;
class QPushButton;

namespace tilewright::views {

/// Lists the problems, shows the chosen one's place in the editor, and fixes or waives all that are chosen.
/// It hides while there are none.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Editor& editor);

    /// Chooses the next problem, or the first.
    void selectNext();

private:
    QLayout* buildHeader();
    QLayout* buildButtons();
    std::vector<files::Finding> chosen() const;
    void rememberChoice();
    void restoreChoice();
    void describeChoice();
    QString detailOf(const files::Finding& finding) const;
    void fixChosen();
    void askForWaiver();

    Editor& editor_;
    ProblemModel model_;
    QLabel* heading_;
    QPushButton* all_;
    QListView* list_;
    QLabel* detail_;
    QPushButton* fix_;
    QPushButton* demonstrate_;
    QPushButton* waive_;
    std::optional<files::Finding> remembered_;
    int scrolledTo_ = 0;
};

} // namespace tilewright::views
