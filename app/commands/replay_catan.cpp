#include "app/commands/replay.h"
#include "model/catan/play/display/wording.h"
#include "model/catan/play/record/record.h"
#include "model/files/files.h"

namespace tilewright::app {
namespace {

Replayed accountOfCatanGame(const catan::Scenario& scenario, const catan::Example& example) {
    catan::play::EventLog log;
    const catan::play::Replay replay = catan::play::replay(scenario, example, &log);
    const QString title = QString::fromStdString(example.title);
    Replayed account{.lines = {title.isEmpty() ? QObject::tr("Untitled game") : title}, .legal = !replay.refusal};
    for (const catan::play::Event& event : log.events) {
        account.lines << (event.what == catan::play::Happening::TurnBegan ? "  " : "    ") +
                             translated(describe(replay.game->tables(), event));
    }
    QJsonArray turns;
    for (const std::vector<int>& points : replay.turns) {
        turns.append(QJsonObject{{"player", turns.size() % example.players + 1}, {"scores", scoreList(points)}});
    }
    const std::vector<int> last = replay.game ? pointsOf(replay.game->state()) : std::vector<int>();
    account.json = {{"title", title}, {"legal", account.legal}, {"turns", turns}, {"final", scoreList(last)}};
    if (const std::optional<catan::play::Refusal>& refusal = replay.refusal) {
        account.json["problem"] = QJsonObject{{"turn", refusal->turn}, {"message", translated(refusal->reason)}};
        account.lines << "  " + translated(Text("Turn {} is illegal: {}", refusal->turn, refusal->reason));
    } else {
        account.lines << "  " + QObject::tr("Points: %1").arg(scoreLine(last));
    }
    return account;
}

} // namespace

std::vector<Replayed> replayExamples(const catan::Scenario& scenario) {
    std::vector<Replayed> games;
    for (const Shared<catan::Example>& example : scenario.examples) {
        games.push_back(accountOfCatanGame(scenario, *example));
    }
    return games;
}

} // namespace tilewright::app
