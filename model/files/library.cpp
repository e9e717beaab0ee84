#include "model/files/library.h"

#include "model/files/album.h"
#include "model/files/boxes_file.h"
#include "model/files/bundled.h"

namespace tilewright::files {

Library libraryFor(const ScenarioFile& file, const QString& path) {
    Album album(file.enclosed);
    return libraryFor(file.scenario, path, album);
}

Library libraryFor(const AnyScenario& scenario, const QString& path, Album& album) {
    if (gameOf(scenario) == Game::Catan) {
        // The Boxes panel and the --boxes flag report a file that cannot be read.
        return {.forCatan = loadBoxes().value_or(bundledBoxes())};
    }
    Library library{.forCarcassonne = carcassonneLibrary()};
    const auto& tileSet = std::get<carcassonne::Scenario>(scenario);
    album.addSets(tileSet, path, library.forCarcassonne);
    std::vector<carcassonne::SetName> named = tileSet.sets;
    for (const carcassonne::TileSet& set : library.forCarcassonne.sets) {
        std::ranges::copy(set.brings, std::back_inserter(named));
    }
    addBundledPacks(named, library.forCarcassonne);
    library.forCarcassonne.pictures.merge(album.namedBy(tileSet, path));
    for (const carcassonne::Symbol& symbol : availableSymbols(tileSet, library.forCarcassonne)) {
        library.forCarcassonne.emblems.try_emplace(symbol.id, symbol.emblem);
        if (symbol.arrow) {
            library.forCarcassonne.arrows.try_emplace(symbol.id, *symbol.arrow);
        }
    }
    return library;
}

} // namespace tilewright::files
