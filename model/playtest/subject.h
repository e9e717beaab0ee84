#pragma once

#include "model/playtest/trial.h"

namespace tilewright::playtest {

/// A scenario of either game, with all that it draws on.
struct Subject {
    using Scenario = std::variant<catan::Scenario, carcassonne::Scenario>;

    Scenario scenario;
    catan::Library forCatan;
    carcassonne::Library forCarcassonne;

    const catan::Library& libraryOf(const catan::Scenario&) const { return forCatan; }
    const carcassonne::Library& libraryOf(const carcassonne::Scenario&) const { return forCarcassonne; }

    Prepared trial(const Settings& settings) const {
        return std::visit([&](const auto& value) { return trialOf(value, libraryOf(value), settings); }, scenario);
    }

    /// The same for an edited copy. That has no examples, which were played under other rules.
    Prepared trialOfVersion(Scenario version, const Settings& settings) const {
        return std::visit(
            [&](auto& value) {
                value.examples.clear();
                return trialOf(value, libraryOf(value), settings);
            },
            version);
    }
};

} // namespace tilewright::playtest
