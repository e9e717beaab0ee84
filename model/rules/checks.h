#pragma once

#include "model/rules/program.h"

namespace tilewright::rules {

inline constexpr Rule neverFires{"played-rule-never-fires", Severity::Warning,
                                 "What the rule waits for cannot happen in this scenario."};
inline constexpr Rule neverEnters{"thing-never-enters", Severity::Warning,
                                  "It is printed, but no rule brings it into play."};
inline constexpr Rule thingInvalid{"thing-invalid", Severity::Error, "Rules cannot use the thing as it is declared."};

/// How often an event is sure to come in a whole game, if the game knows.
using Frequency = std::function<std::optional<int>(const Node& event)>;

/// The program's own flaws, and what it says that can make no difference or cannot work.
std::vector<Flaw> flawsOf(const Program& program, const Frequency& frequency);

/// Whether a rule that is played names the kind.
bool isNamed(const Program& program, KindId id);

/// An edit of the kind's declaration.
Edit<OwnRules> editing(const Program& program, KindId id, std::function<void(Thing&)> change);

} // namespace tilewright::rules
