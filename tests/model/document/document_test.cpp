#include "model/catan/editing/tools.h"
#include "model/common/random.h"
#include "model/document/autosave.h"
#include "model/document/problem_model.h"
#include "model/document/property_model.h"
#include "model/document/scenario_properties.h"
#include "model/files/catan_packs.h"
#include "tests/support/autosaves.h"
#include "tests/support/scenario_text.h"

#include <QAbstractItemModelTester>
#include <QTemporaryDir>
#include <QTest>

using namespace tilewright;
using namespace testing;
using catan::Scenario;

namespace {

void retitle(Document& document, const char* title, Gesture gesture = Gesture::None) {
    document.edit<Scenario>("Title", [&](Scenario& next) { next.about.title = title; }, gesture);
}

void renumber(Document& document, catan::Cell cell, int number) {
    document.edit<Scenario>(
        "Number", [&](Scenario& next) { next.hexes.edit(cell, [&](catan::Hex& hex) { hex.number = {number}; }); });
}

QModelIndex valueOf(const PropertyModel& model, const QString& label) {
    return model.match(model.index(0, 0), Qt::DisplayRole, label, 1, Qt::MatchExactly | Qt::MatchRecursive)
        .value(0)
        .siblingAtColumn(PropertyModel::ValueColumn);
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    std::unique_ptr<Document> openIsland() {
        return Document::open(fileWith(folder_.filePath("island.yaml"), smallIsland)).value();
    }

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", folder_.path().toUtf8()); }

    void aGestureIsOneUndoStep() {
        Document document(fileFrom(smallIsland));
        const Gesture gesture = document.newGesture();
        retitle(document, "A", gesture);
        retitle(document, "B", gesture);
        retitle(document, "B");
        QCOMPARE(document.history().count(), 1);
        document.history().undo();
        QCOMPARE(document.name(), "Small Island");
        QVERIFY(!document.isModified());
    }

    void anyRunOfEditsUndoesToTheStartAndRedoesToTheEnd() {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            Random random(seed);
            Document document(fileFrom(smallIsland));
            const AnyScenario start = document.scenario();
            for (int step = 0; step < 25; ++step) {
                const catan::ToolSettings settings{.tool = random.pick(every<catan::Tool>),
                                                   .terrain = random.pick(every<catan::Terrain>)};
                const catan::Cell cell{random.below(4), random.below(4)};
                const std::array<catan::Place, 3> places{cell, catan::Edge{cell}, catan::Corner{cell}};
                const Scenario& now = document.as<Scenario>();
                document.commit("Edit", click(now, settings, places.at(indexOf(aimOf(settings, now)))).scenario);
            }
            const AnyScenario end = document.scenario();
            QVERIFY(end != start);
            document.history().setIndex(0);
            QVERIFY(document.scenario() == start);
            document.history().setIndex(document.history().count());
            QVERIFY(document.scenario() == end);
        }
    }

    void problemsFollowEveryEditFixAndWaiver() {
        Document document(fileFrom(smallIsland));
        ProblemModel model(document);
        const QAbstractItemModelTester tester(&model);
        QVERIFY(document.isLegal());

        renumber(document, {1, 1}, 3);
        QVERIFY(!document.isLegal());
        QCOMPARE(model.index(0).data(ProblemModel::RuleRole), "number-on-barren");

        document.waive({document.findings().front()}, "An oasis");
        QVERIFY(document.isLegal());
        QVERIFY(model.index(model.rowCount() - 1).data(ProblemModel::WaivedRole).toBool());

        document.history().undo();
        document.fix(files::Finding(document.findings().front()));
        QVERIFY(document.scenario() == fileFrom(smallIsland).scenario);
        QTRY_VERIFY(!document.deepChecksPending());
    }

    void propertiesEditTheScenarioAndFollowIt() {
        Document document(fileFrom(smallIsland));
        PropertyModel model;
        const QAbstractItemModelTester tester(&model);
        const auto refresh = [&] { model.show(scenarioProperties(document)); };
        connect(&document, &Document::changed, &model, refresh);
        refresh();

        QVERIFY(model.setData(valueOf(model, "Points to win"), 12, Qt::EditRole));
        QCOMPARE(document.as<Scenario>().victoryPoints, 12);
        QVERIFY(!model.setData(valueOf(model, "Most players"), 99, Qt::EditRole));

        const int rows = model.rowCount();
        document.edit<Scenario>({}, [](Scenario& next) { next.waivers.push_back({"number-missing", "Barren"}); });
        QCOMPARE(valueOf(model, "Reason").data(), "Barren");

        document.history().setIndex(0);
        QCOMPARE(model.rowCount(), rows);
        QCOMPARE(valueOf(model, "Points to win").data(), "6");
    }

    void aFailedSaveLeavesTheDocumentChanged() {
        const auto document = openIsland();
        retitle(*document, "New");
        QVERIFY(!document->save(folder_.filePath("no/such/folder.yaml")));
        QVERIFY(document->isModified());
        QCOMPARE(document->path(), folder_.filePath("island.yaml"));

        QVERIFY(document->save(document->path()));
        QVERIFY(!document->isModified() && !document->changedOnDisk());
    }

    void aReloadCanBeUndone() {
        const auto document = openIsland();
        fileWith(document->path(), QByteArray(smallIsland).replace("Small", "Tiny"));
        QVERIFY(document->changedOnDisk());
        QVERIFY(document->reload());
        QCOMPARE(document->name(), "Tiny Island");
        QVERIFY(!document->isModified());
        document->history().undo();
        QCOMPARE(document->name(), "Small Island");
    }

    void aBrokenFileIsNotReloaded() {
        const auto document = openIsland();
        fileWith(document->path(), "format: [");
        QVERIFY(!document->reload());
        QVERIFY(document->scenario() == fileFrom(smallIsland).scenario);
    }

    void aPackThatIsStillToBeWrittenOutlivesACrash() {
        const QTemporaryDir elsewhere;
        const QString tolls =
            fileWith(elsewhere.filePath("tolls.yaml"),
                     "format: 1\ngame: catan\nplayed_rules: [{name: Toll, when: rolled, do: {score: 1}}]");
        const auto document = openIsland();
        Autosave autosave(*document);
        document->edit<Scenario>("Mix in", [&](Scenario& next) {
            next.packs.emplace_back(files::packFrom(tolls, document->path()).value());
        });
        QVERIFY(autosave.flush());
        QVERIFY(recoverable() == document->scenario());
    }

    void workInAnOpenWindowIsNotOfferedForRecovery() {
        const auto document = openIsland();
        Autosave autosave(*document);
        retitle(*document, "Unsaved");
        QVERIFY(autosave.flush());
        QVERIFY(findLeftovers().empty());
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "document_test.moc"
