#include "views/panels/export/address_field.h"

#include "views/panels/icons.h"

#include <QAction>

namespace tilewright::views {

AddressField::AddressField() {
    setPlaceholderText("https://…");
    QAction* flaw = addAction(iconOf(Severity::Error), TrailingPosition);
    flaw->setToolTip(translated(Text("This must be {}.", print::whatAnAddressIs())));
    flaw->setVisible(false);
    connect(this, &QLineEdit::textChanged, flaw, [this, flaw] { flaw->setVisible(!address()); });
}

} // namespace tilewright::views
