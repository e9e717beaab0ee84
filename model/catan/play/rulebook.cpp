#include "model/catan/play/rulebook.h"

#include "model/catan/play/state.h"
#include "model/catan/regions.h"

#include <algorithm>
#include <utility>

namespace tilewright::catan::play {

Rulebook::Rulebook(const Scenario& played, Contents contents, Seating seated)
    : MapTables(played), Contents(std::move(contents)), seating(seated) {
    if (goods.size() > mostGoods || pieces.size() > mostPieces) {
        throw std::length_error("the rulebook has too many kinds of good or piece");
    }
    cardRules.values.resize(cards.size());
    builtBy.values.resize(pieces.size(), Action::EndTurn);
    for (const Good good : goods.ids()) {
        if (goods[good].supply) {
            cardGoods.push_back(good);
            cardMask[good] = ~0;
        }
    }
    // Enough for every seat to have several tasks waiting, and for trades, cards and a few moves on every edge.
    taskRoom = 32 + 24 * seats();
    moveRoom = 256 + 3 * edges.size() + 3 * corners.size();
}

void Rulebook::seal() {
    refereePoints = scores.add({"referee", Text("the referee"), false});
    for (HexFacts& facts : hexes.values) {
        facts.yield = regionsLetPay(scenario, facts.hex.at) ? facts.yield : Yield::Nothing;
        facts.defiesRobber = facts.defiesRobber || !robberBlocks;
    }
    std::size_t onCorners = 0;
    std::size_t onEdges = 0;
    std::size_t pawns = 0;
    for (const PieceId piece : pieces.ids()) {
        const PieceFacts& facts = pieces[piece];
        if (facts.building || facts.way || (facts.place == SpotKind::Corner && piece != PieceId::Wall)) {
            (facts.building ? onCorners : facts.way ? onEdges : pawns) += roomFor(piece);
        }
    }
    core = {.sites = plan.row<CornerId, Site>(corners.size()),
            .lanes = plan.row<EdgeId, Lane>(edges.size()),
            .grounds = plan.row<HexId, Ground>(hexes.size()),
            .players = plan.row<Seat, Player>(seats()),
            .figures = plan.row<FigureId, HexId>(figures.size()),
            .hands = plan.row<Seat, Goods>(seats()),
            .piles = plan.row<Card, int>(cards.size()),
            .discards = plan.row<Card, int>(cards.size()),
            .stock = plan.row<PieceId, int>(seats() * pieces.size()),
            .score = plan.row<ScoreSource, int>(seats() * scores.size()),
            .held = plan.row<Card, int>(seats() * cards.size()),
            .agenda = plan.slot<Agenda>()};
    plan.reserve(core.players, &Player::buildings, std::min(onCorners, corners.size()));
    plan.reserve(core.players, &Player::pawns, std::min(pawns, corners.size()));
    plan.reserve(core.players, &Player::routes, std::min(onEdges, edges.size()));
    plan.reserve(core.players, &Player::reach, std::min(onCorners + 2 * onEdges, corners.size()));
    plan.reserve(core.players, &Player::islands, board.islands().size());
    plan.reserve(core.players, &Player::regions, bonusRegions.size());
    plan.reserve(core.agenda, &Agenda::tasks, taskRoom);
}

} // namespace tilewright::catan::play
