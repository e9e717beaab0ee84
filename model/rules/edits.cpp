#include "model/rules/edits.h"

namespace tilewright::rules {

namespace {

/// "mill" gets the windmill, and "sack of flour" the sack.
std::optional<Icon> iconFor(const std::string& id) {
    constexpr std::size_t shortest = 4;
    const auto isAkin = [&](Icon icon) {
        return (id.size() >= shortest && keyOf(icon).ends_with(id)) || idFor(spokenWords(Text("{}", icon))) == id ||
               ('-' + id + '-').find('-' + std::string(keyOf(icon)) + '-') != std::string::npos;
    };
    const std::optional<Icon> same = parseWord<Icon>(id);
    const auto akin = std::ranges::find_if(every<Icon>, isAkin);
    return same || akin == every<Icon>.end() ? same : *akin;
}

std::vector<std::string> namesIn(const Thing& thing) {
    std::vector<std::string> names = thing.grounds;
    std::ranges::transform(thing.price, std::back_inserter(names), &Payment::good);
    if (!thing.replaces.empty()) {
        names.push_back(thing.replaces);
    }
    return names;
}

} // namespace

std::string freshId(const Program& program, const std::string& name) {
    std::string stem = idFor(name);
    if (stem.empty() || parseAmount(stem)) {
        stem.insert(0, stem.empty() ? "thing" : "thing-");
    }
    const auto isTaken = [&](const std::string& id) {
        return program.kinds.find(id) || std::ranges::count(program.vocabulary.all(), id, &WordSpec::key) > 0;
    };
    std::string id = stem;
    for (int number = 2; isTaken(id); ++number) {
        id = stem + '-' + std::to_string(number);
    }
    return id;
}

Thing newThing(const Program& program, Nature nature, const std::string& name) {
    Thing thing{.id = freshId(program, name), .nature = nature, .name = name};
    thing.emblem.icon = iconFor(idFor(name));
    if (nature == Nature::Deck) {
        thing.faces = {{1, 3}, {2, 3}, {3, 3}};
    } else if (nature == Nature::Title) {
        thing.award = termOf({{"most", {Term()}},
                              {"worth", {termOf(program.vocabulary.dialect.lacking.contains(Nature::Hex) ? 5 : 2)}}});
    } else if (nature == Nature::Feature) {
        thing.cells = "square";
        thing.points = TilePoints();
    } else if (nature == Nature::Track ||
               (nature == Nature::Figure && !program.vocabulary.dialect.lacking.contains(Nature::Hex))) {
        thing.footing = Footing::Hex;
    } else if (nature == Nature::Card) {
        thing.count = 2;
    } else if (nature == Nature::Option) {
        thing.preset = "1";
    } else if (nature == Nature::Die && !thing.emblem.icon) {
        thing.emblem.icon = Icon::Die;
    }
    return thing;
}

void addSentence(OwnRules& own, Sentence sentence) {
    const auto isTaken = [&](const Shared<Sentence>& other) {
        return idOf(*other) == idOf(sentence) || other->name == sentence.name;
    };
    const std::string name = sentence.name;
    for (int number = 2; std::ranges::any_of(own.sentences, isTaken); ++number) {
        sentence.id.clear();
        sentence.name = name + ' ' + std::to_string(number);
    }
    own.sentences.emplace_back(std::move(sentence));
}

void rename(Sentence& sentence, const std::string& name, bool isInExamples) {
    if (isInExamples || idFor(name).empty()) {
        sentence.id = idOf(sentence);
    } else {
        sentence.id.clear();
    }
    sentence.name = name;
}

KindIds kindsNamedBy(const Program& program, const PlayedRule& rule) {
    KindIds named;
    const auto add = [&](KindId id) {
        if (id != noKind && std::ranges::count(named, id) == 0) {
            named.push_back(id);
        }
    };
    const auto note = [&](const Node& node) { add(node.named); };
    rule.root->forEach(note);
    for (std::size_t index = 0; index < named.size(); ++index) {
        if (const auto title = std::ranges::find(program.rules, named[index], &PlayedRule::thing);
            title != program.rules.end() && title->root != nullptr) {
            title->root->forEach(note);
        }
        if (const auto& thing = program.kinds[named[index]].thing) {
            for (const std::string& name : namesIn(**thing)) {
                add(program.kinds.find(name).value_or(noKind));
            }
        }
    }
    return named;
}

KindIds adoptRule(OwnRules& own, const Program& here, const Program& from, const PlayedRule& rule) {
    KindIds lacking = kindsNamedBy(from, rule);
    std::erase_if(lacking, [&](KindId id) {
        const std::optional<KindId> known = here.kinds.find(from.kinds[id].id);
        return known && here.kinds[*known].nature == from.kinds[id].nature;
    });
    // A building must be declared before the one that replaces it.
    std::ranges::sort(lacking);
    for (const KindId id : lacking) {
        if (const auto& thing = from.kinds[id].thing) {
            own.things.push_back(*thing);
        }
    }
    addSentence(own, *from.sources[rule.source].rules.sentences[rule.position]);
    return lacking;
}

std::vector<Shared<Thing>> thingsAsSet(const Source& pack, std::span<const Setting> settings) {
    std::vector<Shared<Thing>> things = pack.rules.things;
    for (Shared<Thing>& thing : things) {
        for (const Setting& setting : settings) {
            if (setting.pack == pack.pack && setting.option == folded(thing->id)) {
                thing.edit([&](Thing& option) { option.preset = setting.value; });
            }
        }
    }
    return things;
}

RuleIds adoptPack(OwnRules& own, About& about, const Source& pack, const About& aboutPack,
                  std::span<const Setting> settings) {
    for (const Shared<Thing>& thing : thingsAsSet(pack, settings)) {
        if (std::ranges::none_of(own.things, [&](const auto& other) { return other->id == thing->id; })) {
            own.things.push_back(thing);
        }
    }
    // A pack's rules fire before the scenario's own.
    const auto before = static_cast<std::ptrdiff_t>(own.sentences.size());
    RuleIds ids;
    for (const Shared<Sentence>& sentence : pack.rules.sentences) {
        addSentence(own, *sentence);
        ids[pack.pack + '/' + idOf(*sentence)] = idOf(*own.sentences.back());
    }
    std::ranges::rotate(own.sentences, own.sentences.begin() + before);
    std::ranges::copy(aboutPack.rules, std::back_inserter(about.rules));
    if (!aboutPack.author.empty()) {
        const Text credit("“{}” is by {}.", aboutPack.title.empty() ? pack.pack : aboutPack.title, aboutPack.author);
        about.description += (about.description.empty() ? "" : "\n\n") + spokenWords(credit);
    }
    return ids;
}

} // namespace tilewright::rules
