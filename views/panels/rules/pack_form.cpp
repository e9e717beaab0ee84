#include "views/panels/rules/pack_form.h"

#include "model/document/labels.h"
#include "views/panels/rules/problem_list.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace tilewright::views {

PackForm::PackForm(RuleHost& host, std::size_t source)
    : host_(host), pack_(host.program().sources[source].pack), source_(source) {
    const PackEntry pack = host.packOf(source);
    auto* form = new QFormLayout(this);
    form->setFieldGrowthPolicy(QFormLayout::ExpandingFieldsGrow);
    const auto addWords = [&](const QString& text) {
        auto* label = new QLabel(text);
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        form->addRow(label);
        return label;
    };
    QFont heading = font();
    heading.setPointSizeF(heading.pointSizeF() * 1.4);
    heading.setBold(true);
    addWords(pack.title)->setFont(heading);
    addWords(pack.description);
    addWords(pack.author.isEmpty() ? QString() : tr("The rules are by %1.").arg(pack.author));
    std::vector<Text> things;
    for (const Shared<rules::Thing>& thing : host.program().sources[source].rules.things) {
        if (thing->nature != rules::Nature::Option) {
            things.emplace_back(nameOf(*thing) == thing->id ? "{0}" : "{0} (“{1}” in a file)", *thing, thing->id);
        } else if (pack.isNamed) {
            const QString name = translatedOwn(nameOf(*thing));
            QWidget* field = fieldFor(*thing);
            field->setAccessibleName(name);
            form->addRow(menuText(name), field);
        }
    }
    if (!things.empty()) {
        addWords(tr("Your rules can name its things: %1.").arg(translated(Text::list(things))));
    }
    auto* problems = new ProblemList;
    form->addRow(problems);
    fillers_.emplace_back([this, problems] { problems->show(problemsOf(host_, source_, {})); });
    if (!pack.isNamed) {
        addWords(tr("It comes with another pack."));
        return;
    }
    auto* adopt = new QPushButton(tr("Copy for editing"));
    adopt->setToolTip(tr("Make all that it brings this scenario's own, so that you can change it"));
    connect(adopt, &QPushButton::clicked, this, [this] { host_.adoptPack(source_); });
    auto* row = new QHBoxLayout;
    row->addWidget(adopt);
    row->addStretch();
    form->addRow(row);
}

QWidget* PackForm::fieldFor(const rules::Thing& option) {
    const auto set = [this, id = folded(option.id)](const std::string& value) { host_.setOption({pack_, id, value}); };
    const auto setting = [this, id = option.id] {
        const std::optional<rules::KindId> kind = host_.program().kinds.find(id);
        return kind ? host_.program().kinds[*kind].setting : 0;
    };
    if (option.choices.empty()) {
        auto* number = new QSpinBox;
        number->setRange(rules::limits::amount.lowest, rules::limits::amount.highest);
        connect(number, &QSpinBox::valueChanged, this, [set](int value) { set(std::to_string(value)); });
        fillers_.emplace_back([number, setting] {
            const QSignalBlocker quiet(number);
            if (number->value() != setting()) {
                number->setValue(setting());
            }
        });
        return number;
    }
    auto* box = new QComboBox;
    std::ranges::for_each(option.choices,
                          [&](const std::string& choice) { box->addItem(QString::fromStdString(choice)); });
    connect(box, &QComboBox::textActivated, this, [set](const QString& choice) { set(choice.toStdString()); });
    fillers_.emplace_back([box, setting] { box->setCurrentIndex(setting()); });
    return box;
}

void PackForm::show(std::size_t source) {
    source_ = source;
    for (const auto& fill : fillers_) {
        fill();
    }
}

} // namespace tilewright::views
