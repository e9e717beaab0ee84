#include "model/carcassonne/checks/imports.h"

#include "model/carcassonne/foreign_marks.h"

namespace tilewright::carcassonne {
namespace {

constexpr Rule pictureMissing{
    "picture-missing", Severity::Warning,
    "Until the file is back, Tilewright's own art is shown and printed in its place. The reference is kept."};

/// Null if the picture can be shown.
const Text* faultOf(const std::optional<Picture>& picture, const Library& library) {
    const auto found = picture ? library.pictures.find(picture->file) : library.pictures.end();
    return found == library.pictures.end() || found->second.usable() ? nullptr : &found->second.fault;
}

Edit<Scenario> withoutPicture(const TileId& id, const Picture& picture) {
    return [=](Scenario& scenario) {
        for (Shared<Tile>& tile : scenario.tiles) {
            if (tile->id == id && tile->picture == picture) {
                tile.edit([](Tile& next) { next.picture.reset(); });
            }
        }
    };
}

} // namespace

void checkPictures(const Subject& subject, Problems<Scenario>& problems) {
    for (const Shared<Tile>& tile : subject.scenario.tiles) {
        if (const Text* fault = faultOf(tile->picture, subject.library)) {
            problems
                .add(pictureMissing,
                     Text("the picture “{}” of “{}” cannot be shown: {}", tile->picture->file.text, *tile, *fault))
                .at(tile->id)
                .on(itemAt(tile->id) / "picture")
                .fixedBy(Text("Draw the tile from its features"), withoutPicture(tile->id, *tile->picture));
        }
    }
    if (const Text* fault = faultOf(subject.scenario.back, subject.library)) {
        problems
            .add(pictureMissing, Text("the picture “{}” of the tiles' back cannot be shown: {}",
                                      subject.scenario.back->file.text, *fault))
            .on(ItemPath("back"))
            .fixedBy(Text("Use the usual back"), [](Scenario& scenario) { scenario.back.reset(); });
    }
}

void checkForeignMarks(const Subject& subject, Problems<Scenario>& problems) {
    std::map<std::string_view, std::vector<Place>> carriers;
    for (const Shared<Tile>& tile : subject.scenario.tiles) {
        const auto collect = [&](const Marks& marks) {
            for (const AnyMark& mark : marks) {
                if (const auto* symbol = std::get_if<SymbolId>(&mark); symbol != nullptr && isForeign(*symbol)) {
                    carriers[shortNameOf(*symbol)].emplace_back(tile->id);
                }
            }
        };
        collect(tile->marks);
        for (const Feature& feature : tile->features) {
            collect(feature.marks);
        }
    }
    for (auto& [name, places] : carriers) {
        places.erase(std::unique(places.begin(), places.end()), places.end());
        const Text tiles = Text::counted(std::ssize(places), "{} tile", "{} tiles");
        problems.add(markNotPlayed, Text("the mark “{}” on {} is kept, but not played", name, tiles))
            .on(itemAt(places.front()))
            .places = std::move(places);
    }
}

} // namespace tilewright::carcassonne
