#pragma once

#include <QTest>
#include <QTreeView>

/// Works the property panel by the labels of its rows.
namespace tilewright::testing {

inline QModelIndex rowCalled(const QTreeView& panel, const QString& label) {
    const QModelIndexList rows = panel.model()->match(panel.model()->index(0, 0), Qt::DisplayRole, label, 1,
                                                      Qt::MatchExactly | Qt::MatchRecursive);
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

} // namespace tilewright::testing
