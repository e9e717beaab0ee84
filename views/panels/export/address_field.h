#pragma once

#include "views/print/settings.h"

#include <QLineEdit>

namespace tilewright::views {

/// Where a web address is typed. It says what is wrong with one that cannot be used.
class AddressField : public QLineEdit {
public:
    AddressField();

    /// Empty if none is typed, and nothing if it cannot be used.
    std::optional<QString> address() const { return print::webAddressIn(text()); }
};

} // namespace tilewright::views
