#pragma once

#include "model/common/budget.h"
#include "model/files/library.h"
#include "model/files/scenario_file.h"

namespace tilewright::files {

/// A problem of either game, in the order of AnyScenario's alternatives.
using AnyProblem = std::variant<Problem<catan::Scenario>, Problem<carcassonne::Scenario>>;

/// A problem as the command line and the window report it, whichever game it is of.
struct Finding {
    AnyProblem problem;
    /// Set for a remark about the file itself, which has no item to be looked up.
    std::optional<LineAndColumn> fixedPosition;

    const Rule& rule() const;
    const Text& message() const;
    const std::optional<std::string>& waived() const;
    bool makesIllegal() const;

    /// The last in the file of the items that cause it.
    LineAndColumn positionIn(const SourceMap& source) const;
};

/// The quick checks, and what the reader remarked on.
std::vector<Finding> quickFindings(const AnyScenario& scenario, const SourceMap& source, const Library& library);

std::vector<Finding> deepFindings(const AnyScenario& scenario, const Library& library, Budget& budget);

/// Keeps the order of both: by severity, with the waived last.
void mergeFindings(std::vector<Finding>& findings, std::vector<Finding> more);

bool isLegal(const std::vector<Finding>& findings);

} // namespace tilewright::files
