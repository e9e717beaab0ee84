#include "model/carcassonne/bots/outlook.h"
#include "model/carcassonne/modules/return_of_the_king/return_of_the_king.h"
#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/referee.h"
#include "model/carcassonne/play/scoring.h"

#include <algorithm>

namespace tilewright::carcassonne::king {
namespace {

/// The pennant and the Cathar, which go into the circles of a tile's cities.
class CityTokens {
public:
    CityTokens(bool playsSieges, Rulebook& book) : tokens_(book.plan.list<Token>(4 * book.most.tiles)) {
        enterForReferee(book, book.pieces.at("pennant"), countPennant);
        enterForReferee(book, book.pieces.at("cathar"), method<&CityTokens::countCathar>(this));
        const Step giving =
            addChoice(book, {.key = "pennant", .asks = Text("give one of the tile's cities the pennant")},
                      {.key = "give-pennant",
                       .title = Text("Give a city the pennant"),
                       .target = Target::Place,
                       .piece = book.pieces.at("pennant"),
                       .describe = worded("Give the pennant to {}", blank::part),
                       .play = method<&CityTokens::givePennant>(this)});
        if (playsSieges) {
            besieging_ = addChoice(
                book, {.key = "siege", .asks = Text("besiege another of the tile's cities")},
                {.key = "besiege",
                 .title = Text("Besiege a city"),
                 .target = Target::Place,
                 .piece = book.pieces.at("cathar"),
                 .describe = worded("Besiege {}", blank::part),
                 .play = [this](State& state, const Move& move) { put(state, move).marks.insert(Mark::Besieged); }});
        }
        book.hooks.tilePlayed.add([giving](State& state) {
            if (state.newTileHas(Mark::Contested)) {
                state.schedule({.step = giving, .item = noNode});
            }
        });
        book.hooks.lendsMark.add([this, cathar = book.pieces.at("cathar")](const State& state, Node node, Mark mark) {
            return mark == Mark::Besieged && state[tokens_].contains({node, cathar});
        });
        book.hooks.show.add([this](const State& state, Scene& scene) {
            for (const auto& [city, piece] : state[tokens_]) {
                scene.pieces.push_back(
                    {state.rules->pieces[piece].look, {state.board.tileOf(city).at, Anchor::OnPart{city}, 7}});
            }
        });
    }

private:
    struct Token {
        Node city;
        PieceKind piece;

        bool operator==(const Token&) const = default;
    };

    /// These two follow a token that has come to a city, or with -1 has left it.
    static void countPennant(State& state, Node city, int sign) {
        int& pennants = state.board.region(city).pennants;
        pennants = std::max(0, pennants + sign);
    }

    void countCathar(State& state, Node city, int) const {
        const PieceKind cathar = state.rules->pieces.at("cathar");
        const auto isBesieged = [&](Node node) {
            return state.board.partOf(node).marks.contains(Mark::Besieged) || state[tokens_].contains({node, cathar});
        };
        state.board.region(city).marks.set(Mark::Besieged, state.board.anyNode(city, isBesieged));
    }

    /// The list has room for these beside the two that each tile may bring.
    void enterForReferee(Rulebook& book, PieceKind kind, const std::function<void(State&, Node, int)>& count) const {
        using Stand = RefereeTables::Stand;
        if (book.pieces[kind].common == 0) {
            return;
        }
        RefereeTables::Piece piece = refereesPiece(book, kind);
        piece.left = [this, kind,
                      all = std::min<std::ptrdiff_t>(book.pieces[kind].common, std::ptrdiff_t(book.most.tiles))](
                         const State& state, Seat) {
            return static_cast<int>(all - std::ranges::count(state[tokens_], kind, &Token::piece));
        };
        piece.places = [](const State& state, Seat) {
            return partsWhere(state, [&](Node node) { return state.board.region(node).kind == FeatureKind::City; });
        };
        piece.standing = [this, kind](const State& state) {
            RefereeTables::Stands stands;
            for (const Token& token : state[tokens_]) {
                if (token.piece == kind) {
                    stands.push_back({nobody, placeOf(state, token.city)});
                }
            }
            return stands;
        };
        piece.put = [=, this](State& state, const Stand& stand) {
            count(state, state[tokens_].push_back({nodeAt(state, stand.at), kind}).city, 1);
        };
        piece.lift = [=, this](State& state, const Stand& stand) {
            engine::List<Token>& tokens = state[tokens_];
            const Token lifted{nodeAt(state, stand.at), kind};
            tokens.erase(static_cast<std::size_t>(std::ranges::find(tokens, lifted) - tokens.begin()));
            count(state, lifted.city, -1);
        };
        book.referee.addPiece(std::move(piece));
    }

    /// Its task's item is a city that has a token already.
    static Step addChoice(Rulebook& book, StepRule step, MoveRule move) {
        return book.addStep(std::move(step),
                            [kind = book.moves.add(std::move(move))](const State& state, Moves& moves) {
                                for (const Node node : state.newTile().nodes()) {
                                    const Part& city = state.board.partOf(node);
                                    if (city.feature.kind == FeatureKind::City &&
                                        city.marks.contains(Mark::Contested) && node != state.task.item) {
                                        moves.add(moveTo(state, kind, node));
                                    }
                                }
                            });
    }

    Region& put(State& state, const Move& move) const {
        return state.board.region(state[tokens_].push_back({targetOf(state, move), state.rules->pieceOf(move)}).city);
    }

    void givePennant(State& state, const Move& move) const {
        ++put(state, move).pennants;
        if (besieging_) {
            state.schedule({.step = *besieging_, .item = targetOf(state, move)});
        }
    }

    engine::Slot<engine::List<Token>> tokens_;
    std::optional<Step> besieging_;
};

void liftFollowers(State& state, EventKind lifted) {
    for (FigureIndex index = 0; index < std::ssize(state.figures);) {
        if (const PlacedFigure& figure = state.figure(index);
            state.isFollower(figure.kind) && areNear(figure.at, state.newTile().at)) {
            state.tell({.kind = lifted, .piece = figure.kind, .seat = figure.owner, .at = figure.at});
            state.absentees.push_back({figure.kind, figure.owner});
            takeOffTable(state, index);
        } else {
            ++index;
        }
    }
    sendAbandonedHome(state);
}

void offerReseats(const State& state, MoveKind reseat, Moves& moves) {
    for (const PieceKind kind : state.rules->followers) {
        if (state.absentees.contains({kind, state.decider()})) {
            forEachOpenPart(state, [&](Node node) {
                if (mayStandOn(state, kind, node)) {
                    moves.add(moveTo(state, reseat, node, kind));
                }
            });
        }
    }
}

void reseatFollower(State& state, const Move& move) {
    release(state, {move.piece, state.decider()});
    placeFigure(state, move);
}

void returnLifted(State& state) {
    for (std::size_t index = state.absentees.size(); index-- > 0;) {
        if (state.absentees[index].holder == nobody) {
            release(state, state.absentees[index]);
        }
    }
}

/// The followers that it has lifted are the absentees that have no holder.
void installPalantir(Rulebook& book) {
    const EventKind lifted = book.events.add(
        {"lifted", worded("The Palantir removes {}'s {} from {}", blank::player, blank::piece, blank::cell)});
    const MoveKind reseat = book.moves.add({.key = "reseat",
                                            .title = Text("Put a follower back"),
                                            .target = Target::Place,
                                            .describe = worded("Put a {} back on {}", blank::piece, blank::part),
                                            .play = reseatFollower,
                                            .namesPlayer = true,
                                            .bringsBack = true});
    const Step reseating =
        book.addStep({.key = "palantir", .asks = Text("put back one follower that the Palantir removed")},
                     [reseat](const State& state, Moves& moves) { offerReseats(state, reseat, moves); });
    const Step returning = book.addAutomaticStep("palantir-returns", returnLifted);
    const Step lifting = book.addAutomaticStep("palantir-lifts", [=](State& state) {
        liftFollowers(state, lifted);
        state.askAround({reseating, state.seatAfter(state.inTurn)});
        state.schedule({returning});
    });
    book.hooks.tilePlayed.add([lifting](State& state) {
        if (state.newTileHas(Mark::Palantir)) {
            state.schedule({lifting});
        }
    });
}

double rateHolderOfPaths(const Outlook& outlook, const PlacedFigure& figure) {
    const Board& board = outlook.state().board;
    double points = 0;
    for (const Node node : board.tileAt(figure.at)->nodes()) {
        if (board.partOf(node).marks.contains(Mark::PathsOfTheDead)) {
            // The other entrance may add a field, and a rival's farmer may share this one.
            points += (board.region(node).figures == 0 ? 1.3 : 0.8) *
                      outlook.harvestOf(node, Occasion::GameEnd, figure.owner);
        }
    }
    return points;
}

void installPaths(Rulebook& book) {
    const Perch perch =
        book.perches.add({.key = "paths",
                          .name = Text("the Paths of the Dead"),
                          .anchor = [](const State&, Cell at) { return Anchor{at, Mark::PathsOfTheDead}; },
                          .isSafe = true,
                          .rate = rateHolderOfPaths,
                          .onCell = "the Paths of the Dead at {}"});
    book.perches[perch].takes = [perch](const State& state, PieceKind piece, Cell at) {
        return state.isFollower(piece) && state.rules->pieces[piece].climbs &&
               state.board.tileAt(at)->table->marks.contains(Mark::PathsOfTheDead) &&
               std::ranges::count(state.figures, perch, &PlacedFigure::perch) == 0;
    };
    const MoveKind claim =
        book.moves.add({.key = "claim-paths",
                        .title = Text("Claim the Paths of the Dead"),
                        .target = Target::Place,
                        .describe = worded("Put a {} on the Paths of the Dead at {}", blank::piece, blank::cell),
                        .play = placeFigure});
    book.steps[Step::Act].offer.add([=](const State& state, Moves& moves) {
        if (state.newTileHas(Mark::PathsOfTheDead) && state.newTile().bars == 0 &&
            std::ranges::count(state.figures, perch, &PlacedFigure::perch) == 0) {
            offerClimbers(state, {.kind = claim, .perch = perch, .at = state.newTile().at}, moves);
        }
    });
    book.hooks.claim.add([perch](const State& state, Node node, Claims& claims) {
        const Region& region = state.board.region(node);
        if (!state.isOver || region.kind != FeatureKind::Field || !region.marks.contains(Mark::PathsOfTheDead)) {
            return;
        }
        if (const auto* holder = std::ranges::find(state.figures, perch, &PlacedFigure::perch);
            holder != state.figures.end()) {
            claims.add(*holder, state.rules->pieces[holder->kind].strength);
        }
    });
}

} // namespace

void installMarks(const Scenario& scenario, Rulebook& book) {
    book.parts.need<CityTokens>(isActive(scenario, Mark::Besieged), book);
    installPalantir(book);
    installPaths(book);
}

} // namespace tilewright::carcassonne::king
