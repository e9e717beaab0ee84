// Trains, from nothing, the network by which the search judges a position of Catan, and writes it into its source file.
// Usage, in the project's folder: network_trainer GAMES
// Greedy bots play the templates, with a stray move now and then, so that it sees what poor moves lead to. At the start
// of each turn it learns towards its own later verdicts and the result (TD(λ), with Adam).
#include "model/catan/bots/portrait.h"
#include "model/files/writing.h"
#include "tests/support/self_play.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <ranges>

using namespace tilewright;
using namespace tilewright::catan::play;

namespace {

constexpr std::size_t gamesAtOnce = 500;
constexpr std::size_t batchSize = 256;
constexpr float firstRate = 0.002F;
/// How much of a target is passed on from the next turn's, rather than taken from that turn's verdict.
constexpr float lambda = 0.92F;
constexpr int strayOneIn = 25;
constexpr int strayOpeningOneIn = 5;

using Numbers = std::array<float, sizeof(Network) / sizeof(float)>;
using CatanGame = catan::play::Game;

struct Lesson {
    SeatSet seats;
    BySeat<Portrait> portraits{};
    BySeat<float> target{};
};

BySeat<float> verdictOn(const Lesson& lesson, const Network& network) {
    BySeat<float> merits{};
    for (const Seat seat : lesson.seats) {
        merits[seat] = network.meritOf(lesson.portraits[seat]);
    }
    return chancesFrom(merits, lesson.seats);
}

std::vector<Lesson> lessonsOf(const CatanGame& start, std::uint64_t seed, const Network& network) {
    std::vector<Lesson> lessons;
    GreedyBot bot{.network = &network};
    const CatanGame end = testing::playedOut(start, seed, [&](const CatanGame& game, Random& random) {
        if (game.turn() > std::ssize(lessons)) {
            Lesson& lesson = lessons.emplace_back(game.state().seats());
            for (const Seat seat : lesson.seats) {
                lesson.portraits[seat] = portraitOf(game.state(), seat);
            }
        }
        const bool strays =
            game.moves().size() > 1 && random.below(game.turn() == 0 ? strayOpeningOneIn : strayOneIn) == 0;
        return strays ? random.pick(bot.shortlist(game, random)).index : bot.choose(game, random);
    });
    if (!end.isOver()) {
        return {};
    }
    BySeat<float> target{};
    target[end.winners().front()] = 1;
    for (Lesson& lesson : std::views::reverse(lessons)) {
        lesson.target = target;
        std::ranges::transform(target, verdictOn(lesson, network), target.begin(),
                               [](float later, float verdict) { return lambda * later + (1 - lambda) * verdict; });
    }
    return lessons;
}

/// Of the cross-entropy.
void addGradient(const Lesson& lesson, const Network& network, Network& gradient) {
    BySeat<Network::Layer> hidden{};
    BySeat<float> merits{};
    for (const Seat seat : lesson.seats) {
        hidden[seat] = network.hiddenFor(lesson.portraits[seat]);
        merits[seat] = network.meritOf(hidden[seat]);
    }
    const BySeat<float> verdict = chancesFrom(merits, lesson.seats);
    for (const Seat seat : lesson.seats) {
        const float error = verdict[seat] - lesson.target[seat];
        Network::Layer blame{};
        for (std::size_t unit = 0; unit < blame.size(); ++unit) {
            blame[unit] = hidden[seat][unit] > 0 ? error * network.outputs[unit] : 0;
            gradient.outputs[unit] += error * hidden[seat][unit];
            gradient.biases[unit] += blame[unit];
        }
        for (std::size_t input = 0; const float figure : lesson.portraits[seat]) {
            for (std::size_t unit = 0; unit < blame.size(); ++unit) {
                gradient.inputs[input][unit] += figure * blame[unit];
            }
            ++input;
        }
    }
}

class Learner {
public:
    explicit Learner(Random& random) {
        std::ranges::generate(numbers_, [&] { return static_cast<float>(random.between(-0.15, 0.15)); });
        squares_.fill(1);
    }

    Network network() const { return std::bit_cast<Network>(numbers_); }
    const Numbers& numbers() const { return numbers_; }

    void learn(std::span<const Lesson* const> batch, float rate) {
        const Network before = network();
        Network gradient{};
        for (const Lesson* lesson : batch) {
            addGradient(*lesson, before, gradient);
        }
        for (std::size_t index = 0; const float slope : std::bit_cast<Numbers>(gradient)) {
            means_[index] += 0.1F * (slope - means_[index]);
            squares_[index] += 0.002F * (slope * slope - squares_[index]);
            numbers_[index] -= rate * means_[index] / (std::sqrt(squares_[index]) + 1e-4F);
            ++index;
        }
    }

private:
    Numbers numbers_{};
    Numbers means_{};
    Numbers squares_{};
};

std::vector<CatanGame> trainingGames() {
    std::vector<CatanGame> games;
    for (const auto& [name, players, deals] : {std::tuple{"classic-island", 4, 599},
                                               {"classic-island", 3, 119},
                                               {"five-and-six", 6, 39},
                                               {"archipelago", 4, 59},
                                               {"fog-voyage", 4, 29},
                                               {"volcano-island", 4, 49},
                                               {"districts", 6, 9}}) {
        std::ranges::copy(testing::catanGames(name, players, deals), std::back_inserter(games));
    }
    return games;
}

} // namespace

int main(int argc, char** argv) {
    const std::size_t games = QStringList(argv, argv + argc).value(1, "400000").toULongLong();
    std::vector<CatanGame> starts = trainingGames();
    Random random(1);
    random.shuffle(starts);
    Learner learner(random);
    for (std::size_t done = 0; done < games; done += gamesAtOnce) {
        std::vector<std::vector<Lesson>> played(gamesAtOnce);
        testing::onAllCores(gamesAtOnce, [&, network = learner.network()](std::size_t game) {
            played[game] = lessonsOf(starts[(done + game) % starts.size()],
                                     mixedSeed(2, static_cast<long long>(done + game)), network);
        });
        std::vector<const Lesson*> lessons;
        for (const Lesson& lesson : std::views::join(played)) {
            lessons.push_back(&lesson);
        }
        random.shuffle(lessons);
        for (std::size_t first = 0; first + batchSize <= lessons.size(); first += batchSize) {
            learner.learn(std::span(lessons).subspan(first, batchSize),
                          firstRate * (1 - static_cast<float>(done) / static_cast<float>(games)));
        }
    }
    std::string text =
        "// Written by `network_trainer`: a row for each figure of a portrait, the biases and the outputs.\n";
    constexpr std::size_t width = std::tuple_size_v<Network::Layer>;
    for (std::size_t first = 0; first < learner.numbers().size(); first += width) {
        text += fmt::format("{:.3f}F,\n", fmt::join(std::span(learner.numbers()).subspan(first, width), "F, "));
    }
    return files::writeFile("model/catan/bots/network.inc", QByteArray::fromStdString(text), {}) ? 0 : 2;
}
