#include "model/carcassonne/fields.h"
#include "model/carcassonne/foreign_marks.h"
#include "model/carcassonne/mark_facts.h"
#include "model/files/bundled.h"
#include "model/files/jcz_tiles/jcz_tiles.h"
#include "model/files/jcz_tiles/outline.h"
#include "model/files/jcz_tiles/vocabulary.h"

#include <QXmlStreamWriter>

#include <set>

namespace tilewright::files {
namespace jcz {
namespace {

using carcassonne::AnyMark;
using carcassonne::Feature;
using carcassonne::Tile;

QString sideNames(carcassonne::Sides sides) {
    QStringList names;
    for (const carcassonne::Side side : sides) {
        names << QString::fromUtf8(keyOf(side));
    }
    return names.join(' ');
}

/// For each feature, the letters that it shares with those that it meets.
std::vector<QStringList> wagonLetters(const Tile& tile) {
    const std::vector<Feature>& features = tile.features;
    std::vector<QStringList> letters(features.size());
    const auto share = [&](std::size_t a, std::size_t b) {
        return std::ranges::any_of(letters[a], [&](const QString& letter) { return letters[b].contains(letter); });
    };
    int used = 0;
    for (std::size_t first = 0; first < features.size(); ++first) {
        for (std::size_t second = first + 1; second < features.size(); ++second) {
            if (!meet(tile, features[first], features[second]) || share(first, second)) {
                continue;
            }
            const QString letter = QString::number(10 + used++, 36);
            std::vector group{first};
            letters[first] << letter;
            for (std::size_t next = second; next < features.size(); ++next) {
                if (std::ranges::all_of(group,
                                        [&](std::size_t in) { return meet(tile, features[in], features[next]); })) {
                    group.push_back(next);
                    letters[next] << letter;
                }
            }
        }
    }
    return letters;
}

bool isBeyondTheFormat(const Feature& feature) {
    return indexOf(feature.kind) >= segmentNames.size();
}

class TileWriter {
public:
    explicit TileWriter(const carcassonne::Scenario& scenario) : scenario_(scenario), xml_(&written_.bytes) {
        xml_.setAutoFormatting(true);
        xml_.setAutoFormattingIndent(2);
    }

    Written write(const QByteArray& original) {
        std::vector<carcassonne::AvailableTile> tiles = availableTiles(scenario_, carcassonneLibrary());
        std::erase_if(tiles, [&](const carcassonne::AvailableTile& each) { return !canHold(*each.tile); });
        Outline outline = outlineFor(scenario_, tiles, original);
        written_.losses = std::move(outline.losses);
        xml_.writeStartDocument();
        writeElements(xml_, outline.file, [&](const Tile& tile) { writeTile(tile); });
        xml_.writeEndDocument();
        if (xml_.hasError()) {
            throw Malformed{{}, Text("an id, mark or text has a control character, which XML cannot hold")};
        }
        listTileLosses();
        std::vector<Shared<Tile>> own;
        for (const carcassonne::AvailableTile& each : tiles) {
            if (each.set == nullptr) {
                own.push_back(each.tile);
            }
        }
        listScenarioLosses(own);
        return std::move(written_);
    }

private:
    void lose(const Text& what) {
        std::vector<Text>& tiles = lostFrom_.try_emplace(what.str(), what, std::vector<Text>()).first->second.second;
        if (const Text id("{}", tile_->id); tiles.empty() || tiles.back() != id) {
            tiles.push_back(id);
        }
    }

    void lose(const AnyMark& any) {
        const Mark* mark = std::get_if<Mark>(&any);
        lose(Text("the mark \"{}\"", mark != nullptr ? keyOf(*mark) : std::get<carcassonne::SymbolId>(any).text));
    }

    void startElement(const QString& name) {
        xml_.writeStartElement(name);
        attributes_.clear();
    }

    /// False if the element has that attribute already.
    bool writeAttribute(const QString& name, const QString& value) {
        const bool wanted = !value.isEmpty() && attributes_.insert(name).second;
        if (wanted) {
            xml_.writeAttribute(name, value);
        }
        return wanted;
    }

    static std::optional<ForeignMark> foreign(const AnyMark& any) {
        const auto* symbol = std::get_if<carcassonne::SymbolId>(&any);
        return symbol != nullptr ? foreignMarkOf(*symbol) : std::nullopt;
    }

    bool writeForeignAttribute(const AnyMark& any) {
        const std::optional<ForeignMark> mark = foreign(any);
        return mark && mark->element.isEmpty() && mark->attributes.size() == 1 &&
               writeAttribute(mark->attributes[0].name, mark->attributes[0].value);
    }

    bool writeMarkElement(const AnyMark& any) {
        std::optional<ForeignMark> element = foreign(any);
        if (const Mark* mark = std::get_if<Mark>(&any); mark != nullptr && elementMarks.contains(*mark)) {
            element = {QString::fromUtf8(keyOf(*mark))};
        }
        if (!element || element->element.isEmpty()) {
            return false;
        }
        xml_.writeEmptyElement(element->element);
        for (const Attribute& attribute : element->attributes) {
            xml_.writeAttribute(attribute.name, attribute.value);
        }
        return true;
    }

    /// Whether the XML shows the mark without naming it: by a crossing, or by the tile's group.
    bool isImplied(const Feature& feature, const AnyMark& mark) const {
        if (mark == AnyMark(Mark::Bridge)) {
            return std::ranges::any_of(tile_->features, [&](const Feature& other) { return cross(feature, other); });
        }
        return feature.kind == FeatureKind::River && (mark == AnyMark(Mark::Spring) || mark == AnyMark(Mark::Lake));
    }

    void writeSegment(const Feature& feature, const QString& edges, const Attribute& links) {
        startElement(segmentNames[indexOf(feature.kind)]);
        writeAttribute(links.name, links.value);
        writeAttribute("pennants", feature.pennants > 0 ? QString::number(feature.pennants) : QString());
        for (const AnyMark& mark : feature.marks) {
            const auto* played = std::ranges::find_if(markAttributes, [&](const MarkAttribute& each) {
                return each.segment == feature.kind && mark == AnyMark(each.mark);
            });
            if (played != markAttributes.end() ? !writeAttribute(played->name, played->value)
                                               : !writeForeignAttribute(mark) && !isImplied(feature, mark)) {
                lose(mark);
            }
        }
        if (!edges.isEmpty()) {
            xml_.writeCharacters(edges);
        } else if (feature.kind != FeatureKind::Cloister) {
            const std::size_t earlier = innerWritten_[feature.kind]++;
            xml_.writeCharacters(earlier < innerNames.size() ? innerNames[earlier] : "V");
        }
        xml_.writeEndElement();
    }

    void writeFields(const Tile& tile) {
        for (Feature& field : fieldsOf(tile)) {
            QStringList halves;
            for (const carcassonne::HalfSide half : field.halves) {
                halves << halfSideNames[indexOf(half)];
            }
            carcassonne::Sides cities;
            for (const Feature& city : tile.features) {
                if (city.kind == FeatureKind::City && !(city.sides & field.cities).empty()) {
                    cities.insert(city.sides.front());
                }
            }
            QStringList fed(sideNames(cities));
            for (std::size_t city = 0; city < std::min(innerWritten_[FeatureKind::City], innerNames.size()); ++city) {
                if (std::erase(field.marks, AnyMark(feedingInnerCity(city))) > 0) {
                    fed << innerNames[city];
                }
            }
            writeSegment(field, halves.join(' '), {"city", fed.join(' ').trimmed()});
        }
    }

    void writeTileMarks(const Tile& tile) {
        carcassonne::Marks rest;
        std::ranges::copy_if(tile.marks, std::back_inserter(rest),
                             [&](const AnyMark& mark) { return !writeForeignAttribute(mark); });
        const QString group = groupOf(tile);
        writeAttribute("group", group);
        if (tile.count == 1 && (group == "river-spring" || group == "river-lake")) {
            writeAttribute("max", "1");
        }
        for (const AnyMark& any : rest) {
            const Mark* mark = std::get_if<Mark>(&any);
            const bool goesToField =
                mark != nullptr && factsOf(*mark).features.contains(FeatureKind::Field) && !fieldsOf(tile).empty();
            if (!goesToField && !writeMarkElement(any)) {
                lose(any);
            }
        }
    }

    bool canHold(const Tile& tile) {
        tile_ = &tile;
        if (std::ranges::any_of(tile.features, isBeyondTheFormat)) {
            lose(Text("the whole tile, as the XML has no walls, joins or own edges"));
            return false;
        }
        if (tile.features.size() > mostSegments) {
            lose(Text("the whole tile, which has more than {} features", mostSegments));
            return false;
        }
        return true;
    }

    void writeTile(const Tile& tile) {
        tile_ = &tile;
        innerWritten_ = {};
        startElement("tile");
        writeAttribute("id", QString::fromStdString(tile.id.text));
        writeTileMarks(tile);
        const std::vector<QStringList> letters = wagonLetters(tile);
        for (std::size_t index = 0; index < letters.size(); ++index) {
            if (const Feature& feature = tile.features[index]; feature.kind != FeatureKind::Field) {
                writeSegment(feature, sideNames(feature.sides), {"wagon-move", letters[index].join(' ')});
            }
        }
        writeFields(tile);
        xml_.writeEndElement();
        for (const auto& [present, what] : {std::pair(!tile.name.empty(), Text("the name")),
                                            {tile.quest.has_value(), Text("the quest arrow")},
                                            {tile.pair.has_value(), Text("the pairing")},
                                            {tile.picture.has_value(), Text("the picture")},
                                            {tile.direction.has_value(), Text("the directed art")}}) {
            if (present) {
                lose(what);
            }
        }
    }

    void listTileLosses() {
        constexpr std::ptrdiff_t mostNamed = 8;
        for (auto& [key, loss] : lostFrom_) {
            auto& [what, tiles] = loss;
            if (const std::ptrdiff_t others = std::ssize(tiles) - mostNamed; others > 1) {
                tiles.resize(mostNamed);
                tiles.emplace_back("{} more", others);
            }
            written_.losses.emplace_back("{} ({})", what, Text::list(tiles));
        }
    }

    void listScenarioLosses(const std::vector<Shared<Tile>>& own) {
        const auto loseIf = [&](bool present, const Text& what) {
            if (present) {
                written_.losses.push_back(what);
            }
        };
        const About& about = scenario_.about;
        loseIf(!about.author.empty(), Text("the author"));
        loseIf(!about.version.empty(), Text("the version"));
        loseIf(!about.licence.empty(), Text("the licence"));
        loseIf(!about.rules.empty() || !about.rewordings.empty(), Text("the rule text"));
        loseIf(!about.components.empty(), Text("the own components"));
        loseIf(!scenario_.edgeKinds.empty(), Text("the own edge kinds"));
        loseIf(scenario_.players != carcassonne::Scenario().players, Text("the number of players"));
        for (const carcassonne::Module module : scenario_.modules) {
            written_.losses.emplace_back("the rules of the module {}", keyOf(module));
        }
        loseIf(scenario_.options != Options(), Text("the options"));
        for (const carcassonne::SetName& set : scenario_.sets) {
            loseIf(carcassonneLibrary().find(set) == nullptr,
                   Text(set.isFile() ? "the tiles of the set \"{}\"" : "the unknown set \"{}\"", set.text));
        }
        for (const carcassonne::Symbol& symbol : scenario_.symbols) {
            written_.losses.emplace_back("the symbol \"{}\"", symbol.id.text);
        }
        loseIf(!scenario_.layout.empty() && scenario_.layout != startAmong(own), Text("the starting layout"));
        loseIf(!scenario_.examples.empty(), Text("the examples"));
        loseIf(!scenario_.waivers.empty(), Text("the waivers"));
        loseIf(scenario_.back.has_value(), Text("the picture for the back"));
        loseIf(scenario_.about.backTone.has_value(), Text("the tone of the backs"));
    }

    const carcassonne::Scenario& scenario_;
    Written written_;
    QXmlStreamWriter xml_;
    const Tile* tile_ = nullptr;
    /// How many segments of each kind that touch no side that tile has so far.
    EnumMap<FeatureKind, std::size_t> innerWritten_;
    /// Those of the element being written.
    std::set<QString> attributes_;
    /// Each thing that is lost, by its wording, with the tiles that lose it.
    std::map<std::string, std::pair<Text, std::vector<Text>>> lostFrom_;
};

} // namespace
} // namespace jcz

Written writeJczTiles(const ScenarioFile& file) {
    const auto* scenario = std::get_if<carcassonne::Scenario>(&file.scenario);
    if (scenario == nullptr) {
        throw Malformed{{}, Text("JCloisterZone's XML holds Carcassonne tiles, and this is a Catan scenario")};
    }
    Written written = jcz::TileWriter(*scenario).write(file.source.unread().xml);
    if (!file.source.comments().empty()) {
        written.losses.emplace_back("the comments");
    }
    for (const Node& entry : file.source.unknownKeys()) {
        written.losses.emplace_back("the unknown key \"{}\" on line {}", entry.key, entry.position.line);
    }
    return written;
}

} // namespace tilewright::files
