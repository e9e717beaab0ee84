#pragma once

#include "model/common/text.h"
#include "model/common/words.h"

#include <string>
#include <vector>

namespace tilewright::rules {

/// The name among these that is nearest to a wrong one, and the words for saying so.
struct Suggestion {
    Suggestion(const std::vector<std::string>& known, const std::string& wrong)
        : nearest(nearestWord(std::vector<std::string_view>(known.begin(), known.end()), wrong)) {}

    Text after(const Text& fault) const {
        return nearest.empty() ? fault : Text("{}; the nearest is “{}”", fault, nearest);
    }
    Text label() const { return nearest.empty() ? Text("Remove it") : Text("Use “{}”", nearest); }

    /// Empty if none is known.
    std::string nearest;
};

} // namespace tilewright::rules
