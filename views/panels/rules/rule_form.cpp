#include "views/panels/rules/rule_form.h"

#include "model/document/labels.h"
#include "model/rules/edits.h"
#include "model/rules/wording.h"
#include "views/panels/icons.h"
#include "views/panels/rules/problem_list.h"
#include "views/panels/rules/sentence_view.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace tilewright::views {

void showText(QLineEdit& field, const std::string& text) {
    if (field.text().trimmed() != QString::fromStdString(text).trimmed()) {
        field.setText(QString::fromStdString(text));
    }
}

RuleForm::RuleForm(RuleHost& host)
    : host_(host), name_(new QLineEdit), sentence_(new SentenceView(host)), problems_(new ProblemList),
      remark_(new QLineEdit), printed_(new QLabel), notice_(new QLabel),
      try_(new QPushButton(themedIcon("play-fill"), tr("Try this rule"))), copy_(new QPushButton) {
    name_->setObjectName("played-rule-name");
    remark_->setPlaceholderText(tr("Your own words, printed after the rule"));
    printed_->setObjectName("printed");
    notice_->setObjectName("try-notice");
    for (QLabel* label : {printed_, notice_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    printed_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    try_->setToolTip(tr("Open a game at the moment when this rule first applies"));

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(try_);
    buttons->addWidget(copy_);
    buttons->addWidget(notice_, 1);
    auto* form = new QFormLayout;
    auto* column = new QVBoxLayout(this);
    column->addLayout(form);
    column->addStretch();
    form->addRow(tr("&Name"), name_);
    form->addRow(sentence_);
    form->addRow(problems_);
    form->addRow(tr("Re&mark"), remark_);
    form->addRow(tr("In print"), printed_);
    form->addRow(buttons);

    connect(name_, &QLineEdit::textEdited, this, &RuleForm::storeTexts);
    connect(remark_, &QLineEdit::textEdited, this, &RuleForm::storeTexts);
    connect(try_, &QPushButton::clicked, this, &RuleForm::tryRule);
    connect(copy_, &QPushButton::clicked, this, [this] {
        host_.copyRule(rule());
        emit copied();
    });
}

void RuleForm::show(rules::RuleIndex index) {
    if (std::exchange(rule_, index) != index || typing_ == Gesture::None) {
        typing_ = host_.document().newGesture();
    }
    const rules::Program& program = host_.program();
    const bool isOwn = host_.isOwn(rule().source);
    showText(*name_, rule().name);
    showText(*remark_, rule().text);
    name_->setReadOnly(!isOwn);
    remark_->setReadOnly(!isOwn);
    copy_->setText(isOwn ? tr("Duplicate") : tr("Copy to my rules"));
    sentence_->show(rule());
    std::vector<const RuleProblem*> problems;
    // What a rule names may be the reason why it does nothing, and so comes first.
    for (const rules::KindId id : isOwn ? kindsNamedBy(program, rule()) : rules::KindIds()) {
        for (const char* list : {"things", "symbols"}) {
            std::ranges::copy(problemsOf(host_, rule().source, ItemPath(list) / program.kinds[id].id),
                              std::back_inserter(problems));
        }
    }
    std::ranges::copy(problemsOf(host_, rule().source, program.itemOf(rule())), std::back_inserter(problems));
    // The sentence itself shows its empty blanks.
    const bool hasEmptyBlank = std::erase_if(problems, [](const RuleProblem* problem) {
                                   return problem->node != nullptr && problem->node->text.empty();
                               }) > 0;
    problems_->show(problems);
    printed_->setText(hasEmptyBlank     ? tr("Click each amber blank to fill it in.")
                      : rule().isFlawed ? tr("It is not printed until it can be played.")
                      : rule().isOff    ? tr("An option switches it off.")
                                        : translated(inWords(program, *rule().root)));
    try_->setEnabled(rule().isPlayed());
    notice_->clear();
}

void RuleForm::tryRule() {
    if (rule().isPlayed()) {
        notice_->setText(host_.tryRule(rule_));
    }
}

void RuleForm::storeTexts() {
    const auto change = [this, position = rule().position,
                         isInExamples = host_.isInExamples(rule())](auto&, rules::OwnRules& own) {
        own.sentences[position].edit([&](rules::Sentence& next) {
            if (const std::string name = name_->text().trimmed().toStdString(); name != next.name) {
                rename(next, name, isInExamples);
            }
            next.text = remark_->text().trimmed().toStdString();
        });
    };
    host_.edit(tr("Reword a rule"), change, typing_);
}

} // namespace tilewright::views
