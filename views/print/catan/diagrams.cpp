#include "model/catan/board.h"
#include "model/catan/modules/base.h"
#include "model/catan/modules/volcano.h"
#include "model/catan/own_terrains.h"
#include "model/catan/regions.h"
#include "model/catan/set_ups.h"
#include "views/art/catan/geometry.h"
#include "views/art/catan/landscape.h"
#include "views/print/catan/island.h"

#include <set>

namespace tilewright::print {
namespace {

using catan::ComponentGroup;

/// Whether the kit has a cutout for it. The wooden pieces and the usual cards come from the boxes.
bool isPrintable(const Island& island, const catan::Component& component) {
    using catan::Extra, catan::PieceKind;
    if (const auto* kind = std::get_if<PieceKind>(&component)) {
        return *kind == PieceKind::Town || *kind == PieceKind::District ||
               (*kind == PieceKind::Wall && island.scenario.uses(catan::Module::Districts));
    }
    const auto* extra = std::get_if<Extra>(&component);
    return extra == nullptr || !EnumSet{Extra::Bridge, Extra::ResourceCard, Extra::CommodityCard,
                                        Extra::DevelopmentCard, Extra::ProgressCard}
                                    .contains(*extra);
}

Card cardFor(Island& island, const catan::PieceCount& piece) {
    const auto* kind = std::get_if<catan::PieceKind>(&piece.component);
    const int missing = island.missing(piece.component);
    Card card{pictureOf(island, piece.component), QString::number(piece.count) + " ×",
              piece.group == ComponentGroup::Tokens ? QString() : capitalised(piece.name)};
    if (kind != nullptr) {

        card.caption = translated(Text("{} each", stockOf(island.scenario, *kind)));
    } else if (piece.component == catan::Component(catan::Extra::EdgeKnight)) {
        card.caption = translated(Text("{} each", piece.count / island.scenario.players.most));
    }
    if (island.settings.onlyMissing && missing > 0 && isPrintable(island, piece.component)) {
        card.note += translated(Text(card.note.isEmpty() ? "{} printed" : "\n({} printed)", missing));
    }
    return card;
}

std::vector<Card> cardsFor(Island& island, EnumSet<ComponentGroup> groups) {
    const std::vector<catan::Hex> hexes =
        groups.contains(ComponentGroup::Hexes) ? hexesNeeded(island.scenario) : std::vector<catan::Hex>();
    std::vector<Card> cards;
    for (catan::PieceCount piece : piecesNeeded(island.scenario)) {
        if (const auto* terrain = std::get_if<catan::Terrain>(&piece.component)) {
            piece.count = static_cast<int>(std::ranges::count(hexes, catan::HexKind{*terrain}, &catan::Hex::kind));
        }
        if (groups.contains(piece.group) && piece.count > 0) {
            cards.push_back(cardFor(island, piece));
        }
    }
    for (const catan::HexKind& kind : hexKindsOf(island.scenario)) {
        if (const auto count = kind.own ? std::ranges::count(hexes, kind, &catan::Hex::kind) : 0; count > 0) {
            cards.push_back({island.pictureOf(art::faceOf(kind, {})), QString::number(count) + " ×",
                             capitalised(nameOfKind(kind))});
        }
    }
    return cards;
}

/// "row 3, hex 4", counted from the map's top left as a reader would.
Text placeInWords(const catan::Scenario& scenario, catan::Cell cell) {
    std::set<int> rows;
    int along = 0;
    for (const catan::Hex* hex : distinctHexes(scenario.hexes)) {
        if (hex->at.row <= cell.row) {
            rows.insert(hex->at.row);
        }
        along += hex->at.row == cell.row && hex->at.column <= cell.column ? 1 : 0;
    }
    return Text("row {}, hex {}", rows.size(), along);
}

QString oddsInWords(double chance) {
    // Every chance is a whole number of 216ths.
    const int parts = qRound(chance * 216);
    const int common = std::gcd(parts, 216);
    return parts == 0 ? QObject::tr("safe") : translated(Text("{} in {}", parts / common, 216 / common));
}

std::vector<Card> keyOfMap(Island& island) {
    const catan::Scenario& scenario = island.scenario;
    const auto any = [&](const auto& test) { return std::ranges::any_of(scenario.hexes, test); };
    std::vector<Card> cards = cardsFor(island, {ComponentGroup::Hexes});
    const auto add = [&](bool shown, const art::Sprite& sprite, const QString& name) {
        if (shown) {
            cards.push_back({island.pictureOf(sprite), {}, name});
        }
    };
    add(any([&](const catan::Hex& hex) { return fogOver(scenario, hex.at) != nullptr; }), art::FogBank{},
        QObject::tr("Fog"));
    add(!scenario.harbours.empty(), art::HarbourToken{}, QObject::tr("Harbour"));
    add(!scenario.fishingGrounds.empty() || any([](const catan::Hex& hex) { return hex.fish.has_value(); }),
        art::FishToken{{5}}, QObject::tr("Fishing"));
    add(any([](const catan::Hex& hex) { return hex.camp; }), art::Figure::Camp, QObject::tr("Camp"));
    add(any([](const catan::Hex& hex) { return hex.barbarians > 0; }), art::Figure::Barbarian,
        QObject::tr("Barbarian"));
    add(robberStart(scenario).has_value(), art::Figure::Robber, QObject::tr("Robber"));
    add(scenario.pirate.has_value(), art::Figure::Pirate, QObject::tr("Pirate"));
    add(!scenario.noStart.empty(), art::Figure::NoStart, QObject::tr("No start here"));
    std::set<catan::PieceKind> kinds;
    for (const catan::Piece& piece : scenario.pieces) {
        add(kinds.insert(piece.kind).second, art::PlayerPiece{piece.kind}, capitalised(Text("{}", piece.kind)));
    }
    return cards;
}

} // namespace

void writeComponents(Flow& flow, Island& island) {
    std::vector<Text> boxes{Text("Catan")};
    for (const catan::Module module : {catan::Module::Seafarers, catan::Module::CitiesAndKnights}) {
        if (island.scenario.uses(module)) {
            boxes.emplace_back("{}", module);
        }
    }
    flow.chapter(QObject::tr("What you need"), 1);
    flow.paragraph(translated(Text("Take the dice, the wooden pieces and the usual cards from {}. The rest can come "
                                   "from your boxes or from this kit.",
                                   Text::list(boxes))));
    flow.keepWithNext();
    flow.gallery(cardsFor(island, {ComponentGroup::Hexes}), 15, 17.5);
    flow.gallery(cardsFor(island, {ComponentGroup::Tokens}), 9, 17.5);
    flow.gallery(cardsFor(island, {ComponentGroup::Harbours, ComponentGroup::Pieces, ComponentGroup::Other}), 10, 17.5);
    for (const auto& [component, count] : island.needed) {
        if (const Text standIn = island.standInFor(component); !standIn.empty()) {
            flow.paragraph(headed(capitalised(shortNameOf(component)),
                                  translated(Text("Not printed: use {} as a stand-in.", standIn))));
        }
    }
}

void writeLavaOdds(Flow& flow, Island& island) {
    const catan::Scenario& scenario = island.scenario;
    Table table{{0.8, 3.2, 1, 1, 1, 1, 1, 1}, {QObject::tr("Volcano"), QObject::tr("Where")}};
    for (int face = 1; face <= 6; ++face) {
        table.header << QObject::tr("Corner %1").arg(face);
    }
    for (const catan::Hex* hex : distinctHexes(scenario.hexes)) {
        if (hex->terrain != catan::Terrain::Volcano || !hex->number) {
            continue;
        }
        TableRow row{island.pictureOf(art::NumberToken{*hex->number}),
                     translated(Text("Number {}: {}\ncorner 1 points {}", *hex->number, placeInWords(scenario, hex->at),
                                     hex->cornerOne))};
        for (int face = 0; face < 6; ++face) {
            row.emplace_back(oddsInWords(catan::volcano::lavaChance(*hex, stepped(hex->cornerOne, face),
                                                                    scenario.options[catan::volcano::lavaDie])));
        }
        table.rows.push_back(std::move(row));
    }
    if (scenario.uses(catan::Module::Volcano) && !table.rows.empty()) {
        flow.chapter(QObject::tr("Where the lava goes"), 1);
        flow.paragraph(QObject::tr("The chance that any one roll sends lava to each corner. Corners are numbered "
                                   "clockwise."));
        flow.keepWithNext();
        flow.table(table);
    }
}

void writeSetUpMap(Flow& flow, Island& island, const QString& title, const QString& below, const Text& rules) {
    const catan::Scenario& scenario = island.scenario;
    const double top = flow.length();
    flow.title(title, below);
    flow.keepWithNext();
    if (scenario.hexes.empty()) {
        flow.paragraph(QObject::tr("The map has no hexes yet."));
        return;
    }
    const std::vector<Card> key = keyOfMap(island);
    std::vector<Text> fixed;
    for (const catan::Hex* hex : distinctHexes(scenario.hexes)) {
        if (hex->locked && scenario.options[catan::base::shuffleTerrain]) {
            fixed.emplace_back("the {} at {}", hex->terrain, placeInWords(scenario, hex->at));
        }
    }
    const double keyHeight =
        24.0 * std::ceil(static_cast<double>(key.size()) / 10) + (fixed.empty() ? 16 : 34) + (rules.empty() ? 0 : 36);
    flow.picture(island.overview(), std::max(60.0, flow.height() - (flow.length() - top) - keyHeight));
    flow.heading(QObject::tr("Key"), 2);
    flow.gallery(key, 13, 17.5);
    if (!fixed.empty()) {
        flow.paragraph(headed(QObject::tr("Fixed hexes"), capitalised(Text("{}.", Text::list(fixed)))));
    }
    if (!rules.empty()) {
        flow.paragraph(headed(QObject::tr("Regions"), translated(rules)));
    }
}

} // namespace tilewright::print
