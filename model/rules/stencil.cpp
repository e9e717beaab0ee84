#include "model/rules/stencil.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ranges>

namespace tilewright::rules {
namespace {

constexpr auto stencilNames = std::to_array<Word>({{"here", "the cell of"},
                                                   {"sides", "the 4 cells beside"},
                                                   {"diagonals", "the 4 cells at the corners of"},
                                                   {"cross", "the cross of 5 cells centred on"},
                                                   {"ring", "the 8 cells round"},
                                                   {"square", "the 3 by 3 square centred on"},
                                                   {"diamond", "the 13 cells within two side steps of"},
                                                   {"disc", "the 5 by 5 square, less its corners, centred on"},
                                                   {"large-square", "the 5 by 5 square centred on"}});

constexpr std::array<std::string_view, stencilNames.size()> stencilRows{"x",
                                                                        ".x./x.x/.x.",
                                                                        "x.x/.../x.x",
                                                                        ".x./xxx/.x.",
                                                                        "xxx/x.x/xxx",
                                                                        "xxx/xxx/xxx",
                                                                        "..x../.xxx./xxxxx/.xxx./..x..",
                                                                        ".xxx./xxxxx/xxxxx/xxxxx/.xxx.",
                                                                        "xxxxx/xxxxx/xxxxx/xxxxx/xxxxx"};

std::string rowsOf(const Stencil& stencil) {
    int far = 0;
    for (const auto [right, down] : stencil.cells) {
        far = std::max({far, std::abs(right), std::abs(down)});
    }
    std::string rows;
    for (int down = -far; down <= far; ++down) {
        for (int right = -far; right <= far; ++right) {
            rows += stencil.contains({right, down}) ? 'x' : '.';
        }
        rows += down < far ? "/" : "";
    }
    return rows;
}

const Word* nameFor(const Stencil& stencil) {
    const auto* found = std::ranges::find(stencilRows, rowsOf(stencil));
    return found == stencilRows.end() ? nullptr : &stencilNames[static_cast<std::size_t>(found - stencilRows.begin())];
}

Text wayTo(Stencil::Offset cell) {
    const Text across(cell.right > 0 ? "{} east" : "{} west", std::abs(cell.right));
    const Text along(cell.down > 0 ? "{} south" : "{} north", std::abs(cell.down));
    if (cell.right == 0 || cell.down == 0) {
        return cell.right != 0 ? across : cell.down != 0 ? along : Text("no way");
    }
    return Text("{} {}", along, across);
}

} // namespace

void Stencil::toggle(Offset cell) {
    bits ^= bitOf(cell);
    if (std::erase(cells, cell) == 0) {
        cells.push_back(cell);
        std::ranges::sort(cells, {}, [](Offset each) { return std::pair(each.down, each.right); });
    }
}

std::span<const Word> namedStencils() {
    return stencilNames;
}

std::optional<Stencil> parseStencil(std::string_view text) {
    const std::optional<std::size_t> named = findWord(stencilNames, text);
    const std::string rows = named ? std::string(stencilRows[*named]) : folded(text);
    const auto size = static_cast<int>(std::min(rows.find('/'), rows.size()));
    if (size % 2 == 0 || size > 2 * Stencil::reach + 1 || std::ssize(rows) != size * (size + 1) - 1) {
        return std::nullopt;
    }
    Stencil stencil;
    for (int index = 0; const char letter : rows) {
        const int column = index % (size + 1);
        if (column == size ? letter != '/' : letter != 'x' && letter != '.') {
            return std::nullopt;
        }
        if (letter == 'x') {
            stencil.toggle({column - size / 2, index / (size + 1) - size / 2});
        }
        ++index;
    }
    return stencil;
}

std::string spellingOf(const Stencil& stencil) {
    const Word* name = nameFor(stencil);
    return name != nullptr ? std::string(name->key) : rowsOf(stencil);
}

Text inWords(const Stencil& stencil) {
    if (const Word* name = nameFor(stencil)) {
        return Text(name->label);
    }
    std::vector<Text> ways;
    std::ranges::transform(stencil.cells, std::back_inserter(ways), wayTo);
    return ways.empty() ? Text("no cell near") : Text("the cells that lie {} from", Text::list(ways));
}

} // namespace tilewright::rules
