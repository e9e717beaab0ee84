#include "views/print/examples/highlights.h"

#include <algorithm>

namespace tilewright::print {

std::vector<bool> highlightsOf(const std::vector<Lessons>& turns, Taught& taught) {
    constexpr int mostOthers = 2;
    std::vector<bool> chosen(turns.size());
    const auto choose = [&](const Lessons& turn) {
        chosen[static_cast<std::size_t>(&turn - turns.data())] = true;
        for (const auto& lesson : turn.worths) {
            taught.insert(lesson.first);
        }
    };
    const auto newsIn = [&](const Lessons& turn) {
        int news = 0;
        for (const auto& [lesson, worth] : turn.worths) {
            news += taught.contains(lesson) ? 0 : worth;
        }
        return news;
    };
    for (const Lessons& turn : turns) {
        if (turn.mustBeTold || &turn == &turns.back()) {
            choose(turn);
        }
    }
    for (int other = 0; other < mostOthers && !turns.empty(); ++other) {
        if (const Lessons& best = *std::ranges::max_element(turns, {}, newsIn); newsIn(best) > 0) {
            choose(best);
        }
    }
    return chosen;
}

} // namespace tilewright::print
