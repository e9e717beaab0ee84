#pragma once

#include "model/common/engine/list.h"

namespace tilewright::engine {

enum class StepKind : std::uint8_t {
    /// Played at once, with no move.
    Automatic,
    Chance,
    /// A player makes one move for each of the task's `count`.
    Choice,
    /// A player makes moves until one of them finishes the step.
    Lasting
};

/// All that must still happen in a game, as tasks that each have a `count`. It lies in a slot. A task for which its
/// step lists no move is dropped.
template <typename Task>
struct Agenda {
    /// The last is the next.
    List<Task> tasks;
    /// Where the tasks go that the current move sets off.
    std::uint32_t mark = 0;

    const Task& next() const { return tasks.back(); }

    /// The tasks that one move sets off happen in the order given, and before all that was waiting already.
    void schedule(const Task& task) {
        if (task.count > 0) {
            tasks.insert(mark, task);
        }
    }

    /// Whether the current move has set anything off so far.
    bool hasNewTasks() const { return tasks.size() > mark; }

    /// Starts a move of the next task, and gives that task as it was.
    Task begin(StepKind kind) {
        const Task begun = next();
        if (kind != StepKind::Lasting && --tasks.back().count == 0) {
            tasks.pop_back();
        }
        mark = static_cast<std::uint32_t>(tasks.size());
        return begun;
    }

    /// Drops what is left of the task that is being played. It must be a lasting step, or have more times to go.
    void finishStep() {
        if (--mark + 1 == tasks.size()) {
            tasks.pop_back();
        } else {
            tasks.erase(mark);
        }
    }

    bool operator==(const Agenda& other) const { return tasks == other.tasks; }
};

} // namespace tilewright::engine
