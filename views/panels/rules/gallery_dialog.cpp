#include "views/panels/rules/gallery_dialog.h"

#include "views/panels/parts.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace tilewright::views {

GalleryDialog::GalleryDialog(QWidget* parent, const QString& title, const QString& accept, std::vector<Card> cards)
    : QDialog(parent), list_(new CardList(title)) {
    setWindowTitle(title);
    resize(720, 600);
    QLineEdit* search = makeSearchField(tr("Search"));
    list_->setCards(std::move(cards));
    list_->searchWith(*search);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* take = buttons->addButton(accept, QDialogButtonBox::AcceptRole);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search);
    layout->addWidget(list_);
    layout->addWidget(buttons);

    connect(list_, &QListWidget::currentRowChanged, take, [take](int row) { take->setEnabled(row >= 0); });
    connect(list_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    list_->narrow({});
}

std::optional<std::size_t> GalleryDialog::pick() {
    return exec() == Accepted && list_->currentRow() >= 0 ? std::optional(static_cast<std::size_t>(list_->currentRow()))
                                                          : std::nullopt;
}

} // namespace tilewright::views
