#include "model/playtest/games/additions_meter.h"

#include <numeric>

namespace tilewright::playtest {

void AdditionsMeter::declareRules(const rules::Program& program) {
    using enum Quantity;
    std::vector<Measure> items;
    for (const rules::PlayedRule& rule : program.rules) {
        // A symbol's two values are one rule.
        if (rule.isPlayed() && (items.empty() || items.back().item != rule.id)) {
            const bool isPiece =
                rule.thing != rules::noKind && program.kinds[rule.thing].nature == rules::Nature::Piece;
            items.push_back({.item = rule.id, .label = rule.label, .isChosen = rule.is("may") || isPiece});
            rules_.push_back({rule.is("may")});
        }
        itemOfRule_.push_back(items.size() - 1);
    }
    readings_.declare({RuleFired, RulePoints, RuleStopped, RuleGain, RuleTaken, RuleWins, RuleLead}, items);
    readings_.declareBySeat(SeatFirings, seats_, items);
}

void AdditionsMeter::declarePieces(std::span<const Measure> pieces) {
    readings_.declare({Quantity::PiecesPlaced, Quantity::PieceWins, Quantity::PieceLead}, pieces);
    pieces_.resize(pieces.size());
}

void AdditionsMeter::beginGame() {
    using enum Quantity;
    for (Gains& gains : rules_) {
        gains = {gains.isAction};
    }
    std::ranges::fill(pieces_, Gains());
    readings_.countOnce({RuleFired, RulePoints, RuleStopped, SeatFirings, PiecesPlaced});
}

void AdditionsMeter::countFiring(rules::RuleIndex rule, Seat seat) {
    const std::size_t item = itemOfRule_[rule];
    ++readings_.reading(Quantity::RuleFired, item).amount;
    if (seat < seats_) {
        ++rules_[item].times[seat];
        ++readings_.reading(Quantity::SeatFirings, item * seats_ + seat).amount;
    }
}

void AdditionsMeter::countPoints(rules::RuleIndex rule, Seat seat, int points) {
    readings_.reading(Quantity::RulePoints, itemOfRule_[rule]).amount += points;
    if (seat < seats_) {
        rules_[itemOfRule_[rule]].points[seat] += std::abs(points);
    }
}

void AdditionsMeter::countOffer(rules::RuleIndex rule, int turn, bool isTaken) {
    if (Gains& gains = rules_[itemOfRule_[rule]]; gains.isAction) {
        Reading& taken = readings_.reading(Quantity::RuleTaken, itemOfRule_[rule]);
        taken.of += std::exchange(gains.lastOffered, turn) != turn ? 1 : 0;
        taken.amount += isTaken && std::exchange(gains.lastTaken, turn) != turn ? 1 : 0;
    }
}

std::optional<std::size_t> AdditionsMeter::getterOf(const Gains& gains) const {
    const auto& had = gains.points == engine::BySeat<long long>() ? gains.times : gains.points;
    const engine::SeatSet most = leadersAmong(engine::SeatSet::firstOf(seats_), [&](Seat seat) { return had[seat]; });
    return most.size() == 1 && seats_ > 1 ? std::optional(most.front()) : std::nullopt;
}

void AdditionsMeter::readEnd(std::span<const int> points, std::size_t winner) {
    using enum Quantity;
    const auto readGetter = [&](const Gains& gains, Reading& wins, Reading& lead) {
        if (const std::optional<std::size_t> getter = getterOf(gains)) {
            wins = {getter == winner ? 1 : 0, 1};
            lead = leadOf(*getter, points);
        }
    };
    for (std::size_t item = 0; item < rules_.size(); ++item) {
        readGetter(rules_[item], readings_.reading(RuleWins, item), readings_.reading(RuleLead, item));
        readings_.reading(RuleGain, item) = {readings_.reading(RulePoints, item).amount,
                                             readings_.reading(RuleFired, item).amount};
    }
    for (std::size_t item = 0; item < pieces_.size(); ++item) {
        const Gains& gains = pieces_[item];
        readGetter(gains, readings_.reading(PieceWins, item), readings_.reading(PieceLead, item));
        readings_.reading(PiecesPlaced, item).amount = std::accumulate(gains.times.begin(), gains.times.end(), 0LL);
    }
}

} // namespace tilewright::playtest
