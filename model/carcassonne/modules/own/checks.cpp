#include "model/rules/checks.h"

#include "model/carcassonne/checks/subject.h"
#include "model/carcassonne/editing/mark_edits.h"
#include "model/carcassonne/editing/set_edits.h"
#include "model/carcassonne/modules/own/table_run.h"
#include "model/carcassonne/play/game.h"
#include "model/carcassonne/play/placement.h"
#include "model/rules/binder.h"
#include "model/rules/setting_check.h"

namespace tilewright::carcassonne::own {
namespace {

using rules::Flaw;
using rules::Program;

constexpr Rule leavesNoMove{"never-leaves-no-move", Severity::Warning,
                            "A tile that has no place is set aside, and its player draws again."};
constexpr Rule packNeedsModule{"pack-needs-module", Severity::Warning,
                               "The pack was made to be played with that module."};

void report(const Subject& subject, const Design& design, const Flaw& flaw, Problems<Scenario>& problems) {
    if (const std::optional<SetName>& pack = design.origins[flaw.source].pack) {
        const std::map<ItemPath, int>& lines = subject.library.find(*pack)->lines;
        ItemPath item = flaw.item;
        while (!item.isRoot() && !lines.contains(item)) {
            item = item.parent();
        }
        const Origin origin{pack->text, item.isRoot() ? 0 : lines.at(item)};
        Problem<Scenario>& problem =
            problems.add(flaw.rule, Text("in the pack {}: {}", origin, flaw.message)).on(pack->item());
        if (std::ranges::count(subject.scenario.sets, *pack) > 0) {
            problem.fixedBy(Text("Take the pack out"), [name = *pack](Scenario& next) { mixIn(next, name, false); });
        }
        return;
    }
    Problem<Scenario>& problem = problems.add(flaw.rule, flaw.message).on(flaw.item);
    if (flaw.fix) {
        problem.fixedBy(flaw.fix->label, [apply = flaw.fix->apply](Scenario& next) { apply(next.own); });
    }
}

std::optional<int> frequencyOf(const Subject& subject, const Design& design, const Clause& event) {
    if (event.word->subject != Type::Tile || event.natures.contains(Nature::Feature)) {
        return event.word->signal == Signal::GameStarts ? std::optional(1) : std::nullopt;
    }
    long long copies = 0;
    for (const PreparedTile& each : subject.preparation.tiles) {
        const auto isNamed = [&](const AnyMark& mark) {
            return design.signs.contains(mark) && event.names(design.signs.at(mark));
        };
        if (event.natures.contains(Nature::Tile) || std::ranges::any_of(allMarksOf(*each.tile), isNamed)) {
            copies += std::max<long long>(
                0, each.count - std::ranges::count(subject.preparation.layout, each.tile->id, &LaidTile::tile));
        }
    }
    return rules::withinLimits(copies);
}

void checkDeclared(const Design& design, KindId id, std::vector<Flaw>& flaws) {
    const Program& program = *design.program;
    const rules::Thing& thing = **program.kinds[id].thing;
    const auto flaw = [&](const Rule& rule, Text message, Text label, std::function<void(rules::Thing&)> change) {
        flaws.push_back({rule, std::move(message), program.kinds[id].source, itemOf(thing), nullptr,
                         Fix<rules::OwnRules>{std::move(label), editing(program, id, std::move(change))}});
    };
    const Nature partner = thing.nature == Nature::Piece ? Nature::Feature : Nature::Piece;
    for (const std::string& name : thing.partners) {
        if (const auto found = program.kinds.find(name); !found || program.kinds[*found].nature != partner) {
            std::vector<std::string_view> known;
            for (const KindId other : program.kinds.of({partner})) {
                known.emplace_back(program.kinds[other].id);
            }
            const std::string nearest(nearestWord(known, name));
            flaw(rules::wordUnknown,
                 Text("“{}” names “{}”, which is no {}; the nearest is “{}”", thing, name, partner, nearest),
                 Text("Use “{}”", nearest),
                 [=](rules::Thing& next) { std::ranges::replace(next.partners, name, nearest); });
        }
    }
    if (!thing.edge.empty() && parseWord<FeatureKind>(thing.edge) != FeatureKind::River) {
        flaw(rules::thingInvalid,
             Text("the edge of “{}” can only be “river”; other edges are listed under “edge_kinds”", thing),
             Text("Make it a river"), [](rules::Thing& next) { next.edge = keyOf(FeatureKind::River); });
    } else if (!thing.cells.empty() && !rules::parseStencil(thing.cells)) {
        flaw(rules::thingInvalid,
             Text("the cells of “{}” are no known shape, nor a square of rows of “x” and “.”", thing),
             Text("Make them the 3 by 3 square"), [](rules::Thing& next) { next.cells = "square"; });
    } else if (thing.nature == Nature::Feature && !program.kinds[id].isInPlay) {
        flaws.push_back({rules::neverFires, Text("no tile in play shows the feature “{}”", thing),
                         program.kinds[id].source, itemOf(thing)});
    }
}

/// Tries each kind of tile on the opening layout, where a Never that is too wide shows at once.
void checkBans(const Subject& subject, const Design& design, std::vector<Flaw>& flaws) {
    const Program& program = *design.program;
    if (program.listeners(signal::neverLaid).empty() && program.listeners(signal::neverJoined).empty()) {
        return;
    }
    constexpr TileKind mostTried = 300;
    const Game game(subject.rules(), subject.scenario.players.most);
    const Installed& own = *game.rules().parts.find<Installed>();
    std::map<rules::RuleIndex, std::vector<TileKind>> stranded;
    Moves moves;
    for (TileKind kind = 0; kind < std::min<TileKind>(mostTried, static_cast<TileKind>(game.rules().tiles.size()));
         ++kind) {
        if (game.state().pack.leftOf(kind) == 0 || game.rules()[kind].piece != noPiece) {
            continue;
        }
        engine::EventLog<Event> heard;
        StateBlock table = game.block();
        table->listener = &heard;
        moves.clear();
        listPlacements(*table, kind, moves);
        const auto ban = std::ranges::find(heard.events, own.eventOf(rules::Deed::What::Forbade), &Event::kind);
        if (moves.empty() && ban != heard.events.end()) {
            stranded[static_cast<rules::RuleIndex>(ban->rule)].push_back(kind);
        }
    }
    for (const auto& [index, kinds] : stranded) {
        const rules::PlayedRule& rule = program.rules[index];
        const Text first("“{}”", *game.rules()[kinds.front()].tile);
        flaws.push_back(
            {leavesNoMove,
             Text("“{}” leaves no place at the start for {}", rule.label,
                  kinds.size() == 1 ? first
                                    : Text("{} and {}", first,
                                           Text::counted(std::ssize(kinds) - 1, "{} other tile", "{} other tiles"))),
             rule.source, program.itemOf(rule), rule.root,
             Fix<rules::OwnRules>{Text("Add a condition"),
                                  program.editing(rule, [](rules::Term& body) { body["if"].emplace_back(); })}});
    }
}

/// By the time that a feature has been scored, its followers are home.
void checkScored(const Program& program, const rules::PlayedRule& rule, std::vector<Flaw>& flaws) {
    const auto isScored = [](const Clause* event) { return event->is("scored"); };
    if (!rule.isPlayed() || rule.thing != rules::noKind || !std::ranges::all_of(rule.root->blanks[0], isScored)) {
        return;
    }
    const Clause* culprit = nullptr;
    rule.root->forEach([&](const Clause& node) {
        const bool seeksFigures = node.word != nullptr && !node.is("put") && !node.kinds.empty() &&
                                  std::ranges::all_of(node.kinds, [&](KindId id) {
                                      return program.kinds[id].nature == Nature::Piece && !program.kinds[id].isToken;
                                  });
        const std::span<const Clause* const> at = node.in(seeksFigures ? "at" : "majority");
        culprit = culprit == nullptr && at.size() == 1 && at.front()->is("this-feature") ? &node : culprit;
    });
    if (culprit != nullptr) {
        const auto askEarlier = [](rules::Term& body) {
            for (rules::Term& event : body.blanks.front().terms) {
                event.word = event.blanks.front().key = "finished";
            }
        };
        flaws.push_back({rules::neverFires,
                         Text("“{}” looks for followers that have gone home by then. To reach one after it has scored, "
                              "start from “when a follower comes home from a scored feature”",
                              rule.label),
                         rule.source, program.itemOf(*culprit), culprit,
                         Fix<rules::OwnRules>{Text("Fire it before the scoring"), program.editing(rule, askEarlier)}});
    }
}

void checkThreats(const Scenario& scenario, const Program& program, std::vector<Flaw>& flaws) {
    for (const auto& [index, event] : program.listeners(signal::neverTaken)) {
        const rules::PlayedRule& rule = program.rules[index];
        const std::optional<Threat> threat = threatIn(*event);
        const Module needed = threat == Threat::Tower ? Module::Tower : Module::PrincessAndDragon;
        if (threat && threat != Threat::Rule && !scenario.uses(needed) && rule.root->blanks[0].size() == 1) {
            flaws.push_back({rules::neverFires, Text("“{}” can never apply: {} is off", rule.label, needed),
                             rule.source, program.itemOf(*event), event,
                             Fix<rules::OwnRules>{Text("Remove “{}”", rule.label), program.removing(rule)}});
        }
    }
}

void checkPack(const Subject& subject, const TileSet& pack, Problems<Scenario>& problems) {
    for (const Module module : pack.modules) {
        if (!subject.scenario.uses(module)) {
            problems.add(packNeedsModule, Text("the pack {} needs {}, which is off", Text::own(pack.title), module))
                .on(pack.name.item())
                .fixedBy(Text("Switch on {}", module), [module](Scenario& next) { switchOn(next, module); });
        }
    }
    for (const rules::Setting& setting : subject.scenario.settings) {
        if (setting.pack == pack.name.id()) {
            rules::checkSetting(pack.own, Text::own(pack.title), setting, problems);
        }
    }
}

} // namespace

std::vector<Flaw> flawsOf(const Subject& subject, const Design& design) {
    const Program& program = *design.program;
    std::vector<Flaw> flaws =
        rules::flawsOf(program, [&](const Clause& event) { return frequencyOf(subject, design, event); });
    for (const KindId id : program.kinds.of({Nature::Piece, Nature::Feature})) {
        if (program.kinds[id].thing) {
            checkDeclared(design, id, flaws);
        }
    }
    for (const rules::PlayedRule& rule : program.rules) {
        checkScored(program, rule, flaws);
    }
    checkThreats(subject.scenario, program, flaws);
    checkBans(subject, design, flaws);
    return flaws;
}

void checkRules(const Subject& subject, Problems<Scenario>& problems) {
    const Design* design = subject.preparation.design.get();
    if (design == nullptr) {
        return;
    }
    for (const Flaw& flaw : flawsOf(subject, *design)) {
        report(subject, *design, flaw, problems);
    }
    for (const Design::Origin& origin : design->origins) {
        if (origin.pack) {
            checkPack(subject, *subject.library.find(*origin.pack), problems);
        }
    }
}

Unplayed unplayedIn(const Scenario& scenario, const Library& library) {
    const std::shared_ptr<const Design> design = designOf(scenario, library, true);
    const Program& program = *design->program;
    Unplayed names;
    for (std::size_t source = 0; source < program.sources.size(); ++source) {
        std::ranges::move(unplayedIn(program, source), std::back_inserter(names.rules));
        for (const HouseRule& prose :
             design->origins[source].pack ? design->origins[source].about.rules : std::vector<HouseRule>()) {
            names.rules.push_back(prose.title);
        }
    }
    for (const OwnComponent& component : scenario.about.components) {
        if (const auto id = program.kinds.find(rules::idFor(component.name)); !id || !isNamed(program, *id)) {
            names.components.push_back(component.name);
        }
    }
    // A set may serve several packs, each of which plays some of its symbols.
    std::vector<Symbol> scenery;
    for (const TileSet* set : setsOf(scenario, library)) {
        std::ranges::copy(set->name.isFile() ? std::vector<Symbol>() : set->symbols, std::back_inserter(scenery));
    }
    for (const Symbol& symbol : availableSymbols(scenario, library)) {
        if (!symbol.finished && !symbol.unfinished && meaningOf(*design, symbol.id).empty() &&
            std::ranges::count(scenery, symbol) == 0) {
            names.symbols.push_back(symbol.name.empty() ? symbol.id.text : symbol.name);
        }
    }
    return names;
}

} // namespace tilewright::carcassonne::own
