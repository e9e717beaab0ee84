#include "model/playtest/study.h"

#include "model/playtest/design/plain.h"

namespace tilewright::playtest {
namespace {

constexpr int gamesWithSecondOpinions = 300;
constexpr int mostPlainGames = 1000;
/// These show whether a plain version comes to an end.
constexpr int pilotGames = 10;

} // namespace

tl::expected<std::unique_ptr<Study>, Study::Refusal> Study::start(Subject subject, Inquiry inquiry) {
    std::unique_ptr<Study> study(new Study(std::move(subject), std::move(inquiry)));
    const auto& [settings, threads, version, sweep] = study->inquiry_;
    Settings doubted = settings;
    doubted.secondOpinions = settings.areAll(Bot::Random) ? 0 : gamesWithSecondOpinions;
    Prepared first = study->subject_.trial(doubted);
    if (!first) {
        return tl::unexpected(Refusal{first.error()});
    }
    Prepared second = version ? version->subject.trial(settings) : nullptr;
    if (!second) {
        return tl::unexpected(Refusal{second.error(), Refusal::Part::Second});
    }
    if (sweep && std::ranges::none_of(sweep->values,
                                      [&](int value) { return study->trialWith(sweep->knob, value).has_value(); })) {
        return tl::unexpected(
            Refusal{study->trialWith(sweep->knob, sweep->values.front()).error(), Refusal::Part::Sweep});
    }
    study->trial_ = (*first)->clone();
    study->plainVersions_ = plainVersionsOf(study->subject_, settings.players);
    study->findings_ = {.results = noResultsOf(**first), .hasAdditions = !study->plainVersions_.empty()};
    study->done_ =
        std::async(std::launch::async, [self = study.get(), first = std::move(*first), second = std::move(*second)] {
            self->conduct(*first, second.get());
        });
    return study;
}

Study::~Study() {
    cancel();
}

Findings Study::findings() const {
    const std::scoped_lock lock(mutex_);
    return findings_;
}

double Study::progress() const {
    const long long trials = 1 + (inquiry_.second ? 1 : 0) + (inquiry_.sweep ? std::ssize(inquiry_.sweep->values) : 0) +
                             (allSearch() ? 1 : 0);
    const long long games = trials * inquiry_.settings.games + plainGames();
    return static_cast<double>(gamesPlayed_) / static_cast<double>(games);
}

int Study::plainGames() const {
    return plainVersions_.empty() ? 0 : std::min(inquiry_.settings.games, mostPlainGames);
}

bool Study::allSearch() const {
    return inquiry_.settings.areAll(Bot::Search);
}

void Study::note(const std::function<void(Findings&)>& change) {
    const std::scoped_lock lock(mutex_);
    change(findings_);
}

void Study::play(const Trial& trial, const Shelf& shelf) {
    playAll(trial, inquiry_.threads, stop_.get_token(), [&, before = gamesPlayed_.load()](const Results& results) {
        note([&](Findings& findings) { shelf(findings) = results; });
        gamesPlayed_ = before + results.tally.games;
    });
}

void Study::conduct(const Trial& first, const Trial* second) {
    const auto began = std::chrono::steady_clock::now();
    play(first, &Findings::results);
    note([&](Findings& findings) {
        findings.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    });
    if (second != nullptr && !stop_.stop_requested()) {
        play(*second,
             [&](Findings& findings) -> Results& { return findings.second.emplace(inquiry_.second->label).results; });
    }
    if (inquiry_.sweep) {
        playSweep(*inquiry_.sweep);
    }
    playPlain();
    if (allSearch() && !stop_.stop_requested()) {
        Settings greedy = inquiry_.settings;
        greedy.bots = {Bot::Greedy};
        play(**subject_.trial(greedy), [](Findings& findings) -> Results& { return findings.greedy.emplace(); });
    }
    const std::vector<IdleRule> idle = idleRulesOf(subject_, inquiry_.settings, stop_.get_token());
    note([&](Findings& findings) { findings.idleRules = idle; });
}

Prepared Study::trialWith(const Knob& knob, int value) const {
    Subject::Scenario version = subject_.scenario;
    knob.set(version, value);
    return subject_.trialOfVersion(std::move(version), inquiry_.settings);
}

void Study::playSweep(const Sweep& sweep) {
    for (const int value : sweep.values) {
        if (stop_.stop_requested()) {
            return;
        }
        const Prepared trial = trialWith(sweep.knob, value);
        note([&](Findings& findings) {
            findings.knob = sweep.knob;
            findings.swept.push_back(
                {value,
                 trial.map([](const auto& each) { return noResultsOf(*each); }).map_error([](const Obstacles& each) {
                     return each.reasons.front();
                 })});
        });
        if (trial) {
            play(**trial, [](Findings& findings) -> Results& { return *findings.swept.back().results; });
        } else {
            gamesPlayed_ += inquiry_.settings.games;
        }
    }
}

void Study::playPlain() {
    Settings settings = inquiry_.settings;
    settings.games = plainGames();
    Settings pilot = settings;
    pilot.games = pilotGames;
    pilot.bots = {Bot::Greedy};
    pilot.maxTurns = Settings().maxTurns;
    std::optional<Text> obstacle;
    for (const Subject::Scenario& version : plainVersions_) {
        if (stop_.stop_requested()) {
            return;
        }
        if (const Prepared trial = subject_.trialOfVersion(version, pilot); !trial) {
            obstacle = trial.error().reasons.front();
        } else if (2 * playAll(**trial, inquiry_.threads, stop_.get_token()).finished() < pilotGames) {
            obstacle = Text("most games never end");
        } else {
            const auto* map = std::get_if<catan::Scenario>(&version);
            const std::optional<int> target =
                obstacle && map != nullptr ? std::optional(map->victoryPoints) : std::nullopt;
            return play(**subject_.trialOfVersion(version, settings), [&](Findings& findings) -> Results& {
                return *findings.plain.emplace(Results(), target).results;
            });
        }
    }
    if (obstacle && !stop_.stop_requested()) {
        note([&](Findings& findings) { findings.plain = {tl::unexpected(*obstacle)}; });
        gamesPlayed_ += settings.games;
    }
}

} // namespace tilewright::playtest
