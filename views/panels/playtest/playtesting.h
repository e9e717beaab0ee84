#pragma once

#include "model/files/playtests.h"
#include "model/playtest/report/report.h"
#include "views/panels/playtest/versions.h"

#include <QJsonObject>

namespace tilewright::views {

/// One playtest in the window: a copy of the scenario, and perhaps a second version, played side by side.
class Playtesting {
public:
    static tl::expected<std::unique_ptr<Playtesting>, Text> start(const AnyScenario& scenario,
                                                                  const files::Library& library,
                                                                  const playtest::Settings& settings,
                                                                  const std::optional<Version>& second);

    const AnyScenario& scenario() const { return scenario_; }
    bool isRunning() const;
    /// From 0 to 1.
    double progress() const;
    void cancel();

    /// Of the games so far.
    playtest::Results results() const { return runs_.front()->results(); }
    playtest::Report report() const;
    QJsonObject json() const;
    playtest::AnyExample record(playtest::GameNumber game) const { return trial_->record(game); }

private:
    AnyScenario scenario_;
    std::unique_ptr<playtest::Trial> trial_;
    std::vector<std::unique_ptr<playtest::Run>> runs_;
    Text change_;
};

} // namespace tilewright::views
