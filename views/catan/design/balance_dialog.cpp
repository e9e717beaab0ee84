#include "views/catan/design/balance_dialog.h"

#include "model/catan/design/balance.h"
#include "model/document/labels.h"

#include <QCheckBox>
#include <QVBoxLayout>

namespace tilewright::views {

BalanceDialog::BalanceDialog(Document& document, QWidget* parent)
    : ProposalDialog(document, tr("Balance"),
                     tr("Deals the same hexes, numbers and harbours more evenly. Locked hexes stay where they are."),
                     parent) {
    using catan::Movable;
    const auto& scenario = document.as<catan::Scenario>();
    const EnumMap<Movable, QString> tips{
        {tr("Without numbers, a desert stays where it is"), tr("The number tokens"),
         tr("What each harbour trades. Those where a region lets nobody build stay as they are"),
         tr("Otherwise a volcano keeps its place and its number"),
         tr("Otherwise a hex with a token, site, figure or track on it keeps its terrain and its number")}};
    const bool hasVolcano = std::ranges::count(scenario.hexes, catan::Terrain::Volcano, &catan::Hex::terrain) > 0;
    auto* boxes = new QWidget;
    auto* column = new QVBoxLayout(boxes);
    column->setContentsMargins({});
    for (const Movable part : every<Movable>) {
        if ((part == Movable::Volcanoes && !hasVolcano) || (part == Movable::Marked && scenario.markers.empty())) {
            continue;
        }
        auto* box = new QCheckBox(titleOf(part));
        box->setObjectName("move-" + QString::fromUtf8(keyOf(part)));
        box->setToolTip(tips[part]);
        box->setChecked(movable_.contains(part));
        column->addWidget(box);
        connect(box, &QCheckBox::toggled, this, [this, part](bool mayMove) {
            movable_.set(part, mayMove);
            propose();
        });
    }
    addSetting(tr("May move"), boxes);
}

ProposalDialog::Work BalanceDialog::work(std::uint64_t seed, std::optional<catan::Inventory> within) const {
    return [scenario = document().as<catan::Scenario>(),
            request = catan::BalanceRequest{.seed = seed, .within = std::move(within), .movable = movable_}] {
        return balance(scenario, request).map([](const catan::Balanced& balanced) {
            return Proposal{balanced.scenario, balanced.before, balanced.after, balanced.lopsided};
        });
    };
}

} // namespace tilewright::views
