#pragma once

#include "model/files/scenario_file.h"

namespace tilewright::files {

/// One difference between two versions, in the words of the file.
struct Change {
    enum class Kind : std::uint8_t { Added, Removed, Altered };

    Kind kind;
    /// The keys and item names that lead to it, such as "hexes", "3,0" and "number".
    QStringList path;
    QString before;
    QString after;

    /// "hexes › 3,0 › number: 8 → 5".
    QString describe() const;
};

constexpr auto wordsFor(Change::Kind) {
    return std::to_array<Word>({{"added", "added"}, {"removed", "removed"}, {"changed", "changed"}});
}

/// In the order of the file. Comments, spelling and the order of named items make no difference.
std::vector<Change> changesBetween(const AnyScenario& before, const AnyScenario& after);

} // namespace tilewright::files
