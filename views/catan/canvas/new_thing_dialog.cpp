#include "views/catan/canvas/new_thing_dialog.h"

#include "model/catan/editing/marking.h"
#include "model/catan/modules/own/own.h"
#include "model/document/labels.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace tilewright::views {
namespace {

struct ThingKind {
    const char* title;
    rules::Nature nature;
    rules::Footing footing;
    rules::TrackStyle style = rules::TrackStyle::Arrows;
};

constexpr auto thingKinds = std::to_array<ThingKind>(
    {{QT_TR_NOOP("Token, which rules can take or move"), rules::Nature::Token, rules::Footing::Corner},
     {QT_TR_NOOP("Site, printed on the map"), rules::Nature::Site, rules::Footing::Corner},
     {QT_TR_NOOP("Figure, one of a kind"), rules::Nature::Figure, rules::Footing::Hex},
     {QT_TR_NOOP("Track of numbered steps"), rules::Nature::Track, rules::Footing::Hex},
     {QT_TR_NOOP("River"), rules::Nature::Track, rules::Footing::Hex, rules::TrackStyle::River}});

} // namespace

NewThingDialog::NewThingDialog(const catan::Scenario& scenario, QWidget* parent)
    : QDialog(parent), name_(new QLineEdit), kind_(new QComboBox), footing_(new QComboBox) {
    setWindowTitle(tr("New Thing"));
    name_->setPlaceholderText(tr("such as “lighthouse”"));
    for (const ThingKind& kind : thingKinds) {
        kind_->addItem(tr(kind.title));
    }
    footing_->addItems(titlesOf<rules::Footing>());
    const auto suggestFooting = [this](int kind) {
        footing_->setCurrentIndex(static_cast<int>(thingKinds.at(static_cast<std::size_t>(kind)).footing));
    };
    connect(kind_, &QComboBox::currentIndexChanged, this, suggestFooting);
    suggestFooting(0);

    const bool isFull = catan::own::thingsOf(scenario).size() >= rules::limits::things;
    auto* note =
        new QLabel(isFull ? tr("A scenario can have %1 things, and this one has them.").arg(rules::limits::things)
                          : tr("Its picture and its rules are under Own Rules, on the Rules page."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* ok = buttons->button(QDialogButtonBox::Ok);
    ok->setEnabled(false);
    connect(name_, &QLineEdit::textChanged, ok,
            [=](const QString& name) { ok->setEnabled(!isFull && !name.trimmed().isEmpty()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Name"), name_);
    form->addRow(tr("&Kind"), kind_);
    form->addRow(tr("&Lies on"), footing_);
    form->addRow(note);
    form->addRow(buttons);
}

std::string NewThingDialog::addTo(catan::Scenario& scenario) const {
    const ThingKind& kind = thingKinds.at(static_cast<std::size_t>(kind_->currentIndex()));
    return declareThing(scenario, name_->text().simplified().toStdString(), kind.nature,
                        static_cast<rules::Footing>(footing_->currentIndex()), kind.style);
}

} // namespace tilewright::views
