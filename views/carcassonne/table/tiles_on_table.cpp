#include "views/carcassonne/table/tiles_on_table.h"

#include "model/carcassonne/bots/greedy.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/record.h"
#include "model/document/labels.h"
#include "views/carcassonne/table/table_pieces.h"

namespace tilewright::views {
namespace {

using carcassonne::Event;
using carcassonne::EventKind;
using carcassonne::Move;
using carcassonne::MoveKind;
using carcassonne::State;
using carcassonne::Step;

std::optional<LogLine> lineFor(const State& state, const Move& move) {
    if (move.kind == MoveKind::Draw) {
        return LogLine{
            translated(Text("{} draws {}", carcassonne::playerName(state.inTurn), *(*state.rules)[move.value].tile)),
            state.inTurn, true};
    }
    if (move.kind == MoveKind::Pass && state.step != Step::Bid) {
        return std::nullopt;
    }
    const Text what = describe(state, move);
    const bool byAnother = state.decider != state.inTurn || move.kind == MoveKind::PlaceAbbey;
    return LogLine{translated(byAnother ? Text("{}: {}", carcassonne::playerName(state.decider), what) : what),
                   state.decider, move.kind == MoveKind::PlaceAbbey};
}

LogLine lineFor(const State& state, const Event& event) {
    const bool forAll = event.kind == EventKind::GameOver || event.kind == EventKind::EyeMoved ||
                        event.kind == EventKind::PairJoined || event.kind == EventKind::ArrowFellBack;
    return {translated(describe(state, event)), forAll ? std::nullopt : std::optional(event.seat),
            event.kind == EventKind::Scored || event.kind == EventKind::GameOver};
}

std::vector<Holding> holdingsOf(const State& state, int seat) {
    using art::TablePiece;
    const carcassonne::Player& player = state.player(seat);
    std::vector<Holding> holdings;
    for (const carcassonne::FigureKind kind : every<carcassonne::FigureKind>) {
        if (state.rules->stock[kind] > 0) {
            holdings.push_back({titleOf(kind), player.supply[kind], iconOf(art::pieceFor(kind), seat)});
        }
    }
    const auto add = [&](const Text& name, int count, std::optional<TablePiece> piece = std::nullopt) {
        if (count > 0) {
            holdings.push_back({capitalised(translated(name)), count, piece ? iconOf(*piece, seat) : QIcon()});
        }
    };
    add(Text("tower blocks"), player.towerBlocks, TablePiece::TowerBlock);
    add(Text("bridges"), player.bridges, TablePiece::Bridge);
    add(Text("castles"), player.castles, TablePiece::Castle);
    for (std::size_t good = 0; good < player.goods.size(); ++good) {
        add(Text("{}", carcassonne::tradeGoods[good]), player.goods[good],
            std::array{TablePiece::WineToken, TablePiece::GrainToken, TablePiece::ClothToken}[good]);
    }
    add(Text("abbey"), player.abbeys);
    add(Text("prisoner"), static_cast<int>(std::ranges::count(state.prisoners, seat, &carcassonne::Absentee::jailer)));
    if (player.lot) {
        add(Text("{}", *(*state.rules)[*player.lot].tile), 1);
    }
    return holdings;
}

} // namespace

// A tile is always shown before it goes, even if it has one place or none, and a player may always bid more.
bool TilesOnTable::isAlwaysAsked() const {
    const Step step = state().step;
    return step == Step::Place || (state().bazaar.takesBids && (step == Step::Bid || step == Step::ChooseLot));
}

std::optional<LogLine> TilesOnTable::note(const Move& move) {
    if (move.kind == MoveKind::PlaceTile || move.kind == MoveKind::PlaceAbbey) {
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
    ended.finish();
    std::vector<ScoreItem> items;
    for (const Event& event : ended.events()) {
        if (event.kind == EventKind::Scored && event.seat == seat) {
            items.push_back(
                {translated(Text("If the game ended now: {}", reasonFor(ended.state(), event))), event.points});
        }
    }
    return items;
}

SeatSummary TilesOnTable::summaryOf(int seat) const {
    int coming = 0;
    for (const ScoreItem& item : prospectsOf(seat)) {
        coming += item.points;
    }
    const int points = state().player(seat).score;
    return {points, coming > 0 ? QString("(+%1)").arg(coming) : QString(), holdingsOf(state(), seat),
            game().winners().contains(static_cast<engine::Seat>(seat))};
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

} // namespace tilewright::views
