#include "views/panels/playtest/playtesting.h"

#include "model/files/playtest_json.h"

namespace tilewright::views {

tl::expected<std::unique_ptr<Playtesting>, Text> Playtesting::start(const AnyScenario& scenario,
                                                                    const files::Library& library,
                                                                    const playtest::Settings& settings,
                                                                    const std::optional<Version>& second) {
    const auto refusal = [](const char* sentence, const playtest::Obstacles& refused) {
        const Text more = refused.reasons.size() > 1 ? Text(", and {} more", refused.reasons.size() - 1) : Text();
        return tl::unexpected(Text(sentence, refused.reasons.front(), more));
    };
    playtest::Prepared first = trialOf(scenario, library, settings);
    if (!first) {
        return refusal("This cannot be played: {}{}.", first.error());
    }
    const playtest::Prepared other = second ? trialOf(second->scenario, library, settings) : nullptr;
    if (!other) {
        return refusal("The second version cannot be played: {}{}.", other.error());
    }
    auto started = std::make_unique<Playtesting>();
    started->scenario_ = scenario;
    started->trial_ = std::move(*first);
    const int threads = second ? (playtest::coreCount() + 1) / 2 : playtest::coreCount();
    started->runs_.push_back(std::make_unique<playtest::Run>(*started->trial_, threads));
    if (second) {
        started->runs_.push_back(std::make_unique<playtest::Run>(**other, threads));
        started->change_ = second->label;
    }
    return started;
}

bool Playtesting::isRunning() const {
    return std::ranges::any_of(runs_, [](const auto& run) { return !run->waitFor({}); });
}

double Playtesting::progress() const {
    double played = 0;
    for (const auto& run : runs_) {
        played += run->gamesPlayed();
    }
    return played / trial_->settings().games / static_cast<double>(runs_.size());
}

void Playtesting::cancel() {
    std::ranges::for_each(runs_, &playtest::Run::cancel);
}

playtest::Report Playtesting::report() const {
    return runs_.size() == 1 ? reportOf(results()) : comparisonOf(results(), runs_.back()->results(), change_);
}

QJsonObject Playtesting::json() const {
    QJsonObject json = files::toJson(results());
    json["report"] = files::toJson(report());
    if (runs_.size() > 1) {
        json["second"] = files::toJson(runs_.back()->results());
    }
    return json;
}

} // namespace tilewright::views
