#include "views/carcassonne/pictures/paint_program.h"

#include "model/files/picture_file.h"
#include "views/panels/messages.h"
#include "views/panels/outside_files.h"
#include "views/print/painting/paint_sheet.h"
#include "views/print/painting/painted_face.h"

#include <QDir>
#include <QFileDialog>
#include <QStandardPaths>

namespace tilewright::views {
namespace {

/// The album keeps a picture by the file that it came from, so that it outlives a crash. The next save copies it.
files::Result<QString> keptAside(const QString& svgPath, const carcassonne::PictureFile& face) {
    const QByteArray bytes = QByteArray::fromStdString(*face.bytes);
    const QString name = QFileInfo(files::pathForPicture(svgPath, bytes)).completeBaseName();
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/faces/" + name);
    folder.mkpath(".");
    const QString path = folder.filePath(QFileInfo(svgPath).completeBaseName() + ".png");
    return files::writeFile(path, bytes).map([&] { return path; });
}

} // namespace

void sendToPaintProgram(CarcassonnePage& page, const carcassonne::Tile& tile, const art::TileLook& look) {
    if (!mayPassOn(&page, page.document())) {
        return;
    }
    const QString title = QObject::tr("Send to a Paint Program");
    const QStringList kinds{QObject::tr("SVG with layers, for Inkscape (*.svg)"),
                            QObject::tr("PNG with guides, for GIMP or Krita (*.png)")};
    const QString name = files::fileWordsOf(QString::fromStdString(tile.id.text), "tile");
    QFileDialog dialog(&page, title, QFileInfo(page.document().path()).dir().filePath(name));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(kinds);
    dialog.setDefaultSuffix("svg");
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& kind) { dialog.setDefaultSuffix(kind == kinds.front() ? "svg" : "png"); });
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString path = dialog.selectedFiles().front();
    const auto written = print::paintSheetOf(tile, look, path).and_then([&](const QByteArray& bytes) {
        return files::writeFile(path, bytes, page.document().inputs());
    });
    if (written) {
        emit page.hintChanged(
            QObject::tr("Paint on %1, keep its frame, and drop the file on the tile").arg(QFileInfo(path).fileName()));
    } else {
        reportFailure(&page, QObject::tr("The tile could not be written."), written.error());
    }
}

void bringBackFace(CarcassonnePage& page, std::size_t tile, QString path) {
    Document& document = page.document();
    if (path.isEmpty()) {
        path = QFileDialog::getOpenFileName(&page, QObject::tr("Bring Back a Painted Face"),
                                            QFileInfo(document.path()).path(),
                                            QObject::tr("Painted tiles (*.svg *.png *.jpg *.jpeg)"));
    }
    if (path.isEmpty()) {
        return;
    }
    const files::Result<print::PaintedFace> face = print::readPaintedFace(path);
    const files::Result<QString> source = face.and_then([&](const print::PaintedFace& read) {
        return read.isRendered ? keptAside(path, read.file) : files::Result<QString>(path);
    });
    if (!source) {
        reportFailure(&page, QObject::tr("The file cannot be the tile's face."), source.error());
        return;
    }
    const carcassonne::Picture picture{.file = document.album().take(*source, face->file, document.path()),
                                       .crop = face->crop,
                                       .showsMarks = face->lacksMarks};
    document.edit<carcassonne::Scenario>(QObject::tr("Bring back a painted face"), [&](carcassonne::Scenario& next) {
        next.tiles.at(tile).edit([&](carcassonne::Tile& painted) { painted.picture = picture; });
    });
    // A file that is used where it lies may have been painted again, which is no edit.
    document.check();
}

bool isPaintedSheet(const QString& path) {
    return print::isSvgPath(path) || print::readPaintedFace(path).has_value();
}

} // namespace tilewright::views
