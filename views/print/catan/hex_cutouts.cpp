#include "model/catan/own_terrains.h"
#include "model/catan/set_ups.h"
#include "views/art/catan/geometry.h"
#include "views/art/catan/landscape.h"
#include "views/art/strokes.h"
#include "views/print/catan/supplies.h"
#include "views/print/sheets/backs.h"
#include "views/print/sheets/counters.h"

namespace tilewright::print {
namespace {

Drawing hexBack(const std::optional<Colour>& tone, const Settings& settings, double bleed) {
    if (tone && !settings.lowInk) {
        return plainBack(Outline{Shape::Hexagon, art::hexWidth}.grownBy(bleed), *tone);
    }
    const Illustration anchor = motifPicture("anchor", settings.lowInk);
    const Drawing ground = [bleed, lowInk = settings.lowInk](QPainter& painter) {
        if (!lowInk) {
            painter.fillPath(art::closedPath(art::hexagon(bleed)), art::palette::water);
            painter.fillPath(art::disc(17), art::palette::foam);
        }
        for (const double radius : {17.0, 20.0, 26.0}) {
            painter.strokePath(art::disc(radius), QPen(lowInk ? art::palette::water : art::palette::foam, 0.4));
        }
    };
    return shared({grouped({{ground}, fitted(anchor, centred({22, 22}), 3)}), art::hexagon(bleed).boundingRect()})
        .drawing;
}

std::vector<Cutout> hexCutouts(Island& island, std::span<const catan::Hex> hexes, const Drawing& back) {
    using catan::Terrain;
    const double width = faceWidth(island.settings.hexSize, island.settings);
    const double scale = width / art::hexWidth;
    const double bleed = island.settings.bleed / scale;
    std::map<std::pair<art::TerrainFace, catan::CornerName>, int> kinds;
    for (const catan::Hex& hex : hexes) {
        ++kinds[{art::faceOf(hex), hex.terrain == Terrain::Volcano ? hex.cornerOne : catan::CornerName::N}];
    }
    std::vector<Cutout> cutouts;
    for (const auto& [kind, copies] : kinds) {
        const auto& [face, cornerOne] = kind;
        std::vector<Item> items;
        items.push_back({island.hexPicture(face, bleed).drawing, {}, scale});
        if ((face.own ? (*face.own)->playsAs : face.terrain) == Terrain::Volcano) {
            items.push_back({island.pictureOf(art::LavaCorners{cornerOne}).drawing, {}, scale});
        }
        cutouts.push_back({translated(catan::nameOfKind({face.terrain, face.own})),
                           {Shape::Hexagon, width},
                           copies,
                           grouped(std::move(items))});
        giveBack(cutouts.back(), back, island.settings);
        if (!face.own) {
            cutouts.back().design = QByteArray::number(static_cast<int>(cornerOne));
        } else {
            const catan::OwnTerrain& own = **face.own;
            cutouts.back().design = QByteArray::fromStdString(std::to_string(own.colour.value_or(0)) +
                                                              std::string(keyOf(face.terrain)) + *own.picture);
        }
    }
    return cutouts;
}

} // namespace

std::vector<Supply> hexSupplies(Island& island) {
    const double scale = island.settings.hexSize / art::hexWidth;
    const Drawing back =
        grouped({{hexBack(island.scenario.about.backTone, island.settings, island.settings.bleed / scale), {}, scale}});
    const std::vector<catan::Hex> all = hexesNeeded(island.scenario);
    std::vector<Supply> supplies;
    for (const catan::HexKind& kind : hexKindsOf(island.scenario)) {
        std::vector<catan::Hex> hexes;
        std::ranges::copy_if(all, std::back_inserter(hexes), [&](const catan::Hex& hex) { return hex.kind() == kind; });
        const int count = static_cast<int>(hexes.size());
        if (kind == catan::HexKind{catan::Terrain::Sea} && island.settings.noSea) {
            hexes.clear();
        } else if (!kind.own && island.settings.onlyMissing) {
            // No box holds the designer's own terrains, so those are always printed.
            hexes.resize(static_cast<std::size_t>(std::min(count, island.missing(kind.terrain))));
        }
        if (count > 0) {
            supplies.push_back(
                {.group = catan::ComponentGroup::Hexes,
                 .picture = island.pictureOf(kind.own ? art::faceOf(kind, {}) : art::TerrainFace{kind.terrain}),
                 .name = nameOfKind(kind),
                 .count = count,
                 .part = Part::Tiles,
                 .cutouts = hexCutouts(island, hexes, back)});
        }
    }
    return supplies;
}

} // namespace tilewright::print
