#pragma once

#include "model/catan/scenario.h"
#include "model/playtest/report/report.h"
#include "views/print/page.h"

/// The charts of a playtest, `width` millimetres wide.
namespace tilewright::print {

Illustration pictureOf(const playtest::BarChart& chart, double width);
Illustration pictureOf(const playtest::Histogram& histogram, double width);
Illustration pictureOf(const playtest::HeatMap& heat, const catan::Scenario& map, double width);

} // namespace tilewright::print
