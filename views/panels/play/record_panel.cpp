#include "views/panels/play/record_panel.h"

#include "model/document/labels.h"
#include "views/panels/play/match.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBlock>
#include <QTreeWidget>

namespace tilewright::views {

RecordPanel::RecordPanel(Match& match) : match_(match), log_(new QPlainTextEdit), scores_(new QTreeWidget) {
    setObjectName("record");
    setDocumentMode(true);
    log_->setObjectName("log");
    log_->setAccessibleName(tr("Log"));
    log_->setReadOnly(true);
    log_->setUndoRedoEnabled(false);
    log_->setFrameShape(QFrame::NoFrame);
    log_->viewport()->installEventFilter(this);
    scores_->setObjectName("scores");
    scores_->setAccessibleName(tr("Scores"));
    scores_->setFrameShape(QFrame::NoFrame);
    scores_->setColumnCount(2);
    scores_->setHeaderHidden(true);
    scores_->setIndentation(12);
    scores_->setWordWrap(true);
    scores_->header()->setStretchLastSection(false);
    scores_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    scores_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    setTabToolTip(addTab(log_, tr("Log")), tr("What has happened. Double-click a line to go back to it"));
    setTabToolTip(addTab(scores_, tr("Scores")), tr("Where each player's points come from"));
    connect(this, &QTabWidget::currentChanged, this, &RecordPanel::refresh);
}

void RecordPanel::refresh() {
    refreshLog();
    if (currentWidget() == scores_) {
        refreshScores();
    }
}

// Only the lines that differ are touched, since a long game has thousands.
void RecordPanel::refreshLog() {
    const std::span<const LogLine> lines = match_.log();
    const qsizetype same = std::ranges::mismatch(shownLines_, lines, {}, {}, &LogLine::text).in1 - shownLines_.begin();
    QTextCursor cursor(log_->document());
    cursor.beginEditBlock();
    if (same > 0) {
        cursor.setPosition(log_->document()->findBlockByNumber(static_cast<int>(same) - 1).position());
        cursor.movePosition(QTextCursor::EndOfBlock);
    }
    cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
    shownLines_.resize(same);
    for (const LogLine& line : lines.subspan(static_cast<std::size_t>(same))) {
        if (!shownLines_.isEmpty()) {
            cursor.insertBlock();
        }
        if (line.seat) {
            QTextCharFormat bullet;
            bullet.setForeground(seatColour(*line.seat));
            bullet.setTextOutline(QPen(Qt::gray, 0.6));
            cursor.insertText("● ", bullet);
        }
        QTextCharFormat words;
        words.setFontWeight(line.strong ? QFont::Bold : QFont::Normal);
        cursor.insertText(line.text.simplified(), words);
        shownLines_ << line.text;
    }
    cursor.endEditBlock();
    log_->moveCursor(QTextCursor::End);
    log_->ensureCursorVisible();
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

bool RecordPanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Resize) {
        // The last line stays in sight, once the lines are laid out anew.
        QMetaObject::invokeMethod(log_, &QPlainTextEdit::ensureCursorVisible, Qt::QueuedConnection);
    }
    if (event->type() != QEvent::MouseButtonDblClick) {
        return QTabWidget::eventFilter(watched, event);
    }
    const QPoint at = static_cast<QMouseEvent*>(event)->position().toPoint();
    match_.showLine(static_cast<std::size_t>(log_->cursorForPosition(at).blockNumber()));
    return true;
}

} // namespace tilewright::views
