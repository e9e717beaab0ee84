#pragma once

#include "model/carcassonne/library.h"
#include "model/catan/library.h"
#include "model/catan/scenario.h"
#include "model/common/random.h"
#include "model/playtest/readings.h"
#include "model/playtest/settings.h"
#include "model/playtest/tally.h"

#include <tl/expected.hpp>

#include <span>
#include <stop_token>

namespace tilewright::playtest {

using AnyExample = std::variant<catan::Example, carcassonne::Example>;

struct Unplayed {
    Text sentence;
    /// Of what the sentence is about.
    std::vector<std::string> names;
};

/// Does nothing if there are no names. Each is worded by `item`, and the sentence takes their list.
void addUnplayed(std::vector<Unplayed>& unplayed, const char* sentence, const char* item,
                 std::vector<std::string> names);

/// Adds the rules that the scenario has only in words.
void addProse(const About& about, std::vector<Unplayed>& unplayed);

/// A scenario set up for bots: it plays one game after another and measures each. Each thread needs its own copy.
class Trial : protected Readings {
public:
    virtual ~Trial() = default;
    virtual std::unique_ptr<Trial> clone() const = 0;

    const Settings& settings() const { return settings_; }
    using Readings::measures;
    /// The parts of the scenario that made no difference to play.
    const std::vector<Unplayed>& unplayed() const { return unplayed_; }

    /// A game that is stopped adds nothing.
    void play(GameNumber game, Tally& tally, const std::stop_token& stop = {});
    /// The same game, for the play table.
    AnyExample record(GameNumber game);

protected:
    /// Dice and bots draw apart, so that two versions of a scenario see the same dice for as long as they can.
    struct Luck {
        Random chance;
        Random bots;
        /// Set in a game with second opinions.
        std::optional<Random> doubts;
    };

    struct Ending {
        int turns = 0;
        /// By seat.
        std::span<const int> points;
        /// Nothing if the game reached the turn limit.
        std::optional<std::size_t> winner;
        Stall stall = Stall::StillGoing;
    };

    explicit Trial(Settings settings);

    /// Plays until the game ends, reaches the turn limit or is stopped, and fills in its own readings.
    virtual Ending playOut(Luck luck, const std::stop_token& stop) = 0;
    virtual AnyExample recordOut(Luck luck) = 0;

    void sample(Spread spread, int value) { samples_.emplace_back(spread, value); }

    std::size_t seats() const { return static_cast<std::size_t>(settings_.players); }

    std::vector<Unplayed> unplayed_;

private:
    Luck luckOf(GameNumber game) const;
    void readEnding(const Ending& ending, GameNumber game, Tally& tally);

    Settings settings_;
    std::vector<std::pair<Spread, int>> samples_;
};

/// Why a scenario is not played: its errors, or a number of players that it does not take.
struct Obstacles {
    std::vector<Text> reasons;
    bool scenarioIsIllegal = false;
};

using Prepared = tl::expected<std::unique_ptr<Trial>, Obstacles>;

Prepared trialOf(const catan::Scenario& scenario, const catan::Library& library, const Settings& settings);
Prepared trialOf(const carcassonne::Scenario& scenario, const carcassonne::Library& library, const Settings& settings);

} // namespace tilewright::playtest
