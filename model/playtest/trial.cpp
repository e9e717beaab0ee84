#include "model/playtest/trial.h"

namespace tilewright::playtest {

Trial::Trial(Settings settings) : settings_(std::move(settings)) {
    declare({Quantity::Finished, Quantity::Turns, Quantity::Margin, Quantity::WinningScore});
    declareSeats(Quantity::Wins, seats());
}

Trial::Luck Trial::luckOf(GameNumber game) const {
    Random seeds(mixedSeed(settings_.seed, game));
    return {Random(seeds.next()), Random(seeds.next()),
            game < settings_.secondOpinions ? std::optional(Random(seeds.next())) : std::nullopt};
}

AnyExample Trial::record(GameNumber game) {
    return recordOut(luckOf(game));
}

void Trial::readEnding(const Ending& ending, GameNumber game, Tally& tally) {
    if (!ending.winner) {
        // What an unfinished game adds up to depends on the turn limit, and says nothing about a game. Firings
        // and deals are counted in all games.
        for (auto measure = measures().begin(); Reading & each : allReadings()) {
            each = EnumSet<Quantity>{Quantity::RuleFired, Quantity::Trades}.contains(measure++->quantity) ? each
                                                                                                          : Reading();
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
    reading(Quantity::WinningScore) = {ending.points[*ending.winner], 1};
    reading(Quantity::Ties) = {margin == 0 ? 1 : 0, 1};
    sample(Spread::Turns, ending.turns);
    sample(Spread::Margin, margin);
    tally.note(Notable::Longest, {game, ending.turns});
    tally.note(Notable::MostLopsided, {game, margin});
}

void Trial::play(GameNumber game, Tally& tally, const std::stop_token& stop) {
    std::ranges::fill(allReadings(), Reading());
    samples_.clear();
    const Ending ending = playOut(luckOf(game), stop);
    if (stop.stop_requested()) {
        return;
    }
    readEnding(ending, game, tally);
    ++tally.games;
    tally.gauges.resize(allReadings().size());
    for (std::size_t index = 0; index < allReadings().size(); ++index) {
        tally.gauges[index].add(allReadings()[index]);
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
