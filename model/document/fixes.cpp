#include "model/document/fixes.h"

#include <algorithm>

namespace tilewright {
namespace {

/// A message may quote a figure that an earlier fix has changed, so it counts only where there is no place to go by.
bool isAtSamePlace(const files::Finding& a, const files::Finding& b) {
    const auto agrees = [&]<typename P>(const P& problem) {
        return problem.places == std::get<P>(b.problem).places &&
               (!problem.places.empty() || a.message() == b.message());
    };
    return a.rule().id == b.rule().id && std::visit(agrees, a.problem);
}

const files::Finding* fixableLike(const files::Finding& wanted, const std::vector<files::Finding>& findings) {
    const auto found = std::ranges::find_if(
        findings, [&](const files::Finding& finding) { return isAtSamePlace(finding, wanted) && hasFix(finding); });
    return found == findings.end() ? nullptr : &*found;
}

} // namespace

bool hasFix(const files::Finding& finding) {
    return std::visit([](const auto& problem) { return problem.fix.has_value(); }, finding.problem);
}

bool isSameProblem(const files::Finding& a, const files::Finding& b) {
    return isAtSamePlace(a, b) && a.message() == b.message();
}

void applyFixes(files::ScenarioFile& file, const files::Library& library, const std::vector<files::Finding>& findings,
                const std::stop_token& stop) {
    const std::vector<files::Finding> quick = quickFindings(file.scenario, file.source, library);
    for (const files::Finding& wanted : findings) {
        if (!hasFix(wanted) || stop.stop_requested()) {
            continue;
        }
        Budget budget(Budget::aboutTwoSeconds, stop);
        const std::vector<files::Finding> now = fixableLike(wanted, quick) != nullptr
                                                    ? quickFindings(file.scenario, file.source, library)
                                                    : deepFindings(file.scenario, library, budget);
        if (const files::Finding* found = fixableLike(wanted, now)) {
            std::visit([&]<typename Scenario>(
                           const Problem<Scenario>& problem) { problem.fix->apply(std::get<Scenario>(file.scenario)); },
                       found->problem);
        }
    }
}

} // namespace tilewright
