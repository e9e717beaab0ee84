#include "tests/support/scenario_text.h"
#include "views/print/painting/paint_sheet.h"
#include "views/print/painting/painted_face.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace tilewright;
using namespace tilewright::testing;

namespace {

carcassonne::Tile sample() {
    return *std::get<carcassonne::Scenario>(fileFrom(contentsOf("frozen/carcassonne-6-art.yaml")).scenario).tiles[0];
}

QByteArray sheetAs(const QString& ending) {
    return print::paintSheetOf(sample(), {}, "sheet." + ending).value();
}

QImage pixelsOfFace(const print::PaintedFace& face) {
    const carcassonne::Crop crop = cropOf({.crop = face.crop}, face.file);
    return art::imageOf(face.file).copy(crop.left, crop.top, crop.size, crop.size);
}

/// The share of its pixels that are plainly not those of the tile as it is drawn.
double shareAstray(const QImage& face) {
    QImage drawn(face.size(), QImage::Format_RGB32);
    {
        QPainter painter(&drawn);
        painter.scale(face.width() / art::tileSize, face.width() / art::tileSize);
        art::drawTile(painter, sample());
    }
    int astray = 0;
    for (int y = 0; y < face.height(); ++y) {
        for (int x = 0; x < face.width(); ++x) {
            astray += std::abs(qGreen(face.pixel(x, y)) - qGreen(drawn.pixel(x, y))) > 60 ? 1 : 0;
        }
    }
    return static_cast<double>(astray) / (face.width() * face.height());
}

/// The guides are magenta, which nothing on a tile is.
bool showsGuides(const QImage& face) {
    for (int y = 0; y < face.height(); ++y) {
        for (int x = 0; x < face.width(); ++x) {
            if (const QRgb pixel = face.pixel(x, y);
                qRed(pixel) > qGreen(pixel) + 70 && qBlue(pixel) > qGreen(pixel) + 50) {
                return true;
            }
        }
    }
    return false;
}

QByteArray svgWith(const QByteArray& elements) {
    return sheetAs("svg").replace("<g id=\"guides\"", elements + "<g id=\"guides\"");
}

QByteArray encoded(const QImage& image, const char* format) {
    QBuffer file;
    image.save(&file, format, 92);
    return file.data();
}

} // namespace

class PaintSheetTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    files::Result<print::PaintedFace> broughtBack(const QString& ending, const QByteArray& bytes) {
        return print::readPaintedFace(fileWith(folder_.filePath("painted." + ending), bytes));
    }

private slots:
    void theSvgHasNamedLayersAtTrueSize() {
        const QString svg = sheetAs("svg");
        QStringList layers;
        for (const auto& match : QRegularExpression("groupmode=\"layer\" inkscape:label=\"([^\"]*)").globalMatch(svg)) {
            layers << match.captured(1);
        }
        QCOMPARE(layers.join('|'), "Ground|Roads and water|Cities|Scenery|Marks|Guides");
        QVERIFY(svg.contains("width=\"60mm\" height=\"60mm\" viewBox=\"0 0 60 60\""));
    }

    void anUntouchedSheetComesBackAsTheTileWithoutGuides() {
        QVERIFY(showsGuides(QImage::fromData(sheetAs("png"))));
        for (const QString ending : {"svg", "png"}) {
            const print::PaintedFace face = broughtBack(ending, sheetAs(ending)).value();
            QCOMPARE(pixelsOfFace(face).size(), QSize(1080, 1080));
            QCOMPARE_LT(shareAstray(pixelsOfFace(face)), 0.003);
            QVERIFY(!showsGuides(pixelsOfFace(face)) && !face.lacksMarks);
        }
    }

    void aScaledJpegOfTheSheetIsStillCroppedRight() {
        const QImage small = QImage::fromData(sheetAs("png")).scaledToWidth(800, Qt::SmoothTransformation);
        const print::PaintedFace face = broughtBack("jpg", encoded(small, "jpeg")).value();
        QVERIFY(face.crop == (carcassonne::Crop{100, 100, 600}));
        QVERIFY(!showsGuides(pixelsOfFace(face)));
    }

    void whatIsPaintedOnTheSvgIsOnTheFace() {
        QImage blue(4, 4, QImage::Format_RGB32);
        blue.fill(Qt::blue);
        const QByteArray svg = svgWith("<rect x='7.5' y='7.5' width='10' height='10' style='fill:#ff0000'/>"
                                       "<clipPath id='unused'/><image x='42.5' y='42.5' width='10' height='10' "
                                       "href='data:image/png;base64," +
                                       encoded(blue, "png").toBase64() + "'/>");
        const QImage face = pixelsOfFace(broughtBack("svg", svg).value());
        QCOMPARE(face.pixelColor(0, 0), QColor(Qt::red));
        QCOMPARE(face.pixelColor(239, 239), QColor(Qt::red));
        QVERIFY(face.pixelColor(241, 241) != QColor(Qt::red));
        QCOMPARE(face.pixelColor(1079, 1079), QColor(Qt::blue));
    }

    void marksThatWereHiddenAreStillToBeDrawn() {
        const QByteArray svg = sheetAs("svg").replace("<g id=\"marks\"", "<g style=\"display:none\" id=\"marks\"");
        QVERIFY(broughtBack("svg", svg)->lacksMarks);
    }

    void aStrangersOrBrokenFileIsRefusedWithTheCause_data() {
        QTest::addColumn<QString>("ending");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* name, const QString& ending, const QByteArray& bytes, const QString& cause) {
            QTest::newRow(name) << ending << bytes << cause;
        };
        const QImage sheet = QImage::fromData(sheetAs("png"));
        QByteArray clones = "<defs><rect id='c0' width='1' height='1'/>";
        for (int level = 1; level < 20; ++level) {
            const QByteArray use = "<use xlink:href='#c" + QByteArray::number(level - 1) + "'/>";
            clones += "<g id='c" + QByteArray::number(level) + "'>" + use.repeated(4) + "</g>";
        }
        add("cropped", "png", encoded(sheet.copy(180, 180, 1080, 1080), "png"), "corner marks");
        add("cut-off PNG", "png", sheetAs("png").left(9000), "cut short");
        add("cut-off SVG", "svg", sheetAs("svg").left(9000), "cut short");
        add("empty", "svg", "", "not an SVG");
        add("a PNG by another name", "svg", sheetAs("png"), "not an SVG");
        add("another drawing", "svg", "<svg viewBox='0 0 9 9'><rect width='9' height='9'/></svg>", "corner marks");
        add("a linked picture", "svg", svgWith("<image width='9' height='9' xlink:href='painted.png'/>"),
            "painted.png");
        add("a link to itself", "svg", svgWith("<image width='9' height='9' href='painted.svg'/>"), "embed");
        add("a clone from a file", "svg", svgWith("<use xlink:href='other.svg#a'/>"), "other.svg");
        add("an SVG within", "svg", svgWith("<image href='data:image/svg+xml;base64,PHN2Zy8+'/>"), "not a PNG or JPEG");
        add("entities", "svg", "<!DOCTYPE svg [<!ENTITY a SYSTEM 'painted.png'>]><svg>&a;</svg>", "entities");
        add("a clone of itself", "svg", svgWith("<g id='a'><use xlink:href='#a'/></g>"), "clones");
        add("clones of clones", "svg", svgWith(clones + "</defs>"), "clones");
        add("too deep", "svg", svgWith(QByteArray("<g>").repeated(500) + QByteArray("</g>").repeated(500)), "nested");
        add("a blur", "svg", svgWith("<filter id='f'/><rect width='9' height='9' style='filter:url(#f)'/>"),
            "“filter”");
    }

    void aStrangersOrBrokenFileIsRefusedWithTheCause() {
        QFETCH(const QString, ending);
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const auto face = broughtBack(ending, bytes);
        QVERIFY(!face);
        QVERIFY2(face.error().describe().contains(cause), qPrintable(face.error().describe()));
    }

    void aStyleSheetInAnotherFileIsNotRead() {
        const QString css = fileWith(folder_.filePath("red.css"), "rect { fill: #ff0000 }");
        QByteArray svg = svgWith("<rect x='7.5' y='7.5' width='10' height='10'/>");
        svg.replace("<svg ", "<?xml-stylesheet type=\"text/css\" href=\"" + css.toUtf8() + "\"?><svg ");
        QCOMPARE(pixelsOfFace(broughtBack("svg", svg).value()).pixelColor(9, 9), QColor(Qt::black));
    }
};

QTEST_MAIN(PaintSheetTest)
#include "paint_sheet_test.moc"
