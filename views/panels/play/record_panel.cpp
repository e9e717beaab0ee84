#include "views/panels/play/record_panel.h"

#include "model/document/labels.h"
#include "views/panels/play/log_view.h"
#include "views/panels/play/match.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace tilewright::views {

namespace {

/// A tree makes a row only as high as its text is on one line.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeView* view) : QStyledItemDelegate(view), view_(*view) {
        connect(view->header(), &QHeaderView::sectionResized, this, [this] { emit sizeHintChanged({}); });
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect room(0, 0, view_.columnWidth(0) - 2 * view_.indentation() - 8, 0);
        return {0, option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString()).height() + 4};
    }

private:
    QTreeView& view_;
};

} // namespace

RecordPanel::RecordPanel(Match& match) : match_(match), log_(new LogView), scores_(new QTreeWidget) {
    setObjectName("record");
    setDocumentMode(true);
    connect(log_, &LogView::activated, &match_, &Match::showLine);
    scores_->setObjectName("scores");
    scores_->setAccessibleName(tr("Scores"));
    scores_->setFrameShape(QFrame::NoFrame);
    scores_->setColumnCount(2);
    scores_->setHeaderHidden(true);
    scores_->setIndentation(12);
    scores_->setWordWrap(true);
    scores_->setItemDelegateForColumn(0, new WrappingDelegate(scores_));
    scores_->header()->setStretchLastSection(false);
    scores_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    scores_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    setTabToolTip(addTab(log_, tr("Log")),
                  tr("What has happened. Point at a line to see its place, and double-click to go back to it"));
    setTabToolTip(addTab(scores_, tr("Scores")), tr("Where each player's points come from"));
    connect(this, &QTabWidget::currentChanged, this, &RecordPanel::refresh);
}

void RecordPanel::refresh() {
    log_->display(match_.log());
    if (currentWidget() == scores_) {
        refreshScores();
    }
}

void RecordPanel::refreshScores() {
    const int scrolledTo = scores_->verticalScrollBar()->value();
    scores_->clear();
    const auto row = [](const QString& text, int points) {
        auto* item = new QTreeWidgetItem({text, QString::number(points)});
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setToolTip(0, plainToolTip(text));
        return item;
    };
    QFont bold = font();
    bold.setBold(true);
    for (int seat = 0; match_.hasGame() && seat < match_.now().seats(); ++seat) {
        QTreeWidgetItem* total = row(seatName(seat), match_.now().summaryOf(seat).points);
        total->setData(0, Qt::DecorationRole, seatColour(seat));
        total->setFont(0, bold);
        total->setFont(1, bold);
        for (const ScoreItem& item : match_.now().scoreOf(seat)) {
            total->addChild(row(item.reason, item.points));
        }
        scores_->addTopLevelItem(total);
    }
    scores_->expandAll();
    scores_->verticalScrollBar()->setValue(scrolledTo);
}

} // namespace tilewright::views
