#include "model/catan/play/display/standing.h"
#include "model/catan/play/display/wording.h"
#include "model/catan/play/record/record.h"
#include "views/print/catan/island.h"
#include "views/print/text/rule_sheet.h"

namespace tilewright::print {
namespace {

namespace play = catan::play;

/// Of a longer game, only the last turns are told.
constexpr std::size_t lastTurnsTold = 8;

catan::Scenario tableAfter(const play::Game& game) {
    play::Standing standing = standingOf(game.state());
    catan::Scenario shown = game.tables().scenario;
    shown.hexes = std::move(standing.hexes);
    shown.robber = standing.robber;
    shown.pirate = standing.pirate;
    shown.noStart.clear();
    shown.pieces.clear();
    for (const play::StandingPiece& each : standing.pieces) {
        shown.pieces.push_back(each.piece);
    }
    return shown;
}

std::vector<Prose> storyOf(const play::Game& game, const std::vector<play::Event>& events) {
    std::vector<Prose> turns;
    for (const play::Event& event : events) {
        if (event.what == play::Happening::TurnBegan) {
            turns.push_back(bold(translated(Text("Turn {}.", event.amount))));
        } else if (!turns.empty()) {
            const QString sentence = capitalised(describe(game.tables(), event));
            turns.back().append(' ' + sentence + (sentence.endsWith('.') ? "" : "."));
        }
    }
    // A turn that has only begun has nothing to tell.
    std::erase_if(turns, [](const Prose& turn) { return turn.stresses.size() == 1; });
    if (turns.size() > lastTurnsTold) {
        turns.erase(turns.begin(), turns.end() - lastTurnsTold);
    }
    return turns;
}

} // namespace

void writeExamples(Flow& flow, Island& island) {
    if (island.scenario.examples.empty()) {
        return;
    }
    flow.chapter(QObject::tr("Examples"), 1);
    flow.paragraph(QObject::tr("Each picture shows the board after the last move. Pieces carry their player's number."),
                   {.size = 2.7, .colour = quiet});
    flow.keepWithNext();
    for (const Shared<catan::Example>& example : island.scenario.examples) {
        play::EventLog log;
        const play::Replay replay = play::replay(island.scenario, *example, &log);
        std::vector<Prose> story = replay.game ? storyOf(*replay.game, log.events) : std::vector<Prose>();
        if (replay.refusal) {
            story.push_back(headed(QObject::tr("Not allowed"), translated(replay.refusal->reason), ": "));
        }
        if (replay.game) {
            std::vector<int> points;
            for (const play::Seat seat : replay.game->state().seats()) {
                const std::vector<play::ScoreLine> lines = scoreOf(replay.game->state(), seat);
                points.push_back(std::transform_reduce(lines.begin(), lines.end(), 0, std::plus(),
                                                       [](const play::ScoreLine& line) { return line.points; }));
            }
            story.push_back(headed(QObject::tr("Points"), translated(scoresInWords(points)), ": "));
        }
        const Illustration board = replay.game ? island.tableauOf(tableAfter(*replay.game)).whole() : island.overview();
        writeWorkedExample(flow, example->title, board, 0.26, story);
    }
}

} // namespace tilewright::print
