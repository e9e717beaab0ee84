#pragma once

#include "model/files/scenario_file.h"
#include "model/playtest/report/report.h"

#include <QFutureWatcher>

namespace tilewright::views {

/// An edit that bots have found, which one click makes.
struct Proposal {
    QString button;
    /// For the undo history.
    QString step;
    AnyScenario scenario;
};

/// What a search on another thread came to.
struct Outcome {
    Text notice;
    std::optional<playtest::Report> report;
    std::optional<Proposal> proposal;
};

/// One long search at a time, with its progress. Destroying it stops it.
class Errand : public QFutureWatcher<Outcome> {
public:
    /// It is given a token, and a function to call with how far it is from 0 to 1.
    using Work = std::function<Outcome(const std::stop_token&, const std::function<void(double)>&)>;

    ~Errand() override;

    void start(Work work);
    void stop() { stop_.request_stop(); }
    bool wasStopped() const { return stop_.stop_requested(); }
    /// Nothing if it has not said.
    std::optional<double> progress() const { return progress_ < 0 ? std::nullopt : std::optional<double>(progress_); }

private:
    std::stop_source stop_;
    std::atomic<double> progress_ = -1;
};

Errand::Work suggestionFor(const catan::Scenario& map, const catan::Library& library, playtest::Settings settings,
                           int turns);
/// The settings' games are its budget.
Errand::Work tuningOf(const catan::Scenario& map, const catan::Library& library, const playtest::Settings& settings);

} // namespace tilewright::views
