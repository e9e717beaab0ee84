#include "model/carcassonne/modules/arrows_and_pairs/pairs.h"
#include "model/carcassonne/modules/return_of_the_king/return_of_the_king.h"
#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/referee.h"

#include <algorithm>

namespace tilewright::carcassonne::king {
namespace {

constexpr std::array sections{FeatureKind::Road, FeatureKind::City, FeatureKind::Cloister};

/// A Barad Dur that is whole. Each has its own three sections and its own Eye.
struct DarkTower : arrows::WholePair {
    /// The section that the Eye is in.
    std::optional<FeatureKind> eye;

    bool operator==(const DarkTower&) const = default;
};

Cell cellOf(const DarkTower& pair, FeatureKind section) {
    return pair.halves[section == FeatureKind::Cloister ? 1 : 0];
}

Anchor sectionOf(const DarkTower& pair, FeatureKind section, double down = 0) {
    return {pair.halves[0], Anchor::InRoom{section, pair.halves[1]}, 0, down};
}

/// Until it enters a section, it hangs above the middle of the pair.
Anchor eyeOf(const DarkTower& pair) {
    const Cell way{pair.halves[1].x - pair.halves[0].x, pair.halves[1].y - pair.halves[0].y};
    return pair.eye ? sectionOf(pair, *pair.eye, -9)
                    : Anchor{.at = pair.halves[0],
                             .right = way.x * tileMillimetres / 2,
                             .down = (std::min(way.y, 0) - 0.5) * tileMillimetres + 5};
}

void shift(State& state, const Move& move) {
    sendHome(state, move.figure);
    placeFigure(state, move);
    sendAbandonedHome(state);
}

/// The sections of each whole Barad Dur, and its Eye.
class BaradDur {
public:
    explicit BaradDur(Rulebook& book)
        : pairs_(book.parts.need<arrows::Pairs>(book)), towers_(book.plan.list<DarkTower>(book.most.tiles / 2)) {
        pairs_.admit(book, isHalfOfBaradDur,
                     [&](const Tile&, const Tile&) { return book.pieces[book.pieces.at("eye")].look; });
        book.hooks.tileLaid.add(method<&BaradDur::raise>(this));
        for (const FeatureKind section : sections) {
            const auto anchor = [this, section](const State& state, Cell at) {
                return sectionOf(towerAt(state, at), section);
            };
            perches_[section] =
                book.perches.add({std::string(keyOf(section)) + "-section", Text("{}", section), anchor, true, true});
            PerchRule& perch = book.perches[perches_[section]];
            perch.onCell = section == FeatureKind::City   ? "the city section at {}"
                           : section == FeatureKind::Road ? "the road section at {}"
                                                          : "the cloister section at {}";
            perch.takes = [this, section](const State& state, PieceKind piece, Cell at) {
                return state.isFollower(piece) && state.rules->pieces[piece].climbs &&
                       std::ranges::any_of(state[towers_],
                                           [&](const DarkTower& pair) { return cellOf(pair, section) == at; });
            };
        }
        const auto pair = [this](const State& state, const auto& of) {
            return pairs_.nameAt(state, *std::optional<Cell>(of.at));
        };
        moved_ = book.events.add({"eye-moved", worded("The Eye moves to the {} section of {}", blank::perch, pair)});
        enter_ =
            book.moves.add({.key = "enter-section",
                            .title = Text("Enter a section of a pair"),
                            .target = Target::Place,
                            .describe = worded("Put a {} in the {} section of {}", blank::piece, blank::perch, pair),
                            .play = placeFigure,
                            .record = method<&BaradDur::record>(this),
                            .isAt = method<&BaradDur::isAt>(this)});
        shift_ = book.moves.add({.key = "shift",
                                 .title = Text("Move a follower under the Eye"),
                                 .target = Target::Place,
                                 .describe = worded("Move {} to {}", blank::figure, blank::part),
                                 .play = shift,
                                 .namesPlayer = true});
        shifting_ =
            book.addStep({.key = "eye", .asks = Text("move a follower under the Eye, or pass"), .mayPass = true},
                         method<&BaradDur::offerShifts>(this));
        book.most.tasks += mostSeats * book.most.tiles / 2;
        book.steps[Step::Act].offer.add(method<&BaradDur::offerSections>(this));
        book.hooks.tileDrawn.add(method<&BaradDur::moveEyes>(this));
        enterEyes(book);
        book.hooks.show.add([this, eye = book.pieces.at("eye")](const State& state, Scene& scene) {
            for (const DarkTower& each : state[towers_]) {
                scene.pieces.push_back({state.rules->pieces[eye].look, eyeOf(each)});
            }
        });
    }

private:
    /// An Eye that a referee removes hangs above its pair again.
    void enterEyes(Rulebook& book) const {
        using Stand = RefereeTables::Stand;
        const auto placeIn = [this](const DarkTower& pair, FeatureKind section) {
            return TablePlace{cellOf(pair, section), noPart, perches_[section]};
        };
        const auto eyeAt = [this](State& state, const Stand& stand) -> std::optional<FeatureKind>& {
            return state[towers_][static_cast<std::size_t>(&towerAt(state, stand.at.at) - state[towers_].begin())].eye;
        };
        RefereeTables::Piece piece = refereesPiece(book, book.pieces.at("eye"));
        piece.left = [this](const State& state, Seat) {
            return static_cast<int>(
                std::ranges::count_if(state[towers_], [](const DarkTower& pair) { return !pair.eye; }));
        };
        piece.places = [this, placeIn](const State& state, Seat) {
            RefereeTables::Places places;
            for (const DarkTower& pair : state[towers_]) {
                std::ranges::transform(sections, std::back_inserter(places), std::bind_front(placeIn, pair));
            }
            return places;
        };
        piece.standing = [this, placeIn](const State& state) {
            RefereeTables::Stands stands;
            for (const DarkTower& pair : state[towers_]) {
                if (pair.eye) {
                    stands.push_back({nobody, placeIn(pair, *pair.eye)});
                }
            }
            return stands;
        };
        piece.put = [this, eyeAt](State& state, const Stand& stand) {
            eyeAt(state, stand) = sectionWith(stand.at.perch);
        };
        piece.lift = [eyeAt](State& state, const Stand& stand) { eyeAt(state, stand).reset(); };
        book.referee.addPiece(std::move(piece));
    }

    FeatureKind sectionWith(Perch perch) const {
        return *std::ranges::find_if(sections, [&](FeatureKind each) { return perches_[each] == perch; });
    }

    void raise(State& state) const {
        const Laid& laid = state.newTile();
        if (const auto* pair = isHalfOfBaradDur(*laid.table->tile) ? pairs_.pairAt(state, laid.at) : nullptr) {
            state[towers_].push_back({*pair});
        }
    }

    const DarkTower& towerAt(const State& state, Cell cell) const {
        return *std::ranges::find_if(state[towers_], [&](const DarkTower& tower) { return tower.covers(cell); });
    }

    bool isInSection(const State& state, const DarkTower& pair, FeatureKind section) const {
        return std::ranges::any_of(state.figures, [&](const PlacedFigure& figure) {
            return figure.perch == perches_[section] && figure.owner == state.decider() && pair.covers(figure.at);
        });
    }

    void offerSections(const State& state, Moves& moves) const {
        for (const DarkTower& pair : state[towers_]) {
            for (const FeatureKind section : sections) {
                if (!isInSection(state, pair, section)) {
                    offerClimbers(state, {.kind = enter_, .perch = perches_[section], .at = cellOf(pair, section)},
                                  moves);
                }
            }
        }
    }

    void record(const State&, const Move& move, RecordedChoice& choice) const {
        choice.feature = sectionWith(move.perch);
    }

    bool isAt(const State& state, const Move& move, const RecordedChoice& choice) const {
        return !choice.at || towerAt(state, move.at).covers(*choice.at);
    }

    /// The table is asked round once for each pair.
    void moveEyes(State& state) const {
        if (!(*state.rules)[state.held].tile->quest) {
            return;
        }
        for (int index = 0; DarkTower & pair : state[towers_]) {
            pair.eye = pair.eye == sections[0] ? sections[1] : pair.eye == sections[1] ? sections[2] : sections[0];
            state.tell({.kind = moved_, .perch = perches_[*pair.eye], .at = pair.halves[0]});
            state.askAround({.step = shifting_, .seat = state.inTurn, .item = index++});
        }
    }

    void offerShifts(const State& state, Moves& moves) const {
        const DarkTower& pair = state[towers_][static_cast<std::size_t>(state.task.item)];
        if (!pair.eye || !isInSection(state, pair, *pair.eye)) {
            return;
        }
        for (const FigureIndex index : state.figureIndices()) {
            const PlacedFigure& figure = state.figure(index);
            if (figure.owner != state.decider() || !holdsFeature(state, figure) ||
                state.board.region(figure.node).kind != pair.eye) {
                continue;
            }
            forEachOpenPart(state, [&](Node node) {
                if (state.board.region(node).kind == pair.eye && mayStandOn(state, figure.kind, node)) {
                    Move move = moveTo(state, shift_, node, figure.kind);
                    move.figure = index;
                    moves.add(move);
                }
            });
        }
    }

    arrows::Pairs& pairs_;
    /// In the order that they became whole.
    engine::Slot<engine::List<DarkTower>> towers_;
    EnumMap<FeatureKind, Perch> perches_;
    EventKind moved_;
    MoveKind enter_;
    MoveKind shift_;
    Step shifting_;
};

} // namespace

void installBaradDur(Rulebook& book) {
    book.parts.need<BaradDur>(book);
}

} // namespace tilewright::carcassonne::king
