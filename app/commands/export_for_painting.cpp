#include "app/commands/export_for_painting.h"

#include "views/print/painting/paint_sheet.h"

#include <algorithm>

namespace tilewright::app {

QCommandLineOption paintTileFlag() {
    return {"paint-tile",
            QObject::tr("Write only this Carcassonne tile, for a paint program: an SVG with layers, or a PNG with "
                        "guides."),
            "ID"};
}

Status exportForPainting(const Invocation& invocation, const QString& path) {
    const std::optional<Input> input = invocation.load(invocation.files().front());
    if (!input || !invocation.mayPassOn(*input)) {
        return Status::Unusable;
    }
    const auto* scenario = std::get_if<carcassonne::Scenario>(&input->file.scenario);
    if (scenario == nullptr) {
        return invocation.fail({input->path, {}, Text("--paint-tile is for Carcassonne's tiles, and this is a map")});
    }
    const carcassonne::Library& library = input->library.forCarcassonne;
    const std::vector<carcassonne::AvailableTile> tiles = availableTiles(*scenario, library);
    std::vector<std::string_view> ids;
    for (const carcassonne::AvailableTile& each : tiles) {
        ids.push_back(each.tile->id.text);
    }
    const std::string wanted = invocation.value("paint-tile").toStdString();
    const auto place = static_cast<std::size_t>(std::ranges::find(ids, wanted) - ids.begin());
    if (place == ids.size()) {
        return invocation.fail(
            {input->path,
             {},
             ids.empty() ? Text("it has no tiles")
                         : Text("no tile has the id \"{}\"; the nearest is \"{}\"", wanted, nearestWord(ids, wanted))});
    }
    const auto written =
        tilewright::print::paintSheetOf(*tiles[place].tile, {.library = &library, .art = scenario->about.art}, path)
            .and_then([&](const QByteArray& bytes) { return files::writeFile(path, bytes, invocation.inputs()); });
    if (!written) {
        return invocation.fail(written.error());
    }
    invocation.wantsJson() ? print(QJsonObject{{"file", input->path}, {"files", QJsonArray{path}}}) : print(path);
    return Status::Fine;
}

} // namespace tilewright::app
