#pragma once

#include "views/panels/parts.h"
#include "views/panels/play/game_on_table.h"

#include <QIcon>

#include <functional>

namespace tilewright::views {

/// A button beside the table.
struct Choice {
    /// How a button looks. `Main` is the usual way on, which the space bar takes too. `Armed` has its places lit.
    /// `Picture` shows the icon alone, with `caption` under it.
    enum class Look { Plain, Main, Armed, Picture };

    /// Choices with the same heading stand together.
    QString heading;
    QString label;
    /// Without one the button is greyed.
    std::function<void()> choose;
    Look look = Look::Plain;
    QIcon icon;
    QSize iconSize{20, 20};
    QString tip;
    QString caption;
    /// One of the moves that it leads to, by which the price list knows its purchases.
    std::optional<AnyMove> move;
};

class ChoicesPanel : public ScrollingColumn {
    Q_OBJECT

public:
    ChoicesPanel();

    void offer(const std::vector<Choice>& choices);
    void takeMainChoice();

private:
    QWidget* buttonFor(const Choice& choice);

    std::function<void()> main_;
};

} // namespace tilewright::views
