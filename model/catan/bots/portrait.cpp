#include "model/catan/bots/portrait.h"

#include "model/catan/bots/income.h"
#include "model/catan/play/fog.h"
#include "model/catan/play/game.h"
#include "model/catan/play/hands.h"
#include "model/catan/play/pieces.h"
#include "model/catan/play/routes.h"
#include "model/catan/play/scratch.h"

#include <cmath>

namespace tilewright::catan::play {
namespace {

class Portraitist {
public:
    Portraitist(const State& state, Seat seat)
        : state_(state), rules_(*state.rules), seat_(seat), self_(state.players[seat]), hand_(state.hands[seat]),
          income_(incomeOf(state, seat)) {
        for (const Good good : rules_.cardGoods) {
            traded_ += static_cast<double>(income_.pips[good]) / self_.rates[good];
        }
        traded_ += income_.free / 2.0;
    }

    Portrait paint() && {
        addRace();
        addIncome();
        addHand();
        addRoom();
        addTitles();
        addExtras();
        return portrait_;
    }

private:
    /// Whatever lies beyond what the network has seen is cut off.
    void add(double amount, double unit) {
        portrait_.at(used_++) = static_cast<float>(std::clamp(amount / unit, -3.0, 3.0));
    }
    void addFlag(bool isSet) { add(isSet ? 1 : 0, 1); }

    double pointsToGo(Seat seat) const {
        double points = state_.pointsOf(seat);
        rules_.bots.addPromise(state_, seat, points);
        return std::max(targetOf(state_, seat) - points, 0.0);
    }

    int mostOfRivals(const auto& count) const {
        int most = 0;
        for (const Seat rival : state_.rivalsOf(seat_)) {
            most = std::max(most, count(rival));
        }
        return most;
    }

    void addRace() {
        const double toGo = pointsToGo(seat_);
        const int leading = mostOfRivals([&](Seat rival) { return state_.pointsOf(rival); });
        const std::size_t seats = state_.players.size();
        add(toGo, 6);
        add(2, 1 + toGo);
        add(3, 1 + std::max(rules_.scenario.victoryPoints - leading, 0));
        add(state_.pointsOf(seat_) - leading, 4);
        add(state_.held(seat_, Card::VictoryPoint), 2);
        add(static_cast<double>((seat_ + seats - state_.current) % seats), static_cast<double>(seats));
        addFlag(seat_ == state_.current);
    }

    void addIncome() {
        int others = rules_.cardsIn(income_.pips) + income_.free;
        const int all = others;
        for (const Good good : resources) {
            add(std::sqrt(income_.pips[good]), 3);
            others -= income_.pips[good];
        }
        add(others, 10);
        add(all, 30);
        add(traded_, 8);
        int robbed = 0;
        double risk = 0;
        unsigned numbers = 0;
        for (const CornerId corner : self_.buildings) {
            risk += rules_.corners[corner].hazard;
            for (const HexId hex : rules_.corners[corner].hexes) {
                const bool pays = state_.terrainOf(hex).yield != Yield::Nothing;
                robbed += pays && hex == state_.robber() ? pipsOf(state_, hex) * state_.sites[corner].yield : 0;
                numbers |= pays && pipsOf(state_, hex) > 2 ? 1U << state_.grounds[hex].number : 0;
            }
        }
        add(robbed, 8);
        add(risk, 2);
        add(std::popcount(numbers), 6);
    }

    /// In rolls, with the bank's help.
    double waitFor(const Price& price, const Goods& held) const {
        double rolls = 0;
        double lacking = 0;
        double tradable = 0;
        const Goods needed = price.times(1);
        for (const Good good : rules_.cardGoods) {
            const int missing = std::max(needed[good] - held[good], 0);
            rolls += missing * 36 / (income_.pips[good] + 0.5 + 0.6 * traded_);
            lacking += missing;
            const int trades = std::max(held[good] - needed[good], 0) / self_.rates[good];
            tradable += trades;
        }
        return lacking == 0 ? 0 : rolls * std::max(lacking - tradable, 0.0) / lacking;
    }

    void addHand() {
        const int cards = rules_.cardsIn(hand_);
        add(cards, 6);
        add(cards > rules_.lowestHandLimit && cards > handLimitOf(state_, seat_) ? cards : 0, 8);
        for (const Good good : resources) {
            add(std::min(hand_[good], 3), 2);
        }
        for (const Price* price :
             {&rules_.pieces[PieceId::Settlement].price, &rules_.pieces[rules_.firstUpgrade()].price,
              &rules_.decks[Deck::Development].price, &rules_.pieces[PieceId::Road].price}) {
            add(4, 4 + waitFor(*price, hand_));
            add(15, 5 + waitFor(*price, {}));
        }
    }

    /// Pips that are new to the player count for more.
    double pipsAt(CornerId corner) const {
        constexpr double underFog = 3;
        double pips = rules_.corners[corner].extraYield + (state_.sites[corner].harbours != 0 ? 1.5 : 0);
        for (const HexId hex : rules_.corners[corner].hexes) {
            const HexFacts& facts = state_.terrainOf(hex);
            pips += state_.grounds[hex].hidden ? underFog
                    : facts.yield == Yield::Nothing
                        ? 0
                        : pipsOf(state_, hex) * (income_.pips[facts.resource] < 3 ? 1.3 : 1);
        }
        const bool isNewIsland =
            !rules_.scenario.islandBonus.empty() && !self_.islands.contains(rules_.corners[corner].island);
        return pips + (isNewIsland ? 8 : 0);
    }

    struct Sites {
        int count = 0;
        double best = 0;
    };

    /// By how many pieces of route they are away.
    std::array<Sites, 3> findSites() const {
        std::array<Sites, 3> sites;
        Scratch& scratch = scratchFor(state_);
        const std::uint64_t stamp = ++scratch.stamp;
        scratch.queue.clear();
        const auto visit = [&](CornerId corner, std::size_t distance) {
            if (state_.sites[corner].isRivalTo(seat_) || std::exchange(scratch.corners[corner].stamp, stamp) == stamp) {
                return;
            }
            const bool isUnknown = touchesFog(state_, corner);
            if (!isUnknown) {
                scratch.queue.push_back(corner);
            }
            if (isUnknown || hasRoomForBuilding(state_, corner)) {
                const bool isContested = !state_.sites[corner].reachedBy().without(seat_).empty();
                sites[distance] = {sites[distance].count + 1,
                                   std::max(sites[distance].best, (3 + pipsAt(corner)) * (isContested ? 0.6 : 1))};
            }
        };
        std::ranges::for_each(self_.reach, [&](CornerId corner) { visit(corner, 0); });
        for (std::size_t distance = 1, done = 0; distance < sites.size(); ++distance) {
            for (const std::size_t end = scratch.queue.size(); done < end; ++done) {
                for (const Link link : rules_.corners[scratch.queue[done].corner()].links) {
                    if (std::ranges::any_of(rules_.routes, [&](RouteKind kind) {
                            return state_.stock(seat_, kind.piece) > 0 && hasRoomForRoute(state_, link.edge, kind);
                        })) {
                        visit(link.to, distance);
                    }
                }
            }
        }
        return sites;
    }

    void addRoom() {
        for (const Sites& sites : findSites()) {
            add(std::min(sites.count, 4), 3);
            add(sites.best, 10);
        }
        Sites upgrades;
        for (const CornerId corner : self_.buildings) {
            const std::optional<PieceId> next = rules_.pieces[state_.sites[corner].piece].building->growsInto;
            if (next && state_.stock(seat_, *next) > 0) {
                upgrades = {upgrades.count + 1, std::max(upgrades.best, pipsAt(corner))};
            }
        }
        add(std::min(upgrades.count, 4), 3);
        add(upgrades.best, 10);
        add(std::clamp(state_.stock(seat_, PieceId::Settlement), 0, 2), 2);
        add(std::clamp(state_.stock(seat_, PieceId::Road), 0, 5), 5);
    }

    void addTitle(Award award, Seat holder, const auto& countOf) {
        const int lead = countOf(seat_) - std::max(award.least - 1, mostOfRivals(countOf));
        addFlag(award.points > 0 && holder == seat_);
        add(award.points > 0 ? std::clamp(lead, -6, 4) : -6, 3);
    }

    void addTitles() {
        addTitle(rules_.longestRoute, state_.longestRoute,
                 [&](Seat seat) { return state_.players[seat].longestRoute; });
        addTitle(supplyOf(state_, Deck::Development) + self_.army > 0 ? rules_.largestArmy : Award(),
                 state_.largestArmy,
                 [&](Seat seat) { return state_.players[seat].army + state_.held(seat, Card::Knight); });
        const int knights = state_.held(seat_, Card::Knight);
        add(std::min(knights, 3), 2);
        add(heldOf(state_, seat_, Deck::Development) - knights - state_.held(seat_, Card::VictoryPoint), 1.5);
        add(std::min(supplyOf(state_, Deck::Development), 8), 8);
    }

    /// What the modules add, as the cards that it has cost or would buy.
    void addExtras() {
        double invested = rules_.bots.invested.sum(state_, seat_);
        for (const PieceId piece : rules_.pieces.ids()) {
            if (const PieceFacts& facts = rules_.pieces[piece]; facts.stock > 0 && !facts.building && !facts.way) {
                invested +=
                    (facts.stock - state_.stock(seat_, piece)) * std::max(rules_.cardsIn(facts.price.times(1)), 2);
            }
        }
        double purse = 0;
        for (const Good good : rules_.goods.ids()) {
            purse += rules_.goods[good].supply ? 0 : hand_[good] * rules_.goods[good].usefulness;
        }
        for (const Deck deck : rules_.decks.ids()) {
            purse += deck == Deck::Development ? 0 : heldOf(state_, seat_, deck);
        }
        add(invested, 20);
        add(purse, 5);
        add(static_cast<double>(self_.routes.size()), 12);
    }

    const State& state_;
    const Rulebook& rules_;
    Seat seat_;
    const Player& self_;
    const Goods& hand_;
    Income income_;
    /// The pips of any one good that all of the income would buy.
    double traded_ = 0;
    Portrait portrait_{};
    std::size_t used_ = 0;
};

} // namespace

Portrait portraitOf(const State& state, Seat seat) {
    return Portraitist(state, seat).paint();
}

} // namespace tilewright::catan::play
