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

namespace tilewright::views {
namespace {

/// Without an ending.
QString kitPathFor(const Document& document) {
    const QFileInfo file(document.path());
    if (!document.path().isEmpty()) {
        return file.dir().filePath(file.completeBaseName());
    }
    return QDir::home().filePath(files::fileWordsOf(document.name(), "kit"));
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

bool mayReplace(QWidget* parent, QStringList paths, const files::Inputs& inputs) {
    for (const QString& file : paths) {
        if (const files::Result<void> spared = inputs.spare(file); !spared) {
            reportFailure(parent, QObject::tr("The kit could not be exported."), spared.error());
            return false;
        }
    }
    paths.removeIf([](const QString& file) { return !QFileInfo::exists(file); });
    if (paths.isEmpty()) {
        return true;
    }
    const std::string first = QFileInfo(paths.front()).fileName().toStdString();
    const Text exists = paths.size() == 1 ? Text("“{}” already exists.", first)
                                          : Text("“{}” and {} more already exist.", first, paths.size() - 1);
    return warnAndAsk(parent, translated(exists), QObject::tr("The export would replace what is there."),
                      QObject::tr("Replace"));
}

QString askForKitPath(QWidget* parent, const Document& document, const print::Kit& kit) {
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
    return mayReplace(parent, filesFor(kit, path), document.inputs()) ? path : QString();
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

/// Gives the files that were written, and says if there are none for a failure, or if others are left over.
QStringList writeWithProgress(QWidget* parent, int pages,
                              const std::function<files::Result<QStringList>(const print::Progress&)>& write,
                              const std::function<QStringList()>& findStale) {
    files::Result<QStringList> written;
    withProgress(parent, QObject::tr("Drawing the pages…"), pages,
                 [&](const print::Progress& progress) { written = write(progress); });
    if (!written) {
        reportFailure(parent, QObject::tr("The kit could not be exported."), written.error());
        return {};
    }
    if (const QStringList stale = findStale(); !written->isEmpty() && !stale.isEmpty()) {
        warnAndAsk(parent, QObject::tr("These files are no part of this export, and may be left from an earlier one:"),
                   bulleted(stale));
    }
    return *written;
}

} // namespace

QStringList exportKit(QWidget* parent, const Document& document, const print::Kit& kit) {
    const QString path =
        mayGoAsItIs(parent, document, QObject::tr("Export Anyway")) ? askForKitPath(parent, document, kit) : QString();
    if (path.isEmpty()) {
        return {};
    }
    const files::Inputs inputs = document.inputs();
    return writeWithProgress(
        parent, static_cast<int>(kit.pages.size()),
        [&](const print::Progress& progress) { return writeKit(kit, path, inputs, progress); },
        [&] { return staleFilesBeside(kit, path, inputs); });
}

bool publishInto(QWidget* parent, const Document& document, const print::Publication& publication,
                 const QString& folder) {
    const files::Inputs inputs = document.inputs();
    return mayGoAsItIs(parent, document, QObject::tr("Publish Anyway")) &&
           mayReplace(parent, publication.filesIn(folder), inputs) &&
           !writeWithProgress(
                parent, publication.pages(),
                [&](const print::Progress& progress) { return publication.write(folder, inputs, progress); },
                [&] { return publication.staleFilesIn(folder, inputs); })
                .isEmpty();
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
