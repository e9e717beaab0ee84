#include "model/files/archive.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"
#include "tests/views/print/printed.h"
#include "views/panels/export/publish_dialog.h"

#include <QDirIterator>
#include <QLabel>
#include <QPushButton>
#include <QSettings>

using namespace tilewright;
using namespace tilewright::testing;

namespace {

const QByteArray mills = "format: 1\ngame: carcassonne\ntitle: 'Mills: what?'\nsets: [base]\n"
                         "tiles: [{id: mill, count: 2, features: [{kind: cloister}]}]\n";

} // namespace

class PublishTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;
    std::optional<QTemporaryDir> folder_;

    QString at(const QString& name) const { return folder_->filePath(name); }
    QStringList listing(const QString& name) const {
        return QDir(at(name)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name);
    }
    Run published(const QByteArray& yaml, const QStringList& options = {}) const {
        return Run(QStringList{"publish", fileWith(at("in.yaml"), yaml), "-o", at("out"), "--json"} + options);
    }

private slots:
    void initTestCase() { useHome(home_); }

    void init() {
        folder_.emplace();
        QSettings().clear();
    }

    void aTileSetGetsPaperFilesAndBothOnlineForms() {
        const Run run = published(mills, {"--url-base", "https://example.org/mills/"});
        QCOMPARE(run.status, 0);
        QCOMPARE(listing("out"), (QStringList{"README.txt", "mills-what-post.md", "mills-what-post.png",
                                              "mills-what-post.txt", "mills-what-rulebook.pdf", "mills-what-sheets.pdf",
                                              "mills-what.jca", "mills-what.tilewright", "tabletop", "tiles"}));
        QCOMPARE(listing("out/tiles"), (QStringList{"mills-what-mill-1.png", "mills-what-mill-2.png"}));
        QCOMPARE(files::loadScenario(at("out/mills-what.tilewright"))->scenario, fileFrom(mills).scenario);
        QVERIFY(files::loadScenario(at("out/mills-what.jca")));
        const QByteArray table = contentsOf(at("out/tabletop/mills-what.json"));
        QVERIFY(table.contains("https://example.org/mills/tabletop/mills-what-faces-1.png") &&
                !table.contains("file:"));
        QCOMPARE(run.json()["files"].toArray().size(), 8 + 2 + listing("out/tabletop").size());
        QCOMPARE(run.json()["warnings"].toArray(), QJsonArray());
    }

    void aMapGetsNoAddOnAndIsToldThatItsTableIsLocal() {
        const Run run = published(smallIsland);
        QCOMPARE(run.status, 0);
        QVERIFY(listing("out").filter(".jca").empty() && listing("out").contains("small-island-sheets.pdf"));
        QCOMPARE(listing("out/tiles").size(), 7);
        QVERIFY(run.messages.contains("only this computer can see"));
    }

    void theChosenStyleReachesThePostsPicture() {
        published(mills);
        const QByteArray usual = contentsOf(at("out/mills-what-post.png"));
        QCOMPARE(published(mills, {"--style", "painted"}).status, 0);
        QVERIFY(contentsOf(at("out/mills-what-post.png")) != usual);
    }

    void whatAnEarlierOneLeftIsNamed() {
        published(mills);
        const Run run = published(QByteArray(mills).replace("count: 2", "count: 1"));
        QCOMPARE(run.json()["stale"].toArray(), QJsonArray{at("out/tiles/mills-what-mill-2.png")});
    }

    void aFailureWritesNothing() {
        const QByteArray missing = QByteArray(mills).replace("count: 2", "picture: {file: gone.png}");
        QVERIFY(published(missing).messages.contains("gone.png"));
        QCOMPARE(published(mills, {"--url-base", "my folder"}).status, 2);
        QCOMPARE(listing(""), QStringList{"in.yaml"});
        QVERIFY(QDir().mkpath(at("out/tabletop/mills-what.json")));
        QCOMPARE(published(mills).status, 2);
        QCOMPARE(listing("out"), QStringList{"tabletop"});
    }

    void itDoesNotReplaceTheFileThatItReads() {
        QCOMPARE(Run({"convert", fileWith(at("in.yaml"), mills), at("mills-what.tilewright")}).status, 0);
        const Run run({"publish", at("mills-what.tilewright"), "-o", at("")});
        QVERIFY(run.status == 2 && run.messages.contains("would be lost"));
        QCOMPARE(listing("").size(), 2);
    }

    void exportMakesAWholeTableUnlessPartsAreNamed() {
        const QString input = fileWith(at("in.yaml"), smallIsland);
        QCOMPARE(Run({"export", input, "-o", at("all.json")}).status, 0);
        QCOMPARE(Run({"export", input, "-o", at("few.json"), "--parts", "tiles"}).status, 0);
        for (const char* piece : {"Road of player 1", "Development", "Rulebook", "number 6"}) {
            QVERIFY2(contentsOf(at("all.json")).contains(piece) && !contentsOf(at("few.json")).contains(piece), piece);
        }
        QVERIFY(
            Run({"export", input, "-o", at("a.pdf"), "--url-base", "https://example.org"}).messages.contains(".json"));
    }

    void convertWritesAnAddOnWithNoDisplay() {
        const QByteArray lettered =
            QByteArray(mills).replace("count: 2", "marks: [sack]") + "symbols: [{id: sack, feature: tile}]\n";
        const Run run({"convert", fileWith(at("in.yaml"), lettered), at("a.JCA"), "--json"});
        QCOMPARE(run.status, 0);
        QVERIFY(run.json()["left_out"].toArray().contains("the symbol “sack”, which JCloisterZone cannot play"));
        QCOMPARE(Run({"check", at("a.JCA")}).status, 0);
    }

    void theWindowPublishesInOneStep() {
        WindowDriver driver(mills);
        driver.clickTab("Print");
        QString before;
        whenAsked<views::PublishDialog>([&](views::PublishDialog& dialog) {
            before = dialog.findChild<QLabel*>("warnings")->text();
            dialog.findChild<QLineEdit*>("folder")->setText(at("out"));
            QTest::keyClicks(dialog.findChild<QLineEdit*>("address"), "https://example.org/m");
            QTest::mouseClick(dialog.findChild<QPushButton*>("publish"), Qt::LeftButton);
        });
        driver.pick("Publish…");
        QVERIFY(before.contains("only this computer"));
        QVERIFY(contentsOf(at("out/tabletop/mills-what.json")).contains("https://example.org/m/tabletop/"));
        QCOMPARE(listing("out").size(), 10);
    }

    void theWindowWritesAnAddOnAndOpensIt() {
        WindowDriver driver(mills);
        driver.clickTab("Print");
        answerWithFile(at("mills.jca"));
        driver.pick("Export for JCloisterZone…");
        driver.window.open(at("mills.jca"));
        const auto& pictures = driver.window.document().library().forCarcassonne.pictures;
        QVERIFY(pictures.size() == 1 && pictures.begin()->second.usable());
    }

    void theWindowsTableIsAWholeGameAtTheAddressThatIsTyped() {
        WindowDriver driver(smallIsland);
        driver.clickTab("Print");
        driver.pick("For Tabletop Simulator");
        QTRY_VERIFY(driver.find<QLabel>("summary")->text().contains("only this computer"));
        QTest::keyClicks(driver.find<QLineEdit>("url-base"), "https://example.org/i/");
        answerWithFile(at("isle.json"));
        driver.pick("Export…");
        const QByteArray table = contentsOf(at("isle.json"));
        QVERIFY(table.contains("Road of player 1") && table.contains("https://example.org/i/isle-rules.pdf"));
    }

    void aFileThatTheSystemHandsOverAsAnEventIsOpened() {
        app::openWindow({});
        QFileOpenEvent event(fileWith(at("in.yaml"), smallIsland));
        QCoreApplication::sendEvent(qApp, &event);
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (const auto* window = qobject_cast<app::MainWindow*>(widget)) {
                QVERIFY(window->shownWorkspace() != nullptr && window->document().name() == "Small Island");
                delete window;
                return;
            }
        }
        QFAIL("No window is open");
    }
};

QTEST_MAIN(PublishTest)
#include "publish_test.moc"
