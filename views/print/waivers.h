#pragma once

#include "model/files/library.h"
#include "views/print/text/flow.h"

/// The rules that a scenario breaks on purpose, as players need them: the designer's reason, and where it applies.
namespace tilewright::print {

struct Exception {
    /// What it applies to: its letter on the map or its tiles, if it has any.
    Text what;
    std::string reason;
};

/// One for each reason.
std::vector<Exception> exceptionsOf(const AnyScenario& scenario, const files::Library& library);

struct MarkedMap {
    Illustration picture;
    /// A paragraph for each letter.
    std::vector<Prose> legend;
};

/// Letters the places of the waivers on a picture of one of the scenario's set-ups, and gives it its bearings.
MarkedMap markedMap(const Illustration& map, const catan::Scenario& setUp, const catan::Scenario& scenario,
                    const files::Library& library);
/// The same, on a picture of the tiles that start on the table.
MarkedMap markedMap(const Illustration& layout, const carcassonne::Scenario& scenario, const files::Library& library);

} // namespace tilewright::print
