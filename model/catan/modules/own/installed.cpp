/// Compiles a design for one rulebook.

#include "model/catan/modules/own/island_run.h"

namespace tilewright::catan::own {
namespace {

template <typename Id>
Per<Id, KindId> kindsBy(const Design& design, std::size_t count) {
    Per<Id, KindId> kinds{std::vector(count, rules::noKind)};
    for (std::size_t index = 0; index < design.meanings.size(); ++index) {
        if (const auto* id = std::get_if<Id>(&design.meanings[index])) {
            kinds[*id] = static_cast<KindId>(index);
        }
    }
    return kinds;
}

void describeNodes(Installed& own, const Rulebook& book) {
    for (const Node& node : own.program.nodes) {
        own.namesTokens.push_back(false);
        GoodSet& goods = own.goods.emplace_back();
        std::uint8_t& footings = own.footings.emplace_back();
        for (const KindId id : node.kinds) {
            if (const auto* good = own.design->meaningOf<Good>(id)) {
                goods |= bitOf(*good);
            } else if (const auto* piece = own.design->meaningOf<PieceId>(id)) {
                footings |= static_cast<std::uint8_t>(1U << indexOf(book.pieces[*piece].place));
            } else if (own.program.kinds[id].isToken) {
                own.namesTokens.back() = true;
                own.keepsHarbours = own.keepsHarbours || own.design->meaningOf<Trade>(id) != nullptr;
            }
        }
    }
}

void layOut(Installed& own, const Rulebook& book) {
    std::vector<const Marker*> printed;
    for (const Marker& marker : book.scenario.markers) {
        const std::optional<KindId> id = own.program.kinds.find(marker.thing);
        const Spot spot = book.spotOf(marker.place);
        if (!id || !own.program.kinds[*id].thing || spot == Spot() || marker.player > book.seating.players) {
            continue;
        }
        const rules::Kind& kind = own.program.kinds[*id];
        Item thing = rules::lyingOn(
            itemOf(spot), *id,
            marker.player == 0 || kind.nature == Nature::Figure ? nobody : static_cast<Seat>(marker.player - 1));
        thing.face = kind.nature == Nature::Deck ? rules::faceDown : static_cast<std::uint8_t>(marker.number);
        if (rules::printed.contains(kind.nature)) {
            own.printed.push_back(thing);
            printed.push_back(&marker);
        } else if (kind.isToken) {
            own.laidOut.insert(
                own.laidOut.end(),
                std::min(static_cast<std::size_t>(marker.count), rules::limits::tokens - own.laidOut.size()), thing);
        }
    }
    for (std::size_t index = 0; index < printed.size(); ++index) {
        const bool isTrack = own.program.kinds[own.printed[index].kind].nature == Nature::Track;
        const auto next =
            isTrack ? std::ranges::find(printed, stepAfter(book.scenario.markers, *printed[index])) : printed.end();
        own.nextSteps.push_back(next == printed.end() ? index : static_cast<std::size_t>(next - printed.begin()));
    }
    const Per<Trade, KindId> harbours = kindsBy<Trade>(*own.design, countOf<Trade>);
    for (const Harbour& harbour : book.scenario.harbours) {
        if (const Spot spot = book.spotOf(harbour.edge);
            own.keepsHarbours && spot != Spot() && own.laidOut.size() < rules::limits::tokens) {
            own.laidOut.push_back(rules::lyingOn(itemOf(spot), harbours[harbour.trade], nobody));
        }
    }
}

bool isAboutYou(const Node& node, std::string_view key) {
    return node.in(key).size() == 1 && node.in(key).front()->is("you");
}

void needCounter(const Installed& own, const Node& word, const Node* amount, Gate& gate) {
    const rules::Kind* kind = word.kinds.size() == 1 ? &own.program.kinds[word.kinds.front()] : nullptr;
    const bool isFixed = amount == nullptr || amount->word == nullptr || amount->is("setting");
    if (kind != nullptr && kind->nature == Nature::Counter && kind->thing && isAboutYou(word, "by") && isFixed) {
        gate.number = kind->memory;
        gate.stride = (*kind->thing)->keeper == rules::Keeper::Player ? 1 : 0;
        gate.least = amount == nullptr         ? 1
                     : amount->word == nullptr ? amount->value
                                               : own.program.kinds[amount->kinds.front()].setting;
    }
}

unsigned rollsOf(const Node& event) {
    const std::span<const Node* const> numbers =
        event.blanks.empty() ? std::span<const Node* const>() : event.blanks[0];
    unsigned rolls = 0;
    for (const Node* number : numbers) {
        rolls |= number->word != nullptr || number->type != Type::Number ? ~0U : 1U << std::clamp(number->value, 0, 31);
    }
    return numbers.empty() || event.word->signal == signal::neverRolled ? ~0U : rolls;
}

Gate gateOf(const Installed& own, const rules::PlayedRule& rule) {
    Gate gate;
    if (!rule.isPlayed() || rule.thing != rules::noKind || rule.is("wins")) {
        return gate;
    }
    gate.rolls = 0;
    for (const Node* event : rule.root->blanks[0]) {
        gate.rolls |= rollsOf(*event);
    }
    for (const Node* test : rule.root->in("if")) {
        if (test->is("any") && test->kinds.size() == 1 && own.program.kinds[test->kinds.front()].isToken &&
            isAboutYou(*test, "of")) {
            gate.token = test->kinds.front();
        } else if (test->is("number") && (*test)[0].is("held") && !test->has(1) && (test->has(2) || !test->has(3))) {
            needCounter(own, (*test)[0], test->has(2) ? &(*test)[2] : nullptr, gate);
        }
    }
    for (const Node* price = rule.is("may") ? rule.root->in("do").front() : nullptr;
         price != nullptr && price->is("pay"); price = price->next) {
        needCounter(own, *price, &(*price)[1], gate);
    }
    gate.price = rule.is("may") ? fixedPriceOf(*own.design, *rule.root) : Price();
    return gate;
}

void addTerrains(const Installed& own, Rulebook& book) {
    constexpr std::size_t mostTerrains = 63;
    for (Node& node : own.design->program->nodes) {
        const HexKind* kind = node.holder != nullptr && node.holder->is("turn") && node.named != rules::noKind &&
                                      node.blank->key == "into"
                                  ? own.design->meaningOf<HexKind>(node.named)
                                  : nullptr;
        if (kind == nullptr || !canBeTurnedInto(kind->terrain)) {
            continue;
        }
        auto known = std::ranges::find(book.newTerrains, *kind, [](const HexFacts& facts) { return facts.hex.kind(); });
        if (known == book.newTerrains.end() && book.newTerrains.size() < mostTerrains) {
            // Modules say what a terrain yields by amending the hexes that have it.
            const auto like = std::ranges::find(book.hexes.values, kind->terrain,
                                                [](const HexFacts& facts) { return facts.hex.terrain; });
            book.newTerrains.push_back(like != book.hexes.values.end() ? *like
                                                                       : plainFactsOf({.terrain = kind->terrain}));
            (known = book.newTerrains.end() - 1)->hex.setKind(*kind);
        }
        node.value = known == book.newTerrains.end() ? 0 : static_cast<int>(known - book.newTerrains.begin()) + 1;
    }
    const std::optional<PieceId> ship = book.pieces.find("ship");
    for (EdgeFacts& edge : ship&& floods(book.scenario) ? std::span(book.edges.values) : std::span<EdgeFacts>()) {
        const auto isDry = [&](HexId hex) { return isLand(book.hexes[hex].hex.terrain); };
        if (edge.hexes.size() == 2 && std::ranges::all_of(edge.hexes, isDry)) {
            edge.pieces.set(indexOf(*ship));
        }
    }
    if (own.uses("renumber")) {
        for (const Number number : validNumbers) {
            book.tokens[static_cast<std::size_t>(number.value)] = book.land;
        }
    }
}

} // namespace

Price fixedPriceOf(const Design& design, const Node& may) {
    Price price;
    for (const Node* effect = may.in("do").front(); effect != nullptr && effect->is("pay"); effect = effect->next) {
        const Node& name = (*effect)[0];
        const Good* good = name.named == rules::noKind ? nullptr : design.meaningOf<Good>(name.named);
        if (good != nullptr && (*effect)[1].word == nullptr && isAboutYou(*effect, "by")) {
            price.add(*good, std::max((*effect)[1].value, 0));
        }
    }
    return price;
}

Installed::Installed(Rulebook& book)
    : design(designOf(book.scenario)), program(*design->program), memory(rules::Memory::reserve(book.plan, program)),
      course(book.plan.slot<Course>()), pieceKinds(kindsBy<PieceId>(*design, book.pieces.size())),
      figureKinds(kindsBy<FigureId>(*design, book.figures.size())),
      cardKinds(kindsBy<Card>(*design, book.cards.size())) {
    std::ranges::copy(kindsBy<Good>(*design, mostGoods).values, goodKinds.values.begin());
    for (const KindId id : program.kinds.of({Nature::Card})) {
        anyCard = program.kinds[id].members.empty() ? anyCard : program.kinds[id].members.back();
    }
    std::size_t counted = 0;
    for (const KindId id : program.kinds.of(rules::lying)) {
        counted = program.kinds[id].isToken ? tallyOf(id, nobody) + 1 : counted;
    }
    tallies = book.plan.row<std::size_t, std::int16_t>(counted);
    describeNodes(*this, book);
    layOut(*this, book);
    addTerrains(*this, book);
    for (const rules::PlayedRule& rule : program.rules) {
        gates.push_back(gateOf(*this, rule));
    }
    installTelling(*this, book);
    installPurchases(*this, book);
    installTasks(*this, book);
    installQuestions(*this, book);
    installStanding(*this, book);
    installAdjustments(*this, book);
    installCourse(*this, book);
    installBans(*this, book);
    installForesight(*this, book);
    installRefereeing(*this, book);
}

bool Installed::uses(std::string_view word) const {
    return std::ranges::any_of(program.nodes,
                               [&](const Node& node) { return node.is(word) && program.rules[node.rule].isPlayed(); });
}

void install(Rulebook& book) {
    if (hasAny(book.scenario)) {
        book.need<Installed>();
    }
}

const rules::Program* programOf(const Rulebook& book) {
    const Installed* own = book.parts.find<Installed>();
    return own == nullptr ? nullptr : &own->program;
}

} // namespace tilewright::catan::own
