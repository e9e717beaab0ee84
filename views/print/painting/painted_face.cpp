#include "views/print/painting/painted_face.h"

#include "model/files/picture_file.h"
#include "views/art/carcassonne/tile_layers.h"
#include "views/print/painting/paint_sheet.h"
#include "views/print/painting/svg_screen.h"

#include <QBuffer>
#include <QFileInfo>
#include <QSvgRenderer>

namespace tilewright::print {
namespace {

files::Malformed notASheet() {
    return {{},
            Text("it lacks the frame with four corner marks that Tilewright puts round a tile for painting, so the "
                 "face cannot be found; keep the whole page, or choose a PNG of it as the tile's picture and crop it "
                 "yourself")};
}

PaintedFace faceOfSvg(const QByteArray& svg) {
    const ScreenedSvg screened = screenedSvg(svg, guideLayerId);
    QSvgRenderer renderer(screened.bytes);
    if (!renderer.isValid()) {
        throw files::Malformed{{}, Text("the SVG is damaged")};
    }
    QImage sheet(paintSheetPixels, paintSheetPixels, QImage::Format_RGB32);
    sheet.fill(Qt::white);
    {
        QPainter painter(&sheet);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        renderer.render(&painter);
    }
    if (!isPaintSheet(sheet)) {
        throw notASheet();
    }
    const carcassonne::Crop face = faceOnSheet(paintSheetPixels);
    QBuffer png;
    sheet.copy(face.left, face.top, face.size, face.size).save(&png, "png");
    return {.file = {png.data().toStdString(), face.size, face.size},
            .isRendered = true,
            .lacksMarks = !screened.shownGroups.contains(QString::fromUtf8(keyOf(art::TileLayer::Marks)))};
}

PaintedFace faceOfPixels(const carcassonne::PictureFile& file) {
    if (!isPaintSheet(art::imageOf(file))) {
        throw notASheet();
    }
    return {file, faceOnSheet(file.width)};
}

} // namespace

bool isSvgPath(const QString& path) {
    return path.endsWith(".svg", Qt::CaseInsensitive);
}

files::Result<PaintedFace> readPaintedFace(const QString& path) {
    // The reader of pictures says what is wrong with anything that is no ordinary file.
    if (isSvgPath(path) && QFileInfo(path).isFile()) {
        return files::readFile(path).and_then(
            [&](const QByteArray& svg) { return files::naming(path, [&] { return faceOfSvg(svg); }); });
    }
    return files::readPicture(path).and_then(
        [&](const carcassonne::PictureFile& file) { return files::naming(path, [&] { return faceOfPixels(file); }); });
}

} // namespace tilewright::print
