#include "model/carcassonne/editing/symbol_edits.h"

#include "model/carcassonne/editing/direction_edits.h"
#include "model/carcassonne/editing/field_edits.h"
#include "model/carcassonne/editing/ids.h"

#include <algorithm>

namespace tilewright::carcassonne {
namespace {

constexpr std::string_view namelessSymbol = "symbol";

SymbolId freshSymbolId(const Scenario& scenario, const std::string& name, const SymbolId& own = {}) {
    return {idFrom(name, namelessSymbol,
                   [&](const std::string& id) { return id != own.text && isMarkTaken(scenario, id); })};
}

} // namespace

const Symbol* findSymbol(const Scenario& scenario, const SymbolId& id) {
    const auto found = std::ranges::find(scenario.symbols, id, &Symbol::id);
    return found == scenario.symbols.end() ? nullptr : &*found;
}

bool isMarkTaken(const Scenario& scenario, const std::string& id) {
    return parseWord<Mark>(id) || findSymbol(scenario, {id}) != nullptr;
}

void addSymbol(Scenario& scenario, const std::string& name) {
    scenario.symbols.push_back({.id = freshSymbolId(scenario, name), .name = name, .finished = {{.add = 1}}});
}

Tile tileShowing(const Symbol& symbol) {
    using enum FeatureKind;
    Tile tile{.name = symbol.name.empty() ? symbol.id.text : symbol.name,
              .features = {{.kind = Road, .sides = {Side::E, Side::W}}}};
    if (symbol.feature == City || symbol.feature == Cloister || symbol.feature == River) {
        tile.features.front() = {.kind = *symbol.feature,
                                 .sides = symbol.feature == Cloister ? Sides() : Sides{Side::E, Side::W}};
    }
    if (symbol.feature == Field) {
        markField(tile, 0, symbol.id);
    } else {
        (symbol.feature ? tile.features.front().marks : tile.marks).emplace_back(symbol.id);
    }
    return tile;
}

void removeSymbol(Scenario& scenario, std::size_t symbol) {
    const SymbolId id = scenario.symbols[symbol].id;
    scenario.symbols.erase(scenario.symbols.begin() + static_cast<std::ptrdiff_t>(symbol));
    if (findSymbol(scenario, id) == nullptr) {
        replaceMark(scenario, id, std::nullopt);
    }
}

void changeSymbolId(Scenario& scenario, std::size_t symbol, const SymbolId& id) {
    const SymbolId old = std::exchange(scenario.symbols[symbol].id, id);
    if (findSymbol(scenario, old) == nullptr) {
        replaceMark(scenario, old, id);
    }
}

void renameSymbol(Scenario& scenario, std::size_t symbol, const std::string& name) {
    Symbol& renamed = scenario.symbols[symbol];
    if (isIdFrom(renamed.id.text, std::exchange(renamed.name, name), namelessSymbol)) {
        changeSymbolId(scenario, symbol, freshSymbolId(scenario, name, renamed.id));
    }
}

void replaceMark(Scenario& scenario, const AnyMark& old, const std::optional<AnyMark>& replacement) {
    const auto replaceIn = [&](Marks& marks) {
        if (replacement) {
            std::ranges::replace(marks, old, *replacement);
        } else {
            std::erase(marks, old);
        }
    };
    for (Shared<Tile>& tile : scenario.tiles) {
        Tile next = *tile;
        replaceIn(next.marks);
        for (Feature& feature : next.features) {
            replaceIn(feature.marks);
        }
        if (replacement) {
            followMark(next, old, *replacement);
        }
        if (next != *tile) {
            tile = std::move(next);
        }
    }
}

} // namespace tilewright::carcassonne
