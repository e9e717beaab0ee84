#pragma once

#include "model/catan/library.h"

#include <QDialog>

class QLineEdit;
class QSpinBox;

namespace tilewright::views {

/// Edits the name and the contents of one box.
class BoxDialog : public QDialog {
    Q_OBJECT

public:
    BoxDialog(catan::Box box, QWidget* parent);

    catan::Box box() const;

private:
    void fillIn(const catan::Box& box);

    catan::Box original_;
    QLineEdit* name_;
    std::map<catan::Component, QSpinBox*> counts_;
};

} // namespace tilewright::views
