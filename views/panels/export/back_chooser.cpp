#include "views/panels/export/back_chooser.h"

#include "views/panels/icons.h"
#include "views/print/sheets/backs.h"

#include <QColorDialog>
#include <QComboBox>
#include <QFormLayout>
#include <QPainter>
#include <QPushButton>

#include <variant>

namespace tilewright::views {
namespace {

/// The data of the entries that are no tone. A tone's is its colour.
enum BackEntry : int { UsualPattern = -1, AnotherTone = -2, OwnPicture = -3, AnotherPicture = -4 };

QIcon swatchOf(Colour tone) {
    const QRectF box(0, 0, 1, 1);
    return paintedIcon(box, [=](QPainter& painter) { painter.fillRect(box, QColor::fromRgb(tone.rgb)); });
}

} // namespace

BackChooser::BackChooser(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), list_(new QComboBox) {
    setToolTip(tr("Tiles are drawn unseen, so give the new ones a back like your own. It is saved with the scenario."));
    setFocusProxy(list_);
    list_->setObjectName("back");
    list_->setMaxVisibleItems(20);
    list_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* swatches = new QPushButton(tr("Match My Tiles"));
    swatches->setObjectName("match-backs");
    swatches->setToolTip(tr("Show a sheet of tones to print and hold against your own tiles"));
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("Backs are"), list_);
    form->addRow(QString(" "), swatches);
    connect(list_, &QComboBox::activated, this, &BackChooser::pick);
    connect(swatches, &QPushButton::clicked, this, &BackChooser::swatchesWanted);
    connect(&document, &Document::changed, this, &BackChooser::fill);
    fill();
}

void BackChooser::offerPicture(std::function<void()> choose) {
    choosePicture_ = std::move(choose);
    list_->addItem(tr("A picture…"), AnotherPicture);
}

void BackChooser::fill() {
    const std::optional<Colour>& tone = aboutOf(document_.scenario()).backTone;
    const auto* set = std::get_if<carcassonne::Scenario>(&document_.scenario());
    const bool hasPicture = set != nullptr && set->back;
    const int current = hasPicture ? OwnPicture : tone ? static_cast<int>(tone->rgb) : UsualPattern;
    // Nearly every edit leaves the back alone.
    if (list_->currentData() == current && !hasPicture) {
        return;
    }
    list_->clear();
    list_->addItem(tr("Tilewright's pattern"), UsualPattern);
    for (const print::Tone& named : print::namedTones) {
        list_->addItem(swatchOf(named.colour), translated(Text(named.name)), static_cast<int>(named.colour.rgb));
    }
    if (hasPicture) {
        list_->addItem(QString::fromStdString(set->back->file.text), OwnPicture);
    } else if (tone && list_->findData(current) < 0) {
        list_->addItem(swatchOf(*tone), QColor::fromRgb(tone->rgb).name(), current);
    }
    list_->addItem(tr("Another colour…"), AnotherTone);
    if (choosePicture_) {
        list_->addItem(tr("A picture…"), AnotherPicture);
    }
    list_->setCurrentIndex(list_->findData(current));
}

void BackChooser::pick(int index) {
    const int entry = list_->itemData(index).toInt();
    const AnyScenario before = document_.scenario();
    if (entry == AnotherPicture) {
        choosePicture_();
    } else if (entry == AnotherTone) {
        const Colour start = aboutOf(before).backTone.value_or(print::namedTones.front().colour);
        if (const QColor colour = QColorDialog::getColor(QColor::fromRgb(start.rgb), this, tr("Tone of the Backs"));
            colour.isValid()) {
            setTone(Colour{colour.rgb() & RGB_MASK});
        }
    } else if (entry != OwnPicture) {
        setTone(entry == UsualPattern ? std::nullopt : std::optional(Colour{static_cast<std::uint32_t>(entry)}));
    }
    fill();
    const bool wasCancelled = (entry == AnotherPicture || entry == AnotherTone) && document_.scenario() == before;
    if (!wasCancelled) {
        emit chosen();
    }
}

void BackChooser::setTone(std::optional<Colour> tone) {
    AnyScenario next = document_.scenario();
    std::visit([&](auto& scenario) { scenario.about.backTone = tone; }, next);
    if (auto* set = std::get_if<carcassonne::Scenario>(&next)) {
        set->back.reset();
    }
    document_.commit(tr("Change the backs"), std::move(next));
}

} // namespace tilewright::views
