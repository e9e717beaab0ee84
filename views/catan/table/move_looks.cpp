#include "views/catan/table/move_looks.h"

#include "model/catan/modules/texts.h"
#include "model/catan/play/record.h"
#include "model/catan/play/wording.h"
#include "model/document/labels.h"
#include "views/art/catan/geometry.h"
#include "views/art/catan/looks.h"
#include "views/art/catan/standing_pieces.h"
#include "views/art/strokes.h"
#include "views/catan/table/island_board.h"
#include "views/catan/table/island_icons.h"

namespace tilewright::views {
namespace {

using catan::play::Button;
using catan::play::MoveRule;

catan::play::MoveLook lookOf(const catan::play::Rulebook& rules, const catan::play::Move& move) {
    const MoveRule& rule = rules.moves[move.action];
    if (rule.lookOf) {
        return rule.lookOf(move);
    }
    return {rule.piece ? rules.pieces[*rule.piece].look : rule.look,
            rule.form.good ? std::optional(move.good) : std::nullopt,
            rule.form.card ? cardText(rules.scenario, rules.cards[move.card]) : Text(), move.seat,
            rule.piece ? rules.pieces[*rule.piece].name : Text()};
}

QPainterPath shapeOf(const catan::Place& place) {
    const QPointF at = art::positionOf(place);
    if (const auto* edge = std::get_if<catan::Edge>(&place)) {
        QPainterPath bar;
        bar.addRoundedRect(QRectF(-11, -3.2, 22, 6.4), 3.2, 3.2);
        return QTransform::fromTranslate(at.x(), at.y()).rotate(art::degreesOf(edge->canonical().side)).map(bar);
    }
    return std::holds_alternative<catan::Cell>(place) ? art::closedPath(art::hexagon(-11).translated(at))
                                                      : art::disc(6.5, at);
}

bool isOccupied(const catan::play::State& state, catan::play::Spot spot) {
    using Kind = catan::SpotKind;
    if (spot.kind() == Kind::Edge) {
        const catan::play::Lane& lane = state.lanes[spot.edge()];
        return lane.owner != catan::play::nobody || lane.laden;
    }
    return spot.kind() == Kind::Hex || state.sites[spot.corner()].owner != catan::play::nobody;
}

} // namespace

Choice choiceFor(const catan::play::Game& game, const catan::play::Move& move) {
    const catan::play::Rulebook& rules = game.rules();
    const MoveRule& rule = rules.moves[move.action];
    // Only a turn and an offer have so many choices that they need sorting.
    const bool isSorted = game.step().kind == engine::StepKind::Lasting;
    Choice choice{.heading = isSorted ? translated(Text(rule.heading.c_str())) : QString(),
                  .label = capitalised(translated(labelOf(game, move)))};
    const catan::play::MoveLook shown = lookOf(rules, move);
    if (!std::holds_alternative<std::monostate>(shown.look)) {
        choice.icon = iconOf(shown.look, game.decider() + 1, spokenWords(shown.name));
    } else if (shown.good) {
        choice.icon = iconOf(rules.goods[*shown.good]);
    } else if (shown.seat != catan::play::nobody) {
        choice.icon = iconOf(catan::PieceKind::Settlement, shown.seat + 1);
    }
    choice.tip = translated(shown.tip);
    choice.move = game.step().isTurn ? std::optional<AnyMove>(move) : std::nullopt;
    if (rule.button == Button::Picture) {
        choice.look = Choice::Look::Picture;
        choice.iconSize = {30, 30};
    } else if (rule.button == Button::Main) {
        choice.look = Choice::Look::Main;
    }
    return choice;
}

Spot spotOn(const catan::play::State& state, catan::play::Spot where) {
    const catan::Place place = *state.rules->placeOf(where);
    const bool isTaken = isOccupied(state, where);
    const bool surrounds = isTaken && !std::holds_alternative<catan::Cell>(place);
    return {.shape = surrounds ? art::disc(13, art::positionOf(place)) : shapeOf(place), .tinted = isTaken};
}

Spot spotFor(const catan::play::Game& game, const catan::play::Move& move, bool arriving) {
    const bool picksUp = isSomewhere(move.to) && !arriving;
    const catan::play::Spot where = arriving ? move.to : move.at;
    const catan::Place place = *game.rules().placeOf(where);
    Spot spot = spotOn(game.state(), where);
    spot.label = capitalised(translated(picksUp ? labelOf(game, move) : describe(game, move)));
    const MoveRule& rule = game.rules().moves[move.action];
    const catan::play::MoveLook shown = lookOf(game.rules(), move);
    if (rule.piece && !picksUp) {
        spot.preview = [shown, ghost = catan::play::StandingPiece{game.decider(), *rule.piece, place}](
                           QPainter& painter) { art::standPiece(painter, shown.look, ghost, spokenWords(shown.name)); };
    } else if (!rule.piece) {
        spot.preview = [shown, at = art::positionOf(place)](QPainter& painter) {
            const art::PainterScope scope(painter);
            painter.translate(at - QPointF(22, 0));
            art::drawLook(painter, shown.look, 0, {}, false, spokenWords(shown.name));
        };
    }
    return spot;
}

} // namespace tilewright::views
