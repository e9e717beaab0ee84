#include "model/carcassonne/editing/mark_edits.h"
#include "model/carcassonne/modules/compile.h"
#include "model/carcassonne/modules/in_play.h"
#include "model/carcassonne/modules/own/table_run.h"

#include <set>

/// Gathers a scenario's sources, and names for its rules all that the game has.
namespace tilewright::carcassonne::own {
namespace {

using rules::Kind;
using rules::Kinds;
using rules::Term;

/// No game can tell more apart, and a kind's id has room for all of them.
constexpr std::size_t mostNames = 10'000;

/// Rules find these by a name that no file can spell, so that a thing with the same id does not get in the way.
std::string hiddenName(std::string_view id) {
    return "\t" + std::string(id) + "\t*";
}

void addScoring(rules::OwnRules& own, const Symbol& symbol, const SymbolScoring& scoring, const char* state) {
    const auto onFeature = [&](const char* word) {
        return rules::termOf({{word, {{hiddenName(symbol.id.text)}}}, {"at", {{"this-feature"}}}});
    };
    const Term sum = rules::termOf({{"product", {rules::termOf(scoring.add), onFeature("count")}}});
    const Term body = rules::termOf(
        {{"counts", {rules::termOf({{"value", {{hiddenName(R"(any feature)")}}}, {"state", {{state}}}})}},
         {"if", {onFeature("any")}},
         {"as", {rules::termOf({{"add", {sum}}}), rules::termOf({{"times", {rules::termOf(scoring.times)}}})}}});
    own.sentences.emplace_back(
        rules::Sentence{"symbol/" + symbol.id.text, symbol.name.empty() ? symbol.id.text : symbol.name, {}, body});
}

/// A symbol's points are a Counts as, and a component is a token.
rules::OwnRules derivedFrom(const Scenario& scenario, std::span<const Symbol> symbols) {
    rules::OwnRules own;
    for (const Symbol& symbol : symbols.first(std::min(symbols.size(), mostNames))) {
        if (symbol.feature == FeatureKind::Field) {
            // A field is never finished, so whichever value its symbol has applies.
            if (const auto& scoring = symbol.unfinished ? symbol.unfinished : symbol.finished) {
                addScoring(own, symbol, *scoring, "any");
            }
            continue;
        }
        for (const auto& [scoring, state] :
             {std::pair(symbol.finished, "finished"), {symbol.unfinished, "unfinished"}}) {
            if (scoring) {
                addScoring(own, symbol, *scoring, state);
            }
        }
    }
    for (const OwnComponent& component : scenario.about.components) {
        const std::string id = rules::idFor(component.name);
        const auto hasId = [&](const Shared<rules::Thing>& thing) { return thing->id == id; };
        if (!id.empty() && own.things.size() + scenario.own.things.size() < rules::limits::things / 2 &&
            std::ranges::none_of(own.things, hasId)) {
            own.things.emplace_back(rules::Thing{.id = id,
                                                 .nature = Nature::Token,
                                                 .name = component.name,
                                                 .emblem = component.emblem,
                                                 .count = component.count});
        }
    }
    return own;
}

class Namer {
public:
    Namer(Design& design, Kinds& kinds, std::span<const AvailableTile> tiles)
        : design_(design), kinds_(kinds), tiles_(tiles) {
        for (const AvailableTile& each : tiles) {
            for (const AnyMark& mark : each.tile->count > 0 ? allMarksOf(*each.tile) : Marks()) {
                shown_.insert(mark);
            }
        }
    }

    void addSigns(std::span<const Symbol> symbols) {
        for (const Symbol& symbol : symbols.first(std::min(symbols.size(), mostNames))) {
            Kind kind{symbol.id.text, Nature::Sign, calledAs(symbol), Text::pluralOf(calledAs(symbol)), symbol.emblem};
            kind.isInPlay = shown_.contains(symbol.id);
            kind.isBuiltIn = false;
            const KindId id = addTwice(kind);
            design_.signs.try_emplace(symbol.id, id);
            design_.homes[id] = symbol.feature;
            if (symbol.arrow) {
                design_.arrows[id] = *symbol.arrow;
            }
        }
    }

    void addMarks() {
        design_.pennant = kinds_.add({"pennant", Nature::Sign, Text("pennant"), Text("pennants")});
        for (const Mark mark : every<Mark>) {
            design_.signs[mark] = kinds_.add({.id = std::string(keyOf(mark)),
                                              .nature = Nature::Sign,
                                              .name = Text("{}", mark),
                                              .plural = Text::pluralOf(Text("{}", mark)),
                                              .isInPlay = shown_.contains(mark)});
        }
    }

    void addFeatures(const Scenario& scenario) {
        design_.features.values.fill(rules::noKind);
        KindIds all = kinds_.of({Nature::Feature});
        std::ranges::for_each(all, [&](KindId id) { placeDeclared(id); });
        for (const FeatureKind kind :
             {FeatureKind::Road, FeatureKind::City, FeatureKind::Cloister, FeatureKind::Field}) {
            all.push_back(design_.features[kind] = kinds_.add({std::string(keyOf(kind)), Nature::Feature,
                                                               Text("{}", kind), Text::pluralOf(Text("{}", kind))}));
        }
        std::vector<Shared<EdgeKind>> edges = edgeKindsOn(tiles_);
        const std::size_t onTiles = edges.size();
        std::ranges::copy(scenario.edgeKinds, std::back_inserter(edges));
        for (std::size_t index = 0; index < std::min(edges.size(), mostNames); ++index) {
            const EdgeKind& edge = *edges[index];
            if (!design_.edges.contains(edge.id)) {
                all.push_back(design_.edges[edge.id] = kinds_.add({.id = edge.id,
                                                                   .nature = Nature::Feature,
                                                                   .name = Text("{}", edge),
                                                                   .plural = Text::pluralOf(calledAs(edge)),
                                                                   .isInPlay = index < onTiles,
                                                                   .isBuiltIn = false}));
            }
        }
        Kind any{.id = "feature",
                 .nature = Nature::Feature,
                 .name = Text("feature"),
                 .plural = Text("features"),
                 .members = all};
        kinds_.add(any);
        any.id = hiddenName(R"(any feature)");
        any.isHidden = true;
        kinds_.add(any);
        design_.tile = kinds_.add({"tile", Nature::Tile, Text("tile"), Text("tiles")});
    }

    void addPieces(const Scenario& scenario) {
        static const std::shared_ptr<const Rulebook> everything = unabridgedRulebook();
        const Preparation noTiles;
        const Pieces inPlay = InPlay(scenario, noTiles).pieces;
        KindIds followers;
        KindIds all = kinds_.of({Nature::Piece});
        for (const KindId id :
             kinds_.of(rules::movable | rules::Natures{Nature::Counter, Nature::Deck, Nature::Die, Nature::Title})) {
            if (const Kind& kind = kinds_[id]; kind.thing) {
                // The piece of a module that is on keeps its key, by which that module finds it.
                design_.pieces[id] = (inPlay.find(folded(kind.id)) ? "own-" : "") + folded(kind.id);
            }
        }
        std::ranges::copy_if(all, std::back_inserter(followers), [&](KindId id) { return !kinds_[id].isToken; });
        for (const PieceRule& piece : everything->pieces.all()) {
            if (piece.isFigure()) {
                const bool isPlain = &piece == &everything->pieces[PieceKind::Follower];
                const Text name = isPlain ? Text("ordinary follower") : piece.name;
                all.push_back(kinds_.add({.id = isPlain ? "ordinary-follower" : piece.key,
                                          .nature = Nature::Piece,
                                          .name = name,
                                          .plural = Text::pluralOf(name),
                                          .isInPlay = inPlay.find(piece.key).has_value()}));
                if (inPlay.find(piece.key)) {
                    design_.pieces[all.back()] = piece.key;
                }
                if (piece.isFollower()) {
                    followers.push_back(all.back());
                }
            }
        }
        kinds_.add({.id = "follower",
                    .nature = Nature::Piece,
                    .name = Text("follower"),
                    .plural = Text("followers"),
                    .members = followers});
        kinds_.add(
            {.id = "piece", .nature = Nature::Piece, .name = Text("piece"), .plural = Text("pieces"), .members = all});
    }

    void addTileName(const Tile& tile) {
        if (kinds_.size() < 5 * mostNames && !kinds_.find(tile.id.text, {Nature::TileName})) {
            kinds_.add({tile.id.text, Nature::TileName, Text("“{}”", tile), Text("“{}”", tile)});
        }
    }

private:
    KindId addTwice(Kind kind) {
        const KindId id = kinds_.add(kind);
        kind.id = hiddenName(kind.id);
        kind.members = {id};
        kind.isHidden = true;
        kinds_.add(kind);
        return id;
    }

    void placeDeclared(KindId id) {
        const rules::Thing& thing = **kinds_[id].thing;
        if (parseWord<FeatureKind>(thing.edge) == FeatureKind::River) {
            design_.features[FeatureKind::River] = id;
            kinds_[id].isInPlay =
                std::ranges::any_of(tiles_, [](const AvailableTile& each) { return riverSidesOf(*each.tile) > 0; });
        } else if (thing.edge.empty()) {
            kinds_[id].isInPlay = false;
            for (const std::string& name : std::set{thing.id, thing.sign.empty() ? thing.id : thing.sign}) {
                const std::optional<Mark> builtIn = parseWord<Mark>(name);
                const AnyMark sign = builtIn ? AnyMark(*builtIn) : AnyMark(SymbolId{name});
                design_.sites.push_back({id, sign, rules::parseStencil(thing.cells).value_or(rules::Stencil())});
                kinds_[id].isInPlay = kinds_[id].isInPlay || shown_.contains(sign);
            }
        }
    }

    Design& design_;
    Kinds& kinds_;
    std::span<const AvailableTile> tiles_;
    std::set<AnyMark> shown_;
};

void makeSieves(Design& design) {
    rules::Program& program = *design.program;
    design.sieves.resize(program.kinds.size());
    int signs = 0;
    int shown = 0;
    for (Clause& node : program.nodes) {
        for (const KindId id : node.kinds) {
            std::uint64_t& sieve = design.sieves[indexOf(id)];
            const Nature nature = program.kinds[id].nature;
            if (sieve == 0 && shownOnTiles.contains(nature)) {
                sieve = std::uint64_t{1} << (regionSieveBits + shown++ % (64 - regionSieveBits));
                sieve |= nature == Nature::Sign ? 1U << (signs++ % regionSieveBits) : 0U;
            }
            node.hint |= sieve;
        }
        // Of the tiles round a place, only those matter that show what is looked for there.
        if (const Clause* finder = node.holder;
            node.is("around") && node.blank->key == "at" &&
            (finder->natures - rules::Natures{Nature::Sign, Nature::Feature}).empty()) {
            node.hint = finder->hint;
        }
    }
    design.hasExactSieves = signs <= regionSieveBits && shown <= 64 - regionSieveBits;
}

} // namespace

std::shared_ptr<const Design> designOf(const Scenario& scenario, const Library& library, bool always) {
    auto design = std::make_shared<Design>();
    const std::vector<Symbol> symbols = availableSymbols(scenario, library);
    std::vector<rules::Source> sources{{.rules = derivedFrom(scenario, symbols), .isDerived = true}};
    design->origins.emplace_back();
    std::vector<rules::Setting> settings;
    for (const TileSet* set : setsOf(scenario, library)) {
        const auto isSet = [&](const Design::Origin& origin) { return origin.pack == set->name; };
        if (set->name.isPack && std::ranges::none_of(design->origins, isSet)) {
            sources.push_back({set->name.id(), set->own});
            design->origins.push_back({set->name, set->about});
            std::ranges::copy(set->settings, std::back_inserter(settings));
            design->layout = set->layout.empty() ? design->layout : set->layout;
        }
    }
    if (!always && sources.size() == 1 && sources.front().rules.sentences.empty() && scenario.own.empty()) {
        return nullptr;
    }
    std::ranges::copy(scenario.settings, std::back_inserter(settings));
    sources.push_back({.rules = scenario.own});
    design->origins.emplace_back();

    const std::vector<AvailableTile> tiles = availableTiles(scenario, library);
    design->program = std::make_unique<rules::Program>(vocabulary(), std::move(sources), settings, [&](Kinds& kinds) {
        Namer namer(*design, kinds, tiles);
        namer.addSigns(symbols);
        namer.addFeatures(scenario);
        namer.addPieces(scenario);
        namer.addMarks();
        for (const AvailableTile& each : tiles) {
            namer.addTileName(*each.tile);
        }
        // A pack may take the place of base tiles that this scenario does not use.
        const TileSet* base = library.find({std::string(keyOf(Module::Base))});
        for (const Shared<Tile>& tile : base != nullptr ? std::span(base->tiles) : std::span<const Shared<Tile>>()) {
            namer.addTileName(*tile);
        }
    });
    makeSieves(*design);
    return design;
}

} // namespace tilewright::carcassonne::own
