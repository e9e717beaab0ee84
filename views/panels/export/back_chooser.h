#pragma once

#include "model/document/document.h"

#include <QWidget>

#include <functional>
#include <optional>

class QComboBox;

namespace tilewright::views {

/// Gives the backs of a scenario's tiles or hexes the usual pattern, a plain tone or a picture, as one undo step.
class BackChooser : public QWidget {
    Q_OBJECT

public:
    explicit BackChooser(Document& document, QWidget* parent = nullptr);

    /// `choose` asks for a picture, and commits it.
    void offerPicture(std::function<void()> choose);

signals:
    /// The user has picked a back, and so will want it printed.
    void chosen();
    void swatchesWanted();

private:
    void fill();
    void pick(int index);
    void setTone(std::optional<Colour> tone);

    Document& document_;
    QComboBox* list_;
    std::function<void()> choosePicture_;
};

} // namespace tilewright::views
