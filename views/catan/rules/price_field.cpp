#include "views/catan/rules/price_field.h"

#include "model/catan/editing/price_edits.h"
#include "model/document/labels.h"

#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace tilewright::views {

PriceField::PriceField() {
    (new QGridLayout(this))->setContentsMargins({});
}

void PriceField::show(const std::vector<Good>& goods, const rules::Cost& cost) {
    const auto isSame = [](const Good& one, const Good& other) { return one.id == other.id && one.name == other.name; };
    if (!std::ranges::equal(goods, goods_, isSame)) {
        rebuild(goods);
    }
    for (std::size_t index = 0; index < goods_.size(); ++index) {
        if (const int count = catan::countIn(cost, goods_[index].id); count != counts_[index]->value()) {
            const QSignalBlocker quiet(counts_[index]);
            counts_[index]->setValue(count);
        }
    }
}

void PriceField::rebuild(const std::vector<Good>& goods) {
    constexpr int inARow = 3;
    goods_ = goods;
    counts_.clear();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    auto* grid = static_cast<QGridLayout*>(layout());
    for (int index = 0; const Good& good : goods_) {
        auto* icon = new QLabel;
        icon->setPixmap(good.icon.pixmap(QSize(1, 1) * (fontMetrics().height() + 6), devicePixelRatioF()));
        QSpinBox* count = counts_.emplace_back(new QSpinBox);
        count->setRange(rules::limits::stock.lowest, rules::limits::stock.highest);
        count->setSuffix(' ' + fontMetrics().elidedText(good.name, Qt::ElideRight, 5 * fontMetrics().height()));
        count->setAccessibleName(good.name);
        count->setToolTip(plainToolTip(good.name));
        connect(count, &QSpinBox::valueChanged, this, [this, id = good.id](int value) { emit edited(id, value); });
        grid->addWidget(icon, index / inARow, 2 * (index % inARow));
        grid->addWidget(count, index / inARow, 2 * (index % inARow) + 1);
        grid->setColumnStretch(2 * (index % inARow) + 1, 1);
        ++index;
    }
}

} // namespace tilewright::views
