#include "model/carcassonne/checks/imports.h"

#include "model/carcassonne/checks/tile_checks.h"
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

/// The picture's path as its own file has it. In a set, the names of the files that lead to it come first.
std::string_view pathAsWritten(const AvailableTile& each) {
    const std::string_view path = each.tile->picture->file.text;
    const std::size_t file = each.origin == nullptr ? std::string_view::npos : path.rfind(each.origin->file + '/');
    return file == std::string_view::npos ? path : path.substr(file + each.origin->file.size() + 1);
}

} // namespace

void checkPicture(const TileReport& report) {
    const Subject& subject = report.subject();
    if (const Text* fault = faultOf(report.tile().picture, subject.library)) {
        report
            .add(pictureMissing, Text("the picture “{}” of “{}” cannot be shown: {}",
                                      pathAsWritten(subject.tiles[report.position()]), report.tile(), *fault))
            .on(subject.itemOf(report.position()) / "picture")
            .fixedBy(Text("Draw the tile from its features"), report.editing([](Tile& next) { next.picture.reset(); }));
    }
}

void checkSetFiles(const Subject& subject, Problems<Scenario>& problems) {
    for (const TileSet& set : subject.library.sets) {
        for (const SetRemark& remark : set.remarks) {
            if (remark.rule.severity != Severity::Note) {
                problems.add(remark.rule, Text("in {}, {}", remark.origin, remark.message)).on(set.name.item());
            }
        }
    }
}

void checkBack(const Subject& subject, Problems<Scenario>& problems) {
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
    for (const AvailableTile& each : subject.tiles) {
        const Shared<Tile>& tile = each.tile;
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
        const auto first =
            static_cast<std::size_t>(subject.find(std::get<TileId>(places.front())) - subject.tiles.data());
        problems.add(markNotPlayed, Text("the mark “{}” on {} is kept, but not played", name, tiles))
            .on(subject.itemOf(first))
            .places = std::move(places);
    }
}

} // namespace tilewright::carcassonne
