#include "model/files/archive.h"
#include "model/files/bundled.h"
#include "model/files/findings.h"
#include "tests/support/program.h"
#include "tests/support/scenario_text.h"
#include "views/print/forum_post.h"
#include "views/print/kit.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace tilewright;
using namespace tilewright::testing;

namespace {

const QByteArray tileSetHead = "format: 1\ngame: carcassonne\n";

struct Opened {
    explicit Opened(const QString& path) : file(files::loadScenario(path).value()), library(libraryFor(file, path)) {}

    const carcassonne::Scenario& set() const { return std::get<carcassonne::Scenario>(file.scenario); }

    QStringList problems() const {
        QStringList rules;
        for (const files::Finding& finding : quickFindings(file.scenario, file.source, library)) {
            rules << QString::fromUtf8(finding.rule().id);
        }
        return rules;
    }

    qsizetype usablePictures() const {
        return std::ranges::count_if(library.forCarcassonne.pictures,
                                     [](const auto& entry) { return entry.second.usable(); });
    }

    files::ScenarioFile file;
    files::Library library;
};

/// A shared file as a stranger might pack it.
QByteArray packed(const QByteArray& yaml, files::Enclosure enclosed = {}) {
    enclosed["scenario.yaml"] = yaml;
    return files::packArchive(enclosed);
}

qsizetype piecesIn(const AnyScenario& now, const AnyScenario& before) {
    const auto kit =
        print::kitOf(now, files::libraryFor({now}, {}), {.parts = {print::Part::Tiles, print::Part::Tokens}},
                     print::Edition{before, files::libraryFor({before}, {})});
    qsizetype pieces = 0;
    for (const print::Page& page : kit ? kit->pages : std::vector<print::Page>()) {
        pieces += std::ssize(page.cuts);
    }
    return pieces;
}

} // namespace

class SharingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;

    QString at(const QString& name) const { return folder_->filePath(name); }

    void paint(const QString& name, Qt::GlobalColor colour) const {
        QImage image(40, 40, QImage::Format_RGB32);
        image.fill(colour);
        QVERIFY(image.save(at(name)));
    }

    QString writeSetWithAFriendsTiles() const {
        paint("mine/face.png", Qt::red);
        paint("theirs/face.png", Qt::blue);
        fileWith(at("theirs/Wells.yaml"),
                 tileSetHead + "title: Wells\nsets: [base]\nsymbols: [{id: well, feature: road, finished: {add: 2}}]\n"
                               "tiles: [{id: well-road, count: 3, picture: {file: face.png}, features: [{kind: road, "
                               "edges: [W, E], marks: [well]}]}]\n");
        return fileWith(at("mine/set.yaml"),
                        tileSetHead +
                            "sets: [base, ../theirs/Wells.yaml]\ntiles: [{id: meadow, picture: {file: face.png}}]\n");
    }

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        for (const char* name : {"mine", "theirs", "elsewhere"}) {
            QDir(folder_->path()).mkdir(name);
        }
    }

    void anotherDesignersSetBringsItsTilesSymbolsAndPictures() {
        const QString path = writeSetWithAFriendsTiles();
        const Opened opened(path);
        QCOMPARE(opened.problems(), QStringList());
        QCOMPARE(opened.usablePictures(), 2);
        QCOMPARE(availableSymbols(opened.set(), opened.library.forCarcassonne).size(), 1U);
        QCOMPARE(Run({"info", path, "--json"}).json()["tiles"], 72 + 3 + 1);
    }

    void oneFileHoldsEverythingAndUnpacksAgain() {
        const QString shared = at("elsewhere/set.tilewright");
        QCOMPARE(Run({"convert", writeSetWithAFriendsTiles(), shared, "--allow", at("theirs/Wells.yaml")}).status, 0);
        QVERIFY(QDir(at("mine")).removeRecursively() && QDir(at("theirs")).removeRecursively());
        QCOMPARE(Run({"convert", shared, at("elsewhere/again.yaml")}).status, 0);
        for (const QString& path : {shared, at("elsewhere/again.yaml")}) {
            QCOMPARE(Opened(path).problems(), QStringList());
            QCOMPARE(Opened(path).usablePictures(), 2);
            QCOMPARE(Run({"info", path, "--json"}).json()["tiles"], 76);
        }
    }

    void aMissingOrCircularSetIsAProblemOnItsLine() {
        fileWith(at("b.yaml"), tileSetHead + "sets: [a.yaml]\n");
        const Run run({"check", fileWith(at("a.yaml"), tileSetHead + "sets:\n  - base\n  - b.yaml\n  - gone.yaml\n")});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.output.contains(
                     ":5:5: error: the set “b.yaml” cannot be mixed in: “a.yaml” leads back to itself [set-circular]"),
                 run.output);
        QVERIFY2(run.output.contains(":6:5: error: the set “gone.yaml” cannot be mixed in"), run.output);
    }

    void aSymbolThatClashesWithASetsIsAnError() {
        writeSetWithAFriendsTiles();
        const QString path = fileWith(
            at("clash.yaml"), tileSetHead + "sets: [base, theirs/Wells.yaml]\nsymbols: [{id: well, feature: city}]\n");
        QVERIFY(Opened(path).problems().contains("symbol-duplicate"));
    }

    void aSharedFileReadsNothingOutsideItself() {
        writeSetWithAFriendsTiles();
        for (const QString& outside : {QString("../theirs/face.png"), at("theirs/face.png")}) {
            const Run run({"check", fileWith(at("mine/x.tilewright"),
                                             packed(tileSetHead + "back: {file: " + outside.toUtf8() + "}\n"))});
            QCOMPARE(run.status, 2);
            QVERIFY(run.messages.contains("lies outside it"));
        }
        const QByteArray inner =
            tileSetHead + "tiles: [{id: spy, picture: {file: " + at("theirs/face.png").toUtf8() + "}}]\n";
        const Opened beside(fileWith(
            at("mine/x.tilewright"),
            packed(tileSetHead + "sets: [set.yaml, inner.yaml]\nback: {file: face.png}\n", {{"inner.yaml", inner}})));
        QCOMPARE(beside.usablePictures(), 0);
        QVERIFY(beside.problems().contains("set-missing"));
    }

    void unpackingASharedFileWritesOnlyPicturesUnderOurOwnNames() {
        paint("face.png", Qt::red);
        const files::Enclosure contents{{".profile", contentsOf(at("face.png"))}, {"../escape.txt", "out"}};
        const QString shared = fileWith(at("x.tilewright"), packed(tileSetHead + "back: {file: .profile}\n", contents));
        QCOMPARE(Run({"convert", shared, at("mine/x.yaml")}).status, 0);
        QCOMPARE(QDir(at("mine")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 (QStringList{"pictures", "x.yaml"}));
        QVERIFY(!QFileInfo::exists(at("escape.txt")));
    }

    void aSharedFileThatUnpacksTooFarOrIsCutShortIsRefused() {
        files::Enclosure ballast;
        for (int index = 0; index < 5; ++index) {
            ballast[QString::number(index)] = QByteArray(15 << 20, '\0');
        }
        QVERIFY(files::decodeScenario(packed(tileSetHead, ballast), "x.tilewright")
                    .error()
                    .describe()
                    .contains("limit of 64 MB"));
        const QByteArray whole = packed(smallIsland);
        QVERIFY(files::decodeScenario(whole, "x.tilewright")->scenario == fileFrom(smallIsland).scenario);
        for (qsizetype size = 0; size < whole.size(); ++size) {
            QVERIFY(!files::decodeScenario(whole.first(size), "x.tilewright"));
        }
    }

    void twoVersionsAreComparedInTheWordsOfTheFile() {
        const QByteArray edited = QByteArray(smallIsland).replace("hills, number: 5", "hills, number: 3") +
                                  "  - {at: [3, 1], terrain: sea}\nmodules: [seafarers]\n";
        const Run run({"changes", fileWith(at("old.yaml"), smallIsland), fileWith(at("new.yaml"), edited)});
        QCOMPARE(
            QString(run.output),
            "modules: [] → [seafarers]\nhexes › 2,0 › number: 5 → 3\nhexes › 3,1: added {at: [3, 1], terrain: sea}\n");
    }

    void onlyThePiecesThatChangedArePrintedAgain() {
        const AnyScenario island = fileFrom(smallIsland).scenario;
        QCOMPARE(piecesIn(island, island), 0);
        // A token and a hex are new; the forest has only moved.
        const QByteArray edited =
            QByteArray(smallIsland).replace("hills, number: 5", "gold, number: 3").replace("[2, 2]", "[3, 1]");
        QCOMPARE(piecesIn(fileFrom(edited).scenario, island), 2);

        const auto woods =
            std::get<carcassonne::Scenario>(files::loadBundled(":/scenarios/the-greenwood.yaml").scenario);
        carcassonne::Scenario next = woods;
        next.tiles.erase(next.tiles.begin() + 2);
        next.tiles[0].edit([](carcassonne::Tile& copse) { ++copse.count; });
        next.tiles.back().edit([](carcassonne::Tile& hermitage) { hermitage.features.pop_back(); });
        next.about.components.push_back({.name = "Axe", .count = 4});
        QCOMPARE(piecesIn(next, woods), 1 + 1 + 4);
    }

    void aForumPostKeepsTheDesignersTextAsText() {
        const catan::Scenario map = mapFrom("title: '[url=x]*Isle*'\ndescription: A **bold** <b>plan</b>\nmodules: "
                                            "[seafarers]\noptions: {seafarers: {pirate: false}}\n");
        const QString markdown = forumText(map, {}, print::Markup::Markdown);
        QVERIFY2(markdown.startsWith("## \\[url=x\\]\\*Isle\\*\n") && markdown.contains("A **bold** \\<b\\>plan"),
                 qPrintable(markdown));
        const QString bbcode = forumText(map, {}, print::Markup::BbCode);
        QVERIFY2(!bbcode.contains("[url") && bbcode.contains("A [b]bold[/b] <b>plan") &&
                     bbcode.contains("[*]The robber starts") && bbcode.contains("leave out “The pirate”"),
                 qPrintable(bbcode));

        QCOMPARE(Run({"post", fileWith(at("isle.yaml"), smallIsland), "-o", at("isle.png")}).status, 0);
        QCOMPARE_GE(QImage(at("isle.png")).width(), 1000);
    }
};

QTEST_MAIN(SharingTest)
#include "sharing_test.moc"
