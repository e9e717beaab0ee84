#pragma once

#include "model/common/rewording.h"
#include "views/panels/page.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QTreeWidget;

namespace tilewright::views {

class SheetPreview;

/// Where house rules are written and the rule sheet's own paragraphs reworded, beside the page that they end up on.
class RuleTextPage : public Page {
    Q_OBJECT

public:
    explicit RuleTextPage(Editor& editor);

    bool canShowFinding(const files::Finding& finding) const override;
    void showFinding(const files::Finding* finding) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildForm();
    const About& about() const { return aboutOf(document().scenario()); }

    /// The list holds the house rules, and then the paragraphs.
    std::size_t row() const;
    const HouseRule* chosenRule() const;
    const Paragraph* chosenParagraph() const;
    void choose(std::size_t row);

    void followDocument();
    void fillForm();
    void storeForm();
    void addRule();
    void togglePicture();
    void removeOrRestore();

    std::vector<Paragraph> paragraphs_;
    /// All typing in one row is one undo step.
    Gesture typing_ = Gesture::None;
    bool filling_ = false;

    QTreeWidget* list_;
    QLineEdit* title_;
    QComboBox* phase_;
    QPlainTextEdit* text_;
    QLabel* note_;
    QPushButton* picture_;
    QPushButton* remove_;
    SheetPreview* preview_;
};

} // namespace tilewright::views
