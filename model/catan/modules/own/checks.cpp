/// Judges the designer's things, rules, prices and packs.

#include "model/rules/checks.h"

#include "model/catan/modules/own/island_run.h"
#include "model/rules/binder.h"
#include "model/rules/edits.h"
#include "model/rules/setting_check.h"
#include "model/rules/suggestion.h"

namespace tilewright::catan::own {
namespace {

using rules::Flaw;
using rules::Program;
using rules::Suggestion;
using rules::Thing;

constexpr Rule goodUnknown{"good-unknown", Severity::Error, "A price is paid in goods that the game has."};
constexpr Rule priceUnknown{"price-unknown", Severity::Error,
                            "Only something that is bought in this scenario has a price."};
constexpr Rule packMissing{"pack-missing", Severity::Error, "Its things and rules are neither played nor printed."};

std::vector<std::string> namesOf(const Program& program, rules::Natures natures, const auto& fits) {
    std::vector<std::string> names;
    for (const KindId id : program.kinds.of(natures)) {
        if (fits(id)) {
            names.push_back(program.kinds[id].id);
        }
    }
    return names;
}

/// Calls `report(message, label, mend)` for each good of a cost that the game lacks.
void checkCost(const Contents& contents, const rules::Cost& cost, const Text& owner, const auto& report) {
    for (const rules::Payment& payment : cost) {
        if (goodNamed(contents, payment.good)) {
            continue;
        }
        std::vector<std::string> known;
        for (const GoodFacts& good : contents.goods.all()) {
            known.push_back(nameInPrices(good));
        }
        std::erase_if(
            known, [&](const std::string& name) { return std::ranges::count(cost, name, &rules::Payment::good) > 0; });
        const Suggestion suggestion(known, payment.good);
        report(suggestion.after(Text("The price of {} names “{}”, which is no good of this game", owner, payment.good)),
               payment.good, suggestion.label(), [payment, suggestion](rules::Cost& next) {
                   std::ranges::replace(next, payment, rules::Payment{suggestion.nearest, payment.count});
                   std::erase_if(next, [](const rules::Payment& each) { return each.good.empty(); });
               });
    }
}

void checkPrices(const Scenario& scenario, Findings& findings) {
    Contents contents = contentsOf(scenario);
    std::vector<std::string> known;
    std::ranges::transform(pricedIn(contents), std::back_inserter(known),
                           [](const auto& entry) { return entry.first; });
    for (const PriceChange& change : scenario.prices) {
        const ItemPath item = ItemPath("prices") / change.item;
        const auto editing = [key = change.item](const auto& edit) {
            return [=](Scenario& next) {
                if (const auto found = std::ranges::find(next.prices, key, &PriceChange::item);
                    found != next.prices.end()) {
                    edit(*found);
                    std::erase_if(next.prices, [](const PriceChange& each) { return each.item.empty(); });
                }
            };
        };
        if (std::ranges::count(known, change.item) == 0) {
            std::vector<std::string> free = known;
            std::erase_if(free, [&](const std::string& key) {
                return std::ranges::count(scenario.prices, key, &PriceChange::item) > 0;
            });
            const Suggestion suggestion(free, change.item);
            findings
                .add(priceUnknown,
                     suggestion.after(Text("“{}” is nothing that is bought in this scenario", change.item)))
                .on(item)
                .fixedBy(suggestion.label(),
                         editing([suggestion](PriceChange& next) { next.item = suggestion.nearest; }));
        }
        checkCost(contents, change.cost, Text("“{}”", change.item),
                  [&](Text message, const std::string& good, Text label, const auto& mend) {
                      findings.add(goodUnknown, std::move(message))
                          .on(item / good)
                          .fixedBy(std::move(label), editing([mend](PriceChange& next) { mend(next.cost); }));
                  });
    }
}

class ThingChecker {
public:
    ThingChecker(const Design& design, const Contents& contents, KindId id, std::vector<Flaw>& flaws)
        : design_(design), program_(*design.program), contents_(contents), id_(id), thing_(**program_.kinds[id].thing),
          flaws_(flaws) {}

    void check() {
        checkCost(contents_, thing_.price, Text("“{}”", thing_),
                  [&](Text message, const std::string& good, Text label, const auto& mend) {
                      add(goodUnknown, std::move(message), std::move(label), [mend](Thing& next) {
                          mend(next.price);
                      }).item = itemOf(thing_) / "price" / good;
                  });
        checkGrounds();
        const bool isKept = isBuilt(thing_) || thing_.nature == Nature::Good || thing_.nature == Nature::Card;
        if (isKept && std::holds_alternative<std::monostate>(design_.meanings[indexOf(id_)])) {
            checkUnkept();
        } else if (isKept || rules::printed.contains(thing_.nature)) {
            checkEntry();
        }
    }

private:
    Flaw& add(const Rule& rule, Text message, Text label = {}, std::function<void(Thing&)> change = {}) {
        Flaw& flaw = flaws_.emplace_back(Flaw{rule, std::move(message), program_.kinds[id_].source, itemOf(thing_)});
        if (change) {
            flaw.fix = {std::move(label), editing(program_, id_, std::move(change))};
        }
        return flaw;
    }

    void checkGrounds() {
        for (const std::string& name : thing_.grounds) {
            const rules::Natures natures = rules::findable - rules::Natures{Nature::Player} - rules::onlyOfTiles;
            if (const auto found = program_.kinds.find(name);
                !found || !natures.contains(program_.kinds[*found].nature)) {
                const Suggestion suggestion(namesOf(program_, natures, [](KindId) { return true; }), name);
                add(rules::thingInvalid,
                    suggestion.after(Text("“{}” names “{}”, which is nothing on the map", thing_, name)),
                    suggestion.label(),
                    [name, suggestion](Thing& next) { std::ranges::replace(next.grounds, name, suggestion.nearest); });
            }
        }
    }

    void checkUnkept() {
        if (thing_.replaces.empty()) {
            add(rules::tooLarge, Text("the game has no room for another {}, such as “{}”", thing_.nature, thing_));
            return;
        }
        const auto isEarlierBuilding = [&](KindId id) {
            const auto* piece = design_.meaningOf<PieceId>(id);
            return piece != nullptr && contents_.pieces[*piece].building && (!program_.kinds[id].thing || id < id_);
        };
        const Suggestion suggestion(namesOf(program_, {Nature::Piece}, isEarlierBuilding), thing_.replaces);
        add(rules::thingInvalid,
            suggestion.after(
                Text("“{}” replaces “{}”, which is no building that is declared before it", thing_, thing_.replaces)),
            suggestion.label(), [suggestion](Thing& next) { next.replaces = suggestion.nearest; });
    }

    bool isBrought() const {
        return std::ranges::any_of(program_.nodes, [&](const Node& node) {
            return node.named == id_ && (node.blank->use == rules::Use::Puts || node.blank->use == rules::Use::Raises);
        });
    }

    void checkEntry() {
        if (rules::printed.contains(thing_.nature) && program_.kinds[id_].laidOut == 0) {
            add(rules::neverEnters, Text("the {} “{}” is nowhere on the map", thing_.nature, thing_));
        } else if (thing_.nature == Nature::Card && thing_.price.empty() &&
                   !contents_.decks[Deck::Development].isInPlay) {
            add(rules::neverEnters,
                Text("the card “{}” has no price, and this game has no development cards to mix it into", thing_),
                Text("Give it their price"), [](Thing& next) { next.price = {{"wool", 1}, {"grain", 1}, {"ore", 1}}; });
        } else if (thing_.nature == Nature::Card && std::ranges::count(program_.nodes, id_, &Node::named) == 0) {
            add(rules::neverEnters, Text("no rule says what the card “{}” does", thing_)).fix = {
                Text("Start a rule for it"), [id = thing_.id, name = nameOf(thing_)](rules::OwnRules& next) {
                    addSentence(next, {.name = name,
                                       .body = rules::termOf({{"when", {rules::termOf({{"played", {{id}}}})}},
                                                              {"do", {rules::Term()}}})});
                }};
        } else if (thing_.nature != Nature::Card && !rules::printed.contains(thing_.nature) && thing_.price.empty() &&
                   !isBrought()) {
            add(rules::neverEnters,
                Text("the {} “{}” has no price, and no rule gives it to anyone", thing_.nature, thing_),
                Text("Give it a price"), [](Thing& next) { next.price = {{"lumber", 1}, {"ore", 1}}; });
        }
    }

    const Design& design_;
    const Program& program_;
    const Contents& contents_;
    KindId id_;
    const Thing& thing_;
    std::vector<Flaw>& flaws_;
};

/// Why a word can never do what it says. Empty if it can.
Text whyIdle(const Design& design, const Node& node) {
    const Program& program = *design.program;
    const auto all = [&](const auto& test) { return !node.kinds.empty() && std::ranges::all_of(node.kinds, test); };
    if (node.is("this-piece") && node.blank->key == "at" &&
        timingOf(program.rules[node.rule]).signal == signal::price) {
        return Text("a price is settled before the piece has a place; have the player pay or take the difference when "
                    "it is built");
    }
    if (const Node* holder = node.holder; node.type == Type::Number && node.word == nullptr && !node.isFallback) {
        const bool isRoll = holder->is("rolled") || holder->is("after-roll") || holder->is("fix-roll");
        const bool isToken = holder->is("pay-number") || (holder->is("renumber") && node.value != 0);
        return when((isRoll || isToken) && !Number{node.value}.isValid() && (isToken || node.value != 7),
                    Text(isRoll ? "two dice never make {}" : "no number token shows {}", node.value));
    }
    if (node.is("turn")) {
        const HexKind* kind = design.meaningOf<HexKind>(node[1].named);
        return when(kind == nullptr || !canBeTurnedInto(kind->terrain),
                    Text("a hex can turn only into sea or plain land, and “{}” is neither", node[1].text));
    }
    if (node.is("fix-roll")) {
        const Signal signal = timingOf(program.rules[node.rule]).signal;
        const bool isInTime = signal == signal::picksUpDice || signal == signal::beforeRoll ||
                              signal == Signal::TurnStarts || signal == Signal::Drawn || signal == signal::played;
        return when(!isInTime, Text("the dice have fallen by then; start from “as you pick up the dice”"));
    }
    if (node.is("build") && all([&](KindId id) { return program.kinds[id].isToken; })) {
        return Text("“{}” is only a marker, which is put down and not built", node[0].text);
    }
    if (node.is("pay") && node.natures.contains(Nature::Good) &&
        all([&](KindId id) { return !program.kinds[id].isInPlay; })) {
        return Text("this game has no {} to pay", program.kinds[node.kinds.front()].name);
    }
    return {};
}

void report(const Design& design, const Flaw& flaw, Findings& findings) {
    if (const auto& pack = design.packs[flaw.source]) {
        // A pack is made for any map, so that some of it may have no use on this one.
        if (flaw.rule.id != rules::neverFires.id) {
            findings.add(flaw.rule, Text("in the pack {}: {}", (*pack)->name, flaw.message))
                .on(ItemPath("packs") / (*pack)->name)
                .fixedBy(Text("Take the pack out"), removalOf(&Scenario::packs, *pack));
        }
        return;
    }
    Problem<Scenario>& problem = findings.add(flaw.rule, flaw.message).on(flaw.item);
    if (flaw.fix) {
        problem.fixedBy(flaw.fix->label, [apply = flaw.fix->apply](Scenario& next) { apply(next.own); });
    }
}

} // namespace

std::vector<Flaw> flawsOf(const Scenario& scenario, const Design& design) {
    const Program& program = *design.program;
    std::vector<Flaw> flaws = rules::flawsOf(program, [](const Node& event) {
        return event.word->signal == Signal::GameStarts ? std::optional(1) : std::nullopt;
    });
    // What a derived sentence lacks is a fault of its thing, and is reported there.
    std::erase_if(flaws, [&](const Flaw& flaw) { return program.sources[flaw.source].isDerived; });
    const Contents contents = contentsOf(scenario);
    for (const KindId id : program.kinds.of(rules::declarable)) {
        if (program.kinds[id].thing) {
            ThingChecker(design, contents, id, flaws).check();
        }
    }
    for (const Node& node : program.nodes) {
        const rules::PlayedRule& rule = program.rules[node.rule];
        if (const Text why =
                rule.isPlayed() && !program.sources[rule.source].isDerived ? whyIdle(design, node) : Text();
            !why.empty()) {
            flaws.push_back({rules::neverFires, Text("in “{}”, {}", rule.label, why), rule.source, program.itemOf(node),
                             &node, Fix<rules::OwnRules>{Text("Remove “{}”", rule.label), program.removing(rule)}});
        }
    }
    return flaws;
}

void checkRules(const Scenario& scenario, Findings& findings) {
    if (!scenario.prices.empty()) {
        checkPrices(scenario, findings);
    }
    if (!hasAny(scenario)) {
        return;
    }
    const std::shared_ptr<const Design> design = designOf(scenario);
    for (const Flaw& flaw : flawsOf(scenario, *design)) {
        report(*design, flaw, findings);
    }
    for (const Shared<Pack>& pack : scenario.packs) {
        if (!pack->fault.empty()) {
            findings.add(packMissing, Text("The pack “{}” cannot be used: {}", pack->name, pack->fault))
                .on(ItemPath("packs") / pack->name)
                .fixedBy(Text("Take the pack out"), removalOf(&Scenario::packs, pack));
            continue;
        }
        for (const rules::Setting& setting : scenario.settings) {
            if (setting.pack == pack->id()) {
                rules::checkSetting(pack->own, Text::own(pack->about.title), setting, findings);
            }
        }
    }
}

} // namespace tilewright::catan::own
