/// The designer's things in the log and on the table.

#include "model/catan/modules/own/island_run.h"
#include "model/catan/own_terrains.h"
#include "model/catan/play/standing.h"
#include "model/catan/play/wording.h"

namespace tilewright::catan::own {
namespace {

using What = rules::Deed::What;

/// The game's own events do not say which rule has brought them about.
Text describeFiring(const Installed& own, const Phrases& words) {
    const rules::PlayedRule& rule = own.program.rules[static_cast<RuleIndex>(words.event.rule)];
    if (rule.is("may")) {
        return Text("{} uses “{}”.", words.who, rule.label);
    }
    bool isSilent = false;
    if (rule.is("when")) {
        static constexpr std::array<std::string_view, 9> silent{
            "steal", "free-card", "build", "step-down", "move-robber", "renumber", "turn", "pay-number", "give"};
        rule.root->forEach([&](const Node& node) {
            isSilent |= node.type == Type::Effect && (node.natures.contains(Nature::Good) || own.namesPieces(node) ||
                                                      std::ranges::count(silent, node.word->key) > 0);
        });
    }
    return when(isSilent, Text("“{}” applies.", rule.label));
}

Text describeDeed(const Installed& own, What what, const Phrases& words) {
    if (what == What::Fired) {
        return describeFiring(own, words);
    }
    const Event& event = words.event;
    const auto id = static_cast<KindId>(event.second);
    // The game tells of its own points and pieces.
    const bool isOwn = id != rules::noKind && id != KindId::Points &&
                       (own.program.kinds[id].thing || own.program.kinds[id].isToken) &&
                       own.design->meaningOf<PieceId>(id) == nullptr;
    if (!isOwn && what != What::RanOut && what != What::Won) {
        return {};
    }
    const Item item{
        .type = Type::Thing, .owner = event.seat, .face = static_cast<std::uint8_t>(event.amount), .kind = id};
    const rules::Deed deed{what == What::PutAsChosen ? What::Put : what, static_cast<RuleIndex>(event.rule), item,
                           event.amount};
    const Text said = words.at.empty() && deed.what == What::Put
                          ? Text("{} takes {}", words.who, rules::nameOfItem(own.program, item, false))
                      : words.at.empty() && deed.what == What::Removed
                          ? Text("{} gives up {}", words.who, rules::nameOfItem(own.program, item, false))
                          : rules::inWords(own.program, deed, words.at);
    return when(!said.empty(), Text("“{}”: {}.", own.program.rules[deed.rule].label, said));
}

void showTokens(const Installed& own, const OpenState& position, Scenario& map) {
    const Rulebook& book = *position.rules;
    std::erase_if(map.markers, [&](const Marker& marker) {
        const std::optional<KindId> id = own.program.kinds.find(marker.thing);
        return !id || !rules::printed.contains(own.program.kinds[*id].nature) || marker.player > book.seating.players;
    });
    if (own.keepsHarbours) {
        map.harbours.clear();
    }
    for (const Item& token : position[own.memory.lists].tokens) {
        const std::optional<Place> place = book.placeOf(spotOf(token));
        if (const auto* trade = own.design->meaningOf<Trade>(token.kind); place && trade != nullptr) {
            map.harbours.push_back({std::get<Edge>(*place), *trade});
        } else if (place) {
            const rules::Kind& kind = own.program.kinds[token.kind];
            const int number = kind.nature != Nature::Deck     ? token.face
                               : token.face == rules::faceDown ? 0
                                                               : (*kind.thing)->faces[token.face].value;
            const Marker marker{kind.id, *place, number, 1, token.owner == nobody ? 0 : token.owner + 1};
            const auto pile =
                std::ranges::find_if(map.markers, [&](Marker other) { return (other.count = 1, other == marker); });
            pile == map.markers.end() ? map.markers.push_back(marker) : void(++pile->count);
        }
    }
}

/// `nobody` for what the table has.
void tellOfHoldings(const Installed& own, const OpenState& position, Seat seat, std::vector<Text>& facts) {
    const int* numbers = &position[own.memory.numbers];
    for (const KindId id : own.program.kinds.of({Nature::Counter, Nature::Title})) {
        const rules::Kind& kind = own.program.kinds[id];
        if (kind.thing && ((*kind.thing)->keeper == rules::Keeper::Table) == (seat == nobody)) {
            if (const int held = numbers[kind.memory + (seat == nobody ? 0 : seat)]; held > 0) {
                facts.push_back(kind.nature == Nature::Title ? kind.name : rules::counted(kind, held));
            }
        }
    }
    const engine::List<Item>& tokens = position[own.memory.lists].tokens;
    for (const Item& token : tokens) {
        if (token.ground == Type::Player && token.owner == seat && std::ranges::find(tokens, token) == &token) {
            const auto count = std::ranges::count(tokens, token);
            const rules::Kind& kind = own.program.kinds[token.kind];
            const Text name = kind.nature == Nature::Deck && token.face != rules::faceDown
                                  ? rules::nameOfFace(kind, token.face)
                                  : kind.name;
            facts.push_back(count == 1 ? name : Text("{} × {}", count, name));
        }
    }
}

} // namespace

void installTelling(Installed& own, Rulebook& book) {
    for (const What what : every<What>) {
        const Happening event = book.events.add(
            {"rule-" + std::string(keyOf(what)), std::bind_front(describeDeed, std::cref(own), what),
             what == What::Won || what == What::TookTitle,
             what == What::Put || what == What::Removed ? EventRule::Mark::Place : EventRule::Mark::None});
        own.deeds = what == every<What>.front() ? event : own.deeds;
    }
    using namespace says;
    own.paid = book.events.add({"paid", sentence("{} pays {}.", who, goods)});
    own.renumbered =
        book.events.add({"renumbered",
                         [](const Phrases& words) {
                             return words.event.amount == 0
                                        ? Text("The hex at {} loses its number.", words.at)
                                        : Text("The hex at {} gets the number {}.", words.at, words.amount);
                         },
                         true, EventRule::Mark::Place});
    own.turned = book.events.add({"turned",
                                  [](const Phrases& words) {
                                      const Hex& hex =
                                          words.rules.newTerrains[static_cast<std::size_t>(words.event.amount - 1)].hex;
                                      return Text("The hex at {} turns into {}.", words.at, nameOfKind(hex.kind()));
                                  },
                                  true, EventRule::Mark::Place});
    book.hooks.show.add(
        [&own](const OpenState& position, Standing& standing) { showTokens(own, position, standing.map); });
    book.hooks.tellOfSeat.add(std::bind_front(tellOfHoldings, std::cref(own)));
    book.hooks.tellOfGame.add(
        [&own](const OpenState& position, std::vector<Text>& facts) { tellOfHoldings(own, position, nobody, facts); });
}

} // namespace tilewright::catan::own
