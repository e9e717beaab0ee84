#pragma once

#include "app/commands/command.h"
#include "model/playtest/report/report.h"

/// What the commands share that let bots play.
namespace tilewright::app {

/// --players, --bots, --effort, --threads and --max-turns.
QList<QCommandLineOption> playingFlags();

/// Leaves the value alone if the flag is not given. Says what is wrong with it and gives false.
bool readNumber(const Invocation& invocation, const QString& flag, Range range, auto& value) {
    if (!invocation.has(flag)) {
        return true;
    }
    const std::optional<long long> number = invocation.number(flag, range.lowest, range.highest);
    value = static_cast<int>(number.value_or(0));
    return number.has_value();
}

/// The same for those flags and --seed.
bool readPlayingFlags(const Invocation& invocation, const Input& input, playtest::Settings& settings, int& threads);

void printReport(const playtest::Report& report);

/// Says that the file is refused, and why.
Status failFor(const Invocation& invocation, const QString& path, const char* sentence,
               const playtest::Obstacles& obstacles);

} // namespace tilewright::app
