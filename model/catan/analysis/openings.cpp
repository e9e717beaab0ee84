#include "model/catan/analysis/openings.h"

#include "model/catan/modules/districts/districts.h"
#include "model/catan/modules/fishermen/fishermen.h"

namespace tilewright::catan {
namespace {

using Index = Board::Index;

// What a pip is worth on each terrain. The resources' weights and the bonuses are those of the CIBI+ index. Gold is
// as good as the best resource, and a volcano pays half a card a coin.
constexpr EnumMap<Terrain, double> pipWorth{{0.781, 0.781, 0.760, 1.350, 1.329, 0, 1.350, 0, 0, 0.5}};
constexpr double fishWorth = 0.45;
constexpr double ownHarbourFactor = 1.4;
constexpr double anyHarbourFactor = 1.1;
constexpr double newNumberBonus = 0.3;
constexpr double newResourceBonus = 0.31;

/// Marks a site that the distance rule has closed.
constexpr double closed = -1000;

int fishPipsOf(const Hex& hex) {
    if (hex.terrain != Terrain::Lake) {
        return hex.fish && fishermen::mayHoldFish(hex) ? hex.fish->pips() : 0;
    }
    int pips = 0;
    for (const Number number : fishermen::numbersOf(hex.lake)) {
        pips += number.pips();
    }
    return pips;
}

double harbourFactor(std::optional<Trade> trade, Terrain terrain) {
    if (trade == Trade::Any) {
        return anyHarbourFactor;
    }
    return trade && resourceOf(*trade) == resourceOf(terrain) ? ownHarbourFactor : 1;
}

} // namespace

Deal dealOf(const Scenario& scenario, const Board& board) {
    Deal deal;
    for (const Board::Tile& tile : board.tiles()) {
        deal.hexes.push_back(tile.hex);
    }
    for (const Harbour& harbour : scenario.harbours) {
        deal.trades.push_back(harbour.trade);
    }
    return deal;
}

bool isOverrun(const Scenario& scenario, const Hex& hex) {
    return hex.barbarians > 0 && hex.barbarians >= scenario.options[districts::blockYield];
}

std::vector<int> fishPips(const Scenario& scenario, const Board& board) {
    std::vector<int> pips(board.nodes().size());
    for (const Board::Tile& tile : board.tiles()) {
        if (const int paid = fishPipsOf(tile.hex); paid > 0 && !isOverrun(scenario, tile.hex)) {
            for (const Index node : tile.nodes) {
                pips[node] += paid;
            }
        }
    }
    for (const FishingGround& ground : scenario.fishingGrounds) {
        if (fishermen::mayHoldGround(scenario.hexes, ground.corner)) {
            for (const Corner corner : fishermen::cornersPaidBy(scenario.hexes, ground)) {
                pips[board.nodeAt(corner)] += ground.number.pips();
            }
        }
    }
    return pips;
}

OpeningPlayer::OpeningPlayer(const Scenario& scenario, const Board& board)
    : board_(board), draft_(draftOf(scenario, board)), fish_(fishPips(scenario, board)),
      harbour_(board.nodes().size(), Board::none), sites_(board.nodes().size()),
      held_(static_cast<std::size_t>(scenario.players.most)) {
    for (const Board::Tile& tile : board.tiles()) {
        overrun_.push_back(isOverrun(scenario, tile.hex));
    }
    for (Index harbour = 0; harbour < scenario.harbours.size(); ++harbour) {
        for (const Corner corner : cornersOf(scenario.harbours[harbour].edge)) {
            if (const Index node = board.nodeAt(corner); node != Board::none) {
                harbour_[node] = harbour;
            }
        }
    }
    for (const Piece& piece : scenario.pieces) {
        const auto* corner = std::get_if<Corner>(&piece.place);
        if (corner != nullptr && isBuilding(piece.kind) && board.nodeAt(*corner) != Board::none &&
            Range{1, scenario.players.most}.contains(piece.player)) {
            built_.push_back({piece.player, board.nodeAt(*corner)});
        }
    }
}

OpeningPlayer::Site OpeningPlayer::appraise(const Deal& deal, Index node) const {
    const auto trade = harbour_[node] == Board::none ? std::nullopt : std::optional(deal.trades[harbour_[node]]);
    Site site{.worth = fishWorth * fish_[node]};
    unsigned numbers = 0;
    for (const Index tile : board_.nodes()[node].tiles) {
        const Hex& hex = deal.hexes[tile];
        if (const int pips = pipsOf(hex); pips > 0 && !overrun_[tile]) {
            site.worth += pips * pipWorth[hex.terrain] * harbourFactor(trade, hex.terrain);
            site.terrains.insert(hex.terrain);
            const unsigned number = 1U << hex.number->value;
            site.worth += (numbers & number) == 0 ? newNumberBonus : 0;
            numbers |= number;
        }
    }
    return site;
}

double OpeningPlayer::worthTo(int seat, const Site& site) const {
    return site.worth + newResourceBonus * (site.terrains - held_[static_cast<std::size_t>(seat - 1)]).size();
}

void OpeningPlayer::take(int seat, const Site& site) {
    const auto index = static_cast<std::size_t>(seat - 1);
    result_.seats[index] += worthTo(seat, site);
    held_[index] = held_[index] | site.terrains;
}

const OpeningPlayer::Result& OpeningPlayer::play(const Deal& deal) {
    result_.picks.clear();
    result_.seats.assign(held_.size(), 0);
    std::ranges::fill(held_, EnumSet<Terrain>());
    for (const Pick& building : built_) {
        take(building.seat, appraise(deal, building.node));
    }
    for (const Index node : draft_.sites) {
        sites_[node] = appraise(deal, node);
    }
    for (const int seat : draft_.turns) {
        Index best = Board::none;
        double bestWorth = -1;
        for (const Index node : draft_.sites) {
            const bool couldWin = sites_[node].worth + 3 * newResourceBonus > bestWorth;
            if (couldWin && worthTo(seat, sites_[node]) > bestWorth) {
                best = node;
                bestWorth = worthTo(seat, sites_[node]);
            }
        }
        if (best == Board::none) {
            break;
        }
        take(seat, sites_[best]);
        result_.picks.push_back({seat, best});
        sites_[best].worth = closed;
        for (const Board::Link link : board_.nodes()[best].links) {
            sites_[link.to].worth = closed;
        }
    }
    return result_;
}

} // namespace tilewright::catan
