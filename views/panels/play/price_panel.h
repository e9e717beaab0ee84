#pragma once

#include "views/panels/parts.h"
#include "views/panels/play/choices_panel.h"
#include "views/panels/play/game_on_table.h"

#include <QToolButton>

class QBoxLayout;
class QLabel;

namespace tilewright::views {

/// A line of the price list, which buys the thing. A greyed one still takes the keyboard, and says why when pressed.
class PriceButton : public QToolButton {
    Q_OBJECT

public:
    PriceButton();

    /// `ways` are the choices that buy it. `excuse` is the reason for having none, if the tag knows no better.
    void display(PriceTag tag, std::vector<Choice> ways, const QString& excuse);
    bool isAvailable() const { return !ways_.empty(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void buy();
    /// Returns where it begins.
    int paintPrice(QPainter& painter) const;

    PriceTag tag_;
    std::vector<Choice> ways_;
};

/// All that the scenario sells. Its lines stay where they are throughout a game.
class PricePanel : public ScrollingColumn {
    Q_OBJECT

public:
    PricePanel();

    /// At the point of a turn that `isForBuying`, it takes those out of `choices` that a line stands in for.
    void display(int seat, std::vector<PriceTag> tags, std::vector<Choice>& choices, bool isForBuying);
    const QList<PriceButton*>& buttons() const { return buttons_; }

private:
    QBoxLayout* column_;
    QLabel* heading_;
    QList<PriceButton*> buttons_;
};

} // namespace tilewright::views
