#include "model/carcassonne/checks/tile_checks.h"
#include "model/carcassonne/editing/field_edits.h"
#include "model/carcassonne/editing/ids.h"
#include "model/carcassonne/editing/mark_edits.h"
#include "model/carcassonne/editing/set_edits.h"
#include "model/carcassonne/editing/symbol_edits.h"
#include "model/carcassonne/fields.h"
#include "model/carcassonne/foreign_marks.h"
#include "model/carcassonne/mark_facts.h"
#include "model/carcassonne/modules/in_play.h"
#include "model/carcassonne/modules/own/own.h"

#include <map>
#include <set>

namespace tilewright::carcassonne {
namespace {

constexpr Rule markMisplaced{"mark-misplaced", Severity::Error, "A mark's rule speaks of one kind of feature."};
constexpr Rule markUnknown{"mark-unknown", Severity::Warning,
                           "It is neither built in nor one of the scenario's symbols, so it is kept but does nothing."};
constexpr Rule markInactive{"mark-inactive", Severity::Note, "Without its rules, the tile plays as a plain one."};
constexpr Rule symbolDuplicate{"symbol-duplicate", Severity::Error, "A mark on a tile could mean either of the two."};
constexpr Rule symbolUnused{"symbol-unused", Severity::Note, "It will be in the rules, but never in a game."};

std::optional<std::size_t> firstOfKinds(const Tile& tile, EnumSet<FeatureKind> kinds) {
    const auto found =
        std::ranges::find_if(tile.features, [&](const Feature& one) { return kinds.contains(one.kind); });
    return found == tile.features.end() ? std::nullopt
                                        : Holder(static_cast<std::size_t>(found - tile.features.begin()));
}

Problem<Scenario>& addAt(const TileReport& report, const Rule& rule, Holder holder, Text message) {
    return holder ? report.add(rule, *holder, std::move(message)) : report.add(rule, std::move(message));
}

Fix<Scenario> rehousing(const TileReport& report, Holder holder, const AnyMark& mark) {
    const Scenario& scenario = report.subject().glossary;
    const EnumSet<FeatureKind> homes = homesOf(scenario, mark);
    const auto moving = [&](const auto& put) {
        return report.editing([holder, mark, put](Tile& next) {
            removeMark(next, holder, mark);
            put(next);
        });
    };
    if (const Holder home = firstOfKinds(report.tile(), homes); home || maySit(scenario, mark, std::nullopt)) {
        return {Text("Move it to {}", home ? describe(report.tile().features[*home]) : Text("the tile")),
                moving([home, mark](Tile& next) { marksOf(next, home).push_back(mark); })};
    }
    if (homes.contains(FeatureKind::Field) && !fieldsOf(report.tile()).empty()) {
        return {Text("Move it to a field"), moving([mark](Tile& next) { markField(next, 0, mark); })};
    }
    return {Text("Remove the mark"), moving([](Tile&) {})};
}

/// The known mark that a slip of the keys would explain, if there is one.
std::optional<AnyMark> markMeantBy(const Scenario& scenario, const SymbolId& typed) {
    std::vector<std::string_view> known;
    std::ranges::transform(words<Mark>, std::back_inserter(known), &Word::key);
    for (const Symbol& symbol : scenario.symbols) {
        known.emplace_back(symbol.id.text);
    }
    const std::string nearest(nearestWord(known, typed.text));
    if (!folded(typed.text).starts_with(folded(nearest).substr(0, 2)) ||
        std::abs(std::ssize(nearest) - std::ssize(typed.text)) > 2) {
        return std::nullopt;
    }
    const std::optional<Mark> builtIn = parseWord<Mark>(nearest);
    return builtIn ? AnyMark(*builtIn) : AnyMark(SymbolId{nearest});
}

void reportUnknown(const TileReport& report, Holder holder, const SymbolId& id) {
    const Scenario& scenario = report.subject().glossary;
    Problem<Scenario>& problem =
        addAt(report, markUnknown, holder, Text("“{}” has the mark “{}”, which is not played", report.tile(), id.text));
    if (const std::optional<AnyMark> meant = markMeantBy(scenario, id)) {
        problem.fixedBy(Text("Change it to “{}”", titleOf(scenario, *meant)),
                        [id, meant](Scenario& next) { replaceMark(next, id, meant); });
    } else {
        const Symbol symbol{.id = id,
                            .feature = holder ? std::optional(report.tile().features[*holder].kind) : std::nullopt};
        problem.fixedBy(Text("Make it a symbol"), [symbol](Scenario& next) { next.symbols.push_back(symbol); });
    }
}

void checkHolder(const TileReport& report, Holder holder) {
    const Scenario& scenario = report.subject().glossary;
    const Tile& tile = report.tile();
    const auto kind = holder ? std::optional(tile.features[*holder].kind) : std::nullopt;
    for (const AnyMark& mark : marksOf(tile, holder)) {
        if (const auto* id = std::get_if<SymbolId>(&mark); id != nullptr && findSymbol(scenario, *id) == nullptr) {
            if (!isForeign(*id)) {
                reportUnknown(report, holder, *id);
            }
        } else if (!maySit(scenario, mark, kind)) {
            addAt(report, markMisplaced, holder,
                  Text("the {} of “{}” is on {}, but belongs on {}", titleOf(scenario, mark), tile,
                       kind ? Text("a {}", *kind) : Text("no feature"), homesIn(homesOf(scenario, mark))))
                .fix = rehousing(report, holder, mark);
        }
    }
}

void checkPennants(const TileReport& report, std::size_t index) {
    const Feature& feature = report.tile().features[index];
    if (feature.pennants == 0 || feature.kind == FeatureKind::City) {
        return;
    }
    const Holder city = firstOfKinds(report.tile(), {FeatureKind::City});
    report
        .add(markMisplaced, index, Text("a pennant of “{}” is on a {}, outside any city", report.tile(), feature.kind))
        .fixedBy(city ? Text("Move it to the city") : Text("Remove the pennant"),
                 report.editing([index, city](Tile& next) {
                     const int pennants = std::exchange(next.features[index].pennants, 0);
                     if (city) {
                         int& flown = next.features[*city].pennants;
                         flown = std::min(flown + pennants, limits::count.highest);
                     }
                 }));
}

/// Something on a tile that does nothing, and the module whose rule it is. For `Base`, it lacks farmers.
struct Idle {
    Text label;
    Module module;

    bool operator==(const Idle&) const = default;
};

bool scoresFields(const Scenario& scenario) {
    const Preparation noTiles;
    const InPlay game(scenario, noTiles);
    return game.farmers() || std::ranges::any_of(game.pieces.all(), [](const PieceRule& piece) {
               return piece.footing.contains(FeatureKind::Field) && piece.stock.most() > 0;
           });
}

bool isPlayedByOwnRules(const Subject& subject, Mark mark) {
    const own::Design* design = subject.preparation.design.get();
    const bool endsRiver = mark == Mark::Spring || mark == Mark::Lake;
    return design != nullptr &&
           ((endsRiver && design->features[FeatureKind::River] != rules::noKind) || !meaningOf(*design, mark).empty());
}

std::vector<Idle> idleOn(const Subject& subject, const Tile& tile, bool fieldsScore) {
    const Scenario& scenario = subject.scenario;
    std::vector<Idle> idle;
    for (const AnyMark& any : allMarksOf(tile)) {
        const Mark* mark = std::get_if<Mark>(&any);
        if (mark != nullptr && isPlayedByOwnRules(subject, *mark)) {
            continue;
        }
        if (mark != nullptr && !isActive(scenario, *mark)) {
            idle.push_back({Text("{}", *mark), lacksFarmers(scenario, *mark) ? Module::Base : factsOf(*mark).module});
        } else if (mark == nullptr && !fieldsScore && homesOf(subject.glossary, any).contains(FeatureKind::Field)) {
            idle.push_back({titleOf(subject.glossary, any), Module::Base});
        }
    }
    for (const Module module : everyModule<Module>()) {
        std::vector<TileTrait> traits;
        if (const auto addTraits = ruleModule(module).addTraits) {
            addTraits(scenario, tile, traits);
        }
        for (const TileTrait& trait : traits) {
            if (!trait.isPlayed) {
                idle.push_back({trait.name, module});
            }
        }
    }
    return idle;
}

void reportIdle(const Subject& subject, Problems<Scenario>& problems, const Idle& idle,
                const std::vector<std::size_t>& positions) {
    const AvailableTile& first = subject.tiles[positions.front()];
    const Text where = positions.size() == 1 ? Text("“{}”", *first.tile)
                                             : Text("{} tiles of {}", positions.size(), Text::own(first.set->title));
    const bool isOn = subject.scenario.uses(idle.module);
    const Text why = idle.module == Module::Base ? Text("farmers are off")
                                                 : Text(isOn ? "an option of {} is off" : "{} is off", idle.module);
    Problem<Scenario>& problem =
        problems.add(markInactive, Text("the {} on {} does nothing while {}", idle.label, where, why));
    problem.on(subject.itemOf(positions.front()));
    for (const std::size_t position : positions) {
        problem.at(subject.tiles[position].tile->id);
    }
    if (!isOn) {
        problem.fixedBy(Text("Switch on {}", idle.module),
                        [module = idle.module](Scenario& next) { switchOn(next, module); });
    }
}

void checkSymbolsOfSets(const Subject& subject, Problems<Scenario>& problems) {
    const std::vector<Symbol>& played = subject.glossary.symbols;
    for (const TileSet* set : setsOf(subject.scenario, subject.library)) {
        const SetName& name = set->name;
        for (const Symbol& symbol : set->symbols) {
            if (parseWord<Mark>(symbol.id.text)) {
                problems
                    .add(symbolDuplicate,
                         Text("in {}, the symbol “{}” has the id of a built-in mark", name.text, symbol.id.text))
                    .on(name.item());
            } else if (*std::ranges::find(played, symbol.id, &Symbol::id) != symbol) {
                problems
                    .add(symbolDuplicate,
                         Text("{} has another symbol with the id “{}”", Text::own(set->title), symbol.id.text))
                    .on(name.item());
            }
        }
    }
}

} // namespace

void checkMarks(const TileReport& report) {
    checkHolder(report, std::nullopt);
    for (std::size_t feature = 0; feature < report.tile().features.size(); ++feature) {
        checkHolder(report, feature);
        checkPennants(report, feature);
    }
}

// A bundled set gets one note for each mark, since nothing can be done about one of its tiles alone.
void checkInactiveMarks(const Subject& subject, Problems<Scenario>& problems) {
    struct Group {
        const TileSet* set;
        Idle idle;
        std::vector<std::size_t> positions;
    };
    std::vector<Group> groups;
    const bool fieldsScore = scoresFields(subject.scenario);
    for (std::size_t position = 0; position < subject.tiles.size(); ++position) {
        const PreparedTile& each = subject.preparation.tiles[position];
        for (const Idle& idle : each.count > 0 ? idleOn(subject, *each.tile, fieldsScore) : std::vector<Idle>()) {
            const auto group =
                std::ranges::find_if(groups, [&](const Group& one) { return one.set == each.set && one.idle == idle; });
            if (each.set == nullptr) {
                reportIdle(subject, problems, idle, {position});
            } else if (group == groups.end()) {
                groups.push_back({each.set, idle, {position}});
            } else {
                group->positions.push_back(position);
            }
        }
    }
    for (const Group& group : groups) {
        reportIdle(subject, problems, group.idle, group.positions);
    }
}

void checkSymbols(const Subject& subject, Problems<Scenario>& problems) {
    const Scenario& scenario = subject.scenario;
    checkSymbolsOfSets(subject, problems);
    if (scenario.symbols.empty()) {
        return;
    }
    std::set<AnyMark> used;
    for (const AvailableTile& each : subject.tiles) {
        std::ranges::copy(allMarksOf(*each.tile), std::inserter(used, used.end()));
    }
    std::map<SymbolId, int> namesakes;
    for (std::size_t index = 0; index < scenario.symbols.size(); ++index) {
        const SymbolId& id = scenario.symbols[index].id;
        const int earlier = namesakes[id]++;
        const ItemPath item = (ItemPath("symbols") / id.text).repeat(earlier);
        const std::optional<Mark> builtIn = parseWord<Mark>(id.text);
        if (earlier > 0 || builtIn) {
            const Text message = builtIn ? Text("the symbol “{}” has the id of a built-in mark", id.text)
                                         : Text("two symbols have the id “{}”", id.text);
            problems.add(symbolDuplicate, message).on(item).fixedBy(Text("Give it another id"), [=](Scenario& next) {
                const SymbolId fresh{
                    idFrom(id.text, "symbol", [&](const std::string& text) { return isMarkTaken(next, text); })};
                changeSymbolId(next, index, fresh);
                if (builtIn) {
                    replaceMark(next, *builtIn, fresh);
                }
            });
        } else if (!used.contains(id)) {
            problems.add(symbolUnused, Text("no tile has the symbol “{}”", titleOf(scenario, id)))
                .on(item)
                .fixedBy(Text("Add a tile with it"),
                         [library = subject.library, symbol = scenario.symbols[index]](Scenario& next) {
                             addTile(next, library, tileShowing(symbol));
                         });
        }
    }
}

} // namespace tilewright::carcassonne
