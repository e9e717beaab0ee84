#include "model/carcassonne/editing/mark_edits.h"

#include "model/carcassonne/editing/drawing.h"
#include "model/carcassonne/editing/symbol_edits.h"
#include "model/carcassonne/mark_facts.h"
#include "model/carcassonne/modules/modules.h"

#include <algorithm>

namespace tilewright::carcassonne {
namespace {

bool followsItsDrawing(const Tile& tile) {
    Tile plain = tile;
    forgetOverrides(plain);
    return std::ranges::is_permutation(plain.features, tile.features);
}

} // namespace

EnumSet<FeatureKind> homesOf(const Scenario& scenario, const AnyMark& mark) {
    if (const Mark* builtIn = std::get_if<Mark>(&mark)) {
        return factsOf(*builtIn).features;
    }
    const Symbol* symbol = findSymbol(scenario, std::get<SymbolId>(mark));
    return symbol == nullptr || !symbol->feature ? EnumSet<FeatureKind>() : EnumSet<FeatureKind>{*symbol->feature};
}

Text homesIn(EnumSet<FeatureKind> homes) {
    Text all = homes.empty() ? Text("the tile as a whole") : Text();
    for (const FeatureKind kind : homes) {
        all = all.empty() ? Text("a {}", kind) : Text("{} or a {}", all, kind);
    }
    return all;
}

bool maySit(const Scenario& scenario, const AnyMark& mark, std::optional<FeatureKind> kind) {
    const EnumSet<FeatureKind> homes = homesOf(scenario, mark);
    if (const Mark* builtIn = std::get_if<Mark>(&mark)) {
        return kind ? homes.contains(*kind) : factsOf(*builtIn).wholeTile;
    }
    return kind ? homes.contains(*kind) || findSymbol(scenario, std::get<SymbolId>(mark)) == nullptr : homes.empty();
}

Text titleOf(const Scenario& scenario, const AnyMark& mark) {
    if (const Mark* builtIn = std::get_if<Mark>(&mark)) {
        return Text("{}", *builtIn);
    }
    const auto& id = std::get<SymbolId>(mark);
    const Symbol* symbol = findSymbol(scenario, id);
    return symbol == nullptr ? Text::verbatim(id.text) : calledAs(*symbol);
}

std::optional<Module> moduleWantedBy(const Scenario& scenario, const AnyMark& mark) {
    const Mark* builtIn = std::get_if<Mark>(&mark);
    if (builtIn == nullptr || isActive(scenario, *builtIn) || scenario.uses(factsOf(*builtIn).module)) {
        return std::nullopt;
    }
    return factsOf(*builtIn).module;
}

Marks& marksOf(Tile& tile, Holder holder) {
    return holder ? tile.features[*holder].marks : tile.marks;
}

const Marks& marksOf(const Tile& tile, Holder holder) {
    return holder ? tile.features[*holder].marks : tile.marks;
}

void removeMark(Tile& tile, Holder holder, const AnyMark& mark) {
    // Fields that were listed only for a castle's sake go with it.
    const bool overridesGo = mark == AnyMark(Mark::LordCastle) && followsItsDrawing(tile);
    Marks& marks = marksOf(tile, holder);
    if (const auto found = std::ranges::find(marks, mark); found != marks.end()) {
        marks.erase(found);
    }
    if (overridesGo) {
        forgetOverrides(tile);
    }
}

Marks allMarksOf(const Tile& tile) {
    Marks all = tile.marks;
    for (const Feature& feature : tile.features) {
        std::ranges::copy(feature.marks, std::back_inserter(all));
    }
    std::ranges::sort(all);
    all.erase(std::ranges::unique(all).begin(), all.end());
    return all;
}

} // namespace tilewright::carcassonne
