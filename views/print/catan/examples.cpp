#include "model/catan/games.h"
#include "model/catan/modules/base/base.h"
#include "model/catan/modules/own/own.h"
#include "model/catan/play/standing.h"
#include "model/catan/play/wording.h"
#include "views/print/catan/island.h"
#include "views/print/text/worked_example.h"

namespace tilewright::print {
namespace {

namespace play = catan::play;

/// Of a longer game, only the last turns are told, and those that a referee stepped into.
constexpr std::size_t lastTurnsTold = 8;

catan::Scenario tableAfter(const play::Game& game) {
    const play::Standing standing = standingOf(game.state());
    catan::Scenario shown = standing.map;
    for (const play::StandingPiece& each : standing.pieces) {
        if (const auto* kind = std::get_if<catan::PieceKind>(&game.rules().pieces[each.piece].look)) {
            shown.pieces.push_back({each.seat + 1, *kind, each.place});
        }
        for (const rules::Thing* thing : catan::own::thingsOf(game.rules().scenario)) {
            if (catan::own::keyFor(*thing) == game.rules().pieces[each.piece].key) {
                shown.markers.insert(shown.markers.begin(),
                                     {.thing = thing->id, .place = each.place, .player = each.seat + 1});
            }
        }
    }
    shown.noStart.clear();
    // Off the board he has a cell far away, which the picture would shrink to take in.
    if (game.state().robber() == play::noHex) {
        shown.options.setValue(catan::base::robber, 0);
    }
    return shown;
}

std::vector<Prose> storyOf(const engine::Replay<play::Game>& replay) {
    struct Turn {
        Prose story;
        bool isRefereed = false;
    };
    // A game with nothing to draft is in its first turn before any move.
    std::vector<Turn> turns{
        {bold(replay.start.turn() == 0 ? QObject::tr("Set-up.") : translated(Text("Turn {}.", 1)))}};
    replay.retell([&](const play::Game& game, const std::vector<play::Event>& events) {
        for (const play::Event& event : events) {
            if (event.what == play::Happening::TurnBegan) {
                turns.push_back({bold(translated(Text("Turn {}.", event.amount)))});
                continue;
            }
            // Of the set-up, the picture tells all but what a referee did.
            const bool isRuling = event.what == play::Happening::Refereed;
            const QString sentence = capitalised(describe(game.rules(), event));
            if (!sentence.isEmpty() && (turns.size() > 1 || replay.start.turn() > 0 || isRuling)) {
                turns.back().story.append(' ' + sentence + (sentence.endsWith('.') ? "" : "."));
                turns.back().isRefereed |= isRuling;
            }
        }
    });
    // A turn that has only begun has nothing to tell.
    std::erase_if(turns, [](const Turn& turn) { return turn.story.stresses.size() == 1; });
    std::vector<Prose> told;
    for (std::size_t index = 0; index < turns.size(); ++index) {
        if (turns[index].isRefereed || index + lastTurnsTold >= turns.size()) {
            told.push_back(turns[index].story);
        }
    }
    return told;
}

} // namespace

void writeExamples(Flow& flow, Island& island) {
    if (island.scenario.examples.empty()) {
        return;
    }
    flow.paragraph(QObject::tr("Each picture shows the board after the last move. Pieces carry their player's number."),
                   {.size = 2.7, .colour = quiet});
    flow.keepWithNext();
    for (const Shared<catan::Example>& example : island.scenario.examples) {
        const auto replay = play::replay(island.scenario, *example);
        std::vector<Prose> story = replay ? storyOf(*replay) : std::vector<Prose>();
        if (const int steps = refereeStepsIn(*example); steps > 0) {
            story.insert(story.begin(), refereeNoteFor(steps));
        }
        if (!replay || replay->misplay) {
            story.push_back(headed(QObject::tr("Not allowed"),
                                   translated(replay ? replay->misplay->reason : replay.error()), ": "));
        }
        if (replay) {
            story.push_back(
                headed(QObject::tr("Points"), translated(scoresInWords(engine::pointsOf(replay->game))), ": "));
        }
        const Illustration board = replay ? island.tableauOf(tableAfter(replay->game)).whole() : island.overview();
        writeWorkedExample(flow, example->title, board, 0.26, story);
    }
}

} // namespace tilewright::print
