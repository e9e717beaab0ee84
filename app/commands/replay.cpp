#include "app/commands/replay.h"

#include "model/carcassonne/modules/compile.h"
#include "model/carcassonne/play/narration.h"
#include "model/files/jcz/jcz_game.h"

#include <QJsonArray>

namespace tilewright::app {
QJsonArray scoreList(const std::vector<int>& scores) {
    QJsonArray list;
    std::ranges::copy(scores, std::back_inserter(list));
    return list;
}

void noteRefereeSteps(Replayed& account, int steps) {
    account.json["referee_steps"] = steps;
    if (steps > 0) {
        account.lines.insert(1, "  " + translated(engine::refereeNote(steps)));
    }
}

QString scoreLine(const std::vector<int>& scores) {
    QStringList numbers;
    for (const int score : scores) {
        numbers << QString::number(score);
    }
    return numbers.join(", ");
}

namespace {

QJsonArray awardsAmong(const carcassonne::State& state, const std::vector<carcassonne::Event>& events) {
    QJsonArray awards;
    for (const carcassonne::Event& event : events) {
        if (event.kind == carcassonne::EventKind::Scored) {
            awards.append(QJsonObject{{"player", event.seat + 1},
                                      {"points", event.points},
                                      {"source", QString::fromStdString(state.rules->sources[event.source].key)},
                                      {"reason", translated(reasonFor(state, event))}});
        }
    }
    return awards;
}

Replayed accountOf(const std::string& title, const carcassonne::Account& replay, int refereeSteps = 0) {
    const carcassonne::State& state = replay.game.state();
    Replayed account{.lines = {title.empty() ? QObject::tr("Untitled game") : translatedOwn(title)},
                     .legal = !replay.misplay};
    QJsonArray turns;
    for (const carcassonne::ReplayedTurn& turn : replay.turns) {
        turns.append(QJsonObject{{"player", turn.seat + 1},
                                 {"tile", QString::fromStdString(replay.game.rules()[turn.tile].tile->id.text)},
                                 {"cells", turn.cells},
                                 {"placements", turn.placements},
                                 {"scores", scoreList(turn.scores)},
                                 {"awards", awardsAmong(state, turn.events)}});
        account.lines << "  " + translated(Text(
                                    "Turn {}, {}: {}", turns.size(), playerName(turn.seat),
                                    Text::counted(turn.cells, "{} cell takes the tile", "{} cells take the tile")));
        for (const Text& entry : turn.log) {
            account.lines << "    " + translated(entry);
        }
        account.lines << "    " + QObject::tr("Scores: %1").arg(scoreLine(turn.scores));
    }
    account.json = {{"title", QString::fromStdString(title)},
                    {"legal", account.legal},
                    {"turns", turns},
                    {"final", scoreList(replay.finalScores)},
                    {"final_awards", awardsAmong(state, replay.endEvents)}};
    noteRefereeSteps(account, refereeSteps);
    if (replay.unplaced) {
        account.json["later_awards"] = awardsAmong(state, replay.unplaced->events);
        account.lines << "  " + QObject::tr("After that");
        for (const Text& entry : replay.unplaced->log) {
            account.lines << "    " + translated(entry);
        }
        account.lines << "    " + QObject::tr("Scores: %1").arg(scoreLine(replay.unplaced->scores));
    }
    if (const std::optional<engine::Misplay>& problem = replay.misplay) {
        account.json["problem"] = QJsonObject{{"turn", problem->turn}, {"message", translated(problem->reason)}};
        account.lines << "  " + translated(Text("Turn {} is illegal: {}", problem->turn, problem->reason));
        return account;
    }
    account.lines << "  " + (replay.game.isOver() ? QObject::tr("End of the game")
                                                  : QObject::tr("If the game ended here"));
    for (const carcassonne::Event& event : replay.endEvents) {
        account.lines << "    " + translated(describe(state, event));
    }
    account.lines << "    " + QObject::tr("Final scores: %1").arg(scoreLine(replay.finalScores));
    return account;
}

std::vector<Replayed> replayExamples(const carcassonne::Scenario& scenario, const carcassonne::Library& library) {
    const std::shared_ptr<const carcassonne::Rulebook> rules = compile(scenario, library);
    std::vector<Replayed> games;
    for (const Shared<carcassonne::Example>& example : scenario.examples) {
        games.push_back(accountOf(example->title, replay(rules, *example), refereeStepsIn(*example)));
    }
    return games;
}

Status reportGames(const Invocation& invocation, const QString& path, const std::vector<Replayed>& games) {
    const bool legal = std::ranges::all_of(games, &Replayed::legal);
    if (invocation.wantsJson()) {
        QJsonArray examples;
        std::ranges::transform(games, std::back_inserter(examples), &Replayed::json);
        print(QJsonObject{{"file", path}, {"legal", legal}, {"examples", examples}});
    } else {
        for (const Replayed& game : games) {
            print(game.lines.join('\n'));
        }
    }
    if (games.empty()) {
        tell(QObject::tr("%1 has no examples; the play table records them").arg(path));
    }
    return legal ? Status::Fine : Status::BreaksRule;
}

Status runReplay(const Invocation& invocation) {
    const QString path = invocation.files()[0];
    if (files::isJczGame(path)) {
        const files::Result<files::JczGame> game =
            files::readFile(path).and_then([&](const QByteArray& bytes) { return files::replayJcz(bytes, path); });
        return game ? reportGames(invocation, path, {accountOf(game->title, game->replay)})
                    : invocation.fail(game.error());
    }
    const std::optional<Input> input = invocation.load(path);
    if (!input) {
        return Status::Unusable;
    }
    const auto* tileSet = std::get_if<carcassonne::Scenario>(&input->file.scenario);
    return reportGames(invocation, path,
                       tileSet != nullptr ? replayExamples(*tileSet, input->library.of(*tileSet))
                                          : app::replayExamples(std::get<catan::Scenario>(input->file.scenario)));
}

} // namespace

Command replayCommand() {
    return {.name = "replay",
            .summary = QObject::tr("Play a scenario's examples, or a JCloisterZone game, turn by turn."),
            .arguments = "FILE",
            .run = runReplay};
}

} // namespace tilewright::app
