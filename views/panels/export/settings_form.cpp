#include "views/panels/export/settings_form.h"

#include "model/common/overloaded.h"
#include "views/panels/export/address_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QTabBar>

namespace tilewright::views {

using print::Setting;

SettingsForm::SettingsForm(Game game, const print::Settings& settings, QWidget* parent) : QTabWidget(parent) {
    for (const print::SettingGroup group : every<print::SettingGroup>) {
        auto* page = new QWidget;
        auto* form = new QFormLayout(page);
        for (const Setting& setting : print::allSettings()) {
            if (setting.group != group || setting.game.value_or(game) != game) {
                continue;
            }
            QWidget* control = std::visit(Overloaded{[&](Setting::Switch toggle) { return switchFor(setting, toggle); },
                                                     [&](const Setting::Measure& measure) { return boxFor(measure); },
                                                     [&](const Setting::Choice& choice) { return listFor(choice); },
                                                     [&](Setting::Address) { return addressField(); },
                                                     [&](Setting::PartList) { return partBoxes(); }},
                                          setting.kind);
            control->setObjectName(setting.key);
            control->setToolTip(translated(Text(setting.help)));
            control->setAccessibleName(translated(Text(setting.label)));
            if (std::holds_alternative<Setting::Switch>(setting.kind) ||
                std::holds_alternative<Setting::PartList>(setting.kind)) {
                form->addRow(control);
            } else {
                form->addRow(translated(Text(setting.label)), control);
            }
            rows_.push_back({&setting, control, form->labelForField(control)});
        }
        addTab(page, translated(Text("{}", group)));
    }
    tabBar()->setAccessibleName(tr("Print settings"));
    setUsesScrollButtons(false);
    setSettings(settings);
}

void SettingsForm::addFirst(print::SettingGroup group, QWidget* control) {
    static_cast<QFormLayout*>(widget(static_cast<int>(group))->layout())->insertRow(0, control);
}

void SettingsForm::setSettings(const print::Settings& settings) {
    settings_ = settings;
    for (const auto& show : showers_) {
        show();
    }
    edited();
}

std::vector<Findable> SettingsForm::findables() {
    std::vector<Findable> all;
    for (const Row& row : rows_) {
        all.push_back({translated(Text(row.setting->label)), tr("Print setting"), row.control->toolTip(), [this, row] {
                           setCurrentWidget(row.control->parentWidget());
                           row.control->setFocus(Qt::ShortcutFocusReason);
                       }});
    }
    return all;
}

void SettingsForm::edited() {
    for (const auto& [setting, control, label] : rows_) {
        control->setEnabled(setting->matters(settings_));
        if (label != nullptr) {
            label->setEnabled(control->isEnabled());
        }
    }
    emit changed();
}

QWidget* SettingsForm::switchFor(const Setting& setting, Setting::Switch toggle) {
    auto* box = new QCheckBox(translated(Text(setting.label)));
    showers_.emplace_back([this, box, toggle] { box->setChecked(settings_.*toggle.field); });
    connect(box, &QCheckBox::clicked, this, [this, toggle](bool on) {
        settings_.*toggle.field = on;
        edited();
    });
    return box;
}

QWidget* SettingsForm::boxFor(const Setting::Measure& measure) {
    auto* box = new QDoubleSpinBox;
    box->setDecimals(measure.step > 1 ? 0 : 2);
    box->setRange(measure.lowest, measure.highest);
    box->setSingleStep(measure.step);
    box->setSuffix(' ' + QString(measure.unit));
    box->setKeyboardTracking(false);
    showers_.emplace_back([this, box, field = measure.field] { box->setValue(settings_.*field); });
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, field = measure.field](double value) {
        settings_.*field = value;
        edited();
    });
    return box;
}

QWidget* SettingsForm::listFor(const Setting::Choice& choice) {
    auto* list = new QComboBox;
    for (const Word& word : choice.words) {
        list->addItem(translated(Text(word.label)));
    }
    showers_.emplace_back([this, list, choice] { list->setCurrentIndex(static_cast<int>(choice.get(settings_))); });
    connect(list, &QComboBox::currentIndexChanged, this, [this, choice](int index) {
        choice.set(settings_, static_cast<std::size_t>(index));
        edited();
    });
    return list;
}

QWidget* SettingsForm::addressField() {
    auto* field = new AddressField;
    showers_.emplace_back([this, field] { field->setText(settings_.urlBase); });
    connect(field, &QLineEdit::textEdited, this, [this, field] {
        settings_.urlBase = field->address().value_or(QString());
        edited();
    });
    return field;
}

QWidget* SettingsForm::partBoxes() {
    auto* boxes = new QWidget;
    auto* grid = new QGridLayout(boxes);
    grid->setContentsMargins(0, 0, 0, 8);
    for (const print::Part part : every<print::Part>) {
        auto* box = new QCheckBox(translated(Text("{}", part)));
        box->setObjectName(QString::fromUtf8(keyOf(part)));
        const auto place = static_cast<int>(part);
        grid->addWidget(box, place / 2, place % 2);
        showers_.emplace_back([this, box, part] { box->setChecked(settings_.parts.contains(part)); });
        connect(box, &QCheckBox::clicked, this, [this, part](bool on) {
            settings_.parts.set(part, on);
            edited();
        });
    }
    return boxes;
}

} // namespace tilewright::views
