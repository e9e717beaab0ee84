#include "model/catan/dealt_places.h"
#include "model/catan/editing/marking.h"
#include "model/catan/modules/base/base.h"
#include "model/catan/modules/in_play.h"
#include "model/catan/modules/volcano/volcano.h"
#include "model/catan/own_terrains.h"
#include "model/catan/regions.h"
#include "model/catan/set_ups.h"
#include "views/print/catan/bearings.h"
#include "views/print/catan/island.h"

#include <set>

namespace tilewright::print {
namespace {

QString oddsInWords(double chance) {
    // Every chance is a whole number of 216ths.
    const int parts = qRound(chance * 216);
    const int common = std::gcd(parts, 216);
    return parts == 0 ? QObject::tr("safe") : translated(Text("{} in {}\vodds", parts / common, 216 / common));
}

std::vector<Card> keyOfMap(const Flow& flow, Island& island) {
    const catan::Scenario scenario = veiled(island.scenario);
    const auto any = [&](const auto& test) { return std::ranges::any_of(scenario.hexes, test); };
    std::vector<Card> cards = hexCards(island);
    const auto add = [&](bool shown, const art::Sprite& sprite, const QString& name) {
        if (shown) {
            cards.push_back({island.pictureOf(sprite), {}, name});
        }
    };
    add(any([&](const catan::Hex& hex) { return fogOver(scenario, hex.at) != nullptr; }), art::FogBank{},
        flow.worded(Text("Fog")));
    add(!scenario.harbours.empty(), art::HarbourToken{}, flow.worded(Text("Harbour")));
    add(!scenario.fishingGrounds.empty() || any([](const catan::Hex& hex) { return hex.fish.has_value(); }),
        art::FishToken{{5}}, flow.worded(Text("Fishing\vmap key")));
    add(any([](const catan::Hex& hex) { return hex.camp; }), art::HexMarker::Camp, flow.worded(Text("Camp")));
    add(any([](const catan::Hex& hex) { return hex.barbarians > 0; }), art::HexMarker::Barbarian,
        flow.worded(Text("Barbarian")));
    add(hasRobber(scenario) && robberStart(scenario), art::HexMarker::Robber, flow.worded(Text("Robber")));
    add(hasPirate(scenario) && scenario.pirate, art::HexMarker::Pirate, flow.worded(Text("Pirate")));
    add(!scenario.noStart.empty(), art::HexMarker::NoStart, flow.worded(Text("No start here")));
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

Table lavaOddsOf(const Flow& flow, Island& island) {
    const catan::Scenario& scenario = island.scenario;
    Table table{{0.8, 3.2, 1, 1, 1, 1, 1, 1}, {flow.worded(Text("Volcano")), flow.worded(Text("Where"))}};
    for (int face = 1; face <= 6; ++face) {
        table.header << flow.worded(Text("Corner {}", face));
    }
    for (const catan::Hex* hex : fixedVolcanoesOf(scenario)) {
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

std::vector<Text> fixedHexesOf(const catan::Scenario& scenario) {
    std::vector<Text> fixed;
    const catan::DealtPlaces dealt(scenario);
    for (const catan::Hex* hex : fixedLandOf(scenario)) {
        fixed.emplace_back(dealt.numbers.contains(hex->at) ? "the {} at {} (but not its number)" : "the {} at {}",
                           nameOfKind(hex->kind()), placeInWords(scenario, hex->at));
    }
    return fixed;
}

void writeBelowMap(Flow& flow, const std::vector<Card>& key, const std::vector<Prose>& notes) {
    flow.heading(flow.worded(Text("Key")), 2);
    flow.gallery(key, 13, 17.5);
    for (const Prose& note : notes) {
        flow.paragraph(note);
    }
}

} // namespace

void writeLavaOdds(Flow& flow, const std::vector<Island*>& maps) {
    bool begun = false;
    for (Island* island : maps) {
        const Table table = lavaOddsOf(flow, *island);
        if (table.rows.empty()) {
            continue;
        }
        if (!std::exchange(begun, true)) {
            flow.setColumns(1);
            flow.heading(flow.worded(Text("Where the lava goes")), 2);
            flow.paragraph(
                flow.worded(Text("The chance that any one roll sends lava to each corner. The map numbers the rows, "
                                 "and each volcano's corners. Hexes count from the left of their row, sea included.")));
            flow.keepWithNext();
        }
        if (maps.size() > 1) {
            flow.heading(flow.worded(Text("With {}", catan::nameOfPlayers(island->scenario.players))), 3);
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
        flow.paragraph(flow.worded(Text("The map has no hexes yet.")));
        return;
    }
    std::vector<Prose> notes = map.legend;
    if (scenario.options[catan::base::shuffleTerrain]) {
        notes.push_back(headed(flow.worded(Text("An example")),
                               flow.worded(Text("The land and its numbers are shuffled for each game."))));
    }
    if (const std::vector<Text> fixed = fixedHexesOf(scenario); !fixed.empty()) {
        notes.push_back(
            headed(flow.worded(Text("Fixed hexes")),
                   flow.worded(Text("These stay where they are, counting hexes from the left of their row: {}.",
                                    Text::list(fixed)))));
    }
    if (const Text markers = markersText(scenario); !markers.empty()) {
        notes.push_back(headed(flow.worded(Text("Markers")), flow.worded(markers)));
    }
    if (!rules.empty()) {
        notes.push_back(headed(flow.worded(Text("Regions")), translated(rules)));
    }
    const std::vector<Card> key = keyOfMap(flow, island);
    Flow trial = flow;
    writeBelowMap(trial, key, notes);
    constexpr double gaps = 6;
    flow.picture(map.picture, std::max(60.0, flow.height() - (trial.length() - top) - gaps));
    writeBelowMap(flow, key, notes);
}

} // namespace tilewright::print
