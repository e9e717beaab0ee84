#include "model/carcassonne/modules/in_play.h"
#include "model/carcassonne/modules/own/table_run.h"
#include "model/common/game_words.h"
#include "model/rules/checks.h"
#include "model/rules/wording.h"

/// The designer's things and rules in the rulebook.
namespace tilewright::carcassonne::own {
namespace {

using rules::Kind;
using rules::PlayedRule;
using rules::Program;
using rules::Thing;

void explainFeature(const InPlay& game, KindId id, RuleText& text) {
    const Design& design = *game.preparation.design;
    const Kind& kind = design.program->kinds[id];
    const Thing& thing = **kind.thing;
    const auto site = std::ranges::find(design.sites, id, &Site::kind);
    const bool isEndless = site != design.sites.end() && site->cells.cells.empty();
    const std::optional<KindId> sign = design.program->kinds.find(thing.sign);
    const Text where =
        when(site != design.sites.end() && sign && design.program->kinds[*sign].isInPlay,
             Text("Each tile with {} has one.", sign ? withArticle(design.program->kinds[*sign]) : Text()));
    const Text claim = !thing.points ? Text("Followers come to it only as these rules say.")
                       : thing.partners.empty()
                           ? Text("A follower may claim it like any other feature.")
                           : Text("Only {} may claim it.", namesInWords(*design.program, thing.partners));
    const Text finish = site == design.sites.end()
                            ? Text("It runs on from tile to tile like a road, and is finished when it has no open end.")
                        : isEndless
                            ? Text("It is never finished.")
                            : Text("It is finished when {} its tile is full of tiles, and those tiles count for it.",
                                   inWords(site->cells));
    const rules::TilePoints points = thing.points.value_or(rules::TilePoints{0, 0});
    const bool scores = !isEndless && thing.points;
    text.passages.push_back(
        {Text::capitalised(kind.name),
         sentences({where, claim, finish,
                    when(scores, Text("It then scores {} a tile, or at the end of the game {} a tile.", points.finished,
                                      points.unfinished)),
                    Text::own(thing.text)})});
    if (scores) {
        text.reminders.push_back({Text::capitalised(kind.name),
                                  sentences({claim, Text("It is scored when finished, or else at the end.")})});
        text.rows.push_back(
            {Text::capitalised(kind.name), Text("{} a tile", points.finished), Text("{} a tile", points.unfinished)});
    }
}

Text ruleOfPiece(const Program& program, const Thing& piece) {
    if (piece.strength == 0) {
        return Text("It is no follower: it claims nothing, and is in nobody's way.");
    }
    return sentences({piece.partners.empty() ? Text("Place it as you would a follower.")
                                             : Text("Place it as you would a follower, but only on {}.",
                                                    namesInWords(program, piece.partners)),
                      Text("It counts as {} for the majority.", piece.strength)});
}

/// Whether one rule puts it on a tile, and another looks for it on a feature.
bool bridgesTileAndFeature(const Program& program, KindId id) {
    const auto isAt = [&](bool isPut, Type type) {
        return std::ranges::any_of(program.nodes, [&](const Clause& node) {
            return node.names(id) && node.is("put") == isPut && !node.in("at").empty() &&
                   node.in("at").front()->type == type;
        });
    };
    return isAt(true, Type::Tile) && isAt(false, Type::Feature);
}

void explainThing(const InPlay& game, KindId id, RuleText& text) {
    const Program& program = *game.preparation.design->program;
    const Kind& kind = program.kinds[id];
    const Thing& thing = **kind.thing;
    if (thing.nature == Nature::Feature) {
        return explainFeature(game, id, text);
    }
    if (thing.nature == Nature::Title || thing.nature == Nature::Option) {
        return;
    }
    Text rule = prepareThing(program, id, game.scenario.players, text);
    if (thing.nature == Nature::Counter && !thing.worth.empty() && thing.keeper == rules::Keeper::Player) {
        rule = sentences({rule, Text("At the end of the game your {} score {}.", kind.plural, worthOf(thing.worth))});
        text.rows.push_back({Text::capitalised(kind.plural), Text("–"), worthOf(thing.worth)});
    } else if (thing.nature == Nature::Token && thing.joining != rules::Joining::Never) {
        rule = Text(thing.joining == rules::Joining::SamePlayer
                        ? "Two of one player make one feature of the two that they lie on."
                        : "Two on one tile make one feature of the two that they lie on.");
    } else if (thing.nature == Nature::Piece) {
        rule = ruleOfPiece(program, thing);
        text.reminders.push_back({Text::capitalised(kind.name), rule});
    }
    rule = sentences({rule, when(kind.isToken && bridgesTileAndFeature(program, id),
                                 Text("On a tile as a whole, it counts as on every feature of that tile."))});
    if (const Text body = sentences({rule, Text::own(thing.text)}); !body.empty()) {
        text.passages.push_back({Text::capitalised(kind.name), body});
    }
}

Moment momentOf(Signal signal) {
    if (signal == signal::tileLaid || signal == signal::extended || signal == signal::pairCompleted) {
        return Moment::AfterMain;
    }
    const bool followsFollower =
        signal == signal::insteadOfFollower || signal == signal::afterFollower || signal == signal::beforeScoring;
    return signal == Signal::TurnStarts ? Moment::Opening : followsFollower ? Moment::AfterAction : Moment::Closing;
}

void addRow(const Program& program, const PlayedRule& rule, RuleText& text) {
    const Text name = rule.label;
    const Text nothing("–");
    if (rule.is("counts") && (timingOf(rule).signal == signal::value || timingOf(rule).signal == signal::pennants)) {
        const Text change = rules::clauseOf(program, rule.root->in("as"));
        const auto condition =
            static_cast<Condition>(timingOf(rule).signal == signal::value ? (*rule.root)[0][1].value : 0);
        text.rows.push_back({name, condition == Condition::Unfinished ? nothing : change,
                             condition == Condition::Finished ? nothing : change});
        return;
    }
    const Clause* points = rule.thing != rules::noKind ? rule.root->in("worth").front() : nullptr;
    rule.root->forEach([&](const Clause& node) { points = points == nullptr && node.is("score") ? &node[0] : points; });
    if (points != nullptr && !points->isFallback) {
        const Text amount = rules::pointsInWords(program, *points);
        const bool isAtEnd = phaseOf(rule) == Phase::End;
        text.rows.push_back({name, isAtEnd ? nothing : amount, isAtEnd ? amount : nothing});
    }
}

void explainOnTiles(const Program& program, const PlayedRule& rule, RuleText& text) {
    const Signal signal = rule.thing == rules::noKind ? timingOf(rule).signal : Signal::None;
    const bool limitsTiles = signal == signal::neverLaid || signal == signal::neverJoined;
    explainRule(
        program, rule,
        sentences({when(limitsTiles, Text("A tile that has no place left is set aside.")),
                   when(signal == signal::neverFinished, Text("It is scored as soon as that no longer holds."))}),
        momentOf(signal), text);
    if (phaseOf(rule) != Phase::Preparation) {
        addRow(program, rule, text);
    }
}

} // namespace

std::vector<rules::Chapter> chaptersOf(const InPlay& game) {
    std::vector<rules::Chapter> chapters;
    const Design* design = game.preparation.design.get();
    for (std::size_t source = 0; design != nullptr && source < design->origins.size(); ++source) {
        const Program& program = *design->program;
        if (const Design::Origin& origin = design->origins[source]; !program.sources[source].isDerived) {
            chapters.push_back(chapterOf(
                program, source, origin.pack ? &origin.about : nullptr,
                {std::bind_front(explainThing, std::cref(game)), std::bind_front(explainOnTiles, std::cref(program))}));
        }
    }
    return chapters;
}

Text meaningOf(const Design& design, const AnyMark& sign) {
    std::vector<Text> names;
    Text only;
    const Program& program = *design.program;
    const auto known = design.signs.find(sign);
    for (const Site& site : design.sites) {
        if (site.sign == sign) {
            names.emplace_back("“{}”", program.kinds[site.kind].name);
        }
    }
    for (const PlayedRule& rule : program.rules) {
        bool isNamed = false;
        if (known != design.signs.end() && rule.isPlayed() && rule.root != nullptr &&
            !program.sources[rule.source].isDerived) {
            rule.root->forEach([&](const Clause& node) { isNamed = isNamed || node.named == known->second; });
        }
        if (isNamed) {
            names.emplace_back("“{}”", rule.label);
            only = inWords(program, *rule.root);
        }
    }
    const bool isBrief = names.size() == 1 && !only.empty() && only.str().size() <= rules::longestOnAid;
    return isBrief ? only : when(!names.empty(), Text("See {}.", Text::list(names)));
}

} // namespace tilewright::carcassonne::own
