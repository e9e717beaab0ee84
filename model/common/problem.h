#pragma once

#include "model/common/about.h"
#include "model/common/item_path.h"
#include "model/common/shared.h"
#include "model/common/text.h"

#include <algorithm>
#include <functional>
#include <optional>
#include <tuple>
#include <vector>

namespace tilewright {

/// An error makes a scenario illegal, a warning is advice, and a note is worth knowing.
enum class Severity { Error, Warning, Note };

constexpr auto wordsFor(Severity) {
    return std::to_array<Word>({{"error", "error"}, {"warning", "warning"}, {"note", "note"}});
}

/// One check. Declare each as a `constexpr` variable beside the code that applies it.
struct Rule {
    std::string_view id;
    Severity severity;
    /// Why it matters, in a sentence.
    const char* help;
};

inline constexpr Rule undecided{"undecided", Severity::Note,
                                "A deep check ran out of steps before it had a proof either way."};

/// Turns a copy of a scenario into the next one.
template <typename Scenario>
using Edit = std::function<void(Scenario&)>;

template <typename Scenario>
struct Fix {
    Text label;
    Edit<Scenario> apply;
};

template <typename Scenario>
struct Problem {
    using Place = typename Scenario::Place;

    Rule rule;
    Text message;
    std::vector<Place> places;
    /// The items of the file that cause it; the last of them in the file gives the line.
    /// Where there are none, the places stand in.
    std::vector<ItemPath> items;
    std::optional<Fix<Scenario>> fix;
    /// The designer's reason, if a waiver covers it.
    std::optional<std::string> waived;
    /// A game in which it happens, for the play table to show.
    std::optional<Shared<typename Scenario::Example>> witness;

    Problem& at(const Place& place) {
        places.push_back(place);
        return *this;
    }

    Problem& on(ItemPath item) {
        items.push_back(std::move(item));
        return *this;
    }

    Problem& lessenedTo(Severity severity) {
        rule.severity = severity;
        return *this;
    }

    /// The edit may run later and on another copy, so it must capture by value.
    Problem& fixedBy(Text label, Edit<Scenario> edit) {
        fix = Fix<Scenario>{std::move(label), std::move(edit)};
        return *this;
    }

    bool makesIllegal() const { return rule.severity == Severity::Error && !waived; }
};

/// Collects what the checks find.
template <typename Scenario>
class Problems {
public:
    /// The reference is good until the next call.
    Problem<Scenario>& add(const Rule& rule, Text message) {
        return found_.emplace_back(Problem<Scenario>{rule, std::move(message)});
    }

    /// Marks what the scenario waives, and sorts by severity, then rule, then the order of finding.
    std::vector<Problem<Scenario>> finish(const Scenario& scenario) && {
        for (Problem<Scenario>& problem : found_) {
            for (const auto& waiver : scenario.waivers) {
                if (covers(waiver, problem)) {
                    problem.waived = waiver.reason;
                }
            }
        }
        std::ranges::stable_sort(found_, {}, [](const Problem<Scenario>& problem) {
            return std::tuple(problem.waived.has_value(), problem.rule.severity, problem.rule.id);
        });
        return std::move(found_);
    }

private:
    using Place = typename Scenario::Place;

    static bool includes(const std::vector<Place>& all, const std::vector<Place>& some) {
        return std::ranges::all_of(some,
                                   [&](const Place& place) { return std::ranges::find(all, place) != all.end(); });
    }

    // A waiver may name a part of one problem, or list the places of several.
    static bool covers(const Waiver<Place>& waiver, const Problem<Scenario>& problem) {
        return folded(waiver.rule) == problem.rule.id &&
               (includes(problem.places, waiver.at) ||
                (!problem.places.empty() && includes(waiver.at, problem.places)));
    }

    std::vector<Problem<Scenario>> found_;
};

template <typename Scenario>
bool isLegal(const std::vector<Problem<Scenario>>& problems) {
    return std::ranges::none_of(problems, &Problem<Scenario>::makesIllegal);
}

} // namespace tilewright
