#pragma once

#include "model/rules/own_rules.h"

#include <QIcon>
#include <QWidget>

class QSpinBox;

namespace tilewright::views {

/// A number for each good of the game.
class PriceField : public QWidget {
    Q_OBJECT

public:
    struct Good {
        std::string id;
        QString name;
        QIcon icon;
    };

    PriceField();

    void show(const std::vector<Good>& goods, const rules::Cost& cost);

signals:
    void edited(const std::string& good, int count);

private:
    void rebuild(const std::vector<Good>& goods);

    std::vector<Good> goods_;
    std::vector<QSpinBox*> counts_;
};

} // namespace tilewright::views
