#include "tests/support/program.h"
#include "tests/support/window_driver.h"
#include "tests/views/print/printed.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QListView>
#include <QSettings>
#include <QXmlStreamReader>

using namespace tilewright;
using namespace tilewright::testing;
using print::Part;

namespace {

void click(QWidget& tab, const QString& name) {
    auto* button = tab.findChild<QAbstractButton*>(name);
    QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
}

QString summaryOf(const QWidget& tab) {
    return tab.findChild<QLabel*>("summary")->text();
}

/// The attributes of each element with this name. Empty if the file is not well formed.
QList<QXmlStreamAttributes> elementsOf(const QString& path, const QString& name) {
    QXmlStreamReader reader(contentsOf(path));
    QList<QXmlStreamAttributes> found;
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == name) {
            found << reader.attributes();
        }
    }
    return reader.hasError() ? QList<QXmlStreamAttributes>() : found;
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;
    std::optional<QTemporaryDir> folder_;

    QString path(const QString& name) const { return folder_->filePath(name); }

    Run exported(const AnyScenario& scenario, const QString& name, const QStringList& options = {}) const {
        const QString input = fileWith(home_.filePath("in.yaml"), textOf({scenario}));
        return Run(QStringList{"export", input, "--json", "-o", path(name)} + options);
    }

    QStringList filesWritten() const {
        return QDir(folder_->path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private slots:
    void initTestCase() { useHome(home_); }

    void init() {
        folder_.emplace();
        QSettings().clear();
    }

    void thePdfIsVectorsWithItsFontsAndIsAlwaysTheSame() {
        const AnyScenario island = fileFrom(smallIsland).scenario;
        const Run run = exported(island, "kit.pdf");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["files"].toArray(), QJsonArray{path("kit.pdf")});
        QVERIFY(!outputOf("pdfimages", {"-list", path("kit.pdf")}).contains("image "));
        const QByteArray fonts = outputOf("pdffonts", {path("kit.pdf")});
        QVERIFY(fonts.contains("Inter") && !QString(fonts).contains(QRegularExpression(R"( no +\w+ +\w+ +\d+ +\d+)")));
        exported(island, "again.pdf");
        QCOMPARE(contentsOf(path("again.pdf")), contentsOf(path("kit.pdf")));
    }

    void severalSheetsAreNumberedAndRecordTheirResolution() {
        const Run run = exported(meadows(16), "out.png", {"--parts", "tiles", "--dpi", "127"});
        QCOMPARE(run.json()["files"].toArray(), (QJsonArray{path("out-1.png"), path("out-2.png")}));
        const QImage sheet(path("out-2.png"));
        QCOMPARE(sheet.size(), QSize(1050, 1485));
        QCOMPARE(sheet.dotsPerMeterX(), 5000);
    }

    void anSvgLooksAsThePdfDoes_data() {
        QTest::addColumn<bool>("catan");
        QTest::addColumn<QString>("part");
        QTest::newRow("a map") << true << "map";
        QTest::newRow("hexes") << true << "tiles";
        QTest::newRow("tiles") << false << "tiles";
    }

    void anSvgLooksAsThePdfDoes() {
        QFETCH(const bool, catan);
        QFETCH(const QString, part);
        AnyScenario scenario = catan ? AnyScenario(mapFrom(fullIsland)) : tileSetFrom("sets: [return-of-the-king]");
        std::visit([](auto& value) { value.about.title = "<b> & \"é\" use 1"; }, scenario);
        const QString svg = exported(scenario, "s.svg", {"--parts", part}).json()["files"].toArray().first().toString();
        exported(scenario, "s.pdf", {"--parts", part});
        QCOMPARE(elementsOf(svg, "svg").value(0).value("width"), u"210mm");
        const QImage fromSvg = QImage::fromData(outputOf("rsvg-convert", {"-d", "254", "-p", "254", svg}));
        const QImage fromPdf = QImage::fromData(outputOf("pdftoppm", {"-r", "254", "-l", "1", path("s.pdf")}));
        const auto blurred = [](const QImage& image) {
            return image.copy(0, 0, 2100, 2970).scaled(210, 297, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        QVERIFY(darknessOf(fromSvg) > 0.05);
        QVERIFY(differenceOf(blurred(fromSvg), blurred(fromPdf)) < 2);
    }

    void aCutterGetsOneClosedPathForEachPiece() {
        exported(meadows(3), "kit.pdf", {"--parts", "tiles,cut"});
        QCOMPARE(filesWritten(), (QStringList{"kit-cut-1.svg", "kit.pdf"}));
        const QList<QXmlStreamAttributes> paths = elementsOf(path("kit-cut-1.svg"), "path");
        QCOMPARE(paths.size(), 3);
        // Three tiles of 49 mm with their bleed are centred on 210, so the first cut is 2 mm past 31.5.
        QVERIFY(paths.front().value("d").startsWith(u"M33.500,") && paths.front().value("d").endsWith('Z'));
        QCOMPARE(paths.front().value("fill"), u"none");
    }

    void eachTileCanHaveItsOwnImage() {
        exported(meadows(2), "t.png", {"--format", "images", "--bleed", "0", "--dpi", "254"});
        QCOMPARE(filesWritten(), (QStringList{"t-meadow-1.png", "t-meadow-2.png"}));
        QCOMPARE(QImage(path("t-meadow-1.png")).size(), QSize(450, 450));
    }

    void badUsageIsRefusedWithItsCause_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char* name, const QStringList& options, const QByteArray& cause) {
            QTest::newRow(cause) << name << options << cause;
        };
        row("kit.doc", {}, "ends in .pdf");
        row("kit.pdf", {"--paper", "a5"}, "one of a4, letter and a3");
        row("kit.pdf", {"--style", "oils"}, "storybook and painted");
        row("kit.pdf", {"--bleed", "nan"}, "a number from 0 to 5");
        row("kit.pdf", {"--parts", "tiles,hats"}, "--parts takes any of");
        row("kit.pdf", {"--parts", "tokens"}, "nothing to print");
        row("kit.pdf", {"--tile-size", "300"}, "the largest that fits is 186 mm");
        row("nowhere/kit.pdf", {}, "cannot be written");
    }

    void badUsageIsRefusedWithItsCause() {
        QFETCH(const QString, name);
        QFETCH(const QStringList, options);
        QFETCH(const QByteArray, cause);
        const Run run = exported(meadows(1), name, options);
        QCOMPARE(run.status, 2);
        QVERIFY2(run.messages.contains(cause), run.messages);
        QCOMPARE(filesWritten(), QStringList());
    }

    void anIllegalScenarioIsExportedWithAWarning() {
        const Run run = exported(mapOf(1, catan::Terrain::Forest), "kit.pdf");
        QCOMPARE(run.status, 0);
        QVERIFY(run.messages.contains("not legal"));
    }

    void aCancelledOrFailedExportLeavesEarlierFilesAlone() {
        fileWith(path("out.pdf"), "old");
        fileWith(path("out-1.png"), "old");
        const auto cancelLate = [](int done) { return done < 1; };
        const print::Kit sheets =
            kitFrom(meadows(31), {.format = print::Format::Png, .parts = {Part::Tiles}, .dpi = 30});
        QCOMPARE(writeKit(sheets, path("out.png"), {}, cancelLate).value(), QStringList());
        QCOMPARE(writeKit(kitFrom(meadows(31), {}), path("out.pdf"), {}, cancelLate).value(), QStringList());
        QVERIFY(QDir().mkdir(path("out-3.png")));
        QVERIFY(!writeKit(sheets, path("out.png"), {}));
        QCOMPARE(filesWritten(), (QStringList{"out-1.png", "out-3.png", "out.pdf"}));
        QCOMPARE(contentsOf(path("out.pdf")) + contentsOf(path("out-1.png")), "oldold");
    }

    void thePrintPageFollowsItsSettingsAndRemembersThem() {
        const QByteArray set = textOf({meadows(24)});
        {
            const WindowDriver driver(set);
            driver.clickTab("Print");
            QWidget& tab = driver.window.workspace();
            QAbstractItemModel* pages = tab.findChild<QListView*>("pages")->model();
            const QAbstractItemModelTester tester(pages);
            click(tab, "rules");
            QTRY_VERIFY(summaryOf(tab).startsWith("2 sheets of A4"));
            const auto inkOfFirstPage = [&] {
                return darknessOf(pages->index(0, 0).data(Qt::DecorationRole).value<QPixmap>().toImage());
            };
            QTRY_VERIFY(inkOfFirstPage() > 0.15);
            auto* bleed = tab.findChild<QDoubleSpinBox*>("bleed");
            bleed->selectAll();
            QTest::keyClicks(bleed, "0\t");
            QTest::keyClick(bleed, Qt::Key_Down);
            QTRY_VERIFY(summaryOf(tab).startsWith("1 sheet of A4"));
            QCOMPARE(pages->rowCount(), 1);
        }
        const WindowDriver driver(set);
        driver.clickTab("Print");
        QWidget& again = driver.window.workspace();
        click(again, "rules");
        QTRY_VERIFY(summaryOf(again).startsWith("1 sheet of A4"));
        click(again, "tiles");
        QTRY_VERIFY(summaryOf(again).contains("nothing to print"));
        QVERIFY(!again.findChild<QWidget*>("export")->isEnabled());
        driver.pick("Reset");
        QTRY_VERIFY(again.findChild<QWidget*>("export")->isEnabled());
    }

    void theWindowExportsAnIllegalScenarioAfterAWarning() {
        WindowDriver driver(textOf({mapOf(1, catan::Terrain::Forest)}));
        QString warning;
        whenAsked<QMessageBox>([&](QMessageBox& box) {
            warning = box.text();
            answerWithFile(path("kit"));
            const auto buttons = box.buttons();
            QTest::mouseClick(buttons[box.buttonRole(buttons[0]) == QMessageBox::AcceptRole ? 0 : 1], Qt::LeftButton);
        });
        driver.press(Qt::Key_E, Qt::ControlModifier);
        driver.pick("Export…");
        QVERIFY(warning.contains("not legal"));
        QVERIFY(outputOf("pdftotext", {path("kit.pdf"), "-"}).contains("Preparation"));
    }
};

QTEST_MAIN(ExportTest)
#include "export_test.moc"
