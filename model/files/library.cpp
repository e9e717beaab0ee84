#include "model/files/library.h"

#include "model/files/boxes_file.h"
#include "model/files/bundled.h"

namespace tilewright::files {

Library libraryFor(const AnyScenario& scenario, const QString& /*path*/) {
    if (gameOf(scenario) == Game::Catan) {
        // The Boxes panel and the --boxes flag report a file that cannot be read.
        return {.forCatan = loadBoxes().value_or(bundledBoxes())};
    }
    return {.forCarcassonne = carcassonneLibrary()};
}

} // namespace tilewright::files
