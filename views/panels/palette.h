#pragma once

#include <QScrollArea>

class QBoxLayout;

namespace tilewright::views {

/// The strip of tools beside a canvas: groups of buttons under headings.
class Palette : public QScrollArea {
    Q_OBJECT

public:
    /// In pixels.
    enum class IconSize { Glyph = 20, Piece = 32, Face = 38 };

    Palette();

    /// Returns the group, with its heading.
    QWidget* addButtons(const QString& title, const QList<QAction*>& actions, IconSize size);
    static void setButtons(QWidget& group, const QList<QAction*>& actions, IconSize size);
    void addWidget(QWidget* widget);

private:
    QBoxLayout* column_;
};

} // namespace tilewright::views
