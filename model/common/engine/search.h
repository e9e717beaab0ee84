#pragma once

#include "model/common/engine/game.h"

#include <algorithm>
#include <cmath>
#include <stop_token>

namespace tilewright::engine {

/// A move that is worth looking into.
struct Candidate {
    std::size_t index = 0;
    /// By how much it has to turn out better than the first, in the units of a standing.
    double handicap = 0;
};

/// What the search needs to know of a game. Each game's greedy bot is one, and goes by what the seat can see.
template <typename B, typename G>
concept Guide = requires(B guide, const G game, Seat seat, Random random) {
    // The most likely first, and never none.
    { guide.shortlist(game, random) } -> std::same_as<std::vector<Candidate>>;
    { guide.chooseQuickly(game, random) } -> std::same_as<std::size_t>;
    // Whether a line from the first game has yet to go on from the second.
    { guide.looksBeyond(game, game) } -> std::same_as<bool>;
    { guide.standingOf(game, seat) } -> std::same_as<double>;
};

/// Plays each likely move on a few moves, round after round, and takes the one after which its seat stands best. In a
/// round all moves meet the same hidden cards, dealt anew, and the same luck. Those that fall behind drop out.
template <Game G>
class Search {
public:
    Search(const G& game, int effort) : effort_(effort), world_(game), line_(game) {}

    /// The index of the deciding player's move. Once it is stopped, that is any of the likely ones.
    template <Guide<G> B>
    std::size_t choose(const G& game, B& guide, Random& random, const std::stop_token& stop = {}) {
        if (game.moves().size() == 1) {
            return 0;
        }
        std::vector<Runner> runners;
        for (const Candidate& candidate : guide.shortlist(game, random)) {
            runners.push_back({candidate});
        }
        const std::uint64_t seed = random.next();
        looked_ = 0;
        for (int round = 0; runners.size() > 1 && looked_ < effort_ && !stop.stop_requested(); ++round) {
            Random dealer(mixedSeed(seed, round));
            world_ = game;
            world_.resample(game.decider(), dealer);
            for (Runner& runner : runners) {
                runner.outcomes.push_back(follow(game.moves()[runner.index], guide, {seed, round, dealer}) -
                                          runner.handicap);
                runner.total += runner.outcomes.back();
                // The first round of a small effort has time for only the most likely.
                if (round == 0 && looked_ >= effort_) {
                    break;
                }
            }
            std::erase_if(runners, [](const Runner& runner) { return runner.outcomes.empty(); });
            std::ranges::stable_sort(runners, std::greater(), &Runner::total);
            const Runner leader = runners.front();
            runners.erase(std::remove_if(runners.begin() + 1, runners.end(),
                                         [&](const Runner& runner) { return runner.isOutrunBy(leader); }),
                          runners.end());
        }
        return runners.front().index;
    }

private:
    struct Runner : Candidate {
        std::vector<double> outcomes;
        double total = 0;

        bool isOutrunBy(const Runner& leader) const {
            constexpr double leastRounds = 4;
            constexpr double standardErrors = 1.5;
            const auto rounds = static_cast<double>(outcomes.size());
            const double gap = (leader.total - total) / rounds;
            double scatter = 0;
            for (std::size_t round = 0; round < outcomes.size(); ++round) {
                const double off = leader.outcomes[round] - outcomes[round] - gap;
                scatter += off * off;
            }
            return rounds >= leastRounds && gap >= standardErrors * std::sqrt(scatter / (rounds - 1) / rounds);
        }
    };

    struct Luck {
        std::uint64_t seed;
        int round;
        Random whims;

        /// Of 2^32. From round to round it steps by an irrational share, so that a few rounds cover the odds evenly.
        std::uint32_t ofEvent(std::size_t event) const {
            constexpr std::array<std::uint32_t, 4> steps{0x9e3779b9, 0x6a09e667, 0xbb67ae85, 0xa54ff53a};
            return static_cast<std::uint32_t>(mixedSeed(~seed, static_cast<long long>(event))) +
                   static_cast<std::uint32_t>(round) * steps[event % steps.size()];
        }
    };

    std::size_t outcomeFor(std::uint32_t luck) const {
        std::uint64_t total = 0;
        for (std::size_t index = 0; index < line_.moves().size(); ++index) {
            total += static_cast<std::uint64_t>(line_.weightAt(index));
        }
        std::size_t index = 0;
        for (auto rest = static_cast<int>(total * luck >> 32); (rest -= line_.weightAt(index)) >= 0;) {
            ++index;
        }
        return index;
    }

    double follow(const typename G::Move& move, auto& guide, Luck luck) {
        constexpr int longestLine = 100;
        line_ = world_;
        line_.play(move, nullptr);
        ++looked_;
        std::size_t events = 0;
        for (int moves = 0; moves < longestLine && !line_.isOver() && guide.looksBeyond(world_, line_); ++moves) {
            looked_ += line_.isChance() || line_.moves().size() == 1 ? 0 : 1;
            line_.playListed(line_.isChance() ? outcomeFor(luck.ofEvent(events++))
                                              : guide.chooseQuickly(line_, luck.whims),
                             nullptr);
        }
        return guide.standingOf(line_, world_.decider());
    }

    int effort_;
    int looked_ = 0;
    G world_;
    G line_;
};

} // namespace tilewright::engine
