#pragma once

#include "model/playtest/design/knobs.h"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QLabel;
class QSpinBox;

namespace tilewright::views {

/// Asks which number to sweep, and over what range. It is accepted only with a sweep that makes sense.
class SweepDialog : public QDialog {
    Q_OBJECT

public:
    /// There must be a knob.
    SweepDialog(std::vector<playtest::Knob> knobs, QWidget* parent);

    tl::expected<playtest::Sweep, Text> sweep() const;

private:
    const playtest::Knob& knob() const;
    void showKnob();
    void showVerdict();

    std::vector<playtest::Knob> knobs_;
    QComboBox* chosen_;
    QLabel* context_;
    QSpinBox* from_;
    QSpinBox* to_;
    QSpinBox* step_;
    QLabel* verdict_;
    QDialogButtonBox* buttons_;
};

} // namespace tilewright::views
