#include "model/carcassonne/mark_facts.h"
#include "model/carcassonne/modules/compile.h"
#include "model/carcassonne/modules/modules.h"
#include "model/carcassonne/modules/river/river.h"
#include "model/carcassonne/modules/texts.h"
#include "model/carcassonne/play/record.h"
#include "model/files/bundled.h"
#include "tests/views/print/printed.h"
#include "views/print/carcassonne/tile_box.h"

#include <QRegularExpression>
#include <QTest>

using namespace tilewright;
using namespace tilewright::carcassonne;
using namespace tilewright::testing;

namespace {

const Library& bundled() {
    return files::carcassonneLibrary();
}

QString rulesOf(const Scenario& scenario, bool onlyMissing = false) {
    print::Settings settings{.parts = {print::Part::Rules}, .fullRules = true};
    settings.onlyMissing = onlyMissing;
    return Pdf(scenario, settings).text();
}

/// All that the sheet, the aid and the list of pieces say of the game in play, without laying out a page.
QString wordsOf(const Scenario& scenario) {
    const print::Settings settings;
    const print::TileBox box(scenario, bundled(), settings);
    std::string words;
    for (const Paragraph& paragraph : paragraphsOf(ruleSectionsOf(scenario, box.preparation))) {
        if (paragraph.stage != Stage::WithOthers) {
            words += paragraph.title.str() + '\n' + paragraph.body.str() + '\n';
        }
    }
    for (const Mark mark : every<Mark>) {
        words += effectOf(box.inPlay, mark).str() + '\n';
    }
    for (const Accessory& each : accessoriesOf(box.inPlay)) {
        words += each.name.str() + '\n';
    }
    return QString::fromStdString(words);
}

/// The pieces that a text names though the engine has none, going by its compiled tables.
QStringList strangersIn(QString text, const Scenario& scenario) {
    const std::shared_ptr<const Rulebook> rules = compile(scenario, bundled());
    const StateBlock start(*rules, 2);
    const auto held = [&](std::string_view key) {
        const std::optional<PieceKind> piece = rules->pieces.find(key);
        return piece && start->supply(0, *piece) > 0;
    };
    const auto hasMove = [&](std::string_view key) { return rules->moves.find(key).has_value(); };
    const auto anyTile = [&](const auto& test) {
        return std::ranges::any_of(rules->tiles,
                                   [&](const TileTable& table) { return table.count > 0 && test(table); });
    };
    const auto played = [&](Mark mark) {
        return anyTile([&](const TileTable& one) { return one.marks.contains(mark); });
    };
    const auto shown = [&](Mark mark) {
        return anyTile([&](const TileTable& one) { return carries(*one.tile, mark); });
    };
    const bool farmers = rules->pieces[PieceKind::Follower].footing.contains(FeatureKind::Field);
    const bool quests = anyTile([](const TileTable& one) { return one.tile->quest.has_value(); });
    const bool pair =
        hasMove("enter-section") && anyTile([](const TileTable& one) { return one.tile->pair.has_value(); });
    const bool cathar = played(Mark::Contested) && hasMove("besiege");
    const bool secondDragon = scenario.uses(Module::DualDragon) || scenario.uses(Module::DragonRiders);
    const bool dragon = played(Mark::Volcano) || played(Mark::Dragon);
    const std::map<QString, bool> pieces{
        {"dragon", dragon || (secondDragon && played(Mark::MountDoom))},
        {"dragons", secondDragon && played(Mark::MountDoom)},
        {"volcano(es)?", dragon},
        {"fairy", hasMove("move-fairy")},
        {"princess", played(Mark::Princess)},
        {"portals?", played(Mark::Portal)},
        {"blocks?|a tower|prisoners?", played(Mark::Tower)},
        {"foundations?", shown(Mark::Tower)},
        {"inns?", played(Mark::Inn)},
        {"cathedrals?", played(Mark::Cathedral)},
        {"wine", played(Mark::Wine)},
        {"grain", played(Mark::Grain)},
        {"cloth", played(Mark::Cloth)},
        {"big follower", held("big-follower")},
        {"builder", held("builder")},
        {"mayor", held("mayor")},
        {"wagon", held("wagon")},
        {"pig(?! herd)", farmers && held("pig")},
        {"herd", farmers && played(Mark::PigHerd)},
        {"abbey", hasMove("place-abbey")},
        {"farm(er)?s?", farmers},
        {"bridges?", held("bridge")},
        {"castle token", held("castle")},
        {"bazaars?", played(Mark::Bazaar)},
        {"sieges?|besieged", played(Mark::Besieged) || cathar},
        {"cathar", cathar},
        {"rivers?", anyTile([](const TileTable& one) { return riverSidesOf(*one.tile) > 0; })},
        {"fork", anyTile([](const TileTable& one) { return one.stack == river::forkStack; })},
        {"havens?", shown(Mark::Haven)},
        {"lake", shown(Mark::Lake)},
        {"a lord(?!'s castle)", played(Mark::LordCastle)},
        {"lord's castle", shown(Mark::LordCastle)},
        {"quest|arrows?", quests},
        {"palantir", played(Mark::Palantir)},
        {"circles?", shown(Mark::Contested)},
        {"paths", farmers && played(Mark::PathsOfTheDead)},
        {"barad dur", pair},
        {"eye", pair && quests},
        {"cliffs?", shown(Mark::Cliff)},
        {"mountain pass(es)?", shown(Mark::MountainPass)},
        {"mount doom", shown(Mark::MountDoom)},
        {"manor", played(Mark::Manor)},
        {"apothecary|herb", played(Mark::Apothecary)},
        {"catapult", scenario.uses(Module::Catapult)}};
    // The names of modules and tiles are no pieces, and a tile from a box has to be named to be left out.
    text.remove(QRegularExpression("Leave out “[^.]*\\.|“[^”]*”"));
    for (const Module module : everyModule<Module>()) {
        text.remove(scenario.uses(module) ? labelOf(module) : "");
    }
    QStringList strangers;
    for (const auto& [words, inPlay] : pieces) {
        const QRegularExpression pattern("\\b(" + words + ")\\b.*", QRegularExpression::CaseInsensitiveOption);
        if (const QRegularExpressionMatch match = inPlay ? QRegularExpressionMatch() : pattern.match(text);
            match.hasMatch()) {
            strangers << words + ": " + match.captured();
        }
    }
    return strangers;
}

Scenario anyScenario(Random& random) {
    Scenario scenario;
    for (const Module module : everyModule<Module>()) {
        scenario.modules.set(module, module != Module::Base && random.below(2) == 0);
        for (const OptionSpec* option : factsOf(module).options) {
            if (option->kind != OptionKind::Number && random.below(4) == 0) {
                scenario.options.setValue(*option, scenario.options.valueOf(*option) == 0 ? 1 : 0);
            }
        }
    }
    for (const TileSet& set : bundled().sets) {
        if (random.below(2) == 0) {
            scenario.sets.push_back(set.name);
        }
    }
    return scenario;
}

const QByteArray king = "modules: [return-of-the-king]\nsets: [base, return-of-the-king]\n";

Account firstReplayOf(const Scenario& scenario) {
    return replay(compile(scenario, bundled()), *scenario.examples.front());
}

} // namespace

class TileSheetTest : public QObject {
    Q_OBJECT

private slots:
    void piecesThatAreNotPrintedAreListedWithTheirBoxes() {
        const QString rules =
            rulesOf(tileSetFrom("sets: [base]\nmodules: [inns-and-cathedrals, abbey-and-mayor]\n"), true);
        QVERIFY2(rules.contains("figures and tokens from Inns & Cathedrals and Abbey & Mayor."), qPrintable(rules));
        QVERIFY2(rules.contains("1 each Abbey"), qPrintable(rules));
    }

    void theSheetNamesACastleWhoseRoadRunsOnToACity() {
        const Scenario set = tileSetFrom("sets: [base]\nmodules: [castle-lords]\ntiles: [{id: foix, features: [{kind: "
                                         "city, edges: [N]}, {kind: road, edges: [S], marks: [lord-castle]}]}]\n");
        QVERIFY(wordsOf(set).contains("On “foix”, though, the road runs on"));
    }

    void noChoiceOfModulesOptionsAndSetsMentionsAPieceThatIsNotInPlay() {
        Random random(1);
        for (int round = 0; round < 150; ++round) {
            const Scenario scenario = anyScenario(random);
            const QStringList strangers = strangersIn(wordsOf(scenario), scenario);
            QVERIFY2(strangers.empty(), qPrintable(strangers.join('\n') + '\n' + textOf({scenario})));
        }
    }

    void thePrintedSheetAndAidHaveDragonsAtMountDoomOnlyWhenThereAreSome() {
        const Scenario plain = tileSetFrom(king + "rulebook: {hidden: [contents, expansions]}");
        QCOMPARE(strangersIn(rulesOf(plain), plain), QStringList());
        Scenario twoDragons = plain;
        twoDragons.modules.insert(Module::DualDragon);
        QVERIFY(rulesOf(twoDragons).contains("Both dragons fly here"));
    }

    void setUpLeavesOutOnlyTilesThatABoxHolds() {
        const QString text = rulesOf(tileSetFrom(king), true);
        QVERIFY(text.contains("Set these tiles aside: “Osgiliath”") && !text.contains("Leave out"));
        QVERIFY(wordsOf(tileSetFrom("modules: [river, return-of-the-king]\nsets: [river, return-of-the-king]"))
                    .contains("Leave out “Lake” if you take the tiles of The River from its box"));
    }

    void aCastleOnAThroughRoadIsNotSaidToEndIt() {
        QVERIFY(wordsOf(tileSetFrom("modules: [castle-lords]\n"
                                    "tiles: [{id: k, features: [{kind: road, edges: [E, W], marks: [lord-castle]}]}]"))
                    .contains("On “k”, though, the road runs on past the castle."));
    }

    void aSymbolsSentenceIsWhatTheEngineScores_data() {
        QTest::addColumn<QByteArray>("feature");
        QTest::addColumn<QByteArray>("scoring");
        QTest::addColumn<int>("gain");
        QTest::addColumn<QString>("sentence");
        const auto row = [](const char* name, const QByteArray& feature, const QByteArray& scoring, int gain,
                            const QString& sentence) { QTest::newRow(name) << feature << scoring << gain << sentence; };
        const QByteArray both = "finished: {add: 2}, unfinished: {add: 5}";
        row("field", "field", "finished: {add: 2}", 2,
            "At the end of the game, the field gains 2 for each such symbol.");
        row("field with two values", "field", both, 5,
            "At the end of the game, the field gains 5 for each such symbol.");
        row("road", "road", "finished: {add: 2}", 0, "When finished, the road gains 2 for each such symbol.");
        row("city", "city", "unfinished: {add: 5}", 5,
            "At the end of the game, the unfinished city gains 5 for each such symbol.");
        row("cloister", "cloister", both, 5,
            "When finished, the cloister gains 2 for each such symbol. "
            "At the end of the game, the unfinished cloister gains 5 for each such symbol.");
        row("river", "river", both, 0, "");
        row("an edge that nobody claims", "own", both, 0, "");
    }

    void aSymbolsSentenceIsWhatTheEngineScores() {
        QFETCH(QByteArray, feature);
        QFETCH(QByteArray, scoring);
        QFETCH(int, gain);
        QFETCH(QString, sentence);
        const std::map<QByteArray, QByteArray> edges{{"field", "edges: [NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW], "},
                                                     {"cloister", ""},
                                                     {"own", "type: wood, edges: [S], "}};
        const bool claimed = feature != "river" && feature != "own";
        Scenario set = tileSetFrom("sets: [base]\nedge_kinds: [{id: wood}]\nsymbols: [{id: s, feature: " + feature +
                                   ", " + scoring + "}]\ntiles: [{id: t, features: [{kind: " + feature + ", " +
                                   (edges.contains(feature) ? edges.at(feature) : "edges: [S], ") +
                                   "marks: [s]}]}]\nexamples: [{players: 2, turns: [{tile: t, at: [0, 1]" +
                                   (claimed ? ", follower: {feature: " + feature + "}" : QByteArray()) + "}]}]");
        const Preparation preparation = prepare(set, bundled());
        QCOMPARE(QString::fromStdString(effectOf(InPlay(set, preparation), set.symbols[0]).str()), sentence);
        const Account marked = firstReplayOf(set);
        QVERIFY(!marked.misplay);
        set.symbols[0].finished = set.symbols[0].unfinished = std::nullopt;
        QCOMPARE(marked.finalScores[0] - firstReplayOf(set).finalScores[0], gain);
    }
};

QTEST_MAIN(TileSheetTest)
#include "tile_sheet_test.moc"
