#include "views/panels/export/kit_output.h"

#include "views/panels/export/print_job.h"
#include "views/panels/messages.h"
#include "views/print/output/output.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QPrintDialog>
#include <QPrinter>
#include <QProgressDialog>
#include <QPushButton>
#include <QRegularExpression>

namespace tilewright::views {
namespace {

/// Without an ending.
QString kitPathFor(const Document& document) {
    static const QRegularExpression unsafe(R"([^\pL\pN]+)");
    const QFileInfo file(document.path());
    if (!document.path().isEmpty()) {
        return file.dir().filePath(file.completeBaseName());
    }
    const QString name = document.name().toLower().split(unsafe, Qt::SkipEmptyParts).join('-').left(60);
    return QDir::home().filePath(name.isEmpty() ? "kit" : name);
}

bool warnAndAsk(QWidget* parent, const QString& headline, const QString& detail, const QString& goAhead = {}) {
    QMessageBox box(QMessageBox::Warning, "Tilewright", headline,
                    goAhead.isEmpty() ? QMessageBox::Ok : QMessageBox::Cancel, parent);
    // Whole, so that no file name or title in it is taken for markup.
    box.setTextFormat(Qt::PlainText);
    box.setText(headline + "\n\n" + detail);
    const QPushButton* yes = goAhead.isEmpty() ? nullptr : box.addButton(goAhead, QMessageBox::AcceptRole);
    box.exec();
    return yes != nullptr && box.clickedButton() == yes;
}

bool mayGoAsItIs(QWidget* parent, const Document& document, const QString& goAhead) {
    const auto errors = std::ranges::count_if(document.findings(), &files::Finding::makesIllegal);
    return errors == 0 || warnAndAsk(parent, QObject::tr("This scenario is not legal."),
                                     translated(Text("It has {}. The kit will show the scenario as it is.",
                                                     Text::counted(errors, "{} error", "{} errors"))),
                                     goAhead);
}

QString askForKitPath(QWidget* parent, const Document& document, const print::Kit& kit) {
    const files::Inputs inputs = document.inputs();
    const print::Format format = kit.settings.format;
    const QString ending = '.' + QString(extensionOf(format));
    QFileDialog chooser(parent, QObject::tr("Export"), kitPathFor(document) + ending,
                        translated(Text("{}", format)) + " (*" + ending + ')');
    chooser.setAcceptMode(QFileDialog::AcceptSave);
    // One question below covers every file that would be replaced.
    chooser.setOption(QFileDialog::DontConfirmOverwrite);
    if (chooser.exec() != QDialog::Accepted) {
        return {};
    }
    QString path = chooser.selectedFiles().front();
    path += path.endsWith(ending, Qt::CaseInsensitive) ? QString() : ending;
    QStringList replaced = filesFor(kit, path);
    for (const QString& file : replaced) {
        if (const files::Result<void> spared = inputs.spare(file); !spared) {
            reportFailure(parent, QObject::tr("The kit could not be exported."), spared.error());
            return {};
        }
    }
    replaced.removeIf([](const QString& file) { return !QFileInfo::exists(file); });
    if (replaced.isEmpty()) {
        return path;
    }
    const std::string first = QFileInfo(replaced.front()).fileName().toStdString();
    const Text exists = replaced.size() == 1 ? Text("“{}” already exists.", first)
                                             : Text("“{}” and {} more already exist.", first, replaced.size() - 1);
    return warnAndAsk(parent, translated(exists), QObject::tr("The export would replace what is there."),
                      QObject::tr("Replace"))
               ? path
               : QString();
}

/// Shows the job's progress, with Cancel, if it takes long.
void withProgress(QWidget* parent, const QString& doing, int pages,
                  const std::function<void(const print::Progress&)>& job) {
    QProgressDialog progress(doing, QObject::tr("Cancel"), 0, pages + 1, parent);
    progress.setWindowTitle("Tilewright");
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(300);
    job([&](int done) {
        progress.setValue(done);
        // The dialog handles events only when its value moves.
        QCoreApplication::processEvents(progress.isVisible() ? QEventLoop::AllEvents
                                                             : QEventLoop::ExcludeUserInputEvents);
        return !progress.wasCanceled();
    });
}

} // namespace

QStringList exportKit(QWidget* parent, const Document& document, const print::Kit& kit) {
    const QString path =
        mayGoAsItIs(parent, document, QObject::tr("Export Anyway")) ? askForKitPath(parent, document, kit) : QString();
    if (path.isEmpty()) {
        return {};
    }
    const files::Inputs inputs = document.inputs();
    files::Result<QStringList> written;
    withProgress(parent, QObject::tr("Drawing the pages…"), static_cast<int>(kit.pages.size()),
                 [&](const print::Progress& progress) { written = writeKit(kit, path, inputs, progress); });
    if (!written) {
        reportFailure(parent, QObject::tr("The kit could not be exported."), written.error());
        return {};
    }
    if (const QStringList stale = staleFilesBeside(kit, path, inputs); !written->isEmpty() && !stale.isEmpty()) {
        warnAndAsk(parent, QObject::tr("These files are no part of this export, and may be left from an earlier one:"),
                   bulleted(stale));
    }
    return *written;
}

bool printKit(QWidget* parent, const Document& document, const print::Kit& kit) {
    if (!mayGoAsItIs(parent, document, QObject::tr("Print Anyway"))) {
        return false;
    }
    QPrinter printer(QPrinter::HighResolution);
    offerKit(printer, kit);
    QPrintDialog chooser(&printer, parent);
    chooser.setMinMax(1, printer.toPage());
    if (chooser.exec() != QDialog::Accepted) {
        return false;
    }
    PrintJob job(printer, kit);
    if (job.sides() == 0) {
        warnAndAsk(parent, QObject::tr("Nothing was printed."),
                   QObject::tr("The kit has none of the pages that you chose."));
        return false;
    }
    QStringList warnings;
    std::ranges::transform(job.warnings(), std::back_inserter(warnings),
                           [](const Text& text) { return translated(text); });
    if (!warnings.isEmpty() && !warnAndAsk(parent, QObject::tr("The kit will not print as it is shown."),
                                           warnings.join("\n\n"), QObject::tr("Print Anyway"))) {
        return false;
    }
    bool printed = false;
    bool stopped = false;
    withProgress(parent, QObject::tr("Printing…"), job.sides(), [&](const print::Progress& progress) {
        printed = job.send([&](int done) {
            stopped = !progress(done);
            return !stopped;
        });
    });
    if (!printed && !stopped) {
        warnAndAsk(parent, QObject::tr("The kit could not be printed."),
                   QObject::tr("The printer did not take the pages."));
    }
    return printed;
}

} // namespace tilewright::views
