#include "model/files/bundled.h"
#include "tests/views/print/printed.h"
#include "views/art/misprints.h"
#include "views/print/text/flow.h"

#include <QBuffer>
#include <QFontDatabase>
#include <QTest>

using namespace tilewright;
using namespace tilewright::print;
using namespace tilewright::testing;

namespace {

constexpr double pixelsPerMillimetre = 12;

/// The last character for private use, which no font has.
const QString noGlyph = QString::fromUcs4(U"\U0010FFFD");

Kit kitWith(const QString& source) {
    Flow flow(Part::Rules, {210, 297}, false);
    writeMarkdown(flow, markdown::read(source.toStdString()));
    return {.pages = flow.pages()};
}

QString readByPoppler(const Kit& kit, const QString& how) {
    const QTemporaryDir folder;
    return outputOf("pdftotext", {how, fileWith(folder.filePath("text.pdf"), pdfOf(kit).value()), "-"});
}

/// In millimetres, as Poppler finds it.
QRectF boxOfWord(const Kit& kit, const QString& word) {
    const QRegularExpressionMatch match =
        QRegularExpression(R"re(xMin="(.*)" yMin="(.*)" xMax="(.*)" yMax="(.*)">)re" + word + '<')
            .match(readByPoppler(kit, "-bbox"));
    if (!match.hasMatch()) {
        qFatal("\"%s\" is not printed", qPrintable(word));
    }
    const auto at = [&](int group) { return match.captured(group).toDouble() * inch / 72; };
    return {QPointF(at(1), at(2)), QPointF(at(3), at(4))};
}

/// What differs between two pictures, in millimetres.
QRectF changeBetween(const QImage& first, const QImage& second) {
    QRect changed;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            if (std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y))) > 80) {
                changed |= QRect(x, y, 1, 1);
            }
        }
    }
    return {QPointF(changed.topLeft()) / pixelsPerMillimetre, QSizeF(changed.size()) / pixelsPerMillimetre};
}

QImage topOf(Page page) {
    page.size.setHeight(30);
    return imageOf(page, pixelsPerMillimetre);
}

QImage pictureOfLine(const QString& text) {
    return imageOf({.size = {40, 8}, .items = {{linesOf(text, {}, 40).front()}}}, pixelsPerMillimetre);
}

QString warningsOn(const AnyScenario& scenario, const Settings& settings = {}) {
    QStringList lines;
    for (const Text& warning : kitFrom(scenario, settings).warnings) {
        lines << translated(warning);
    }
    return lines.join('\n');
}

Artwork artworkOf(QSize size, const QColor& colour) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(colour);
    QBuffer file;
    image.save(&file, "PNG");
    return {file.data().toStdString()};
}

} // namespace

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheStruckWordIsStruck() {
        const Kit plain = kitWith("Never pay three two ore.");
        const Kit struck = kitWith("Never pay ~~three~~ two ore.");
        const QRectF word = boxOfWord(plain, "three");
        const QRectF stroke = changeBetween(topOf(plain.pages.front()), topOf(struck.pages.front()));
        QVERIFY(std::abs(stroke.left() - word.left()) < 0.5 && std::abs(stroke.right() - word.right()) < 0.5);
        QVERIFY(stroke.height() < 0.6 && std::abs(stroke.center().y() - word.center().y()) < 0.6);
    }

    void listsKeepTheirNumbersAndLinksTheirAddresses() {
        const Kit kit = kitWith("See [1](https://example.org/t/1) or www.example.org\n\n3. third\n   - inner\n\n"
                                "   more\n4. fourth\n\n> quoted\n\nplain");
        QCOMPARE(readByPoppler(kit, "-layout").simplified(),
                 "See 1 (https://example.org/t/1) or www.example.org 3. third – inner more 4. fourth quoted plain");
        const auto leftOf = [&](const char* word) { return qRound(boxOfWord(kit, word).left()); };
        QVERIFY(leftOf("inner") > leftOf("third") && leftOf("third") > leftOf("plain"));
        QCOMPARE(leftOf("more"), leftOf("third"));
        QVERIFY(leftOf("quoted") > leftOf("plain"));
    }

    void tablesKeepTheirAlignmentAndCodeItsSpaces() {
        const Kit kit = kitWith("| Roll | Gain |\n|---|--:|\n| two | 1 |\n| six | 1000 |\n\n```\niiii x\nMMMM y\n```");
        QVERIFY(std::abs(boxOfWord(kit, "1").right() - boxOfWord(kit, "1000").right()) < 0.1);
        QVERIFY(std::abs(boxOfWord(kit, "two").left() - boxOfWord(kit, "Roll").left()) < 0.1);
        QVERIFY(std::abs(boxOfWord(kit, "x").left() - boxOfWord(kit, "y").left()) < 0.1);
    }

    void arabicIsJoinedAndStartsAtTheRight() {
        // Three of the letter beh take its initial, medial and final forms.
        QVERIFY(changeBetween(pictureOfLine("\u0628\u0628\u0628"), pictureOfLine("\uFE91\uFE92\uFE90")).isEmpty());
        QVERIFY(changeBetween(pictureOfLine("\u0628\u0628\u0628"), pictureOfLine("")).left() > 30);
        QVERIFY(boxOfWord(kitWith("7. جزيرة البركان"), "\\D{0,3}7\\D{0,3}").left() > 180);
    }

    void arabicInItalicsIsStillPrinted() {
        const Kit stressed = kitWith("*جزيرة*");
        QVERIFY(changeBetween(topOf(stressed.pages.front()), topOf(kitWith("جزيرة").pages.front())).width() < 12);
        QVERIFY(readByPoppler(stressed, "-raw").normalized(QString::NormalizationForm_KC).contains("ج"));
    }

    void boldItalicsAreNoBlotInASmallPicture() {
        const auto inkOf = [](const char* source) {
            return darknessOf(imageOf(kitWith(source).pages.front(), 3).copy(45, 45, 60, 20));
        };
        QVERIFY(inkOf("***both of them***") > inkOf("*both of them*"));
        QVERIFY(inkOf("***both of them***") < 1.2 * inkOf("**both of them**"));
    }

    void aForeignNameDoesNotTurnASentenceRound() {
        const Kit kit = kitWith("جزيرة by علي, 3 to 4 players");
        QVERIFY(boxOfWord(kit, "by").left() < 40);
        QVERIFY(boxOfWord(kit, "to").left() - boxOfWord(kit, "\\D{0,3}3\\D{0,3}").right() < 1.5);
    }

    void everyLetterIsInTheTextLayer() {
        const QString words = "The first office fjord affords flour -> (A-1) 2x3";
        QCOMPARE(readByPoppler(kitWith("# " + words + "\n\n" + words), "-raw").simplified(), words + ' ' + words);
    }

    void aLongParagraphLosesAndRepeatsNothing() {
        QStringList words;
        for (int number = 0; number < 3000; ++number) {
            words << QString::number(number);
        }
        const QString text = readByPoppler(kitWith("**0 1** " + words.mid(2).join(' ')), "-raw");
        QCOMPARE(text.simplified(), words.join(' '));
        // Every line but the last is full.
        const QStringList lines = text.trimmed().split('\n');
        QVERIFY(std::all_of(lines.begin(), lines.end() - 1, [](const QString& line) { return line.size() > 80; }));
    }

    void deepListsAndWideTablesStayOnThePage() {
        const Kit kit = kitWith(QString("1. ").repeated(50) + "deep\n\n" + QString("|a").repeated(59) + "|last|\n" +
                                QString("|-").repeated(60) + "|\n");
        QVERIFY(boxOfWord(kit, "deep").right() < 210 - Flow::margin);
        QVERIFY(boxOfWord(kit, "last").right() < 210 - Flow::margin);
    }

    void aCharacterWithNoGlyphIsABoxAndAWarning() {
        QVERIFY(changeBetween(pictureOfLine("a" + noGlyph), pictureOfLine("a□")).isEmpty());
        catan::Scenario map = std::get<catan::Scenario>(fileFrom(smallIsland).scenario);
        map.about.description = noGlyph.toStdString();
        QVERIFY(warningsOn(map).contains("U+10FFFD"));
        QCOMPARE(warningsOn(map, {.parts = {Part::Tiles}}), "");

        const QByteArray hexes = "hexes: [{at: [0, 0], terrain: odd}]\n";
        const catan::Scenario named = mapFrom(hexes + "terrains: [{id: odd, plays_as: desert, name: \"\\U0010FFFD\"}]");
        QVERIFY(warningsOn(named, {.parts = {Part::Tiles}}).contains("U+10FFFD"));
    }

    void aScriptWithNoFontIsAWarning() {
        art::Misprints misprints;
        linesOf(QString::fromUcs4(U"\u0939 \u0710 \u1780"), {}, 100);
        const QString warning = misprints.all().empty() ? QString() : translated(misprints.all().back());
        for (const auto& [script, code] : {std::pair{QFontDatabase::Devanagari, "U+0939"},
                                           {QFontDatabase::Syriac, "U+0710"},
                                           {QFontDatabase::Khmer, "U+1780"}}) {
            QCOMPARE(warning.contains(code), QFontDatabase::families(script).isEmpty());
        }
    }

    void textShrinksBeforeItIsCut() {
        art::Misprints misprints;
        const QSizeF room(30, 9);
        const auto printed = [&](const QString& text) {
            const Illustration fitted = textWithin(text, {.size = 5}, room);
            const Kit kit{.pages = {{.size = room, .items = {{fitted.drawing}}}}};
            return fitted.bounds.height() > room.height() ? "too tall" : readByPoppler(kit, "-raw").simplified();
        };
        QCOMPARE(printed("Harbour master's licence (level 2)"), "Harbour master's licence (level 2)");
        QVERIFY(misprints.all().empty());
        QVERIFY(printed(QString("Long name ").repeated(50)).endsWith("…"));
        QCOMPARE(misprints.all().size(), 1U);
        QVERIFY(translated(misprints.all().front()).startsWith("“Long name"));
    }

    void aTitleThatIsCutInTheFooterIsAWarning() {
        carcassonne::Scenario set = meadows(1);
        set.about.title = QString("Very long ").repeated(20).toStdString();
        QVERIFY(warningsOn(set, {.parts = {Part::Tiles}}).contains("does not fit"));
    }

    void everyPictureThatIsLeftOutIsAWarning() {
        const QString tiles = warningsOn(tileSetFrom(R"(description: '![a map](map.png)'
rules: [{title: Tolls, text: x, picture: iVBORw0KGgoAAAAA}]
components: [{name: Pass, picture: iVBORw0KGgoAAAAA}]
symbols: [{id: well, name: Well, feature: road, picture: iVBORw0KGgoAAAAA}]
tiles: [{id: mill, name: Mill, picture: {file: gone.png}}]
)"));
        for (const char* name : {"map.png", "“Tolls”", "“Pass”", "“Well”", "“Mill”", "gone.png"}) {
            QVERIFY2(tiles.contains(name), name);
        }
        QVERIFY(warningsOn(mapFrom("hexes: [{at: [0, 0], terrain: bog}]\n"
                                   "terrains: [{id: bog, name: Bog, plays_as: desert, picture: iVBORw0KGgoAAAAA}]"))
                    .contains("“Bog”"));
    }

    void noTemplateHasAMisprint() {
        for (const QString& path : files::templatePaths()) {
            QCOMPARE(warningsOn(files::loadBundled(path).scenario), "");
        }
    }

    void creditsSayWhoseWordsAndPicturesTheyAre() {
        const QString ours = "The pictures and the wording are Tilewright's own.";
        carcassonne::Scenario set = meadows(1);
        set.about.licence = "Free to copy.";
        QString text = Pdf(set, {.parts = {Part::Rules}}).text();
        QVERIFY(text.contains(ours) && text.contains("Free to copy.") && !text.contains(".."));

        set.about.description = "My story.";
        set.about.components = {{.name = "Pass", .emblem = {.picture = artworkOf({8, 8}, Qt::blue)}}};
        text = Pdf(set, {.parts = {Part::Rules}}).text();
        QVERIFY(!text.contains(ours));
        QVERIFY(text.contains("The designer wrote the description."));
        QVERIFY(text.contains("The designer supplied the picture of the token “Pass”."));
    }

    void creditsNameAnotherDesignersSet() {
        const QTemporaryDir folder;
        fileWith(folder.filePath("mill.png"), QByteArray::fromStdString(*artworkOf({8, 8}, Qt::blue).bytes));
        fileWith(folder.filePath("mills.yaml"),
                 "format: 1\ngame: carcassonne\ntitle: Mills\nauthor: Bo\nlicence: CC0\n"
                 "sets: [inner.yaml]\ntiles: [{id: mill, name: Mill, picture: {file: mill.png}}]\n");
        fileWith(folder.filePath("inner.yaml"),
                 "format: 1\ngame: carcassonne\nauthor: Cy\nlicence: CC0\ntiles: [{id: a}]\n");
        const AnyScenario mine = tileSetFrom("sets: [mills.yaml]");
        const files::Library library = files::libraryFor({mine}, folder.filePath("mine.yaml"));
        const QString text = readByPoppler(kitOf(mine, library, {.parts = {Part::Rules}}).value(), "-raw").simplified();
        QCOMPARE(text.count("The tiles of “Mills” are by Bo; Cy. Their licence: CC0."), 1);
        QVERIFY(
            text.contains("From “Mills” come the names and rules of its tiles and the picture of the tile “Mill”."));
        QVERIFY(!text.contains("The designer supplied") && !text.contains("are Tilewright's own"));
    }

    void aPictureOnePixelHighIsPrintedAsItself() {
        const Illustration stamp =
            shared({[](QPainter& painter) { painter.fillRect(QRectF(0, 0, 9, 9), Qt::green); }, {0, 0, 9, 9}});
        for (const int width : {2, 4, 16}) {
            const QImage strip = QImage::fromData(QByteArrayView(*artworkOf({width, 1}, Qt::magenta).bytes));
            const Drawing picture = [&](QPainter& painter) {
                painter.setRenderHint(QPainter::LosslessImageRendering);
                painter.drawImage(QRectF(0, 0, 9, 9), strip);
            };
            const QTemporaryDir folder;
            const Kit kit{.pages = {{.size = {20, 10}, .items = {{picture}, {stamp.drawing, {10, 0}}}}}};
            const QString path = fileWith(folder.filePath("strip.pdf"), pdfOf(kit).value());
            const QImage page = QImage::fromData(outputOf("pdftoppm", {"-r", "25.4", path}));
            QCOMPARE(page.pixelColor(4, 4), QColor(Qt::magenta));
            QCOMPARE(page.pixelColor(14, 4), QColor(Qt::green));
        }
    }

    void aPdfThatCannotBePutTogetherIsAMessage() {
        // Without pages the draft is empty, and qpdf refuses it.
        const auto pdf = pdfOf(Kit());
        QVERIFY(!pdf && translated(pdf.error()).startsWith("the PDF could not be put together: "));
    }

    void aNameIsNotBbCodeInTabletopSimulator() {
        const Kit kit = kitFrom(tileSetFrom("title: '[b]T'\ntiles: [{id: a, name: '[i]A', count: 2}]"),
                                {.format = Format::Tabletop, .parts = {Part::Tiles}});
        const QString saved = kit.savedGame([](const QString& suffix) { return suffix; });
        QVERIFY(saved.contains("\"Nickname\": \"[\u2060i]A\"") && saved.contains("\"SaveName\": \"[\u2060b]T\""));
    }
};

QTEST_MAIN(TextTest)
#include "text_test.moc"
