#include "model/carcassonne/bots/outlook.h"
#include "model/carcassonne/modules/princess_and_dragon/dragon.h"
#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/referee.h"

namespace tilewright::carcassonne::princess {
namespace {

constexpr int fairyPointsATurn = 1;
constexpr int fairyPointsAtScoring = 3;
constexpr double worthOfTheFairy = 2;

bool mayHaveFairy(const State& state, const PlacedFigure& figure) {
    return state.isFollower(figure.kind) && !state.rules->perches[figure.perch].isSealed;
}

class Fairy {
public:
    Fairy(const Options& chosen, Rulebook& book)
        : dragon_(*book.parts.find<Dragon>()), piece_(book.pieces.at("fairy")), place_(book.plan.slot<Place>()),
          takesWholeTile_(chosen[fairyStands] == FairyStands::OnTile) {
        source_ = book.sources.add({"fairy", Text("the fairy"), worded("the fairy")});
        move_ = book.moves.add({.key = "move-fairy",
                                .title = Text("Move the fairy"),
                                .target = Target::Figure,
                                .piece = piece_,
                                .describe = worded("Move the fairy to {}", blank::figure),
                                .play = method<&Fairy::join>(this)});
        book.steps[Step::Act].offer.add(method<&Fairy::offer>(this));
        book.hooks.figureLeaves.add(method<&Fairy::keepTrack>(this));
        book.hooks.turnBegins.add([this](State& state) {
            reward(state, fairyPointsATurn, [&](const PlacedFigure& figure) { return figure.owner == state.inTurn; });
        });
        book.hooks.featureScored.add([this](State& state, Node node) {
            reward(state, fairyPointsAtScoring,
                   [&](const PlacedFigure& figure) { return standsOn(state, figure, node); });
        });
        book.hooks.show.add(method<&Fairy::show>(this));
        book.hooks.foresee.add(method<&Fairy::foresee>(this));
        enterForReferee(book);
    }

private:
    struct Place {
        std::optional<Cell> at;
        FigureIndex beside = noFigure;

        bool operator==(const Place&) const = default;
    };

    void offer(const State& state, Moves& moves) const {
        for (const FigureIndex index : state.figureIndices()) {
            if (state.figure(index).owner == state.inTurn && mayHaveFairy(state, state.figure(index))) {
                moves.add(moveOf(state, move_, index));
            }
        }
    }

    void put(State& state, Place place) const {
        state[place_] = place;
        dragon_.banFrom(state, place.at);
    }

    void join(State& state, const Move& move) const { put(state, {move.at, move.figure}); }

    /// She goes on a tile, or on a follower's place to stand beside it.
    void enterForReferee(Rulebook& book) const {
        using Stand = RefereeTables::Stand;
        RefereeTables::Piece piece = refereesPiece(book, piece_);
        piece.left = [this](const State& state, Seat) { return state[place_].at ? 0 : 1; };
        piece.places = [](const State& state, Seat seat) {
            RefereeTables::Places places = everyTile(state, seat);
            for (const PlacedFigure& figure : state.figures) {
                if (mayHaveFairy(state, figure) && std::ranges::count(places, placeOf(state, figure)) == 0) {
                    places.push_back(placeOf(state, figure));
                }
            }
            return places;
        };
        piece.standing = [this](const State& state) {
            const auto [at, beside] = state[place_];
            return !at ? RefereeTables::Stands()
                       : RefereeTables::Stands{
                             {nobody, beside == noFigure ? TablePlace{*at} : placeOf(state, state.figure(beside))}};
        };
        piece.put = [this](State& state, const Stand& stand) {
            const auto* follower = std::ranges::find_if(state.figures, [&](const PlacedFigure& figure) {
                return mayHaveFairy(state, figure) && placeOf(state, figure) == stand.at;
            });
            put(state, {stand.at.at, follower == state.figures.end()
                                         ? noFigure
                                         : static_cast<FigureIndex>(follower - state.figures.begin())});
        };
        piece.lift = [this](State& state, const Stand&) { put(state, {}); };
        book.referee.addPiece(std::move(piece));
    }

    void keepTrack(State& state, FigureIndex leaving) const {
        FigureIndex& beside = state[place_].beside;
        beside = beside == leaving ? noFigure : beside > leaving ? beside - 1 : beside;
    }

    void reward(State& state, int points, const auto& counts) const {
        for (const FigureIndex index : state.figureIndices()) {
            const PlacedFigure& figure = state.figure(index);
            const bool sharesTile = takesWholeTile_ && state[place_].at == figure.at && mayHaveFairy(state, figure);
            if ((index == state[place_].beside || sharesTile) && counts(figure)) {
                state.award({.source = source_, .seat = figure.owner, .at = figure.at, .points = points});
                return;
            }
        }
    }

    void show(const State& state, Scene& scene) const {
        if (const Place& place = state[place_]; place.at) {
            const Anchor anchor =
                place.beside == noFigure ? Anchor{*place.at} : Anchor{*place.at, Anchor::OnFigure{place.beside}, 8, -2};
            scene.pieces.push_back({state.rules->pieces[piece_].look, anchor, 1});
        }
    }

    void foresee(Outlook& outlook) const {
        if (const FigureIndex beside = outlook.state()[place_].beside; beside != noFigure) {
            outlook.add(outlook.state().figure(beside).owner, worthOfTheFairy);
        }
    }

    const Dragon& dragon_;
    PieceKind piece_;
    engine::Slot<Place> place_;
    bool takesWholeTile_;
    Source source_;
    MoveKind move_;
};

} // namespace

void installFairy(const Options& chosen, Rulebook& book) {
    book.parts.need<Fairy>(chosen, book);
}

} // namespace tilewright::carcassonne::princess
