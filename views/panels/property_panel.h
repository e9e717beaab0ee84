#pragma once

#include "model/document/document.h"
#include "model/document/property_model.h"
#include "views/panels/findable.h"

#include <QTreeView>

namespace tilewright::views {

class Page;

/// Edits the rows that a source gives, and asks it again after every edit while it is in sight.
class PropertyPanel : public QTreeView {
    Q_OBJECT

public:
    using Source = std::function<std::vector<Property>()>;

    /// `whenEmpty` is shown in place of no rows.
    PropertyPanel(Document& document, const QString& title, Source source, QString whenEmpty = {});

    void refresh();
    /// Leaves the keyboard on the first row with this label.
    void showRow(const QString& label);
    /// One for each row that is no part of another. Going to a button presses it.
    std::vector<Findable> findables();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void arrangeRows(const QModelIndex& parent, int first, int last);
    void use(const QModelIndex& row);
    void editProse(const QModelIndex& value);

    Document& document_;
    Source source_;
    QString whenEmpty_;
    PropertyModel model_;
};

/// The group for a region, terrain, symbol or edge that is in hand. It leaves out the last row, which removes the thing
/// everywhere, and beside a selection would seem to act on that.
Property inHandGroup(Property thing);

/// Shows what is selected on a page.
PropertyPanel* makeSelectionPanel(Page& page, const QString& whenEmpty);

} // namespace tilewright::views
