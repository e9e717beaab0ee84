#include "model/rules/explaining.h"

#include "model/common/game_words.h"
#include "model/rules/checks.h"
#include "model/rules/wording.h"

namespace tilewright::rules {
namespace {

Text stockOf(const Kind& kind, const Scale& stock, PlayerRange players) {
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
        counts.push_back(Text(counts.empty() ? "{} with {} players" : "{} with {}\vso many players", amount,
                              first == last ? Text("{}", first) : Text("{} to {}", first, last)));
    }
    return alternatives(counts);
}

Text facesInWords(const Kind& kind) {
    std::vector<Text> faces;
    for (const Face& face : facesOf(**kind.thing)) {
        const Text shows =
            face.name.empty() ? Text("{}", face.value) : Text("“{}” ({})", Text::own(face.name), face.value);
        faces.push_back(face.count == 1 ? shows : Text("{} × {}", face.count, shows));
    }
    return Text::list(faces);
}

Text prepareDeck(const Kind& kind, RuleText& text) {
    const Thing& deck = **kind.thing;
    text.prepare({Text("Mix the {} face down, or in a bag: {}.", kind.plural, facesInWords(kind)),
                  when(kind.laidOut > 0, Text("Deal them unseen to the places that the map shows."))});
    return sentences({Text("One that is drawn stays out. One that a rule returns to the supply is mixed back in."),
                      !deck.reshuffles  ? Text("They are never mixed anew.")
                      : deck.unseen > 0 ? Text("When only {} are left, mix them all anew.", deck.unseen)
                                        : Text("When none is left, mix them anew.")});
}

Text prepareCounter(const Kind& kind, RuleText& text) {
    const Thing& thing = **kind.thing;
    text.prepare({when(thing.start > 0, Text(thing.keeper == Keeper::Player ? "Each player starts with {}."
                                                                            : "The table starts with {}.",
                                             counted(kind, thing.start)))});
    return sentences(
        {when(thing.keeper == Keeper::Table, Text("The {} belong to the whole table.", kind.plural)),
         when(thing.cap.has_value(),
              Text(thing.keeper == Keeper::Player ? "There can be at most {} in one hand." : "There can be at most {}.",
                   thing.cap.value_or(0)))});
}

Text supplyOf(const Kind& kind) {
    const std::optional<int> count = (*kind.thing)->count;
    if (kind.laidOut > 0) {
        const int spare = count.value_or(0) - kind.laidOut;
        return sentences({Text("Put the {} where the map shows.", kind.laidOut == 1 ? kind.name : kind.plural),
                          when(spare > 0, Text("Put {} more beside the table.", spare))});
    }
    return kind.nature == Nature::Figure ? Text("Put the {} beside the table.", kind.name)
           : count                       ? Text("Put {} beside the table.", counted(kind, *count))
                                         : Text("Put the {} beside the table; they never run out.", kind.plural);
}

Stage stageOf(const PlayedRule& rule, Moment moment) {
    if (phaseOf(rule) == Phase::End) {
        return Stage::End;
    }
    // These hold at any moment.
    if (rule.is("never") || (rule.is("counts") && phaseOf(rule) != Phase::Scoring)) {
        return Stage::Throughout;
    }
    return moment <= Moment::AfterMain ? Stage::First : moment <= Moment::AfterAction ? Stage::Second : Stage::Third;
}

} // namespace

Chapter chapterOf(const Program& program, std::size_t source, const About* pack, const Explainer& explain) {
    Chapter chapter{pack != nullptr ? "pack " + program.sources[source].pack : "own",
                    pack != nullptr ? Text::own(pack->title) : Text("This scenario's rules")};
    for (std::size_t index = 0; index < program.kinds.size(); ++index) {
        if (const auto id = static_cast<KindId>(index); program.kinds[id].thing && program.kinds[id].source == source) {
            explain.thing(id, chapter.text);
        }
    }
    for (const Phase phase : every<Phase>) {
        for (const PlayedRule& rule : program.rules) {
            if (rule.source == source && rule.isPlayed() && rule.root != nullptr && phaseOf(rule) == phase) {
                explain.rule(rule, chapter.text);
            }
        }
    }
    for (const HouseRule& prose : pack != nullptr ? std::span(pack->rules) : std::span<const HouseRule>()) {
        const Stage stage = prose.section == BookSection::Expansions ? Stage::WithOthers
                            : prose.phase == Phase::End              ? Stage::End
                                                                     : Stage::Throughout;
        chapter.text.passages.push_back({Text::own(prose.title), Text::own(prose.text), stage});
    }
    return chapter;
}

const WordSpec& timingOf(const PlayedRule& rule) {
    return *(rule.is("wins") ? *rule.root : (*rule.root)[0]).word;
}

Phase phaseOf(const PlayedRule& rule) {
    return rule.thing != noKind ? Phase::End : timingOf(rule).phase;
}

void explainRule(const Program& program, const PlayedRule& rule, const Text& more, Moment moment, RuleText& text) {
    const Text name = rule.label;
    const Text words = inWords(program, *rule.root);
    const Text remark = Text::own(rule.thing == noKind ? rule.text : (*program.kinds[rule.thing].thing)->text);
    const Phase phase = phaseOf(rule);
    if (phase == Phase::Preparation) {
        return text.prepare({Text("{}: {}", name, words), remark});
    }
    text.passages.push_back({rule.thing != noKind ? Text("{} (a title)", name) : name, sentences({words, more, remark}),
                             stageOf(rule, moment)});
    const bool isShort = words.str().size() <= longestOnAid;
    if (rule.is("never") || rule.is("wins") || rule.is("counts")) {
        text.reminders.push_back({name, isShort ? words : Text("See the rulebook.")});
    } else if (phase != Phase::End) {
        text.inTurn(moment, {isShort ? Text("{}: {}", name, words)
                                     : Text("“{}” may apply {}: see the rulebook.", name,
                                            clauseOf(program, rule.root->blanks[0]))});
    }
}

Text prepareThing(const Program& program, KindId id, PlayerRange players, RuleText& text) {
    const Kind& kind = program.kinds[id];
    const Thing& thing = **kind.thing;
    if (thing.nature == Nature::Piece || !thing.stock.empty()) {
        text.prepare({when(kind.isToken || program.vocabulary.dialect.lacking.contains(Nature::Hex),
                           Text("Each player takes {}.", stockOf(kind, thing.stock, players))),
                      when(kind.laidOut > 0, supplyOf(kind))});
    } else if (thing.nature == Nature::Token || thing.nature == Nature::Figure) {
        text.prepare({supplyOf(kind), when(thing.nature == Nature::Figure, Text("It belongs to nobody."))});
    } else if (thing.nature == Nature::Die && isNamed(program, id)) {
        text.prepare(
            {Text("Have the {} at hand, or its chips in a cup. Its sides show {}.", kind.name, facesInWords(kind))});
    }
    return thing.nature == Nature::Counter                        ? prepareCounter(kind, text)
           : thing.nature == Nature::Deck && isNamed(program, id) ? prepareDeck(kind, text)
                                                                  : Text();
}

Text counted(const Kind& kind, int count) {
    return Text("{} {}", count, count == 1 ? kind.name : kind.plural);
}

Text worthOf(const Scale& worth) {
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

Text namesInWords(const Program& program, std::span<const std::string> ids) {
    std::vector<Text> names;
    for (const std::string& name : ids) {
        if (const std::optional<KindId> id = program.kinds.find(name); id && program.kinds[*id].isInPlay) {
            names.push_back(withArticle(program.kinds[*id]));
        }
    }
    return alternatives(names);
}

Text nameOfFace(const Kind& kind, std::size_t face) {
    const Face card = facesOf(**kind.thing)[face];
    return card.name.empty() ? Text("{} {}", kind.name, card.value) : Text::own(card.name);
}

Text nameOfItem(const Program& program, const Item& thing, bool withOwner) {
    const Kind& kind = program.kinds[thing.kind];
    const bool isOpen = kind.nature == Nature::Deck && thing.face != faceDown;
    return isOpen && !(*kind.thing)->faces[thing.face].name.empty()
               ? Text("the {} “{}”", kind.name, nameOfFace(kind, thing.face))
           : isOpen ? nameOfFace(kind, thing.face)
           : kind.nature == Nature::Piece && withOwner && thing.owner != nobody
               ? Text("{}'s {}", playerName(thing.owner), kind.name)
               : withArticle(kind);
}

Text inWords(const Program& program, const Deed& deed, const Text& place) {
    using enum Deed::What;
    const Seat seat = deed.item.owner;
    const auto kind = [&]() -> const Kind& { return program.kinds[deed.item.kind]; };
    switch (deed.what) {
    case Counted:
        return Text(deed.amount > 0 ? "{} gains {}" : "{} gives up {}",
                    seat == nobody ? Text("the table") : playerName(seat), counted(kind(), std::abs(deed.amount)));
    case Put:
        return Text("{} goes on {}", nameOfItem(program, deed.item), place);
    case Removed:
        return Text("{} leaves {}", nameOfItem(program, deed.item), place);
    case Claimed:
        return Text("{} claims the {} at {}", playerName(seat), kind().name, place);
    case Drew:
        return Text(kind().nature == Nature::Die ? "{} rolls {}" : "{} draws “{}”", playerName(seat),
                    Text::own(spellingOfFace(kind(), deed.item.face)));
    case Reshuffled:
        return Text("the {} are shuffled anew", kind().plural);
    case TookTitle:
        return Text("{} takes the title", playerName(seat));
    case Forbade:
        return Text("some moves are forbidden");
    case Spared:
        return Text("{} is safe", nameOfItem(program, deed.item));
    case HeldOpen:
        return Text("{} does not count as finished", place);
    case Won:
        return Text("{} wins", playerName(seat));
    case RanOut:
        return Text("it takes too many steps, and is stopped");
    default:
        return {};
    }
}

std::string spellingOfFace(const Kind& kind, std::size_t face) {
    const std::vector<Face> faces = facesOf(**kind.thing);
    const auto plainly = [](const Face& each) { return each.name.empty() ? std::to_string(each.value) : each.name; };
    const auto fully = [&](const Face& each) {
        return plainly(each) + (each.name.empty() ? "" : ' ' + std::to_string(each.value));
    };
    const auto isFirst = [&](const auto& spelt) {
        return std::ranges::none_of(std::span(faces).first(face), [&](const Face& other) {
            return folded(spelt(other)) == folded(spelt(faces[face]));
        });
    };
    // Two faces may share a name, or even a value too.
    return isFirst(plainly) ? plainly(faces[face])
           : isFirst(fully) ? fully(faces[face])
                            : fully(faces[face]) + " #" + std::to_string(face + 1);
}

std::string spellingOfBranch(const Node& either, std::size_t branch) {
    const std::string& label = (*either.blanks[0][branch])[0].text;
    const auto isNamesake = [&](const Node* other) { return folded((*other)[0].text) == folded(label); };
    return std::ranges::count_if(either.blanks[0], isNamesake) > 1 ? std::to_string(branch + 1) : label;
}

std::vector<std::string> unplayedIn(const Program& program, std::size_t source) {
    std::vector<std::string> names;
    for (const PlayedRule& rule : program.rules) {
        if (rule.source == source && rule.isFlawed && !rule.isOff) {
            names.push_back(spokenWords(rule.label));
        }
    }
    for (const Shared<Thing>& thing : program.sources[source].rules.things) {
        if (!thing->unknownNature.empty()) {
            names.push_back(nameOf(*thing));
        }
    }
    return names;
}

} // namespace tilewright::rules
