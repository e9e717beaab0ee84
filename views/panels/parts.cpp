#include "views/panels/parts.h"

#include "views/panels/icons.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>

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

QLabel* makePrompt() {
    QLabel* prompt = makeHeading({});
    prompt->setAlignment(Qt::AlignTop);
    prompt->setContentsMargins(8, 4, 4, 0);
    prompt->setFixedHeight(3 * prompt->fontMetrics().lineSpacing() + 8);
    return prompt;
}

ScrollingColumn::ScrollingColumn(QWidget* sheet) {
    setWidget(sheet);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

} // namespace tilewright::views
