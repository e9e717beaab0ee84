#pragma once

#include "model/common/engine/seats.h"
#include "model/playtest/readings.h"
#include "model/rules/program.h"

namespace tilewright::playtest {

/// Measures who gets what from the designer's rules, and from the pieces that the base game lacks.
class AdditionsMeter {
public:
    using Seat = engine::Seat;

    AdditionsMeter(Readings& readings, std::size_t seats) : readings_(readings), seats_(seats) {}

    void declareRules(const rules::Program& program);
    void declarePieces(std::span<const Measure> pieces);
    /// Whether any rule is there for players to choose.
    bool hasActions() const { return std::ranges::any_of(rules_, &Gains::isAction); }

    void beginGame();
    /// The seat may be nobody.
    void countFiring(rules::RuleIndex rule, Seat seat);
    void countPoints(rules::RuleIndex rule, Seat seat, int points);
    void countStop(rules::RuleIndex rule) { ++readings_.reading(Quantity::RuleStopped, itemOfRule_[rule]).amount; }
    void countPiece(std::size_t piece, Seat seat) { ++pieces_[piece].times[seat]; }
    /// A rule counts as on offer, and as taken, once in a turn.
    void countOffer(rules::RuleIndex rule, int turn, bool isTaken);
    /// For a game that was finished.
    void readEnd(std::span<const int> points, std::size_t winner);

private:
    /// Of one rule or piece, in the game in progress.
    struct Gains {
        bool isAction = false;
        engine::BySeat<long long> times{};
        engine::BySeat<long long> points{};
        int lastOffered = -1;
        int lastTaken = -1;
    };

    /// The one seat that has had the most points from it, or else has had it most often.
    std::optional<std::size_t> getterOf(const Gains& gains) const;

    Readings& readings_;
    std::size_t seats_;
    std::vector<std::size_t> itemOfRule_;
    std::vector<Gains> rules_;
    std::vector<Gains> pieces_;
};

} // namespace tilewright::playtest
