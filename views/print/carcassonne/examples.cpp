#include "model/carcassonne/modules/compile.h"
#include "model/carcassonne/play/narration.h"
#include "views/print/carcassonne/example_diagram.h"
#include "views/print/text/worked_example.h"

namespace tilewright::print {
namespace {

/// Of a longer game, only the turns that score are told, and those that a referee stepped into.
constexpr std::size_t mostTurnsTold = 12;

Text accountOf(const carcassonne::ReplayedTurn& turn) {
    Text account;
    for (const Text& line : turn.log) {
        account = sentences({account, Text("{}.", line)});
    }
    return account;
}

void writeExample(Flow& flow, TileBox& box, const std::shared_ptr<const carcassonne::Rulebook>& rules,
                  const carcassonne::Example& example) {
    const carcassonne::Account replay = carcassonne::replay(rules, example);
    std::vector<Prose> lines;
    if (const int steps = refereeStepsIn(example); steps > 0) {
        lines.push_back(refereeNoteFor(steps));
    }
    for (std::size_t index = 0; index < replay.turns.size(); ++index) {
        const carcassonne::ReplayedTurn& turn = replay.turns[index];
        const bool scores =
            std::ranges::count(turn.events, carcassonne::EventKind::Scored, &carcassonne::Event::kind) > 0;
        if (scores || turn.isRefereed || replay.turns.size() <= mostTurnsTold) {
            lines.push_back(
                headed(QString::number(index + 1), translated(Text("{}: {}", playerName(turn.seat), accountOf(turn)))));
        }
    }
    if (replay.unplaced) {
        lines.push_back(headed(QObject::tr("After that"), translated(accountOf(*replay.unplaced)), ": "));
    }
    if (replay.misplay) {
        lines.push_back(headed(QObject::tr("Not allowed"), translated(Text("{}.", replay.misplay->reason)), ": "));
    }
    const std::vector<int> scores = replay.unplaced        ? replay.unplaced->scores
                                    : replay.turns.empty() ? replay.game.scores()
                                                           : replay.turns.back().scores;
    lines.push_back(headed(QObject::tr("Scores"), translated(scoresInWords(scores)), ": "));
    Text ending;
    for (const carcassonne::Event& event : replay.endEvents) {
        ending = sentences({ending, when(event.kind == carcassonne::EventKind::Scored,
                                         Text("{}.", describe(replay.game.state(), event)))});
    }
    if (!ending.empty()) {
        lines.push_back(headed(replay.game.isOver() ? QObject::tr("At the end") : QObject::tr("If the game ended now"),
                               translated(sentences({ending, Text("Totals: {}", scoresInWords(replay.finalScores))})),
                               ": "));
    }
    writeWorkedExample(flow, example.title, diagramOf(box, rules, replay), 0.55, lines);
}

} // namespace

void writeExamples(Flow& flow, TileBox& box) {
    if (box.scenario.examples.empty()) {
        return;
    }
    flow.paragraph(QObject::tr("Each picture shows the table after the last turn, and white discs number the turns. "
                               "Figures carry their player's number: a pale one has left the table, and a curved line "
                               "shows the way that one came. A place such as 2,0 is a column and a row."),
                   {.size = 2.7, .colour = quiet});
    flow.keepWithNext();
    const std::shared_ptr<const carcassonne::Rulebook> rules = compile(box.scenario, box.library);
    for (const Shared<carcassonne::Example>& example : box.scenario.examples) {
        writeExample(flow, box, rules, *example);
    }
}

} // namespace tilewright::print
