#pragma once

#include "model/files/scenario_file.h"
#include "model/files/writing.h"

namespace tilewright::files {

/// A scenario made ready for one path, with all that must be written for it to be whole there.
struct ScenarioCopy {
    QString from;
    QString to;
    /// With its pictures and sets under the names that they will have.
    AnyScenario scenario;
    Written written;
    /// New files in the folder of `to`, by their paths from there.
    Enclosure beside;
    /// For a shared file, a phrase for each thing that goes into it.
    std::vector<Text> packed;
    /// Whether it holds all that the file at `from` does, and so may take its place.
    bool keepsAll = false;

    /// Writes all of it or nothing.
    Result<void> write(Inputs inputs) const;
};

} // namespace tilewright::files
