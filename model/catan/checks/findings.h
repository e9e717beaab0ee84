#pragma once

#include "model/catan/scenario.h"
#include "model/common/problem.h"

#include <map>

/// What the checks share in order to report.
namespace tilewright::catan {

using Findings = Problems<Scenario>;

/// An item of one of the scenario's lists, with its name in the file.
template <typename T>
struct Listed {
    T value;
    ItemPath item;
};

/// Names each item of the list under `key` by its place.
template <typename T, typename PlaceOf>
std::vector<Listed<T>> listed(std::string_view key, const std::vector<T>& values, const PlaceOf& placeOf) {
    std::vector<Listed<T>> named;
    std::map<std::string, int> namesakes;
    for (const T& value : values) {
        const std::string name = itemName(std::invoke(placeOf, value));
        named.push_back({value, (ItemPath(key) / name).repeat(namesakes[name]++)});
    }
    return named;
}

/// The scenario as the placement checks read it, worked out once for all of them.
struct Layout {
    explicit Layout(const Scenario& checked);

    const Scenario& scenario;
    /// The first hex in each cell.
    std::vector<const Hex*> hexes;
    std::vector<Listed<Piece>> pieces;
};

/// An edit of the hex in one cell.
template <typename Change>
Edit<Scenario> editOfHex(Cell cell, Change change) {
    return [cell, change](Scenario& scenario) { scenario.hexes.edit(cell, change); };
}

/// An edit that removes the last item equal to `value` from one of the scenario's lists.
template <typename T>
Edit<Scenario> removalOf(std::vector<T> Scenario::* list, const T& value) {
    return [list, value](Scenario& scenario) {
        std::vector<T>& items = scenario.*list;
        if (const auto found = std::find(items.rbegin(), items.rend(), value); found != items.rend()) {
            items.erase(std::next(found).base());
        }
    };
}

/// An edit that gives a hex the number that suits it best at that moment.
Edit<Scenario> renumbering(Cell cell);

/// "Player 2's road at 3,0 NE".
Text describe(const Piece& piece);

/// Reports a problem with a starting piece, which removing the piece would fix.
Problem<Scenario>& reportPiece(Findings& findings, const Rule& rule, const Listed<Piece>& piece, Text message);

/// Reports that `thing` needs a module that is off, which switching it on would fix.
Problem<Scenario>& reportMissing(Findings& findings, Module module, const Text& thing);

inline constexpr Rule moduleMissing{"module-missing", Severity::Error,
                                    "Without its module's rules, nobody would know what to do with it."};
inline constexpr Rule numberInvalid{"number-invalid", Severity::Error, "Two dice give 2 to 12, and a 7 pays nobody."};
inline constexpr Rule pieceTerrain{"piece-terrain", Severity::Error,
                                   "A starting piece must stand where it could have been built."};

} // namespace tilewright::catan
