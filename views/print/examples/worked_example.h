#pragma once

#include "views/print/text/flow.h"

#include <vector>

namespace tilewright::print {

struct ExamplePanel {
    Illustration picture;
    /// The share of its own size at which the picture is printed, if there is room.
    double scale = 1;
    Text caption;
    /// It shows a later turn than the panel before.
    bool isLater = false;
};

struct WorkedExample {
    /// As it is printed.
    QString title;
    std::vector<ExamplePanel> panels;
    int refereeSteps = 0;
};

/// The designer's title, or else one of ours.
QString titleOfExample(const Flow& flow, const std::string& given);

/// Side by side, in as many columns as suit them. `key` says how to read the pictures.
void writeWorkedExamples(Flow& flow, const Text& key, const std::vector<WorkedExample>& examples);

} // namespace tilewright::print
