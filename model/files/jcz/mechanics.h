#pragma once

#include "model/carcassonne/scenario.h"

#include <QStringList>

#include <span>

/// The rules that JCloisterZone has built in, as modules and options here.
namespace tilewright::files::jcz {

/// What it calls an element: the switch that it sets, or the figure whose number it gives.
struct Mechanic {
    const char* key;
    carcassonne::Module module;
    const OptionSpec* option = nullptr;
    const char* figure = nullptr;
};

/// What it calls a rule, with its words for the option's values 0 and 1.
struct Variant {
    const char* key;
    const OptionSpec* option;
    std::array<std::string_view, 2> values;
};

std::span<const Mechanic> mechanics();
std::span<const Variant> variants();

bool isMechanic(const QString& key);

/// Switches on those with these keys, and all others off.
void chooseMechanics(carcassonne::Scenario& scenario, const QStringList& keys);

} // namespace tilewright::files::jcz
