#include "model/carcassonne/bots/outlook.h"
#include "model/carcassonne/modules/bridges_castles_bazaars/bridges_castles_bazaars.h"
#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/referee.h"
#include "model/carcassonne/play/scoring.h"

#include <algorithm>

namespace tilewright::carcassonne::bridges {
namespace {

constexpr std::size_t mostCastles = mostSeats * fullStock;
constexpr double worthOfACastle = 7;

bool isSmallCity(const Region& region) {
    return region.kind == FeatureKind::City && region.isFinished() && region.tiles == 2 && !region.isConverted;
}

bool mayBecomeCastle(const State& state, Node node, Seat seat) {
    const Board& board = state.board;
    const Region& region = board.region(node);
    if (!isSmallCity(region) || region.marks.contains(Mark::NoCastle) ||
        board.anyNode(node, [&](Node each) { return board.partOf(each).feature.sides.size() != 1; })) {
        return false;
    }
    const auto isKnight = [&](const PlacedFigure& figure) {
        return state.isFollower(figure.kind) && standsOn(state, figure, node);
    };
    return std::ranges::count_if(state.figures, isKnight) == 1 && hasFollowerOn(state, seat, node);
}

/// Whether the cell is one of the castle's own two, or of the four that flank them.
bool isInFief(const Board& board, Node castle, Cell cell) {
    return !board.anyNode(castle, [&](Node half) { return !areNear(board.tileOf(half).at, cell); });
}

bool reachesFief(const Board& board, Node castle, Node feature) {
    return board.anyNode(feature, [&](Node node) { return isInFief(board, castle, board.tileOf(node).at); });
}

Worth worthToCastle(const State& state, Node castle, Node feature) {
    const auto* lord = std::ranges::find_if(state.figures, [&](const PlacedFigure& figure) {
        return standsOn(state, figure, feature) && state.rules->hooks.isPrivileged.first(state, figure) &&
               isInFief(state.board, castle, figure.at);
    });
    return worthOf(state, feature, Occasion::Finished, lord == state.figures.end() ? nobody : lord->owner);
}

/// A castle that the last tile built has to wait for a later one.
bool awaitsPoints(const State& state, Node castle) {
    return state.board.region(castle).figures > 0 && &state.board.tileOf(castle) != &state.newTile();
}

struct Takings {
    Node castle;
    Worth worth;
};

/// The most that a castle gets from the castles that were paid in the last round or, in the first, from the features
/// that were just finished.
std::optional<Worth> takingsOf(const State& state, Node castle, std::span<const Takings> lastRound) {
    std::optional<Worth> best;
    if (!awaitsPoints(state, castle)) {
        return best;
    }
    const auto consider = [&](const Worth& worth) { best = !best || worth.points() > best->points() ? worth : best; };
    for (const Takings& earlier : lastRound) {
        if (reachesFief(state.board, castle, earlier.castle)) {
            consider(earlier.worth);
        }
    }
    for (const Node feature : state.board.justFinished()) {
        if (lastRound.empty() && !state.board.region(feature).isConverted &&
            reachesFief(state.board, castle, feature)) {
            consider(worthToCastle(state, castle, feature));
        }
    }
    return best;
}

Text reasonForCastle(const State& state, const Event& score) {
    return score.worth.node == noNode ? Text("a castle beside which nothing was finished")
                                      : Text("a castle beside {}", worthInWords(state, score.worth));
}

class Castles {
public:
    explicit Castles(Rulebook& book)
        : castle_(book.pieces.at("castle")), castles_(book.plan.list<Node>(mostCastles)),
          source_(book.sources.add({"castle", Text("castles"), reasonForCastle})),
          factor_(book.factors.add({"castle", Text("a castle"), 1})) {
        build_ = book.moves.add({.key = "build-castle",
                                 .title = Text("Build a castle"),
                                 .target = Target::Place,
                                 .piece = castle_,
                                 .describe = worded("Turn {} into a castle", blank::part),
                                 .play = method<&Castles::build>(this)});
        const Step building =
            book.addStep({.key = "castle", .asks = Text("turn a small city into a castle, or pass"), .mayPass = true},
                         method<&Castles::offer>(this));
        const Step paying = book.addAutomaticStep("pay-castles", method<&Castles::payAll>(this));
        // They are paid first, while the Lords still stand on their roads.
        book.steps[Step::BeforeScoring].run.add([=](State& state) {
            if (!state.board.justFinished().empty()) {
                state.askAround({building, state.inTurn});
                state.schedule({paying});
            }
        });
        book.steps[Step::End].run.add(method<&Castles::writeOff>(this));
        book.hooks.appraise.add(method<&Castles::appraiseFarm>(this));
        book.hooks.show.add(method<&Castles::show>(this));
        enterForReferee(book);
        book.hooks.foreseeFeature.add([this](const Outlook& outlook, Node node, Seat) {
            const Prospect prospect{worthOfACastle * outlook.leisure(), shareBackInTime};
            return isCastle(outlook.state(), node) ? std::optional(prospect) : std::nullopt;
        });
    }

private:
    bool isCastle(const State& state, Node node) const {
        return state.board.region(node).isConverted &&
               std::ranges::any_of(state[castles_], [&](Node castle) { return state.board.areJoined(castle, node); });
    }

    void offer(const State& state, Moves& moves) const {
        for (const Node node : state.newTile().nodes()) {
            if (state.supply(state.decider(), castle_) > 0 && mayBecomeCastle(state, node, state.decider())) {
                moves.add(moveTo(state, build_, node));
            }
        }
    }

    void put(State& state, Seat seat, Node city) const {
        --state.supply(seat, castle_);
        state.board.region(state[castles_].push_back(city)).isConverted = true;
    }

    void build(State& state, const Move& move) const { put(state, state.decider(), targetOf(state, move)); }

    void enterForReferee(Rulebook& book) const {
        using Stand = RefereeTables::Stand;
        RefereeTables::Piece piece = refereesPiece(book, castle_);
        piece.places = [](const State& state, Seat) {
            return partsWhere(state, [&](Node node) { return isSmallCity(state.board.region(node)); });
        };
        piece.standing = [this](const State& state) {
            RefereeTables::Stands stands;
            for (const Node castle : state[castles_]) {
                stands.push_back({nobody, placeOf(state, castle)});
            }
            return stands;
        };
        piece.put = [this](State& state, const Stand& stand) { put(state, stand.seat, nodeAt(state, stand.at)); };
        piece.lift = [this](State& state, const Stand& stand) {
            ++state.supply(stand.seat, castle_);
            state[castles_].remove(nodeAt(state, stand.at));
            state.board.region(nodeAt(state, stand.at)).isConverted = false;
        };
        book.referee.addPiece(std::move(piece));
    }

    void pay(State& state, Node castle, const Worth& worth) const {
        const Claims claims = claimsOn(state, castle);
        for (const Seat seat : claims.leaders()) {
            if (claims.strength[seat] > 0) {
                state.award(
                    {.source = source_, .seat = seat, .at = claims.at[seat], .points = worth.points(), .worth = worth});
            }
        }
        state.rules->hooks.featureScored(state, castle);
        clearFeature(state, castle);
    }

    /// In rounds, since a castle that scores is itself a finished feature to the castles beside it.
    void payAll(State& state) const {
        std::array<Takings, mostCastles> paid;
        std::size_t count = 0;
        std::span<const Takings> lastRound;
        do {
            const std::size_t first = count;
            for (const Node castle : state[castles_]) {
                if (const std::optional<Worth> worth = takingsOf(state, castle, lastRound)) {
                    paid[count++] = {castle, *worth};
                    pay(state, castle, *worth);
                }
            }
            lastRound = std::span(paid).subspan(first, count - first);
        } while (!lastRound.empty());
    }

    void appraiseFarm(const State& state, Worth& worth) const {
        if (state[castles_].empty() || state.board.region(worth.node).kind != FeatureKind::Field) {
            return;
        }
        for (const Node city : state.board.citiesOf(worth.node)) {
            if (isCastle(state, city)) {
                ++worth.extra;
                worth.factors.insert(factor_);
            }
        }
    }

    void writeOff(State& state) const {
        for (const PlacedFigure& figure : state.figures) {
            if (state.isFollower(figure.kind) && figure.node != noNode && isCastle(state, figure.node)) {
                state.award({.source = source_, .seat = figure.owner, .at = figure.at});
            }
        }
    }

    void show(const State& state, Scene& scene) const {
        for (const Node castle : state[castles_]) {
            const std::vector<Cell> cells = state.board.cellsOf(castle);
            const Anchor between{.at = cells.front(),
                                 .right = (cells.back().x - cells.front().x) * tileMillimetres / 2,
                                 .down = (cells.back().y - cells.front().y) * tileMillimetres / 2};
            scene.pieces.push_back({state.rules->pieces[castle_].look, between, -3});
        }
    }

    PieceKind castle_;
    engine::Slot<engine::List<Node>> castles_;
    Source source_;
    Factor factor_;
    MoveKind build_;
};

} // namespace

void installCastles(Rulebook& book) {
    book.parts.need<Castles>(book);
}

} // namespace tilewright::carcassonne::bridges
