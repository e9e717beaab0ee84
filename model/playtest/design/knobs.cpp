#include "model/playtest/design/knobs.h"

#include "model/carcassonne/modules/own/own.h"
#include "model/catan/modules/own/own.h"
#include "model/rules/variants.h"
#include "model/rules/wording.h"

#include <regex>

namespace tilewright::playtest {
namespace {

/// A number within a thing, a symbol or a tile.
struct Field {
    std::string key;
    Text label;
    Range range;
    int* value;
};

void addSteps(std::vector<Field>& fields, const char* key, const Text& label, Range range, rules::Scale& scale) {
    for (std::size_t step = 0; step < scale.steps.size(); ++step) {
        const bool isAlone = scale.steps.size() == 1;
        fields.push_back({isAlone ? key : key + ('.' + std::to_string(step + 1)),
                          isAlone ? label : Text("{}, step {}", label, step + 1), range, &scale.steps[step]});
    }
}

void addPrice(std::vector<Field>& fields, rules::Cost& price) {
    for (rules::Payment& part : price) {
        fields.push_back(
            {part.good, Text("price in {}", Text(part.good.c_str())), {1, rules::limits::stock.highest}, &part.count});
    }
}

std::vector<Field> fieldsOf(rules::Thing& thing) {
    using namespace rules::limits;
    std::vector<Field> fields;
    addSteps(fields, "worth", Text("worth"), amount, thing.worth);
    addSteps(fields, "stock", Text("stock"), stock, thing.stock);
    addPrice(fields, thing.price);
    if (thing.nature == rules::Nature::Counter) {
        fields.push_back({"start", Text("start"), amount, &thing.start});
    }
    if (thing.cap) {
        fields.push_back({"cap", Text("cap"), amount, &*thing.cap});
    }
    if (thing.count && thing.nature != rules::Nature::Counter) {
        fields.push_back({"count", Text("count\vnumber"), limits::count, &*thing.count});
    }
    if (thing.nature == rules::Nature::Piece && thing.strength > 1) {
        fields.push_back({"strength", Text("strength"), stock, &thing.strength});
    }
    if (!thing.replaces.empty() || thing.likeness == rules::Likeness::Settlement) {
        fields.push_back({"yield", Text("yield"), yield, &thing.yield});
    }
    if (thing.points) {
        fields.push_back({"finished", Text("points if finished"), amount, &thing.points->finished});
        fields.push_back({"unfinished", Text("points if unfinished"), amount, &thing.points->unfinished});
    }
    return fields;
}

std::vector<Field> fieldsOf(carcassonne::Symbol& symbol) {
    std::vector<Field> fields;
    if (symbol.finished) {
        fields.push_back({"finished.add", Text("points if finished"), rules::limits::amount, &symbol.finished->add});
        fields.push_back({"finished.times", Text("factor if finished"), rules::limits::stock, &symbol.finished->times});
    }
    if (auto& scoring = symbol.unfinished) {
        fields.push_back({"unfinished.add", Text("points if unfinished"), rules::limits::amount, &scoring->add});
        fields.push_back({"unfinished.times", Text("factor if unfinished"), rules::limits::stock, &scoring->times});
    }
    return fields;
}

std::vector<Field> fieldsOf(carcassonne::Tile& tile) {
    return {{"count", Text("copies"), limits::count, &tile.count}};
}

std::vector<Field> fieldsOf(catan::PriceChange& change) {
    std::vector<Field> fields;
    addPrice(fields, change.cost);
    return fields;
}

/// The words round a number, if they are few.
Text whereaboutsOf(const rules::Program& program, const rules::Node& number) {
    constexpr std::size_t longest = 48;
    const Text clause = number.holder->holder == nullptr ? Text() : clauseOf(program, std::array{number.holder});
    return clause.empty() || clause.str().size() > longest ? Text(number.blank->label) : clause;
}

template <typename Scenario>
class KnobFinder {
public:
    explicit KnobFinder(const Scenario& scenario) : scenario_(scenario) {}

    void add(Knob knob, std::function<void(Scenario&, int)> set) {
        knob.key = folded(knob.key);
        knob.set = [set = std::move(set)](Subject::Scenario& any, int value) { set(std::get<Scenario>(any), value); };
        knobs.push_back(std::move(knob));
    }

    /// `edit` applies a change to this item within a scenario.
    template <typename Item>
    void addFields(Item item, const std::string& id, const std::string& name, const auto& edit) {
        for (std::size_t index = 0; const Field& field : fieldsOf(item)) {
            add({id + '.' + field.key,
                 Text("“{}”: {}", name.empty() ? id : name, field.label),
                 {},
                 "thing/" + id,
                 *field.value,
                 field.range},
                [edit, index](Scenario& next, int value) {
                    edit(next, [&](Item& edited) { *fieldsOf(edited)[index].value = value; });
                });
            ++index;
        }
    }

    void addOwn(const rules::Program& program) {
        for (const rules::PlayedRule& rule : program.rules) {
            const rules::Source& source = program.sources[rule.source];
            if (rule.root != nullptr && rule.isPlayed() && source.pack.empty() && !source.isDerived) {
                addNumbersIn(program, rule);
            }
        }
        for (std::size_t index = 0; const Shared<rules::Thing>& thing : scenario_.own.things) {
            addFields(*thing, thing->id, thing->name,
                      [index](Scenario& next, const auto& change) { next.own.things[index].edit(change); });
            addOption(*thing, {}, [index](Scenario& next, int value) {
                next.own.things[index].edit([&](rules::Thing& option) { option.preset = std::to_string(value); });
            });
            ++index;
        }
        for (const rules::Source& source : program.sources) {
            for (const auto& thing :
                 source.pack.empty() ? std::span<const Shared<rules::Thing>>() : source.rules.things) {
                addOption(*thing, source.pack, [pack = source.pack, thing](Scenario& next, int value) {
                    rules::apply(next.settings, {pack, thing->id, std::to_string(value)});
                });
            }
        }
    }

    void addModules() {
        for (const OptionSpec* option : rules::Dials(scenario_).ofModules) {
            if (option->kind == OptionKind::Number) {
                add({.key = std::string(option->module) + '.' + std::string(option->key),
                     .label = Text(option->label),
                     .value = scenario_.options.valueOf(*option),
                     .range = option->range},
                    [option](Scenario& next, int value) { next.options.setValue(*option, value); });
            }
        }
    }

    std::vector<Knob> knobs;

private:
    void addOption(const rules::Thing& option, const std::string& pack, std::function<void(Scenario&, int)> set) {
        const auto setting = std::ranges::find_if(scenario_.settings, [&](const rules::Setting& each) {
            return folded(each.pack) == folded(pack) && folded(each.option) == folded(option.id);
        });
        if (option.nature == rules::Nature::Option && option.choices.empty()) {
            add({.key = pack.empty() ? option.id : pack + '.' + option.id,
                 .label = Text::own(nameOf(option)),
                 .value = rules::parseAmount(setting == scenario_.settings.end() ? option.preset : setting->value)
                              .value_or(0),
                 .range = rules::limits::amount},
                std::move(set));
        }
    }

    /// With those that the sentence only implies.
    void addNumbersIn(const rules::Program& program, const rules::PlayedRule& rule) {
        std::vector<const rules::Node*> numbers;
        rule.root->forEach([&](const rules::Node& node) {
            if (node.type == rules::Type::Number && node.word == nullptr && rules::parseAmount(node.text)) {
                numbers.push_back(&node);
            }
        });
        const std::string& id = rule.thing == rules::noKind ? rule.id : program.kinds[rule.thing].id;
        for (int nth = 1; const rules::Node* number : numbers) {
            add({id + '.' + std::to_string(nth++), Text("“{}”: {}", rule.label, whereaboutsOf(program, *number)),
                 inWords(program, *rule.root), rule.id, number->value, rules::limits::amount},
                [position = rule.position, isAward = rule.thing != rules::noKind, path = number->path](Scenario& next,
                                                                                                       int value) {
                    const auto change = [&](rules::Term& term) { reach(term, path) = rules::termOf(value); };
                    isAward ? next.own.things[position].edit([&](rules::Thing& title) { change(title.award); })
                            : next.own.sentences[position].edit([&](rules::Sentence& rule) { change(rule.body); });
                });
        }
    }

    const Scenario& scenario_;
};

std::vector<Knob> knobsIn(const catan::Scenario& scenario, const catan::Library&) {
    KnobFinder finder(scenario);
    finder.addOwn(*catan::own::designOf(scenario)->program);
    for (std::size_t index = 0; const catan::PriceChange& price : scenario.prices) {
        finder.addFields(price, price.item, {},
                         [index](catan::Scenario& next, const auto& change) { change(next.prices[index]); });
        ++index;
    }
    finder.add({.key = "victory_points",
                .label = Text("Points to win"),
                .value = scenario.victoryPoints,
                .range = {1, limits::count.highest}},
               [](catan::Scenario& next, int points) {
                   next.victoryPoints = points;
                   std::ranges::for_each(next.setUps, [](catan::SetUp& setUp) { setUp.victoryPoints.reset(); });
               });
    finder.addModules();
    return finder.knobs;
}

std::vector<Knob> knobsIn(const carcassonne::Scenario& scenario, const carcassonne::Library& library) {
    using carcassonne::Scenario;
    KnobFinder finder(scenario);
    finder.addOwn(*carcassonne::own::designOf(scenario, library, true)->program);
    for (std::size_t index = 0; const carcassonne::Symbol& symbol : scenario.symbols) {
        finder.addFields(symbol, symbol.id.text, symbol.name,
                         [index](Scenario& next, const auto& change) { change(next.symbols[index]); });
        ++index;
    }
    finder.addModules();
    for (std::size_t index = 0; const Shared<carcassonne::Tile>& tile : scenario.tiles) {
        finder.addFields(*tile, tile->id.text, tile->name,
                         [index](Scenario& next, const auto& change) { next.tiles[index].edit(change); });
        ++index;
    }
    return finder.knobs;
}

} // namespace

std::vector<Knob> knobsOf(const Subject& subject) {
    return std::visit([&](const auto& scenario) { return knobsIn(scenario, subject.libraryOf(scenario)); },
                      subject.scenario);
}

tl::expected<Sweep, Text> sweepOf(const Knob& knob, Range range, int step) {
    if (step < 1) {
        return tl::unexpected(Text("the step must be 1 or more"));
    }
    if (!knob.range.contains(range.lowest) || !knob.range.contains(range.highest)) {
        return tl::unexpected(Text("{} goes from {} to {} only", knob.label, knob.range.lowest, knob.range.highest));
    }
    if (range.highest - range.lowest < step) {
        return tl::unexpected(Text("a sweep needs two values or more, from the lower to the higher"));
    }
    if (const int count = (range.highest - range.lowest) / step + 1; count > mostSwept) {
        return tl::unexpected(
            Text("that is {} values, and a sweep takes at most {}; take a larger step", count, mostSwept));
    }
    Sweep sweep{knob};
    for (int value = range.lowest; value <= range.highest; value += step) {
        sweep.values.push_back(value);
    }
    return sweep;
}

tl::expected<Sweep, Text> sweepOf(const Subject& subject, std::string_view typed) {
    const std::size_t equals = typed.rfind('=');
    const std::string key = folded(typed.substr(0, equals));
    const std::vector<Knob> knobs = knobsOf(subject);
    const auto knob = std::ranges::find(knobs, key, &Knob::key);
    if (knob == knobs.end()) {
        return tl::unexpected(Text("the scenario has no number \"{}\"; \"--sweep list\" names those that it has", key));
    }
    const std::string values(equals == std::string_view::npos ? "" : typed.substr(equals + 1, 100));
    std::smatch parts;
    if (!std::regex_match(values, parts, std::regex(R"( *(-?\d{1,8}) *\.\. *(-?\d{1,8}) *(?:: *(-?\d{1,8}) *)?)"))) {
        return tl::unexpected(Text("a sweep is KEY=FROM..TO or KEY=FROM..TO:STEP in whole numbers, not \"{}\"", typed));
    }
    return sweepOf(*knob, {std::stoi(parts[1]), std::stoi(parts[2])}, parts[3].matched ? std::stoi(parts[3]) : 1);
}

} // namespace tilewright::playtest
