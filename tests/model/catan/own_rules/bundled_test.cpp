// What holds for each pack, on the classic island, and for each template with rules of its own.
#include "model/catan/modules/own/own.h"
#include "model/common/engine/playout.h"
#include "model/files/catan_packs.h"
#include "tests/support/catan_games.h"
#include "tests/support/random_sentences.h"
#include "tests/support/small_maps.h"

#include <QDir>

using namespace tilewright;
using namespace tilewright::catan;
using namespace tilewright::testing;

namespace {

Scenario scenarioFor(const QString& path) {
    if (path.contains("/packs/")) {
        Scenario island = catanTemplate("classic-island");
        island.packs.emplace_back(files::packNamed(QFileInfo(path).baseName().toStdString()));
        return island;
    }
    return std::get<Scenario>(files::loadScenario(path).value().scenario);
}

} // namespace

class BundledTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("path");
        for (const char* folder : {"../resources/packs/catan", "../scenarios"}) {
            for (const QFileInfo& file : QDir(folder).entryInfoList({"*.yaml"})) {
                const files::ScenarioFile read = files::loadScenario(file.filePath()).value();
                if (const auto* map = std::get_if<Scenario>(&read.scenario); map != nullptr && own::hasAny(*map)) {
                    QTest::newRow(qPrintable(file.baseName())) << file.filePath();
                }
            }
        }
    }

    void isFreeOfWarningsAndWaiversAndAllOfItIsPlayed() {
        QFETCH_GLOBAL(QString, path);
        const Scenario scenario = scenarioFor(path);
        QCOMPARE(complaintsAbout(scenario, Severity::Warning), QStringList());
        QVERIFY(scenario.waivers.empty() && scenario.about.rules.empty() && own::unplayedIn(scenario).empty());
        QVERIFY(!scenario.packs.empty() || (!scenario.examples.empty() && !scenario.about.author.empty()));
    }

    void usesNothingThatTheEditorLacks() {
        QFETCH_GLOBAL(QString, path);
        QCOMPARE(whatTheEditorLacksFor(std::get<Scenario>(files::loadScenario(path).value().scenario)), "");
    }

    void greedyBotsFinishNineGamesInTenAndUseEachAction() {
        QFETCH_GLOBAL(QString, path);
        constexpr int games = 40;
        const Scenario scenario = scenarioFor(path);
        const auto design = own::designOf(scenario);
        QStringList unused;
        for (const rules::PlayedRule& rule : design->program->rules) {
            const bool isBought =
                rule.thing != rules::noKind && !(*design->program->kinds[rule.thing].thing)->price.empty();
            unused << (rule.is("may") || isBought ? QStringList{QString::fromStdString(rule.id)} : QStringList());
        }
        int finished = 0;
        // Some actions come up in only one game of fifty.
        for (int seed = 0; seed < (unused.empty() ? games : 10 * games); ++seed) {
            play::Game game = play::newGame(scenario, {.players = 3 + seed % 2, .deal = seed});
            engine::Bots bots(game, {engine::Bot::Greedy});
            Random random(mixedSeed(16, seed));
            play::EventLog log;
            engine::Playout<play::Game>{bots, random, random, 1000, &log}.run(game);
            finished += game.isOver() && seed < games ? 1 : 0;
            for (const play::Event& event : log.events) {
                const std::optional<rules::Deed::What> deed = own::deedIn(game.rules(), event);
                QVERIFY(deed != rules::Deed::What::RanOut);
                if (deed == rules::Deed::What::Fired) {
                    unused.removeAll(QString::fromStdString(design->program->rules[event.rule].id));
                }
            }
        }
        QCOMPARE_GE(finished, games * 9 / 10);
        QCOMPARE(unused.join(", "), "");
    }
};

QTEST_GUILESS_MAIN(BundledTest)
#include "bundled_test.moc"
