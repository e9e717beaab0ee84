#include "model/carcassonne/modules/inns_and_cathedrals/inns_and_cathedrals.h"
#include "model/files/archive.h"
#include "tests/support/scenario_text.h"

#include <QTest>

using namespace tilewright;
using namespace testing;

namespace {

const QByteArray manifest = R"({"title": "Mills", "version": 3, "minimumJczVersion": "5.10.0",
    "expansions": ["a.xml", "more/b.xml"], "artworks": ["art", "spare"]})";

/// As a stranger might write it.
files::Enclosure strangersAddOn(const QString& root = "mills/") {
    return {{root + "jcz-addon.json", manifest},
            {root + "a.xml", R"(<defs><expansion id="MILLS"><title>The Mills</title><implies element="inn"/>
                <implies element="donkey"/><sets><ref tile-set="mills"/></sets></expansion>
                <tiles><tile id="X/mill"><road inn="true">S</road><field>NL NR EL ER SL SR WL WR</field></tile>
                <tile id="X/barn"><field>NL NR EL ER SL SR WL WR</field></tile></tiles>
                <sets><tile-set id="mills"><ref tile="X/mill" count="3"/><ref tile="X/barn"/><ref tile="X/pond"/>
                <ref tile="X/twin"/></tile-set></sets></defs>)"},
            {root + "more/b.xml", R"(<defs><tiles><tile id="X/pond"><field>NL NR EL ER SL SR WL WR</field></tile>
                <tile id="X/twin"><field>NL NR EL ER SL SR WL WR</field></tile></tiles></defs>)"},
            {root + "art/artwork.json",
             R"({"artist": "The artist", "tilesInclude": ["tiles.json"], "aliases": {"X/twin": "X/mill"}})"},
            {root + "art/tiles.json", R"({"X/mill": {"image": "mill.png", "features": {}}, "X/barn": {"features": {}},
                "X/pond": {"image": {"@0": "pond.jpg", "@1": "turned.jpg"}, "features": {}}})"},
            {root + "spare/artwork.json", R"({"tilesInclude": ["tiles.json"]})"},
            {root + "spare/tiles.json", R"({"X/mill": {"image": "other.png", "features": {}}})"},
            {root + "art/mill.png", "mill"},
            {root + "art/pond.jpg", "pond"}};
}

files::Result<files::ScenarioFile> opened(const files::Enclosure& contents) {
    return files::decodeScenario(files::packArchive(contents), "a.jca");
}

QString refusalOf(const files::Enclosure& contents) {
    const auto file = opened(contents);
    return file ? QString() : file.error().describe();
}

files::Enclosure with(const QString& path, const QByteArray& bytes) {
    files::Enclosure contents = strangersAddOn();
    contents[path] = bytes;
    return contents;
}

files::Enclosure without(const QString& path) {
    files::Enclosure contents = strangersAddOn();
    contents.erase(path);
    return contents;
}

QByteArrayList picturesOf(const files::ScenarioFile& file) {
    QByteArrayList pictures;
    for (const auto& tile : std::get<carcassonne::Scenario>(file.scenario).tiles) {
        pictures << (tile->picture ? file.enclosed->at(QString::fromStdString(tile->picture->file.text)) : "");
    }
    return pictures;
}

} // namespace

class AddOnReaderTest : public QObject {
    Q_OBJECT

private slots:
    void itOpensWithTheTilesOfAllItsFilesOnTopOfTheBaseGame() {
        const auto scenario = std::get<carcassonne::Scenario>(opened(strangersAddOn()).value().scenario);
        QCOMPARE(scenario.tiles.size(), 4U);
        QVERIFY(scenario.tiles[0]->id.text == "X/mill" && scenario.tiles[0]->count == 3);
        QVERIFY(scenario.sets == std::vector<carcassonne::SetName>{{"base"}});
        QVERIFY(scenario.about.title == "The Mills" && scenario.about.author == "The artist" &&
                scenario.about.version == "3");
    }

    void itsMechanicsSwitchModulesOnAndUnknownOnesAreNamed() {
        const files::ScenarioFile file = opened(strangersAddOn()).value();
        const auto& scenario = std::get<carcassonne::Scenario>(file.scenario);
        QVERIFY(scenario.modules == EnumSet{carcassonne::Module::InnsAndCathedrals});
        QVERIFY(scenario.options[carcassonne::inns::inns] && !scenario.options[carcassonne::inns::cathedrals]);
        QVERIFY(Text::list(files::encodeScenario(file, "a.yaml")->losses).str().find("<implies>") != std::string::npos);
    }

    void eachTileGetsTheFirstArtworksUnturnedPicture() {
        const files::ScenarioFile file = opened(strangersAddOn()).value();
        QCOMPARE(picturesOf(file), (QByteArrayList{"mill", "", "pond", "mill"}));
        QCOMPARE(file.source.remarks().back().message.str(), "the add-on has no single picture for 1 tile");
    }

    void itOpensHoweverItWasPacked() {
        const QByteArrayList usual = picturesOf(opened(strangersAddOn()).value());
        for (const char* root : {"", "downloads/mills/", "mills\\"}) {
            QCOMPARE(picturesOf(opened(strangersAddOn(root)).value()), usual);
        }
        QCOMPARE(picturesOf(opened(with("__MACOSX/mills/._jcz-addon.json", "junk")).value()), usual);
        const QByteArray fromNotepad = "\xef\xbb\xbf" + QByteArray(manifest).replace("\n", "\r\n");
        QCOMPARE(picturesOf(opened(with("mills/jcz-addon.json", fromNotepad)).value()), usual);
    }

    void aPictureOutsideTheArchiveIsNotLookedFor() {
        const auto file = opened(with("mills/art/tiles.json", R"({"X/mill": {"image": "../../../mill.png"}})"));
        QCOMPARE(picturesOf(file.value()), QByteArrayList(4, ""));
    }

    void badOnesAreRefusedWithTheCause() {
        const QByteArray whole = files::packArchive(strangersAddOn());
        for (const qsizetype kept : {qsizetype(0), qsizetype(30), whole.size() / 2, whole.size() - 5}) {
            const auto file = files::decodeScenario(whole.left(kept), "a.jca");
            QVERIFY(!file && file.error().describe().contains(kept == 0 ? "not a JCloisterZone add-on" : "cut short"));
        }
        QVERIFY(refusalOf(without("mills/jcz-addon.json")).contains("has no manifest"));
        QVERIFY(refusalOf(without("mills/a.xml")).contains("names “mills/a.xml”, but does not hold it"));
        QVERIFY(refusalOf(with("other/jcz-addon.json", manifest)).contains("several add-ons"));
        QVERIFY(
            refusalOf(with("mills/jcz-addon.json", "{\n\"a\": }")).contains("jcz-addon.json:2:1: the JSON is broken"));
        QVERIFY(refusalOf(with("mills/a.xml", "<defs>\n<tile/></defs>")).contains("mills/a.xml:2:1: <tile> needs"));
        QVERIFY(refusalOf(with("mills/jcz-addon.json", R"({"artworks": ["art"]})")).contains("defines no tiles"));
    }

    void itHasTheLimitsOfASharedFile() {
        files::Enclosure heavy = strangersAddOn();
        files::Enclosure many = strangersAddOn();
        for (int index = 0; index < 4100; ++index) {
            heavy[QString::number(index % 5)] =
                index < 5 ? QByteArray(15 << 20, '\0') : heavy[QString::number(index % 5)];
            many[QString::number(index)] = "";
        }
        QVERIFY(refusalOf(heavy).contains("limit of 64 MB"));
        QVERIFY(refusalOf(many).contains("limit of 4096 files"));
        const QByteArray flood = "{\"a\": [" + QByteArray("1,").repeated(limits::values) + "1]}";
        QVERIFY(refusalOf(with("mills/art/tiles.json", flood)).contains("more than 2000000 values"));
        const QByteArray inShared = files::packArchive(
            {{"scenario.yaml", "format: 1\ngame: carcassonne\n"}, {"a.jca", files::packArchive(many)}});
        QVERIFY(files::decodeScenario(inShared, "a.tilewright").error().describe().contains("limit of 4096 files"));
    }
};

QTEST_GUILESS_MAIN(AddOnReaderTest)
#include "add_on_reader_test.moc"
