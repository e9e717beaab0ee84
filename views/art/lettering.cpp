#include "views/art/lettering.h"

#include <QDir>
#include <QFontDatabase>
#include <QFontMetricsF>
#include <QTransform>

namespace tilewright::art {

QFont fontFor(Typeface face) {
    [[maybe_unused]] static const bool loaded = [] {
        for (const QFileInfo& file : QDir(":/fonts").entryInfoList({"*.otf", "*.ttf"})) {
            QFontDatabase::addApplicationFont(file.filePath());
        }
        return true;
    }();
    QFont font(face == Typeface::Heading ? "Vollkorn" : "Inter");
    font.setBold(face != Typeface::Body);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QPainterPath lettering(const QString& text, Typeface face, double height) {
    QFont font = fontFor(face);
    font.setPixelSize(200);
    const double capitals = QFontMetricsF(font).capHeight();
    QPainterPath path;
    path.addText(0, 0, font, text);
    path.translate(-path.boundingRect().center().x(), capitals / 2);
    return QTransform::fromScale(height / capitals, height / capitals).map(path);
}

} // namespace tilewright::art
