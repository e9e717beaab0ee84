#include "views/print/own_art.h"

#include "model/carcassonne/editing/direction_edits.h"
#include "model/carcassonne/preparation.h"
#include "model/catan/set_ups.h"
#include "views/art/catan/own_look.h"
#include "views/art/emblem.h"
#include "views/art/lettering.h"
#include "views/art/misprints.h"
#include "views/print/book/book.h"

#include <QImage>
#include <QPainter>

#include <set>

namespace tilewright::print {
namespace {

constexpr EnumSet partsWithMaps{Part::Rules, Part::Map, Part::Poster};
constexpr EnumSet partsWithTiles = partsWithMaps | EnumSet{Part::Tiles};

/// For learning how drawing something turns out.
struct Scrap {
    QImage paper{1, 1, QImage::Format_RGB32};
    QPainter painter{&paper};
};

Text whyUnusable(bool usable) {
    return when(!usable, Text("it is not a whole PNG or JPEG picture, or is too large or too narrow"));
}

class PictureFinder {
public:
    std::vector<OwnPicture> found;

    void add(const About& about) {
        for (const HouseRule& rule : about.rules) {
            add(rule.picture, Text("the rule “{}”", titleOf(rule)), {Part::Rules});
        }
        for (const OwnComponent& component : about.components) {
            add(component.emblem.picture, Text("the {} “{}”", component.shape, Text::own(component.name)),
                {Part::Rules, Part::Tokens, Part::Cards});
        }
    }

    void add(const catan::Scenario& scenario, const catan::Library&) {
        Scrap scrap;
        for (const Shared<catan::OwnTerrain>& terrain : scenario.terrains) {
            if (!terrain->picture->empty()) {
                found.push_back({Text("the terrain “{}”", terrain->title()),
                                 whyUnusable(art::drawOwnPicture(scrap.painter, *terrain)), partsWithTiles});
            }
        }
        const EnumSet<Part> shownIn = partsWithMaps | EnumSet{Part::Tokens};
        addThings(scenario.own, nullptr, shownIn);
        for (const Shared<catan::Pack>& pack : scenario.packs) {
            addThings(pack->own, &pack->about, shownIn);
        }
    }

    void add(const carcassonne::Scenario& scenario, const carcassonne::Library& library) {
        for (const carcassonne::PreparedTile& each : prepare(scenario, library).tiles) {
            if (each.count > 0 && each.tile->picture) {
                found.push_back({Text("the tile “{}”", *each.tile), faultOf(*each.tile->picture, library),
                                 partsWithTiles, aboutOfSet(each.set)});
            } else if (each.count > 0 && each.tile->ownPair) {
                add(each.tile->ownPair->emblem.picture, Text("the tile “{}”", *each.tile), partsWithTiles,
                    aboutOfSet(each.set));
            }
            if (each.count > 0 && !each.tile->picture) {
                addBuildings(*each.tile, aboutOfSet(each.set));
            }
        }
        if (scenario.back) {
            found.push_back({Text("the tiles' back"), faultOf(*scenario.back, library), {Part::Backs}});
        }
        std::set<carcassonne::SymbolId> known;
        const auto addSymbols = [&](const std::vector<carcassonne::Symbol>& symbols, const About* source) {
            for (const carcassonne::Symbol& symbol : symbols) {
                if (known.insert(symbol.id).second) {
                    add(symbol.emblem.picture, Text("the symbol “{}”", titleOf(symbol)), partsWithTiles, source);
                }
            }
        };
        addSymbols(scenario.symbols, nullptr);
        addThings(scenario.own, nullptr);
        for (const carcassonne::TileSet& set : library.sets) {
            addSymbols(set.symbols, &set.about);
            addThings(set.own, &set.about);
        }
    }

private:
    static const About* aboutOfSet(const carcassonne::TileSet* set) { return set != nullptr ? &set->about : nullptr; }

    void addBuildings(const carcassonne::Tile& tile, const About* source) {
        for (const carcassonne::PlacedProp& prop : directionOf(tile).props) {
            if (const auto* picture = std::get_if<Artwork>(&prop.what)) {
                add(*picture, Text("a building on the tile “{}”", tile), partsWithTiles, source);
            }
        }
    }

    void addThings(const rules::OwnRules& own, const About* source,
                   EnumSet<Part> shownIn = {Part::Tokens, Part::Rules}) {
        for (const Shared<rules::Thing>& thing : own.things) {
            add(thing->emblem.picture, Text("the {} “{}”", thing->nature, *thing), shownIn, source);
        }
    }

    static Text faultOf(const carcassonne::Picture& picture, const carcassonne::Library& library) {
        const auto file = library.pictures.find(picture.file);
        if (file != library.pictures.end() && file->second.usable()) {
            return {};
        }
        return Text("{}: {}", picture.file.text,
                    file == library.pictures.end() ? Text("there is no such file") : file->second.fault);
    }

    void add(const Artwork& picture, const Text& subject, EnumSet<Part> shownIn, const About* source = nullptr) {
        if (!picture.empty()) {
            found.push_back({subject, whyUnusable(!art::imageOf(picture).isNull()), shownIn, source});
        }
    }
};

void letterNames(const catan::Scenario& scenario, const catan::Library&, EnumSet<Part> parts) {
    Scrap scrap;
    for (const Shared<catan::OwnTerrain>& terrain : scenario.terrains) {
        art::drawOwnName(scrap.painter, *terrain);
    }
    if ((parts & partsWithMaps).empty()) {
        return;
    }
    for (const catan::Scenario& map : everySetUp(scenario)) {
        for (const Shared<catan::Region>& region : map.regions) {
            art::drawRegionMark(scrap.painter, art::RegionLabel{region->name});
        }
        for (const catan::Label& label : map.labels) {
            art::draw(scrap.painter, art::PlaceName{label.text});
        }
    }
}

/// A symbol without an emblem shows the initials of its id.
void letterNames(const carcassonne::Scenario& scenario, const carcassonne::Library& library, EnumSet<Part>) {
    for (const carcassonne::Symbol& symbol : availableSymbols(scenario, library)) {
        if (symbol.emblem.empty()) {
            art::lettering(QString::fromStdString(art::excerptOf(symbol.id.text)), art::Typeface::Heading, 1);
        }
    }
}

} // namespace

std::vector<OwnPicture> ownPicturesOf(const AnyScenario& scenario, const files::Library& library) {
    PictureFinder finder;
    std::visit([&](const auto& value) { finder.add(value, library.of(value)); }, scenario);
    finder.add(aboutOf(scenario));
    return std::move(finder.found);
}

void noteUnusablePictures(const AnyScenario& scenario, const files::Library& library, EnumSet<Part> parts) {
    for (const OwnPicture& picture : ownPicturesOf(scenario, library)) {
        if (!picture.fault.empty() && !(picture.shownIn & parts).empty()) {
            art::Misprints::note(Text("the picture of {} is left out: {}", picture.subject, picture.fault));
        }
    }
}

void noteArtLettering(const AnyScenario& scenario, const files::Library& library, EnumSet<Part> parts) {
    if (!(parts & partsWithTiles).empty()) {
        std::visit([&](const auto& value) { letterNames(value, library.of(value), parts); }, scenario);
    }
}

} // namespace tilewright::print
