#include "views/print/carcassonne/traces.h"

#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/referee.h"
#include "model/carcassonne/play/scene.h"

#include <algorithm>
#include <iterator>

namespace tilewright::print {
namespace {

Traces::Journey journeyOf(const carcassonne::State& state, const carcassonne::PlacedFigure& from,
                          const carcassonne::PlacedFigure& to) {
    return {anchorOf(state, from), anchorOf(state, to), to.owner};
}

/// Adds the figure that a move puts on a feature to those that stand, since it may be scored before the next move.
void traceArrival(Traces& traces, std::vector<carcassonne::PlacedFigure>& standing, const carcassonne::State& state,
                  const carcassonne::Move& move) {
    const carcassonne::Rulebook& rules = *state.rules;
    const carcassonne::MoveRule& rule = rules.moves[move.kind];
    const carcassonne::PlacedFigure figure = figureFor(state, move);
    if (rule.target != carcassonne::Target::Place || figure.node == carcassonne::noNode ||
        figure.kind == carcassonne::noPiece || !rules.pieces[figure.kind].isFigure()) {
        return;
    }
    const auto last = std::ranges::find_if(traces.gone.rbegin(), traces.gone.rend(), [&](const auto& other) {
        return other.kind == figure.kind && other.owner == figure.owner;
    });
    if (move.figure != carcassonne::noFigure) {
        traces.journeys.push_back(journeyOf(state, state.figure(move.figure), figure));
        standing.erase(standing.begin() + move.figure);
    } else if (rule.bringsBack && last != traces.gone.rend()) {
        traces.journeys.push_back(journeyOf(state, *last, figure));
        traces.gone.erase(std::next(last).base());
    }
    standing.push_back(figure);
}

/// The same for a figure that a referee moves.
void traceRuling(Traces& traces, std::vector<carcassonne::PlacedFigure>& standing, const carcassonne::State& state,
                 const carcassonne::Move& move) {
    const std::optional<carcassonne::RefereeStep> step = refereeStepOf(state, move);
    if (!step || step->ruling != engine::Ruling::Move) {
        return;
    }
    const auto moved = std::ranges::find_if(standing, [&](const carcassonne::PlacedFigure& figure) {
        return state.rules->pieces[figure.kind].key == state.rules->referee.pieces[step->item].key &&
               figure.owner == step->seat && placeOf(state, figure) == step->from;
    });
    if (moved != standing.end()) {
        traces.journeys.push_back(
            journeyOf(state, *moved, {moved->kind, step->to.perch, step->seat, step->to.at, nodeAt(state, step->to)}));
        standing.erase(moved);
    }
}

bool looksAlike(const carcassonne::Exhibit& one, const carcassonne::Exhibit& other) {
    return one.look.motif == other.look.motif && one.look.emblem == other.look.emblem &&
           one.look.initials == other.look.initials;
}

/// The pieces that are nobody's and the only ones of their kind, with anchors that hold in any later state.
std::vector<carcassonne::Exhibit> lonersIn(const carcassonne::State& state) {
    const std::vector<carcassonne::Exhibit> all = sceneOf(state).pieces;
    std::vector<carcassonne::Exhibit> loners;
    for (carcassonne::Exhibit piece : all) {
        const auto isAlike = [&](const carcassonne::Exhibit& other) { return looksAlike(piece, other); };
        if (piece.owner != carcassonne::nobody || std::ranges::count_if(all, isAlike) > 1) {
            continue;
        }
        if (const auto* beside = std::get_if<carcassonne::Anchor::OnFigure>(&piece.anchor.spot)) {
            piece.anchor.spot = anchorOf(state, state.figure(beside->figure)).spot;
        }
        loners.push_back(std::move(piece));
    }
    return loners;
}

/// A piece that only makes room for another has not moved.
bool areApart(const carcassonne::Anchor& one, const carcassonne::Anchor& other) {
    const auto* room = std::get_if<carcassonne::Anchor::InRoom>(&one.spot);
    const auto* next = std::get_if<carcassonne::Anchor::InRoom>(&other.spot);
    return one.at != other.at || (next != nullptr && (room == nullptr || room->kind != next->kind));
}

} // namespace

void Traces::play(carcassonne::Game& game, const carcassonne::Move& move,
                  engine::Listener<carcassonne::Event>& listener) {
    const carcassonne::State& state = game.state();
    std::vector<carcassonne::PlacedFigure> standing(state.figures.begin(), state.figures.end());
    const std::vector<carcassonne::Exhibit> loners = lonersIn(state);
    traceArrival(*this, standing, state, move);
    traceRuling(*this, standing, state, move);
    game.play(move, &listener);
    std::ranges::copy_if(standing, std::back_inserter(gone),
                         [&](const carcassonne::PlacedFigure& figure) { return !state.figures.contains(figure); });
    for (const carcassonne::Exhibit& now : lonersIn(state)) {
        for (const carcassonne::Exhibit& was : loners) {
            if (looksAlike(was, now) && areApart(was.anchor, now.anchor)) {
                journeys.push_back({was.anchor, now.anchor});
            }
        }
    }
}

} // namespace tilewright::print
