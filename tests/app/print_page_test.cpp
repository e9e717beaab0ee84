#include "tests/support/program.h"
#include "tests/support/window_driver.h"
#include "tests/views/print/printed.h"
#include "views/panels/export/settings_form.h"

#include <QColorDialog>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QSettings>

using namespace tilewright;
using namespace tilewright::testing;
using print::Part;

namespace {

const QByteArray fourNewTiles = "format: 1\ngame: carcassonne\nsets: [base]\ntiles: [{id: meadow, count: 4}]\n";

void click(const WindowDriver& driver, const QString& name) {
    auto* button = driver.find<QAbstractButton>(name);
    QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
}

bool isTicked(const WindowDriver& driver, const QString& name) {
    return driver.find<QAbstractButton>(name)->isChecked();
}

QString labelOf(const WindowDriver& driver, const QString& name) {
    return driver.find<QLabel>(name)->text();
}

int sheetsOf(const WindowDriver& driver, const QString& choice) {
    return labelOf(driver, "kit-" + choice + "-sheets").section(' ', 0, 0).toInt();
}

int pagesShown(const WindowDriver& driver) {
    return driver.find<QListView>("pages")->model()->rowCount();
}

void pickBack(const WindowDriver& driver, const QString& name) {
    auto* list = driver.find<QComboBox>("back");
    QTest::mouseClick(list, Qt::LeftButton);
    QTest::keyClick(list->view(), Qt::Key_Home);
    for (int row = 0; row < list->findText(name); ++row) {
        QTest::keyClick(list->view(), Qt::Key_Down);
    }
    QTest::keyClick(list->view(), Qt::Key_Return);
}

std::optional<Colour> toneOf(const WindowDriver& driver) {
    return aboutOf(driver.window.document().scenario()).backTone;
}

} // namespace

class PrintPageTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

    std::unique_ptr<Document> opened(const QString& name) const {
        return std::move(Document::open(fileWith(home_.filePath(name), fourNewTiles)).value());
    }

    Run exported(const QStringList& options) const {
        return Run(QStringList{"export", fileWith(home_.filePath("in.yaml"), fourNewTiles), "--json", "-o",
                               home_.filePath("kit.pdf")} +
                   options);
    }

private slots:
    void initTestCase() { useHome(home_); }
    void init() { QSettings().clear(); }

    void itOpensOnTheNewPiecesAndEachCountIsWhatAClickAndTheCommandGive() {
        const WindowDriver driver(fourNewTiles);
        driver.clickTab("Print");
        QVERIFY(isTicked(driver, "kit-new"));
        QTRY_VERIFY_WITH_TIMEOUT(sheetsOf(driver, "rules") > 0, 30'000);
        QCOMPARE(sheetsOf(driver, "new"), sheetsOf(driver, "rules") + 1);
        const QMap<QString, int> promised{{"new", sheetsOf(driver, "new")},
                                          {"whole", sheetsOf(driver, "whole")},
                                          {"rules", sheetsOf(driver, "rules")}};
        for (const QString choice : {"whole", "rules", "new"}) {
            click(driver, "kit-" + choice);
            QTRY_COMPARE(pagesShown(driver), promised[choice]);
            QCOMPARE(exported({"--kit", choice}).json()["sheets"].toInt(), promised[choice]);
        }
    }

    void otherFlagsChangeAChoiceAndAnUnknownOneIsRefused() {
        QCOMPARE(exported({"--kit", "new", "--parts", "tiles"}).json()["sheets"].toInt(), 1);
        // 76 tiles, at 15 a sheet.
        QCOMPARE(exported({"--parts", "tiles"}).json()["sheets"].toInt(), 6);
        const Run refused = exported({"--kit", "half"});
        QVERIFY(refused.status == 2 && refused.messages.contains("new, whole and rules"));
    }

    void aMixtureOfTheUsersOwnIsNoChoice() {
        const WindowDriver driver(fourNewTiles);
        driver.clickTab("Print");
        driver.clickTab("Contents");
        click(driver, "only-missing");
        QVERIFY(!isTicked(driver, "kit-new") && !isTicked(driver, "kit-whole") && !isTicked(driver, "kit-rules"));
        click(driver, "kit-new");
        QVERIFY(isTicked(driver, "only-missing"));
    }

    void theArrowKeysChoose() {
        WindowDriver driver(fourNewTiles);
        driver.clickTab("Print");
        driver.find<QWidget>("kit-new")->setFocus();
        driver.press(Qt::Key_Down);
        QVERIFY(isTicked(driver, "kit-whole") && isTicked(driver, "wooden-pieces"));
        driver.press(Qt::Key_Down);
        QVERIFY(isTicked(driver, "kit-rules") && !isTicked(driver, "tiles"));
    }

    void withNothingNewThePageSaysSo() {
        const WindowDriver driver(QByteArray("format: 1\ngame: carcassonne\nsets: [base]\n"));
        driver.clickTab("Print");
        QTRY_VERIFY_WITH_TIMEOUT(labelOf(driver, "kit-new-remark").contains("just the rules"), 30'000);
        QVERIFY(driver.find<QWidget>("export")->isEnabled());
    }

    void theTicksStayWithTheirFileAndThePaperWithTheUser() {
        {
            const WindowDriver driver(opened("first.yaml"));
            driver.clickTab("Print");
            QTest::keyClick(driver.find<QComboBox>("paper"), Qt::Key_Down);
            click(driver, "kit-whole");
            driver.clickTab("Backs");
            click(driver, "stickers");
        }
        for (const QString name : {"second.yaml", "first.yaml"}) {
            const WindowDriver driver(opened(name));
            driver.clickTab("Print");
            QVERIFY(driver.find<views::SettingsForm>()->settings().paper == print::Paper::Letter);
            QVERIFY(isTicked(driver, name == "first.yaml" ? "kit-whole" : "kit-new"));
            QCOMPARE(isTicked(driver, "stickers"), name == "first.yaml");
        }
    }

    void aToneIsPrintedAndCanBeUndone() {
        WindowDriver driver(fourNewTiles);
        driver.clickTab("Print");
        driver.clickTab("Backs");
        pickBack(driver, "Sage");
        QVERIFY(toneOf(driver) == Colour{0x8a9a82} && isTicked(driver, "backs") && isTicked(driver, "kit-new"));
        QTRY_VERIFY(labelOf(driver, "summary").contains("both sides"));
        whenAsked<QColorDialog>([](QColorDialog& dialog) {
            dialog.setCurrentColor(QColor(0x12, 0x34, 0x56));
            QTest::mouseClick(dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok), Qt::LeftButton);
        });
        pickBack(driver, "Another colour…");
        QVERIFY(toneOf(driver) == Colour{0x123456});
        QCOMPARE(driver.find<QComboBox>("back")->currentText(), "#123456");
        driver.undo();
        QCOMPARE(driver.find<QComboBox>("back")->currentText(), "Sage");
        driver.undo();
        QVERIFY(!toneOf(driver));
    }

    void theSwatchesAreShownAloneUntilAToneIsPicked() {
        const WindowDriver driver(smallIsland);
        driver.clickTab("Print");
        driver.clickTab("Backs");
        driver.pick("Match My Tiles");
        QTRY_COMPARE(pagesShown(driver), 1);
        pickBack(driver, "Deep sea");
        QTRY_VERIFY(pagesShown(driver) > 1);
    }

    void aPictureIsChosenInTheSameListAndIsToldToHaveATop() {
        QImage arrow(500, 500, QImage::Format_RGB32);
        arrow.fill(Qt::white);
        QPainter(&arrow).fillRect(0, 0, 500, 150, Qt::black);
        QVERIFY(arrow.save(home_.filePath("arrow.png")));
        const WindowDriver driver(opened("pictured.yaml"));
        driver.clickTab("Print");
        driver.clickTab("Backs");
        answerWithFile(home_.filePath("arrow.png"));
        QTimer cropping;
        connect(&cropping, &QTimer::timeout, [] {
            if (QWidget* dialog = QApplication::activeModalWidget();
                dialog != nullptr && !dialog->inherits("QFileDialog")) {
                QTest::keyClick(dialog, Qt::Key_Return);
            }
        });
        cropping.start(20);
        pickBack(driver, "A picture…");
        QCOMPARE(driver.find<QComboBox>("back")->currentText(), "arrow.png");
        QTRY_VERIFY(labelOf(driver, "summary").contains("same at every turn"));
        pickBack(driver, "Moss");
        QVERIFY(!driver.window.document().as<carcassonne::Scenario>().back);
    }
};

QTEST_MAIN(PrintPageTest)
#include "print_page_test.moc"
