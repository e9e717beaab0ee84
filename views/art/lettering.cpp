#include "views/art/lettering.h"

#include "model/common/per_thread.h"
#include "views/art/misprints.h"

#include <QDir>
#include <QFile>
#include <QFontDatabase>
#include <QFontMetricsF>
#include <QGlyphRun>
#include <QRegularExpression>
#include <QTextLayout>
#include <QTransform>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <map>
#include <tuple>

namespace tilewright::art {
namespace {

constexpr char32_t emptyBox = U'□';
constexpr int letteringPixels = 200;

/// A PDF can say which character a glyph stands for only if that is the font's usual glyph for it, so a ligature or an
/// alternate would be lost to searching and copying. Qt 6.4 cannot switch those off and still join Arabic, so their
/// table is hidden in our own fonts, whose scripts do not need it.
QByteArray withoutSubstitutions(QByteArray font) {
    constexpr qsizetype firstEntry = 12;
    constexpr qsizetype entrySize = 16;
    const auto tables = qFromBigEndian<quint16>(font.constData() + 4);
    for (qsizetype entry = firstEntry; entry < firstEntry + tables * entrySize; entry += entrySize) {
        if (font.sliced(entry, 4) == "GSUB") {
            font.replace(entry, 4, "GSUX");
        }
    }
    return font;
}

QFont letteringFont(Typeface face) {
    QFont font = fontFor(face);
    font.setPixelSize(letteringPixels);
    return font;
}

enum class GlyphKind { Outline, Picture, None };

GlyphKind lookUpGlyph(const QFont& font, char32_t character) {
    const QChar::Category category = QChar::category(character);
    if (category == QChar::Other_Control || character == QChar::ObjectReplacementCharacter) {
        return GlyphKind::None;
    }
    if (category == QChar::Other_Format || QChar::isSpace(character)) {
        return GlyphKind::Outline;
    }
    QTextLayout layout(QString::fromUcs4(&character, 1), font);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    for (const QGlyphRun& run : layout.glyphRuns()) {
        if (lacksGlyphs(run)) {
            return GlyphKind::None;
        }
        if (category != QChar::Mark_NonSpacing && holdsPictures(run.rawFont())) {
            return GlyphKind::Picture;
        }
    }
    return GlyphKind::Outline;
}

GlyphKind glyphKindOf(const QFont& font, char32_t character) {
    if (character >= U' ' && character <= U'~') {
        return GlyphKind::Outline;
    }
    auto& known = perThread([] { return std::map<std::tuple<char32_t, bool, bool, QString>, GlyphKind>(); });
    const auto [entry, isNew] = known.try_emplace({character, font.bold(), font.italic(), font.family()});
    if (isNew) {
        entry->second = lookUpGlyph(font, character);
    }
    return entry->second;
}

QString outlinedOnly(const QFont& font, const QString& text) {
    std::u32string characters = text.simplified().toStdU32String();
    for (char32_t& character : characters) {
        if (glyphKindOf(font, character) == GlyphKind::Picture) {
            Misprints::note(Text("a label cannot show the emoji in “{}”, so a box is printed instead",
                                 excerptOf(text.toStdString())));
            character = emptyBox;
        }
        character = printable(font, character);
    }
    return QString::fromStdU32String(characters);
}

} // namespace

QFont fontFor(Typeface face) {
    [[maybe_unused]] static const bool loaded = [] {
        for (const QFileInfo& name : QDir(":/fonts").entryInfoList({"*.otf", "*.ttf"})) {
            if (QFile file(name.filePath()); file.open(QIODevice::ReadOnly)) {
                QFontDatabase::addApplicationFontFromData(withoutSubstitutions(file.readAll()));
            }
        }
        return true;
    }();
    QFont font(face == Typeface::Heading ? QStringList{"Vollkorn", "Inter"}
               : face == Typeface::Code  ? QStringList{"DejaVu Sans Mono", "Consolas", "Menlo", "monospace", "Inter"}
                                         : QStringList{"Inter"});
    font.setBold(face == Typeface::BodyBold || face == Typeface::Heading);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

bool holdsPictures(const QRawFont& font) {
    return std::ranges::any_of(std::array{"CBLC", "CPAL", "sbix"},
                               [&](const char* table) { return !font.fontTable(table).isEmpty(); });
}

bool lacksGlyphs(const QGlyphRun& run) {
    // For a script that no font covers, Qt makes up a font of black boxes.
    return run.glyphIndexes().contains(0) || run.rawFont().fontTable("head").isEmpty();
}

bool hasGlyph(const QFont& font, char32_t character) {
    return glyphKindOf(font, character) != GlyphKind::None;
}

char32_t printable(const QFont& font, char32_t character) {
    if (hasGlyph(font, character)) {
        return character;
    }
    Misprints::noteMissingGlyph(character);
    return emptyBox;
}

Qt::LayoutDirection directionOf(QStringView text) {
    qsizetype lead = 0;
    for (const QChar character : text) {
        const QChar::Direction direction = character.isSurrogate() ? QChar::DirON : character.direction();
        lead += direction == QChar::DirR || direction == QChar::DirAL ? 1 : direction == QChar::DirL ? -1 : 0;
    }
    return lead > 0 || (lead == 0 && text.isRightToLeft()) ? Qt::RightToLeft : Qt::LeftToRight;
}

QString initialsOf(const std::string& name) {
    static const QRegularExpression separators("[\\s_.:-]+");
    QString initials;
    for (const QString& word : QString::fromStdString(name).split(separators, Qt::SkipEmptyParts).mid(0, 2)) {
        initials += word.left(word[0].isHighSurrogate() ? 2 : 1).toUpper();
    }
    return initials;
}

QPainterPath lettering(const QString& text, Typeface face, double height) {
    const QFont font = letteringFont(face);
    const double capitals = QFontMetricsF(font).capHeight();
    QPainterPath path;
    path.addText(0, 0, font, outlinedOnly(font, text));
    // Joined letters overlap.
    path.setFillRule(Qt::WindingFill);
    path.translate(-path.boundingRect().center().x(), capitals / 2);
    return QTransform::fromScale(height / capitals, height / capitals).map(path);
}

QPainterPath letteringWithin(const QString& text, Typeface face, double height, double widest) {
    // Whoever asks for large letters will show them from afar, as a map does.
    const double leastLegible = std::max(1.2, 0.45 * height);
    constexpr qsizetype moreThanFits = 1000;
    const QFontMetricsF metrics(letteringFont(face));
    const QString whole = text.simplified().left(moreThanFits);
    const QString shown =
        metrics.elidedText(whole, Qt::ElideRight, widest * metrics.capHeight() / std::min(height, leastLegible));
    if (shown != whole) {
        Misprints::noteCutShort(text.toStdString());
    }
    const QPainterPath letters = lettering(shown, face, height);
    const double shrink = widest / std::max(letters.boundingRect().width(), widest);
    return QTransform::fromScale(shrink, shrink).map(letters);
}

} // namespace tilewright::art
