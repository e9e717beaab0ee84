#include "views/panels/export/publish_dialog.h"

#include "views/panels/export/address_field.h"
#include "views/panels/export/kit_output.h"
#include "views/panels/messages.h"
#include "views/panels/parts.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>

namespace tilewright::views {
namespace {

QDir folderOf(const Document& document) {
    return document.path().isEmpty() ? QDir::home() : QFileInfo(document.path()).absoluteDir();
}

} // namespace

PublishDialog::PublishDialog(QWidget* parent, Document& document, print::Settings settings)
    : QDialog(parent), document_(document), file_(document.file()), library_(document.library()),
      settings_(std::move(settings)), folder_(new QLineEdit), address_(new AddressField), contents_(makeParagraph()),
      warnings_(makeParagraph()) {
    setWindowTitle(tr("Publish"));
    folder_->setObjectName("folder");
    folder_->setAccessibleName(tr("Folder"));
    folder_->setText(
        QDir::toNativeSeparators(folderOf(document).filePath(print::publishedNameOf(file_.scenario) + "-published")));
    auto* browse = new QPushButton(tr("&Choose…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString chosen =
                QFileDialog::getExistingDirectory(this, tr("Publish Into"), QFileInfo(folder()).path());
            !chosen.isEmpty()) {
            folder_->setText(QDir::toNativeSeparators(chosen));
        }
    });
    auto* place = new QHBoxLayout;
    place->addWidget(folder_, 1);
    place->addWidget(browse);
    address_->setObjectName("address");
    address_->setText(settings_.urlBase);
    auto* form = new QFormLayout;
    form->addRow(tr("Folder"), place);
    form->addRow(tr("&Web address"), address_);
    form->addRow(makeParagraph(tr("The web address is where you will upload this folder. Without it, friends cannot "
                                  "see the table in Tabletop Simulator.")));

    contents_->setTextFormat(Qt::RichText);
    warnings_->setObjectName("warnings");
    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins({});
    column->addWidget(makeHeading(tr("The folder will hold"), 1.1));
    column->addWidget(contents_);
    column->addWidget(warnings_);
    column->addStretch();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    publish_ = buttons->addButton(tr("&Publish"), QDialogButtonBox::AcceptRole);
    publish_->setObjectName("publish");
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(new ScrollingColumn(sheet), 1);
    layout->addWidget(buttons);
    publish_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &PublishDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(address_, &QLineEdit::editingFinished, this, &PublishDialog::takeAddress);
    resize(110 * fontMetrics().averageCharWidth(), 32 * fontMetrics().height());
    prepare();
}

QString PublishDialog::folder() const {
    return folderOf(document_).absoluteFilePath(QDir::fromNativeSeparators(folder_->text().trimmed()));
}

bool PublishDialog::takeAddress() {
    const std::optional<QString> address = address_->address();
    if (address && std::exchange(settings_.urlBase, *address) != *address) {
        prepare();
    }
    return address.has_value();
}

void PublishDialog::prepare() {
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    publication_ = publicationOf(file_, document_.path(), document_.album(), library_, settings_);
    QGuiApplication::restoreOverrideCursor();
    publish_->setEnabled(publication_.has_value());
    if (!publication_) {
        contents_->clear();
        warnings_->setText(tr("This cannot be published: %1").arg(publication_.error().describe()));
        return;
    }
    QString rows;
    for (const print::Publication::Entry& entry : publication_->entries) {
        rows += QString("<tr><td style='white-space: pre'><b>%1</b>   </td><td>%2</td></tr>")
                    .arg(fontMetrics().elidedText(entry.path, Qt::ElideMiddle, width() / 3).toHtmlEscaped(),
                         translated(entry.purpose).toHtmlEscaped());
    }
    contents_->setText("<table>" + rows + "</table>");
    const QString packed = translated(Text("The .tilewright file holds {}.", Text::list(publication_->packed)));
    warnings_->setText('\n' + (print::warningLines(publication_->warnings, 40) << packed).join('\n'));
}

void PublishDialog::accept() {
    if (!takeAddress()) {
        PlainMessage(this, tr("The web address cannot be used."),
                     translated(Text("It must be {}.", print::whatAnAddressIs())), QMessageBox::Ok)
            .exec();
        address_->setFocus();
    } else if (publication_ && publishInto(this, document_, *publication_, folder())) {
        QDialog::accept();
    }
}

} // namespace tilewright::views
