#pragma once

#include "app/commands/command.h"
#include "model/catan/scenario.h"

#include <QJsonArray>

namespace tilewright::app {

/// One recorded game, played through.
struct Replayed {
    QJsonObject json;
    /// The same for a person.
    QStringList lines;
    bool legal = true;
};

QJsonArray scoreList(const std::vector<int>& scores);
QString scoreLine(const std::vector<int>& scores);
/// Says under the title and in the JSON how many steps a referee has made.
void noteRefereeSteps(Replayed& account, int steps);

std::vector<Replayed> replayExamples(const catan::Scenario& scenario);

} // namespace tilewright::app
