#pragma once

#include "tests/support/window_driver.h"
#include "views/panels/play/play_table.h"
#include "views/panels/play/price_panel.h"

#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTextBlock>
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

    /// All that make or narrow a move now, among the choices and in the price list.
    QList<QToolButton*> buttons() const {
        QList<QToolButton*> all = find<views::ChoicesPanel>()->widget()->template findChildren<QToolButton*>();
        all.removeIf([](const QToolButton* each) { return !each->isEnabled(); });
        std::ranges::copy_if(prices(), std::back_inserter(all), &views::PriceButton::isAvailable);
        return all;
    }

    const QList<views::PriceButton*>& prices() const { return find<views::PricePanel>()->buttons(); }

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

    views::PriceButton& price(const QString& name) const {
        const auto found = std::ranges::find(prices(), name, &QWidget::accessibleName);
        if (found == prices().end()) {
            qFatal("No price of “%s”", qPrintable(name));
        }
        return **found;
    }

    QStringList priceNames() const {
        QStringList names;
        std::ranges::transform(prices(), std::back_inserter(names), &QWidget::accessibleName);
        return names;
    }

    /// Makes the window a laptop's.
    void sitAtLaptop() {
        window.resize(1366, 768);
        QTest::qWait(50);
    }

    /// Where the canvas and the panels beside it lie in the window.
    QList<QRect> furniture() const {
        QTest::qWait(50);
        QList<QRect> places;
        for (const char* name : {"table-canvas", "seat-1", "seat-2", "record", "prompt", "prices"}) {
            const auto* widget = find<QWidget>(name);
            places << QRect(widget->mapTo(&window, QPoint()), widget->size());
        }
        return places;
    }

    /// Clicks the button of the table's toolbar that shows this text.
    void clickTool(const QString& text) const {
        for (QToolButton* each : table().template findChildren<QToolButton*>()) {
            if (each->text() == text && each->isVisible() && each->toolButtonStyle() != Qt::ToolButtonIconOnly) {
                QTest::mouseClick(each, Qt::LeftButton);
                return;
            }
        }
        qFatal("No tool “%s”", qPrintable(text));
    }

    /// Where the last line of the log with these words has them, in the log's viewport.
    QPoint findInLog(const QString& words) const {
        QCoreApplication::processEvents();
        const auto* view = find<QPlainTextEdit>("log");
        QTextCursor cursor(view->document());
        cursor.setPosition(static_cast<int>(log().lastIndexOf(words)));
        return view->cursorRect(cursor).center();
    }

    void pointAtLine(const QString& words) {
        QTest::mouseMove(window.windowHandle(),
                         find<QPlainTextEdit>("log")->viewport()->mapTo(&window, findInLog(words)));
    }

    bool isSpotlit(QPointF point) const { return table().canvas()->spotlit().contains(point); }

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
