#include "views/panels/export/changes_dialog.h"

#include "model/document/labels.h"
#include "model/files/yaml/changes.h"
#include "views/panels/export/print_page.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace tilewright::views {

ChangesDialog::ChangesDialog(Editor& editor, const print::Edition& earlier, const QString& earlierName)
    : QDialog(&editor) {
    setWindowTitle(tr("What Has Changed"));
    const std::vector<files::Change> changes = files::changesBetween(earlier.scenario, editor.document().scenario());
    auto* summary = new QLabel(translated(Text(
        "{} since {}.", Text::counted(std::ssize(changes), "{} change", "{} changes"), earlierName.toStdString())));
    summary->setTextFormat(Qt::PlainText);

    auto* list = new QTreeWidget;
    list->setAccessibleName(tr("Changes"));
    list->setHeaderLabels({tr("What"), tr("Before"), tr("Now")});
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setAlternatingRowColors(true);
    for (const files::Change& change : changes) {
        auto* row = new QTreeWidgetItem(list, {change.path.join(" › "), change.before, change.after});
        for (int column = 0; column < list->columnCount(); ++column) {
            row->setToolTip(column, plainToolTip(change.describe()));
            list->setColumnWidth(column, 250);
        }
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* pieces = buttons->addButton(tr("&Print the Changed Pieces"), QDialogButtonBox::ActionRole);
    pieces->setObjectName("export");
    connect(pieces, &QPushButton::clicked, this, [=, this, &editor] {
        accept();
        editor.findChild<PrintPage*>()->showExcerpt(
            {earlier, tr("Only the pieces that have changed since %1.").arg(earlierName)});
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(summary);
    layout->addWidget(list);
    layout->addWidget(buttons);
    resize(800, 460);
}

} // namespace tilewright::views
