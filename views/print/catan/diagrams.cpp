#include "model/catan/board.h"
#include "model/catan/dealt_places.h"
#include "model/catan/editing/marking.h"
#include "model/catan/modules/base/base.h"
#include "model/catan/modules/in_play.h"
#include "model/catan/modules/volcano/volcano.h"
#include "model/catan/own_terrains.h"
#include "model/catan/regions.h"
#include "model/catan/set_ups.h"
#include "views/print/catan/island.h"

#include <set>

namespace tilewright::print {
namespace {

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
    const catan::Scenario scenario = veiled(island.scenario);
    const auto any = [&](const auto& test) { return std::ranges::any_of(scenario.hexes, test); };
    std::vector<Card> cards = hexCards(island);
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
    add(any([](const catan::Hex& hex) { return hex.camp; }), art::HexMarker::Camp, QObject::tr("Camp"));
    add(any([](const catan::Hex& hex) { return hex.barbarians > 0; }), art::HexMarker::Barbarian,
        QObject::tr("Barbarian"));
    add(hasRobber(scenario) && robberStart(scenario), art::HexMarker::Robber, QObject::tr("Robber"));
    add(hasPirate(scenario) && scenario.pirate, art::HexMarker::Pirate, QObject::tr("Pirate"));
    add(!scenario.noStart.empty(), art::HexMarker::NoStart, QObject::tr("No start here"));
    std::set<catan::PieceKind> kinds;
    for (const catan::Piece& piece : scenario.pieces) {
        add(kinds.insert(piece.kind).second, art::PlayerPiece{piece.kind}, capitalised(Text("{}", piece.kind)));
    }
    for (const rules::Thing* thing : placeableThings(scenario)) {
        if (liesOnMap(scenario, *thing)) {
            cards.push_back({sampleOf(island, *thing),
                             {},
                             capitalised(Text(thing->nature == rules::Nature::Deck ? "{}, face down" : "{}", *thing))});
        }
    }
    return cards;
}

/// What the small numbers on markers mean.
Text markersText(const catan::Scenario& scenario) {
    const auto any = [&](const auto& test) { return std::ranges::any_of(scenario.markers, test); };
    return sentences(
        {when(any([](const catan::Marker& each) { return each.count > 1; }),
              Text("A number after × says how many lie there.")),
         when(any([](const catan::Marker& each) { return each.player > 0; }),
              Text("Those in a player's colour are that player's; leave them out if the seat is empty."))});
}

Table lavaOddsOf(Island& island) {
    const catan::Scenario& scenario = island.scenario;
    const catan::DealtPlaces dealt(scenario);
    Table table{{0.8, 3.2, 1, 1, 1, 1, 1, 1}, {QObject::tr("Volcano"), QObject::tr("Where")}};
    for (int face = 1; face <= 6; ++face) {
        table.header << QObject::tr("Corner %1").arg(face);
    }
    for (const catan::Hex* hex : distinctHexes(scenario.hexes)) {
        if (hex->terrain != catan::Terrain::Volcano || !hex->number || dealt.numbers.contains(hex->at)) {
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
    return table;
}

/// The land that stays where it is when the rest is shuffled.
std::vector<Text> fixedHexesOf(const catan::Scenario& scenario) {
    std::vector<Text> fixed;
    const catan::DealtPlaces dealt(scenario);
    for (const catan::Hex* hex : distinctHexes(scenario.hexes)) {
        if (scenario.options[catan::base::shuffleTerrain] && isLand(hex->terrain) && !dealt.hexes.contains(hex->at)) {
            fixed.emplace_back(dealt.numbers.contains(hex->at) ? "the {} at {} (but not its number)" : "the {} at {}",
                               nameOfKind(hex->kind()), placeInWords(scenario, hex->at));
        }
    }
    return fixed;
}

void writeBelowMap(Flow& flow, const std::vector<Card>& key, const std::vector<Prose>& notes) {
    flow.heading(QObject::tr("Key"), 2);
    flow.gallery(key, 13, 17.5);
    for (const Prose& note : notes) {
        flow.paragraph(note);
    }
}

} // namespace

void writeLavaOdds(Flow& flow, const std::vector<Island*>& maps) {
    bool begun = false;
    for (Island* island : maps) {
        const Table table = lavaOddsOf(*island);
        if (!island->scenario.uses(catan::Module::Volcano) || table.rows.empty()) {
            continue;
        }
        if (!std::exchange(begun, true)) {
            flow.chapter(QObject::tr("Where the lava goes"), 1);
            flow.paragraph(QObject::tr("The chance that any one roll sends lava to each corner. Corners are numbered "
                                       "clockwise."));
            flow.keepWithNext();
        }
        if (maps.size() > 1) {
            flow.heading(translated(Text("With {}", catan::nameOfPlayers(island->scenario.players))), 2);
        }
        flow.table(table);
    }
}

void writeSetUpMap(Flow& flow, Island& island, const MarkedMap& map, const QString& title, const QString& below,
                   const Text& rules) {
    const catan::Scenario& scenario = island.scenario;
    const double top = flow.length();
    flow.title(title, below);
    flow.keepWithNext();
    if (scenario.hexes.empty()) {
        flow.paragraph(QObject::tr("The map has no hexes yet."));
        return;
    }
    std::vector<Prose> notes = map.legend;
    if (scenario.options[catan::base::shuffleTerrain]) {
        notes.push_back(
            headed(QObject::tr("An example"), QObject::tr("The land and its numbers are shuffled for each game.")));
    }
    if (const std::vector<Text> fixed = fixedHexesOf(scenario); !fixed.empty()) {
        notes.push_back(headed(QObject::tr("Fixed hexes"), capitalised(Text("{}.", Text::list(fixed)))));
    }
    if (const Text markers = markersText(scenario); !markers.empty()) {
        notes.push_back(headed(QObject::tr("Markers"), translated(markers)));
    }
    if (!rules.empty()) {
        notes.push_back(headed(QObject::tr("Regions"), translated(rules)));
    }
    const std::vector<Card> key = keyOfMap(island);
    Flow trial = flow;
    writeBelowMap(trial, key, notes);
    constexpr double gaps = 6;
    flow.picture(map.picture, std::max(60.0, flow.height() - (trial.length() - top) - gaps));
    writeBelowMap(flow, key, notes);
}

} // namespace tilewright::print
