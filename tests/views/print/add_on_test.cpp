#include "model/carcassonne/fields.h"
#include "model/files/album.h"
#include "model/files/archive.h"
#include "model/files/bundled.h"
#include "model/files/jcz_tiles/element.h"
#include "tests/support/scenario_text.h"
#include "views/print/carcassonne/tile_portrait.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainterPath>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace tilewright;
using namespace testing;
using files::jcz::Element;

namespace {

const QByteArray mills = R"(title: The Mills
author: A designer
version: "1.2"
description: Grind <b>corn</b> & score.
sets: [base]
tiles:
  - {id: mill, count: 3, marks: [tower], features: [{kind: road, edges: [S], marks: [inn]}, {kind: cloister}]}
  - {id: gate, features: [{kind: city, edges: [N, E, W], pennants: 1}, {kind: road, edges: [S]}]}
)";

files::Result<files::ScenarioCopy> copyOf(const AnyScenario& scenario, const QString& from = {}) {
    return files::Album().copyFor({scenario}, from, "a.jca", print::portraitOf);
}

/// An add-on, found and read as the client does it.
struct Installed {
    explicit Installed(const carcassonne::Scenario& scenario, const QString& from = {})
        : copy(copyOf(scenario, from).value()) {
        files::Allowance allowance;
        contents = files::unpackArchive(copy.written.bytes, allowance).value();
        id = contents.begin()->first.section('/', 0, 0);
        manifest = json("jcz-addon.json");
        defs = *files::jcz::parseElements(file(manifest["expansions"][0].toString())).find("defs");
        art = manifest["artworks"][0].toString() + '/';
        artwork = json(art + "artwork.json");
        tiles = json(art + artwork["tilesInclude"][0].toString()).toObject();
    }

    QByteArray file(const QString& path) const { return contents.at(id + '/' + path); }
    QJsonValue json(const QString& path) const { return QJsonDocument::fromJson(file(path)).object(); }
    const Element& expansion() const { return *defs.find("expansion"); }
    QString losses() const { return translated(Text::list(copy.written.losses)); }

    QStringList elements(const QString& kind) const {
        QStringList keys;
        for (const Element& child : expansion().children) {
            keys << (child.name == kind ? QStringList(child["element"]) : QStringList());
        }
        keys.sort();
        return keys;
    }

    files::ScenarioCopy copy;
    files::Enclosure contents;
    QString id;
    QJsonValue manifest;
    Element defs;
    QString art;
    QJsonValue artwork;
    QJsonObject tiles;
};

/// The client's name for a segment's place.
QString locationFor(const Element& segment) {
    const QStringList parts = segment.text.split(' ', Qt::SkipEmptyParts);
    if (parts.empty() || parts.front().startsWith('I')) {
        return parts.value(0, "I");
    }
    if (segment.name == "field") {
        QStringList halves{"NL", "NR", "EL", "ER", "SL", "SR", "WL", "WR"};
        halves.removeIf([&](const QString& half) { return !parts.contains(half); });
        return halves.join('.');
    }
    for (const QString name :
         {"N", "E", "S", "W", "NE", "NW", "SE", "SW", "NS", "WE", "_N", "_E", "_S", "_W", "NWSE"}) {
        const auto agrees = [&](QChar side) {
            return parts.contains(side) == (name.contains(side) != name.startsWith('_'));
        };
        if (std::ranges::all_of(QString("NESW"), agrees)) {
            return name;
        }
    }
    return {};
}

/// Filled as SVG fills by default. Empty unless it is path data.
QPainterPath shapeOf(const QString& clip) {
    static const QRegularExpression step(R"(^([ML])(\d+),(\d+)$)");
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    for (const QString& word : clip.split(' ')) {
        if (const auto match = step.match(word); match.hasMatch()) {
            const QPointF point(match.captured(2).toInt(), match.captured(3).toInt());
            match.captured(1) == "M" ? shape.moveTo(point) : shape.lineTo(point);
        } else if (word != "Z") {
            return {};
        }
    }
    return shape;
}

QPointF pointOf(const QJsonValue& feature) {
    return {feature["point"][0].toDouble(), feature["point"][1].toDouble()};
}

/// What is wrong with a tile's artwork. Empty if nothing is.
QString flawIn(const Installed& addOn, const Element& tile) {
    const QJsonValue entry = addOn.tiles[tile["id"]];
    const QImage picture = QImage::fromData(addOn.file(addOn.art + entry["image"].toString()));
    if (picture.width() < 300 || picture.width() != picture.height()) {
        return "its picture";
    }
    const QJsonObject features = entry["features"].toObject();
    const QStringList types{"City", "Road", "River", "Field", "Monastery", "Tower", "Garden"};
    qsizetype wanted = 0;
    for (const Element& part : tile.children) {
        const QString type =
            types.filter(QRegularExpression('^' + part.name + '$', QRegularExpression::CaseInsensitiveOption)).value(0);
        if (type.isEmpty()) {
            continue;
        }
        ++wanted;
        const QString key = type + '/' + locationFor(part);
        const QPainterPath shape = shapeOf(features[key]["clip"].toString());
        if (!shape.contains(pointOf(features[key])) || !QRectF(0, 0, 900, 900).contains(shape.boundingRect())) {
            return key + " is missing, or does not hold its point";
        }
        for (const QString& other : features.keys()) {
            const bool standsOnAnything =
                type == "Tower" || type == "Garden" || other == "Tower/I" || other == "Garden/I";
            if (other != key && !standsOnAnything && shape.contains(pointOf(features[other]))) {
                return key + " holds the point of " + other;
            }
        }
        // Where a road, river or city meets a side, its shape does.
        for (const auto& [side, middle] :
             {std::pair("N", QPointF(450, 6)), {"E", {894, 450}}, {"S", {450, 894}}, {"W", {6, 450}}}) {
            if (part.text.split(' ').contains(side) && !shape.contains(middle)) {
                return key + " does not reach " + side;
            }
        }
    }
    return wanted == features.size() ? QString() : "it has features that the XML lacks";
}

} // namespace

class AddOnTest : public QObject {
    Q_OBJECT

private slots:
    void theArchiveHasOneFolderWithTheManifestThatTheClientWants() {
        const Installed addOn(tileSetFrom(mills));
        for (const auto& [path, bytes] : addOn.contents) {
            QVERIFY(path.startsWith("tw-the-mills/"));
        }
        QCOMPARE(addOn.manifest["version"], QJsonValue(10200));
        QVERIFY(addOn.file("jcz-addon.json").contains("10200\n"));
        QCOMPARE(addOn.manifest["minimumJczVersion"].toString(), "5.10.0");
        QCOMPARE(addOn.manifest["title"].toString(), "The Mills");
        QCOMPARE(addOn.art.count('/'), 1);
        QCOMPARE(addOn.artwork["tileSize"].toInt(), 900);
        QCOMPARE(addOn.artwork["perspective"].toString(), "rotate");
        QCOMPARE(addOn.artwork["artist"].toString(), "A designer");
    }

    void theExpansionOffersOneSetOfOnlyTheOwnTiles() {
        const Installed addOn(tileSetFrom(mills));
        const Element& set = *addOn.defs.find("sets")->find("tile-set");
        QCOMPARE(addOn.expansion()["id"], "TW_THE_MILLS");
        QCOMPARE(addOn.expansion().find("title")->text, "The Mills");
        QCOMPARE(addOn.expansion().find("description")->text, "Grind <b>corn</b> & score.");
        QCOMPARE((*addOn.expansion().find("sets")->find("ref"))["tile-set"], set["id"]);
        QCOMPARE(addOn.defs.find("tiles")->children.size(), 2U);
        QCOMPARE(addOn.tiles.keys(), (QStringList{"tw-the-mills/gate", "tw-the-mills/mill"}));
        QCOMPARE(set.children.size(), 2U);
        QCOMPARE(set.children[0]["tile"] + ' ' + set.children[0]["count"], "tw-the-mills/mill 3");
        QCOMPARE(addOn.tiles["tw-the-mills/gate"]["features"].toObject().keys(),
                 (QStringList{"City/_S", "Field/SL", "Field/SR", "Road/S"}));
        QCOMPARE(addOn.losses(), "");
    }

    void everyFeatureOfEveryBundledTileHasItsShapeWithItsPointInside() {
        carcassonne::Scenario all = tileSetFrom(R"(tiles:
  - {id: inner-city, features: [{kind: city}]}
  - {id: garden, marks: ["jcz:garden"], features: [{kind: road, edges: [N, S]}]}
  - {id: inner-field, features: [{kind: city, edges: [N]}, {kind: city, edges: [E]}, {kind: city, edges: [S]}, {kind: city, edges: [W]}]}
)");
        for (const carcassonne::TileSet& set : files::carcassonneLibrary().sets) {
            for (Shared<carcassonne::Tile> tile : set.tiles) {
                tile.edit([&](carcassonne::Tile& next) { next.id.text += '.' + set.name.text; });
                all.tiles.push_back(tile);
            }
        }
        const Installed addOn(all);
        QVERIFY(addOn.tiles.size() > 150);
        for (const Element& tile : addOn.defs.find("tiles")->children) {
            const QString flaw = flawIn(addOn, tile);
            QVERIFY2(flaw.isEmpty(), qPrintable(tile["id"] + ": " + flaw));
        }
    }

    void thePictureLiesAsTheXmlDoes() {
        const Installed addOn(tileSetFrom("tiles: [{id: a, features: [{kind: river, edges: [N, E]}]}]"));
        const QImage picture = QImage::fromData(addOn.file("art/1-a.png")).scaled(90, 90);
        const auto isWater = [&](int x, int y) { return qBlue(picture.pixel(x, y)) > qGreen(picture.pixel(x, y)); };
        QVERIFY(isWater(45, 1) && isWater(88, 45) && !isWater(45, 88) && !isWater(1, 45));
    }

    void theDesignersOwnPictureIsUsedButNotOneFromOutside() {
        const QTemporaryDir folder;
        QImage red(60, 60, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(folder.filePath("red.png")) && QDir(folder.path()).mkdir("in"));
        const Installed addOn(tileSetFrom("tiles: [{id: a, picture: {file: red.png}}]"), folder.filePath("a.yaml"));
        QVERIFY(QImage::fromData(addOn.file("art/1-a.jpg")).pixelColor(300, 300).red() > 240);
        const auto outside =
            copyOf(tileSetFrom("tiles: [{id: a, picture: {file: ../red.png}}]"), folder.filePath("in/a.yaml"));
        QVERIFY(!outside && outside.error().describe().contains("--allow"));
    }

    void itSwitchesOnTheMechanicsOfItsModules() {
        const Installed addOn(tileSetFrom(mills + "modules: [inns-and-cathedrals, tower, river]\n"
                                                  "options: {inns-and-cathedrals: {cathedrals: false}}\n"));
        QCOMPARE(addOn.elements("implies"), (QStringList{"big-follower", "inn", "tower"}));
        QCOMPARE(addOn.elements("enforces"), QStringList{"river"});
        QCOMPARE(Installed(tileSetFrom(mills)).elements("implies"), QStringList());
        QCOMPARE(Installed(tileSetFrom(mills + "packs: [phantom]")).elements("implies"), QStringList{"phantom"});
    }

    void itSaysWhichRulesTheClientCannotPlay() {
        const Installed addOn(tileSetFrom(mills + "modules: [castle-lords]\npacks: [wells, festival]\n"
                                                  "options: {base: {farmers: false}}\nsymbols: [{id: sack, name: "
                                                  "Sack, feature: road}]\nrules: [{title: Toll, text: Pay 1.}]"));
        const QString description = addOn.expansion().find("description")->text;
        for (const char* rule :
             {"the rules of Castle Lords", "the pack “The Wells”", "the symbol “Sack”", "the house rule “Toll”"}) {
            QVERIFY2(addOn.losses().contains(QString(rule) + ", which JCloisterZone cannot play"), rule);
            QVERIFY2(description.section("does not play", 1).contains(rule), rule);
        }
        QVERIFY(description.contains("choose the expansion The Festival and no farmers") &&
                description.contains("Toll\nPay 1."));
        QCOMPARE(addOn.tiles.size(), 2);
    }

    void withoutOwnTilesItHoldsAFanSetsAndCreditsIt() {
        const Installed addOn(tileSetFrom("sets: [base, castle-lords]"));
        QCOMPARE(addOn.tiles.size(), 4);
        QVERIFY(addOn.expansion().find("description")->text.contains("Trebuchet"));
        QVERIFY(copyOf(tileSetFrom("sets: [base]")).error().describe().contains("the scenario has none"));
        QVERIFY(copyOf(mapFrom("")).error().describe().contains("this is a Catan scenario"));
    }

    void itOpensAgainAsItWasWithItsPictures() {
        const carcassonne::Scenario before = tileSetFrom(mills + "modules: [inns-and-cathedrals]");
        const files::ScenarioFile file = files::decodeScenario(copyOf(before)->written.bytes, "a.jca").value();
        auto after = std::get<carcassonne::Scenario>(file.scenario);
        const files::Library library = libraryFor(file, "a.jca");
        for (Shared<carcassonne::Tile>& tile : after.tiles) {
            QVERIFY(library.forCarcassonne.pictures.at(tile->picture.value().file).usable());
            tile.edit([](carcassonne::Tile& bare) { bare.picture.reset(); });
        }
        QCOMPARE(textOf({after}), textOf({before}));
        QCOMPARE(file.source.unread().parts.size(), 0U);
    }

    void anyTitleOrIdGivesNamesThatWindowsTakes() {
        for (const QByteArray title : {"CON", "What? <A>: \"b\"|*.", "...", "River", "日本 #1"}) {
            const Installed addOn(
                tileSetFrom("title: '" + title + "'\ntiles: [{id: 'a/b?'}, {id: 'A/B*'}, {id: nul}]"));
            std::set<QString> names;
            for (const auto& [path, bytes] : addOn.contents) {
                QVERIFY2(files::travelsWell(path) && !path.contains('#') && names.insert(path.toLower()).second,
                         qPrintable(path));
            }
            QCOMPARE(addOn.tiles.size(), 3);
            QVERIFY(addOn.expansion()["id"] != "RIVER");
        }
    }
};

QTEST_MAIN(AddOnTest)
#include "add_on_test.moc"
