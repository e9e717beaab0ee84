#include "views/panels/playtest/sweep_dialog.h"

#include "model/document/labels.h"
#include "views/panels/parts.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace tilewright::views {

SweepDialog::SweepDialog(std::vector<playtest::Knob> knobs, QWidget* parent)
    : QDialog(parent), knobs_(std::move(knobs)), chosen_(new QComboBox), context_(makeParagraph()), from_(new QSpinBox),
      to_(new QSpinBox), step_(new QSpinBox), verdict_(makeParagraph()),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(tr("Sweep a Number"));
    for (const playtest::Knob& knob : knobs_) {
        chosen_->addItem(tr("%1 (now %2)").arg(capitalised(translated(knob.label)), QString::number(knob.value)));
    }
    chosen_->setMinimumContentsLength(48);
    chosen_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    context_->setMinimumHeight(4 * fontMetrics().lineSpacing());
    context_->setAlignment(Qt::AlignTop);
    verdict_->setObjectName("verdict");
    buttons_->button(QDialogButtonBox::Ok)->setText(tr("Sweep"));

    auto* form = new QFormLayout(this);
    chosen_->setObjectName("number");
    form->addRow(tr("&Number"), chosen_);
    form->addRow(QString(), context_);
    for (const auto& [name, title, box] :
         {std::tuple("from", tr("&From"), from_), {"to", tr("&To"), to_}, {"step", tr("&Step"), step_}}) {
        box->setObjectName(name);
        form->addRow(title, box);
        connect(box, &QSpinBox::valueChanged, this, &SweepDialog::showVerdict);
    }
    form->addRow(QString(), verdict_);
    form->addRow(buttons_);
    connect(chosen_, &QComboBox::currentIndexChanged, this, &SweepDialog::showKnob);
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showKnob();
}

const playtest::Knob& SweepDialog::knob() const {
    return knobs_[static_cast<std::size_t>(chosen_->currentIndex())];
}

tl::expected<playtest::Sweep, Text> SweepDialog::sweep() const {
    return sweepOf(knob(), {from_->value(), to_->value()}, step_->value());
}

void SweepDialog::showKnob() {
    const auto [lowest, highest] = knob().range;
    const int now = knob().value;
    const int step = std::max(1, std::abs(now) / 8);
    context_->setText(translated(knob().context));
    from_->setRange(lowest, highest);
    to_->setRange(lowest, highest);
    step_->setRange(1, std::max(highest - lowest, 1));
    from_->setValue(now < 0 ? now - 2 * step : std::max(now - 2 * step, 0));
    to_->setValue(from_->value() + 4 * step);
    step_->setValue(step);
    showVerdict();
}

void SweepDialog::showVerdict() {
    const auto chosen = sweep();
    verdict_->setText(chosen ? tr("Bots play the page's games with each of %1 values.").arg(chosen->values.size())
                             : capitalised(translated(chosen.error())) + '.');
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(chosen.has_value());
}

} // namespace tilewright::views
