// Plays a scenario as `tilewright playtest` does, on one thread, for callgrind to count.
// Usage: playtest_bench FILE PLAYERS GAMES [greedy]
#include "model/files/bundled.h"
#include "model/files/scenario_file.h"
#include "model/playtest/run.h"

#include <QCoreApplication>

#include <fmt/format.h>

#include <ctime>

using namespace tilewright;

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const auto file = files::loadScenario(arguments.value(1, "scenarios/classic-island.yaml"));
    if (!file) {
        qFatal("%s", qPrintable(file.error().describe()));
    }
    const playtest::Settings settings{
        .games = arguments.value(3, "10000").toInt(),
        .players = arguments.value(2, "4").toInt(),
        .bots = {arguments.value(4) == "greedy" ? engine::Bot::Greedy : engine::Bot::Random}};
    const auto* map = std::get_if<catan::Scenario>(&file->scenario);
    const playtest::Prepared trial = map != nullptr ? trialOf(*map, {}, settings)
                                                    : trialOf(std::get<carcassonne::Scenario>(file->scenario),
                                                              files::carcassonneLibrary(), settings);
    if (!trial) {
        qFatal("%s", Text::list(trial.error().reasons).str().c_str());
    }
    const std::clock_t began = std::clock();
    const playtest::Results results = playAll(**trial, 1);
    fmt::print("{:.0f} games a second; {} of {} finished\n",
               1.0 * settings.games * CLOCKS_PER_SEC / static_cast<double>(std::clock() - began), results.finished(),
               settings.games);
}
