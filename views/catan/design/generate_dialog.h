#pragma once

#include "model/catan/design/generate.h"
#include "views/catan/design/proposal_dialog.h"

class QComboBox;

namespace tilewright::views {

class GenerateDialog : public ProposalDialog {
    Q_OBJECT

public:
    GenerateDialog(Document& document, QWidget* parent);

private:
    Work work(std::uint64_t seed, std::optional<catan::Inventory> within) const override;
    catan::GenerateRequest request() const;
    QWidget* makeModules();
    void followSettings();

    QSpinBox* players_;
    QComboBox* style_;
    QSpinBox* land_;
    QSpinBox* volcanoes_;
    std::map<catan::Module, QCheckBox*> modules_;
    /// What the designer ticked, without the modules that those or the style need.
    EnumSet<catan::Module> chosen_;
    /// Until the designer sets a size, it follows the other settings.
    bool sizeChosen_ = false;
};

} // namespace tilewright::views
