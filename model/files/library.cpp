#include "model/files/library.h"

#include "model/files/album.h"
#include "model/files/boxes_file.h"
#include "model/files/bundled.h"

namespace tilewright::files {

Library libraryFor(const AnyScenario& scenario, const QString& path) {
    Album album;
    return libraryFor(scenario, path, album);
}

Library libraryFor(const AnyScenario& scenario, const QString& path, Album& album) {
    if (gameOf(scenario) == Game::Catan) {
        // The Boxes panel and the --boxes flag report a file that cannot be read.
        return {.forCatan = loadBoxes().value_or(bundledBoxes())};
    }
    Library library{.forCarcassonne = carcassonneLibrary()};
    library.forCarcassonne.pictures = album.namedBy(std::get<carcassonne::Scenario>(scenario), path);
    return library;
}

} // namespace tilewright::files
