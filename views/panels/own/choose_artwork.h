#pragma once

#include "model/common/emblem.h"
#include "model/document/property.h"

#include <QImage>

class QWidget;

/// Choosing the small pictures that are kept inside a scenario.
namespace tilewright::views {

/// Asks for a PNG or JPEG file. Null if the user cancels or the file cannot be used, which they are told.
QImage chooseImage(QWidget* parent);

/// The same, no more than so many pixels wide or high.
std::optional<Artwork> chooseArtwork(QWidget* parent, int pixels);

/// The rows of the property panel that give something an icon or a picture.
std::vector<Property> emblemRows(QWidget* parent, const Emblem& emblem, const std::function<void(const Emblem&)>& set);

} // namespace tilewright::views
