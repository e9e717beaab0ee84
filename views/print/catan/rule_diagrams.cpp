#include "views/print/catan/rule_diagrams.h"

#include "model/catan/modules/districts/districts.h"
#include "model/catan/modules/in_play.h"
#include "model/catan/modules/volcano/volcano.h"
#include "model/catan/play/pieces.h"
#include "model/catan/play/wording.h"
#include "model/common/game_words.h"
#include "model/common/rule_text.h"
#include "views/print/catan/stage.h"
#include "views/print/examples/retelling.h"

#include <algorithm>
#include <map>
#include <optional>

namespace tilewright::print {
namespace {

using StagedEvents = std::vector<catan::play::Event>;

constexpr catan::Cell midStage{2, 2};
constexpr catan::play::Seat firstSeat = 0;
constexpr catan::play::Seat secondSeat = 1;

catan::Hex stagedHex(catan::Side side, catan::Terrain terrain, int number) {
    return {.at = neighbour(midStage, side), .terrain = terrain, .number = catan::Number{number}};
}

CloseUp wholeStage(const catan::play::Game& before, const Stage& stage) {
    CloseUp view(before, stage.game());
    for (const catan::Hex& hex : view.standing.map.hexes) {
        view.cells.insert(hex.at);
    }
    return view;
}

const catan::play::Event* eventCalled(const Stage& stage, const StagedEvents& events, std::string_view key) {
    const auto found = std::ranges::find_if(events, [&](const auto& event) { return stage.is(event, key); });
    return found == events.end() ? nullptr : &*found;
}

/// What a player's hand has gained, or with -1 what it has lost.
catan::Goods changeOfHand(const catan::play::Game& before, const Stage& stage, catan::play::Seat seat, int sign = 1) {
    catan::Goods change;
    for (const catan::Good good : stage.rules().goods.ids()) {
        change[good] = std::max(0, sign * (stage.state().hands[seat][good] - before.state().hands[seat][good]));
    }
    return change;
}

Text barbariansInWords(int count) {
    return Text::counted(count, "{} barbarian", "{} barbarians");
}

/// The first of the map's, so that the picture agrees with the table of odds.
catan::Hex volcanoToStage(const catan::Scenario& scenario) {
    catan::Hex staged{.at = midStage, .terrain = catan::Terrain::Volcano, .number = catan::Number{9}};
    const auto own = std::ranges::find_if(scenario.hexes, [](const catan::Hex& hex) {
        return hex.terrain == catan::Terrain::Volcano && hex.number && hex.number->isValid();
    });
    if (own != scenario.hexes.end()) {
        staged.number = own->number;
        staged.cornerOne = own->cornerOne;
    }
    return staged;
}

Text fateOf(const Stage& stage, const catan::play::Event& struck) {
    const catan::play::Site& site = stage.state().sites[struck.at.corner()];
    const Text& was = stage.rules().pieces[struck.piece].name;
    const Text fate = site.hasBuilding ? Text("{}'s {} becomes a {}", colourName(struck.seat), was,
                                              stage.rules().pieces[site.piece].name)
                                       : Text("{}'s {} is destroyed", colourName(struck.seat), was);
    return Text("{}, which costs {}", fate, pointCount(struck.amount));
}

std::optional<CloseUp> stagedLava(const catan::Scenario& scenario) {
    const catan::Hex volcano = volcanoToStage(scenario);
    const int number = volcano.number->value;
    const int red = number / 2;
    const bool hasOwnDie = scenario.options[catan::volcano::lavaDie] == catan::volcano::LavaDie::Reroll;
    const int face = hasOwnDie ? red % 6 + 1 : red;
    const catan::Corner hit{midStage, stepped(volcano.cornerOne, face - 1)};
    const catan::Corner spared{midStage, stepped(hit.name, 2)};
    const auto side = static_cast<catan::Side>(hit.name);
    const bool hasCities = hasPiece(scenario, catan::PieceKind::City);
    Stage stage(scenario,
                {volcano, stagedHex(side, catan::Terrain::Pasture, number == 5 ? 6 : 5),
                 stagedHex(stepped(side, -1), catan::Terrain::Fields, number == 10 ? 8 : 10)},
                {{1, hasCities ? catan::PieceKind::City : catan::PieceKind::Settlement, hit},
                 {2, catan::PieceKind::Settlement, spared}});
    const catan::play::Game before = stage.game();
    if (!stage.roll(red, number - red) ||
        (hasOwnDie &&
         !stage.playAt("lava-die", {.action = catan::Action::Die, .red = static_cast<std::uint8_t>(face)}))) {
        return std::nullopt;
    }
    stage.settle();
    const StagedEvents events = stage.takeEvents();
    const catan::play::Event* erupted = eventCalled(stage, events, "erupted");
    const catan::play::Event* struck = eventCalled(stage, events, "lava-struck");
    if (erupted == nullptr || struck == nullptr) {
        return std::nullopt;
    }
    CloseUp view = wholeStage(before, stage);
    view.red = red;
    view.yellow = number - red;
    view.arrows.push_back(
        {midStage, *stage.rules().placeOf(erupted->to), catan::play::nobody, CloseUp::Arrow::Sort::Lava});
    std::vector<Text> pay;
    for (const auto& [seat, corner] : {std::pair{firstSeat, hit}, {secondSeat, spared}}) {
        // A hand may also gain what is not the volcano's, such as gold for a roll that brings no card.
        catan::Goods gain;
        for (const catan::play::Event& event : events) {
            gain[event.good] += event.what == catan::play::Happening::Produced && event.seat == seat ? event.amount : 0;
        }
        pay.emplace_back("{} {}", colourName(seat), stage.rules().inWords(gain));
        if (stage.rules().currency && gain[*stage.rules().currency] > 0) {
            view.notes.push_back({corner, '+' + std::to_string(gain[*stage.rules().currency]), false, seat});
        }
    }
    view.caption = narrated({Text("{} rolls {}", colourName(firstSeat), number),
                             Text("First the volcano pays {}", Text::list(pay)),
                             Text(hasOwnDie ? "Then a fresh die shows {}, so lava flows to corner {}"
                                            : "The red die shows {}, so lava then flows to corner {}",
                                  face, face),
                             fateOf(stage, *struck)});
    return view;
}

std::optional<CloseUp> stagedDistrict(const catan::Scenario& scenario) {
    constexpr int number = 9;
    constexpr catan::Good grain = catan::Good::Grain;
    const catan::Corner city{midStage, catan::CornerName::S};
    const std::vector<catan::Hex> hexes{
        {.at = midStage, .terrain = catan::Terrain::Fields, .number = catan::Number{number}},
        stagedHex(catan::Side::SW, catan::Terrain::Mountains, 5),
        stagedHex(catan::Side::SE, catan::Terrain::Pasture, 10)};
    const catan::Piece founder{1, catan::PieceKind::City, city};
    Stage stage(scenario, hexes, {founder});
    if (!stage.roll(1, 1)) {
        return std::nullopt;
    }
    stage.settle();
    for (const catan::Good good : stage.rules().goods.ids()) {
        stage.give(good, stage.rules().goods[good].supply ? stage.state().bank[good] : catan::smallRange.highest);
    }
    const catan::play::Game before = stage.game();
    if (!stage.play(stage.moveTo("district", midStage))) {
        return std::nullopt;
    }
    const auto harvestWith = [&](const std::vector<catan::Piece>& pieces) {
        Stage later(scenario, hexes, pieces);
        const int held = later.state().hands[firstSeat][grain];
        later.roll(number / 2, number - number / 2);
        later.settle();
        return later.state().hands[firstSeat][grain] - held;
    };
    const int usual = harvestWith({founder});
    const int all = harvestWith({founder, {1, catan::PieceKind::District, midStage}});
    const Text player = colourName(firstSeat);
    const Text good = stage.rules().goods[grain].name;
    const int rate = stage.state().players[firstSeat].rates[grain];
    CloseUp view = wholeStage(before, stage);
    view.notes = {{midStage, '+' + std::to_string(all - usual), false, firstSeat},
                  {city, '+' + std::to_string(usual), false, firstSeat}};
    view.caption = narrated({Text("{} pays {} for a district on the fields beside the city", player,
                                  stage.rules().inWords(changeOfHand(before, stage, firstSeat, -1))),
                             Text("Now each {} brings {} + {} = {} {}", number, usual, all - usual, all, good),
                             when(rate < before.state().players[firstSeat].rates[grain],
                                  Text("{} also trades {} at {}:1", player, good, rate))});
    return view;
}

std::optional<CloseUp> stagedRaid(const catan::Scenario& scenario) {
    using namespace catan::districts;
    const Options& chosen = scenario.options;
    const int limit = chosen[barbarianLimit];
    catan::Hex raided = stagedHex(catan::Side::E, catan::Terrain::Pasture, 6);
    raided.barbarians = std::max(0, std::min(chosen[blockYield], limit) - chosen[barbariansPerCamp]);
    const catan::Hex free = stagedHex(catan::Side::SE, catan::Terrain::Fields, 5);
    Stage stage(scenario,
                {{.at = midStage,
                  .terrain = catan::Terrain::Desert,
                  .camp = true,
                  .barbarians = std::min(chosen[campBarbarians], limit)},
                 raided,
                 free},
                {{2, catan::PieceKind::Settlement, catan::Corner{raided.at, catan::CornerName::NE}}});
    const catan::play::Game before = stage.game();
    if (!stage.roll(3, 4)) {
        return std::nullopt;
    }
    while (stage.playAt("raid", stage.moveTo("barbarian", raided.at))) {
    }
    const int die = chosen[campRoll];
    if (stage.playAt("camp-die", {.action = catan::Action::Die, .red = static_cast<std::uint8_t>(die)})) {
        stage.playAt("camp", stage.moveTo("camp", free.at));
    }
    CloseUp view = wholeStage(before, stage);
    view.red = 3;
    view.yellow = 4;
    const Text player = colourName(firstSeat);
    const StagedEvents events = stage.takeEvents();
    const auto sent = std::ranges::count_if(events, [&](const auto& event) { return stage.is(event, "raided"); });
    const int there = view.standing.map.hexes.find(raided.at)->barbarians;
    std::vector<Text> clauses{Text("{} rolls 7", player)};
    if (sent > 0) {
        view.arrows.push_back({midStage, raided.at});
        view.lit.insert(raided.at);
        const Text count = raided.barbarians > 0 ? Text("{} + {} = {}", raided.barbarians, there - raided.barbarians,
                                                        barbariansInWords(there))
                                                 : barbariansInWords(there);
        clauses.emplace_back(raided.barbarians > 0 ? "{} sends {} from the camp to join those on the pasture"
                                                   : "{} sends {} out from the camp",
                             player, barbariansInWords(static_cast<int>(sent)));
        clauses.emplace_back(stoppageOf(stage.state(), secondSeat, stage.rules().spotOf(raided.at).hex())
                                 ? "With {} on it, the pasture pays {} nothing"
                                 : "With {} on it, the pasture still pays {}",
                             count, colourName(secondSeat));
    }
    if (const catan::Hex& camp = *view.standing.map.hexes.find(free.at); camp.camp) {
        view.lit.insert(free.at);
        clauses.emplace_back("Then a die shows {}, which is just enough for a new camp", die);
        clauses.emplace_back("{} puts it on the fields, where nobody has built, with {}", player,
                             barbariansInWords(camp.barbarians));
    }
    view.caption = narrated(clauses);
    return view.lit.empty() ? std::nullopt : std::optional(view);
}

/// Brings up knights, of each player in turn, until the end of the turn brings a battle.
std::optional<Stage> musteredAgainst(const catan::Scenario& scenario, const catan::Hex& foe) {
    Stage stage(scenario, {foe}, {});
    if (!stage.roll(1, 1)) {
        return std::nullopt;
    }
    stage.settle();
    for (const catan::Side side : every<catan::Side>) {
        stage.put("knight", indexOf(side) % 2 == 0 ? firstSeat : secondSeat, catan::Edge{midStage, side});
        Stage trial = stage;
        if (trial.play({.action = catan::Action::EndTurn}) &&
            eventCalled(trial, trial.takeEvents(), "battle") != nullptr) {
            return stage;
        }
    }
    return std::nullopt;
}

/// "Red 6 and Blue 5", and what those make together.
std::pair<Text, int> spoilsOf(const catan::play::Game& before, const Stage& stage) {
    std::vector<Text> shares;
    int total = 0;
    for (const catan::play::Seat seat : stage.state().seats()) {
        if (const int gold = changeOfHand(before, stage, seat)[stage.rules().goods.at("gold")]; gold > 0) {
            shares.emplace_back(shares.empty() ? "{} takes {}" : "{} {}", colourName(seat), gold);
            total += gold;
        }
    }
    return {Text::list(shares), total};
}

Text spoilsInWords(const Options& chosen, const catan::play::Event& battle, bool isCamp,
                   const std::pair<Text, int>& spoils) {
    using namespace catan::districts;
    const auto& [shares, total] = spoils;
    const int forKnights = isCamp ? battle.second * chosen[campGold] : 0;
    if (total == 0 || total != battle.amount * chosen[barbarianGold] + forKnights) {
        return when(total > 0, Text("Of the {} gold that this brings, {}", total, shares));
    }
    return forKnights > 0 ? Text("The players share {} × {} = {} gold for the barbarians, and the camp pays each {} "
                                 "for every knight of their own: {}",
                                 battle.amount, chosen[barbarianGold], total - forKnights, chosen[campGold], shares)
                          : Text("The barbarians bring {} × {} = {} gold: {}", battle.amount, chosen[barbarianGold],
                                 total, shares);
}

/// Throws each face of the die for the fallen. Labels the edges with those that are fatal, and tells of the first.
Text casualtiesOf(const Stage& fought, CloseUp& view) {
    std::map<catan::Place, std::vector<int>> faces;
    Text told;
    for (std::uint8_t face = 1; face <= 6; ++face) {
        Stage thrown = fought;
        thrown.playAt("battle-die", {.action = catan::Action::Die, .red = face});
        std::vector<Text> owners;
        for (const catan::play::Event& event : thrown.takeEvents()) {
            if (thrown.is(event, "knight-lost")) {
                faces[*thrown.rules().placeOf(event.at)].push_back(face);
                owners.push_back(colourName(event.seat));
            }
        }
        if (told.empty() && !owners.empty()) {
            const int gold = spoilsOf(fought.game(), thrown).second / static_cast<int>(owners.size());
            view.lost = CloseUp(fought.game(), thrown.game()).lost;
            const bool areSeveral = owners.size() > 1;
            told = Text(
                areSeveral
                    ? "The dice show which roll costs which knight. A {} is rolled, so the crossed knights are lost{}"
                    : "The dice show which roll costs which knight. A {} is rolled, so the crossed knight is lost{}",
                face,
                when(gold > 0, Text(areSeveral ? ", for which {} each take {} gold" : ", for which {} takes {} gold",
                                    Text::list(owners), gold)));
        }
    }
    for (const auto& [edge, fatal] : faces) {
        view.notes.push_back({.place = edge, .faces = fatal});
    }
    return told;
}

std::optional<CloseUp> stagedBattle(const catan::Scenario& scenario) {
    using namespace catan::districts;
    const Options& chosen = scenario.options;
    catan::Hex foe{.at = midStage,
                   .terrain = catan::Terrain::Desert,
                   .camp = true,
                   .barbarians = std::min(chosen[campBarbarians], chosen[barbarianLimit])};
    std::optional<Stage> stage = musteredAgainst(scenario, foe);
    if (!stage) {
        foe = {.at = midStage, .terrain = catan::Terrain::Desert, .barbarians = std::min(2, chosen[barbarianLimit])};
        stage = musteredAgainst(scenario, foe);
    }
    if (!stage) {
        return std::nullopt;
    }
    const catan::play::Game before = stage->game();
    // The picture has the barbarians as the knights find them.
    CloseUp view = wholeStage(before, *stage);
    stage->play({.action = catan::Action::EndTurn});
    stage->reach("battle-die");
    const StagedEvents events = stage->takeEvents();
    const catan::play::Event& battle = *eventCalled(*stage, events, "battle");
    const Text knights = Text::counted(battle.second, "{} knight", "{} knights");
    view.caption = narrated(
        {foe.camp ? Text("As the turn ends, the camp of strength {} falls to {}", chosen[campStrength], knights)
                  : Text("As the turn ends, the hex with {} falls to {}", barbariansInWords(battle.amount), knights),
         spoilsInWords(chosen, battle, foe.camp, spoilsOf(before, *stage)), casualtiesOf(*stage, view)});
    return view;
}

} // namespace

std::vector<RuleDiagram> ruleDiagramsOf(const catan::Scenario& scenario) {
    std::vector<RuleDiagram> diagrams;
    const auto add = [&](const Text& title, std::optional<CloseUp> view) {
        if (view) {
            diagrams.push_back({title, std::move(*view)});
        }
    };
    if (scenario.uses(catan::Module::Volcano) && hasTerrain(scenario, catan::Terrain::Volcano)) {
        add(Text("Lava strikes"), stagedLava(scenario));
    }
    if (scenario.uses(catan::Module::Districts)) {
        add(Text("Building a district"), stagedDistrict(scenario));
        add(Text("A camp raids on a 7"), stagedRaid(scenario));
        add(Text("A battle"), stagedBattle(scenario));
    }
    return diagrams;
}

} // namespace tilewright::print
