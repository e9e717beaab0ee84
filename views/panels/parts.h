#pragma once

#include <QString>

class QLabel;
class QLineEdit;
class QScrollArea;
class QWidget;

/// The small parts that every page is built from. All take their text as it is, never as markup.
namespace tilewright::views {

/// Bold, and so many times the size of the window's text.
QLabel* makeHeading(const QString& text, double scale = 1);
QLabel* makeParagraph(const QString& text = {});
QLineEdit* makeSearchField(const QString& prompt);
/// Without a frame. It scrolls only up and down.
QScrollArea* makeScrollingColumn(QWidget* sheet = nullptr);

} // namespace tilewright::views
