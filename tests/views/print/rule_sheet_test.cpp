#include "model/carcassonne/modules/modules.h"
#include "model/carcassonne/modules/texts.h"
#include "model/catan/modules/modules.h"
#include "model/catan/modules/texts.h"
#include "model/files/bundled.h"
#include "tests/views/print/printed.h"
#include "views/print/text/flow.h"

#include <QTest>

using namespace tilewright;
using namespace tilewright::print;
using namespace tilewright::testing;

namespace {

std::string wordsOf(const RuleText& text) {
    std::string words;
    for (const Text& step : text.setUp) {
        words += step.str();
    }
    for (const auto* passages : {&text.passages, &text.houseRules}) {
        for (const RuleText::Passage& passage : *passages) {
            words += passage.body.str();
        }
    }
    for (const RuleText::Row& row : text.rows) {
        words += row.first.str() + row.second.str();
    }
    return words;
}

std::string wordsOf(const catan::Scenario& scenario, catan::Module module) {
    RuleText text = ruleTextOf(scenario, module);
    if (module == catan::Module::Base) {
        std::ranges::copy(catan::openingSteps(scenario), std::back_inserter(text.setUp));
    }
    return wordsOf(text);
}

std::string wordsOf(const carcassonne::Scenario& scenario, carcassonne::Module module) {
    return wordsOf(ruleTextOf(scenario, module, prepare(scenario, files::carcassonneLibrary())));
}

template <typename Scenario>
std::string allWordsOf(const Scenario& scenario) {
    std::string words;
    for (const auto module : everyModule<typename Scenario::Module>()) {
        words += scenario.uses(module) ? wordsOf(scenario, module) : "";
    }
    return words;
}

/// Whether another value of the option changes the rules, beside one of the sets of modules and with every switch on.
template <typename Scenario>
bool isTold(Scenario scenario, typename Scenario::Module module, const OptionSpec& option,
            const std::vector<EnumSet<typename Scenario::Module>>& companies) {
    for (const OptionSpec* other : factsOf(module).options) {
        if (other->kind == OptionKind::Switch) {
            scenario.options.setValue(*other, 1);
        }
    }
    Scenario changed = scenario;
    const int value = scenario.options.valueOf(option);
    changed.options.setValue(option, value < option.range.highest ? value + 1 : value - 1);
    return std::ranges::any_of(companies, [&](auto company) {
        company.insert(module);
        scenario.modules = changed.modules = company;
        return allWordsOf(scenario) != allWordsOf(changed);
    });
}

template <typename Scenario>
QStringList untoldIn(const Scenario& scenario, const std::vector<EnumSet<typename Scenario::Module>>& companies) {
    QStringList untold;
    for (const auto module : everyModule<typename Scenario::Module>()) {
        Scenario alone = scenario;
        alone.modules = {module};
        if (wordsOf(alone, module).size() < 60) {
            untold << labelOf(module);
        }
        for (const OptionSpec* option : factsOf(module).options) {
            if (!isTold(scenario, module, *option, companies)) {
                untold << option->label;
            }
        }
    }
    return untold;
}

QStringList missingFrom(const QString& text, const QStringList& phrases) {
    QStringList missing = phrases;
    missing.removeIf([&](const QString& phrase) { return text.contains(phrase); });
    return missing;
}

/// A picture that notes where on its page it is drawn.
Illustration tracer(QList<QRectF>& seen, double height) {
    const QRectF bounds(0, 0, 10, height);
    return {[&seen, bounds](QPainter& painter) { seen << painter.worldTransform().mapRect(bounds); }, bounds};
}

} // namespace

class RuleSheetTest : public QObject {
    Q_OBJECT

private slots:
    void everyCatanModuleAndOptionHasText() {
        catan::Scenario map = mapFrom(fullIsland);
        map.players.most = 6;
        QCOMPARE(untoldIn(map, {{}, {catan::Module::CitiesAndKnights}}), QStringList());
    }

    void everyCarcassonneModuleAndOptionHasText() {
        carcassonne::Scenario set;
        for (const carcassonne::TileSet& tiles : files::carcassonneLibrary().sets) {
            set.sets.push_back(tiles.name);
        }
        QCOMPARE(untoldIn(set, {{}, {carcassonne::Module::River}}), QStringList());
    }

    void theSheetTellsTheScenarioWithItsOwnValues() {
        const QString text = sheetOf(mapFrom(fullIsland + R"(options:
  districts: {camp_strength: 2, movement: 9}
  volcano: {towns: true}
rules:
  - {title: Tides, text: "The sea *rises*.", phase: end}
waive:
  - {rule: camp-count, reason: One camp is plenty here.}
)"));
        QCOMPARE(missingFrom(text,
                             {"Cinder Bay", "by Ann Example", "3 to 4 players", "15 points",
                              "Two volcanoes, and one camp.", "Contents", "Preparation", "so it takes 3 knights",
                              "has 9 movement", "Tides", "A settlement grows into a town", "The sea rises.",
                              "One camp is plenty here.", "Player aid", "redwings1340", "CatanFusion", "personal use"}),
                 QStringList());
    }

    void modulesThatAreOffAreNotMentioned() {
        const QString text = sheetOf(fileFrom(smallIsland).scenario);
        for (const char* word : {"lava", "district", "fish", "ship", "commodit", "personal use"}) {
            QVERIFY2(!text.contains(word, Qt::CaseInsensitive), word);
        }
        QVERIFY(text.contains("The robber"));
    }

    void eachVolcanoHasItsLavaOdds() {
        // A 4 needs a red die of 1 to 3, and a 9 one of 3 to 6.
        QCOMPARE(missingFrom(sheetOf(mapFrom(fullIsland)),
                             {"1 in 36 1 in 36 1 in 36 safe safe safe", "safe safe 1 in 36 1 in 36 1 in 36 1 in 36"}),
                 QStringList());
        // Three rolls of 36 give a 4, and the fresh die has six faces.
        QVERIFY(sheetOf(mapFrom(fullIsland + "options: {volcano: {lava_die: reroll}}")).contains("1 in 72"));
    }

    void specialTilesAndExamplesAreExplained() {
        const QString text = sheetOf(tileSetFrom(R"(modules: [castle-lords]
symbols: [{id: well, name: Wishing well, feature: road, finished: {add: 3}}]
tiles:
  - {id: keep, name: Old keep, features: [{kind: road, edges: [E], marks: [lord-castle]}]}
  - {id: lane, count: 3, features: [{kind: road, edges: [W, E]}]}
  - {id: inn, features: [{kind: cloister}, {kind: road, edges: [W]}]}
  - {id: spa, name: Spa, features: [{kind: road, edges: [N, S], marks: [well]}]}
layout: [{tile: lane, at: [0, 0]}]
examples:
  - title: Three tiles
    players: 2
    turns:
      - {tile: keep, at: [-1, 0], follower: {feature: road, edge: E}}
      - {tile: inn, at: [1, 0]}
)"));
        QCOMPARE(missingFrom(text,
                             {"1 × Old keep", "Lord's castle:", "Wishing well: When finished, the road gains 3",
                              "Three tiles", "Red scores 1 + 2 + 3 = 6 with a Lord.", "Trebuchet", "never to be sold"}),
                 QStringList());
    }

    void everyTemplatePrintsWithOnePlayerAid() {
        for (const QString& path : files::templatePaths()) {
            const QStringList pages =
                Pdf(files::loadBundled(path).scenario, {.parts = {Part::Rules}, .fullRules = true}).pages();
            QVERIFY2(pages.back().startsWith("Player aid") && !pages.join("").contains("{}"), qPrintable(path));
        }
    }

    void theDesignersWordsPrintAsTyped() {
        carcassonne::Scenario set = meadows(1);
        set.about.title = "<b>Île</b> & Ωmega {} %1";
        set.about.description = "Roll <dice> & pray, Жанна. " + std::string(700, 'W');
        set.tiles.front().edit([](carcassonne::Tile& tile) { tile.name = "<i>pré</i>"; });
        const QString text = sheetOf(set);
        QCOMPARE(missingFrom(text, {"<b>Île</b> & Ωmega {} %1", "Roll <dice> & pray, Жанна.", "<i>pré</i>"}),
                 QStringList());
        QCOMPARE(text.count(QRegularExpression("W(?![a-z])")), 700);
    }

    void aDescriptionCannotPullInAFile() {
        const QTemporaryDir folder;
        QImage picture(50, 50, QImage::Format_RGB32);
        picture.fill(Qt::magenta);
        QVERIFY(picture.save(folder.filePath("secret.png")));
        carcassonne::Scenario set = meadows(1);
        set.about.description =
            QString("![a map](%1) <img src=\"%1\">").arg(folder.filePath("secret.png")).toStdString();
        const Pdf pdf(set, {.parts = {Part::Rules}});
        QVERIFY(pdf.text().contains("<img src="));
        QVERIFY(!outputOf("pdfimages", {"-list", pdf.path()}).contains("image "));
    }

    void columnsBelowAHeadingAllBeginOnItsPage() {
        for (int filler = 25; filler < 44; ++filler) {
            QList<QRectF> seen;
            Flow flow(Part::Rules, {210, 297}, false);
            for (int line = 0; line < filler; ++line) {
                flow.paragraph(QString("Filler"));
            }
            flow.chapter("Heading", 3);
            for (const double height : {20.0, 50.0, 30.0}) {
                flow.together([&] {
                    flow.picture(tracer(seen, height), height);
                    flow.paragraph(QString("Caption"));
                });
            }
            const Kit kit{.pages = flow.pages()};
            const QTemporaryDir folder;
            const QString path = fileWith(folder.filePath("flow.pdf"), pdfOf(kit).value());
            for (const QByteArray& page : outputOf("pdftotext", {"-raw", path, "-"}).split('\f')) {
                QCOMPARE(page.count("Caption"), 3 * page.count("Heading"));
            }
        }
    }

    void noHeadingIsStrandedAndNoPictureOrRowIsSplit() {
        for (int filler = 36; filler < 44; ++filler) {
            QList<QRectF> seen;
            Flow flow(Part::Rules, {210, 297}, false);
            for (int line = 0; line < filler; ++line) {
                flow.paragraph(QString("Filler"));
            }
            flow.heading("Heading");
            flow.picture(tracer(seen, 30), 30);
            flow.table({{1, 1}, {"Header", ""}, std::vector<TableRow>(25, {QString("First\nLast"), QString()})});
            const QTemporaryDir folder;
            const Kit kit{.pages = flow.pages()};
            const QString path = fileWith(folder.filePath("flow.pdf"), pdfOf(kit).value());
            for (const QByteArray& page : outputOf("pdftotext", {"-raw", path, "-"}).split('\f')) {
                QVERIFY(!page.trimmed().endsWith("Heading") || page.contains("Header"));
                QCOMPARE(page.count("First"), page.count("Last"));
                QCOMPARE(page.count("Header"), page.contains("First") ? 1 : 0);
            }
            for (const Page& page : kit.pages) {
                imageOf(page, 1);
            }
            QVERIFY(seen.back().bottom() <= 297 - Flow::margin);
        }
    }
};

QTEST_MAIN(RuleSheetTest)
#include "rule_sheet_test.moc"
