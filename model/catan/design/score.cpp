#include "model/catan/design/score.h"

#include "model/catan/design/freedom.h"
#include "model/catan/placement.h"

#include <cmath>
#include <numeric>

namespace tilewright::catan {
namespace {

using Index = Board::Index;

// The raw value that scores 100: about the worst that shuffling the classic island gives.
constexpr double worstLikeShare = 15.0 / 42;
constexpr double worstEqualShare = 6.0 / 42;
constexpr double worstResourceSkew = 0.18;
constexpr double worstCornerVariance = 10;
constexpr double worstHarbourDeviation = 6;
constexpr double worstSeatGap = 10;

double scaled(double value, double worst) {
    return worst > 0 ? 100 * value / worst : 0;
}

} // namespace

double Score::total() const {
    const double sum = std::accumulate(measures.values.begin(), measures.values.end(), 0.0);
    return sum / countOf<Measure> + 20.0 * redClashes + 100.0 * volcanoClashes;
}

std::vector<ScoreLine> linesOf(const Score& score) {
    std::vector<ScoreLine> lines;
    for (const Measure measure : every<Measure>) {
        lines.push_back({keyOf(measure), Text("{}", measure), score.measures[measure]});
    }
    lines.push_back({"red_clashes", Text("Red numbers together or on gold"), 1.0 * score.redClashes, 0});
    lines.push_back({"volcano_clashes", Text("Volcanoes that share a number"), 1.0 * score.volcanoClashes, 0});
    lines.push_back({"total", Text("Unevenness in all"), score.total()});
    return lines;
}

Score scoreOf(const Scenario& scenario) {
    const Board board(scenario.hexes);
    return Scorer(scenario, board).score();
}

Scorer::Scorer(const Scenario& scenario, const Board& board)
    : board_(board), deal_(dealOf(scenario, board)), player_(scenario, board), cornerPips_(board.nodes().size()),
      cornerLand_(board.nodes().size()) {
    for (const Harbour& harbour : scenario.harbours) {
        auto& nodes = harbourNodes_.emplace_back();
        for (const Corner corner : cornersOf(harbour.edge)) {
            if (board.nodeAt(corner) != Board::none && canBeUsed(scenario, harbour)) {
                nodes.add(board.nodeAt(corner));
            }
        }
    }
    std::vector<bool> isIdle(board.tiles().size());
    for (const std::vector<Index>& island : board.islands()) {
        for (const Index tile : island) {
            if (isIdle[tile] = !canPayAnyone(scenario, board.tiles()[tile].hex.at); isIdle[tile]) {
                continue;
            }
            ++landHexes_;
            for (const Index node : board.tiles()[tile].nodes) {
                landCorners_ += cornerLand_[node] == 0 ? 1 : 0;
                landPairs_ += cornerLand_[node];
                landSquared_ += 2 * cornerLand_[node] + 1;
                ++cornerLand_[node];
            }
        }
    }
    // Each pair of land hexes was met at both ends of its edge.
    landPairs_ /= 2;

    // Lay the hexes one by one on open sea, so that each pair is counted once.
    std::ranges::fill(deal_.hexes, Hex{});
    for (Index tile = 0; tile < board.tiles().size(); ++tile) {
        if (const Hex& hex = board.tiles()[tile].hex; !isIdle[tile]) {
            replace(tile, hex);
        } else if (hex.terrain == Terrain::Volcano && workingNumber(hex)) {
            // No other volcano may take its number, even so.
            ++volcanoes_[static_cast<std::size_t>(hex.number->value)];
        }
    }
}

void Scorer::replace(Index tile, const Hex& hex) {
    count(tile, -1);
    deal_.hexes[tile] = hex;
    count(tile, 1);
}

void Scorer::countPair(const Hex& first, const Hex& second, int sign) {
    likePairs_ += first.terrain == second.terrain ? sign : 0;
    if (workingNumber(first) && workingNumber(second)) {
        equalPairs_ += first.number == second.number ? sign : 0;
        redClashes_ += first.number->isRed() && second.number->isRed() ? sign : 0;
    }
}

void Scorer::count(Index tile, int sign) {
    const Hex& hex = deal_.hexes[tile];
    if (!isLand(hex.terrain)) {
        return;
    }
    for (const Index next : board_.tiles()[tile].neighbours) {
        countPair(hex, deal_.hexes[next], sign);
    }
    const int pips = sign * pipsOf(hex);
    if (const auto resource = resourceOf(hex.terrain)) {
        resourceHexes_[*resource] += sign;
        resourcePips_[*resource] += pips;
    }
    if (pips == 0) {
        return;
    }
    allPips_ += pips;
    redClashes_ += hex.terrain == Terrain::Gold && hex.number->isRed() ? sign : 0;
    if (hex.terrain == Terrain::Volcano) {
        int& sharing = volcanoes_[static_cast<std::size_t>(hex.number->value)];
        volcanoClashes_ += std::min(sharing, sharing + sign) > 0 ? sign : 0;
        sharing += sign;
    }
    for (const Index node : board_.tiles()[tile].nodes) {
        pipsSquared_ += pips * (2 * cornerPips_[node] + pips);
        pipsByLand_ += pips * cornerLand_[node];
        cornerPips_[node] += pips;
    }
}

double Scorer::resourceMeasure() const {
    const int hexes = std::reduce(resourceHexes_.values.begin(), resourceHexes_.values.end());
    const double pips = std::reduce(resourcePips_.values.begin(), resourcePips_.values.end());
    const double perHex = pips / std::max(hexes, 1);
    double squares = 0;
    for (const Resource resource : every<Resource>) {
        const double surplus = resourcePips_[resource] - perHex * resourceHexes_[resource];
        squares += surplus * surplus;
    }
    return scaled(std::sqrt(squares), worstResourceSkew * pips);
}

// A corner is compared with what its one, two or three land hexes would give if every hex had the same pips.
double Scorer::cornerMeasure() const {
    const double perHex = static_cast<double>(allPips_) / std::max(landHexes_, 1);
    const double squares = static_cast<double>(pipsSquared_) - 2 * perHex * static_cast<double>(pipsByLand_) +
                           perHex * perHex * static_cast<double>(landSquared_);
    return scaled(std::max(squares, 0.0), worstCornerVariance * landCorners_);
}

Score Scorer::localScore() const {
    return {{{scaled(likePairs_, worstLikeShare * landPairs_), scaled(equalPairs_, worstEqualShare * landPairs_),
              resourceMeasure(), cornerMeasure()}},
            redClashes_,
            volcanoClashes_};
}

// A harbour is worth its better corner's pips, with those of its own resource counted twice.
double Scorer::harbourMeasure() const {
    double sum = 0;
    double squares = 0;
    double harbours = 0;
    for (std::size_t harbour = 0; harbour < harbourNodes_.size(); ++harbour) {
        harbours += harbourNodes_[harbour].size() > 0 ? 1 : 0;
        const auto resource = resourceOf(deal_.trades[harbour]);
        int best = 0;
        for (const Index node : harbourNodes_[harbour]) {
            int pips = cornerPips_[node];
            for (const Index tile : board_.nodes()[node].tiles) {
                pips += resource && resource == resourceOf(deal_.hexes[tile].terrain) ? pipsOf(deal_.hexes[tile]) : 0;
            }
            best = std::max(best, pips);
        }
        sum += best;
        squares += best * best;
    }
    return scaled(std::sqrt(harbours * squares - sum * sum), worstHarbourDeviation * harbours);
}

double Scorer::seatMeasure() {
    const OpeningPlayer::Result& result = player_.play(deal_);
    openings_.clear();
    for (const OpeningPlayer::Pick& pick : result.picks) {
        openings_.push_back(pick.node);
    }
    const auto [worst, best] = std::ranges::minmax(result.seats);
    return scaled(best - worst, worstSeatGap);
}

Score Scorer::score() {
    Score score = localScore();
    score.measures[Measure::Harbours] = harbourMeasure();
    score.measures[Measure::Seats] = seatMeasure();
    return score;
}

} // namespace tilewright::catan
