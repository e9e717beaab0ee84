#pragma once

#include "tests/support/window_driver.h"
#include "views/panels/play/play_table.h"

#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QToolButton>

namespace tilewright::testing {

/// Plays on either game's table with the mouse.
template <typename Table>
class TableDriver : public WindowDriver {
public:
    /// `pageKey` is the digit of the table's page.
    TableDriver(const QByteArray& yaml, Qt::Key pageKey) : WindowDriver(yaml) {
        table().match().setSeed(1);
        press(pageKey, Qt::ControlModifier);
    }

    Table& table() const { return *find<Table>(); }
    const std::vector<views::Spot>& spots() const { return table().canvas()->spots(); }
    QString textOf(const char* label) const { return find<QLabel>(label)->text(); }
    QString log() const { return find<QPlainTextEdit>("log")->toPlainText(); }
    int pointsOf(int seat) const { return table().now().summaryOf(seat).points; }

    QList<QToolButton*> buttons() const {
        return find<views::ChoicesPanel>()->widget()->template findChildren<QToolButton*>();
    }

    QToolButton* button(const QString& label) const {
        const QList<QToolButton*> all = buttons();
        const auto found = std::ranges::find(all, label, &QWidget::accessibleName);
        return found == all.end() ? nullptr : *found;
    }

    void choose(const QString& label) const {
        if (button(label) == nullptr) {
            qFatal("No button “%s” at: %s", qPrintable(label), qPrintable(textOf("prompt")));
        }
        QTest::mouseClick(button(label), Qt::LeftButton);
    }

    void click(QPointF point) {
        QCoreApplication::processEvents();
        drag(*table().canvas(), point, point);
    }

    /// Clicks the first lit place whose label has these words, and answers its menu if it has one.
    void clickSpot(const QString& words) {
        const auto hasWords = [&](const views::Spot& spot) { return spot.label.contains(words); };
        const auto found = std::ranges::find_if(spots(), hasWords);
        if (found == spots().end()) {
            qFatal("No lit place “%s” at: %s", qPrintable(words), qPrintable(textOf("prompt")));
        }
        const views::Spot spot = *found;
        click(spot.shape.boundingRect().center());
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            const QList<QAction*> entries = menu->actions();
            QAction* entry = *std::ranges::find(entries, spot.label, &QAction::text);
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(entry).center());
        }
    }

    void keepAsExample(const QString& title) {
        whenAsked<QInputDialog>([=](QInputDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), title);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        press(Qt::Key_D, Qt::ControlModifier);
    }

    /// Takes a lit place or a button at random, without the mouse, which is too slow for whole games.
    void chooseAtRandom(Random& random) const {
        QList<QToolButton*> all = buttons();
        all.removeIf([](const QToolButton* each) { return each->text().endsWith("…"); });
        if (!spots().empty() && (all.isEmpty() || random.below(3) > 0)) {
            const std::function<void()> choose = spots()[random.below(spots().size())].choose;
            choose();
        } else {
            all.at(random.below(static_cast<int>(all.size())))->click();
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
};

} // namespace tilewright::testing
