#include "model/files/archive.h"
#include "model/files/jcz/mechanics.h"
#include "model/files/jcz_add_on/add_on.h"
#include "model/files/jcz_tiles/element.h"
#include "model/files/jcz_tiles/jcz_tiles.h"
#include "model/files/paths.h"
#include "model/files/yaml/bounds.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace tilewright::files {
namespace jcz {
namespace {

constexpr auto manifestName = "jcz-addon.json";

constexpr Rule addOnArt{
    "add-on-art", Severity::Note,
    "Only artwork with one PNG or JPEG picture for a whole tile can be shown. Other tiles are drawn "
    "from their features."};

void forEachElement(Element& parent, const auto& visit) {
    for (Element& child : parent.children) {
        visit(child);
        forEachElement(child, visit);
    }
}

class AddOnReader {
public:
    explicit AddOnReader(Enclosure files) : files_(std::move(files)), folder_(folderOfManifest()) {}

    ScenarioFile read() {
        const QJsonObject manifest = objectIn(folder_ + manifestName);
        Element xml = definitionsIn(pathsAt(manifest, "expansions", folder_));
        const QStringList chosen = takeMechanics(xml);
        dropOwnPrefix(xml);
        ScenarioFile file = readJczTiles(bytesOf(xml));
        auto& scenario = std::get<carcassonne::Scenario>(file.scenario);
        if (scenario.tiles.empty()) {
            throw Malformed{{}, Text("the add-on defines no tiles; one that has only artwork cannot be opened")};
        }
        playWithBaseGame(scenario, chosen);
        About& about = scenario.about;
        about.title = about.title.empty() ? manifest["title"].toString().toStdString() : about.title;
        about.author = manifest["maintainer"].toString().toStdString();
        about.version = manifest["version"].toVariant().toString().toStdString();
        for (const QString& artwork : pathsAt(manifest, "artworks", folder_)) {
            readArtwork(artwork + '/', about);
        }
        addPictures(file);
        return file;
    }

private:
    /// The client wants one folder at the root, but people also pack that folder's contents, or its parent.
    QString folderOfManifest() const {
        std::multimap<qsizetype, QString> byDepth;
        for (const auto& [path, bytes] : files_) {
            if (path.section('/', -1) == manifestName) {
                byDepth.emplace(path.count('/'), path.chopped(QString(manifestName).size()));
            }
        }
        if (byDepth.empty()) {
            throw Malformed{{}, Text("this is not a JCloisterZone add-on, since it has no manifest, {}", manifestName)};
        }
        if (byDepth.count(byDepth.begin()->first) > 1) {
            throw Malformed{{},
                            Text("the archive holds several add-ons, each with its {}; pack them apart", manifestName)};
        }
        return byDepth.begin()->second;
    }

    /// Runs a reader on one of the archive's files, and names that if it throws.
    auto within(const QString& path, const auto& read) {
        if (!files_.contains(path)) {
            throw Malformed{{}, Text("the add-on names “{}”, but does not hold it", path.toStdString())};
        }
        const QByteArray& text = files_.at(path);
        if (counted_.insert(path).second) {
            values_ += static_cast<std::size_t>(std::ranges::count_if(
                text, [](char each) { return each == ',' || each == ':' || each == '<' || each == '='; }));
        }
        if (values_ > limits::values) {
            throw tooManyValues({});
        }
        const auto result = naming(path, [&] { return read(text); });
        if (!result) {
            throw Malformed{{}, Text("in {}", result.error().describe().toStdString())};
        }
        return *result;
    }

    QJsonObject objectIn(const QString& path) {
        return within(path, [](const QByteArray& bytes) {
            const QByteArray text = QByteArray::fromStdString(decodeText(bytes));
            QJsonParseError error;
            const QJsonDocument document = QJsonDocument::fromJson(text, &error);
            if (!document.isObject()) {
                throw Malformed{{static_cast<int>(text.left(error.offset).count('\n')) + 1, 1},
                                document.isArray() ? Text("the JSON is a list, and should be an object")
                                                   : Text("the JSON is broken: {}", error.errorString().toStdString())};
            }
            return document.object();
        });
    }

    /// Each only once, so that a short list cannot have a large file read over and over.
    QStringList pathsAt(const QJsonObject& object, const char* key, const QString& folder) {
        QStringList paths;
        for (const QJsonValue& name : object[key].isString() ? QJsonArray{object[key]} : object[key].toArray()) {
            if (const QString path = tidyPath(folder + name.toString()); named_.insert(path).second) {
                paths << path;
            }
        }
        return paths;
    }

    /// All the files' definitions, as one file.
    Element definitionsIn(const QStringList& paths) {
        qsizetype size = 0;
        for (const QString& path : paths) {
            if ((size += within(path, std::mem_fn(&QByteArray::size))) > limits::fileBytes) {
                throw Malformed{{}, Text("its XML is larger than the limit of {} MB", limits::fileBytes >> 20)};
            }
        }
        Element all;
        Element& defs = all.ensure("defs");
        for (const QString& path : paths) {
            Element file = within(
                path, [](const QByteArray& bytes) { return parseElements(readJczTiles(bytes).source.unread().xml); });
            std::ranges::move(file.ensure("defs").children, std::back_inserter(defs.children));
        }
        return all;
    }

    /// Those that are played here. The rest stay in the XML, and count as unread.
    static QStringList takeMechanics(Element& xml) {
        QStringList keys;
        forEachElement(xml, [&](Element& parent) {
            std::erase_if(parent.children, [&](const Element& child) {
                const bool isKnown =
                    (child.name == "implies" || child.name == "enforces") && isMechanic(child["element"]);
                keys << (isKnown ? QStringList(child["element"]) : QStringList());
                return isKnown;
            });
        });
        return keys;
    }

    /// Gives back the ids that the tiles had before Tilewright packed them.
    void dropOwnPrefix(Element& xml) {
        const QString id = folder_.section('/', -2, -2);
        if (!id.startsWith("tw-")) {
            return;
        }
        prefix_ = id + '/';
        const QString title = xml.ensure("defs").ensure("expansion").ensure("title").text.simplified();
        const QString set = setIdFor(title.toStdString());
        forEachElement(xml, [&](Element& element) {
            for (Attribute& attribute : element.attributes) {
                attribute.value = attribute.value == id                   ? set
                                  : attribute.value == expansionIdFor(id) ? expansionIdFor(set)
                                  : attribute.value.startsWith(prefix_)   ? attribute.value.mid(prefix_.size())
                                                                          : attribute.value;
            }
        });
    }

    static void playWithBaseGame(carcassonne::Scenario& scenario, const QStringList& chosen) {
        if (std::ranges::none_of(scenario.tiles, [](const auto& tile) { return tile->id.text == "BA/RCr"; })) {
            scenario.sets = {{"base"}};
        }
        carcassonne::Scenario switched;
        chooseMechanics(switched, chosen + QStringList{"farmers"});
        scenario.modules = switched.modules - EnumSet{carcassonne::Module::Base};
        for (const Mechanic& mechanic : mechanics()) {
            if (mechanic.option != nullptr && scenario.uses(mechanic.module)) {
                scenario.options.setValue(*mechanic.option, switched.options.valueOf(*mechanic.option));
            }
        }
    }

    void readArtwork(const QString& folder, About& about) {
        const QJsonObject artwork = objectIn(folder + "artwork.json");
        about.author = about.author.empty() ? artwork["artist"].toString().toStdString() : about.author;
        about.version = prefix_.isEmpty() ? about.version : artwork["version"].toString().toStdString();
        for (const QString& path : pathsAt(artwork, "tilesInclude", folder)) {
            const QJsonObject tiles = objectIn(path);
            for (auto tile = tiles.begin(); tile != tiles.end(); ++tile) {
                // The first artwork to name a tile wins.
                pictures_.try_emplace(tile.key(), pictureOf(tile->toObject().value("image"), folder));
            }
        }
        const QJsonObject aliases = artwork["aliases"].toObject();
        for (auto alias = aliases.begin(); alias != aliases.end(); ++alias) {
            pictures_[alias.key()] = pictures_[alias.value().toString()];
        }
    }

    /// The path of the unturned picture. Empty unless it is one that covers the tile exactly.
    QString pictureOf(const QJsonValue& image, const QString& folder) const {
        if (image.isObject()) {
            const bool isMoved = std::ranges::any_of(std::array{"x", "y", "width", "height", "transform"},
                                                     [&](const char* key) { return image.toObject().contains(key); });
            return isMoved ? QString() : pictureOf(image["@0"].isUndefined() ? image["href"] : image["@0"], folder);
        }
        static const QRegularExpression raster(R"(\.(png|jpe?g)$)", QRegularExpression::CaseInsensitiveOption);
        const QString path = tidyPath(folder + image.toString());
        return path.contains(raster) && staysInFolder(path) ? path : QString();
    }

    void addPictures(ScenarioFile& file) {
        file.enclosed.emplace();
        long long undrawn = 0;
        for (Shared<carcassonne::Tile>& tile : std::get<carcassonne::Scenario>(file.scenario).tiles) {
            const QString path = pictures_[prefix_ + QString::fromStdString(tile->id.text)];
            if (path.isEmpty()) {
                ++undrawn;
                continue;
            }
            // One that is missing is left for the checks to report.
            if (files_.contains(path)) {
                file.enclosed->try_emplace(path, files_.at(path));
            }
            tile.edit(
                [&](carcassonne::Tile& next) { next.picture = {.file = {path.toStdString()}, .showsMarks = false}; });
        }
        if (undrawn > 0) {
            file.source.remark(
                {addOnArt,
                 Text("the add-on has no single picture for {}", Text::counted(undrawn, "{} tile", "{} tiles")),
                 {1, 1}});
        }
    }

    Enclosure files_;
    /// Empty, or ends in a slash.
    QString folder_;
    /// What has been taken off the front of the tiles' ids.
    QString prefix_;
    std::set<QString> named_;
    /// The files whose values have been counted, which is done before they are parsed.
    std::set<QString> counted_;
    std::size_t values_ = 0;
    /// By the add-on's tile ids.
    std::map<QString, QString> pictures_;
};

} // namespace
} // namespace jcz

ScenarioFile readAddOn(const QByteArray& bytes) {
    Allowance allowance;
    std::optional<Enclosure> files = unpackArchive(bytes, allowance);
    if (!files) {
        throw Malformed{{}, Text("this is not a JCloisterZone add-on, or it is damaged or cut short")};
    }
    return jcz::AddOnReader(std::move(*files)).read();
}

} // namespace tilewright::files
