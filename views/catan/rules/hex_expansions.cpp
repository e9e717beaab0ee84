#include "views/catan/rules/hex_expansions.h"

#include "model/catan/editing/rule_edits.h"
#include "model/catan/modules/modules.h"
#include "model/files/catan_packs.h"
#include "views/catan/canvas/sprite_icon.h"
#include "views/panels/rules/expansion_maker.h"

namespace tilewright::views {
namespace {

/// By the key of a module, or the id of a pack that has no things to show.
std::vector<Vignette> islandPictureOf(const Document& document, std::string_view key) {
    using art::HexMarker;
    using art::NumberToken;
    using art::PlayerPiece;
    using art::TerrainFace;
    using catan::PieceKind;
    using catan::Terrain;
    static const std::map<std::string_view, std::vector<art::Sprite>> sprites{
        {"base", {TerrainFace{Terrain::Fields}, PlayerPiece{PieceKind::Settlement}}},
        {"seafarers", {TerrainFace{Terrain::Gold}, HexMarker::Pirate}},
        {"cities-and-knights", {PlayerPiece{PieceKind::City, 2}, PlayerPiece{PieceKind::Knight, 2}}},
        {"fishermen", {TerrainFace{Terrain::Lake}, art::FishToken{{6}}}},
        {"volcano", {TerrainFace{Terrain::Volcano}, TerrainFace{Terrain::Gold}}},
        {"districts", {HexMarker::Camp, HexMarker::Barbarian}},
        {"friendly-robber", {TerrainFace{Terrain::Desert}, HexMarker::Robber}},
        {"no-early-sevens", {NumberToken{{7}}, HexMarker::Robber}},
        {"two-and-twelve", {NumberToken{{2}}, NumberToken{{12}}}}};
    std::vector<Vignette> picture;
    for (const art::Sprite& sprite : sprites.contains(key) ? sprites.at(key) : std::vector<art::Sprite>()) {
        picture.emplace_back([&document, sprite](QPainter& painter, const QRectF& square) {
            spriteIcon(sprite, aboutOf(document.scenario()).art).paint(&painter, square.toRect());
        });
    }
    return picture;
}

} // namespace

std::vector<Expansion> hexExpansions(Document& document) {
    using catan::Scenario;
    const ExpansionMaker<Scenario> maker(document);
    std::vector<Expansion> all;
    for (const catan::Module module : everyModule<catan::Module>()) {
        all.push_back(maker.ofModule(module, islandPictureOf(document, keyOf(module))));
    }
    for (const auto& [id, pack] : ExpansionMaker<Scenario>::bundledPacks(Game::Catan)) {
        const auto find = [id = id](const Scenario& scenario) {
            return std::ranges::find(scenario.packs, id, [](const Shared<catan::Pack>& each) { return each->name; });
        };
        const auto mix = [id = id, find](Scenario& next, bool on) {
            on ? mixIn(next, files::packNamed(id)) : takeOut(next, Shared(*find(next)));
        };
        all.push_back(maker.ofPack(
            id, pack, islandPictureOf(document, id),
            [find](const Scenario& now) { return find(now) != now.packs.end(); }, mix));
    }
    return all;
}

} // namespace tilewright::views
