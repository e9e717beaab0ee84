#include "views/panels/play/referee_counts.h"

#include "model/document/labels.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace tilewright::views {
namespace {

constexpr int countIconSize = 20;

QLabel* wrappingLabel(const QString& text) {
    QLabel* label = makeParagraph(text);
    // However long a designer's word is, the buttons stay in sight.
    label->setMinimumWidth(1);
    return label;
}

void showOffer(QToolButton& button, const RefereeDesk::Offer& offer) {
    button.setAccessibleName(offer.words);
    button.setToolTip(plainToolTip(offer.move ? offer.words : offer.hindrance));
    button.setEnabled(offer.move.has_value());
}

} // namespace

RefereeCounts::RefereeCounts() {
    setObjectName("referee-counts");
    setAccessibleName(tr("Cards and points"));
}

QToolButton* RefereeCounts::buttonFor(const QString& text, std::size_t row,
                                      RefereeDesk::Offer RefereeDesk::Count::* offer) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QToolButton::clicked, this, [=, this] { emit chosen(AnyMove(*(counts_[row].*offer).move)); });
    return button;
}

void RefereeCounts::layOutRows() {
    rows_.clear();
    QStringList headings;
    for (const RefereeDesk::Count& count : counts_) {
        headings << count.heading;
        rows_.push_back({new QLabel, new QLabel, buttonFor(tr("Give"), rows_.size(), &RefereeDesk::Count::give),
                         buttonFor(tr("Take"), rows_.size(), &RefereeDesk::Count::take)});
    }
    headings.removeDuplicates();
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins(8, 0, 6, 6);
    grid->setSpacing(3);
    grid->setColumnStretch(1, 1);
    int line = 0;
    for (const QString& heading : std::as_const(headings)) {
        if (!heading.isEmpty()) {
            QLabel* label = wrappingLabel(heading);
            label->setForegroundRole(QPalette::PlaceholderText);
            label->setContentsMargins(0, 5, 0, 0);
            grid->addWidget(label, line++, 0, 1, -1);
        }
        for (std::size_t index = 0; index < counts_.size(); ++index) {
            if (const Row& row = rows_[index]; counts_[index].heading == heading) {
                grid->addWidget(row.icon, line, 0);
                grid->addWidget(wrappingLabel(counts_[index].name), line, 1);
                grid->addWidget(row.held, line, 2, Qt::AlignRight);
                grid->addWidget(row.give, line, 3);
                grid->addWidget(row.take, line++, 4);
            }
        }
    }
    grid->setRowStretch(line, 1);
    setWidget(sheet);
}

void RefereeCounts::display(std::vector<RefereeDesk::Count> counts) {
    const bool hasSameRows =
        std::ranges::equal(counts, counts_, {}, &RefereeDesk::Count::name, &RefereeDesk::Count::name);
    counts_ = std::move(counts);
    if (!hasSameRows) {
        layOutRows();
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const RefereeDesk::Count& count = counts_[index];
        const Row& row = rows_[index];
        const bool hadKeyboard = row.give->hasFocus() || row.take->hasFocus();
        row.icon->setPixmap(count.icon.pixmap({countIconSize, countIconSize}, devicePixelRatio()));
        row.held->setText(count.held ? QString::number(*count.held) : QString());
        showOffer(*row.give, count.give);
        showOffer(*row.take, count.take);
        // A button that is greyed would hand the keyboard to another row, and one press too many would change that.
        if (hadKeyboard && !row.give->hasFocus() && !row.take->hasFocus()) {
            (count.give.move ? row.give : row.take)->setFocus();
        }
    }
}

} // namespace tilewright::views
