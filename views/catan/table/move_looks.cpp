#include "views/catan/table/move_looks.h"

#include "model/catan/modules/text/texts.h"
#include "model/catan/play/display/wording.h"
#include "model/catan/play/record/record.h"
#include "model/document/labels.h"
#include "views/art/catan/geometry.h"
#include "views/art/strokes.h"
#include "views/catan/table/island_board.h"
#include "views/catan/table/island_icons.h"
#include "views/panels/icons.h"

namespace tilewright::views {
namespace {

using catan::Action;
using catan::PieceKind;
using catan::play::Step;

std::optional<PieceKind> piecePutDownBy(Action action) {
    using enum Action;
    static const std::map<Action, PieceKind> pieces{{Settlement, PieceKind::Settlement},
                                                    {Town, PieceKind::Town},
                                                    {City, PieceKind::City},
                                                    {Citadel, PieceKind::Citadel},
                                                    {Road, PieceKind::Road},
                                                    {Bridge, PieceKind::Road},
                                                    {Ship, PieceKind::Ship},
                                                    {MoveShip, PieceKind::Ship},
                                                    {Wall, PieceKind::Wall},
                                                    {DistrictWall, PieceKind::Wall},
                                                    {Recruit, PieceKind::Knight},
                                                    {MoveKnight, PieceKind::Knight},
                                                    {Retreat, PieceKind::Knight},
                                                    {Post, PieceKind::Knight},
                                                    {Ride, PieceKind::Knight},
                                                    {District, PieceKind::District}};
    const auto found = pieces.find(action);
    return found == pieces.end() ? std::nullopt : std::optional(found->second);
}

std::optional<art::HexMarker> figureMovedBy(Action action) {
    switch (action) {
    case Action::Robber:
        return art::HexMarker::Robber;
    case Action::Pirate:
        return art::HexMarker::Pirate;
    case Action::Barbarian:
        return art::HexMarker::Barbarian;
    case Action::Camp:
        return art::HexMarker::Camp;
    default:
        return std::nullopt;
    }
}

QIcon iconOfSprite(const art::Sprite& sprite) {
    return paintedIcon(art::boundsOf(sprite), [sprite](QPainter& painter) { art::draw(painter, sprite); });
}

/// Only a player's own turn has so many choices that they need sorting.
Text headingOf(const catan::play::Move& move, Step step) {
    using enum Action;
    const auto isAmong = [&](std::initializer_list<Action> actions) {
        return std::ranges::count(actions, move.action) > 0;
    };
    if (step == Step::Bargain) {
        return move.action == Give ? Text("Give one more") : move.action == Ask ? Text("Ask for one more") : Text();
    }
    if ((step != Step::Turn && step != Step::BeforeRoll && step != Step::SpecialBuild) ||
        isAmong({Roll, EndTurn, Done})) {
        return {};
    }
    if (isAmong({Play, HarbourTrade, BuyCard, KnightCard, Muster})) {
        return Text("Cards");
    }
    if (isAmong({FishRobber, FishPirate, FishSteal, FishResource, FishRoad, FishCard, Bribe, PassBoot})) {
        return Text("Fish");
    }
    if (isAmong({Offer, Buy})) {
        return move.action == Offer ? Text("Trade with a player") : Text("Buy with gold");
    }
    return Text("Build and move");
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
    using Kind = catan::play::Spot::Kind;
    if (spot.kind() == Kind::Edge) {
        const catan::play::Lane& lane = state.lanes[spot.edge()];
        return lane.owner != catan::play::nobody || lane.rider != catan::play::nobody;
    }
    return spot.kind() == Kind::Hex || state.sites[spot.corner()].owner != catan::play::nobody;
}

} // namespace

Choice choiceFor(const catan::play::Game& game, const catan::play::Move& move) {
    Choice choice{.heading = translated(headingOf(move, game.task().step)),
                  .label = capitalised(translated(labelOf(game, move)))};
    const catan::RecordedMove details = recordOf(game.tables(), move);
    if (const std::optional<PieceKind> piece = piecePutDownBy(move.action)) {
        choice.icon = iconOfSprite(art::PlayerPiece{*piece, game.decider() + 1});
    } else if (const std::optional<art::HexMarker> figure = figureMovedBy(move.action)) {
        choice.icon = iconOfSprite(*figure);
    } else if (details.good) {
        choice.icon = iconOf(*details.good);
    } else if (details.player) {
        choice.icon = iconOfSprite(art::PlayerPiece{PieceKind::Settlement, *details.player});
    } else if (details.card) {
        choice.tip = translated(cardText(game.tables().scenario, *details.card));
    }
    constexpr std::array pictured{Action::Give, Action::Ask, Action::Buy, Action::Offer, Action::Discard, Action::Take};
    if (std::ranges::count(pictured, move.action) > 0) {
        choice.look = Choice::Look::Picture;
        choice.iconSize = {30, 30};
    } else if (move.action == Action::Roll || move.action == Action::EndTurn || move.action == Action::Done) {
        choice.look = Choice::Look::Main;
    }
    return choice;
}

Spot spotFor(const catan::play::Game& game, const catan::play::Move& move, bool arriving) {
    const bool picksUp = isSomewhere(move.to) && !arriving;
    const catan::play::Spot where = arriving ? move.to : move.at;
    const catan::Place place = *game.tables().placeOf(where);
    Spot spot{.shape = shapeOf(place),
              .label = capitalised(translated(picksUp ? labelOf(game, move) : describe(game, move))),
              .tinted = isOccupied(game.state(), where)};
    if (spot.tinted && !std::holds_alternative<catan::Cell>(place)) {
        spot.shape = art::disc(13, art::positionOf(place));
    }
    if (const std::optional<PieceKind> piece = piecePutDownBy(move.action); piece && !picksUp) {
        spot.preview = [ghost = catan::Piece{game.decider() + 1, *piece, place}](QPainter& painter) {
            standPiece(painter, {ghost});
        };
    } else if (const std::optional<art::HexMarker> figure = figureMovedBy(move.action)) {
        spot.preview = [figure, at = art::positionOf(place)](QPainter& painter) {
            const art::PainterScope scope(painter);
            painter.translate(at - QPointF(22, 0));
            art::draw(painter, *figure);
        };
    }
    return spot;
}

} // namespace tilewright::views
