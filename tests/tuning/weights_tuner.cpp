// Tunes a greedy bot's weights by self-play, from those that it has, and writes them into their source file.
// Usage, in the project's folder: weights_tuner catan|carcassonne PAIRS [SEED]
// Each pair of games sets all weights, nudged at random, against the opposite nudge, and then with the seats swapped.
// The weights move a little towards the side that did better (SPSA, on their logarithms).
#include "model/files/writing.h"
#include "tests/support/self_play.h"

#include <QFile>
#include <QRegularExpression>

#include <fmt/format.h>

#include <cmath>

using namespace tilewright;

namespace {

constexpr double nudge = 0.25;
constexpr double firstRate = 0.002;
/// How hard each weight is drawn back to where it began. Those that hardly matter would wander far otherwise.
constexpr double pull = 0.006;
constexpr std::size_t pairsAtOnce = 64;

template <typename Weights>
using Numbers = std::array<double, sizeof(Weights) / sizeof(double)>;

template <typename Weights>
Weights nudged(Numbers<Weights> numbers, const Numbers<Weights>& signs, double by) {
    std::ranges::transform(numbers, signs, numbers.begin(),
                           [by](double number, double sign) { return number * std::exp(by * sign); });
    return std::bit_cast<Weights>(numbers);
}

/// `leadOf` plays the numbered game with the first weights in the even seats, and says how much better those did.
template <typename Weights>
Numbers<Weights> tuned(const Weights& start, std::size_t pairs, std::uint64_t seed, const auto& leadOf) {
    auto numbers = std::bit_cast<Numbers<Weights>>(start);
    double squares = 0;
    for (std::size_t done = 0; done < pairs; done += pairsAtOnce) {
        std::array<Numbers<Weights>, pairsAtOnce> signs{};
        std::array<double, pairsAtOnce> leads{};
        testing::onAllCores(pairsAtOnce, [&](std::size_t pair) {
            Random random(mixedSeed(seed, static_cast<long long>(done + pair)));
            std::ranges::generate(signs[pair], [&] { return 2.0 * random.below(2) - 1; });
            const auto up = nudged<Weights>(numbers, signs[pair], nudge);
            const auto down = nudged<Weights>(numbers, signs[pair], -nudge);
            const std::uint64_t game = random.next();
            leads[pair] = leadOf(up, down, game) - leadOf(down, up, game);
        });
        squares += std::inner_product(leads.begin(), leads.end(), leads.begin(), 0.0);
        const double rate = firstRate * (1 - static_cast<double>(done) / static_cast<double>(pairs));
        const double scatter = std::sqrt(squares / static_cast<double>(done + pairsAtOnce));
        for (std::size_t pair = 0; pair < pairsAtOnce; ++pair) {
            numbers =
                std::bit_cast<Numbers<Weights>>(nudged<Weights>(numbers, signs[pair], rate * leads[pair] / scatter));
        }
        std::ranges::transform(
            numbers, std::bit_cast<Numbers<Weights>>(start), numbers.begin(),
            [=](double number, double first) { return number * std::pow(first / number, pull * rate * pairsAtOnce); });
    }
    return numbers;
}

/// Points, and so many more for a win.
template <engine::Game G>
double leadOfEvenSeats(const G& start, auto even, auto odd, std::uint64_t seed, double win) {
    const G game = testing::playedOut(start, seed, [&](const G& now, Random& random) {
        return (now.decider() % 2 == 0 ? even : odd).choose(now, random);
    });
    double lead = 0;
    for (const engine::Seat seat : engine::SeatSet::firstOf(static_cast<std::size_t>(game.seats()))) {
        lead += (seat % 2 == 0 ? 1 : -1) * (game.pointsOf(seat) + (game.winners().contains(seat) ? win : 0));
    }
    return lead;
}

bool rewrite(const QString& path, std::span<const double> numbers) {
    QFile file(path);
    QStringList parts;
    if (file.open(QIODevice::ReadOnly)) {
        parts = QString::fromUtf8(file.readAll()).split(QRegularExpression("(?<== )[0-9][0-9.e-]*"));
    }
    if (std::cmp_not_equal(parts.size(), numbers.size() + 1)) {
        return false;
    }
    for (qsizetype part = 0; const double number : numbers) {
        parts[part++] += QString::number(number, 'g', 3);
    }
    return files::writeFile(path, parts.join("").toUtf8(), {}).has_value();
}

bool tuneCatan(std::size_t pairs, std::uint64_t seed) {
    using namespace catan::play;
    std::vector games = testing::catanGames("classic-island", 4, 400);
    for (const auto& [name, players, deals] :
         {std::tuple("archipelago", 4, 40), {"wonders", 4, 20}, {"districts", 6, 10}}) {
        std::ranges::copy(testing::catanGames(name, players, deals), std::back_inserter(games));
    }
    const auto leadOf = [&](const Weights& even, const Weights& odd, std::uint64_t game) {
        return leadOfEvenSeats(games[game % games.size()], GreedyBot{&even}, GreedyBot{&odd}, game, 6);
    };
    return rewrite("model/catan/bots/weights.cpp", tuned(tunedWeights, pairs, seed, leadOf));
}

bool tuneCarcassonne(std::size_t pairs, std::uint64_t seed) {
    using namespace carcassonne;
    const std::array games{testing::carcassonneBaseGame(2), testing::carcassonneBaseGame(4)};
    // A bot that tries few placements depends on its glance, which is so tuned too.
    struct Hurried : GreedyBot {
        using GreedyBot::GreedyBot;
        std::size_t choose(const carcassonne::Game& game, Random& random) { return chooseQuickly(game, random); }
    };
    const auto leadOf = [&](const Weights& even, const Weights& odd, std::uint64_t game) {
        const carcassonne::Game& start = games[game % 5 == 0 ? 1 : 0];
        return game % 3 == 0 ? leadOfEvenSeats(start, GreedyBot(start, even), GreedyBot(start, odd), game, 0)
                             : leadOfEvenSeats(start, Hurried(start, even), Hurried(start, odd), game, 0);
    };
    return rewrite("model/carcassonne/bots/weights.cpp", tuned(tunedWeights, pairs, seed, leadOf));
}

} // namespace

int main(int argc, char** argv) {
    const QStringList arguments(argv + 1, argv + argc);
    const std::size_t pairs = arguments.value(1).toULongLong();
    const std::uint64_t seed = arguments.value(2, "1").toULongLong();
    const bool isWritten =
        pairs > 0 && (arguments.front() == "catan" ? tuneCatan(pairs, seed) : tuneCarcassonne(pairs, seed));
    fmt::print("{}\n", isWritten ? "The weights are written. Format and build again."
                                 : "Run it in the project's folder, as: weights_tuner catan|carcassonne PAIRS [SEED]");
    return isWritten ? 0 : 2;
}
