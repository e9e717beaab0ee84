#include "model/playtest/trial.h"

namespace tilewright::playtest {

Trial::Trial(Settings settings) : settings_(std::move(settings)) {
    declare({Quantity::Finished, Quantity::Turns, Quantity::Margin});
    for (int seat = 1; seat <= settings_.players; ++seat) {
        declare({Quantity::Wins, std::to_string(seat), Text("seat {}", seat)});
    }
}

void Trial::declare(Measure measure) {
    firsts_[measure.quantity] = firsts_[measure.quantity].value_or(measures_.size());
    ++sizes_[measure.quantity];
    measures_.push_back(std::move(measure));
    readings_.emplace_back();
}

void Trial::declare(std::initializer_list<Quantity> quantities) {
    for (const Quantity quantity : quantities) {
        declare(Measure{quantity});
    }
}

std::span<Reading> Trial::readingsOf(Quantity quantity) {
    return std::span(readings_).subspan(firsts_[quantity].value_or(0), sizes_[quantity]);
}

void Trial::countOnce(std::initializer_list<Quantity> quantities) {
    for (const Quantity quantity : quantities) {
        for (Reading& each : readingsOf(quantity)) {
            each.of = 1;
        }
    }
}

Trial::Luck Trial::luckOf(GameNumber game) const {
    Random seeds(mixedSeed(settings_.seed, game));
    return {Random(seeds.next()), Random(seeds.next())};
}

AnyExample Trial::record(GameNumber game) {
    return recordOut(luckOf(game));
}

void Trial::readEnding(const Ending& ending, GameNumber game, Tally& tally) {
    if (!ending.winner) {
        // What an unfinished game adds up to depends on the turn limit, and says nothing about a game. Firings
        // are counted in all games.
        for (std::size_t index = 0; index < readings_.size(); ++index) {
            readings_[index] = measures_[index].quantity == Quantity::RuleFired ? readings_[index] : Reading();
        }
        samples_.clear();
        reading(Quantity::Finished) = {0, 1};
        ++tally.stalls[ending.stall];
        tally.note(Notable::Stuck, {game, ending.turns});
        return;
    }
    reading(Quantity::Finished) = {1, 1};
    std::optional<int> runnerUp;
    for (std::size_t seat = 0; seat < seats(); ++seat) {
        reading(Quantity::Wins, seat) = {seat == ending.winner ? 1 : 0, 1};
        runnerUp = seat == ending.winner ? runnerUp : std::max(runnerUp, std::optional(ending.points[seat]));
    }
    const int margin = ending.points[*ending.winner] - runnerUp.value_or(0);
    reading(Quantity::Turns) = {ending.turns, 1};
    reading(Quantity::Margin) = {margin, 1};
    reading(Quantity::Ties) = {margin == 0 ? 1 : 0, 1};
    sample(Spread::Turns, ending.turns);
    sample(Spread::Margin, margin);
    tally.note(Notable::Longest, {game, ending.turns});
    tally.note(Notable::MostLopsided, {game, margin});
}

void Trial::play(GameNumber game, Tally& tally, const std::stop_token& stop) {
    std::ranges::fill(readings_, Reading());
    samples_.clear();
    const Ending ending = playOut(luckOf(game), stop);
    if (stop.stop_requested()) {
        return;
    }
    readEnding(ending, game, tally);
    ++tally.games;
    tally.gauges.resize(readings_.size());
    for (std::size_t index = 0; index < readings_.size(); ++index) {
        tally.gauges[index].add(readings_[index]);
    }
    for (const auto& [spread, value] : samples_) {
        ++tally.spreads[spread][value];
    }
}

void addUnplayed(std::vector<Unplayed>& unplayed, const char* sentence, const char* item,
                 std::vector<std::string> names) {
    std::vector<Text> items;
    std::ranges::transform(names, std::back_inserter(items), [&](const std::string& name) { return Text(item, name); });
    if (!names.empty()) {
        unplayed.push_back({Text(sentence, Text::list(items)), std::move(names)});
    }
}

void addProse(const About& about, std::vector<Unplayed>& unplayed) {
    std::vector<std::string> names;
    std::ranges::transform(about.rules, std::back_inserter(names), &HouseRule::title);
    addUnplayed(unplayed, "These rules are only words, and were not simulated: {}.", "“{}”", std::move(names));
}

} // namespace tilewright::playtest
