#pragma once

#include <QBuffer>
#include <QImage>
#include <QImageWriter>

#include <new>

namespace tilewright::print {

/// A painting as a file holds it. At 300 dots an inch the loss does not show.
inline QByteArray jpegOf(const QImage& image) {
    constexpr int quality = 86;
    QBuffer buffer;
    QImageWriter writer(&buffer, "jpeg");
    writer.setQuality(quality);
    if (!writer.write(image)) {
        throw std::bad_alloc();
    }
    return buffer.data();
}

} // namespace tilewright::print
