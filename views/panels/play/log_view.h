#pragma once

#include "views/panels/play/game_on_table.h"

#include <QPlainTextEdit>

#include <span>

namespace tilewright::views {

/// The log, with each player's name on their colour. The pointer or the arrow keys pick out a line.
class LogView : public QPlainTextEdit {
    Q_OBJECT

public:
    LogView();

    void display(std::span<const LogLine> lines);

signals:
    /// The place of the line that is picked out. Empty if there is no such line, or it is about no place.
    void pointedAt(const QPainterPath& place, bool byKeyboard);
    void activated(std::size_t line);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    std::optional<int> lineAt(QPointF pixel) const;
    void pickOut(std::optional<int> line, bool byKeyboard);
    void step(int lines);
    void showLatest();

    std::vector<LogLine> lines_;
    std::optional<int> picked_;
    /// New lines wait out of sight while one is picked out, so that it does not slide from under the pointer.
    bool isBehind_ = false;
};

} // namespace tilewright::views
