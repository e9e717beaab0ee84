#pragma once

#include "model/playtest/findings.h"

#include <atomic>
#include <future>
#include <mutex>

namespace tilewright::playtest {

struct Version {
    /// As in "with Volcano off".
    Text label;
    Subject subject;
};

struct Inquiry {
    Settings settings;
    int threads = coreCount();
    std::optional<Version> second;
    std::optional<Sweep> sweep;
};

/// A playtest with all the games that its report is measured against. They are played on other threads from the moment
/// that it is started, and destroying it stops them.
class Study {
public:
    struct Refusal : Obstacles {
        enum class Part { First, Second, Sweep };
        Part part = Part::First;
    };

    static tl::expected<std::unique_ptr<Study>, Refusal> start(Subject subject, Inquiry inquiry);
    ~Study();

    const Subject& subject() const { return subject_; }
    /// When all is played, they do not depend on the number of threads.
    Findings findings() const;
    /// From 0 to 1.
    double progress() const;
    /// False if it is still going on after this time.
    bool waitFor(std::chrono::milliseconds time) const { return done_.wait_for(time) == std::future_status::ready; }
    void cancel() { stop_.request_stop(); }
    /// One of the scenario's own games.
    AnyExample record(GameNumber game) const { return trial_->record(game); }

private:
    /// Gives the place in the findings for a trial's results.
    using Shelf = std::function<Results&(Findings&)>;

    Study(Subject subject, Inquiry inquiry) : subject_(std::move(subject)), inquiry_(std::move(inquiry)) {}

    void conduct(const Trial& first, const Trial* second);
    void play(const Trial& trial, const Shelf& shelf);
    void playSweep(const Sweep& sweep);
    void playPlain();
    void note(const std::function<void(Findings&)>& change);
    Prepared trialWith(const Knob& knob, int value) const;
    int plainGames() const;
    bool allSearch() const;

    Subject subject_;
    Inquiry inquiry_;
    std::vector<Subject::Scenario> plainVersions_;
    std::unique_ptr<Trial> trial_;

    mutable std::mutex mutex_;
    Findings findings_;
    std::atomic<long long> gamesPlayed_ = 0;
    std::stop_source stop_;
    std::future<void> done_;
};

} // namespace tilewright::playtest
