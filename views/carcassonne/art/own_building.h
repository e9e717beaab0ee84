#pragma once

#include "model/common/emblem.h"

class QImage;
class QWidget;

namespace tilewright::views {

/// Makes a picture fit to stand in the landscape: white paper round a drawing becomes clear, the empty margin goes, and
/// it is scaled down to what print can show. Nothing if it is blank.
std::optional<Artwork> buildingFrom(const QImage& picture);

/// Asks for a PNG or JPEG file. Nothing if the user cancels or the file cannot be used, which they are told.
std::optional<Artwork> chooseBuilding(QWidget* parent);

} // namespace tilewright::views
