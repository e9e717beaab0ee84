#include "app/commands/playing.h"

#include "model/files/playtests.h"

namespace tilewright::app {
namespace {

bool readBots(const Invocation& invocation, playtest::Settings& settings) {
    settings.bots.clear();
    for (const QString& name : invocation.value("bots").split(',')) {
        const auto bot = parseWord<playtest::Bot>(name.toStdString());
        if (!bot) {
            badUsage(QObject::tr(R"(--bots takes "greedy", "search" or "random", or one for each seat, not "%1")")
                         .arg(name));
            return false;
        }
        settings.bots.push_back(*bot);
    }
    if (std::ssize(settings.bots) > settings.players) {
        badUsage(QObject::tr("--bots names more bots than there are seats"));
    }
    return std::ssize(settings.bots) <= settings.players;
}

} // namespace

QList<QCommandLineOption> playingFlags() {
    return {{"players", QObject::tr("How many play (the most that the scenario takes)."), "N"},
            {"bots", QObject::tr("greedy (the default), search or random, or one for each seat, with commas."), "BOTS",
             "greedy"},
            {"effort", QObject::tr("How many positions search looks at for a decision (%1).").arg(engine::usualEffort),
             "N"},
            {"threads", QObject::tr("How many games run at once (all cores)."), "N"},
            {"max-turns", QObject::tr("Stop a game after so many seats' turns (1000)."), "N"}};
}

bool readPlayingFlags(const Invocation& invocation, const Input& input, playtest::Settings& settings, int& threads) {
    settings.players = files::playersOf(input.file.scenario).most;
    const std::optional<long long> seed = invocation.number("seed", 0, std::numeric_limits<long long>::max());
    settings.seed = static_cast<std::uint64_t>(seed.value_or(0));
    return seed && readNumber(invocation, "players", limits::players, settings.players) &&
           readNumber(invocation, "effort", engine::effortRange, settings.effort) &&
           readNumber(invocation, "threads", playtest::threadsRange, threads) &&
           readNumber(invocation, "max-turns", playtest::turnsRange, settings.maxTurns) &&
           readBots(invocation, settings);
}

void printReport(const playtest::Report& report) {
    QStringList lines(translated(report.method));
    for (const playtest::Section& section : report.sections) {
        lines << QString() << translated(section.title);
        for (const Text& sentence : section.sentences) {
            lines << "  " + translated(sentence);
        }
    }
    print(lines.join('\n').replace(QChar::Nbsp, ' '));
}

Status failFor(const Invocation& invocation, const QString& path, const char* sentence,
               const playtest::Obstacles& obstacles) {
    invocation.fail({path, {}, Text(sentence, Text::list(obstacles.reasons))});
    return obstacles.scenarioIsIllegal ? Status::BreaksRule : Status::Unusable;
}

} // namespace tilewright::app
