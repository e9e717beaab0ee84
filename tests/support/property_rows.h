#pragma once

#include "tests/support/window_driver.h"
#include "views/panels/property_panel.h"

#include <QListWidget>
#include <QTabWidget>
#include <QTest>
#include <QTreeView>

/// Works the property panels by the labels of their rows.
namespace tilewright::testing {

inline QModelIndexList rowsCalled(const QTreeView& panel, const QString& label) {
    return panel.model()->match(panel.model()->index(0, 0), Qt::DisplayRole, label, 1,
                                Qt::MatchExactly | Qt::MatchRecursive);
}

inline QModelIndex rowCalled(const QTreeView& panel, const QString& label) {
    const QModelIndexList rows = rowsCalled(panel, label);
    if (rows.empty()) {
        qFatal("The panel has no row called %s", qPrintable(label));
    }
    return rows.front();
}

inline void pressRow(QTreeView& panel, const QModelIndex& row) {
    panel.scrollTo(row);
    QTest::mouseClick(panel.viewport(), Qt::LeftButton, {}, panel.visualRect(row).center());
}

inline void pressRow(QTreeView& panel, const QString& label) {
    pressRow(panel, rowCalled(panel, label));
}

inline void pressRow(QTreeView& panel, const QString& label, Qt::Key key) {
    panel.setCurrentIndex(rowCalled(panel, label));
    QTest::keyClick(&panel, key);
}

inline void setRow(QTreeView& panel, const QString& label, const QVariant& value) {
    panel.model()->setData(rowCalled(panel, label).siblingAtColumn(1), value);
}

/// The panel in sight that has such a row. If none has, it goes through the sections of Rules.
inline QTreeView& panelWith(const WindowDriver& driver, const QString& label) {
    const QTabWidget& sections = *driver.find<QTabWidget>("sections");
    for (int section = 0; section <= sections.count(); ++section) {
        for (auto* panel : driver.window.workspace().findChildren<views::PropertyPanel*>()) {
            if (panel->isVisible() && !rowsCalled(*panel, label).isEmpty()) {
                return *panel;
            }
        }
        driver.showRules(sections.tabText(section % sections.count()));
    }
    qFatal("No panel has a row called %s", qPrintable(label));
}

inline void pressRow(const WindowDriver& driver, const QString& label, auto... key) {
    pressRow(panelWith(driver, label), label, key...);
}

inline void setRow(const WindowDriver& driver, const QString& label, const QVariant& value) {
    setRow(panelWith(driver, label), label, value);
}

/// Chooses a module or pack in the gallery, and gives its row.
inline QListWidgetItem* showExpansion(const WindowDriver& driver, const QString& title) {
    driver.showRules("Modules and Packs");
    auto* list = driver.find<QListWidget>("expansions");
    QListWidgetItem* card = list->findItems(title, Qt::MatchExactly).at(0);
    list->scrollToItem(card);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(card).center());
    return card;
}

inline void tickExpansion(const WindowDriver& driver, const QString& title) {
    const QListWidgetItem* card = showExpansion(driver, title);
    const QRect area = card->listWidget()->visualItemRect(card);
    QTest::mouseClick(card->listWidget()->viewport(), Qt::LeftButton, {}, {area.left() + 16, area.center().y()});
}

} // namespace tilewright::testing
