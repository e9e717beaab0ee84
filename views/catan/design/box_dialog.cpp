#include "views/catan/design/box_dialog.h"

#include "model/document/labels.h"
#include "model/files/boxes_file.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace tilewright::views {

BoxDialog::BoxDialog(catan::Box box, QWidget* parent)
    : QDialog(parent), original_(std::move(box)), name_(new QLineEdit) {
    setWindowTitle(tr("Contents of a Box"));
    setAttribute(Qt::WA_DeleteOnClose);
    name_->setObjectName("name");
    auto* head = new QFormLayout;
    head->addRow(tr("&Name"), name_);

    auto* columns = new QHBoxLayout;
    EnumMap<catan::ComponentGroup, QFormLayout*> forms;
    for (const catan::ComponentGroup group : every<catan::ComponentGroup>) {
        auto* frame = new QGroupBox(titleOf(group));
        forms[group] = new QFormLayout(frame);
        columns->addWidget(frame);
    }
    for (const catan::Component& component : catan::allComponents()) {
        QSpinBox* count = counts_[component] = new QSpinBox;
        count->setObjectName(QString::fromUtf8(keyOf(groupOf(component))) + '-' +
                             QString::fromStdString(boxKeyOf(component)));
        count->setMaximum(limits::count.highest);
        count->setSpecialValueText("–");
        forms[groupOf(component)]->addRow(capitalised(translated(shortNameOf(component))), count);
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    const std::vector<catan::Box>& bundled = files::bundledBoxes().boxes;
    if (const auto known = std::ranges::find(bundled, original_.id, &catan::Box::id); known != bundled.end()) {
        connect(buttons->addButton(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this,
                [this, known] { fillIn(*known); });
    }
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(head);
    layout->addLayout(columns);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(name_, &QLineEdit::textChanged, this, [buttons](const QString& name) {
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!name.trimmed().isEmpty());
    });
    fillIn(original_);
    name_->selectAll();
}

void BoxDialog::fillIn(const catan::Box& box) {
    name_->setText(QString::fromStdString(box.name));
    for (const auto& [component, count] : counts_) {
        count->setValue(countIn(box.contents, component));
    }
}

catan::Box BoxDialog::box() const {
    catan::Box edited{original_.id, name_->text().simplified().toStdString(), {}, original_.owned};
    for (const auto& [component, count] : counts_) {
        if (count->value() > 0) {
            edited.contents[component] = count->value();
        }
    }
    return edited;
}

} // namespace tilewright::views
