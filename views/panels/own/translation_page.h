#pragma once

#include "model/files/text_versions.h"
#include "views/panels/page.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QTreeWidget;

namespace tilewright::views {

/// Lists the scenario's own texts beside their versions in another language, and edits one at a time.
class TranslationPage : public Page {
    Q_OBJECT

public:
    explicit TranslationPage(Editor& editor);

    bool canShowFinding(const files::Finding& finding) const override;
    void showFinding(const files::Finding* finding) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeLanguageRow();
    QWidget* makeForm();

    void refresh();
    void fillLanguages();
    void showCurrent();
    void showState();
    void store();
    std::string target() const;
    const files::TextAndVersion* current() const;

    std::vector<files::TextAndVersion> texts_;
    QComboBox* original_;
    QComboBox* target_;
    QLabel* progress_;
    QTreeWidget* list_;
    QWidget* details_ = nullptr;
    QWidget* grammar_ = nullptr;
    QPlainTextEdit* source_;
    QPlainTextEdit* words_;
    QLineEdit* plural_;
    QComboBox* gender_;
    QLabel* remark_;
    QPushButton* holds_;
    Gesture typing_ = Gesture::None;
    bool isFilling_ = false;
};

} // namespace tilewright::views
