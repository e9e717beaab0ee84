/// Gathers a scenario's sources, and names for its rules all that the game has.

#include "model/catan/modules/own/own.h"

#include <set>

namespace tilewright::catan::own {
namespace {

using rules::Kind;
using rules::KindId;
using rules::KindIds;
using rules::Nature;
using rules::Term;
using rules::termOf;
using rules::Thing;

constexpr std::size_t mostNamesOfHexes = 2'000;

/// With every module's pieces and goods, which a pack may name whether they are in play or not.
const std::vector<Contents>& contentsOfEachModule() {
    static const std::vector<Contents> all = [] {
        std::vector<Contents> each;
        for (const Module module : everyModule<Module>()) {
            Scenario scenario;
            switchOn(scenario, module);
            each.push_back(contentsOf(scenario));
        }
        return each;
    }();
    return all;
}

class Namer {
public:
    Namer(const Scenario& scenario, Design& design, rules::Kinds& kinds)
        : scenario_(scenario), contents_(contentsOf(scenario)), meanings_(design.meanings), kinds_(kinds) {
        meanings_.resize(kinds.size());
    }

    // A move holds a kind in one byte, so whatever it can name comes before the hexes.
    void addAll() {
        std::ranges::for_each(kinds_.of(rules::declarable), std::bind_front(&Namer::explainDeclared, this));
        addPieces();
        addGoods();
        addCards();
        addHarbours();
        addHexes();
        for (const auto& [id, nature, name, lie] :
             {std::tuple("corner", Nature::Corner, "corner\vcatan", Lie::Anywhere),
              {"land-corner", Nature::Corner, "land corner", Lie::Land},
              {"coast-corner", Nature::Corner, "coast corner", Lie::Coast},
              {"edge", Nature::Edge, translatable("edge"), Lie::Anywhere},
              {"land-edge", Nature::Edge, "land edge", Lie::Land},
              {"coast-edge", Nature::Edge, "coast edge", Lie::Coast},
              {"sea-edge", Nature::Edge, "sea edge", Lie::Water}}) {
            add(id, nature, Text(name), lie);
        }
    }

private:
    KindId add(std::string id, Nature nature, const Text& name, Meaning meaning, const Text& plural = {}) {
        const bool isInPlay = !std::holds_alternative<std::monostate>(meaning);
        meanings_.push_back(std::move(meaning));
        return kinds_.add({.id = std::move(id),
                           .nature = nature,
                           .name = name,
                           .plural = plural.empty() ? Text::pluralOf(name) : plural,
                           .isInPlay = isInPlay});
    }

    void addGroup(const char* id, Nature nature, const char* name, KindIds members, const char* plural = nullptr) {
        Kind& group = kinds_[add(id, nature, Text(name), {}, plural != nullptr ? Text(plural) : Text())];
        group.members = std::move(members);
        group.isInPlay = true;
    }

    template <typename Id>
    static Meaning meaningOf(const std::optional<Id>& id, bool isInPlay = true) {
        return id && isInPlay ? Meaning(*id) : Meaning();
    }

    void explainDeclared(KindId id) {
        Kind& kind = kinds_[id];
        if (!kind.thing) {
            return;
        }
        const Thing& thing = **kind.thing;
        Meaning& meaning = meanings_[indexOf(id)];
        meaning = isBuilt(thing)                 ? meaningOf(contents_.pieces.find(keyFor(thing)))
                  : thing.nature == Nature::Good ? meaningOf(contents_.goods.find(keyFor(thing)))
                  : thing.nature == Nature::Card ? meaningOf(contents_.cards.find(keyFor(thing)))
                                                 : Meaning();
        kind.isToken = (onMap - rules::printed).contains(thing.nature) && !isBuilt(thing);
        for (const Marker& marker : scenario_.markers) {
            kind.laidOut += standsFor(marker, thing) ? marker.count : 0;
        }
        kind.isInPlay = !rules::printed.contains(thing.nature) || kind.laidOut > 0;
    }

    /// Each key once, as the first module that has it describes it.
    template <typename Table>
    static void forEachKnown(Table Contents::* table, const auto& visit) {
        std::set<std::string_view> seen;
        for (const Contents& contents : contentsOfEachModule()) {
            for (const auto& entry : (contents.*table).all()) {
                if (seen.insert(entry.key).second) {
                    visit(entry);
                }
            }
        }
    }

    void addPieces() {
        KindIds buildings;
        KindIds routes;
        KindIds all;
        for (const KindId id : kinds_.of({Nature::Piece})) {
            const auto* piece = std::get_if<PieceId>(&meanings_[indexOf(id)]);
            (piece == nullptr ? all : contents_.pieces[*piece].building ? buildings : routes).push_back(id);
        }
        forEachKnown(&Contents::pieces, [&](const PieceFacts& known) {
            if (known.building || known.way || known.key == "knight") {
                const std::optional<PieceId> id = contents_.pieces.find(known.key);
                // Knights that ride on edges are their module's alone to keep.
                const bool isInPlay = id && contents_.pieces[*id].place == known.place &&
                                      contents_.pieces[contents_.stockOf(*id)].stock > 0;
                (known.building ? buildings
                 : known.way    ? routes
                                : all)
                    .push_back(add(known.key, Nature::Piece, known.name, meaningOf(id, isInPlay)));
            }
        });
        all.insert(all.end(), buildings.begin(), buildings.end());
        all.insert(all.end(), routes.begin(), routes.end());
        addGroup("building", Nature::Piece, "building", buildings);
        const bool hasShips = scenario_.uses(Module::Seafarers);
        addGroup("road-or-ship", Nature::Piece, hasShips ? "road or ship\vthing" : "road", routes,
                 hasShips ? "roads and ships" : "roads");
        addGroup("piece", Nature::Piece, "piece", all);
        for (const char* key : {"robber", "pirate"}) {
            const std::optional<FigureId> id = contents_.figures.find(key);
            add(key, Nature::Figure, Text(key), meaningOf(id, id && contents_.figures[*id].isInPlay));
        }
    }

    void addGoods() {
        KindIds cards = kinds_.of({Nature::Good});
        KindIds raw;
        forEachKnown(&Contents::goods, [&](const GoodFacts& known) {
            const KindId id =
                add(known.key, Nature::Good, known.name, meaningOf(contents_.goods.find(known.key)), known.name);
            if (known.supply) {
                cards.push_back(id);
            }
            if (raw.size() < resources.size()) {
                raw.push_back(id);
            }
        });
        addGroup("resource", Nature::Good, "resource", raw);
        addGroup("card", Nature::Good, "card", cards);
    }

    void addCards() {
        KindIds all = kinds_.of({Nature::Card});
        const DeckFacts& deck = contents_.decks[Deck::Development];
        for (const Card card : deck.cards) {
            if (const CardFacts& facts = contents_.cards[card]; card < Card::Added) {
                all.push_back(add(facts.key + "-card", Nature::Card, Text("{} card", facts.name),
                                  meaningOf(std::optional(card), deck.isInPlay && facts.copies > 0)));
            }
        }
        addGroup("development-card", Nature::Card, "development card", all);
    }

    void addHarbours() {
        KindIds all;
        for (const Trade trade : every<Trade>) {
            all.push_back(add(std::string(keyOf(trade)) + "-harbour", Nature::Token, Text("{} harbour", trade), trade));
            kinds_[all.back()].isToken = true;
            kinds_[all.back()].laidOut =
                static_cast<int>(std::ranges::count(scenario_.harbours, trade, &Harbour::trade));
            // A pack about harbours is at home on a map that is still to get some.
            kinds_[all.back()].laidOut = std::max(kinds_[all.back()].laidOut, 1);
        }
        addGroup("harbour", Nature::Token, "harbour", all);
    }

    void addHexes() {
        const auto addOwn = [&](std::string id, const Text& name, const Text& plural, Meaning meaning) {
            if (kinds_.size() < mostNamesOfHexes) {
                kinds_[add(std::move(id), Nature::Hex, name, std::move(meaning), plural)].isBuiltIn = false;
            }
        };
        for (const Shared<Region>& region : scenario_.regions) {
            addOwn(rules::idFor(region->name), Text("hex of {}", Text::own(region->name)),
                   Text("hexes of {}", Text::own(region->name)), region);
        }
        for (const Shared<OwnTerrain>& own : scenario_.terrains) {
            addOwn(own->id, Text("{} hex", Text::own(own->title())), Text("{} hexes", Text::own(own->title())),
                   HexKind{own->playsAs, own});
        }
        for (const Terrain terrain : every<Terrain>) {
            // Gold is a good, too.
            add(terrain == Terrain::Gold ? "gold-field" : std::string(keyOf(terrain)), Nature::Hex,
                Text("{} hex", terrain), HexKind{terrain});
        }
        add("hex", Nature::Hex, Text("hex"), Lie::Anywhere);
        add("land", Nature::Hex, Text("land hex"), Lie::Land);
        add("coast", Nature::Hex, Text("coast hex"), Lie::Coast);
        add("inland", Nature::Hex, Text("inland hex"), Lie::Inland);
    }

    const Scenario& scenario_;
    Contents contents_;
    std::vector<Meaning>& meanings_;
    rules::Kinds& kinds_;
};

/// A price and a place are short for sentences, where the game does not keep the thing itself.
class Deriver {
public:
    rules::OwnRules derived;
    std::vector<Text> labels;

    void add(const Thing& thing) {
        const Term self{thing.id};
        if (thing.nature == Nature::Piece && !thing.grounds.empty()) {
            addSentence("place", "Where {} goes", thing,
                        termOf({{"never", {termOf({{isBuilt(thing) ? "built" : "stands", {self}}})}},
                                {"if", eachGround(thing, "none", "this-piece")}}));
        }
        if (thing.nature == Nature::Piece && !isBuilt(thing) && !thing.price.empty()) {
            const Term reach = termOf({{std::array{"hexes", "edges", "corners"}[indexOf(thing.footing)],
                                        {termOf({{"all", {{"building"}}}, {"of", {{"you"}}}})}}});
            const Term free = termOf({{"all", {{std::string(keyOf(thing.footing))}}},
                                      {"at", {reach}},
                                      {"where", {termOf({{"none", {self}}, {"at", {{"it"}}}})}}});
            addPurchase("Build {}", thing, termOf({{"put", {self}}, {"at", {free}}}), {});
        }
        if (thing.nature == Nature::Good && !thing.price.empty()) {
            const Term held = termOf(
                {{"number", {self}}, {"at-most", {termOf(thing.cap.value_or(rules::limits::amount.highest) - 1)}}});
            addPurchase("Buy {}", thing, termOf({{"take", {self}}}),
                        {termOf({{"number", {termOf({{"in-bank", {self}}})}}}), held});
        }
        if (thing.nature == Nature::Good && !thing.grounds.empty()) {
            const Term piece{"that-piece"};
            const Term take = termOf({{"take", {self}},
                                      {"amount", {termOf({{"yield-of", {piece}}})}},
                                      {"for", {termOf({{"owner", {piece}}})}}});
            addSentence("yield", "Producing {}", thing,
                        termOf({{"when", {termOf({{"pays", {{"hex"}}}})}},
                                {"if", {termOf({{"any-of", eachGround(thing, "any", "this-hex")}})}},
                                {"do",
                                 {termOf({{"each", {termOf({{"all", {{"building"}}}, {"at", {{"this-hex"}}}})}},
                                          {"do", {take}}})}}}));
        }
    }

    /// What may go where is settled for the whole game, so these strike out what a flood has changed.
    void addFloods(const Scenario& scenario) {
        const auto test = [](const char* word, const char* place) {
            return termOf({{word, {{place}}}, {"at", {{"this-piece"}}}});
        };
        const auto forbid = [&](const char* piece, std::vector<Term> tests) {
            addSentence("flood", "Where a {} goes after a flood", {.id = piece},
                        termOf({{"never", {termOf({{"stands", {{piece}}}})}}, {"if", std::move(tests)}}));
        };
        forbid("ship", {test("none", "sea-edge"), test("none", "coast-edge")});
        for (const char* piece : {"robber", "settlement", "road"}) {
            // Districts let roads cross water.
            if (std::string_view(piece) != "road" || !scenario.uses(Module::Districts)) {
                forbid(piece, {test("none", "land")});
            }
        }
    }

private:
    static std::vector<Term> eachGround(const Thing& thing, const char* word, const char* subject) {
        std::vector<Term> tests;
        for (const std::string& ground : thing.grounds) {
            tests.push_back(termOf({{word, {{ground}}}, {"at", {{subject}}}}));
        }
        return tests;
    }

    void addPurchase(const char* name, const Thing& thing, Term gain, std::vector<Term> conditions) {
        std::vector<Term> effects;
        for (const auto& [good, count] : thing.price) {
            effects.push_back(termOf({{"pay", {{good}}}, {"amount", {termOf(count)}}}));
        }
        effects.push_back(std::move(gain));
        addSentence("buy", name, thing,
                    termOf({{"may", {{"in-turn"}}},
                            {"if", std::move(conditions)},
                            {"do", std::move(effects)},
                            {"limit", {termOf(rules::limits::stock.highest)}}}));
    }

    void addSentence(const std::string& sort, const char* name, const Thing& thing, Term body) {
        derived.sentences.emplace_back(rules::Sentence{
            sort + '/' + folded(thing.id), labels.emplace_back(name, thing).str(), {}, std::move(body)});
    }
};

} // namespace

bool floods(const Scenario& scenario) {
    const auto isSea = [&](const Term* into) {
        const auto own =
            std::ranges::find(scenario.terrains, folded(into->word), [](const auto& each) { return folded(each->id); });
        return own != scenario.terrains.end() ? (*own)->playsAs == Terrain::Sea : folded(into->word) == "sea";
    };
    const auto hasFlood = [&](const rules::OwnRules& own) {
        return std::ranges::any_of(own.termsIn("turn", "into"), isSea);
    };
    return hasFlood(scenario.own) ||
           std::ranges::any_of(scenario.packs, [&](const auto& pack) { return hasFlood(pack->own); });
}

std::shared_ptr<const Design> designOf(const Scenario& scenario) {
    auto design = std::make_shared<Design>();
    Deriver deriver;
    for (const Thing* thing : thingsOf(scenario)) {
        deriver.add(*thing);
    }
    if (floods(scenario)) {
        deriver.addFloods(scenario);
    }
    std::vector<rules::Source> sources{
        {.rules = std::move(deriver.derived), .isDerived = true, .labels = std::move(deriver.labels)}};
    design->packs.emplace_back();
    for (std::set<std::string> ids; const Shared<Pack>& pack : scenario.packs) {
        if (pack->fault.empty() && ids.insert(pack->id()).second) {
            sources.push_back({pack->id(), pack->own});
            design->packs.emplace_back(pack);
        }
    }
    sources.push_back({.rules = scenario.own});
    design->packs.emplace_back();
    design->program =
        std::make_unique<rules::Program>(vocabulary(), std::move(sources), scenario.settings,
                                         [&](rules::Kinds& kinds) { Namer(scenario, *design, kinds).addAll(); });
    return design;
}

} // namespace tilewright::catan::own
