#pragma once

#include "model/rules/program.h"

#include <vector>

namespace tilewright::rules {

/// So many of a good, of a group of goods or of a counter.
struct FixedPayment {
    KindId kind = noKind;
    int amount = 0;
};

/// What a May has its player pay before anything else happens, as far as the sentence fixes that.
/// Empty for a rule that is not played, or is no May.
std::vector<FixedPayment> fixedPaymentsOf(const Program& program, const PlayedRule& rule);

} // namespace tilewright::rules
