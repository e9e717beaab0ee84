#pragma once

#include "views/panels/rules/rule_host.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace tilewright::views {

class ProblemList;
class SentenceView;

/// One played rule: its name, its sentence, its problems and its printed words.
class RuleForm : public QWidget {
    Q_OBJECT

public:
    explicit RuleForm(RuleHost& host);

    /// Call it again after every `RuleHost::follow`.
    void show(rules::RuleIndex rule);
    void tryRule();

signals:
    void copied();

private:
    void storeTexts();
    const rules::PlayedRule& rule() const { return host_.program().rules[rule_]; }

    RuleHost& host_;
    rules::RuleIndex rule_ = 0;
    /// All typing in one rule is one undo step.
    Gesture typing_ = Gesture::None;

    QLineEdit* name_;
    SentenceView* sentence_;
    ProblemList* problems_;
    QLineEdit* remark_;
    QLabel* printed_;
    QLabel* notice_;
    QPushButton* try_;
    QPushButton* copy_;
};

/// Sets a field's text, unless the user is typing just that.
void showText(QLineEdit& field, const std::string& text);

} // namespace tilewright::views
