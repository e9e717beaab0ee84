#include "model/carcassonne/checks/check.h"
#include "model/files/bundled.h"
#include "tests/support/scenario_text.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <cstdio>
#include <thread>

using namespace tilewright;
using namespace tilewright::carcassonne;

namespace {

double millisecondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// The longest that the checks go on after they are told to stop, at several moments of their run.
double slowestCancel(const Scenario& scenario, double runMilliseconds) {
    constexpr int moments = 8;
    double slowest = 0;
    for (int moment = 0; moment < moments; ++moment) {
        std::jthread checker([&](const std::stop_token& stop) {
            Budget budget(Budget::aboutTwoSeconds, stop);
            checkDeep(scenario, files::carcassonneLibrary(), budget);
        });
        std::this_thread::sleep_for(std::chrono::duration<double, std::milli>(runMilliseconds * moment / moments));
        QElapsedTimer timer;
        timer.start();
        checker.request_stop();
        checker.join();
        slowest = std::max(slowest, millisecondsOf(timer));
    }
    return slowest;
}

void measure(const char* name, const Scenario& scenario) {
    const Library& library = files::carcassonneLibrary();
    Budget budget;
    QElapsedTimer timer;
    timer.start();
    const std::clock_t before = std::clock();
    const std::size_t problems = checkDeep(scenario, library, budget).size();
    const double processor = 1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
    const double elapsed = millisecondsOf(timer);
    std::printf("%-36s %5.0f ms (%.0f on the processor), %3lld million steps, %zu problems, stops within %.1f ms\n",
                name, elapsed, processor, (Budget::aboutTwoSeconds - budget.left()) / 1'000'000, problems,
                slowestCancel(scenario, elapsed));
}

Scenario withEverySet() {
    Scenario scenario;
    for (const TileSet& set : files::carcassonneLibrary().sets) {
        scenario.sets.push_back(set.name);
    }
    for (const Module module : everyModule<Module>()) {
        scenario.modules.set(module, module != Module::Base);
    }
    return scenario;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    measure("Base game", testing::tileSetFrom("sets: [base]"));
    measure("Base game and both fan expansions",
            testing::tileSetFrom("modules: [castle-lords, return-of-the-king]\n"
                                 "sets: [base, castle-lords, return-of-the-king]"));
    measure("Every bundled set and module", withEverySet());
}
