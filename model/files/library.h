#pragma once

#include "model/carcassonne/library.h"
#include "model/catan/library.h"
#include "model/files/scenario_file.h"

namespace tilewright::files {

/// All that one scenario may refer to. Only its own game's part is filled.
struct Library {
    catan::Library forCatan;
    carcassonne::Library forCarcassonne;

    const catan::Library& of(const catan::Scenario&) const { return forCatan; }
    const carcassonne::Library& of(const carcassonne::Scenario&) const { return forCarcassonne; }
};

/// `path` is where the scenario is saved, which relative references start from. It is empty before the first save.
Library libraryFor(const ScenarioFile& file, const QString& path);

class Album;

/// Reads only the pictures and sets that the album does not have already.
Library libraryFor(const AnyScenario& scenario, const QString& path, Album& album);

} // namespace tilewright::files
