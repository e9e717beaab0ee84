#include "model/files/jcz_add_on/artwork.h"

#include "model/carcassonne/foreign_marks.h"

#include <QJsonArray>

#include <algorithm>
#include <map>

namespace tilewright::files::jcz {
namespace {

/// The marks that take a figure or a token there, with their types.
constexpr auto standingPlaces =
    std::to_array<std::pair<std::string_view, const char*>>({{"tower", "Tower"},
                                                             {"garden", "Garden"},
                                                             {"acrobats", "Acrobats"},
                                                             {"circus", "Circus"},
                                                             {"flying-machine", "FlyingMachine"}});

/// The client has one spelling for each set of sides. Half-sides are joined by dots, and a cloister is "I".
QString locationOf(const Element& segment) {
    static const std::map<QString, QString> spellings{
        {"", "I"},     {"N E", "NE"},   {"N S", "NS"},   {"N W", "NW"},   {"E S", "SE"},   {"E W", "WE"},
        {"S W", "SW"}, {"E S W", "_N"}, {"N S W", "_E"}, {"N E W", "_S"}, {"N E S", "_W"}, {"N E S W", "NWSE"}};
    const auto found = spellings.find(segment.text);
    return found != spellings.end() ? found->second : QString(segment.text).replace(' ', '.');
}

QJsonObject entryOf(const FeatureArea& area) {
    QStringList path;
    for (const std::vector<QPoint>& ring : area.rings) {
        for (const QPoint& point : ring) {
            path << QString::asprintf("%c%d,%d", &point == ring.data() ? 'M' : 'L', point.x(), point.y());
        }
        path << "Z";
    }
    return {{"clip", path.join(' ')}, {"point", QJsonArray{area.spot.x(), area.spot.y()}}};
}

} // namespace

QJsonObject featuresOf(const Element& written, const carcassonne::Tile& tile, const TilePortrait& portrait) {
    QJsonObject features;
    std::size_t next = 0;
    for (const Element& child : written.children) {
        if (std::count(segmentNames.begin(), segmentNames.end(), child.name) > 0) {
            const QString type = child.name.front().toUpper() + child.name.mid(1);
            features[type + '/' + locationOf(child)] = entryOf(portrait.segments.at(next++));
        }
    }
    for (std::size_t index = 0; index < tile.marks.size(); ++index) {
        const auto* symbol = std::get_if<carcassonne::SymbolId>(&tile.marks[index]);
        const std::string_view name =
            symbol != nullptr ? shortNameOf(*symbol) : keyOf(std::get<Mark>(tile.marks[index]));
        for (const auto& [element, type] : standingPlaces) {
            if (name == element && written.find(QString::fromUtf8(element)) != nullptr) {
                features[QString(type) + "/I"] = entryOf(portrait.marks.at(index));
            }
        }
    }
    return features;
}

} // namespace tilewright::files::jcz
