#include "model/catan/play/display/standing.h"

#include "model/catan/play/display/wording.h"
#include "model/catan/play/knights/knights.h"

namespace tilewright::catan::play {
namespace {

void addCornerPieces(const OpenState& position, Seat seat, std::vector<StandingPiece>& pieces) {
    const auto at = [&](PieceKind kind, CornerId corner) {
        return Piece{seat + 1, kind, position.tables->corners[corner].corner};
    };
    for (const CornerId corner : position.players[seat].buildings) {
        const Site& site = position.sites[corner];
        if (site.wall) {
            pieces.push_back({.piece = at(PieceKind::Wall, corner)});
        }
        StandingPiece& building =
            pieces.emplace_back(StandingPiece{.piece = at(site.kind, corner), .tower = site.tower});
        for (const Good track : commodities) {
            if (position.titles[track].at == corner) {
                building.title = track;
            }
        }
    }
    for (const CornerId corner : position.players[seat].knights) {
        const Knight& knight = position.sites[corner].knight;
        pieces.push_back(
            {.piece = at(PieceKind::Knight, corner), .active = knight.active, .strength = knight.strength});
    }
}

void addOtherPieces(const OpenState& position, Seat seat, std::vector<StandingPiece>& pieces) {
    const Tables& tables = *position.tables;
    const Player& player = position.players[seat];
    for (const EdgeId edge : player.routes) {
        const Lane& lane = position.lanes[edge];
        pieces.push_back({.piece = {seat + 1, pieceOf(lane.route), tables.edges[edge].edge},
                          .bridge = lane.route == Route::Bridge,
                          .active = !lane.pillaged});
    }
    for (const District& district : player.districts) {
        const Cell cell = tables.hexes[district.at].hex.at;
        if (district.wall) {
            pieces.push_back({.piece = {seat + 1, PieceKind::Wall, cell}, .active = district.active});
        }
        pieces.push_back({.piece = {seat + 1, PieceKind::District, cell}, .active = district.active});
    }
    for (const Rider& rider : player.riders) {
        pieces.push_back({.piece = {seat + 1, PieceKind::Knight, tables.edges[rider.at].edge}});
    }
}

/// Any part of the frame is as good as another: where the scenario has the pirate, or else left of the first hex.
Cell berthOnFrame(const Tables& tables) {
    const Scenario& scenario = tables.scenario;
    const bool startsThere = scenario.pirate && scenario.hexes.find(*scenario.pirate) == nullptr;
    return startsThere ? *scenario.pirate : neighbour(scenario.hexes.begin()->at, Side::W);
}

} // namespace

Standing standingOf(const OpenState& position) {
    const Tables& tables = *position.tables;
    const auto cellOf = [&](HexId hex) {
        return hex == noHex ? std::nullopt : std::optional(tables.hexes[hex].hex.at);
    };
    Standing standing{.hexes = tables.scenario.hexes,
                      .robber = cellOf(position.robber),
                      .pirate = position.pirateOnFrame ? berthOnFrame(tables) : cellOf(position.pirate),
                      .storm = cellOf(position.storm),
                      .merchant = cellOf(position.merchant)};
    for (const HexId id : position.grounds.ids()) {
        const Ground& ground = position.grounds[id];
        Hex hex = tables.hexes[id].hex;
        hex.number = ground.number == 0 ? hex.number : Number{ground.number};
        hex.camp = ground.camp;
        hex.barbarians = ground.barbarians;
        hex.locked = hex.locked || tables.hexes[id].fog;
        hex = ground.hidden ? Hex{hex.at} : hex;
        if (hex != tables.hexes[id].hex) {
            standing.hexes.put(hex);
        }
    }
    for (const Seat seat : position.seats()) {
        addOtherPieces(position, seat, standing.pieces);
        addCornerPieces(position, seat, standing.pieces);
    }
    return standing;
}

std::vector<ScoreLine> scoreOf(const State& state, Seat seat) {
    std::vector<ScoreLine> lines;
    for (const Score source : every<Score>) {
        const int points = source == Score::PointCards ? state.hands[seat].cards[Card::VictoryPoint]
                                                       : state.players[seat].score[source];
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
    if (!player.knights.empty()) {
        facts.emplace_back("defence {}", defenceOf(position, seat));
    }
    for (const Good track : commodities) {
        if (player.levels[track] > 0) {
            facts.emplace_back("{} {}", trackName(track), player.levels[track]);
        }
    }
    for (const CornerId corner : player.buildings) {
        if (position.sites[corner].onItsSide) {
            facts.emplace_back("a city on its side at {}", position.tables->corners[corner].corner);
        }
    }
    if (position.boot == seat) {
        facts.emplace_back("the old boot");
    }
    if (const int target = targetOf(position, seat); target != position.tables->scenario.victoryPoints) {
        facts.emplace_back("needs {} points", target);
    }
    if (const int limit = handLimitOf(position, seat); limit != position.tables->handLimit) {
        facts.emplace_back("hand limit {}", limit);
    }
    return facts;
}

std::vector<Text> factsAbout(const State& state) {
    const Scenario& scenario = state.tables->scenario;
    std::vector<Text> facts;
    if (scenario.uses(Module::Districts)) {
        facts.push_back(Text::counted(std::ssize(state.camps), "{} barbarian camp", "{} barbarian camps"));
    } else if (scenario.uses(Module::CitiesAndKnights)) {
        facts.emplace_back("The barbarian ship lands in {}, with a strength of {}",
                           Text::counted(fleetSteps - state.fleet, "{} step", "{} steps"), fleetStrength(state));
    } else {
        facts.push_back(Text::counted(countIn(state.piles, developmentCards), "{} development card left",
                                      "{} development cards left"));
    }
    for (const Good good : state.tables->cardGoods()) {
        if (state.bank[good] == 0) {
            facts.emplace_back("The bank is out of {}", good);
        }
    }
    return facts;
}

} // namespace tilewright::catan::play
