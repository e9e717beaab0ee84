#include "views/panels/playtest/errand.h"

#include "model/playtest/design/tune.h"
#include "model/playtest/suggest.h"

#include <QtConcurrentRun>

namespace tilewright::views {

Errand::~Errand() {
    stop();
    waitForFinished();
}

void Errand::start(Work work) {
    stop_ = {};
    progress_ = -1;
    setFuture(QtConcurrent::run([this, work = std::move(work), token = stop_.get_token()] {
        return work(token, [this](double share) { progress_ = share; });
    }));
}

Errand::Work suggestionFor(const catan::Scenario& map, const catan::Library& library, playtest::Settings settings,
                           int turns) {
    constexpr int mostGames = 300;
    settings.games = std::min(settings.games, mostGames);
    return [=](const std::stop_token& stop, const auto&) {
        const auto found = playtest::suggestTarget(map, library, settings, turns, playtest::coreCount(), stop);
        Outcome outcome{found ? found->sentence : Text("There is no suggestion: {}.", found.error())};
        if (found && found->target != map.victoryPoints) {
            catan::Scenario next = map;
            next.victoryPoints = found->target;
            outcome.proposal = {QObject::tr("Play to %1 Points").arg(found->target), QObject::tr("Change the target"),
                                next};
        }
        return outcome;
    };
}

Errand::Work tuningOf(const catan::Scenario& map, const catan::Library& library, const playtest::Settings& settings) {
    return [=](const std::stop_token& stop, const auto& show) {
        const auto tuned = playtest::tune(map, library, {settings}, stop,
                                          [&](int games) { show(static_cast<double>(games) / settings.games); });
        if (!tuned) {
            return Outcome{Text("This cannot be tuned: {}.", tuned.error().reasons.front())};
        }
        Outcome outcome{.report = reportOf(*tuned)};
        if (tuned->scenario != map) {
            outcome.proposal = {QObject::tr("Use This Arrangement"), QObject::tr("Tune the seats"), tuned->scenario};
        }
        return outcome;
    };
}

} // namespace tilewright::views
