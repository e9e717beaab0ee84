/// The designer's things and rules in the rulebook.

#include "model/catan/modules/own/island_run.h"
#include "model/common/game_words.h"
#include "model/rules/wording.h"

namespace tilewright::catan::own {
namespace {

using rules::Kind;
using rules::PlayedRule;
using rules::Program;
using rules::Thing;

Text whereItGoes(const Program& program, const Contents& contents, const Thing& piece) {
    const std::optional<PieceId> id = contents.pieces.find(keyFor(piece));
    const std::optional<Building> building = id ? contents.pieces[*id].building : std::nullopt;
    const Text usual =
        building && building->growsFrom ? Text("It replaces a {} of yours, which goes back to your stock.",
                                               contents.pieces[*building->growsFrom].name)
        : isBuilt(piece)                ? Text("It is built like {}, and counts as one.", piece.likeness)
        : !piece.price.empty()
            ? Text("It goes on {} at a building of yours, one to a place, and is in nobody's way.", piece.footing)
            : Text("It is in nobody's way.");
    return sentences(
        {usual, when(!piece.grounds.empty(), Text("It may stand only at {}.", namesInWords(program, piece.grounds))),
         when(building.has_value(), Text("Each hex pays it {}.", cardCount(piece.yield)))});
}

Text explainGood(const Program& program, const Contents& contents, const Kind& kind, RuleText& text) {
    const Thing& good = **kind.thing;
    const std::optional<Good> id = contents.goods.find(keyFor(good));
    text.prepare({Text("Add {} to the bank.", counted(kind, id ? contents.goods[*id].supply.value_or(0) : 0))});
    return sentences(
        {Text("It is held, traded, stolen and discarded like a resource, but the bank never gives it in trade."),
         when(!good.grounds.empty(), Text("When the number of a hex with {} comes up, each building there takes as "
                                          "many as the hex would pay it.",
                                          namesInWords(program, good.grounds))),
         when(good.cap.has_value(),
              Text("Nobody takes more from the bank than makes {} in their hand.", good.cap.value_or(0)))});
}

Text explainCard(const Kind& kind, RuleText& text) {
    const Thing& card = **kind.thing;
    text.prepare(
        {when(!card.price.empty(), Text("Put {} in a pile of their own.", counted(kind, card.count.value_or(1))))});
    return Text("It is played like a development card: one card a turn, and not in the turn in which you got it.");
}

/// Such tokens are prepared in one step.
bool isPlainSupply(const Kind& kind) {
    return kind.thing && kind.nature == Nature::Token && (*kind.thing)->count && (*kind.thing)->stock.empty() &&
           kind.laidOut == 0;
}

Text supplyOf(const Program& program, std::size_t source) {
    std::vector<Text> tokens;
    for (const KindId id : program.kinds.of({Nature::Token})) {
        if (const Kind& kind = program.kinds[id]; kind.source == source && isPlainSupply(kind)) {
            tokens.push_back(counted(kind, *(*kind.thing)->count));
        }
    }
    return when(!tokens.empty(), Text("Put {} beside the table.", Text::list(tokens)));
}

void explainThing(const Scenario& scenario, const Contents& contents, const Program& program, KindId id,
                  RuleText& text) {
    const Kind& kind = program.kinds[id];
    const Thing& thing = **kind.thing;
    if (thing.nature == Nature::Title || thing.nature == Nature::Option) {
        return;
    }
    Text rule = isPlainSupply(kind) ? Text() : prepareThing(program, id, scenario.players, text);
    if (thing.nature == Nature::Piece) {
        rule = whereItGoes(program, contents, thing);
    } else if (thing.nature == Nature::Good) {
        rule = explainGood(program, contents, kind, text);
    } else if (thing.nature == Nature::Card) {
        rule = explainCard(kind, text);
    } else if (rules::printed.contains(thing.nature) && kind.laidOut > 0) {
        text.prepare({Text("Mark the {} as on the map.",
                           thing.nature == Nature::Track || kind.laidOut == 1 ? kind.name : kind.plural)});
    }
    const bool scores = !thing.worth.empty() && thing.keeper == rules::Keeper::Player;
    const Text worth = when(scores, Text("Your {} are worth {}.", kind.plural, worthOf(thing.worth)));
    if (const Text body = sentences({rule, worth, Text::own(thing.text)}); !body.empty()) {
        text.passages.push_back({Text::capitalised(kind.name), body});
    }
    if (!thing.price.empty()) {
        text.rows.push_back({Text::capitalised(kind.name), contents.inWords(priceFrom(contents, thing.price)),
                             scores ? pointCount(thing.worth.at(1)) : Text("See the rules")});
    }
}

Moment momentOf(Signal signal) {
    if (signal == Signal::TurnStarts || signal == signal::beforeRoll || signal == signal::picksUpDice) {
        return Moment::Opening;
    }
    const bool followsRoll =
        signal == signal::rolled || signal == signal::pays || signal == signal::settled || signal == signal::unpaid;
    return followsRoll ? Moment::AfterMain : signal == Signal::TurnEnds ? Moment::Closing : Moment::AfterAction;
}

/// What happens when a Never leaves no move.
Text fallbackOf(const Design& design, const Node& deed) {
    const auto isRobber = [&](KindId id) {
        return design.meaningOf<FigureId>(id) != nullptr && *design.meaningOf<FigureId>(id) == FigureId::Robber;
    };
    return when(deed.word->signal == signal::neverStands && std::ranges::any_of(deed.kinds, isRobber),
                Text("If that leaves him no hex, he goes to a desert, or else stays where he is."));
}

/// What a sentence leaves unsaid.
Text notesOn(const Design& design, const Contents& contents, const PlayedRule& rule) {
    bool hearsDraft = false;
    bool asksForDraft = false;
    bool floods = false;
    bool changesHexes = false;
    rule.root->forEach([&](const Node& node) {
        const auto isDrafted = [&](KindId id) {
            const auto* piece = design.meaningOf<PieceId>(id);
            return piece != nullptr && !design.program->kinds[id].thing &&
                   (contents.pieces[*piece].way || *piece == PieceId::Settlement || *piece == contents.secondBuilding);
        };
        hearsDraft |= node.type == Type::Event && (node.is("built") || node.is("placed")) &&
                      std::ranges::any_of(node.kinds, isDrafted);
        asksForDraft |= node.is("in-draft");
        const HexKind* into = node.is("turn") ? design.meaningOf<HexKind>(node[1].named) : nullptr;
        floods |= into != nullptr && into->terrain == Terrain::Sea;
        changesHexes |= into != nullptr || (node.is("renumber") && !node[1].isFallback);
    });
    return sentences({when(hearsDraft && !asksForDraft, Text("Starting pieces count too.")),
                      when(floods, Text("What stands there stays, and the pirate keeps out.")),
                      when(changesHexes, Text("Keep spare hexes and number tokens at hand for this.")),
                      rule.is("never") ? fallbackOf(design, (*rule.root)[0]) : Text()});
}

void explainOnHexes(const Design& design, const Contents& contents, const PlayedRule& rule, RuleText& text) {
    const Program& program = *design.program;
    const bool isSentence = rule.thing == rules::noKind;
    explainRule(program, rule, notesOn(design, contents, rule),
                momentOf(isSentence ? timingOf(rule).signal : Signal::None), text);
    if (rule.is("may") && timingOf(rule).signal == signal::inTurn) {
        if (const Price price = fixedPriceOf(design, *rule.root); !price.empty()) {
            const Node* points = nullptr;
            rule.root->forEach([&](const Node& node) {
                points = points == nullptr && node.is("score") && node[0].word == nullptr ? &node[0] : points;
            });
            text.rows.push_back({rule.label, contents.inWords(price),
                                 points != nullptr ? pointCount(points->value) : Text("See the rules")});
        }
    }
}

} // namespace

std::vector<rules::Chapter> chaptersOf(const Scenario& scenario) {
    std::vector<rules::Chapter> chapters;
    if (!hasAny(scenario)) {
        return chapters;
    }
    const std::shared_ptr<const Design> design = designOf(scenario);
    const Program& program = *design->program;
    const Contents contents = contentsOf(scenario);
    const rules::Explainer explain{
        [&](KindId id, RuleText& text) { explainThing(scenario, contents, program, id, text); },
        [&](const PlayedRule& rule, RuleText& text) { explainOnHexes(*design, contents, rule, text); }};
    for (std::size_t source = 0; source < program.sources.size(); ++source) {
        if (const auto& pack = design->packs[source]; !program.sources[source].isDerived) {
            chapters.push_back(chapterOf(program, source, pack ? &(*pack)->about : nullptr, explain));
            if (const Text supply = supplyOf(program, source); !supply.empty()) {
                chapters.back().text.setUp.insert(chapters.back().text.setUp.begin(), supply);
            }
        }
    }
    return chapters;
}

Text rulesAbout(const Scenario& scenario, const Thing& thing) {
    const std::shared_ptr<const Design> design = designOf(scenario);
    const Program& program = *design->program;
    const std::optional<KindId> id = program.kinds.find(thing.id);
    Text all = Text::own(thing.text);
    for (const auto& [rule, event] : program.listeners(signal::played)) {
        if (thing.text.empty() && id && event->kinds == KindIds{*id}) {
            all = sentences({all, inWords(program, *program.rules[rule].root)});
        }
    }
    return all;
}

std::vector<std::string> unplayedIn(const Scenario& scenario) {
    std::vector<std::string> names;
    const std::shared_ptr<const Design> design = hasAny(scenario) ? designOf(scenario) : nullptr;
    for (std::size_t source = 0; design && source < design->packs.size(); ++source) {
        std::ranges::move(unplayedIn(*design->program, source), std::back_inserter(names));
        if (const auto& pack = design->packs[source]) {
            std::ranges::transform((*pack)->about.rules, std::back_inserter(names), &HouseRule::title);
        }
    }
    return names;
}

} // namespace tilewright::catan::own
