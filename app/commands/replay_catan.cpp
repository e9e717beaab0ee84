#include "app/commands/replay.h"
#include "model/catan/games.h"
#include "model/catan/play/wording.h"
#include "model/files/files.h"

namespace tilewright::app {
namespace {

Replayed accountOfCatanGame(const catan::Scenario& scenario, const catan::Example& example) {
    using catan::play::Happening;
    const auto replay = catan::play::replay(scenario, example);
    const std::optional<engine::Misplay> misplay = replay ? replay->misplay : engine::Misplay{.reason = replay.error()};
    const QString title = QString::fromStdString(example.title);
    Replayed account{.lines = {title.isEmpty() ? QObject::tr("Untitled game") : translatedOwn(example.title)},
                     .legal = !misplay};
    QJsonArray turns;
    const auto tell = [&](const catan::play::Game& game, const std::vector<catan::play::Event>& events) {
        for (const catan::play::Event& event : events) {
            const bool opensTurn = event.what == Happening::TurnBegan;
            if (const Text line = describe(game.rules(), event); !line.empty()) {
                account.lines << (opensTurn ? "  " : "    ") + translated(line);
            }
            if ((opensTurn && event.amount > 1) || event.what == Happening::Won) {
                turns.append(QJsonObject{{"player", turns.size() % example.players + 1},
                                         {"scores", scoreList(engine::pointsOf(game))}});
            }
        }
    };
    if (replay) {
        replay->retell(tell);
    }
    const std::vector<int> last = replay ? engine::pointsOf(replay->game) : std::vector<int>();
    account.json = {{"title", title}, {"legal", account.legal}, {"turns", turns}, {"final", scoreList(last)}};
    noteRefereeSteps(account, refereeStepsIn(example));
    if (misplay) {
        account.json["problem"] = QJsonObject{{"turn", misplay->turn}, {"message", translated(misplay->reason)}};
        account.lines << "  " + translated(Text("Turn {} is illegal: {}", misplay->turn, misplay->reason));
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
