#include "views/carcassonne/table/tiles_on_table.h"

#include "model/carcassonne/bots/greedy.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/record.h"
#include "model/carcassonne/play/referee.h"
#include "model/carcassonne/play/scene.h"
#include "model/carcassonne/play/wares.h"
#include "model/document/labels.h"
#include "views/carcassonne/table/squares.h"
#include "views/carcassonne/table/table_pieces.h"
#include "views/panels/play/price_tag.h"

namespace tilewright::views {
namespace {

using carcassonne::Event;
using carcassonne::EventKind;
using carcassonne::Move;
using carcassonne::MoveKind;
using carcassonne::State;
using carcassonne::Step;

QPainterPath tilesOf(const State& state, const Move& move) {
    if (!state.rules->hasCell(move)) {
        return {};
    }
    QPainterPath tile;
    tile.addRect(squares::squareOf(move.at));
    return tile;
}

QPainterPath tilesOf(const carcassonne::RefereeStep& step) {
    QPainterPath tiles;
    tiles.setFillRule(Qt::WindingFill);
    if (liftsPiece(step.ruling)) {
        tiles.addRect(squares::squareOf(step.from.at));
    }
    if (setsPieceDown(step.ruling)) {
        tiles.addRect(squares::squareOf(step.to.at));
    }
    return tiles.simplified();
}

/// A score is about every tile of its feature.
QPainterPath tilesOf(const State& state, const Event& event) {
    QPainterPath tiles;
    tiles.setFillRule(Qt::WindingFill);
    for (const carcassonne::Laid& tile : state.board.tiles()) {
        bool isMeant = event.at == tile.at;
        for (const carcassonne::Node node : tile.nodes()) {
            isMeant =
                isMeant || (event.worth.node != carcassonne::noNode && state.board.areJoined(node, event.worth.node));
        }
        if (isMeant) {
            tiles.addRect(squares::squareOf(tile.at));
        }
    }
    return tiles.simplified();
}

std::optional<LogLine> lineFor(const State& state, const Move& move) {
    if (const std::optional<carcassonne::RefereeStep> step = refereeStepOf(state, move)) {
        return LogLine{translated(describe(state, move)),
                       step->seat == carcassonne::nobody ? std::nullopt : std::optional<int>(step->seat), false,
                       tilesOf(*step)};
    }
    const Text who = playerName(state.decider());
    if (move.kind == MoveKind::Draw) {
        return LogLine{translated(Text("{} draws {}", who, *(*state.rules)[move.tile].tile)), state.decider(), true};
    }
    if (move.kind == MoveKind::Pass && !state.rules->steps[state.task.step].tellsPass) {
        return std::nullopt;
    }
    const Text what = describe(state, move);
    const bool opensTurn = state.rules->laysTile(move) && move.kind != MoveKind::PlaceTile;
    const bool namesPlayer = opensTurn || state.decider() != state.inTurn;
    return LogLine{translated(namesPlayer ? Text("{}: {}", who, what) : what), state.decider(), opensTurn,
                   tilesOf(state, move)};
}

LogLine lineFor(const State& state, const Event& event) {
    return {translated(describe(state, event)),
            event.seat == carcassonne::nobody ? std::nullopt : std::optional<int>(event.seat),
            event.kind == EventKind::Scored || event.kind == EventKind::GameOver, tilesOf(state, event)};
}

std::vector<Holding> holdingsOf(const State& state, carcassonne::Seat seat) {
    std::vector<Holding> figures;
    std::vector<Holding> others;
    for (const carcassonne::PieceKind kind : state.rules->pieces.ids()) {
        const carcassonne::PieceRule& piece = state.rules->pieces[kind];
        const int count = state.supply(seat, kind);
        if (piece.isPlayers() && piece.stock.most() > 0) {
            figures.push_back({capitalised(translated(piece.name)), count, iconOf(piece.look, seat)});
        } else if (count > 0) {
            others.push_back({capitalised(translated(piece.several())), count, iconOf(piece.look, seat)});
        }
    }
    for (const carcassonne::Scene::Holding& held : sceneOf(state).holdings) {
        if (held.seat == seat && held.count > 0) {
            others.push_back({capitalised(translated(held.name)), held.count, iconOf(held.look, seat)});
        }
    }
    std::ranges::move(others, std::back_inserter(figures));
    return figures;
}

} // namespace

// A tile is always shown before it goes, even if it has one place or none.
bool TilesOnTable::isAlwaysAsked() const {
    return game().step() == Step::Place;
}

std::optional<LogLine> TilesOnTable::note(const Move& move) {
    if (state().rules->laysTile(move)) {
        lastLayer_ = seat();
        latestScores_.clear();
    }
    return lineFor(state(), move);
}

LogLine TilesOnTable::note(const Event& event) {
    if (event.kind == EventKind::Scored) {
        scores_.push_back(event);
        latestScores_.push_back(event);
    }
    return lineFor(state(), event);
}

std::vector<ScoreItem> TilesOnTable::prospectsOf(int seat) const {
    if (game().isOver()) {
        return {};
    }
    carcassonne::Game ended = game();
    engine::EventLog<Event> heard;
    ended.finish(&heard);
    std::vector<ScoreItem> items;
    for (const Event& event : heard.events) {
        if (event.kind == EventKind::Scored && event.seat == seat) {
            items.push_back(
                {translated(Text("If the game ended now: {}", reasonFor(ended.state(), event))), event.points});
        }
    }
    return items;
}

LogLine TilesOnTable::account(const AnyMove& move) const {
    const Move& made = std::get<Move>(move);
    return {translated(describe(state(), made)), seat(), false, tilesOf(state(), made)};
}

SeatSummary TilesOnTable::summaryOf(int seat) const {
    int coming = 0;
    for (const ScoreItem& item : prospectsOf(seat)) {
        coming += item.points;
    }
    const auto own = static_cast<carcassonne::Seat>(seat);
    return {game().pointsOf(own), coming > 0 ? QString("(+%1)").arg(coming) : QString(), holdingsOf(state(), own),
            game().winners().contains(own)};
}

std::vector<ScoreItem> TilesOnTable::scoreOf(int seat) const {
    std::vector<ScoreItem> items;
    for (const Event& score : scores_) {
        if (score.seat == seat) {
            items.push_back({capitalised(translated(reasonFor(state(), score))), score.points});
        }
    }
    std::ranges::move(prospectsOf(seat), std::back_inserter(items));
    return items;
}

std::vector<PriceTag> TilesOnTable::pricesFor(int seat) const {
    std::vector<PriceTag> tags;
    for (const carcassonne::Ware& ware : waresFor(state(), static_cast<carcassonne::Seat>(seat))) {
        tags.push_back(tagOf(ware, [&](const carcassonne::Look& look) { return iconOf(look, seat); }));
    }
    return tags;
}

} // namespace tilewright::views
