#include "app/window/file_dialogs.h"

#include <QFileDialog>
#include <QPushButton>
#include <QSettings>

namespace tilewright::app {
namespace {

using views::bulleted;
using views::PlainMessage;

constexpr auto recentKey = "files/recent";
constexpr qsizetype mostRecentFiles = 10;

QString filterFor(const QString& label, const QStringList& extensions) {
    return QString("%1 (*.%2)").arg(label, extensions.join(" *."));
}

QStringList formatFilters() {
    QStringList filters;
    for (const files::FileFormat& format : files::fileFormats()) {
        filters << filterFor(translated(Text(format.label)), format.extensions);
    }
    return filters;
}

QDir startFolder(const QString& currentPath) {
    const QString path = currentPath.isEmpty() ? recentFiles().value(0) : currentPath;
    return path.isEmpty() ? QDir::current() : QFileInfo(path).dir();
}

QString suggestedName(const Document& document) {
    if (!document.path().isEmpty()) {
        return QFileInfo(document.path()).completeBaseName();
    }
    return files::fileWordsOf(document.name(), "scenario");
}

} // namespace

QString askFileToOpen(QWidget* parent, const QString& currentPath) {
    QStringList extensions;
    for (const files::FileFormat& format : files::fileFormats()) {
        extensions << format.extensions;
    }
    const QStringList filters = QStringList(filterFor(QObject::tr("All scenarios"), extensions)) + formatFilters();
    return QFileDialog::getOpenFileName(parent, QObject::tr("Open"), startFolder(currentPath).path(),
                                        filters.join(";;"));
}

QString askFileToSave(QWidget* parent, const Document& document, const QString& ending) {
    const QStringList filters = formatFilters();
    QFileDialog dialog(parent, QObject::tr("Save As"), startFolder(document.path()).path());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto useSuffixOf = [&](const QString& filter) {
        dialog.setDefaultSuffix(
            files::fileFormats()[static_cast<std::size_t>(filters.indexOf(filter))].extensions.front());
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, useSuffixOf);
    dialog.selectNameFilter(filters.filter("*." + ending).front());
    dialog.setDefaultSuffix(ending);
    dialog.selectFile(suggestedName(document) + '.' + dialog.defaultSuffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

QMessageBox::StandardButton askAboutUnsavedWork(QWidget* parent, const Document& document) {
    const bool isLast = document.isLastCopy();
    PlainMessage box(
        parent,
        (isLast ? QObject::tr("Save “%1” again?") : QObject::tr("Save the changes to “%1”?")).arg(document.name()),
        isLast ? QObject::tr("Its file is gone or can no longer be read, so this may be the only copy.")
               : QObject::tr("They will be lost otherwise."),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box.setDefaultButton(QMessageBox::Save);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

QMessageBox::StandardButton askAboutRecovery(QWidget* parent, const QStringList& names) {
    PlainMessage box(parent, QObject::tr("Tilewright ended before this work was saved:"), bulleted(names),
                     QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel);
    box.button(QMessageBox::Yes)->setText(QObject::tr("&Recover"));
    box.button(QMessageBox::Cancel)->setText(QObject::tr("&Later"));
    box.setDefaultButton(QMessageBox::Yes);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

bool confirmLosses(QWidget* parent, const std::vector<Text>& losses) {
    return losses.empty() ||
           confirm(parent, QObject::tr("The saved file will not hold:"), bulleted(losses), QObject::tr("Save Anyway"));
}

bool confirmPacking(QWidget* parent, const std::vector<Text>& packed) {
    PlainMessage box(parent, QObject::tr("The shared file will hold:"), bulleted(packed),
                     QMessageBox::Ok | QMessageBox::Cancel);
    box.setIcon(QMessageBox::Information);
    box.button(QMessageBox::Ok)->setText(QObject::tr("&Share"));
    if (std::ssize(packed) > views::mostListed) {
        QStringList lines;
        std::ranges::transform(packed, std::back_inserter(lines), [](const Text& item) { return translated(item); });
        box.setDetailedText(lines.join('\n'));
    }
    return packed.empty() || box.exec() == QMessageBox::Ok;
}

QStringList recentFiles() {
    return QSettings().value(recentKey).toStringList();
}

void rememberRecentFile(const QString& path) {
    if (!path.isEmpty()) {
        QStringList paths = QStringList(path) + recentFiles();
        paths.removeDuplicates();
        QSettings().setValue(recentKey, paths.mid(0, mostRecentFiles));
    }
}

} // namespace tilewright::app
