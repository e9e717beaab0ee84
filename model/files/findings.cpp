#include "model/files/findings.h"

#include "model/carcassonne/checks/check.h"
#include "model/catan/checks/check.h"
#include "model/files/text_versions.h"

#include <algorithm>

namespace tilewright::files {
namespace {

template <typename Scenario>
std::vector<Finding> asFindings(std::vector<Problem<Scenario>> problems) {
    std::vector<Finding> findings;
    findings.reserve(problems.size());
    for (Problem<Scenario>& problem : problems) {
        findings.push_back({std::move(problem)});
    }
    return findings;
}

template <typename Scenario>
std::vector<Finding> remarksOn(const Scenario& scenario, const SourceMap& source) {
    std::vector<Finding> findings;
    for (const Remark& remark : source.remarks()) {
        Problems<Scenario> one;
        one.add(remark.rule, remark.message);
        findings.push_back({std::move(one).finish(scenario).front(), remark.position});
    }
    return findings;
}

auto rank(const Finding& finding) {
    return std::pair(finding.waived().has_value(), finding.rule().severity);
}

} // namespace

const Rule& Finding::rule() const {
    return std::visit([](const auto& found) -> const Rule& { return found.rule; }, problem);
}

const Text& Finding::message() const {
    return std::visit([](const auto& found) -> const Text& { return found.message; }, problem);
}

const std::optional<std::string>& Finding::waived() const {
    return std::visit([](const auto& found) -> const std::optional<std::string>& { return found.waived; }, problem);
}

bool Finding::makesIllegal() const {
    return std::visit([](const auto& found) { return found.makesIllegal(); }, problem);
}

LineAndColumn Finding::positionIn(const SourceMap& source) const {
    if (fixedPosition) {
        return *fixedPosition;
    }
    std::vector<ItemPath> items;
    std::visit(
        [&](const auto& found) {
            items = found.items;
            if (items.empty()) {
                std::ranges::transform(found.places, std::back_inserter(items),
                                       [](const auto& place) { return itemAt(place); });
            }
        },
        problem);
    LineAndColumn last = source.positionOf({});
    for (const ItemPath& item : items) {
        last = std::max(last, source.positionOf(item));
    }
    return last;
}

std::vector<Finding> quickFindings(const AnyScenario& scenario, const SourceMap& source, const Library& library) {
    return std::visit(
        [&](const auto& value) {
            std::vector<Finding> findings = asFindings(check(value, library.of(value)));
            mergeFindings(findings, asFindings(checkVersions(value)));
            mergeFindings(findings, remarksOn(value, source));
            return findings;
        },
        scenario);
}

std::vector<Finding> deepFindings(const AnyScenario& scenario, const Library& library, Budget& budget) {
    return std::visit([&](const auto& value) { return asFindings(checkDeep(value, library.of(value), budget)); },
                      scenario);
}

void mergeFindings(std::vector<Finding>& findings, std::vector<Finding> more) {
    if (!more.empty()) {
        std::ranges::move(more, std::back_inserter(findings));
        std::ranges::stable_sort(findings, {}, rank);
    }
}

bool isLegal(const std::vector<Finding>& findings) {
    return std::ranges::none_of(findings, &Finding::makesIllegal);
}

} // namespace tilewright::files
