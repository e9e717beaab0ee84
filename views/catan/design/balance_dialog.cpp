#include "views/catan/design/balance_dialog.h"

#include "model/catan/design/balance.h"

namespace tilewright::views {

BalanceDialog::BalanceDialog(Document& document, QWidget* parent)
    : ProposalDialog(document, tr("Balance"),
                     tr("Deals the same hexes, numbers and harbours more evenly. Locked hexes stay where they are."),
                     parent) {}

ProposalDialog::Work BalanceDialog::work(std::uint64_t seed, std::optional<catan::Inventory> within) const {
    return [scenario = document().as<catan::Scenario>(), request = catan::BalanceRequest{seed, std::move(within)}] {
        return balance(scenario, request).map([](const catan::Balanced& balanced) {
            return Proposal{balanced.scenario, balanced.before, balanced.after};
        });
    };
}

} // namespace tilewright::views
