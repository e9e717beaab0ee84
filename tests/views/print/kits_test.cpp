#include "model/files/bundled.h"
#include "tests/views/print/printed.h"
#include "views/print/advice.h"
#include "views/print/catan/island.h"
#include "views/print/kit_choice.h"
#include "views/print/sheets/backs.h"
#include "views/print/stock.h"

#include <QTest>

#include <map>

using namespace tilewright;
using namespace tilewright::print;
using namespace tilewright::testing;

namespace {

using Counts = std::map<QString, int>;

AnyScenario templateCalled(const QString& name) {
    return files::loadBundled(":/scenarios/" + name + ".yaml").scenario;
}

Settings chosen(KitChoice choice, const AnyScenario& scenario) {
    return withChoice(suggestedSettings(), choice, scenario);
}

std::vector<Cutout> cutoutsOf(const AnyScenario& scenario, const Settings& settings, Part part) {
    const files::Library library = libraryOwning(scenario);
    const auto game = partsOf(scenario, library, settings);
    std::vector<Cutout> cutouts = part == Part::Tiles   ? game->tiles()
                                  : part == Part::Cards ? game->cards()
                                                        : game->tokens();
    std::erase_if(cutouts, [](const Cutout& cutout) { return cutout.copies <= 0; });
    return cutouts;
}

Counts countsOf(const AnyScenario& scenario, const Settings& settings, Part part) {
    Counts counts;
    for (const Cutout& cutout : cutoutsOf(scenario, settings, part)) {
        counts[cutout.name] += cutout.copies;
    }
    return counts;
}

int totalOf(const Counts& counts) {
    int total = 0;
    for (const auto& [name, count] : counts) {
        total += count;
    }
    return total;
}

QString adviceOf(const AnyScenario& scenario, const Settings& settings, const QStringList& boxes = {}) {
    QStringList lines;
    for (const Text& text :
         adviceOn(scenario, libraryOwning(scenario, boxes), kitFrom(scenario, settings, boxes), false)) {
        lines << translated(text);
    }
    return lines.join('\n');
}

/// The size in millimetres of the ink through the middle of a cut, on a picture of ten pixels to one.
QSizeF inkedSizeOf(const QImage& sheet, const QRectF& cut) {
    const auto span = [&](QPoint step, double length) {
        const QPoint middle = (cut.center() * 10).toPoint();
        const auto reach = [&](int way) {
            int pixels = qRound(length * 5) + 35;
            while (pixels > 0 && qBlue(sheet.pixel(middle + step * way * pixels)) > 240) {
                --pixels;
            }
            return pixels;
        };
        return (reach(1) + reach(-1) + 1) / 10.0;
    };
    return {span({1, 0}, cut.width()), span({0, 1}, cut.height())};
}

QColor colourAt(const QImage& sheet, QPointF at) {
    return sheet.pixelColor((at * 10).toPoint());
}

} // namespace

class KitsTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

private slots:
    void initTestCase() { qputenv("XDG_CONFIG_HOME", home_.path().toUtf8()); }

    void theNewPiecesOfCastleLordsAreItsFourTilesAndItsRules() {
        const AnyScenario lords = templateCalled("castle-lords");
        const Kit kit = kitFrom(lords, chosen(KitChoice::NewPieces, lords));
        QCOMPARE(kit.pages.back().cuts.size(), 4U);
        QCOMPARE(std::ranges::count(kit.pages, Part::Rules, &Page::part), std::ssize(kit.pages) - 1);
    }

    void aLayoutOfSeveralTilesKeepsItsMap() {
        const AnyScenario laid = tileSetFrom(
            "tiles: [{id: meadow, count: 3}]\nlayout: [{tile: meadow, at: [0, 0]}, {tile: meadow, at: [1, 0]}]");
        QVERIFY(chosen(KitChoice::NewPieces, laid).parts.contains(Part::Map));
    }

    void withNoBoxTickedThePublishedOnesAreCountedOn() {
        const AnyScenario island = templateCalled("volcano-island");
        const Settings settings = chosen(KitChoice::NewPieces, island);
        // The island is larger than the one in the box.
        QCOMPARE(countsOf(island, settings, Part::Tiles),
                 (Counts{{"volcano", 2}, {"forest", 1}, {"hills", 1}, {"pasture", 1}, {"mountains", 1}}));
        Counts tokens = countsOf(island, settings, Part::Tokens);
        QVERIFY(tokens["1 gold"] == 25 && tokens["5 gold"] == 15 && !tokens.contains("Robber"));
        QVERIFY(adviceOf(island, settings).endsWith("counts on your having Catan"));
        QCOMPARE(adviceOf(island, settings, {"base"}), "");
    }

    void aScenarioWithNothingNewSaysSoAndStillHasItsRules() {
        for (const AnyScenario& plain : {templateCalled("classic-island"), AnyScenario(tileSetFrom("sets: [base]"))}) {
            const Settings settings = chosen(KitChoice::NewPieces, plain);
            QVERIFY(!kitFrom(plain, settings).hasPieces());
            QVERIFY(adviceOf(plain, settings).contains("nothing to cut out"));
        }
    }

    void aWholeGameHasWhatTheBoxHas() {
        const AnyScenario island = templateCalled("classic-island");
        const Settings settings = chosen(KitChoice::WholeGame, island);
        Counts tokens = countsOf(island, settings, Part::Tokens);
        QVERIFY(tokens["Road of player 4"] == 15 && tokens["Settlement of player 1"] == 5 &&
                tokens["City of player 2"] == 4);
        QCOMPARE(totalOf(tokens), 18 + 9 + 1 + 4 * (15 + 5 + 4));
        QCOMPARE(totalOf(countsOf(island, settings, Part::Cards)), 95 + 25);

        const AnyScenario lords = templateCalled("castle-lords");
        QCOMPARE(totalOf(countsOf(lords, chosen(KitChoice::WholeGame, lords), Part::Tiles)), 72 + 4);
        // Seven to play with and one for the score, for each of five.
        QCOMPARE(totalOf(countsOf(lords, chosen(KitChoice::WholeGame, lords), Part::Tokens)), 5 * 8);
    }

    void eachChoiceIsKnownAgainAndLeavesHowToPrint() {
        const AnyScenario island = templateCalled("volcano-island");
        Settings settings{.paper = Paper::Letter, .parts = {Part::Backs, Part::Cards}, .bleed = 3};
        for (const KitChoice choice : every<KitChoice>) {
            settings = withChoice(settings, choice, island);
            QVERIFY(choiceIn(settings) == choice && settings.paper == Paper::Letter && settings.bleed == 3);
            QCOMPARE(settings.parts.contains(Part::Backs), choice != KitChoice::RulesAlone);
        }
        QVERIFY(!kitFrom(island, settings).hasPieces() && !choiceIn({}));
    }

    void tilesThatAreSetAsideCanBePrinted() {
        const AnyScenario king = templateCalled("return-of-the-king");
        Settings settings = chosen(KitChoice::NewPieces, king);
        const Counts all = countsOf(king, settings, Part::Tiles);
        QVERIFY(countsOf(king, settings, Part::Tokens).contains("Pennant"));
        settings.parts = {Part::Tiles};
        QVERIFY(Pdf(king, settings).text().contains("set aside in this scenario"));
        settings.setAsideTiles = false;
        const Counts played = countsOf(king, settings, Part::Tiles);
        for (const char* name : {"Osgiliath", "Cirith Ungol", "Grey Havens"}) {
            const auto isIt = [&](const auto& each) { return each.first.contains(name); };
            QVERIFY2(std::ranges::any_of(all, isIt) && std::ranges::none_of(played, isIt), name);
        }
    }

    void plainSeaIsOptional() {
        const AnyScenario island = templateCalled("classic-island");
        QCOMPARE(totalOf(countsOf(island, {}, Part::Tiles)), 19 + 18);
        QCOMPARE(totalOf(countsOf(island, {.noSea = true}, Part::Tiles)), 19);
        QVERIFY(Pdf(island, {.parts = {Part::Rules}, .noSea = true}).text().contains("Plain sea is not printed"));
    }

    void noCutBetweenRowsOfSquareCountersCrossesAnother() {
        const Kit kit =
            kitFrom(templateCalled("volcano-island"), {.parts = {Part::Tokens}, .counters = CounterShape::Square});
        for (const Page& page : kit.pages) {
            for (const QPainterPath& cut : page.cuts) {
                const QRectF square = cut.boundingRect();
                QVERIFY(cut.contains(square.topLeft() + QPointF(0.1, 0.1)));
                for (const QPainterPath& other : page.cuts) {
                    const QRectF inner = grown(other.boundingRect(), -0.01);
                    const auto crosses = [](double at, double from, double to) { return at > from && at < to; };
                    QVERIFY(!crosses(square.top(), inner.top(), inner.bottom()) &&
                            !crosses(square.bottom(), inner.top(), inner.bottom()));
                    const bool alike = std::abs(other.boundingRect().width() - square.width()) < 0.01;
                    QVERIFY(!alike || !crosses(square.left(), inner.left(), inner.right()));
                }
            }
        }
    }

    void newShapesAreTrueSize_data() {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<Settings>("settings");
        QTest::addColumn<QSizeF>("size");
        const QByteArray tiles = "game: carcassonne\ntiles: [{id: meadow, count: 2}]\n";
        const QByteArray hex = "game: catan\nhexes: [{at: [0, 0], terrain: desert}]\n";
        const Settings stickers{.parts = {Part::Tiles}, .stickers = true};
        const Settings standing{.parts = {Part::Tokens}, .figures = FigureForm::Standing};
        QTest::newRow("a tile's sticker") << tiles << stickers << QSizeF(44, 44);
        // A hex is measured across its flats.
        QTest::newRow("a hex's sticker") << hex << stickers << QSizeF(78, 0);
        QTest::newRow("a square counter")
            << tiles + "components: [{name: Toll}]"
            << Settings{.parts = {Part::Tokens}, .counters = CounterShape::Square} << QSizeF(25, 25);
        QTest::newRow("the robber") << hex << standing << QSizeF(20, 70);
        QTest::newRow("a follower") << tiles
                                    << Settings{.parts = {Part::Tokens},
                                                .woodenPieces = true,
                                                .figures = FigureForm::Standing}
                                    << QSizeF(12.8, 44.8);
        QTest::newRow("a road") << hex + "options: {base: {roads: 16}}" << standing << QSizeF(25, 6.25);
    }

    void newShapesAreTrueSize() {
        QFETCH(const QByteArray, keys);
        QFETCH(Settings, settings);
        QFETCH(const QSizeF, size);
        const AnyScenario scenario = fileFrom("format: 1\n" + keys).scenario;
        settings.gutter = 8;
        settings.marks = CropMarks::None;
        for (const double bleed : {0, 3}) {
            settings.bleed = bleed;
            const Kit kit = kitFrom(scenario, settings);
            const std::vector<QPainterPath>& cuts = kit.pages.front().cuts;
            const auto cut = std::ranges::find_if(cuts, [&](const QPainterPath& each) {
                return std::abs(each.boundingRect().width() - size.width()) < 0.01;
            });
            QVERIFY(cut != cuts.end());
            const QSizeF inked = inkedSizeOf(Pdf(scenario, settings).picture(1, 10), cut->boundingRect());
            QVERIFY2(std::abs(inked.width() - 2 * bleed - size.width()) <= 0.201, qPrintable(QDebug::toString(inked)));
            QVERIFY2(size.isEmpty() || std::abs(inked.height() - 2 * bleed - size.height()) <= 0.201,
                     qPrintable(QDebug::toString(inked)));
        }
    }

    void aFigureStandsInItsPlayersColourAndIsTheSameFromBothSides() {
        carcassonne::Scenario set = meadows(1);
        set.players = {2, 2};
        const Settings settings{.parts = {Part::Tokens}, .woodenPieces = true, .figures = FigureForm::Standing};
        const Pdf pdf(set, settings);
        const QImage sheet = pdf.picture(1, 10);
        const std::vector<QPainterPath> cuts = kitFrom(set, settings).pages.front().cuts;
        QCOMPARE(cuts.size(), 16U);
        const QRectF red = cuts.front().boundingRect();
        QCOMPARE(colourAt(sheet, red.topLeft() + QPointF(0.6, 0.6)), art::palette::players[0]);
        QCOMPARE(colourAt(sheet, cuts.back().boundingRect().topLeft() + QPointF(0.6, 0.6)), art::palette::players[1]);
        const QImage sides = sheet.copy(QRectF(red.center() * 10 - QPointF(60, 140), QSizeF(120, 280)).toRect());
        QVERIFY(differenceOf(sides, sides.mirrored(true, true)) < 12);
        QVERIFY(pdf.text().contains("fold back along the three dashed lines"));
    }

    void figuresLieFlatInASimulator() {
        const Settings settings{.format = Format::Tabletop, .figures = FigureForm::Standing, .stickers = true};
        QVERIFY(cutoutsOf(mapOf(1), settings, Part::Tokens).front().outline == (Outline{Shape::Circle, 25}));
        QCOMPARE(cutoutsOf(mapOf(1), settings, Part::Tiles).front().outline.width, 79);
    }

    void aToneCoversTheWholeBackAndItsBleed() {
        for (AnyScenario scenario : {AnyScenario(meadows(1)), AnyScenario(mapOf(1))}) {
            std::visit([](auto& value) { value.about.backTone = Colour{0x8a9a82}; }, scenario);
            QVERIFY(chosen(KitChoice::NewPieces, scenario).parts.contains(Part::Backs));
            const Settings settings{.parts = {Part::Tiles, Part::Backs}};
            const QRectF front = kitFrom(scenario, settings).pages.front().cuts.front().boundingRect();
            const QPointF middle(210 - front.center().x(), front.center().y());
            const QImage back = Pdf(scenario, settings).picture(2, 10);
            for (const double across : {0.0, 11.0, front.width() / 2 + 1.7}) {
                QCOMPARE(colourAt(back, middle + QPointF(across, 0)), QColor(0x8a, 0x9a, 0x82));
            }
        }
    }

    void theToneIsSavedAndAMistypedOneIsNamed() {
        const files::ScenarioFile file = fileFrom(contentsOf("frozen/carcassonne-back-tone.yaml"));
        QVERIFY(aboutOf(file.scenario).backTone == Colour{0x8a9a82});
        QVERIFY(file.source.unknownKeys().empty() && fileFrom(textOf({file.scenario})).scenario == file.scenario);
        QVERIFY(aboutOf(fileFrom(contentsOf("frozen/catan-back-tone.yaml")).scenario).backTone == Colour{0x2c6399});
        QVERIFY(islandWith("back_tone: #5f7560").about.backTone == Colour{0x5f7560});
        const auto refused =
            files::loadScenario(fileWith(home_.filePath("bad.yaml"), smallIsland + "back_tone: green"));
        QVERIFY(!refused && refused.error().describe().contains("six hex digits"));
    }

    void stickersHaveNoBacksAndSayWhatToDo() {
        carcassonne::Scenario set = meadows(2);
        set.about.components = {{"Toll"}};
        const Settings settings{.parts = {Part::Tiles, Part::Tokens, Part::Backs}, .stickers = true};
        const Kit kit = kitFrom(set, settings);
        QVERIFY(!kit.isDuplex() && kit.pages.front().cuts.size() == 2);
        const QStringList pages = Pdf(set, settings).pages();
        QVERIFY(pages[0].contains("self-adhesive") && !pages[1].contains("self-adhesive"));
    }

    void adviceOnASheetKeepsClearOfThePieces() {
        const Kit kit = kitFrom(meadows(40), {.parts = {Part::Tiles}, .bleed = 0, .margin = 5, .stickers = true});
        QVERIFY(kit.pages.front().cuts.front().boundingRect().top() > 8);
    }

    void theSwatchesShowEveryToneWithItsCode() {
        carcassonne::Scenario set = meadows(1);
        set.about.backTone = Colour{0x646464};
        for (const Paper paper : every<Paper>) {
            const QString text = Pdf(set, {.paper = paper, .parts = {Part::Swatches}}).text();
            QVERIFY(text.contains("Your tone #505050 #5a5a5a #646464 #6e6e6e #787878"));
            QVERIFY(text.contains("Sage") && text.contains("#8a9a82") && text.contains("#2c6399"));
        }
    }

    void aBackWithATopIsToldFromOneWithout() {
        const auto marked = [](const QRectF& mark) {
            return Illustration{[=](QPainter& painter) { painter.fillRect(mark, Qt::darkGreen); }, centred({45, 45})};
        };
        QVERIFY(looksTheSameAtEveryTurn(marked(centred({20, 20}))));
        QVERIFY(!looksTheSameAtEveryTurn(marked(centred({20, 10}))));
        QVERIFY(!looksTheSameAtEveryTurn(marked({-20, -20, 6, 6})));
    }

    void theContentsShowWhatIsNewAndAccountForTheRest() {
        const AnyScenario island = templateCalled("volcano-island");
        const QString text = shortSheetOf(island);
        QVERIFY(text.contains("2 × Volcano") && text.contains("Take the rest from Catan."));
        QVERIFY(text.contains("the kit also has hexes, number tokens, harbours and 1 robber."));
        QVERIFY(!text.contains("× Fields"));
        QVERIFY(sheetOf(island).contains("× Fields"));
    }

    void theContentsAreShort() {
        for (const auto& [name, share] : {std::pair{"districts-for-six", 1 / 3.0}, {"volcano-island", 1 / 6.0}}) {
            for (const bool onlyMissing : {false, true}) {
                const auto map = std::get<catan::Scenario>(templateCalled(name));
                const Settings settings{.onlyMissing = onlyMissing};
                Island island(map, {}, settings);
                Flow flow(Part::Rules, sizeOf(Paper::A4), false);
                writeComponents(flow, island);
                QVERIFY2(flow.length() < share * flow.height(), qPrintable(name + QString::number(flow.length())));
            }
        }
    }
};

QTEST_MAIN(KitsTest)
#include "kits_test.moc"
