// Examples as pictures with captions, in both games, and the bearings of a Catan map.
#include "model/carcassonne/modules/modules.h"
#include "model/catan/games.h"
#include "model/catan/modules/modules.h"
#include "tests/support/carcassonne_games.h"
#include "tests/support/catan_games.h"
#include "tests/support/playouts.h"
#include "tests/views/print/printed.h"
#include "views/art/carcassonne/table/cells.h"
#include "views/art/catan/geometry.h"
#include "views/print/carcassonne/example_diagram.h"
#include "views/print/catan/bearings.h"
#include "views/print/catan/close_up_picture.h"
#include "views/print/catan/rule_diagrams.h"
#include "views/print/examples/retelling.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

using namespace tilewright;
using namespace tilewright::testing;
using print::TableMoment;

namespace {

const QRegularExpression logWords(R"(\d,-?\d|°|[Pp]layer \d|\{\}|\.\.)");

template <typename Scenario>
Scenario bundled(const QString& name) {
    return std::get<Scenario>(files::loadBundled(":/scenarios/" + name + ".yaml").scenario);
}

std::vector<TableMoment> tableMomentsOf(const carcassonne::Scenario& set, std::size_t example = 0) {
    print::Taught taught;
    return print::momentsOf(compile(set, libraryOf(set)), *set.examples.at(example), taught);
}

carcassonne::Scenario baseGameWith(const QByteArray& turns, const QByteArray& keys = "sets: [base]\n") {
    return tileSetFrom(keys + "examples: [{players: 2, turns: [" + turns + "]}]");
}

std::vector<print::CloseUp> islandMomentsOf(const catan::Scenario& map, const catan::Example& example) {
    print::Taught taught;
    return print::closeUpsOf(catan::play::replay(map, example).value(), example, taught);
}

QString lastCaptionOf(const auto& moments) {
    return translated(moments.back().caption);
}

/// By title.
QMap<QString, QString> diagramsUnder(const QByteArray& options) {
    QMap<QString, QString> captions;
    for (const print::RuleDiagram& diagram : print::ruleDiagramsOf(mapFrom(fullIsland + options))) {
        captions[translated(diagram.title)] = translated(diagram.view.caption);
    }
    return captions;
}

/// Two pixels to the millimetre.
QImage imageOfPart(const print::Illustration& picture, const QRectF& part) {
    return print::imageOf({.size = part.size(), .items = {{picture.drawing, -part.topLeft()}}}, 2);
}

int pixelsIn(const QImage& image, const QColor& colour) {
    int count = 0;
    for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
        count += image.pixel(pixel % image.width(), pixel / image.width()) == colour.rgb() ? 1 : 0;
    }
    return count;
}

constexpr QColor highlighter{0xff, 0xe2, 0x3a};

/// Works out a printed sum as a reader would.
double valueOf(const QString& working) {
    if (working.startsWith('(')) {
        const qsizetype close = working.indexOf(')');
        return valueOf(QString::number(valueOf(working.sliced(1, close - 1))) + working.sliced(close + 1));
    }
    const QStringList words = working.split(' ');
    double done = 0;
    double term = words[0].toDouble();
    for (qsizetype at = 1; at < words.size(); at += 2) {
        const double next = words[at + 1].toDouble();
        if (words[at + 1] == "…") {
            const double step = words[2].toDouble() - words[0].toDouble();
            for (double skipped = term + step; skipped < words[at + 3].toDouble(); skipped += step) {
                done += skipped;
            }
        } else if (words[at] == "×" || words[at] == "÷") {
            term = words[at] == "×" ? term * next : term / next;
        } else {
            done += std::exchange(term, words[at] == "+" ? next : -next);
        }
    }
    return done + term;
}

/// Random modules for the even seeds, and a pack with rules of its own for the odd ones.
carcassonne::Scenario tableFor(int seed, Random& random) {
    const QFileInfoList packs = QDir(":/packs/carcassonne").entryInfoList();
    return seed % 2 == 0 ? furnished(randomRules<carcassonne::Scenario>(random))
                         : tileSetFrom("modules: [castle-lords]\nsets: [base, castle-lords]\npacks: [" +
                                       packs[seed / 2 % packs.size()].baseName().toUtf8() + "]");
}

} // namespace

class ExamplesTest : public QObject {
    Q_OBJECT

private slots:
    void aLordsRoadIsCountedUpFromHisCastle() {
        const auto moments = tableMomentsOf(bundled<carcassonne::Scenario>("castle-lords"), 1);
        QCOMPARE(moments.size(), 1U);
        QCOMPARE(lastCaptionOf(moments), "Red ends the road and scores 1 + 2 + 3 + 4 + 5 = 15 with a Lord.");
        // The castle is at -1,0, and the road runs east.
        QCOMPARE(moments[0].scored.at(0).shares.size(), 5U);
        for (const print::Reckoning::Share& share : moments[0].scored[0].shares) {
            QCOMPARE(share.points, share.at.at.x + 2);
        }
    }

    void sharersAndLosersAreEachTold() {
        const auto lords = bundled<carcassonne::Scenario>("castle-lords");
        QCOMPARE(lastCaptionOf(tableMomentsOf(lords, 2)),
                 "Yellow ends the road. Blue and Yellow each score 1 + 2 + 3 + 4 + 5 + 6 + 7 = 28 with a Lord. "
                 "Green scores 7 × 1 = 7.");
        QCOMPARE(lastCaptionOf(tableMomentsOf(lords, 3)),
                 "Red ends the road and scores 8 × 1 = 8. Blue does not have the majority, and scores nothing.");
    }

    void endScoringIsCountedUpWhereItIsThePoint() {
        QVERIFY(lastCaptionOf(tableMomentsOf(bundled<carcassonne::Scenario>("castle-lords")))
                    .endsWith("If the game ends now, Red scores 1 + 1 = 2 for an unfinished road of 2 tiles."));
    }

    void aPennantCountsOnItsTileEvenAsAToken() {
        QVERIFY(lastCaptionOf(tableMomentsOf(bundled<carcassonne::Scenario>("lords-and-kings-on-the-river")))
                    .contains(QRegularExpression(R"(scores (2 \+ 4|4 \+ 2) = 6 with a pennant)")));
    }

    void aLimitLeavesThePlainTotal() {
        // Ten tiles would be worth 55.
        QByteArray turns = "{tile: lords-castle, at: [-1, 0], turn: 270, follower: {feature: road}}";
        for (int x = 1; x <= 7; ++x) {
            turns += ", {tile: straight-road, at: [" + QByteArray::number(x) + ", 0]}";
        }
        turns += ", {tile: cloister-with-road, at: [8, 0], turn: 90}";
        const QByteArray keys = "modules: [castle-lords]\nsets: [base, castle-lords]\n";
        QCOMPARE(lastCaptionOf(tableMomentsOf(baseGameWith(turns, keys))),
                 "Red ends the road and scores 1 + 2 + … + 10 = 55 with a Lord.");
        const auto friendly = tableMomentsOf(baseGameWith(turns, keys + "options: {castle-lords: {friendly: true}}\n"));
        QCOMPARE(lastCaptionOf(friendly), "Red ends the road and scores 50 with a Lord and the friendly limit.");
        QVERIFY(friendly.back().scored.at(0).shares.empty());
    }

    void everySumAddsUpToTheEnginesPoints() {
        int sums = 0;
        int scores = 0;
        for (int seed = 0; seed < 60; ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            carcassonne::Game game = gameOf(tableFor(seed, random), 2 + seed % 3);
            engine::Replay<carcassonne::Game> replay(game);
            replay.moves = playRandomly(game, random);
            replay.retell([&](const carcassonne::Game& now, const std::vector<carcassonne::Event>& events) {
                for (const carcassonne::Event& event : events) {
                    if (event.kind == carcassonne::EventKind::Scored) {
                        const QStringList sides = translated(print::reckoningOf(now.state(), event).sum).split(" = ");
                        QVERIFY2(valueOf(sides.front()) == event.points && sides.back().toInt() == event.points,
                                 qPrintable(sides.join(" = ")));
                        sums += sides.size() == 2 ? 1 : 0;
                        ++scores;
                    }
                }
            });
        }
        // The others are single points, or come from no feature.
        QCOMPARE_GT(sums, scores / 4);
    }

    void anyGameOfCarcassonneIsToldInAFewMomentsWithoutCoordinates() {
        for (int seed = 0; seed < 60; ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            carcassonne::Scenario set = tableFor(seed, random);
            const carcassonne::Game start = gameOf(set, 3);
            carcassonne::Game game = start;
            set.examples.emplace_back(exampleOf(start, playRandomly(game, random, seed % 5 == 0 ? 999 : 5 + seed)));
            const auto moments = tableMomentsOf(set);
            QCOMPARE_LE(moments.size(), 4U);
            for (const TableMoment& moment : moments) {
                const QString caption = translated(moment.caption);
                QVERIFY2(caption.endsWith('.') && !caption.contains(logWords), qPrintable(caption));
            }
        }
    }

    void followersThatChangePlacesAreToldAndShownWhereTheyEndUp() {
        const auto king = bundled<carcassonne::Scenario>("return-of-the-king");
        const TableMoment moment = tableMomentsOf(king, 1).back();
        QVERIFY(translated(moment.caption)
                    .contains(
                        "Blue puts a follower back on the road at A. Red puts a follower back on the cloister at B."));
        QVERIFY(moment.lettered == (std::vector<carcassonne::Cell>{{1, 0}, {0, 1}}));
        QVERIFY(moment.traces.gone.empty());
        QCOMPARE(moment.traces.journeys.size(), 2U);

        const print::Settings settings;
        print::TileBox box(king, files::carcassonneLibrary(), settings);
        const print::Illustration picture = diagramOf(box, moment);
        const auto pixelsOn = [&](carcassonne::Cell cell, const QColor& colour) {
            return pixelsIn(imageOfPart(picture, art::squareOf(cell)), colour);
        };
        const auto& colours = art::palette::players;
        QCOMPARE_GT(pixelsOn({1, 0}, colours[1]), pixelsOn({1, 0}, colours[0]) + 100);
        QCOMPARE_GT(pixelsOn({0, 1}, colours[0]), pixelsOn({0, 1}, colours[1]) + 100);
        // Only the new tile is framed all round.
        QCOMPARE_GT(pixelsOn({1, 1}, highlighter), 2 * pixelsOn({1, 0}, highlighter) + 100);
    }

    void questTilesAndTheEyeHaveTheirArrows() {
        const auto king = bundled<carcassonne::Scenario>("return-of-the-king");
        using Quests = std::vector<std::pair<carcassonne::Cell, carcassonne::Cell>>;
        QVERIFY(tableMomentsOf(king, 0).back().quests == (Quests{{{0, 1}, {1, 1}}, {{1, 1}, {-1, 1}}}));
        const TableMoment eye = tableMomentsOf(king, 3).back();
        QCOMPARE(eye.traces.journeys.size(), 2U);
        QVERIFY(translated(eye.caption).contains("Red moves their follower on the road at A to the road at B"));
    }

    void aFollowerThatIsScoredAtOnceIsStillShown() {
        const auto moments =
            tableMomentsOf(baseGameWith("{tile: town, at: [0, -1], turn: 180, follower: {feature: city}}"));
        QCOMPARE(moments.back().traces.gone.size(), 1U);
        QVERIFY(moments.back().traces.gone[0].at == carcassonne::Cell({0, -1}));
    }

    void anIllegalMoveIsShownWithLettersForItsPlaces() {
        const auto clash = tableMomentsOf(baseGameWith("{tile: town, at: [1, 0], turn: 270}"));
        QCOMPARE(lastCaptionOf(clash), "This is not allowed: Town cannot go at A: its west side shows a city, but the "
                                       "tile at B shows a road there.");
        QVERIFY(clash.back().refused && print::needsCompass(clash.back().caption));
        const auto far = tableMomentsOf(baseGameWith("{tile: town, at: [900, 0]}"));
        QVERIFY(!far.back().refused && far.back().lettered.empty() && !lastCaptionOf(far).contains(logWords));
        const auto held = tableMomentsOf(baseGameWith("{tile: straight-road, at: [1, 0], follower: {feature: road}}, "
                                                      "{tile: straight-road, at: [2, 0], follower: {feature: road}}"));
        QCOMPARE(lastCaptionOf(held),
                 "Blue lays “Straight road”. This is not allowed: that road is already held by Red's follower at A.");
    }

    void aDesignersNameStaysAsTyped() {
        const Text name = Text::verbatim("north {} <b>Player 1</b>");
        const Text told = print::narrated({print::doneBy(1, print::retold(Text("Take {}", name), {}))});
        QCOMPARE(told.str(), "Blue takes north {} <b>Player 1</b>.");
        QVERIFY(!print::needsCompass(told));
    }

    void clausesShareTheirPlayerOrTheirDeed() {
        const auto takes = [](int seat, int count) { return Text("{} takes {} gold", print::colourName(seat), count); };
        QCOMPARE(print::narrated({takes(0, 1), takes(1, 1), takes(2, 1)}).str(),
                 "Red, Blue and Yellow each take 1 gold.");
        QCOMPARE(print::narrated({takes(0, 1), takes(0, 2), takes(0, 2), takes(1, 3)}).str(),
                 "Red takes 1 gold and takes 2 gold (twice). Blue takes 3 gold.");
        QCOMPARE(print::narrated({Text("“{}”: {}", "Toll", takes(0, 1)), Text("“{}”: {}", "Toll", takes(0, 2))}).str(),
                 "“Toll”: Red takes 1 gold and takes 2 gold.");
    }

    void aCatanExampleIsACloseUpWithTheNewPieceLit() {
        const auto tribe = bundled<catan::Scenario>("forgotten-tribe");
        const print::CloseUp view = islandMomentsOf(tribe, *tribe.examples[0]).back();
        const catan::Edge beach{{5, 5}, catan::Side::SW};
        QVERIFY(translated(view.caption).startsWith("Red rolls 10 and builds a ship at A."));
        QVERIFY(view.lit == std::set<catan::Place>{beach} && view.notes.at(0).place == catan::Place(beach));
        QCOMPARE(view.cells.size(), 4U);
        const print::Settings settings;
        print::Island island(tribe, {}, settings);
        const QRectF round = print::centred({40, 40}).translated(art::positionOf(beach));
        QCOMPARE_GT(pixelsIn(imageOfPart(pictureOf(island, view), round), highlighter), 500);
    }

    void aShipThatMovesHasAnArrow() {
        const auto islands = bundled<catan::Scenario>("treasure-islands");
        const print::CloseUp view = islandMomentsOf(islands, *islands.examples[0]).back();
        QCOMPARE(view.arrows.size(), 1U);
        QVERIFY(view.arrows[0].to == catan::Place(catan::Edge{{3, 0}, catan::Side::SE}));
    }

    void anIllegalCatanMoveHasNoCoordinates() {
        const auto map = bundled<catan::Scenario>("classic-island");
        catan::play::Game game = catan::play::newGame(map, {.players = 3});
        Random random(1);
        const catan::play::Game start = game;
        catan::Example example = exampleOf(start, playRandomly(game, random, 1));
        // The second player goes where the first did.
        example.moves[2] = example.moves[0];
        const QString caption = lastCaptionOf(islandMomentsOf(map, example));
        QVERIFY2(caption.contains("This is not allowed: Blue cannot play “settlement A”") &&
                     !caption.contains(logWords),
                 qPrintable(caption));
    }

    void anyGameOfCatanIsToldInAFewMomentsWithoutCoordinates() {
        for (int seed = 0; const QString& path : files::templatePaths()) {
            const AnyScenario scenario = files::loadBundled(path).scenario;
            if (const auto* map = std::get_if<catan::Scenario>(&scenario)) {
                Random random(static_cast<std::uint64_t>(++seed));
                const catan::play::Game start = catan::play::newGame(*map, {.players = map->players.most});
                catan::play::Game game = start;
                const auto views = islandMomentsOf(*map, exampleOf(start, playRandomly(game, random, 60)));
                QCOMPARE_LE(views.size(), 3U);
                for (const print::CloseUp& view : views) {
                    const QString caption = translated(view.caption);
                    QVERIFY2(caption.endsWith('.') && !caption.contains(logWords) && !view.cells.empty(),
                             qPrintable(caption));
                }
            }
        }
    }

    void eachRuleInPlayHasItsDiagram() {
        QCOMPARE(diagramsUnder("").keys(),
                 (QStringList{"A battle", "A camp raids on a 7", "Building a district", "Lava strikes"}));
        QVERIFY(print::ruleDiagramsOf(bundled<catan::Scenario>("classic-island")).empty());
        QVERIFY(!diagramsUnder("options: {base: {sevens: reroll}}").contains("A camp raids on a 7"));
        QVERIFY(!diagramsUnder("options: {districts: {knights: 0}}").contains("A battle"));
        QVERIFY(!diagramsUnder("options: {districts: {resource_districts: 0}}").contains("Building a district"));
    }

    void aDiagramFollowsTheOptions_data() {
        QTest::addColumn<QByteArray>("options");
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* options, const char* title, const char* words) {
            QTest::newRow(words) << QByteArray(options) << title << words;
        };
        row("", "Lava strikes", "pays Red 2 gold and Blue 1 gold. The red die shows 2, so lava then flows to corner 2");
        row("", "Lava strikes", "Red's city becomes a settlement, which costs 1 point");
        row("volcano: {towns: true}", "Lava strikes", "Red's city becomes a town");
        row("volcano: {lava_die: reroll}", "Lava strikes", "a fresh die shows 3, so lava flows to corner 3");
        row("", "Building a district", "1 lumber, 1 brick, 1 wool, 2 grain and 1 ore");
        row("", "Building a district", "2 + 1 = 3 grain. Red also trades grain at 3:1");
        row("districts: {district_surcharge: 3}", "Building a district", "4 grain and 1 ore");
        row("districts: {district_yield: 2, district_rate: 2}", "Building a district",
            "2 + 2 = 4 grain. Red also trades grain at 2:1");
        row("", "A camp raids on a 7", "With 1 + 1 = 2 barbarians on it, the pasture pays Blue nothing");
        row("districts: {barbarians_per_camp: 2}", "A camp raids on a 7", "sends 2 barbarians");
        row("districts: {block_yield: 9}", "A camp raids on a 7", "the pasture still pays Blue");
        row("districts: {camp_roll: 5}", "A camp raids on a 7", "a die shows 5");
        row("base: {sevens: reroll-early}", "A camp raids on a 7", "Red rolls 7");
        row("", "A battle", "falls to 5 knights");
        row("", "A battle",
            "3 × 2 = 6 gold for the barbarians, and the camp pays each 1 for every knight of their own: Red takes 6 "
            "and Blue 5");
        row("districts: {camp_strength: 1, camp_gold: 3}", "A battle",
            "the camp pays each 3 for every knight of their own: Red takes 6 and Blue 6");
        row("districts: {camp_strength: 6}", "A battle", "the hex with 2 barbarians falls to 3 knights");
        row("districts: {lost_knight_gold: 7}", "A battle", "each take 7 gold");
    }

    void aDiagramFollowsTheOptions() {
        QFETCH(QByteArray, options);
        QFETCH(QString, title);
        QFETCH(QString, words);
        const QString caption = diagramsUnder("options: {" + options + "}")[title];
        QVERIFY2(caption.contains(words), qPrintable(caption));
    }

    void diagramsCanBeStagedUnderAnyOptions() {
        const print::Settings settings;
        int drawn = 0;
        for (int seed = 0; seed < 150; ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            catan::Scenario map = randomRules<catan::Scenario>(random);
            map.hexes = mapFrom(fullIsland).hexes;
            print::Island island(map, {}, settings);
            for (const print::RuleDiagram& diagram : print::ruleDiagramsOf(map)) {
                const QString caption = translated(diagram.view.caption);
                QVERIFY2(!caption.contains(logWords) && !caption.contains("coins"), qPrintable(caption));
                drawn += pictureOf(island, diagram.view).bounds.isEmpty() ? 0 : 1;
            }
        }
        QCOMPARE_GT(drawn, 150);
    }

    void theDesignerCanRewordEveryWordOfOurs() {
        const auto volcano = bundled<catan::Scenario>("volcano-island");
        const auto lords = bundled<carcassonne::Scenario>("castle-lords");
        const print::Settings settings;
        print::Island island(volcano, {}, settings);
        print::TileBox box(lords, files::carcassonneLibrary(), settings);
        print::Flow flow(print::Part::Rules, {210, 297}, false, [](const Text&) { return QString("Mine"); });
        writeExamples(flow, island);
        writeExamples(flow, box);
        QStringList others;
        for (const print::Page& page : flow.pages()) {
            for (const print::Item& item : page.items) {
                others << item.words;
            }
        }
        others.removeAll("");
        QCOMPARE(others.removeAll("Mine"), 8);
        // The rest are the designer's titles.
        QCOMPARE(others.size(), 4);
    }

    void castleLordsExamplesTakeLessThanAPage() {
        const auto lords = bundled<carcassonne::Scenario>("castle-lords");
        const print::Settings settings;
        print::TileBox box(lords, files::carcassonneLibrary(), settings);
        print::Flow flow(print::Part::Rules, {210, 297}, false);
        writeExamples(flow, box);
        const std::vector<print::Page> pages = flow.pages();
        QCOMPARE(pages.size(), 1U);
        QCOMPARE_LT(std::ranges::max(pages[0].items, {}, [](const print::Item& item) { return item.at.y(); }).at.y(),
                    297 * 0.6);
    }

    void aMapHasACompassAndTheRowsThatItsTextNames() {
        const auto inkBeside = [](const catan::Scenario& map, catan::Cell first) {
            const print::Illustration bare{[](QPainter&) {}, {-40, -46, 700, 510}};
            const QRectF left(art::positionOf(first) - QPointF(85, 10), QSizeF(44, 20));
            const print::Illustration marked = print::withBearings(bare, map);
            return std::pair(darknessOf(imageOfPart(marked, left)), darknessOf(imageOfPart(marked, marked.bounds)));
        };
        catan::Scenario map = bundled<catan::Scenario>("volcano-island");
        QCOMPARE(print::placeInWords(map, {4, 2}).str(), "row 3, hex 4");
        QCOMPARE_GT(inkBeside(map, {1, 2}).first, 0.03);
        map.hexes = mapOf(30, catan::Terrain::Sea).hexes;
        QCOMPARE(inkBeside(map, {0, 1}).first, 0);
        QCOMPARE_GT(inkBeside(map, {0, 1}).second, 0);
    }
};

QTEST_MAIN(ExamplesTest)
#include "examples_test.moc"
