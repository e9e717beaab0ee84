#pragma once

#include "model/common/words.h"

#include <compare>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace tilewright::carcassonne {

/// The signs that give a feature or a whole tile a special effect. Any tile may carry any of them.
enum class Mark : std::uint8_t {
    Bridge,
    Passage,
    Inn,
    Cathedral,
    Wine,
    Grain,
    Cloth,
    PigHerd,
    Spring,
    Lake,
    Volcano,
    Dragon,
    Portal,
    Princess,
    Tower,
    Bazaar,
    NoCastle,
    Besieged,
    LordCastle,
    Palantir,
    Cliff,
    Contested,
    Manor,
    MountainPass,
    Apothecary,
    MountDoom,
    Haven,
    PathsOfTheDead,
};

constexpr auto wordsFor(Mark) {
    return std::to_array<Word>({
        {"bridge", "bridge"},
        {"passage", "passage"},
        {"inn", "inn"},
        {"cathedral", "cathedral"},
        {"wine", "wine"},
        {"grain", "grain"},
        {"cloth", "cloth"},
        {"pig-herd", "pig herd"},
        {"spring", "spring"},
        {"lake", "lake"},
        {"volcano", "volcano"},
        {"dragon", "dragon"},
        {"portal", "magic portal"},
        {"princess", "princess"},
        {"tower", "tower foundation"},
        {"bazaar", "bazaar"},
        {"no-castle", "sprawling city"},
        {"besieged", "siege"},
        {"lord-castle", "lord's castle"},
        {"palantir", "Palantir"},
        {"cliff", "cliff"},
        {"contested", "token circle"},
        {"manor", "manor"},
        {"mountain-pass", "mountain pass"},
        {"apothecary", "apothecary"},
        {"mount-doom", "Mount Doom"},
        {"haven", "haven"},
        {"paths-of-the-dead", "Paths of the Dead"},
    });
}

/// Names one of the scenario's own symbols, or a mark of another program that is kept but not played.
struct SymbolId {
    std::string text;

    auto operator<=>(const SymbolId&) const = default;
};

using AnyMark = std::variant<Mark, SymbolId>;
using Marks = std::vector<AnyMark>;

inline bool has(const Marks& marks, Mark wanted) {
    for (const AnyMark& any : marks) {
        if (const Mark* mark = std::get_if<Mark>(&any); mark != nullptr && *mark == wanted) {
            return true;
        }
    }
    return false;
}

} // namespace tilewright::carcassonne
