#include "model/files/archive.h"
#include "model/files/jcz_add_on/add_on.h"
#include "model/files/jcz_add_on/add_on_rules.h"
#include "model/files/jcz_add_on/artwork.h"
#include "model/files/jcz_tiles/jcz_tiles.h"
#include "model/files/paths.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QVersionNumber>

#include <algorithm>
#include <cmath>
#include <set>

namespace tilewright::files {
namespace jcz {
namespace {

using carcassonne::Tile;

/// The client compares whole numbers, so 1.2 is 10200, which 2 follows.
int versionNumberOf(const std::string& version) {
    const QString text = QString::fromStdString(version);
    const auto number = QVersionNumber::fromString(
        text.mid(std::ranges::find_if(text, [](QChar each) { return each.isDigit(); }) - text.begin()));
    return std::max(1, 10'000 * std::min(number.majorVersion(), 9999) + 100 * std::min(number.minorVersion(), 99) +
                           std::min(number.microVersion(), 99));
}

/// Smaller where there are so many that the file would outgrow its limit.
int pixelsForEachOf(std::size_t tiles) {
    constexpr double usual = 600;
    constexpr double tilesAtUsual = 60;
    return static_cast<int>(usual * std::min(1.0, std::sqrt(tilesAtUsual / static_cast<double>(tiles))));
}

using Sets = std::vector<const carcassonne::TileSet*>;

/// Those with tiles that the client lacks.
Sets newSetsOf(const carcassonne::Scenario& scenario, const carcassonne::Library& library) {
    Sets sets = setsOf(scenario, library);
    std::erase_if(sets, [](const auto* set) { return set->tiles.empty() || comesWithClient(*set); });
    return sets;
}

class AddOnWriter {
public:
    AddOnWriter(const carcassonne::Scenario& scenario, const carcassonne::Library& library, const TilePainter& paint)
        : scenario_(scenario), library_(library), paint_(paint), rules_(rulesOf(scenario, library)),
          adopted_(scenario.tiles.empty() ? newSetsOf(scenario, library) : Sets()),
          // The prefix keeps a title such as "River" apart from the client's own ids.
          id_("tw-" + fileWordsOf(QString::fromStdString(scenario.about.title), "tiles")) {}

    AddOn write() && {
        Written xml = writeJczTiles({ownTilesAlone()});
        Element file = parseElements(xml.bytes);
        Element& defs = file.ensure("defs");
        if (defs.find("tiles") == nullptr) {
            throw Malformed{
                {},
                xml.losses.empty()
                    ? Text("an add-on holds new tiles, and the scenario has none")
                    : Text("JCloisterZone can hold none of the new tiles; it would leave out {}", xml.losses.front())};
        }
        addArtwork(defs.ensure("tiles"));
        nameSet(defs);
        addOn_.files[id_ + "/tiles.xml"] = bytesOf(file);
        addManifest();
        std::ranges::move(xml.losses, std::back_inserter(addOn_.losses));
        listLosses();
        return std::move(addOn_);
    }

private:
    /// Without what the artwork holds, so that the XML's writer does not call it lost.
    carcassonne::Scenario ownTilesAlone() {
        carcassonne::Scenario alone;
        alone.about.title = scenario_.about.title.empty() ? "Tiles" : scenario_.about.title;
        std::vector<Shared<Tile>> tiles = scenario_.tiles;
        for (const carcassonne::TileSet* set : adopted_) {
            tiles.insert(tiles.end(), set->tiles.begin(), set->tiles.end());
        }
        alone.about.description = descriptionOf(scenario_.about, rules_, adopted_);
        for (Shared<Tile> tile : tiles) {
            if (tile->count == 0) {
                addOn_.losses.emplace_back("the tile {}, which has no copies", tile->id);
            } else if (!tiles_.try_emplace(QString::fromStdString(tile->id.text).trimmed(), tile).second) {
                addOn_.losses.emplace_back("the second tile with the id {}", tile->id);
            } else {
                tile.edit([](Tile& bare) { bare.picture.reset(), bare.direction.reset(); });
                alone.tiles.push_back(tile);
            }
        }
        return alone;
    }

    /// Tile ids are shared by all that the client has installed, so each starts with the add-on's.
    QString qualified(const QString& tileId) const { return id_ + '/' + tileId; }

    void addJson(const QString& path, const QJsonObject& object) {
        addOn_.files[id_ + '/' + path] = QJsonDocument(object).toJson();
    }

    void addArtwork(Element& written) {
        QJsonObject tiles;
        for (Element& element : written.children) {
            const Tile& tile = *tiles_.at(element["id"]);
            const TilePortrait portrait =
                paint_(tile, library_, scenario_.about.art, pixelsForEachOf(written.children.size()));
            const QString image = QString("%1-%2.%3")
                                      .arg(QString::number(tiles.size() + 1), fileWordsOf(element["id"], "tile"),
                                           portrait.picture.startsWith("\x89PNG") ? "png" : "jpg");
            addOn_.files[id_ + "/art/" + image] = portrait.picture;
            element.set("id", qualified(element["id"]));
            tiles[element["id"]] = QJsonObject{{"image", image}, {"features", featuresOf(element, tile, portrait)}};
            if (tile.picture && !library_.pictures.at(tile.picture->file).usable()) {
                addOn_.losses.emplace_back("the picture “{}”, since {}", tile.picture->file.text,
                                           library_.pictures.at(tile.picture->file).fault);
            }
        }
        addJson("art/tiles.json", tiles);
    }

    void nameSet(Element& defs) const {
        Element& set = defs.ensure("sets").ensure("tile-set");
        set.set("id", id_);
        for (Element& ref : set.children) {
            ref.set("tile", qualified(ref["tile"]));
        }
        Element& expansion = defs.ensure("expansion");
        expansion.set("id", expansionIdFor(id_));
        expansion.ensure("sets").ensure("ref").set("tile-set", id_);
        for (const QString& mechanic : rules_.mechanics) {
            // The river is no switch of the client's, so it cannot be offered as a default.
            expansion.children.push_back({mechanic == "river" ? "enforces" : "implies", {{"element", mechanic}}});
        }
    }

    void addManifest() {
        const About& about = scenario_.about;
        const QString title = about.title.empty() ? id_ : QString::fromStdString(about.title);
        addJson("jcz-addon.json", {{"title", title},
                                   {"maintainer", QString::fromStdString(about.author)},
                                   {"version", versionNumberOf(about.version)},
                                   {"minimumJczVersion", "5.10.0"},
                                   {"expansions", QJsonArray{"tiles.xml"}},
                                   {"artworks", QJsonArray{"art"}}});
        addJson("art/artwork.json", {{"title", title},
                                     {"artist", QString::fromStdString(about.author)},
                                     {"version", QString::fromStdString(about.version)},
                                     {"tileSize", FeatureArea::side},
                                     {"perspective", "rotate"},
                                     {"tilesInclude", QJsonArray{"tiles.json"}}});
    }

    void listLosses() {
        const auto loseIf = [&](bool present, const Text& what) {
            if (present) {
                addOn_.losses.push_back(what);
            }
        };
        for (const Text& rule : rules_.unplayed) {
            addOn_.losses.emplace_back("{}, which JCloisterZone cannot play", rule);
        }
        for (const Text& choice : rules_.toChoose) {
            addOn_.losses.emplace_back("{}, which players must choose in JCloisterZone", choice);
        }
        for (const carcassonne::TileSet* set : newSetsOf(scenario_, library_)) {
            loseIf(adopted_.empty(), Text("the tiles of “{}”, which are not your own", set->title));
        }
        for (const auto& [name, fault] : library_.faults) {
            addOn_.losses.emplace_back("the set “{}”, which cannot be read", name.text);
        }
        loseIf(std::ranges::count(scenario_.sets, carcassonne::SetName{"base"}) == 0,
               Text("playing without the base game's tiles, which JCloisterZone always has"));
        loseIf(!scenario_.about.components.empty(), Text("the own components"));
        loseIf(!scenario_.layout.empty(), Text("the starting layout"));
        loseIf(scenario_.players != carcassonne::Scenario().players, Text("the number of players"));
        loseIf(!scenario_.examples.empty(), Text("the examples"));
        loseIf(!scenario_.waivers.empty(), Text("the waivers"));
        loseIf(scenario_.back || scenario_.about.backTone, Text("the backs of the tiles"));
    }

    const carcassonne::Scenario& scenario_;
    const carcassonne::Library& library_;
    const TilePainter& paint_;
    AddOnRules rules_;
    /// A scenario with no tiles of its own is that of the sets which it adds.
    Sets adopted_;
    QString id_;
    std::map<QString, Shared<Tile>> tiles_;
    AddOn addOn_;
};

} // namespace
} // namespace jcz

AddOn addOnFor(const carcassonne::Scenario& scenario, const carcassonne::Library& library, const TilePainter& paint) {
    return jcz::AddOnWriter(scenario, library, paint).write();
}

Written writeAddOn(const ScenarioFile& file) {
    if (gameOf(file.scenario) != Game::Carcassonne) {
        throw Malformed{{}, Text("a JCloisterZone add-on holds Carcassonne tiles, and this is a Catan scenario")};
    }
    return {packArchive(file.enclosed.value_or(Enclosure()))};
}

} // namespace tilewright::files
