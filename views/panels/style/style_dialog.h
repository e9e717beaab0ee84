#pragma once

#include "model/document/document.h"

#include <QDialog>

class QAbstractButton;
class QPushButton;

namespace tilewright::views {

/// Chooses a scenario's style and colours. Each choice is an undo step at once. It deletes itself when it is closed.
class StyleDialog : public QDialog {
    Q_OBJECT

public:
    StyleDialog(QWidget* parent, Document& document);

private:
    const Styling& styling() const { return aboutOf(document_.scenario()).art; }
    QLayout* buildStyles();
    QLayout* buildColours();
    void askForColour(Surface surface);
    void matchPhotograph();
    void refresh();

    Document& document_;
    Game game_;
    EnumMap<ArtStyle, QAbstractButton*> styles_;
    EnumMap<Surface, QAbstractButton*> colours_;
    QPushButton* reset_ = nullptr;
};

} // namespace tilewright::views
