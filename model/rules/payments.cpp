#include "model/rules/payments.h"

#include <algorithm>

namespace tilewright::rules {

std::vector<FixedPayment> fixedPaymentsOf(const Program& program, const PlayedRule& rule) {
    std::vector<FixedPayment> payments;
    if (!rule.isPlayed() || !rule.is("may") || rule.root->in("do").empty()) {
        return payments;
    }
    for (const Node* pay = rule.root->in("do").front(); pay != nullptr && pay->is("pay"); pay = pay->next) {
        const KindId kind = (*pay)[0].named;
        const Node& amount = (*pay)[1];
        const bool isYours = pay->in("by").size() == 1 && pay->in("by").front()->is("you");
        if (kind == noKind || !isYours || (amount.word != nullptr && !amount.is("setting"))) {
            continue;
        }
        const int count = amount.word == nullptr ? amount.value : program.kinds[amount.kinds.front()].setting;
        if (const auto known = std::ranges::find(payments, kind, &FixedPayment::kind); known != payments.end()) {
            known->amount += std::max(count, 0);
        } else if (count > 0) {
            payments.push_back({kind, count});
        }
    }
    return payments;
}

} // namespace tilewright::rules
