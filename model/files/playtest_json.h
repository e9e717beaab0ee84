#pragma once

#include "model/playtest/report/report.h"

#include <QJsonObject>

namespace tilewright::files {

/// Every figure of a playtest, with its interval.
QJsonObject toJson(const playtest::Results& results);

/// The same with a second version's, a sweep's and the plain game's, and the report.
QJsonObject toJson(const playtest::Findings& findings);

/// A report's sentences.
QJsonObject toJson(const playtest::Report& report);

} // namespace tilewright::files
