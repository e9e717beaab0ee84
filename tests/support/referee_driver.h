#pragma once

#include "tests/support/table_driver.h"
#include "views/panels/play/referee_panel.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QSpinBox>

namespace tilewright::testing {

/// Either game's table, with the referee switched on.
template <typename Table>
class RefereeDriver : public TableDriver<Table> {
public:
    RefereeDriver(const QByteArray& yaml, Qt::Key pageKey) : TableDriver<Table>(yaml, pageKey) {
        this->press(Qt::Key_F9);
    }

    QToolButton* panelButton(const QString& name) const {
        const QList<QToolButton*> all = panel()->template findChildren<QToolButton*>();
        const auto found = std::ranges::find(all, name, &QWidget::accessibleName);
        if (found == all.end() || !(*found)->isVisible()) {
            qFatal("The referee has no button “%s”", qPrintable(name));
        }
        return *found;
    }

    void push(const QString& name) const { QTest::mouseClick(panelButton(name), Qt::LeftButton); }

    void pickIn(const char* box, const QString& entry) {
        auto* combo = this->template find<QComboBox>(box);
        QTest::mouseClick(combo, Qt::LeftButton);
        QTest::keyClicks(combo->view(), entry.left(1));
        for (int tries = combo->count(); tries > 0 && combo->view()->currentIndex().data() != entry; --tries) {
            QTest::keyClicks(combo->view(), entry.left(1));
        }
        QTest::keyClick(combo->view(), Qt::Key_Return);
        this->activate();
    }

    void setCount(int count) const {
        auto* box = this->template find<QSpinBox>("referee-count");
        QTest::keyClick(box, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(box, QString::number(count));
    }

    void tabTo(const QString& name, Qt::Key key = Qt::Key_Tab) {
        for (int presses = 0; !panelButton(name)->hasFocus(); ++presses) {
            if (presses == 200) {
                qFatal("The tab key never comes to “%s”", qPrintable(name));
            }
            this->press(key);
        }
    }

    QStringList examples() const {
        QStringList entries;
        std::ranges::transform(examplesMenu()->actions(), std::back_inserter(entries), &QAction::text);
        examplesMenu()->close();
        return entries;
    }

    void openExample(const QString& entry) {
        const qsizetype index = examples().indexOf(entry);
        QMenu* menu = examplesMenu();
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(index)).center());
        this->activate();
    }

private:
    QWidget* panel() const { return this->template find<views::RefereePanel>(); }

    QMenu* examplesMenu() const {
        auto* menu = this->template find<QMenu>("examples");
        menu->popup({});
        return menu;
    }
};

} // namespace tilewright::testing
