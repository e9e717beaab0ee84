#include "model/carcassonne/fields.h"
#include "model/common/limits.h"
#include "model/files/jcz_tiles/jcz_tiles.h"
#include "model/files/jcz_tiles/unread.h"
#include "model/files/jcz_tiles/vocabulary.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <set>

namespace tilewright::files {
namespace jcz {
namespace {

using carcassonne::Feature;
using carcassonne::Side;
using carcassonne::Tile;

constexpr Rule xmlLeftOut{"xml-left-out", Severity::Warning,
                          "A scenario has no place for this part of the file, so only a copy in XML will have it."};
constexpr Rule xmlSets{"xml-sets", Severity::Note,
                       "A scenario has one count for each tile, where the file may have several sets of them."};

constexpr int baseGameTiles = 72;

std::vector<Feature> sortedFieldsOf(const Tile& tile) {
    std::vector<Feature> fields = fieldsOf(tile);
    std::ranges::stable_sort(fields, {}, [](const Feature& field) {
        return field.halves.empty() ? countOf<carcassonne::HalfSide> : indexOf(field.halves.front());
    });
    return fields;
}

/// Leaves out fields that follow from the other features, so that they go on following them through edits.
void dropDerivedFields(Tile& tile) {
    const std::vector<Feature> listed = sortedFieldsOf(tile);
    std::erase_if(tile.features, [](const Feature& feature) { return feature.kind == FeatureKind::Field; });
    Tile plain = tile;
    if (std::ranges::any_of(listed, [](const Feature& field) { return has(field.marks, Mark::PigHerd); })) {
        plain.marks.emplace_back(Mark::PigHerd);
    }
    if (sortedFieldsOf(plain) == listed) {
        tile = std::move(plain);
    } else {
        tile.features.insert(tile.features.end(), listed.begin(), listed.end());
    }
}

/// Segments that share a letter meet. That is written down only where it is not what would be worked out.
void addMeetings(Tile& tile, const std::vector<QSet<QString>>& letters) {
    Tile explicitly = tile;
    bool usual = true;
    for (std::size_t later = 0; later < letters.size(); ++later) {
        for (std::size_t earlier = 0; earlier < later; ++earlier) {
            const bool shared = letters[earlier].intersects(letters[later]);
            usual = usual && shared == meet(tile, tile.features[earlier], tile.features[later]);
            const bool laterHasSides = !tile.features[later].sides.empty();
            Feature& from = explicitly.features[laterHasSides ? earlier : later];
            const carcassonne::Sides to = tile.features[laterHasSides ? later : earlier].sides;
            if (shared && !to.empty()) {
                from.meets.insert(to.front());
            }
        }
    }
    if (usual) {
        return;
    }
    // A road that names its own side meets nothing.
    const auto road = std::ranges::find(explicitly.features, FeatureKind::Road, &Feature::kind);
    if (road != explicitly.features.end() &&
        std::ranges::all_of(explicitly.features, [](const Feature& each) { return each.meets.empty(); })) {
        road->meets = road->sides;
    }
    tile = std::move(explicitly);
}

QStringList locationsIn(const QString& text) {
    static const QRegularExpression gaps(R"([\s.]+)");
    return text.toUpper().split(gaps, Qt::SkipEmptyParts);
}

bool isInnerName(const QString& location) {
    static const QRegularExpression numeral("^[IVX]+$");
    return location.contains(numeral);
}

/// Text that starts on a line of its own is indented as the XML is, which would make it code in Markdown.
std::string proseIn(const Element& element) {
    static const QRegularExpression ownLine(R"(\A[ \t]*\n)");
    static const QRegularExpression indent(R"(\n[ \t]+)");
    QString text = element.text;
    return (text.contains(ownLine) ? text.replace(indent, "\n").trimmed() : text).toStdString();
}

void readExpansion(About& about, const Element& file) {
    const Element* expansion = file.find("defs")->find("expansion");
    if (const Element* title = expansion != nullptr ? expansion->find("title") : nullptr) {
        about.title = title->text.simplified().toStdString();
    }
    if (const Element* description = expansion != nullptr ? expansion->find("description") : nullptr) {
        about.description = proseIn(*description);
    }
}

class TileReader {
public:
    explicit TileReader(const QByteArray& bytes) : xml_(bytes) { xml_.setNamespaceProcessing(false); }

    ScenarioFile read() {
        if (nextChild() && name() != "defs") {
            fail(Text("this is not a JCloisterZone tile file, which starts with <defs> rather than <{}>", name()));
        }
        source_.place({}, here_);
        source_.place(ItemPath("tiles"), here_);
        while (nextChild()) {
            if (name() == "tiles" || name() == "sets") {
                while (nextChild()) {
                    readDefinition();
                }
            } else if (name() == "expansion") {
                xml_.skipCurrentElement();
            } else {
                readDefinition();
            }
        }
        nextChild();
        countTiles();
        scenario_.layout = startAmong(scenario_.tiles);
        return {std::move(scenario_), std::move(source_)};
    }

private:
    struct TileSet {
        QString id;
        LineAndColumn position;
        std::map<std::string, int> counts;
    };

    [[noreturn]] void fail(const Text& cause) const { throw Malformed{here_, cause}; }

    std::string name() const { return xml_.qualifiedName().toString().toStdString(); }

    LineAndColumn position() const {
        return {static_cast<int>(xml_.lineNumber()), static_cast<int>(xml_.columnNumber()) + 1};
    }

    /// Moves to the next element within this one, gathering the text on the way. False at its end.
    bool nextChild(QString* text = nullptr) {
        while (!xml_.atEnd() && xml_.readNext() != QXmlStreamReader::EndElement) {
            if (xml_.isStartElement()) {
                // The reader stands after the tag, and may have looked past the start of it.
                here_ = {position().line, afterText_.line == position().line ? std::max(afterText_.column - 1, 1) : 1};
                return true;
            }
            afterText_ = position();
            if (text != nullptr && xml_.isCharacters()) {
                *text += xml_.text();
            }
        }
        if (xml_.hasError()) {
            throw Malformed{position(), Text("the XML is broken: {}", xml_.errorString().toStdString())};
        }
        return false;
    }

    void leaveOut(const Text& what) { source_.remark({xmlLeftOut, Text("{} is left out", what), here_}); }

    void skipElement() {
        leaveOut(Text("<{}>", name()));
        xml_.skipCurrentElement();
    }

    /// Reads to the end of an element that should have no others in it.
    QString content() {
        QString text;
        while (nextChild(&text)) {
            skipElement();
        }
        return text.simplified();
    }

    std::string needed(const char* attribute) const {
        const QString value = xml_.attributes().value(attribute).trimmed().toString();
        if (value.isEmpty()) {
            fail(Text("<{}> needs the attribute \"{}\"", name(), attribute));
        }
        return value.toStdString();
    }

    int number(const char* attribute, int fallback) const {
        if (!xml_.attributes().hasAttribute(attribute)) {
            return fallback;
        }
        const QString text = xml_.attributes().value(attribute).toString();
        bool isNumber = false;
        const int value = text.toInt(&isNumber);
        if (!isNumber || !limits::count.contains(value)) {
            fail(Text("\"{}\" must be a whole number from {} to {}, not \"{}\"", attribute, limits::count.lowest,
                      limits::count.highest, text.toStdString()));
        }
        return value;
    }

    std::vector<Attribute> attributesBut(const QStringList& known) const {
        std::vector<Attribute> rest;
        for (const QXmlStreamAttribute& attribute : xml_.attributes()) {
            if (!known.contains(attribute.qualifiedName())) {
                rest.push_back({attribute.qualifiedName().toString(), attribute.value().toString()});
            }
        }
        return rest;
    }

    /// As "N W", "NW", or "_S" for all but one. An inner name adds none.
    carcassonne::Sides sidesIn(const QString& text) const {
        constexpr carcassonne::Sides all{Side::N, Side::E, Side::S, Side::W};
        carcassonne::Sides sides;
        for (const QString& word : locationsIn(text)) {
            carcassonne::Sides named;
            for (const QChar letter : isInnerName(word) ? QString() : word.mid(word.startsWith('_') ? 1 : 0)) {
                const std::optional<Side> side = parseWord<Side>(QString(letter).toStdString());
                if (!side) {
                    fail(Text("\"{}\" is not a side; the sides are N, E, S and W, or I for none", word.toStdString()));
                }
                named.insert(*side);
            }
            sides = sides | (word.startsWith('_') ? all - named : named);
        }
        return sides;
    }

    carcassonne::HalfSides halvesIn(const QString& text) const {
        carcassonne::HalfSides halves;
        for (const QString& word : locationsIn(text)) {
            const auto* half = std::find(halfSideNames.begin(), halfSideNames.end(), word);
            if (half != halfSideNames.end()) {
                halves.insert(static_cast<carcassonne::HalfSide>(half - halfSideNames.begin()));
            } else if (!isInnerName(word)) {
                fail(Text("\"{}\" is not a half-side; they are NL, NR, EL, ER, SL, SR, WL and WR, or I for none",
                          word.toStdString()));
            }
        }
        return halves;
    }

    void readDefinition() {
        if (name() == "tile") {
            readTile();
        } else if (name() == "tile-set") {
            readSet();
        } else {
            skipElement();
        }
    }

    void readFedCities(Feature& field, const QString& cities) {
        field.cities = sidesIn(cities);
        for (const QString& name : locationsIn(cities)) {
            const qsizetype inner = innerCities_.indexOf(name);
            if (inner >= 0 && inner < std::ssize(innerNames)) {
                field.marks.emplace_back(feedingInnerCity(static_cast<std::size_t>(inner)));
            } else if (isInnerName(name)) {
                fail(Text("the field borders the city \"{}\", but no such city comes before it", name.toStdString()));
            }
        }
    }

    Feature readSegment(FeatureKind kind) {
        Feature feature{.kind = kind, .pennants = number("pennants", 0)};
        QStringList known{"pennants", "wagon-move"};
        if (kind == FeatureKind::Field) {
            known << "city";
            readFedCities(feature, xml_.attributes().value("city").toString());
        }
        for (const Attribute& attribute : attributesBut(known)) {
            const auto* played = std::ranges::find_if(markAttributes, [&](const MarkAttribute& each) {
                return each.segment == kind && attribute.name == each.name &&
                       (attribute.value == each.value ||
                        (attribute.value == "yes" && each.value == std::string_view("true")));
            });
            feature.marks.push_back(played != markAttributes.end() ? carcassonne::AnyMark(played->mark)
                                                                   : symbolFor({{}, {attribute}}));
        }
        const QString location = content();
        if (kind == FeatureKind::Field) {
            feature.halves = halvesIn(location);
        } else {
            feature.sides = sidesIn(location);
        }
        if (kind == FeatureKind::City && feature.sides.empty()) {
            innerCities_ << location.toUpper();
        }
        return feature;
    }

    carcassonne::AnyMark readMark() {
        const ForeignMark found{xml_.qualifiedName().toString(), attributesBut({})};
        if (!content().isEmpty()) {
            leaveOut(Text("the text in <{}>", name()));
        }
        const std::optional<Mark> mark = parseWord<Mark>(name());
        const bool played = mark && elementMarks.contains(*mark) && found.attributes.empty();
        return played ? carcassonne::AnyMark(*mark) : symbolFor(found);
    }

    void applyGroup(Tile& tile, const QString& group) {
        const auto river = std::ranges::find(tile.features, FeatureKind::River, &Feature::kind);
        if (river != tile.features.end() && (group == "river-spring" || group == "river-lake")) {
            river->marks.emplace_back(group == "river-spring" ? Mark::Spring : Mark::Lake);
        } else if (!group.isEmpty() && group != groupOf(tile)) {
            tile.marks.emplace_back(symbolFor({{}, {{"group", group}}}));
        }
    }

    void readTile() {
        Tile tile{.id = {needed("id")}, .count = number("max", limits::count.highest)};
        const LineAndColumn start = here_;
        const QString group = xml_.attributes().value("group").toString();
        for (const Attribute& attribute : attributesBut({"id", "max", "group", "count"})) {
            tile.marks.emplace_back(symbolFor({{}, {attribute}}));
        }
        innerCities_.clear();
        std::vector<QSet<QString>> letters;
        while (nextChild()) {
            const auto* segment = std::find(segmentNames.begin(), segmentNames.end(), xml_.qualifiedName());
            if (segment == segmentNames.end()) {
                tile.marks.push_back(readMark());
                continue;
            }
            if (tile.features.size() == mostSegments) {
                fail(Text("the tile {} has more than {} segments", tile.id, mostSegments));
            }
            const QStringList own = xml_.attributes().value("wagon-move").toString().split(' ', Qt::SkipEmptyParts);
            letters.emplace_back(own.begin(), own.end());
            tile.features.push_back(readSegment(static_cast<FeatureKind>(segment - segmentNames.begin())));
        }
        applyGroup(tile, group);
        addBridges(tile);
        addMeetings(tile, letters);
        if (std::ranges::count(tile.features, FeatureKind::Field, &Feature::kind) == 0 && !fieldsOf(tile).empty()) {
            source_.remark(
                {xmlLeftOut, Text("the tile {} lists no field, and gets those that its sides imply", tile.id), start});
        }
        dropDerivedFields(tile);
        source_.place(carcassonne::itemAt(tile.id).repeat(namesakes_[tile.id.text]++), start);
        scenario_.tiles.emplace_back(std::move(tile));
    }

    void readSet() {
        TileSet set{QString::fromStdString(needed("id")), here_};
        while (nextChild()) {
            if (name() == "ref") {
                int& count = set.counts[needed("tile")];
                count = std::min(count + number("count", 1), limits::count.highest);
                content();
            } else {
                source_.remark(
                    {xmlSets, Text("<{}> in the set \"{}\" is not applied", name(), set.id.toStdString()), here_});
                xml_.skipCurrentElement();
            }
        }
        sets_.push_back(std::move(set));
    }

    void noteMissingTiles(const TileSet& set) {
        long long missing = 0;
        bool allOfBase = true;
        for (const auto& [id, count] : set.counts) {
            if (!namesakes_.contains(id)) {
                missing += count;
                allOfBase = allOfBase && id.starts_with("BA/");
            }
        }
        if (missing == baseGameTiles && allOfBase) {
            scenario_.sets = {{"base"}};
        } else if (missing > 0) {
            source_.remark({xmlLeftOut,
                            Text("the set \"{}\" takes {} that this file does not define", set.id.toStdString(),
                                 Text::counted(missing, "{} tile", "{} tiles")),
                            set.position});
        }
    }

    /// A tile gets its largest count in any set. Of a set's editions only the first is used.
    void countTiles() {
        std::map<std::string, int> counts;
        std::set<QString> seen;
        for (const TileSet& set : sets_) {
            if (!seen.insert(familyOf(set.id)).second) {
                source_.remark({xmlSets,
                                Text("the set \"{}\" is another edition; tiles that only it has get the count 0",
                                     set.id.toStdString()),
                                set.position});
                continue;
            }
            noteMissingTiles(set);
            for (const auto& [id, count] : set.counts) {
                counts[id] = std::max(counts[id], count);
            }
        }
        for (Shared<Tile>& tile : scenario_.tiles) {
            tile.edit([&](Tile& next) { next.count = std::min(next.count, sets_.empty() ? 1 : counts[next.id.text]); });
        }
        if (!sets_.empty()) {
            scenario_.about.title = familyOf(sets_.front().id).section('/', 0, 0).toStdString();
        }
    }

    QXmlStreamReader xml_;
    /// Where the latest element starts.
    LineAndColumn here_{1, 1};
    LineAndColumn afterText_;
    carcassonne::Scenario scenario_;
    SourceMap source_;
    std::vector<TileSet> sets_;
    std::map<std::string, int> namesakes_;
    /// The names of those that the tile being read has so far.
    QStringList innerCities_;
};

} // namespace
} // namespace jcz

ScenarioFile readJczTiles(const QByteArray& bytes) {
    // Qt gives no line for bytes that are not UTF-8, which is what a file is unless it says otherwise.
    static const QRegularExpression otherEncoding(R"(^(\xff\xfe|\xfe\xff|<\?xml[^>]*encoding\s*=\s*.(?!utf-8)))",
                                                  QRegularExpression::CaseInsensitiveOption);
    const bool isUtf8 = !QString::fromLatin1(bytes.left(200)).contains(otherEncoding);
    const QByteArray xml = isUtf8 ? QByteArray::fromStdString(decodeText(bytes)) : bytes;
    ScenarioFile file = jcz::TileReader(xml).read();
    auto& scenario = std::get<carcassonne::Scenario>(file.scenario);
    const jcz::Element elements = jcz::parseElements(xml);
    jcz::readExpansion(scenario.about, elements);
    file.source.keepUnread({unreadIn(elements, scenario), xml});
    return file;
}

} // namespace tilewright::files
