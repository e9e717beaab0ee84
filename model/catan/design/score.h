#pragma once

#include "model/catan/analysis/openings.h"

namespace tilewright::catan {

/// The ways in which a deal can be uneven.
enum class Measure : std::uint8_t { TerrainClumps, EqualNumbers, Resources, Corners, Harbours, Seats };

constexpr auto wordsFor(Measure) {
    return std::to_array<Word>({{"terrain_clumps", "Like terrains side by side"},
                                {"equal_numbers", "Equal numbers side by side"},
                                {"resources", "Resources off their fair share"},
                                {"corners", "Rich and poor corners"},
                                {"harbours", "Rich and poor harbours"},
                                {"seats", "Best against worst opening"}});
}

/// How uneven a map is. Lower is better.
struct Score {
    /// 0 is perfectly even, and about 100 is as bad as a shuffled island gets.
    EnumMap<Measure, double> measures;
    /// Pairs of neighbouring red numbers, and red numbers on gold.
    int redClashes = 0;
    /// Volcanoes that repeat another's number.
    int volcanoClashes = 0;

    /// The mean of the measures, plus 20 for each red clash and 100 for each volcano clash.
    double total() const;
};

/// One row of a table of scores.
struct ScoreLine {
    std::string_view key;
    Text label;
    double value = 0;
    int decimals = 1;
};

/// Each measure, the clashes, and last the total.
std::vector<ScoreLine> linesOf(const Score& score);

Score scoreOf(const Scenario& scenario);

/// Keeps the score of a deal up to date while its hexes change, at a cost that does not grow with the map.
class Scorer {
public:
    /// The board must outlive the scorer.
    Scorer(const Scenario& scenario, const Board& board);

    /// It has sea in the place of land that can pay nobody, which thus does not count.
    const Deal& deal() const { return deal_; }
    /// Land must stay land.
    void replace(Board::Index tile, const Hex& hex);
    void swapTrades(std::size_t first, std::size_t second) { std::swap(deal_.trades[first], deal_.trades[second]); }
    int volcanoesNumbered(Number number) const { return volcanoes_[static_cast<std::size_t>(number.value)]; }

    /// Leaves harbours and seats at 0, since those take a pass over the map.
    Score localScore() const;
    double harbourMeasure() const;
    double seatMeasure();
    Score score();

    /// The corners that the seats took when they were last measured.
    const std::vector<Board::Index>& openings() const { return openings_; }

private:
    void count(Board::Index tile, int sign);
    void countPair(const Hex& first, const Hex& second, int sign);
    double resourceMeasure() const;
    double cornerMeasure() const;

    const Board& board_;
    Deal deal_;
    OpeningPlayer player_;
    std::vector<Board::Index> openings_;
    std::vector<Few<Board::Index, 2>> harbourNodes_;

    int landHexes_ = 0;
    int landPairs_ = 0;
    int landCorners_ = 0;
    int likePairs_ = 0;
    int equalPairs_ = 0;
    int redClashes_ = 0;
    int volcanoClashes_ = 0;
    int allPips_ = 0;
    std::array<int, 13> volcanoes_{};
    EnumMap<Resource, int> resourceHexes_;
    EnumMap<Resource, int> resourcePips_;

    // For each corner its pips and its land hexes, with the sums from which their variance follows.
    std::vector<int> cornerPips_;
    std::vector<int> cornerLand_;
    long long pipsSquared_ = 0;
    long long pipsByLand_ = 0;
    long long landSquared_ = 0;
};

} // namespace tilewright::catan
