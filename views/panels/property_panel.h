#pragma once

#include "model/document/property_model.h"
#include "views/panels/editor.h"

#include <QTreeView>

namespace tilewright::views {

/// Edits the properties of the editor's selection and of the scenario.
class PropertyPanel : public QTreeView {
    Q_OBJECT

public:
    explicit PropertyPanel(Editor& editor);

    QSize sizeHint() const override { return {330, 440}; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void arrangeRows(const QModelIndex& parent, int first, int last);
    void use(const QModelIndex& row);
    void editProse(const QModelIndex& value);

    Editor& editor_;
    PropertyModel model_;
};

} // namespace tilewright::views
