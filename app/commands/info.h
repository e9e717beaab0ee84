#pragma once

#include "app/commands/command.h"

namespace tilewright::app {

/// The same figures twice: for a script, and for a person.
struct Report {
    QJsonObject json;
    QStringList lines;

    /// Adds "label: a, b, c" in columns, unless there are no items.
    void addLine(const QString& label, const QStringList& items);
};

void reportOn(const catan::Scenario& scenario, const catan::Library& library, Report& report);

} // namespace tilewright::app
