#pragma once

#include "model/catan/design/freedom.h"
#include "views/catan/design/proposal_dialog.h"

namespace tilewright::views {

class BalanceDialog : public ProposalDialog {
    Q_OBJECT

public:
    BalanceDialog(Document& document, QWidget* parent);

private:
    Work work(std::uint64_t seed, std::optional<catan::Inventory> within) const override;

    catan::Movables movable_ = catan::usuallyMovable;
};

} // namespace tilewright::views
