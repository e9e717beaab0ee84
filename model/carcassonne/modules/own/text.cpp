#include "model/carcassonne/modules/in_play.h"
#include "model/carcassonne/modules/own/table_run.h"
#include "model/common/game_words.h"
#include "model/rules/checks.h"
#include "model/rules/wording.h"

/// The designer's things and rules on the rule sheet.
namespace tilewright::carcassonne::own {
namespace {

using rules::Kind;
using rules::PlayedRule;
using rules::Program;
using rules::Thing;

/// Longer rules are only named on the player aid.
constexpr std::size_t longestOnAid = 150;

Text asTitle(const Text& name) {
    std::string title = name.str();
    if (!title.empty() && title.front() >= 'a' && title.front() <= 'z') {
        title.front() = static_cast<char>(title.front() - 'a' + 'A');
    }
    return Text::verbatim(title);
}

Text counted(const Kind& kind, int count) {
    return Text("{} {}", count, count == 1 ? kind.name : kind.plural);
}

Text stockOf(const Kind& kind, const rules::Scale& stock, PlayerRange players) {
    if (stock.empty()) {
        return counted(kind, 1);
    }
    std::vector<Text> counts;
    for (int first = players.fewest, last = first; first <= players.most; first = ++last) {
        while (last < players.most && stock.at(last + 1) == stock.at(first)) {
            ++last;
        }
        if (first == players.fewest && last == players.most) {
            return counted(kind, stock.at(first));
        }
        const Text amount = counts.empty() ? counted(kind, stock.at(first)) : Text("{}", stock.at(first));
        counts.push_back(Text(counts.empty() ? "{} with {} players" : "{} with {}", amount,
                              first == last ? Text("{}", first) : Text("{} to {}", first, last)));
    }
    return alternatives(counts);
}

/// "1 each for 1 to 3, and 2 each for 4 or more".
Text worthOf(const rules::Scale& worth) {
    std::vector<Text> bands;
    const auto steps = static_cast<int>(worth.steps.size());
    for (int first = 1, last = 1; first <= steps; first = ++last) {
        while (last < steps && worth.at(last + 1) == worth.at(first)) {
            ++last;
        }
        if (first == 1 && last == steps) {
            return Text("{} each", pointCount(worth.at(1)));
        }
        bands.emplace_back("{} each for {}", worth.at(first),
                           last == steps   ? Text("{} or more", first)
                           : first == last ? Text("{}", first)
                                           : Text("{} to {}", first, last));
    }
    return Text::list(bands);
}

Text facesInWords(const Kind& kind) {
    std::vector<Text> faces;
    for (const rules::Face& face : facesOf(**kind.thing)) {
        const Text shows = face.name.empty() ? Text("{}", face.value) : Text("“{}” ({})", face.name, face.value);
        faces.push_back(face.count == 1 ? shows : Text("{} × {}", face.count, shows));
    }
    return Text::list(faces);
}

Text partnersOf(const Program& program, const Thing& thing) {
    std::vector<Text> names;
    for (const std::string& name : thing.partners) {
        if (const std::optional<KindId> id = program.kinds.find(name); id && program.kinds[*id].isInPlay) {
            names.push_back(withArticle(program.kinds[*id]));
        }
    }
    return alternatives(names);
}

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
    const Text claim = !thing.points            ? Text("Followers come to it only as these rules say.")
                       : thing.partners.empty() ? Text("A follower may claim it like any other feature.")
                                                : Text("Only {} may claim it.", partnersOf(*design.program, thing));
    const Text finish = site == design.sites.end()
                            ? Text("It runs on from tile to tile like a road, and is finished when it has no open end.")
                        : isEndless
                            ? Text("It is never finished.")
                            : Text("It is finished when {} its tile is full of tiles, and those tiles count for it.",
                                   inWords(site->cells));
    const rules::TilePoints points = thing.points.value_or(rules::TilePoints{0, 0});
    const bool scores = !isEndless && thing.points;
    text.passages.push_back(
        {asTitle(kind.name),
         sentences({where, claim, finish,
                    when(scores, Text("It then scores {} a tile, or at the end of the game {} a tile.", points.finished,
                                      points.unfinished)),
                    Text::verbatim(thing.text)})});
    if (scores) {
        text.reminders.push_back(
            {asTitle(kind.name), sentences({claim, Text("It is scored when finished, or else at the end.")})});
        text.rows.push_back(
            {asTitle(kind.name), Text("{} a tile", points.finished), Text("{} a tile", points.unfinished)});
    }
}

Text ruleOfPiece(const Program& program, const Thing& piece) {
    if (piece.strength == 0) {
        return Text("It is no follower: it claims nothing, and is in nobody's way.");
    }
    return sentences({piece.partners.empty()
                          ? Text("Place it as you would a follower.")
                          : Text("Place it as you would a follower, but only on {}.", partnersOf(program, piece)),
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
    Text rule;
    if (thing.nature == Nature::Piece || !thing.stock.empty()) {
        text.prepare({Text("Each player takes {}.", stockOf(kind, thing.stock, game.scenario.players))});
    }
    switch (thing.nature) {
    case Nature::Counter:
        text.prepare({when(thing.start > 0, Text(thing.keeper == rules::Keeper::Player ? "Each player starts with {}."
                                                                                       : "The table starts with {}.",
                                                 counted(kind, thing.start)))});
        rule = sentences(
            {when(thing.keeper == rules::Keeper::Table, Text("The {} belong to the whole table.", kind.plural)),
             when(thing.cap.has_value(), Text("There can be at most {} in one hand.", thing.cap.value_or(0)))});
        if (!thing.worth.empty() && thing.keeper == rules::Keeper::Player) {
            rule =
                sentences({rule, Text("At the end of the game your {} score {}.", kind.plural, worthOf(thing.worth))});
            text.rows.push_back({asTitle(kind.plural), Text("–"), worthOf(thing.worth)});
        }
        break;
    case Nature::Token:
        text.prepare({when(thing.stock.empty(),
                           thing.count ? Text("Put {} beside the table.", counted(kind, *thing.count))
                                       : Text("Put the {} beside the table; they never run out.", kind.plural))});
        rule = when(thing.joining != rules::Joining::Never,
                    Text(thing.joining == rules::Joining::SamePlayer
                             ? "Two of one player make one feature of the two that they lie on."
                             : "Two on one tile make one feature of the two that they lie on."));
        break;
    case Nature::Figure:
        text.prepare({Text("Put the {} beside the table. It belongs to nobody.", kind.name)});
        break;
    case Nature::Piece:
        rule = ruleOfPiece(program, thing);
        text.reminders.push_back({asTitle(kind.name), rule});
        break;
    case Nature::Deck:
        text.prepare({when(rules::isNamed(program, id),
                           Text("Mix the {} face down, or in a bag: {}.", kind.plural, facesInWords(kind)))});
        rule = when(
            rules::isNamed(program, id),
            Text("One that is drawn stays out, unless it returns from the table. When none is left, mix them anew."));
        break;
    case Nature::Die:
        text.prepare(
            {when(rules::isNamed(program, id), Text("Have the {} at hand, or its chips in a cup. Its sides show {}.",
                                                    kind.name, facesInWords(kind)))});
        break;
    case Nature::Feature:
        return explainFeature(game, id, text);
    default:
        return;
    }
    rule = sentences({rule, when(kind.isToken() && bridgesTileAndFeature(program, id),
                                 Text("On a tile as a whole, it counts as on every feature of that tile."))});
    if (const Text body = sentences({rule, Text::verbatim(thing.text)}); !body.empty()) {
        text.passages.push_back({asTitle(kind.name), body});
    }
}

const rules::WordSpec& timingOf(const PlayedRule& rule) {
    return *(rule.is("wins") ? *rule.root : (*rule.root)[0]).word;
}

Phase phaseOf(const PlayedRule& rule) {
    return rule.thing != rules::noKind ? Phase::End : timingOf(rule).phase;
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
    const Text name = Text::verbatim(rule.name);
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

void explainRule(const Program& program, const PlayedRule& rule, RuleText& text) {
    const Text name = Text::verbatim(rule.name);
    const Text words = inWords(program, *rule.root);
    const Text remark =
        Text::verbatim(rule.thing == rules::noKind ? rule.text : (*program.kinds[rule.thing].thing)->text);
    const Phase phase = phaseOf(rule);
    if (phase == Phase::Preparation) {
        return text.prepare({Text("{}: {}", name, words), remark});
    }
    const Signal signal = rule.thing == rules::noKind ? timingOf(rule).signal : Signal::None;
    const bool limitsTiles = signal == signal::neverLaid || signal == signal::neverJoined;
    text.passages.push_back(
        {rule.thing != rules::noKind ? Text("{} (a title)", name)
         : phase == Phase::End       ? name
                                     : Text("{} (in {})", name, phase),
         sentences({words, when(limitsTiles, Text("A tile that has no place left is set aside.")),
                    when(signal == signal::neverFinished, Text("It is scored as soon as that no longer holds.")),
                    remark})});
    addRow(program, rule, text);
    const bool isShort = words.str().size() <= longestOnAid;
    if (rule.is("never") || rule.is("wins") || rule.is("counts")) {
        text.reminders.push_back({name, isShort ? words : Text("See the rule sheet.")});
    } else if (phase != Phase::End) {
        text.inTurn(momentOf(signal), {isShort ? Text("{}: {}", name, words)
                                               : Text("“{}” may apply {}: see the rule sheet.", name,
                                                      rules::clauseOf(program, rule.root->blanks[0]))});
    }
}

} // namespace

std::vector<Chapter> chaptersOf(const InPlay& game) {
    std::vector<Chapter> chapters;
    const Design* design = game.preparation.design.get();
    for (std::size_t source = 0; design != nullptr && source < design->origins.size(); ++source) {
        const Program& program = *design->program;
        const Design::Origin& origin = design->origins[source];
        if (program.sources[source].isDerived) {
            continue;
        }
        Chapter chapter{origin.pack ? "pack " + origin.pack->id() : "own",
                        origin.pack ? Text::verbatim(origin.about.title) : Text("This scenario's rules")};
        for (std::size_t index = 0; index < program.kinds.size(); ++index) {
            if (const auto id = static_cast<KindId>(index);
                program.kinds[id].thing && program.kinds[id].source == source) {
                explainThing(game, id, chapter.text);
            }
        }
        for (const Phase phase : every<Phase>) {
            for (const PlayedRule& rule : program.rules) {
                if (rule.source == source && rule.isPlayed() && rule.root != nullptr && phaseOf(rule) == phase) {
                    explainRule(program, rule, chapter.text);
                }
            }
        }
        for (const HouseRule& prose : origin.pack ? origin.about.rules : std::vector<HouseRule>()) {
            chapter.text.passages.push_back({Text::verbatim(prose.title), Text::verbatim(prose.text)});
        }
        chapters.push_back(std::move(chapter));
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
            names.emplace_back("“{}”", rule.name);
            only = inWords(program, *rule.root);
        }
    }
    const bool isBrief = names.size() == 1 && !only.empty() && only.str().size() <= longestOnAid;
    return isBrief ? only : when(!names.empty(), Text("See {}.", Text::list(names)));
}

} // namespace tilewright::carcassonne::own
