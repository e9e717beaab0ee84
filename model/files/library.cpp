#include "model/files/library.h"

#include "model/files/bundled.h"

namespace tilewright::files {

Library libraryFor(const AnyScenario& scenario, const QString& /*path*/) {
    if (gameOf(scenario) == Game::Catan) {
        return {.forCatan = catanLibrary()};
    }
    return {.forCarcassonne = carcassonneLibrary()};
}

} // namespace tilewright::files
