#pragma once

#include "model/carcassonne/tile.h"

#include <QString>

class QMimeData;
class QWidget;

namespace tilewright {
class Document;
}

/// In each of these, `traced` is the tile whose features are shown over the picture: null for the back.
/// They change nothing in the scenario; the caller commits the result.
namespace tilewright::views {

/// The one local file that is being dragged. Empty for anything else.
QString droppedPicture(const QMimeData& data);

/// Asks for a file unless there is a `path`, and then for its crop.
/// Nothing if the user cancels or the file cannot be used, which they are told.
std::optional<carcassonne::Picture> choosePicture(QWidget* parent, Document& document, const carcassonne::Tile* traced,
                                                  QString path = {});

/// Asks for another crop of a picture that the scenario names.
std::optional<carcassonne::Picture> cropPicture(QWidget* parent, const Document& document,
                                                const carcassonne::Picture& picture, const carcassonne::Tile* traced);

} // namespace tilewright::views
