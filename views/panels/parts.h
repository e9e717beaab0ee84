#pragma once

#include <QScrollArea>

class QLabel;
class QLineEdit;

/// The small parts that every page is built from. All take their text as it is, never as markup.
namespace tilewright::views {

/// Bold, and so many times the size of the window's text.
QLabel* makeHeading(const QString& text, double scale = 1);
QLabel* makeParagraph(const QString& text = {});
QLineEdit* makeSearchField(const QString& prompt);
/// What is asked of whoever is at the table. It is three lines high whatever it says, so that nothing below it moves.
QLabel* makePrompt();

/// Without a frame. It scrolls only up and down.
class ScrollingColumn : public QScrollArea {
public:
    explicit ScrollingColumn(QWidget* sheet = nullptr);
};

} // namespace tilewright::views
