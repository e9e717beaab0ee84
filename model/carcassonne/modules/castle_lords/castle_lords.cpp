#include "model/carcassonne/modules/castle_lords/castle_lords.h"

#include "model/carcassonne/checks/tile_checks.h"
#include "model/carcassonne/editing/castle_edits.h"
#include "model/carcassonne/editing/drawing.h"
#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/narration.h"

namespace tilewright::carcassonne::lords {
namespace {

constexpr Rule castleRoadRunsOn{
    "castle-road-runs-on", Severity::Warning,
    "The rulebook says that a lord's castle ends its road, but this one is played as drawn."};

void checkCastleRoads(const TileReport& report) {
    const Tile& tile = report.tile();
    const bool hasLords = report.subject().scenario.uses(Module::CastleLords);
    for (std::size_t index = 0; hasLords && index < tile.features.size(); ++index) {
        const Feature& road = tile.features[index];
        if (passesCastle(road) || outrunsCastle(tile, road)) {
            report
                .add(castleRoadRunsOn, index,
                     Text(passesCastle(road)
                              ? "on “{}”, {} runs on through its lord's castle"
                              : "on “{}”, {} runs past its lord's castle to the city, and parts the field",
                          tile, describe(road)))
                .fixedBy(Text("End the road at the castle"),
                         report.editing([](Tile& next) { endRoadsAtCastles(next); }));
            return;
        }
    }
}

bool isAtGate(const State& state, PieceKind piece, Node node) {
    return node != noNode && state.isFollower(piece) && state.board.partOf(node).marks.contains(Mark::LordCastle);
}

bool isLord(const State& state, const PlacedFigure& figure) {
    return isAtGate(state, figure.kind, figure.node) && state.board.region(figure.node).kind == FeatureKind::Road;
}

const Look* crown(const State& state, PieceKind piece, Node node) {
    static const Look lord{.motif = "lord", .inSeatColour = true};
    return piece == PieceKind::Follower && isAtGate(state, piece, node) ? &lord : nullptr;
}

void install(const Scenario& scenario, Rulebook& book) {
    const Factor lord = book.factors.add({"lord", Text("a Lord")});
    const Worth::Limit limit{friendlyLimit, book.factors.add({"limit", Text("the friendly limit")})};
    book.hooks.appraise.add([=, isFriendly = scenario.options[friendly]](const State& state, Worth& worth) {
        const auto isTheirLord = [&](const PlacedFigure& figure) {
            return figure.owner == worth.seat && isLord(state, figure);
        };
        if (worth.occasion == Occasion::Finished && state.board.region(worth.node).marks.contains(Mark::LordCastle) &&
            anyFigureOn(state, worth.node, isTheirLord)) {
            worth.units = worth.size * (worth.size + 1LL) / 2;
            worth.growth = 3;
            worth.factors.insert(lord);
            worth.limit = isFriendly ? limit : worth.limit;
        }
    });
    book.hooks.isPrivileged.add(isLord);
    book.hooks.dress.add(crown);
    OfMove<Text>& wording = book.moves[MoveKind::PlaceFigure].describe;
    wording = [usual = wording](const State& state, const Move& move) {
        return isAtGate(state, move.piece, targetOf(state, move))
                   ? Text("Put a {} as Lord on the castle at {}", blank::piece(state, move), move.at)
                   : usual(state, move);
    };
}

} // namespace

RuleModule rules() {
    return {.facts = {.word = {moduleKey, "Castle Lords"},
                      .summary = "A follower at a lord's castle scores 1 + 2 + 3 and so on for its finished road.",
                      .credit = "Castle Lords is a fan expansion by Trebuchet of Carcassonne Central. It is for "
                                "personal use only, and never to be sold, even at cost.",
                      .options = {&friendly, &lordCastles}},
            .plays = [](const Options& chosen, Mark) { return chosen[lordCastles]; },
            .install = install,
            .explain = explain,
            .checkTile = checkCastleRoads};
}

} // namespace tilewright::carcassonne::lords
