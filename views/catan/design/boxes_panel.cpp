#include "views/catan/design/boxes_panel.h"

#include "model/catan/analysis/figures.h"
#include "model/files/boxes_file.h"
#include "views/catan/design/box_dialog.h"
#include "views/panels/icons.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTreeView>

namespace tilewright::views {
namespace {

bool holdsBox(const catan::Library& library, const std::string& id) {
    return std::ranges::any_of(library.boxes, [&](const catan::Box& box) { return folded(box.id) == folded(id); });
}

} // namespace

BoxesPanel::BoxesPanel(Document& document)
    : document_(document), boxes_(new QListWidget), edit_(new QPushButton(tr("Contents…"))),
      remove_(new QPushButton(tr("Remove"))), summary_(new QLabel), failure_(new QLabel) {
    setAccessibleDescription(tr("Tick the boxes that you own, and see which pieces you lack"));
    setFocusProxy(boxes_);
    boxes_->setObjectName("boxes");
    boxes_->setAccessibleName(tr("The boxes that you own"));
    boxes_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* table = new QTreeView;
    table->setObjectName("stock");
    table->setAccessibleName(tr("Pieces needed and owned"));
    table->setModel(&stock_);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(StockModel::Piece, QHeaderView::Stretch);
    summary_->setObjectName("stock-summary");
    failure_->setObjectName("boxes-failure");
    failure_->setStyleSheet("color: " + colourOf(Severity::Error).name());
    for (QLabel* label : {summary_, failure_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(failure_);
    // So that the boxes stay where they are when a tick brings up the problems below.
    boxes_->setFixedHeight(9 * (fontMetrics().height() + 3));
    layout->addWidget(boxes_);
    layout->addLayout(makeButtons());
    layout->addWidget(summary_);
    table->setMinimumHeight(40);
    layout->addWidget(table, 1);

    connect(&document, &Document::findingsChanged, this, &BoxesPanel::refresh);
    connect(boxes_, &QListWidget::currentRowChanged, this, &BoxesPanel::followChoice);
    connect(boxes_, &QListWidget::itemDoubleClicked, edit_, &QPushButton::click);
    connect(boxes_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        catan::Box box = shelf_.boxes[static_cast<std::size_t>(boxes_->row(item))];
        box.owned = item->checkState() == Qt::Checked;
        keep(box);
    });
}

QLayout* BoxesPanel::makeButtons() {
    auto* add = new QPushButton(tr("Add…"));
    add->setObjectName("add-box");
    add->setToolTip(tr("Describe another box, or pieces that you made"));
    edit_->setObjectName("edit-box");
    edit_->setToolTip(tr("Correct what the chosen box holds"));
    remove_->setObjectName("remove-box");
    remove_->setToolTip(tr("Forget a box that you added"));
    connect(add, &QPushButton::clicked, this, &BoxesPanel::addBox);
    connect(edit_, &QPushButton::clicked, this,
            [this] { editBox(shelf_.boxes[static_cast<std::size_t>(boxes_->currentRow())]); });
    connect(remove_, &QPushButton::clicked, this, [this] {
        catan::Library next = shelf_;
        next.boxes.erase(next.boxes.begin() + boxes_->currentRow());
        save(next);
    });
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {edit_, add, remove_}) {
        buttons->addWidget(button);
    }
    return buttons;
}

void BoxesPanel::showEvent(QShowEvent*) {
    refresh();
}

void BoxesPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const files::Result<catan::Library> loaded = files::loadBoxes();
    failure_->setText(loaded ? saveFailure_ : loaded.error().describe());
    failure_->setVisible(!failure_->text().isEmpty());
    shelf_ = loaded.value_or(files::bundledBoxes());
    listBoxes();

    const auto& scenario = document_.as<catan::Scenario>();
    stock_.compare(scenario, shelf_);
    const catan::TableSize size = tableSize(scenario.hexes);
    QString verdict = tr("Tick the boxes that you own.");
    if (const std::optional<int> lacking = stock_.lacking()) {
        verdict = *lacking == 0 ? tr("Your boxes hold every piece.")
                                : translated(Text::counted(*lacking, "You lack {} piece.", "You lack {} pieces."));
    }
    summary_->setText(
        tr("%1 × %2 cm on the table. %3").arg(qRound(size.width / 10)).arg(qRound(size.height / 10)).arg(verdict));
}

// The items are kept, since this runs while one of them reports its tick.
void BoxesPanel::listBoxes() {
    const QSignalBlocker quiet(boxes_);
    while (boxes_->count() > std::ssize(shelf_.boxes)) {
        delete boxes_->item(boxes_->count() - 1);
    }
    for (int row = 0; const catan::Box& box : shelf_.boxes) {
        QListWidgetItem* item = row < boxes_->count() ? boxes_->item(row) : new QListWidgetItem(boxes_);
        item->setText(translatedOwn(box.name));
        item->setCheckState(box.owned ? Qt::Checked : Qt::Unchecked);
        ++row;
    }
    followChoice();
}

void BoxesPanel::followChoice() {
    const int row = boxes_->currentRow();
    edit_->setEnabled(row >= 0);
    remove_->setEnabled(row >= 0 && !holdsBox(files::bundledBoxes(), shelf_.boxes[static_cast<std::size_t>(row)].id));
}

void BoxesPanel::editBox(const catan::Box& box) {
    auto* dialog = new BoxDialog(box, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { keep(dialog->box()); });
    dialog->open();
}

void BoxesPanel::addBox() {
    std::string id;
    for (int number = 1; id.empty() || holdsBox(shelf_, id); ++number) {
        id = "own-" + std::to_string(number);
    }
    editBox({.id = id, .name = tr("My box").toStdString(), .owned = true});
}

void BoxesPanel::keep(const catan::Box& box) {
    // Another window may have changed the other boxes.
    catan::Library next = files::loadBoxes().value_or(shelf_);
    const auto known = std::ranges::find(next.boxes, box.id, &catan::Box::id);
    (known == next.boxes.end() ? next.boxes.emplace_back() : *known) = box;
    save(next);
}

void BoxesPanel::save(const catan::Library& library) {
    const files::Result<void> saved = files::saveBoxes(library);
    saveFailure_ = saved ? QString() : tr("Your boxes were not saved. %1").arg(saved.error().describe());
    document_.check();
}

} // namespace tilewright::views
