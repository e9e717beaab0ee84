#include "views/panels/parts.h"

#include "views/panels/icons.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>

namespace tilewright::views {

QLabel* makeHeading(const QString& text, double scale) {
    QLabel* label = makeParagraph(text);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

QLabel* makeParagraph(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLineEdit* makeSearchField(const QString& prompt) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(prompt);
    field->setAccessibleName(prompt);
    field->setClearButtonEnabled(true);
    field->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    return field;
}

QScrollArea* makeScrollingColumn(QWidget* sheet) {
    auto* area = new QScrollArea;
    area->setWidget(sheet);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

} // namespace tilewright::views
