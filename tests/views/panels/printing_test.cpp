#include "tests/views/print/printed.h"
#include "views/panels/export/print_job.h"
#include "views/panels/export/print_page.h"
#include "views/panels/export/settings_form.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPdfWriter>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>

using namespace tilewright;
using namespace tilewright::print;
using namespace tilewright::testing;

namespace {

/// The pages by their numbers, with 0 for a blank side.
QList<int> numbersOf(const Kit& kit, const PrintRun& run) {
    QList<int> numbers;
    for (const Page* page : sidesOf(kit, run)) {
        numbers << (page == nullptr ? 0 : static_cast<int>(page - kit.pages.data()) + 1);
    }
    return numbers;
}

Kit kitWith(const std::vector<Face>& faces) {
    Kit kit;
    for (const Face face : faces) {
        kit.pages.push_back({.face = face});
    }
    return kit;
}

QImage pageOf(const QString& pdf, int page) {
    const QString number = QString::number(page);
    return QImage::fromData(outputOf("pdftoppm", {"-r", "101.6", "-f", number, "-l", number, pdf}));
}

void press(QAbstractButton* button) {
    QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
}

void type(QSpinBox* box, const QString& text) {
    box->selectAll();
    QTest::keyClicks(box, text + '\t');
}

} // namespace

class PrintingTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

    /// Goes through the print dialog to a file, whose path it gives.
    QString printed(const AnyScenario& scenario, const Settings& settings,
                    const std::function<void(QWidget&)>& choose) {
        const QString path = home_.filePath(QString(QTest::currentTestFunction()) + ".pdf");
        Document document({scenario});
        views::Editor editor(document);
        editor.addJob({.key = Qt::Key_1, .sections = {{new views::PrintPage(editor)}}});
        editor.findChild<views::SettingsForm*>()->setSettings(settings);
        editor.show();
        QTimer timer;
        connect(&timer, &QTimer::timeout, [&] {
            QWidget* chooser = QApplication::activeModalWidget();
            if (chooser == nullptr || !chooser->inherits("QPrintDialog")) {
                return;
            }
            timer.stop();
            QTest::keyClick(chooser->findChild<QComboBox*>("printers"), Qt::Key_End);
            auto* name = chooser->findChild<QLineEdit*>("filename");
            name->selectAll();
            QTest::keyClicks(name, path);
            auto* buttons = chooser->findChild<QDialogButtonBox*>(QString(), Qt::FindDirectChildrenOnly);
            for (QAbstractButton* button : buttons->buttons()) {
                if (buttons->buttonRole(button) == QDialogButtonBox::ResetRole) {
                    press(button);
                }
            }
            choose(*chooser);
            press(buttons->button(QDialogButtonBox::Ok));
        });
        timer.start(5);
        press(editor.findChild<QAbstractButton*>("print"));
        return path;
    }

    static AnyScenario legalMeadows(int count) {
        return tileSetFrom("tiles: [{id: meadow, count: " + QByteArray::number(count) +
                           "}]\nlayout: [{tile: meadow, at: [0, 0]}]");
    }

private slots:
    void initTestCase() {
        qputenv("XDG_CONFIG_HOME", home_.filePath("config").toUtf8());
        qputenv("XDG_DATA_HOME", home_.filePath("data").toUtf8());
        // No real printer is offered.
        qputenv("CUPS_SERVER", home_.filePath("no-server").toUtf8());
        QCoreApplication::setOrganizationName("Tilewright");
    }

    void pagesLieWhereThePdfHasThemWhateverThePrintersMargins() {
        const Settings settings{.paper = Paper::Letter, .parts = {Part::Tiles, Part::Backs}};
        const Kit kit = kitFrom(meadows(4), settings);
        QPrinter printer(QPrinter::HighResolution);
        printer.setOutputFileName(home_.filePath("margins.pdf"));
        views::offerKit(printer, kit);
        QVERIFY(printer.setPageLayout(
            {QPageSize(QPageSize::A4), QPageLayout::Portrait, {4.2, 4.2, 4.2, 4.2}, QPageLayout::Millimeter}));
        QVERIFY(views::PrintJob(printer, kit).send([](int) { return true; }));
        const Pdf exported(meadows(4), settings);
        for (const int page : {1, 2}) {
            const QImage sheet = pageOf(printer.outputFileName(), page);
            QCOMPARE(sheet.size(), pageOf(exported.path(), page).size());
            QVERIFY(differenceOf(sheet, pageOf(exported.path(), page)) < 1);
        }
    }

    void theDialogsRangeOrderAndCopiesAreFollowed() {
        const QString path =
            printed(legalMeadows(50), {.paper = Paper::Letter, .parts = {Part::Tiles}}, [](QWidget& chooser) {
                press(chooser.findChild<QAbstractButton*>("printRange"));
                type(chooser.findChild<QSpinBox*>("from"), "2");
                type(chooser.findChild<QSpinBox*>("to"), "3");
                type(chooser.findChild<QSpinBox*>("copies"), "2");
                press(chooser.findChild<QAbstractButton*>("reverse"));
                if (auto* collate = chooser.findChild<QAbstractButton*>("collate"); !collate->isChecked()) {
                    press(collate);
                }
            });
        QStringList order;
        for (const auto& match : QRegularExpression(R"((\d) of 4)").globalMatch(outputOf("pdftotext", {path, "-"}))) {
            order << match.captured(1);
        }
        QCOMPARE(order, (QStringList{"3", "2", "3", "2"}));
        QVERIFY(outputOf("pdfinfo", {path}).contains("612 x 792"));
    }

    void aOnePagePosterIsWholeInAFile() {
        const AnyScenario island = fileFrom(smallIsland).scenario;
        const Settings settings{.parts = {Part::Poster}, .onePagePoster = true};
        const QImage sheet = pageOf(printed(island, settings, [](QWidget&) {}), 1);
        const QImage exported = pageOf(Pdf(island, settings).path(), 1);
        QVERIFY(std::abs(sheet.width() - exported.width()) <= 2 && std::abs(sheet.height() - exported.height()) <= 2);
        QVERIFY(differenceOf(sheet, exported) < 6);
    }

    void theKitsPaperIsUsedUnlessAnotherWasPickedOrIsNeeded() {
        const QPageSize a4(QPageSize::A4);
        const QPageSize a3(QPageSize::A3);
        const QPageSize a0(QPageSize::A0);
        const QPageSize letter(QPageSize::Letter);
        const Kit kit{.settings = {.paper = Paper::Letter}};
        const QSizeF page = sizeOf(Paper::Letter);
        QCOMPARE(views::paperFor(kit, page, a4, {{a4, letter, a3}, a4}).id(), QPageSize::Letter);
        QCOMPARE(views::paperFor(kit, page, a3, {{a4, letter, a3}, a4}).id(), QPageSize::A3);
        QCOMPARE(views::paperFor(kit, page, a4, {{a4}, a4}).id(), QPageSize::A4);
        QCOMPARE(views::paperFor(kit, {520, 570}, a0, {{letter, a0}, a0}).id(), QPageSize::A0);
    }

    void whatWouldSpoilThePrintIsToldFirst() {
        const auto warningsOf = [](const Settings& settings, QPageSize::PageSizeId paper, double blank,
                                   QPageLayout::Unit unit, QPrinter::DuplexMode duplex) {
            const Kit kit = kitFrom(fileFrom(smallIsland).scenario, settings);
            const QMarginsF margins(blank, blank, blank, blank);
            const QPageLayout layout(QPageSize(paper), QPageLayout::Portrait, margins, unit, margins);
            const std::vector<Text> all = views::warningsFor(kit, sidesOf(kit, {}), {layout, duplex});
            return all.empty() ? QString() : translated(Text::list(all));
        };
        const auto mm = QPageLayout::Millimeter;
        const Settings backs{.parts = {Part::Tiles, Part::Backs}};
        QCOMPARE(warningsOf(backs, QPageSize::A4, 4.2, mm, QPrinter::DuplexLongSide), QString());
        QCOMPARE(warningsOf(backs, QPageSize::A3, 14, mm, QPrinter::DuplexLongSide), QString());
        QVERIFY(warningsOf(backs, QPageSize::Letter, 4.2, mm, QPrinter::DuplexLongSide).contains("cut off"));
        QVERIFY(warningsOf(backs, QPageSize::A4, 36, QPageLayout::Point, QPrinter::DuplexLongSide).contains("13 mm"));
        QVERIFY(warningsOf(backs, QPageSize::A4, 4.2, mm, QPrinter::DuplexShortSide).contains("miss their fronts"));
        QVERIFY(warningsOf(backs, QPageSize::A4, 4.2, mm, QPrinter::DuplexNone).contains("one side"));
        QVERIFY(
            warningsOf({.parts = {Part::Poster}, .onePagePoster = true}, QPageSize::A4, 4.2, mm, QPrinter::DuplexNone)
                .contains("several sheets"));
    }

    void aPageIsTurnedUprightAndCentredOnOtherPaper() {
        const Page page{.size = {200, 100},
                        .items = {{[](QPainter& painter) { painter.fillRect(0, 0, 200, 100, Qt::black); }}}};
        const QString path = home_.filePath("centred.pdf");
        {
            QPdfWriter printer(path);
            printer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {}});
            QVERIFY(printPages({&page}, printer, QSizeF(210, 297)));
        }
        // 55 mm from the sides and 48.5 from the ends, at four pixels to one.
        const QImage sheet = pageOf(path, 1);
        QVERIFY(darknessOf(sheet.copy(222, 196, 396, 796)) > 0.99);
        for (const QRect& beside :
             {QRect(216, 196, 2, 796), QRect(622, 196, 2, 796), QRect(222, 190, 396, 2), QRect(222, 996, 396, 2)}) {
            QVERIFY(darknessOf(sheet.copy(beside)) < 0.01);
        }
    }

    void backsStayBehindTheirFrontsInAnyRangeAndOrder() {
        using enum Face;
        const Kit kit = kitWith({Either, Blank, Front, Back, Front, Back, Front});
        QCOMPARE(numbersOf(kit, {.twoSided = true}), (QList{1, 2, 3, 4, 5, 6, 7, 0}));
        QCOMPARE(numbersOf(kit, {.twoSided = true, .reversed = true}), (QList{7, 0, 5, 6, 3, 4, 1, 2}));
        QCOMPARE(numbersOf(kit, {.wants = [](int page) { return page >= 4; }, .twoSided = true}),
                 (QList{0, 4, 5, 6, 7, 0}));
        QCOMPARE(numbersOf(kit, {.wants = [](int page) { return page == 3 || page == 6; }, .twoSided = true}),
                 (QList{3, 0, 0, 6}));
        QCOMPARE(numbersOf(kit, {.wants = [](int page) { return page % 2 == 0; }, .reversed = true}), (QList{6, 4, 2}));
    }

    void noSheetOfPiecesIsPrintedBehindAnother() {
        using enum Face;
        const Kit kit = kitWith({Either, Either, Either, Front, Front});
        QCOMPARE(numbersOf(kit, {.twoSided = true}), (QList{1, 2, 3, 0, 4, 0, 5, 0}));
    }

    void copiesRepeatWholeSheets() {
        using enum Face;
        const Kit kit = kitWith({Front, Back, Front});
        QCOMPARE(numbersOf(kit, {.twoSided = true, .copies = 2}), (QList{1, 2, 3, 0, 1, 2, 3, 0}));
        QCOMPARE(numbersOf(kit, {.twoSided = true, .copies = 2, .collated = false}), (QList{1, 2, 1, 2, 3, 0, 3, 0}));
    }
};

QTEST_MAIN(PrintingTest)
#include "printing_test.moc"
