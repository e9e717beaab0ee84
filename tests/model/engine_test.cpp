#include "model/common/engine/agenda.h"
#include "model/common/engine/block.h"
#include "model/common/options.h"
#include "model/common/text.h"

#include <QTest>

#include <numeric>

using namespace tilewright;
using namespace tilewright::engine;

namespace {

struct Chore {
    char name = ' ';
    int count = 1;

    bool operator==(const Chore&) const = default;
};

using Chores = Agenda<Chore>;

/// Plays every chore. Chore "a" sets off "x" twice and then "y".
std::string playedOrder(Chores& agenda) {
    std::string order;
    while (!agenda.tasks.empty()) {
        order += agenda.begin(StepKind::Choice).name;
        if (order.back() == 'a') {
            agenda.schedule({'x', 2});
            agenda.schedule({'-', 0});
            agenda.schedule({'y'});
        }
    }
    return order;
}

} // namespace

class EngineTest : public QObject {
    Q_OBJECT

private slots:
    void aCopyOfABlockSharesNothing_data() {
        QTest::addColumn<int>("items");
        QTest::newRow("a short list") << 4;
        QTest::newRow("a long list") << 200;
        QTest::newRow("more than fits within") << 5000;
    }

    void aCopyOfABlockSharesNothing() {
        QFETCH(int, items);
        BlockPlan plan;
        const auto flag = plan.slot<char>();
        const auto list = plan.list<int>(static_cast<std::size_t>(items));
        const auto row = plan.row<int, long long>(3);
        plan[flag] = 'a';
        Block<2048> block(plan);
        std::iota(block[list].grow(static_cast<std::size_t>(items)), block[list].begin() + items, 1);
        block[row][2] = 7;

        Block<2048> copy = block;
        QVERIFY(copy == block);
        block[list].back() = 0;
        QVERIFY(copy != block);
        QCOMPARE(copy[flag], 'a');
        QCOMPARE(copy[row][2], 7);
        QCOMPARE(std::accumulate(copy[list].begin(), copy[list].end(), 0), items * (items + 1) / 2);
    }

    void whatAListOnceHeldDoesNotTellBlocksApart() {
        BlockPlan plan;
        const auto list = plan.list<int>(2);
        Block<64> used(plan);
        used[list].push_back(5);
        used[list].pop_back();
        QVERIFY(used == Block<64>(plan));
    }

    void aFullListRefusesMoreAndHarmsNoNeighbour() {
        BlockPlan plan;
        const auto list = plan.list<int>(1);
        const auto neighbour = plan.slot<int>();
        Block<64> block(plan);
        block[list].push_back(1);
        QVERIFY_THROWS_EXCEPTION(std::length_error, block[list].push_back(2));
        QCOMPARE(block[neighbour], 0);
    }

    void whatAMoveSetsOffComesInOrderAndBeforeWhatWaited() {
        BlockPlan plan;
        const auto slot = plan.slot<Chores>();
        plan.reserve(slot, &Chores::tasks, 4);
        Block<256> block(plan);
        block[slot].schedule({'a', 2});
        block[slot].schedule({'b'});
        QCOMPARE(playedOrder(block[slot]), "axxyaxxyb");
    }

    void anOptionOutlivesTheWordsThatItWasMadeOf() {
        Options options;
        {
            const std::string module = "a module with a long name";
            const std::string key = "and an option of that module";
            options.set(numberOption(module, key, "", 1, {0, 9}), 4);
        }
        QCOMPARE(options[numberOption("a module with a long name", "and an option of that module", "", 1, {0, 9})], 4);
        QCOMPARE(options[numberOption("another", "and an option of that module", "", 1, {0, 9})], 1);
    }

    void aTextOutlivesItsPattern() {
        std::string pattern = "The miller grinds {} sacks of grain.";
        const Text text(pattern.c_str(), 3);
        pattern.assign(pattern.size(), '?');
        QCOMPARE(text.str(), "The miller grinds 3 sacks of grain.");
    }
};

QTEST_GUILESS_MAIN(EngineTest)
#include "engine_test.moc"
