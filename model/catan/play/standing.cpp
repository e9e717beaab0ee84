#include "model/catan/play/standing.h"

#include "model/catan/placement.h"
#include "model/catan/play/game.h"
#include "model/catan/play/hands.h"

#include <algorithm>
#include <vector>

namespace tilewright::catan::play {
namespace {

void showGround(const OpenState& position, Standing& standing) {
    const Rulebook& rules = *position.rules;
    for (const HexId id : position.grounds.ids()) {
        const Ground& ground = position.grounds[id];
        Hex hex = rules.hexes[id].hex;
        hex.setKind(position.terrainOf(id).hex.kind());
        if (ground.number != 0 || workingNumber(rules.hexes[id].hex)) {
            hex.number = ground.number == 0 ? std::nullopt : std::optional(Number{ground.number});
        }
        hex.locked = hex.locked || rules.hexes[id].fog;
        hex = ground.hidden ? Hex{hex.at} : hex;
        if (hex != rules.hexes[id].hex) {
            standing.map.hexes.put(hex);
        }
    }
    // Without a cell he would be drawn on the desert.
    standing.map.robber = position.robber() == noHex ? Cell{limits::coordinate.lowest, limits::coordinate.lowest}
                                                     : rules.hexes[position.robber()].hex.at;
    for (const FigureId figure : rules.figures.ids()) {
        if (rules.figures[figure].bearing && position.figures[figure] != noHex) {
            standing.figures.push_back({figure, rules.hexes[position.figures[figure]].hex.at});
        }
    }
}

void showPieces(const OpenState& position, std::vector<StandingPiece>& pieces) {
    const Rulebook& rules = *position.rules;
    for (const Seat seat : position.seats()) {
        for (const EdgeId edge : position.players[seat].routes) {
            const Lane& lane = position.lanes[edge];
            pieces.push_back({.seat = seat,
                              .piece = lane.piece,
                              .place = rules.edges[edge].edge,
                              .pose = lane.broken ? StandingPiece::Pose::Crossed : StandingPiece::Pose::Upright});
        }
    }
    for (const Seat seat : position.seats()) {
        for (const List<CornerId>* held : {&position.players[seat].buildings, &position.players[seat].pawns}) {
            for (const CornerId corner : *held) {
                if (position.sites[corner].wall) {
                    pieces.push_back({seat, PieceId::Wall, rules.corners[corner].corner});
                }
                pieces.push_back({seat, position.sites[corner].piece, rules.corners[corner].corner});
            }
        }
    }
}

} // namespace

StandingPiece* Standing::find(PieceId piece, const Place& place) {
    const auto found = std::ranges::find_if(
        pieces, [&](const StandingPiece& each) { return each.piece == piece && each.place == place; });
    return found == pieces.end() ? nullptr : &*found;
}

Standing standingOf(const OpenState& position) {
    Standing standing{position.rules->scenario};
    standing.map.pieces.clear();
    if (position.turn > 0) {
        standing.map.noStart.clear();
    }
    showGround(position, standing);
    showPieces(position, standing.pieces);
    position.rules->hooks.show(position, standing);
    return standing;
}

std::vector<ScoreLine> scoreOf(const State& state, Seat seat) {
    std::vector<ScoreLine> lines;
    for (const ScoreSource source : state.rules->scores.ids()) {
        const int points =
            source == ScoreSource::PointCards ? state.held(seat, Card::VictoryPoint) : state.score(seat, source);
        if (points != 0) {
            lines.push_back({source, points});
        }
    }
    return lines;
}

std::vector<Text> factsAbout(const OpenState& position, Seat seat) {
    const Player& player = position.players[seat];
    std::vector<Text> facts;
    if (player.longestRoute > 1) {
        facts.emplace_back("road of {}", player.longestRoute);
    }
    if (player.army > 0) {
        facts.emplace_back("army of {}", player.army);
    }
    position.rules->hooks.tellOfSeat(position, seat, facts);
    if (const int target = targetOf(position, seat); target != position.rules->scenario.victoryPoints) {
        facts.emplace_back("needs {} points", target);
    }
    if (const int limit = handLimitOf(position, seat); limit != position.rules->handLimit) {
        facts.emplace_back("hand limit {}", limit);
    }
    return facts;
}

std::vector<Text> factsAbout(const State& state) {
    const Rulebook& rules = *state.rules;
    std::vector<Text> facts;
    rules.hooks.tellOfGame(state, facts);
    if (rules.decks[Deck::Development].isInPlay) {
        facts.push_back(
            Text::counted(supplyOf(state, Deck::Development), "{} development card left", "{} development cards left"));
    }
    for (const Good good : rules.cardGoods) {
        if (state.bank[good] == 0) {
            facts.emplace_back("The bank is out of {}", rules.goods[good].name);
        }
    }
    return facts;
}

} // namespace tilewright::catan::play
