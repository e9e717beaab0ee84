// What other programs, other tabs and a crash do to an open scenario.
#include "model/files/boxes_file.h"
#include "tests/support/autosaves.h"
#include "tests/support/property_rows.h"
#include "tests/support/window_driver.h"
#include "views/catan/design/proposal_dialog.h"
#include "views/catan/design/set_up_dialog.h"

#include <QColorDialog>
#include <QListWidget>
#include <QPushButton>
#include <QTabWidget>

#include <filesystem>

using namespace tilewright;
using namespace testing;

namespace {

constexpr int patience = 60'000;
/// Many times what the window takes to notice a change, for showing that it then does nothing.
constexpr int aWhile = 1200;

QTabWidget& tabsOf(const WindowDriver& driver) {
    return *driver.window.findChild<QTabWidget*>("documents");
}

QByteArray islandBy(const QByteArray& author) {
    return smallIsland + "author: " + author + "\n";
}

/// As most editors save: a new file takes the name.
void replace(const QString& path, const QByteArray& bytes) {
    std::filesystem::rename(fileWith(path + ".new", bytes).toStdString(), path.toStdString());
}

} // namespace

class OutsideChangesTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;
    std::optional<QTemporaryDir> folder_;
    QString path_;

    std::unique_ptr<Document> saved(const QByteArray& yaml = smallIsland) {
        return Document::open(fileWith(path_, yaml)).value();
    }

    QString crashWithUnsavedWork() {
        const auto document = saved();
        Autosave autosave(*document);
        document->editAbout({}, [](About& about) { about.author = "Unsaved"; });
        return autosave.flush() ? leaveAutosaveBehind() : QString();
    }

private slots:
    void initTestCase() { useHome(home_); }

    void init() {
        path_ = folder_.emplace().filePath("maps/island.yaml");
        QDir(folder_->path()).mkdir("maps");
    }

    void cleanup() {
        QDir(autosaveFolder()).removeRecursively();
        QFile::remove(files::boxesPath());
    }

    void theLastCopyOfADeletedFileIsKeptSafe() {
        MapDriver driver(saved());
        QFile::remove(path_);
        QTRY_VERIFY(driver.window.workspace().banner().isVisible());
        QVERIFY(driver.window.isWindowModified());
        QVERIFY(recoverable() == driver.window.document().scenario());
        driver.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(contentsOf(path_).contains("Small Island"));
        QVERIFY(!driver.window.isWindowModified() && !driver.window.workspace().banner().isVisible());
    }

    void closingAsksAtOnceIfTheFileIsGoneOrBroken() {
        for (const bool gone : {true, false}) {
            WindowDriver driver(saved());
            gone ? void(QFile::remove(path_)) : void(fileWith(path_, "format: ["));
            QString question;
            answerWith(QMessageBox::Cancel, &question);
            QVERIFY(!driver.window.close());
            QVERIFY(question.contains("only copy"));
        }
    }

    void aFolderThatComesBackIsFollowedAgain() {
        const MapDriver driver(saved());
        QVERIFY(QDir(folder_->path()).rename("maps", "away"));
        QTRY_VERIFY(driver.window.isWindowModified());
        QVERIFY(QDir(folder_->path()).rename("away", "maps"));
        QTRY_VERIFY(!driver.window.isWindowModified());
        replace(path_, islandBy("Ada"));
        QTRY_COMPARE(driver.map().about.author, "Ada");
    }

    void everyChangeIsNoticedThroughLinks() {
        fileWith(path_, smallIsland);
        const QString hard = folder_->filePath("hard.yaml");
        const QString symbolic = folder_->filePath("symbolic.yaml");
        std::filesystem::create_hard_link(path_.toStdString(), hard.toStdString());
        QVERIFY(QFile::link(path_, symbolic));
        const MapDriver direct(Document::open(path_).value());
        const MapDriver linked(Document::open(symbolic).value());
        for (const char* author : {"One", "Two", "Six"}) {
            replace(path_, islandBy(author));
            QTRY_COMPARE(direct.map().about.author, author);
            QTRY_COMPARE(linked.map().about.author, author);
        }
    }

    void aProposalIsMadeAgainForTheFileAsItIsNow() {
        for (const Qt::Key tool : {Qt::Key_B, Qt::Key_G}) {
            MapDriver driver(saved());
            driver.press(tool, Qt::ControlModifier);
            auto* apply = driver.find<views::ProposalDialog>()->findChild<QPushButton*>("apply");
            QTRY_VERIFY_WITH_TIMEOUT(apply->isEnabled(), patience);
            replace(path_, islandBy("Ada"));
            QTRY_COMPARE(driver.map().about.author, "Ada");
            QTRY_VERIFY_WITH_TIMEOUT(apply->isEnabled(), patience);
            QTest::mouseClick(apply, Qt::LeftButton);
            driver.press(Qt::Key_S, Qt::ControlModifier);
            QVERIFY(contentsOf(path_).contains("Ada") && !driver.window.isWindowModified());
        }
    }

    void aDialogKeepsWhatItEditsAndThenTheDesignerIsAsked() {
        MapDriver driver(saved(smallIsland + "terrains: [{id: salt, plays_as: desert}]\n"));
        whenAsked<QColorDialog>([&](QColorDialog& dialog) {
            replace(path_, islandBy("Ada"));
            QTest::qWait(aWhile);
            dialog.setCurrentColor(Qt::red);
            dialog.accept();
        });
        pressRow(driver, "Choose a colour…");
        QVERIFY(driver.map().terrains.at(0)->colour == 0xff0000U);
        QTRY_VERIFY(driver.window.workspace().banner().isVisible());
        answerWith(QMessageBox::Cancel);
        driver.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(contentsOf(path_).contains("Ada"));
    }

    void aReloadWaitsForADialogToClose() {
        const MapDriver driver(saved(smallIsland + "set_ups: [{players: 2}]\n"));
        pressRow(driver, "Edit its map…");
        replace(path_, smallIsland);
        QTest::qWait(aWhile);
        QCOMPARE(driver.map().setUps.size(), 1U);
        driver.find<views::SetUpDialog>()->accept();
        QTRY_VERIFY(driver.map().setUps.empty());
    }

    void aLockThatNobodyHoldsHidesNoWork_data() {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("garbled") << QByteArray("?\n");
        QTest::newRow("another host") << QByteArray("1\ntilewright\nelsewhere\n");
    }

    void aLockThatNobodyHoldsHidesNoWork() {
        QFETCH(QByteArray, lock);
        fileWith(crashWithUnsavedWork() + ".lock", lock);
        QCOMPARE(findLeftovers().size(), 1U);
    }

    void recoveredWorkTakesThePlaceOfItsFile_data() {
        QTest::addColumn<QString>("named");
        for (const char* named : {"maps/island.yaml", "maps/../maps/./island.yaml", "symbolic.yaml", "hard.yaml"}) {
            QTest::newRow(named) << named;
        }
    }

    void recoveredWorkTakesThePlaceOfItsFile() {
        QFETCH(QString, named);
        crashWithUnsavedWork();
        QFile::link(path_, folder_->filePath("symbolic.yaml"));
        std::filesystem::create_hard_link(path_.toStdString(), folder_->filePath("hard.yaml").toStdString());
        MapDriver driver(Document::open(folder_->filePath(named)).value());
        answerWith(QMessageBox::Yes);
        driver.window.offerRecovery();
        driver.window.open(folder_->filePath(named));
        QCOMPARE(tabsOf(driver).count(), 1);
        QCOMPARE(driver.map().about.author, "Unsaved");
    }

    void tickedBoxesCountInEveryTabAndWindow() {
        const QByteArray golden = QByteArray(smallIsland).replace("desert}", "gold, number: 3}");
        const WindowDriver other(golden);
        WindowDriver driver(golden);
        driver.window.open(fileWith(path_, smallIsland));
        driver.clickTab("Boxes");
        auto* boxes = driver.find<QListWidget>("boxes");
        QTRY_VERIFY(boxes->count() > 0);
        boxes->setCurrentRow(0);
        QTest::keyClick(boxes, Qt::Key_Space);
        driver.press(Qt::Key_Tab, Qt::ControlModifier);
        QVERIFY(driver.hasProblem("box-short"));
        QTRY_VERIFY(other.hasProblem("box-short"));
    }

    void aSetSavedInOneTabCountsInAnother() {
        const QString set =
            fileWith(folder_->filePath("maps/friend.yaml"), "format: 1\ngame: carcassonne\ntitle: Old\n");
        WindowDriver driver(saved("format: 1\ngame: carcassonne\nsets: [base, friend.yaml]\n"));
        driver.window.open(set);
        setRow(driver, "Title", "Renamed");
        driver.press(Qt::Key_S, Qt::ControlModifier);
        driver.press(Qt::Key_Tab, Qt::ControlModifier);
        QCOMPARE(driver.window.document().library().forCarcassonne.find({"friend.yaml"})->title, "Renamed");
    }
};

QTEST_MAIN(OutsideChangesTest)
#include "outside_changes_test.moc"
