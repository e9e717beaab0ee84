#include "views/panels/play/log_view.h"

#include "model/common/engine/seats.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace tilewright::views {
namespace {

/// Of a stretch of text: the colour of the badge under it.
constexpr int badgeProperty = QTextFormat::UserProperty;

struct Mention {
    qsizetype at;
    int seat;
};

std::optional<Mention> firstMentionIn(const QString& text) {
    std::optional<Mention> first;
    for (int seat = 0; std::cmp_less(seat, engine::mostSeats); ++seat) {
        if (const qsizetype at = text.indexOf(seatName(seat)); at >= 0 && (!first || at < first->at)) {
            first = {at, seat};
        }
    }
    return first;
}

void writeLine(QTextCursor& cursor, const LogLine& line) {
    QTextCharFormat words;
    words.setFontWeight(line.strong ? QFont::Bold : QFont::Normal);
    const auto writeBadge = [&](QString name, int seat) {
        QTextCharFormat badge = words;
        badge.setForeground(inkOnSeat(seat));
        badge.setProperty(badgeProperty, seatColour(seat));
        cursor.insertText(name.replace(' ', QChar::Nbsp), badge);
    };
    QString rest = line.text.simplified();
    if (line.seat && !firstMentionIn(rest)) {
        writeBadge(QString::number(*line.seat + 1), *line.seat);
        rest.prepend(' ');
    }
    while (const std::optional<Mention> mention = firstMentionIn(rest)) {
        cursor.insertText(rest.left(mention->at), words);
        writeBadge(seatName(mention->seat), mention->seat);
        rest.remove(0, mention->at + seatName(mention->seat).size());
    }
    cursor.insertText(rest, words);
}

void paintBadges(QPainter& painter, const QTextBlock& block, QPointF origin) {
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        const QTextLine row = block.layout()->lineForTextPosition(range.start);
        if (range.format.hasProperty(badgeProperty) && row.isValid()) {
            const QRectF badge(QPointF(row.cursorToX(range.start) - 2, row.y() + 0.5),
                               QPointF(row.cursorToX(range.start + range.length) + 1.5, row.y() + row.height() - 0.5));
            painter.setBrush(range.format.colorProperty(badgeProperty));
            painter.drawRoundedRect(badge.translated(origin), 3, 3);
        }
    }
}

} // namespace

LogView::LogView() {
    setObjectName("log");
    setAccessibleName(tr("Log"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setPlaceholderText(tr("What happens is told here. Point at a line to see its place."));
    viewport()->setMouseTracking(true);
    viewport()->setCursor(Qt::ArrowCursor);
}

// Only the lines that differ are touched, since a long game has thousands.
void LogView::display(std::span<const LogLine> lines) {
    const auto same = static_cast<int>(std::ranges::mismatch(lines_, lines).in1 - lines_.begin());
    if (std::cmp_equal(same, lines.size()) && lines.size() == lines_.size()) {
        return;
    }
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    if (same > 0) {
        cursor.setPosition(document()->findBlockByNumber(same - 1).position());
        cursor.movePosition(QTextCursor::EndOfBlock);
    }
    cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
    lines_.erase(lines_.begin() + same, lines_.end());
    for (const LogLine& line : lines.subspan(lines_.size())) {
        if (!lines_.empty()) {
            cursor.insertBlock();
        }
        writeLine(cursor, line);
        lines_.push_back(line);
    }
    cursor.endEditBlock();
    isBehind_ = true;
    if (!picked_ || *picked_ >= same) {
        pickOut(std::nullopt, false);
    }
}

void LogView::showLatest() {
    isBehind_ = false;
    moveCursor(QTextCursor::End);
    ensureCursorVisible();
}

void LogView::pickOut(std::optional<int> line, bool byKeyboard) {
    if (std::exchange(picked_, line) != line) {
        emit pointedAt(line ? lines_[static_cast<std::size_t>(*line)].place : QPainterPath(), byKeyboard);
        viewport()->update();
    }
    if (!line && isBehind_) {
        showLatest();
    }
}

std::optional<int> LogView::lineAt(QPointF pixel) const {
    const QTextBlock block = cursorForPosition(pixel.toPoint()).block();
    const bool isOnIt = pixel.y() <= blockBoundingGeometry(block).translated(contentOffset()).bottom();
    return isOnIt && !lines_.empty() ? std::optional(block.blockNumber()) : std::nullopt;
}

void LogView::step(int lines) {
    if (const int last = static_cast<int>(lines_.size()) - 1; last >= 0) {
        const int line = picked_ ? std::clamp(*picked_ + lines, 0, last) : last;
        QTextCursor cursor(document()->findBlockByNumber(line));
        for (const QTextCursor::MoveOperation end : {QTextCursor::EndOfBlock, QTextCursor::StartOfBlock}) {
            cursor.movePosition(end);
            setTextCursor(cursor);
        }
        pickOut(line, true);
    }
}

void LogView::paintEvent(QPaintEvent* event) {
    {
        QPainter painter(viewport());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(palette().placeholderText(), 0.6));
        QColor picked = palette().highlight().color();
        picked.setAlphaF(0.25F);
        for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
            const QRectF area = blockBoundingGeometry(block).translated(contentOffset());
            if (area.top() > viewport()->height()) {
                break;
            }
            if (block.blockNumber() == picked_) {
                painter.fillRect(QRectF(0, area.top(), viewport()->width(), area.height()), picked);
            }
            paintBadges(painter, block, area.topLeft());
        }
    }
    QPlainTextEdit::paintEvent(event);
}

bool LogView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave || event->type() == QEvent::Hide) {
        pickOut(std::nullopt, false);
    } else if (event->type() == QEvent::Show || event->type() == QEvent::Resize) {
        // The last line stays in sight, once the lines are laid out anew.
        QMetaObject::invokeMethod(this, &QPlainTextEdit::ensureCursorVisible, Qt::QueuedConnection);
    }
    return QPlainTextEdit::viewportEvent(event);
}

void LogView::mouseMoveEvent(QMouseEvent* event) {
    pickOut(lineAt(event->position()), false);
    QPlainTextEdit::mouseMoveEvent(event);
}

void LogView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const std::optional<int> line = lineAt(event->position())) {
        emit activated(static_cast<std::size_t>(*line));
    }
}

void LogView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        step(event->key() == Qt::Key_Up ? -1 : 1);
    } else if (picked_ && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        emit activated(static_cast<std::size_t>(*picked_));
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void LogView::focusOutEvent(QFocusEvent* event) {
    pickOut(std::nullopt, false);
    QPlainTextEdit::focusOutEvent(event);
}

} // namespace tilewright::views
