#pragma once

#include "model/carcassonne/grid.h"
#include "model/common/limits.h"

#include <QJsonArray>
#include <QJsonObject>

/// The values of a saved game. Each function throws Malformed, naming the key, if it is missing or of another type.
namespace tilewright::files::jcz {

QJsonObject objectAt(const QJsonObject& parent, const char* key);
QJsonArray listAt(const QJsonObject& parent, const char* key);
std::string textAt(const QJsonObject& parent, const char* key);
int numberAt(const QJsonObject& parent, const char* key, Range range);
carcassonne::Cell cellAt(const QJsonObject& parent, const char* key);
/// Written as "R90" or as 90.
carcassonne::Rotation rotationAt(const QJsonObject& parent, const char* key);

} // namespace tilewright::files::jcz
