#include "model/files/picture_file.h"

#include "model/files/paths.h"
#include "model/pixels/pixels.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QtEndian>

#include <algorithm>

namespace tilewright::files {
namespace {

using carcassonne::PictureFile;

/// Qt refuses to decode much more.
constexpr long long mostMegapixels = 32;

/// Qt shows the missing part of a JPEG as grey, and reports success.
bool jpegIsWhole(const QByteArray& bytes) {
    qsizetype at = 2;
    while (at + 4 <= bytes.size() && bytes[at] == '\xff' && bytes[at + 1] != '\xda') {
        at += bytes[at + 1] == '\xff' ? 1 : 2 + qFromBigEndian<quint16>(bytes.constData() + at + 2);
    }
    return bytes.indexOf("\xff\xd9", at) >= 0;
}

bool isPng(QByteArrayView bytes) {
    return bytes.startsWith("\x89PNG");
}

} // namespace

PictureFile decodedPicture(const QByteArray& bytes) {
    const bool jpeg = bytes.startsWith("\xff\xd8");
    if (!jpeg && !isPng(bytes)) {
        throw Malformed{{}, Text("this is not a PNG or JPEG picture")};
    }
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, jpeg ? "jpeg" : "png");
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); 1LL * size.width() * size.height() > mostMegapixels * 1'000'000) {
        throw Malformed{{},
                        Text("at {} × {} pixels the picture is larger than the limit of {} megapixels", size.width(),
                             size.height(), mostMegapixels)};
    }
    const QImage image = jpeg && !jpegIsWhole(bytes) ? QImage() : reader.read();
    if (image.isNull()) {
        throw Malformed{{}, Text("the picture is damaged or cut short")};
    }
    return {bytes.toStdString(), image.width(), image.height()};
}

Result<PictureFile> readPicture(const QString& path) {
    // Reading a pipe or a device might never end.
    if (const QFileInfo info(path); !info.isFile()) {
        return tl::unexpected(
            FileError{path, {}, info.exists() ? Text("this is not an ordinary file") : Text("there is no such file")});
    }
    return readFile(path).and_then(
        [&](const QByteArray& bytes) { return naming(path, [&] { return decodedPicture(bytes); }); });
}

QByteArray encodedLike(const std::string& like, const QImage& pixels) {
    constexpr int jpegQuality = 90;
    const bool png = isPng(like);
    QBuffer buffer;
    return pixels.save(&buffer, png ? "png" : "jpeg", png ? -1 : jpegQuality) ? buffer.data() : QByteArray();
}

Artwork withoutNotes(const Artwork& picture) {
    // How Exif, XMP and Photoshop's blocks begin, and PNG's blocks of text. Qt reports only a JPEG's comments.
    constexpr std::array<std::string_view, 7> marks{R"(Exif)", "eXIf", "ns.adobe.com", "8BIM", "tEXt", "iTXt", "zTXt"};
    const std::string& bytes = *picture.bytes;
    const bool hasNotes = std::ranges::any_of(marks, [&](auto mark) { return bytes.find(mark) != std::string::npos; });
    if (!hasNotes && uprightImageOf(bytes).textKeys().isEmpty()) {
        return picture;
    }
    return {encodedLike(bytes, pixelsOf(bytes)).toStdString()};
}

QString pathForPicture(const QString& source, const QByteArray& bytes) {
    return "pictures/" + nameByContent(source, bytes, isPng(bytes) ? "png" : "jpg");
}

} // namespace tilewright::files
