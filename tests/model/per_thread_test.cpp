#include "model/common/per_thread.h"

#include <QTest>

#include <atomic>
#include <thread>

using namespace tilewright;

namespace {

std::atomic<int> wholeAtTheirEnd = 0;

struct Witness {
    std::vector<int> numbers = std::vector<int>(100, 7);
    int uses = 0;

    ~Witness() { wholeAtTheirEnd += static_cast<int>(uses == 2 && numbers == std::vector<int>(100, 7)); }
};

Witness& witness() {
    return perThread([] { return Witness(); });
}

} // namespace

class PerThreadTest : public QObject {
    Q_OBJECT

private slots:
    void eachThreadHasItsOwnWhichEndsWithIt() {
        for (int round = 0; round < 50; ++round) {
            std::array<std::jthread, 4> threads;
            for (std::jthread& thread : threads) {
                thread = std::jthread([] {
                    ++witness().uses;
                    ++witness().uses;
                });
            }
        }
        QCOMPARE(wholeAtTheirEnd.load(), 200);
    }

    void twoPlacesDoNotShareOne() {
        perThread([] { return 0; }) = 5;
        QCOMPARE(perThread([] { return 0; }), 0);
    }
};

QTEST_GUILESS_MAIN(PerThreadTest)
#include "per_thread_test.moc"
