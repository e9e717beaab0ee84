#include "model/carcassonne/bots/outlook.h"
#include "model/carcassonne/modules/abbey_and_mayor/abbey_and_mayor.h"
#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/scoring.h"

#include <algorithm>
#include <utility>

namespace tilewright::carcassonne::abbey {
namespace {

/// The field at the north-west corner of a cell, if all four tiles there are open field.
Node fieldAtCorner(const Board& board, Cell cell) {
    // Clockwise from the cell itself, each with the side that starts at the corner.
    constexpr std::array<std::pair<Cell, Side>, 4> tiles{
        {{{0, 0}, Side::N}, {{-1, 0}, Side::E}, {{-1, -1}, Side::S}, {{0, -1}, Side::W}}};
    Node first = noNode;
    for (const auto& [step, side] : tiles) {
        const Laid* tile = board.tileAt(cell + step);
        if (tile == nullptr) {
            return noNode;
        }
        const Face& face = tile->face();
        const auto after = static_cast<HalfSide>(2 * indexOf(side));
        if (face.fieldParts[after] == noPart || face.fieldParts[after] != face.fieldParts[stepped(after, -1)]) {
            return noNode;
        }
        first = first == noNode ? tile->node(face.fieldParts[after]) : first;
    }
    return first;
}

class Barns {
public:
    Barns(const Options& chosen, Rulebook& book)
        : barn_(book.pieces.at("barn")), mayShare_(chosen[sharedBarns]),
          newBarn_(book.slotForTile<std::optional<Node>>()),
          placed_(book.occasions.add({"barn-placed", "a field by {}, as a barn was built"})),
          joined_(book.occasions.add({"barn-joined", "a field by {}, as it joined a barn"})),
          atEnd_(book.occasions.add({"barn", "a barn by {}", false})),
          source_(book.sources.add({"barn", Text("barns")})) {
        PerchRule corner = cornerPerch();
        corner.isSafe = true;
        corner.rate = method<&Barns::rate>(this);
        corner.takes = [this](const State& state, PieceKind piece, Cell at) {
            return piece == barn_ && fieldAtCorner(state.board, at) != noNode;
        };
        corner.nodeUnder = [](const State& state, Cell at) { return fieldAtCorner(state.board, at); };
        corner_ = book.perches.add(std::move(corner));
        build_ = book.moves.add({.key = "place-barn",
                                 .title = Text("Place the barn"),
                                 .target = Target::Place,
                                 .piece = barn_,
                                 .describe = worded("Build the barn on the north-west corner of {}", blank::cell),
                                 .play = method<&Barns::build>(this)});
        book.steps[Step::Act].offer.add(method<&Barns::offer>(this));
        book.steps[Step::Score].run.add(method<&Barns::evictFarmers>(this));
        book.steps[Step::End].run.add(method<&Barns::score>(this));
        book.hooks.appraise.add([this](const State&, Worth& worth) {
            worth.rate = worth.occasion == atEnd_ ? 4 : worth.occasion == joined_ ? 1 : worth.rate;
        });
        book.hooks.foreseeFeature.add(method<&Barns::foresee>(this));
    }

private:
    bool hasBarn(const State& state, Node node) const {
        return state.board.region(node).kind == FeatureKind::Field &&
               anyFigureOn(state, node, [this](const PlacedFigure& figure) { return figure.kind == barn_; });
    }

    void offer(const State& state, Moves& moves) const {
        if (state.supply(state.inTurn, barn_) == 0) {
            return;
        }
        for (const Cell step : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}, Cell{1, 1}}) {
            const Node field = fieldAtCorner(state.board, state.newTile().at + step);
            if (field != noNode && (mayShare_ || !hasBarn(state, field))) {
                Move move = moveTo(state, build_, field);
                move.perch = corner_;
                moves.add(move);
            }
        }
    }

    void build(State& state, const Move& move) const {
        state[newBarn_] = targetOf(state, move);
        placeFigure(state, move);
    }

    void evictFarmers(State& state) const {
        for (const Node node : state.newTile().nodes()) {
            if (state.board.region(node).figures > 1 && hasBarn(state, node)) {
                scoreFeature(state, node,
                             state[newBarn_] && state.board.areJoined(*state[newBarn_], node) ? placed_ : joined_);
                clearFeature(state, node);
            }
        }
    }

    void score(State& state) const {
        for (PlacedFigure& figure : state.figures) {
            const auto isSameFarm = [&](const PlacedFigure& other) {
                return other.kind == barn_ && other.owner == figure.owner && standsOn(state, other, figure.node);
            };
            if (figure.kind == barn_ && std::none_of(state.figures.begin(), &figure, isSameFarm)) {
                const Worth worth = worthOf(state, figure.node, atEnd_, figure.owner);
                state.award({.source = source_,
                             .seat = figure.owner,
                             .at = figure.at,
                             .points = worth.points(),
                             .worth = worth});
            }
        }
    }

    double rate(const Outlook& outlook, const PlacedFigure& figure) const {
        return outlook.harvestOf(figure.node, atEnd_, figure.owner) - 2 * worthOfATile * outlook.leisure();
    }

    /// Farmers beside a barn are about to be paid off.
    std::optional<Prospect> foresee(const Outlook& outlook, Node node, Seat seat) const {
        const State& state = outlook.state();
        if (!hasBarn(state, node)) {
            return std::nullopt;
        }
        return Prospect{static_cast<double>(worthOf(state, node, state[newBarn_] ? placed_ : joined_, seat).points()),
                        1};
    }

    PieceKind barn_;
    bool mayShare_;
    engine::Slot<std::optional<Node>> newBarn_;
    Occasion placed_;
    Occasion joined_;
    Occasion atEnd_;
    Source source_;
    Perch corner_;
    MoveKind build_;
};

} // namespace

void installBarns(const Options& chosen, Rulebook& book) {
    book.parts.need<Barns>(chosen, book);
}

} // namespace tilewright::carcassonne::abbey
