#pragma once

#include "model/catan/scenario.h"

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace tilewright::views {

/// Asks for the name and the kind of a new thing for the map.
class NewThingDialog : public QDialog {
    Q_OBJECT

public:
    NewThingDialog(const catan::Scenario& scenario, QWidget* parent);

    /// Declares it, and returns its id.
    std::string addTo(catan::Scenario& scenario) const;

private:
    QLineEdit* name_;
    QComboBox* kind_;
    QComboBox* footing_;
};

} // namespace tilewright::views
