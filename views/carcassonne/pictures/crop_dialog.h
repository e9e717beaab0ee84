#pragma once

#include "views/carcassonne/pictures/crop_view.h"

#include <QDialog>

namespace tilewright::views {

/// Asks which square of a picture goes on the tile.
class CropDialog : public QDialog {
    Q_OBJECT

public:
    CropDialog(QWidget* parent, const carcassonne::PictureFile& file, carcassonne::Crop crop,
               const carcassonne::Tile* traced);

    carcassonne::Crop crop() const { return view_->crop(); }

private:
    QWidget* numberBox(int carcassonne::Crop::* part, int least, int most);
    QWidget* sharpnessLabel();

    CropView* view_;
};

} // namespace tilewright::views
