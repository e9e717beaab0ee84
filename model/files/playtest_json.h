#pragma once

#include "model/playtest/report/report.h"

#include <QJsonObject>

namespace tilewright::files {

/// Every figure of a playtest, with its interval.
QJsonObject toJson(const playtest::Results& results);

/// A report's sentences.
QJsonObject toJson(const playtest::Report& report);

} // namespace tilewright::files
