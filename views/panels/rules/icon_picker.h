#pragma once

#include "model/common/emblem.h"

#include <QToolButton>

namespace tilewright::views {

/// Shows an emblem, and offers all icons as pictures and a picture of the designer's own.
class IconPicker : public QToolButton {
    Q_OBJECT

public:
    IconPicker();

    const Emblem& emblem() const { return emblem_; }
    void setEmblem(const Emblem& emblem);

signals:
    void picked();

private:
    void fillMenu();
    void pick(const Emblem& emblem);

    Emblem emblem_;
};

QIcon iconOf(const Emblem& emblem);

} // namespace tilewright::views
